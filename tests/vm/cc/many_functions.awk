# Prints a C program of `functions` different functions, ten lines each. Given any argument, it
# calls each once; without one it only starts and ends.
BEGIN {
    print "#include <stdio.h>"
    print "static unsigned table[64];"
    for (i = 0; i < functions; i++) {
        printf "static unsigned function_%d(unsigned value) {\n", i
        printf "    for (unsigned i = 0; i < (value & 3) + %d; i++) {\n", i % 3 + 1
        printf "        table[(value + i) %% 64] += value >> %d;\n", i % 13 + 1
        printf "        if (table[%d] %% %d == 0)\n", i % 64, i % 11 + 2
        printf "            value = value * %du + table[i];\n", 2 * i + 3
        print "    }"
        printf "    if (value == %du) printf(\"%%u\\n\", value);\n", i
        printf "    return value ^ %du;\n", i
        print "}"
        print ""
    }
    printf "static unsigned (*const functions[])(unsigned) = {"
    for (i = 0; i < functions; i++)
        printf "function_%d, ", i
    print "};"
    print "int main(int argc, char **argv) {"
    print "    unsigned value = argc;"
    printf "    for (int i = 0; argv[1] && i < %d; i++)\n", functions
    print "        value = functions[i](value);"
    print "    printf(\"%u\\n\", value);"
    print "}"
}
