"""The rooted queen of the hedges, in red and purple so that she stands out against them."""

import math
from itertools import pairwise

from figures import flipped
from large_poses.motion import ring, smear
from large_poses.rig import Point, at, curve, fused, limb, swung, swung_point, tinted
from posing import Frame, Part, Strips, bare, moved, remains, resized, spray
from sketch import recoloured

from .forms import cloth, creature, eased, folded, glow, put, stars

ROSE = """
    .....iiiirr......
    ..ii.iRRRRrr.rr..
    .iirRiriirRrRirR.
    .irrRirvRrRrRrrR.
    iirrRrrRRRrRvrrRR
    irirrRrrrrRvrrRrR
    .rRiirRRRvvrrRvR.
    l.RrriiirrrrRRv.g
    lggRRrrrrRRRvvggG
    .gGG.vRRRvvv.GGe.
    """
FACE = """
    PPswwwwwssP
    PkkswwwskkP
    PskkkwwkksS
    Pskylwwkyks
    PsskkwwwksS
    PSiswwwSsiS
    .PSswwwwsS.
    .PPSsRrRSP.
    ..P.SsssP..
    .....SS....
    """
FACE_SHRIEKING = """
    PkkwwwwwskP
    PskkkwwkkkP
    Pskywkwkyks
    PsskkwwwksS
    PSiswwwSsiS
    PSsskwkwksS
    .PSskvvvkS.
    .PPSkRrRkP.
    ..P.SkkkS..
    .....SSS...
    """
FACE_SHUT = recoloured(FACE, y="s", l="s", r="k", i="s")
RUFF = """
    w..........
    .pp...w....
    .ppPp.pP...
    ..pPPppPP..
    w..pPPpPPP.
    .ppppPPPPP.
    ..pPPPPPPP.
    ...ppPPPPPP
    ..wppPPPPPP
    .....PPPPPP
    """
BODICE = """
    lgg.swws.gGG
    gGGiswwsrGGe
    .eirrssrrRe.
    ..irryyrRR..
    ..irrYYrRv..
    ...irrrRv...
    ...rrrRRv...
    ..lglggGgG..
    """
BLOOM = ".ii. iwir irRr .rR."
CLAW = "w.w.w i.i.r irirR .rrR."
PETALS = ["ii. irr .rR", ".ir rrR", "ir rR", "iir .rR"] * 2
WILTING = {"g": "h", "l": "u", "G": "n", "e": "N", "p": "U", "P": "x", "i": "r", "r": "R"}


def vine(joints: list[Point], width: float, tip: float, tones: str = "lgG") -> Frame:
    """A winding stem with thorns on each side in turn."""
    bends = [eased([x for x, _ in joints], step / 24) for step in range(25)]
    heights = [eased([y for _, y in joints], step / 24) for step in range(25)]
    path, thorns = [], []
    for step, (start, end) in enumerate(pairwise(zip(bends, heights, strict=True))):
        heading = math.degrees(math.atan2(end[0] - start[0], end[1] - start[1]))
        x = start[0] + 1.3 * math.sin(step / 23 * 2 * math.tau)
        path.append(swung_point((x, start[1]), heading, start))
        if step % 4 == 2 and step > 2:
            point = swung_point(
                (x + (3.6 if step % 8 == 2 else -3.6), start[1] + 1), heading, start
            )
            thorns.append(limb([path[-1], point], "wwu"))
    return [fused([*thorns, limb(path, tones, width, tip)])]


def gown(top: int, lean: float, phase: float) -> Frame:
    """A bell of petals, wound with briars, on roots that writhe."""

    def weave(x: int, y: int, across: float) -> str | None:
        if y < 3 + 1.3 * math.cos(across * 5 * math.tau):
            return None
        if abs(across - 0.56) < 0.2 * (top - y) / top:
            return "irrR"[(top - y + abs(round(12 * across) - 7)) % 4]
        return folded("ppPPv", across, 5, 0.7 * math.sin(phase))

    def briar(*joints: Point) -> Frame:
        stem = curve(*[(x + lean * y / 20, y * top / 20) for x, y in joints])
        thorns = [put("w u", (x + math.copysign(1, x - 24), y + 2)) for x, y in stem[2::3]]
        return [fused([*thorns, limb(stem, "GGe", 2)])]

    roots = [
        limb(curve((24, 4), (24 + reach * 0.7, 3 + wave), (24 + reach, 1 - wave)), "hnN", 4, 1)
        for reach in (-22, 21, -13, 12)
        for wave in [1.5 * math.sin(phase + reach)]
    ]
    return [
        *roots,
        cloth(top, 2, [20 + lean, 10 + lean, 10, 7], [27 + lean, 37 + lean, 37, 40], weave),
        *briar((26, 19), (19, 14), (12, 13), (8, 5)),
        *briar((27, 18), (33, 14), (32, 8), (39, 4)),
        *briar((12, 11), (18, 10), (18, 5), (13, 3)),
        put(BLOOM, (14 + lean / 2, top * 0.6)),
        put(BLOOM, (34 + lean / 3, top * 0.45)),
    ]


