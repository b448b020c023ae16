-- Generated from the headers in include/foeman. Do not edit: run `python3 bindings/generate`.
---@meta

---@alias foeman.Status
---| "ok"
---| "invalid_argument" # A null pointer, a number that is not finite, a value out of range.
---| "out_of_memory"
---| "stale_id" # The id is null, or what it named is gone.
---| "unknown_name" # The catalogue defines nothing by that name.
---| "bad_data" # A definition, level or other file is wrong.
---| "full" # A capacity of the world is used up; the message says which to raise.
---| "off_level" # There is no walkable ground near the point.
---| "refused" # The rules do not allow it now: the actor is dead, busy or cooling down.
---| "in_callback" # The call is not allowed inside this callback.
---| "unsupported" # This build lacks the feature.
---| "diverged" # A replay no longer matches its recording.
---| "finished" # A replay has no more steps.
---| "cannot_write" # A file could not be made, or the disk is full.

---@alias foeman.AbilityEnd
---| "completed"
---| "interrupted" # By reeling, death, a change of phase, a reload or a despawn.
---| "cancelled" # By the game, a reaction, or its user's brain.
---| "timed_out"
---| "failed"

---@alias foeman.Report
---| "active" # The wind-up is over: windows open and shots fly.
---| "recovery" # The active time is over.
---| "completed"
---| "failed"

---@alias foeman.AbilityPart
---| "windup"
---| "active"
---| "recovery"

---The ways of being unable to act. A launch beats a stun, a stun a stagger, and a stagger a flinch.
---@alias foeman.Reeling
---| "steady"
---| "flinching"
---| "staggered"
---| "stunned"
---| "launched"

---What the game does for one actor, in Foeman's place.
---@class foeman.GamePart
---@field moves boolean? # It reads the intent, moves the body and writes its pose back. Otherwise Foeman walks it over the navmesh, and puts it on the nearest walkable point within 2 m or fails with FOE_OFF_LEVEL.
---@field animates boolean? # Its animation times actions and reeling: see foe_ability_report.
---@field finds_hits boolean? # Its physics sweeps this actor's windows and flies its shots, and reports the hits.
---@field keeps_health boolean? # A hit on it stops after the guard: see foe_hit_report.
---@field decides_death boolean? # With no health left it lives until foe_actor_kill.

---@class foeman.PoseFlag
---@field airborne boolean?
---@field crouched boolean?
---@field downed boolean? # Out of the fight but not dead: its brain stops, and nobody targets it.
---@field teleported boolean? # It did not cross the space between its last pose and this. Never read back.

---@alias foeman.Gait
---| "stand"
---| "walk"
---| "run"
---| "sprint"

---@alias foeman.FacingMode
---| "path" # The way that it is going.
---| "target" # Where it believes its target to be, which is the look point.
---| "point" # The look point: its aim, the game's focus, or something that it has noticed.
---| "locked" # It does not turn.

---@alias foeman.MoveStatus
---| "none" # It has not been asked to move, or was stopped.
---| "under_way"
---| "arrived"
---| "partial" # It got as near as it could.
---| "blocked"
---| "no_path"

---Why an agent did or did not attack: the first check that failed, of range, cooldown, sight, tokens and the roll.
---@alias foeman.AttackVerdict
---| "no_target"
---| "no_ability"
---| "vetoed" # By the gates, scorers or costs of every ability that it could have used.
---| "allowed"
---| "too_far"
---| "too_close"
---| "cooling_down"
---| "no_sight"
---| "no_token"
---| "hesitated" # It had an opening, and failed the roll.

---What a value is, and the C type that holds it.
---@alias foeman.FieldKind
---| "bool" # bool
---| "int" # int32_t
---| "uint64" # uint64_t
---| "float" # float
---| "range" # foe_range, written `[low, high]` or as one number
---| "vector" # foe_vec3, written `[x, y, z]`
---| "choice" # int32_t: an index into `choices`
---| "text" # const char*
---| "path" # const char*: a file, joined to the folder of the file that names it
---| "name" # foe_name
---| "tag" # foe_tag
---| "record" # The struct that `table` describes.
---| "data" # const foe_data*: anything at all, kept as written
---| "actor" # foe_actor: a node's setting that can only come from a blackboard key
---| "key" # foe_name: a node's setting that names a blackboard key to write

---How many values a field holds.
---@alias foeman.FieldShape
---| "one" # The value itself.
---| "optional" # A pointer to the value, or null if it was not written.
---| "list" # foe_list. A lone scalar is read as a list of one.
---| "map" # foe_map, from names of the author's choosing.

---@class foeman.FieldFlag
---@field required boolean?
---@field above_min boolean? # `min` itself is out of range.
---@field extends boolean? # A map of records, each of which may name another under `extends`.
---@field forgiving boolean? # A float below `min`, or not a number, is read as `min`, with a warning.

---@alias foeman.Severity
---| "error"
---| "warning"

---@alias foeman.ValueKind
---| "bool"
---| "number" # It can be written to a whole number, which rounds it, and to a range.
---| "range"
---| "vector"
---| "name" # A choice is the name of its word, such as `stationary`.
---| "actor"

---@alias foeman.NodeRole
---| "task"
---| "condition"
---| "service"
---| "scorer"
---| "gate" # A condition that is told of the choice that it is part of. It can also be the test of a sense.

---@alias foeman.TaskResult
---| "running"
---| "succeeded"
---| "failed"

---@alias foeman.ExitReason
---| "succeeded"
---| "failed"
---| "aborted" # The brain chose something else.
---| "interrupted" # By a stun, death, despawn, pause, reload or change of brain.

---@alias foeman.ChoicePurpose
---| "branch" # Among the children of a node.
---| "action" # Among abilities.
---| "sense" # Whether one of its type's own `senses` notices `target`, a foe in range.
---| "trigger" # Whether a trigger rule fires. `target` is the attacker, as it is for the next.
---| "reaction" # Among the abilities that such a rule names.
---| "role"
---| "phase"
---| "point" # Among those of a position query. The actor need not have a brain.

