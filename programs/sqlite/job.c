/* A fresh database in memory runs a script, in which the table `round` holds the round's number. */
#include "job.h"

#include <sqlite3.h>

static int add_row(void *data, int count, char **values, char **names) {
    (void)names;
    uint64_t *checksum = data;
    for (int i = 0; i < count; i++)
        for (const char *at = values[i]; at && *at; at++)
            *checksum = job_mix(*checksum, (unsigned char)*at);
    return 0;
}

uint64_t job_round(Input input, int round) {
    sqlite3 *database = NULL;
    job_require(sqlite3_open(":memory:", &database) == SQLITE_OK, "cannot open a database");
    char *script =
        sqlite3_mprintf("CREATE TABLE round AS SELECT %d AS seed; %s", round, input.bytes);
    uint64_t checksum = 0;
    if (sqlite3_exec(database, script, add_row, &checksum, NULL) != SQLITE_OK)
        job_require(false, sqlite3_errmsg(database));
    sqlite3_free(script);
    sqlite3_close(database);
    return checksum;
}
