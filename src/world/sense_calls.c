// The public calls about what agents sense and know.
#include "base/errors.h"
#include "base/names.h"
#include "base/sized.h"
#include "sense/attention.h"
#include "sense/hearing.h"
#include "sense/memories.h"
#include "sense/responses.h"
#include "world/admissible.h"
#include "world/commands.h"

foe_awareness foe_actor_awareness(const foe_world* world, foe_actor actor, foe_actor other,
                                  foe_vec3* last_known_position)
{
    uint32_t of = world_slot(world, actor);
    uint32_t towards = world_slot(world, other);
    const memory* remembered =
        of == NO_SLOT || towards == NO_SLOT ? NULL : foe_memories_find(&world->senses, of, towards);
    if (!remembered || remembered->awareness == FOE_AWARENESS_UNKNOWN) return FOE_AWARENESS_UNKNOWN;
    if (last_known_position) *last_known_position = remembered->position;
    return (foe_awareness)remembered->awareness;
}

int foe_actor_memories(const foe_world* world, foe_actor actor, foe_memory* memories, int capacity)
{
    uint32_t slot = world_slot(world, actor);
    int count = slot != NO_SLOT ? world->senses.perceptions[slot].memory_count : 0;
    for (int i = 0; memories && i < count && i < capacity; i++) {
        const memory* remembered = &senses_memories(&world->senses, slot)[i];
        memories[i] = (foe_memory){
            .other = remembered->actor,
            .position = remembered->position,
            .awareness = (foe_awareness)remembered->awareness,
            .suspicion = remembered->suspicion,
            .threat = remembered->threat,
            .age = to_seconds(actor_now(&world->actors, slot) - remembered->sensed_at),
            .time_left = to_seconds(later(foe_memory_time_left(&world->senses, slot, remembered), 0)),
        };
    }
    return count;
}

int foe_actor_hunters(const foe_world* world, foe_actor target, foe_actor* hunters, int capacity)
{
    uint32_t slot = world_slot(world, target);
    return slot != NO_SLOT ? foe_list_chain(&world->senses.hunters[slot], world->senses.hunter_links,
                                            &world->actors.slots, hunters, capacity)
                           : 0;
}

foe_status foe_apply_set_visibility(foe_world* world, call* request)
{
    if (!is_multiplier(request->command.amount)) return foe_reject(world, "a visibility is from 0 to 1000");
    senses_edit_presence(&world->senses, request->slot)->visibility = request->command.amount;
    return FOE_OK;
}

foe_status foe_actor_set_visibility(foe_world* world, foe_actor actor, float visibility)
{
    return foe_submit(world, (command){COMMAND_set_visibility, .actor = actor, .amount = visibility});
}

foe_status foe_apply_set_camera(foe_world* world, call* request)
{
    const command* view = &request->command;
    if (!vec3_is_sane(view->position) || !vec3_is_sane(view->direction))
        return foe_reject(world, "the camera's position or direction is not a number, or is beyond 1,000 km");
    if (foe_attention_set_camera(&world->senses, request->slot, view->position,
                                 vec3_direction(view->direction, (vec3){0})))
        return FOE_OK;
    return foe_fail(&world->error, FOE_FULL, "the world has %d cameras already; raise its `max_token_targets`",
                    world->def.max_token_targets);
}

foe_status foe_actor_set_camera(foe_world* world, foe_actor actor, foe_vec3 position, foe_vec3 direction)
{
    return foe_submit(world,
                      (command){COMMAND_set_camera, .actor = actor, .position = position, .direction = direction});
}

static foe_status require_living_agent(foe_world* world, uint32_t slot)
{
    if ((world->actors.bodies[slot].flags & (BODY_AGENT | BODY_DEAD)) == BODY_AGENT) return FOE_OK;
    return foe_fail(&world->error, FOE_REFUSED, "the actor is dead, or has no brain");
}

foe_status foe_apply_alert(foe_world* world, call* request)
{
    const command* alert = &request->command;
    if (alert->option > FOE_RESPONSE_FLEE || !vec3_is_sane(alert->position))
        return foe_reject(world, "an alert needs a foe_response and a finite position");
    stimulus sign = {foe_word_name(WORD_TOLD), (foe_response)alert->option, .place = alert->position,
                     .is_pressing = true};
    foe_status status = foe_find_optional(world, alert->other, "source of the alert", &sign.source);
    if (status == FOE_OK) status = require_living_agent(world, request->slot);
    if (status != FOE_OK) return status;
    foe_actors_rouse(&world->actors, request->slot, BRIEF_WAKING, WORD_GAME);
    foe_responses_respond(&world->senses, request->slot, &sign);
    return FOE_OK;
}

foe_status foe_actor_alert(foe_world* world, foe_actor actor, foe_response response, foe_actor source,
                           foe_vec3 position)
{
    return foe_submit(world, (command){COMMAND_alert, response, .actor = actor, .other = source, .position = position});
}