---@alias foeman.Listing
---| "types"
---| "abilities"
---| "brains"
---| "factions"
---| "loadouts"
---| "queries"
---| "difficulties"
---| "stock_states" # In full, such as `combat.chase`, and highest priority first.

---@alias foeman.Answer
---| "not_asked"
---| "no"
---| "yes"

---@alias foeman.TermKind
---| "adds"
---| "multiplies" # All that came before it.
---| "gate" # 1 if it passed, and 0 if it vetoed. What follows a veto is not asked.

---@class foeman.Layer
---@field navmesh boolean? # The edges of the walkable ground.
---@field overlay boolean? # Blockers and links.
---@field volumes boolean? # Hotspots and spawners too.
---@field bodies boolean? # With their facing, their state, and bars for health, guard and poise.
---@field sight boolean? # Cones, and arcs of suspicion.
---@field noises boolean? # Of the last second. It needs foe_world_set_inspection.
---@field memory boolean? # Targets, and last known positions.
---@field paths boolean?
---@field routes boolean?
---@field leashes boolean?
---@field attacks boolean? # Telegraphs, sweeps, beams, blasts and hazards.
---@field tokens boolean? # A ring of slots round each target, and a line from each holder.
---@field queries boolean? # The points of each query of the last 2 s, from red to green by score; and spots.
---@field projectiles boolean?
---@field all boolean?

---@alias foeman.Goal
---| "none" # It does as its type says.
---| "hold" # It stays where it is, and fights from there.
---| "follow" # It keeps near `other`, makes way for it, and fights only within `radius` of it.
---| "go_to" # It goes to `position`, and holds there. FOE_EVENT_MOVE tells when it has arrived.
---| "defend" # It stands guard at `position`, and fights only within `radius` of that.
---| "attack" # It hunts `other` and nobody else, on no leash, and always knows where to look.

---@class foeman.HitFlag
---@field exact boolean? # It passes invulnerability, parry, armour and guard.
---@field hurts_allies boolean? # It passes the friendly-fire gate, as a hazard always does.
---@field unblockable boolean?
---@field unparriable boolean?
---@field dodged boolean? # The victim was invulnerable.
---@field parried boolean?
---@field blocked boolean?
---@field broke_guard boolean?
---@field killed boolean?

---@alias foeman.ContactKind
---| "damageable"
---| "inert" # It is reported, and counts as one of the swing's targets.
---| "scenery" # It is reported, and stops the swing.
---| "sensor" # It is reported, and spends nothing.
---| "ignored" # Only `classify_contact` gives this.

---Where on its route a spawner's agents begin.
---@alias foeman.RouteStart
---| "evenly" # They appear spread along it, and not in the area.
---| "first" # They appear in the area, and head for stop 0.
---| "nearest" # They appear in the area, and each heads for the stop nearest to it.

---@class foeman.BlockerFlag
---@field walking boolean?
---@field sight boolean?
---@field sound boolean? # As a wall does.
---@field shots boolean? # Swings, beams and blasts too.
---@field all boolean?

---@alias foeman.LinkKind
---| "jump" # In an arc, with the tag `jumping`.
---| "glide" # Straight through the air, with the tag `gliding`.
---| "ladder" # Straight up or down at its lower end, with the tag `climbing`.
---| "door" # Straight along the ground, with the tag `passing`.

---@alias foeman.QueryStatus
---| "none" # None has been answered, or this one was called off.
---| "waiting"
---| "found"
---| "failed" # No point passed, or the query needs a context that the actor lacks.

---@alias foeman.Attitude
---| "neutral"
---| "hostile"
---| "friendly"

---@alias foeman.Awareness
---| "unknown"
---| "suspicious" # Its suspicion meter is neither empty nor full.
---| "detected"
---| "lost" # Detected, and now out of sight.
---| "forgotten" # Only in an event; after it the actor is unknown again.

---@alias foeman.Response
---| "ignore"
---| "investigate"
---| "engage"
---| "flee"

---Later releases add kinds: skip those that you do not know.
---@alias foeman.EventKind
---| "spawn"
---| "despawn"
---| "death"
---| "revive"
---| "state"
---| "awareness"
---| "target"
---| "noise"
---| "move"
---| "ability_start"
---| "ability_end"
---| "damage"
---| "warning"
---| "cue"
---| "transition"
---| "support"
---| "notice"
---| "hibernation"
---| "spawner_cleared"
---| "burst"
---| "telegraph"
---| "window"
---| "contact"
---| "shot"
---| "hit"
---| "heal"
---| "vital_emptied"
---| "guard"
---| "reeling"
---| "phase"
---| "role"
---| "tokens"
---| "drop"
---| "link"
---| "query"
---| "goal"

---@alias foeman.LinkStage
---| "started"
---| "finished"
---| "abandoned" # Its user died, was reset, removed or teleported, or the game never said that it was across.

---@alias foeman.Warning
---| "brain_loops" # `subject`, a brain, used up the work allowed for one think.
---| "no_such_ability" # The agent has no ability named or tagged `subject`.
---| "noise_unheard" # No type hears `subject`, a noise's tag.
---| "projectiles_full" # A projectile or a zone of `subject`, an ability, replaced the oldest.
---| "no_route" # The route `subject` is missing or empty; or `subject`, a type, names none.
---| "no_hotspots" # There are none for `subject`, a type, to visit.
---| "bad_leash" # The leash's radius for one of `subject`, a type, was set to less than 0 or to no number.
---| "cannot_spawn" # There was no room in the world, or no ground, for `subject`, a type.
---| "call_failed" # A call by `subject`, a game's node, failed when its turn came at the end of the stage.
---| "endless_wind_down" # `subject`, a game's task, was still winding down after 30 s, and was made to exit.
---| "brain_gone" # A reload removed the brain that the game had given to one of `subject`, a type.
---| "bad_answer" # `subject`, a callback of the navigation provider, gave one that makes no sense.
---| "no_answer" # A path from `subject`, likewise, was still pending after 5 s.

---@alias foeman.PathStatus
---| "none" # The start is off the level.
---| "partial" # The goal cannot be reached; the path ends as near to it as one can get.
---| "complete" # It ends at the walkable point nearest to the goal.
---| "pending" # Not known yet. Only a navigation provider gives this.

