#include "world/saved_state.h"

#include "base/errors.h"
#include "brain/saving.h"
#include "space/navmesh.h"
#include "world/admissible.h"
#include "world/ground.h"
#include "world/life.h"
#include "world/minds.h"
#include "world/saved_fields.h"
#include "world/soundness.h"

#include <string.h>

static void save_array(const state_array* array, const state_shape* shape, record_writer* records)
{
    size_t group = array->item_size / shape->size;
    foe_wire_put_text(records->out, array->name);
    foe_wire_put_text(records->out, array->part);
    foe_wire_put_number(records->out, state_live_count(array));
    foe_wire_put_number(records->out, group);
    foe_records_put_shape(records, shape);
    for (uint32_t item = 0; item < state_live_count(array); item++) {
        for (size_t i = 0; i < group; i++)
            foe_records_put(records, (const char*)state_item(array, item) + i * shape->size);
    }
}

void foe_state_save(const foe_world* world, buffer* out)
{
    record_writer records = {out, {.allocator = out->allocator}, {.allocator = out->allocator}, 0};
    const state_array* arrays = world->state.arrays;
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->state.count; i++) count += foe_saved_shape(&arrays[i]) != NULL;
    foe_wire_put_number(out, count);
    for (uint32_t i = 0; i < world->state.count; i++) {
        const state_shape* shape = foe_saved_shape(&arrays[i]);
        if (shape) save_array(&arrays[i], shape, &records);
    }

    for (uint32_t slot = 0; slot < world->actors.slots.counts.used; slot++) {
        if (!slot_in_use(&world->actors.slots, slot)) continue;
        foe_brain_save(world->brains[slot], world_mind(world, slot), &records);
        foe_brain_save(foe_routines_brain(world, slot), foe_routines_memory(world, slot), &records);
    }

    const buffer* pending = &world->actors.events.pending;
    foe_wire_put_number(out, pending->size / sizeof(foe_event));
    foe_records_put_shape(&records, &foe_event_shape);
    for (size_t at = 0; at < pending->size; at += sizeof(foe_event)) foe_records_put(&records, pending->bytes + at);
    foe_records_end_writing(&records);
}

/// `state.count` if there is none such.
static uint32_t find_array(const foe_world* world, wire_reader name, wire_reader part)
{
    uint32_t index = 0;
    for (; index < world->state.count; index++) {
        const state_array* array = &world->state.arrays[index];
        if (foe_wire_spells(name, array->name) && foe_wire_spells(part, array->part ? array->part : "") &&
            foe_saved_shape(array))
            break;
    }
    return index;
}

/// One load of a chunk.
typedef struct loading {
    foe_world* world;
    record_reader records;
    uint32_t* counts; ///< For each array: how many items the file gave it, plus one; or zero.
    buffer restarted; ///< The slots of those whose brains this release cannot carry on.
    buffer marks;
} loading;

/// With no array, it is skipped.
static void load_item(loading* self, const state_array* array, uint32_t index, uint32_t group, const state_shape* shape)
{
    char* item = NULL;
    if (array)
        item = array->sparse ? memset(foe_sparse_scratch(array->sparse), 0, array->item_size)
                             : (char*)array->items + index * array->item_size;
    for (size_t i = 0; i < group; i++) foe_records_read(&self->records, item ? item + i * shape->size : NULL);
    if (array && array->sparse) foe_sparse_put(array->sparse, index, item);
}

/// False if it does not fit.
static bool load_array(loading* self)
{
    const state_table* table = &self->world->state;
    wire_reader* in = self->records.in;
    wire_reader name = foe_wire_bytes(in);
    uint32_t index = find_array(self->world, name, foe_wire_bytes(in));
    uint32_t count = foe_wire_count(in, MOST_SLOTS);
    uint32_t group = foe_wire_count(in, count > 0 ? in->left / count : UINT32_MAX);

    const state_array* array = index < table->count ? &table->arrays[index] : NULL;
    const state_shape* shape = array ? foe_saved_shape(array) : NULL;
    if (array && count > 0 && (count > array->capacity || group > array->item_size / shape->size)) return false;
    if (array && self->counts[index] != 0) wire_fail(in);
    if (array) self->counts[index] = count + 1;
    foe_records_shape(&self->records, shape);
    bool has_room = !array || !array->growth || foe_growth_reserve(array->growth, count);
    if (!has_room) self->world->state.shortage.has_lost = true;
    for (uint32_t item = 0; item < count && group > 0 && !in->has_failed; item++)
        load_item(self, has_room ? array : NULL, item, group, shape);
    return true;
}

/// An older save may lack a whole array, and one whose size is a capacity may have been smaller.
static bool counts_agree(const loading* self)
{
    for (uint32_t i = 0; i < self->world->state.count; i++) {
        const state_array* array = &self->world->state.arrays[i];
        if (state_live_count(array) > array->capacity) return false;
        if (array->used && self->counts[i] != 0 && self->counts[i] - 1 != *array->used) return false;
    }
    return true;
}

static void load_memories(loading* self)
{
    foe_world* world = self->world;
    for (uint32_t slot = 0; slot < world->actors.slots.counts.used && !self->records.in->has_failed; slot++) {
        if (!slot_in_use(&world->actors.slots, slot)) continue;
        if (!foe_minds_make_room(world, slot, world->brains[slot])) return;
        if (foe_routines_brain(world, slot) && !foe_sparse_claim(world->routines.memories, slot)) return;
        bool is_whole = foe_brain_load(world->brains[slot], world_mind(world, slot), &self->records);
        is_whole &= foe_brain_load(foe_routines_brain(world, slot), foe_routines_memory(world, slot), &self->records);
        if (!is_whole) foe_buffer_append(&self->restarted, &slot, sizeof slot);
    }
}

