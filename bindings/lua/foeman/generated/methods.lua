-- Generated from the headers in include/foeman. Do not edit: run `python3 bindings/generate`.
local ffi = require("ffi")
local errors = require("foeman.errors")
local values = require("foeman.values")

local to_c, to_lua = values.to_c, values.to_lua

---@class foeman.World
local World = require("foeman.world_core").World

---Starts one of the actor's abilities, by name or by tag. Players and agents pay the same costs and cooldowns.
---`target` and `run` may be null. FOE_REFUSED if it is dead, reeling, busy, cooling down, cannot pay, or is denied its
---tokens. An ability of the kind `reaction` cancels an action instead of being refused.
---@param actor foeman.Id?
---@param name_or_tag string?
---@param target foeman.Id?
---@return foeman.Id?
---@return foeman.Error?
function World:ability_start(actor, name_or_tag, target)
    local run_out = ffi.new("foe_ability_run[1]")
    local refusal = errors.refusal("refused", pcall(function() self:call_naming({name_or_tag = name_or_tag}, "foe_ability_start", to_c("id", actor, "actor"), to_c("foe_name", name_or_tag, "name_or_tag"), to_c("id", target, "target"), run_out) end))
    if refusal then return nil, refusal end
    return self:copy_out("id", run_out, 1)[1], nil
end

---Ends a run as cancelled. FOE_STALE_ID if it has already ended.
---@param run foeman.Id?
---@return true?
---@return foeman.Error?
function World:ability_cancel(run)
    local refusal = errors.refusal("stale_id", pcall(function() self:call("foe_ability_cancel", to_c("id", run, "run")) end))
    if refusal then return nil, refusal end
    return true, nil
end

---Tells how far an animation has got. For an actor with FOE_GAME_ANIMATES, a timeline waits at the end of each part
---for this, and a run that is never ended times out. Repeating a report does nothing. One for a run that has ended is
---FOE_STALE_ID, and does nothing to a later run.
---@param run foeman.Id?
---@param report foeman.Report
---@return true?
---@return foeman.Error?
function World:ability_report(run, report)
    local refusal = errors.refusal("stale_id", pcall(function() self:call("foe_ability_report", to_c("id", run, "run"), to_c("foe_report", report, "report")) end))
    if refusal then return nil, refusal end
    return true, nil
end

---@param run foeman.Id?
---@return foeman.AbilityRunInfo
function World:ability_read_run(run)
    local info_out = ffi.new("foe_ability_run_info[1]")
    self:call("foe_ability_read_run", to_c("id", run, "run"), info_out, ffi.sizeof(info_out))
    return self:copy_out("foe_ability_run_info", info_out, 1)[1]
end

---Returns how many abilities the actor is running, those in the background too, and writes the first `capacity`.
---@param actor foeman.Id?
---@return foeman.Id[]
function World:actor_runs(actor)
    local items = self:list("id", "foe_actor_runs", to_c("id", actor, "actor"))
    return items
end

---Seconds until one of the actor's abilities with that name or tag has cooled down; negative if it has none.
---@param actor foeman.Id?
---@param name_or_tag string?
---@return number
function World:ability_ready_in(actor, name_or_tag)
    local result = self:call_naming({name_or_tag = name_or_tag}, "foe_ability_ready_in", to_c("id", actor, "actor"), to_c("foe_name", name_or_tag, "name_or_tag"))
    return to_lua("float", result, self)
end

---Announces an attack that the game runs itself, which will land in `seconds`, so that agents can react to it.
---`target` and `tag` are optional. With no target, it threatens the agents that are fighting the attacker within 4 m.
---@param attacker foeman.Id?
---@param target foeman.Id?
---@param tag string?
---@param seconds number
function World:actor_telegraph(attacker, target, tag, seconds)
    self:call("foe_actor_telegraph", to_c("id", attacker, "attacker"), to_c("id", target, "target"), to_c("text", tag, "tag"), to_c("float", seconds, "seconds"))
end

---Overrides the point that the actor faces and, if it has no brain, aims at. A null `point` ends that.
---@param actor foeman.Id?
---@param point foeman.Point?
function World:actor_set_focus(actor, point)
    self:call("foe_actor_set_focus", to_c("id", actor, "actor"), values.pointer("foe_vec3", point, "point"))
end

---Keeps the actor from turning. With an `owner`, one of its runs, the lock is lifted when that ends. With none, locks
---are counted, and each needs an unlock. Death lifts them all.
---@param actor foeman.Id?
---@param owner foeman.Id?
function World:actor_lock_facing(actor, owner)
    self:call("foe_actor_lock_facing", to_c("id", actor, "actor"), to_c("id", owner, "owner"))
end

---Lifts one counted lock, if there is one; or with `force`, every lock, owned or not.
---@param actor foeman.Id?
---@param force boolean
function World:actor_unlock_facing(actor, force)
    self:call("foe_actor_unlock_facing", to_c("id", actor, "actor"), to_c("bool", force, "force"))
end

---One of the catalogue's `difficulties`. It scales aim, reaction times, budgets and aggression from now on.
---@param preset string?
function World:set_difficulty(preset)
    self:call_naming({preset = preset}, "foe_world_set_difficulty", to_c("foe_name", preset, "preset"))
end

---Returns how many are in flight, and writes the first `capacity` of them.
---@return foeman.Projectile[]
function World:projectiles()
    local items = self:list("foe_projectile", "foe_world_projectiles")
    return items
end

---Returns how many are being fired, and writes the first `capacity` of them.
---@return foeman.Beam[]
function World:beams()
    local items = self:list("foe_beam", "foe_world_beams")
    return items
end

---Returns how many there are, and writes the first `capacity` of them.
---@return foeman.Zone[]
function World:zones()
    local items = self:list("foe_zone", "foe_world_zones")
    return items
end

---FOE_UNKNOWN_NAME if the actor has no such vital.
---@param actor foeman.Id?
---@param name string?
---@return foeman.VitalInfo
function World:actor_read_vital(actor, name)
    local info_out = ffi.new("foe_vital_info[1]")
    self:call_naming({name = name}, "foe_actor_read_vital", to_c("id", actor, "actor"), to_c("foe_name", name, "name"), info_out, ffi.sizeof(info_out))
    return self:copy_out("foe_vital_info", info_out, 1)[1]
end

