-- What the player must be able to read: where guards look, where blows will land, and what is in the air.
local Room = require("room")
local pen = require("view.pen")

local graphics = love.graphics
local dangers = {}

local SLICES = 48

---@param stage Stage
---@param figure Figure
---@param radius number
---@param half_angle number
local function draw_cone(stage, figure, radius, half_angle)
    local x, z = figure.body:getPosition()
    local facing, last_x, last_z = math.atan2(figure.facing.z, figure.facing.x), x, z
    for slice = 0, SLICES do
        local angle = facing + math.rad(half_angle) * (2 * slice / SLICES - 1)
        local across, down = math.cos(angle) * radius, math.sin(angle) * radius
        local clear = stage:cast_ray(x, z, x + across, z + down)
        graphics.polygon("fill", x, z, last_x, last_z, x + across * clear, z + down * clear)
        last_x, last_z = x + across * clear, z + down * clear
    end
end

---The bright part is how far it can see the hero as he is now.
---@param room Room
---@param figure Figure
---@param info foeman.ActorInfo
local function draw_sight(room, figure, info)
    local world, hero = room.stage.world, room.hero.figure
    local radius = hero.is_crouched and world:actor_read_setting(figure.id, "sight.crouched_radius")
        or info.sight_radius
    if world:actor_has_tag(hero.id, "in_grass") then radius = radius * Room.GRASS_VISIBILITY end
    local colour = info.target and pen.RED or info.suspicion > 0 and pen.FIRE or pen.GOLD
    pen.colour(colour, 0.05)
    draw_cone(room.stage, figure, info.sight_radius, info.sight_half_angle)
    pen.colour(colour, 0.14)
    draw_cone(room.stage, figure, radius, info.sight_half_angle)
end

---@param ability foeman.AbilityInfo
---@param share number # Of its reach.
local function fill_reach(ability, share)
    local lane = (ability.data or {}).warns
    if lane then
        graphics.rectangle("fill", 0, -lane.width / 2, lane.length * share, lane.width)
    elseif ability.sweep_reach > 0 then
        local from, to = math.rad(ability.sweep_from), math.rad(ability.sweep_to)
        graphics.arc("fill", 0, 0, ability.sweep_reach * share, from, to)
    else
        graphics.circle("fill", 0, 0, 1.3 * share)
    end
end

---A wind-up fills the place that its blow will cover.
---@param run foeman.AbilityRunInfo
---@param ability foeman.AbilityInfo
---@param is_hostile boolean
local function draw_blow(run, ability, is_hostile)
    if run.part == "windup" and is_hostile then
        pen.colour(pen.RED, 0.2)
        fill_reach(ability, 1)
        pen.colour(pen.RED, 0.35)
        fill_reach(ability, run.elapsed / math.max(ability.windup, 0.01))
    elseif run.part == "active" and ability.sweep_from ~= ability.sweep_to then
        pen.colour(is_hostile and pen.FIRE or pen.WHITE, 0.3)
        fill_reach(ability, 1)
    end
end

---@param room Room
function dangers.draw_on_ground(room)
    local stage, world = room.stage, room.stage.world
    graphics.setLineWidth(0.05)
    for _, zone in ipairs(world:zones()) do
        pen.colour(pen.FIRE, 0.22 + 0.06 * math.sin(world:time() * 18))
        graphics.circle("fill", zone.position.x, zone.position.z, zone.radius)
        pen.colour(pen.FIRE, 0.9)
        graphics.circle("line", zone.position.x, zone.position.z, zone.radius)
    end
    for _, figure in ipairs(stage.figures) do
        local info = world:actor_read(figure.id)
        if not info.is_dead and (figure.type.data or {}).shows_sight then draw_sight(room, figure, info) end
        if info.ability then
            local ability = stage.catalogue:read_ability(info.ability)
            pen.at(figure, draw_blow, world:ability_read_run(info.ability_run), ability, info.is_agent)
        end
    end
end

---@param room Room
function dangers.draw_in_air(room)
    for _, beam in ipairs(room.stage.world:beams()) do
        for layer, colour in ipairs({pen.FIRE, pen.WHITE}) do
            pen.colour(colour, 0.45 * layer)
            graphics.setLineWidth(0.25 / layer ^ 2)
            graphics.line(beam.from.x, beam.from.z, beam.to.x, beam.to.z)
        end
    end
    for _, shot in ipairs(room.stage.world:projectiles()) do
        for ember = 4, 0, -1 do
            local x, z = shot.position.x - shot.velocity.x * ember / 70, shot.position.z - shot.velocity.z * ember / 70
            pen.colour(ember == 0 and pen.GOLD or pen.FIRE, 1 - ember / 5)
            graphics.circle("fill", x, z, shot.radius * (1 - ember / 7))
        end
    end
    local stone = room.hero.stone
    if stone then
        pen.colour(pen.WHITE)
        graphics.circle("fill", stone.body:getX(), stone.body:getY(), 0.1)
    end
end

return dangers
