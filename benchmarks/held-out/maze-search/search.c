/* A graph search waits on memory and on branches. Does the VM cost anything here? */
#include "common.h"

typedef struct Room Room;

typedef struct Door {
    Room *to;
    struct Door *next;
} Door;

struct Room {
    Door *doors;
    Room *next_in_queue;
    int distance;
};

typedef struct {
    Room *rooms, *end;
} Maze;

static void add_door(Room *from, Room *to) {
    Door *door = allocate(1, sizeof *door);
    *door = (Door){to, from->doors};
    from->doors = door;
}

void *workload_setup(int64_t size) {
    Maze *maze = allocate(1, sizeof *maze);
    uint64_t seed = 1;
    maze->rooms = allocate(size, sizeof(Room));
    maze->end = maze->rooms + size;
    for (int64_t i = 0; i < 2 * size; i++) {
        Room *a = &maze->rooms[i / 2], *b = &maze->rooms[random_below(&seed, (int)size)];
        add_door(a, b);
        add_door(b, a);
    }
    return maze;
}

uint64_t run(void *state) {
    Maze *maze = state;
    for (Room *room = maze->rooms; room != maze->end; room++) {
        room->distance = -1;
        room->next_in_queue = NULL;
    }
    uint64_t total = 0;
    Room *last = maze->rooms;
    last->distance = 0;
    for (Room *room = last; room; room = room->next_in_queue) {
        total += (uint64_t)room->distance;
        for (const Door *door = room->doors; door; door = door->next) {
            if (door->to->distance >= 0)
                continue;
            door->to->distance = room->distance + 1;
            last->next_in_queue = door->to;
            last = door->to;
        }
    }
    return total;
}
