#include "base/chain.h"
#include "base/jobs.h"
#include "base/names.h"
#include "testing.h"

TEST(an_id_goes_stale_when_its_slot_is_returned_or_reused)
{
    state_table table = {0};
    slot_pool pool;
    foe_slots_init(&pool, &table, "test", ID_ACTOR, 2);
    uint64_t first = slot_id(&pool, foe_slots_take(&pool));
    assert_int_equal(slot_of(&pool, first), 0);
    assert_int_equal(slot_of(&pool, id_make(ID_LEASE, 0, 1)), NO_SLOT);
    assert_int_equal(slot_of(&pool, 0), NO_SLOT);

    foe_slots_return(&pool, 0);
    assert_int_equal(slot_of(&pool, first), NO_SLOT);
    assert_int_equal(foe_slots_take(&pool), 0);
    assert_int_equal(slot_of(&pool, first), NO_SLOT);
    assert_int_equal(foe_slots_take(&pool), 1);
    assert_int_equal(foe_slots_take(&pool), NO_SLOT);
    foe_state_free(&table);
}

TEST(the_hash_sees_live_state_and_neither_caches_nor_spare_room)
{
    state_table table = {0};
    uint32_t used = 2;
    foe_state_add_value(&table, "used", &used, sizeof used);
    uint8_t* items = foe_state_add(&table, "items", 1, 4, &used);
    uint8_t* cache = foe_state_add_cache(&table, "cache", 1, 4);
    uint64_t hash = foe_state_hash(&table);

    items[2] = 1;
    foe_state_spoil_caches(&table);
    assert_int_not_equal(cache[3], 0);
    assert_int_equal(foe_state_hash(&table), hash);
    items[1] = 1;
    assert_int_not_equal(foe_state_hash(&table), hash);
    foe_state_free(&table);
}

TEST(a_chain_keeps_its_order_through_removals)
{
    chain list = {0};
    chain_link links[4] = {0};
    for (uint32_t slot = 4; slot-- > 0;) chain_append(&list, links, slot);
    chain_remove(&list, links, 3);
    chain_remove(&list, links, 1);
    chain_remove(&list, links, 0);
    chain_append(&list, links, 3);
    assert_int_equal(chain_first(&list), 2);
    assert_int_equal(chain_next(links, 2), 3);
    assert_int_equal(chain_next(links, 3), NO_SLOT);
}

TEST(names_are_fnv_1a_and_know_their_ancestors)
{
    assert_int_equal(foe_name_of("foobar"), 0xbf9cf968U);
    arena memory = {0};
    name_table names = {0};
    foe_names_add(&names, &memory, "a.b.c", 5);
    assert_string_equal(foe_names_text(&names, foe_name_of("a.b")), "a.b");
    assert_true(foe_names_within(&names, foe_name_of("a.b.c"), foe_name_of("a")));
    assert_false(foe_names_within(&names, foe_name_of("a"), foe_name_of("a.b")));
    foe_arena_free(&memory);
}

static void increment(void* items, uint32_t begin, uint32_t end, int worker)
{
    (void)worker;
    for (uint32_t i = begin; i < end; i++) ((int*)items)[i]++;
}

TEST(a_parallel_loop_visits_each_item_once)
{
    job_runner jobs = {.worker_count = 3, .pool = foe_thread_pool_create(&(foe_allocator){0}, 3)};
    int items[1000] = {0};
    for (uint32_t count = 0; count <= 1000; count++) foe_parallel_for(&jobs, count, 7, increment, items);
    for (int i = 0; i < 1000; i++) assert_int_equal(items[i], 1000 - i);
    foe_thread_pool_destroy(jobs.pool);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_id_goes_stale_when_its_slot_is_returned_or_reused),
        cmocka_unit_test(the_hash_sees_live_state_and_neither_caches_nor_spare_room),
        cmocka_unit_test(a_chain_keeps_its_order_through_removals),
        cmocka_unit_test(names_are_fnv_1a_and_know_their_ancestors),
        cmocka_unit_test(a_parallel_loop_visits_each_item_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
