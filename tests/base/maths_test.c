#include "base/clock.h"
#include "base/maths.h"
#include "base/random.h"
#include "testing.h"

TEST(rotation_agrees_with_the_c_library)
{
    for (int i = -4000; i <= 4000; i++) {
        float angle = (float)i * 0.0137F;
        assert_near(foe_rotation(angle).cos, cos((double)angle), 1e-7);
        assert_near(foe_rotation(angle).sin, sin((double)angle), 1e-7);
    }
}

TEST(atan2_agrees_with_the_c_library)
{
    for (int y = -40; y <= 40; y++) {
        for (int x = -40; x <= 40; x++) assert_near(foe_atan2((float)y, (float)x), atan2(y, x), 1e-6);
    }
}

TEST(powers_agree_with_the_c_library_and_are_exact_where_a_designer_would_check)
{
    for (int i = -2000; i <= 2000; i++) assert_near((double)foe_exp2((float)i / 64) / exp2(i / 64.0), 1, 5e-7);
    for (int base = 1; base < 2000; base += 7) {
        for (int eighths = 1; eighths <= 32; eighths++)
            assert_near((double)foe_power((float)base, (float)eighths / 8) / pow(base, eighths / 8.0), 1, 1e-5);
    }
    assert_near(foe_exp2(0), 1, 0);
    assert_near(foe_power(10, 1), 10, 0);
    assert_near(foe_power(0, 0.5F), 0, 0);
}

TEST(a_stream_is_uniform_and_independent_of_others)
{
    uint32_t drawn[3] = {0};
    random_stream stream = {7, &drawn[0]};
    random_stream twin = {7, &drawn[1]};
    random_stream other = {8, &drawn[2]};
    int buckets[10] = {0};
    int equal_to_other = 0;
    for (int i = 0; i < 100000; i++) {
        float value = random_unit(stream);
        equal_to_other += random_unit(other) == value;
        assert_true(random_unit(twin) == value);
        buckets[(int)(value * 10)]++;
    }
    for (int i = 0; i < 10; i++) assert_near(buckets[i], 10000, 400);
    assert_in_range(equal_to_other, 0, 1);
}

TEST(a_periodic_timer_keeps_its_rate_at_any_step_length)
{
    for (micros step = 1000; step <= 100000; step += 7333) {
        micros deadline = 100 * MILLISECOND;
        micros now = 0;
        int fired = 0;
        while (now < 60 * SECOND) {
            now += step;
            fired += period_elapsed(&deadline, now, 100 * MILLISECOND);
        }
        assert_int_equal(fired, now / (100 * MILLISECOND));
    }
}

TEST(seconds_become_the_nearest_microsecond)
{
    assert_int_equal(from_seconds(0.35F), 350000);
    assert_int_equal(from_seconds(-1), 0);
    assert_int_equal(from_seconds(NAN), 0);
    assert_true(from_seconds(INFINITY) < NEVER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rotation_agrees_with_the_c_library),
        cmocka_unit_test(atan2_agrees_with_the_c_library),
        cmocka_unit_test(powers_agree_with_the_c_library_and_are_exact_where_a_designer_would_check),
        cmocka_unit_test(a_stream_is_uniform_and_independent_of_others),
        cmocka_unit_test(a_periodic_timer_keeps_its_rate_at_any_step_length),
        cmocka_unit_test(seconds_become_the_nearest_microsecond),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
