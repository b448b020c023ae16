// Memory is cut into small granules, and each origin is listed, newest first, under every granule that it touches.
// Values are added from the outside in, so the first origin in a list that covers some bytes is the innermost. The
// same order makes it safe to decode into one temporary again and again. Addresses choose the list, never the answer.
#include "schema/origins.h"

#include "base/hash.h"
#include "schema/checker.h"
#include "schema/sources.h"

enum { GRANULE_SIZE = 256, FIRST_BUCKET_COUNT = 256, LINKS_PER_BUCKET = 8 };

typedef struct origin_link {
    struct origin_link* next;
    origin* origin;
    uintptr_t granule;
} origin_link;

typedef struct origin_bucket {
    origin_link* first;
} origin_bucket;

struct origin_table {
    origin_bucket* buckets;
    size_t bucket_count, link_count;
    source_record sources;
};

static origin_bucket* bucket_of(const origin_table* table, uintptr_t granule)
{
    return &table->buckets[hash_mix(granule) & (table->bucket_count - 1)];
}

static void push_link(origin_bucket* bucket, origin_link* link)
{
    link->next = bucket->first;
    bucket->first = link;
}

static origin_link* pop_link(origin_bucket* bucket)
{
    origin_link* link = bucket->first;
    bucket->first = link->next;
    return link;
}

static void grow(origin_table* table, arena* memory)
{
    origin_table grown = *table;
    grown.bucket_count *= 4;
    grown.buckets = foe_arena_allocate(memory, grown.bucket_count, sizeof(origin_bucket));
    if (!grown.buckets) return;

    for (size_t i = 0; i < table->bucket_count; i++) {
        // Moving a list reverses it, so it is moved twice.
        origin_bucket reversed = {0};
        while (table->buckets[i].first) push_link(&reversed, pop_link(&table->buckets[i]));
        while (reversed.first) {
            origin_link* link = pop_link(&reversed);
            push_link(bucket_of(&grown, link->granule), link);
        }
    }
    *table = grown;
}

origin_table* foe_origins_create(arena* memory)
{
    origin_table table = {.bucket_count = FIRST_BUCKET_COUNT};
    table.buckets = foe_arena_allocate(memory, table.bucket_count, sizeof(origin_bucket));
    return table.buckets ? foe_arena_copy(memory, &table, sizeof table) : NULL;
}

source_record* foe_origins_sources(origin_table* origins)
{
    return &origins->sources;
}

const source_record* foe_origins_read_sources(const origin_table* origins)
{
    return &origins->sources;
}

origin* foe_origins_add(origin_table* table, arena* memory, origin* owner, const void* value, size_t size)
{
    uintptr_t start = (uintptr_t)value;
    uintptr_t first_granule = start / GRANULE_SIZE;
    size_t granule_count = (start + (size > 0 ? size - 1 : 0)) / GRANULE_SIZE - first_granule + 1;
    origin* added = foe_arena_allocate(memory, 1, sizeof *added);
    origin_link* links = foe_arena_allocate(memory, granule_count, sizeof *links);
    if (!added || !links) return NULL;

    *added = (origin){.start = start, .size = size, .owner = owner};
    if (owner) {
        added->place = owner->place;
        added->entry = owner->entry;
    }
    if (table->link_count > table->bucket_count * LINKS_PER_BUCKET) grow(table, memory);
    for (size_t i = 0; i < granule_count; i++) {
        links[i] = (origin_link){.origin = added, .granule = first_granule + i};
        push_link(bucket_of(table, links[i].granule), &links[i]);
    }
    table->link_count += granule_count;
    return added;
}

origin* foe_origins_find(const origin_table* table, const void* value, size_t size)
{
    if (!table || !value) return NULL;
    uintptr_t start = (uintptr_t)value;
    for (const origin_link* link = bucket_of(table, start / GRANULE_SIZE)->first; link; link = link->next) {
        origin* found = link->origin;
        if (start >= found->start && size <= found->size && start - found->start <= found->size - size) return found;
    }
    return NULL;
}

foe_file_place foe_origin_place(const origin_table* origins, const void* value, size_t size)
{
    const origin* found = foe_origins_find(origins, value, size);
    return found ? found->place : (foe_file_place){0};
}

bool foe_checker_is_written(const foe_checker* checker, const void* value, size_t size)
{
    const origin* found = checker ? foe_origins_find(checker->origins, value, size) : NULL;
    return origin_describes(found, size) && found->is_written;
}

bool foe_checker_is_sound(const foe_checker* checker, const void* value, size_t size)
{
    const origin* found = checker ? foe_origins_find(checker->origins, value, size) : NULL;
    if (origin_is_incomplete(found)) return false;
    if (!origin_describes(found, size)) return true;

    // A record of one field has that field's address and size, so the question may be about either.
    while (found->owner && found->owner->start == found->start && found->owner->size == size) found = found->owner;
    return !found->is_faulty;
}
