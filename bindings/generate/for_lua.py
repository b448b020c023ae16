"""Writes the generated modules of the Lua package, for LuaJIT's FFI, with annotations for the Lua language server."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import model
import plain_c
from for_python import class_name, short_names

FOLDER = "lua/foeman/generated"
NOTICE = "-- Generated from the headers in include/foeman. Do not edit: run `python3 bindings/generate`."

# A kind says how a value is converted. It is an enum, a struct, or one of these, with Lua types to read and write.
PLAIN_KINDS = {
    "bool": ("boolean", "boolean"),
    "float": ("number", "number"),
    "double": ("number", "number"),
    "int": ("integer", "integer"),
    "int32_t": ("integer", "integer"),
    "uint32_t": ("integer", "integer"),
    "uint64_t": ("integer|foeman.Id", "integer|foeman.Id"),
    "id": ("foeman.Id?", "foeman.Id?"),
    "text": ("string?", "string?"),
    "data": ("any", "nil"),
    "foe_name": ("string?", "string?"),
    "foe_vec3": ("foeman.Vec3", "foeman.Point"),
    "foe_value": ("foeman.Value", "foeman.Value"),
}
POINTED_TO = {"char": "text", "foe_data": "data"}
# What the modules that are not generated convert.
READ = ("ability_info", "box", "choice", "diagnostic", "event", "intent", "path", "pose", "ray", "stop", "type_info")
WRITTEN = ("box", "contact", "hit", "level_def", "world_def")
LEFT_OUT = ("foe_replay_step", "foe_world_destroy", "foe_world_error", "foe_world_hash")
# To be refused, or to tell of what has just ended, is part of play. So for these that status is a result, not an error.
ROUTINE = {
    "foe_ability_cancel": "stale_id",
    "foe_ability_report": "stale_id",
    "foe_ability_start": "refused",
    "foe_actor_set_guard": "refused",
    "foe_actor_spend": "refused",
    "foe_hit_report": "stale_id",
    "foe_tokens_claim": "refused",
    "foe_tokens_release": "stale_id",
    "foe_window_close": "stale_id",
    "foe_window_report": "stale_id",
    "foe_world_write_poses": "stale_id",
    "foe_world_write_sockets": "stale_id",
}
KEYWORDS = ("and", "end", "function", "in", "local", "nil", "not", "or", "repeat", "then", "until")


@dataclass(frozen=True)
class Member:
    name: str
    kind: str
    doc: str
    length: int = 0  # Of an array within the struct.
    count: str = ""  # The member that says how many items an array has.


@dataclass
class Method:
    """One function of a world, as Lua is to call it."""

    parameters: dict[str, str] = field(default_factory=dict)  # With their types.
    setup: list[str] = field(default_factory=list)
    arguments: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)  # The texts to cite if a name is unknown.
    results: dict[str, str] = field(default_factory=dict)  # Expressions, with their types.
    listed: str = ""  # The kind of item, if it fills an array.


class NeedsPointersError(Exception):
    """The function is left to the raw layer."""


def comment(doc: str) -> Iterator[str]:
    return (f"---{line}" for line in doc.splitlines())


def module(lines: Iterable[str]) -> str:
    return "\n".join([NOTICE, *lines, ""])


def optional(lua_type: str) -> str:
    return lua_type.removesuffix("?") + "?"


def array_of(lua_type: str) -> str:
    return f"({lua_type})[]" if "|" in lua_type else lua_type.removesuffix("?") + "[]"


class Kinds:
    """Knows how each C type is converted, and notes the structs that are asked about."""

    def __init__(self, api: model.Api) -> None:
        self.flags_in = api.flags_in
        self.enums = api.every(model.Enum)
        self.structs = api.every(model.Struct)
        self.aliases = api.every(model.Alias)
        self.used: set[tuple[str, bool]] = set()

    def held_by(self, holder: model.Field | model.Parameter) -> str | None:
        if holder.type == model.Named("uint32_t") and holder.name.startswith(("is_", "has_")):
            return "bool"
        return self.flags_in(holder) or self.of(holder.type)

    def of(self, c_type: model.Type) -> str | None:
        match c_type:
            case model.Named(name) if name in PLAIN_KINDS or name in self.enums or name in self.structs:
                return name
            case model.Named(name) if name in self.aliases:
                return "id" if self.aliases[name].type == model.Named("uint64_t") else self.of(self.aliases[name].type)
            case model.Pointer(model.Named(name, is_const=True)):
                return POINTED_TO.get(name)
        return None

    def members(self, struct: str) -> list[Member]:
        """Without callbacks, and other pointers that nothing says the length of."""
        fields = [each for each in self.structs[struct].fields() if each.name not in ("size", "reserved", "padding")]
        counts = {each.name for each in fields if each.name.endswith("_count")}
        found = []
        for each in fields:
            count = each.name.replace("ies", "ys").removesuffix("s") + "_count"
            count = count if count in counts else ""
            if kind := self.held_by(each):
                found.append(Member(each.name, kind, each.doc))
            elif isinstance(each.type, model.Array) and (kind := self.of(each.type.item)):
                found.append(Member(each.name, kind, each.doc, each.type.length, count))
            elif isinstance(each.type, model.Pointer) and count and (kind := self.of(each.type.target)):
                found.append(Member(each.name, kind, each.doc, 0, count))
        return [each for each in found if each.name not in {other.count for other in found}]

    def is_struct(self, kind: str) -> bool:
        return kind in self.structs and kind not in PLAIN_KINDS

    def lua_type(self, kind: str, is_written: bool) -> str:
        if kind in PLAIN_KINDS:
            return PLAIN_KINDS[kind][is_written]
        if kind in self.enums:
            return f"foeman.{class_name(kind)}"
        if (kind, is_written) not in self.used:
            self.used.add((kind, is_written))
            for member in self.members(kind):
                self.lua_type(member.kind, is_written)
        return f"foeman.{class_name(kind)}{'Def' if is_written and not kind.endswith('_def') else ''}"


class Methods:
    """Makes a method of each function whose parameters follow the API's conventions."""

    def __init__(self, kinds: Kinds) -> None:
        self.kinds = kinds

    def take_value(self, method: Method, name: str, kind: str) -> None:
        method.parameters[name] = self.kinds.lua_type(kind, True)
        method.arguments.append(f'to_c("{kind}", {name}, "{name}")')
        method.names += [f"{name} = {name}"] * (kind == "foe_name")

    def take_pointer(self, method: Method, name: str, kind: str, after: str) -> int:
        """Returns how many of the next parameters go with it, as does `give`."""
        lua_type = self.kinds.lua_type(kind, True)
        if after.endswith("count"):
            method.parameters[name] = array_of(lua_type)
            method.arguments += [f'values.array("{kind}", {name}, "{name}")', f"#{name}"]
            return 1
        if kind not in self.kinds.structs:
            raise NeedsPointersError
        method.parameters[name] = optional(lua_type)
        method.arguments.append(f'values.pointer("{kind}", {name}, "{name}")')
        members = self.kinds.members(kind) if self.kinds.is_struct(kind) else []
        method.names += [f"{it.name} = {name}" for it in members if it.kind == "foe_name" and not it.length]
        return 0

    def give(self, method: Method, name: str, c_name: str, kind: str, after: str) -> int:
        lua_type = self.kinds.lua_type(kind, False)
        if after == "capacity":
            method.listed = kind
            method.results["items"] = array_of(lua_type)
            return 1
        if after not in ("", "size"):
            raise NeedsPointersError
        method.setup.append(f'local {name}_out = ffi.new("{c_name}[1]")')
        method.arguments += [f"{name}_out"] + [f"ffi.sizeof({name}_out)"] * (after == "size")
        method.results[f'self:copy_out("{kind}", {name}_out, 1)[1]'] = lua_type
        return after == "size"

    def plan(self, function: model.Function) -> Method:
        method = Method()
        left = list(function.signature.parameters[1:])
        while left:
            each = left.pop(0)
            name, after = each.name + "_" * (each.name in KEYWORDS), left[0].name if left else ""
            if method.results:
                raise NeedsPointersError
            if kind := self.kinds.held_by(each):
                self.take_value(method, name, kind)
                continue
            target = each.type.target if isinstance(each.type, model.Pointer) else None
            if not isinstance(target, model.Named) or not (kind := self.kinds.of(target)) or self.calls_back(kind):
                raise NeedsPointersError
            if target.is_const:
                del left[: self.take_pointer(method, name, kind, after)]
            else:
                del left[: self.give(method, name, target.name, kind, after)]
        return method

    def calls_back(self, kind: str) -> bool:
        return self.kinds.is_struct(kind) and any(it.name == "context" for it in self.kinds.structs[kind].fields())

    def body(self, function: model.Function, method: Method) -> Iterator[str]:
        arguments = ", ".join([f'"{function.name}"', *method.arguments])
        call = f"self:call_naming({{{', '.join(method.names)}}}, " if method.names else "self:call("
        call += arguments + ")"
        result = function.signature.result
        yield from method.setup
        if method.listed:
            yield f'local items = self:list("{method.listed}", {arguments})'
        elif function.name in ROUTINE:
            yield f'local refusal = errors.refusal("{ROUTINE[function.name]}", pcall(function() {call} end))'
            yield "if refusal then return nil, refusal end"
            method.results = {it: optional(of) for it, of in (method.results or {"true": "true"}).items()}
            method.results["nil"] = "foeman.Error?"
        elif result in (model.Named("void"), model.Named("foe_status")):
            yield call
        elif kind := self.kinds.of(result):
            yield f"local result = {call}"
            method.results = {f'to_lua("{kind}", result, self)': self.kinds.lua_type(kind, False), **method.results}
        else:
            raise NeedsPointersError
        if method.results:
            yield "return " + ", ".join(method.results)

    def lines(self, function: model.Function) -> list[str]:
        try:
            method = self.plan(function)
            body = list(self.body(function, method))
        except NeedsPointersError:
            return []
        name = function.name.removeprefix("foe_").removeprefix("world_")
        return [
            "",
            *comment(function.doc),
            *(f"---@param {each} {lua_type}" for each, lua_type in method.parameters.items()),
            *(f"---@return {lua_type}" for lua_type in method.results.values()),
            f"function World:{name}({', '.join(method.parameters)})",
            *(f"    {line}" for line in body),
            "end",
        ]


