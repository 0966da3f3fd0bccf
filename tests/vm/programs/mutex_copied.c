/* A mutex is initialised and used in a local struct, which is then copied out. */
#include "../hot.h"

#include <pthread.h>

typedef struct Account {
    pthread_mutex_t lock;
    long balance;
} Account;

__attribute__((noinline)) static void open_account(Account *result, long balance) {
    Account account;
    pthread_mutex_init(&account.lock, NULL);
    pthread_mutex_lock(&account.lock);
    account.balance = balance;
    pthread_mutex_unlock(&account.lock);
    *result = account;
}

static uint64_t copied(int round) {
    Account account;
    memset(&account, 1, sizeof account);
    open_account(&account, round);
    return mix(account.balance, pthread_mutex_trylock(&account.lock));
}

int main(void) {
    RUN_HOT(copied);
    return 0;
}
