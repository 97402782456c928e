"""The old hare who rules the warren, with torn ears, an ermine cloak and a mine on his sceptre."""

import math
from typing import NamedTuple

from figures import flipped
from large_poses.motion import dust, ring, smear
from large_poses.rig import Point, at, curve, limb, lying, part_of, pixels_of, swung, swung_point
from posing import Frame, Part, Strips, bare, moved, remains, resized, spray
from sketch import recoloured

from .forms import ball, cloth, creature, folded, glow, put, stars

BROW = """
    ......hhhhhhhhhn........
    ....hhhhhhhhhhhhnn......
    ...hhhhhhhhhhhhhhnn.....
    ..hwwwwhhhhhhhhhhnwww...
    """
EYES = """
    ..hhuwwwwwhhhhhhwwwu....
    .hhhnkkkuwwwhhhwukkN....
    .hhnnkrywkkuhhhkyrkN....
    .hhnnkroykrkhhhkorkn....
    hhnnnnkkkknhhhhhkkhnn...
    """
EYES_SHUT = """
    ..hhuwwwuhhhhhhhhwwu....
    .hhhnkknnnhhhhhhnnkN....
    .hhnnnnkkknhhhhnkknN....
    .hhnnkknnnhhhhhhnnkn....
    hhnnnnnnnnnhhhhhhhhnn...
    """
MUZZLE = """
    .hnnnnNNNnhhuuiiiiirun..
    hhhnnnnnnhuuwwwirrRwwuu.
    .unnnnnnnuwwUwwwRRwwUwu.
    uuunnnnnNuwwwwUwkkwwwwu.
    .uuunnnNkkuwwwwkkkkwwuU.
    """
CHIN = """
    uuUuunnnNNkkkkwwkwwkk...
    ..UUuunnnNNNNkwwkwwk....
    ...U.UUNNNuuukwukwuk....
    .......UUuuwwukkkkk.....
    .........UuwwwuuuU......
    ..........UuwwuuU.......
    ............UwuU........
    """
CHIN_ROARING = """
    uuUuunnNkvvvvkwwkwwkk...
    ..UUuunNkvvvvkwwkwwk....
    ...U.UUNkvRRvvkkvkkk....
    ......UNkRrrirRvvvk.....
    .......UukrriiwkwkU.....
    ........UukkkkkkkU......
    .........UuwwwuuU.......
    ...........UwwuU........
    """
GLARING = BROW + EYES + MUZZLE + CHIN
ROARING = BROW + recoloured(EYES, r="y", o="w", y="w") + MUZZLE + CHIN_ROARING
WINCING = BROW + EYES_SHUT + MUZZLE + CHIN
HOWLING = BROW + EYES_SHUT + MUZZLE + CHIN_ROARING
TALL_EAR = """
    ..NN.....
    .NNNH....
    .hnnNN...
    hhSiinN..
    hhiiiS...
    hhiii....
    hhii.....
    hhiiS..N.
    .hiiiSnN.
    ...iiSnN.
    ...iiSnN.
    .hhiiSnN.
    .hhiSSnN.
    ..hiSnN..
    ..hhSnN..
    ...hhnnN.
    ...hnnnN.
    """
BENT_EAR = """
    ...hhhhn....
    ..hhhnnnnn..
    .hhSNNnnnnN.
    .hiSNk.nn.NN
    .hiSnN....NH
    .hiSnN.....H
    .hiS........
    .hiSnN......
    .hiSnyy.....
    hhSnN.Y.....
    hhSnNYY.....
    hhnN........
    hnnN........
    """
CROWN = """
    w.....ww.....w
    y.....yy.....y
    yy...yyyy...yY
    yyy.ywyyyY.yyY
    ywyyyyyyyyyyyY
    ybbyyyrryyybBY
    yBByyyrRyyyBBY
    YYYYYYYYYYYYYn
    """
MINE = """
    .......w.......
    .......m.......
    ..w...maM...m..
    ...mMaaMMMDa...
    ...MawaMMDDD...
    ...awaMMDDDD...
    ..maaMkrrkDdM..
    wmaMMDroyrDdMam
    ..MMMDrrrRddD..
    ...MDDkRRkdd...
    ...DDDDDdddd...
    ...aDDdddddM...
    ..m...yyY...a..
    ......yYY......
    """
FOOT = """
    .hhhnn......
    hhhnnnhhuu..
    hnnnnnuuwuwu
    nNNNNNUkukuU
    """
