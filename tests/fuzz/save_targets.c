// Saves: whole, through the public call; and their state alone, which is far quicker, and is where most can be wrong.
#include "forgery.h"
#include "meddling.h"
#include "splicing.h"
#include "world/saved_state.h"

#include <foeman/foeman.h>

#include <string.h>

enum { STATE_SEEDS = 24 };

static foe_world* yard_in_mid_fight(yard_kind kind, bool has_stock, uint64_t dice)
{
    foe_world* world = open_yard(kind, has_stock);
    populate(world, &dice);
    for (int i = 0; i < 40; i++) meddle(world, &dice);
    play_on(world, &dice, 20 + (int)roll(&dice, 40), 1);
    for (int i = 0; i < 6; i++) meddle(world, &dice);
    return world;
}

static const buffer* model_save(void)
{
    static buffer model;
    if (model.size > 0) return &model;
    foe_world* world = yard_in_mid_fight(YARD_WALLED, false, 1);
    foe_save_def def = {sizeof def, .notes = "slot 1", .notes_size = 6, .includes_level = true};
    foe_world_save(world, &def, append_to_buffer, &model);
    foe_world_destroy(world);
    return &model;
}

static bool load_save(const uint8_t* bytes, size_t size)
{
    buffer file = splice(model_save(), FILE_SAVE, bytes, size);
    const void* notes = NULL;
    size_t notes_size = 0;
    foe_save_notes(file.bytes, file.size, &notes, &notes_size, NULL);

    foe_world* world = open_yard((yard_kind)(size % YARD_KINDS), false);
    uint64_t before = foe_world_hash(world);
    bool is_loaded = foe_world_load(world, file.bytes, file.size) == FOE_OK;
    insist(is_loaded || foe_world_hash(world) == before, "a save that was refused has changed the world");
    if (is_loaded) put_through_its_paces(world);
    foe_world_destroy(world);
    foe_buffer_free(&file);
    return is_loaded;
}

static void sow_saves(seed_receiver* receive)
{
    sow_chunks(model_save(), FILE_SAVE, receive);
}

const fuzz_target save_target = {"save", load_save, sow_saves, NULL};

/// The input is a yard_kind, in a byte, and a state chunk.
static bool load_state(const uint8_t* bytes, size_t size)
{
    if (size == 0) return false;
    foe_world* world = open_yard((yard_kind)(*bytes % YARD_KINDS), true);
    world->caller_mode = foe_float_mode_enter();
    bool is_loaded = foe_state_load(world, (wire_reader){bytes + 1, size - 1, false}, true, NULL) == FOE_OK;
    if (is_loaded) put_through_its_paces(world);
    foe_world_destroy(world);
    return is_loaded;
}

static void sow_states(seed_receiver* receive)
{
    for (uint64_t i = 0; i < STATE_SEEDS; i++) {
        foe_world* world = yard_in_mid_fight((yard_kind)(i % YARD_KINDS), true, i);
        buffer seed = {0};
        foe_wire_put_fixed(&seed, i % YARD_KINDS, 1);
        foe_state_save(world, &seed);
        receive(seed.bytes, seed.size);
        foe_buffer_free(&seed);
        foe_world_destroy(world);
    }
}

static size_t mutate_state(uint8_t* bytes, size_t size, size_t capacity, uint64_t dice)
{
    if (size == 0) return 0;
    buffer forged = {0};
    forge_at_random((wire_reader){bytes + 1, size - 1, false}, &dice, &forged);
    if (forged.size < capacity) {
        memcpy(bytes + 1, forged.bytes, forged.size);
        size = forged.size + 1;
    }
    foe_buffer_free(&forged);
    return size;
}

const fuzz_target state_target = {"state", load_state, sow_states, mutate_state};