def world_functions(api: model.Api) -> Iterator[model.Function]:
    for function in api.every(model.Function).values():
        match function.signature.parameters:
            case (model.Parameter(type=model.Pointer(model.Named("foe_world"))), *_):
                yield function


def declarations_module(api: model.Api) -> Iterator[str]:
    yield from ["return {", "    source = [[", *plain_c.declarations(api), "]],"]
    for constant in api.every(model.Constant).values():
        if isinstance(constant.value, bytes):
            text = re.sub(rb"[^\w .]", lambda odd: b"\\%03d" % ord(odd[0]), constant.value).decode()
            yield f'    {constant.name} = "{text}",'
    yield "    -- What each function of a world gives: a status with a message, a status alone, or something else."
    yield "    outcomes = {"
    for function in world_functions(api):
        only_reads = function.signature.parameters[0].type == model.Pointer(model.Named("foe_world", is_const=True))
        gives_status = function.signature.result == model.Named("foe_status")
        yield f'        {function.name} = "{("status" if only_reads else "message") if gives_status else "value"}",'
    yield from ["    },", "    addons = {"]
    functions = api.every(model.Function).values()
    yield from (f'        {it.name} = "{it.library}",' for it in functions if it.library != "foeman")
    yield from ["    },", "}"]


def methods_module(api: model.Api, kinds: Kinds) -> Iterator[str]:
    yield 'local ffi = require("ffi")'
    yield from (f'local {name} = require("foeman.{name}")' for name in ("errors", "values"))
    yield from ["", "local to_c, to_lua = values.to_c, values.to_lua", ""]
    yield from ["---@class foeman.World", 'local World = require("foeman.world_core").World']
    for function in world_functions(api):
        if function.name not in LEFT_OUT and function.library == "foeman":
            yield from Methods(kinds).lines(function)


