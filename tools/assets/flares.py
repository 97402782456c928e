"""The sharp parts of a blast: stars of uneven spikes, broken rings and flying embers."""

import math

from canvas import chance
from PIL import Image
from polar import shaded, spokes, stroke, tooth


def spiky_star(
    size: int, count: int, radius: float, inks: str, waist: float = 0.36, hole: float = 0
) -> Image.Image:
    """Long and short spikes with hollow flanks. `inks` run from the middle to the rim.

    `waist` is the share of the radius between two spikes. A `hole` leaves only flying shards.
    """

    def ink_at(angle: float, distance: float) -> str:
        index, height = tooth(angle + 90 + 180 / count, count)
        length = (1 - 0.16 * chance("spike", count, index)) * (1, 0.72)[index % 2]
        reach = radius * (waist + (length - waist) * height**1.5)
        start = hole * (1.25 - 0.25 * height)
        if not start <= distance < reach:
            return "."
        depth = distance / reach
        if hole:
            depth = max(1 - height, abs(2 * (distance - start) / (reach - start) - 1) ** 3)
        return inks[min(len(inks) - 1, int(len(inks) * depth))]

    return shaded(size, ink_at)


def broken_ring(
    size: int, radius: float, width: float, inks: str, count: int, gap: float, turn: float = 0
) -> Image.Image:
    """`count` arcs that taper to points, with a share `gap` left out. `inks` run inward."""

    def ink_at(angle: float, distance: float) -> str:
        index, height = tooth(angle + turn, count)
        own_gap = gap * (0.5 + chance("gap", count, index))
        swell = math.sin(math.pi / 2 * max(0, (height - own_gap) / (1 - min(own_gap, 0.99))))
        depth = radius - distance
        if swell <= 0 or not 0 <= depth < max(1, width * swell):
            return "."
        return inks[min(len(inks) - 1, int(len(inks) * depth / width))]

    return shaded(size, ink_at)


def embers(size: int, count: int, distance: float, length: float, inks: str) -> Image.Image:
    """Streaks that fly outward, no further than `distance`. `inks` are a head and a tail."""
    image = Image.new("RGBA", (size, size))
    for index, angle in enumerate(spokes(count, 13)):
        far = distance * (1 - 0.3 * chance("ember", count, index))
        stroke(image, [(angle, far - length), (angle, far)], inks[1])
        stroke(image, [(angle, far - length / 3), (angle, far)], inks[0])
    return image
