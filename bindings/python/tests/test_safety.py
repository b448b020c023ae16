"""Nothing that Python code does through the package may crash the process."""

import copy
import gc
import inspect
import threading
import weakref

import pytest

import foeman
from foeman import Catalogue, Level, Status, TaskResult, World
from foeman.raw import lib

BRAIN = "brains: {own: {meddle: {}}}\ntypes: {imp: {extends: melee_cultist, brain: own}}"


def with_task(action, ending=lambda: None):
    class Meddle(foeman.Task):
        def update(self, call):
            return action(call)

        def exit(self, call, reason):
            ending()

    world = World(Catalogue(BRAIN, nodes=[Meddle]), hibernates=False)
    return world, world.spawn("imp")


def with_rays(stock, cast_rays, **options):
    world = World(stock, cast_rays=cast_rays, **options)
    world.spawn("player", (0, 0, 5))
    return world, world.spawn("melee_cultist")


@pytest.mark.parametrize("kind", [ZeroDivisionError, KeyboardInterrupt, SystemExit])
def test_an_exception_in_a_task_fails_it_and_comes_out_of_the_finished_step(kind):
    faults, exits = [kind("broken")], []

    def act(_):
        if faults:
            raise faults.pop()
        return TaskResult.RUNNING

    world, _ = with_task(act, lambda: exits.append(1))
    with pytest.raises(kind, match="broken") as caught:
        world.step(1)
    assert caught.traceback[-1].name == "act"
    assert (world.time, exits) == (1, [1])
    world.step(1)
    assert world.time == 2


def test_an_exception_comes_out_of_whichever_call_ran_the_callback():
    world, imp = with_task(lambda _: TaskResult.RUNNING, lambda: 1 / 0)
    world.step(1)
    with pytest.raises(ZeroDivisionError):
        world.despawn(imp)
    assert not world.exists(imp)


def test_one_callbacks_exception_is_not_raised_inside_the_next():
    times = []

    def act(call):
        times.append(call.world.time)
        raise LookupError(len(times))

    world, _ = with_task(act)
    world.spawn("imp")
    with pytest.raises(LookupError, match=r"^1$"):
        world.step(1)
    assert len(times) >= 2


@pytest.mark.parametrize("result", [None, True, "done", 7])
def test_a_task_must_return_a_task_result(result):
    world, _ = with_task(lambda _: result)
    with pytest.raises(TypeError, match="TaskResult"):
        world.step(1)


@pytest.mark.parametrize(
    ("cast_rays", "kind"),
    [(lambda _: 1 / 0, ZeroDivisionError), (lambda rays: [0] * 999, ValueError), (lambda _: None, TypeError)],
)
def test_rays_that_get_no_proper_answer_are_clear(stock, cast_rays, kind):
    world, foe = with_rays(stock, cast_rays, thread_count=2)
    with pytest.raises(kind):
        world.step(2)
    assert world.info(foe).is_target_visible


def test_a_ray_callback_can_blind_an_agent(stock):
    world, foe = with_rays(stock, lambda rays: (0.5 for _ in rays))
    world.step(2)
    assert not world.info(foe).target


@pytest.mark.parametrize("misuse", [World.close, World.save, lambda world: world.step(1)])
def test_a_callback_cannot_pull_its_world_from_under_the_step(misuse):
    world, imp = with_task(lambda call: misuse(call.world))
    with pytest.raises(foeman.Error) as caught:
        world.step(1)
    assert caught.value.status is Status.IN_CALLBACK
    assert world.exists(imp)


def test_an_exception_under_a_raw_call_is_printed(capsys):
    world, _ = with_task(lambda call: call.world.close())
    assert lib.foe_world_step(world.handle, 0.5) == lib.FOE_OK
    assert "cannot be closed inside its callback" in capsys.readouterr().err
    assert world.time == 0.5


def test_a_call_that_is_kept_holds_no_pointer():
    kept = []
    world, imp = with_task(lambda call: kept.append(call) or TaskResult.RUNNING)
    world.step(1)
    world.close()
    assert kept[0].agent == imp
    with pytest.raises(foeman.ClosedError):
        kept[0].world.info(imp)


def test_every_use_of_what_is_closed_raises(stock, tmp_path):
    point = (1, 0, 1)
    samples = dict.fromkeys(["actor", "agent", "victim", "seconds", "amount", "value"], 1)
    samples |= dict.fromkeys(["type", "name", "name_or_tag", "key"], "player")
    samples |= dict.fromkeys(["position", "point", "start", "end", "goal"], point)
    samples |= {"function": lib.foe_world_time, "poses": [], "data": b"", "path": tmp_path / "file"}
    samples |= {"catalogue": stock, "level": None, "other": World(stock)}
    tried = 0
    for closed in (World(stock), Level.from_boxes(5, 5), Catalogue()):
        with closed:
            assert not closed.closed
        closed.close()
        for name, member in inspect.getmembers_static(type(closed)):
            if (
                name[0] == "_"
                or name in ("close", "closed", "in_use")
                or isinstance(member, classmethod | staticmethod)
            ):
                continue
            function = member.fget if isinstance(member, property) else member
            parameters = list(inspect.signature(function).parameters.values())[1:]
            needed = [each.name for each in parameters if each.default is each.empty and each.name in samples]
            arguments = [1, foeman.Goal.HOLD] if name == "set_goal" else [samples[each] for each in needed]
            with pytest.raises(foeman.ClosedError, match=f"this {type(closed).__name__.lower()} is closed"):
                function(closed, *arguments)
            tried += 1
    assert tried > 40


def test_what_is_closed_cannot_be_given_to_a_world(stock, world):
    with World(stock) as other, Catalogue() as catalogue, Level.from_boxes(5, 5) as level:
        pass
    uses = [(world.copy_from, other), (world.reload, catalogue), (world.set_level, level), (World, catalogue)]
    for use, closed in uses:
        with pytest.raises(foeman.ClosedError):
            use(closed)


def test_a_world_outlives_its_catalogue_its_level_and_its_nodes_classes():
    calls = []
    world, imp = with_task(lambda _: calls.append(1) or TaskResult.RUNNING)
    with Level.from_boxes(5, 5) as level:
        world.set_level(level)
    gc.collect()
    world.step(1)
    assert calls
    assert world.info(imp).type == "imp"


def test_a_world_that_is_dropped_is_destroyed_even_if_its_callback_refers_to_it(stock):
    def make():
        world = World(stock, cast_rays=lambda rays: [world.time] * len(rays))
        return weakref.ref(world.handle)

    handle = make()
    gc.collect()
    assert handle() is None


def test_closing_from_another_thread_waits_for_the_step(stock):
    was_closed = []

    def cast_rays(rays):
        if not was_closed:
            closer.start()
            closer.join(0.05)
        was_closed.append(world.closed)
        return [1] * len(rays)

    world, _ = with_rays(stock, cast_rays)
    closer = threading.Thread(target=world.close)
    world.step(2)
    closer.join()
    assert set(was_closed) == {False}
    assert world.closed


def test_a_world_cannot_be_destroyed_behind_its_back(world):
    with pytest.raises(ValueError, match="use `close`"):
        world.call(lib.foe_world_destroy)
    assert world.time == 0


def test_a_signal_handler_cannot_close_a_world_whose_events_are_being_copied(world, monkeypatch):
    monkeypatch.setattr(foeman.world, "read_events", lambda *_: world.close())
    with pytest.raises(foeman.Error, match="cannot be closed"):
        world.events()


def test_a_pointer_cannot_be_duplicated(world):
    with pytest.raises(TypeError, match="cannot be pickled or copied"):
        copy.copy(world)
