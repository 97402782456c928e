"""Draws around the middle of a frame. Angles are in degrees, clockwise from the right."""

import math
from collections.abc import Callable

from canvas import chance
from PIL import Image, ImageDraw
from sketch import COLOURS, part

# An angle and a distance from the middle.
Point = tuple[float, float]


def position(point: Point, size: int) -> tuple[float, float]:
    angle, distance = math.radians(point[0]), point[1]
    middle = (size - 1) / 2
    return middle + distance * math.cos(angle), middle + distance * math.sin(angle)


def spokes(count: int, key: int) -> list[float]:
    """Angles spread unevenly all the way round."""
    return [360 * (index + 0.6 * chance("spoke", key, index)) / count for index in range(count)]


def tooth(angle: float, count: int) -> tuple[int, float]:
    """Which of `count` sectors holds `angle`, and a height from 0 at its sides to 1 mid-way."""
    index, along = divmod(angle % 360 * count / 360, 1)
    return int(index), 1 - abs(2 * along - 1)


def shaded(size: int, ink_at: Callable[[float, float], str], outline: bool = False) -> Image.Image:
    """`ink_at` gives the letter, or a full stop, for each angle (-180 to 180) and distance."""
    offsets = [index - (size - 1) / 2 for index in range(size)]
    rows = (
        "".join(ink_at(math.degrees(math.atan2(y, x)), math.hypot(x, y)) for x in offsets)
        for y in offsets
    )
    return part(" ".join(rows), 0, 0, size, outline)


def stroke(image: Image.Image, points: list[Point], ink: str) -> None:
    places = (position(point, image.width) for point in points)
    ImageDraw.Draw(image).line([(round(x), round(y)) for x, y in places], COLOURS[ink])


def stamp(image: Image.Image, text: str, point: Point, outline: bool = False) -> None:
    """Lays a drawing on `image`, centred on `point`."""
    rows = text.split()
    x, y = position(point, image.width)
    left, top = round(x - (len(rows[0]) - 1) / 2), round(y - (len(rows) - 1) / 2)
    image.alpha_composite(part(text, left, top, image.width, outline))


def haloed(image: Image.Image, ink: str) -> Image.Image:
    """`image` with an outline in any colour."""
    result = Image.new("RGBA", image.size)
    for offset in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        result.paste(COLOURS[ink], offset, image)
    result.alpha_composite(image)
    return result


def sheer(image: Image.Image, opacity: float) -> Image.Image:
    result = image.copy()
    result.putalpha(image.getchannel("A").point(lambda alpha: round(alpha * opacity)))
    return result