---@alias foeman.RayPurpose
---| "sight" # From `source`'s eyes to `target`'s.
---| "sound" # From a noise or a cry, which `source` made if anyone did, to `target`'s head.
---| "melee" # From `source` to where its swing met `target`: does a wall shield it?
---| "shot" # One step of the flight of a projectile that `source` fired at `target`.
---| "beam" # The whole length of a beam that `source` holds on `target`.
---| "burst" # From the centre of `source`'s blast to `target`: does a wall shield it?
---| "query" # From where `source`'s eyes are believed to be, to a point where `target` might stand.

---When a world takes memory for what few actors use: tags, cooldowns, queries, running abilities and the like.
---It changes no result.
---@alias foeman.MemoryPlan
---| "by_size" # Up front if `max_actors` is 1024 or less, and otherwise as needed.
---| "up_front" # When it is made: about 5 kB for each actor in all. Only its events can ask for more.
---| "as_needed" # About 2 kB for each. A step allocates when more use a thing than ever have, by doubling.

---@alias foeman.MessageKind
---| "banner"
---| "error"

---@class foeman.Button
---@field sprint boolean?
---@field crouch boolean?
---@field strike boolean?
---@field shoot boolean?
---@field block boolean?
---@field dodge boolean?
---@field pause boolean?
---@field restart boolean?
---@field revive boolean?

---@class foeman.AbilityEndEvent
---@field run foeman.Id?
---@field ability string?
---@field reason foeman.AbilityEnd

---@class foeman.AbilityInfo
---@field name string?
---@field data any # Its `data:` map, or null.
---@field windup number
---@field active number
---@field recovery number
---@field cooldown number
---@field sweep_reach number # Its first melee sweep: how far it reaches from the body's centre, and the angles from the facing between which it swings (positive turns +X towards +Z). All zero if it has none.
---@field sweep_from number # Its first melee sweep: how far it reaches from the body's centre, and the angles from the facing between which it swings (positive turns +X towards +Z). All zero if it has none.
---@field sweep_to number # Its first melee sweep: how far it reaches from the body's centre, and the angles from the facing between which it swings (positive turns +X towards +Z). All zero if it has none.
---@field shot_speed number # Of its first projectile, or 0.
---@field is_unblockable boolean
---@field is_harmful boolean # One of its effects can hurt, stun or launch another.

---@class foeman.AbilityRunInfo
---@field user foeman.Id?
---@field target foeman.Id?
---@field lease foeman.Id? # Null if it holds no tokens.
---@field ability string?
---@field part foeman.AbilityPart
---@field elapsed number # Seconds of its timeline.
---@field aim foeman.Vec3

---@class foeman.AbilityStartEvent
---@field run foeman.Id?
---@field target foeman.Id?
---@field ability string?
---@field tokens foeman.TokenCost[] # What it took from its target's budget.

---@class foeman.ActorDef
---@field type string?
---@field faction string? # Zero means the type's.
---@field position foeman.Point? # Of the feet. It is also the actor's home, round which it wanders.
---@field facing foeman.Point? # A direction of any length; its y is ignored. Default +Z.
---@field user_data integer|foeman.Id?
---@field game_parts foeman.GamePart? # Of foe_game_part.
---@field is_crouched boolean?
---@field level integer? # From 0 to 65,535. With its tier, it scales its stats. Default FOE_LEVEL_OF_TYPE.
---@field tier string? # Its rank, such as `elite`. Zero means its type's.

---@class foeman.ActorInfo
---@field user_data integer|foeman.Id
---@field target foeman.Id?
---@field supported foeman.Id? # The friend whom it would help.
---@field ability_run foeman.Id? # Null if it is using no ability.
---@field ability string?
---@field type string?
---@field faction string?
---@field state string? # In full, such as `combat.chase`.
---@field brain string? # Zero if it has none.
---@field paused_by string? # The first of foe_actor_locks, or zero.
---@field tier string?
---@field role string?
---@field level integer
---@field phase integer
---@field phase_name string? # Zero if its type has no phases.
---@field game_parts foeman.GamePart # Of foe_game_part.
---@field armour number # Scaled. The second is its base damage.
---@field damage number # Scaled. The second is its base damage.
---@field reeling foeman.Reeling
---@field suspicion number # The fullest of its meters that are not yet full, or 0.
---@field attention number # How long a player's camera has been on it, from 0 to 1.
---@field sight_radius number # As they are now.
---@field sight_half_angle number # As they are now.
---@field health number
---@field max_health number
---@field time_scale number
---@field move_status foeman.MoveStatus
---@field attack_verdict foeman.AttackVerdict # From the last time that its brain asked.
---@field last_known_position foeman.Vec3 # Of its target.
---@field is_target_visible boolean
---@field is_dead boolean
---@field is_agent boolean
---@field has_order boolean
---@field can_move boolean # It is not dead, down, reeling, a stationary fighter, or rooted by its ability.
---@field is_waiting_for_token boolean
---@field is_guarding boolean
---@field is_invulnerable boolean
---@field is_facing_locked boolean
---@field is_hibernating boolean
---@field is_drowsy boolean # No player is within its senses, so it thinks less often.

---Where memory comes from. All zero means malloc and free. Blocks must be aligned to 16 bytes.
---It is called only on a thread that called into the library, never on a worker.
---@class foeman.AllocatorDef

---Everywhere within `radius` of a box. So it is a point if both sizes are zero, a circle, or a box.
---@class foeman.Area
---@field centre foeman.Vec3
---@field half_size foeman.Vec3 # With a y of 0, a volume reaches every height.
---@field radius number

---Everywhere within `radius` of a box. So it is a point if both sizes are zero, a circle, or a box.
---@class foeman.AreaDef
---@field centre foeman.Point?
---@field half_size foeman.Point? # With a y of 0, a volume reaches every height.
---@field radius number?

---@class foeman.AwarenessEvent
---@field other foeman.Id?
---@field from foeman.Awareness
---@field to foeman.Awareness

