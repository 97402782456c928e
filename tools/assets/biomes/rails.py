"""Track for corridors one tile wide: straights, bends, points, crossings and buffers."""

import math
from itertools import combinations

from biomes.brush import TILE, Colour, Materials
from biomes.shapes import EAST, NORTH, SOUTH, WEST, Shape

Side = tuple[int, int]
# Pixels from the middle of the track to the middle of a rail.
HALF_GAUGE = 3.5
SLEEPER_REACH = 5.6


def routes(shape: Shape) -> list[tuple[Side, Side]]:
    """The pairs of sides that track joins. Where the way is wider than a tile there are none."""
    sides = [side for side in (NORTH, SOUTH, EAST, WEST) if side not in shape]
    pairs = list(combinations(sides, 2))
    bends = [pair for pair in pairs if corner(*pair) != (0, 0)]
    if any(corner(*bend) not in shape for bend in bends):
        return []
    if len(sides) == 1:
        return [(sides[0], sides[0])]
    straights = [pair for pair in pairs if pair not in bends]
    return straights if len(sides) == 4 else straights + bends[:1]


def corner(first: Side, second: Side) -> Side:
    return first[0] + second[0], first[1] + second[1]


def place(route: tuple[Side, Side], x: int, y: int) -> tuple[float, float]:
    """Pixels from the middle of the track, and along it."""
    u, v = x + 0.5 - TILE / 2, y + 0.5 - TILE / 2
    dx, dy = corner(*route)
    if dx and dy:
        u, v = TILE / 2 - u * dx, TILE / 2 - v * dy
        return abs(math.hypot(u, v) - TILE / 2), math.atan2(v, u) / (math.pi / 2) * TILE
    return (abs(v), x + 0.5) if route[0][0] else (abs(u), y + 0.5)


def track(materials: Materials, shape: Shape, x: int, y: int) -> Colour | None:
    laid = routes(shape)
    if not laid:
        return None
    side, other = laid[0]
    across, along = place(laid[0], x, y)
    if side == other and (ahead := (x - 7.5) * side[0] + (y - 7.5) * side[1]) < -1:
        is_buffer = ahead > -4 and across < SLEEPER_REACH
        return materials.wood[4 if ahead < -3 else 3 if ahead < -2 else 0] if is_buffer else None

    def is_rail(x: int, y: int) -> bool:
        return any(abs(place(route, x, y)[0] - HALF_GAUGE) < 0.55 for route in laid)

    if is_rail(x, y):
        return materials.stone[4]
    if is_rail(x - 1, y) or is_rail(x, y - 1):
        return materials.stone[1]
    sleeper = (along - 1) % (TILE / 3)
    if across < SLEEPER_REACH and sleeper < 3:
        return materials.wood[2] if sleeper < 2 else materials.floor[0]
    return None
