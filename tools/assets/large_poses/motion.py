"""What a blow or a fall throws off: smears, streaks, dust, and the pieces of a broken drawing."""

import math
from itertools import product

from canvas import chance
from posing import Frame, Part, bare, grid, moved

from .rig import Pixels, Point, at, middle, part_of, pixels_of, swung_point

# A puff of dust as it swells and thins out.
PUFFS = [
    ".uu... uuuUu. UUUUUU",
    "..uu..... .uwuu.uu. .uuuUuuuU uuUuuuuUU .UUU.UUU.",
    ".uu...... uuU...uU. .U....UU. ...uU.... ...U....U",
]


def smear(centre: Point, radius: float, start: int, end: int, width: float, tones: str) -> Part:
    """The crescent that a blow leaves, thickest near `end`, in an outer and an inner tone.

    The angles are in degrees clockwise from straight up.
    """
    pixels: Pixels = {}
    reach = math.ceil(radius)
    for dx, dy in product(range(-reach, reach + 1), repeat=2):
        x, y = round(centre[0]) + dx, round(centre[1]) + dy
        swept = (math.degrees(math.atan2(dx, dy)) - start) * math.copysign(1, end - start) % 360
        share, depth = swept / abs(end - start), radius - 0.3 - math.hypot(dx, dy)
        if y >= 0 and share < 1 and 0 <= depth < 0.7 + width * math.sin(share**2 * math.pi):
            pixels[x, y] = tones[depth > max(1.2, width / 2)]
    return part_of(pixels, outline=False)


def streaks(left: int, lifts: list[int], length: int) -> Frame:
    """Lines of speed behind something that moves to the right."""
    return [
        bare("Uu" + "w" * (length - 2 - index % 2), left + 2 * (index % 2), lift)
        for index, lift in enumerate(lifts)
    ]


def dust(stage: int, *xs: int) -> Frame:
    """A puff on the floor at each `x`, at a stage from 0 to 2."""
    puff = PUFFS[stage]
    return [bare(puff, x - len(grid(puff)[0]) // 2, stage // 2) for x in xs]


def ring(
    bits: list[str], centre: Point, radius: float, turn: float = 0, outline: bool = False
) -> Frame:
    """Bits spaced evenly around `centre`, from `turn` degrees, without any under the floor."""
    parts = []
    for index, bit in enumerate(bits):
        angle = turn + 360 * index / len(bits)
        x, y = swung_point((centre[0], centre[1] + radius), angle, centre)
        parts.append(at(bit, round(x), round(y), outline=outline))
    return [part for part in parts if part.lift >= 0]


def broken(part: Part, size: int) -> Frame:
    """The part as uneven pieces of about `size` pixels across, each still in its place."""
    pixels = pixels_of(part)
    seeds = [
        ((x + chance("across", x, y)) * size, (y + chance("up", x, y)) * size)
        for x, y in sorted({(x // size, y // size) for x, y in pixels})
    ]
    pieces: dict[Point, Pixels] = {}
    for place, letter in pixels.items():
        distances = {seed: math.dist(seed, place) for seed in seeds}
        pieces.setdefault(min(seeds, key=distances.__getitem__), {})[place] = letter
    return [part_of(piece) for piece in pieces.values() if len(piece) > 2]


def bevelled(part: Part, tones: str) -> Part:
    """A piece whose middle tone, of three, turns light along its top and dark along its bottom."""
    pixels = pixels_of(part)
    for (x, y), letter in pixels.items():
        if letter == tones[1] and (x, y + 1) not in pixels:
            pixels[x, y] = tones[0]
        elif letter == tones[1] and not {(x, y - 1), (x + 1, y)} <= pixels.keys():
            pixels[x, y] = tones[2]
    return part_of(pixels)


def burst(parts: Frame, centre: Point, spread: float) -> Frame:
    """The parts pushed apart until each is `spread` times as far from `centre`."""
    pushed = []
    for part in parts:
        x, y = middle(part)
        right, up = (x - centre[0]) * (spread - 1), (y - centre[1]) * (spread - 1)
        pushed += moved([part], round(right), max(round(up), -part.lift))
    return pushed


def scattered(
    parts: Frame, x: float, age: float, spread: float, hop: float = 0, heap: int = 0
) -> Frame:
    """The parts as they tumble away from `x`. At `age` 1 they have come to rest.

    Each ends `spread` times as far from `x` as it began, and up to `heap` above the floor.
    """
    thrown = []
    for index, part in enumerate(parts):
        start_x, start_y = middle(part)
        luck = chance("scatter", index)
        end_x = x + (start_x - x) * spread + 3 * (luck - 0.5)
        spin = math.copysign(90 * age, start_x - x) if luck > 0.3 else 0
        new_x = round(start_x + (end_x - start_x) * math.sqrt(age))
        rest = heap * chance("rest", index) / (1 + abs(end_x - x) / 12)
        fall = (part.lift - rest) * age**2
        lift = part.lift - fall + 4 * hop * (0.5 + luck) * age * (1 - age)
        thrown.append(at(part.text, new_x, round(start_y), spin)._replace(lift=round(lift)))
    return sorted(thrown, key=lambda part: -part.lift)
