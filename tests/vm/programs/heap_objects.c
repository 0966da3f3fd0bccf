/* Allocations and locks that do not escape, beside ones that do only late. */
#include "../hot.h"

#include <pthread.h>

typedef struct {
    pthread_mutex_t lock;
    uint64_t total;
} Account;

static Account *kept;

static uint64_t accounts(int round) {
    Account *account = calloc(1, sizeof *account);
    if (!account)
        abort();
    pthread_mutex_init(&account->lock, NULL);
    int deposits = early_then_late(round, 3, 4);
    for (int i = 0; i < deposits; i++) {
        pthread_mutex_lock(&account->lock);
        account->total += round + i;
        pthread_mutex_unlock(&account->lock);
    }
    uint64_t total = account->total + (kept ? kept->total : 0);
    if (round == ROUNDS - 100)
        kept = account;
    else
        free(account);
    return total;
}

static uint64_t held_lock_is_seen(int round) {
    pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    int busy = pthread_mutex_trylock(&lock);
    pthread_mutex_unlock(&lock);
    return mix(round, busy);
}

int main(void) {
    RUN_HOT(accounts);
    RUN_HOT(held_lock_is_seen);
    return 0;
}
