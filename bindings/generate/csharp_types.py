"""What C's names and types are in C#."""

import re
from collections.abc import Iterable, Iterator
from xml.sax.saxutils import escape

import model

SCALARS = {
    "void": "void",
    "bool": "byte",  # The runtimes disagree on how C#'s own is marshalled.
    "char": "byte",
    "int": "int",
    "float": "float",
    "double": "double",
    "size_t": "UIntPtr",
    "int8_t": "sbyte",
    "uint8_t": "byte",
    "int16_t": "short",
    "uint16_t": "ushort",
    "int32_t": "int",
    "uint32_t": "uint",
    "int64_t": "long",
    "uint64_t": "ulong",
}
KEYWORDS = {"base", "checked", "event", "fixed", "in", "is", "lock", "object", "operator", "out", "params", "ref"}
TEXT = model.Pointer(model.Named("char", is_const=True))


def pascal(name: str) -> str:
    """The prefix stays: without it `Ray`, `Pose`, `Event` and `Range` would clash with Unity's own."""
    return "".join(word[:1].upper() + word[1:].lower() for word in name.split("_"))


def camel(name: str) -> str:
    word = name[0] + pascal(name)[1:]
    return "@" + word if word in KEYWORDS else word


def summary(doc: str) -> Iterator[str]:
    if doc:
        text = re.sub(r"`([^`]+)`", r"<c>\1</c>", escape(doc))
        yield from (f"/// {line}".rstrip() for line in f"<summary>{text}</summary>".split("\n"))


def block(heading: str, lines: Iterable[str]) -> Iterator[str]:
    yield from [heading, "{"]
    yield from (f"    {line}".rstrip() for line in lines)
    yield "}"


def spaced(groups: Iterable[Iterable[str]]) -> Iterator[str]:
    for index, lines in enumerate(filter(None, map(list, groups))):
        yield from [""] * (index > 0) + lines


def target_name(of: model.Type) -> str:
    """The name of what a pointer points to, or else nothing."""
    return of.target.name if isinstance(of, model.Pointer) and isinstance(of.target, model.Named) else ""


def points_to_const(of: model.Type) -> bool:
    return isinstance(of, model.Pointer) and isinstance(of.target, model.Named) and of.target.is_const


class Types:
    def __init__(self, api: model.Api) -> None:
        self.flags_in = api.flags_in
        self.aliases = api.every(model.Alias)
        self.enums = api.every(model.Enum)
        self.structs = api.every(model.Struct)
        self.functions = api.every(model.Function)
        self.addresses = {*api.every(model.Opaque), *api.every(model.Callback)} - set(self.structs)

    def stored(self, of: model.Type) -> str:
        """As it lies in memory. Every such type is blittable, so no runtime has to marshal anything."""
        match of:
            case model.Named() if of.name in SCALARS:
                return SCALARS[of.name]
            case model.Named() if of.name in self.aliases or of.name in self.enums or of.name in self.structs:
                return pascal(of.name)
            case model.Pointer() if isinstance(of.target, model.Signature) or target_name(of) in self.addresses:
                return "IntPtr"
            case model.Pointer():
                return self.stored(of.target) + "*"
            case model.Array():
                return f"Foe{pascal_type(self.stored(of.item))}Array{of.length}"
        raise ValueError(f"C# has no type for {of}")

    def passed(self, of: model.Type) -> str:
        """As a parameter or a result. Some platforms pass a number and a struct of one number differently."""
        is_alias = isinstance(of, model.Named) and of.name in self.aliases
        return self.stored(self.aliases[of.name].type if isinstance(of, model.Named) and is_alias else of)

    def is_def(self, name: str) -> bool:
        return name + "_init" in self.functions

    def holds_text(self, of: model.Type) -> bool:
        if isinstance(of, model.Named) and of.name in self.structs:
            return any(self.holds_text(each.type) for each in self.structs[of.name].fields())
        return self.holds_text(of.item) if isinstance(of, model.Array) else of == TEXT

    def is_plain(self, of: model.Type) -> bool:
        """It points to nothing but text, so it is safe in any hands."""
        if isinstance(of, model.Named) and of.name in self.structs:
            return all(self.is_plain(each.type) for each in self.structs[of.name].fields())
        if isinstance(of, model.Named):
            return of.name not in self.addresses and of.name not in ("void", "char")
        return self.is_plain(of.item) if isinstance(of, model.Array) else of == TEXT


def pascal_type(name: str) -> str:
    return name[0].upper() + name[1:] if not name.startswith("Foe") else name.removeprefix("Foe")
