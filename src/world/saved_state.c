#include "world/saved_state.h"

#include "base/errors.h"
#include "brain/saving.h"
#include "world/ground.h"
#include "world/life.h"
#include "world/minds.h"
#include "world/saved_fields.h"
#include "world/soundness.h"

static uint32_t live_count(const state_array* array)
{
    return array->used ? *array->used : array->capacity;
}

static void save_array(const state_array* array, const state_shape* shape, record_writer* records)
{
    size_t group = array->item_size / shape->size;
    foe_wire_put_text(records->out, array->name);
    foe_wire_put_text(records->out, array->part);
    foe_wire_put_number(records->out, live_count(array));
    foe_wire_put_number(records->out, group);
    foe_records_put_shape(records, shape);
    for (size_t i = 0; i < live_count(array) * group; i++)
        foe_records_put(records, (const char*)array->items + i * shape->size);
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

/// False if it does not fit.
static bool load_array(foe_world* world, record_reader* records)
{
    wire_reader* in = records->in;
    wire_reader name = foe_wire_bytes(in);
    uint32_t index = find_array(world, name, foe_wire_bytes(in));
    uint32_t count = foe_wire_count(in, MOST_SLOTS);
    uint32_t group = foe_wire_count(in, count > 0 ? in->left / count : UINT32_MAX);

    const state_array* array = index < world->state.count ? &world->state.arrays[index] : NULL;
    const state_shape* shape = array ? foe_saved_shape(array) : NULL;
    if (array && count > 0 && (count > array->capacity || group > array->item_size / shape->size)) return false;
    foe_records_shape(records, shape);
    for (size_t item = 0; item < count && group > 0 && !in->has_failed; item++) {
        for (size_t i = 0; i < group; i++)
            foe_records_read(records, array ? (char*)array->items + item * array->item_size + i * shape->size : NULL);
    }
    return true;
}

static bool counts_fit(const foe_world* world)
{
    for (uint32_t i = 0; i < world->state.count; i++) {
        if (live_count(&world->state.arrays[i]) > world->state.arrays[i].capacity) return false;
    }
    return true;
}

/// What a brain held belongs to the agent, and can be given back without the nodes that took it.
static void start_afresh(foe_world* world, uint32_t slot)
{
    foe_life_interrupt(world, slot);
    foe_ledger_release_all(&world->combat.ledger, slot);
    if (!world->motion.movers[slot].is_ordered) foe_move_halt(&world->motion, slot);
}

/// Lists those whose brains this release cannot carry on.
static void load_memories(foe_world* world, record_reader* records, buffer* restarted)
{
    for (uint32_t slot = 0; slot < world->actors.slots.counts.used && !records->in->has_failed; slot++) {
        if (!slot_in_use(&world->actors.slots, slot)) continue;
        bool is_whole = foe_brain_load(world->brains[slot], world_mind(world, slot), records);
        is_whole &= foe_brain_load(foe_routines_brain(world, slot), foe_routines_memory(world, slot), records);
        if (!is_whole) foe_buffer_append(restarted, &slot, sizeof slot);
    }
}

static foe_status damaged(foe_error* error, const char* what)
{
    return foe_fail(error, FOE_BAD_DATA, "the saved world makes no sense: %s", what);
}

static foe_status load_parts(foe_world* world, record_reader* records, buffer* restarted, foe_error* error)
{
    wire_reader* in = records->in;
    for (uint32_t count = foe_wire_count(in, in->left); count > 0 && !in->has_failed; count--) {
        if (!load_array(world, records)) return foe_fail(error, FOE_FULL, "the saved world does not fit this one");
    }
    if (in->has_failed || !counts_fit(world)) return damaged(error, "its arrays cannot be read");
    const char* fault = foe_soundness_of_definitions(world);
    if (fault) return damaged(error, fault);
    if (!foe_ground_rebuild(world)) return foe_fail_memory(error);
    foe_profiles_bind_all(world);
    fault = foe_soundness_of_systems(world);
    if (fault) return damaged(error, fault);
    foe_actors_file_sleepers(&world->actors);

    load_memories(world, records, restarted);
    uint32_t count = foe_wire_count(in, in->left);
    foe_records_shape(records, &foe_event_shape);
    for (; count > 0; count--) foe_records_read(records, foe_event_log_add(&world->actors.events));
    return in->has_failed ? damaged(error, "a brain's memory cannot be read") : FOE_OK;
}

foe_status foe_state_load(foe_world* world, wire_reader in, bool is_same_level, foe_error* error)
{
    buffer restarted = {.allocator = world->def.allocator};
    record_reader records = {&in, restarted, restarted, 0};
    foe_status status = load_parts(world, &records, &restarted, error);
    if (!foe_records_end_reading(&records) || restarted.failed || world->actors.events.pending.failed)
        status = foe_fail_memory(error);

    if (status == FOE_OK && !is_same_level) foe_ground_adapt(world, true);
    for (size_t i = 0; status == FOE_OK && i < restarted.size / sizeof(uint32_t); i++)
        start_afresh(world, ((const uint32_t*)(const void*)restarted.bytes)[i]);
    foe_buffer_free(&restarted);
    return status;
}
