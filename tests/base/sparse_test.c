#include "base/slots.h"
#include "dice.h"
#include "testing.h"

#include <stdlib.h>
#include <string.h>

enum { ITEMS = 1000 };

static bool is_out_of_memory;

static void* allocate(void* context, size_t size)
{
    (void)context;
    return is_out_of_memory ? NULL : malloc(size);
}

static void release(void* context, void* block)
{
    (void)context;
    free(block);
}

typedef struct shelf {
    state_table table;
    uint32_t used;
    sparse_array* rare;
    slot_pool pool;
    uint64_t* pooled;
} shelf;

static const uint64_t blank = 7;

static void open_shelf(shelf* self)
{
    *self = (shelf){.table.memory.allocator = {allocate, release, NULL}, .used = ITEMS};
    self->rare = foe_state_add_sparse(&self->table, "rare", sizeof blank, ITEMS, &self->used, &blank);
    foe_slots_init_growing(&self->pool, &self->table, "slots", ID_PRIVATE, ITEMS);
    foe_state_add_growing(&self->pool.growth, "pooled", (void*)&self->pooled, sizeof *self->pooled,
                          &self->pool.counts.used);
    assert_false(self->table.memory.failed);
}

static uint32_t roll(uint64_t* dice, uint32_t sides)
{
    return (uint32_t)(draw(dice) * (float)sides);
}

static uint64_t item(const shelf* self, uint32_t index)
{
    return *(const uint64_t*)sparse_read(self->rare, index);
}

TEST(a_sparse_array_reads_as_a_plain_one_through_edits_and_copies)
{
    shelf shelves[2];
    uint64_t plain[2][ITEMS];
    for (int which = 0; which < 2; which++) {
        open_shelf(&shelves[which]);
        for (int i = 0; i < ITEMS; i++) plain[which][i] = blank;
    }
    uint64_t dice = 1;
    for (int turn = 1; turn <= 20000; turn++) {
        uint32_t which = roll(&dice, 2);
        uint32_t index = roll(&dice, 1 + (uint32_t)turn / 20 % ITEMS);
        uint64_t value = blank + roll(&dice, 3);
        sparse_array* rare = shelves[which].rare;
        switch (roll(&dice, 3)) {
        case 0: *(uint64_t*)sparse_edit(rare, index) = plain[which][index] = value; break;
        case 1: assert_true(foe_sparse_put(rare, index, &value)), plain[which][index] = value; break;
        default: foe_sparse_clear(rare, index), plain[which][index] = blank;
        }
        if (turn % 997 != 0) continue;
        assert_true(foe_state_make_room(&shelves[which].table, &shelves[1 - which].table));
        foe_state_copy(&shelves[which].table, &shelves[1 - which].table);
        memcpy(plain[which], plain[1 - which], sizeof plain[0]);
    }
    for (int which = 0; which < 2; which++) {
        for (uint32_t i = 0; i < ITEMS; i++) assert_int_equal(item(&shelves[which], i), plain[which][i]);
        foe_state_free(&shelves[which].table);
    }
}

TEST(the_hash_is_of_the_items_and_not_of_where_they_lie)
{
    shelf first;
    shelf second;
    open_shelf(&first);
    open_shelf(&second);
    for (uint32_t i = 0; i < 300; i++) {
        *(uint64_t*)sparse_edit(first.rare, i) = 100 + i;
        *(uint64_t*)sparse_edit(second.rare, 299 - i) = 100 + 299 - i;
    }
    sparse_edit(second.rare, 900);
    assert_int_equal(foe_state_hash(&first.table), foe_state_hash(&second.table));
    foe_sparse_clear(first.rare, 0);
    *(uint64_t*)sparse_edit(first.rare, 900) = 100;
    assert_int_not_equal(foe_state_hash(&first.table), foe_state_hash(&second.table));
    foe_state_free(&first.table);
    foe_state_free(&second.table);
}

TEST(rows_stay_put_and_those_that_are_given_back_are_used_again)
{
    shelf self;
    open_shelf(&self);
    const void* first = sparse_edit(self.rare, 0);
    uint32_t room = self.rare->room;
    for (uint32_t i = 1; i < ITEMS; i++) sparse_edit(self.rare, i), foe_sparse_clear(self.rare, i);
    assert_int_equal(self.rare->room, room);
    for (uint32_t i = 1; i < ITEMS; i++) assert_non_null(foe_sparse_claim(self.rare, i));
    assert_ptr_equal(sparse_read(self.rare, 0), first);
    foe_state_free(&self.table);
}

TEST(a_shortage_is_known_before_an_edit_is_lost_and_spoils_no_other_item)
{
    shelf self;
    open_shelf(&self);
    is_out_of_memory = true;
    uint32_t index = 0;
    while (!self.table.shortage.is_short) *(uint64_t*)sparse_edit(self.rare, index++) = 1;
    assert_false(self.table.shortage.has_lost);
    assert_int_equal(item(&self, index - 1), 1);
    *(uint64_t*)sparse_edit(self.rare, index) = 1;
    assert_true(self.table.shortage.has_lost);
    assert_int_equal(item(&self, index), blank);
    assert_false(foe_state_make_room(&self.table, NULL));
    is_out_of_memory = false;
    assert_true(foe_state_make_room(&self.table, NULL));
    foe_state_free(&self.table);
}

TEST(an_array_whose_size_would_overflow_is_not_made)
{
    shortage told = {0};
    size_t wraps_to_zero = SIZE_MAX / (2 * (size_t)ROWS_IN_A_PAGE) + 1;
    assert_null(foe_sparse_create(&(foe_allocator){0}, &told, wraps_to_zero, ITEMS, NULL));
}

TEST(a_pool_that_grows_keeps_its_items_and_stops_at_its_capacity)
{
    shelf self;
    open_shelf(&self);
    assert_true(self.pool.growth.room < ITEMS);
    for (uint32_t i = 0; i < ITEMS; i++) {
        assert_int_equal(foe_slots_take(&self.pool), i);
        self.pooled[i] = i;
    }
    assert_int_equal(foe_slots_take(&self.pool), NO_SLOT);
    assert_false(self.table.shortage.is_short);
    for (uint32_t i = 0; i < ITEMS; i++) assert_true(self.pooled[i] == i && slot_in_use(&self.pool, i));
    foe_state_free(&self.table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sparse_array_reads_as_a_plain_one_through_edits_and_copies),
        cmocka_unit_test(the_hash_is_of_the_items_and_not_of_where_they_lie),
        cmocka_unit_test(rows_stay_put_and_those_that_are_given_back_are_used_again),
        cmocka_unit_test(a_shortage_is_known_before_an_edit_is_lost_and_spoils_no_other_item),
        cmocka_unit_test(an_array_whose_size_would_overflow_is_not_made),
        cmocka_unit_test(a_pool_that_grows_keeps_its_items_and_stops_at_its_capacity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
