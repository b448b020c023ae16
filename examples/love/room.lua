-- The rules of one room: who is in it, and what opens the way out.
local Hero = require("hero")
local Stage = require("stage")
local tiles = require("tiles")

---@class Room
---@field plan Plan
---@field stage Stage
---@field hero Hero
---@field key foeman.Vec3? # Until it is taken.
---@field gate any[] # Its bodies, until it opens.
---@field is_open boolean?
---@field outcome "left"|"won"|"lost"|nil
local Room = {}
Room.__index = Room

Room.GRASS_VISIBILITY = 0.35

---@param stage Stage
---@param plan Plan
local function populate(stage, plan)
    local world, stops = stage.world, {}
    for _, run in ipairs(tiles.runs(plan.map, ",")) do
        local area = {centre = {run.x + run.length / 2, 0, run.z + 0.5}, half_size = {run.length / 2, 0, 0.5}}
        world:volume_create({area = area, visibility = Room.GRASS_VISIBILITY, tag = "in_grass"})
    end
    for index, point in ipairs(plan.route or {}) do stops[index] = {area = {centre = point}} end
    local route = plan.route and world:route_create({stops = stops})
    for _, part in ipairs(plan.cast) do
        local figure = stage:spawn({type = part.type, position = part.at, facing = part.facing or {-1, 0, 0}})
        if part.stop then world:actor_set_route(figure.id, route, part.stop) end
    end
end

---@param catalogue foeman.Catalogue
---@param plan Plan
---@param seed integer
---@return Room
function Room.new(catalogue, plan, seed)
    local stage = Stage.new(catalogue, plan.map, seed)
    local hero = Hero.new(stage, assert(tiles.find(plan.map, "@")))
    populate(stage, plan)
    local gate = {}
    for index, run in ipairs(tiles.runs(plan.map, ">")) do gate[index] = stage:add_wall(run) end
    return setmetatable({plan = plan, stage = stage, hero = hero, gate = gate, key = tiles.find(plan.map, "!")}, Room)
end

---@return Figure[] # Those who are alive.
function Room:enemies()
    local enemies = {}
    for _, figure in ipairs(self.stage.figures) do
        if figure ~= self.hero.figure and figure.body:isActive() then enemies[#enemies + 1] = figure end
    end
    return enemies
end

---@private
function Room:open()
    if #self.gate == 0 then self.outcome = "won" end
    for _, body in ipairs(self.gate) do body:destroy() end
    self.key, self.gate, self.is_open = nil, {}, true
end

---A boss takes his servants with him.
---@private
---@param dead foeman.Id
function Room:mourn(dead)
    local world = self.stage.world
    if not world:actor_exists(dead) or world:actor_read(dead).tier ~= "boss" then return end
    for _, figure in ipairs(self:enemies()) do world:actor_kill(figure.id) end
end

---@param seconds number
---@param controls Controls
---@return foeman.Event[]
function Room:step(seconds, controls)
    self.hero:control(seconds, controls)
    local events = self.stage:step(seconds)
    for _, event in ipairs(events) do
        if event.kind == "death" then self:mourn(assert(event.actor)) end
    end
    if self.outcome then return events end

    local body, key = self.hero.figure.body, self.key
    local x, z = body:getPosition()
    if not body:isActive() then
        self.outcome = "lost"
    elseif x > #self.plan.map[1] - 0.7 then
        self.outcome = "left"
    elseif key then
        if (x - key.x) ^ 2 + (z - key.z) ^ 2 < 1 then self:open() end
    elseif not self.is_open and #self:enemies() == 0 then
        self:open()
    end
    return events
end

return Room