---@class foeman.Beam
---@field source foeman.Id?
---@field victim foeman.Id? # The body that it ends on, or null.
---@field from foeman.Vec3
---@field to foeman.Vec3
---@field ability string?
---@field radius number

---A door, smoke, a swamp, or an area that can be put out of bounds. It stops rays even if the game answers them.
---Only the built-in navmesh knows of it.
---@class foeman.BlockerDef
---@field area foeman.AreaDef? # Its rounded parts count as an octagon.
---@field facing foeman.Point? # Where the z axis of its box points. Zero means +Z.
---@field stops foeman.BlockerFlag? # Of foe_blocker_flag: what it stops while it is closed. Default all.
---@field cost number? # What a metre through it counts as when a path is chosen, from 1 to 1000. Default 1.
---@field is_open boolean?

---@class foeman.BodySizeDef
---@field radius number?
---@field height number?
---@field step_height number? # The highest ledge that it walks up.

---@class foeman.BoostDef
---@field range number? # Multiplies the range of all its senses. Default 1.
---@field memory number? # Multiplies its grace and its memory. Default 1.
---@field sees_through_walls boolean? # It sees through them.
---@field while_alive foeman.Id? # Optional. The boost ends when this actor dies or is despawned.
---@field seconds number? # It ends after this long. 0 is no limit.

---@class foeman.Box
---@field min foeman.Vec3
---@field max foeman.Vec3

---@class foeman.BoxDef
---@field min foeman.Point?
---@field max foeman.Point?

---Something that a brain can react to with `on`. It reads the rest as `event_actor`, `event_vector` and
---`event_number`.
---@class foeman.BrainEventDef
---@field name string?
---@field number number?
---@field actor foeman.Id?
---@field vector foeman.Point?

---A blast. The event's actor is its source, and may be null.
---@class foeman.BurstEvent
---@field position foeman.Vec3
---@field radius number
---@field ability string?

---What is being chosen, and what the agent knows that bears on it.
---@class foeman.Choice
---@field purpose foeman.ChoicePurpose
---@field ability string? # The one being scored, or zero.
---@field target foeman.Id? # If it is null, the four numbers about it mean nothing.
---@field distance number
---@field angle number # From its facing to its target, from 0 to 180.
---@field target_speed number
---@field target_health number # Shares of full health.
---@field health number # Shares of full health.
---@field event string? # The brain event that it is handling, or zero.
---@field seed integer|foeman.Id # For any randomness. It differs for each agent, ability and option. An ability's holds until the agent next starts one, and an option's until its `utility` node is entered again.
---@field stimulus string? # For a trigger rule or a reaction: `telegraph`, `damage`, `blocked`, `parried` or `dodged`; the attack's name; and the seconds until it lands, or the damage that it did.
---@field stimulus_ability string? # For a trigger rule or a reaction: `telegraph`, `damage`, `blocked`, `parried` or `dodged`; the attack's name; and the seconds until it lands, or the damage that it did.
---@field stimulus_amount number
---@field point foeman.Vec3 # The one that a query is testing.

---@class foeman.Contact
---@field window foeman.Id?
---@field source foeman.Id?
---@field victim foeman.Id?
---@field point foeman.Vec3
---@field direction foeman.Vec3
---@field socket string? # Each may be zero.
---@field part string? # Each may be zero.
---@field surface string? # Each may be zero.
---@field kind foeman.ContactKind

---@class foeman.ContactDef
---@field window foeman.Id?
---@field source foeman.Id?
---@field victim foeman.Id?
---@field point foeman.Point?
---@field direction foeman.Point?
---@field socket string? # Each may be zero.
---@field part string? # Each may be zero.
---@field surface string? # Each may be zero.
---@field kind foeman.ContactKind?

---A brain or a timeline asks for a bark, music, a gate: whatever the game makes of the name.
---@class foeman.CueEvent
---@field target foeman.Id? # Its emitter's, or that of the ability. May be null.
---@field cue string?

---@class foeman.DamageDef
---@field victim foeman.Id?
---@field source foeman.Id? # Optional, and it may have been despawned: an arrow outlives its archer.
---@field source_faction string? # The side that the damage comes from, if `source` is null or gone. With neither, it is a hazard, which the friendly-fire gate never stops.
---@field amount number? # Finite, and not negative.
---@field flags foeman.HitFlag? # Of foe_hit_flag: the first four.
---@field ability string? # The rest are optional. An ability gives the hit its type, poise and effects, as its `hit` says.
---@field socket string? # The rest are optional. An ability gives the hit its type, poise and effects, as its `hit` says.
---@field part string? # The rest are optional. An ability gives the hit its type, poise and effects, as its `hit` says.
---@field surface string? # The rest are optional. An ability gives the hit its type, poise and effects, as its `hit` says.
---@field type string? # The rest are optional. An ability gives the hit its type, poise and effects, as its `hit` says.
---@field tag string? # The rest are optional. An ability gives the hit its type, poise and effects, as its `hit` says.
---@field causer integer|foeman.Id?
---@field payload integer|foeman.Id?
---@field point foeman.Point? # Zero means the victim's chest.
---@field direction foeman.Point? # The way that the blow travels. Zero means from the source.

---@class foeman.DeathEvent
---@field killer foeman.Id? # May be null.

---@class foeman.DespawnEvent
---@field went_out_of_range boolean # On a mirror: it is still there, and may come back with the same id.

---@class foeman.Diagnostic
---@field severity foeman.Severity
---@field code string? # A stable name for the kind of fault, such as "unknown-key".
---@field place foeman.FilePlace
---@field message string? # What is wrong, and the likely fix.

---The game is asked to drop something where the actor died.
---@class foeman.DropEvent
---@field item string? # A loadout if it is a weapon, and otherwise the type's `death.loot`.
---@field position foeman.Vec3
---@field seconds number # The suggested life of a weapon.
---@field is_weapon boolean

