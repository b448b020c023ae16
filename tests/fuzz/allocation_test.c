// Each allocation fails in turn, from loading definitions to reloading them. The call that meets the failure says so,
// can be made again, and nothing leaks.
#include "failing_allocator.h"
#include "meddling.h"
#include "testing.h"

#include <foeman/foeman.h>

#include <string.h>

typedef struct game {
    allocation_log log;
    foe_catalogue* catalogues[2];
    foe_level* levels[3];
    foe_world *world, *copy;
    uint64_t dice;
} game;

static foe_status load_catalogue(game* self, int index, const buffer* file)
{
    foe_catalogue_def def = yard_catalogue_def();
    def.text = (const char*)file->bytes;
    def.text_size = file->size;
    def.allocator = logged_allocator(&self->log);
    return foe_catalogue_load(&def, &self->catalogues[index], NULL);
}

static foe_status load_pack(game* self)
{
    return load_catalogue(self, 0, yard_pack());
}

/// The stock library's YAML is left to tests/world/boundary_test.c, since it takes so long to load.
static foe_status load_pack_again(game* self)
{
    return load_catalogue(self, 1, yard_pack());
}

static foe_level_def level_def(game* self)
{
    foe_level_def def;
    foe_level_def_init(&def, sizeof def);
    def.allocator = logged_allocator(&self->log);
    return def;
}

static foe_status make_boxes(game* self)
{
    foe_level_def def = level_def(self);
    return foe_level_from_boxes(&def, YARD_SIZE, YARD_SIZE, &(foe_box){{8, 0, 8}, {9, 3, 9}}, 1, &self->levels[0],
                                NULL);
}

static foe_status make_grid(game* self)
{
    static const char map[] = "type octile\nheight 3\nwidth 3\nmap\n...\n.@.\n...\n";
    foe_level_def def = level_def(self);
    def.cell_size = YARD_SIZE / 3;
    return foe_level_from_map(&def, map, strlen(map), &self->levels[1], NULL);
}

static foe_status load_level(game* self)
{
    static uint8_t file[8192];
    foe_level_def def = level_def(self);
    return foe_level_load(&def, file, foe_level_save(self->levels[1], file, sizeof file), &self->levels[2], NULL);
}

static foe_status create(game* self, foe_world** world, int threads)
{
    foe_world_def def = yard_def(YARD_WALLED, self->catalogues[0]);
    def.level = self->levels[0];
    def.fallback_type = foe_name_of("imp");
    def.thread_count = threads;
    def.allocator = logged_allocator(&self->log);
    return foe_world_create(&def, world, NULL);
}

static foe_status create_world(game* self)
{
    return create(self, &self->world, 1);
}

static foe_status create_copy(game* self)
{
    return create(self, &self->copy, 2);
}

static foe_status add_door(game* self)
{
    foe_blocker_def door = {sizeof door, {{5, 0, 4}, {0.2F, 0, 2}, 0, 0}, {0, 0, 1}, FOE_STOPS_ALL, 1, false};
    return foe_blocker_create(self->world, &door, NULL);
}

static foe_status add_link(game* self)
{
    foe_link_def jump = {sizeof jump, .from = {2, 0, 2}, .to = {7, 0, 3}, .cost = 1, .capacity = 1, .is_open = true};
    return foe_link_create(self->world, &jump, NULL);
}

/// A spawn that cannot keep its event succeeds, and the next step reports the loss.
static foe_status spawn_and_fight(game* self)
{
    populate(self->world, &self->dice);
    return play_on(self->world, &self->dice, 30, 0);
}

static foe_status copy(game* self)
{
    return foe_world_copy(self->copy, self->world);
}

static foe_status reload(game* self)
{
    return foe_world_reload(self->world, self->catalogues[1]);
}

static foe_status change_level(game* self)
{
    return foe_world_set_level(self->world, self->levels[2]);
}

static foe_status step(game* self)
{
    return foe_world_step(self->world, 0.1);
}

static const struct stage {
    foe_status (*run)(game* self);
    bool moves_on; ///< Even if it fails.
} stages[] = {
    {load_pack, false},    {load_pack_again, false}, {make_boxes, false},   {make_grid, false}, {load_level, false},
    {create_world, false}, {create_copy, false},     {add_door, false},     {add_link, false},  {spawn_and_fight, true},
    {copy, false},         {reload, false},          {change_level, false}, {step, true},
};

/// Returns how many allocations it asked for.
static int play(int fail_at)
{
    game self = {.log.fail_at = fail_at};
    int failures = 0;
    for (const struct stage* each = stages; each < stages + COUNT_OF(stages); each++) {
        uint64_t before[] = {foe_world_hash(self.world), foe_world_hash(self.copy)};
        foe_status status = each->run(&self);
        if (status == FOE_OK) continue;
        assert_int_equal(status, FOE_OUT_OF_MEMORY);
        failures++;
        if (!each->moves_on) assert_int_equal(foe_world_hash(self.world), before[0]);
        assert_int_equal(foe_world_hash(self.copy), before[1]);
        assert_int_equal(each->run(&self), FOE_OK);
    }
    // The call may have been one that a task made.
    if (failures == 0) failures = self.world->error.status == FOE_OUT_OF_MEMORY;
    if (failures != (fail_at > 0)) fail_msg("allocation %d failed, and %d calls said so", fail_at, failures);

    foe_world_destroy(self.world);
    foe_world_destroy(self.copy);
    for (size_t i = 0; i < COUNT_OF(self.levels); i++) foe_level_release(self.levels[i]);
    for (size_t i = 0; i < COUNT_OF(self.catalogues); i++) foe_catalogue_release(self.catalogues[i]);
    assert_int_equal(self.log.live, 0);
    return self.log.calls;
}

TEST(any_one_allocation_may_fail_and_the_call_be_made_again)
{
    int count = play(0);
    for (int fail_at = 1; fail_at <= count; fail_at++) play(fail_at);
    print_message("%d allocations each failed in turn\n", count);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_one_allocation_may_fail_and_the_call_be_made_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
