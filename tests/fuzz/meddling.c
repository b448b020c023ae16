#include "meddling.h"

#include "world/soundness.h"

#include <foeman/foeman.h>

/// The arguments of one call. They are all drawn first, since C does not fix the order of a call's own.
typedef struct whim {
    foe_world* world;
    uint64_t* dice;
    foe_actor actor, other;
    vec3 place, elsewhere;
    float seconds;
    uint32_t number; ///< From 0 to 59.
    bool is_on;
} whim;

static const char* const tags[] = {"lit", "wet.through", "impact"};

static uint64_t any_id(const slot_pool* pool, uint64_t* dice)
{
    return pool->counts.used > 0 ? slot_id(pool, roll(dice, pool->counts.used)) : 0;
}

static foe_name any_name(const foe_map* section, uint64_t* dice)
{
    return section->count > 0 ? section->names[roll(dice, (size_t)section->count)] : 0;
}

static vec3 any_place(uint64_t* dice)
{
    float x = 1 + (float)roll(dice, 220) / 10;
    return (vec3){x, 0, 1 + (float)roll(dice, 220) / 10};
}

#define ANY_ID(pool) any_id(&world->pool, self->dice)
#define ANY_NAME(section) any_name(&world->def.catalogue->root.section, self->dice)

static void spawn(const whim* self, foe_name type)
{
    foe_actor_def def;
    foe_actor_def_init(&def, sizeof def);
    def.type = type;
    def.position = self->place;
    def.facing = vec3_sub((vec3){YARD_SIZE / 2, 0, YARD_SIZE / 2}, self->place);
    def.game_parts = self->number < 15 ? roll(self->dice, BODY_GAME_PARTS + 1) : 0;
    foe_actor_spawn(self->world, &def, NULL);
}

static void meddle_with_life(const whim* self)
{
    foe_world* world = self->world;
    foe_actor actor = self->actor;
    foe_name vital_name = foe_name_of(self->is_on ? "health" : "stamina");
    foe_damage_def damage = {sizeof damage, actor, self->other, .amount = (float)self->number};
    switch (roll(self->dice, 20)) {
    case 0: foe_actor_despawn(world, actor); break;
    case 1: foe_actor_kill(world, actor); break;
    case 2: foe_actor_stun(world, actor, self->seconds); break;
    case 3: foe_actor_launch(world, actor, vec3_sub(self->place, self->elsewhere), self->seconds / 4); break;
    case 4: foe_actor_reset(world, actor, self->is_on ? &self->place : NULL); break;
    case 5: foe_actor_report_recovered(world, actor, self->number % 3); break;
    case 6: foe_actor_set_vital(world, actor, vital_name, (float)self->number); break;
    case 7: foe_actor_set_vital_max(world, actor, vital_name, 10 * (float)self->number); break;
    case 8: foe_actor_spend(world, actor, vital_name, self->seconds); break;
    case 9: foe_actor_enter_phase(world, actor, (int)self->number % 3); break;
    case 10: foe_actor_attach(world, actor, self->number, self->is_on ? self->number & BODY_GAME_PARTS : 0); break;
    case 11: foe_actor_set_time_scale(world, actor, self->is_on ? 1 : self->seconds); break;
    case 12: foe_hit_report(world, ANY_ID(held_hits.slots), (float)self->number); break;
    case 13:
    case 14: foe_actor_damage(world, &damage); break;
    case 15:
    case 16: spawn(self, ANY_NAME(types)); break;
    default: foe_actor_revive(world, actor, self->is_on ? &self->place : NULL); break;
    }
}

static void set_any_setting(const whim* self)
{
    const foe_catalogue* catalogue = self->world->def.catalogue;
    foe_name path = catalogue->settings[roll(self->dice, catalogue->setting_count)].path;
    foe_value value = {0};
    foe_actor_read_setting(self->world, self->other, path, &value);
    value.number *= self->seconds;
    value.is_true = self->is_on;
    foe_actor_set_setting(self->world, self->actor, path, self->number > 5 ? &value : NULL);
}

