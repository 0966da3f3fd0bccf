/* For each line of input, calls `step` 100 times, which makes it hot, and prints the last result.
 */
#include <stdio.h>

long step(void);

int main(void) {
    for (char line[16]; fgets(line, sizeof line, stdin);) {
        long result = 0;
        for (int i = 0; i < 100; i++)
            result = step();
        printf("%ld\n", result);
        fflush(stdout);
    }
}
