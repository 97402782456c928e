"""Walls, floors, corridors and what grows on them."""

import math

from canvas import chance, drawn, paint
from palette import FLOOR, INK, MOSS, WALL, faded

# The neighbour that each bit of a mask stands for: N, E, S, W, NE, SE, SW, NW.
AROUND = [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)]
# A corner counts only where both sides next to it are clear, which leaves 47 masks.
MASKS = [m for m in range(256) if not any(m >> 4 + i & 1 and m & (1 << i | 1 << (i + 1) % 4) for i in range(4))]
# The row of a wall tile at which its front face begins.
FACE = 6


def neighbours(mask):
    return {offset for bit, offset in enumerate(AROUND) if mask >> bit & 1}


def depth(x, y, is_outside, reach, measure=max):
    """Pixels from (x, y) to the nearest outside pixel, or reach + 1."""
    span = range(-reach, reach + 1)
    found = [measure(abs(dx), abs(dy)) for dx in span for dy in span if is_outside(x + dx, y + dy)]
    return min(found, default=reach + 1)


def cobble(x, y, salt, count):
    """The stone that a pixel belongs to in a pattern that repeats every tile."""
    def distance(stone):
        cx = (stone % count + 0.15 + 0.7 * chance(salt, stone, 0)) * 16 / count
        cy = (stone // count + 0.15 + 0.7 * chance(salt, stone, 1)) * 16 / count
        return ((x - cx + 8) % 16 - 8) ** 2 + ((y - cy + 8) % 16 - 8) ** 2
    return min(range(count * count), key=distance)


def brick_face(x, y):
    course, row = divmod(y - FACE - 1, 3)
    brick, column = divmod((x + 4 * (course % 2)) % 16, 8)
    if y == FACE or y == 15 or row == 2 or column == 7:
        return WALL[1]
    lit = row == 0 and (course < 2 or column < 3) or chance("brick", course, brick) > 0.7
    return WALL[3] if lit else WALL[2]


def rock_face(x, y):
    stone = cobble(x, y * 0.6, "face", 4)
    if y in (FACE, 15) or stone != cobble(x + 1, y * 0.6, "face", 4):
        return WALL[1]
    return WALL[3] if stone != cobble(x - 1, y * 0.6 - 0.6, "face", 4) and y < 13 else WALL[2]


def wall(mask, is_rock):
    floor = neighbours(mask)

    def is_below_top(x, y):
        cell, below = (x // 16, y // 16), (x // 16, y // 16 + 1)
        return cell in floor or y % 16 >= FACE and (below in floor or cell[1] == 0 and (0, 1) in floor)

    def colour_at(x, y):
        if is_below_top(x, y):
            if x == 15 and (1, 0) in floor or x == 0 and (-1, 0) in floor:
                return WALL[1]
            return (rock_face if is_rock else brick_face)(x, y)
        inset = depth(x, y, is_below_top, 6, math.hypot if is_rock else max)
        if inset <= 1 and not is_below_top(x, y + 1):
            return WALL[1]
        if is_rock:
            stone = cobble(x, y, "top", 3)
            if inset > 4.2 + 2 * chance("edge", stone):
                return WALL[0]
            if stone != cobble(x + 1, y, "top", 3) or stone != cobble(x, y + 1, "top", 3):
                return WALL[2]
            return WALL[4] if inset < 3.5 else WALL[3]
        if inset > 5:
            return WALL[1] if inset == 6 else WALL[0]
        runs_across = is_below_top(x, y + inset) or is_below_top(x, y - inset)
        if (x if runs_across else y) % 8 == 3 or inset == 5:
            return WALL[3]
        return WALL[5] if is_below_top(x, y + 1) or inset == 2 and not is_below_top(x, y + 2) else WALL[4]

    return paint(colour_at)


def corridor(mask):
    """A paved way with a gutter along each closed side, so that every bend and junction shows."""
    walls = neighbours(mask)

    def colour_at(x, y):
        inset = depth(x, y, lambda x, y: (x // 16, y // 16) in walls, 3, math.hypot)
        if inset <= 2.3:
            return FLOOR[1] if chance("grit", x, y) > 0.75 else FLOOR[0]
        if inset <= 3.2:
            return FLOOR[4]
        column = (x + 2 * (y // 4 % 2)) % 16
        if y % 4 == 3 or column % 4 == 3:
            return FLOOR[2]
        return FLOOR[4] if chance("sett", column // 4, y // 4) > 0.8 and y % 4 == 0 else FLOOR[3]

    return paint(colour_at)


def flagstones(variant):
    width, height = [(16, 16), (16, 16), (16, 16), (16, 16), (8, 16), (16, 8), (8, 8), (16, 16)][variant]

    def colour_at(x, y):
        u, v = x % width, y % height
        if u == width - 1 or v == height - 1:
            return FLOOR[0] if u == width - 1 and v == height - 1 else FLOOR[1]
        if (u == 0 or v == 0) and chance("lip", variant, x, y) > 0.2:
            return FLOOR[3]
        speck = chance("speck", variant, x // 2, y)
        return FLOOR[3] if speck > 0.96 else FLOOR[1] if speck < 0.025 else FLOOR[2]

    return paint(colour_at)


def earth(variant):
    def colour_at(x, y):
        if chance("pebble", variant, x // 2, y) > 0.96:
            return FLOOR[3]
        if chance("pebble", variant, x // 2, y - 1) > 0.96:
            return FLOOR[0]
        return FLOOR[2] if chance("earth", variant, (x + y % 2) // 3, y) > 0.8 else FLOOR[1]

    return paint(colour_at)


def moss(corners):
    """Bits 0 to 3 say whether moss grows at the NW, NE, SW and SE corner."""
    def colour_at(x, y):
        u, v = (x + 0.5) / 16, (y + 0.5) / 16
        weights = [(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v]
        cover = sum(weight for bit, weight in enumerate(weights) if corners >> bit & 1)
        cover += 0.5 * chance("tuft", x // 2, y // 2) + 0.2 * chance("fray", x, y) - 0.35
        if cover < 0.52 or not corners:
            return None
        blade = chance("blade", x, y)
        return MOSS[0] if cover < 0.8 or blade < 0.3 else MOSS[2] if blade > 0.94 else MOSS[1]

    return paint(colour_at)


def shadow(north, west, corner=False):
    def colour_at(x, y):
        if north and y < 2:
            return faded(INK["k"], 120)
        if north and y < 4 or west and x < 2 or corner and x < 2 and y < 4 - x:
            return faded(INK["k"], 70)

    return paint(colour_at)


def cracks(variant, top=2):
    pixels, (x, y) = set(), (3 + 2 * variant, top)
    for step in range(13 - top):
        pixels.add((x, y))
        x, y = min(14, max(1, x + round(chance("crack", variant, step) * 2.6 - 1.2))), y + 1
        if step == 4:
            pixels |= {(x + i, y + i // 2) for i in range(4)}
    if variant % 2 and top == 2:
        pixels = {(y, x) for x, y in pixels}
    return paint(lambda x, y: faded(INK["k"], 125) if (x, y) in pixels else None)


def rubble(variant):
    pixels = {}
    for stone in range(3):
        x, y = 1 + int(chance("rx", variant, stone) * 10), 2 + stone * 4
        width = 2 + int(chance("rw", variant, stone) * 3)
        for i in range(width):
            pixels[x + i, y + 1] = WALL[3]
            pixels[x + i + 1, y + 2] = FLOOR[0]
        pixels.update({(x + i, y): WALL[4] for i in range(width - 1)})
    return paint(lambda x, y: pixels.get((x, y)))


def creeper():
    def colour_at(x, y):
        if 1 < x < 14 and FACE - 1 <= y < FACE + chance("creeper", x) * 9:
            return MOSS[1] if chance("leaf", x, y) > 0.45 else MOSS[0]

    return paint(colour_at)


BANNER = "YyyyyyyY .RrrrrR. .RryyrR. .RryyrR. .RrrrrR. .RrrrrR. .Rr..rR. .R....R."
GRATE = "MMMMMMM MkMkMkM MkMkMkM MkMkMkM MMMMMMM"


def pictures():
    return {
        "brick": [wall(mask, False) for mask in MASKS],
        "rock": [wall(mask, True) for mask in MASKS],
        "corridor": [*map(corridor, MASKS)],
        "moss": [*map(moss, range(16))],
        "flagstones": [*map(flagstones, range(8))],
        "earth": [*map(earth, range(4))],
        "shadow": [shadow(False, False, True), shadow(True, False), shadow(False, True), shadow(True, True)],
        "cracks": [*map(cracks, range(4))],
        "rubble": [*map(rubble, range(4))],
        "wall-crack": [cracks(2, FACE + 1)],
        "creeper": [creeper()],
        "banner": [drawn(BANNER, top=FACE)],
        "grate": [drawn(GRATE, top=FACE + 2)],
    }
