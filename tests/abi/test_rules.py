"""Each case edits a copy of the headers, as a later release might."""

import shutil
from pathlib import Path

import pytest

import names
import probe
import record
import rules

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="module")
def released():
    return record.read(probe.describe(ROOT / "include"))


def edited(folder, edits):
    shutil.copytree(ROOT / "include", folder / "include")
    for header, old, new in edits:
        path = folder / "include/foeman" / header
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new, 1))
    return folder / "include"


def breaks_after(released, folder, edits):
    return list(rules.breaks(released, record.read(probe.describe(edited(folder, edits)))))


def test_the_api_can_grow_in_every_way_that_it_was_made_to(released, tmp_path):
    edits = [
        ("base.h", "} foe_status;", "FOE_NEW,\n} foe_status;\nFOE_API int foe_new(void);"),
        ("actor.h", "} foe_actor_def;", "double mass;\n} foe_actor_def;"),
        ("actor.h", "} foe_actor_info;", "double mass;\n} foe_actor_info;"),
        ("actor.h", "uint32_t reserved[2];\n} foe_pose;", "float lean;\nuint32_t reserved[1];\n} foe_pose;"),
        ("nodes.h", "} foe_node_call;", "double more;\n} foe_node_call;"),
        ("events.h", "} foe_death_event;", "uint64_t weapon;\n} foe_death_event;"),
        ("events.h", "foe_goal_event goal;", "foe_goal_event goal;\nfoe_cue_event bark;"),
    ]
    assert breaks_after(released, tmp_path, edits) == []


def test_each_kind_of_break_is_named(released, tmp_path):
    edits = {
        "foe_actor_kill was": ("life.h", "foe_actor_kill(", "foe_actor_slay("),
        "foe_world_step was": ("world.h", "double seconds);", "float seconds);"),
        "foe_world_time was": ("world.h", "foe_world_time(const foe_world*", "foe_world_time(foe_world*"),
        "FOE_GAIT_RUN was": ("actor.h", "FOE_GAIT_RUN,", "FOE_GAIT_JOG, FOE_GAIT_RUN,"),
        "FOE_POSE_DOWNED was": ("actor.h", "FOE_POSE_DOWNED = 1 << 2", "FOE_POSE_DOWNED = 1 << 5"),
        "foe_query_ticket was": ("queries.h", "uint32_t foe_query_ticket", "int32_t foe_query_ticket"),
        "foe_job was": ("world.h", "void* argument, int index", "int index, void* argument"),
        "foe_intent had": ("actor.h", "} foe_intent;", "double more;\n} foe_intent;"),
        "foe_brain_event had": ("brain.h", "} foe_brain_event;", "double more;\n} foe_brain_event;"),
        "foe_node_info had": ("inspect.h", "} foe_node_info;", "double more;\n} foe_node_info;"),
        "foe_event had": ("events.h", "} foe_death_event;", "uint64_t more[20];\n} foe_death_event;"),
        "foe_noise_def.loudness was": ("senses.h", "float loudness;", "float pitch, loudness;"),
        "foe_world_def.cast_rays was": ("world.h", "float* fractions, int count", "double* fractions, int count"),
        "foe_option.terms was": ("inspect.h", "FOE_MAX_TERMS 12", "FOE_MAX_TERMS 16"),
        "foe_actor_def.in_padding is new": ("actor.h", "bool is_crouched;", "bool is_crouched, in_padding;"),
    }
    found = breaks_after(released, tmp_path, edits.values())
    assert [start for start in edits if not any(each.startswith(start) for each in found)] == []


def test_names_of_every_kind_are_found():
    wanted = {"C FOE_MAX_LOCKS", "C# FoeWorld: TryStartAbility", "Lua World:actor_spawn", "YAML tokens: start_gap"}
    assert wanted <= names.of_project(ROOT)


def test_a_constant_keeps_its_value_and_a_header_its_place(tmp_path):
    edits = [
        ("replication.h", "FOE_MAX_ACK_SIZE 64", "FOE_MAX_ACK_SIZE 128"),
        ("foeman.h", "#include <foeman/saving.h>", ""),
        ("base.h", '#define FOE_VERSION "', '#define FOE_VERSION "1'),
    ]
    lost = set(names.of_headers(ROOT / "include")) - set(names.of_headers(edited(tmp_path, edits)))
    assert lost == {"C FOE_MAX_ACK_SIZE = 64", "C foeman.h includes saving.h"}
