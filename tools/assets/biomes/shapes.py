"""The geometry of the 47-shape series: where a pixel lies against its tile's edges."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

import terrain

from biomes.brush import TILE, Colour, Picture, paint

NORTH, EAST, SOUTH, WEST = (0, -1), (1, 0), (0, 1), (-1, 0)
# The row of a wall tile at which its front face begins.
FACE: int = terrain.FACE
FAR = 99.0


@dataclass(frozen=True)
class Shape:
    """The offsets of the neighbours that differ from the tile."""

    differing: frozenset[tuple[int, int]]

    def __contains__(self, offset: tuple[int, int]) -> bool:
        return offset in self.differing

    def inset(self, x: int, y: int, radius: float = 0) -> float:
        """Pixels to the nearest differing neighbour, with outer corners rounded to `radius`."""
        nearest = FAR
        for dx, u in ((-1, x + 0.5), (1, TILE - x - 0.5)):
            for dy, v in ((-1, y + 0.5), (1, TILE - y - 0.5)):
                across, down = (dx, 0) in self, (0, dy) in self
                if across and down and max(u, v) < radius:
                    nearest = min(nearest, radius - math.hypot(radius - u, radius - v))
                corner = math.hypot(u, v) if (dx, dy) in self else FAR
                nearest = min(nearest, corner, u if across else FAR, v if down else FAR)
        return nearest

    def is_below_top(self, x: int, y: int) -> bool:
        """For a wall: whether a pixel, in this tile or beside it, is floor or a front face."""
        column, row = x // TILE, y // TILE
        has_face = (column, row + 1) in self or (row == 0 and SOUTH in self)
        return (column, row) in self or (has_face and y % TILE >= FACE)

    def rim(self, x: int, y: int) -> tuple[int, int]:
        """For a wall's top: the shortest step from a pixel to one that is off the top."""
        return min(self.edges(x, y), key=_length, default=(int(FAR), 0))

    def edges(self, x: int, y: int) -> list[tuple[int, int]]:
        """For a wall's top: the step from a pixel to each floor tile and face round it."""
        return [
            (min(max(x, left), left + TILE - 1) - x, min(max(y, top), bottom) - y)
            for left, top, bottom in _off_top(self)
        ]

    def depth(self, x: int, y: int) -> int:
        """The length of that step: 1 on the very edge, and 0 off the top."""
        return max(map(abs, self.rim(x, y)))


SHAPES = [Shape(frozenset(terrain.neighbours(mask))) for mask in terrain.MASKS]


@cache
def _off_top(shape: Shape) -> list[tuple[int, int, int]]:
    """The left, top and bottom of each tile-wide box of floor or face round a wall's top."""
    return [
        (left, top + start, top + end - 1)
        for top in (TILE, 0, -TILE)
        for left in (-TILE, 0, TILE)
        for start, end in ((0, FACE), (FACE, TILE))
        if shape.is_below_top(left, top + start)
    ]


def _length(step: tuple[int, int]) -> list[int]:
    return sorted(map(abs, step), reverse=True)


def series(shader: Callable[[Shape, int, int], Colour | None]) -> list[Picture]:
    return [paint(partial(shader, shape)) for shape in SHAPES]


def patch_cover(corners: int, x: float, y: float) -> float:
    """From 0 to 1, how near a pixel is to the corners (NW 1, NE 2, SW 4, SE 8) that are set."""
    u, v = (x + 0.5) / TILE, (y + 0.5) / TILE
    weights = [(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v]
    return sum(weight for bit, weight in enumerate(weights) if corners >> bit & 1)
