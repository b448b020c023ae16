# Generated from the headers in include/foeman. Do not edit: run `python3 bindings/generate`.
"""Every enum of the C API."""

from enum import IntEnum, IntFlag


class Status(IntEnum):
    OK = 0
    INVALID_ARGUMENT = 1
    """A null pointer, a number that is not finite, a value out of range."""
    OUT_OF_MEMORY = 2
    STALE_ID = 3
    """The id is null, or what it named is gone."""
    UNKNOWN_NAME = 4
    """The catalogue defines nothing by that name."""
    BAD_DATA = 5
    """A definition, level or other file is wrong."""
    FULL = 6
    """A capacity of the world is used up; the message says which to raise."""
    OFF_LEVEL = 7
    """There is no walkable ground near the point."""
    REFUSED = 8
    """The rules do not allow it now: the actor is dead, busy or cooling down."""
    IN_CALLBACK = 9
    """The call is not allowed inside this callback."""
    UNSUPPORTED = 10
    """This build lacks the feature."""
    DIVERGED = 11
    """A replay no longer matches its recording."""
    FINISHED = 12
    """A replay has no more steps."""
    CANNOT_WRITE = 13
    """A file could not be made, or the disk is full."""


class AbilityEnd(IntEnum):
    COMPLETED = 0
    INTERRUPTED = 1
    """By reeling, death, a change of phase, a reload or a despawn."""
    CANCELLED = 2
    """By the game, a reaction, or its user's brain."""
    TIMED_OUT = 3
    FAILED = 4


class Report(IntEnum):
    ACTIVE = 0
    """The wind-up is over: windows open and shots fly."""
    RECOVERY = 1
    """The active time is over."""
    COMPLETED = 2
    FAILED = 3


class AbilityPart(IntEnum):
    WINDUP = 0
    ACTIVE = 1
    RECOVERY = 2


class Reeling(IntEnum):
    """The ways of being unable to act. A launch beats a stun, a stun a stagger, and a stagger a flinch."""
    STEADY = 0
    FLINCHING = 1
    STAGGERED = 2
    STUNNED = 3
    LAUNCHED = 4


class GamePart(IntFlag):
    """What the game does for one actor, in Foeman's place."""
    MOVES = 1
    """It reads the intent, moves the body and writes its pose back. Otherwise Foeman walks it over the navmesh, and
    puts it on the nearest walkable point within 2 m or fails with FOE_OFF_LEVEL.
    """
    ANIMATES = 2
    """Its animation times actions and reeling: see foe_ability_report."""
    FINDS_HITS = 4
    """Its physics sweeps this actor's windows and flies its shots, and reports the hits."""
    KEEPS_HEALTH = 8
    """A hit on it stops after the guard: see foe_hit_report."""
    DECIDES_DEATH = 16
    """With no health left it lives until foe_actor_kill."""


class PoseFlag(IntFlag):
    AIRBORNE = 1
    CROUCHED = 2
    DOWNED = 4
    """Out of the fight but not dead: its brain stops, and nobody targets it."""
    TELEPORTED = 8
    """It did not cross the space between its last pose and this. Never read back."""


class Gait(IntEnum):
    STAND = 0
    WALK = 1
    RUN = 2
    SPRINT = 3


class FacingMode(IntEnum):
    PATH = 0
    """The way that it is going."""
    TARGET = 1
    """Where it believes its target to be, which is the look point."""
    POINT = 2
    """The look point: its aim, the game's focus, or something that it has noticed."""
    LOCKED = 3
    """It does not turn."""


class MoveStatus(IntEnum):
    NONE = 0
    """It has not been asked to move, or was stopped."""
    UNDER_WAY = 1
    ARRIVED = 2
    PARTIAL = 3
    """It got as near as it could."""
    BLOCKED = 4
    NO_PATH = 5


class AttackVerdict(IntEnum):
    """Why an agent did or did not attack: the first check that failed, of range, cooldown, sight, tokens and the roll."""
    NO_TARGET = 0
    NO_ABILITY = 1
    VETOED = 2
    """By the gates, scorers or costs of every ability that it could have used."""
    ALLOWED = 3
    TOO_FAR = 4
    TOO_CLOSE = 5
    COOLING_DOWN = 6
    NO_SIGHT = 7
    NO_TOKEN = 8
    HESITATED = 9
    """It had an opening, and failed the roll."""


