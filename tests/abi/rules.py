"""Which changes break the ABI. `abidiff` cannot say, since only our own conventions tell which structs may grow."""

from collections.abc import Iterator

from record import Abi, Member, Struct

SPARE = ("reserved", "padding")
# The library fills each of these, and hands out a pointer to just one.
LENT = ("foe_choice", "foe_diagnostic", "foe_node_call", "foe_pen")


def may_grow(name: str, released: Abi) -> bool:
    members = released.structs[name].members
    is_def = "size" in members and members["size"].offset == 0
    # The size of foe_event bounds these, and that of a table's rows is stated in the table.
    details = released.structs["foe_event"].members.values()
    is_detail = name.endswith("_event") and any(each.type == name for each in details)
    return is_def or is_detail or name in (*LENT, "foe_field") or f"{name}*" in released.passed_with_size


def lies_within(member: Member, spare: Member) -> bool:
    return spare.offset <= member.offset and member.offset + member.size <= spare.offset + spare.size


def struct_breaks(name: str, was: Struct, now: Struct, can_grow: bool) -> Iterator[str]:
    if now.size < was.size or (now.size > was.size and not can_grow):
        yield f"{name} had {was.size} bytes, and has {now.size}"
    for member, old in was.members.items():
        new = now.members.get(member)
        if member not in SPARE and (not new or (new.type, new.offset) != (old.type, old.offset)):
            yield f"{name}.{member} was {old.type} at byte {old.offset}, and has changed or gone"
    spares = [each for member, each in was.members.items() if member in SPARE]
    for member, new in now.members.items():
        # A program's padding may hold anything, and a copy need not keep it.
        is_in_padding = new.offset < was.size and not any(lies_within(new, spare) for spare in spares)
        if member not in was.members and is_in_padding:
            yield f"{name}.{member} is new, and neither takes reserved bytes nor starts past byte {was.size}"


def breaks(released: Abi, present: Abi) -> Iterator[str]:
    for was, now in (
        (released.functions, present.functions),
        (released.aliases, present.aliases),
        (released.values, present.values),
    ):
        yield from (
            f"{name} was {was[name]}, and is {now.get(name, 'gone')}" for name in was if now.get(name) != was[name]
        )
    for name, old in released.structs.items():
        yield from struct_breaks(name, old, present.structs.get(name, Struct(0, {})), may_grow(name, released))
