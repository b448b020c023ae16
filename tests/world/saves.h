// Saves and recordings as bytes, for the tests of each.
#pragma once

#include "scene.h"

#include <stdlib.h>

typedef struct bytes {
    uint8_t* at;
    size_t size;
} bytes;

static inline void keep_bytes(void* context, const void* more, size_t size)
{
    bytes* kept = context;
    uint8_t* grown = realloc(kept->at, kept->size + size);
    if (!grown) abort();
    memcpy(grown + kept->size, more, size);
    *kept = (bytes){grown, kept->size + size};
}

static inline bytes save_of(foe_world* world)
{
    bytes kept = {0};
    assert_ok(foe_world_save(world, NULL, keep_bytes, &kept));
    return kept;
}

#define PILLARS BOXES({{45, 0, 45}, {47, 3, 47}}, {{54, 0, 52}, {55, 3, 58}})

/// One of every stock type round a player who cannot die, with a door and a link. Returns the player.
static inline foe_actor start_melee(scene* s)
{
    foe_actor hero = spawn(s, "dummy", 50, 50);
    foe_name types[64];
    int type_count = foe_catalogue_names(s->catalogue, FOE_LISTING_TYPES, types, 64);
    for (int i = 0; i < type_count; i++) {
        foe_type_info type;
        assert_ok(foe_catalogue_read_type(s->catalogue, types[i], &type, sizeof type));
        if (!type.is_player)
            spawn(s, foe_catalogue_text(s->catalogue, type.name), 58 + 2 * (float)(i % 3), 38 + 0.9F * (float)i);
    }
    foe_blocker_def door;
    foe_blocker_def_init(&door, sizeof door);
    door.area = (foe_area){.centre = {54.5F, 1, 50}, .half_size = {0.1F, 2, 2}};
    assert_ok(foe_blocker_create(s->world, &door, NULL));
    foe_link_def link;
    foe_link_def_init(&link, sizeof link);
    link.from = (foe_vec3){56, 0, 54};
    link.to = (foe_vec3){53, 0, 54};
    assert_ok(foe_link_create(s->world, &link, NULL));
    return hero;
}

/// Fails the allocation with that number, counted from when it is set, and counts the blocks that are out.
static int allocations_left = -1;
static int blocks_out;

static inline void* allocate_but_one(void* context, size_t size)
{
    (void)context;
    if (allocations_left >= 0 && allocations_left-- == 0) return NULL;
    blocks_out++;
    return malloc(size);
}

static inline void release_counted(void* context, void* block)
{
    (void)context;
    blocks_out--;
    free(block);
}

static inline void ration_memory(foe_world_def* def)
{
    def->allocator = (foe_allocator){allocate_but_one, release_counted, NULL};
}
