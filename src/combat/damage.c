#include "combat/damage.h"

#include "combat/abilities.h"
#include "combat/buffs.h"
#include "combat/guard.h"
#include "schema/map.h"

/// The armour that halves a blow.
#define HALVING_ARMOUR 100.0F

static bool is_gated(const actors* cast, const allegiance* side, uint32_t victim)
{
    if (cast->factions.friendly_fire & faction_bit(side->faction)) return false;
    return faction_attitude(&cast->factions, side, &cast->bodies[victim].side) == FOE_ATTITUDE_FRIENDLY;
}

bool foe_damage_can_strike(const actors* cast, const hit_source* source, uint32_t victim)
{
    if (source->actor == actor_id(cast, victim) || actor_is(cast, victim, BODY_DEAD)) return false;
    return source->hits_allies || actor_size(cast, victim)->contact != FOE_CONTACT_DAMAGEABLE ||
           !is_gated(cast, &source->side, victim);
}

hit foe_damage_make(const combat* self, const hit_source* source, uint32_t victim, float amount, vec3 point,
                    vec3 direction)
{
    hit made = {
        .blow = {source->actor, source->actor, .point = point, .direction = direction, .ability = source->ability,
                 .amount = amount, .poise = amount, .flags = source->hits_allies ? FOE_HIT_HURTS_ALLIES : 0U},
        .victim = actor_id(self->actors, victim),
        .origin = source->origin,
        .side = source->side,
    };
    const ability* used = foe_combat_find_ability(self, source->ability);
    if (!used) return made;
    made.blow.type = used->hit.type;
    made.blow.poise = min_float(amount * used->hit.poise, FLT_MAX);
    made.blow.flags |= (used->hit.unblockable ? FOE_HIT_UNBLOCKABLE : 0U) |
                       (used->hit.unparriable || used->is_ranged ? FOE_HIT_UNPARRIABLE : 0U);
    return made;
}

void foe_damage_deal(combat* self, const hit_source* source, uint32_t victim, float amount, vec3 point, vec3 direction)
{
    hit landed = foe_damage_make(self, source, victim, amount, point, direction);
    landed.blow.flags |= FOE_HIT_UNPARRIABLE;
    foe_damage_locate(self->actors, victim, point, direction, &landed.blow.part, &landed.blow.surface);
    foe_buffer_append(&self->hits, &landed, sizeof landed);
}

void foe_damage_locate(const actors* cast, uint32_t victim, vec3 point, vec3 direction, foe_name* part,
                       foe_name* surface)
{
    const body* struck = &cast->bodies[victim];
    const body_settings* size = actor_size(cast, victim);
    const body_part* parts = size->parts.items;
    float height = clamp((point.y - struck->position.y) / body_height(struck, size), 0, 1);
    int side = flat_dot(direction, struck->facing) > 0 ? SIDE_BACK : SIDE_FRONT;
    for (int i = 0; i < size->parts.count && *part == 0; i++) {
        bool is_level = parts[i].height.max > 0 && height >= parts[i].height.min && height <= parts[i].height.max;
        if (is_level && (parts[i].side == SIDE_ANY || parts[i].side == side)) *part = size->parts.names[i];
    }
    int index = map_find(&size->parts, *part);
    if (*surface == 0) *surface = index >= 0 && parts[index].surface ? parts[index].surface : size->surface;
}

bool foe_damage_is_admitted(const actors* cast, const hit* landed)
{
    uint32_t victim = actor_slot(cast, landed->victim);
    if (victim == NO_SLOT || actor_is(cast, victim, BODY_DEAD) || actor_max_health(cast, victim) == 0) return false;
    if (actor_size(cast, victim)->contact != FOE_CONTACT_DAMAGEABLE) return false;
    return landed->blow.flags & FOE_HIT_HURTS_ALLIES || landed->blow.source == landed->victim ||
           !is_gated(cast, &landed->side, victim);
}

static float factor_in(const foe_map* factors, foe_name name)
{
    int index = map_find(factors, name);
    return index >= 0 ? ((const float*)factors->items)[index] : 1;
}

static bool turns_aside(const combat* self, uint32_t victim, hit* landed)
{
    if (foe_abilities_present_effect(self, victim, EFFECT_INVULNERABLE)) {
        landed->blow.flags |= FOE_HIT_DODGED;
        return true;
    }
    const effect* parry =
        landed->blow.flags & FOE_HIT_UNPARRIABLE ? NULL : foe_abilities_present_effect(self, victim, EFFECT_PARRY);
    if (!parry || !body_faces_blow(&self->actors->bodies[victim], landed->blow.direction, parry->parry->half_angle))
        return false;
    landed->blow.flags |= FOE_HIT_PARRIED;
    landed->parry_stagger = parry->parry->stagger;
    return true;
}

void foe_damage_defend(combat* self, hit* landed)
{
    uint32_t victim = id_slot(landed->victim);
    foe_hit* blow = &landed->blow;
    if (!(blow->flags & FOE_HIT_EXACT)) {
        if (turns_aside(self, victim, landed)) {
            blow->amount = blow->poise = 0;
            return;
        }
        const foe_map* parts = &actor_size(self->actors, victim)->parts;
        int part = map_find(parts, blow->part);
        float factor = part >= 0 ? ((const body_part*)parts->items)[part].multiplier : 1;
        factor *= factor_in(&fighter_settings_of(self, victim)->resists, blow->type) *
                  foe_buffs_total(self, victim).damage_taken;
        blow->amount = min_float(
            blow->amount * (factor * HALVING_ARMOUR / (HALVING_ARMOUR + combat_defender(self, victim)->armour)),
            FLT_MAX);
    }
    foe_guard_meet(self, victim, blow);
}
