#include "simulation/actions.h"

#include "levels/footing.h"
#include "pilots/pilot.h"
#include "simulation/assignment.h"
#include "simulation/passages.h"
#include "simulation/places.h"

#include <stdlib.h>

static foe_vec3 ground_for(const simulation* run, int member, foe_vec3 point)
{
    return nearest_ground(simulation_level(run), troupe_type(&run->troupe, member)->radius, point);
}

/// Read afresh, since an earlier entry of the same step may have changed it.
static foe_pose pose_of(const foe_world* world, foe_actor actor)
{
    foe_pose pose = {.actor = actor};
    foe_world_read_poses(world, &pose, 1);
    return pose;
}

static foe_status order_move(const simulation* run, int member, const script_entry* entry)
{
    pilot_yield(run, member);
    foe_vec3 goal = ground_for(run, member, entry->move_to);
    return foe_actor_move_to(run->world, simulation_actor(run, member), goal, entry->speed);
}

static foe_status teleport(foe_world* world, foe_actor actor, foe_vec3 position)
{
    foe_pose pose = pose_of(world, actor);
    pose.position = position;
    pose.velocity = (foe_vec3){0};
    pose.flags |= FOE_POSE_TELEPORTED;
    foe_status status = foe_world_write_poses(world, &pose, 1);
    return status == FOE_OK ? foe_actor_cancel_order(world, actor) : status;
}

static foe_status face(foe_world* world, foe_actor actor, foe_vec3 direction)
{
    foe_pose pose = pose_of(world, actor);
    pose.facing = direction;
    return foe_world_write_poses(world, &pose, 1);
}

static foe_status set_crouched(foe_world* world, foe_actor actor, bool crouched)
{
    foe_pose pose = pose_of(world, actor);
    pose.flags = crouched ? pose.flags | FOE_POSE_CROUCHED : pose.flags & ~(uint32_t)FOE_POSE_CROUCHED;
    return foe_world_write_poses(world, &pose, 1);
}

static foe_status damage(foe_world* world, foe_actor victim, foe_actor source, float amount)
{
    foe_damage_def def;
    foe_damage_def_init(&def, sizeof(def));
    def.victim = victim;
    def.source = source;
    def.amount = amount;
    def.flags = FOE_HIT_EXACT;
    return foe_actor_damage(world, &def);
}

static const char* tag_text(const scenario* scene, const foe_tag* tag)
{
    return scenario_text(scene, tag_name(tag));
}

static foe_status send_event(const simulation* run, foe_actor actor, const script_entry* entry)
{
    foe_brain_event event = {
        .name = foe_name_of(entry->send),
        .number = entry->payload.number,
        .actor = simulation_actor_named(run, entry->payload.actor),
        .vector = entry->payload.vector,
    };
    return foe_actor_send_event(run->world, actor, &event);
}

static foe_status make_noise(const simulation* run, foe_actor source, const noise_settings* noise)
{
    foe_noise_def def;
    foe_noise_def_init(&def, sizeof(def));
    def.position = noise->at;
    def.loudness = noise->loudness;
    def.max_range = noise->max_range;
    def.tag = tag_text(run->scene, &noise->tag);
    def.source = source;
    return foe_world_make_noise(run->world, &def);
}

static foe_status alert(const simulation* run, foe_actor actor, const alert_settings* sign)
{
    foe_actor source = simulation_actor_named(run, sign->source);
    foe_vec3 position = sign->at ? *sign->at : pose_of(run->world, source).position;
    return foe_actor_alert(run->world, actor, (foe_response)(sign->response + 1), source, position);
}

static foe_status boost(const simulation* run, foe_actor actor, const boost_settings* settings)
{
    foe_boost_def def;
    foe_boost_def_init(&def, sizeof(def));
    def.range = settings->range;
    def.memory = settings->memory;
    def.sees_through_walls = settings->through_walls;
    def.while_alive = simulation_actor_named(run, settings->while_alive);
    def.seconds = settings->seconds;
    return foe_actor_boost_senses(run->world, actor, &def);
}

