"""Levels: what blocks sight and shots, and where bodies can walk."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Self

from .enums import PathStatus, Status
from .raw import ffi, lib, new_def
from .resource import Resource, check, create
from .values import Body, Box, CData, Point, Vec3, vector

_STOCK_BODY = Body()


@dataclass(frozen=True, slots=True)
class FoundPath:
    status: PathStatus
    length: float
    corners: list[Vec3]


def _point(value: CData) -> Vec3:
    return Vec3(value.x, value.y, value.z)


class Level(Resource):
    """It is immutable, so any number of worlds and threads can share one. Make it with one of the class methods.

    There is a navmesh for each of `bodies`, or one for the stock body.
    """

    def __init__(self) -> None:
        raise TypeError("make a level with from_boxes, from_grid, from_map, from_mesh, from_bytes or from_file")

    @classmethod
    def _make(
        cls,
        function: Callable[..., int],
        *args: Any,
        struct: str = "foe_level_def",
        bodies: Iterable[Body] = (),
        **fields: Any,
    ) -> Self:
        sizes = ffi.new("foe_body_size[]", list(bodies))
        made = new_def(struct, bodies=sizes, body_count=len(sizes), **fields)
        level = cls.__new__(cls)
        level._handle = create("foe_level", function, made, *args, release=lib.foe_level_release)
        return level

    @classmethod
    def from_boxes(
        cls, width: float, depth: float, boxes: Iterable[tuple[Point, Point]] = (), *, bodies: Iterable[Body] = ()
    ) -> Self:
        """A floor from the origin to x = `width` and z = `depth`. Each box is its least and its greatest corner."""
        solids = ffi.new("foe_box[]", [(vector(least), vector(greatest)) for least, greatest in boxes])
        return cls._make(lib.foe_level_from_boxes, width, depth, solids, len(solids), bodies=bodies)

    @classmethod
    def from_grid(
        cls,
        rows: Sequence[str] | Sequence[Sequence[int]],
        *,
        cell_size: float = 1,
        wall_height: float = 3,
        bodies: Iterable[Body] = (),
    ) -> Self:
        """Columns run along x, and rows along z. Ground is 0, or in text `.`, `G` or `S`; all else is wall."""
        if isinstance(rows, str):
            raise TypeError("a grid is a list of rows; for the text of a .map file, use from_map")
        columns = len(rows[0]) if len(rows) else 0
        if any(len(row) != columns for row in rows):
            raise ValueError("the rows of a grid must all be of one length")
        cells = bytes(cell not in (0, ".", "G", "S") for row in rows for cell in row)
        scale: dict[str, Any] = {"cell_size": cell_size, "wall_height": wall_height}
        return cls._make(lib.foe_level_from_grid, cells, len(cells), columns, bodies=bodies, **scale)

    @classmethod
    def from_map(cls, text: str, *, cell_size: float = 1, wall_height: float = 3, bodies: Iterable[Body] = ()) -> Self:
        """From the text of a Moving AI `.map` file."""
        data = text.encode()
        scale: dict[str, Any] = {"cell_size": cell_size, "wall_height": wall_height}
        return cls._make(lib.foe_level_from_map, data, len(data), bodies=bodies, **scale)

    @classmethod
    def from_mesh(
        cls,
        vertices: Iterable[Point],
        triangles: Iterable[Sequence[int]],
        *,
        max_slope: float = 50,
        bodies: Iterable[Body] = (),
    ) -> Self:
        """Bakes triangles, each three indices into `vertices`. It needs the addon `foeman-bake`."""
        points = ffi.new("foe_vec3[]", [vector(each) for each in vertices])
        indices = ffi.new("uint32_t[]", [index for a, b, c in triangles for index in (a, b, c)])
        return cls._make(
            lib.foe_bake,
            struct="foe_bake_def",
            bodies=bodies,
            vertices=points,
            vertex_count=len(points),
            indices=indices,
            triangle_count=len(indices) // 3,
            max_slope=max_slope,
        )

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        """Opens a baked level: what `save` gives, or `foeman bake` writes."""
        view = ffi.from_buffer(data)
        return cls._make(lib.foe_level_load, view, len(view))

    @classmethod
    def from_file(cls, path: str | os.PathLike[str]) -> Self:
        """The same, from a file."""
        with open(path, "rb") as file:
            return cls.from_bytes(file.read())

    def save(self) -> bytes:
        handle = self.handle
        data = ffi.new("char[]", lib.foe_level_save(handle, ffi.NULL, 0))
        lib.foe_level_save(handle, data, len(data))
        return bytes(ffi.buffer(data))

    @property
    def bounds(self) -> Box:
        box = lib.foe_level_bounds(self.handle)
        return Box(_point(box.min), _point(box.max))

    def nearest(self, point: Point, *, reach: float = 2, radius: float = _STOCK_BODY.radius) -> Vec3 | None:
        """The nearest point where such a body can stand, if one is within `reach`."""
        found = ffi.new("foe_vec3*")
        status = lib.foe_level_nearest(self.handle, radius, vector(point), reach, found)
        if status == Status.OFF_LEVEL:
            return None
        check(status)
        return _point(found)

    def cast_ray(self, start: Point, end: Point) -> float:
        """How far along the segment it first meets the level, from 0 to 1. It is 1 if the way is clear."""
        return lib.foe_level_cast_ray(self.handle, vector(start), vector(end))

    def find_path(self, start: Point, goal: Point, *, radius: float = _STOCK_BODY.radius) -> FoundPath:
        handle = self.handle
        destroy = lib.foe_path_finder_destroy
        with create("foe_path_finder", lib.foe_path_finder_create, handle, radius, release=destroy) as finder:
            path = ffi.new("foe_path*")
            check(lib.foe_path_find(finder, vector(start), vector(goal), path, ffi.sizeof("foe_path")))
            corners = [_point(path.corners[index]) for index in range(path.corner_count)]
        return FoundPath(PathStatus(path.status), path.length, corners)
