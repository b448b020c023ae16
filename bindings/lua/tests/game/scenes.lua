-- Plays examples/love through its keyboard and mouse. `run` adds this to a copy of the game.
local game = require("game")
local harness = require("harness")
local player = require("player")
local view = require("view")

local test, same = harness.test, harness.same
local place_of, info = player.place_of, player.info

local function hero()
    return game.room.hero.figure
end

--- So that a test of the enemies does not depend on how well the script fights.
local function keep_alive()
    game.room.stage.world:actor_set_vital(hero().id, "health", math.max(60, info(hero()).health))
end

local function is_about_to_strike(figure)
    local stage, run = game.room.stage, info(figure).ability_run
    run = run and stage.world:ability_read_run(run)
    local left = run and stage.catalogue:read_ability(run.ability).windup - run.elapsed
    return left and math.abs(left + (run.ability == "hound_leap" and 0.25 or 0)) < 0.05
end

local function fight()
    local nearest
    for _, figure in ipairs(game.room:enemies()) do
        if is_about_to_strike(figure) then love.keypressed("space") end
        if not nearest or player.distance_to(place_of(figure)) < player.distance_to(place_of(nearest)) then
            nearest = figure
        end
    end
    keep_alive()
    if not nearest then return true end
    player.pointer = place_of(nearest)
    player.is_clicking = player.distance_to(player.pointer) < 2.2
    if player.distance_to(player.pointer) > 1.8 then player.head_for(player.pointer) else player.push(0, 0) end
end

local function leave()
    local number = game.number
    player.play("the hero leaves", 20, function()
        if game.number > number then return true end
        keep_alive()
        local door = {x = 30.4, y = 0, z = 9}
        local is_there = player.distance_to(door) < 0.5 or place_of(hero()).x > door.x
        if is_there then player.push(1, 0) else player.head_for(door) end
    end)
end

local function changes_of_awareness(guard)
    local steps = {}
    for _, event in ipairs(player.seen("awareness", function(_, actor) return actor == guard.id end)) do
        if event.awareness.other == hero().id then table.insert(steps, event.awareness.to) end
    end
    return steps
end

test("a guard grows suspicious of a hero in the open, detects him, and kills him", function()
    player.enter(1)
    local guard = game.room:enemies()[2]
    player.wait(0.5)
    local pixels, at = player.capture("start"), place_of(hero())
    local red, _, blue = pixels:getPixel(at.x * view.PIXELS, at.z * view.PIXELS)
    assert(blue > 0.6 and blue > red + 0.2, "the hero is drawn where his body is")

    player.walk_to(7, 12)
    player.play("it suspects", 10, function() return info(guard).suspicion > 0.5 end)
    player.capture("suspicion")
    player.play("it fires", 10, function() return info(hero()).health < 90 end)
    player.capture("beam")
    same(changes_of_awareness(guard), {"suspicious", "detected"})
    player.play("he dies", 60, function() return game.room.outcome == "lost" end)
    player.wait(0.5)
    player.capture("death")
    love.keypressed("r")
    same({game.number, info(hero()).health}, {1, 100})
end)

test("the engine's walls hide the hero from a guard who walks straight at him", function()
    player.enter(1)
    player.keys.lshift = true
    player.walk_to(5.5, 2.5)
    player.keys.lshift = false
    local guard, was_in_view = game.room:enemies()[2], false
    player.play("the guard goes by", 40, function()
        local at, facing = place_of(guard), guard.facing
        local distance = player.distance_to(at)
        local ahead = ((5.5 - at.x) * facing.x + (2.5 - at.z) * facing.z) / distance
        was_in_view = was_in_view or distance < 8 and ahead > 0.85
        return was_in_view and at.x > 13
    end)
    same(player.seen("awareness"), {})
end)

test("a guard misses a hero who crouches in the grass, but not one who stands beside it", function()
    for _, sneaks in ipairs({true, false}) do
        player.enter(1)
        player.keys.lshift = sneaks
        player.walk_to(sneaks and 3.5 or 5.5, 8.5)
        local guard = game.room:enemies()[2]
        player.play("the guard goes by", 40, function()
            return #changes_of_awareness(guard) > 0 or place_of(guard).z < 4
        end)
        same(changes_of_awareness(guard)[1], not sneaks and "suspicious" or nil)
    end
end)