static foe_status set_attitude(foe_world* world, const attitude_settings* change)
{
    foe_status status = foe_faction_set_attitude(world, change->of, change->towards, (foe_attitude)change->is);
    if (status != FOE_OK || !change->mutual) return status;
    return foe_faction_set_attitude(world, change->towards, change->of, (foe_attitude)change->is);
}

static foe_status change_vital(foe_world* world, foe_actor actor, const vital_settings* change)
{
    foe_name name = foe_name_of(change->name);
    foe_status status = change->max ? foe_actor_set_vital_max(world, actor, name, *change->max) : FOE_OK;
    if (status != FOE_OK || (!change->set && !change->add)) return status;
    foe_vital_info vital = {0};
    foe_actor_read_vital(world, actor, name, &vital, sizeof(vital));
    return foe_actor_set_vital(world, actor, name, change->set ? *change->set : vital.value + *change->add);
}

static foe_status set_budget(foe_world* world, foe_actor actor, const budget_settings* budget)
{
    foe_name pool = foe_name_of(budget->pool);
    return budget->tokens ? foe_tokens_set_budget(world, actor, pool, *budget->tokens)
                          : foe_tokens_clear_budget(world, actor, pool);
}

static foe_status restart(const simulation* run, int member, const script_entry* entry)
{
    foe_actor actor = simulation_actor(run, member);
    foe_vec3 ground = ground_for(run, member, entry->home);
    const foe_vec3* home = entry->has_home ? &ground : NULL;
    foe_status status = entry->deed == DEED_REVIVE ? foe_actor_revive(run->world, actor, home)
                                                   : foe_actor_reset(run->world, actor, home);
    if (status != FOE_OK || !home || (entry->facing.x == 0 && entry->facing.z == 0)) return status;
    foe_actor_set_home(run->world, actor, ground, entry->facing);
    return face(run->world, actor, entry->facing);
}

static foe_status set_goal(const simulation* run, int member, const script_entry* entry)
{
    foe_goal_def def;
    foe_goal_def_init(&def, sizeof(def));
    def.goal = (foe_goal)entry->goal;
    def.other = simulation_actor_named(run, entry->target);
    if (def.goal == FOE_GOAL_GO_TO || def.goal == FOE_GOAL_DEFEND) def.position = ground_for(run, member, entry->at);
    def.radius = entry->radius;
    def.speed = entry->speed;
    return foe_actor_set_goal(run->world, simulation_actor(run, member), &def);
}

static foe_status do_deed(const simulation* run, int member, const script_entry* entry)
{
    foe_world* world = run->world;
    foe_actor actor = simulation_actor(run, member);
    switch ((deed_kind)entry->deed) {
    case DEED_KILL: return foe_actor_kill(world, actor);
    case DEED_DESPAWN: return foe_actor_despawn(world, actor);
    case DEED_REVIVE:
    case DEED_RESET: return restart(run, member, entry);
    case DEED_CROUCH: return set_crouched(world, actor, true);
    case DEED_STAND: return set_crouched(world, actor, false);
    case DEED_RESUME: return foe_actor_cancel_order(world, actor);
    case DEED_OWN_BRAIN: return foe_actor_set_brain(world, actor, 0);
    case DEED_OWN_ROUTE: return foe_actor_set_route(world, actor, 0, FOE_NEAREST_STOP);
    case DEED_OWN_ROLE: return foe_actor_set_role(world, actor, 0);
    case DEED_NEXT_STOP: return foe_actor_advance_stop(world, actor);
    case DEED_END_BOOST: return foe_actor_boost_senses(world, actor, NULL);
    }
    return FOE_INVALID_ARGUMENT;
}

