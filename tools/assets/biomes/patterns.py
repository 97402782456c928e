"""Textures that repeat without a seam: noise, cracked cells and heaps of lumps."""

import math
from dataclasses import dataclass
from functools import cache

from biomes.brush import TILE, chance


def noise(salt: str, x: float, y: float, grain: int, period: int = TILE) -> float:
    """Smooth noise from 0 to 1, with features about `grain` pixels wide."""
    column, u = divmod(x / grain, 1)
    row, v = divmod(y / grain, 1)
    count = period // grain

    def corner(dx: int, dy: int) -> float:
        return chance(salt, int(column + dx) % count, int(row + dy) % count)

    upper = corner(0, 0) * (1 - u) + corner(1, 0) * u
    lower = corner(0, 1) * (1 - u) + corner(1, 1) * u
    return upper * (1 - v) + lower * v


@dataclass(frozen=True)
class Lump:
    """One stone or spray of leaves. `luck` is the same wherever it repeats."""

    x: float
    y: float
    luck: float


@dataclass(frozen=True)
class Scatter:
    """Lumps in staggered rows, `columns` by `rows` of them to a square of `period` pixels."""

    salt: str
    columns: int
    rows: int
    period: int = TILE
    jitter: float = 0.7

    def cell(self, x: int, y: int) -> Lump:
        """The nearest lump, which breaks the plane into stones that fit together."""
        return _nearest(self, x, y)

    def facet(self, x: int, y: int) -> int | None:
        """1 on a stone's lit edge, -1 on its dark edge, 0 within, and None in a joint."""
        stone = self.cell(x, y)
        if stone != self.cell(x + 1, y) or stone != self.cell(x, y + 1):
            return None
        if stone != self.cell(x, y - 1) or stone != self.cell(x - 1, y):
            return 1
        return -1 if stone != self.cell(x, y + 2) else 0

    def heap(self, x: int, y: int, radius: float) -> list[tuple[Lump, float]]:
        """The round lumps over a pixel, north first, each with its light there from -1 to 1."""
        return _heap(self, x, y, radius)

    def near(self, x: int, y: int) -> list[Lump]:
        column, row = x * self.columns // self.period, y * self.rows // self.period
        return [_lump(self, column + i, row + j) for j in range(-2, 3) for i in range(-2, 3)]


@cache
def _lump(scatter: Scatter, column: int, row: int) -> Lump:
    key = scatter.salt, column % scatter.columns, row % scatter.rows
    across = column + 0.25 + row % scatter.rows % 2 / 2 + (chance(*key, "x") - 0.5) * scatter.jitter
    down = row + 0.5 + (chance(*key, "y") - 0.5) * scatter.jitter
    size = scatter.period
    return Lump(across * size / scatter.columns, down * size / scatter.rows, chance(*key))


@cache
def _heap(scatter: Scatter, x: int, y: int, radius: float) -> list[tuple[Lump, float]]:
    found = []
    for lump in scatter.near(x, y):
        size = radius * (0.85 + 0.3 * lump.luck)
        u, v = (x - lump.x) / size, (y - lump.y) / size
        if math.hypot(u, v) < 1:
            found.append((lump, 1 - 1.45 * math.hypot(u + 0.2, v + 0.4)))
    return sorted(found, key=lambda pair: pair[0].y)


@cache
def _nearest(scatter: Scatter, x: int, y: int) -> Lump:
    def distance(lump: Lump) -> float:
        return math.hypot((x - lump.x) * scatter.columns, (y - lump.y) * scatter.rows)

    return min(scatter.near(x, y), key=distance)