---@class foeman.Event
---@field kind foeman.EventKind
---@field time number # On the world's clock, in seconds.
---@field actor foeman.Id? # It may have been despawned since.
---@field user_data integer|foeman.Id # The actor's, at that time.
---@field spawn foeman.SpawnEvent
---@field despawn foeman.DespawnEvent
---@field death foeman.DeathEvent
---@field revive foeman.ReviveEvent
---@field state foeman.StateEvent
---@field awareness foeman.AwarenessEvent
---@field target foeman.TargetEvent
---@field noise foeman.NoiseEvent
---@field move foeman.MoveEvent
---@field ability_start foeman.AbilityStartEvent
---@field ability_end foeman.AbilityEndEvent
---@field damage foeman.Hit # The event's actor is the victim. One that was dodged or parried took nothing.
---@field warning foeman.WarningEvent
---@field cue foeman.CueEvent
---@field transition foeman.StateEvent # Between two states of a state machine.
---@field support foeman.TargetEvent # The friend whom it would help has changed.
---@field notice foeman.NoticeEvent
---@field hibernation foeman.HibernationEvent
---@field spawner_cleared foeman.SpawnerEvent
---@field burst foeman.BurstEvent
---@field telegraph foeman.TelegraphEvent
---@field window foeman.WindowEvent
---@field contact foeman.Contact # With a body that takes no damage. The event's actor is the source.
---@field shot foeman.ShotEvent
---@field hit foeman.HitEvent
---@field heal foeman.VitalEvent
---@field vital_emptied foeman.VitalEvent
---@field guard foeman.GuardEvent
---@field reeling foeman.ReelingEvent
---@field phase foeman.PhaseEvent
---@field role foeman.RoleEvent
---@field tokens foeman.TokensEvent
---@field drop foeman.DropEvent
---@field link foeman.LinkEvent
---@field query foeman.QueryEvent
---@field goal foeman.GoalEvent

---@class foeman.FeedDef
---@field radius number? # The client is shown what comes this near to its viewer. Default 60.
---@field margin number? # An actor stays until it is this much farther. Default 10.
---@field max_events integer? # How many events can wait to be acknowledged. Default 4096. A client that falls farther behind is lost.

---Where something was written. Lines and columns count from 1; both are 0 if there is no such place.
---@class foeman.FilePlace
---@field file string?
---@field line integer
---@field column integer

---@class foeman.GoalDef
---@field goal foeman.Goal?
---@field other foeman.Id?
---@field position foeman.Point?
---@field radius number? # In metres. 0 means its type's `follow.leash`, or to defend, its `leash.radius`.
---@field speed number? # For going to a place, in m/s. 0 means its running speed.

---@class foeman.GoalEvent
---@field other foeman.Id? # May be null.
---@field position foeman.Vec3
---@field goal foeman.Goal
---@field reason string?

---@class foeman.GoalInfo
---@field goal foeman.Goal
---@field other foeman.Id?
---@field position foeman.Vec3
---@field leader foeman.Id? # Whom it follows, by its goal or by its type's `idle.mode`; or null.
---@field is_slipping_past boolean # Its leader is about to walk into it, so it passes through other bodies. A game with physics of its own should let it.

---@class foeman.GuardEvent
---@field is_raised boolean
---@field is_broken boolean

---@class foeman.HibernationEvent
---@field reason string?
---@field is_hibernating boolean

---A blow before it lands; and afterwards, with its three amounts changed to what was lost, its result.
---@class foeman.Hit
---@field source foeman.Id? # The instigator. May be null or stale.
---@field causer integer|foeman.Id # The `owner` of the socket that struck, if it has one; or else `source`.
---@field payload integer|foeman.Id # The game's own.
---@field point foeman.Vec3
---@field direction foeman.Vec3
---@field ability string? # Its tags and its `hit` settings apply. May be zero, as may the next five.
---@field socket string?
---@field part string?
---@field surface string?
---@field type string?
---@field tag string? # One more, of the game's own.
---@field amount number
---@field poise number
---@field guard number
---@field flags foeman.HitFlag # Of foe_hit_flag.

---A blow before it lands; and afterwards, with its three amounts changed to what was lost, its result.
---@class foeman.HitDef
---@field source foeman.Id? # The instigator. May be null or stale.
---@field causer integer|foeman.Id? # The `owner` of the socket that struck, if it has one; or else `source`.
---@field payload integer|foeman.Id? # The game's own.
---@field point foeman.Point?
---@field direction foeman.Point?
---@field ability string? # Its tags and its `hit` settings apply. May be zero, as may the next five.
---@field socket string?
---@field part string?
---@field surface string?
---@field type string?
---@field tag string? # One more, of the game's own.
---@field amount number?
---@field poise number?
---@field guard number?
---@field flags foeman.HitFlag? # Of foe_hit_flag.

---The event's actor is the victim, and has FOE_GAME_KEEPS_HEALTH. The amount is what got past its defences.
---@class foeman.HitEvent
---@field id foeman.Id?
---@field hit foeman.Hit

---What an actor wants of its body until the next step.
---@class foeman.Intent
---@field actor foeman.Id?
---@field velocity foeman.Vec3 # With avoidance already applied.
---@field facing foeman.Vec3 # With the turn rate already applied.
---@field look_point foeman.Vec3
---@field next_corner foeman.Vec3
---@field destination foeman.Vec3 # Where its move, or an ability's dash, ends.
---@field distance_left number
---@field gait foeman.Gait
---@field facing_mode foeman.FacingMode
---@field link foeman.Id? # Null unless it is on one. Then the velocity leads over it, and `next_corner` is its far end.

---@class foeman.LevelDef
---@field bodies foeman.BodySizeDef[]? # One navmesh is made for each. A body walks on the smallest that it fits, or else on the largest. With none, there is one for the stock body: radius 0.4, height 1.8, steps of 0.5.
---@field cell_size number? # The side of a grid's cell. Default 1.
---@field wall_height number? # How tall a grid's blocked cells are. Default 3.
---@field allocator foeman.AllocatorDef?

