-- Making a world, and those of its methods that cannot be generated.
local bit = require("bit")
local ffi = require("ffi")
local callbacks = require("foeman.callbacks")
local core = require("foeman.world_core")
local errors = require("foeman.errors")
local hooks = require("foeman.hooks")
local layouts = require("foeman.generated.layouts")
local raw = require("foeman.raw")
local resource = require("foeman.resource")
local values = require("foeman.values")
local Catalogue = require("foeman.catalogue").Catalogue
local Level = require("foeman.level").Level
local C = raw.C

require("foeman.generated.methods")

---@class foeman.World
local World = core.World

local world = {}

---@class foeman.WorldOptions: foeman.WorldDef, foeman.Hooks
---@field catalogue foeman.Catalogue
---@field level foeman.Level? # With none the ground is open.
---@field configure fun(def: foeman.CData)? # Gets the `foe_world_def` last, to set whatever else it has.

---Whether each option is a plain member of `foe_world_def`.
local OPTIONS = {catalogue = false, level = false, configure = false}
for name in pairs(hooks.NAMES) do OPTIONS[name] = false end
for _, member in ipairs(layouts.structs.foe_world_def) do OPTIONS[member.name] = true end

---@param options foeman.WorldOptions
---@return foeman.World
function world.new(options)
    errors.expect_keys(options, OPTIONS, "a world")
    local plain = {}
    for name, value in pairs(options) do
        if OPTIONS[name] then plain[name] = value end
    end
    local def = values.to_c("foe_world_def", plain, "def")
    local adopt = hooks.install(def, options)
    if options.configure then options.configure(def) end
    def.catalogue = resource.handle_of(options.catalogue, Catalogue)
    def.level = options.level and resource.handle_of(options.level, Level) or nil

    local made = resource.create(World, C.foe_world_destroy, function(pointer, failure)
        local _ = options -- This keeps the catalogue and the level from being collected meanwhile.
        return callbacks.try(C.foe_world_create, def, pointer, failure)
    end)
    adopt(made)
    core.register(made)
    return made
end

---Those of the latest step, in the order in which they happened. Each has the one member that its `kind` names.
---@return foeman.Event[]
function World:events()
    local count = ffi.new("int[1]") ---@type foeman.CData
    local events = self:call("foe_world_events", count)
    return self:copy_out("foe_event", events, count[0])
end

---A digest of all state, in 16 hexadecimal digits. Worlds with equal hashes behave alike from then on.
---@return string
function World:hash()
    return bit.tohex(self:call("foe_world_hash"), 16)
end

---@param self foeman.World
---@param kind string
---@param name string
---@param actors foeman.Id[]
---@return any[]
local function read_each(self, kind, name, actors)
    errors.expect(actors, "table", "actors")
    local rows = values.new_array(kind, #actors)
    for index = 1, #actors do rows[index - 1].actor = values.to_c("id", actors[index], "actors") end
    self:call(name, rows, #actors)
    return self:copy_out(kind, rows, #actors)
end

---@param actors foeman.Id[]? # Default all.
---@return foeman.Pose[]
function World:read_poses(actors)
    return read_each(self, "foe_pose", "foe_world_read_poses", actors or self:actors())
end

---What actors want of their bodies until the next step.
---@param actors foeman.Id[]? # Default all.
---@return foeman.Intent[]
function World:read_intents(actors)
    return read_each(self, "foe_intent", "foe_world_read_intents", actors or self:actors())
end

---A few sentences: what it is doing, and what holds it back.
---@param actor foeman.Id
---@return string
function World:actor_explain(actor)
    local text = ffi.new("char[1024]")
    self:call("foe_actor_explain", values.to_c("id", actor, "actor"), nil, nil, text, ffi.sizeof(text))
    return ffi.string(text)
end

---@param includes_level boolean?
---@return string
function World:save(includes_level)
    local def = raw.new_def("foe_save_def")
    def.includes_level = values.to_c("bool", includes_level or false, "includes_level")
    return callbacks.receive(function(receiver) self:call("foe_world_save", def, receiver, nil) end)
end

---Makes this world what the saved one was, ids included. It keeps its own catalogue and callbacks.
---@param bytes string
function World:load(bytes)
    errors.expect(bytes, "string", "bytes")
    self:call("foe_world_load", bytes, #bytes)
end

---The same, far quicker, from a world with the same catalogue and capacities.
---@param other foeman.World
function World:copy_from(other)
    self:call("foe_world_copy", resource.handle_of(other, World))
end

---Gives it new definitions, matched to the old by name.
---@param catalogue foeman.Catalogue
function World:reload(catalogue)
    local handle = resource.handle_of(catalogue, Catalogue)
    resource.holding(catalogue, pcall, self.call, self, "foe_world_reload", handle)
end

---@param level foeman.Level?
function World:set_level(level)
    if level == nil then
        self:call("foe_world_set_level", nil)
    else
        local handle = resource.handle_of(level, Level)
        resource.holding(level, pcall, self.call, self, "foe_world_set_level", handle)
    end
end

---Closing the world does this too.
---@return string? # The file of a recording that `record_to_memory` began.
function World:stop_recording()
    local recording = ffi.new("foe_recording*[1]") ---@type foeman.CData
    local info = ffi.new("foe_recording_info") ---@type foeman.CData
    local ok, failure = pcall(self.call, self, "foe_world_stop_recording", recording)
    local is_kept = C.foe_recording_read(recording[0], info, ffi.sizeof(info)) == C.FOE_OK
    local bytes = is_kept and ffi.string(info.bytes, info.size) or nil
    C.foe_recording_destroy(recording[0])
    if not ok then error(failure, 0) end
    return bytes
end

return world
