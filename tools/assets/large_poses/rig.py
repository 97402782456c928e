"""Poses jointed figures: swings parts about a pivot, and draws limbs between joints.

A point is an `x` and a height, measured as the `left` and `lift` of a `posing.Part` are.
"""

import math
from collections.abc import Callable
from functools import cache
from itertools import pairwise, product

from posing import Frame, Part, grid, moved
from sketch import recoloured

Point = tuple[float, float]
Pixels = dict[tuple[int, int], str]

# A drawing is doubled this often before it is turned, which keeps its thin lines whole.
DOUBLINGS = 2


def pixels_of(part: Part) -> Pixels:
    return {
        (x, y): letter
        for y, row in enumerate(reversed(part.text.split()), part.lift)
        for x, letter in enumerate(row, part.left)
        if letter != "."
    }


def part_of(pixels: Pixels, outline: bool = True) -> Part:
    xs, ys = zip(*pixels, strict=True)
    columns, heights = range(min(xs), max(xs) + 1), range(max(ys), min(ys) - 1, -1)
    rows = ("".join(pixels.get((x, y), ".") for x in columns) for y in heights)
    return Part(" ".join(rows), min(xs), min(ys), outline)


def middle(part: Part) -> Point:
    rows = grid(part.text)
    return part.left + (len(rows[0]) - 1) / 2, part.lift + (len(rows) - 1) / 2


def doubled(pixels: Pixels) -> Pixels:
    """Twice the size, with diagonal steps smoothed by the Scale2x rule."""
    around = {(x + dx, y + dy) for x, y in pixels for dx, dy in ((0, 0), (1, 0), (-1, 0))}
    result = {}
    for (x, y), (dx, dy) in product(around, product((-1, 1), repeat=2)):
        beside, above = pixels.get((x + dx, y)), pixels.get((x, y + dy))
        is_corner = beside == above not in (pixels.get((x - dx, y)), pixels.get((x, y - dy)))
        if letter := beside if is_corner else pixels.get((x, y)):
            result[2 * x + (dx > 0), 2 * y + (dy > 0)] = letter
    return result


@cache
def enlarged(text: str) -> Pixels:
    pixels = pixels_of(Part(text, 0))
    for _ in range(DOUBLINGS):
        pixels = doubled(pixels)
    return pixels


def swung_point(point: Point, degrees: float, pivot: Point) -> Point:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    x, y = point[0] - pivot[0], point[1] - pivot[1]
    return pivot[0] + x * cos + y * sin, pivot[1] - x * sin + y * cos


def swung_part(part: Part, degrees: float, pivot: Point) -> Part:
    fine, scale, rows = enlarged(part.text), 2**DOUBLINGS, grid(part.text)
    new_x, new_y = map(round, swung_point(middle(part), degrees, pivot))
    reach = math.ceil(math.hypot(len(rows), len(rows[0])) / 2) + 1
    pixels = {}
    for dx, dy in product(range(-reach, reach + 1), repeat=2):
        x, y = swung_point((new_x + dx, new_y + dy), -degrees, pivot)
        # A little over a half, so that a quarter turn never lands between two pixels.
        source = (x - part.left + 0.51) * scale, (y - part.lift + 0.51) * scale
        if letter := fine.get((math.floor(source[0]), math.floor(source[1]))):
            pixels[new_x + dx, new_y + dy] = letter
    return part_of(pixels, part.outline) if pixels else part


def swung(parts: Frame, degrees: float, pivot: Point) -> Frame:
    """The parts turned clockwise, as one, about `pivot`."""
    return [swung_part(part, degrees, pivot) for part in parts] if degrees else parts


def at(text: str, x: int, y: int, degrees: float = 0, outline: bool = True) -> Part:
    """A drawing with its middle at a point, turned clockwise."""
    rows = grid(text)
    part = Part(text, x - len(rows[0]) // 2, y - len(rows) // 2, outline)
    return swung([part], degrees, middle(part))[0]


def grounded(parts: Frame, lift: int = 0) -> Frame:
    """The parts raised or lowered, as one, until the lowest is `lift` above the floor."""
    return moved(parts, 0, lift - min(part.lift for part in parts))


def lying(text: str, x: int, degrees: float = 0, lift: int = 0) -> Part:
    """A drawing turned clockwise and set down with its middle at `x`."""
    return at(text, x, 0, degrees)._replace(lift=lift)


def fused(parts: Frame) -> Part:
    """The parts inside one outline."""
    return part_of({place: letter for part in parts for place, letter in pixels_of(part).items()})


def tinted(parts: Frame, **swap: str) -> Frame:
    return repainted(parts, lambda text: recoloured(text, **swap))


def repainted(parts: Frame, paint: Callable[[str], str]) -> Frame:
    return [part._replace(text=paint(part.text)) for part in parts]


def hung(text: str, left: int, degrees: int = 0, lift: int = 0) -> Part:
    """A leg that is swung back by `degrees` from its top, and ends `lift` above the floor."""
    hip = left + 3, len(text.split()) - 1
    return grounded(swung([Part(text, left)], degrees, hip), lift)[0]


def curve(*joints: Point) -> list[Point]:
    """A path through the first and last joints that rounds off those between them."""
    path = list(joints)
    for _ in range(2):
        cuts = [between(a, b, share) for a, b in pairwise(path) for share in (0.25, 0.75)]
        path = [path[0], *cuts, path[-1]]
    return path


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def limb(joints: list[Point], tones: str, width: float = 1, tip: float | None = None) -> Part:
    """A leg, tail or stem that tapers from `width` to `tip`.

    Its three tones are for the top edge, the inside and the lower right edge.
    """
    taper = 0 if tip is None else tip - width
    filled = set()
    for index, (start, end) in enumerate(pairwise(joints)):
        steps = max(1, math.ceil(max(abs(end[0] - start[0]), abs(end[1] - start[1]))))
        for step in range(steps + 1):
            x, y = between(start, end, step / steps)
            size = max(1, round(width + taper * (index + step / steps) / (len(joints) - 1)))
            offset = (size - 1) / 2
            left, lift = math.floor(x - offset + 0.5), math.floor(y - offset + 0.5)
            filled |= {
                (left + dx, max(lift + dy, 0))
                for dx, dy in product(range(size), repeat=2)
                if math.hypot(dx - offset, dy - offset) <= size / 2
            }

    def tone(x: int, y: int) -> str:
        if (x, y + 1) not in filled:
            return tones[0]
        return tones[1] if {(x + 1, y), (x, y - 1)} <= filled else tones[2]

    return part_of({(x, y): tone(x, y) for x, y in filled})
