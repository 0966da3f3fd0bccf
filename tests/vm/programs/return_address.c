/* A return address is the same for each call from one place, and differs between two places. */
#include "../hot.h"

static void *volatile latest;

__attribute__((noinline)) static void native_note_caller(void) {
    latest = __builtin_return_address(0);
}

__attribute__((noinline)) static void native_call_twice(void **places) {
    native_note_caller();
    places[0] = latest;
    native_note_caller();
    places[1] = latest;
}

static uint64_t call_sites(int round) {
    static void *first[2];
    void *places[2];
    native_call_twice(places);
    if (round == 0)
        memcpy(first, places, sizeof first);
    return (places[0] != places[1]) + 2 * (places[0] == first[0] && places[1] == first[1]);
}

int main(void) {
    RUN_HOT(call_sites);
    return 0;
}