static void load_events(loading* self)
{
    wire_reader* in = self->records.in;
    uint32_t count = foe_wire_count(in, in->left);
    foe_records_shape(&self->records, &foe_event_shape);
    for (; count > 0 && !in->has_failed; count--) {
        foe_event* event = foe_event_log_add(&self->world->actors.events);
        foe_records_read(&self->records, event);
        if (!foe_is_event_sane(event)) wire_fail(in);
    }
}

static foe_status damaged(foe_error* error, const char* what)
{
    return foe_fail(error, FOE_BAD_DATA, "the saved world makes no sense: %s", what);
}

static foe_status load_parts(loading* self, foe_error* error)
{
    foe_world* world = self->world;
    wire_reader* in = self->records.in;
    for (uint32_t count = foe_wire_count(in, in->left); count > 0 && !in->has_failed; count--) {
        if (!load_array(self)) return foe_fail(error, FOE_FULL, "the saved world does not fit this one");
    }
    if (in->has_failed) return damaged(error, "its arrays cannot be read");
    if (!counts_agree(self)) return damaged(error, "an array is not as long as its count says");
    if (world->state.shortage.has_lost || !foe_state_make_room(&world->state, NULL)) return foe_fail_memory(error);

    const char* fault = foe_soundness_of_definitions(world, &self->marks);
    if (fault) return damaged(error, fault);
    if (!foe_ground_rebuild(world)) return foe_fail_memory(error);
    foe_profiles_bind_all(world);
    fault = foe_soundness_of_systems(world, &self->marks);
    if (!fault) fault = foe_soundness_of_numbers(world);
    if (fault) return damaged(error, fault);
    foe_actors_file_sleepers(&world->actors);

    load_memories(self);
    if (world->state.shortage.has_lost) return foe_fail_memory(error);
    if (in->has_failed) return damaged(error, "a brain's memory cannot be read");
    load_events(self);
    return in->has_failed ? damaged(error, "its events cannot be read") : FOE_OK;
}

/// A later release may cut the same blockers into other polygons.
static bool stands_on_its_polygons(const foe_world* world)
{
    const actors* cast = &world->actors;
    if (world->hooks.navigates || !overlay_has_navmesh(&world->overlay)) return true;
    for (uint32_t slot = 0; slot < cast->slots.counts.used; slot++) {
        nav_point ground = cast->bodies[slot].ground;
        if (slot_in_use(&cast->slots, slot) && ground.polygon != 0 && !is_on_mesh(cast->navigators[slot]->data, ground))
            return false;
    }
    return true;
}

/// A point's place in the ring follows from the ring's size. So in a larger one, those that had wrapped are forgotten.
static void fit_query_points(queries* self)
{
    query_totals* totals = &self->totals;
    if (totals->points_held == self->point_capacity || totals->points_held == totals->points_kept) return;
    totals->points_kept += self->point_capacity;
    totals->points_held = self->point_capacity;
}

/// What a brain held belongs to the agent, and can be given back without the nodes that took it. If only one of its
/// two memories was lost, the other goes too, or the interruption would call that one's nodes.
static void start_afresh(foe_world* world, uint32_t slot)
{
    const brain* own = world->brains[slot];
    if (own) {
        memcpy(world->spare_mind, world_mind(world, slot), foe_brain_memory_size(own));
        foe_brain_inherit(own, world_mind(world, slot), own, world->spare_mind);
    }
    foe_sparse_clear(world->routines.all, slot);
    foe_life_interrupt(world, slot);
    foe_spots_forget_keepers(&world->queries.spots, slot);
    foe_ledger_release_all(&world->combat.ledger, slot);
    if (!world->motion.movers[slot].is_ordered) foe_move_halt(&world->motion, slot);
}

static void settle_in(const loading* self, bool is_same_level)
{
    foe_world* world = self->world;
    fit_query_points(&world->queries);
    if (!is_same_level || !stands_on_its_polygons(world)) foe_ground_adapt(world, true);
    for (size_t i = 0; i < self->restarted.size / sizeof(uint32_t); i++)
        start_afresh(world, ((const uint32_t*)(const void*)self->restarted.bytes)[i]);
}

foe_status foe_state_load(foe_world* world, wire_reader in, bool is_same_level, foe_error* error)
{
    buffer empty = {.allocator = world->def.allocator};
    uint32_t* counts = foe_allocate(&empty.allocator, world->state.count, sizeof *counts);
    if (!counts) return foe_fail_memory(error);
    loading self = {world, {&in, empty, empty, 0}, counts, empty, empty};
    foe_status status = load_parts(&self, error);
    bool has_memory = foe_records_end_reading(&self.records) && !self.restarted.failed && !self.marks.failed;
    if (status == FOE_OK && has_memory) settle_in(&self, is_same_level);
    if (!has_memory || world->actors.events.pending.failed) status = foe_fail_memory(error);

    foe_release(&empty.allocator, counts);
    foe_buffer_free(&self.restarted);
    foe_buffer_free(&self.marks);
    return status;
}