static foe_status act(const simulation* run, const script_entry* entry, int member)
{
    foe_world* world = run->world;
    foe_actor actor = simulation_actor(run, member);
    switch (entry->action) {
    case ACTION_MOVE_TO: return order_move(run, member, entry);
    case ACTION_TELEPORT: return teleport(world, actor, ground_for(run, member, entry->teleport));
    case ACTION_FACE: return face(world, actor, entry->face);
    case ACTION_DAMAGE: return damage(world, actor, simulation_actor_named(run, entry->source), entry->damage);
    case ACTION_STUN: return foe_actor_stun(world, actor, entry->stun);
    case ACTION_LAUNCH: return foe_actor_launch(world, actor, entry->launch->velocity, entry->launch->seconds);
    case ACTION_VITAL: return change_vital(world, actor, entry->vital);
    case ACTION_GUARD: return foe_actor_set_guard(world, actor, entry->guard);
    case ACTION_PHASE: return foe_actor_enter_phase(world, actor, entry->phase);
    case ACTION_ROLE: return foe_actor_set_role(world, actor, foe_name_of(entry->role));
    case ACTION_BUDGET: return set_budget(world, actor, entry->budget);
    case ACTION_USE:
        return foe_ability_start(world, actor, entry->use, simulation_actor_named(run, entry->target), NULL);
    case ACTION_DO: return do_deed(run, member, entry);
    case ACTION_NOISE: return make_noise(run, actor, entry->noise);
    case ACTION_SEND: return send_event(run, actor, entry);
    case ACTION_PAUSE: return foe_actor_pause(world, actor, entry->pause);
    case ACTION_RESUME: return foe_actor_resume(world, actor, entry->resume);
    case ACTION_TAG: return foe_actor_add_tag(world, actor, tag_text(run->scene, &entry->tag), entry->tag_time);
    case ACTION_UNTAG: return foe_actor_remove_tag(world, actor, tag_name(&entry->untag));
    case ACTION_EQUIP: return foe_actor_equip(world, actor, entry->equip, true);
    case ACTION_UNEQUIP: return foe_actor_equip(world, actor, entry->unequip, false);
    case ACTION_BRAIN: return foe_actor_set_brain(world, actor, entry->brain);
    case ACTION_IMPACT: return foe_world_report_impact(world, actor, entry->impact->at, entry->impact->speed);
    case ACTION_ALERT: return alert(run, actor, entry->alert);
    case ACTION_SCARE: return foe_actor_scare(world, actor, entry->scare->from, entry->scare->seconds);
    case ACTION_WAKE: return foe_actor_wake(world, actor, entry->wake);
    case ACTION_ROUTE: return put_on_route(run, actor, entry->route, entry->stop);
    case ACTION_HOME: return foe_actor_set_home(world, actor, ground_for(run, member, entry->home), entry->facing);
    case ACTION_VISIBILITY: return foe_actor_set_visibility(world, actor, entry->visibility);
    case ACTION_BOOST: return boost(run, actor, entry->boost);
    case ACTION_FACTION: return foe_actor_set_faction(world, actor, entry->faction);
    case ACTION_GOAL: return set_goal(run, member, entry);
    case ACTION_SET: // Each of its assignments has a result of its own.
    case ACTION_ATTITUDE:
    case ACTION_DIFFICULTY:
    case ACTION_OPEN:
    case ACTION_CLOSE:
    case ACTION_COST:
    case ACTION_LEVEL:
    case ACTION_CREATE:
    case ACTION_DESTROY: break;
    }
    return FOE_INVALID_ARGUMENT;
}

static const char* act_on_place(simulation* run, const script_entry* entry)
{
    place_id place = place_named(run->scene->settings, entry_place(entry));
    if (entry->create) return place_create(run, place);
    if (entry->destroy) return place_destroy(run, place);
    return entry->cost ? passage_set_cost(run, place, entry->cost->is)
                       : passage_set_open(run, place, entry->open != NULL);
}

static foe_status swap_level(simulation* run, const char* name)
{
    int level = level_named(run->scene->settings, name);
    foe_status status = foe_world_set_level(run->world, run->scene->levels.items[level]);
    if (status == FOE_OK) run->level = level;
    return status;
}

