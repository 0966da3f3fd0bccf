#include "jit/common/origin.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char PREFIXES[][12] = {
    [EXIT_PLANNED] = "",       [EXIT_VALUE] = "value-",     [EXIT_TARGET] = "target-",
    [EXIT_BRANCH] = "branch-", [EXIT_HOISTED] = "hoisted-", [EXIT_OVERLAP] = "arrays-",
};

Word origin_run_of(const Image *image, Word place) {
    Word low = 0, high = image->line_runs_length;
    while (high - low > 1) {
        Word middle = low + (high - low) / 2;
        *(image->line_runs[middle].first_place <= place ? &low : &high) = middle;
    }
    return low;
}

/* A function's places have all of its sites and counts, so the search ends among them. */
static SourceLine line_of(const Image *image, Blame guess) {
    if (guess.reason == EXIT_HOISTED || guess.reason == EXIT_OVERLAP)
        return image->loop_lines[guess.index];
    Word first = image->functions[guess.function].places;
    for (Word place = first; place < image->places_length; place++)
        if ((guess.reason == EXIT_BRANCH ? image->places[place].count
                                         : image->places[place].site) == guess.index)
            return image->line_runs[origin_run_of(image, place)].at;
    /* A place has the count of a branch's first way only. */
    if (guess.reason != EXIT_BRANCH || !guess.index)
        return (SourceLine){0};
    guess.index--;
    return line_of(image, guess);
}

Origin origin_of(const Image *image, Blame guess) {
    Origin origin; /* an initialiser would call memset, which may be what is being deoptimised */
    origin.json[0] = '\0';
    if (guess.reason == EXIT_STRESS)
        return origin;
    SourceLine at = line_of(image, guess);
    size_t length =
        (size_t)snprintf(origin.json, sizeof origin.json, ",\"guess\":\"%s%" PRIu32 "\"",
                         PREFIXES[guess.reason], guess.index);
    if (at.line)
        snprintf(origin.json + length, sizeof origin.json - length,
                 ",\"file\":%s,\"line\":%" PRIu32, quote(image->strings + at.file).text, at.line);
    return origin;
}

bool origin_parse_refusal(const char *text, NoGuess *refusal) {
    for (ExitReason reason = 0; reason <= EXIT_OVERLAP; reason++) {
        size_t length = strlen(PREFIXES[reason]);
        if (strncmp(text, PREFIXES[reason], length) != 0)
            continue;
        const char *digits = text + length + (!length && *text == '-');
        char *end;
        *refusal = (NoGuess){reason, strtoll(text + length, &end, 10)};
        if (*digits >= '0' && *digits <= '9' && !*end)
            return true;
    }
    return false;
}