def queen(
    near: tuple[Point, Point] = ((2, 17), (5, 32)),
    far: tuple[Point, Point] = ((45, 16), (42, 30)),
    face: str = FACE,
    lean: int = 0,
    waist: int = 19,
    phase: float = 0,
    rose: str = ROSE,
) -> Frame:
    """The whole figure. Each arm is given as its elbow and its hand."""

    def arm(shoulder: int, joints: tuple[Point, Point]) -> Frame:
        (x, y), hand = joints
        heading = 90 * round(math.degrees(math.atan2(hand[0] - x, hand[1] - y)) / 90)
        return [*vine([(shoulder + lean, waist + 6), *joints], 3, 2), put(CLAW, hand, heading)]

    ruff = [Part(RUFF, 10, 7), Part(flipped(RUFF), 27, 7)]
    head = [Part(face, 19, 8), Part(rose, 16, 17)]
    return [
        *moved(ruff, lean, waist),
        *arm(29, far),
        *gown(waist, lean / 2, phase),
        Part(BODICE, 18 + round(lean * 0.7), waist),
        *moved(head, lean, waist),
        *arm(18, near),
    ]


def swaying(step: int) -> Frame:
    phase = math.tau * step / 6
    sin, cos = math.sin(phase), math.cos(phase)
    near = (2 + sin, 17 - 2 * cos), (5 + 1.4 * cos, 31 + 3 * sin)
    far = (45 + sin, 16 + 2 * cos), (42 + 1.4 * cos, 30 - 3 * sin)
    return queen(near, far, lean=round(1.6 * sin), waist=19 - step % 3 // 2, phase=phase)


def raging(near: Point, far: Point, lean: int, waist: int) -> Frame:
    blazing = recoloured(ROSE, i="w", r="i", R="r", v="R")
    arms = ((3, waist + 6), near), ((45, waist + 6), far)
    return queen(*arms, FACE_SHRIEKING, lean, waist, waist, blazing)


def drooping(waist: int, lean: int) -> Frame:
    return queen(((5, waist + 6), (4, 4)), ((44, waist + 6), (43, 4)), FACE_SHUT, lean, waist)


def death() -> list[Frame]:
    def petals(age: float) -> Frame:
        return spray(PETALS, 24, 42, 27, age, outline=True)

    def heap(height: int) -> Frame:
        briars = fused(tinted(gown(14, 0, 0), **WILTING))
        return [
            Part(resized(briars.text, 46, height), 1),
            *vine([(16, 3), (6, 5), (-2, 1)], 3, 1, "hnN"),
            *vine([(30, 3), (42, 6), (50, 1)], 3, 1, "hnN"),
            at(ROSE, 33, height // 2 + 2, 20),
        ]

    bowed = swung(tinted(drooping(10, 4), **WILTING), 14, (24, 0))
    return [
        raging((0, 38), (48, 40), -3, 21),
        [*raging((8, 48), (40, 50), 1, 24), *petals(0.1)],
        [*queen(((2, 30), (-2, 22)), ((46, 32), (50, 24)), FACE_SHRIEKING, -2), *petals(0.3)],
        [*tinted(drooping(16, 2), g="h", l="u", G="n"), *petals(0.5)],
        [*tinted(drooping(12, 4), **WILTING), *petals(0.7)],
        [*bowed, *petals(0.85)],
        [*heap(13), *petals(1)],
        remains(heap(8)),
    ]


def pictures() -> Strips:
    def lashing(near: tuple[Point, Point], far: tuple[Point, Point], lean: int) -> Frame:
        return queen(near, far, FACE_SHRIEKING, lean, 17, lean)

    def spikes(height: int) -> Frame:
        spike = resized("..w.. ..w.. .iw.. .irr. .irR. irrRv irRRv", 5, height)
        return [Part(spike, x) for x in (-6, 1, 43, 49)]

    stunned = [*drooping(13, 2), glow((24, 9), (5.5, 5.2), "wwyor"), *stars(25, 44)]
    reeling = queen(((2, 24), (0, 35)), ((38, 26), (42, 37)), FACE_SHUT, -5)
    return creature(
        "bramble-queen",
        48,
        [swaying(0), swaying(2), raging((7, 42), (41, 42), 0, 19), stunned],
        walk=[swaying(step) for step in range(6)],
        windup=[
            queen(((8, 16), (19, 17)), ((40, 16), (30, 17)), FACE_SHUT, 1, 16),
            queen(((4, 24), (2, 35)), ((44, 24), (46, 35)), waist=20),
            [*raging((4, 45), (42, 46), -1, 22), *ring(PETALS, (24, 36), 22)],
            [*raging((9, 54), (35, 55), -3, 24), *ring(PETALS, (24, 38), 18, 22)],
        ],
        strike=[
            [
                smear((26, 28), 28, -40, 80, 6, "wi"),
                *lashing(((14, 38), (8, 44)), ((42, 42), (50, 32)), 3),
            ],
            [
                smear((28, 22), 27, 20, 140, 6, "wi"),
                *lashing(((28, 14), (44, 13)), ((48, 28), (51, 12)), 5),
                *spikes(12),
            ],
            [*lashing(((22, 10), (38, 8)), ((48, 22), (49, 8)), 4), *spikes(8)],
            [*queen(((6, 18), (6, 12)), ((43, 22), (46, 15)), lean=2, waist=18), *spikes(4)],
        ],
        hurt=[
            [*reeling, *spray(PETALS, 22, 42, 20, 0.3, outline=True)],
            [*queen(face=FACE_SHUT, lean=-2), bare(PETALS[0], 38, 38), bare(PETALS[1], 7, 40)],
        ],
        death=death(),
    )
