from dataclasses import dataclass

import pytest

import foeman
from foeman import Actor, Catalogue, ExitReason, TaskResult, Vec3, World, events


def stage(brain, *nodes, **options):
    text = f"brains: {{own: {brain}}}\ntypes: {{imp: {{extends: melee_cultist, brain: own}}}}"
    world = World(Catalogue(text, nodes=nodes), hibernates=False, **options)
    return world, world.spawn("imp", user_data=5)


def play(world, seconds):
    for _ in range(round(seconds * 30)):
        world.step(1 / 30)


def test_settings_of_every_kind_arrive_with_their_defaults():
    seen = []

    @dataclass
    class LookAt(foeman.Task):
        is_quick: bool = True
        place: Vec3 = Vec3(1, 2, 3)  # noqa: RUF009
        times: int = foeman.setting(2, bounds=(1, 9), help="How often.")
        whom: Actor = foeman.NOBODY
        seconds: float = foeman.setting(unit="s")
        mood: str = "calm"

        def update(self, call):
            seen.append((self, call.agent, call.user_data))
            return TaskResult.RUNNING

    world, imp = stage("{look_at: {seconds: 0.5, mood: grim, is_quick: false}}", LookAt)
    play(world, 0.5)
    assert seen[0] == (LookAt(False, Vec3(1, 2, 3), times=2, seconds=0.5, mood="grim"), imp, 5)
    with pytest.raises(foeman.DefinitionError, match="9"):
        stage("{look_at: {seconds: 1, times: 10}}", LookAt)
    with pytest.raises(foeman.DefinitionError, match="seconds"):
        stage("{look_at: {times: 1}}", LookAt)


def test_state_lives_in_the_world_so_a_load_rewinds_it():
    seen = []

    @dataclass
    class Count(foeman.Task):
        calls: int = foeman.state()
        word: str = foeman.state()
        place: Vec3 = foeman.state()  # noqa: RUF009

        def update(self, call):
            seen.append((self.calls, self.word, self.place))
            self.calls, self.word, self.place = self.calls + 1, f"word{self.calls}", (self.calls, 0, 0)
            call.wake_in = 0.01
            return TaskResult.RUNNING

    world, _ = stage("{count: {}}", Count)
    play(world, 1)
    assert seen[:2] == [(0, "", (0, 0, 0)), (1, "word0", (0, 0, 0))]
    assert len(seen) > 20
    saved, before = world.save(), len(seen)
    play(world, 1)
    expected = seen[before:]
    world.load(saved)
    seen.clear()
    play(world, 1)
    assert seen == expected


def test_a_name_whose_text_is_unknown_turns_back_into_its_hash():
    text = foeman.names.text_of(0xABCD, foeman.raw.ffi.NULL)
    assert (text, foeman.name_of(text)) == ("#0000abcd", 0xABCD)


def test_a_task_acts_on_its_world_and_hears_why_it_ended():
    exits = []

    class Stroll(foeman.Task):
        name = "walk_east"

        def enter(self, call):
            call.world.move_to(call.agent, (50, 0, 0))
            return TaskResult.RUNNING

        def update(self, call):
            return TaskResult.RUNNING

        def exit(self, call, reason):
            exits.append(reason)

    world, imp = stage("{walk_east: {}}", Stroll)
    play(world, 2)
    assert world.pose(imp).position.x > 2
    world.kill(imp)
    assert exits == [ExitReason.INTERRUPTED]


def test_conditions_services_and_scorers_steer_a_brain():
    served, purposes = [], []

    class IsNight(foeman.Condition):
        def test(self, call):
            return call.world.time > 1

    class Tally(foeman.Service):
        def serve(self, call):
            served.append(call.now)

    @dataclass
    class Liking(foeman.Scorer):
        amount: float = 1

        def score(self, call):
            purposes.append(call.choice.purpose)
            return self.amount

    options = "[{scorers: [{liking: 0.1}], cue: dull}, {scorers: [{liking: 5}], cue: bright}]"
    world, _ = stage(
        f"{{services: [{{tally: {{}}}}], selector: [{{if: is_night, utility: {options}}}, {{wait: 0.1}}]}}",
        IsNight,
        Tally,
        Liking,
    )
    cues = []
    for _ in range(60):
        world.step(1 / 30)
        cues += [event for event in world.events() if isinstance(event, events.Cue)]
    assert {cue.cue for cue in cues} == {"bright"}
    assert cues[0].time > 1
    assert served
    assert set(purposes) == {foeman.enums.ChoicePurpose.BRANCH}


def test_keys_of_every_kind_are_written_and_read_and_events_are_heard():
    keys = "{flag: false, count: 0, span: [0, 0], place: [0, 0, 0], word: calm, friend: {type: actor}}"
    world, imp = stage(
        f"{{keys: {keys}, selector: [{{if: {{event: poke}}, abort: lower_priority, cue: ouch}}, {{wait: 100}}]}}"
    )
    values = {"flag": True, "count": 2.5, "span": (1, 2), "place": (1, 2, 3), "word": "hush", "friend": imp}
    for key, value in values.items():
        world.write_key(imp, key, value)
    assert {key: world.read_key(imp, key) for key in values} == values
    with pytest.raises(foeman.Error, match="`colour`"):
        world.write_key(imp, "colour", 1)
    play(world, 0.5)
    world.send_event(imp, "poke")
    world.step(1 / 30)
    assert [event.cue for event in world.events() if isinstance(event, events.Cue)] == ["ouch"]


class Unfinished(foeman.Task):
    pass


class Undecorated(foeman.Condition):
    limit: int = 1

    def test(self, call):
        return True


@dataclass
class Listy(Undecorated):
    limit: list = None


@dataclass
class Remembering(Undecorated):
    limit: int = foeman.state()


@pytest.mark.parametrize(
    ("node", "words"),
    [
        (print, "subclass of Task"),
        (Unfinished, "must define `update`"),
        (Undecorated, "@dataclass"),
        (Listy, "Listy.limit must be"),
        (Remembering, "cannot have state"),
    ],
)
def test_a_class_that_cannot_be_a_node_is_refused(node, words):
    with pytest.raises(TypeError, match=words):
        Catalogue(nodes=[node])
