"""Has libabigail describe the public headers.

It reads a stand-in library that defines each function, and points to each type. The real one hides the enums of flags,
which no function takes, and `scripts/check-exports` shows that the two have the same functions.
"""

import os
import shlex
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import headers
import model
import plain_c

ABIDW = ["abidw", "--no-architecture", "--no-corpus-path", "--no-comp-dir-path", "--no-elf-needed", "--no-show-locs"]


def stand_in(api: model.Api) -> Iterator[str]:
    yield from (f"#include <foeman/{name}>" for name in api.sources)
    for each in api.declarations:
        if isinstance(each, model.Function):
            yield f"{plain_c.declarator(each.signature, each.name)} {{ __builtin_trap(); }}"
        elif isinstance(each, model.Enum | model.Struct | model.Alias | model.Callback):
            yield f"{each.name}* type_{each.name};"


def describe(include: Path) -> str:
    """As XML."""
    compiler = shlex.split(os.environ.get("CC", "cc"))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "api.c").write_text("\n".join(stand_in(headers.read(include / "foeman"))))
        subprocess.run(
            [*compiler, "-g", "-shared", "-fPIC", f"-I{include}", "-oapi.so", "api.c"], cwd=folder, check=True
        )
        return subprocess.check_output([*ABIDW, "--type-id-style", "hash", "api.so"], cwd=folder, text=True)
