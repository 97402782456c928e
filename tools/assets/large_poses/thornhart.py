"""The Thornhart strides, rears, gores with its antlers, and withers into a fallen log."""

from figures import flipped
from posing import Frame, Part, Strips, bare, moved, remains, resized, spray, strips
from sketch import recoloured
from thornhart import (
    ANTLER,
    ANTLER_GROWTH,
    BODY,
    BRIAR,
    FORELEG_KICKING,
    FORELEGS,
    HEAD,
    HEAD_BELLOWING,
    HEARTWOOD,
    HIND_LEGS,
    LEG_FOLDED,
    NECK,
    THORNS,
    in_shade,
)

from .motion import dust, smear, streaks
from .rig import at, hung, lying, repainted, swung, tinted

HEAD_SHUT = HEAD.replace("kcwkk", "NnnnN").replace("kwc", "nnN").replace("c", "k")
HEAD_CRYING = recoloured(HEAD_BELLOWING, y="c", o="t", r="B")
HEAD_LOWERED = """
    hh..........
    .hhn.hnnnN..
    ..NNhnnNhnN.
    ...hnNnnNnNH
    ..hnkkknNhnH
    ..nNkywkknnH
    ..nNnkyyknhN
    ..NnNNkkNnhN
    ..HNnNHNNnhN
    ...HNkwkNnhN
    ...HNkokNhnN
    ....HNwkNnnN
    .....HNkNkkH
    ......HHNNH.
    """
ANTLER_GLOWING = recoloured(ANTLER, w="y", u="o", U="r")
LOG = """
    .........nN..........hn.........
    ...hhhnnhnnNhhnnnnhhnnNnnhnn....
    .hhnNNnnnnNNnnnnkkkknnnNNnnnnN..
    hnNnnNnnNnnnNnkkHHHHkknnnnNnnNN.
    nNnHnNnnnNNnnnkHHHHHHkNNnnNNNNHH
    nNnnNNnNNnnNNNNkkkkkkNNNNNNHNHH.
    .NNNNNHNNNHNNNNHNNNNHNNNHHHHHH..
    """
SPIRIT = "...c... ..cwc.. .cwwwc. cwwwwwc .cwwwc. ..ctc.. ...t..."
LEAVES = [".lg lgG gG.", "lg. gGG", "ll. lgG .GG", "lg gG", ".lg lgG gG.", "lgG .G.", "lg. .gG"]
HIP, POLL = (7, 15), (28, 23)


def head(face: str, nod: int = 0, antler: str = ANTLER) -> Frame:
    antlers = [
        Part(antler, 11, 29),
        Part(flipped(antler), 30, 29),
        bare(ANTLER_GROWTH, 11, 29),
        bare(flipped(ANTLER_GROWTH), 30, 29),
    ]
    return swung([*antlers, Part(face, 21, 30 - len(face.split()))], nod, POLL)


def trunk() -> Frame:
    return [Part(BODY, 2, 11), bare(BRIAR, 8, 11), Part(NECK, 19, 10)]


def leg(text: str, x: int, degrees: int = 0, lift: int = 0) -> Part:
    """A leg that hangs from `x`, with its hoof swung back by `degrees`."""
    return hung(text, x - 3, degrees, lift)


def far(*parts: Part) -> Frame:
    return repainted(list(parts), in_shade)


def autumn(parts: Frame) -> Frame:
    return tinted(parts, l="y", g="o", G="r", e="R")


def withered(parts: Frame) -> Frame:
    return tinted(parts, l="h", g="n", G="N", e="H", c="k", t="k", i="n", r="N")


def walking(step: int) -> Frame:
    fore = [(0, -20, 0), (0, 0, 0), (0, 20, 0), (1, 25, 1), (1, 0, 2), (1, -25, 2)]
    hind = [(1, -18, 0), (1, 0, 0), (0, 0, 0), (0, 22, 1), (0, 10, 3), (1, -10, 2)]

    def pair(fore_step: int, hind_step: int, right: int) -> Frame:
        (front, *front_swing), (back, *back_swing) = fore[fore_step], hind[hind_step]
        return [
            leg(HIND_LEGS[back], 4 + right, *back_swing),
            leg(FORELEGS[front], 23 + right, *front_swing),
        ]

    bob = [-1, 0, 0][step % 3]
    return [
        *far(*pair(step - 3, step, 4)),
        *pair(step, step - 3, 0),
        *moved(trunk(), 0, bob),
        *moved(head(HEAD), step % 3 == 0, [0, -1, 0][step % 3]),
    ]