PAW = ".hhhn. hhhhnn hnNnNN hhhnnN .nNNN."
CHAIN_OF_OFFICE = "yY.......yY .yY.....yY. ..yYyyyyY.. ....ybby... ....ybBY... .....YY...."
BLAST = """
    .......w.......
    ..y....w....y..
    ...y..ywy..y...
    o..ywyywyywy..o
    .oy.ywwwwwy.yo.
    ..oyywwwwwyyo..
    royywwwwwwwyyor
    """
COINS = [".y. ywY .Y.", "wy yY"] * 3


class Stance(NamedTuple):
    """Where the king's parts are. Angles are in degrees, clockwise."""

    hand: Point = (46, 20)
    sceptre: float = 4
    face: str = GLARING
    lean: int = 0
    crouch: int = 0
    ears: float = 0
    phase: float = 0
    stride: int = 0
    is_lit: bool = False
    is_crowned: bool = True


def ermine(part: Part) -> Part:
    """White fur with black tail tips."""
    pixels = pixels_of(part)
    for x, y in pixels:
        across, up = x - part.left, y - part.lift
        is_inside = {(x - 1, y), (x + 1, y), (x, y + 1), (x, y - 1)} <= pixels.keys()
        if is_inside and (across + 2 * (up // 4)) % 5 == 2 and up % 4 in (1, 2):
            pixels[x, y] = "k"
    return part_of(pixels)


def sceptre(hand: Point, degrees: float, is_lit: bool = False) -> Frame:
    def along(distance: float) -> Point:
        return swung_point((hand[0], hand[1] + distance), degrees, hand)

    mine = recoloured(MINE, r="y", o="w", y="w", R="o", D="R", d="v", M="r") if is_lit else MINE
    return [
        limb([along(-12), along(10)], "yyY", 2),
        put(".y. yrY .Y.", along(-12)),
        put(mine, along(15), 90 * round(degrees / 90)),
    ]


def head(stance: Stance) -> Frame:
    crown = [Part(CROWN, 21, 39)] if stance.is_crowned else []
    return [
        *swung([Part(TALL_EAR, 13, 37)], stance.ears, (19, 37)),
        *swung([Part(BENT_EAR, 31, 40)], -stance.ears / 2, (32, 40)),
        Part(stance.face, 16, 42 - len(stance.face.split())),
        *crown,
    ]


def king(stance: Stance) -> Frame:
    lean, top = stance.lean, 27 - stance.crouch
    flare = 1.5 * math.sin(stance.phase) + stance.crouch / 4

    def velvet(x: int, y: int, across: float) -> str:
        return folded("rrRRv", across * 0.9, 3, math.sin(stance.phase))

    def lining(x: int, y: int, across: float) -> str:
        return "v"

    near_edge = curve((22 + lean, top), (18 + lean / 2, top / 2), (20 - flare, 4))
    hem = curve((4 - flare, 3 + flare / 2), (11, 2 - flare / 2), (19 - flare, 3))
    collar = curve((12 + lean, top + 1), (25 + lean, top - 5), (39 + lean, top + 1))
    paw = 21 + lean - stance.stride, top * 0.52
    return [
        cloth(top, 3, [20 + lean, 18], [38 + lean, 43, 43], lining),
        ermine(limb(curve((39 + lean, top), (42, top / 2), (42, 5)), "mma", 4)),
        Part(FOOT, 33 - stance.stride, max(0, -stance.stride // 2)),
        ball((29 + lean / 2, top / 2 + 2), (11.4, top / 2 - 1), "bBBBDd"),
        limb(curve((20, top * 0.4), (30, top * 0.28), (39, top * 0.42)), "yYn", 2),
        put("yyyY ykrY YYYn", (31, top * 0.33)),
        Part(FOOT, 20 + stance.stride, max(0, stance.stride // 2)),
        cloth(top, 3, [12 + lean, 6, 7, 3 - flare], [22 + lean, 18, 20 - flare], velvet),
        ermine(limb(hem, "wwm", 5)),
        ermine(limb(near_edge, "wwm", 6)),
        put(PAW, paw),
        limb([(37 + lean, top - 4), stance.hand], "rRv", 6, 5),
        put(CHAIN_OF_OFFICE, (31 + lean, top - 10)),
        ermine(limb(collar, "wwm", 8)),
        *moved(head(stance), lean, -stance.crouch),
        *sceptre(stance.hand, stance.sceptre, stance.is_lit),
        put(PAW, stance.hand),
    ]


def striding(step: int) -> Frame:
    phase = math.tau * step / 6
    sin, cos = math.sin(phase), math.cos(phase)
    stance = Stance(
        (46, 19 + 1.5 * cos), 2 + 3 * sin, ears=-7 * (1 + sin) * (step > 0), phase=phase
    )
    return king(stance._replace(crouch=(0, 1, 2)[step % 3], stride=round(3.4 * cos)))


def death() -> list[Frame]:
    def lost(hand: Point, face: str, lean: int, crouch: int, ears: int) -> Frame:
        """The king without his crown and sceptre."""
        parts = king(Stance(hand, 0, face, lean, crouch, ears, is_crowned=False))
        return [*parts[:-4], parts[-1]]

    def lying_down(height: int) -> Frame:
        def velvet(x: int, y: int, across: float) -> str:
            return folded("rrRRv", across, 4)

        return [
            Part(flipped(FOOT), -2),
            cloth(height, 0, [17, 6, 5], [28, 38, 38], velvet),
            ermine(limb([(6, 2), (30, 2)], "wwm", 5)),
            ermine(limb([(31, height - 3), (33, 3)], "wwm", 7)),
            lying(TALL_EAR, 30, -80, height - 6),
            Part(resized(WINCING, 23, height + 2), 33),
        ]

    dropped = sceptre((17, 1), -90)[:2]
    return [
        king(Stance((47, 27), 12, HOWLING, -3, -2, -22)),
        [*king(Stance((46, 32), -5, HOWLING, 1, -4, 8, 2)), *ring(COINS, (28, 28), 22)],
        [*lost((48, 28), HOWLING, -3, 0, -30), at(CROWN, 30, 54, 20), *sceptre((46, 16), 15)],
        [*lost((47, 14), WINCING, 1, 5, -45), at(CROWN, 40, 52, 70), *sceptre((38, 8), 60)],
        [
            *lost((48, 5), WINCING, 6, 11, -60),
            at(CROWN, 50, 38, 150),
            *spray(COINS, 28, 20, 26, 0.5, outline=True),
        ],
        [*lying_down(18), *dropped, at(CROWN, 50, 27, 270), *dust(1, 2, 24, 52)],
        [*lying_down(15), *dropped, lying(CROWN, 22, -20, 1), *dust(2, 2, 54)],
        remains([*lying_down(11), *dropped, lying(CROWN, 22)]),
    ]


def pictures() -> Strips:
    def raging(hand: Point, degrees: int, lean: int, crouch: int, ears: int) -> Frame:
        return king(Stance(hand, degrees, ROARING, lean, crouch, ears, lean, is_lit=True))

    slumped = king(Stance((47, 12), 0, WINCING, 2, 7, -55))
    stunned = [*slumped, glow((29, 8), (5.5, 5.2), "wwyor"), *stars(28, 48)]
    return creature(
        "warren-king",
        56,
        [striding(0), striding(4), raging((45, 31), 2, -2, 1, -16), stunned],
        walk=[striding(step) for step in range(6)],
        windup=[
            king(Stance((44, 16), 20, crouch=4, lean=1, ears=8)),
            king(Stance((46, 27), 4, crouch=1, lean=-1, ears=-10, is_lit=True)),
            raging((45, 35), -8, -3, -2, -20),
            [*raging((45, 39), -18, -5, -4, -32), *ring(["y w y"] * 6, (41, 52), 11, 30)],
        ],
        strike=[
            [smear((32, 32), 27, -40, 70, 7, "wy"), *raging((40, 26), 45, 0, 1, -28)],
            [
                smear((30, 22), 29, 0, 120, 7, "wy"),
                *moved(raging((41, 13), 112, 5, 7, -45), -3),
                bare(BLAST, 44),
            ],
            [
                *moved(raging((41, 13), 114, 4, 6, -15), -3),
                *spray(COINS, 44, 14, 14, 0.5, outline=True),
                *dust(1, 42, 55),
            ],
            [*king(Stance((40, 16), 55, lean=2, crouch=3, ears=6)), *dust(2, 54)],
        ],
        hurt=[
            [
                *king(Stance((45, 25), 18, HOWLING, -5, -1, -30, 2)),
                *spray(COINS, 32, 34, 22, 0.3, outline=True),
            ],
            king(Stance((46, 21), 10, WINCING, -2, 1, -14)),
        ],
        death=death(),
    )
