#include "nodes/agent.h"

#include "combat/abilities.h"
#include "combat/guard.h"
#include "sense/support.h"
#include "tactics/goals.h"
#include "tactics/places.h"

/// What `distance` and `unseen_time` read with no target: beyond any range or time that a brain would compare with.
#define NO_TARGET 1.0e9F

const char* const foe_gait_words[] = {"walk", "run", "sprint", NULL};

static const foe_field fact_fields[] = {
    {FOE_FIELD(agent_facts, target, ACTOR), .help = "Whom it is fighting."},
    {FOE_FIELD(agent_facts, has_target, BOOL), .help = "Whether it has a target."},
    {FOE_FIELD(agent_facts, has_seen_target, BOOL), .help = "Whether it has ever seen its present target."},
    {FOE_FIELD(agent_facts, target_visible, BOOL), .help = "Whether it sees its target now."},
    {FOE_FIELD(agent_facts, unseen_time, FLOAT), .unit = "s", .help = "How long since it last saw its target."},
    {FOE_FIELD(agent_facts, last_known_position, VECTOR), .help = "Where it last sensed its target."},
    {FOE_FIELD(agent_facts, distance, FLOAT), .unit = "m", .help = "To that place. It is huge if there is no target."},
    {FOE_FIELD(agent_facts, angle, FLOAT), .unit = "degrees", .help = "From its facing to that place, from 0 to 180."},
    {FOE_FIELD(agent_facts, target_speed, FLOAT), .unit = "m/s",
     .help = "How fast its target was moving when it last saw it."},
    {FOE_FIELD(agent_facts, target_health, FLOAT), .help = "Its target's share of full health when it last sensed it."},
    {FOE_FIELD(agent_facts, supported, ACTOR), .help = "The friend whom it would help, if it sees friends."},
    {FOE_FIELD(agent_facts, supported_position, VECTOR), .help = "Where it last saw that friend."},
    {FOE_FIELD(agent_facts, supported_distance, FLOAT), .unit = "m",
     .help = "To that place. It is huge if there is no such friend."},
    {FOE_FIELD(agent_facts, supported_health, FLOAT), .help = "That friend's share of full health, or 1."},
    {FOE_FIELD(agent_facts, is_suspicious, BOOL),
     .help = "It sees someone whom it has not yet detected, or did a moment ago."},
    {FOE_FIELD(agent_facts, suspicion, FLOAT), .help = "Its meter for that someone, from 0 to 1."},
    {FOE_FIELD(agent_facts, attention, FLOAT), .help = "How long a player's camera has been on it, from 0 to 1."},
    {FOE_FIELD(agent_facts, is_wary, BOOL), .help = "It has lately searched, and found nobody."},
    {FOE_FIELD(agent_facts, is_scared, BOOL), .help = "Something has frightened it."},
    {FOE_FIELD(agent_facts, flees_on_sight, BOOL), .help = "Its response to the sight of a foe is to flee."},
    {FOE_FIELD(agent_facts, is_astray, BOOL), .help = "It has no target, and is away from its home or its route."},
    {FOE_FIELD(agent_facts, is_investigating, BOOL), .help = "It has noticed something, and not yet been to look."},
    {FOE_FIELD(agent_facts, is_searching, BOOL), .help = "It has lost a target, or reached what it noticed."},
    {FOE_FIELD(agent_facts, lead, VECTOR), .help = "The place that it is investigating or searching."},
    {FOE_FIELD(agent_facts, state, NAME), .help = "Its state, in full."},
    {FOE_FIELD(agent_facts, dead, BOOL), .help = "Whether it is dead."},
    {FOE_FIELD(agent_facts, phase, INT), .help = "Its phase. The first is 0."},
    {FOE_FIELD(agent_facts, role, NAME), .help = "Its role in the fight, if it has one."},
    {FOE_FIELD(agent_facts, health, FLOAT), .help = "Its share of its full health, from 0 to 1."},
    {FOE_FIELD(agent_facts, poise, FLOAT), .max = 1, .help = "Its share of its poise."},
    {FOE_FIELD(agent_facts, guard, FLOAT), .max = 1, .help = "Its share of its guard's pool."},
    {FOE_FIELD(agent_facts, is_guarding, BOOL), .help = "Its guard is up."},
    {FOE_FIELD(agent_facts, summons, INT), .help = "How many of its summons are alive."},
    {FOE_FIELD(agent_facts, stimulus, NAME), .help = "For a trigger rule or a reaction: the rule's `on`."},
    {FOE_FIELD(agent_facts, stimulus_ability, NAME), .help = "The attack behind that."},
    {FOE_FIELD(agent_facts, stimulus_amount, FLOAT), .help = "The seconds until it lands, or the damage that it did."},
    {FOE_FIELD(agent_facts, position, VECTOR), .help = "Where it stands."},
    {FOE_FIELD(agent_facts, home, VECTOR), .help = "Where it was spawned, or has been told to defend."},
    {FOE_FIELD(agent_facts, idle_mode, CHOICE), .choices = foe_idle_modes,
     .help = "Its `idle.mode`; but `path` if it has been given a route, and `wander` if it lacks one."},
    {FOE_FIELD(agent_facts, goal, CHOICE), .choices = foe_goal_words, .help = "What a script has told it to do."},
    {FOE_FIELD(agent_facts, leader, ACTOR), .help = "Whom it follows."},
    {FOE_FIELD(agent_facts, is_in_the_way, BOOL), .help = "It stands where its leader is about to walk."},
    {FOE_FIELD(agent_facts, has_spot, BOOL), .help = "It has reserved a spot."},
    {FOE_FIELD(agent_facts, spot, VECTOR), .help = "Where that is, or last was."},
    {FOE_FIELD(agent_facts, has_order, BOOL), .help = "The game has told it where to be."},
    {FOE_FIELD(agent_facts, can_move, BOOL), .help = "It is neither a stationary fighter nor under an order."},
};

