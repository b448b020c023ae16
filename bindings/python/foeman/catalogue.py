"""Definitions: types, brains, abilities and factions, on top of the stock library."""

import os
from collections.abc import Callable, Iterable
from typing import Self

from .callbacks import callback, received
from .enums import Severity, Status
from .errors import DefinitionError, Error
from .names import decode, encode, name_of, text_of
from .node_tables import node_def
from .nodes import Node
from .raw import FOE_PACK_SIGNATURE, ffi, lib, new_def
from .reading import Record, read
from .records import AbilityInfo, Diagnostic, TypeInfo
from .resource import Resource, call_with_error, create
from .values import CData

FileReader = Callable[[str], bytes | str | None]
"""Gives the contents of a file, or None if there is no such file."""


def _read_file(path: str | os.PathLike[str]) -> bytes:
    with open(path, "rb") as file:
        # One byte more than the library takes, so that it refuses an endless file in its own words.
        start = file.read((lib.FOE_MAX_FILE_MEGABYTES << 20) + 1)
        return start + file.read() if start.startswith(FOE_PACK_SIGNATURE) else start


def _read_included(path: str) -> bytes | None:
    try:
        return _read_file(path)
    except OSError:
        return None


def _characters(contents: bytes | str) -> CData:
    return ffi.new("char[]", contents.encode() if isinstance(contents, str) else bytes(memoryview(contents)))


def _describe(diagnostic: Diagnostic) -> str:
    place = diagnostic.place
    where = f"{place.file}:{place.line}:{place.column}" if place.line else place.file
    return f"{where}: {diagnostic.message}" if where else diagnostic.message


class _Hooks:
    """The callbacks of one load."""

    def __init__(self, read_file: FileReader) -> None:
        self.read_file = read_file
        self.latest: CData = None
        self.diagnostics: list[Diagnostic] = []

    def read(self, _context: CData, path: CData, data: CData, size: CData) -> bool:
        contents = self.read_file(decode(path))
        if contents is None:
            return False
        self.latest = _characters(contents)
        data[0], size[0] = self.latest, len(self.latest) - 1
        return True

    def report(self, _context: CData, diagnostic: CData) -> None:
        self.diagnostics.append(read(Diagnostic, diagnostic, ffi.NULL))


class Catalogue(Resource):
    """It is immutable, so any number of worlds and threads can share one."""

    warnings: tuple[Diagnostic, ...]

    def __init__(
        self,
        text: str | bytes = "",
        *,
        path: str | os.PathLike[str] = "<text>",
        overrides: Iterable[str] = (),
        nodes: Iterable[type[Node]] = (),
        allows_stand_ins: bool = False,
        read_file: FileReader = _read_included,
    ) -> None:
        """Loads YAML or a pack. With neither, it is the stock library alone.

        Messages cite `path`, and includes are relative to it. Each override is "dotted.path=value".
        """
        if isinstance(overrides, str):
            raise TypeError("`overrides` takes a list of texts")
        hooks = _Hooks(read_file)
        contents = _characters(text)
        changes = [ffi.new("char[]", encode(each)) for each in overrides]
        defs = [node_def(each)[0] for each in nodes]
        pointers = {
            "path": ffi.new("char[]", encode(os.fspath(path))),
            "text": contents,
            "read": callback("foe_catalogue_def", "read", hooks.read),
            "report": callback("foe_catalogue_def", "report", hooks.report),
            "overrides": ffi.new("char*[]", changes),
            "nodes": ffi.new("foe_node_def[]", defs),
        }
        counts = {"text_size": len(contents) - 1, "override_count": len(changes), "node_count": len(defs)}
        source = new_def("foe_catalogue_def", allows_stand_ins=allows_stand_ins, **pointers, **counts)
        try:
            self._handle = create("foe_catalogue", lib.foe_catalogue_load, source, release=lib.foe_catalogue_release)
        except Error as error:
            faults = [_describe(each) for each in hooks.diagnostics if each.severity == Severity.ERROR]
            raise DefinitionError(error.status, "\n".join(faults) or error.message, hooks.diagnostics) from None
        self.warnings = tuple(hooks.diagnostics)

    @classmethod
    def from_file(
        cls,
        path: str | os.PathLike[str],
        *,
        overrides: Iterable[str] = (),
        nodes: Iterable[type[Node]] = (),
        allows_stand_ins: bool = False,
    ) -> Self:
        return cls(_read_file(path), path=path, overrides=overrides, nodes=nodes, allows_stand_ins=allows_stand_ins)

    def types(self) -> list[str]:
        handle = self.handle
        names = ffi.new("foe_name[]", lib.foe_catalogue_names(handle, lib.FOE_LISTING_TYPES, ffi.NULL, 0))
        lib.foe_catalogue_names(handle, lib.FOE_LISTING_TYPES, names, len(names))
        return [text_of(name, handle) for name in names]

    def type_info(self, name: str) -> TypeInfo:
        return self._read(TypeInfo, "type", lib.foe_catalogue_read_type, name)

    def ability_info(self, name: str) -> AbilityInfo:
        return self._read(AbilityInfo, "ability", lib.foe_catalogue_read_ability, name)

    def pack(self) -> bytes:
        """All that was loaded, in the binary form that the constructor also takes."""
        return received(lambda to: call_with_error(lib.foe_catalogue_write_pack, self.handle, to, ffi.NULL))

    def _read(self, record: type[Record], what: str, function: Callable[..., int], name: str) -> Record:
        handle = self.handle
        info = ffi.new(f"foe_{what}_info*")
        status = function(handle, name_of(name), info, ffi.sizeof(info[0]))
        if status != Status.OK:
            raise Error(Status(status), f"there is no {what} `{name}`")
        return read(record, info, handle)
