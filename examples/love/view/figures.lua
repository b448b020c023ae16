-- Bodies, each as the `data` of its type says, and what shows above their heads.
local pen = require("view.pen")

local graphics = love.graphics
local figures = {}

---It is drawn facing +x, for a radius of 1. `stride` swings from -1 to 1 as it walks; `swing` is its weapon's angle.
---@alias Shape fun(colour: number[], stride: number, swing: number)

local shapes = {}

---@param colour number[]
---@param stride number
local function draw_torso(colour, stride)
    pen.colour(colour, 1, 0.45)
    graphics.ellipse("fill", stride * 0.7, -0.4, 0.45, 0.28)
    graphics.ellipse("fill", -stride * 0.7, 0.4, 0.45, 0.28)
    pen.colour(colour, 1, 0.8)
    graphics.ellipse("fill", -0.1, 0, 0.72, 1.1)
    pen.colour(colour, 1, 1.15)
    graphics.circle("fill", 0.1, 0, 0.6)
    pen.colour(pen.BLACK, 0.8)
    graphics.arc("fill", "closed", 0.1, 0, 0.56, -1, 1)
end

---@type Shape
function shapes.person(colour, stride, swing)
    graphics.push()
    graphics.rotate(swing)
    pen.colour(pen.WHITE)
    graphics.polygon("fill", 0.6, -0.14, 2.4, -0.12, 2.8, 0, 2.4, 0.12, 0.6, 0.14)
    pen.colour(colour, 1, 0.6)
    graphics.rectangle("fill", 1.1, -0.4, 0.18, 0.8)
    graphics.pop()
    draw_torso(colour, stride)
end

---@type Shape
function shapes.watchman(colour, stride)
    pen.colour(colour, 1, 0.6)
    graphics.polygon("fill", 0, 0.55, 1.2, 0.1, 1.3, 0.4, 0.1, 1)
    pen.colour(colour, 0.3, 1.3)
    graphics.circle("fill", 1.35, 0.15, 0.65)
    pen.colour(colour, 1, 1.8)
    graphics.circle("fill", 1.35, 0.15, 0.3)
    draw_torso(colour, stride)
end

---@type Shape
function shapes.beast(colour, stride)
    pen.colour(colour, 1, 0.6)
    graphics.ellipse("fill", -1.85, stride * 0.2, 0.65, 0.25)
    for side = -1, 1, 2 do
        graphics.ellipse("fill", 0.45 + side * stride * 0.35, side * 0.6, 0.4, 0.16)
        graphics.ellipse("fill", -1 - side * stride * 0.35, side * 0.5, 0.4, 0.16)
    end
    pen.colour(colour, 1, 0.8)
    graphics.ellipse("fill", -0.5, 0, 1, 0.48)
    graphics.ellipse("fill", 0.15, 0, 0.7, 0.68)
    pen.colour(colour, 1, 1.15)
    graphics.circle("fill", 0.85, 0, 0.48)
    graphics.polygon("fill", 1, -0.28, 1.8, -0.14, 1.8, 0.14, 1, 0.28)
    for side = -1, 1, 2 do graphics.polygon("fill", 0.9, side * 0.45, 0.3, side * 0.78, 0.45, side * 0.15) end
    pen.colour(pen.BLACK)
    graphics.circle("fill", 1.8, 0, 0.14)
    pen.colour(pen.RED, 1, colour[1] * 1.6)
    for side = -1, 1, 2 do graphics.ellipse("fill", 1.08, side * 0.24, 0.14, 0.09) end
end

---@type Shape
function shapes.king(colour, stride, swing)
    pen.colour(colour, 1, 0.5)
    graphics.polygon("fill", 0, -1, 0, 1, -1.5, 1.1 + stride * 0.2, -1.8, 0, -1.5, -1.1 + stride * 0.2)
    shapes.person(colour, stride, swing)
    pen.colour(pen.GOLD)
    for point = 1, 5 do
        local x, z = math.cos(point * math.pi / 3), math.sin(point * math.pi / 3)
        graphics.polygon("fill", 0.1 + x * 0.85, z * 0.85, 0.1 + x * 0.4 - z * 0.2, z * 0.4 + x * 0.2,
            0.1 + x * 0.4 + z * 0.2, z * 0.4 - x * 0.2)
    end
end

local AT_REST = 0.8 -- The angle of a weapon.

---@param stage Stage
---@param info foeman.ActorInfo
---@return number # The angle of its weapon, which follows the sweep that Foeman is tracing.
local function swing_of(stage, info)
    if not info.ability then return AT_REST end
    local run, ability = stage.world:ability_read_run(info.ability_run), stage.catalogue:read_ability(info.ability)
    local progress = math.max(0, math.min(1, (run.elapsed - ability.windup) / math.max(ability.active, 0.01)))
    return math.rad(ability.sweep_from + (ability.sweep_to - ability.sweep_from) * progress)
end

---@param figure Figure
---@param colour number[]
---@param stride number
---@param swing number
local function draw_shape(figure, colour, stride, swing)
    graphics.scale(figure.type.radius * (figure.is_crouched and 0.85 or 1))
    pen.colour(pen.BLACK, 0.35)
    graphics.circle("fill", 0, 0, 1.2)
    local shape = shapes[(figure.type.data or {}).shape] or shapes.person
    shape(colour, stride, swing)
end

---@param figure Figure
---@param info foeman.ActorInfo
local function draw_signs(figure, info)
    local x, z = figure.body:getPosition()
    local top = z - figure.type.radius - 0.35
    if info.health < info.max_health and info.tier ~= "boss" then
        pen.bar(x, top, 0.9, 0.08, info.health / info.max_health, pen.RED)
    end
    if info.target then return end
    if info.suspicion > 0 then pen.bar(x, top - 0.18, 0.9, 0.1, info.suspicion, pen.GOLD) end
    if info.state == "investigate" or info.state == "search" then
        pen.text("?", x, top - 0.6, {size = 26, colour = pen.GOLD})
    end
end

---@param room Room
function figures.draw_dead(room)
    for _, figure in ipairs(room.stage.figures) do
        if not figure.body:isActive() then
            local x, z = figure.body:getPosition()
            pen.colour(pen.RED, 0.5, 0.4)
            graphics.ellipse("fill", x, z + 0.1, figure.type.radius * 2, figure.type.radius * 1.5)
            pen.at(figure, draw_shape, figure, {0.3, 0.28, 0.32}, 1, 2)
        end
    end
end

---@param room Room
---@param effects Effects
function figures.draw_living(room, effects)
    local stage = room.stage
    for _, figure in ipairs(stage.figures) do
        if figure.body:isActive() then
            local info = stage.world:actor_read(figure.id)
            local speed_x, speed_z = figure.body:getLinearVelocity()
            local stride = math.sin(stage.world:time() * 14) * math.min(1, math.sqrt(speed_x ^ 2 + speed_z ^ 2) / 3)
            local is_lit = info.is_invulnerable or effects:is_flashing(figure.id)
            local colour = not is_lit and (figure.type.data or {}).colour or pen.WHITE
            pen.at(figure, draw_shape, figure, colour, stride, swing_of(stage, info))
            if figure ~= room.hero.figure then draw_signs(figure, info) end
        end
    end
end

return figures
