#include "jit/cc/object.h"

#include "jit/cc/process.h"
#include "jit/cc/sections.h"

#define BITCODE_SECTION ".aotjit_bitcode"

static const char BITCODE_MAGIC[] = "BC\xc0\xde";

/* Comes before the bitcode. It no longer fits once `ld -r` or `objcopy` has made the native code
 * into something that the bitcode does not describe. */
typedef struct Seal {
    guint32 symbols_hash;
    guint32 bitcode_bytes;
} Seal;

static bool generate_code(const Command *command, const char *bitcode_path, bool optimise,
                          const char *output, char **messages, GError **error) {
    g_autoptr(GStrvBuilder) clang = command_begin_clang(command);
    if (command->goal == GOAL_PARTIAL_LINK)
        g_strv_builder_add(clang, "-fPIC");
    g_strv_builder_add_many(clang, optimise ? "-O2" : "-O0", "-w", "-c", "-x", "ir", bitcode_path,
                            "-o", output, NULL);
    return process_run(clang, NULL, messages, error);
}

static GBytes *seal_bitcode(const char *bitcode_path, const char *native_path) {
    g_autoptr(GBytes) bitcode = files_read(bitcode_path);
    g_autoptr(GBytes) native = files_read(native_path);
    Seal seal = {sections_hash_symbols(native), (guint32)g_bytes_get_size(bitcode)};
    GByteArray *sealed = g_byte_array_new();
    g_byte_array_append(sealed, (const guint8 *)&seal, sizeof seal);
    g_byte_array_append(sealed, g_bytes_get_data(bitcode, NULL), seal.bitcode_bytes);
    return g_byte_array_free_to_bytes(sealed);
}

static bool add_section(GStrvBuilder *objcopy, Scratch *scratch, const char *name, GBytes *contents,
                        GError **error) {
    const char *path = scratch_write(scratch, "section", contents, error);
    g_autofree char *option = g_strconcat("--add-section=", name, "=", path, NULL);
    g_strv_builder_add(objcopy, option);
    return path != NULL;
}

/* A program's link takes the bitcode, so optimising the native code would only slow the build. It
 * is worth it for what may go into a shared library, and for a source that counts on it. */
bool object_write(const Command *command, Scratch *scratch, const char *bitcode_path,
                  const char *output, GError **error) {
    const char *native_path = scratch_path(scratch, "native.o");
    g_autofree char *ignored = NULL;
    bool optimise = command->goal == GOAL_PARTIAL_LINK || command_has(command, "-fPIC") ||
                    command_has(command, "-fpic") ||
                    !generate_code(command, bitcode_path, false, native_path, &ignored, NULL);
    if (optimise && !generate_code(command, bitcode_path, true, native_path, NULL, error))
        return false;

    g_autoptr(GBytes) sealed = seal_bitcode(bitcode_path, native_path);
    g_autoptr(GBytes) mark = g_bytes_new_static("", 1);
    g_autoptr(GStrvBuilder) objcopy = process_begin(OBJCOPY_PATH);
    g_strv_builder_add_many(objcopy, "--set-section-flags=" BITCODE_SECTION "=readonly,exclude",
                            native_path, output, NULL);
    return add_section(objcopy, scratch, BITCODE_SECTION, sealed, error) &&
           add_section(objcopy, scratch, optimise ? OPTIMISED_SECTION : UNOPTIMISED_SECTION, mark,
                       error) &&
           process_run(objcopy, NULL, NULL, error);
}

GBytes *object_bitcode(GBytes *file) {
    if (files_start_with(file, BITCODE_MAGIC))
        return g_bytes_ref(file);
    g_autoptr(GBytes) sealed = sections_find(file, BITCODE_SECTION);
    Seal seal;
    if (!sealed || g_bytes_get_size(sealed) < sizeof seal)
        return NULL;
    memcpy(&seal, g_bytes_get_data(sealed, NULL), sizeof seal);
    bool fits = seal.bitcode_bytes == g_bytes_get_size(sealed) - sizeof seal &&
                seal.symbols_hash == sections_hash_symbols(file);
    return fits ? g_bytes_new_from_bytes(sealed, sizeof seal, seal.bitcode_bytes) : NULL;
}

bool object_is_plain_bitcode(const char *path) {
    g_autoptr(GBytes) file = files_read(path);
    return files_start_with(file, BITCODE_MAGIC);
}