def layouts_module(kinds: Kinds) -> Iterator[str]:
    yield from ["return {", "    enums = {"]
    for enum in kinds.enums.values():
        yield f"        {enum.name} = {{is_flags = {str(enum.is_flags).lower()}, values = {{"
        yield from (f'            ["{name.lower()}"] = {it.value!r},' for name, it in short_names(enum).items())
        yield "        }},"
    yield from ["    },", "    structs = {"]
    for struct in sorted({name for name, _ in kinds.used}):
        yield f"        {struct} = {{"
        for it in kinds.members(struct):
            array = f", length = {it.length}" * (it.length > 0) + f', count = "{it.count}"' * bool(it.count)
            yield f'            {{name = "{it.name}", kind = "{it.kind}"{array}}},'
        yield "        },"
    yield from ["    },", "}"]


def types_module(kinds: Kinds) -> Iterator[str]:
    yield "---@meta"
    for enum in kinds.enums.values():
        name, values = kinds.lua_type(enum.name, False), short_names(enum).items()
        yield from ["", *comment(enum.doc), f"---@{'class' if enum.is_flags else 'alias'} {name}"]
        for word, value in values:
            start = f"---@field {word.lower()} boolean?" if enum.is_flags else f'---| "{word.lower()}"'
            yield f"{start} # {' '.join(value.doc.split())}" if value.doc else start
    for struct, is_written in sorted(kinds.used):
        yield from ["", *comment(kinds.structs[struct].doc), f"---@class {kinds.lua_type(struct, is_written)}"]
        for it in kinds.members(struct):
            lua_type = kinds.lua_type(it.kind, is_written)
            lua_type = array_of(lua_type) if it.length or it.count else lua_type
            start = f"---@field {it.name} {optional(lua_type) if is_written else lua_type}"
            yield f"{start} # {' '.join(it.doc.split())}" if it.doc else start


def emit(api: model.Api) -> dict[str, str]:
    """The text of each file, by its path from `bindings`."""
    kinds = Kinds(api)
    for struct in READ:
        kinds.lua_type(f"foe_{struct}", False)
    for struct in WRITTEN:
        kinds.lua_type(f"foe_{struct}", True)
    return {
        f"{FOLDER}/declarations.lua": module(declarations_module(api)),
        # Before the last two, which describe the structs that it uses.
        f"{FOLDER}/methods.lua": module(methods_module(api, kinds)),
        f"{FOLDER}/layouts.lua": module(layouts_module(kinds)),
        f"{FOLDER}/types.lua": module(types_module(kinds)),
    }
