"""Reads what libabigail wrote. Types become text, and sizes and offsets are in bytes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from xml.etree.ElementTree import Element, fromstring

POINTER_SIZE = 8


@dataclass(frozen=True)
class Member:
    type: str
    offset: int
    size: int


@dataclass(frozen=True)
class Struct:
    size: int
    members: dict[str, Member]  # With those of any union in it.


@dataclass
class Abi:
    functions: dict[str, str] = field(default_factory=dict)
    aliases: dict[str, str] = field(default_factory=dict)
    values: dict[str, str] = field(default_factory=dict)  # Of every enum, each with its enum's name.
    structs: dict[str, Struct] = field(default_factory=dict)
    passed_with_size: set[str] = field(default_factory=set)  # Types of pointer.


class Types:
    def __init__(self, root: Element) -> None:
        self.by_id = {each.attrib["id"]: each for each in root.iter() if "id" in each.attrib}

    def of(self, node: Element) -> Element:
        return self.by_id[node.attrib["type-id"]]

    def text(self, node: Element) -> str:
        match node.tag:
            case "pointer-type-def":
                return self.text(self.of(node)) + "*"
            case "qualified-type-def":
                return self.text(self.of(node)) + " const"
            case "array-type-def":
                return self.text(self.of(node)) + "".join(f"[{each.attrib['length']}]" for each in node)
            case "function-type" | "function-decl":
                *parameters, result = (self.text(self.of(it)) if "type-id" in it.attrib else "..." for it in node)
                return f"{result} ({', '.join(parameters)})"
        return node.attrib["name"].replace("_Bool", "bool")

    def size(self, node: Element) -> int:
        if node.tag == "enum-decl":
            return self.size(self.of(node[0]))
        if "size-in-bits" in node.attrib:
            return int(node.attrib["size-in-bits"]) // 8
        return POINTER_SIZE if node.tag == "pointer-type-def" else self.size(self.of(node))

    def members(self, node: Element, start: int) -> Iterator[tuple[str, Member]]:
        for each in node.findall("data-member"):
            offset = start + int(each.get("layout-offset-in-bits", "0")) // 8
            name, inner = each[0].attrib["name"], self.of(each[0])
            if name:
                yield name, Member(self.text(inner), offset, self.size(inner))
            else:
                yield from self.members(inner, offset)


def ours(root: Element, tag: str) -> Iterator[tuple[str, Element]]:
    return ((each.attrib["name"], each) for each in root.iter(tag) if each.attrib["name"].startswith("foe_"))


def read(xml: str) -> Abi:
    root = fromstring(xml)
    types, abi = Types(root), Abi()
    for name, node in ours(root, "function-decl"):
        abi.functions[name] = types.text(node)
        sized = (before for before, after in pairwise(node) if after.get("name") == "size")
        abi.passed_with_size |= {types.text(types.of(each)) for each in sized}
    abi.aliases = {name: types.text(types.of(node)) for name, node in ours(root, "typedef-decl")}
    for name, node in ours(root, "enum-decl"):
        abi.values |= {it.attrib["name"]: f"{name} {it.attrib['value']}" for it in node.findall("enumerator")}
    for name, node in ours(root, "class-decl"):
        if "size-in-bits" in node.attrib:
            abi.structs[name] = Struct(types.size(node), dict(types.members(node, 0)))
    return abi