class FieldKind(IntEnum):
    """What a value is, and the C type that holds it."""
    BOOL = 0
    """bool"""
    INT = 1
    """int32_t"""
    UINT64 = 2
    """uint64_t"""
    FLOAT = 3
    """float"""
    RANGE = 4
    """foe_range, written `[low, high]` or as one number"""
    VECTOR = 5
    """foe_vec3, written `[x, y, z]`"""
    CHOICE = 6
    """int32_t: an index into `choices`"""
    TEXT = 7
    """const char*"""
    PATH = 8
    """const char*: a file, joined to the folder of the file that names it"""
    NAME = 9
    """foe_name"""
    TAG = 10
    """foe_tag"""
    RECORD = 11
    """The struct that `table` describes."""
    DATA = 12
    """const foe_data*: anything at all, kept as written"""
    ACTOR = 13
    """foe_actor: a node's setting that can only come from a blackboard key"""
    KEY = 14
    """foe_name: a node's setting that names a blackboard key to write"""


class FieldShape(IntEnum):
    """How many values a field holds."""
    ONE = 0
    """The value itself."""
    OPTIONAL = 1
    """A pointer to the value, or null if it was not written."""
    LIST = 2
    """foe_list. A lone scalar is read as a list of one."""
    MAP = 3
    """foe_map, from names of the author's choosing."""


class FieldFlag(IntFlag):
    REQUIRED = 1
    ABOVE_MIN = 2
    """`min` itself is out of range."""
    EXTENDS = 4
    """A map of records, each of which may name another under `extends`."""
    FORGIVING = 8
    """A float below `min`, or not a number, is read as `min`, with a warning."""


class Severity(IntEnum):
    ERROR = 0
    WARNING = 1


class ValueKind(IntEnum):
    BOOL = 0
    NUMBER = 1
    """It can be written to a whole number, which rounds it, and to a range."""
    RANGE = 2
    VECTOR = 3
    NAME = 4
    """A choice is the name of its word, such as `stationary`."""
    ACTOR = 5


class NodeRole(IntEnum):
    TASK = 0
    CONDITION = 1
    SERVICE = 2
    SCORER = 3
    GATE = 4
    """A condition that is told of the choice that it is part of. It can also be the test of a sense."""


class TaskResult(IntEnum):
    RUNNING = 0
    SUCCEEDED = 1
    FAILED = 2


class ExitReason(IntEnum):
    SUCCEEDED = 0
    FAILED = 1
    ABORTED = 2
    """The brain chose something else."""
    INTERRUPTED = 3
    """By a stun, death, despawn, pause, reload or change of brain."""


class ChoicePurpose(IntEnum):
    BRANCH = 0
    """Among the children of a node."""
    ACTION = 1
    """Among abilities."""
    SENSE = 2
    """Whether one of its type's own `senses` notices `target`, a foe in range."""
    TRIGGER = 3
    """Whether a trigger rule fires. `target` is the attacker, as it is for the next."""
    REACTION = 4
    """Among the abilities that such a rule names."""
    ROLE = 5
    PHASE = 6
    POINT = 7
    """Among those of a position query. The actor need not have a brain."""


class Listing(IntEnum):
    TYPES = 0
    ABILITIES = 1
    BRAINS = 2
    FACTIONS = 3
    LOADOUTS = 4
    QUERIES = 5
    DIFFICULTIES = 6
    STOCK_STATES = 7
    """In full, such as `combat.chase`, and highest priority first."""


class Answer(IntEnum):
    NOT_ASKED = 0
    NO = 1
    YES = 2


class TermKind(IntEnum):
    ADDS = 0
    MULTIPLIES = 1
    """All that came before it."""
    GATE = 2
    """1 if it passed, and 0 if it vetoed. What follows a veto is not asked."""


