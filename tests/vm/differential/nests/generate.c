/* Prints a program of loop nests by expanding a grammar, whose notation nests.grammar describes.
 * A nest's number is its seed, so it is the same in every program that holds it.
 *
 * usage: generate GRAMMAR NUMBER... */
#define _GNU_SOURCE
#include <ctype.h>
#include <err.h>

#include "random.h"

enum { MOST_CHOICES = 1024, MOST_BINDINGS = 1024, LONGEST_NAME = 31 };

/* One way to expand a rule. With a `comparison`, it is open only while the number of bindings of
 * `counted` is below or above `limit`. */
typedef struct Choice {
    const char *rule;
    char *text;
    int weight, limit;
    char counted[LONGEST_NAME + 1], comparison;
} Choice;

typedef struct Binding {
    char *name, *value;
} Binding;

typedef struct Generator {
    Choice choices[MOST_CHOICES];
    Binding bindings[MOST_BINDINGS]; /* innermost last */
    int choice_count, binding_count, serial;
    Random random;
} Generator;

static void add_choice(Generator *generator, const char *rule, char *line) {
    if (generator->choice_count == MOST_CHOICES)
        errx(2, "the grammar has over %d choices; raise MOST_CHOICES", MOST_CHOICES);
    Choice *choice = &generator->choices[generator->choice_count++];
    *choice = (Choice){.rule = rule, .weight = (int)strtol(line, &line, 10)};
    int length = 0;
    if (sscanf(line, " [%31[a-z_]%c%d]%n", choice->counted, &choice->comparison, &choice->limit,
               &length) != 3)
        choice->comparison = 0;
    line += length;
    choice->text = strdup(line + strspn(line, " "));
}

static void continue_choice(Choice *choice, const char *line) {
    char *start = choice->text;
    if (asprintf(&choice->text, "%s\n%s", start, line + strspn(line, " ")) < 0)
        err(2, "reading the grammar");
    free(start);
}

static void read_grammar(Generator *generator, const char *path) {
    FILE *file = fopen(path, "r");
    if (!file)
        err(2, "%s", path);
    char line[256];
    const char *rule = NULL;
    for (int number = 1; fgets(line, sizeof line, file); number++) {
        line[strcspn(line, "\n")] = '\0';
        size_t indent = strspn(line, " ");
        if (line[indent] == '#' || !line[indent])
            continue;
        if (indent == 0)
            rule = strndup(line, strcspn(line, ":"));
        else if (indent == 2 && rule && isdigit(line[indent]))
            add_choice(generator, rule, line);
        else if (indent > 2 && generator->choice_count)
            continue_choice(&generator->choices[generator->choice_count - 1], line);
        else
            errx(2, "%s:%d: a choice must follow a rule, and start with a weight", path, number);
    }
    fclose(file);
}

static int count_bindings(const Generator *generator, const char *name) {
    int count = 0;
    for (int i = 0; i < generator->binding_count; i++)
        count += strcmp(generator->bindings[i].name, name) == 0;
    return count;
}

/* The value that `name` had `hidden` bindings ago, or NULL. */
static const char *bound_value(const Generator *generator, const char *name, int hidden) {
    for (int i = generator->binding_count - 1; i >= 0; i--)
        if (strcmp(generator->bindings[i].name, name) == 0 && hidden-- == 0)
            return generator->bindings[i].value;
    return NULL;
}

static int weight_for(const Generator *generator, const Choice *choice, const char *rule) {
    if (strcmp(choice->rule, rule) != 0)
        return 0;
    if (!choice->comparison)
        return choice->weight;
    int count = count_bindings(generator, choice->counted);
    bool is_open = choice->comparison == '<' ? count < choice->limit : count > choice->limit;
    return is_open ? choice->weight : 0;
}

