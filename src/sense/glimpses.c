// A look casts at most MOST_GLIMPSES rays, a third each to players, to other foes, and to friends and bodies. So a
// hidden player cannot change whom else an agent sees, and no crowd can hide a player. In each third the target and
// those who matter most always get a ray; the few that are left go to a random draw of the rest, so that a crowd
// behind a wall cannot hide someone who stands in the open.
//
// Only one who is already in sight can be seen beyond the sight radius. So the agent first looks for those whom it
// remembers, and then searches the smaller circle for strangers.
#include "sense/glimpses.h"

#include "sense/quarry.h"
#include "sense/scoring.h"
#include "sense/suspicion.h"

enum { KEPT = MOST_GLIMPSES / GLIMPSE_KINDS, DRAWN = 2, NEAREST = KEPT - DRAWN, LONGLIST = 32 };

typedef struct longlist {
    uint32_t count;
    glimpse of[LONGLIST];
} longlist;

typedef struct look {
    const senses* senses;
    const sense_settings* settings;
    const allegiance* side;
    uint32_t agent;
    vec3 eyes, facing;
    float least_cosine, range_scale;
    uint32_t hunted; ///< Flags that a foe must have.
    longlist lists[GLIMPSE_KINDS];
} look;

float foe_glimpse_rank(const senses* self, uint32_t agent, glimpse seen)
{
    const figure* shown = senses_figure(self, seen.slot);
    if (seen.kind == GLIMPSE_BYSTANDER) return seen.distance + 200 * likeness_health(&shown->looks);
    if (shown->actor == self->perceptions[agent].target) return -1;
    return seen.distance / foe_scoring_preference(self, &senses_settings(self, agent)->targeting.score, seen.slot);
}

/// Those already in view come first in the draw, or they would flicker in and out of it.
static float lot_of(const look* self, glimpse seen)
{
    if (seen.memory && senses_memories(self->senses, self->agent)[seen.memory - 1].is_in_view) return -1;
    return (float)(hash_pair((uint64_t)actor_now(self->senses->actors, self->agent), seen.slot) >> 40);
}

/// Leaves KEPT of them. Doing so as the list fills ends with the same as doing it once.
static void winnow(const look* self, longlist* list)
{
    const longlist all = *list;
    ranked kept[KEPT];
    uint32_t nearest = 0;
    uint32_t drawn = 0;
    for (uint32_t i = 0; i < all.count; i++) {
        ranked entry = {foe_glimpse_rank(self->senses, self->agent, all.of[i]), all.of[i].slot * LONGLIST + i};
        entry.slot = ranked_keep_best(kept, &nearest, NEAREST, entry);
        if (entry.slot == NO_SLOT) continue;
        entry.rank = lot_of(self, all.of[entry.slot % LONGLIST]);
        ranked_keep_best(kept + NEAREST, &drawn, DRAWN, entry);
    }
    list->count = nearest + drawn;
    for (uint32_t i = 0; i < list->count; i++) list->of[i] = all.of[kept[i].slot % LONGLIST];
}

/// GLIMPSE_KINDS if it is of no interest.
static inline glimpse_kind kind_of(const look* self, const figure* shown, uint32_t other)
{
    const senses* known = self->senses;
    if (other == self->agent) return GLIMPSE_KINDS;
    foe_attitude attitude = faction_attitude(&known->actors->factions, self->side, &shown->side);
    if (attitude == FOE_ATTITUDE_HOSTILE && shown->can_fight && (shown->flags & self->hunted) == self->hunted)
        return shown->flags & BODY_PLAYER ? GLIMPSE_PLAYER : GLIMPSE_OTHER_FOE;
    bool is_watched = shown->flags & BODY_DEAD ? attitude == FOE_ATTITUDE_FRIENDLY
                                               : foe_senses_is_bystander(known, self->agent, other);
    return is_watched ? GLIMPSE_BYSTANDER : GLIMPSE_KINDS;
}

