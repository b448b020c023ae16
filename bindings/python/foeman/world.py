"""A world: the actors, and everything that they know and are doing."""

import contextlib
import os
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from . import values
from .callbacks import callback, received
from .catalogue import Catalogue
from .enums import Goal, Status
from .errors import Error
from .events import Event
from .keys import KeyValue, new_value, read_value
from .level import Level
from .names import encode, name_of
from .raw import ffi, lib, new_def
from .reading import Record, read, read_events
from .records import ActorInfo, Intent, Memory, Projectile, Ray, VitalInfo
from .resource import create
from .values import NOBODY, ZERO, Actor, CData, Point, Pose, vector
from .world_core import WorldCore

RayCaster = Callable[[list[Ray]], Iterable[float]]
"""Says how far along each ray it is blocked, from 0 to 1, where 1 is clear. It may only read the world."""


def _ray_hook(cast_rays: RayCaster) -> CData:
    def answer(_context: CData, rays: CData, fractions: CData, count: int) -> None:
        answers = [float(each) for each in cast_rays([read(Ray, rays[index], ffi.NULL) for index in range(count)])]
        if len(answers) != count:
            raise ValueError(f"cast_rays was given {count} rays, and answered {len(answers)}")
        fractions[0:count] = answers

    return callback("foe_world_def", "cast_rays", answer)


def _check_capacities(names: Iterable[str]) -> None:
    known = [name for name, _ in ffi.typeof("foe_world_def").fields if name.startswith("max_") or "budget" in name]
    for name in names:
        if name not in known:
            raise TypeError(f"a world has no option `{name}`; its capacities are {', '.join(known)}")