---A way between two places that cannot be walked. Paths use it when it is shorter, or the only way.
---@class foeman.LinkDef
---@field kind foeman.LinkKind?
---@field from foeman.Point? # Each within 2 m of walkable ground.
---@field to foeman.Point? # Each within 2 m of walkable ground.
---@field tag string? # Held while crossing. Null means the kind's.
---@field needs string? # Optional: only those with this tag use it. A world's links can need 32 different tags.
---@field ability string? # Optional: the name or tag of an ability. One who has it waits until it can start, and it ends on landing.
---@field door foeman.Id? # Optional. It stops no rays while anyone is crossing.
---@field cost number? # What a metre of it counts as, from 1 to 1000. Default 1.
---@field speed number? # Zero means its user's: a run through the air, and otherwise a walk.
---@field capacity integer? # How many may be on it at once; others wait their turn. Default 1.
---@field is_one_way boolean?
---@field is_open boolean? # Default true.

---@class foeman.LinkEvent
---@field link foeman.Id?
---@field kind foeman.LinkKind
---@field stage foeman.LinkStage
---@field from foeman.Vec3
---@field to foeman.Vec3
---@field seconds number # How long the crossing usually takes.

---What an agent knows of one actor.
---@class foeman.Memory
---@field other foeman.Id?
---@field position foeman.Vec3 # Where it was last sensed.
---@field awareness foeman.Awareness # FOE_AWARENESS_UNKNOWN if all that is remembered is the harm that it did.
---@field suspicion number # From 0 to 1.
---@field threat number # The damage that it has dealt the agent, decayed.
---@field age number # Seconds since it was last sensed.
---@field time_left number # Seconds until it is forgotten, if it is not sensed again.

---An ordered move has ended; or a brain's move found no path, which is reported at most once in 2 s for an agent.
---@class foeman.MoveEvent
---@field status foeman.MoveStatus
---@field position foeman.Vec3 # Where the actor stands.
---@field goal foeman.Vec3

---A row of a brain's outline. Subtrees are written out, and each decorator has a row above what it decorates.
---@class foeman.NodeInfo
---@field kind string? # A task's or a service's own name; `selector`, `guard`, `state`, `transition` and so on.
---@field label string? # Its `name`, or the state that a transition leads to. May be null.
---@field condition string? # In words. May be null.
---@field place foeman.FilePlace
---@field depth integer
---@field answer foeman.Answer # The latest that its condition gave.
---@field cooldown_left number # In seconds.
---@field is_running boolean

---@class foeman.NoiseDef
---@field position foeman.Point?
---@field loudness number? # Multiplies each listener's hearing range. Default 1.
---@field max_range number? # Nobody hears it from farther. 0 is silent. Default 25.
---@field tag string? # A listener hears only the tags that it lists. Default "impact".
---@field source foeman.Id? # Optional.

---The event's actor is the noise's source, and may be null.
---@class foeman.NoiseEvent
---@field position foeman.Vec3
---@field loudness number
---@field max_range number
---@field tag string?

---An agent with no target acts on something that it has sensed.
---@class foeman.NoticeEvent
---@field source foeman.Id? # May be null.
---@field position foeman.Vec3
---@field sense string? # `sight`, `noise`, `damage`, `ally_attacked`, `body`, `call`, `alert`, or one of its type's own.
---@field response foeman.Response

---An ability that it might use, or an actor that it might fight.
---@class foeman.Option
---@field target foeman.Id?
---@field ability string?
---@field score number
---@field time number # When it was scored, on the world's clock.
---@field hitch string? # Why it cannot be chosen now, such as "cooling down"; or null.
---@field is_chosen boolean # It is the target, or the ability in use.
---@field terms foeman.OptionTerm[]

---@class foeman.OptionTerm
---@field label string?
---@field kind foeman.TermKind
---@field value number

---Of a blocker or a link.
---@class foeman.PassageInfo
---@field cost number
---@field users integer # How many are on the link, or on the links whose door it is.
---@field is_open boolean

---@class foeman.Path
---@field status foeman.PathStatus
---@field length number
---@field corners foeman.Vec3[] # From the start to the end. They last until the finder's next search.

---@class foeman.PhaseEvent
---@field index integer # The first is 0, and has no event.
---@field name string?

---@class foeman.PoolInfo
---@field budget integer
---@field held integer
---@field resting integer # Returned, and not yet reissued.
---@field free integer # Neither held nor resting. Some may be kept for a waiter.
---@field waiting integer # Agents in line for this pool.
---@field next_reissue number # Seconds until the first of those that are resting is free, or 0.
---@field start_gap number # The fewest seconds between two starts on this target, from any of its pools.

---@class foeman.Pose
---@field actor foeman.Id?
---@field position foeman.Vec3 # Of the feet. It may be off the navmesh.
---@field facing foeman.Vec3 # Its y is ignored. Zero keeps the facing that the actor has.
---@field velocity foeman.Vec3
---@field flags foeman.PoseFlag # Of foe_pose_flag.

---@class foeman.PoseDef
---@field actor foeman.Id?
---@field position foeman.Point? # Of the feet. It may be off the navmesh.
---@field facing foeman.Point? # Its y is ignored. Zero keeps the facing that the actor has.
---@field velocity foeman.Point?
---@field flags foeman.PoseFlag? # Of foe_pose_flag.

---The latest foe_world_step. If that was subdivided, its parts are added up.
---@class foeman.Profile
---@field total number
---@field wake number # Clocks, spawners, volumes and hibernation.
---@field sense number # Hearing and sight.
---@field choose number # Targets and roles.
---@field think number # Brains.
---@field query number # Position queries.
---@field path number # Finding paths.
---@field move number # Steering, avoiding and walking.
---@field abilities number # Timelines, sweeps and projectiles.
---@field resolve number # Damage.
---@field settle number # Deaths, phases, reactions and tokens.
---@field publish number # Events, and any recording or feeds.
---@field awake integer # Actors that are not hibernating.
---@field thinks integer # Agents that sensed, chose and thought.
---@field paths_waiting integer # For a later step, since the `path_budget` was spent.
---@field queries_waiting integer # The same, for the `query_budget`.

---@class foeman.Projectile
---@field source foeman.Id?
---@field position foeman.Vec3
---@field velocity foeman.Vec3
---@field ability string?
---@field radius number
---@field serial integer # Tells one projectile from another across steps.

