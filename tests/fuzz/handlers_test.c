// A recording's commands reach the handlers without the public calls, so the handlers must check everything.
#include "testing.h"
#include "world/commands.h"
#include "yard.h"

#include <foeman/foeman.h>

#include <math.h>
#include <string.h>

static foe_actor spawn(foe_world* world, const char* type)
{
    foe_actor_def def = {sizeof def, foe_name_of(type), .position = {4, 0, 4}};
    foe_actor actor = 0;
    assert_int_equal(foe_actor_spawn(world, &def, &actor), FOE_OK);
    return actor;
}

static void assert_rejected(foe_world* world, command plain, const void* data, size_t size)
{
    uint64_t before = foe_world_hash(world);
    assert_int_equal(foe_dispatch(world, &(call){plain, .data = data, .data_size = size}), FOE_INVALID_ARGUMENT);
    assert_int_equal(foe_world_hash(world), before);
}

#define REJECTS(plain, value) assert_rejected(world, plain, &(value), sizeof(value))

TEST(data_of_the_wrong_size_is_rejected)
{
    static const command_kind kinds[] = {
        COMMAND_spawn,          COMMAND_write_poses,   COMMAND_add_tag,       COMMAND_add_world_tag,
        COMMAND_set_setting,    COMMAND_write_key,     COMMAND_make_noise,    COMMAND_claim_tokens,
        COMMAND_damage,         COMMAND_create_route,  COMMAND_create_volume, COMMAND_create_spawner,
        COMMAND_telegraph,      COMMAND_write_sockets, COMMAND_open_window,   COMMAND_report_contact,
        COMMAND_create_blocker, COMMAND_create_link,
    };
    foe_world* world = open_yard(YARD_WALLED, false);
    foe_actor imp = spawn(world, "imp");
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        assert_rejected(world, (command){kinds[i], .actor = imp}, "x", 1);
        assert_non_null(strstr(foe_world_error(world), "size"));
    }
    foe_world_destroy(world);
}

TEST(no_command_reads_data_that_it_was_not_given)
{
    foe_world* world = open_yard(YARD_WALLED, false);
    foe_name name = foe_name_of("place");
    for (uint32_t kind = 0; kind < COMMAND_COUNT; kind++) {
        foe_actor imp = spawn(world, "imp");
        foe_submit(world, (command){kind, .actor = imp, .other = imp, .name = name, .amount = 1});
        foe_actor_despawn(world, imp);
    }
    assert_int_equal(foe_world_actors(world, NULL, 0), 0);
    foe_world_destroy(world);
}

TEST(what_no_public_call_would_send_is_rejected)
{
    foe_world* world = open_yard(YARD_WALLED, false);
    foe_actor imp = spawn(world, "imp");
    foe_area far = {.radius = INFINITY};
    foe_area near = {.radius = 1};
    REJECTS(((command){COMMAND_create_blocker, FOE_STOPS_ALL, .amount = 1}), far);
    REJECTS(((command){COMMAND_create_blocker, FOE_STOPS_ALL, .amount = NAN}), near);
    REJECTS(((command){COMMAND_create_blocker, 0xff, .amount = 1}), near);

    const nav_link links[] = {
        {.cost = 1, .capacity = 1, .kind = 4}, {.cost = 1}, {.capacity = 1}, {.cost = 1, .capacity = 1, .to.x = NAN}};
    for (size_t i = 0; i < COUNT_OF(links); i++) REJECTS(((command){.kind = COMMAND_create_link}), links[i]);
    foe_name type = foe_name_of("imp");
    const spawner spawners_of_imps[] = {{far, .type = type},
                                        {.type = type, .flags = BODY_ASLEEP},
                                        {.type = type, .interval = NEVER},
                                        {.type = type, .start = 3}};
    for (size_t i = 0; i < COUNT_OF(spawners_of_imps); i++)
        REJECTS(((command){.kind = COMMAND_create_spawner}), spawners_of_imps[i]);
    const hit_window windows[] = {{.rehit = INT64_MAX}, {.damage = NAN}, {.max_targets = 256}};
    for (size_t i = 0; i < COUNT_OF(windows); i++) REJECTS(((command){COMMAND_open_window, .actor = imp}), windows[i]);

    foe_value nowhere = {FOE_VALUE_VECTOR, .vector.x = 1e30F};
    REJECTS(((command){COMMAND_write_key, .actor = imp, .name = foe_name_of("place")}), nowhere);
    foe_token_cost debt = {foe_name_of("melee"), -1};
    REJECTS(((command){COMMAND_claim_tokens, .actor = imp, .other = imp}), debt);
    assert_rejected(world, (command){COMMAND_reel, FOE_REELING_LAUNCHED + 1, .actor = imp}, NULL, 0);
    assert_rejected(world, (command){COMMAND_reel, FOE_REELING_LAUNCHED, imp, .direction.x = 1e4F, .amount = 1e4F},
                    NULL, 0);
    foe_world_destroy(world);
}