static void meddle_with_a_mind(const whim* self)
{
    foe_world* world = self->world;
    foe_actor actor = self->actor;
    foe_name tag = foe_name_of(tags[self->number % 3]);
    foe_name faction = ANY_NAME(factions);
    foe_value place = {FOE_VALUE_VECTOR, .vector = self->place};
    foe_brain_event event = {foe_name_of("damaged"), self->seconds, self->other, self->place, 0};
    foe_goal_def goal = {sizeof goal, (foe_goal)(self->number % 6), self->other, self->place, 3, 0};
    int count = 0;
    switch (roll(self->dice, 20)) {
    case 0: foe_actor_add_tag(world, actor, tags[self->number % 3], self->seconds); break;
    case 1: foe_actor_remove_tag(world, actor, tag); break;
    case 2: foe_world_add_tag(world, tags[self->number % 3], self->seconds); break;
    case 3: foe_world_remove_tag(world, tag); break;
    case 4: foe_actor_equip(world, actor, ANY_NAME(loadouts), self->is_on); break;
    case 5: foe_actor_write_key(world, actor, foe_name_of("place"), &place); break;
    case 6: foe_actor_send_event(world, actor, &event); break;
    case 7: foe_actor_set_brain(world, actor, self->is_on ? 0 : ANY_NAME(brains)); break;
    case 8: foe_actor_pause(world, actor, foe_name_of("scene")); break;
    case 9: foe_actor_score_abilities(world, actor, NULL, 0, &count); break;
    case 10: foe_faction_set_attitude(world, faction, ANY_NAME(factions), (foe_attitude)(self->number % 3)); break;
    case 11: foe_actor_set_faction(world, actor, faction); break;
    case 12: foe_actor_set_free_for_all(world, actor, self->is_on); break;
    case 13: foe_actor_exclude_faction(world, actor, faction, self->is_on); break;
    case 14: foe_actor_set_role(world, actor, self->is_on ? 0 : ANY_NAME(roles.slots)); break;
    case 15: foe_actor_set_goal(world, actor, &goal); break;
    case 16: foe_actor_wake(world, actor, self->seconds); break;
    case 17: set_any_setting(self); break;
    default: foe_actor_resume(world, actor, foe_name_of("scene")); break;
    }
}

static void meddle_with_a_body(const whim* self)
{
    foe_world* world = self->world;
    foe_actor actor = self->actor;
    // Some are sent far enough off to fall asleep.
    foe_pose pose = {actor, vec3_scale(self->place, self->number > 50 ? 20 : 1), self->elsewhere,
                     .flags = self->is_on ? FOE_POSE_TELEPORTED : self->number % 16};
    foe_noise_def sound = {sizeof sound, self->place, 1, 25, tags[self->number % 3], self->other};
    foe_query_def asked = {sizeof asked, ANY_NAME(queries), self->other, self->place, self->is_on};
    switch (roll(self->dice, 16)) {
    case 0: foe_world_write_poses(world, &pose, 1); break;
    case 1: foe_actor_move_to(world, actor, self->place, self->seconds); break;
    case 2: foe_actor_set_home(world, actor, self->place, self->elsewhere); break;
    case 3: foe_actor_set_focus(world, actor, self->is_on ? &self->place : NULL); break;
    case 4: foe_actor_finish_link(world, actor); break;
    case 5: foe_world_make_noise(world, &sound); break;
    case 6: foe_actor_set_visibility(world, actor, self->seconds); break;
    case 7: foe_actor_set_camera(world, actor, self->place, self->elsewhere); break;
    case 8: foe_actor_alert(world, actor, (foe_response)(self->number % 4), self->other, self->place); break;
    case 9: foe_actor_scare(world, actor, self->place, self->seconds); break;
    case 10: foe_actor_boost_senses(world, actor, NULL); break;
    case 11: foe_query_start(world, actor, &asked, NULL); break;
    case 12: foe_spot_reserve(world, actor, self->place); break;
    case 13: foe_spot_release(world, actor); break;
    case 14: foe_actor_suspicion_arcs(world, actor, NULL, 0, &(int){0}); break;
    default: foe_actor_cancel_order(world, actor); break;
    }
}

static foe_name any_ability_of(const whim* self)
{
    uint32_t slot = world_slot(self->world, self->actor);
    const foe_list* own = slot != NO_SLOT ? &world_type(self->world, slot)->ability_indices : &(foe_list){0};
    if (own->count == 0) return 0;
    return self->world->combat.abilities->names[((const uint32_t*)own->items)[self->number % (uint32_t)own->count]];
}

