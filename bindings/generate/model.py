"""The public API as data. It knows no language but C, and is all that an emitter sees."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar


@dataclass(frozen=True)
class Named:
    """A type of the language, such as `float` or `uint32_t`, or one that the headers declare."""

    name: str
    is_const: bool = False


@dataclass(frozen=True)
class Pointer:
    target: Type
    is_const: bool = False


@dataclass(frozen=True)
class Array:
    item: Type
    length: int


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Type


@dataclass(frozen=True)
class Signature:
    result: Type
    parameters: tuple[Parameter, ...]
    is_variadic: bool = False


Type = Named | Pointer | Array | Signature


@dataclass(frozen=True)
class Field:
    name: str
    type: Type
    doc: str = ""


@dataclass(frozen=True)
class Union:
    """It has no name: its fields are reached as those of the struct round it."""

    fields: tuple[Field, ...]


@dataclass(frozen=True)
class Declaration:
    name: str
    doc: str


@dataclass(frozen=True)
class Constant(Declaration):
    """A macro, or one value of an enum. Text is bytes, since it need not be UTF-8."""

    value: int | bytes


@dataclass(frozen=True)
class Enum(Declaration):
    values: tuple[Constant, ...]
    is_flags: bool


@dataclass(frozen=True)
class Alias(Declaration):
    type: Type


@dataclass(frozen=True)
class Callback(Declaration):
    """A named type of function. A field can also point to a signature that has no name."""

    signature: Signature


@dataclass(frozen=True)
class Opaque(Declaration):
    """A struct that is only pointed to, or whose members are declared later."""


@dataclass(frozen=True)
class Struct(Declaration):
    members: tuple[Field | Union, ...]

    def fields(self) -> Iterator[Field]:
        for member in self.members:
            yield from member.fields if isinstance(member, Union) else (member,)


@dataclass(frozen=True)
class Function(Declaration):
    signature: Signature
    library: str  # `foeman`, or an addon such as `foeman-bake`.


Kind = TypeVar("Kind", bound=Declaration)


@dataclass(frozen=True)
class Api:
    declarations: tuple[Declaration, ...]  # Each comes after those that it uses.
    sources: dict[str, list[str]]  # The lines of each header, by its name.

    def every(self, kind: type[Kind]) -> dict[str, Kind]:
        return {each.name: each for each in self.declarations if isinstance(each, kind)}

    def flags_in(self, holder: Field | Parameter) -> str | None:
        """The enum whose values an integer combines: the one that its comment starts with, or that it is named for."""
        said = re.match(r"Of (foe_\w+)", holder.doc) if isinstance(holder, Field) else None
        enum = self.every(Enum).get(said[1] if said else "foe_" + holder.name.removesuffix("s"))
        return enum.name if enum and enum.is_flags and holder.type == Named("uint32_t") else None
