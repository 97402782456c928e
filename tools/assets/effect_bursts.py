"""Rings that grow from the middle of the frame to its edge, and the puff of a monster's death."""

import math

from billows import DUST, STEAM, billows, cold, puff_at, puff_ring
from canvas import chance
from flares import broken_ring, embers, spiky_star
from PIL import Image
from polar import Point, haloed, shaded, sheer, spokes, stamp, stroke, tooth
from sketch import layered, part

SIZE = 64
# How far out each frame's ring reaches.
RADII = (12, 22, 31, 31)
LAST = len(RADII) - 1

SNOWFLAKE = "..w.w.. ...w... w.cwc.w .wwwww. w.cwc.w ...w... ..w.w.."
SMALL_FLAKE = ".c. cwc .c."
SKULL = """
    .wwwww.
    wwwwwwm
    wkkwkkm
    wkkwkkm
    wwwkwwm
    .wwwwm.
    .w.w.m.
    """


def band(near: float, far: float, ink: str, opacity: float) -> Image.Image:
    return sheer(shaded(SIZE, lambda _, distance: ink if near < distance < far else "."), opacity)


def fire(frame: int) -> Image.Image:
    radius, depth = RADII[frame], (8, 10, 11, 6)[frame]
    inner = radius - depth

    def ink_at(angle: float, distance: float) -> str:
        out = (distance - inner) / depth
        index, height = tooth(angle + 170 / radius * math.sin(out * 4), (8, 13, 18, 18)[frame])
        height *= 0.65 + 0.4 * chance("tongue", frame, index)
        if frame == LAST:
            heat = height - 0.25 - abs(out - 0.3)
            return "." if heat < 0 else "o" if heat > 0.25 else "r"
        top = 0.42 + 0.62 * height
        if not 0.12 * (1 - height) < out < top:
            return "."
        if top - out < 0.1:
            return "R"
        return "wyyoor"[min(5, int(6 * out / (top - 0.08)))]

    image = band(inner - 3, inner + 2, "o", 0.1 if frame == LAST else 0.25)
    image.alpha_composite(shaded(SIZE, ink_at))
    for index, angle in enumerate(spokes(3 * frame, frame)):
        stamp(image, "y o" if index % 2 else "o", (angle, inner - 2 - index % 3 * 2))
    return image


def shock(frame: int) -> Image.Image:
    radius, swing = RADII[frame], (3, 4.5, 5.5, 4)[frame]
    bolts = Image.new("RGBA", (SIZE, SIZE))
    corners: list[Point] = [
        (angle - index % 2 * 200 / radius, radius - 1 - index % 2 * swing - chance("kink", index))
        for index, angle in enumerate(spokes((10, 18, 26, 30)[frame], frame))
    ]
    if frame == LAST:
        for first in range(0, len(corners), 5):
            stroke(bolts, corners[first : first + 4], "y")
        return layered(sheer(haloed(bolts, "b"), 0.5), bolts)
    stroke(bolts, [*corners, corners[0]], "w")
    forks = Image.new("RGBA", (SIZE, SIZE))
    for angle, distance in corners[1::4]:
        kinks = [(angle + step % 2 * 300 / radius, distance - 3.5 * step) for step in range(4)]
        stroke(forks, kinks[: frame + 2], "y")
    bright = layered(forks, haloed(bolts, "y"))
    return layered(sheer(haloed(bright, "b"), 0.45), bright)


def frost(frame: int) -> Image.Image:
    radius, depth = RADII[frame], (8, 9, 10, 7)[frame]
    count = (8, 16, 24, 24)[frame]

    def ink_at(angle: float, distance: float) -> str:
        index, height = tooth(angle + 180 / count, count)
        out = (distance - radius + depth) / depth
        top = 0.15 + height * (0.55 if index % 2 else 0.95)
        if not 0.3 * (1 - height) - 0.1 < out < top or (frame == LAST and index % 2):
            return "."
        lit = (angle * count / 360) % 1 > 0.5
        return "b" if out < 0.12 else "w" if lit else "c"

    ice = haloed(shaded(SIZE, ink_at), "B")
    image = layered(
        band(radius - depth - 4, radius - depth + 1, "c", 0.08 if frame == LAST else 0.2),
        sheer(ice, 0.45 if frame == LAST else 1),
    )
    flakes = (0, 6, 12, 12)[frame]
    for index in range(flakes):
        large = frame > 1 and index % 2 == 0
        distance = (0, 8, 15, 23)[frame] - index % 2 * (frame - 1) * 3
        stamp(image, SNOWFLAKE if large else SMALL_FLAKE, (15 + 360 * index / flakes, distance))
    return image


def force(frame: int) -> Image.Image:
    """A ring of pressed air that rolls dust behind it. The third frame also rings an elite."""
    radius, puff = RADII[frame], (0, 3.6, 4.4, 4)[frame]
    dust = [
        puff_at(SIZE, (angle + turn * 220 / radius, radius - 2 - puff), puff * scale, age)
        for angle in spokes(7, 9)
        for turn, scale in ((-1.7, 0.45), (-1, 0.7), (0.9, 0.6), (0, 1))
        for age in [cold((0, 0, 0.1, 0.55)[frame])]
    ]
    streaks = embers(SIZE, 16, radius - (-7, 5, 8, 4)[frame], (4, 5, 7, 2)[frame], "wm")
    if frame == LAST:
        wave = broken_ring(SIZE, radius + 0.5, 1.5, "w", 7, 0.4)
        return sheer(layered(streaks, billows(SIZE, dust, DUST), wave), 0.65)
    return layered(
        band(radius - 6, radius - 1, "w", 0.2),
        streaks,
        billows(SIZE, dust, DUST),
        band(radius - 1.5, radius, "w", 1),
        broken_ring(SIZE, radius, 4, "wwwm", 7, 0.05, 10),
        spiky_star(SIZE, 8, 7 * (frame == 0), "w", waist=0.2),
    )


def poof(frame: int) -> Image.Image:
    """A pop of steam, from which a small skull rises."""
    distance, radius, wear = (
        (3, 3, 0),
        (6, 5, 0),
        (8.8, 5.8, 0),
        (10.3, 5.4, 0.1),
        (11.2, 4.8, 0.3),
        (12, 4.2, 0.48),
        (12.6, 3.7, 0.62),
        (13, 3.2, 0.74),
    )[frame]
    puffs = puff_ring(32, 8, distance, radius, cold(wear))
    if frame in (1, 2):
        puffs += puff_ring(32, 3, 1.5 * frame + 1, 4.5, cold(0))
    image = sheer(billows(32, puffs, STEAM), min(1, 2.3 - 0.25 * frame))
    if frame < 2:
        pop = spiky_star(32, 10, 13 + 4 * frame, "wwm", waist=0.3, hole=8 * frame)
        return layered(haloed(pop, "M"), image)
    skull = part(SKULL, 12 + (0, 0, 1, 1, 0, 0)[frame - 2], (12, 10, 7, 5, 3, 1)[frame - 2], 32)
    return layered(image, sheer(skull, min(1, 3.2 - 0.4 * frame)))


def pictures() -> dict[str, list[Image.Image]]:
    bursts = {"fire": fire, "shock": shock, "frost": frost, "force": force}
    return {
        **{f"burst-{name}": [*map(draw, range(len(RADII)))] for name, draw in bursts.items()},
        "poof": [*map(poof, range(8))],
    }
