// The queues, with a socket that the test blocks and frees at will.
#include "gallery.h"
#include "system.h"
#include "testing.h"

#include <sched.h>
#include <stdlib.h>

enum { STEP_SIZE = 1000, MEGABYTE = 1 << 20 };

typedef struct wire {
    foe_monitor* monitor;
    bool is_blocked, is_cut;
    int sends; ///< Begun so far.
    size_t size;
} wire;

static bool send_on(void* connection, const void* bytes, size_t size)
{
    (void)bytes;
    wire* self = connection;
    foe_monitor_enter(self->monitor);
    self->sends++;
    self->size += size;
    foe_monitor_wake_all(self->monitor);
    while (self->is_blocked) foe_monitor_wait(self->monitor);
    bool is_sent = !self->is_cut;
    foe_monitor_leave(self->monitor);
    return is_sent;
}

static size_t await_sends(wire* self, int sends)
{
    foe_monitor_enter(self->monitor);
    while (self->sends < sends) foe_monitor_wait(self->monitor);
    size_t size = self->size;
    foe_monitor_leave(self->monitor);
    return size;
}

static void unblock(wire* self)
{
    foe_monitor_enter(self->monitor);
    self->is_blocked = false;
    foe_monitor_wake_all(self->monitor);
    foe_monitor_leave(self->monitor);
}

static seat_need need_of(gallery* crowd, int seat)
{
    seat_need needs[SEAT_COUNT];
    foe_gallery_read_needs(crowd, needs);
    return needs[seat];
}

static void post(gallery* crowd, int seat, size_t size, bool is_start)
{
    parcel step = {.bytes = calloc(size, 1), .size = size, .capacity = size};
    foe_gallery_post(crowd, seat, &step, is_start);
    free(step.bytes);
}

TEST(a_stuck_browser_loses_its_backlog_and_then_starts_afresh)
{
    gallery* crowd = foe_gallery_create(send_on);
    wire slow = {.monitor = foe_monitor_create(), .is_blocked = true};
    const int seat = 0;
    assert_true(foe_gallery_join(crowd, &slow));
    assert_int_equal(need_of(crowd, seat), NEEDS_START);
    post(crowd, seat, 3 * (size_t)MEGABYTE, true);
    assert_int_equal(await_sends(&slow, 1), 3 * MEGABYTE);

    int steps = 0;
    for (; need_of(crowd, seat) == NEEDS_MORE && steps < 5000; steps++) post(crowd, seat, STEP_SIZE, false);
    assert_int_equal(steps, MEGABYTE / STEP_SIZE + 1);
    assert_int_equal(need_of(crowd, seat), NEEDS_NOTHING);

    unblock(&slow);
    while (need_of(crowd, seat) != NEEDS_START) sched_yield();
    post(crowd, seat, STEP_SIZE, false);
    post(crowd, seat, 7, true);
    assert_int_equal(await_sends(&slow, 2), 3 * MEGABYTE + 7);
    foe_gallery_leave(crowd, &slow);
    foe_gallery_destroy(crowd);
    foe_monitor_destroy(slow.monitor);
}

TEST(a_browser_that_catches_up_in_time_misses_nothing)
{
    gallery* crowd = foe_gallery_create(send_on);
    wire slow = {.monitor = foe_monitor_create(), .is_blocked = true};
    const int seat = 0;
    assert_true(foe_gallery_join(crowd, &slow));
    post(crowd, seat, 7, true);
    await_sends(&slow, 1);
    for (int i = 0; i < 100; i++) post(crowd, seat, STEP_SIZE, false);
    unblock(&slow);
    assert_int_equal(await_sends(&slow, 2), 7 + 100 * STEP_SIZE);
    assert_int_equal(need_of(crowd, seat), NEEDS_MORE);

    foe_gallery_post(crowd, seat, &(parcel){.is_spoilt = true}, false);
    assert_int_not_equal(need_of(crowd, seat), NEEDS_MORE);
    foe_gallery_leave(crowd, &slow);
    foe_gallery_destroy(crowd);
    foe_monitor_destroy(slow.monitor);
}

TEST(a_failed_send_ends_the_stream_and_the_seat_is_used_again)
{
    gallery* crowd = foe_gallery_create(send_on);
    foe_monitor* monitor = foe_monitor_create();
    wire cut[SEAT_COUNT + 1];
    for (int i = 0; i <= SEAT_COUNT; i++) {
        cut[i] = (wire){.monitor = monitor, .is_cut = true};
        assert_int_equal(foe_gallery_join(crowd, &cut[i]), i < SEAT_COUNT);
    }
    assert_false(foe_gallery_hear(crowd, &cut[SEAT_COUNT], &(foe_controls){0}));
    post(crowd, 1, 7, true);
    while (need_of(crowd, 1) != NEEDS_NOTHING) sched_yield();
    assert_false(foe_gallery_hear(crowd, &cut[1], &(foe_controls){0}));

    foe_gallery_leave(crowd, &cut[1]);
    assert_true(foe_gallery_join(crowd, &cut[SEAT_COUNT]));
    assert_int_equal(need_of(crowd, 1), NEEDS_START);
    for (int i = 0; i <= SEAT_COUNT; i++) foe_gallery_leave(crowd, &cut[i]);
    foe_gallery_destroy(crowd);
    foe_monitor_destroy(monitor);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stuck_browser_loses_its_backlog_and_then_starts_afresh),
        cmocka_unit_test(a_browser_that_catches_up_in_time_misses_nothing),
        cmocka_unit_test(a_failed_send_ends_the_stream_and_the_seat_is_used_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
