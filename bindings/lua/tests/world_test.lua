local foeman = require("foeman")
local harness = require("harness")

local test, same, raises = harness.test, harness.same, harness.raises

local DEFINITIONS = [[
brains:
  keeper: {keys: {on: false, count: 2.5, mood: calm, spot: [1, 2, 3], friend: {type: actor}}, wait: forever}
types:
  keeper: {extends: melee_cultist, brain: keeper, abilities: []}
]]
local catalogue = foeman.catalogue({text = DEFINITIONS})

local function duel(options)
    options = options or {}
    options.catalogue = catalogue
    local world = foeman.world(options)
    local hero = world:actor_spawn({type = "player", position = {0, 0, 1.5}})
    return world, hero, world:actor_spawn({type = "melee_cultist"})
end

local function await(world, kind)
    for _ = 1, 600 do
        world:step(1 / 30)
        for _, event in ipairs(world:events()) do
            if event.kind == kind then return event end
        end
    end
    error("there was no " .. kind)
end

test("an id from any call is the same key, even after a collection", function()
    local world, hero, cultist = duel()
    local called = {[hero] = "hero", [cultist] = "cultist"}
    hero, cultist = nil, nil -- luacheck: ignore 311
    collectgarbage()
    local event = await(world, "damage")
    same({called[event.actor], called[event.damage.source], called[world:actors()[1]]}, {"hero", "cultist", "hero"})
    same(called[foeman.id(event.actor + 0)], "hero")
    same(world:actor_read(event.actor).target, nil)
end)

test("no bit of a 64-bit number is lost", function()
    local world = foeman.world({catalogue = catalogue, seed = 0xffffffffffffffffULL})
    for _, number in ipairs({0, 7, 2 ^ 53, 0x20000000000001ULL, 0xffffffffffffffffULL}) do
        same(world:actor_read(world:actor_spawn({type = "player", user_data = number})).user_data, number)
    end
    assert(not rawequal(foeman.id(0x8000000000000000ULL), foeman.id(0x8000000000000001ULL)))
    raises("invalid_argument", "whole number", world.actor_spawn, world, {type = "player", user_data = 2 ^ 60})
end)

test("an event has words for names and enums, sets for flags, and only its own member", function()
    local world, hero, cultist = duel()
    local start = await(world, "ability_start")
    same({start.ability_start.ability, start.ability_start.tokens}, {"cultist_slash", {{pool = "melee", count = 1}}})
    same(start.damage, nil)
    world:actor_damage({victim = hero, source = cultist, amount = 1000, tag = "only.in.lua", flags = {exact = true}})
    local hit = await(world, "damage").damage
    same({hit.flags, hit.tag}, {{exact = true, killed = true}, "only.in.lua"})
end)

test("the game moves a body by its intent, and its walls block sight", function()
    for _, fraction in ipairs({0.5, 1}) do
        local world = foeman.world({catalogue = catalogue, cast_ray = function() return fraction end})
        world:actor_spawn({type = "player", position = {0, 0, 12}})
        local agent = world:actor_spawn({type = "tower_archer", game_parts = {moves = true}})
        local walker = world:actor_spawn({type = "player", position = {90, 0, 0}, game_parts = {moves = true}})
        world:actor_move_to(walker, {99, 0, 0}, 2)
        world:step(0.5)
        same(world:actor_read(agent).is_target_visible, fraction == 1)
        assert(world:read_intents({walker})[1].velocity.x > 1)
        world:write_poses({{actor = walker, position = {x = 91, y = 0, z = 0}, flags = {crouched = true}}})
        local pose = world:read_poses()[3]
        same({pose.position.x, pose.flags}, {91, {crouched = true}})
    end
end)

test("the hooks of a hit can change it", function()
    local spent = 0
    local world, hero = duel({
        classify_contact = function(contact) contact.surface = "felt" end,
        adjust_hit = function(_, hit) hit.amount = hit.amount * 3 end,
        spends_swing = function() spent = spent + 1 return true end,
    })
    same(await(world, "damage").damage.surface, "felt")
    same({world:actor_read(hero).health, spent}, {70, 1})
end)

test("a route is a list of tables, and pick_point can overrule a post", function()
    local function pick_point(_, post) return {post.area.radius, 0, 9} end
    local world = foeman.world({catalogue = catalogue, pick_point = pick_point})
    local agent = world:actor_spawn({type = "melee_cultist"})
    world:actor_set_route(agent, world:route_create({stops = {{area = {centre = {0, 0, 9}, radius = 4},
        has_wait = true, wait = {min = 60, max = 60}}}}), 0)
    world:step(20)
    local at = world:read_poses({agent})[1].position
    assert(math.abs(at.x - 4) < 0.7 and math.abs(at.z - 9) < 0.7)
end)

test("keys and settings take and give Lua's own values", function()
    local world, hero = duel()
    local keeper = world:actor_spawn({type = "keeper"})
    for key, value in pairs({on = true, count = 4, mood = "unheard", spot = {x = 4, y = 5, z = 6}, friend = hero}) do
        world:actor_write_key(keeper, key, value)
        same(world:actor_read_key(keeper, key), value)
    end
    world:actor_write_key(keeper, "on", false)
    world:actor_write_key(keeper, "friend", foeman.NOBODY)
    same({world:actor_read_key(keeper, "on"), world:actor_read_key(keeper, "friend")}, {false})
    world:actor_set_setting(keeper, "combat.cooldown", {min = 3, max = 4})
    same(world:actor_read_setting(keeper, "combat.cooldown"), {min = 3, max = 4})
    raises("invalid_argument", "", world.actor_write_key, world, keeper, "spot", true)
end)

