// That the fuzzers start from inputs which get all the way through, and that what they have found stays mended.
#include "entries.h"
#include "testing.h"
#include "yard.h"

#include "schema/pack.h"

#include <foeman/foeman.h>

static const fuzz_target* target;
static int seed_count;

static void run_seed(const uint8_t* bytes, size_t size)
{
    if (!target->run(bytes, size)) fail_msg("seed %d of `%s` is refused", seed_count, target->name);
    seed_count++;
}

TEST(every_seed_is_accepted_and_leaks_nothing)
{
    for (const fuzz_target* const* each = fuzz_targets; *each; each++) {
        target = *each;
        seed_count = 0;
        target->sow(run_seed);
        assert_true(seed_count > 0);
        assert_int_equal(rationed_bytes_out(), 0);
    }
}

static bool is_seeded[COMMAND_COUNT];

static void note_commands(const uint8_t* bytes, size_t size)
{
    buffer entries = {0};
    foe_buffer_append(&entries, bytes + 8, size - 8);
    size_t cursor = 0;
    for (const entry* each = NULL; (each = next_entry(&entries, &cursor));) {
        if (each->kind == ENTRY_COMMAND) is_seeded[each->command.kind] = true;
    }
    foe_buffer_free(&entries);
}

TEST(the_seeds_hold_every_command)
{
#define X(name, subject, timing) #name,
    static const char* const names[] = {COMMANDS(X)};
#undef X
    calls_target.sow(note_commands);
    for (int kind = 0; kind < COMMAND_COUNT; kind++) {
        if (!is_seeded[kind]) fail_msg("no seed has `%s`; make that call in meddling.c", names[kind]);
    }
}

TEST(a_pack_that_defines_nothing_is_refused)
{
    const foe_catalogue* model = yard_catalogue(false);
    buffer pack = {0};
    assert_int_equal(foe_write_pack(&pack, model->root_table, &(foe_data){.kind = DATA_MAP}, model->origins, NULL),
                     FOE_OK);
    assert_false(pack_target.run(pack.bytes, pack.size));
    foe_buffer_free(&pack);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_is_accepted_and_leaks_nothing),
        cmocka_unit_test(the_seeds_hold_every_command),
        cmocka_unit_test(a_pack_that_defines_nothing_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
