# Generated from the headers in include/foeman. Do not edit: run `python3 bindings/generate`.
"""What the library tells, as dataclasses."""

from dataclasses import dataclass

from . import enums
from .values import Actor, Data, Vec3


@dataclass(frozen=True, slots=True)
class Projectile:
    source: Actor
    position: Vec3
    velocity: Vec3
    ability: str
    radius: float
    serial: int
    """Tells one projectile from another across steps."""


@dataclass(frozen=True, slots=True)
class VitalInfo:
    value: float
    max: float


@dataclass(frozen=True, slots=True)
class Intent:
    """What an actor wants of its body until the next step."""
    actor: Actor
    velocity: Vec3
    """With avoidance already applied."""
    facing: Vec3
    """With the turn rate already applied."""
    look_point: Vec3
    next_corner: Vec3
    destination: Vec3
    """Where its move, or an ability's dash, ends."""
    distance_left: float
    gait: enums.Gait
    facing_mode: enums.FacingMode
    link: int
    """Null unless it is on one. Then the velocity leads over it, and `next_corner` is its far end."""


@dataclass(frozen=True, slots=True)
class ActorInfo:
    user_data: int
    target: Actor
    supported: Actor
    """The friend whom it would help."""
    ability_run: int
    """Null if it is using no ability."""
    ability: str
    type: str
    faction: str
    state: str
    """In full, such as `combat.chase`."""
    brain: str
    """Zero if it has none."""
    paused_by: str
    """The first of foe_actor_locks, or zero."""
    tier: str
    role: str
    level: int
    phase: int
    phase_name: str
    """Zero if its type has no phases."""
    game_parts: int
    """Of foe_game_part."""
    armour: float
    """Scaled. The second is its base damage."""
    damage: float
    """Scaled. The second is its base damage."""
    reeling: enums.Reeling
    suspicion: float
    """The fullest of its meters that are not yet full, or 0."""
    attention: float
    """How long a player's camera has been on it, from 0 to 1."""
    sight_radius: float
    """As they are now."""
    sight_half_angle: float
    """As they are now."""
    health: float
    max_health: float
    time_scale: float
    move_status: enums.MoveStatus
    attack_verdict: enums.AttackVerdict
    """From the last time that its brain asked."""
    last_known_position: Vec3
    """Of its target."""
    is_target_visible: bool
    is_dead: bool
    is_agent: bool
    has_order: bool
    can_move: bool
    """It is not dead, down, reeling, a stationary fighter, or rooted by its ability."""
    is_waiting_for_token: bool
    is_guarding: bool
    is_invulnerable: bool
    is_facing_locked: bool
    is_hibernating: bool
    is_drowsy: bool
    """No player is within its senses, so it thinks less often."""


@dataclass(frozen=True, slots=True)
class FilePlace:
    """Where something was written. Lines and columns count from 1; both are 0 if there is no such place."""
    file: str
    line: int
    column: int


@dataclass(frozen=True, slots=True)
class Choice:
    """What is being chosen, and what the agent knows that bears on it."""
    purpose: enums.ChoicePurpose
    ability: str
    """The one being scored, or zero."""
    target: Actor
    """If it is null, the four numbers about it mean nothing."""
    distance: float
    angle: float
    """From its facing to its target, from 0 to 180."""
    target_speed: float
    target_health: float
    """Shares of full health."""
    health: float
    """Shares of full health."""
    event: str
    """The brain event that it is handling, or zero."""
    seed: int
    """For any randomness. It differs for each agent, ability and option. An ability's holds until the agent next
    starts one, and an option's until its `utility` node is entered again.
    """
    stimulus: str
    """For a trigger rule or a reaction: `telegraph`, `damage`, `blocked`, `parried` or `dodged`; the attack's name;
    and the seconds until it lands, or the damage that it did.
    """
    stimulus_ability: str
    """For a trigger rule or a reaction: `telegraph`, `damage`, `blocked`, `parried` or `dodged`; the attack's name;
    and the seconds until it lands, or the damage that it did.
    """
    stimulus_amount: float
    point: Vec3
    """The one that a query is testing."""


@dataclass(frozen=True, slots=True)
class Diagnostic:
    severity: enums.Severity
    code: str
    """A stable name for the kind of fault, such as "unknown-key"."""
    place: FilePlace
    message: str
    """What is wrong, and the likely fix."""


@dataclass(frozen=True, slots=True)
class TypeInfo:
    name: str
    faction: str
    brain: str
    """Zero if it has none."""
    display_name: str
    data: Data
    """Its `data:` map, or null."""
    radius: float
    height: float
    eye_height: float
    step_height: float
    walk_speed: float
    run_speed: float
    sprint_speed: float
    max_health: float
    sight_radius: float
    sight_half_angle: float
    attack_range: float
    is_player: bool
    is_stationary: bool
    """It never moves to fight."""


@dataclass(frozen=True, slots=True)
class AbilityInfo:
    name: str
    data: Data
    """Its `data:` map, or null."""
    windup: float
    active: float
    recovery: float
    cooldown: float
    sweep_reach: float
    """Its first melee sweep: how far it reaches from the body's centre, and the angles from the facing between which
    it swings (positive turns +X towards +Z). All zero if it has none.
    """
    sweep_from: float
    """Its first melee sweep: how far it reaches from the body's centre, and the angles from the facing between which
    it swings (positive turns +X towards +Z). All zero if it has none.
    """
    sweep_to: float
    """Its first melee sweep: how far it reaches from the body's centre, and the angles from the facing between which
    it swings (positive turns +X towards +Z). All zero if it has none.
    """
    shot_speed: float
    """Of its first projectile, or 0."""
    is_unblockable: bool
    is_harmful: bool
    """One of its effects can hurt, stun or launch another."""


@dataclass(frozen=True, slots=True)
class Hit:
    """A blow before it lands; and afterwards, with its three amounts changed to what was lost, its result."""
    source: Actor
    """The instigator. May be null or stale."""
    causer: int
    """The `owner` of the socket that struck, if it has one; or else `source`."""
    payload: int
    """The game's own."""
    point: Vec3
    direction: Vec3
    ability: str
    """Its tags and its `hit` settings apply. May be zero, as may the next five."""
    socket: str
    part: str
    surface: str
    type: str
    tag: str
    """One more, of the game's own."""
    amount: float
    poise: float
    guard: float
    flags: int
    """Of foe_hit_flag."""


@dataclass(frozen=True, slots=True)
class Memory:
    """What an agent knows of one actor."""
    other: Actor
    position: Vec3
    """Where it was last sensed."""
    awareness: enums.Awareness
    """FOE_AWARENESS_UNKNOWN if all that is remembered is the harm that it did."""
    suspicion: float
    """From 0 to 1."""
    threat: float
    """The damage that it has dealt the agent, decayed."""
    age: float
    """Seconds since it was last sensed."""
    time_left: float
    """Seconds until it is forgotten, if it is not sensed again."""


@dataclass(frozen=True, slots=True)
class TokenCost:
    pool: str
    count: int


@dataclass(frozen=True, slots=True)
class Ray:
    """A question about the level. Bodies are Foeman's concern: answer for walls and scenery alone."""
    from_: Vec3
    to: Vec3
    source: Actor
    """Either may be null or stale."""
    target: Actor
    """Either may be null or stale."""
    purpose: enums.RayPurpose
