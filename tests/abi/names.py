"""What is promised, and libabigail cannot see: headers, macros, generated methods, and the keys of definitions."""

import re
from collections.abc import Iterator
from pathlib import Path


def under_headings(path: Path, heading: str, name: str) -> Iterator[str]:
    section = ""
    for line in path.read_text(encoding="utf-8").splitlines():
        if found := re.match(heading, line):
            section = found[1].replace("`", "")
        elif found := re.match(name, line):
            yield f"{section}: {found[1]}"


def of_headers(include: Path) -> Iterator[str]:
    """A constant is compiled into programs, which size their buffers by it, so its value is promised too."""
    for path in (include / "foeman").glob("*.h"):
        text = path.read_text(encoding="utf-8")
        yield f"C header {path.name}"
        yield from (f"C {name}" for name in re.findall(r"^#define (FOE_\w+)", text, re.MULTILINE))
        for name, value in re.findall(r'^#define (FOE_\w+) (\(?-?\d\w*\)?|".*")', text, re.MULTILINE):
            if not name.startswith("FOE_VERSION"):
                yield f"C {name} = {value}"
        if path.name == "foeman.h":
            yield from (f"C foeman.h includes {name}" for name in re.findall(r"#include <foeman/(.*)>", text))


def of_project(root: Path) -> set[str]:
    csharp = root / "bindings/csharp/Foeman/Generated/Methods.g.cs"
    lua = (root / "bindings/lua/foeman/generated/methods.lua").read_text(encoding="utf-8")
    return {
        *of_headers(root / "include"),
        *(f"C# {name}" for name in under_headings(csharp, r".* partial class (\w+)", r" +public \S+ (\w+)")),
        *(f"Lua {name}" for name in re.findall(r"^function (World:\w+)", lua, re.MULTILINE)),
        *(f"YAML {name}" for name in under_headings(root / "docs/reference.md", r"#+ (.*)", r"\| `([^`]+)` \|")),
    }
