-- Definitions: types, brains, abilities and factions, on top of the stock library.
local ffi = require("ffi")
local callbacks = require("foeman.callbacks")
local errors = require("foeman.errors")
local nodes = require("foeman.nodes")
local raw = require("foeman.raw")
local resource = require("foeman.resource")
local values = require("foeman.values")
local C = raw.C

---It is immutable, so any number of worlds can share one. Each keeps its own hold on it.
---@class foeman.Catalogue: foeman.Resource
---@field warnings foeman.Diagnostic[]
local Catalogue = resource.class("catalogue")

local catalogue = {Catalogue = Catalogue}

---@class foeman.CatalogueOptions
---@field path string? # Messages cite it, and includes are relative to it. With no `text`, it is read.
---@field text string? # YAML or a pack. With neither this nor `path`, the catalogue is the stock library alone.
---@field read (fun(path: string): string?)? # A file's contents, or nil if there is none. By default, from the disk.
---@field overrides string[]? # Each is "dotted.path=value".
---@field nodes foeman.Node[]?
---@field allows_stand_ins boolean? # For a node that a file declares, and that is not in `nodes`.

local OPTIONS = {path = true, text = true, read = true, overrides = true, nodes = true, allows_stand_ins = true}

---@param path string
---@return string?
local function read_from_disk(path)
    local file = io.open(path, "rb")
    if not file then return nil end
    -- One byte more than the library takes, so that it refuses an endless file in its own words.
    local contents, failure = file:read(C.FOE_MAX_FILE_MEGABYTES * 2 ^ 20 + 1)
    if contents and contents:sub(1, #raw.FOE_PACK_SIGNATURE) == raw.FOE_PACK_SIGNATURE then
        contents = contents .. file:read("*a")
    end
    file:close()
    return contents or not failure and "" or nil
end

---The innermost load that is under way. It also keeps alive all that the library points to.
---@type {read: (fun(path: string): string?), diagnostics: foeman.Diagnostic[], [string]: any}
local loading

local read_hook = callbacks.new("bool", "void*, const char*, const void**, size_t*", function(_, path, bytes, size)
    local contents = loading.read(ffi.string(path))
    if not contents then return false end
    errors.expect(contents, "string", "the result of read")
    loading.latest, bytes[0], size[0] = contents, contents, #contents
    return true
end)

local report_hook = callbacks.new("void", "void*, const foe_diagnostic*", function(_, diagnostic)
    table.insert(loading.diagnostics, values.to_lua("foe_diagnostic", diagnostic))
end)

---@param failure foeman.Error
---@param diagnostics foeman.Diagnostic[]
local function list_every_fault(failure, diagnostics)
    local lines = {}
    for _, each in ipairs(diagnostics) do
        local place = each.place
        local where = place.line > 0 and ("%s:%d:%d"):format(place.file, place.line, place.column) or place.file or ""
        if each.severity == "error" then lines[#lines + 1] = where .. (where == "" and "" or ": ") .. each.message end
    end
    failure.diagnostics = diagnostics
    if #lines > 0 then failure.message = table.concat(lines, "\n") end
end

---@param options foeman.CatalogueOptions
---@param load table<string, any> # Gets what the result points to.
---@return foeman.CData
local function new_def(options, load)
    local def = raw.new_def("foe_catalogue_def")
    local overrides, own_nodes = options.overrides or {}, options.nodes or {}
    if options.text ~= nil then errors.expect(options.text, "string", "text") end
    load.text = options.text
    load.path = values.to_c("text", options.path or options.text and "<text>", "path")
    load.overrides, load.nodes = values.array("text", overrides, "overrides"), nodes.array(own_nodes)
    def.path, def.text, def.text_size = load.path, load.text, #(load.text or "")
    def.overrides, def.override_count = load.overrides, #overrides
    def.nodes, def.node_count = load.nodes, #own_nodes
    def.read, def.report = read_hook, report_hook
    def.allows_stand_ins = values.to_c("bool", options.allows_stand_ins or false, "allows_stand_ins")
    return def
end

---@param options foeman.CatalogueOptions?
---@return foeman.Catalogue
function catalogue.new(options)
    options = options or {}
    errors.expect_keys(options, OPTIONS, "a catalogue")
    local load = {read = options.read or read_from_disk, diagnostics = {}}
    errors.expect(load.read, "function", "read")
    local def = new_def(options, load)

    local outer, is_rejected = loading, false
    loading = load
    local ok, made = pcall(resource.create, Catalogue, C.foe_catalogue_release, function(pointer, failure)
        local hooks_ran, status = callbacks.try(C.foe_catalogue_load, def, pointer, failure)
        is_rejected = hooks_ran and status ~= C.FOE_OK
        return hooks_ran, status
    end)
    loading = outer
    if is_rejected then list_every_fault(made --[[@as foeman.Error]], load.diagnostics) end
    if not ok then error(made, 0) end
    made.warnings = load.diagnostics
    return made
end

---@return foeman.CData
function Catalogue:catalogue_handle()
    return self:handle()
end

---@return string[]
function Catalogue:types()
    local count = resource.call(self, C.foe_catalogue_names, C.FOE_LISTING_TYPES, nil, 0)
    local names, types = ffi.new("foe_name[?]", count), {}
    resource.call(self, C.foe_catalogue_names, C.FOE_LISTING_TYPES, names, count)
    for index = 1, count do types[index] = values.to_lua("foe_name", names[index - 1], self) end
    return types
end

---@param self foeman.Catalogue
---@param what "type"|"ability"
---@param name string
---@return any
local function read(self, what, name)
    local kind = "foe_" .. what .. "_info"
    local info, hash = ffi.new(kind), values.to_c("foe_name", name, "name")
    local status = resource.call(self, C["foe_catalogue_read_" .. what], hash, info, ffi.sizeof(kind))
    resource.check(status, ("there is no %s `%s`"):format(what, name))
    return resource.holding(self, pcall, values.to_lua, kind, info, self)
end

---@param name string
---@return foeman.TypeInfo
function Catalogue:read_type(name)
    return read(self, "type", name)
end

---@param name string
---@return foeman.AbilityInfo
function Catalogue:read_ability(name)
    return read(self, "ability", name)
end

return catalogue
