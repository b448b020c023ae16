-- Foeman in an engine. love.physics owns the bodies and the walls; Foeman says what each body wants to do.
-- Both work in metres. Foeman's ground is x and z, so its z is the engine's y.
local foeman = require("foeman")
local tiles = require("tiles")

---The game's entity for an actor.
---@class Figure
---@field id foeman.Id
---@field type foeman.TypeInfo
---@field body any # A love.physics Body. The dead keep theirs, inactive.
---@field facing foeman.Vec3
---@field is_crouched boolean?
---@field steer (fun(intent: foeman.Intent))? # Changes the intent, for one whom the player moves.

---@class Stage
---@field catalogue foeman.Catalogue
---@field level foeman.Level
---@field world foeman.World
---@field physics any
---@field figures Figure[]
---@field figure_of table<foeman.Id, Figure>
local Stage = {}
Stage.__index = Stage

local BODY_SIZES = {{radius = 0.4, height = 1.8, step_height = 0.5}, {radius = 0.7, height = 2.4, step_height = 0.5}}

---@param catalogue foeman.Catalogue
---@param map string[]
---@param seed integer
---@return Stage
function Stage.new(catalogue, map, seed)
    local self = setmetatable({catalogue = catalogue, figures = {}, figure_of = {}}, Stage)
    love.physics.setMeter(1)
    self.physics = love.physics.newWorld(0, 0, false)
    for _, run in ipairs(tiles.runs(map, "#")) do self:add_wall(run) end

    -- Foeman has the map too, but only to find paths: every question of sight, sound or cover comes to `cast_ray`.
    self.level = foeman.level_from_grid(map, "#>", {bodies = BODY_SIZES})
    self.world = foeman.world({
        catalogue = catalogue,
        level = self.level,
        seed = seed,
        max_actors = 64,
        cast_ray = function(ray) return self:cast_ray(ray.from.x, ray.from.z, ray.to.x, ray.to.z) end,
    })
    return self
end

function Stage:close()
    self.world:close()
    self.level:close()
    self.physics:destroy()
end

---@param run Run
---@return any body
function Stage:add_wall(run)
    local body = love.physics.newBody(self.physics, run.x + run.length / 2, run.z + 0.5, "static")
    love.physics.newFixture(body, love.physics.newRectangleShape(run.length, 1))
    return body
end

---@param from_x number
---@param from_z number
---@param to_x number
---@param to_z number
---@return number # How far along it the first wall is, from 0 to 1. Bodies are Foeman's concern.
function Stage:cast_ray(from_x, from_z, to_x, to_z)
    local nearest = 1
    if math.abs(to_x - from_x) + math.abs(to_z - from_z) < 1e-3 then return nearest end -- Box2D refuses these.
    self.physics:rayCast(from_x, from_z, to_x, to_z, function(fixture, _, _, _, _, fraction)
        if fixture:getBody():getType() == "static" then nearest = math.min(nearest, fraction) end
        return nearest
    end)
    return nearest
end

---Gives an actor a body, whether the game spawned it or Foeman did.
---@param id foeman.Id
---@return Figure
function Stage:embody(id)
    self.world:actor_attach(id, 0, {moves = true})
    local pose = self.world:read_poses({id})[1]
    local actor_type = self.catalogue:read_type(assert(self.world:actor_read(id).type))
    local body = love.physics.newBody(self.physics, pose.position.x, pose.position.z, "dynamic")
    love.physics.newFixture(body, love.physics.newCircleShape(actor_type.radius), actor_type.max_health):setFriction(0)
    body:setFixedRotation(true)

    local figure = {id = id, type = actor_type, body = body, facing = pose.facing}
    table.insert(self.figures, figure)
    self.figure_of[id] = figure
    return figure
end

---@param def foeman.ActorDef
---@return Figure
function Stage:spawn(def)
    return self:embody(assert(self.world:actor_spawn(def)))
end

---An event would tell of it only after the next step, and its body would be in the way meanwhile.
---@param id foeman.Id
function Stage:despawn(id)
    self.world:actor_despawn(id)
    self:remove(id)
end

---@private
---@param id foeman.Id
function Stage:remove(id)
    for index, figure in ipairs(self.figures) do
        if figure.id == id then
            figure.body:destroy()
            table.remove(self.figures, index)
            self.figure_of[id] = nil
            return
        end
    end
end

---@private
function Stage:write_poses()
    local poses = {}
    for index, figure in ipairs(self.figures) do
        local x, z = figure.body:getPosition()
        local speed_x, speed_z = figure.body:getLinearVelocity()
        poses[index] = {
            actor = figure.id,
            position = {x, 0, z},
            velocity = {speed_x, 0, speed_z},
            facing = figure.facing,
            flags = {crouched = figure.is_crouched},
        }
    end
    self.world:write_poses(poses)
end

---@private
---@param event foeman.Event
function Stage:keep_up_with(event)
    local id = event.actor
    if not id then return end
    local figure = self.figure_of[id]
    if event.kind == "spawn" and not figure and self.world:actor_exists(id) then self:embody(id) end
    if event.kind == "death" and figure then figure.body:setActive(false) end
    if event.kind == "despawn" then self:remove(id) end
end

---@private
function Stage:follow_intents()
    for _, intent in ipairs(self.world:read_intents()) do
        local figure = self.figure_of[intent.actor]
        if figure.steer then figure.steer(intent) end
        figure.body:setLinearVelocity(intent.velocity.x, intent.velocity.z)
        figure.facing = intent.facing
    end
end

---Poses in, a step, and events and intents out.
---@param seconds number
---@return foeman.Event[]
function Stage:step(seconds)
    self:write_poses()
    self.world:step(seconds)
    local events = self.world:events()
    for _, event in ipairs(events) do self:keep_up_with(event) end
    self:follow_intents()
    self.physics:update(seconds)
    return events
end

---Gives the running world new definitions.
---@param catalogue foeman.Catalogue
function Stage:reload(catalogue)
    self.world:reload(catalogue)
    self.catalogue = catalogue
    for _, figure in ipairs(self.figures) do figure.type = catalogue:read_type(assert(figure.type.name)) end
end

return Stage
