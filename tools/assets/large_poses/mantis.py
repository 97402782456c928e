"""The Mantis stalks, spreads its wings and scythes, reaps, and folds up as its head falls."""

from figures import flipped
from monsters import MANTIS_BODY, MANTIS_HEAD, SCYTHE, SCYTHE_RAISED, SHOULDER
from posing import Frame, Part, Strips, bare, moved, remains, resized, spray, strips
from sketch import recoloured

from .motion import smear
from .rig import Point, at, fused, limb, lying, swung, tinted

HEAD_HISSING = """
    y.......y
    .yy...yy.
    .yrlllyr.
    .rrrlrrr.
    ..RlllR..
    ..wgkgw..
    ..w.r.w..
    """
HEAD_DEAD = ".y....... ..y...yy. .RklllkR. .kRRlRRk. ..RlllR.. ...glg..."
WINGS = """
    ..ii.......
    .irri..ii..
    .irrrriryi.
    irryyrrryri
    irywkyrRrri
    .rryyrRRrR.
    .irrrrRRR..
    ...RRrrRR..
    """
BLADE_OUT = """
    .......lllwwww...
    lllllllggmwwwwww.
    gggggg....m.mmwww
    ..............mww
    ...............mw
    ...............w.
    """
BLADE_LOW = """
    llg.......
    .llg......
    ..llg.....
    ...lll....
    ....lww...
    ....mww...
    w..mww....
    wwwww.....
    """
BLADE_LOOSE = "...wwww... .wwwm.mll. ww......lg"
SHELL = """
    ...pppp..........
    .lppiiippp.......
    llPppppPPllgllg..
    .gGlglgGGggGGggG.
    """
CURLED_LEGS = ".ll..ll..ll. .l...l....l. .l...g....g. ..g...g..g.."
ICHOR = ["l", "lg", "y", "gl", "l"]
HIPS: list[Point] = [(5, 4), (8, 4), (12, 4)]
TAIL_END = (6, 5)


def legs(*feet: Point, rise: int = 0) -> Part:
    """Three legs, from the hips through a knee to each foot."""
    parts = []
    for (x, y), foot in zip(HIPS, feet, strict=True):
        knee = (foot[0], min(foot[1] + 2, y))
        parts += [
            limb([(x, y + rise), knee], "lll"),
            limb([knee, foot, (foot[0] + 1, foot[1])], "ggg"),
        ]
    return fused(parts)


def body(lean: int = 0, is_angry: bool = False) -> Frame:
    text = recoloured(MANTIS_BODY, p="r", P="R") if is_angry else MANTIS_BODY
    return swung([Part(text, 1, 4)], lean, TAIL_END)


def stalking(step: int) -> Frame:
    stride = [(1, 0), (0, 0), (-1, 0), (-1, 1), (0, 1), (1, 1)]
    (odd, odd_lift), (even, even_lift) = stride[step], stride[step - 3]
    bob = -(step % 3 == 0)
    return [
        legs((2 + odd, odd_lift), (8 + even, even_lift), (14 + odd, odd_lift)),
        *moved(body(), 0, bob),
        Part(MANTIS_HEAD, 9 + (step % 3 == 1), 13 + bob),
        Part(SCYTHE, 13, 5 + [0, -1, 0, 0, 1, 0][step]),
        bare(SHOULDER, 11, 8 + bob),
    ]


def threatening(spread: int, rise: int, wings: int) -> Frame:
    """Both scythes held out by `spread` and up by `rise`, over wings of the height `wings`."""
    return [
        legs((0, 0), (6, 0), (15, 0)),
        Part(resized(WINGS, 11, wings), -3, 7),
        limb([(12, 10), (16 + spread, 12 + rise)], "llg", 2),
        Part(flipped(SCYTHE_RAISED), 15 + spread, 12 + rise),
        *body(is_angry=True),
        limb([(12, 11), (10 - spread, 12 + rise)], "llg", 2),
        Part(SCYTHE_RAISED, 4 - spread, 12 + rise),
        Part(HEAD_HISSING, 8, 13),
    ]


def reaping(lean: int, far: Part, near: Part) -> Frame:
    return [
        legs((0, 0), (8, 0), (17, 0)),
        *tinted([far], l="g", g="G", w="m", m="a"),
        *moved(body(lean, is_angry=True), 1, 1),
        Part(HEAD_HISSING, 10 + lean // 5, 13 - lean // 8),
        near,
    ]


def recoiling(lean: int, head: Part) -> Frame:
    return [
        legs((1, 0), (7, 0), (16, lean // 6)),
        *moved(body(-lean), -1, -1),
        head,
        at(SCYTHE, 17 - lean // 5, 11 + lean // 5, -3 * lean),
    ]


def pictures() -> Strips:
    wincing = recoloured(HEAD_HISSING, r="R")
    flinch = recoiling(14, Part(wincing, 4, 14))
    blades = [Part(BLADE_LOOSE, 15)]
    husk = [Part(CURLED_LEGS, 2, 2), Part(SHELL, -1), *blades]
    flat = [
        Part(resized(CURLED_LEGS, 12, 2), 2, 3),
        *husk[1:],
        Part(resized(HEAD_DEAD, 9, 4), 13, 2),
    ]
    return strips(
        "mantis",
        24,
        walk=[stalking(step) for step in range(6)],
        windup=[
            recoiling(8, Part(MANTIS_HEAD, 8, 13)),
            threatening(0, -1, 4),
            threatening(1, 2, 7),
            threatening(3, 5, 9),
        ],
        strike=[
            [
                smear((14, 12), 20, -40, 100, 5, "wl"),
                *reaping(10, at(BLADE_OUT, 22, 16, -35), Part(BLADE_OUT, 14, 6)),
            ],
            [
                smear((16, 11), 18, 40, 170, 4, "wl"),
                *reaping(25, Part(BLADE_OUT, 15, 4), Part(BLADE_LOW, 16)),
            ],
            reaping(20, Part(BLADE_LOW, 20), Part(BLADE_LOW, 14)),
        ],
        hurt=[[*flinch, *spray(ICHOR, 12, 12, 9, 0.3)], recoiling(5, Part(wincing, 8, 13))],
        death=[
            [*flinch, *spray(ICHOR, 12, 12, 9, 0.3)],
            [*recoiling(20, at(HEAD_DEAD, 12, 26)), *spray(ICHOR, 9, 17, 8, 0.25)],
            [
                legs((-1, 0), (6, 0), (17, 0)),
                *moved(body(8), 0, -1),
                Part(BLADE_LOW, 13, 1),
                at(HEAD_DEAD, 17, 25, 90),
                *spray(ICHOR, 12, 15, 10, 0.5),
            ],
            [
                legs((-2, 0), (3, 0), (19, 0), rise=-2),
                *moved(body(30), -1, -1),
                lying(BLADE_LOW, 19, -60),
                at(HEAD_DEAD, 20, 17, 180),
            ],
            [*moved(husk[:1], 0, 1), *husk[1:], at(HEAD_DEAD, 20, 7, -90)],
            [*husk, Part(HEAD_DEAD, 14, 3)],
            flat,
            remains(tinted(flat, l="h", g="n", G="N", p="M", i="m", P="D")),
        ],
    )
