// An allocator that counts.
#pragma once

#include <foeman/base.h>

#include <stdlib.h>

typedef struct tally {
    size_t held, most;
    int allocations;
} tally;

/// Each block is preceded by its size.
static inline void* tally_allocate(void* context, size_t size)
{
    max_align_t* block = malloc(sizeof *block + size);
    if (!block) return NULL;
    *(size_t*)block = size;
    tally* counts = context;
    counts->held += size;
    if (counts->most < counts->held) counts->most = counts->held;
    counts->allocations++;
    return block + 1;
}

static inline void tally_release(void* context, void* bytes)
{
    max_align_t* block = (max_align_t*)bytes - 1;
    ((tally*)context)->held -= *(size_t*)block;
    free(block);
}

static inline foe_allocator tally_allocator(tally* counts)
{
    return (foe_allocator){tally_allocate, tally_release, counts};
}