static inline void consider(look* self, uint32_t other, float radius, uint32_t memory_number)
{
    const figure* shown = senses_figure(self->senses, other);
    vec3 offset = vec3_sub(figure_seen_at(shown), self->eyes);
    float distance = vec3_length(offset);
    if (distance > radius * self->range_scale * min_float(shown->visibility, 1) || shown->visibility == 0 ||
        flat_dot(offset, self->facing) < self->least_cosine * distance)
        return;
    glimpse_kind kind = kind_of(self, shown, other);
    if (kind == GLIMPSE_KINDS) return;

    longlist* list = &self->lists[kind];
    if (list->count == LONGLIST) winnow(self, list);
    list->of[list->count++] = (glimpse){other, distance, (uint8_t)memory_number, (uint8_t)kind};
}

static inline bool is_among(const uint32_t* slots, uint32_t count, uint32_t slot)
{
    quad answers = quad_of(0);
    for (size_t i = 0; i < count; i += LANES)
        answers = quad_or(answers, quad_is_same_bits(quad_load_bits(slots + i), quad_of_bits(slot)));
    return quad_lanes(answers) != 0;
}

static inline void look_about(look* self, float farthest)
{
    const senses* known = self->senses;
    const sight_settings* sight = &self->settings->sight;
    const memory* memories = senses_memories(known, self->agent);
    foe_actor target = known->perceptions[self->agent].target;
    uint32_t count = known->perceptions[self->agent].memory_count;
    uint32_t remembered[UINT8_MAX + LANES];
    for (uint32_t i = 0; i < count; i++) {
        const figure* shown = quarry_figure(known, &memories[i]);
        remembered[i] = shown ? id_slot(shown->actor) : NO_SLOT;
        if (!shown) continue;
        bool is_held = memory_in_sight(&memories[i]) || shown->actor == target;
        consider(self, remembered[i], is_held ? farthest : sight_radius_for(sight, shown->flags), i + 1);
    }
    quad_store_bits(remembered + count, quad_of_bits(NO_SLOT));

    uint32_t layers[MOST_LAYERS];
    for (uint32_t i = foe_quarry_layers(known, self->agent, true, layers); i-- > 0;) {
        neighbour_search search =
            foe_neighbours_near(&known->quarry, self->eyes, sight->radius * self->range_scale, layers[i]);
        for (const neighbour* found = neighbours_next(&search); found; found = neighbours_next(&search)) {
            if (!is_among(remembered, count, found->slot))
                consider(self, found->slot, sight_radius_for(sight, senses_figure(known, found->slot)->flags), 0);
        }
    }
}

void foe_glimpses_list(const senses* self, uint32_t agent, glimpses* listed)
{
    const body* own = &self->actors->bodies[agent];
    look view;
    view.senses = self;
    view.settings = senses_settings(self, agent);
    view.side = &own->side;
    view.agent = agent;
    view.eyes = body_eyes(own, actor_size(self->actors, agent));
    view.facing = own->facing;
    // The allowance keeps rounding from hiding someone who is exactly on the edge.
    float half_angle = foe_senses_half_angle(self, agent);
    view.least_cosine = half_angle < 180 ? foe_rotation(radians(half_angle)).cos - 1e-6F : -2;
    view.range_scale = senses_range_scale(self, agent);
    view.hunted = view.settings->targeting.players_only ? BODY_PLAYER : 0;
    for (int kind = 0; kind < GLIMPSE_KINDS; kind++) view.lists[kind].count = 0;
    float farthest = max_float(view.settings->sight.radius, view.settings->sight.lose_radius);
    if (farthest * view.range_scale > 0) look_about(&view, farthest);

    listed->count = listed->hidden = 0;
    for (longlist* list = view.lists; list < view.lists + GLIMPSE_KINDS; list++) {
        if (list->count == 0) continue;
        if (list->count > KEPT) winnow(&view, list);
        memcpy(listed->of + listed->count, list->of, KEPT * sizeof(glimpse));
        listed->count += list->count;
    }
}