static const char *choose(Generator *generator, const char *rule) {
    int total = 0;
    for (int i = 0; i < generator->choice_count; i++)
        total += weight_for(generator, &generator->choices[i], rule);
    if (!total)
        errx(2, "the grammar uses \"%s\" where it has no binding and no open choice", rule);
    const Choice *choice = generator->choices;
    for (int left = below(&generator->random, total);
         (left -= weight_for(generator, choice, rule)) >= 0;)
        choice++;
    return choice->text;
}

static char *expanded(Generator *generator, const char *text);

static void print_name(Generator *generator, const char *name, FILE *out) {
    int hidden = 0;
    if (strcmp(name, "serial") == 0) {
        fprintf(out, "%d", ++generator->serial);
        return;
    }
    if (strncmp(name, "any ", 4) == 0) {
        name += 4;
        int count = count_bindings(generator, name);
        hidden = count ? below(&generator->random, count) : 0;
    } else if (strncmp(name, "outer ", 6) == 0) {
        name += 6;
        hidden = count_bindings(generator, name) > 1;
    }
    const char *value = bound_value(generator, name, hidden);
    char *text = value ? strdup(value) : expanded(generator, choose(generator, name));
    fputs(text, out);
    free(text);
}

/* Takes what stands between the braces of ${...}, and changes it. */
static void expand_braces(Generator *generator, char *inside, FILE *out) {
    char *equals = strchr(inside, '=');
    if (!equals) {
        char *name = expanded(generator, inside);
        print_name(generator, name, out);
        free(name);
        return;
    }
    *equals = '\0';
    Binding binding = {strdup(inside), expanded(generator, equals + 1)};
    if (generator->binding_count == MOST_BINDINGS)
        errx(2, "the grammar binds \"%s\" without end", inside);
    generator->bindings[generator->binding_count++] = binding;
}

static size_t length_in_braces(const char *text) {
    size_t length = 0;
    for (int depth = 1; (depth += (text[length] == '{') - (text[length] == '}')); length++)
        if (!text[length])
            errx(2, "the grammar does not close \"${%s\"", text);
    return length;
}

/* The caller frees the result. */
static char *expanded(Generator *generator, const char *text) {
    char *result;
    size_t size;
    FILE *out = open_memstream(&result, &size);
    int outer_bindings = generator->binding_count;
    while (*text) {
        if (*text != '$') {
            fputc(*text++, out);
            continue;
        }
        bool has_braces = *++text == '{';
        size_t length = has_braces ? length_in_braces(++text) : 0;
        while (!has_braces && (isalnum(text[length]) || text[length] == '_'))
            length++;
        char *inside = strndup(text, length);
        expand_braces(generator, inside, out);
        free(inside);
        text += length + has_braces;
    }
    while (generator->binding_count > outer_bindings) {
        const Binding *binding = &generator->bindings[--generator->binding_count];
        free(binding->name);
        free(binding->value);
    }
    fclose(out);
    return result;
}

static void print_indented(char *text) {
    int depth = 0;
    for (const char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n")) {
        printf("%*s%s\n", 4 * (depth - (*line == '}')), "", line);
        for (const char *letter = line; *letter; letter++)
            depth += (*letter == '{') - (*letter == '}');
    }
}

static void print_nest(Generator *generator, int number) {
    char start[64];
    snprintf(start, sizeof start, "${number=%d}$nest", number);
    generator->random = random_from(number, 0);
    generator->serial = 0;
    char *text = expanded(generator, start);
    putchar('\n');
    print_indented(text);
    free(text);
}

int main(int argc, char **argv) {
    static Generator generator;
    if (argc < 3)
        errx(2, "usage: generate GRAMMAR NUMBER...");
    read_grammar(&generator, argv[1]);
    puts("#include \"nest.h\"\n\n#ifndef REFERENCE\nShape globals;\n#endif");
    for (int i = 2; i < argc; i++)
        print_nest(&generator, atoi(argv[i]));
    puts("\nconst Nest *const NESTS[] = {");
    for (int i = 2; i < argc; i++)
        printf("    &described_%d,\n", atoi(argv[i]));
    puts("    NULL,\n};");
    return 0;
}
