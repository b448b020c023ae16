// That all state has names to be saved under, and that those carry values from one layout to another.
#include "../world/scene.h"
#include "base/records.h"
#include "world/saved_fields.h"
#include "world/world.h"

static void assert_covered(const state_shape* shape, const char* name)
{
    uint32_t end = 0;
    for (uint32_t i = 0; i < shape->field_count; i++) {
        const shape_field* field = &shape->fields[i];
        if (field->offset != end) fail_msg("%s: the member at byte %u is missing from its shape", name, end);
        if (field->inner) assert_covered(field->inner, name);
        end += field->size;
    }
    if (end != shape->size) fail_msg("%s: the member at byte %u is missing from its shape", name, end);
}

TEST(every_byte_of_state_belongs_to_a_named_field)
{
    scene s = open_scene((scene_def){0});
    for (uint32_t i = 0; i < s.world->state.count; i++) {
        const state_array* array = &s.world->state.arrays[i];
        if (array->is_cache || array->items == s.world->minds) continue;
        if (array->sparse == s.world->long_minds || array->sparse == s.world->routines.memories) continue;
        const state_shape* shape = foe_saved_shape(array);
        if (shape) {
            assert_int_equal(array->item_size % shape->size, 0);
            assert_covered(shape, array->name);
        } else {
            fail_msg("%s has no row in saved_fields.c", array->name);
        }
    }
    assert_covered(&foe_hooks_shape, "game_hooks");
    assert_covered(&foe_event_shape, "foe_event");
    for (int i = 0; i < s.catalogue->vocabulary.type_count; i++) {
        const node_type* type = s.catalogue->vocabulary.types[i];
        if (type->memory) assert_covered(type->memory, type->name);
    }
    close_scene(&s);
}

typedef struct before {
    int8_t turn;
    uint16_t count;
    float dropped;
    vec3 place;
    uint32_t old_name;
} before;

typedef struct after {
    vec3 place;
    float added;
    int64_t turn;
    uint8_t count;
    uint32_t new_name;
} after;

static const state_shape before_shape = SHAPE(before, SAVED(before, turn), SAVED(before, count), SAVED(before, dropped),
                                              SAVED(before, place), SAVED(before, old_name));
static const state_shape after_shape = SHAPE(after, SAVED(after, place), SAVED(after, added), SAVED(after, turn),
                                             SAVED(after, count), SAVED_AS(after, new_name, "old_name"));

static bool carry(before old, after* result)
{
    buffer file = {0};
    record_writer out = {.out = &file};
    foe_records_put_shape(&out, &before_shape);
    foe_records_put(&out, &old);
    foe_records_end_writing(&out);

    wire_reader bytes = {file.bytes, file.size, false};
    record_reader in = {.in = &bytes};
    foe_records_shape(&in, &after_shape);
    foe_records_read(&in, result);
    foe_records_end_reading(&in);
    foe_buffer_free(&file);
    return !bytes.has_failed && bytes.left == 0;
}

TEST(fields_can_be_added_dropped_moved_resized_and_renamed)
{
    after result = {.place = {9, 9, 9}, .added = 5};
    assert_true(carry((before){-3, 200, 1.5F, {1, 0, -2}, 77}, &result));
    assert_true(result.place.x == 1 && result.place.y == 0 && result.place.z == -2 && result.added == 5);
    assert_true(result.turn == -3 && result.count == 200 && result.new_name == 77);
    assert_false(carry((before){.count = 256}, &result));
    assert_false(carry((before){.place.y = NAN}, &result));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_byte_of_state_belongs_to_a_named_field),
        cmocka_unit_test(fields_can_be_added_dropped_moved_resized_and_renamed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