class Layer(IntFlag):
    NAVMESH = 1
    """The edges of the walkable ground."""
    OVERLAY = 2
    """Blockers and links."""
    VOLUMES = 4
    """Hotspots and spawners too."""
    BODIES = 8
    """With their facing, their state, and bars for health, guard and poise."""
    SIGHT = 16
    """Cones, and arcs of suspicion."""
    NOISES = 32
    """Of the last second. It needs foe_world_set_inspection."""
    MEMORY = 64
    """Targets, and last known positions."""
    PATHS = 128
    ROUTES = 256
    LEASHES = 512
    ATTACKS = 1024
    """Telegraphs, sweeps, beams, blasts and hazards."""
    TOKENS = 2048
    """A ring of slots round each target, and a line from each holder."""
    QUERIES = 4096
    """The points of each query of the last 2 s, from red to green by score; and spots."""
    PROJECTILES = 8192
    ALL = 2147483647


class Goal(IntEnum):
    NONE = 0
    """It does as its type says."""
    HOLD = 1
    """It stays where it is, and fights from there."""
    FOLLOW = 2
    """It keeps near `other`, makes way for it, and fights only within `radius` of it."""
    GO_TO = 3
    """It goes to `position`, and holds there. FOE_EVENT_MOVE tells when it has arrived."""
    DEFEND = 4
    """It stands guard at `position`, and fights only within `radius` of that."""
    ATTACK = 5
    """It hunts `other` and nobody else, on no leash, and always knows where to look."""


class HitFlag(IntFlag):
    EXACT = 1
    """It passes invulnerability, parry, armour and guard."""
    HURTS_ALLIES = 2
    """It passes the friendly-fire gate, as a hazard always does."""
    UNBLOCKABLE = 4
    UNPARRIABLE = 8
    DODGED = 65536
    """The victim was invulnerable."""
    PARRIED = 131072
    BLOCKED = 262144
    BROKE_GUARD = 524288
    KILLED = 1048576


class ContactKind(IntEnum):
    DAMAGEABLE = 0
    INERT = 1
    """It is reported, and counts as one of the swing's targets."""
    SCENERY = 2
    """It is reported, and stops the swing."""
    SENSOR = 3
    """It is reported, and spends nothing."""
    IGNORED = 4
    """Only `classify_contact` gives this."""


class RouteStart(IntEnum):
    """Where on its route a spawner's agents begin."""
    EVENLY = 0
    """They appear spread along it, and not in the area."""
    FIRST = 1
    """They appear in the area, and head for stop 0."""
    NEAREST = 2
    """They appear in the area, and each heads for the stop nearest to it."""


class BlockerFlag(IntFlag):
    WALKING = 1
    SIGHT = 2
    SOUND = 4
    """As a wall does."""
    SHOTS = 8
    """Swings, beams and blasts too."""
    ALL = 15


class LinkKind(IntEnum):
    JUMP = 0
    """In an arc, with the tag `jumping`."""
    GLIDE = 1
    """Straight through the air, with the tag `gliding`."""
    LADDER = 2
    """Straight up or down at its lower end, with the tag `climbing`."""
    DOOR = 3
    """Straight along the ground, with the tag `passing`."""


class QueryStatus(IntEnum):
    NONE = 0
    """None has been answered, or this one was called off."""
    WAITING = 1
    FOUND = 2
    FAILED = 3
    """No point passed, or the query needs a context that the actor lacks."""


class Attitude(IntEnum):
    NEUTRAL = 0
    HOSTILE = 1
    FRIENDLY = 2


class Awareness(IntEnum):
    UNKNOWN = 0
    SUSPICIOUS = 1
    """Its suspicion meter is neither empty nor full."""
    DETECTED = 2
    LOST = 3
    """Detected, and now out of sight."""
    FORGOTTEN = 4
    """Only in an event; after it the actor is unknown again."""


class Response(IntEnum):
    IGNORE = 0
    INVESTIGATE = 1
    ENGAGE = 2
    FLEE = 3


