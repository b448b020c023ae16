#include "simulation/actions.h"

#include "levels/footing.h"
#include "simulation/assignment.h"

#include <stdlib.h>

/// Null if `name` is.
static foe_actor actor_named(const simulation* run, const char* name)
{
    cast_span found = cast_find(&run->scene->cast, name);
    return found.count ? run->actors[found.first] : 0;
}

static foe_vec3 ground_for(const simulation* run, int member, foe_vec3 point)
{
    return nearest_ground(run->scene->level, cast_type(&run->scene->cast, member)->radius, point);
}

/// Read afresh, since an earlier entry of the same step may have changed it.
static foe_pose pose_of(const foe_world* world, foe_actor actor)
{
    foe_pose pose = {.actor = actor};
    foe_world_read_poses(world, &pose, 1);
    return pose;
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
    def.exact = true;
    return foe_actor_damage(world, &def);
}

static foe_name tag_name(const foe_tag* tag)
{
    int last = FOE_TAG_DEPTH - 1;
    while (last > 0 && !tag->path[last]) last--;
    return tag->path[last];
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
        .actor = actor_named(run, entry->payload.actor),
        .vector = entry->payload.vector,
    };
    return foe_agent_send_event(run->world, actor, &event);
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

static foe_status do_deed(foe_world* world, foe_actor actor, deed_kind deed)
{
    switch (deed) {
    case DEED_KILL: return foe_actor_kill(world, actor);
    case DEED_DESPAWN: return foe_actor_despawn(world, actor);
    case DEED_REVIVE: return foe_actor_revive(world, actor);
    case DEED_CROUCH: return set_crouched(world, actor, true);
    case DEED_STAND: return set_crouched(world, actor, false);
    case DEED_RESUME: return foe_actor_cancel_order(world, actor);
    case DEED_OWN_BRAIN: return foe_agent_set_brain(world, actor, 0);
    }
    return FOE_INVALID_ARGUMENT;
}

static foe_status act(const simulation* run, const script_entry* entry, int member)
{
    foe_world* world = run->world;
    foe_actor actor = run->actors[member];
    switch (entry->action) {
    case ACTION_MOVE_TO: return foe_actor_move_to(world, actor, ground_for(run, member, entry->move_to), entry->speed);
    case ACTION_TELEPORT: return teleport(world, actor, ground_for(run, member, entry->teleport));
    case ACTION_FACE: return face(world, actor, entry->face);
    case ACTION_DAMAGE: return damage(world, actor, actor_named(run, entry->source), entry->damage);
    case ACTION_STUN: return foe_actor_stun(world, actor, entry->stun);
    case ACTION_USE: return foe_ability_start(world, actor, entry->use, actor_named(run, entry->target), NULL);
    case ACTION_DO: return do_deed(world, actor, (deed_kind)entry->deed);
    case ACTION_NOISE: return make_noise(run, actor, entry->noise);
    case ACTION_SEND: return send_event(run, actor, entry);
    case ACTION_PAUSE: return foe_agent_pause(world, actor, entry->pause);
    case ACTION_RESUME: return foe_agent_resume(world, actor, entry->resume);
    case ACTION_TAG: return foe_actor_add_tag(world, actor, tag_text(run->scene, &entry->tag), entry->tag_time);
    case ACTION_UNTAG: return foe_actor_remove_tag(world, actor, tag_name(&entry->untag));
    case ACTION_EQUIP: return foe_actor_equip(world, actor, entry->equip, true);
    case ACTION_UNEQUIP: return foe_actor_equip(world, actor, entry->unequip, false);
    case ACTION_BRAIN: return foe_agent_set_brain(world, actor, entry->brain);
    case ACTION_SET: break; // Each of its assignments has a result of its own.
    }
    return FOE_INVALID_ARGUMENT;
}

static foe_status act_on_world(const simulation* run, const script_entry* entry)
{
    if (entry->action == ACTION_NOISE) return make_noise(run, 0, entry->noise);
    if (entry->action == ACTION_UNTAG) return foe_world_remove_tag(run->world, tag_name(&entry->untag));
    return foe_world_add_tag(run->world, tag_text(run->scene, &entry->tag), entry->tag_time);
}

static void warn_refused(const simulation* run, const script_entry* entry, const char* subject, const char* reason)
{
    report(run->log, FOE_SEVERITY_WARNING, foe_catalogue_place(run->scene->catalogue, FOE_VALUE(*entry)),
           "at %.2f s this entry did nothing for `%s`: %s", foe_world_time(run->world), subject, reason);
}

static void carry_out_on(const simulation* run, const script_entry* entry, int member)
{
    const char* name = run->scene->cast.members.items[member].name;
    if (entry->action != ACTION_SET) {
        if (act(run, entry, member) != FOE_OK) warn_refused(run, entry, name, foe_world_error(run->world));
        return;
    }
    for (int i = 0; i < foe_data_count(entry->set); i++) {
        char* refusal = assign(run, run->actors[member], entry->set, i);
        if (refusal) warn_refused(run, entry, name, refusal);
        free(refusal);
    }
}

void carry_out(const simulation* run, const script_entry* entry)
{
    if (!entry->actor) {
        if (act_on_world(run, entry) != FOE_OK) warn_refused(run, entry, "the world", foe_world_error(run->world));
        return;
    }

    cast_span members = cast_find(&run->scene->cast, entry->actor);
    bool any_exists = false;
    for (int member = members.first; member < members.first + members.count; member++) {
        // A group is whoever is left of it.
        if (!foe_actor_exists(run->world, run->actors[member])) continue;
        any_exists = true;
        carry_out_on(run, entry, member);
    }
    if (!any_exists) warn_refused(run, entry, entry->actor, "it has been despawned");
}
