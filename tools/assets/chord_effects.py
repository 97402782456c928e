"""What a chord sets off: a golden star in square rings, and a shockwave. Both are mostly hollow."""

import math

from canvas import chance
from flares import broken_ring, embers, spiky_star
from PIL import Image
from polar import haloed, shaded, sheer, spokes, stamp, tooth
from sketch import layered

SIZE = 64
# From the largest to the smallest.
TWINKLES = [
    "...y... ...w... ..ywy.. ywwwwwy ..ywy.. ...w... ...y...",
    "..y.. ..w.. ywwwy ..w.. ..y..",
    ".y. ywy .y.",
    "y",
]


def square_ring(half: float, inks: str, gap: float = 0) -> Image.Image:
    """`inks` run inward, a pixel each. A share `gap` of each side is open, which leaves corners."""

    def ink_at(angle: float, distance: float) -> str:
        radians = math.radians(angle)
        along, out = sorted(abs(distance * axis(radians)) for axis in (math.cos, math.sin))
        depth = half - out
        is_drawn = 0 <= depth < len(inks) and along >= gap * half + depth * (gap > 0)
        return inks[int(depth)] if is_drawn else "."

    return haloed(shaded(SIZE, ink_at), "n")


def golden_star(radius: float, hole: float) -> Image.Image:
    """Four long points and four short, each with a lit flank and a shaded one."""

    def ink_at(angle: float, distance: float) -> str:
        index, height = tooth(angle + 22.5, 8)
        aside = distance * math.sin(math.radians(22.5 * (1 - height)))
        tip = radius * (1, 0.74)[index % 2]
        start = hole * (1, 0.8)[index % 2]
        width = min((tip - distance) * 0.3, (distance - start) * 0.7 if hole else radius) + 0.3
        if aside > width:
            return "."
        is_lit = (angle + 22.5) % 45 < 22.5
        return "w" if is_lit and aside < 0.7 * width else "y" if is_lit or aside < 1.6 else "o"

    return haloed(shaded(SIZE, ink_at), "n")


def chord_burst(frame: int) -> Image.Image:
    image = Image.new("RGBA", (SIZE, SIZE))
    for delay, inks in ((3, "yY"), (0, "wyo")):
        age = frame - delay
        if 0 <= age < 9:
            half = (9, 14, 19, 23, 26, 28, 29, 30, 31)[age]
            gap = max(0, 0.14 * (frame - 3))
            ring = square_ring(half, inks[: 3 if frame < 6 else 2], gap)
            image.alpha_composite(sheer(ring, min(1, 2.6 - 0.25 * frame)))
    if frame < 7:
        radius, hole = ((16, 0), (26, 5), (31, 10), (31, 15), (31, 19), (31, 23), (31, 26))[frame]
        image.alpha_composite(golden_star(radius, hole))
    for index in range(8 if frame > 1 else 0):
        distance = 31 - 20 * 0.78 ** (frame - 1) - index % 2 * 5
        twinkle = TWINKLES[min(3, abs(frame - 4 - index % 3) * 2 // 3 + index % 2)]
        stamp(image, twinkle, (22.5 + 45 * index + frame, distance))
    return image


def shockwave(frame: int) -> Image.Image:
    """A ring that slows and thins as it spreads, with streaks and an echo in its wake."""
    radius = (9, 15, 20.5, 24.5, 27.5, 29.5, 31, 31.5)[frame]
    width = (3, 4, 4.5, 4.2, 3.6, 2.8, 2.2, 1.3)[frame]

    def ink_at(angle: float, distance: float) -> str:
        index, height = tooth(angle, 16)
        tail = width * (0.85 + 1.5 * height**3 * (0.3 + chance("tail", index)))
        depth = radius - distance
        if not 0 < depth < min(tail, radius - 4):
            return "."
        return "w" if depth < width * 0.42 else "y" if depth < width * 0.9 else "o"

    def glow_at(_: float, distance: float) -> str:
        return "y" if 0 < radius - distance < min(2 * width, radius - 4) else "."

    ring = shaded(SIZE, ink_at)
    if frame > 5:
        ring = broken_ring(SIZE, radius, width, "wy", 8, 0.25 * frame - 1.4)
    layers = [sheer(shaded(SIZE, glow_at), 0.18), sheer(haloed(ring, "o"), 0.55), ring]
    if frame == 0:
        layers.insert(0, spiky_star(SIZE, 8, 15, "wy", hole=8))
    if 1 < frame < 7:
        echo = broken_ring(SIZE, radius - 9, 2, "yo", 5, 0.1 * frame, 9 * frame)
        layers.append(sheer(echo, 0.8))
    if frame > 3:
        layers.append(embers(SIZE, 12, radius - 3, 7 - frame, "wy"))
    image = layered(*layers)
    for index, angle in enumerate(spokes(6, 7) if 1 < frame < 7 else []):
        stamp(image, TWINKLES[(frame + index) % 3], (angle, radius - 3))
    return sheer(image, min(1, 2.5 - 0.27 * frame))


def pictures() -> dict[str, list[Image.Image]]:
    return {
        "chord-burst": [*map(chord_burst, range(10))],
        "shockwave": [*map(shockwave, range(8))],
    }
