"""Walls: a top that gives way to bedrock, and a front face where floor lies to the south."""

from collections.abc import Callable

from biomes.brush import TILE, Colour, Picture, Ramp, Shader, tone
from biomes.patterns import Scatter
from biomes.shapes import EAST, FACE, FAR, WEST, Shape, series

Top = Callable[[Shape, int, int], Colour | None]


def walls(top: Top, face: Shader, outline: Colour, rounding: float = 0) -> list[Picture]:
    """`face` is given rows counted from the top of the face."""

    def shader(shape: Shape, x: int, y: int) -> Colour | None:
        if rounding and shape.inset(x, y, rounding) < 1:
            return outline
        if not shape.is_below_top(x, y):
            return top(shape, x, y)
        is_end = (x == 0 and WEST in shape) or (x == TILE - 1 and EAST in shape)
        return outline if is_end else face(x, y - FACE)

    return series(shader)


def is_front(shape: Shape, x: int, y: int) -> bool:
    """Whether the nearest edge of the top is the one above a face."""
    dx, dy = shape.rim(x, y)
    return dy > abs(dx)


def along(shape: Shape, x: int, y: int) -> int:
    """A pixel's place along the nearest edge of the top."""
    dx, dy = shape.rim(x, y)
    return x if abs(dy) >= abs(dx) else y


def room(shape: Shape, x: int, y: int, reach: float) -> float:
    """Pixels left before a top that is `reach` wide ends. Above a face the tile ends sooner."""
    spare = [
        (FACE - 1 if dy > abs(dx) else reach) - max(abs(dx), abs(dy))
        for dx, dy in shape.edges(x, y)
    ]
    return max(spare, default=-FAR)


def heaped(lumps: Scatter, radius: float, colours: Ramp, reach: float, relief: float) -> Top:
    """A top of round lumps, `reach` pixels wide, that darkens where it meets the bedrock."""

    def top(shape: Shape, x: int, y: int) -> Colour | None:
        heap = lumps.heap(x, y, radius)
        light = heap[-1][1] if heap else -0.7
        depth, front = shape.depth(x, y), is_front(shape, x, y)
        spare = room(shape, x, y, reach) + light * 2
        if spare < -0.6:
            return None
        if not front and depth + light * 1.6 < 2:
            return colours[0 if depth == 1 else 1]
        level = len(colours) - 2.7 + light * relief - max(0, 0.8 - spare)
        return tone(colours, level + (0.5 if front and depth < 3 else 0))

    return top


def heap_tone(lumps: Scatter, radius: float, x: int, y: int) -> float:
    """The light on a heap of lumps, from -1 in the gaps to 1."""
    heap = lumps.heap(x, y, radius)
    return heap[-1][1] if heap else -1
