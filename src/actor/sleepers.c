#include "actor/sleepers.h"

#include "base/hash.h"

#include <string.h>

#define SMALLEST_CELL 16.0F

enum { SLEEPERS_IN_A_BUCKET = 2 };

/// A layer holds those whose wake distance is at most this many of its cells.
#define CELLS_OF_REACH 4.0F

void foe_sleepers_init(sleepers* self, state_table* table, uint32_t capacity, const uint32_t* used)
{
    uint32_t bucket_count = 1;
    while (bucket_count * SLEEPERS_IN_A_BUCKET < capacity) bucket_count *= 2;
    self->bucket_mask = bucket_count - 1;
    self->beds = foe_state_add_sparse(table, "actor.beds", sizeof(bed), capacity, used, NULL);
    self->awake = foe_state_add_cache(table, "sleepers.awake", sizeof(uint64_t), (capacity + 63) / 64);
    self->buckets = foe_state_add_cache(table, "sleepers.buckets", sizeof(chain), bucket_count);
    self->links = foe_state_add_cache(table, "sleepers.links", sizeof(chain_link), capacity);
    self->found = foe_state_add_cache(table, "sleepers.found", sizeof(uint64_t), capacity);
}

void foe_sleepers_reset(sleepers* self, uint32_t capacity)
{
    memset(self->awake, 0, (capacity + 63) / 64 * sizeof *self->awake);
    memset(self->buckets, 0, ((size_t)self->bucket_mask + 1) * sizeof *self->buckets);
    memset(self->layer_counts, 0, sizeof self->layer_counts);
}

static float cell_size(uint32_t layer)
{
    return SMALLEST_CELL * (float)(1U << layer);
}

static uint32_t layer_of(const bed* place)
{
    uint32_t layer = 0;
    while (layer + 1 < SLEEPER_LAYERS && place->wake_distance > CELLS_OF_REACH * cell_size(layer)) layer++;
    return layer;
}

static int32_t cell_of(float coordinate, uint32_t layer)
{
    return (int32_t)floorf(coordinate / cell_size(layer));
}

static chain* bucket_at(const sleepers* self, int32_t column, int32_t row, uint32_t layer)
{
    uint64_t cell = (uint64_t)(uint32_t)column << 32 | (uint32_t)row;
    return &self->buckets[hash_mix(cell + ((uint64_t)layer << 28)) & self->bucket_mask];
}

static chain* bucket_of(const sleepers* self, const bed* place)
{
    uint32_t layer = layer_of(place);
    return bucket_at(self, cell_of(place->position.x, layer), cell_of(place->position.z, layer), layer);
}

void foe_sleepers_file(sleepers* self, uint32_t slot)
{
    chain_append(bucket_of(self, sleepers_bed(self, slot)), self->links, slot);
    self->layer_counts[layer_of(sleepers_bed(self, slot))]++;
}

void foe_sleepers_take_out(sleepers* self, uint32_t slot)
{
    chain_remove(bucket_of(self, sleepers_bed(self, slot)), self->links, slot);
    self->layer_counts[layer_of(sleepers_bed(self, slot))]--;
}

/// A negative `radius` means each sleeper's own wake distance.
static void search_bucket(sleepers* self, const chain* bucket, vec3 centre, float radius)
{
    for (uint32_t slot = chain_first(bucket); slot != NO_SLOT;) {
        uint32_t next = chain_next(self->links, slot);
        const bed* place = sleepers_bed(self, slot);
        if (flat_distance(place->position, centre) <= (radius < 0 ? place->wake_distance : radius)) {
            foe_sleepers_take_out(self, slot);
            self->found[self->found_count++] = slot;
        }
        slot = next;
    }
}

static void search(sleepers* self, vec3 centre, float radius)
{
    for (uint32_t layer = 0; layer < SLEEPER_LAYERS; layer++) {
        if (self->layer_counts[layer] == 0) continue;
        float reach = radius < 0 ? CELLS_OF_REACH * cell_size(layer) : radius;
        if (square(2 * reach / cell_size(layer)) > (float)self->bucket_mask) {
            for (uint32_t i = 0; i <= self->bucket_mask; i++) search_bucket(self, &self->buckets[i], centre, radius);
            return;
        }
        for (int32_t row = cell_of(centre.z - reach, layer); row <= cell_of(centre.z + reach, layer); row++) {
            int32_t last = cell_of(centre.x + reach, layer);
            for (int32_t column = cell_of(centre.x - reach, layer); column <= last; column++)
                search_bucket(self, bucket_at(self, column, row, layer), centre, radius);
        }
    }
}

void foe_sleepers_find_within(sleepers* self, vec3 centre, float radius)
{
    search(self, centre, radius);
}

void foe_sleepers_find_woken_by(sleepers* self, vec3 player)
{
    search(self, player, -1);
}
