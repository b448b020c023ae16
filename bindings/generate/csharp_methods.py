"""Writes a checked C# method for each function of a world, a level, a catalogue or a feed.

A function with a parameter that no rule here fits, such as a callback, gets none: it is wrapped by hand, or left raw.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

import model
from csharp_types import TEXT, Types, block, camel, pascal, points_to_const, spaced, summary, target_name

OWNERS = ("foe_catalogue", "foe_level", "foe_world", "foe_feed")
LEFT_OUT = {
    "foe_catalogue_place",  # It takes an address within a section.
    "foe_catalogue_release",
    "foe_catalogue_text",
    "foe_feed_destroy",
    "foe_level_release",
    "foe_replay_step",  # Only the raw layer makes a replay.
    "foe_world_destroy",
    "foe_world_error",
}
# C has no way to say that a pointer may be null.
OPTIONAL = {
    "foe_actor_reset.home",
    "foe_actor_revive.home",
    "foe_actor_set_focus.point",
    "foe_actor_set_setting.value",
    "foe_actor_boost_senses.def",
}
VERBS = {"add", "cancel", "claim", "close", "create", "destroy", "open", "read", "release", "remove", "report"}
VERBS |= {"reserve", "set", "start", "write"}
RENAMED = {
    "foe_ability_read_run": "ReadRun",  # A catalogue's ReadAbility gives the definition.
    "foe_actor_read": "ReadActor",
    "foe_actor_suspicion_arcs": "GetSuspicionArcs",
    "foe_level_nearest": "FindNearest",
    "foe_level_reachable": "IsReachable",
    "foe_level_cast_ray": "CastRay",
    "foe_mirror_read_packet": "ReadPacket",
    "foe_mirror_write_ack": "WriteAck",
    "foe_socket_remove_all": "RemoveAllSockets",
    "foe_socket_remove_owned": "RemoveOwnedSockets",
    "foe_spot_read": "TryReadSpot",
    "foe_tokens_available": "CanClaimTokens",
    "foe_tokens_clear_budget": "ClearTokenBudget",
    "foe_tokens_clear_target": "ClearTokens",
    "foe_tokens_handed_out_by": "HandsOutTokens",
    "foe_tokens_held_by": "HoldsTokens",
    "foe_tokens_holders": "GetTokenHolders",
    "foe_tokens_read_pool": "ReadTokenPool",
    "foe_tokens_release_all": "ReleaseAllTokens",
    "foe_tokens_set_budget": "SetTokenBudget",
    "foe_window_report": "ReportContact",
    "foe_window_touched": "GetTouchedActors",
}
STATUS, BOOL, NAME = model.Named("foe_status"), model.Named("bool"), model.Named("foe_name")


@dataclass
class Method:
    parameters: list[str] = field(default_factory=list)
    arguments: list[str] = field(default_factory=list)
    before: list[str] = field(default_factory=list)
    pins: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)
    outputs: list[tuple[str, str, str]] = field(default_factory=list)  # The type, the name and the value of each.
    names: list[str] = field(default_factory=list)  # To cite if C does not know one.
    has_error: bool = False


class MethodWriter:
    def __init__(self, types: Types, function: model.Function) -> None:
        self.types = types
        self.function = function
        self.result = function.signature.result
        self.method = Method()

    def value(self, parameter: model.Parameter, of: model.Named) -> None:
        name = camel(parameter.name)
        shown, passed = self.types.stored(of), name
        if of == BOOL:
            shown, passed = "bool", f"(byte)({name} ? 1 : 0)"
        elif of.name in self.types.aliases:
            passed = name + ".Value"
        elif flags := self.types.flags_in(parameter):
            shown, passed = pascal(flags), f"(uint){name}"
        self.method.parameters.append(f"{shown} {name}")
        self.method.arguments.append(passed)
        self.method.names += [name] * (of == NAME)

    def text(self, parameter: model.Parameter) -> None:
        """Tags are few, and are passed in every frame, so their bytes are kept."""
        name = camel(parameter.name)
        self.method.parameters.append(f"string {name}")
        if parameter.name == "tag":
            self.method.arguments.append(f"Utf8.Intern({name})")
        else:
            self.method.pins.append(f"fixed (byte* {name}Bytes = Utf8.Encode({name}))")
            self.method.arguments.append(name + "Bytes")

    def array(self, parameter: model.Parameter, length: model.Parameter) -> None:
        name, item = camel(parameter.name), target_name(parameter.type)
        stored = "byte" if item == "void" else self.types.stored(model.Named(item))
        self.method.parameters.append(f"{stored}[] {name}")
        self.method.pins.append(f"fixed ({stored}* {name}Items = {name})")
        count = f"({name}?.Length ?? 0)"
        if length.name != "capacity":
            self.method.parameters.append(f"int? {camel(length.name)} = null")
            count = f"Arrays.Count({name}, {camel(length.name)}, nameof({name}))"
        self.method.arguments += [name + "Items", ("" if length.type == model.Named("int") else "(UIntPtr)") + count]
        if self.types.holds_text(model.Named(item)):
            self.method.after.append(f"for (int i = 0; i < Math.Min(result, {count}); i++) {name}[i].KeepText();")

    def input(self, parameter: model.Parameter) -> None:
        name, struct = camel(parameter.name), target_name(parameter.type)
        is_optional = f"{self.function.name}.{parameter.name}" in OPTIONAL
        local = name + "Value" if is_optional else name
        self.method.parameters.append(f"{pascal(struct)}{'?' * is_optional} {name}{' = null' * is_optional}")
        self.method.before += [f"var {local} = {name}.GetValueOrDefault();"] * is_optional
        self.method.arguments.append(f"{name}.HasValue ? &{local} : null" if is_optional else f"&{name}")
        if self.types.is_def(struct):
            self.method.before.append(f"{local}.Fill();")
            named = (each for each in self.types.structs[struct].fields() if each.type == NAME)
            self.method.names += [f"{local}.{pascal(each.name)}" for each in named]

    def output(self, parameter: model.Parameter, is_sized: bool) -> None:
        stored = self.types.stored(model.Named(target_name(parameter.type)))
        local = camel(parameter.name) + "Given"
        self.method.before.append(f"var {local} = default({stored});")
        self.method.arguments += [f"&{local}"] + [f"(UIntPtr)sizeof({stored})"] * is_sized
        shown, value = ("int", f"(int){local}") if stored == "UIntPtr" else (stored, local)
        self.method.outputs.append((shown, camel(parameter.name), value))

    def take(self, parameter: model.Parameter, following: model.Parameter | None) -> int:
        """Returns how many parameters it has dealt with, which is none if no rule fits."""
        target = target_name(parameter.type)
        length = following if following and isinstance(following.type, model.Named) else None
        is_plain = bool(target) and self.types.is_plain(model.Named(target))
        is_counted = length is not None and (length.name == "capacity" or length.name.endswith("count"))
        is_sized = length is not None and length.name == "size"
        if isinstance(parameter.type, model.Named):
            self.value(parameter, parameter.type)
        elif parameter.type == TEXT and not is_sized:
            self.text(parameter)
        elif target == "foe_error":
            self.method.has_error = True
            self.method.before.append("var error = default(FoeError);")
            self.method.arguments.append("&error")
        elif length and ((is_plain and is_counted) or (target == "void" and (is_counted or is_sized))):
            self.array(parameter, length)
            return 2
        elif is_plain and points_to_const(parameter.type):
            self.input(parameter)
        elif is_plain and not self.types.holds_text(model.Named(target)):
            self.output(parameter, is_sized)
            return 1 + is_sized
        else:
            return 0
        return 1

    def fits(self) -> bool:
        waiting = list(self.function.signature.parameters[1:])
        while waiting:
            taken = self.take(waiting[0], waiting[1] if len(waiting) > 1 else None)
            if not taken:
                return False
            del waiting[:taken]
        is_size = self.result == model.Named("size_t")
        return isinstance(self.result, model.Named) and self.types.is_plain(self.result) and not is_size

    def only_reads(self) -> bool:
        return points_to_const(self.function.signature.parameters[0].type)

    def is_property(self) -> bool:
        return self.only_reads() and self.result != STATUS and not self.method.parameters

    def name(self) -> str:
        """`foe_actor_move_to` is `MoveTo`, `foe_link_set_open` is `SetLinkOpen`, and `foe_actor_tags` is `GetTags`."""
        owner = target_name(self.function.signature.parameters[0].type)
        words = self.function.name.split("_")[1:]
        if words[0] in ("actor", owner[4:]):
            del words[0]
        elif words[1] in VERBS:
            words[:2] = words[1], words[0]
        is_getter = self.only_reads() and self.result not in (STATUS, BOOL) and not self.is_property()
        return RENAMED.get(self.function.name) or "Get" * is_getter + pascal("_".join(words))

    def check(self) -> str:
        if self.method.has_error:
            return "if (result != FoeStatus.Ok) throw new FoeException(result, error.Message);"
        message = "IntPtr.Zero" if self.only_reads() else "call.Pointer"
        return f"if (result != FoeStatus.Ok) throw Failure({', '.join(['result', message, *self.method.names])});"

    def body(self, ending: list[str]) -> Iterator[str]:
        method = self.method
        call = f"var result = Native.{self.function.name}({', '.join(['call.Pointer', *method.arguments])});"
        *outer, inner = ["using (var call = Enter())", *method.pins]
        yield from [*method.before, *outer, *block(inner, [call, *method.after, *ending])]

    def with_outputs(self, heading: str, ending: list[str]) -> Iterator[str]:
        outputs = self.method.outputs
        parameters = [*self.method.parameters, *(f"out {shown} {name}" for shown, name, _ in outputs)]
        parameters.sort(key=lambda each: each.endswith(" = null"))  # C# wants the optional ones last.
        ending = [*(f"{name} = {value};" for _, name, value in outputs), *ending]
        return block(f"public {heading}({', '.join(parameters)})", self.body(ending))

    def throwing(self) -> Iterator[str]:
        if len(self.method.outputs) != 1:
            return self.with_outputs(f"void {self.name()}", [self.check()])
        shown, _, value = self.method.outputs[0]
        heading = f"public {shown} {self.name()}({', '.join(self.method.parameters)})"
        return block(heading, self.body([self.check(), f"return {value};"]))

    def trying(self) -> Iterator[str]:
        yield from summary(f"As `{self.name()}`, but false in place of an exception for `Refused` or `StaleId`.")
        routine = "if (result == FoeStatus.Refused || result == FoeStatus.StaleId) return false;"
        yield from self.with_outputs(f"bool Try{self.name()}", [routine, self.check(), "return true;"])

    def answering(self) -> Iterator[str]:
        shown, value = self.types.stored(self.result), "result"
        if self.result == BOOL:
            shown, value = "bool", "result != 0"
        elif shown != self.types.passed(self.result):
            value = f"new {shown}(result)"
        if self.is_property():
            return block(f"public {shown} {self.name()}", block("get", self.body([f"return {value};"])))
        return self.with_outputs(f"{shown} {self.name()}", [f"return {value};"])

    def fails_routinely(self) -> bool:
        """Being refused, or naming one who has gone, is routine in a game, and an exception is garbage."""
        is_said = any(each in self.function.doc for each in ("FOE_REFUSED", "FOE_STALE_ID", "passed over"))
        reads_by_id = self.only_reads() and any(each.startswith("FoeActor ") for each in self.method.parameters)
        reads_by_id |= self.only_reads() and self.function.name.endswith("_read")
        return self.result == STATUS and (is_said or reads_by_id) and self.function.name != "foe_world_load"

    def lines(self) -> Iterator[str]:
        yield from summary(f"{self.function.doc}\nIn C: `{self.function.name}`.".strip())
        yield from self.throwing() if self.result == STATUS else self.answering()
        if self.fails_routinely():
            yield from ["", *self.trying()]


def methods(types: Types) -> Iterator[str]:
    written: dict[str, list[Iterator[str]]] = {owner: [] for owner in OWNERS}
    for function in types.functions.values():
        owner = "".join(target_name(each.type) for each in function.signature.parameters[:1])
        writer = MethodWriter(types, function)
        if owner in written and function.name not in LEFT_OUT and writer.fits():
            written[owner].append(writer.lines())
    return spaced(block(f"public unsafe partial class {pascal(name)}", spaced(it)) for name, it in written.items())