static void meddle_with_a_fight(const whim* self)
{
    foe_world* world = self->world;
    foe_actor actor = self->actor;
    foe_ability_run run = ANY_ID(combat.run_slots);
    foe_window open = ANY_ID(combat.window_slots);
    foe_token_cost cost = {foe_name_of(self->number > 10 ? "melee" : "spare"), 1};
    foe_name blade = foe_name_of(self->is_on ? "blade" : "hilt");
    foe_socket_def socket = {sizeof socket, blade, .radius = 0.2F};
    foe_socket_pose held = {actor, blade, self->place, self->elsewhere, 0};
    foe_window_def window = {sizeof window, actor, self->is_on ? run : 0, .damage = 3, .rehit = self->seconds};
    switch (roll(self->dice, 24)) {
    case 0: foe_ability_cancel(world, run); break;
    case 1: foe_ability_report(world, run, (foe_report)(self->number % 4)); break;
    case 2: foe_actor_telegraph(world, actor, self->other, "attack", self->seconds); break;
    case 3: foe_actor_lock_facing(world, actor, self->is_on ? run : 0); break;
    case 4: foe_actor_unlock_facing(world, actor, self->is_on); break;
    case 5: foe_world_set_difficulty(world, ANY_NAME(difficulties)); break;
    case 6: foe_tokens_claim(world, actor, self->other, &cost, 1, NULL); break;
    case 7: foe_tokens_release(world, ANY_ID(combat.ledger.lease_slots)); break;
    case 8: foe_tokens_release_all(world, actor, NULL); break;
    case 9: foe_tokens_set_budget(world, actor, cost.pool, (int)self->number % 3); break;
    case 10: foe_tokens_clear_budget(world, actor, cost.pool); break;
    case 11: foe_tokens_clear_target(world, actor); break;
    case 12: foe_socket_add(world, actor, &socket); break;
    case 13: foe_socket_remove(world, actor, blade); break;
    case 14: foe_world_write_sockets(world, &held, 1); break;
    case 15: foe_window_open(world, &window, NULL); break;
    case 16: foe_window_close(world, open); break;
    case 17: foe_window_report(world, &(foe_contact){open, .victim = actor, .point = self->place}); break;
    case 18: foe_actor_set_guard(world, actor, self->is_on); break;
    default: foe_ability_start(world, actor, any_ability_of(self), self->other, NULL); break;
    }
}

static void meddle_with_the_ground(const whim* self)
{
    foe_world* world = self->world;
    foe_area area = {self->place, {self->seconds, 0, 1}, (float)(self->number % 2), 0};
    foe_route way = ANY_ID(duties.routes.slots);
    foe_blocker door = ANY_ID(overlay.blocker_slots);
    foe_link jump = ANY_ID(overlay.link_slots);
    foe_stop stops[] = {{.area = area}, {.area.centre = self->elsewhere, .has_wait = true}, {.actor = self->other}};
    foe_route_def route_def = {sizeof route_def, 0, stops, (int)self->number % 4, self->is_on};
    foe_volume_def volume_def = {sizeof volume_def, area, 0.5F, self->seconds, 1, "lit", 1};
    foe_spawner_def spawner_def = {sizeof spawner_def,
                                   ANY_NAME(types),
                                   .area = area,
                                   .count = 3,
                                   .interval = self->seconds,
                                   .route = self->is_on ? way : 0,
                                   .start = (foe_route_start)(self->number % 3)};
    foe_blocker_def blocker_def = {sizeof blocker_def, area, self->elsewhere, FOE_STOPS_ALL, 1, false};
    foe_link_def link_def = {sizeof link_def,
                             (foe_link_kind)(self->number % 4),
                             self->place,
                             self->elsewhere,
                             .door = self->is_on ? door : 0,
                             .cost = 1,
                             .capacity = 1,
                             .is_open = true};
    switch (roll(self->dice, 18)) {
    case 0: foe_route_create(world, &route_def, NULL); break;
    case 1: foe_route_destroy(world, way); break;
    case 2: foe_actor_advance_stop(world, self->actor); break;
    case 3: foe_volume_create(world, &volume_def, NULL); break;
    case 4: foe_volume_destroy(world, ANY_ID(senses.volumes.slots)); break;
    case 5: foe_spawner_create(world, &spawner_def, NULL); break;
    case 6: foe_spawner_destroy(world, ANY_ID(spawners.slots)); break;
    case 7: foe_blocker_create(world, &blocker_def, NULL); break;
    case 8: foe_blocker_destroy(world, door); break;
    case 9: foe_blocker_set_open(world, door, self->is_on); break;
    case 10: foe_blocker_set_cost(world, door, 1 + self->seconds); break;
    case 11:
    case 12: foe_link_create(world, &link_def, NULL); break;
    case 13: foe_link_destroy(world, jump); break;
    case 14: foe_link_set_open(world, jump, self->is_on); break;
    case 15: foe_link_set_cost(world, jump, 1 + self->seconds); break;
    default: foe_actor_set_route(world, self->actor, way, -1); break;
    }
}

static whim draw_whim(foe_world* world, uint64_t* dice)
{
    whim drawn = {.world = world, .dice = dice};
    drawn.actor = any_id(&world->actors.slots, dice);
    drawn.other = any_id(&world->actors.slots, dice);
    // The hero is in the first slot, and most of a fight is about it.
    if (drawn.other && roll(dice, 2)) drawn.other = actor_id(&world->actors, 0);
    drawn.place = any_place(dice);
    drawn.elsewhere = any_place(dice);
    drawn.seconds = (float)roll(dice, 9) / 4;
    drawn.number = roll(dice, 60);
    drawn.is_on = roll(dice, 2);
    return drawn;
}