---@class foeman.QueryDef
---@field query string? # One of the definitions' `queries`.
---@field target foeman.Id? # The query's `target`: where the actor remembers it to be, or with no memory of it, where it is now. If it is null, `place` is the target.
---@field place foeman.Point? # The query's `place`.
---@field reserves boolean? # The point that is picked becomes the actor's spot.

---A position query has been run, for the game or for a brain.
---@class foeman.QueryEvent
---@field ticket integer
---@field query string?
---@field position foeman.Vec3 # The point that was picked, or else where the actor stands.
---@field score number
---@field passed integer # How many points.
---@field is_found boolean
---@field is_fallback boolean
---@field is_final boolean # Otherwise it found nothing, and its fallback will answer the same ticket.

---@class foeman.QueryInfo
---@field status foeman.QueryStatus
---@field ticket integer
---@field query string? # The one that answered, which is the fallback if it `fell_back`.
---@field position foeman.Vec3 # The point that was picked; of several, the best.
---@field score number
---@field tried integer # How many points.
---@field passed integer # How many points.
---@field fell_back boolean
---@field time number # When it was answered, on the world's clock.

---@class foeman.QueryPoint
---@field position foeman.Vec3
---@field score number # Zero if it was dropped.
---@field dropped_by string? # The test that it failed, or `ground` if there is none near it; or zero.
---@field is_picked boolean

---@class foeman.Range
---@field min number
---@field max number

---@class foeman.RangeDef
---@field min number?
---@field max number?

---A question about the level. Bodies are Foeman's concern: answer for walls and scenery alone.
---@class foeman.Ray
---@field from foeman.Vec3
---@field to foeman.Vec3
---@field source foeman.Id? # Either may be null or stale.
---@field target foeman.Id? # Either may be null or stale.
---@field purpose foeman.RayPurpose

---@class foeman.ReelingEvent
---@field kind foeman.Reeling
---@field serial integer
---@field seconds number
---@field direction foeman.Vec3 # Of the blow; for a launch, its velocity.

---@class foeman.ReviveEvent
---@field is_reset boolean # It was alive.

---@class foeman.RoleEvent
---@field from string? # Either may be zero.
---@field to string? # Either may be zero.

---A route is a list of stops. How it is walked is up to each agent's `idle` settings.
---@class foeman.RouteDef
---@field name string? # Optional: what a type's `idle.route` calls it. FOE_REFUSED if another route has it.
---@field stops foeman.StopDef[]?
---@field is_spline boolean? # It is walked along a smooth curve through the stops, halting only at those that have a wait.

---@class foeman.SaveDef
---@field includes_level boolean? # Otherwise the game gives the world its level before it loads the save.

---One factor of an ability's score.
---@class foeman.ScoreTerm
---@field ability string?
---@field label string? # `weight`, or the name of a scorer or a gate. foe_catalogue_text gives its text.
---@field value number # A gate is 1 if it passed, and 0 if it vetoed.

---A projectile is launched. For an actor with FOE_GAME_FINDS_HITS the game flies it, and calls foe_actor_damage.
---@class foeman.ShotEvent
---@field target foeman.Id?
---@field position foeman.Vec3
---@field velocity foeman.Vec3
---@field ability string?
---@field damage number # Scaled.
---@field radius number
---@field burst number
---@field gravity number
---@field seconds number

---A point or an edge of a weapon, which the game's skeleton moves. While an actor has a socket that a window is open
---on, that is swept in place of the ability's arc.
---@class foeman.SocketDef
---@field name string? # FOE_REFUSED if the actor has a socket of that name.
---@field radius number? # Default 0.1.
---@field owner integer|foeman.Id? # The game's own: a weapon, say.
---@field only_tag string? # Optional: it touches only bodies that hold the one, and none that hold the other.
---@field never_tag string? # Optional: it touches only bodies that hold the one, and none that hold the other.

---@class foeman.SocketPoseDef
---@field actor foeman.Id?
---@field socket string?
---@field base foeman.Point? # In the world. A sphere has them the same.
---@field tip foeman.Point? # In the world. A sphere has them the same.

---@class foeman.SpawnEvent
---@field type string?
---@field position foeman.Vec3
---@field spawner foeman.Id? # Null unless one made it.
---@field summoner foeman.Id? # Null unless it is another actor's summon or lookout.
---@field came_into_range boolean # On a mirror: it was there already, and the client is only now shown it.

---@class foeman.SpawnerDef
---@field type string?
---@field faction string? # Zero means the type's.
---@field area foeman.AreaDef?
---@field facing foeman.Point? # With zero, each faces at random, or along its route.
---@field count integer? # How many it spawns in all. Default 1.
---@field max_alive integer? # With that many living, it waits for one to die. 0 is no limit.
---@field interval number? # The least time between two spawns, in seconds.
---@field route foeman.Id? # Optional.
---@field start foeman.RouteStart?
---@field level integer? # As for an actor.
---@field tier string? # As for an actor.
---@field game_parts foeman.GamePart? # Of foe_game_part, as for an actor.

---The event has no actor.
---@class foeman.SpawnerEvent
---@field spawner foeman.Id?

---@class foeman.SpawnerInfo
---@field spawned integer
---@field alive integer
---@field left integer # Still to be spawned.

---foe_catalogue_text gives the text of all three.
---@class foeman.StateEvent
---@field from string?
---@field to string?
---@field reason string?

---A point of a patrol path, or a post of a territory.
---@class foeman.Stop
---@field area foeman.Area
---@field actor foeman.Id? # Optional. The area is centred on it, and stays where it last was if it is despawned.
---@field facing foeman.Vec3 # Which way to face while waiting. With zero, the agent looks around.
---@field cue string? # Optional. Emitted on arrival.
---@field wait foeman.Range # In seconds, if `has_wait`. Otherwise the agent's `idle.pause` applies.
---@field has_wait boolean

