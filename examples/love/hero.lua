-- The player. The game steers the body, and Foeman runs the sword and the roll as it does an enemy's abilities.

---@class Controls
---@field move {x: number, z: number}
---@field aim {x: number, z: number} # A point in the room.
---@field sneaks boolean?
---@field strikes boolean?
---@field throws boolean?
---@field rolls boolean?

---@class Hero
---@field stage Stage
---@field figure Figure
---@field controls Controls
---@field stone {body: any, time_left: number}? # In flight.
local Hero = {}
Hero.__index = Hero

local STONE_SECONDS, STONE_DRAG, STONE_RANGE = 0.7, 6, 11

---@param x number
---@param z number
---@param length number
---@return foeman.Vec3
local function of_length(x, z, length)
    local scale = length / math.max(math.sqrt(x * x + z * z), 1e-6)
    return {x = x * scale, y = 0, z = z * scale}
end

---@param stage Stage
---@param position foeman.Vec3
---@return Hero
function Hero.new(stage, position)
    local figure = stage:spawn({type = "thief", position = position, facing = {1, 0, 0}})
    local self = setmetatable({stage = stage, figure = figure}, Hero)
    figure.steer = function(intent) self:steer(intent) end
    return self
end

---@return foeman.Vec3 # As the keys ask.
function Hero:velocity()
    local move, speeds = self.controls.move, self.figure.type
    return of_length(move.x, move.z, self.controls.sneaks and speeds.walk_speed or speeds.run_speed)
end

---In a roll, or when thrown back, the intent already says where the body goes.
---@param intent foeman.Intent
function Hero:steer(intent)
    local info = self.stage.world:actor_read(self.figure.id)
    if info.is_dead or info.ability == "roll" or info.reeling ~= "steady" then return end
    local x, z = self.figure.body:getPosition()
    local aim = self.controls.aim
    intent.velocity = self:velocity()
    if aim.x ~= x or aim.z ~= z then intent.facing = of_length(aim.x - x, aim.z - z, 1) end
end

---@private
function Hero:throw()
    local x, z = self.figure.body:getPosition()
    local across, down = self.controls.aim.x - x, self.controls.aim.z - z
    local velocity = of_length(across, down, math.min(math.sqrt(across ^ 2 + down ^ 2), STONE_RANGE) * STONE_DRAG)
    local body = love.physics.newBody(self.stage.physics, x, z, "dynamic")
    local fixture = love.physics.newFixture(body, love.physics.newCircleShape(0.1))
    fixture:setRestitution(0.3)
    -- Those of one negative group never collide, so it does not hit its thrower.
    fixture:setGroupIndex(-1)
    self.figure.body:getFixtures()[1]:setGroupIndex(-1)
    body:setLinearDamping(STONE_DRAG)
    body:setLinearVelocity(velocity.x, velocity.z)
    self.stone = {body = body, time_left = STONE_SECONDS}
end

---@private
---@param seconds number
function Hero:watch_stone(seconds)
    local stone = self.stone
    if not stone then return end
    stone.time_left = stone.time_left - seconds
    if stone.time_left > 0 then return end
    local x, z = stone.body:getPosition()
    self.stage.world:make_noise({position = {x, 0, z}, loudness = 1.5, max_range = 9})
    stone.body:destroy()
    self.stone = nil
end

---@param seconds number
---@param controls Controls
function Hero:control(seconds, controls)
    local world, figure = self.stage.world, self.figure
    self.controls, figure.is_crouched = controls, controls.sneaks
    self:watch_stone(seconds)
    if not figure.body:isActive() then return end

    -- Foeman refuses either while the hero is busy or cooling down, and there is nothing to do about that.
    if controls.rolls then world:ability_start(figure.id, "roll") end
    if controls.strikes then world:ability_start(figure.id, "slash") end
    if controls.throws and not self.stone then self:throw() end
end

return Hero
