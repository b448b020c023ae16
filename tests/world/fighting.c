#include "world/fighting.h"

foe_ability_run use(scene* self, foe_actor user, const char* name, foe_actor target)
{
    foe_ability_run run = 0;
    if (foe_ability_start(self->world, user, foe_name_of(name), target, &run) != FOE_OK)
        fail_msg("%s", foe_world_error(self->world));
    return run;
}

foe_status try_to_use(scene* self, foe_actor user, const char* name, foe_actor target)
{
    return foe_ability_start(self->world, user, foe_name_of(name), target, NULL);
}

foe_actor spawn_for_game(scene* self, const char* type, float x, float z, uint32_t parts)
{
    foe_actor actor = spawn(self, type, x, z);
    assert_ok(foe_actor_attach(self->world, actor, 0, parts));
    return actor;
}

foe_vital_info vital_of(const scene* self, foe_actor actor, const char* name)
{
    foe_vital_info result;
    assert_ok(foe_actor_read_vital(self->world, actor, foe_name_of(name), &result, sizeof result));
    return result;
}

foe_damage_def blow(foe_actor victim, foe_actor source, float amount)
{
    foe_damage_def def;
    foe_damage_def_init(&def, sizeof def);
    def.victim = victim;
    def.source = source;
    def.amount = amount;
    return def;
}

foe_hit strike(scene* self, foe_damage_def def)
{
    assert_ok(foe_actor_damage(self->world, &def));
    return run_until(self, FOE_EVENT_DAMAGE, def.victim, 0.001).damage;
}

int count_starts(const scene* self, foe_actor actor, const char* ability)
{
    int count = 0;
    for (const foe_event* event = self->log; event < self->log + self->log_count; event++) {
        count += event->kind == FOE_EVENT_ABILITY_START && (!actor || event->actor == actor) &&
                 event->ability_start.ability == foe_name_of(ability);
    }
    return count;
}

float damage_taken(const scene* self, foe_actor victim)
{
    foe_actor_info present = info(self, victim);
    return present.max_health - present.health;
}

void reload(scene* self, const char* yaml)
{
    foe_catalogue* fresh = load_definitions(yaml);
    if (foe_world_reload(self->world, fresh) != FOE_OK) fail_msg("%s", foe_world_error(self->world));
    foe_catalogue_release(self->catalogue);
    self->catalogue = self->def.catalogue = fresh;
}
