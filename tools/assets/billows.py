"""Clouds of round, lit puffs that burn, cool to smoke and wear away to crescents."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from canvas import chance
from figures import TONES
from PIL import Image
from polar import Point, position

FIRE = "vRroyw"
# Each runs from the rim to the light.
SOOT, EARTH, DUST, STEAM = "kdDMa", "HHxUu", "xxUuw", "DMamw"
# A puff is fire until the first age, smoke from the second, and gone at 1.
SOOTY_AGE, COLD_AGE = 0.24, 0.56


class Puff(NamedTuple):
    x: float
    y: float
    radius: float
    age: float = COLD_AGE


def cold(wear: float) -> float:
    """The age of a puff of smoke, from whole at 0 to gone at 1."""
    return COLD_AGE + wear * (1 - COLD_AGE)


def puff_at(size: int, point: Point, radius: float, age: float, rise: float = 0) -> Puff:
    x, y = position(point, size)
    return Puff(x, y - rise, radius, age)


def puff_ring(
    size: int, count: int, distance: float, radius: float, age: float, rise: float = 0
) -> list[Puff]:
    """Uneven puffs, far ones first, which keep their angles as the ring grows."""
    ring = (
        puff_at(
            size,
            (
                360 * (index + 0.5 * chance("turn", count, index)) / count,
                distance * (1 - 0.14 * chance("lag", count, index)),
            ),
            radius * (1, 0.68, 0.88, 0.74, 0.95)[index % 5],
            age * (0.92 + 0.16 * chance("age", count, index)),
            rise,
        )
        for index in range(count)
    )
    return sorted(ring, key=lambda puff: puff.y)


def tone(inks: str, level: float) -> str:
    return inks[max(0, min(len(inks) - 1, math.floor(level)))]


def puff_inks(puff: Puff, middle: tuple[float, float], smoke: str) -> dict[tuple[int, int], str]:
    """A puff's pixels. Soot creeps in from its outer side, and wear from the side at `middle`."""
    heading = math.atan2(puff.y - middle[1], puff.x - middle[0])
    out_x, out_y = math.cos(heading), math.sin(heading)
    soot = (puff.age - SOOTY_AGE) / (COLD_AGE - SOOTY_AGE)
    wear = max(0, (puff.age - COLD_AGE) / (1 - COLD_AGE))
    inks = {}
    for y in range(math.floor(puff.y - puff.radius), math.ceil(puff.y + puff.radius) + 1):
        for x in range(math.floor(puff.x - puff.radius), math.ceil(puff.x + puff.radius) + 1):
            across, down = (x - puff.x) / puff.radius, (y - puff.y) / puff.radius
            bite = math.hypot(across + out_x * (1 - 0.8 * wear), down + out_y * (1 - 0.8 * wear))
            if math.hypot(across, down) >= 1 or bite < 1.15 * wear**0.7:
                continue
            gloom = math.hypot(across + 0.25, down + 0.4)
            shade = (gloom > 0.48) + (gloom > 0.92) + (gloom > 1.26)
            cover = 2.05 * soot - math.hypot(across - 0.9 * out_x, down - 0.9 * out_y + 0.2)
            if cover > 0 or soot >= 1:
                inks[x, y] = tone(smoke, max(1, len(smoke) - 1 - shade - (soot < 0.85)))
            elif soot > 0 and cover > -0.55:
                inks[x, y] = tone(FIRE, 1 - cover * 4.5)
            else:
                inks[x, y] = tone(FIRE, len(FIRE) - 0.1 - 5.5 * puff.age - shade)
    return inks


def billows(
    size: int, puffs: Iterable[Puff], smoke: str = SOOT, middle: tuple[float, float] | None = None
) -> Image.Image:
    """Puffs from back to front, with one rim round them all. They hollow out from `middle`."""
    inks: dict[tuple[int, int], str] = {}
    for puff in puffs:
        if puff.radius > 0.5:
            inks |= puff_inks(puff, middle or position((0, 0), size), smoke)
    image = Image.new("RGBA", (size, size))
    for (x, y), ink in inks.items():
        sides = [(x + dx, y + dy) in inks for dx, dy in ((0, 1), (1, 0), (-1, 0), (0, -1))]
        if not (any(sides) and 0 <= x < size and 0 <= y < size):
            continue
        if ink not in smoke and not all(sides):
            ink = "r" if ink in "yw" else "R"
        elif not sides[0] and sides[3]:
            ink = smoke[1 if sum(sides) < 3 else 0]
        image.putpixel((x, y), TONES[ink])
    return image
