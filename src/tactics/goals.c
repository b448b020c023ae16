#include "tactics/goals.h"

#include "sense/responses.h"
#include "sense/targeting.h"

const char* const foe_goal_words[] = {"none", "hold", "follow", "go_to", "defend", "attack", NULL};

void foe_goal_set(duties* self, uint32_t slot, const duty_goal* wanted, word reason)
{
    *duty_edit_goal(self, slot) = (duty_goal){
        .other = wanted->other, .position = wanted->position, .radius = wanted->radius, .kind = wanted->kind};
    duty* own = sparse_find(self->all, slot);
    if (own) own->strayed_at = own->settled_until = 0;
    foe_actors_emit(self->actors, FOE_EVENT_GOAL, slot)->goal =
        (foe_goal_event){wanted->other, wanted->position, (foe_goal)wanted->kind, .reason = foe_word_name(reason)};
    actor_wake(self->actors, slot);
}

void foe_goal_end(duties* self, uint32_t slot, word reason)
{
    if (duty_goal_of(self, slot)->kind != FOE_GOAL_NONE) foe_goal_set(self, slot, &(duty_goal){0}, reason);
}

static void hunt(duties* self, uint32_t slot, uint32_t quarry)
{
    const memory* target = senses_target(self->senses, slot);
    if (target && id_slot(target->actor) == quarry && memory_in_sight(target)) return;
    if (target && id_slot(target->actor) != quarry) foe_targeting_clear(self->senses, slot, WORD_GAME);

    // One who is too hurt to fight would be frightened anew by each telling.
    if (foe_responses_resolve(self->senses, slot, FOE_RESPONSE_ENGAGE) != FOE_RESPONSE_ENGAGE) return;
    foe_responses_respond(self->senses, slot,
                          &(stimulus){foe_word_name(WORD_TOLD), FOE_RESPONSE_ENGAGE, quarry,
                                      self->actors->bodies[quarry].position, true});
}

void foe_goal_review(duties* self, uint32_t slot)
{
    const duty_goal* own = duty_goal_of(self, slot);
    if (own->kind == FOE_GOAL_NONE) return;
    actors* cast = self->actors;
    uint32_t other = actor_slot(cast, own->other);
    vec3 post;
    if (own->other && other == NO_SLOT) {
        foe_goal_end(self, slot, WORD_TARGET_REMOVED);
    } else if (own->kind == FOE_GOAL_DEFEND && foe_duty_is_astray(self, slot, &post)) {
        foe_actors_rouse(cast, slot, BRIEF_WAKING, WORD_GAME);
    } else if (own->kind == FOE_GOAL_ATTACK && foe_senses_is_candidate(self->senses, slot, other)) {
        hunt(self, slot, other);
    } else if (own->kind == FOE_GOAL_ATTACK && actor_is(cast, other, BODY_DEAD | BODY_DOWNED)) {
        foe_goal_end(self, slot, actor_is(cast, other, BODY_DEAD) ? WORD_TARGET_DIED : WORD_TARGET_DOWNED);
    } else if (own->kind == FOE_GOAL_ATTACK) {
        foe_goal_end(self, slot, WORD_NO_LONGER_A_FOE);
    }
}