foe_status foe_apply_scare(foe_world* world, call* request)
{
    const command* scare = &request->command;
    if (!(scare->amount >= 0) || !vec3_is_sane(scare->position))
        return foe_reject(world, "a scare needs a finite position, and a time that is not negative");
    foe_status status = require_living_agent(world, request->slot);
    if (status == FOE_OK)
        foe_responses_scare(&world->senses, request->slot, scare->position, from_seconds(scare->amount));
    return status;
}

foe_status foe_actor_scare(foe_world* world, foe_actor actor, foe_vec3 position, float seconds)
{
    return foe_submit(world, (command){COMMAND_scare, .actor = actor, .position = position, .amount = seconds});
}

static const foe_boost_def default_boost = {.range = 1, .memory = 1};

void foe_boost_def_init(foe_boost_def* def, size_t size)
{
    foe_sized_init(def, size, &default_boost, sizeof default_boost);
}

foe_status foe_apply_boost_senses(foe_world* world, call* request)
{
    const command* boost = &request->command;
    if (!is_multiplier(boost->range) || !is_multiplier(boost->amount) || !(boost->seconds >= 0))
        return foe_reject(world, "a boost's multipliers are from 0 to 1000, and its time cannot be negative");
    uint32_t other = NO_SLOT;
    foe_status status = foe_find_optional(world, boost->other, "actor that the boost lasts for", &other);
    if (status != FOE_OK) return status;
    if (other != NO_SLOT && actor_is(&world->actors, other, BODY_DEAD))
        return foe_fail(&world->error, FOE_REFUSED, "the actor that the boost lasts for is dead");

    micros until = boost->seconds > 0
                       ? actor_now(&world->actors, request->slot) + later(from_seconds((float)boost->seconds), 1)
                       : NEVER;
    *senses_edit_boost(&world->senses, request->slot) =
        (sense_boost){boost->other,  until,         boost->range,
                      boost->amount, boost->option, other != NO_SLOT ? world->actors.bodies[other].life : 0U};
    return FOE_OK;
}

foe_status foe_actor_boost_senses(foe_world* world, foe_actor actor, const foe_boost_def* def)
{
    foe_boost_def ours = default_boost;
    foe_status status = def ? foe_read_def(world, &ours, sizeof ours, def, "foe_boost_def") : FOE_OK;
    if (status != FOE_OK) return status;
    return foe_submit(world, (command){COMMAND_boost_senses, ours.sees_through_walls, .actor = actor,
                                       .other = ours.while_alive, .seconds = (double)ours.seconds,
                                       .amount = ours.memory, .range = ours.range});
}

static const foe_noise_def default_noise = {.loudness = 1, .max_range = 25, .tag = "impact"};

void foe_noise_def_init(foe_noise_def* def, size_t size)
{
    foe_sized_init(def, size, &default_noise, sizeof default_noise);
}

foe_status foe_apply_make_noise(foe_world* world, call* request)
{
    if (request->data_size != sizeof(foe_tag)) return foe_reject_data(world);
    const command* made = &request->command;
    if (!vec3_is_sane(made->position) || !(made->amount >= 0 && made->amount <= FARTHEST_POSITION) ||
        !(made->range >= 0 && made->range <= FARTHEST_POSITION)) {
        return foe_reject(world, "a noise needs a finite position, and a loudness and a range from 0 to a million");
    }
    uint32_t source = NO_SLOT;
    foe_status status = foe_find_optional(world, made->actor, "source of the noise", &source);
    if (status != FOE_OK) return status;

    const foe_tag* tag = request->data;
    if (!foe_hearing_add(&world->senses, &(noise){made->actor, *tag, made->position, made->amount, made->range, 0})) {
        return foe_fail(&world->error, FOE_FULL, "at most %d noises can be made between two steps", MOST_NOISES);
    }
    if (!foe_catalogue_hears(world->def.catalogue, tag)) {
        foe_actors_warn(&world->actors, source, FOE_WARNING_NOISE_UNHEARD, foe_tag_name(tag));
    }
    return FOE_OK;
}

foe_status foe_world_make_noise(foe_world* world, const foe_noise_def* def)
{
    foe_noise_def ours = default_noise;
    foe_status status = foe_read_def(world, &ours, sizeof ours, def, "foe_noise_def");
    if (status != FOE_OK) return status;
    foe_tag tag;
    if (!foe_tag_parse(ours.tag, &tag))
        return foe_reject(world, "a noise's tag is one to six words with dots between them");

    command made = {COMMAND_make_noise, .actor = ours.source, .position = ours.position, .amount = ours.loudness,
                    .range = ours.max_range};
    return foe_dispatch(world, &(call){made, .data = &tag, .data_size = sizeof tag});
}

/// In m/s: the impact whose loudness is 1.
#define LOUD_IMPACT 6.0F

foe_status foe_world_report_impact(foe_world* world, foe_actor source, foe_vec3 position, float speed)
{
    foe_noise_def def = default_noise;
    def.size = sizeof def;
    def.position = position;
    def.loudness = speed / LOUD_IMPACT;
    def.source = source;
    return foe_world_make_noise(world, &def);
}
