// Whether a blank item of a sparse array has a row is no part of the state, since a load keeps none.
#include "meddling.h"
#include "testing.h"

#include <foeman/foeman.h>

#include <string.h>

/// Each of these has a row exactly while something else in the state says so.
static bool is_row_implied(const state_array* array)
{
    return strcmp(array->name, "motion.bypasses") == 0 || strcmp(array->name, "brain.long_minds") == 0 ||
           strcmp(array->name, "brain.routine_memories") == 0;
}

static void deal_rows(const foe_world* world, bool to_all)
{
    for (const state_array* array = world->state.arrays; array < world->state.arrays + world->state.count; array++) {
        for (uint32_t slot = 0; array->sparse && !is_row_implied(array) && slot < *array->used; slot++) {
            const void* item = foe_sparse_claim(array->sparse, slot);
            if (!to_all) foe_sparse_put(array->sparse, slot, item);
        }
    }
}

TEST(a_world_in_which_all_have_rows_plays_as_one_in_which_the_fewest_do)
{
    for (uint64_t seed = 0; seed < 60; seed++) {
        foe_world* worlds[2];
        uint64_t dice[] = {seed, seed};
        for (int i = 0; i < 2; i++) {
            worlds[i] = open_yard((yard_kind)(seed % YARD_KINDS), seed % 2);
            populate(worlds[i], &dice[i]);
        }
        for (int turn = 0; turn < 200; turn++) {
            for (int i = 0; i < 2; i++) {
                deal_rows(worlds[i], i == 1);
                assert_int_equal(play_on(worlds[i], &dice[i], 1, 2), FOE_OK);
            }
            assert_int_equal(foe_world_hash(worlds[0]), foe_world_hash(worlds[1]));
        }
        for (int i = 0; i < 2; i++) foe_world_destroy(worlds[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_in_which_all_have_rows_plays_as_one_in_which_the_fewest_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
