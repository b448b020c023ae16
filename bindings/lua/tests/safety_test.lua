-- Nothing that a script does through the package may crash the process.
local ffi = require("ffi")
local foeman = require("foeman")
local harness = require("harness")

local test, same, raises = harness.test, harness.same, harness.raises

local catalogue = foeman.catalogue()

local function watched(cast_ray)
    local world = foeman.world({catalogue = catalogue, cast_ray = cast_ray, max_actors = 4})
    world:actor_spawn({type = "player", position = {0, 0, 9}})
    return world, world:actor_spawn({type = "melee_cultist"})
end

-- In a process of its own: LuaJIT remembers a function that it has seen call back, and that would hide the fault.
test("a callback may first come from a loop that has long been compiled", function()
    same(harness.output_of(("luajit '%s'"):format(harness.write("late_callback.lua", [[
        local foeman = require("foeman")
        assert(jit.status())
        local rays = 0
        local world = foeman.world({catalogue = foeman.catalogue(), cast_ray = function() rays = rays + 1 end})
        world:actor_spawn({type = "tower_archer"})
        for _, is_late in ipairs({false, true}) do
            if is_late then world:actor_spawn({type = "player", position = {0, 0, 9}}) end
            for _ = 1, 3000 do world:step(0.001) end
            print(rays > 0)
        end]]))), "false\ntrue\n")
end)

test("the first error of a callback comes out of the step as it was, and the world goes on", function()
    local raised = {}
    local world, cultist = watched(function()
        if raised.is_over then return end
        table.insert(raised, {})
        error(raised[#raised])
    end)
    local ok, failure = pcall(world.step, world, 1)
    assert(not ok and #raised > 1 and failure == raised[1])
    same(world:time(), 1)
    raised.is_over = true
    world:step(1)
    assert(world:actor_read(cultist).target)
end)

test("a callback may raise nil, overflow the stack or answer nonsense", function()
    local function deeper() return 1 + deeper() end
    for _, fault in ipairs({function() error() end, deeper, function() return "clear" end}) do
        local world = watched(fault)
        assert(not pcall(world.step, world, 0.2))
        world:close()
    end
end)

test("a callback cannot close, step or change its own world", function()
    local world, action
    world = watched(function() action() end)
    for _, each in ipairs({
        function() world:close() end,
        function() world:step(1) end,
        function() world:save() end,
        function() world:actor_kill(world:actors()[1]) end,
    }) do
        action = each
        raises("in_callback", "", world.step, world, 0.2)
    end
    world:close()
end)

test("an error that a callback has caught in another world does not come out of its own", function()
    local inner, caught = watched(function() error("inner", 0) end), nil
    watched(function() caught = select(2, pcall(inner.step, inner, 0.2)) end):step(0.2)
    same(caught, "inner")
end)

test("every method of a closed object raises", function()
    local world, cultist = watched()
    local own, level, open = foeman.catalogue(), foeman.level_from_boxes(5, 5), watched()
    for _, each in ipairs({world, own, level}) do
        each:close()
        each:close()
        assert(each:is_closed())
        for name, method in pairs(getmetatable(each)) do
            if type(method) == "function" then assert(not pcall(method, each, cultist), name) end
        end
    end
    raises("closed", "this world is closed", world.step, world, 1)
    raises("closed", "this world is closed", world.actor_read, world, cultist)
    raises("closed", "this world is closed", open.copy_from, open, world)
    raises("closed", "this catalogue is closed", open.reload, open, own)
    raises("closed", "this level is closed", foeman.world, {catalogue = catalogue, level = level})
end)

test("a world outlives its catalogue and its level, and its events outlive it", function()
    local own, level = foeman.catalogue({text = "types: {seldom_named: {}}"}), foeman.level_from_boxes(5, 5)
    local world = foeman.world({catalogue = own, level = level})
    own:close()
    level:close()
    world:actor_spawn({type = "seldom_named", position = {2, 0, 2}})
    world:step(1)
    local events = world:events()
    world:close()
    same(events[1].spawn.type, "seldom_named")
end)

test("worlds use up no callbacks, and one that its own hook refers to is collected", function()
    local alive, rays = setmetatable({}, {__mode = "k"}), 0
    for count = 1, 1200 do
        local world
        world = watched(function() rays = rays + #world:actors() end)
        world:step(0.1)
        alive[world] = true
        if count % 50 == 0 then collectgarbage() end
    end
    jit.flush() -- A trace keeps the functions that it has compiled.
    collectgarbage()
    same(next(alive), nil)
    assert(rays >= 1200)
end)

test("a process may reload the package, and end with threads running", function()
    harness.output_of(("luajit '%s'"):format(harness.write("reload.lua", [[
        local function start()
            for name in pairs(package.loaded) do
                if name:find("^foeman") then package.loaded[name] = nil end
            end
            local foeman = require("foeman")
            return foeman.world({catalogue = foeman.catalogue(), thread_count = 3})
        end
        start()
        local world = start()
        collectgarbage()
        collectgarbage()
        world:step(1)]])))
end)

test("a callback of the raw layer is guarded too", function()
    local write = foeman.callback("bool", "void*, const void*, size_t", function() error("disk full", 0) end, false)
    local world = foeman.world({catalogue = catalogue, configure = function(def) def.max_actors = 1 end})
    same({pcall(world.call, world, "foe_world_record_to", write, nil)}, {false, "disk full"})
    world:actor_spawn({type = "player"})
    raises("full", "", world.actor_spawn, world, {type = "player"})
end)

test("no method crashes on arguments of any sort", function()
    local world, cultist = watched(function() end)
    local junk = {0, -1, 0.5, 0 / 0, math.huge, "", "health", "hound", true, {}, {{}}, {1, 2, 3}, {type = "hound"},
        {actor = cultist}, cultist, cultist, cultist, 0xffffffffffffffffULL, ffi.new("int[1]"), print}
    local names, worked = {}, 0
    local skipped = {call = true, call_naming = true, list = true, copy_out = true, record_to_file = true}
    for name, method in pairs(getmetatable(world)) do
        if type(method) == "function" and not skipped[name] then table.insert(names, name) end
    end
    table.sort(names)
    math.randomseed(1)
    local function any() return junk[math.random(#junk + 2)] end
    local start = world:save()
    for _, name in ipairs(names) do
        for _ = 1, 100 do
            if pcall(world[name], world, math.random() < 0.5 and cultist or any(), any(), any(), any()) then
                worked = worked + 1
            end
        end
        world:step(0.1)
        pcall(world.load, world, start)
    end
    assert(#names > 100 and worked > 1000)
end)
