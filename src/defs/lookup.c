// What a game can ask of a catalogue.
#include "base/sized.h"
#include "combat/ability.h"
#include "defs/catalogue.h"
#include "schema/map.h"
#include "sense/hearing.h"

const char* foe_catalogue_text(const foe_catalogue* catalogue, foe_name name)
{
    return catalogue ? foe_names_text(&catalogue->names, name) : NULL;
}

const char* foe_catalogue_label(const foe_catalogue* self, foe_name name)
{
    const char* text = foe_catalogue_text(self, name);
    return text ? text : "(a name that no definition uses)";
}

const brain* foe_catalogue_brain(const foe_catalogue* self, const actor_type* type, foe_name given)
{
    int index = given && given != type->brain ? map_find(&self->root.brains, given) : -1;
    return index < 0 ? type->compiled_brain : self->brains[index];
}

const void* foe_catalogue_section(const foe_catalogue* catalogue, const char* name)
{
    for (int i = 0; catalogue && i < MOST_SECTIONS; i++) {
        if (catalogue->section_names[i] == foe_name_of(name)) return catalogue->root.sections[i];
    }
    return NULL;
}

foe_file_place foe_catalogue_place(const foe_catalogue* catalogue, const void* value, size_t size)
{
    return catalogue ? foe_origin_place(catalogue->origins, value, size) : (foe_file_place){0};
}

static int list_stock_states(foe_name* names, int capacity)
{
    static const word states[] = {
#define X(identifier, text) WORD_##identifier,
        STOCK_STATES(X)
#undef X
    };
    for (int i = 0; names && i < capacity && i < (int)COUNT_OF(states); i++) names[i] = foe_word_name(states[i]);
    return (int)COUNT_OF(states);
}

int foe_catalogue_names(const foe_catalogue* catalogue, foe_listing kind, foe_name* names, int capacity)
{
    if (!catalogue) return 0;
    if (kind == FOE_LISTING_STOCK_STATES) return list_stock_states(names, capacity);
    const definitions* root = &catalogue->root;
    const foe_map* const sections[] = {
        [FOE_LISTING_TYPES] = &root->types,
        [FOE_LISTING_ABILITIES] = &root->abilities,
        [FOE_LISTING_BRAINS] = &root->brains,
        [FOE_LISTING_FACTIONS] = &root->factions,
        [FOE_LISTING_LOADOUTS] = &root->loadouts,
        [FOE_LISTING_QUERIES] = &root->queries,
        [FOE_LISTING_DIFFICULTIES] = &root->difficulties,
    };
    if ((size_t)kind >= COUNT_OF(sections)) return 0;
    for (int i = 0; names && i < capacity && i < sections[kind]->count; i++) names[i] = sections[kind]->names[i];
    return sections[kind]->count;
}

foe_status foe_catalogue_read_type(const foe_catalogue* catalogue, foe_name type, foe_type_info* info, size_t size)
{
    if (!catalogue || !info) return FOE_INVALID_ARGUMENT;
    int index = map_find(&catalogue->root.types, type);
    if (index < 0) return FOE_UNKNOWN_NAME;

    const actor_type* found = catalogue_type(catalogue, (uint32_t)index);
    foe_type_info ours = {
        .name = type,
        .faction = found->faction,
        .brain = found->brain,
        .display_name = found->display_name,
        .data = found->data,
        .radius = found->body.radius,
        .height = found->body.height,
        .eye_height = found->body.eye_height,
        .step_height = found->body.step_height,
        .walk_speed = found->speed.walk,
        .run_speed = found->speed.run,
        .sprint_speed = found->speed.sprint,
        .max_health = foe_catalogue_stat(catalogue, found, STAT_HEALTH, (uint32_t)found->level, found->tier),
        .sight_radius = found->senses.sight.radius,
        .sight_half_angle = found->senses.sight.half_angle,
        .attack_range = found->combat.attack_range,
        .is_player = found->player,
        .is_stationary = found->combat.movement == MOVEMENT_STATIONARY,
    };
    foe_sized_write(info, size, &ours, sizeof ours);
    return FOE_OK;
}

foe_status foe_catalogue_read_ability(const foe_catalogue* catalogue, foe_name name, foe_ability_info* info,
                                      size_t size)
{
    if (!catalogue || !info) return FOE_INVALID_ARGUMENT;
    int index = map_find(&catalogue->root.abilities, name);
    if (index < 0) return FOE_UNKNOWN_NAME;

    const ability* found = (const ability*)catalogue->root.abilities.items + index;
    foe_ability_info ours = {
        .name = name,
        .data = found->data,
        .windup = found->windup,
        .active = found->active,
        .recovery = found->recovery,
        .cooldown = found->cooldown,
        .is_unblockable = found->hit.unblockable,
        .is_harmful = found->threat_reach > 0,
    };
    for (int i = found->effects.count; i-- > 0;) {
        const sweep_effect* sweep = ability_effect(found, i)->sweep;
        if (ability_effect(found, i)->projectile) ours.shot_speed = ability_effect(found, i)->projectile->speed;
        if (!sweep) continue;
        ours.sweep_reach = sweep->reach;
        ours.sweep_from = sweep->from;
        ours.sweep_to = sweep->to;
    }
    foe_sized_write(info, size, &ours, sizeof ours);
    return FOE_OK;
}

bool foe_catalogue_hears(const foe_catalogue* self, const foe_tag* tag)
{
    for (uint32_t i = 0; i < (uint32_t)self->root.types.count; i++) {
        const actor_type* type = catalogue_type(self, i);
        if (type->compiled_brain && foe_hearing_admits(&type->senses.hearing, tag)) return true;
    }
    return false;
}

static float factor_of(const foe_map* tables, foe_name name, stat which)
{
    int index = map_find(tables, name);
    return index >= 0 ? ((const stat_table*)tables->items)[index].of[which] : 1;
}

float foe_catalogue_scale(const foe_catalogue* self, const actor_type* type, stat which, uint32_t level, foe_name tier)
{
    growth_curve curve = self->root.balance.curves[which];
    return (1 + curve.growth * foe_power((float)level, curve.exponent)) * factor_of(&self->root.tiers, tier, which) *
           factor_of(&self->root.archetypes, type->archetype, which);
}

float foe_catalogue_base(const foe_catalogue* self, const actor_type* type, stat which)
{
    const float written[] = {type->health, type->armour, type->fighter.poise.max, type->damage};
    float base = written[which];
    for (int i = 0; i < type->attributes.count; i++)
        base += ((const float*)type->attributes.items)[i] *
                factor_of(&self->root.attributes, type->attributes.names[i], which);
    return base;
}

float foe_catalogue_stat(const foe_catalogue* self, const actor_type* type, stat which, uint32_t level, foe_name tier)
{
    return min_float(foe_catalogue_base(self, type, which) * foe_catalogue_scale(self, type, which, level, tier),
                     1e30F);
}
