#include "world/brawl.h"

static const char* type_of(int index)
{
    static const char* const types[] = {"melee_cultist", "melee_cultist", "ranged_cultist", "heavy",
                                        "warden",        "tower_archer",  "ghoul",          "civilian",
                                        "arena_bot",     "deer",          "hermit"};
    return index % 15 == 0 ? "veteran" : types[index % 11];
}

static foe_vec3 place_of(uint64_t bits)
{
    return (foe_vec3){25 + (float)(bits % 200) / 4, 0, 25 + (float)(bits / 200 % 200) / 4};
}

static uint64_t scramble(uint64_t value)
{
    for (int round = 0; round < 3; round++)
        value = (value ^ (value >> 31)) * 6364136223846793005U + 1442695040888963407U;
    return value >> 16;
}

brawl open_brawl(uint64_t seed, void (*adjust)(foe_world_def* def))
{
    brawl self = {open_scene((scene_def){
                      "tokens: {pools: {ranged: {rest: 0.3}}}\n"
                      "types: {veteran: {extends: player, health: 250},\n"
                      "        hermit: {extends: ghoul, sight: {radius: 2}, hearing: {range: 0, ally_range: 0}, "
                      "hibernation: {wake_distance: 0}},\n"
                      "        warden: {idle: {route: rounds}, death: {removes: false}, call_out: {range: 15}},\n"
                      "        heavy: {extends: melee_cultist, body: {radius: 0.5}, combat: {attack_weight: 2}}}",
                      BOXES({{40, 0, 30}, {41, 3, 48}}, {{40, 0, 50}, {41, 3, 70}}, {{50, 0, 45}, {62, 3, 46}},
                            {{55, 0, 55}, {70, 0.4F, 70}}, {{57, 0, 57}, {68, 0.8F, 68}}, {{30, 0, 40}, {32, 3, 42}}),
                      .seed = seed, .adjust = adjust}),
                  {0}};
    for (int i = 0; i < BRAWLERS; i++) {
        self.actors[i] = spawn_at(&self.scene, type_of(i), place_of(scramble(seed * 1000 + (uint64_t)i)),
                                  (foe_vec3){(float)(i % 3 - 1), 0, (float)(i % 5 - 2)});
    }
    foe_spawner_def guns = spawner_of("artillery", 3, 90, 90, 3);
    guns.max_alive = 1;
    foe_volume_def shadow = volume_at(50, 35, 8);
    shadow.visibility = 0.5F;
    add_route(&self.scene, "rounds", STOPS({STOP(30, 30)}, {STOP(60, 30)}, {.area.radius = 3, .actor = self.actors[2]}),
              true);
    assert_ok(foe_spawner_create(self.scene.world, &guns, NULL));
    assert_ok(foe_volume_create(self.scene.world, &shadow, NULL));
    for (int i = 0; i < 8; i++) spawn(&self.scene, "hermit", 3 + 2 * (float)i, 3 + (float)i * (float)i);
    return self;
}

static void replace(brawl* self, int index, foe_vec3 place)
{
    assert_ok(foe_actor_despawn(self->scene.world, self->actors[index]));
    self->actors[index] = spawn_at(&self->scene, type_of(index), place, (foe_vec3){1, 0, 0});
}

// Many of these calls are refused, which is part of the test.
void brawl_step(brawl* self, int step_number)
{
    foe_world* world = self->scene.world;
    uint64_t bits = scramble(self->scene.def.seed << 32 | (uint64_t)step_number);
    int index = (int)(bits % BRAWLERS);
    foe_actor anyone = self->actors[index];
    foe_actor player = self->actors[index - index % 15];
    foe_vec3 place = place_of(bits / 4096);

    switch (bits / BRAWLERS % 16) {
    case 0: foe_actor_stun(world, anyone, 0.7F); break;
    case 1: foe_actor_kill(world, anyone); break;
    case 2: foe_actor_revive(world, player, NULL); break;
    case 3: foe_actor_revive(world, anyone, NULL); break;
    case 4: replace(self, index, place); break;
    case 5: teleport(&self->scene, anyone, place.x, place.z); break;
    case 6: foe_actor_move_to(world, player, place, 3); break;
    case 7: foe_ability_start(world, player, foe_name_of("sword"), anyone, NULL); break;
    case 8: foe_ability_start(world, player, foe_name_of("bow"), anyone, NULL); break;
    case 9: foe_actor_set_time_scale(world, anyone, (float)(bits / 8192 % 4) / 2); break;
    case 10: make_noise(&self->scene, player, place.x, place.z); break;
    case 11: hurt(&self->scene, anyone, player, 30); break;
    case 12: foe_actor_add_tag(world, anyone, "status.burning", 2); break;
    case 13: foe_actor_move_to(world, anyone, place, 0); break;
    case 14: foe_actor_cancel_order(world, anyone); break;
    default: foe_ability_cancel(world, info(&self->scene, anyone).ability_run); break;
    }
    step(&self->scene);
}
