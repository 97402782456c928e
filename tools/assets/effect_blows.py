"""Blows and guards. Whoever makes one stands in the middle of the frame and faces right."""

import math

from PIL import Image, ImageOps
from polar import shaded, sheer, stamp, stroke
from sketch import layered, part

SIZE = 48

SPEAR = """
    ............ww.....
    ..........ywwwww...
    nnnnnnnnnrywwwwwwww
    NNNNNNNNNRYmmmmmm..
    ........rR.MMmm....
    .......rR...MM.....
    """
CURL = """
    ......www...
    .....w...w..
    .....w....w.
    ......w...w.
    ..........w.
    .........w..
    .......ww...
    .....ww.....
    ...cc.......
    .cc.........
    c...........
    """
STREAK = "........wwww ....cwww.... cccc........"
EDDY = "...........ww. ..........w..w .............w cccccwwwwwwww."
GLINT = "..w.. ..w.. wwwww ..w.. ..w.."
IMPACT = """
    .....y.....
    .y...y...y.
    ..yyywyyy..
    ...ywwwy...
    yyywwwwwyyy
    ...ywwwy...
    ..yyywyyy..
    .y...y...y.
    .....y.....
    """


def spear(tip: int) -> Image.Image:
    """The spear with its point in column `tip`, cut off where the hand holds it."""
    rows = SPEAR.split()
    length = tip - 27
    return part(" ".join(row[-length:].rjust(length, row[0]) for row in rows), 28, 21, SIZE)


def speed_lines(*lines: tuple[int, int, int]) -> Image.Image:
    """Each line is a distance to both sides of the shaft, a first column and a length."""
    return layered(
        *(
            part("c" * (length // 2) + "w" * (length - length // 2), left, row, SIZE, False)
            for aside, left, length in lines
            for row in (23 - aside, 24 + aside)
        )
    )


def thrust() -> list[Image.Image]:
    def wake(angle: float, distance: float) -> str:
        x, y = distance * math.cos(math.radians(angle)), distance * math.sin(math.radians(angle))
        behind = 24 - x - abs(y) ** 1.6 * 0.45
        return "c" if abs(y) < 7 and 0 < behind < 7 else "."

    return [
        layered(speed_lines((4, 27, 6)), spear(40)),
        layered(sheer(shaded(SIZE, wake), 0.6), speed_lines((5, 29, 13), (7, 28, 9)), spear(46)),
        layered(
            sheer(layered(speed_lines((4, 39, 7), (6, 36, 6)), spear(42)), 0.55),
            part(GLINT, 43, 21, SIZE, False),
        ),
    ]


def hammer(heading: float) -> Image.Image:
    def ink_at(angle: float, distance: float) -> str:
        turn = math.radians(angle - heading)
        out, across = distance * math.cos(turn), distance * math.sin(turn)
        if 14 < out < 22 and abs(across) < 6.1:
            if abs(across) < 1.1:
                return "y" if out > 16 else "Y"
            if 3.1 < abs(across) < 4.1:
                return "M" if out > 16 else "d"
            return "w" if out > 20.5 else "m" if out > 16 else "M"
        if 4 < out < 15 and abs(across) < 1.1:
            return "n" if across < 0.1 else "N"
        return "."

    return shaded(SIZE, ink_at, outline=True)


def smear(first: float, last: float) -> Image.Image:
    """The hammer's trail, which widens from a point at `first`."""

    def ink_at(angle: float, distance: float) -> str:
        along = (angle - first) / (last - first)
        if not (0 < along < 1 and 23 - 11 * along**0.7 < distance < 23.8):
            return "."
        return "w" if distance > 20.5 else "y" if distance > 17 else "o"

    return sheer(shaded(SIZE, ink_at), 0.85)


def smash() -> list[Image.Image]:
    raised = layered(smear(-100, -45), hammer(-45))
    landed = layered(smear(-100, 0), hammer(0))
    stamp(landed, IMPACT, (27, 20))
    for angle in (48, 60):
        stroke(landed, [(angle - 4, 20), (angle, 24)], "w")
    stroke(landed, [(42, 15), (65, 14)], "w")
    spent = layered(sheer(smear(-60, 100), 0.55), hammer(90))
    for angle, near, far in ((108, 20, 24), (118, 19, 25), (130, 15, 21), (148, 11, 16)):
        stroke(spent, [(angle - 3, near), (angle + 3, far - 0.6)], "w")
    return [raised, landed, spent]


def gust() -> list[Image.Image]:
    def wind(reach: float, middle: Image.Image, *upper: Image.Image) -> Image.Image:
        """The `upper` lines are mirrored below, over a haze that reaches as far as they do."""
        half = layered(*upper)
        lines = layered(half, ImageOps.flip(half), middle)
        haze = shaded(SIZE, lambda a, far: "c" if abs(a) < 45 and 0 < reach - far < 9 else ".")
        return layered(sheer(haze, 0.12), lines)

    def line(text: str, left: int, top: int) -> Image.Image:
        return part(text, left, top, SIZE, outline=False)

    return [
        wind(
            14,
            line("cccwwwwww", 29, 23),
            line("......w .....w. ...ww.. .cc.... c......", 27, 15),
            line("....www cccw...", 30, 20),
        ),
        wind(22, line(EDDY, 32, 21), line(CURL, 28, 8), line(STREAK, 32, 17)),
        sheer(wind(24, line(EDDY, 34, 21), line(CURL, 32, 6), line(STREAK, 35, 16)), 0.55),
    ]


def bubble(gleam: float) -> Image.Image:
    def skin(angle: float, distance: float) -> str:
        if 10.9 < distance < 11.9:
            return "w" if abs(angle - gleam) < 35 else "c" if -170 < angle < 10 else "b"
        if 8 < distance < 9.1 and abs(angle - gleam) < 20:
            return "w"
        return "c" if 8.5 < distance < 9.5 and abs(angle - gleam - 180) < 14 else "."

    film = shaded(24, lambda _, distance: "b" if distance < 11 else ".")
    rim = shaded(24, lambda _, distance: "b" if 9.7 < distance < 11 else ".")
    return layered(sheer(film, 0.14), sheer(rim, 0.3), sheer(shaded(24, skin), 0.9))


def shield_arc(angle: float, distance: float) -> str:
    if abs(angle) > 75 or abs(distance - 11) > 1.6:
        return "."
    if abs(angle) < 6 or abs(angle) > 66:
        return "y" if distance > 10.3 else "Y"
    return "w" if distance > 11.5 else "m" if distance > 10.3 else "M"


def pictures() -> dict[str, list[Image.Image]]:
    return {
        "thrust": thrust(),
        "smash": smash(),
        "gust": gust(),
        "bubble": [bubble(-135), bubble(-112)],
        "shield-arc": [shaded(32, shield_arc, outline=True)],
    }
