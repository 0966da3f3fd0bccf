/* A heap object with a lock, used by one function that keeps it to itself and one that shares it.
 */
#include "../../hot.h"

#include <pthread.h>

typedef struct {
    pthread_mutex_t lock;
    uint64_t total;
} Account;

static Account *volatile published;

static Account *open_account(void) {
    Account *account = malloc(sizeof *account);
    if (!account)
        abort();
    pthread_mutex_init(&account->lock, NULL);
    account->total = 0;
    return account;
}

static uint64_t deposit_and_close(Account *account, uint64_t amount) {
    pthread_mutex_lock(&account->lock);
    account->total += amount;
    pthread_mutex_unlock(&account->lock);
    uint64_t total = account->total;
    pthread_mutex_destroy(&account->lock);
    free(account);
    return total;
}

static uint64_t stays_local(uint64_t seed) {
    for (int i = 0; i < 8; i++)
        seed = mix(seed, deposit_and_close(open_account(), seed));
    return seed;
}

static uint64_t escapes(uint64_t seed) {
    for (int i = 0; i < 8; i++) {
        Account *account = open_account();
        published = account;
        seed = mix(seed, deposit_and_close(account, seed));
    }
    return seed;
}

int main(void) {
    uint64_t hash = 0;
    for (int round = 0; round < ROUNDS; round++)
        hash = escapes(stays_local(hash));
    printf("%" PRIx64 "\n", hash);
    return 0;
}
