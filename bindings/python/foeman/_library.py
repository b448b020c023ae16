# Generated from the headers in include/foeman. Do not edit: run `python3 bindings/generate`.
"""The C API, as a type checker sees it."""

from typing import Protocol

from .values import CData


class Library(Protocol):
    FOE_LEVEL_OF_TYPE: int
    FOE_MAX_FILE_MEGABYTES: int
    FOE_MAX_TAG_DEPTH: int
    FOE_MAX_LOCKS: int
    FOE_MAX_OWN_SETTINGS: int
    FOE_MAX_LOADOUTS: int
    FOE_DETOUR_AREAS: int
    FOE_MAX_WINDOW_LIST: int
    FOE_MAX_TERMS: int
    FOE_MAX_BODIES: int
    FOE_MAX_VITALS: int
    FOE_MAX_LINKS: int
    FOE_NEAREST_STOP: int
    FOE_MAX_QUERY_POINTS: int
    FOE_LATEST_QUERY: int
    FOE_MIN_PACKET_SIZE: int
    FOE_MAX_ACK_SIZE: int
    FOE_MAX_EXCLUSIONS: int
    FOE_MAX_TOKEN_POOLS: int
    FOE_OK: int
    FOE_INVALID_ARGUMENT: int
    FOE_OUT_OF_MEMORY: int
    FOE_STALE_ID: int
    FOE_UNKNOWN_NAME: int
    FOE_BAD_DATA: int
    FOE_FULL: int
    FOE_OFF_LEVEL: int
    FOE_REFUSED: int
    FOE_IN_CALLBACK: int
    FOE_UNSUPPORTED: int
    FOE_DIVERGED: int
    FOE_FINISHED: int
    FOE_CANNOT_WRITE: int
    FOE_ABILITY_COMPLETED: int
    FOE_ABILITY_INTERRUPTED: int
    FOE_ABILITY_CANCELLED: int
    FOE_ABILITY_TIMED_OUT: int
    FOE_ABILITY_FAILED: int
    FOE_REPORT_ACTIVE: int
    FOE_REPORT_RECOVERY: int
    FOE_REPORT_COMPLETED: int
    FOE_REPORT_FAILED: int
    FOE_PART_WINDUP: int
    FOE_PART_ACTIVE: int
    FOE_PART_RECOVERY: int
    FOE_REELING_STEADY: int
    FOE_REELING_FLINCHING: int
    FOE_REELING_STAGGERED: int
    FOE_REELING_STUNNED: int
    FOE_REELING_LAUNCHED: int
    FOE_GAME_MOVES: int
    FOE_GAME_ANIMATES: int
    FOE_GAME_FINDS_HITS: int
    FOE_GAME_KEEPS_HEALTH: int
    FOE_GAME_DECIDES_DEATH: int
    FOE_POSE_AIRBORNE: int
    FOE_POSE_CROUCHED: int
    FOE_POSE_DOWNED: int
    FOE_POSE_TELEPORTED: int
    FOE_GAIT_STAND: int
    FOE_GAIT_WALK: int
    FOE_GAIT_RUN: int
    FOE_GAIT_SPRINT: int
    FOE_FACE_PATH: int
    FOE_FACE_TARGET: int
    FOE_FACE_POINT: int
    FOE_FACE_LOCKED: int
    FOE_MOVE_NONE: int
    FOE_MOVE_UNDER_WAY: int
    FOE_MOVE_ARRIVED: int
    FOE_MOVE_PARTIAL: int
    FOE_MOVE_BLOCKED: int
    FOE_MOVE_NO_PATH: int
    FOE_ATTACK_NO_TARGET: int
    FOE_ATTACK_NO_ABILITY: int
    FOE_ATTACK_VETOED: int
    FOE_ATTACK_ALLOWED: int
    FOE_ATTACK_TOO_FAR: int
    FOE_ATTACK_TOO_CLOSE: int
    FOE_ATTACK_COOLING_DOWN: int
    FOE_ATTACK_NO_SIGHT: int
    FOE_ATTACK_NO_TOKEN: int
    FOE_ATTACK_HESITATED: int
    FOE_FIELD_BOOL: int
    FOE_FIELD_INT: int
    FOE_FIELD_UINT64: int
    FOE_FIELD_FLOAT: int
    FOE_FIELD_RANGE: int
    FOE_FIELD_VECTOR: int
    FOE_FIELD_CHOICE: int
    FOE_FIELD_TEXT: int
    FOE_FIELD_PATH: int
    FOE_FIELD_NAME: int
    FOE_FIELD_TAG: int
    FOE_FIELD_RECORD: int
    FOE_FIELD_DATA: int
    FOE_FIELD_ACTOR: int
    FOE_FIELD_KEY: int
    FOE_SHAPE_ONE: int
    FOE_SHAPE_OPTIONAL: int
    FOE_SHAPE_LIST: int
    FOE_SHAPE_MAP: int
    FOE_FIELD_FLAG_REQUIRED: int
    FOE_FIELD_FLAG_ABOVE_MIN: int
    FOE_FIELD_FLAG_EXTENDS: int
    FOE_FIELD_FLAG_FORGIVING: int
    FOE_SEVERITY_ERROR: int
    FOE_SEVERITY_WARNING: int
    FOE_VALUE_BOOL: int
    FOE_VALUE_NUMBER: int
    FOE_VALUE_RANGE: int
    FOE_VALUE_VECTOR: int
    FOE_VALUE_NAME: int
    FOE_VALUE_ACTOR: int
    FOE_NODE_TASK: int
    FOE_NODE_CONDITION: int
    FOE_NODE_SERVICE: int
    FOE_NODE_SCORER: int
    FOE_NODE_GATE: int
    FOE_TASK_RUNNING: int
    FOE_TASK_SUCCEEDED: int
    FOE_TASK_FAILED: int
    FOE_EXIT_SUCCEEDED: int
    FOE_EXIT_FAILED: int
    FOE_EXIT_ABORTED: int
    FOE_EXIT_INTERRUPTED: int
    FOE_CHOICE_BRANCH: int
    FOE_CHOICE_ACTION: int
    FOE_CHOICE_SENSE: int
    FOE_CHOICE_TRIGGER: int
    FOE_CHOICE_REACTION: int
    FOE_CHOICE_ROLE: int
    FOE_CHOICE_PHASE: int
    FOE_CHOICE_POINT: int
    FOE_LISTING_TYPES: int
    FOE_LISTING_ABILITIES: int
    FOE_LISTING_BRAINS: int
    FOE_LISTING_FACTIONS: int
    FOE_LISTING_LOADOUTS: int
    FOE_LISTING_QUERIES: int
    FOE_LISTING_DIFFICULTIES: int
    FOE_LISTING_STOCK_STATES: int
    FOE_ANSWER_NOT_ASKED: int
    FOE_ANSWER_NO: int
    FOE_ANSWER_YES: int
    FOE_TERM_ADDS: int
    FOE_TERM_MULTIPLIES: int
    FOE_TERM_GATE: int
    FOE_LAYER_NAVMESH: int
    FOE_LAYER_OVERLAY: int
    FOE_LAYER_VOLUMES: int
    FOE_LAYER_BODIES: int
    FOE_LAYER_SIGHT: int
    FOE_LAYER_NOISES: int
    FOE_LAYER_MEMORY: int
    FOE_LAYER_PATHS: int
    FOE_LAYER_ROUTES: int
    FOE_LAYER_LEASHES: int
    FOE_LAYER_ATTACKS: int
    FOE_LAYER_TOKENS: int
    FOE_LAYER_QUERIES: int
    FOE_LAYER_PROJECTILES: int
    FOE_LAYER_ALL: int
    FOE_GOAL_NONE: int
    FOE_GOAL_HOLD: int
    FOE_GOAL_FOLLOW: int
    FOE_GOAL_GO_TO: int
    FOE_GOAL_DEFEND: int
    FOE_GOAL_ATTACK: int
    FOE_HIT_EXACT: int
    FOE_HIT_HURTS_ALLIES: int
    FOE_HIT_UNBLOCKABLE: int
    FOE_HIT_UNPARRIABLE: int
    FOE_HIT_DODGED: int
    FOE_HIT_PARRIED: int
    FOE_HIT_BLOCKED: int
    FOE_HIT_BROKE_GUARD: int
    FOE_HIT_KILLED: int
    FOE_CONTACT_DAMAGEABLE: int
    FOE_CONTACT_INERT: int
    FOE_CONTACT_SCENERY: int
    FOE_CONTACT_SENSOR: int
    FOE_CONTACT_IGNORED: int
    FOE_ROUTE_START_EVENLY: int
    FOE_ROUTE_START_FIRST: int
    FOE_ROUTE_START_NEAREST: int
    FOE_STOPS_WALKING: int
    FOE_STOPS_SIGHT: int
    FOE_STOPS_SOUND: int
    FOE_STOPS_SHOTS: int
    FOE_STOPS_ALL: int
    FOE_LINK_JUMP: int
    FOE_LINK_GLIDE: int
    FOE_LINK_LADDER: int
    FOE_LINK_DOOR: int
    FOE_QUERY_NONE: int
    FOE_QUERY_WAITING: int
    FOE_QUERY_FOUND: int
    FOE_QUERY_FAILED: int
    FOE_ATTITUDE_NEUTRAL: int
    FOE_ATTITUDE_HOSTILE: int
    FOE_ATTITUDE_FRIENDLY: int
    FOE_AWARENESS_UNKNOWN: int
    FOE_AWARENESS_SUSPICIOUS: int
    FOE_AWARENESS_DETECTED: int
    FOE_AWARENESS_LOST: int
    FOE_AWARENESS_FORGOTTEN: int
    FOE_RESPONSE_IGNORE: int
    FOE_RESPONSE_INVESTIGATE: int
    FOE_RESPONSE_ENGAGE: int
    FOE_RESPONSE_FLEE: int
    FOE_EVENT_SPAWN: int
    FOE_EVENT_DESPAWN: int
    FOE_EVENT_DEATH: int
    FOE_EVENT_REVIVE: int
    FOE_EVENT_STATE: int
    FOE_EVENT_AWARENESS: int
    FOE_EVENT_TARGET: int
    FOE_EVENT_NOISE: int
    FOE_EVENT_MOVE: int
    FOE_EVENT_ABILITY_START: int
    FOE_EVENT_ABILITY_END: int
    FOE_EVENT_DAMAGE: int
    FOE_EVENT_WARNING: int
    FOE_EVENT_CUE: int
    FOE_EVENT_TRANSITION: int
    FOE_EVENT_SUPPORT: int
    FOE_EVENT_NOTICE: int
    FOE_EVENT_HIBERNATION: int
    FOE_EVENT_SPAWNER_CLEARED: int
    FOE_EVENT_BURST: int
    FOE_EVENT_TELEGRAPH: int
    FOE_EVENT_WINDOW: int
    FOE_EVENT_CONTACT: int
    FOE_EVENT_SHOT: int
    FOE_EVENT_HIT: int
    FOE_EVENT_HEAL: int
    FOE_EVENT_VITAL_EMPTIED: int
    FOE_EVENT_GUARD: int
    FOE_EVENT_REELING: int
    FOE_EVENT_PHASE: int
    FOE_EVENT_ROLE: int
    FOE_EVENT_TOKENS: int
    FOE_EVENT_DROP: int
    FOE_EVENT_LINK: int
    FOE_EVENT_QUERY: int
    FOE_EVENT_GOAL: int
    FOE_LINK_STAGE_STARTED: int
    FOE_LINK_STAGE_FINISHED: int
    FOE_LINK_STAGE_ABANDONED: int
    FOE_WARNING_BRAIN_LOOPS: int
    FOE_WARNING_NO_SUCH_ABILITY: int
    FOE_WARNING_NOISE_UNHEARD: int
    FOE_WARNING_PROJECTILES_FULL: int
    FOE_WARNING_NO_ROUTE: int
    FOE_WARNING_NO_HOTSPOTS: int
    FOE_WARNING_BAD_LEASH: int
    FOE_WARNING_CANNOT_SPAWN: int
    FOE_WARNING_CALL_FAILED: int
    FOE_WARNING_ENDLESS_WIND_DOWN: int
    FOE_WARNING_BRAIN_GONE: int
    FOE_WARNING_BAD_ANSWER: int
    FOE_WARNING_NO_ANSWER: int
    FOE_PATH_NONE: int
    FOE_PATH_PARTIAL: int
    FOE_PATH_COMPLETE: int
    FOE_PATH_PENDING: int
    FOE_RAY_SIGHT: int
    FOE_RAY_SOUND: int
    FOE_RAY_MELEE: int
    FOE_RAY_SHOT: int
    FOE_RAY_BEAM: int
    FOE_RAY_BURST: int
    FOE_RAY_QUERY: int
    FOE_MEMORY_BY_SIZE: int
    FOE_MEMORY_UP_FRONT: int
    FOE_MEMORY_AS_NEEDED: int
    FOE_MESSAGE_BANNER: int
    FOE_MESSAGE_ERROR: int
    FOE_BUTTON_SPRINT: int
    FOE_BUTTON_CROUCH: int
    FOE_BUTTON_STRIKE: int
    FOE_BUTTON_SHOOT: int
    FOE_BUTTON_BLOCK: int
    FOE_BUTTON_DODGE: int
    FOE_BUTTON_PAUSE: int
    FOE_BUTTON_RESTART: int
    FOE_BUTTON_REVIVE: int

    def foe_version(self, /) -> CData:
        """The version of the library that is linked, which may be later than FOE_VERSION."""

    def foe_simulation_version(self, /) -> int:
        """Within one simulation version, the same definitions, seed and calls give the same bits everywhere."""

    def foe_status_text(self, status: int, /) -> CData:
        """A short lower-case name for a status, such as "stale id"."""

    def foe_name_of(self, text: CData, /) -> int:
        """Null and the empty string give zero."""

    def foe_tag_parse(self, text: CData, tag: CData, /) -> bool:
        """Returns false, and an empty tag, if a part is empty or there are more than FOE_MAX_TAG_DEPTH."""

    def foe_tag_matches(self, tag: CData, name: int, /) -> bool:
        """True if `name` is the tag or one of its ancestors."""

    def foe_ability_start(self, world: CData, actor: int, name_or_tag: int, target: int, run: CData, /) -> int:
        """Starts one of the actor's abilities, by name or by tag. Players and agents pay the same costs and cooldowns.
        `target` and `run` may be null. FOE_REFUSED if it is dead, reeling, busy, cooling down, cannot pay, or is denied its
        tokens. An ability of the kind `reaction` cancels an action instead of being refused.
        """

    def foe_ability_cancel(self, world: CData, run: int, /) -> int:
        """Ends a run as cancelled. FOE_STALE_ID if it has already ended."""

    def foe_ability_report(self, world: CData, run: int, report: int, /) -> int:
        """Tells how far an animation has got. For an actor with FOE_GAME_ANIMATES, a timeline waits at the end of each part
        for this, and a run that is never ended times out. Repeating a report does nothing. One for a run that has ended is
        FOE_STALE_ID, and does nothing to a later run.
        """

    def foe_ability_read_run(self, world: CData, run: int, info: CData, size: int, /) -> int: ...

    def foe_actor_runs(self, world: CData, actor: int, runs: CData, capacity: int, /) -> int:
        """Returns how many abilities the actor is running, those in the background too, and writes the first `capacity`."""

    def foe_ability_ready_in(self, world: CData, actor: int, name_or_tag: int, /) -> float:
        """Seconds until one of the actor's abilities with that name or tag has cooled down; negative if it has none."""

    def foe_actor_telegraph(self, world: CData, attacker: int, target: int, tag: CData, seconds: float, /) -> int:
        """Announces an attack that the game runs itself, which will land in `seconds`, so that agents can react to it.
        `target` and `tag` are optional. With no target, it threatens the agents that are fighting the attacker within 4 m.
        """

    def foe_actor_set_focus(self, world: CData, actor: int, point: CData, /) -> int:
        """Overrides the point that the actor faces and, if it has no brain, aims at. A null `point` ends that."""

    def foe_actor_lock_facing(self, world: CData, actor: int, owner: int, /) -> int:
        """Keeps the actor from turning. With an `owner`, one of its runs, the lock is lifted when that ends. With none, locks
        are counted, and each needs an unlock. Death lifts them all.
        """

    def foe_actor_unlock_facing(self, world: CData, actor: int, force: bool, /) -> int:
        """Lifts one counted lock, if there is one; or with `force`, every lock, owned or not."""

    def foe_world_set_difficulty(self, world: CData, preset: int, /) -> int:
        """One of the catalogue's `difficulties`. It scales aim, reaction times, budgets and aggression from now on."""

    def foe_world_projectiles(self, world: CData, projectiles: CData, capacity: int, /) -> int:
        """Returns how many are in flight, and writes the first `capacity` of them."""

    def foe_world_beams(self, world: CData, beams: CData, capacity: int, /) -> int:
        """Returns how many are being fired, and writes the first `capacity` of them."""

    def foe_world_zones(self, world: CData, zones: CData, capacity: int, /) -> int:
        """Returns how many there are, and writes the first `capacity` of them."""

    def foe_actor_read_vital(self, world: CData, actor: int, name: int, info: CData, size: int, /) -> int:
        """FOE_UNKNOWN_NAME if the actor has no such vital."""

    def foe_actor_set_vital(self, world: CData, actor: int, name: int, value: float, /) -> int:
        """For poison or a potion. The value is clamped to the pool. Phases and death follow from health; there is no flinch.
        FOE_REFUSED if the actor is dead.
        """

    def foe_actor_set_vital_max(self, world: CData, actor: int, name: int, max: float, /) -> int:
        """Changes the size of a pool, which keeps its share, until the actor is revived or reset, or definitions are reloaded."""

    def foe_actor_spend(self, world: CData, actor: int, name: int, amount: float, /) -> int:
        """Takes all of `amount`, or is FOE_REFUSED and takes none. Health cannot be spent to the last."""

    def foe_actor_set_guard(self, world: CData, actor: int, is_raised: bool, /) -> int:
        """Raises the actor's guard until it is lowered, broken or dropped for an action. FOE_REFUSED if it has none, is busy
        or reeling, or has dropped it too lately.
        """

    def foe_actor_stun(self, world: CData, actor: int, seconds: float, /) -> int:
        """Interrupts the actor, and keeps it from acting for `seconds` of its own time. It never shortens a stun. A boss that
        is between phases ignores this and the next.
        """

    def foe_actor_launch(self, world: CData, actor: int, velocity: CData, seconds: float, /) -> int:
        """The same, while it is thrown along the ground at `velocity`."""

    def foe_actor_report_recovered(self, world: CData, actor: int, serial: int, /) -> int:
        """For an actor with FOE_GAME_ANIMATES: the animation that FOE_EVENT_REELING asked for is over. Without this it reels
        for 2 s longer than its definition says. A `serial` that is not the latest does nothing. Nor does it end a stun.
        """

    def foe_actor_enter_phase(self, world: CData, actor: int, index: int, /) -> int:
        """Enters every phase up to that one, in order. An earlier phase does nothing: phases never go back."""

    def foe_actor_kill(self, world: CData, actor: int, /) -> int:
        """The body stays until it is despawned, unless its type says otherwise. Killing the dead does nothing."""

    def foe_actor_revive(self, world: CData, actor: int, home: CData, /) -> int:
        """Restarts a dead actor, with full vitals and no memory, phase or cooldown. With a `home` it is put there; otherwise
        it rises where it lies. It does not get back a weapon that it dropped. FOE_REFUSED if it is alive.
        """

    def foe_actor_reset(self, world: CData, actor: int, home: CData, /) -> int:
        """The same for the living. FOE_REFUSED if it is dead."""

    def foe_actor_def_init(self, def_: CData, size: int, /) -> None: ...

    def foe_actor_spawn(self, world: CData, def_: CData, actor: CData, /) -> int:
        """`actor` may be null. It receives the null id on failure."""

    def foe_actor_attach(self, world: CData, actor: int, user_data: int, game_parts: int, /) -> int:
        """Ties the game's own entity to an actor that the library spawned, or to one that is reused.
        Both values are replaced; foe_actor_read gives those that it has.
        """

    def foe_actor_despawn(self, world: CData, actor: int, /) -> int:
        """Ends whatever it is doing, returns its tokens and makes its id stale."""

    def foe_actor_exists(self, world: CData, actor: int, /) -> bool: ...

    def foe_world_actors(self, world: CData, ids: CData, capacity: int, /) -> int:
        """Returns how many actors there are, and writes the first `capacity` of them."""

    def foe_world_write_poses(self, world: CData, poses: CData, count: int, /) -> int:
        """Tells the world where bodies are. One that Foeman moves is put on the nearest walkable point, as when it was
        spawned. A pose whose id is stale is passed over, the rest are written, and the result is FOE_STALE_ID. On any other
        failure, such as a number that is not finite, none is written.
        """

    def foe_world_read_poses(self, world: CData, poses: CData, count: int, /) -> int:
        """Fills in each pose whose `actor` the caller has set. A stale one is zeroed, and the result is FOE_STALE_ID."""

    def foe_world_read_intents(self, world: CData, intents: CData, count: int, /) -> int:
        """Fills in each intent whose `actor` the caller has set. A stale one is zeroed, and the result is FOE_STALE_ID."""

    def foe_actor_move_to(self, world: CData, actor: int, goal: CData, speed: float, /) -> int:
        """Orders any actor to go to a point and stay there. `speed` is in m/s; 0 means its running speed.
        An agent still fights, but its brain cannot move it until the order is cancelled. FOE_EVENT_MOVE tells the outcome.
        """

    def foe_actor_cancel_order(self, world: CData, actor: int, /) -> int:
        """Stops an ordered move, and gives an agent its legs back. Does nothing if there is no order."""

    def foe_actor_set_time_scale(self, world: CData, actor: int, scale: float, /) -> int:
        """How fast the actor's own clock runs, from 0 (hit-stop) to 16. Its thinking, moving and timers all follow."""

    def foe_actor_add_tag(self, world: CData, actor: int, tag: CData, seconds: float, /) -> int:
        """Gives the actor a dotted context tag for `seconds`, or for good if that is 0. Adding it again sets its time anew."""

    def foe_actor_remove_tag(self, world: CData, actor: int, tag: int, /) -> int:
        """Removes the tag and all beneath it. Tags that come from its type or its loadouts stay."""

    def foe_actor_has_tag(self, world: CData, actor: int, tag: int, /) -> bool:
        """True if the actor holds the tag or one beneath it."""

    def foe_actor_read(self, world: CData, actor: int, info: CData, size: int, /) -> int: ...

    def foe_catalogue_write_pack(self, catalogue: CData, receive: CData, context: CData, error: CData, /) -> int:
        """Writes everything that was loaded, the stock library and the overrides included, in a binary form that is the same
        on every platform. foe_catalogue_load takes it in place of a file, even in a build without YAML; as `text` it needs
        its `text_size`. Paths in it are relative to the pack. FOE_BAD_DATA if a setting is an absolute path.
        """

    def foe_catalogue_write_type(self, catalogue: CData, type: CData, receive: CData, context: CData, error: CData, /) -> int:
        """Writes a type, its loadouts and its abilities as YAML, with every value resolved and a comment that says where it
        came from. FOE_UNKNOWN_NAME, with a suggestion in the message, if there is no such type.
        """

    def foe_catalogue_write_schema(self, catalogue: CData, allows_other_nodes: bool, receive: CData, context: CData, error: CData, /) -> int:
        """Writes a JSON Schema (draft 7) of definition files, with the catalogue's sections and nodes, and its names as
        suggestions. With `allows_other_nodes`, a node that the catalogue does not know is taken for a game's own.
        """

    def foe_catalogue_write_reference(self, catalogue: CData, receive: CData, context: CData, error: CData, /) -> int:
        """Writes a Markdown page of every setting, node and built-in key."""

    def foe_checker_report(self, checker: CData, severity: int, value: CData, size: int, format: CData, /, *values: CData) -> None:
        """Reports a fault at the place where a value was written, or at its record if it holds its default.
        An error fails the load.
        """

    def foe_checker_is_written(self, checker: CData, value: CData, size: int, /) -> bool:
        """False if the value holds its default because nobody wrote it."""

    def foe_checker_is_sound(self, checker: CData, value: CData, size: int, /) -> bool:
        """False if an error has been reported at the value or anywhere inside it."""

    def foe_closest_word(self, text: CData, words: CData, count: int, /) -> CData:
        """The word that `text` is most likely a misspelling of, or null if none is close."""

    def foe_data_find(self, data: CData, key: CData, /) -> CData:
        """The entry of a map, or null."""

    def foe_data_count(self, data: CData, /) -> int:
        """How many entries a list or map has."""

    def foe_data_item(self, data: CData, index: int, /) -> CData: ...

    def foe_data_key(self, data: CData, index: int, /) -> CData:
        """The key of a map's entry, or null."""

    def foe_data_text(self, data: CData, /) -> CData:
        """A scalar as it was written, or null."""

    def foe_data_number(self, data: CData, otherwise: float, /) -> float:
        """A scalar as a number, or `otherwise`."""

    def foe_actor_read_key(self, world: CData, actor: int, key: int, value: CData, /) -> int:
        """Reads one of its brain's own keys, a built-in one such as `distance`, or a combat setting.
        FOE_UNKNOWN_NAME if there is no such key.
        """

    def foe_actor_write_key(self, world: CData, actor: int, key: int, value: CData, /) -> int:
        """Writes one of its brain's own keys, which its next think sees. FOE_INVALID_ARGUMENT if the kind does not fit."""

    def foe_actor_send_event(self, world: CData, actor: int, event: CData, /) -> int:
        """Wakes the agent to handle it. An event that its brain does not mention is dropped, and that is not an error."""

    def foe_actor_set_brain(self, world: CData, actor: int, brain_name: int, /) -> int:
        """Gives any actor a brain; zero goes back to its type's. The brain is restarted only if this changes which it is.
        Its tasks exit, and keys of the same name and kind carry over, unless they still hold their initial value.
        A type's `subtrees` apply only to its own brain.
        """

    def foe_actor_pause(self, world: CData, actor: int, lock: int, /) -> int:
        """Stops its brain until every lock is lifted. Its tasks exit; it still senses, and still obeys orders.
        Locks are independent, and are not counted: taking one twice is the same as once. FOE_FULL past FOE_MAX_LOCKS.
        To start a brain by hand, take a lock before the agent's first step.
        """

    def foe_actor_resume(self, world: CData, actor: int, lock: int, /) -> int:
        """Does nothing if it does not hold that lock."""

    def foe_actor_locks(self, world: CData, actor: int, locks: CData, capacity: int, /) -> int:
        """Why it is not thinking. Returns how many locks hold it, and writes the first `capacity`: the game's, in the order in
        which they were taken, and then `hibernation`.
        """

    def foe_actor_wake(self, world: CData, actor: int, seconds: float, /) -> int:
        """Wakes it from hibernation, and keeps it awake for `seconds` however far the players are. The game's locks stay.
        Any other call that changes an agent wakes it too, except a pose that leaves it where it lies.
        """

    def foe_actor_set_setting(self, world: CData, actor: int, path: int, value: CData, /) -> int:
        """Changes one setting for this actor alone, by its path within a type: `foe_name_of("combat.attack_range")`.
        Any number, switch, choice or name under `speed`, `sight`, `combat` and the like can be set, but not `body`.
        Each is checked against its own bounds, and not against the others.
        A null `value` goes back to the type's. FOE_FULL past FOE_MAX_OWN_SETTINGS, or the world's `max_tuned_actors`.
        """

    def foe_actor_read_setting(self, world: CData, actor: int, path: int, value: CData, /) -> int:
        """The value in force: the actor's own, else what its type says, else what the world's fallback type says."""

    def foe_actor_equip(self, world: CData, actor: int, loadout_name: int, equipped: bool, /) -> int:
        """Gives or takes a loadout, with its abilities and tags. An ability that it loses in mid-use is cancelled.
        FOE_FULL past FOE_MAX_LOADOUTS.
        """

    def foe_actor_score_abilities(self, world: CData, actor: int, terms: CData, capacity: int, count: CData, /) -> int:
        """Scores each of the agent's abilities against its target now, and writes the first `capacity` terms. The product of
        an ability's terms is its score. It changes nothing, but may call the game's scorers, gates and conditions,
        which can then only read.
        """

    def foe_node_def_init(self, def_: CData, size: int, /) -> None: ...

    def foe_catalogue_def_init(self, def_: CData, size: int, /) -> None: ...

    def foe_catalogue_load(self, def_: CData, catalogue: CData, error: CData, /) -> int:
        """On failure `*catalogue` is null, `error` holds the first error with its place, and `report` has heard them all."""

    def foe_catalogue_release(self, catalogue: CData, /) -> None:
        """Worlds keep their own hold on a catalogue, so it can be released as soon as they exist. Null is ignored."""

    def foe_catalogue_text(self, catalogue: CData, name: int, /) -> CData:
        """The text of a name that the definitions or the library use, or null. It lasts as long as the catalogue."""

    def foe_catalogue_section(self, catalogue: CData, name: CData, /) -> CData:
        """The record of one of the program's own sections, or null if no file wrote that section."""

    def foe_catalogue_place(self, catalogue: CData, value: CData, size: int, /) -> CData:
        """Where a value in such a record was written. Pass it with FOE_AT."""

    def foe_catalogue_names(self, catalogue: CData, kind: int, names: CData, capacity: int, /) -> int:
        """Returns how many of that kind are defined, the stock ones included, and writes the first `capacity`."""

    def foe_catalogue_read_type(self, catalogue: CData, type: int, info: CData, size: int, /) -> int: ...

    def foe_catalogue_read_ability(self, catalogue: CData, name: int, info: CData, size: int, /) -> int: ...

    def foe_world_set_inspection(self, world: CData, is_on: bool, /) -> int:
        """Makes the world note what agents ask and are refused, which takes about 4 kB for each that thinks. It changes no
        result. Without it the functions here still work, but know nothing of the past. A copy or a load clears the notes.
        """

    def foe_actor_explain(self, world: CData, actor: int, namer: CData, context: CData, text: CData, size: int, /) -> int:
        """A few sentences: what it is doing, and what holds it back. `namer` may be null. The text is cut to fit, and is
        always terminated; 512 bytes is ample.
        """

    def foe_actor_nodes(self, world: CData, actor: int, nodes: CData, capacity: int, /) -> int:
        """The rows are the same for as long as the agent has the same brain, type and catalogue."""

    def foe_actor_keys(self, world: CData, actor: int, built_in: bool, keys: CData, capacity: int, /) -> int:
        """The names to give to foe_actor_read_key: of its brain's own keys, or else of the built-in ones."""

    def foe_actor_tags(self, world: CData, actor: int, tags: CData, capacity: int, /) -> int:
        """Those of its type and its loadouts too. foe_catalogue_text knows the text of any that the definitions mention."""

    def foe_actor_target_options(self, world: CData, actor: int, options: CData, capacity: int, /) -> int:
        """Each foe that it remembers, as it would be scored now."""

    def foe_actor_ability_options(self, world: CData, actor: int, options: CData, capacity: int, /) -> int:
        """Each of its abilities, as its brain last scored it."""

    def foe_draw_def_init(self, def_: CData, size: int, /) -> None: ...

    def foe_world_draw(self, world: CData, def_: CData, /) -> int:
        """Hibernating agents are left out. The callbacks may only read the world."""

    def foe_goal_def_init(self, def_: CData, size: int, /) -> None: ...

    def foe_actor_set_goal(self, world: CData, actor: int, def_: CData, /) -> int:
        """Replaces its goal, and any order that it has. To hold and to go to are themselves orders, so foe_actor_cancel_order
        ends them, and foe_actor_move_to ends any goal. A goal also ends with the agent's death or reset, when its leader is
        despawned, and when the one whom it attacks dies, goes down or stops being a foe. Each change is a FOE_EVENT_GOAL.
        FOE_REFUSED if the agent is dead or has no brain, or is told to attack one who is not a living foe.
        """

    def foe_actor_read_goal(self, world: CData, actor: int, info: CData, size: int, /) -> int: ...

    def foe_damage_def_init(self, def_: CData, size: int, /) -> None: ...

    def foe_actor_damage(self, world: CData, def_: CData, /) -> int:
        """A hit that the gate stops, or one on the dead, does nothing and is not an error."""

    def foe_hit_report(self, world: CData, id: int, health: float, /) -> int:
        """For a victim with FOE_GAME_KEEPS_HEALTH: says how much health FOE_EVENT_HIT left it with, and lets the hit go on to
        death, phase, poise and flinch. A report that is repeated, or over 5 s late, is FOE_STALE_ID and does nothing; so is
        one from before a death or a reset. One that comes after the report of a later hit leaves health alone.
        """

    def foe_socket_def_init(self, def_: CData, size: int, /) -> None: ...

    def foe_socket_add(self, world: CData, actor: int, def_: CData, /) -> int: ...

    def foe_socket_remove(self, world: CData, actor: int, name: int, /) -> int:
        """That the actor has none such is no error. The name, and the owner, may not be zero."""

    def foe_socket_remove_owned(self, world: CData, actor: int, owner: int, /) -> int: ...

    def foe_socket_remove_all(self, world: CData, actor: int, /) -> int: ...

    def foe_actor_sockets(self, world: CData, actor: int, names: CData, capacity: int, /) -> int:
        """Returns how many the actor has, and writes the names of the first `capacity`."""

    def foe_world_write_sockets(self, world: CData, poses: CData, count: int, /) -> int:
        """As with foe_world_write_poses, one whose actor is stale is passed over. If a socket is unknown, none is written."""

    def foe_window_def_init(self, def_: CData, size: int, /) -> None: ...

    def foe_window_open(self, world: CData, def_: CData, id: CData, /) -> int:
        """Opens a window by hand. It closes by itself when its actor reels or dies, or after 30 s. `id` may be null."""

    def foe_window_close(self, world: CData, id: int, /) -> int:
        """FOE_STALE_ID if it has already closed."""

    def foe_actor_windows(self, world: CData, actor: int, windows: CData, capacity: int, /) -> int:
        """Each returns how many there are, and writes the first `capacity`: the actor's open windows; the bodies touched so
        far.
        """

    def foe_window_touched(self, world: CData, id: int, touched: CData, capacity: int, /) -> int: ...

    def foe_window_report(self, world: CData, contact: CData, /) -> int:
        """A contact that the game's physics found. `source` and `kind` are filled in, and so are a `part` and a `surface` of
        zero. One that repeats or is over the cap does nothing; one for a window that has closed is FOE_STALE_ID.
        """

    def foe_route_def_init(self, def_: CData, size: int, /) -> None: ...

    def foe_route_create(self, world: CData, def_: CData, route: CData, /) -> int:
        """`route` may be null."""

    def foe_route_destroy(self, world: CData, route: int, /) -> int:
        """Its users go back to what their types do."""

    def foe_actor_set_route(self, world: CData, actor: int, route: int, stop: int, /) -> int:
        """Puts an agent on a route, heading for that stop, whatever its `idle.mode`; in `defend` mode it holds that stop.
        The null route goes back to its type's.
        """

    def foe_actor_read_stop(self, world: CData, actor: int, info: CData, size: int, /) -> int:
        """An agent finds its type's route at its first think."""

    def foe_actor_advance_stop(self, world: CData, actor: int, /) -> int:
        """Sends it on to the stop after. FOE_REFUSED if it is on no route."""

    def foe_actor_set_home(self, world: CData, actor: int, position: CData, facing: CData, /) -> int:
        """Moves the place that it wanders round, stands at and is leashed to. A zero `facing` keeps the one that it had."""

    def foe_volume_def_init(self, def_: CData, size: int, /) -> None: ...

    def foe_volume_create(self, world: CData, def_: CData, volume: CData, /) -> int:
        """`volume` may be null."""

    def foe_volume_destroy(self, world: CData, volume: int, /) -> int: ...

    def foe_spawner_def_init(self, def_: CData, size: int, /) -> None: ...

    def foe_spawner_create(self, world: CData, def_: CData, spawner: CData, /) -> int:
        """It spawns as many as it may at once, and the rest as time and deaths allow. In a full world it warns, and waits.
        FOE_EVENT_SPAWN names it, and FOE_EVENT_SPAWNER_CLEARED tells when it has spawned all and all are dead or despawned.
        """

    def foe_spawner_destroy(self, world: CData, spawner: int, /) -> int:
        """Those whom it has spawned stay."""

    def foe_spawner_read(self, world: CData, spawner: int, info: CData, size: int, /) -> int: ...

    def foe_blocker_def_init(self, def_: CData, size: int, /) -> None: ...

    def foe_blocker_create(self, world: CData, def_: CData, blocker: CData, /) -> int:
        """`blocker` may be null. One that stops walking or has a cost is cut into the world's navmeshes, so creating or
        destroying it takes about as long as loading the level. Opening and closing it is cheap.
        """

    def foe_blocker_destroy(self, world: CData, blocker: int, /) -> int: ...

    def foe_blocker_set_open(self, world: CData, blocker: int, is_open: bool, /) -> int:
        """Closing it moves those in its way to open ground, if there is some within 2 m. Any others may walk out."""

    def foe_blocker_set_cost(self, world: CData, blocker: int, cost: float, /) -> int: ...

    def foe_link_def_init(self, def_: CData, size: int, /) -> None: ...

    def foe_link_create(self, world: CData, def_: CData, link: CData, /) -> int:
        """`link` may be null. FOE_UNSUPPORTED if the world has no navmesh of its own."""

    def foe_link_destroy(self, world: CData, link: int, /) -> int: ...

    def foe_link_set_open(self, world: CData, link: int, is_open: bool, /) -> int: ...

    def foe_link_set_cost(self, world: CData, link: int, cost: float, /) -> int: ...

    def foe_blocker_read(self, world: CData, blocker: int, info: CData, size: int, /) -> int: ...

    def foe_link_read(self, world: CData, link: int, info: CData, size: int, /) -> int: ...

    def foe_actor_finish_link(self, world: CData, actor: int, /) -> int:
        """A body with FOE_GAME_MOVES is carried over a link by the game, which calls this when it is across. If that has not
        happened 10 s after the link's usual time, the crossing is abandoned. Does nothing if it is on no link.
        """

    def foe_world_set_level(self, world: CData, level: CData, /) -> int:
        """Gives a running world another level, or none. Its blockers and links stay. Each body moves to the nearest walkable
        point within 2 m, and paths are found again. One with no such point cannot move until there is one.
        """

    def foe_query_def_init(self, def_: CData, size: int, /) -> None: ...

    def foe_query_start(self, world: CData, actor: int, def_: CData, ticket: CData, /) -> int:
        """Asks where `actor` should stand. The answer comes in a later step, usually the next, with FOE_EVENT_QUERY.
        It replaces the game's last query for that actor, and takes over its place in line. Inside a task or a service, it
        replaces the brain's instead, and it and its spot end with that node. `ticket` may be null.
        """

    def foe_query_read(self, world: CData, actor: int, ticket: int, info: CData, size: int, /) -> int:
        """FOE_STALE_ID if the actor is gone, or a newer query has replaced that one."""

    def foe_query_points(self, world: CData, actor: int, ticket: int, points: CData, capacity: int, /) -> int:
        """Returns how many points an answered query tried, and writes the first `capacity`, in the order of its generator.
        The world keeps the latest `max_query_points`, which always include all those of the latest step of up to 0.1 s.
        It returns 0 once they have gone.
        """

    def foe_spot_reserve(self, world: CData, actor: int, position: CData, /) -> int:
        """Reserves a spot, in place of any that the actor has, so that its allies' queries can keep away from it. It lasts
        until it is released or the actor is interrupted: by a stun or any other reeling, going down, hibernation, death or
        a reset. Inside a task or a service it also ends with that node.
        """

    def foe_spot_release(self, world: CData, actor: int, /) -> int:
        """Does nothing if it has none."""

    def foe_spot_read(self, world: CData, actor: int, position: CData, /) -> bool:
        """Whether the actor has a spot. `position` may be null."""

    def foe_faction_set_attitude(self, world: CData, faction: int, towards: int, attitude: int, /) -> int:
        """How members of `faction` regard members of `towards`. The other direction is unchanged."""

    def foe_actor_set_faction(self, world: CData, actor: int, faction: int, /) -> int: ...

    def foe_actor_set_free_for_all(self, world: CData, actor: int, free_for_all: bool, /) -> int:
        """A free-for-all actor is hostile to everyone, and everyone to it, whatever their factions."""

    def foe_actor_exclude_faction(self, world: CData, actor: int, faction: int, excluded: bool, /) -> int:
        """An actor is never hostile to a faction that it excludes. FOE_FULL past FOE_MAX_EXCLUSIONS."""

    def foe_actor_attitude(self, world: CData, actor: int, other: int, /) -> int:
        """How `actor` regards `other`, as senses, targeting and damage all see it. Neutral if either id is stale."""

    def foe_actor_awareness(self, world: CData, actor: int, other: int, last_known_position: CData, /) -> int:
        """What `actor` knows of `other`. `last_known_position` may be null, and is left alone if `other` is unknown."""

    def foe_actor_memories(self, world: CData, actor: int, memories: CData, capacity: int, /) -> int:
        """Returns how many actors the agent remembers, and writes the first `capacity` of them."""

    def foe_actor_hunters(self, world: CData, target: int, hunters: CData, capacity: int, /) -> int:
        """Returns how many agents have `target` as theirs, and writes the first `capacity`, in the order in which they took
        it.
        """

    def foe_actor_set_visibility(self, world: CData, actor: int, visibility: float, /) -> int:
        """Multiplies how fast suspicion of the actor grows and, if it is below 1, from how far it can be seen. 0 is invisible."""

    def foe_actor_set_camera(self, world: CData, actor: int, position: CData, direction: CData, /) -> int:
        """Says where a player's camera is and points, for agents' `attention`. A zero `direction` takes it away.
        FOE_FULL past the world's `max_token_targets`.
        """

    def foe_actor_alert(self, world: CData, actor: int, response: int, source: int, position: CData, /) -> int:
        """Gives an agent a sign of `source`, which may be null, at `position`, as a sense would. It wakes from hibernation.
        It can engage only a foe, and investigates anything else.
        """

    def foe_actor_scare(self, world: CData, actor: int, position: CData, seconds: float, /) -> int:
        """Makes it flee from `position` for `seconds`. It keeps its target. 0 calms it."""

    def foe_boost_def_init(self, def_: CData, size: int, /) -> None: ...

    def foe_actor_boost_senses(self, world: CData, actor: int, def_: CData, /) -> int:
        """An agent has one boost at most, so this replaces any other. A null `def` ends it."""

    def foe_noise_def_init(self, def_: CData, size: int, /) -> None: ...

    def foe_world_make_noise(self, world: CData, def_: CData, /) -> int:
        """Agents hear it in the next step."""

    def foe_world_report_impact(self, world: CData, source: int, position: CData, speed: float, /) -> int:
        """The noise of something that struck at `speed`, in m/s: an `impact` of loudness speed / 6, heard to 25 m at most."""

    def foe_tokens_available(self, world: CData, holder: int, target: int, costs: CData, cost_count: int, /) -> bool:
        """Advice: whether foe_tokens_claim would succeed now. It is true for one who already holds such tokens."""

    def foe_tokens_claim(self, world: CData, holder: int, target: int, costs: CData, cost_count: int, lease: CData, /) -> int:
        """Takes every listed token from `target`, or none of them. A pool listed twice costs the larger count, and a pool
        that the target lacks is unlimited. FOE_REFUSED if any pool cannot pay, or if the target's start gap has not
        passed. `lease` may be null, and receives the null id on failure. A lease that is not released expires by itself.

        One who is denied for want of tokens joins the line: when its turn comes they are kept for it, for a short time, so
        it should keep asking. One whose lease already covers the costs gets that lease again, renewed.
        """

    def foe_tokens_release(self, world: CData, id: int, /) -> int:
        """It does nothing, and is FOE_STALE_ID, if the lease has already ended or its target is gone; or FOE_REFUSED if an
        ability is using it.
        """

    def foe_tokens_release_all(self, world: CData, holder: int, count: CData, /) -> int:
        """Releases every lease of the actor's that no ability is using. `count` may be null, and receives how many there were."""

    def foe_lease_target(self, world: CData, id: int, /) -> int:
        """The actor whose tokens the lease holds, or null if it has ended."""

    def foe_tokens_read_pool(self, world: CData, target: int, pool: int, info: CData, size: int, /) -> int:
        """FOE_UNKNOWN_NAME if the target has no such pool."""

    def foe_tokens_holders(self, world: CData, target: int, pool: int, holders: CData, capacity: int, /) -> int:
        """Returns how many leases hold tokens of that pool, and writes the holders of the first `capacity`."""

    def foe_tokens_held_by(self, world: CData, holder: int, target: int, /) -> bool:
        """Whether the actor holds a token of `target`'s; or with a null `target`, of anyone's."""

    def foe_tokens_handed_out_by(self, world: CData, target: int, /) -> bool:
        """Whether the actor has any pool."""

    def foe_tokens_set_budget(self, world: CData, target: int, pool: int, budget: int, /) -> int:
        """Gives any actor a budget of its own for one pool, from 0 to 1000, which difficulty and reloads leave alone. Lowering
        it revokes nothing. FOE_FULL past FOE_MAX_TOKEN_POOLS, or the world's `max_token_targets`.
        """

    def foe_tokens_clear_budget(self, world: CData, target: int, pool: int, /) -> int:
        """The pool goes back to what the definitions say, which may be that it is unlimited."""

    def foe_tokens_clear_target(self, world: CData, target: int, /) -> int:
        """Ends every lease on the target, sends its line away, and clears its own budgets. Running abilities go on."""

    def foe_actor_set_role(self, world: CData, actor: int, role: int, /) -> int:
        """Gives an agent one of its type's roles for good. It takes no slot. Zero goes back to what its type says."""

    def foe_warning_text(self, code: int, /) -> CData:
        """What the warning means, and the likely fix."""

    def foe_world_events(self, world: CData, count: CData, /) -> CData:
        """The events of the latest step, in the order in which they happened. The array lasts until the next step or copy,
        and calls made while reading it do not disturb it.
        """

    def foe_level_def_init(self, def_: CData, size: int, /) -> None: ...

    def foe_level_from_boxes(self, def_: CData, width: float, depth: float, boxes: CData, box_count: int, level: CData, error: CData, /) -> int:
        """A flat floor at y = 0, from the origin to x = `width` and z = `depth`, with solid boxes on or above it.
        The tops of boxes are walkable.
        """

    def foe_level_from_grid(self, def_: CData, cells: CData, cell_count: int, columns: int, level: CData, error: CData, /) -> int:
        """A tile grid, row after row, in which 0 is ground and any other value is a wall. Column c and row r cover x from c
        to c + 1 and z from r to r + 1, times the cell size. Cells that touch only at a corner are not connected.
        """

    def foe_level_from_map(self, def_: CData, text: CData, size: int, level: CData, error: CData, /) -> int:
        """The same, from text in the Moving AI `.map` format, in which `.`, `G` and `S` are ground.
        A message about the text starts with "line:column: ".
        """

    def foe_level_save(self, level: CData, bytes: CData, capacity: int, /) -> int:
        """Returns the size of the level's file, and writes it to `bytes` if `capacity` is enough."""

    def foe_level_load(self, def_: CData, bytes: CData, size: int, level: CData, error: CData, /) -> int:
        """Opens what foe_level_save wrote. Of `def`, only the allocator is used."""

    def foe_level_release(self, level: CData, /) -> None:
        """Worlds keep their own hold on a level, so it can be released as soon as they exist. Null is ignored."""

    def foe_level_bounds(self, level: CData, /) -> CData: ...

    def foe_level_nearest(self, level: CData, radius: float, point: CData, reach: float, nearest: CData, /) -> int:
        """The walkable point nearest to `point` for a body of that radius, or FOE_OFF_LEVEL if none is within `reach`."""

    def foe_level_reachable(self, level: CData, radius: float, from_: CData, to: CData, /) -> bool:
        """Whether such a body can walk between the walkable points nearest to the two, each within 2 m. Needs no search."""

    def foe_level_cast_ray(self, level: CData, from_: CData, to: CData, /) -> float:
        """How far along the segment it first meets a triangle, from 0 to 1. It is 1 if the way is clear.
        A segment that starts on a triangle meets it; one that only ends there, or lies in its plane, does not.
        """

    def foe_path_finder_create(self, level: CData, radius: float, finder: CData, error: CData, /) -> int: ...

    def foe_path_finder_destroy(self, finder: CData, /) -> None: ...

    def foe_path_find(self, finder: CData, from_: CData, to: CData, path: CData, size: int, /) -> int:
        """Each end is first moved to the nearest walkable point within 2 m."""

    def foe_level_solid(self, level: CData, /) -> CData:
        """What blocks sight and shots."""

    def foe_level_walkable(self, level: CData, radius: float, /) -> CData:
        """Where the centre of a body of that radius can stand."""

    def foe_navmesh_def_init(self, def_: CData, size: int, /) -> None: ...

    def foe_level_from_polygons(self, def_: CData, solid: CData, navmeshes: CData, navmesh_count: int, level: CData, error: CData, /) -> int:
        """A level from a game's own geometry, which is copied. `solid` may be null. There is one navmesh for each of the
        def's bodies, in their order, or else none at all: then the level only stops rays, and bodies walk anywhere.
        """

    def foe_navigation_def_init(self, def_: CData, size: int, /) -> None: ...

    def foe_world_set_profiling(self, world: CData, is_on: bool, /) -> int:
        """Makes each step time itself, which reads the clock a dozen times. It changes no result. Default off.
        FOE_IN_CALLBACK inside a callback.
        """

    def foe_world_read_profile(self, world: CData, profile: CData, size: int, /) -> int:
        """FOE_REFUSED unless profiling is on. It is all zero until the next step, and on a mirror, which runs no stages.
        Inside a callback it has the stages so far.
        """

    def foe_world_record_to_file(self, world: CData, path: CData, /) -> int:
        """Each step is handed to the system as it ends, so after a crash the file plays up to the last whole step.
        FOE_CANNOT_WRITE if the file cannot be made, and then any old one is as it was.
        """

    def foe_world_record_to(self, world: CData, write: CData, context: CData, /) -> int:
        """`write` gets the same bytes, in order, a step at a time. If it returns false it is not called again."""

    def foe_world_record_to_memory(self, world: CData, /) -> int:
        """In memory."""

    def foe_world_record_note(self, world: CData, text: CData, /) -> int:
        """Adds a line of the game's own to the next frame. Does nothing if the world is not being recorded."""

    def foe_world_stop_recording(self, world: CData, recording: CData, /) -> int:
        """Destroying the world does this too. One that was made in memory is handed over, and outlives the world; otherwise
        `recording` may be null. FOE_OUT_OF_MEMORY or FOE_CANNOT_WRITE if it ends early: such a failure never fails a step.
        """

    def foe_recording_load(self, bytes: CData, size: int, allocator: CData, recording: CData, error: CData, /) -> int:
        """The bytes are copied. `allocator` may be null. FOE_BAD_DATA if they are damaged, foreign or from a later release;
        if they only stop early, the recording does too.
        """

    def foe_recording_destroy(self, recording: CData, /) -> None:
        """Null is ignored."""

    def foe_recording_read(self, recording: CData, info: CData, size: int, /) -> int: ...

    def foe_replay_create(self, recording: CData, world: CData, error: CData, /) -> int:
        """Makes a world as it was when the recording began. It can be read like any other, but only foe_replay_step changes
        it; to play on from it, save it and load that into another. Destroy it with foe_world_destroy, before the recording.
        FOE_UNSUPPORTED if the recording is of another simulation version.
        """

    def foe_replay_step(self, world: CData, /) -> int:
        """Repeats the recorded calls up to and including the next step. FOE_FINISHED once none is left, by when the calls
        after the last step have been repeated too. FOE_DIVERGED, from then on, if a hash differs from the recorded one:
        foe_world_error then names the step and the systems.
        """

    def foe_playback_create(self, recording: CData, playback: CData, error: CData, /) -> int:
        """Destroy it before the recording."""

    def foe_playback_destroy(self, playback: CData, /) -> None: ...

    def foe_playback_next(self, playback: CData, frame: CData, size: int, error: CData, /) -> int:
        """The first frame is the start, with a spawn and a state event for each actor that was there already. Then there is
        one for each step, and then FOE_FINISHED.
        """

    def foe_world_def_init(self, def_: CData, size: int, /) -> None: ...

    def foe_world_create(self, def_: CData, world: CData, error: CData, /) -> int: ...

    def foe_world_destroy(self, world: CData, /) -> None:
        """Null is ignored. A call from inside one of the world's callbacks only leaves a message in foe_world_error."""

    def foe_world_step(self, world: CData, seconds: float, /) -> int:
        """Advances the world. `seconds` may vary or be 0; more than 0.1 is subdivided, and more than 3600 is refused.
        FOE_OUT_OF_MEMORY means that some events, hits or effects were lost, or that the step did not run: its time tells.
        The world is still sound.
        """

    def foe_world_time(self, world: CData, /) -> float:
        """Seconds simulated so far, exact to the microsecond."""

    def foe_world_catalogue(self, world: CData, /) -> CData:
        """Those in force now. They last until the world is given others."""

    def foe_world_level(self, world: CData, /) -> CData: ...

    def foe_world_context(self, world: CData, /) -> CData:
        """The `context` of its def, for a node that serves several worlds."""

    def foe_world_error(self, world: CData, /) -> CData:
        """The message of the latest call on this world that failed, or "". A call that takes a const world leaves it alone,
        so that several threads can read at once: its status says all that there is to say.
        """

    def foe_world_hash(self, world: CData, /) -> int:
        """A digest of all state. Worlds with equal hashes behave alike from then on."""

    def foe_world_copy(self, to: CData, from_: CData, /) -> int:
        """Makes `to` the same as `from`, ids included. Both must have the same catalogue and capacities,
        and a navigation provider if either has.
        `to` takes the level too, and keeps its own callbacks and threads. Refused while `to` is being recorded.
        """

    def foe_world_reload(self, world: CData, catalogue: CData, /) -> int:
        """Gives a running world new definitions, matched to the old by name. Actors keep their share of health, their memories
        and their keys. Only a brain that changed is restarted, and its tasks exit first, under the old definitions.
        FOE_UNKNOWN_NAME, with nothing changed, if a type or a faction that is in use is gone.
        """

    def foe_world_add_tag(self, world: CData, tag: CData, seconds: float, /) -> int:
        """Context tags of the world itself, such as `weather.rain`. They work as an actor's do, and share its capacity."""

    def foe_world_remove_tag(self, world: CData, tag: int, /) -> int: ...

    def foe_world_has_tag(self, world: CData, tag: int, /) -> bool: ...

    def foe_feed_def_init(self, def_: CData, size: int, /) -> None: ...

    def foe_feed_create(self, world: CData, def_: CData, feed: CData, error: CData, /) -> int: ...

    def foe_feed_destroy(self, feed: CData, /) -> None:
        """Null is ignored. A feed may outlast its world; any other call on it is then FOE_STALE_ID."""

    def foe_feed_write_packet(self, feed: CData, viewer: int, packet: CData, capacity: int, size: CData, error: CData, /) -> int:
        """Writes all that the client has not acknowledged, at any rate. What does not fit in `capacity` goes first next time.
        `viewer` is the client's actor: if it is stale, the view stays where it was, and if null, takes in the whole world.
        FOE_FULL, from then on, once the client is lost: it needs a new feed and a new mirror.
        """

    def foe_feed_read_ack(self, feed: CData, ack: CData, size: int, error: CData, /) -> int:
        """It fails as foe_mirror_read_packet does, and then changes nothing."""

    def foe_mirror_create(self, def_: CData, world: CData, error: CData, /) -> int:
        """Makes a world that only shows what a feed tells it, with the authority's ids and clock. It needs the authority's
        definitions, and at least its `max_actors`, `max_projectiles` and `max_zones`. Destroy it with foe_world_destroy.

        Its step only hands over the events that have arrived. It takes user data, cameras, attitudes, blockers, links and a
        level of its own. Every other call that would change it does nothing, and is FOE_REFUSED; so is copying it.
        """

    def foe_world_is_mirror(self, world: CData, /) -> bool: ...

    def foe_mirror_read_packet(self, world: CData, packet: CData, size: int, /) -> int:
        """Applies a packet at once; its events arrive with the next step's. One that is repeated or overtaken does nothing,
        and is not an error. FOE_BAD_DATA if it is damaged, made under other definitions, or not from the feed that the
        mirror first heard; FOE_UNSUPPORTED if it is of another version.
        """

    def foe_mirror_write_ack(self, world: CData, ack: CData, capacity: int, size: CData, /) -> int:
        """Says what has arrived. Each supersedes the last, so send one about as often as packets come."""

    def foe_actor_suspicion_arcs(self, world: CData, player: int, arcs: CData, capacity: int, count: CData, /) -> int:
        """Counts the arcs to show a player, and writes the first `capacity`: one for each agent that has a meter neither empty
        nor full, and that the player can see. That takes a clear line from its eyes, or from its camera if it has one, with
        the agent in front. The meter is the agent's for this player, or else its fullest. It may call `cast_rays`.
        """

    def foe_save_def_init(self, def_: CData, size: int, /) -> None: ...

    def foe_world_save(self, world: CData, def_: CData, receive: CData, context: CData, /) -> int:
        """`def` may be null. To replace a file safely, write a new one and rename it over the old."""

    def foe_world_load(self, world: CData, bytes: CData, size: int, /) -> int:
        """Makes the world what the saved one was, ids included, so that it goes on bit for bit. It keeps its own callbacks,
        threads and capacities, and its catalogue: if that differs from the saved one, it is as if foe_world_reload had
        followed, except that no node of the game's is called. Likewise a different level is as foe_world_set_level.

        On failure nothing changes. FOE_BAD_DATA: the file is damaged, foreign or from a later release. FOE_FULL: a capacity
        is too small. FOE_UNKNOWN_NAME: a type or a faction that is in use is gone. FOE_REFUSED: the world is being
        recorded.
        """

    def foe_save_notes(self, bytes: CData, size: int, notes: CData, notes_size: CData, error: CData, /) -> int:
        """Checks the file, and finds its notes within it."""

    def foe_bake_def_init(self, def_: CData, size: int, /) -> None: ...

    def foe_bake(self, def_: CData, level: CData, error: CData, /) -> int:
        """Fails with FOE_BAD_DATA if the mesh has no walkable ground or is too large to sample, and says the likely cause."""

    def foe_detour_def_init(self, def_: CData, size: int, /) -> None: ...

    def foe_detour_create(self, def_: CData, detour: CData, error: CData, /) -> int: ...

    def foe_detour_destroy(self, detour: CData, /) -> None:
        """After the worlds that use it. Null is ignored."""

    def foe_detour_navigation(self, detour: CData, /) -> CData:
        """For a world's def. It lasts as long as `detour`."""

    def foe_inspector_def_init(self, def_: CData, size: int, /) -> None: ...

    def foe_inspector_open(self, def_: CData, inspector: CData, error: CData, /) -> int:
        """Starts the server. A null `def` means the defaults. FOE_REFUSED if it cannot listen on the port.
        CivetWeb makes the process ignore SIGPIPE. Do not open or close two inspectors at the same moment.
        """

    def foe_inspector_close(self, inspector: CData, /) -> None:
        """Disconnects the browsers and stops the server, which may take two seconds."""

    def foe_inspector_address(self, inspector: CData, /) -> CData:
        """What to open in a browser. It holds a random token, and whoever on this machine has it can see the world."""

    def foe_inspector_update(self, inspector: CData, world: CData, /) -> int:
        """Sends the latest step to each browser. Go on calling it while the game is paused, so that a new browser is served.
        The first browser turns the world's inspection on, and it stays on.
        Given another world, or one whose time has gone back, the page starts again.
        FOE_OUT_OF_MEMORY means that a browser missed the step, and will be started again.
        """

    def foe_inspector_show(self, inspector: CData, kind: int, text: CData, /) -> int:
        """Shows text over the map from the next update, until other text of that kind replaces it. Null removes it."""

    def foe_inspector_set_player(self, inspector: CData, player: int, is_paused: bool, /) -> None:
        """Makes the page follow an actor, list the keys that drive it, and send them. The null id ends that.
        While the game `is_paused`, the mouse selects and pans as it does with no player.
        """

    def foe_inspector_read_controls(self, inspector: CData, controls: CData, size: int, /) -> int:
        """The controls are those of the browser that last sent any, and are let go when it leaves."""