def rearing(pitch: int, face: Frame, kick: int = 0) -> Frame:
    """Up on its hind legs by `pitch` degrees. The face stays level, and follows the neck."""
    upper = [
        *far(at(FORELEG_KICKING, 33, 13, -kick)),
        *trunk(),
        at(FORELEG_KICKING, 27, 8, kick),
    ]
    return [
        *far(leg(HIND_LEGS[1], 11)),
        leg(HIND_LEGS[0], 6, -pitch // 4),
        *moved(swung(upper, -pitch, HIP), 2, -1),
        *moved(face, 2 - pitch // 4, pitch // 4),
    ]


def goring(nod: int, stretch: int) -> Frame:
    """At a gallop, with the legs `stretch` degrees out and the antlers `nod` degrees down."""
    *antlers, _ = head(HEAD, nod, ANTLER_GLOWING)
    parts = [
        *far(leg(HIND_LEGS[1], 10, stretch, 2), leg(FORELEGS[0], 26, -stretch, 3)),
        leg(HIND_LEGS[0], 7, stretch * 2 // 3, 2),
        leg(FORELEGS[0], 21, -stretch * 2 // 3, 1),
        *swung(trunk(), nod // 8, HIP),
        *moved(antlers, 0, -1 - nod // 20),
        Part(HEAD_LOWERED, 24, 14 - nod // 14),
    ]
    return moved(parts, -2)


def flinching(nod: int) -> Frame:
    return [
        *far(leg(HIND_LEGS[1], 8, -15), leg(FORELEGS[0], 25, -25)),
        leg(HIND_LEGS[1], 3, -10),
        leg(FORELEGS[1], 22, -25, 2),
        *moved(swung(trunk(), -nod // 4, HIP), -2, -1),
        *moved(head(HEAD_SHUT, -nod), -3, 1),
    ]


def death() -> list[Frame]:
    gold = [recoloured(leaf, l="y", g="o", G="r") for leaf in LEAVES * 2]
    bone = recoloured(ANTLER, w="u", u="U", U="x")
    flat_antler = resized(bone, 17, 9)
    shed = [Part(flat_antler, 22, 4), Part(flipped(flat_antler), 37)]
    litter = [bare("or..R....o.......r.....o", -5), bare("r....oR", 24)]
    kneeling = [
        *far(leg(HIND_LEGS[1], 10)),
        leg(HIND_LEGS[0], 5),
        *moved(swung(trunk(), 20, HIP), -1),
        Part(LEG_FOLDED, 17),
    ]
    down = [*moved(trunk(), -1, -9), Part(LEG_FOLDED, 1), Part(LEG_FOLDED, 16)]
    log = [*shed, Part(LOG, 0), lying(resized(HEAD_SHUT, 15, 7), 33), *litter]
    return [
        [*flinching(18), *spray(LEAVES, 15, 24, 16, 0.25)],
        [
            *rearing(34, head(HEAD_CRYING, -18), 30),
            at(HEARTWOOD, 16, 21, outline=False),
            *spray(LEAVES, 15, 24, 20, 0.5),
        ],
        [
            *autumn(rearing(14, head(HEAD_CRYING, -6), 50)),
            at(HEARTWOOD, 17, 19, outline=False),
            *spray(gold, 22, 30, 34, 0.25),
        ],
        [
            *autumn([*kneeling, *moved(head(HEAD_SHUT, 14, bone), 0, -9)]),
            at(SPIRIT, 13, 27, outline=False),
            *spray(gold, 22, 30, 29, 0.5),
        ],
        [
            *withered(down),
            at(bone, 17, 25, -30),
            at(flipped(bone), 43, 21, 35),
            Part(HEAD_SHUT, 23, 1),
            at(SPIRIT, 12, 40, outline=False),
            *spray(gold, 22, 30, 29, 0.72),
            *dust(1, -2, 42),
        ],
        [
            at(bone, 27, 14, -70),
            *withered([Part(resized(BODY, 29, 11), 1), lying(resized(NECK, 15, 10), 26)]),
            lying(flipped(bone), 45, 70),
            lying(resized(HEAD_SHUT, 16, 10), 32),
            bare("..c.. ..... c.w.c ..... ..t..", 10, 48),
            *spray(gold, 22, 30, 29, 0.9),
            *dust(2, -3, 16),
        ],
        log,
        remains(tinted(log, u="w", U="u", x="U")),
    ]


def pictures() -> Strips:
    bellowing = head(HEAD_BELLOWING, 0, ANTLER_GLOWING)
    sprouts = [Part("..w .hn hnN", x) for x in (26, 35, 44)]
    thorns = [Part(resized(THORNS, 6, 9), x) for x in (25, 35, 45)]
    pawing = [
        *far(leg(HIND_LEGS[1], 8), leg(FORELEGS[0], 26)),
        leg(HIND_LEGS[0], 3),
        leg(FORELEGS[1], 22, 35, 1),
        *moved(trunk(), -1, -2),
        *moved(head(recoloured(HEAD, c="y"), 12), -2, -4),
        *dust(0, 14),
    ]
    return strips(
        "thornhart",
        48,
        walk=[walking(step) for step in range(6)],
        windup=[
            pawing,
            [*rearing(16, head(recoloured(HEAD, c="y"), 0, recoloured(ANTLER, w="y"))), *sprouts],
            [*rearing(30, bellowing, -15), *[Part(THORNS, x) for x in (25, 35, 45)]],
            [*rearing(42, head(HEAD_BELLOWING, -20, ANTLER_GLOWING), 25), *thorns],
        ],
        strike=[
            [smear((25, 26), 29, -50, 70, 6, "wy"), *goring(25, 20)],
            [
                smear((26, 24), 29, 10, 140, 7, "wy"),
                *goring(70, 35),
                *spray(LEAVES, 12, 24, 14, 0.4),
                *dust(1, 1),
            ],
            [*streaks(-7, [18, 23, 29, 34], 11), *goring(55, 65), *dust(0, -4)],
        ],
        hurt=[[*flinching(16), *spray(LEAVES, 15, 24, 14, 0.3)], flinching(6)],
        death=death(),
    )