TEST(what_only_the_world_should_set_is_not_taken_from_a_command)
{
    foe_world* world = open_yard(YARD_WALLED, false);
    foe_name no_tier = 0;
    call birth = {{COMMAND_spawn, BODY_ASLEEP | BODY_DEAD, .position = {4, 0, 4}, .name = foe_name_of("imp")},
                  .data = &no_tier,
                  .data_size = sizeof no_tier};
    assert_int_equal(foe_dispatch(world, &birth), FOE_OK);
    assert_false(actor_is(&world->actors, 0, BODY_ASLEEP | BODY_DEAD));

    hit_window window = {.actor = 0xffff01, .touched = 999};
    call opening = {{COMMAND_open_window, .actor = birth.result}, .data = &window, .data_size = sizeof window};
    assert_int_equal(foe_dispatch(world, &opening), FOE_OK);
    assert_int_equal(foe_actor_windows(world, birth.result, NULL, 0), 1);
    assert_int_equal(foe_window_touched(world, opening.result, NULL, 0), 0);

    nav_link link = {.from = {2, 0, 2}, .to = {4, 0, 2}, .cost = 1, .capacity = 1, .users = 9};
    memset(&link.is_open, 7, 1);
    call joining = {{.kind = COMMAND_create_link}, .data = &link, .data_size = sizeof link};
    assert_int_equal(foe_dispatch(world, &joining), FOE_OK);
    assert_int_equal(world->overlay.links->users, 0);
    assert_int_equal(*(const uint8_t*)&world->overlay.links->is_open, 1);
    foe_world_destroy(world);
}

TEST(a_nodes_state_is_sanitised_when_a_recording_answers_for_it)
{
    foe_world* world = open_yard(YARD_WALLED, false);
    spawn(world, "ogre");
    // A task that is running, and its state: a count, a bool and padding.
    const uint32_t entry[] = {ENTRY_ANSWER, 16, 0, 0, 0, 0x07070707};
    for (int i = 0; i < 4; i++) foe_buffer_append(&world->journal.entries, entry, sizeof entry);
    world->journal.reading = true;
    world->caller_mode = foe_float_mode_enter();
    assert_int_equal(foe_apply_step(world, &(call){.command.seconds = 0.2}), FOE_OK);
    assert_true(world->journal.cursor > 0);
    const uint32_t* words = (const void*)world->minds;
    for (size_t i = 0; i < world->def.catalogue->brain_memory_size / sizeof *words; i++)
        assert_int_not_equal(words[i], entry[5]);
    foe_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(data_of_the_wrong_size_is_rejected),
        cmocka_unit_test(no_command_reads_data_that_it_was_not_given),
        cmocka_unit_test(what_no_public_call_would_send_is_rejected),
        cmocka_unit_test(what_only_the_world_should_set_is_not_taken_from_a_command),
        cmocka_unit_test(a_nodes_state_is_sanitised_when_a_recording_answers_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