class EventKind(IntEnum):
    """Later releases add kinds: skip those that you do not know."""
    SPAWN = 0
    DESPAWN = 1
    DEATH = 2
    REVIVE = 3
    STATE = 4
    AWARENESS = 5
    TARGET = 6
    NOISE = 7
    MOVE = 8
    ABILITY_START = 9
    ABILITY_END = 10
    DAMAGE = 11
    WARNING = 12
    CUE = 13
    TRANSITION = 14
    SUPPORT = 15
    NOTICE = 16
    HIBERNATION = 17
    SPAWNER_CLEARED = 18
    BURST = 19
    TELEGRAPH = 20
    WINDOW = 21
    CONTACT = 22
    SHOT = 23
    HIT = 24
    HEAL = 25
    VITAL_EMPTIED = 26
    GUARD = 27
    REELING = 28
    PHASE = 29
    ROLE = 30
    TOKENS = 31
    DROP = 32
    LINK = 33
    QUERY = 34
    GOAL = 35


class LinkStage(IntEnum):
    STARTED = 0
    FINISHED = 1
    ABANDONED = 2
    """Its user died, was reset, removed or teleported, or the game never said that it was
    across.
    """


class Warning(IntEnum):
    BRAIN_LOOPS = 0
    """`subject`, a brain, used up the work allowed for one think."""
    NO_SUCH_ABILITY = 1
    """The agent has no ability named or tagged `subject`."""
    NOISE_UNHEARD = 2
    """No type hears `subject`, a noise's tag."""
    PROJECTILES_FULL = 3
    """A projectile or a zone of `subject`, an ability, replaced the oldest."""
    NO_ROUTE = 4
    """The route `subject` is missing or empty; or `subject`, a type, names none."""
    NO_HOTSPOTS = 5
    """There are none for `subject`, a type, to visit."""
    BAD_LEASH = 6
    """The leash's radius for one of `subject`, a type, was set to less than 0 or to no number."""
    CANNOT_SPAWN = 7
    """There was no room in the world, or no ground, for `subject`, a type."""
    CALL_FAILED = 8
    """A call by `subject`, a game's node, failed when its turn came at the end of the stage."""
    ENDLESS_WIND_DOWN = 9
    """`subject`, a game's task, was still winding down after 30 s, and was made to
    exit.
    """
    BRAIN_GONE = 10
    """A reload removed the brain that the game had given to one of `subject`, a type."""
    BAD_ANSWER = 11
    """`subject`, a callback of the navigation provider, gave one that makes no sense."""
    NO_ANSWER = 12
    """A path from `subject`, likewise, was still pending after 5 s."""


class PathStatus(IntEnum):
    NONE = 0
    """The start is off the level."""
    PARTIAL = 1
    """The goal cannot be reached; the path ends as near to it as one can get."""
    COMPLETE = 2
    """It ends at the walkable point nearest to the goal."""
    PENDING = 3
    """Not known yet. Only a navigation provider gives this."""


class RayPurpose(IntEnum):
    SIGHT = 0
    """From `source`'s eyes to `target`'s."""
    SOUND = 1
    """From a noise or a cry, which `source` made if anyone did, to `target`'s head."""
    MELEE = 2
    """From `source` to where its swing met `target`: does a wall shield it?"""
    SHOT = 3
    """One step of the flight of a projectile that `source` fired at `target`."""
    BEAM = 4
    """The whole length of a beam that `source` holds on `target`."""
    BURST = 5
    """From the centre of `source`'s blast to `target`: does a wall shield it?"""
    QUERY = 6
    """From where `source`'s eyes are believed to be, to a point where `target` might stand."""


class MemoryPlan(IntEnum):
    """When a world takes memory for what few actors use: tags, cooldowns, queries, running abilities and the like.
    It changes no result.
    """
    BY_SIZE = 0
    """Up front if `max_actors` is 1024 or less, and otherwise as needed."""
    UP_FRONT = 1
    """When it is made: about 5 kB for each actor in all. Only its events can ask for more."""
    AS_NEEDED = 2
    """About 2 kB for each. A step allocates when more use a thing than ever have, by doubling."""


class MessageKind(IntEnum):
    BANNER = 0
    ERROR = 1


class Button(IntFlag):
    SPRINT = 1
    CROUCH = 2
    STRIKE = 4
    SHOOT = 8
    BLOCK = 16
    DODGE = 32
    PAUSE = 64
    RESTART = 128
    REVIVE = 256
