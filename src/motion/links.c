#include "motion/links.h"

#include "motion/facing.h"
#include "motion/provided.h"
#include "motion/walking.h"

#define AT_THE_START 0.2F // Metres.

/// Metres, past its radius. Those who wait this far off leave room for others to land and get away.
#define QUEUE_DISTANCE 2.5F

/// After this many seconds without progress, it is at the start if its body covers that.
#define JOSTLED 0.4F

#define ARC_SHARE 0.2F // A jump's height, over its length.
#define SHORTEST_CROSSING 0.05F

/// In metres. It is infinite unless the actor is near a link that its path leads to, and free to take it.
static float distance_to_start(const motion* self, uint32_t slot)
{
    const mover* moving = &self->movers[slot];
    if (!moving->ends_at_link || !mover_has_path(moving) || moving->corner + 1 != moving->corner_count) return INFINITY;
    if (moving->claim.owns_legs || self->actors->clocks[slot].step == 0 ||
        actor_is(self->actors, slot, BODY_ON_LINK | BODY_REELING | BODY_DEAD | BODY_DOWNED))
        return INFINITY;

    vec3 here = self->actors->bodies[slot].ground.at;
    vec3 start = motion_corners(self, slot)[moving->corner].at;
    float distance = flat_distance(here, start);
    float radius = actor_size(self->actors, slot)->radius;
    bool is_near = distance <= QUEUE_DISTANCE + radius && fabsf(here.y - start.y) <= FLOOR_GAP + distance;
    return is_near ? distance : INFINITY;
}

/// It is infinite unless the actor is in the queue for a link, and then that is written.
static float distance_to_link(const motion* self, uint32_t slot, uint32_t* link)
{
    float distance = distance_to_start(self, slot);
    if (distance == INFINITY) return INFINITY;
    const level_overlay* ground = self->actors->overlay;
    *link = slot_of(&ground->link_slots, motion_crossing(self, slot)->ahead);
    return *link != NO_SLOT && ground->links[*link].is_open ? distance : INFINITY;
}

static bool is_at_the_start(const motion* self, uint32_t slot, float distance)
{
    return distance <=
           AT_THE_START + (self->movers[slot].stalled > JOSTLED ? actor_size(self->actors, slot)->radius : 0);
}

void foe_links_give_turns(const motion* self, link_readiness* is_ready, const void* context)
{
    const actors* cast = self->actors;
    for (uint32_t link = 0; link < cast->overlay->link_slots.counts.used; link++) self->link_turns[link] = NO_SLOT;
    for (uint32_t i = 0; i < cast->awake.count; i++) {
        uint32_t link = 0;
        float distance = distance_to_link(self, cast->awake.slots[i], &link);
        if (distance == INFINITY || !is_ready(context, cast->awake.slots[i], link)) continue;
        uint32_t* turn = &self->link_turns[link];
        if (*turn == NO_SLOT || distance < distance_to_link(self, *turn, &link)) *turn = cast->awake.slots[i];
    }
}

link_approach foe_links_approach(const motion* self, uint32_t slot, uint32_t* link)
{
    float distance = distance_to_link(self, slot, link);
    if (distance == INFINITY) return LINK_FAR;
    const nav_link* ahead = &self->actors->overlay->links[*link];
    bool is_last_place = ahead->users + 1 == ahead->capacity;
    if (ahead->users >= ahead->capacity || (is_last_place && self->link_turns[*link] != slot)) return LINK_TAKEN;
    return is_at_the_start(self, slot, distance) ? LINK_REACHED : LINK_NEAR;
}

bool foe_links_reach_provided(const motion* self, uint32_t slot, nav_link* link)
{
    if (!is_at_the_start(self, slot, distance_to_start(self, slot))) return false;
    const provided_move* ahead = &self->provided[slot];
    *link = (nav_link){.to = ahead->link_end, .kind = ahead->link_kind, .is_one_way = true};
    return foe_tag_parse(foe_links_usual_tag((foe_link_kind)link->kind), &link->tag);
}

const char* foe_links_usual_tag(foe_link_kind kind)
{
    static const char* const tags[] = {"jumping", "gliding", "climbing", "passing"};
    return (unsigned)kind < COUNT_OF(tags) ? tags[kind] : NULL;
}

