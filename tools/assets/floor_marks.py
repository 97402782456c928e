"""What a fight leaves on the floor. Every mark is dark and sheer, so it suits any floor."""

import math

from canvas import chance
from PIL import Image, ImageChops
from polar import Point, shaded, sheer, spokes, stamp, stroke, tooth
from sketch import layered, part
from strips import split_strip

SPLATS = """
    .............. .........k.... .............. ..k...........
    ..k......kk... .............. ...........kk. ..............
    .........kk... ..kk.......... .........k.kk. ....kk....k...
    ....kk..k..... ..kkk......... .......kk..... ...kkkk.......
    ...kkkkkk..... ....k.kkk..... ...kkkkk...... ...kkkk.......
    ...kkkkkkk..k. ....kkkkkk.kk. ..kkkkkkk..... ....kkk.kkk...
    .kkkkkkkkkk... ...kkkkkkkkkk. .kkkkkkkkkkk.k ......kkkkkk..
    kk.kkkkkkkk... ...kkkkkkk.... .kkkkkkkkk.... .k...kkkkkkkk.
    ...kkkkkkk.... .k..kkkkkk.... .kkkkkkkk..... .....kkkkkkk..
    ....kkkkkkk... ....kkkkk..... ..kkkkk.kk.... ..kk..kkkkk...
    ....kk...kkk.. ...kk..kk..... ...kk.....k... ..kkk...kk....
    ..........kk.. ...k...kkk.... .............. ...k..........
    ..k........... ........k...k. ......k.....k. ..........k...
    """


def soot(variant: int) -> Image.Image:
    """Streaks of three lengths over each other, so that the mark darkens toward its middle."""

    def streaks(count: int, inner: float, outer: float) -> Image.Image:
        def ink_at(angle: float, distance: float) -> str:
            index, height = tooth(angle + 47 * variant + 5 * math.sin(angle / 19), count)
            length = 0.3 + 0.8 * chance("soot", variant, count, index)
            return "k" if distance < inner + (outer - inner) * length * height**1.3 else "."

        return shaded(32, ink_at)

    specks = Image.new("RGBA", (32, 32))
    for index, angle in enumerate(spokes(13, 40 + variant)):
        place = (angle, 10.5 + 4 * chance("speck", variant, index))
        stamp(specks, "kk" if index % 4 == 0 else "k", place)
    return layered(
        sheer(streaks(15, 8, 16), 0.24),
        sheer(streaks(11, 5, 14), 0.27),
        sheer(streaks(7, 3, 7.5), 0.25),
        sheer(specks, 0.4),
    )


def splat(rows: list[str]) -> Image.Image:
    """A stain whose upper edge is darker, as if it had soaked in."""
    stain = part(" ".join(rows), 1, 1, outline=False)
    edge = stain.copy()
    shape = stain.getchannel("A")
    edge.putalpha(ImageChops.subtract(shape, ImageChops.offset(shape, 0, 1)))
    return layered(sheer(stain, 0.36), sheer(edge, 0.2))


def cracks(variant: int) -> Image.Image:
    """Forked cracks run out from a few sunken plates. A faint lit lip lies under each."""
    lines = Image.new("RGBA", (32, 32))
    count = (6, 7, 5)[variant]
    rim: list[Point] = []
    for index in range(count):
        angle = 360 * (index + 0.35 * chance("crack", variant, index)) / count + 25 * variant
        length = 12 + 3 * chance("length", variant, index)
        side = (-1) ** index
        corners: list[Point] = [
            (angle + side * turn, length * share)
            for turn, share in ((0, 0.36), (7, 0.55), (-4, 0.7), (3, 1))
        ]
        stroke(lines, corners, "k")
        rim.append(corners[0])
        if index % 2 == 0:
            stroke(lines, [corners[2], (angle - side * 24, length * 0.88)], "k")
        else:
            stroke(lines, [corners[1], (angle + 32, 8.5), (angle + 45, 7.5)], "k")
    stroke(lines, rim, "k")
    stroke(lines, [rim[1], (90 * variant, 1.2), rim[-2]], "k")
    dent = shaded(32, lambda angle, distance: "k" if distance < 8 + tooth(angle, 7)[1] * 2 else ".")
    shape = lines.getchannel("A")
    lip = shaded(32, lambda *_: "w")
    lip.putalpha(ImageChops.subtract(ImageChops.offset(shape, 0, 1), shape))
    return layered(sheer(dent, 0.13), sheer(lip, 0.15), sheer(lines, 0.55))


def pictures() -> dict[str, list[Image.Image]]:
    return {
        "mark-blast": [*map(soot, range(3))],
        "mark-splat": [*map(splat, split_strip(SPLATS))],
        "mark-cracks": [*map(cracks, range(3))],
    }