test("a saved or copied world goes on as the first does", function()
    local world, _, cultist = duel({level = foeman.level_from_boxes(9, 9)})
    world:step(1)
    local loaded, copied = foeman.world({catalogue = catalogue}), foeman.world({catalogue = catalogue})
    loaded:load(world:save(true))
    copied:copy_from(world)
    for _, each in ipairs({world, loaded, copied}) do each:step(2) end
    same({loaded:hash(), copied:hash()}, {world:hash(), world:hash()})
    same(loaded:actor_explain(cultist), world:actor_explain(cultist))
    raises("bad_data", "", loaded.load, loaded, "not a save")
end)

test("a world takes new definitions and a new level, and can be recorded", function()
    local world, hero, cultist = duel()
    local path = harness.write("fight.foerec", "")
    world:record_to_file(path)
    world:reload(foeman.catalogue({overrides = {"types.melee_cultist.health=7"}}))
    world:set_level(foeman.level_from_boxes(9, 9))
    world:step(0.1)
    world:stop_recording()
    same(world:actor_read_vital(cultist, "health"), {value = 7, max = 7})
    assert(world:read_poses({hero})[1].position.x > 0.3 and #harness.read(path) > 1000)
end)

test("a recording in memory is handed over, and is what a file would hold", function()
    local path = harness.write("twin.foerec", "")
    local in_memory, on_disk = duel(), (duel())
    in_memory:record_to_memory()
    on_disk:record_to_file(path)
    for _, each in ipairs({in_memory, on_disk}) do each:step(0.1) end
    same(on_disk:stop_recording(), nil)
    assert(in_memory:stop_recording() == harness.read(path))
end)

test("a report that comes late, or a pose of one who has gone, gives nil and the reason", function()
    local world, hero, cultist = duel()
    local run = world:ability_start(hero, "sword")
    same(world:ability_cancel(run), true)
    same(select(2, world:ability_report(run, "completed")).status, "stale_id")

    world:actor_despawn(cultist)
    local written, reason = world:write_poses({{actor = cultist}, {actor = hero, position = {7, 0, 7}}})
    same({written, reason.status}, {nil, "stale_id"})
    same(world:read_poses({hero})[1].position.x, 7)
end)

test("an ability that is refused gives nil and the reason, and an unknown one raises", function()
    local world, hero = duel()
    same(world:ability_read_run(world:ability_start(hero, "sword")).part, "windup")
    local run, refusal = world:ability_start(hero, "bow")
    same({run, refusal.status}, {nil, "refused"})
    raises("unknown_name", "`sowrd`", world.ability_start, world, hero, "sowrd")
end)

test("an error in C has its status and its message, and changes nothing", function()
    local world, hero, cultist = duel({max_actors = 2})
    raises("full", "max_actors", world.actor_spawn, world, {type = "hound"})
    world:actor_despawn(cultist)
    local before = world:hash()
    raises("unknown_name", "type `huond`", world.actor_spawn, world, {type = "huond"})
    raises("stale_id", "", world.actor_kill, world, cultist)
    raises("stale_id", "foe_actor_read: stale id", world.actor_read, world, cultist)
    raises("invalid_argument", "", world.write_poses, world, {{actor = hero, position = {0 / 0, 0, 0}}})
    raises("invalid_argument", "", world.step, world, -1)
    same(world:hash(), before)
end)

test("an argument of the wrong shape is named", function()
    local world, hero = duel()
    local function rejects(words, method, ...) raises("invalid_argument", words, world[method], world, ...) end
    rejects("has no `postion`; it takes ", "actor_spawn", {type = "hound", postion = {0, 0, 0}})
    rejects("`position` must be three numbers", "actor_spawn", {type = "hound", position = {1, 2}})
    rejects("`game_parts` has no `move`", "actor_spawn", {type = "hound", game_parts = {move = true}})
    rejects("`level` must be a whole number", "actor_spawn", {type = "hound", level = 1.5})
    rejects("no null", "actor_spawn", {type = "hound\0"})
    rejects("`actor` must be an id; got 1", "actor_kill", 1)
    rejects("`seconds` must be a number; got nil", "step")
    rejects("`poses` must be a list", "write_poses", {actor = hero})
    rejects("`response` has no `panic`", "actor_alert", hero, "panic", nil, {0, 0, 0})
    rejects("4 at most", "window_open", {actor = hero, ignored = {hero, hero, hero, hero, hero}})
    rejects("does not destroy it", "call", "foe_world_destroy")
    raises("invalid_argument", "has no `max_actor`", foeman.world, {catalogue = catalogue, max_actor = 1})
    raises("invalid_argument", "must be a catalogue", foeman.world, {})
    raises("invalid_argument", "must be a level", foeman.world, {catalogue = catalogue, level = catalogue})
end)
