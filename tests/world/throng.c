#include "world/throng.h"

#include <stdlib.h>

/// One who has arrived goes back if it is pushed farther than this.
#define STILL_THERE 0.75F

/// A float is only good to half a millimetre, five kilometres out.
#define ON_THE_NAVMESH 0.002F

void throng_send(throng* self, walker_kind kind, foe_vec3 from, foe_vec3 goal)
{
    assert_true(self->count < MOST_WALKERS);
    foe_actor actor = spawn_at(&self->scene, kind.type, from, (foe_vec3){1, 0, 0});
    assert_ok(foe_actor_move_to(self->scene.world, actor, goal, 0));
    self->walkers[self->count++] = (walker){actor, goal, kind.radius, kind.height, FOE_MOVE_NONE};
}

static void note_outcomes(throng* self)
{
    for (const foe_event* event = self->scene.log; event < self->scene.log + self->scene.log_count; event++) {
        for (walker* each = self->walkers; event->kind == FOE_EVENT_MOVE && each < self->walkers + self->count;
             each++) {
            if (each->actor == event->actor && (!each->outcome || each->outcome == FOE_MOVE_ARRIVED))
                each->outcome = event->move.status;
        }
    }
    clear_log(&self->scene);
}

static bool overlaps_another(const throng* self, const foe_pose* poses, int index)
{
    const walker* own = &self->walkers[index];
    for (int i = 0; i < self->count; i++) {
        float x = poses[i].position.x - poses[index].position.x;
        float y = poses[i].position.y - poses[index].position.y;
        float z = poses[i].position.z - poses[index].position.z;
        float least = 0.75F * own->radius + self->walkers[i].radius;
        if (x * x + z * z < least * least && i != index && y < own->height && -y < self->walkers[i].height) return true;
    }
    return false;
}

static void assert_on_the_navmesh(const throng* self, const walker* each, foe_vec3 position)
{
    foe_vec3 nearest;
    if (foe_level_nearest(self->scene.def.level, each->radius, position, ON_THE_NAVMESH, &nearest) == FOE_OK) return;
    fail_msg("a walker is off the navmesh at %g, %g, %g", (double)position.x, (double)position.y, (double)position.z);
}

/// Measures the latest step. True if nobody is moving, or means to.
static bool watch(throng* self, long* overlaps)
{
    foe_pose poses[MOST_WALKERS];
    for (int i = 0; i < self->count; i++) poses[i] = pose(&self->scene, self->walkers[i].actor);
    bool is_at_rest = true;
    for (int i = 0; i < self->count; i++) {
        const walker* each = &self->walkers[i];
        bool has_moved = poses[i].velocity.x != 0 || poses[i].velocity.z != 0;
        if (has_moved) assert_on_the_navmesh(self, each, poses[i].position);
        *overlaps += overlaps_another(self, poses, i);
        is_at_rest = is_at_rest && !has_moved && info(&self->scene, each->actor).move_status != FOE_MOVE_UNDER_WAY;
    }
    note_outcomes(self);
    return is_at_rest;
}

static bool has_arrived(const throng* self, const walker* each)
{
    foe_vec3 at = pose(&self->scene, each->actor).position;
    if (each->outcome == FOE_MOVE_ARRIVED && hypotf(at.x - each->goal.x, at.z - each->goal.z) <= STILL_THERE &&
        fabsf(at.y - each->goal.y) < 1)
        return true;
    print_error("with seed %d, walker %d ended with status %d at %g, %g, %g\n", (int)self->scene.def.seed,
                (int)(each - self->walkers), each->outcome, (double)at.x, (double)at.y, (double)at.z);
    return false;
}

void throng_run(throng* self, double seconds, tally* total)
{
    long overlaps = 0;
    double start = now(&self->scene);
    for (int still = 0; still < self->scene.rate; still = watch(self, &overlaps) ? still + 1 : 0) {
        if (now(&self->scene) > start + seconds)
            fail_msg("with seed %d, they are not at rest after %g s", (int)self->scene.def.seed, seconds);
        step(&self->scene);
    }

    double taken = now(&self->scene) - start - 1;
    long steps = self->count * lround(taken * self->scene.rate);
    total->runs++;
    total->walkers += self->count;
    for (int i = 0; i < self->count; i++) total->arrivals += has_arrived(self, &self->walkers[i]);
    total->steps += steps;
    total->overlaps += overlaps;
    total->seconds += taken;
    total->longest = fmax(total->longest, taken);
    if (overlaps * total->worst_steps >= total->worst_overlaps * steps) {
        total->worst_overlaps = overlaps;
        total->worst_steps = steps;
    }
}

void assert_all_went_well(const char* name, const tally* total)
{
    double worst = 100 * (double)total->worst_overlaps / (double)total->worst_steps;
    print_message(
        "%s: %d of %d arrived in %d runs; at rest after %.1f s, at worst %.1f; overlap %.4f%%, at worst %.4f%%\n", name,
        total->arrivals, total->walkers, total->runs, total->seconds / total->runs, total->longest,
        100 * (double)total->overlaps / (double)total->steps, worst);
    assert_int_equal(total->arrivals, total->walkers);
    assert_true(worst < 0.1);
}

seed_range seeds_to_try(int count)
{
    char* text = getenv("FOEMAN_SEEDS");
    if (!text) return (seed_range){1, IS_SANITIZED ? 2 : 1 + (uint64_t)count};
    uint64_t first = strtoull(text, &text, 10);
    uint64_t last = *text == '-' ? strtoull(text + 1, NULL, 10) : first;
    assert_true(last >= first);
    return (seed_range){first, last + 1};
}
