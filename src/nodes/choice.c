#include "nodes/choice.h"

#include "combat/abilities.h"
#include "combat/attack_gate.h"

bool foe_choice_matches(const foe_map* abilities, uint32_t index, foe_name wanted)
{
    if (wanted == ANY_ABILITY && ((const ability*)abilities->items)[index].kind != KIND_REACTION) return true;
    return foe_ability_is_called(abilities, index, wanted);
}

float foe_choice_score(brain_run* run, uint32_t index, term_listener* listener, void* context)
{
    agent* self = run_agent(run);
    const ability* candidate = combat_ability(self->combat, index);
    if (!candidate->appraisal) return candidate->weight;

    uint32_t outer = self->appraised;
    self->appraised = index;
    float product = foe_appraisal_score(candidate->appraisal, run, listener, context);
    self->appraised = outer;
    return product == VETOED ? VETOED : candidate->weight * product;
}

static float score_and_note(brain_run* run, uint32_t index)
{
    const agent* self = run_agent(run);
    agent_trace* trace = actor_trace(self->actors, self->slot);
    if (!trace) return foe_choice_score(run, index, NULL, NULL);

    term_notes terms = {0};
    run->terms = &terms;
    float score = foe_choice_score(run, index, NULL, NULL);
    run->terms = NULL;
    foe_name name = self->combat->abilities->names[index];
    *foe_trace_scoring(trace, name) = (scoring_trace){name, max_float(score, 0), self->actors->time.now, terms};
    return score;
}

typedef struct shortlist {
    uint32_t best;
    uint32_t unready; ///< One that is out of range or cooling down: the former, if there is one.
    bool has_match;
} shortlist;

static bool is_in_range(const agent* self, uint32_t index)
{
    foe_range range = foe_gate_range(self->combat, self->slot, index);
    return !self->facts.has_target || (self->facts.distance >= range.min && self->facts.distance <= range.max);
}

/// Of equal scores, the one listed first wins. A score of 0 is good enough only for an ability that is asked for by
/// name.
static shortlist draw_up(brain_run* run, foe_name wanted, bool heeds_range)
{
    const agent* self = run_agent(run);
    const foe_map* abilities = self->combat->abilities;
    shortlist result = {NO_SLOT, NO_SLOT, false};
    float best_score = VETOED;
    bool is_any_cool = false;

    ability_walk walk = {self->combat, self->slot, 0, 0};
    for (uint32_t index = foe_abilities_next(&walk); index != NO_SLOT; index = foe_abilities_next(&walk)) {
        if (!foe_choice_matches(abilities, index, wanted)) continue;
        result.has_match = true;
        bool is_named = abilities->names[index] == wanted;
        if (combat_ability(self->combat, index)->weight == 0 && !is_named) continue;

        bool is_cool = foe_abilities_ready_at(self->combat, self->slot, index) <= run->now;
        if (!is_cool || (heeds_range && !is_in_range(self, index))) {
            if (result.unready == NO_SLOT || (is_cool && !is_any_cool)) result.unready = index;
            is_any_cool |= is_cool;
            continue;
        }
        if (!foe_abilities_can_afford(self->combat, self->slot, index)) continue;
        float score = score_and_note(run, index);
        if (score <= best_score || (score == 0 && !is_named)) continue;
        result.best = index;
        best_score = score;
    }
    if (!result.has_match) foe_actors_warn(self->actors, self->slot, FOE_WARNING_NO_SUCH_ABILITY, wanted);
    return result;
}

uint32_t foe_choice_for_gate(brain_run* run, foe_name wanted)
{
    const agent* self = run_agent(run);
    shortlist found = draw_up(run, wanted, true);
    uint32_t index = found.best != NO_SLOT ? found.best : found.unready;
    if (index == NO_SLOT) {
        self->combat->fighters[self->slot].verdict = found.has_match ? FOE_ATTACK_VETOED : FOE_ATTACK_NO_ABILITY;
    }
    return index;
}

uint32_t foe_choice_to_use(brain_run* run, foe_name wanted)
{
    shortlist found = draw_up(run, wanted, true);
    return found.best != NO_SLOT || found.unready == NO_SLOT ? found.best : draw_up(run, wanted, false).best;
}

bool foe_choice_can_use(brain_run* run, foe_name wanted)
{
    const agent* self = run_agent(run);
    return foe_abilities_find(self->combat, self->slot, wanted) != NO_SLOT &&
           draw_up(run, wanted, false).best != NO_SLOT;
}

bool foe_choice_can_attack(brain_run* run, foe_name wanted)
{
    const agent* self = run_agent(run);
    if (!self->facts.has_target) {
        self->combat->fighters[self->slot].verdict = FOE_ATTACK_NO_TARGET;
        return false;
    }
    uint32_t index = foe_choice_for_gate(run, wanted);
    return index != NO_SLOT && foe_gate_judge(self->combat, self->slot, index) == FOE_ATTACK_ALLOWED;
}

foe_choice foe_choice_describe(const brain_run* run)
{
    const agent* self = run_agent(run);
    bool is_action = self->appraised != NO_SLOT;
    foe_choice_purpose purpose = is_action ? FOE_CHOICE_ACTION : FOE_CHOICE_BRANCH;
    foe_name name = is_action ? self->combat->abilities->names[self->appraised] : 0;
    uint64_t occasion = (uint64_t)self->combat->fighters[self->slot].starts << 32 | name;
    if (!is_action && run->option_seed != 0) occasion = run->option_seed;
    return (foe_choice){
        .purpose = self->purpose != FOE_CHOICE_BRANCH ? self->purpose : purpose,
        .ability = name,
        .target = self->facts.target,
        .distance = self->facts.distance,
        .angle = self->facts.angle,
        .target_speed = self->facts.target_speed,
        .target_health = self->facts.target_health,
        .health = self->facts.health,
        .stimulus = self->facts.stimulus,
        .stimulus_ability = self->facts.stimulus_ability,
        .stimulus_amount = self->facts.stimulus_amount,
        .point = self->purpose == FOE_CHOICE_POINT ? self->point : (vec3){0},
        .event = self->run && self->run->brain ? foe_brain_present_event(self->run) : 0,
        .seed = hash_pair(agent_dice(self, DICE_ATTACK).key, occasion),
    };
}
