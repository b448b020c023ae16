#include "brain/executor.h"
#include "rig.h"

TEST(a_state_reads_the_payload_of_the_event_that_entered_it)
{
    rig r;
    rig_start(&r, "main: {machine: {states: {idle: {transitions: [{on: hit, if: event_number > 2, to: hurt}]},"
                  "  hurt: {enter: {probe: {radius: $event_number, whom: $event_actor, spot: $event_vector}}}}}}");
    assert_true(rig_send(&r, "hit", 1));
    assert_think(&r, "");
    const foe_brain_event hit = {.name = foe_name_of("hit"), .number = 4, .actor = 77, .vector = {1, 2, 3}};
    assert_true(foe_brain_send(r.brain, r.run.memory, &hit));
    assert_think(&r, "idle>hurt");
    assert_near(r.seen.radius, 4, 0);
    assert_int_equal(r.seen.whom, 77);
    assert_near(r.seen.spot.z, 3, 0);
    assert_string_equal(rig_text(&r, r.transition_reason), "hit");
    rig_free(&r);
}

TEST(an_event_is_taken_once_and_one_that_nothing_takes_is_dropped)
{
    rig r;
    rig_start(&r, "main: {machine: {states: {p: {transitions: [{on: go, to: q}]},"
                  "  q: {transitions: [{on: go, to: p}, {on: back, to: p}]}}}}");
    assert_false(rig_send(&r, "unheard_of", 0));
    rig_send(&r, "back", 0);
    rig_send(&r, "go", 0);
    assert_think(&r, "p>q");
    assert_think(&r, "");
    rig_free(&r);
}

TEST(an_event_sent_on_entry_is_handled_once_the_state_has_been_entered)
{
    rig r;
    rig_start(&r,
              "main: {machine: {states: {p: {transitions: [{if: a, to: q}]},"
              "  q: {enter: [send: leave, win: in], do: {act: x}, exit: {win: out}, transitions: [{on: leave, to: s}]},"
              "  s: {do: {act: y}}}}}");
    r.facts.a = true;
    assert_think(&r, "p>q +in in:ok +x x:aborted +out out:ok q>s +y");
    assert_false(r.run.exhausted);
    rig_free(&r);
}

TEST(a_ping_pong_of_events_is_reported_in_order_and_yields_at_the_cap)
{
    rig r;
    rig_start(&r, "main: {machine: {states: {p: {enter: {send: go}, transitions: [{on: go, to: q}]},"
                  "  q: {enter: {send: go}, transitions: [{on: go, to: p}]}}}}");
    assert_think(&r, "p>q q>p p>q q>p p>q q>p p>q q>p p>q q>p p>q q>p p>q q>p p>q");
    assert_true(r.run.exhausted);
    assert_think(&r, "q>p p>q q>p p>q q>p p>q q>p p>q q>p p>q q>p p>q q>p p>q q>p p>q");
    rig_free(&r);
}

static task_status nag(brain_run* run, const void* settings, void* state)
{
    (void)settings, (void)state;
    rig* self = run->host;
    self->asked++;
    if (self->facts.a) rig_send(self, "again", 0);
    return TASK_RUNNING;
}

TEST(a_running_task_that_keeps_sending_meets_the_same_cap)
{
    static const node_type nag_task = {.name = "nag", .enter = nag, .update = nag};
    static const node_type* const types[] = {&nag_task};
    rig r;
    rig_start_with(&r, "main: {machine: {states: {p: {do: nag, transitions: [{on: again, if: b, to: p}]}}}}",
                   (rig_options){.types = types, .type_count = 1});
    rig_think(&r);
    r.facts.a = true;
    r.asked = 0;
    rig_think(&r);
    assert_int_equal(r.asked, MOST_EVENTS_IN_A_THINK);
    assert_true(r.run.exhausted);
    rig_free(&r);
}

TEST(an_event_and_its_payload_outlast_a_wind_down)
{
    rig r;
    rig_start(
        &r,
        "main: {keys: {first: 0}, selector: ["
        "  {if: {event: hit}, abort: lower_priority, sequence: [set: {first: $event_number}, probe: {radius: $first}]},"
        "  act: {id: x, linger: 2}]}");
    rig_think(&r);
    rig_send(&r, "hit", 5);
    assert_think(&r, "");
    rig_send(&r, "hit", 6);
    assert_think(&r, "");
    assert_think(&r, "x:aborted");
    assert_near(r.seen.radius, 5, 0);
    rig_free(&r);
}

TEST(a_transition_that_the_cap_puts_off_keeps_its_payload)
{
    rig r;
    rig_start(
        &r, "main: {keys: {first: 0}, sequence: [{repeat: 16, machine: {states: {s: {transitions: [{end: success}]}}}},"
            "  {machine: {states: {p: {transitions: [{if: {event: hit}, to: q}]},"
            "    q: {enter: {set: {first: $event_number}}, do: {probe: {radius: $first}}}}}}]}");
    rig_send(&r, "hit", 5);
    rig_send(&r, "hit", 6);
    rig_think(&r);
    assert_true(r.run.exhausted);
    assert_think(&r, "p>q");
    assert_near(r.seen.radius, 5, 0);
    rig_free(&r);
}

TEST(an_interruption_during_a_transition_resumes_where_it_was_bound_for)
{
    rig r;
    rig_start(&r, "main: {machine: {states: {p: {do: {act: {id: x, linger: 5}}, transitions: [{on: hit, to: q}]},"
                  "  q: {enter: {probe: {radius: $event_number}}}}}}");
    rig_think(&r);
    rig_send(&r, "hit", 5);
    rig_think(&r);
    assert_string_equal(rig_interrupt(&r), "x:interrupted p>q");
    rig_think(&r);
    assert_near(r.seen.radius, 5, 0);
    rig_free(&r);
}

TEST(a_full_queue_drops_its_oldest_event)
{
    rig r;
    rig_start(&r, "main: {machine: {states: {p: {transitions: [{on: hit, to: q}]},"
                  "  q: {enter: {probe: {radius: $event_number}}}}}}");
    for (int i = 1; i <= MOST_QUEUED_EVENTS + 2; i++) rig_send(&r, "hit", (float)i);
    assert_think(&r, "p>q");
    assert_near(r.seen.radius, 3, 0);
    rig_free(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_state_reads_the_payload_of_the_event_that_entered_it),
        cmocka_unit_test(an_event_is_taken_once_and_one_that_nothing_takes_is_dropped),
        cmocka_unit_test(an_event_sent_on_entry_is_handled_once_the_state_has_been_entered),
        cmocka_unit_test(a_ping_pong_of_events_is_reported_in_order_and_yields_at_the_cap),
        cmocka_unit_test(a_running_task_that_keeps_sending_meets_the_same_cap),
        cmocka_unit_test(an_event_and_its_payload_outlast_a_wind_down),
        cmocka_unit_test(a_transition_that_the_cap_puts_off_keeps_its_payload),
        cmocka_unit_test(an_interruption_during_a_transition_resumes_where_it_was_bound_for),
        cmocka_unit_test(a_full_queue_drops_its_oldest_event),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