---For poison or a potion. The value is clamped to the pool. Phases and death follow from health; there is no flinch.
---FOE_REFUSED if the actor is dead.
---@param actor foeman.Id?
---@param name string?
---@param value number
function World:actor_set_vital(actor, name, value)
    self:call_naming({name = name}, "foe_actor_set_vital", to_c("id", actor, "actor"), to_c("foe_name", name, "name"), to_c("float", value, "value"))
end

---Changes the size of a pool, which keeps its share, until the actor is revived or reset, or definitions are reloaded.
---@param actor foeman.Id?
---@param name string?
---@param max number
function World:actor_set_vital_max(actor, name, max)
    self:call_naming({name = name}, "foe_actor_set_vital_max", to_c("id", actor, "actor"), to_c("foe_name", name, "name"), to_c("float", max, "max"))
end

---Takes all of `amount`, or is FOE_REFUSED and takes none. Health cannot be spent to the last.
---@param actor foeman.Id?
---@param name string?
---@param amount number
---@return true?
---@return foeman.Error?
function World:actor_spend(actor, name, amount)
    local refusal = errors.refusal("refused", pcall(function() self:call_naming({name = name}, "foe_actor_spend", to_c("id", actor, "actor"), to_c("foe_name", name, "name"), to_c("float", amount, "amount")) end))
    if refusal then return nil, refusal end
    return true, nil
end

---Raises the actor's guard until it is lowered, broken or dropped for an action. FOE_REFUSED if it has none, is busy
---or reeling, or has dropped it too lately.
---@param actor foeman.Id?
---@param is_raised boolean
---@return true?
---@return foeman.Error?
function World:actor_set_guard(actor, is_raised)
    local refusal = errors.refusal("refused", pcall(function() self:call("foe_actor_set_guard", to_c("id", actor, "actor"), to_c("bool", is_raised, "is_raised")) end))
    if refusal then return nil, refusal end
    return true, nil
end

---Interrupts the actor, and keeps it from acting for `seconds` of its own time. It never shortens a stun. A boss that
---is between phases ignores this and the next.
---@param actor foeman.Id?
---@param seconds number
function World:actor_stun(actor, seconds)
    self:call("foe_actor_stun", to_c("id", actor, "actor"), to_c("float", seconds, "seconds"))
end

---The same, while it is thrown along the ground at `velocity`.
---@param actor foeman.Id?
---@param velocity foeman.Point
---@param seconds number
function World:actor_launch(actor, velocity, seconds)
    self:call("foe_actor_launch", to_c("id", actor, "actor"), to_c("foe_vec3", velocity, "velocity"), to_c("float", seconds, "seconds"))
end

---For an actor with FOE_GAME_ANIMATES: the animation that FOE_EVENT_REELING asked for is over. Without this it reels
---for 2 s longer than its definition says. A `serial` that is not the latest does nothing. Nor does it end a stun.
---@param actor foeman.Id?
---@param serial integer
function World:actor_report_recovered(actor, serial)
    self:call("foe_actor_report_recovered", to_c("id", actor, "actor"), to_c("uint32_t", serial, "serial"))
end

---Enters every phase up to that one, in order. An earlier phase does nothing: phases never go back.
---@param actor foeman.Id?
---@param index integer
function World:actor_enter_phase(actor, index)
    self:call("foe_actor_enter_phase", to_c("id", actor, "actor"), to_c("int", index, "index"))
end

---The body stays until it is despawned, unless its type says otherwise. Killing the dead does nothing.
---@param actor foeman.Id?
function World:actor_kill(actor)
    self:call("foe_actor_kill", to_c("id", actor, "actor"))
end

---Restarts a dead actor, with full vitals and no memory, phase or cooldown. With a `home` it is put there; otherwise
---it rises where it lies. It does not get back a weapon that it dropped. FOE_REFUSED if it is alive.
---@param actor foeman.Id?
---@param home foeman.Point?
function World:actor_revive(actor, home)
    self:call("foe_actor_revive", to_c("id", actor, "actor"), values.pointer("foe_vec3", home, "home"))
end

---The same for the living. FOE_REFUSED if it is dead.
---@param actor foeman.Id?
---@param home foeman.Point?
function World:actor_reset(actor, home)
    self:call("foe_actor_reset", to_c("id", actor, "actor"), values.pointer("foe_vec3", home, "home"))
end

---`actor` may be null. It receives the null id on failure.
---@param def foeman.ActorDef?
---@return foeman.Id?
function World:actor_spawn(def)
    local actor_out = ffi.new("foe_actor[1]")
    self:call_naming({type = def, faction = def, tier = def}, "foe_actor_spawn", values.pointer("foe_actor_def", def, "def"), actor_out)
    return self:copy_out("id", actor_out, 1)[1]
end

---Ties the game's own entity to an actor that the library spawned, or to one that is reused.
---Both values are replaced; foe_actor_read gives those that it has.
---@param actor foeman.Id?
---@param user_data integer|foeman.Id
---@param game_parts foeman.GamePart
function World:actor_attach(actor, user_data, game_parts)
    self:call("foe_actor_attach", to_c("id", actor, "actor"), to_c("uint64_t", user_data, "user_data"), to_c("foe_game_part", game_parts, "game_parts"))
end

---Ends whatever it is doing, returns its tokens and makes its id stale.
---@param actor foeman.Id?
function World:actor_despawn(actor)
    self:call("foe_actor_despawn", to_c("id", actor, "actor"))
end

---@param actor foeman.Id?
---@return boolean
function World:actor_exists(actor)
    local result = self:call("foe_actor_exists", to_c("id", actor, "actor"))
    return to_lua("bool", result, self)
end

---Returns how many actors there are, and writes the first `capacity` of them.
---@return foeman.Id[]
function World:actors()
    local items = self:list("id", "foe_world_actors")
    return items
end