class World(WorldCore):
    """Between steps a call acts at once, and its events arrive with the next step's. One that fails changes nothing."""

    def __init__(
        self,
        catalogue: Catalogue,
        level: Level | None = None,
        *,
        seed: int = 0,
        thread_count: int = 1,
        hibernates: bool = True,
        fallback_type: str = "",
        cast_rays: RayCaster | None = None,
        configure: Callable[[CData], None] | None = None,
        **capacities: int,
    ) -> None:
        """With no level the ground is open. `capacities` are those of `foe_world_def`, such as `max_actors`.

        `configure` gets that struct last, to set whatever else it has.
        """
        _check_capacities(capacities)
        self._ray_hook = _ray_hook(cast_rays) if cast_rays else ffi.NULL
        self._configure = configure  # It may own callbacks.
        held = {"catalogue": catalogue.handle, "level": level.handle if level else ffi.NULL}
        made = new_def(
            "foe_world_def",
            seed=seed,
            thread_count=thread_count,
            hibernates=hibernates,
            fallback_type=name_of(fallback_type),
            cast_rays=self._ray_hook,
            **held,
            **capacities,
        )
        if configure:
            configure(made)
        super().__init__(create("foe_world", lib.foe_world_create, made, release=lib.foe_world_destroy))

    # Time.

    def step(self, seconds: float) -> None:
        """If a callback raises, the step is finished first, and the world can go on."""
        self.call(lib.foe_world_step, seconds)

    def events(self) -> list[Event]:
        """Those of the latest step, in the order in which they happened."""
        count = ffi.new("int*")
        with self.in_use():
            array = self.call(lib.foe_world_events, count)
            return read_events(array, count[0], self._catalogue())

    @property
    def time(self) -> float:
        return self.call(lib.foe_world_time)

    @property
    def hash(self) -> int:
        """A digest of all state. Worlds with equal hashes behave alike from then on."""
        return self.call(lib.foe_world_hash)

    # Actors and their bodies.

    def spawn(
        self,
        type: str,
        position: Point = ZERO,
        *,
        facing: Point = (0, 0, 1),
        faction: str = "",
        tier: str = "",
        level: int | None = None,
        is_crouched: bool = False,
        game_parts: int = 0,
        user_data: int = 0,
    ) -> Actor:
        """`game_parts`, of GamePart, says what the game does for this actor in Foeman's place."""
        names = {"type": type, "faction": faction, "tier": tier}
        made = new_def(
            "foe_actor_def",
            position=vector(position),
            facing=vector(facing),
            level=lib.FOE_LEVEL_OF_TYPE if level is None else level,
            is_crouched=is_crouched,
            game_parts=game_parts,
            user_data=user_data,
            **{field: name_of(text) for field, text in names.items()},
        )
        actor = ffi.new("foe_actor*")
        with self._naming(*names.values()):
            self.call(lib.foe_actor_spawn, made, actor)
        return Actor(actor[0])

    def despawn(self, actor: Actor) -> None:
        self.call(lib.foe_actor_despawn, actor)

    def exists(self, actor: Actor) -> bool:
        return self.call(lib.foe_actor_exists, actor)

    def actors(self) -> list[Actor]:
        return list(self._listed("foe_actor", lib.foe_world_actors))

    def info(self, actor: Actor) -> ActorInfo:
        info = ffi.new("foe_actor_info*")
        with self.in_use():
            self.call(lib.foe_actor_read, actor, info, ffi.sizeof(info[0]))
            return read(ActorInfo, info, self._catalogue())

    def poses(self, actors: Iterable[Actor] | None = None) -> list[Pose]:
        """Of those actors, or of all."""
        return self._read_each(Pose, "foe_pose", lib.foe_world_read_poses, actors)

    def pose(self, actor: Actor) -> Pose:
        return self.poses([actor])[0]

    def write_poses(self, poses: Iterable[Pose]) -> None:
        """A stale id raises once the other poses are written. If a number is not finite, none is written."""
        rows = [(it.actor, vector(it.position), vector(it.facing), vector(it.velocity), it.flags) for it in poses]
        self.call(lib.foe_world_write_poses, ffi.new("foe_pose[]", rows), len(rows))

    def intents(self, actors: Iterable[Actor] | None = None) -> list[Intent]:
        """What those actors, or all, want of their bodies until the next step."""
        return self._read_each(Intent, "foe_intent", lib.foe_world_read_intents, actors)

    def memories(self, agent: Actor) -> list[Memory]:
        return [read(Memory, each, ffi.NULL) for each in self._listed("foe_memory", lib.foe_actor_memories, agent)]

    def projectiles(self) -> list[Projectile]:
        with self.in_use():
            flying = self._listed("foe_projectile", lib.foe_world_projectiles)
            return [read(Projectile, each, self._catalogue()) for each in flying]

    def explain(self, actor: Actor) -> str:
        """A few sentences: what it is doing, and what holds it back."""
        text = ffi.new("char[1024]")
        self.call(lib.foe_actor_explain, actor, ffi.NULL, ffi.NULL, text, len(text))
        return str(ffi.string(text), errors="replace")

    # Harm.

    def damage(
        self,
        victim: Actor,
        amount: float,
        *,
        source: Actor = NOBODY,
        ability: str = "",
        type: str = "",
        part: str = "",
        flags: int = 0,
        point: Point = ZERO,
        direction: Point = ZERO,
    ) -> None:
        """`flags` are of HitFlag. A hit that the friendly-fire gate stops, or one on the dead, does nothing."""
        names = {"ability": ability, "type": type, "part": part}
        made = new_def(
            "foe_damage_def",
            victim=victim,
            amount=amount,
            source=source,
            flags=flags,
            point=vector(point),
            direction=vector(direction),
            **{field: name_of(text) for field, text in names.items()},
        )
        with self._naming(ability):
            self.call(lib.foe_actor_damage, made)

    def vital(self, actor: Actor, name: str = "health") -> VitalInfo:
        info = ffi.new("foe_vital_info*")
        with self._naming(name):
            self.call(lib.foe_actor_read_vital, actor, name_of(name), info, ffi.sizeof(info[0]))
        return read(VitalInfo, info, ffi.NULL)

    def set_vital(self, actor: Actor, name: str, value: float) -> None:
        with self._naming(name):
            self.call(lib.foe_actor_set_vital, actor, name_of(name), value)

    def stun(self, actor: Actor, seconds: float) -> None:
        self.call(lib.foe_actor_stun, actor, seconds)

    def kill(self, actor: Actor) -> None:
        self.call(lib.foe_actor_kill, actor)

    def revive(self, actor: Actor, home: Point | None = None) -> None:
        self.call(lib.foe_actor_revive, actor, ffi.NULL if home is None else ffi.new("foe_vec3*", vector(home)))

    # Orders.

    def move_to(self, actor: Actor, goal: Point, speed: float = 0) -> None:
        """Orders it to go there and stay. A speed of 0 is its run. An `events.Move` tells the outcome."""
        self.call(lib.foe_actor_move_to, actor, vector(goal), speed)

    def cancel_order(self, actor: Actor) -> None:
        self.call(lib.foe_actor_cancel_order, actor)

    def set_goal(
        self,
        agent: Actor,
        goal: Goal,
        *,
        other: Actor = NOBODY,
        position: Point = ZERO,
        radius: float = 0,
        speed: float = 0,
    ) -> None:
        made = new_def("foe_goal_def", goal=goal, other=other, position=vector(position), radius=radius, speed=speed)
        self.call(lib.foe_actor_set_goal, agent, made)

    def start_ability(self, actor: Actor, name_or_tag: str, target: Actor = NOBODY) -> int:
        """Returns the id of this run of it."""
        run = ffi.new("foe_ability_run*")
        with self._naming(name_or_tag):
            self.call(lib.foe_ability_start, actor, name_of(name_or_tag), target, run)
        return int(run[0])

    def make_noise(
        self,
        position: Point,
        *,
        loudness: float = 1,
        max_range: float = 25,
        tag: str = "impact",
        source: Actor = NOBODY,
    ) -> None:
        name_of(tag)  # So that its event has the text.
        text = ffi.new("char[]", encode(tag))
        made = new_def(
            "foe_noise_def", position=vector(position), loudness=loudness, max_range=max_range, tag=text, source=source
        )
        self.call(lib.foe_world_make_noise, made)

    # Brains.

    def read_key(self, agent: Actor, key: str) -> KeyValue:
        """One of its brain's own keys, a built-in one such as `distance`, or a combat setting."""
        with self.in_use():
            return read_value(self._key(agent, key), self._catalogue())

    def write_key(self, agent: Actor, key: str, value: KeyValue) -> None:
        with self.in_use():
            written = new_value(self._key(agent, key).kind, value)
            self.call(lib.foe_actor_write_key, agent, name_of(key), written)

    def send_event(
        self, agent: Actor, name: str, *, number: float = 0, actor: Actor = NOBODY, vector: Point = ZERO
    ) -> None:
        """Its brain reacts with `on`, and reads the rest as `event_number`, `event_actor` and `event_vector`."""
        event = ffi.new("foe_brain_event*", (name_of(name), number, actor, values.vector(vector)))
        self.call(lib.foe_actor_send_event, agent, event)

    # The whole world.

    def save(self, *, includes_level: bool = False) -> bytes:
        made = new_def("foe_save_def", includes_level=includes_level)
        return received(lambda receiver: self.call(lib.foe_world_save, made, receiver, ffi.NULL))

    def load(self, data: bytes) -> None:
        """Makes this world what the saved one was, ids included. It keeps its own catalogue and callbacks."""
        view = ffi.from_buffer(data)
        self.call(lib.foe_world_load, view, len(view))

    def copy_from(self, other: "World") -> None:
        """The same, far quicker, from a world with the same catalogue and capacities."""
        first, second = sorted((self, other), key=id)  # One order, so that two threads cannot each wait for the other.
        with first.in_use(), second.in_use():
            self.call(lib.foe_world_copy, other.handle)

    def reload(self, catalogue: Catalogue) -> None:
        """Gives it new definitions, matched to the old by name."""
        self.call(lib.foe_world_reload, catalogue.handle)

    def set_level(self, level: Level | None) -> None:
        self.call(lib.foe_world_set_level, level.handle if level else ffi.NULL)

    def record_to_file(self, path: str | os.PathLike[str]) -> None:
        """Records it, for `foeman view` and `foeman replay`, until `stop_recording` or `close`."""
        self.call(lib.foe_world_record_to_file, encode(os.fspath(path)))

    def stop_recording(self) -> None:
        self.call(lib.foe_world_stop_recording, ffi.NULL)

    def _catalogue(self) -> CData:
        """It lasts only while the world is `in_use`."""
        return self.call(lib.foe_world_catalogue)

    def _key(self, agent: Actor, key: str) -> CData:
        value = ffi.new("foe_value*")
        with self._naming(key):
            self.call(lib.foe_actor_read_key, agent, name_of(key), value)
        return value

    def _listed(self, item: str, function: Callable[..., int], *args: Any) -> CData:
        """For a function that returns how many there are, and writes the first `capacity`."""
        with self.in_use():
            items = ffi.new(f"{item}[]", self.call(function, *args, ffi.NULL, 0))
            self.call(function, *args, items, len(items))
        return items

    def _read_each(
        self, record: type[Record], struct: str, function: Callable[..., int], actors: Iterable[Actor] | None
    ) -> list[Record]:
        with self.in_use():
            rows = ffi.new(f"{struct}[]", [(each,) for each in (self.actors() if actors is None else actors)])
            self.call(function, rows, len(rows))
        return [read(record, row, ffi.NULL) for row in rows]

    @contextlib.contextmanager
    def _naming(self, *texts: str) -> Iterator[None]:
        """The library has only the hash of a name that it does not know, so its message cannot spell it."""
        try:
            yield
        except Error as error:
            given = [f"`{text}`" for text in texts if text]
            if error.status != Status.UNKNOWN_NAME or not given or any(each in error.message for each in given):
                raise
            message = error.message.removesuffix("; check what was passed to foe_name_of")
            raise Error(error.status, f"{message} (given {', '.join(given)})") from None
