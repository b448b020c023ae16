// All the targets as one libFuzzer program, which scripts/fuzz runs. libFuzzer ignores the flags with two dashes.
//
//     foeman-fuzz                                  lists the targets
//     foeman-fuzz --target=NAME --sow=FOLDER       writes its seeds there
//     foeman-fuzz --target=NAME [libFuzzer's flags] FOLDER... | FILE...
#include "../targets.h"
#include "schema/loader.h"

#include <sanitizer/asan_interface.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-non-const-parameter): libFuzzer and
// the linker choose these names and types.
int LLVMFuzzerInitialize(int* count, char*** arguments);
int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t* bytes, size_t size, size_t capacity, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t* bytes, size_t size, size_t capacity);
void* __real_foe_arena_allocate(arena* self, size_t count, size_t size);
void* __wrap_foe_arena_allocate(arena* self, size_t count, size_t size);

const foe_data* __real_foe_loader_read(foe_checker* loader, const foe_table* root, const builtin_file* files,
                                       int count);
const foe_data* __wrap_foe_loader_read(foe_checker* loader, const foe_table* root, const builtin_file* files,
                                       int count);

static const fuzz_target* target;
static const char* seed_folder;

/// The blocks of an arena lie side by side, where the sanitizer would not see one overrun into the next.
void* __wrap_foe_arena_allocate(arena* self, size_t count, size_t size)
{
    enum { MOAT = 64 };
    if (size != 0 && count > SIZE_MAX / 4 / size) return __real_foe_arena_allocate(self, count, size);
    char* block = __real_foe_arena_allocate(self, count * size + MOAT, 1);
    if (block) ASAN_POISON_MEMORY_REGION(block + count * size, MOAT);
    return block;
}

const foe_data* __wrap_foe_loader_read(foe_checker* loader, const foe_table* root, const builtin_file* files, int count)
{
    return __real_foe_loader_read(loader, root, files, omits_stock ? 0 : count);
}

static void write_seed(const uint8_t* bytes, size_t size)
{
    static int count;
    char path[4096];
    snprintf(path, sizeof path, "%s/%d", seed_folder, count++);
    FILE* file = fopen(path, "wb");
    insist(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0, "a seed cannot be written");
}

static const char* option(int count, char** arguments, const char* prefix)
{
    for (int i = 1; i < count; i++) {
        if (strncmp(arguments[i], prefix, strlen(prefix)) == 0) return arguments[i] + strlen(prefix);
    }
    return NULL;
}

int LLVMFuzzerInitialize(int* count, char*** arguments)
{
    const char* name = option(*count, *arguments, "--target=");
    for (const fuzz_target* const* each = fuzz_targets; *each; each++) {
        if (!name) puts((*each)->name);
        if (name && strcmp(name, (*each)->name) == 0) target = *each;
    }
    if (!target) exit(name ? 2 : 0);
    seed_folder = option(*count, *arguments, "--sow=");
    if (!seed_folder) return 0;
    target->sow(write_seed);
    exit(0);
}

int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size)
{
    target->run(bytes, size);
    insist(rationed_bytes_out() == 0, "memory has leaked");
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t* bytes, size_t size, size_t capacity, unsigned seed)
{
    if (!target->mutate || seed % 4 == 0) return LLVMFuzzerMutate(bytes, size, capacity);
    return target->mutate(bytes, size, capacity, seed);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-non-const-parameter)
