-- What the package raises when the library, or the package itself, turns a call down.
local errors = {}

---@class foeman.Error
---@field status foeman.Status|"closed"|"no_library"
---@field message string
---@field diagnostics foeman.Diagnostic[]? # For definitions that are wrong.
local Error = {}

---@return string
function Error:__tostring()
    return self.message
end

---So that a handler which expects text, as most do, does not fail in its turn.
---@param left any
---@param right any
---@return string
function Error.__concat(left, right)
    return tostring(left) .. tostring(right)
end

---@param status foeman.Status|"closed"|"no_library"
---@param message string
---@return foeman.Error
function errors.new(status, message)
    return setmetatable({status = status, message = message}, Error)
end

---@param status foeman.Status|"closed"|"no_library"
---@param format string
---@param ... any
function errors.raise(status, format, ...)
    error(errors.new(status, format:format(...)))
end

---@param what string
---@param wanted string
---@param given any
function errors.reject(what, wanted, given)
    local shown = type(given) == "string" and ("%q"):format(given) or type(given) == "table" and "a table" or given
    errors.raise("invalid_argument", "`%s` must be %s; got %s", what, wanted, tostring(shown))
end

---@param given any
---@param lua_type type
---@param what string
function errors.expect(given, lua_type, what)
    if type(given) ~= lua_type then errors.reject(what, "a " .. lua_type, given) end
end

---@param what string
---@param key any
---@param known table<string, any>
function errors.reject_key(what, key, known)
    local keys = {}
    for each in pairs(known) do keys[#keys + 1] = each end
    table.sort(keys)
    errors.raise("invalid_argument", "`%s` has no `%s`; it takes %s", what, tostring(key), table.concat(keys, ", "))
end

---@param given any
---@param known table<string, any>
---@param what string
function errors.expect_keys(given, known, what)
    errors.expect(given, "table", what)
    for key in pairs(given) do
        if known[key] == nil then errors.reject_key(what, key, known) end
    end
end

---Takes the results of `pcall`. Gives back a failure of that status, and raises any other again.
---@param status foeman.Status
---@param ok boolean
---@param failure any
---@return foeman.Error?
function errors.refusal(status, ok, failure)
    if ok then return nil end
    if getmetatable(failure) == Error and failure.status == status then return failure end
    error(failure, 0)
end

return errors
