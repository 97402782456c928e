"""Rings that grow from the middle of the frame to its edge, and the puff of a monster's death."""

import math

from canvas import chance
from PIL import Image
from polar import Point, haloed, position, shaded, sheer, stamp, stroke
from sketch import COLOURS, layered, part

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


def spokes(count: int, key: int) -> list[float]:
    """Angles spread unevenly all the way round."""
    return [360 * (index + 0.6 * chance("spoke", key, index)) / count for index in range(count)]


def band(near: float, far: float, ink: str, opacity: float) -> Image.Image:
    return sheer(shaded(SIZE, lambda _, distance: ink if near < distance < far else "."), opacity)


def tooth(angle: float, count: int) -> tuple[int, float]:
    """Which of `count` sectors holds `angle`, and a height from 0 at its sides to 1 mid-way."""
    index, along = divmod(angle % 360 * count / 360, 1)
    return int(index), 1 - abs(2 * along - 1)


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


def cloud(size: int, puffs: list[tuple[Point, float]], inks: str) -> Image.Image:
    """Round puffs, each a place and a radius. `inks` run from the rim to the light."""
    image = Image.new("RGBA", (size, size))
    for layer, ink in enumerate(inks):
        for point, radius in puffs:
            x, y = position(point, size)
            inset = radius * 0.55 * layer / len(inks)
            for row in range(size):
                for column in range(size):
                    if math.hypot(column - x + inset * 0.4, row - y + inset * 0.8) < radius - inset:
                        image.putpixel((column, row), COLOURS[ink])
    return image


def force(frame: int) -> Image.Image:
    radius, puff = RADII[frame], (2.6, 3.6, 4.2, 2.8)[frame]
    dust = [
        ((angle + turn * 230 / radius, radius - puff), puff * (0.65 if turn else 1))
        for angle in spokes((5, 7, 9, 9)[frame], 9)
        for turn in (-1, 0, 1)
    ]
    image = Image.new("RGBA", (SIZE, SIZE))
    for index, angle in enumerate(spokes(8 + 4 * frame, 7)):
        far = radius - 7 - index % 2 * 2 + (3 if frame == LAST else 0)
        stroke(image, [(angle, far - (2, 6, 8, 3)[frame]), (angle, far)], "w")
    if frame == LAST:
        return sheer(layered(image, cloud(SIZE, dust, "Ss")), 0.6)
    wave = band(radius - 5.5, radius - 3.5, "w", 1)
    return layered(band(radius - 8, radius - 4, "w", 0.2), image, wave, cloud(SIZE, dust, "nSsw"))


def poof() -> list[Image.Image]:
    def smoke(distance: float, radius: float, inks: str) -> Image.Image:
        puffs = [
            ((angle, distance), radius * (1 - 0.12 * (index % 3)))
            for index, angle in enumerate(spokes(7, 3))
        ]
        return cloud(32, puffs, inks)

    def skull(top: int) -> Image.Image:
        return part(SKULL, 12, top, 32)

    return [
        haloed(smoke(3, 3.6, "mww"), "M"),
        haloed(smoke(5.5, 5.8, "Mmww"), "d"),
        layered(haloed(smoke(8.5, 5, "Mmmw"), "d"), skull(11)),
        layered(smoke(11, 3.6, "MMm"), skull(8)),
        layered(sheer(smoke(12.5, 2.4, "Mm"), 0.7), skull(5)),
        layered(sheer(smoke(13.5, 1.4, "m"), 0.4), sheer(skull(2), 0.5)),
    ]


def pictures() -> dict[str, list[Image.Image]]:
    bursts = {"fire": fire, "shock": shock, "frost": frost, "force": force}
    return {
        **{f"burst-{name}": [*map(draw, range(len(RADII)))] for name, draw in bursts.items()},
        "poof": poof(),
    }
