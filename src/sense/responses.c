#include "sense/responses.h"

#include "sense/memories.h"

/// A lead that no brain follows up goes cold after this long.
#define LEAD_LIFETIME (60 * SECOND)

/// A sign this near to the lead is not worth a new path.
#define SAME_LEAD 0.5F

/// The share of its search time that an agent always has left when it gets to the spot.
#define LEAST_SEARCH 0.4F

static micros search_time(const senses* self, uint32_t agent, float share)
{
    return from_seconds(share * senses_settings(self, agent)->search.time);
}

void foe_lead_give(senses* self, uint32_t agent, lead_kind kind, vec3 place)
{
    perception* known = &self->perceptions[agent];
    concerns* worries = foe_sparse_claim(self->concerns, agent);
    if (!worries) return;
    if (known->lead_kind == LEAD_NONE || vec3_distance(worries->lead, place) > SAME_LEAD) {
        worries->lead = place;
        worries->lead_serial++;
        known->lead_reached = false;
    }
    if (known->lead_kind != LEAD_SEARCH) known->lead_kind = (uint8_t)kind;
    worries->lead_until =
        actor_now(self->actors, agent) + (known->lead_kind == LEAD_SEARCH ? search_time(self, agent, 1) : 0);
}

void foe_lead_reach(senses* self, uint32_t agent)
{
    perception* known = &self->perceptions[agent];
    if (known->lead_kind == LEAD_NONE || known->lead_reached) return;
    concerns* worries = senses_edit_concerns(self, agent);
    float share = known->lead_kind == LEAD_SEARCH ? LEAST_SEARCH : 1;
    known->lead_kind = LEAD_SEARCH;
    known->lead_reached = true;
    worries->lead_until = later(worries->lead_until, actor_now(self->actors, agent) + search_time(self, agent, share));
}

void foe_lead_review(senses* self, uint32_t agent)
{
    perception* known = &self->perceptions[agent];
    if (known->lead_kind == LEAD_NONE) return;
    micros now = actor_now(self->actors, agent);
    if (now < senses_concerns(self, agent)->lead_until + (known->lead_reached ? 0 : LEAD_LIFETIME)) return;

    const search_settings* search = &senses_settings(self, agent)->search;
    if (search->time > 0) senses_edit_concerns(self, agent)->wary_until = now + from_seconds(search->wary_time);
    known->lead_kind = LEAD_NONE;
    foe_memories_forget_lost(self, agent);
}

void foe_responses_scare(senses* self, uint32_t agent, vec3 from, micros duration)
{
    perception* known = &self->perceptions[agent];
    concerns* worries = senses_edit_concerns(self, agent);
    if (!senses_is_scared(self, agent) || duration == 0) actor_wake(self->actors, agent);
    worries->scared_until = duration > 0 ? later(worries->scared_until, actor_now(self->actors, agent) + duration) : 0;
    worries->fright = from;
    known->lead_kind = LEAD_NONE;
}

foe_response foe_responses_resolve(const senses* self, uint32_t agent, foe_response response)
{
    float threshold = senses_settings(self, agent)->fear.health_below;
    return response != FOE_RESPONSE_IGNORE && threshold > 0 && actor_health_share(self->actors, agent) < threshold
               ? FOE_RESPONSE_FLEE
               : response;
}

static bool engages(const senses* self, uint32_t agent, const stimulus* sign, foe_response response)
{
    return response == FOE_RESPONSE_ENGAGE && sign->source != NO_SLOT &&
           foe_senses_is_candidate(self, agent, sign->source);
}

bool foe_responses_would_matter(const senses* self, uint32_t agent, const stimulus* sign)
{
    foe_response response = foe_responses_resolve(self, agent, sign->response);
    if (response == FOE_RESPONSE_IGNORE) return false;
    if (sign->source != NO_SLOT && actor_attitude(self->actors, agent, sign->source) == FOE_ATTITUDE_FRIENDLY)
        return false;
    if (response == FOE_RESPONSE_FLEE) return true;

    // One who is fighting a foe in plain sight turns only on those who hurt it.
    const memory* target = senses_target(self, agent);
    if (target && memory_in_sight(target) && !sign->is_pressing) return false;
    return engages(self, agent, sign, response) || (!target && !senses_is_scared(self, agent));
}

static bool engage(senses* self, uint32_t agent, const stimulus* sign)
{
    memory* remembered = foe_memories_admit(self, agent, sign->source, sign->place, ARRIVAL_HEARD);
    if (!remembered) return false;
    remembered->is_hearsay = sign->sense == foe_word_name(WORD_CALL);
    remembered->is_news = remembered->was_detected = true;
    remembered->awareness = remembered->is_in_view ? FOE_AWARENESS_DETECTED : FOE_AWARENESS_LOST;
    if (remembered->is_in_view) {
        remembered->suspicion = 1;
        remembered->seen_at = sight_stamp(remembered->sensed_at);
    } else {
        // A thrown stone gives away where it landed, not where its thrower hides.
        remembered->sensed_at = actor_now(self->actors, agent);
        remembered->position = sign->place;
        remembered->looks.velocity_x = remembered->looks.velocity_z = 0;
    }
    return true;
}

void foe_responses_respond(senses* self, uint32_t agent, const stimulus* sign)
{
    if (!foe_responses_would_matter(self, agent, sign)) return;
    const perception* known = &self->perceptions[agent];
    bool was_calm = !known->target && !senses_is_scared(self, agent);
    uint32_t serial = senses_concerns(self, agent)->lead_serial;

    foe_response response = foe_responses_resolve(self, agent, sign->response);
    if (response == FOE_RESPONSE_FLEE) {
        foe_responses_scare(self, agent, sign->place, from_seconds(senses_settings(self, agent)->fear.time));
    } else if (!engages(self, agent, sign, response) || !engage(self, agent, sign)) {
        if (!was_calm) return;
        response = FOE_RESPONSE_INVESTIGATE;
        foe_lead_give(self, agent, LEAD_INVESTIGATE, sign->place);
        if (senses_concerns(self, agent)->lead_serial == serial) return;
    }
    if (!was_calm) return;
    actor_nudge(self->actors, agent);
    foe_actors_emit(self->actors, FOE_EVENT_NOTICE, agent)->notice =
        (foe_notice_event){actor_id(self->actors, sign->source), sign->place, sign->sense, .response = response};
}

void foe_responses_feel_hit(senses* self, uint32_t victim, uint32_t source, vec3 origin, float amount)
{
    if (actor_attitude(self->actors, victim, source) == FOE_ATTITUDE_FRIENDLY) return;
    presence* shown = senses_edit_presence(self, victim);
    shown->attacker = actor_id(self->actors, source);
    shown->attacker_position = origin;
    actor_mark(self->actors, victim, BODY_TELLING, true);
    if (!actor_is(self->actors, victim, BODY_AGENT) || actor_is(self->actors, victim, BODY_DEAD)) return;

    bool is_foe = foe_senses_is_candidate(self, victim, source);
    memory* remembered = is_foe ? foe_memories_admit(self, victim, source, origin, ARRIVAL_FELT) : NULL;
    if (remembered) remembered->threat = min_float(remembered->threat + amount, 1e30F);
    foe_response response = (foe_response)senses_settings(self, victim)->responses.damage;
    foe_responses_respond(self, victim, &(stimulus){foe_word_name(WORD_DAMAGE), response, source, origin, true});
}
