import dataclasses
import math

import pytest

import foeman
from foeman import Catalogue, GamePart, Goal, HitFlag, Level, Pose, Status, World, enums, events, reading
from foeman.raw import ffi, lib
from tools import command, output_of


def play(world, seconds):
    happened = []
    for _ in range(round(seconds * 30)):
        world.step(1 / 30)
        happened += world.events()
    return happened


def only(kind, happened):
    return [event for event in happened if isinstance(event, kind)]


def duel(world, **options):
    hero = world.spawn("player", (10, 0, 15))
    return hero, world.spawn("melee_cultist", (16, 0, 15), facing=(-1, 0, 0), **options)


def test_events_are_typed_and_spell_their_names(world):
    hero, foe = duel(world, user_data=2**64 - 1)
    happened = play(world, 6)
    spawn = only(events.Spawn, happened)[1]
    assert (spawn.actor, spawn.type, spawn.position, spawn.user_data) == (foe, "melee_cultist", (16, 0, 15), 2**64 - 1)
    assert "combat.attack" in [event.to for event in only(events.State, happened)]
    assert only(events.Awareness, happened)[0].from_ is enums.Awareness.UNKNOWN
    start = only(events.AbilityStart, happened)[0]
    assert (start.target, [cost.pool for cost in start.tokens]) == (hero, ["melee"])
    wounds = only(events.Damage, happened)
    assert {(wound.actor, wound.source) for wound in wounds} == {(hero, foe)}
    assert sum(wound.amount for wound in wounds) == pytest.approx(world.vital(hero).max - world.vital(hero).value)
    assert world.time == pytest.approx(6, abs=1e-3)
    assert [memory.other for memory in world.memories(foe)] == [hero]
    assert "player" in world.explain(foe)


def test_every_kind_of_event_can_be_read_and_a_later_kind_is_skipped():
    array = ffi.new("foe_event[]", [{"kind": kind} for kind in [*enums.EventKind, 1000]])
    copies = reading.read_events(array, len(array), ffi.NULL)
    assert [type(each).__name__.upper() for each in copies] == [kind.name.replace("_", "") for kind in enums.EventKind]


def test_the_game_can_move_a_body_by_its_intent(world):
    hero, foe = duel(world, game_parts=GamePart.MOVES)
    play(world, 2)
    assert world.pose(foe).position == (16, 0, 15)
    for _ in range(60):
        (intent,), pose = world.intents([foe]), world.pose(foe)
        position = [at + speed / 30 for at, speed in zip(pose.position, intent.velocity, strict=True)]
        world.write_poses([dataclasses.replace(pose, position=position, facing=intent.facing)])
        world.step(1 / 30)
    assert math.dist(world.pose(foe).position, world.pose(hero).position) < 3
    assert [pose.actor for pose in world.poses()] == world.actors() == [hero, foe]


def test_a_stale_pose_raises_once_the_others_are_written(world):
    hero, foe = duel(world, game_parts=GamePart.MOVES)
    world.despawn(hero)
    with pytest.raises(foeman.Error) as caught:
        world.write_poses([Pose(hero, (1, 0, 1)), Pose(foe, (7, 0, 7))])
    assert caught.value.status == Status.STALE_ID
    assert world.pose(foe).position == (7, 0, 7)


def test_damage_kills_and_the_dead_can_be_revived(world):
    hero, foe = duel(world)
    world.set_vital(foe, "health", 30)
    world.damage(foe, 10, source=hero, flags=HitFlag.EXACT, part="left_ear")
    assert world.info(foe).health == 20
    world.damage(foe, 1000, source=hero)
    happened = play(world, 0.1)
    assert only(events.Damage, happened)[0].part == "left_ear"
    assert only(events.Damage, happened)[1].flags & HitFlag.KILLED
    assert [(death.actor, death.killer) for death in only(events.Death, happened)] == [(foe, hero)]
    world.revive(foe, (30, 0, 5))
    world.stun(foe, 1)
    assert (world.info(foe).reeling, world.pose(foe).position) == (enums.Reeling.STUNNED, (30, 0, 5))
    world.kill(foe)
    assert world.info(foe).is_dead


def test_orders_and_goals_are_obeyed(world):
    foe = world.spawn("melee_cultist", (5, 0, 5))
    world.move_to(foe, (10, 0, 5), speed=5)
    assert [move.status for move in only(events.Move, play(world, 3))] == [enums.MoveStatus.ARRIVED]
    world.cancel_order(foe)
    assert not world.info(foe).has_order
    world.set_goal(foe, Goal.GO_TO, position=(10, 0, 10))
    play(world, 4)
    assert world.pose(foe).position == pytest.approx((10, 0, 10), abs=0.6)


