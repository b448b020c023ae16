"""Writes the C# structs. Each has C's layout, and properties where C's own types would be awkward."""

from collections.abc import Iterator

import model
from csharp_types import TEXT, Types, block, camel, pascal, spaced, summary

SEQUENTIAL = "[StructLayout(LayoutKind.Sequential)]"


def backing(name: str) -> str:
    return "_" + camel(name).lstrip("@")


def id_struct(types: Types, alias: model.Alias) -> Iterator[str]:
    name, number = pascal(alias.name), types.stored(alias.type)
    members = [
        f"public readonly {number} Value;",
        f"public {name}({number} value) {{ Value = value; }}",
        f"public static {name} None => default({name});",
        "public bool IsNone => Value == 0;",
        f"public bool Equals({name} other) => Value == other.Value;",
        f"public override bool Equals(object obj) => obj is {name} && Equals(({name})obj);",
        "public override int GetHashCode() => Value.GetHashCode();",
        f"public static bool operator ==({name} left, {name} right) => left.Value == right.Value;",
        f"public static bool operator !=({name} left, {name} right) => left.Value != right.Value;",
    ]
    if alias.name != "foe_name":
        members.append(f'public override string ToString() => "{alias.name[4:]} " + Value.ToString("x");')
    yield from [*summary(alias.doc), SEQUENTIAL]
    yield from block(f"public partial struct {name} : IEquatable<{name}>", members)


def array_struct(types: Types, array: model.Array) -> Iterator[str]:
    """C# has fixed buffers only of numbers, and only for unsafe code."""
    item = types.stored(array.item)
    at = f"fixed ({item}* items = &_item0)"
    index = "items[(uint)index < Length ? index : throw new ArgumentOutOfRangeException(nameof(index))]"
    members = [
        f"public const int Length = {array.length};",
        f"private {item} {', '.join(f'_item{each}' for each in range(array.length))};",
        *block(
            f"public {item} this[int index]", [f"get {{ {at} return {index}; }}", f"set {{ {at} {index} = value; }}"]
        ),
    ]
    if types.holds_text(array):
        loop = "for (int index = 0; index < Length; index++) items[index].KeepText();"
        members.append(f"internal void KeepText() {{ {at} {loop} }}")
    yield SEQUENTIAL
    yield from block(f"public unsafe struct {types.stored(array)}", members)


def is_buffer(field: model.Field) -> bool:
    is_spare = field.name in ("reserved", "padding")
    return isinstance(field.type, model.Array) and (is_spare or field.type.item == model.Named("char"))


class StructWriter:
    def __init__(self, types: Types, struct: model.Struct) -> None:
        self.types = types
        self.struct = struct
        self.is_def = types.is_def(struct.name)

    def stored(self, field: model.Field) -> str:
        flags = self.types.flags_in(field)
        return pascal(flags) if flags else self.types.stored(field.type)

    def private_field(self, field: model.Field, access: str = "private") -> str:
        if isinstance(field.type, model.Array) and is_buffer(field):
            item = self.types.stored(field.type.item)
            return f"{access} fixed {item} {backing(field.name)}[{field.type.length}];"
        return f"{access} {self.stored(field)} {backing(field.name)};"

    def conversion(self, field: model.Field) -> tuple[str, str, str] | None:
        """The type of its property, what that gives, and what it stores."""
        kept, stored = backing(field.name), self.stored(field)
        if field.type == model.Named("bool") or (stored == "uint" and field.name.startswith(("is_", "has_"))):
            return "bool", f"{kept} != 0", f"({stored})(value ? 1 : 0)"
        if field.type == TEXT:
            return "string", f"Utf8.Decode({kept})", "Utf8.Intern(value)"
        return (stored, kept, "value") if self.is_def else None

    def field(self, field: model.Field) -> Iterator[str]:
        if field.name == "reserved" or (self.is_def and field.name == "size"):
            yield self.private_field(field)
        elif is_buffer(field):
            yield from [self.private_field(field), *summary(field.doc)]
            body = f"fixed (byte* text = {backing(field.name)}) return Utf8.Decode(text);"
            yield f"public string {pascal(field.name)} {{ get {{ {body} }} }}"
        elif conversion := self.conversion(field):
            shown, given, taken = conversion
            first = "Fill(); " if self.is_def else ""
            yield from [self.private_field(field, "internal"), *summary(field.doc)]
            accessors = f"get {{ {first}return {given}; }} set {{ {first}{backing(field.name)} = {taken}; }}"
            yield f"public {shown} {pascal(field.name)} {{ {accessors} }}"
        else:
            yield from [*summary(field.doc), f"public {self.stored(field)} {pascal(field.name)};"]

    def union(self, union: model.Union) -> Iterator[str]:
        """A member bears the name of the `kind` for which it is valid."""
        kind = next((each for each in self.struct.fields() if each.name == "kind"), None)
        if not kind:
            raise ValueError(f"{self.struct.name} has a union, and no `kind` to say which member is valid")
        yield from ["private Union _union;", "[StructLayout(LayoutKind.Explicit)]"]
        fields = (f"[FieldOffset(0)] {self.private_field(each, 'public')}" for each in union.fields)
        yield from block("private struct Union", fields)
        for each in union.fields:
            if not is_buffer(each):
                name = pascal(each.name)
                value = f'Kind == {self.stored(kind)}.{name} ? _union.{backing(each.name)} : throw Wrong("{name}")'
                yield from [*summary(each.doc), f"public {self.stored(each)} {name} => {value};"]
        message = '"its Kind is " + Kind + ", so it has no " + member'
        yield f"private Exception Wrong(string member) => new InvalidOperationException({message});"

    def methods(self) -> Iterator[str]:
        name = pascal(self.struct.name)
        if self.is_def:
            fill = f"fixed ({name}* self = &this) Native.{self.struct.name}_init(self, (UIntPtr)sizeof({name}));"
            yield "// A struct cannot have a constructor that `new` runs, so its first use gives it its defaults."
            yield f"internal void Fill() {{ if (_size == 0) {fill} }}"
        elif self.types.holds_text(model.Named(self.struct.name)):
            steps = [
                f"{pascal(each.name)} = {pascal(each.name)};"
                if each.type == TEXT
                else f"{pascal(each.name)}.KeepText();"
                for each in self.struct.fields()
                if self.types.holds_text(each.type)
            ]
            yield "// Makes its text outlast the catalogue that it came from."
            yield f"internal void KeepText() {{ {' '.join(steps)} }}"

    def lines(self) -> Iterator[str]:
        members = (self.union(it) if isinstance(it, model.Union) else self.field(it) for it in self.struct.members)
        body = [line for member in members for line in member]
        yield from [*summary(self.struct.doc), SEQUENTIAL]
        yield from block(f"public unsafe partial struct {pascal(self.struct.name)}", spaced([body, self.methods()]))


def structs(types: Types) -> Iterator[str]:
    fields = [each for struct in types.structs.values() for each in struct.fields() if not is_buffer(each)]
    arrays = {each.type: None for each in fields if isinstance(each.type, model.Array)}
    ids = (id_struct(types, each) for each in types.aliases.values())
    bodies = (StructWriter(types, each).lines() for each in types.structs.values())
    return spaced([*ids, *bodies, *(array_struct(types, each) for each in arrays)])
