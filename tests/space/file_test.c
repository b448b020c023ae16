#include "scenes.h"
#include "space/level_file.h"
#include "testing.h"

#include <string.h>

typedef struct level_file {
    uint8_t bytes[8192];
    size_t size;
} level_file;

static level_file sample_file(void)
{
    foe_box boxes[] = {{{2, 0, 2}, {4, 3, 4}}, {{6, 0, 1}, {9, 0.4F, 5}}};
    scene* yard = scene_of_boxes(STOCK_BODY, 12, 8, boxes, 2);
    level_file file = {0};
    file.size = foe_level_save(yard->level, file.bytes, sizeof file.bytes);
    scene_free(yard);
    return file;
}

/// Gives an altered file the size and checksum that it would have if it were meant.
static void forge(level_file* file)
{
    uint64_t size = file->size;
    memcpy(file->bytes + FILE_SIZE_AT, &size, sizeof size);
    uint64_t checksum = level_checksum(file->bytes, file->size);
    memcpy(file->bytes + CHECKSUM_AT, &checksum, sizeof checksum);
}

static foe_level* load(const level_file* file, foe_error* error)
{
    foe_level_def def = plain_def();
    foe_level* level = NULL;
    foe_status status = foe_level_load(&def, file->bytes, file->size, &level, error);
    assert_int_equal(status == FOE_OK, level != NULL);
    return level;
}

static void assert_refused(const level_file* file, const char* words)
{
    foe_error error;
    assert_null(load(file, &error));
    if (!strstr(error.message, words)) fail_msg("%s", error.message);
}

TEST(a_buffer_that_is_too_small_is_left_alone)
{
    scene* yard = scene_of_boxes(STOCK_BODY, 12, 8, NULL, 0);
    uint8_t bytes[1024] = {0};
    size_t size = foe_level_save(yard->level, NULL, 0);
    assert_int_equal(foe_level_save(yard->level, bytes, size - 1), size);
    assert_int_equal(bytes[0], 0);
    scene_free(yard);
}

/// This pins the format, and that box levels are made to the same bits everywhere.
TEST(the_same_boxes_give_the_same_file)
{
    level_file file = sample_file();
    assert_int_equal(level_checksum(file.bytes, file.size), 0x4af6e1563860877aU);
}

TEST(a_file_that_is_cut_short_or_damaged_anywhere_is_refused)
{
    level_file file = sample_file();
    for (size_t place = 0; place < file.size; place++) {
        level_file changed = file;
        changed.bytes[place] ^= (uint8_t)(1U << place % 8);
        assert_refused(&changed, place < FILE_SIZE_AT + 8 ? "level" : "damaged");
        changed = file;
        changed.size = place;
        assert_refused(&changed, place < VERSION_AT ? "not a baked level" : "cut short");
    }
}

TEST(a_later_format_is_refused_but_an_unknown_section_is_skipped)
{
    level_file file = sample_file();
    static const uint8_t section[] = {'N', 'E', 'W', '!', 2, 0, 0, 0, 0, 0, 0, 0, 7, 7};
    memcpy(file.bytes + file.size, section, sizeof section);
    file.size += sizeof section;
    forge(&file);
    foe_level* level = load(&file, NULL);
    assert_non_null(level);
    foe_level_release(level);

    file.bytes[VERSION_AT] = 2;
    assert_refused(&file, "has format 2");
}

static void ask_everything(foe_level* level, random_stream dice)
{
    scene* loaded = scene_of(level, 0.4F);
    const navigator* ground = loaded->ground;
    for (int i = 0; i < 8; i++) {
        vec3 to = {random_between(dice, -1, 13), 0, 0};
        to.z = random_between(dice, -1, 9);
        nav_point from;
        nav_wall walls[4];
        assert_true(ground->methods->nearest(ground, (vec3){to.z, 0, to.x}, INFINITY, &from));
        assert_true(vec3_is_sane(flat(ground->methods->slide(ground, from, to).at)));
        ground->methods->walls(ground, from, 5, walls, 4);
        ground->methods->find_path(ground, loaded->scratch, from, to, loaded->corners, MOST_TEST_CORNERS);
        foe_level_cast_ray(level, vec3_raised(from.at, 1), to);
    }
    scene_free(loaded);
}

TEST(a_forged_file_is_refused_with_a_cause_or_is_safe_to_use)
{
    static const uint32_t words[] = {0, 1, 7, 0x7fc00000, 0x7f800000, 0x49000000, 0x40400000, 0x7fffffff, 0xffffffff};
    uint32_t drawn = 0;
    level_file file = sample_file();
    int accepted = 0;
    for (size_t place = HEADER_SIZE; place < file.size; place += sizeof(uint32_t)) {
        for (size_t i = 0; i < sizeof words / sizeof words[0]; i++) {
            level_file changed = file;
            memcpy(changed.bytes + place, &words[i], sizeof words[i]);
            forge(&changed);
            foe_error error;
            foe_level* level = load(&changed, &error);
            accepted += level != NULL;
            if (level) ask_everything(level, (random_stream){1, &drawn});
            if (!level) assert_non_null(strstr(error.message, "corrupt: "));
        }
    }
    assert_true(accepted > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_buffer_that_is_too_small_is_left_alone),
        cmocka_unit_test(the_same_boxes_give_the_same_file),
        cmocka_unit_test(a_file_that_is_cut_short_or_damaged_anywhere_is_refused),
        cmocka_unit_test(a_later_format_is_refused_but_an_unknown_section_is_skipped),
        cmocka_unit_test(a_forged_file_is_refused_with_a_cause_or_is_safe_to_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
