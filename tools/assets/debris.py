"""Flying pieces of stone, and the effects that are made of them: a slab and a wall that break."""

import math

from billows import DUST, Puff, billows, cold, puff_ring
from canvas import outlined
from figures import TONES
from flares import spiky_star
from PIL import Image, ImageDraw
from polar import haloed, position, sheer, spokes
from sketch import layered

# The middle of each piece that a slab breaks into.
SLAB_PIECES = [(2, 3), (8, 1), (13, 4), (7, 7), (2, 11), (13, 11), (8, 13)]
# The offset from the middle and the radius of each block that a wall breaks into.
WALL_BLOCKS = [(-4, -5.5, 3.8), (4.5, -5, 3.2), (-5.6, 2.5, 3), (5.4, 3, 3.7), (-0.8, 6, 2.8)]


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
    age = cold(max(0, 0.2 * (frame - 3)))
    puffs = (Puff(1.5 + 0.8 * x, 4 + 0.8 * y - 0.6 * frame, 2.6, age) for x, y in SLAB_PIECES[::2])
    dust = billows(16, puffs, DUST)
    return layered(
        sheer(dust, (0, 0, 0.5, 0.75, 0.6, 0.35)[frame]), sheer(image, 1 - 0.4 * (frame == 5))
    )


def wall_blocks(frame: int) -> Image.Image:
    """Blocks that start as one piece of wall, and tumble away from its middle."""
    flight = 1 - 0.7**frame
    image = Image.new("RGBA", (32, 32))
    for index, (across, down, radius) in enumerate(WALL_BLOCKS):
        x = 15.5 + across * (1 + 1.35 * flight)
        y = 15.5 + down * (1 + 0.9 * flight) - 1.5 * frame + 0.2 * frame**2
        spin = 50 + (20 + 5 * index) * frame * (-1) ** index
        image.alpha_composite(chunk(32, (x, y), radius * (1 - 0.075 * frame), spin, "Mam"))
    return image


def wall_burst(frame: int) -> Image.Image:
    """Light splits the wall, its blocks fly apart, and their dust rolls out and opens."""
    layers = []
    if frame > 0:
        spread = 1 - 0.62**frame
        age = cold(max(0, 0.14 * (frame - 3.2)))
        puffs = [
            *puff_ring(32, 8, 9 * spread + 0.35 * frame, 6.8 * spread - 0.25 * frame, age),
            *puff_ring(32, 3, 3.5, 5.5 - 1.5 * max(0, frame - 3), age, 0.7 * frame),
        ]
        layers.append(sheer(billows(32, puffs, DUST), min(1, 1.9 - 0.16 * frame)))
    if frame < 3:
        light = spiky_star(32, 12, (15, 16, 17)[frame], "wwwy", (0.5, 0.35, 0.3)[frame])
        layers.insert(frame == 1, haloed(light, "o"))
    layers.append(sheer(wall_blocks(frame), min(1, 3.2 - 0.3 * frame)))
    return layered(*layers)


def pictures() -> dict[str, list[Image.Image]]:
    return {
        "slab-crumble": [*map(slab_crumble, range(6))],
        "wall-burst": [*map(wall_burst, range(10))],
    }