void populate(foe_world* world, uint64_t* dice)
{
    static const char* const regulars[] = {"hero", "imp", "ogre"};
    for (size_t i = 0; i < 6; i++) {
        whim drawn = draw_whim(world, dice);
        spawn(&drawn, i < 3 ? foe_name_of(regulars[i]) : any_name(&world->def.catalogue->root.types, dice));
    }
}

void meddle(foe_world* world, uint64_t* dice)
{
    static void (*const kinds[])(const whim*) = {meddle_with_life, meddle_with_a_mind, meddle_with_a_body,
                                                 meddle_with_a_fight, meddle_with_the_ground};
    whim drawn = draw_whim(world, dice);
    kinds[roll(dice, COUNT_OF(kinds))](&drawn);
}

foe_status play_on(foe_world* world, uint64_t* dice, int steps, int calls)
{
    foe_status status = FOE_OK;
    for (int step = 0; step < steps && status == FOE_OK; step++) {
        for (int i = 0; i < calls; i++) meddle(world, dice);
        status = foe_world_step(world, roll(dice, 2) ? 0.1 : 1.0 / 30);
    }
    return status;
}

static void read_actor(const foe_world* world, foe_actor actor)
{
    enum { ROOM = 8 };
    foe_actor_info info;
    foe_ability_run_info run;
    foe_stop_info stop;
    foe_goal_info goal;
    foe_pool_info pool;
    foe_value value;
    uint64_t ids[ROOM];
    foe_name names[ROOM];
    foe_memory memories[ROOM];
    foe_query_point points[ROOM];
    foe_node_info nodes[ROOM];
    foe_option options[ROOM];
    char words[512];
    foe_actor_explain(world, actor, NULL, NULL, words, sizeof words);
    foe_actor_nodes(world, actor, nodes, ROOM);
    foe_actor_target_options(world, actor, options, ROOM);
    foe_actor_ability_options(world, actor, options, ROOM);
    foe_actor_tags(world, actor, names, ROOM);
    foe_actor_read(world, actor, &info, sizeof info);
    foe_world_read_intents(world, &(foe_intent){.actor = actor}, 1);
    foe_ability_read_run(world, info.ability_run, &run, sizeof run);
    foe_actor_read_stop(world, actor, &stop, sizeof stop);
    foe_actor_read_goal(world, actor, &goal, sizeof goal);
    foe_tokens_read_pool(world, actor, foe_name_of("melee"), &pool, sizeof pool);
    foe_tokens_held_by(world, actor, 0);
    foe_actor_read_key(world, actor, foe_name_of("idle_mode"), &value);
    foe_actor_read_key(world, actor, foe_name_of("goal"), &value);
    foe_actor_read_setting(world, actor, foe_name_of("combat.movement"), &value);
    foe_actor_memories(world, actor, memories, ROOM);
    foe_query_points(world, actor, FOE_LATEST_QUERY, points, ROOM);
    foe_actor_sockets(world, actor, names, ROOM);
    foe_actor_hunters(world, actor, ids, ROOM);
    if (foe_actor_windows(world, actor, ids, ROOM) > 0) foe_window_touched(world, ids[0], ids, ROOM);
}

static void draw_nothing(void* context, const foe_vec3* from, const foe_vec3* to, const foe_pen* pen)
{
    (void)context, (void)from, (void)to, (void)pen;
}

void read_everything(foe_world* world)
{
    foe_world_draw(world, &(foe_draw_def){sizeof(foe_draw_def), FOE_LAYER_ALL, .line = draw_nothing});
    foe_beam beams[2];
    foe_zone zones[2];
    foe_world_beams(world, beams, 2);
    foe_world_zones(world, zones, 2);
    for (uint32_t slot = 0; slot < world->actors.slots.counts.used; slot++)
        read_actor(world, actor_id(&world->actors, slot));
}

static void insist_on_structure(const foe_world* world)
{
    buffer marks = {0};
    const char* fault = foe_soundness_of_definitions(world, &marks);
    if (!fault) fault = foe_soundness_of_systems(world, &marks);
    insist(!fault, fault);
    foe_buffer_free(&marks);
}

void put_through_its_paces(foe_world* world)
{
    uint64_t dice = foe_world_hash(world);
    if (roll(&dice, 2)) read_everything(world);
    if (roll(&dice, 2)) play_on(world, &dice, 4, 0);
    if (roll(&dice, 4) == 0) foe_world_reload(world, yard_catalogue(false));
    play_on(world, &dice, 3, 4);
    insist_on_structure(world);
    for (uint32_t slot = 0; slot < world->actors.slots.counts.used; slot++)
        foe_actor_despawn(world, actor_id(&world->actors, slot));
    insist_on_structure(world);
}
