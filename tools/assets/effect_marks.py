"""Marks over a monster's head: what ails it, and which kind of elite it is."""

import math

from PIL import Image
from polar import haloed
from sketch import centred, layered, part

NEAR_STAR = "..y.. .ywy. ywwwy .ywy. ..y.."
FAR_STAR = ".Y. YyY .Y."
SNOWFLAKE = """
    ....w....
    .c..w..c.
    ..c.w.c..
    ...www...
    wwwwcwwww
    ...www...
    ..c.w.c..
    .c..w..c.
    ....w....
    """
QUESTION = ".yyyy. yy..yy ....yy ...yy. ..yy.. ...... ..yy.."
LARGE_PLUS = "..ll.. ..lg.. llwwll lgwwgg ..lg.. ..gg.."
SMALL_PLUS = ".g. glg .g."

WARDED = "wwwwmmm wbbwbBm wwwwwwm wbbwBBm .mbwBm. ..mwm.. ...m..."
VOLATILE = """
    .....yw
    ....s.o
    .rrsr..
    rwirrR.
    rirrrR.
    rrrrRR.
    .RRRR..
    """
SMOULDERING = "...o... ..oo... ..ooo.o o.oyooo ooyyyor oyywyyr roywyor .rrrrr."
MASK = "wwwww wkwkw wwwww .wwm."
SHADOW_MASK = "ppppp pkpkp ppppp .ppP."


def dazed(frame: int) -> Image.Image:
    """Three stars on a flat orbit. In four frames each moves on to the place of the next."""
    angles = [math.tau * (star + frame / 4) / 3 + 0.26 for star in range(3)]
    stars = []
    for angle in sorted(angles, key=math.sin):
        text, half = (NEAR_STAR, 2) if math.sin(angle) > 0 else (FAR_STAR, 1)
        x, y = round(7.5 + 4.6 * math.cos(angle)), round(7 + 3 * math.sin(angle))
        stars.append(part(text, x - half, y - half))
    return layered(*stars)


def mending(frame: int) -> Image.Image:
    return layered(
        part(SMALL_PLUS, 11, (5, 2, 9)[frame]),
        part(SMALL_PLUS if frame == 2 else LARGE_PLUS, 4 if frame == 2 else 2, (9, 5, 2)[frame]),
    )


def elite_ring() -> Image.Image:
    """The ring on the floor round an elite. It is white, and takes the colour of the trait."""

    def ink_at(x: int, y: int) -> str:
        distance = math.hypot((x - 11.5) / 10, (y - 11.5) / 5)
        is_notch = abs(abs(x - 11.5) - 5.5) < 1
        return "w" if 0.8 < distance <= 1.02 and not is_notch else "."

    rows = ("".join(ink_at(x, y) for x in range(24)) for y in range(24))
    return part(" ".join(rows), 0, 0, 24, outline=False)


def pictures() -> dict[str, list[Image.Image]]:
    return {
        "dazed": [dazed(frame) for frame in range(4)],
        "chilled": [haloed(part(SNOWFLAKE, 3, 3, outline=False), "B")],
        "puzzled": [centred(QUESTION)],
        "mending": [mending(frame) for frame in range(3)],
        "elite-ring": [elite_ring()],
        "elite-warded": [centred(WARDED)],
        "elite-volatile": [centred(VOLATILE)],
        "elite-smouldering": [centred(SMOULDERING)],
        "elite-twinned": [layered(part(SHADOW_MASK, 8, 4), part(MASK, 3, 7))],
    }