static foe_status act_on_world(simulation* run, const script_entry* entry)
{
    if (entry->action == ACTION_LEVEL) return swap_level(run, entry->level);
    if (entry->action == ACTION_NOISE) return make_noise(run, 0, entry->noise);
    if (entry->action == ACTION_IMPACT)
        return foe_world_report_impact(run->world, 0, entry->impact->at, entry->impact->speed);
    if (entry->action == ACTION_ATTITUDE) return set_attitude(run->world, entry->attitude);
    if (entry->action == ACTION_DIFFICULTY) return foe_world_set_difficulty(run->world, entry->difficulty);
    if (entry->action == ACTION_UNTAG) return foe_world_remove_tag(run->world, tag_name(&entry->untag));
    return foe_world_add_tag(run->world, tag_text(run->scene, &entry->tag), entry->tag_time);
}

static void warn_refused(const simulation* run, const script_entry* entry, const char* subject, const char* reason)
{
    report(run->log, FOE_SEVERITY_WARNING, foe_catalogue_place(run->scene->catalogue, FOE_AT(*entry)),
           "at %.2f s this entry did nothing for `%s`: %s", foe_world_time(run->world), subject, reason);
}

/// Whether it does what a person at the controls would do for themselves.
static bool is_steering(const script_entry* entry)
{
    if (entry->action == ACTION_DO) return entry->deed == DEED_CROUCH || entry->deed == DEED_STAND;
    return entry->action == ACTION_MOVE_TO || entry->action == ACTION_FACE || entry->action == ACTION_USE ||
           entry->action == ACTION_GUARD;
}

static void carry_out_on(const simulation* run, const script_entry* entry, int member)
{
    if (simulation_actor(run, member) == run->human && is_steering(entry)) return;
    const char* name = troupe_name(&run->troupe, member);
    if (entry->action != ACTION_SET) {
        if (act(run, entry, member) != FOE_OK) warn_refused(run, entry, name, foe_world_error(run->world));
        return;
    }
    for (int i = 0; i < foe_data_count(entry->set); i++) {
        char* refusal = assign(run, simulation_actor(run, member), entry->set, i);
        if (refusal) warn_refused(run, entry, name, refusal);
        free(refusal);
    }
}

static void carry_out_on_all(const simulation* run, const script_entry* entry)
{
    member_list members = troupe_find(&run->troupe, entry->actor);
    bool any_exists = false;
    for (int i = 0; i < members.count; i++) {
        // A group is whoever is left of it.
        if (!foe_actor_exists(run->world, simulation_actor(run, members.items[i]))) continue;
        any_exists = true;
        carry_out_on(run, entry, members.items[i]);
    }
    if (!any_exists) warn_refused(run, entry, entry->actor, "it has been despawned");
}

const char* first_absentee(const simulation* run, const script_entry* entry)
{
    const char* names[] = {entry->actor,
                           entry->source,
                           entry->target,
                           entry->payload.actor,
                           entry->alert ? entry->alert->source : NULL,
                           entry->boost ? entry->boost->while_alive : NULL};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (names[i] && troupe_find(&run->troupe, names[i]).count == 0) return names[i];
    }
    return NULL;
}

void carry_out(simulation* run, const script_entry* entry)
{
    const char* absentee = first_absentee(run, entry);
    const char* place = entry_place(entry);
    if (absentee) {
        warn_refused(run, entry, absentee, "it has not appeared yet");
    } else if (entry->route && !route_named(run, entry->route)) {
        warn_refused(run, entry, entry->route, "it is not in the world; `create` it first");
    } else if (place) {
        const char* refusal = act_on_place(run, entry);
        if (refusal) warn_refused(run, entry, place, refusal);
    } else if (entry->actor) {
        carry_out_on_all(run, entry);
    } else if (act_on_world(run, entry) != FOE_OK) {
        warn_refused(run, entry, "the world", foe_world_error(run->world));
    }
}