const foe_table foe_agent_facts_table = {FOE_TABLE(agent_facts, fact_fields)};

void foe_agent_regard(agent* self, const memory* other)
{
    agent_facts* facts = &self->facts;
    vec3 facing = agent_body(self)->facing;
    vec3 towards = vec3_sub(other->position, facts->position);
    facts->target = other->actor;
    facts->has_target = true;
    facts->target_visible = memory_in_sight(other);
    facts->last_known_position = other->position;
    facts->distance = combat_distance(self->combat, self->slot, other);
    facts->unseen_time =
        min_float(to_seconds(time_since_stamp(other->seen_at, actor_now(self->actors, self->slot))), NO_TARGET);
    facts->angle = foe_atan2(fabsf(flat_cross(facing, towards)), flat_dot(facing, towards)) * (180 / PI);
    facts->target_speed = flat_length(likeness_velocity(&other->looks));
    facts->target_health = likeness_health(&other->looks);
}

void foe_agent_attend(agent* self, uint32_t slot)
{
    self->slot = slot;
    self->appraised = NO_SLOT;
    self->purpose = FOE_CHOICE_BRANCH;
    self->straight_walk = NOT_ASKED;

    const actor_record* record = &self->actors->records[slot];
    const perception* known = &self->senses->perceptions[slot];
    const concerns* worries = senses_concerns(self->senses, slot);
    const memory* supported = worries->supported ? foe_support_memory(self->senses, slot) : NULL;
    const spot* place = spots_of(&self->queries->spots, slot);
    bool has_order = self->motion->movers[slot].is_ordered;
    vec3 here = agent_body(self)->position;
    self->facts = (agent_facts){
        .supported = supported ? supported->actor : 0,
        .position = here,
        .home = duty_home(self->duties, slot),
        .goal = duty_goal_of(self->duties, slot)->kind,
        .leader = actor_id(self->actors, duty_leader(self->duties, slot)),
        .is_in_the_way = duty_goal_of(self->duties, slot)->is_in_the_way,
        .has_spot = place->is_reserved,
        .spot = place->has_position ? place->position : record->home,
        .flees_on_sight = senses_settings(self->senses, slot)->responses.sight == FOE_RESPONSE_FLEE,
        .last_known_position = worries->lead,
        .lead = worries->lead,
        .supported_position = supported ? supported->position : here,
        .distance = NO_TARGET,
        .unseen_time = NO_TARGET,
        .health = actor_health_share(self->actors, slot),
        .suspicion = known->suspicion,
        .attention = known->attention,
        .supported_distance = supported ? vec3_distance(here, supported->position) : NO_TARGET,
        .supported_health = supported ? likeness_health(&supported->looks) : 1,
        .poise = vital_share(actor_vital(self->actors, slot, VITAL_POISE)),
        .guard = vital_share(actor_vital(self->actors, slot, VITAL_GUARD)),
        .state = record->state,
        .role = record->role,
        .phase = (int32_t)record->phase,
        .summons = (int32_t)actor_extras_of(self->actors, slot)->brood,
        .is_guarding = guard_is_up(self->combat, slot),
        .idle_mode = self->duties->modes[slot],
        .has_seen_target = known->has_seen_target,
        .is_suspicious = known->suspicion > 0,
        .is_investigating = known->lead_kind == LEAD_INVESTIGATE,
        .is_searching = known->lead_kind == LEAD_SEARCH,
        .is_wary = actor_now(self->actors, slot) < worries->wary_until,
        .is_scared = senses_is_scared(self->senses, slot),
        .has_order = has_order,
        .can_move = !has_order && agent_combat(self)->movement == MOVEMENT_FREE,
        .dead = actor_is(self->actors, slot, BODY_DEAD),
    };
    if (known->target) {
        foe_agent_regard(self, agent_target(self));
    } else {
        self->facts.is_astray = foe_duty_is_astray(self->duties, slot, &here);
    }
}

bool foe_agent_has_straight_walk(agent* self)
{
    const memory* target = agent_target(self);
    if (target && self->straight_walk == NOT_ASKED) {
        // A target that hugs a wall may stand where this body's centre cannot.
        float slack = actor_size(self->actors, self->slot)->radius + likeness_radius(&target->looks);
        bool is_clear =
            foe_places_straight_walk(self->actors, self->slot, agent_body(self)->ground, target->position, slack);
        self->straight_walk = is_clear ? ANSWER_YES : ANSWER_NO;
    }
    return self->straight_walk == ANSWER_YES;
}

void foe_agent_end_own_ability(const agent* self, foe_ability_run run, exit_reason reason)
{
    foe_abilities_end(self->combat, run, reason == EXIT_INTERRUPTED ? FOE_ABILITY_INTERRUPTED : FOE_ABILITY_CANCELLED);
}

float foe_agent_range_allowance(const agent* self, const memory* foe)
{
    return agent_combat(self)->edge_to_edge
               ? actor_size(self->actors, self->slot)->radius + likeness_radius(&foe->looks)
               : 0;
}
