/* Usage: PROGRAM CASE TRAINING_FILE MEASURED_FILE
 * The case "train" is a few rounds on the first file. A number is that many on the second. */
#include "job.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { TRAINING_ROUNDS = 3 };

/* By a signal, since an exit status would pass for the program's answer. */
void job_require(bool holds, const char *failure) {
    if (holds)
        return;
    fprintf(stderr, "%s\n", failure);
    abort();
}

static Input read_input(const char *path) {
    FILE *file = fopen(path, "rb");
    struct stat status;
    job_require(file && fstat(fileno(file), &status) == 0, "cannot open the input");
    const size_t size = (size_t)status.st_size;
    char *bytes = calloc(size + 1, 1);
    job_require(bytes && fread(bytes, 1, size, file) == size, "cannot read the input");
    fclose(file);
    return (Input){bytes, size};
}

int main(int argc, char **argv) {
    job_require(argc == 4, "usage: PROGRAM CASE TRAINING_FILE MEASURED_FILE");
    const bool trains = strcmp(argv[1], "train") == 0;
    const long rounds = trains ? TRAINING_ROUNDS : strtol(argv[1], NULL, 10);
    job_require(rounds > 0, "the case is \"train\", or a number of rounds");
    const Input input = read_input(argv[trains ? 2 : 3]);
    uint64_t checksum = 0;
    for (int round = 0; round < rounds; round++)
        checksum = job_mix(checksum, job_round(input, round));
    printf("%016" PRIx64 "\n", checksum);
    free(input.bytes);
    return 0;
}
