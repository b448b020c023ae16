#include "targets.h"

#include "base/clock.h"
#include "base/hash.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RATION = 64 << 20, BLOCK_HEADER = 16 };

#define X(name) &name##_target,
const fuzz_target* const fuzz_targets[] = {FUZZ_TARGETS(X) NULL};
#undef X

bool omits_stock;
static size_t bytes_out;

static void* allocate(void* context, size_t size)
{
    (void)context;
    char* block = size <= RATION - bytes_out ? malloc(BLOCK_HEADER + size) : NULL;
    if (!block) return NULL;
    memcpy(block, &size, sizeof size);
    bytes_out += size;
    return block + BLOCK_HEADER;
}

static void release(void* context, void* block)
{
    (void)context;
    size_t size = 0;
    memcpy(&size, (char*)block - BLOCK_HEADER, sizeof size);
    bytes_out -= size;
    free((char*)block - BLOCK_HEADER);
}

foe_allocator rationed_allocator(void)
{
    return (foe_allocator){allocate, release, NULL};
}

size_t rationed_bytes_out(void)
{
    return bytes_out;
}

void insist(bool condition, const char* finding)
{
    if (condition) return;
    fprintf(stderr, "finding: %s\n", finding);
    abort();
}

void append_to_buffer(void* context, const void* bytes, size_t size)
{
    foe_buffer_append(context, bytes, size);
}

void fit_exactly(buffer* self)
{
    uint8_t* bytes = foe_allocate(&self->allocator, self->size, 1);
    if (self->size > 0) memcpy(bytes, self->bytes, self->size);
    foe_release(&self->allocator, self->bytes);
    self->bytes = bytes;
    self->capacity = self->size;
}

uint32_t roll(uint64_t* dice, size_t sides)
{
    *dice += 0x9e3779b97f4a7c15U;
    return (uint32_t)(hash_mix(*dice) % sides);
}

float wild_float(uint64_t* dice)
{
    static const float sizes[] = {0,    1e-44F, 1e-20F, 1e-6F, 0.5F,  1,     2,       20,       100,
                                  1e3F, 1e6F,   6e7F,   1e10F, 1e20F, 1e30F, FLT_MAX, INFINITY, NAN};
    float size = sizes[roll(dice, COUNT_OF(sizes))];
    return roll(dice, 3) == 0 ? -size : size;
}

uint64_t wild_integer(uint64_t* dice, uint64_t present)
{
    static const int64_t limits[] = {
        63, 64, 255, UINT16_MAX, 1 << 24, INT32_MAX, UINT32_MAX, INT64_C(1) << 51, INT64_C(1) << 55, NEVER, INT64_MAX};
    switch (roll(dice, 8)) {
    case 0: return present + 1;
    case 1: return present - 1;
    case 2: return present ^ UINT64_C(1) << roll(dice, 34);
    case 3: return (uint64_t)limits[roll(dice, COUNT_OF(limits))];
    case 4: return (uint64_t)-limits[roll(dice, COUNT_OF(limits))];
    case 5: return roll(dice, 16);
    default: return present == 0;
    }
}

size_t mutate_a_word(uint8_t* bytes, size_t size, size_t capacity, uint64_t dice)
{
    (void)capacity;
    uint32_t word = 0;
    size_t count = size / sizeof word;
    if (count == 0) return size;
    uint8_t* place = bytes + sizeof word * roll(&dice, count);
    float number = wild_float(&dice);
    memcpy(&word, place, sizeof word);
    switch (roll(&dice, 3)) {
    case 0: memcpy(&word, &number, sizeof word); break;
    case 1: memcpy(&word, bytes + sizeof word * roll(&dice, count), sizeof word); break;
    default: word = (uint32_t)wild_integer(&dice, word); break;
    }
    memcpy(place, &word, sizeof word);
    return size;
}
