"""What is promised by name, and is no part of the ABI: macros, generated methods, and the keys of definitions."""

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


def of_project(root: Path) -> set[str]:
    headers = "".join(path.read_text(encoding="utf-8") for path in (root / "include/foeman").glob("*.h"))
    csharp = root / "bindings/csharp/Foeman/Generated/Methods.g.cs"
    lua = (root / "bindings/lua/foeman/generated/methods.lua").read_text(encoding="utf-8")
    return {
        *(f"C {name}" for name in re.findall(r"^#define (FOE_\w+)", headers, re.MULTILINE)),
        *(f"C# {name}" for name in under_headings(csharp, r".* partial class (\w+)", r" +public \S+ (\w+)")),
        *(f"Lua {name}" for name in re.findall(r"^function (World:\w+)", lua, re.MULTILINE)),
        *(f"YAML {name}" for name in under_headings(root / "docs/reference.md", r"#+ (.*)", r"\| `([^`]+)` \|")),
    }
