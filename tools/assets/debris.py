"""Flying pieces of stone, and the effects that are made of them: a slab and a wall that break."""

import math

from canvas import chance, outlined
from effect_bursts import cloud, spokes
from figures import TONES
from PIL import Image, ImageDraw
from polar import Point, position, sheer
from sketch import layered

# The middle of each piece that a slab breaks into.
SLAB_PIECES = [(2, 3), (8, 1), (13, 4), (7, 7), (2, 11), (13, 11), (8, 13)]


def chunk(
    size: int, place: tuple[float, float], radius: float, spin: float, inks: str
) -> Image.Image:
    """An angular stone, turned by `spin` degrees. `inks` are its side, face and lit edge."""
    x, y = place
    outline = [
        (x + radius * reach * math.cos(angle), y + radius * reach * math.sin(angle))
        for degrees, reach in ((0, 1.1), (80, 0.8), (165, 1.1), (250, 0.9))
        for angle in [math.radians(degrees + spin)]
    ]
    shape = Image.new("1", (size, size))
    ImageDraw.Draw(shape).polygon([(round(x), round(y)) for x, y in outline], 1)
    inside = {(x, y) for y in range(size) for x in range(size) if shape.getpixel((x, y))}
    image = Image.new("RGBA", (size, size))
    for column, row in inside:
        ink = 2 if (column, row - 1) not in inside else 0 if (column, row + 1) not in inside else 1
        image.putpixel((column, row), TONES[inks[ink]])
    result: Image.Image = outlined(image)
    return result


def flying_stones(size: int, count: int, progress: float, radius: float, inks: str) -> Image.Image:
    """Stones that fly from the middle, spin and shrink, as `progress` goes from 0 to 1."""
    image = Image.new("RGBA", (size, size))
    for index, angle in enumerate(spokes(count, 21)):
        reach = (size / 2 - radius) * (1, 0.95, 0.62, 1, 0.8)[index % 5]
        x, y = position((angle, reach * (1 - (1 - progress) ** 1.8)), size)
        lift = size / 40 * math.sin(math.pi * progress)
        own_radius = radius * (1, 0.6, 0.85)[index % 3] * (1 - 0.65 * progress**2)
        spin = 70 * index + 400 * progress * (-1) ** index
        image.alpha_composite(chunk(size, (x, y - lift), own_radius, spin, inks))
    return image


def puffs(count: int, distance: float, radius: float) -> list[tuple[Point, float]]:
    """A ring of uneven puffs for `cloud`, which keep their angles as the ring grows."""
    return [
        ((angle, distance), radius * (1 - 0.35 * chance("puff", count, index)))
        for index, angle in enumerate(spokes(count, 5))
    ]


def slab_crumble(frame: int) -> Image.Image:
    """The slab splits, and each piece shrinks toward its own middle as it drops."""
    scale, drop = (1, 0.85, 0.68, 0.5, 0.36, 0.24)[frame], (0, 0, 0, 1, 1, 2)[frame]

    def piece_at(x: float, y: float) -> tuple[int, int] | None:
        if not (-0.5 <= x < 15.5 and -0.5 <= y < 15.5):
            return None
        return min(SLAB_PIECES, key=lambda middle: math.dist(middle, (x, y)))

    image = Image.new("RGBA", (16, 16))
    for left, top in SLAB_PIECES:
        inside = {
            (x, y)
            for y in range(16)
            for x in range(16)
            if piece_at(left + (x - left) / scale, top + (y - drop - top) / scale) == (left, top)
        }
        for x, y in inside:
            is_shaded = (x, y + 1) not in inside or (frame == 0 and (x + 1, y) not in inside)
            ink = "d" if is_shaded else "w" if (x, y - 1) not in inside and frame < 2 else "u"
            image.putpixel((x, y), TONES[ink if frame < 3 or ink != "u" else "U"])
    dust = cloud(16, puffs(6, 2 + 0.8 * frame, 3.2 - 0.3 * frame), "mw")
    return layered(
        sheer(dust, (0, 0, 0.5, 0.5, 0.35, 0.15)[frame]), sheer(image, 1 - 0.4 * (frame == 5))
    )


def wall_burst(frame: int) -> Image.Image:
    distance, radius, opacity = (
        (4, 5, 1),
        (6.5, 6.5, 1),
        (8.5, 6.5, 1),
        (10, 5.5, 0.95),
        (11.5, 4.3, 0.8),
        (12.5, 3, 0.6),
        (13.5, 2, 0.35),
    )[frame]
    ring = puffs(9, distance, radius) + (puffs(3, 2, 6 - frame) if frame < 4 else [])
    dust = sheer(cloud(32, ring, "mww" if frame == 0 else "Mmww" if frame < 3 else "Mmm"), opacity)
    stones = flying_stones(32, 6, 0.34 + 0.11 * frame, 3.2, "Nnh")
    return layered(dust, sheer(stones, 0.6 if frame == 6 else 1))


def pictures() -> dict[str, list[Image.Image]]:
    return {
        "slab-crumble": [*map(slab_crumble, range(6))],
        "wall-burst": [*map(wall_burst, range(7))],
    }