test("the engine's walls stop the hero, even in a roll", function()
    player.enter(1)
    player.keys.w = true
    love.update(0.1)
    love.keypressed("space")
    player.wait(1)
    assert(#player.seen("ability_start", function(start) return start.ability == "roll" end) == 1)
    assert(math.abs(place_of(hero()).z - 1.4) < 0.05)
end)

test("a stone draws the sentry, a blow from behind kills him, and the key opens the gate", function()
    player.enter(1)
    local sentry = game.room:enemies()[3]
    for index = 2, 1, -1 do game.room.stage:despawn(game.room:enemies()[index].id) end
    player.walk_to(19, 8.5)
    player.keys.lshift = true
    player.walk_to(25.5, 6.6)
    player.pointer = {x = 29, z = 11}
    love.mousepressed(0, 0, 2)
    player.play("he goes to look", 5, function() return place_of(sentry).z > 7.6 end)
    same(info(sentry).state, "investigate")
    player.capture("stone")
    player.play("he dies", 10, fight)
    same(#player.seen("damage"), 1)

    assert(#game.room.gate > 0)
    player.keys.lshift = false
    player.walk_to(28.5, 2.5)
    leave()
end)

test("the pack takes turns", function()
    player.enter(2)
    player.walk_to(15, 9)
    local world, most, captured = game.room.stage.world, 0, false
    player.play("20 s pass", 21, function()
        keep_alive()
        local attacking, winding_up = 0, 0
        for _, wolf in ipairs(game.room:enemies()) do
            local run = info(wolf).ability_run
            attacking = attacking + (run and 1 or 0)
            winding_up = winding_up + (run and math.abs(world:ability_read_run(run).elapsed - 0.35) < 0.02 and 1 or 0)
        end
        most = math.max(most, attacking)
        if attacking == 2 and winding_up == 1 and not captured and world:time() > 8 then
            love.keypressed("tab")
            captured = player.capture("pack")
            love.keypressed("tab")
        end
        return world:time() > 20
    end)
    same(most, 2)
    for _, wolf in ipairs(game.room:enemies()) do
        assert(#player.seen("ability_start", function(_, actor) return actor == wolf.id end) > 0, "each has had a turn")
    end
    assert(#player.seen("damage", function(_, actor) return actor == hero().id end) >= 6)
    player.play("the pack dies", 120, fight)
    leave()
end)

test("the boss changes phase twice, summons wolves that get bodies, and can be beaten", function()
    player.enter(3)
    local world, boss = game.room.stage.world, game.room:enemies()[1]
    player.play("he winds up", 30, function()
        return fight() or info(boss).ability_run and world:ability_read_run(info(boss).ability_run).elapsed > 0.45
    end)
    player.capture("boss")
    player.play("he burns", 60, function() return fight() or info(boss).phase == 1 end)
    player.play("he calls his wolves, and throws fire", 60, function()
        keep_alive()
        local shot = world:projectiles()[1]
        player.head_for(place_of(boss).x > 16 and {x = 5, y = 0, z = 9} or {x = 27, y = 0, z = 9})
        return #game.room:enemies() == 3 and shot and player.distance_to(shot.position) < 4
    end)
    player.capture("fire")
    player.play("he dies", 180, fight)
    local phases = player.seen("phase")
    same({#phases, phases[1].phase.name, phases[2].phase.name}, {2, "burning", "frenzied"})
    player.wait(1)
    same(game.room.outcome, "won")
    player.capture("victory")
end)

test("F5 takes up new definitions, and keeps the old if they are wrong", function()
    player.enter(2)
    local path = love.filesystem.getSource() .. "/enemies.yaml"
    local original = love.filesystem.read("enemies.yaml")
    local function edit(line)
        local file = assert(io.open(path, "w"))
        file:write((original:gsub("health: 75", line)))
        file:close()
        love.keypressed("f5")
        player.wait(0.1)
    end
    edit("helth: 75")
    assert(game.notice:find("enemies.yaml:%d+:%d+: .*helth"))
    player.capture("notice")
    edit("health: 5")
    same({game.notice, info(game.room:enemies()[1]).max_health}, {nil, 5})
    edit("health: 75")
end)

function love.run()
    love.load()
    local status = harness.run()
    return function() return status end
end