---Tells the world where bodies are. One that Foeman moves is put on the nearest walkable point, as when it was
---spawned. A pose whose id is stale is passed over, the rest are written, and the result is FOE_STALE_ID. On any other
---failure, such as a number that is not finite, none is written.
---@param poses foeman.PoseDef[]
---@return true?
---@return foeman.Error?
function World:write_poses(poses)
    local refusal = errors.refusal("stale_id", pcall(function() self:call("foe_world_write_poses", values.array("foe_pose", poses, "poses"), #poses) end))
    if refusal then return nil, refusal end
    return true, nil
end

---Orders any actor to go to a point and stay there. `speed` is in m/s; 0 means its running speed.
---An agent still fights, but its brain cannot move it until the order is cancelled. FOE_EVENT_MOVE tells the outcome.
---@param actor foeman.Id?
---@param goal foeman.Point
---@param speed number
function World:actor_move_to(actor, goal, speed)
    self:call("foe_actor_move_to", to_c("id", actor, "actor"), to_c("foe_vec3", goal, "goal"), to_c("float", speed, "speed"))
end

---Stops an ordered move, and gives an agent its legs back. Does nothing if there is no order.
---@param actor foeman.Id?
function World:actor_cancel_order(actor)
    self:call("foe_actor_cancel_order", to_c("id", actor, "actor"))
end

---How fast the actor's own clock runs, from 0 (hit-stop) to 16. Its thinking, moving and timers all follow.
---@param actor foeman.Id?
---@param scale number
function World:actor_set_time_scale(actor, scale)
    self:call("foe_actor_set_time_scale", to_c("id", actor, "actor"), to_c("float", scale, "scale"))
end

---Gives the actor a dotted context tag for `seconds`, or for good if that is 0. Adding it again sets its time anew.
---@param actor foeman.Id?
---@param tag string?
---@param seconds number
function World:actor_add_tag(actor, tag, seconds)
    self:call("foe_actor_add_tag", to_c("id", actor, "actor"), to_c("text", tag, "tag"), to_c("float", seconds, "seconds"))
end

---Removes the tag and all beneath it. Tags that come from its type or its loadouts stay.
---@param actor foeman.Id?
---@param tag string?
function World:actor_remove_tag(actor, tag)
    self:call_naming({tag = tag}, "foe_actor_remove_tag", to_c("id", actor, "actor"), to_c("foe_name", tag, "tag"))
end

---True if the actor holds the tag or one beneath it.
---@param actor foeman.Id?
---@param tag string?
---@return boolean
function World:actor_has_tag(actor, tag)
    local result = self:call_naming({tag = tag}, "foe_actor_has_tag", to_c("id", actor, "actor"), to_c("foe_name", tag, "tag"))
    return to_lua("bool", result, self)
end

---@param actor foeman.Id?
---@return foeman.ActorInfo
function World:actor_read(actor)
    local info_out = ffi.new("foe_actor_info[1]")
    self:call("foe_actor_read", to_c("id", actor, "actor"), info_out, ffi.sizeof(info_out))
    return self:copy_out("foe_actor_info", info_out, 1)[1]
end

---Reads one of its brain's own keys, a built-in one such as `distance`, or a combat setting.
---FOE_UNKNOWN_NAME if there is no such key.
---@param actor foeman.Id?
---@param key string?
---@return foeman.Value
function World:actor_read_key(actor, key)
    local value_out = ffi.new("foe_value[1]")
    self:call_naming({key = key}, "foe_actor_read_key", to_c("id", actor, "actor"), to_c("foe_name", key, "key"), value_out)
    return self:copy_out("foe_value", value_out, 1)[1]
end

---Writes one of its brain's own keys, which its next think sees. FOE_INVALID_ARGUMENT if the kind does not fit.
---@param actor foeman.Id?
---@param key string?
---@param value foeman.Value?
function World:actor_write_key(actor, key, value)
    self:call_naming({key = key}, "foe_actor_write_key", to_c("id", actor, "actor"), to_c("foe_name", key, "key"), values.pointer("foe_value", value, "value"))
end

---Wakes the agent to handle it. An event that its brain does not mention is dropped, and that is not an error.
---@param actor foeman.Id?
---@param event foeman.BrainEventDef?
function World:actor_send_event(actor, event)
    self:call_naming({name = event}, "foe_actor_send_event", to_c("id", actor, "actor"), values.pointer("foe_brain_event", event, "event"))
end

---Gives any actor a brain; zero goes back to its type's. The brain is restarted only if this changes which it is.
---Its tasks exit, and keys of the same name and kind carry over, unless they still hold their initial value.
---A type's `subtrees` apply only to its own brain.
---@param actor foeman.Id?
---@param brain_name string?
function World:actor_set_brain(actor, brain_name)
    self:call_naming({brain_name = brain_name}, "foe_actor_set_brain", to_c("id", actor, "actor"), to_c("foe_name", brain_name, "brain_name"))
end

---Stops its brain until every lock is lifted. Its tasks exit; it still senses, and still obeys orders.
---Locks are independent, and are not counted: taking one twice is the same as once. FOE_FULL past FOE_MAX_LOCKS.
---To start a brain by hand, take a lock before the agent's first step.
---@param actor foeman.Id?
---@param lock string?
function World:actor_pause(actor, lock)
    self:call_naming({lock = lock}, "foe_actor_pause", to_c("id", actor, "actor"), to_c("foe_name", lock, "lock"))
end

---Does nothing if it does not hold that lock.
---@param actor foeman.Id?
---@param lock string?
function World:actor_resume(actor, lock)
    self:call_naming({lock = lock}, "foe_actor_resume", to_c("id", actor, "actor"), to_c("foe_name", lock, "lock"))
end

---Why it is not thinking. Returns how many locks hold it, and writes the first `capacity`: the game's, in the order in
---which they were taken, and then `hibernation`.
---@param actor foeman.Id?
---@return string[]
function World:actor_locks(actor)
    local items = self:list("foe_name", "foe_actor_locks", to_c("id", actor, "actor"))
    return items
end

---Wakes it from hibernation, and keeps it awake for `seconds` however far the players are. The game's locks stay.
---Any other call that changes an agent wakes it too, except a pose that leaves it where it lies.
---@param actor foeman.Id?
---@param seconds number
function World:actor_wake(actor, seconds)
    self:call("foe_actor_wake", to_c("id", actor, "actor"), to_c("float", seconds, "seconds"))
end

---Changes one setting for this actor alone, by its path within a type: `foe_name_of("combat.attack_range")`.
---Any number, switch, choice or name under `speed`, `sight`, `combat` and the like can be set, but not `body`.
---Each is checked against its own bounds, and not against the others.
---A null `value` goes back to the type's. FOE_FULL past FOE_MAX_OWN_SETTINGS, or the world's `max_tuned_actors`.
---@param actor foeman.Id?
---@param path string?
---@param value foeman.Value?
function World:actor_set_setting(actor, path, value)
    self:call_naming({path = path}, "foe_actor_set_setting", to_c("id", actor, "actor"), to_c("foe_name", path, "path"), values.pointer("foe_value", value, "value"))
end

---The value in force: the actor's own, else what its type says, else what the world's fallback type says.
---@param actor foeman.Id?
---@param path string?
---@return foeman.Value
function World:actor_read_setting(actor, path)
    local value_out = ffi.new("foe_value[1]")
    self:call_naming({path = path}, "foe_actor_read_setting", to_c("id", actor, "actor"), to_c("foe_name", path, "path"), value_out)
    return self:copy_out("foe_value", value_out, 1)[1]
end

---Gives or takes a loadout, with its abilities and tags. An ability that it loses in mid-use is cancelled.
---FOE_FULL past FOE_MAX_LOADOUTS.
---@param actor foeman.Id?
---@param loadout_name string?
---@param equipped boolean
function World:actor_equip(actor, loadout_name, equipped)
    self:call_naming({loadout_name = loadout_name}, "foe_actor_equip", to_c("id", actor, "actor"), to_c("foe_name", loadout_name, "loadout_name"), to_c("bool", equipped, "equipped"))
end

---Makes the world note what agents ask and are refused, which takes about 4 kB for each that thinks. It changes no
---result. Without it the functions here still work, but know nothing of the past. A copy or a load clears the notes.
---@param is_on boolean
function World:set_inspection(is_on)
    self:call("foe_world_set_inspection", to_c("bool", is_on, "is_on"))
end

---The rows are the same for as long as the agent has the same brain, type and catalogue.
---@param actor foeman.Id?
---@return foeman.NodeInfo[]
function World:actor_nodes(actor)
    local items = self:list("foe_node_info", "foe_actor_nodes", to_c("id", actor, "actor"))
    return items
end

---The names to give to foe_actor_read_key: of its brain's own keys, or else of the built-in ones.
---@param actor foeman.Id?
---@param built_in boolean
---@return string[]
function World:actor_keys(actor, built_in)
    local items = self:list("foe_name", "foe_actor_keys", to_c("id", actor, "actor"), to_c("bool", built_in, "built_in"))
    return items
end

---Those of its type and its loadouts too. foe_catalogue_text knows the text of any that the definitions mention.
---@param actor foeman.Id?
---@return string[]
function World:actor_tags(actor)
    local items = self:list("foe_name", "foe_actor_tags", to_c("id", actor, "actor"))
    return items
end

---Each foe that it remembers, as it would be scored now.
---@param actor foeman.Id?
---@return foeman.Option[]
function World:actor_target_options(actor)
    local items = self:list("foe_option", "foe_actor_target_options", to_c("id", actor, "actor"))
    return items
end

---Each of its abilities, as its brain last scored it.
---@param actor foeman.Id?
---@return foeman.Option[]
function World:actor_ability_options(actor)
    local items = self:list("foe_option", "foe_actor_ability_options", to_c("id", actor, "actor"))
    return items
end

---Replaces its goal, and any order that it has. To hold and to go to are themselves orders, so foe_actor_cancel_order
---ends them, and foe_actor_move_to ends any goal. A goal also ends with the agent's death or reset, when its leader is
---despawned, and when the one whom it attacks dies, goes down or stops being a foe. Each change is a FOE_EVENT_GOAL.
---FOE_REFUSED if the agent is dead or has no brain, or is told to attack one who is not a living foe.
---@param actor foeman.Id?
---@param def foeman.GoalDef?
function World:actor_set_goal(actor, def)
    self:call("foe_actor_set_goal", to_c("id", actor, "actor"), values.pointer("foe_goal_def", def, "def"))
end

---@param actor foeman.Id?
---@return foeman.GoalInfo
function World:actor_read_goal(actor)
    local info_out = ffi.new("foe_goal_info[1]")
    self:call("foe_actor_read_goal", to_c("id", actor, "actor"), info_out, ffi.sizeof(info_out))
    return self:copy_out("foe_goal_info", info_out, 1)[1]
end

---A hit that the gate stops, or one on the dead, does nothing and is not an error.
---@param def foeman.DamageDef?
function World:actor_damage(def)
    self:call_naming({source_faction = def, ability = def, socket = def, part = def, surface = def, type = def, tag = def}, "foe_actor_damage", values.pointer("foe_damage_def", def, "def"))
end

---For a victim with FOE_GAME_KEEPS_HEALTH: says how much health FOE_EVENT_HIT left it with, and lets the hit go on to
---death, phase, poise and flinch. A report that is repeated, or over 5 s late, is FOE_STALE_ID and does nothing; so is
---one from before a death or a reset. One that comes after the report of a later hit leaves health alone.
---@param id foeman.Id?
---@param health number
---@return true?
---@return foeman.Error?
function World:hit_report(id, health)
    local refusal = errors.refusal("stale_id", pcall(function() self:call("foe_hit_report", to_c("id", id, "id"), to_c("float", health, "health")) end))
    if refusal then return nil, refusal end
    return true, nil
end

---@param actor foeman.Id?
---@param def foeman.SocketDef?
function World:socket_add(actor, def)
    self:call_naming({name = def, only_tag = def, never_tag = def}, "foe_socket_add", to_c("id", actor, "actor"), values.pointer("foe_socket_def", def, "def"))
end

---That the actor has none such is no error. The name, and the owner, may not be zero.
---@param actor foeman.Id?
---@param name string?
function World:socket_remove(actor, name)
    self:call_naming({name = name}, "foe_socket_remove", to_c("id", actor, "actor"), to_c("foe_name", name, "name"))
end

---@param actor foeman.Id?
---@param owner integer|foeman.Id
function World:socket_remove_owned(actor, owner)
    self:call("foe_socket_remove_owned", to_c("id", actor, "actor"), to_c("uint64_t", owner, "owner"))
end

---@param actor foeman.Id?
function World:socket_remove_all(actor)
    self:call("foe_socket_remove_all", to_c("id", actor, "actor"))
end

---Returns how many the actor has, and writes the names of the first `capacity`.
---@param actor foeman.Id?
---@return string[]
function World:actor_sockets(actor)
    local items = self:list("foe_name", "foe_actor_sockets", to_c("id", actor, "actor"))
    return items
end

---As with foe_world_write_poses, one whose actor is stale is passed over. If a socket is unknown, none is written.
---@param poses foeman.SocketPoseDef[]
---@return true?
---@return foeman.Error?
function World:write_sockets(poses)
    local refusal = errors.refusal("stale_id", pcall(function() self:call("foe_world_write_sockets", values.array("foe_socket_pose", poses, "poses"), #poses) end))
    if refusal then return nil, refusal end
    return true, nil
end

---Opens a window by hand. It closes by itself when its actor reels or dies, or after 30 s. `id` may be null.
---@param def foeman.WindowDef?
---@return foeman.Id?
function World:window_open(def)
    local id_out = ffi.new("foe_window[1]")
    self:call_naming({ability = def}, "foe_window_open", values.pointer("foe_window_def", def, "def"), id_out)
    return self:copy_out("id", id_out, 1)[1]
end

---FOE_STALE_ID if it has already closed.
---@param id foeman.Id?
---@return true?
---@return foeman.Error?
function World:window_close(id)
    local refusal = errors.refusal("stale_id", pcall(function() self:call("foe_window_close", to_c("id", id, "id")) end))
    if refusal then return nil, refusal end
    return true, nil
end

---Each returns how many there are, and writes the first `capacity`: the actor's open windows; the bodies touched so
---far.
---@param actor foeman.Id?
---@return foeman.Id[]
function World:actor_windows(actor)
    local items = self:list("id", "foe_actor_windows", to_c("id", actor, "actor"))
    return items
end

---@param id foeman.Id?
---@return foeman.Id[]
function World:window_touched(id)
    local items = self:list("id", "foe_window_touched", to_c("id", id, "id"))
    return items
end

---A contact that the game's physics found. `source` and `kind` are filled in, and so are a `part` and a `surface` of
---zero. One that repeats or is over the cap does nothing; one for a window that has closed is FOE_STALE_ID.
---@param contact foeman.ContactDef?
---@return true?
---@return foeman.Error?
function World:window_report(contact)
    local refusal = errors.refusal("stale_id", pcall(function() self:call_naming({socket = contact, part = contact, surface = contact}, "foe_window_report", values.pointer("foe_contact", contact, "contact")) end))
    if refusal then return nil, refusal end
    return true, nil
end

---`route` may be null.
---@param def foeman.RouteDef?
---@return foeman.Id?
function World:route_create(def)
    local route_out = ffi.new("foe_route[1]")
    self:call_naming({name = def}, "foe_route_create", values.pointer("foe_route_def", def, "def"), route_out)
    return self:copy_out("id", route_out, 1)[1]
end

---Its users go back to what their types do.
---@param route foeman.Id?
function World:route_destroy(route)
    self:call("foe_route_destroy", to_c("id", route, "route"))
end

---Puts an agent on a route, heading for that stop, whatever its `idle.mode`; in `defend` mode it holds that stop.
---The null route goes back to its type's.
---@param actor foeman.Id?
---@param route foeman.Id?
---@param stop integer
function World:actor_set_route(actor, route, stop)
    self:call("foe_actor_set_route", to_c("id", actor, "actor"), to_c("id", route, "route"), to_c("int", stop, "stop"))
end

---An agent finds its type's route at its first think.
---@param actor foeman.Id?
---@return foeman.StopInfo
function World:actor_read_stop(actor)
    local info_out = ffi.new("foe_stop_info[1]")
    self:call("foe_actor_read_stop", to_c("id", actor, "actor"), info_out, ffi.sizeof(info_out))
    return self:copy_out("foe_stop_info", info_out, 1)[1]
end

---Sends it on to the stop after. FOE_REFUSED if it is on no route.
---@param actor foeman.Id?
function World:actor_advance_stop(actor)
    self:call("foe_actor_advance_stop", to_c("id", actor, "actor"))
end

---Moves the place that it wanders round, stands at and is leashed to. A zero `facing` keeps the one that it had.
---@param actor foeman.Id?
---@param position foeman.Point
---@param facing foeman.Point
function World:actor_set_home(actor, position, facing)
    self:call("foe_actor_set_home", to_c("id", actor, "actor"), to_c("foe_vec3", position, "position"), to_c("foe_vec3", facing, "facing"))
end

---`volume` may be null.
---@param def foeman.VolumeDef?
---@return foeman.Id?
function World:volume_create(def)
    local volume_out = ffi.new("foe_volume[1]")
    self:call("foe_volume_create", values.pointer("foe_volume_def", def, "def"), volume_out)
    return self:copy_out("id", volume_out, 1)[1]
end

---@param volume foeman.Id?
function World:volume_destroy(volume)
    self:call("foe_volume_destroy", to_c("id", volume, "volume"))
end

---It spawns as many as it may at once, and the rest as time and deaths allow. In a full world it warns, and waits.
---FOE_EVENT_SPAWN names it, and FOE_EVENT_SPAWNER_CLEARED tells when it has spawned all and all are dead or despawned.
---@param def foeman.SpawnerDef?
---@return foeman.Id?
function World:spawner_create(def)
    local spawner_out = ffi.new("foe_spawner[1]")
    self:call_naming({type = def, faction = def, tier = def}, "foe_spawner_create", values.pointer("foe_spawner_def", def, "def"), spawner_out)
    return self:copy_out("id", spawner_out, 1)[1]
end

---Those whom it has spawned stay.
---@param spawner foeman.Id?
function World:spawner_destroy(spawner)
    self:call("foe_spawner_destroy", to_c("id", spawner, "spawner"))
end

---@param spawner foeman.Id?
---@return foeman.SpawnerInfo
function World:spawner_read(spawner)
    local info_out = ffi.new("foe_spawner_info[1]")
    self:call("foe_spawner_read", to_c("id", spawner, "spawner"), info_out, ffi.sizeof(info_out))
    return self:copy_out("foe_spawner_info", info_out, 1)[1]
end

---`blocker` may be null. One that stops walking or has a cost is cut into the world's navmeshes, so creating or
---destroying it takes about as long as loading the level. Opening and closing it is cheap.
---@param def foeman.BlockerDef?
---@return foeman.Id?
function World:blocker_create(def)
    local blocker_out = ffi.new("foe_blocker[1]")
    self:call("foe_blocker_create", values.pointer("foe_blocker_def", def, "def"), blocker_out)
    return self:copy_out("id", blocker_out, 1)[1]
end

---@param blocker foeman.Id?
function World:blocker_destroy(blocker)
    self:call("foe_blocker_destroy", to_c("id", blocker, "blocker"))
end

---Closing it moves those in its way to open ground, if there is some within 2 m. Any others may walk out.
---@param blocker foeman.Id?
---@param is_open boolean
function World:blocker_set_open(blocker, is_open)
    self:call("foe_blocker_set_open", to_c("id", blocker, "blocker"), to_c("bool", is_open, "is_open"))
end

---@param blocker foeman.Id?
---@param cost number
function World:blocker_set_cost(blocker, cost)
    self:call("foe_blocker_set_cost", to_c("id", blocker, "blocker"), to_c("float", cost, "cost"))
end

---`link` may be null. FOE_UNSUPPORTED if the world has no navmesh of its own.
---@param def foeman.LinkDef?
---@return foeman.Id?
function World:link_create(def)
    local link_out = ffi.new("foe_link[1]")
    self:call_naming({needs = def, ability = def}, "foe_link_create", values.pointer("foe_link_def", def, "def"), link_out)
    return self:copy_out("id", link_out, 1)[1]
end

---@param link foeman.Id?
function World:link_destroy(link)
    self:call("foe_link_destroy", to_c("id", link, "link"))
end

---@param link foeman.Id?
---@param is_open boolean
function World:link_set_open(link, is_open)
    self:call("foe_link_set_open", to_c("id", link, "link"), to_c("bool", is_open, "is_open"))
end

---@param link foeman.Id?
---@param cost number
function World:link_set_cost(link, cost)
    self:call("foe_link_set_cost", to_c("id", link, "link"), to_c("float", cost, "cost"))
end

---@param blocker foeman.Id?
---@return foeman.PassageInfo
function World:blocker_read(blocker)
    local info_out = ffi.new("foe_passage_info[1]")
    self:call("foe_blocker_read", to_c("id", blocker, "blocker"), info_out, ffi.sizeof(info_out))
    return self:copy_out("foe_passage_info", info_out, 1)[1]
end

---@param link foeman.Id?
---@return foeman.PassageInfo
function World:link_read(link)
    local info_out = ffi.new("foe_passage_info[1]")
    self:call("foe_link_read", to_c("id", link, "link"), info_out, ffi.sizeof(info_out))
    return self:copy_out("foe_passage_info", info_out, 1)[1]
end

---A body with FOE_GAME_MOVES is carried over a link by the game, which calls this when it is across. If that has not
---happened 10 s after the link's usual time, the crossing is abandoned. Does nothing if it is on no link.
---@param actor foeman.Id?
function World:actor_finish_link(actor)
    self:call("foe_actor_finish_link", to_c("id", actor, "actor"))
end

---Asks where `actor` should stand. The answer comes in a later step, usually the next, with FOE_EVENT_QUERY.
---It replaces the game's last query for that actor, and takes over its place in line. Inside a task or a service, it
---replaces the brain's instead, and it and its spot end with that node. `ticket` may be null.
---@param actor foeman.Id?
---@param def foeman.QueryDef?
---@return integer
function World:query_start(actor, def)
    local ticket_out = ffi.new("foe_query_ticket[1]")
    self:call_naming({query = def}, "foe_query_start", to_c("id", actor, "actor"), values.pointer("foe_query_def", def, "def"), ticket_out)
    return self:copy_out("uint32_t", ticket_out, 1)[1]
end

---FOE_STALE_ID if the actor is gone, or a newer query has replaced that one.
---@param actor foeman.Id?
---@param ticket integer
---@return foeman.QueryInfo
function World:query_read(actor, ticket)
    local info_out = ffi.new("foe_query_info[1]")
    self:call("foe_query_read", to_c("id", actor, "actor"), to_c("uint32_t", ticket, "ticket"), info_out, ffi.sizeof(info_out))
    return self:copy_out("foe_query_info", info_out, 1)[1]
end

---Returns how many points an answered query tried, and writes the first `capacity`, in the order of its generator.
---The world keeps the latest `max_query_points`, which always include all those of the latest step of up to 0.1 s.
---It returns 0 once they have gone.
---@param actor foeman.Id?
---@param ticket integer
---@return foeman.QueryPoint[]
function World:query_points(actor, ticket)
    local items = self:list("foe_query_point", "foe_query_points", to_c("id", actor, "actor"), to_c("uint32_t", ticket, "ticket"))
    return items
end

---Reserves a spot, in place of any that the actor has, so that its allies' queries can keep away from it. It lasts
---until it is released or the actor is interrupted: by a stun or any other reeling, going down, hibernation, death or
---a reset. Inside a task or a service it also ends with that node.
---@param actor foeman.Id?
---@param position foeman.Point
function World:spot_reserve(actor, position)
    self:call("foe_spot_reserve", to_c("id", actor, "actor"), to_c("foe_vec3", position, "position"))
end

---Does nothing if it has none.
---@param actor foeman.Id?
function World:spot_release(actor)
    self:call("foe_spot_release", to_c("id", actor, "actor"))
end

---Whether the actor has a spot. `position` may be null.
---@param actor foeman.Id?
---@return boolean
---@return foeman.Vec3
function World:spot_read(actor)
    local position_out = ffi.new("foe_vec3[1]")
    local result = self:call("foe_spot_read", to_c("id", actor, "actor"), position_out)
    return to_lua("bool", result, self), self:copy_out("foe_vec3", position_out, 1)[1]
end

---How members of `faction` regard members of `towards`. The other direction is unchanged.
---@param faction string?
---@param towards string?
---@param attitude foeman.Attitude
function World:faction_set_attitude(faction, towards, attitude)
    self:call_naming({faction = faction, towards = towards}, "foe_faction_set_attitude", to_c("foe_name", faction, "faction"), to_c("foe_name", towards, "towards"), to_c("foe_attitude", attitude, "attitude"))
end

---@param actor foeman.Id?
---@param faction string?
function World:actor_set_faction(actor, faction)
    self:call_naming({faction = faction}, "foe_actor_set_faction", to_c("id", actor, "actor"), to_c("foe_name", faction, "faction"))
end

---A free-for-all actor is hostile to everyone, and everyone to it, whatever their factions.
---@param actor foeman.Id?
---@param free_for_all boolean
function World:actor_set_free_for_all(actor, free_for_all)
    self:call("foe_actor_set_free_for_all", to_c("id", actor, "actor"), to_c("bool", free_for_all, "free_for_all"))
end

---An actor is never hostile to a faction that it excludes. FOE_FULL past FOE_MAX_EXCLUSIONS.
---@param actor foeman.Id?
---@param faction string?
---@param excluded boolean
function World:actor_exclude_faction(actor, faction, excluded)
    self:call_naming({faction = faction}, "foe_actor_exclude_faction", to_c("id", actor, "actor"), to_c("foe_name", faction, "faction"), to_c("bool", excluded, "excluded"))
end

---How `actor` regards `other`, as senses, targeting and damage all see it. Neutral if either id is stale.
---@param actor foeman.Id?
---@param other foeman.Id?
---@return foeman.Attitude
function World:actor_attitude(actor, other)
    local result = self:call("foe_actor_attitude", to_c("id", actor, "actor"), to_c("id", other, "other"))
    return to_lua("foe_attitude", result, self)
end

---What `actor` knows of `other`. `last_known_position` may be null, and is left alone if `other` is unknown.
---@param actor foeman.Id?
---@param other foeman.Id?
---@return foeman.Awareness
---@return foeman.Vec3
function World:actor_awareness(actor, other)
    local last_known_position_out = ffi.new("foe_vec3[1]")
    local result = self:call("foe_actor_awareness", to_c("id", actor, "actor"), to_c("id", other, "other"), last_known_position_out)
    return to_lua("foe_awareness", result, self), self:copy_out("foe_vec3", last_known_position_out, 1)[1]
end

---Returns how many actors the agent remembers, and writes the first `capacity` of them.
---@param actor foeman.Id?
---@return foeman.Memory[]
function World:actor_memories(actor)
    local items = self:list("foe_memory", "foe_actor_memories", to_c("id", actor, "actor"))
    return items
end

---Returns how many agents have `target` as theirs, and writes the first `capacity`, in the order in which they took
---it.
---@param target foeman.Id?
---@return foeman.Id[]
function World:actor_hunters(target)
    local items = self:list("id", "foe_actor_hunters", to_c("id", target, "target"))
    return items
end

---Multiplies how fast suspicion of the actor grows and, if it is below 1, from how far it can be seen. 0 is invisible.
---@param actor foeman.Id?
---@param visibility number
function World:actor_set_visibility(actor, visibility)
    self:call("foe_actor_set_visibility", to_c("id", actor, "actor"), to_c("float", visibility, "visibility"))
end

---Says where a player's camera is and points, for agents' `attention`. A zero `direction` takes it away.
---FOE_FULL past the world's `max_token_targets`.
---@param actor foeman.Id?
---@param position foeman.Point
---@param direction foeman.Point
function World:actor_set_camera(actor, position, direction)
    self:call("foe_actor_set_camera", to_c("id", actor, "actor"), to_c("foe_vec3", position, "position"), to_c("foe_vec3", direction, "direction"))
end

---Gives an agent a sign of `source`, which may be null, at `position`, as a sense would. It wakes from hibernation.
---It can engage only a foe, and investigates anything else.
---@param actor foeman.Id?
---@param response foeman.Response
---@param source foeman.Id?
---@param position foeman.Point
function World:actor_alert(actor, response, source, position)
    self:call("foe_actor_alert", to_c("id", actor, "actor"), to_c("foe_response", response, "response"), to_c("id", source, "source"), to_c("foe_vec3", position, "position"))
end

---Makes it flee from `position` for `seconds`. It keeps its target. 0 calms it.
---@param actor foeman.Id?
---@param position foeman.Point
---@param seconds number
function World:actor_scare(actor, position, seconds)
    self:call("foe_actor_scare", to_c("id", actor, "actor"), to_c("foe_vec3", position, "position"), to_c("float", seconds, "seconds"))
end

---An agent has one boost at most, so this replaces any other. A null `def` ends it.
---@param actor foeman.Id?
---@param def foeman.BoostDef?
function World:actor_boost_senses(actor, def)
    self:call("foe_actor_boost_senses", to_c("id", actor, "actor"), values.pointer("foe_boost_def", def, "def"))
end

---Agents hear it in the next step.
---@param def foeman.NoiseDef?
function World:make_noise(def)
    self:call("foe_world_make_noise", values.pointer("foe_noise_def", def, "def"))
end

---The noise of something that struck at `speed`, in m/s: an `impact` of loudness speed / 6, heard to 25 m at most.
---@param source foeman.Id?
---@param position foeman.Point
---@param speed number
function World:report_impact(source, position, speed)
    self:call("foe_world_report_impact", to_c("id", source, "source"), to_c("foe_vec3", position, "position"), to_c("float", speed, "speed"))
end

---Advice: whether foe_tokens_claim would succeed now. It is true for one who already holds such tokens.
---@param holder foeman.Id?
---@param target foeman.Id?
---@param costs foeman.TokenCostDef[]
---@return boolean
function World:tokens_available(holder, target, costs)
    local result = self:call("foe_tokens_available", to_c("id", holder, "holder"), to_c("id", target, "target"), values.array("foe_token_cost", costs, "costs"), #costs)
    return to_lua("bool", result, self)
end

---Takes every listed token from `target`, or none of them. A pool listed twice costs the larger count, and a pool
---that the target lacks is unlimited. FOE_REFUSED if any pool cannot pay, or if the target's start gap has not
---passed. `lease` may be null, and receives the null id on failure. A lease that is not released expires by itself.
---
---One who is denied for want of tokens joins the line: when its turn comes they are kept for it, for a short time, so
---it should keep asking. One whose lease already covers the costs gets that lease again, renewed.
---@param holder foeman.Id?
---@param target foeman.Id?
---@param costs foeman.TokenCostDef[]
---@return foeman.Id?
---@return foeman.Error?
function World:tokens_claim(holder, target, costs)
    local lease_out = ffi.new("foe_lease[1]")
    local refusal = errors.refusal("refused", pcall(function() self:call("foe_tokens_claim", to_c("id", holder, "holder"), to_c("id", target, "target"), values.array("foe_token_cost", costs, "costs"), #costs, lease_out) end))
    if refusal then return nil, refusal end
    return self:copy_out("id", lease_out, 1)[1], nil
end

---It does nothing, and is FOE_STALE_ID, if the lease has already ended or its target is gone; or FOE_REFUSED if an
---ability is using it.
---@param id foeman.Id?
---@return true?
---@return foeman.Error?
function World:tokens_release(id)
    local refusal = errors.refusal("stale_id", pcall(function() self:call("foe_tokens_release", to_c("id", id, "id")) end))
    if refusal then return nil, refusal end
    return true, nil
end

---Releases every lease of the actor's that no ability is using. `count` may be null, and receives how many there were.
---@param holder foeman.Id?
---@return integer
function World:tokens_release_all(holder)
    local count_out = ffi.new("int[1]")
    self:call("foe_tokens_release_all", to_c("id", holder, "holder"), count_out)
    return self:copy_out("int", count_out, 1)[1]
end

---The actor whose tokens the lease holds, or null if it has ended.
---@param id foeman.Id?
---@return foeman.Id?
function World:lease_target(id)
    local result = self:call("foe_lease_target", to_c("id", id, "id"))
    return to_lua("id", result, self)
end

---FOE_UNKNOWN_NAME if the target has no such pool.
---@param target foeman.Id?
---@param pool string?
---@return foeman.PoolInfo
function World:tokens_read_pool(target, pool)
    local info_out = ffi.new("foe_pool_info[1]")
    self:call_naming({pool = pool}, "foe_tokens_read_pool", to_c("id", target, "target"), to_c("foe_name", pool, "pool"), info_out, ffi.sizeof(info_out))
    return self:copy_out("foe_pool_info", info_out, 1)[1]
end

---Returns how many leases hold tokens of that pool, and writes the holders of the first `capacity`.
---@param target foeman.Id?
---@param pool string?
---@return foeman.Id[]
function World:tokens_holders(target, pool)
    local items = self:list("id", "foe_tokens_holders", to_c("id", target, "target"), to_c("foe_name", pool, "pool"))
    return items
end

---Whether the actor holds a token of `target`'s; or with a null `target`, of anyone's.
---@param holder foeman.Id?
---@param target foeman.Id?
---@return boolean
function World:tokens_held_by(holder, target)
    local result = self:call("foe_tokens_held_by", to_c("id", holder, "holder"), to_c("id", target, "target"))
    return to_lua("bool", result, self)
end

---Whether the actor has any pool.
---@param target foeman.Id?
---@return boolean
function World:tokens_handed_out_by(target)
    local result = self:call("foe_tokens_handed_out_by", to_c("id", target, "target"))
    return to_lua("bool", result, self)
end

---Gives any actor a budget of its own for one pool, from 0 to 1000, which difficulty and reloads leave alone. Lowering
---it revokes nothing. FOE_FULL past FOE_MAX_TOKEN_POOLS, or the world's `max_token_targets`.
---@param target foeman.Id?
---@param pool string?
---@param budget integer
function World:tokens_set_budget(target, pool, budget)
    self:call_naming({pool = pool}, "foe_tokens_set_budget", to_c("id", target, "target"), to_c("foe_name", pool, "pool"), to_c("int", budget, "budget"))
end

---The pool goes back to what the definitions say, which may be that it is unlimited.
---@param target foeman.Id?
---@param pool string?
function World:tokens_clear_budget(target, pool)
    self:call_naming({pool = pool}, "foe_tokens_clear_budget", to_c("id", target, "target"), to_c("foe_name", pool, "pool"))
end

---Ends every lease on the target, sends its line away, and clears its own budgets. Running abilities go on.
---@param target foeman.Id?
function World:tokens_clear_target(target)
    self:call("foe_tokens_clear_target", to_c("id", target, "target"))
end

---Gives an agent one of its type's roles for good. It takes no slot. Zero goes back to what its type says.
---@param actor foeman.Id?
---@param role string?
function World:actor_set_role(actor, role)
    self:call_naming({role = role}, "foe_actor_set_role", to_c("id", actor, "actor"), to_c("foe_name", role, "role"))
end

---Makes each step time itself, which reads the clock a dozen times. It changes no result. Default off.
---FOE_IN_CALLBACK inside a callback.
---@param is_on boolean
function World:set_profiling(is_on)
    self:call("foe_world_set_profiling", to_c("bool", is_on, "is_on"))
end

---FOE_REFUSED unless profiling is on. It is all zero until the next step, and on a mirror, which runs no stages.
---Inside a callback it has the stages so far.
---@return foeman.Profile
function World:read_profile()
    local profile_out = ffi.new("foe_profile[1]")
    self:call("foe_world_read_profile", profile_out, ffi.sizeof(profile_out))
    return self:copy_out("foe_profile", profile_out, 1)[1]
end

---Each step is handed to the system as it ends, so after a crash the file plays up to the last whole step.
---FOE_CANNOT_WRITE if the file cannot be made, and then any old one is as it was.
---@param path string?
function World:record_to_file(path)
    self:call("foe_world_record_to_file", to_c("text", path, "path"))
end

---In memory.
function World:record_to_memory()
    self:call("foe_world_record_to_memory")
end

---Adds a line of the game's own to the next frame. Does nothing if the world is not being recorded.
---@param text string?
function World:record_note(text)
    self:call("foe_world_record_note", to_c("text", text, "text"))
end

---Advances the world. `seconds` may vary or be 0; more than 0.1 is subdivided, and more than 3600 is refused.
---FOE_OUT_OF_MEMORY means that some events, hits or effects were lost, or that the step did not run: its time tells.
---The world is still sound.
---@param seconds number
function World:step(seconds)
    self:call("foe_world_step", to_c("double", seconds, "seconds"))
end

---Seconds simulated so far, exact to the microsecond.
---@return number
function World:time()
    local result = self:call("foe_world_time")
    return to_lua("double", result, self)
end

---Context tags of the world itself, such as `weather.rain`. They work as an actor's do, and share its capacity.
---@param tag string?
---@param seconds number
function World:add_tag(tag, seconds)
    self:call("foe_world_add_tag", to_c("text", tag, "tag"), to_c("float", seconds, "seconds"))
end

---@param tag string?
function World:remove_tag(tag)
    self:call_naming({tag = tag}, "foe_world_remove_tag", to_c("foe_name", tag, "tag"))
end

---@param tag string?
---@return boolean
function World:has_tag(tag)
    local result = self:call_naming({tag = tag}, "foe_world_has_tag", to_c("foe_name", tag, "tag"))
    return to_lua("bool", result, self)
end

---@return boolean
function World:is_mirror()
    local result = self:call("foe_world_is_mirror")
    return to_lua("bool", result, self)
end