---A point of a patrol path, or a post of a territory.
---@class foeman.StopDef
---@field area foeman.AreaDef?
---@field actor foeman.Id? # Optional. The area is centred on it, and stays where it last was if it is despawned.
---@field facing foeman.Point? # Which way to face while waiting. With zero, the agent looks around.
---@field cue string? # Optional. Emitted on arrival.
---@field wait foeman.RangeDef? # In seconds, if `has_wait`. Otherwise the agent's `idle.pause` applies.
---@field has_wait boolean?

---@class foeman.StopInfo
---@field route foeman.Id? # Null if it is on none.
---@field index integer # Of the stop that it is heading for, or waiting at.
---@field position foeman.Vec3 # That stop's centre.

---A suspicion meter to draw over an agent.
---@class foeman.SuspicionArc
---@field agent foeman.Id?
---@field suspect foeman.Id?
---@field suspicion number # Above 0, and below 1.

---@class foeman.TargetEvent
---@field target foeman.Id? # Null when it is cleared.
---@field previous foeman.Id?
---@field reason string?

---A wind-up has begun.
---@class foeman.TelegraphEvent
---@field target foeman.Id? # May be null.
---@field ability string? # Or the tag that the game gave.
---@field seconds number # Until it lands.

---@class foeman.TokenCost
---@field pool string?
---@field count integer

---@class foeman.TokenCostDef
---@field pool string?
---@field count integer?

---How many of a pool's tokens are free has changed over the step. The event's actor hands them out.
---@class foeman.TokensEvent
---@field pool string?
---@field free integer
---@field budget integer

---@class foeman.TypeInfo
---@field name string?
---@field faction string?
---@field brain string? # Zero if it has none.
---@field display_name string?
---@field data any # Its `data:` map, or null.
---@field radius number
---@field height number
---@field eye_height number
---@field step_height number
---@field walk_speed number
---@field run_speed number
---@field sprint_speed number
---@field max_health number
---@field sight_radius number
---@field sight_half_angle number
---@field attack_range number
---@field is_player boolean
---@field is_stationary boolean # It never moves to fight.

---For a heal, `amount` is what was gained; for FOE_GAME_KEEPS_HEALTH, what the game is asked to give.
---@class foeman.VitalEvent
---@field source foeman.Id? # May be null.
---@field vital string?
---@field amount number

---@class foeman.VitalInfo
---@field value number
---@field max number

---Shadow, tall grass, an arena or a hotspot. It affects the actors whose feet are in it. Where volumes overlap, their
---multipliers multiply.
---@class foeman.VolumeDef
---@field area foeman.AreaDef?
---@field visibility number? # Multiplies how visible they are. Default 1.
---@field sense_range number? # Multiplies the range of all their senses. Default 1.
---@field sense_memory number? # Multiplies their grace and their memory. Default 1.
---@field tag string? # Optional: a context tag that they hold while they are in it.
---@field weight number? # Above 0 it is a hotspot, which agents in `hotspots` mode visit this often, relatively.

---A fault of design that showed only while running. Each is raised once in a world for each subject.
---@class foeman.WarningEvent
---@field code foeman.Warning
---@field subject string?

---@class foeman.WindowDef
---@field actor foeman.Id?
---@field run foeman.Id? # Optional. It closes when that ends, and takes that ability unless it names one. FOE_STALE_ID if it has ended.
---@field ability string? # Optional: its hits are as this ability's `hit` says.
---@field damage number? # Negative means the actor's base damage. Default -1.
---@field falloff number? # Multiplies the damage once for each body already hit. Default 1.
---@field rehit number? # Seconds after which a body can be hit again. 0 is never.
---@field max_targets integer? # 0 means the world's `max_hits`.
---@field sockets string[]? # With none, all.
---@field ignored foeman.Id[]?
---@field payload integer|foeman.Id?

---@class foeman.WindowEvent
---@field window foeman.Id?
---@field run foeman.Id? # May be null.
---@field ability string?
---@field is_open boolean

---@class foeman.WorldDef
---@field seed integer|foeman.Id?
---@field fallback_type string? # Optional. A setting that a type does not give is taken from this type, if it gives it, before the default.
---@field hibernates boolean? # Agents far from every player hibernate, unless their types opt out. Default true.
---@field thread_count integer? # How many threads share the parallel stages, the stepping one included. Results never depend on it. Default 1.
---@field allocator foeman.AllocatorDef?
---@field memory_plan foeman.MemoryPlan?
---@field max_actors integer? # Default 1024.
---@field max_projectiles integer? # In flight. Default 256. One more replaces the oldest.
---@field max_token_targets integer? # Actors that hand out tokens: the players. Default 64.
---@field max_tuned_actors integer? # Actors that have settings of their own. Default 64.
---@field max_memories integer? # Actors that one agent remembers. Default 8. The one that matters least is dropped.
---@field max_tags integer? # Context tags on one actor. Default 8. The timed one nearest its end is dropped.
---@field max_path_corners integer? # Default 8. A longer path is found again as its corners run out.
---@field max_hits integer? # Bodies that one window remembers touching. Default 8. It touches no more.
---@field max_sockets integer? # Of all actors together. Default 256.
---@field max_zones integer? # Hazards, and bursts that are waiting. Default 128. One more replaces the oldest.
---@field max_held_hits integer? # That wait for the game. Default 256. One more replaces the oldest.
---@field max_routes integer? # Default 256.
---@field max_stops integer? # Of all routes together. Default 2048.
---@field max_volumes integer? # Default 256.
---@field max_spawners integer? # Default 256.
---@field max_blockers integer? # Default 256.
---@field max_links integer? # Default 256, and at most FOE_MAX_LINKS.
---@field path_budget integer? # How much path finding one step may do, in units of about one polygon searched. Requests wait their turn, oldest first, and at least one is always served. Default 100,000.
---@field query_budget integer? # The same for position queries. A ray counts as 4. Default 20,000, which is about 25 of the stock `engage`.
---@field max_query_points integer? # The points of the latest queries, kept for foe_query_points. No step tries more. Default 4096.

---A lingering hazard, or a burst that has yet to go off.
---@class foeman.Zone
---@field source foeman.Id?
---@field position foeman.Vec3
---@field radius number
---@field ability string?
---@field time_left number
---@field is_hazard boolean
