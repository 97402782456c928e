"""Shaded cloth and balls, which change shape in every frame, and the strips that hold a figure."""

import math
from collections.abc import Callable, Sequence
from itertools import product

from figures import STAR
from large_poses.rig import Pixels, Point, at, part_of, pixels_of
from posing import LARGEST_SIDE, Frame, Part, Strips, strip

# The letter of the cloth at an `x`, a height, and a share of the way across it from the left.
Weave = Callable[[int, int, float], str | None]


def shade(tones: str, darkness: float) -> str:
    """One of the tones, which run from light at 0 to dark at 1."""
    return tones[min(max(int(darkness * len(tones)), 0), len(tones) - 1)]


def eased(values: Sequence[float], share: float) -> float:
    """The value at a share of the way along a curve that the values pull toward themselves."""
    last = len(values) - 1
    return sum(
        value * math.comb(last, index) * share**index * (1 - share) ** (last - index)
        for index, value in enumerate(values)
    )


def cloth(top: int, hem: int, left: Sequence[float], right: Sequence[float], weave: Weave) -> Part:
    """Cloth that hangs between two curved edges, which are given from the top down."""
    pixels: Pixels = {}
    for y in range(hem, top + 1):
        down = (top - y) / (top - hem)
        start, end = round(eased(left, down)), round(eased(right, down))
        for x in range(start, end + 1):
            if letter := weave(x, y, (x - start) / (end - start)):
                pixels[x, y] = letter
    return part_of(pixels)


def folded(tones: str, across: float, folds: float, phase: float = 0) -> str:
    """The tone of folded cloth that is lit from the left."""
    return shade(tones, 0.2 + 0.6 * across + 0.2 * math.sin(across * folds * math.tau + phase))


def disc(centre: Point, radii: Point, paint: Callable[[float, float], str]) -> Part:
    """An ellipse. `paint` is given each pixel's place in it, from -1 to 1 rightward and upward."""
    pixels: Pixels = {}
    reach = math.ceil(max(radii)) + 1
    for dx, dy in product(range(-reach, reach + 1), repeat=2):
        x, y = round(centre[0]) + dx, round(centre[1]) + dy
        if y >= 0 and math.hypot(dx / radii[0], dy / radii[1]) <= 1:
            pixels[x, y] = paint(dx / radii[0], dy / radii[1])
    return part_of(pixels)


def ball(centre: Point, radii: Point, tones: str) -> Part:
    """An ellipse that is lit from the upper left."""
    return disc(centre, radii, lambda x, y: shade(tones, math.hypot(x + 0.35, y - 0.45) / 1.55))


def glow(centre: Point, radii: Point, tones: str) -> Part:
    """An ellipse that is brightest in its middle."""
    return disc(centre, radii, lambda x, y: shade(tones, math.hypot(x, y)))


def put(text: str, point: Point, degrees: float = 0, outline: bool = True) -> Part:
    """`rig.at`, for a point between pixels."""
    return at(text, round(point[0]), round(point[1]), degrees, outline)


def stars(x: int, y: int) -> Frame:
    return [at(STAR, x - 6, y), at(STAR, x + 6, y - 2)]


def cropped(parts: Frame, own_side: int, side: int) -> Frame:
    """The parts without whatever lies under the floor or outside a frame of this side."""
    margin = (side - own_side) // 2
    kept = []
    for part in parts:
        inside = {
            (x, y): letter
            for (x, y), letter in pixels_of(part).items()
            if part.outline - margin <= x < own_side + margin - part.outline
            and 0 <= y < side - 1 - part.outline
        }
        if inside:
            kept.append(part_of(inside, part.outline))
    return kept


def creature(name: str, side: int, own: list[Frame], **poses: list[Frame]) -> Strips:
    """The picture NAME from the frames `own`, and a picture NAME-POSE for each pose."""
    pictures = {name: strip(side, [cropped(parts, side, side) for parts in own])}
    for pose, frames in poses.items():
        fitting = [cropped(parts, side, LARGEST_SIDE) for parts in frames]
        pictures[f"{name}-{pose}"] = strip(side, fitting)
    return pictures