def test_an_ability_and_a_noise_can_be_made(world):
    hero = world.spawn("player", (10, 0, 15))
    archer = world.spawn("tower_archer", (20, 0, 15), facing=(-1, 0, 0))
    run = world.start_ability(archer, "attack", hero)
    world.make_noise((1, 0, 1), tag="dropped_tray", source=hero)
    happened = play(world, 0.1)
    assert [start.run for start in only(events.AbilityStart, happened)] == [run]
    assert [noise.tag for noise in only(events.Noise, happened)] == ["dropped_tray"]
    while not world.projectiles() and world.time < 5:
        world.step(1 / 30)
    assert [shot.source for shot in world.projectiles()] == [archer]


def test_a_save_and_a_copy_go_on_bit_for_bit(stock, world):
    duel(world)
    play(world, 2)
    with World(stock, thread_count=2) as loaded, World(stock) as copied:
        loaded.load(world.save(includes_level=True))
        copied.copy_from(world)
        assert play(world, 3) == play(loaded, 3) == play(copied, 3) != []
        assert world.hash == loaded.hash == copied.hash


def test_the_seed_decides_the_fight(stock):
    def final_hash(seed):
        with World(stock, seed=seed) as world:
            duel(world)
            play(world, 1)
            return world.hash

    assert final_hash(1) == final_hash(1) != final_hash(2)


def test_definitions_and_the_level_can_change_under_a_world(world):
    _, foe = duel(world)
    world.reload(Catalogue("types: {melee_cultist: {health: 999}}"))
    assert world.info(foe).max_health == 999
    world.set_level(Level.from_boxes(100, 100))
    assert world.exists(world.spawn("player", (90, 0, 90)))


def test_the_command_replays_what_python_recorded(world, tmp_path):
    world.record_to_file(tmp_path / "duel.foerec")
    duel(world)
    play(world, 1)
    world.stop_recording()
    assert f"verified 30 steps, to 1.00 s (hash {world.hash:016x})" in output_of(
        command(), "replay", tmp_path / "duel.foerec"
    )


def test_the_raw_layer_is_reachable_and_checked(stock):
    def configure(definition):
        definition.max_actors = 1

    with World(stock, configure=configure) as world:
        hero = world.spawn("player")
        world.call(lib.foe_actor_add_tag, hero, b"status.wet", 0)
        assert lib.foe_actor_has_tag(world.handle, hero, foeman.name_of("status"))
        assert world.call(lib.foe_actor_attitude, hero, hero) == lib.FOE_ATTITUDE_FRIENDLY
        with pytest.raises(foeman.Error, match="max_actors"):
            world.spawn("player")
        with pytest.raises(foeman.Error, match="16"):
            world.call(lib.foe_actor_set_time_scale, hero, 99)


@pytest.mark.parametrize(
    ("misuse", "status", "words"),
    [
        (lambda world, _: world.spawn("dragon"), Status.UNKNOWN_NAME, r"no type with that name \(given `dragon`\)"),
        (lambda world, _: world.spawn("player", (99, 0, 99)), Status.OFF_LEVEL, "walkable"),
        (lambda world, _: world.step(math.nan), Status.INVALID_ARGUMENT, "3600"),
        (lambda world, _: world.load(b"junk"), Status.BAD_DATA, "save"),
        (lambda world, _: world.kill(foeman.Actor(12345)), Status.STALE_ID, "actor"),
        (lambda world, hero: world.write_poses([Pose(hero, (math.inf, 0, 0))]), Status.INVALID_ARGUMENT, "pose"),
        (lambda world, hero: world.vital(hero, "mana"), Status.UNKNOWN_NAME, "`mana`"),
        (lambda world, hero: world.revive(hero), Status.REFUSED, "alive|dead"),
    ],
)
def test_an_error_in_c_is_raised_with_its_message_and_changes_nothing(world, misuse, status, words):
    hero, _ = duel(world)
    before = world.hash
    with pytest.raises(foeman.Error, match=words) as caught:
        misuse(world, hero)
    assert caught.value.status is status
    assert world.hash == before


def test_a_failed_reading_does_not_repeat_the_message_of_an_earlier_failure(world):
    hero, _ = duel(world)
    world.despawn(hero)
    with pytest.raises(foeman.Error):
        world.step(-1)
    for reading_call in (world.info, world.pose, world.explain):
        with pytest.raises(foeman.Error, match=r"^stale id$"):
            reading_call(hero)


@pytest.mark.parametrize(
    ("misuse", "kind"),
    [
        (lambda world: world.spawn("player", (1, 2)), ValueError),
        (lambda world: world.spawn("player\0junk"), ValueError),
        (lambda world: world.spawn(None), TypeError),
        (lambda world: world.kill(-1), OverflowError),
        (lambda world: world.step("soon"), TypeError),
        (lambda world: World(Catalogue(), allocator=1), TypeError),
        (World, TypeError),
    ],
)
def test_what_c_could_not_take_is_refused_in_python(world, misuse, kind):
    with pytest.raises(kind):
        misuse(world)
    assert world.actors() == []