static float length_of(const crossing* way)
{
    if (way->kind != FOE_LINK_LADDER) return vec3_distance(way->from, way->to);
    return flat_distance(way->from, way->to) + fabsf(way->to.y - way->from.y);
}

bool foe_links_set_out(motion* self, uint32_t slot, const nav_link* link)
{
    mover* moving = &self->movers[slot];
    body* own = &self->actors->bodies[slot];
    const navigator* ways = self->actors->navigators[slot];
    vec3 start = motion_corners(self, slot)[moving->corner].at;
    bool is_reversed =
        !link->is_one_way && vec3_distance_squared(start, link->to) < vec3_distance_squared(start, link->from);
    crossing* way = foe_sparse_claim(self->crossings, slot);
    if (!way || !ways->methods->nearest(ways, is_reversed ? link->from : link->to, NAV_REACH, &own->ground))
        return false;

    *way = (crossing){.kind = link->kind, .link = way->ahead, .door = link->door, .to = own->ground.at};
    way->from = own->flags & BODY_MOVED_BY_GAME ? start : own->position;
    bool flies = link->kind == FOE_LINK_JUMP || link->kind == FOE_LINK_GLIDE;
    float speed = link->speed > 0 ? link->speed : motion_gait_speed(self, slot, flies ? FOE_GAIT_RUN : FOE_GAIT_WALK);
    way->seconds = max_float(length_of(way) / (speed > 0 ? speed : 1), SHORTEST_CROSSING);

    own->flags |= BODY_ON_LINK | (flies && !(own->flags & BODY_MOVED_BY_GAME) ? BODY_AIRBORNE : 0);
    moving->corner = moving->corner_count = 0;
    moving->ends_at_link = false;
    moving->progress = moving->stalled = 0;
    provided_forget_request(self, slot);
    foe_move_replan(self, slot);
    return true;
}

static vec3 point_on_ladder(const crossing* way, float share)
{
    bool goes_up = way->to.y > way->from.y;
    vec3 foot = goes_up ? way->from : way->to;
    vec3 head = {foot.x, max_float(way->from.y, way->to.y), foot.z};
    float first = vec3_distance(way->from, head);
    float gone = share * length_of(way);
    if (gone < first) return segment_point(way->from, head, gone / first);
    return segment_point(head, way->to, (gone - first) / vec3_distance(head, way->to));
}

static vec3 point_at(const crossing* way, float seconds)
{
    float share = min_float(seconds / way->seconds, 1);
    if (way->kind == FOE_LINK_LADDER) return point_on_ladder(way, share);
    float height = ARC_SHARE * flat_distance(way->from, way->to) + 0.5F * fabsf(way->to.y - way->from.y);
    return vec3_raised(segment_point(way->from, way->to, share),
                       way->kind == FOE_LINK_JUMP ? 4 * height * share * (1 - share) : 0);
}

bool foe_links_carry(const motion* self, uint32_t slot)
{
    crossing* way = motion_edit_crossing(self, slot);
    body* own = &self->actors->bodies[slot];
    steering* steered = &self->steerings[slot];
    float step = self->actors->clocks[slot].step;
    if (step == 0) return false;

    way->elapsed += step;
    vec3 next = point_at(way, way->elapsed);
    steered->velocity = vec3_scale(vec3_sub(next, point_at(way, way->elapsed - step)), 1 / step);
    steered->facing = foe_facing_turn(self, slot, flat(vec3_sub(way->to, way->from)));
    if (!(own->flags & BODY_MOVED_BY_GAME)) {
        own->position = next;
        own->velocity = steered->velocity;
        own->facing = steered->facing;
    }
    return way->elapsed >= way->seconds;
}

void foe_links_set_down(motion* self, uint32_t slot, bool is_across)
{
    crossing* way = motion_edit_crossing(self, slot);
    body* own = &self->actors->bodies[slot];
    vec3 place = is_across || 2 * way->elapsed > way->seconds ? way->to : way->from;
    if (own->flags & BODY_MOVED_BY_GAME) place = own->position;
    actor_mark(self->actors, slot, BODY_ON_LINK | (own->flags & BODY_MOVED_BY_GAME ? 0 : BODY_AIRBORNE), false);
    foe_walking_place(self, slot, place, !is_across);
    self->steerings[slot].velocity = (vec3){0};
    *way = (crossing){.ahead = way->ahead};
}
