"""The Stalker lopes, rears with a claw raised, mauls, and burns away to its bones."""

from canvas import chance
from posing import Frame, Part, Strips, bare, moved, remains, spray, strips
from sketch import recoloured
from stalker import (
    BODY,
    FORELEGS,
    HEAD,
    HEAD_RESTING,
    HEAD_ROARING,
    HIND_LEGS,
    HORN,
    LEG_LIMP,
    PAW_RAISED,
    SPINES,
    TAILS,
    shadowed,
)

from .motion import dust, smear
from .rig import at, fused, hung, lying, part_of, pixels_of, repainted, swung, tinted

HEAD_BITING = """
    ..wwwwwu........
    .wRRwwwRRwu.....
    uRrrRRRrRwwwwudd
    RRRRrrRRuuuuuudk
    UuuRRRuuUUUUUUU.
    UuuuUvwvwvwvwvw.
    UUuuUwvwvwvwvww.
    .xUuuuuuuuuuuuU.
    ..xxUUUUUUUUUx..
    """
CLAW_HIGH = """
    ..w..w..w
    .ww.ww.ww
    .wu.wu.wu
    .aMMMMDDd
    .aMMDDDd.
    .MMDDDd..
    ..MDDd...
    ..aMDd...
    ..aMDd...
    ..MDDd...
    ..MDDd...
    .MMDDd...
    MaMDDDd..
    MMMDDDd..
    MMDDDDd..
    .DDDdd...
    """
CLAW_REACHING = """
    .MMMM...........ww..
    MaMMDMMMMMMMMMDDD.w.
    MMMDDDDDDDDDDDDDwww.
    MMDDDDDddddDDDDDD..w
    .DDDddd.....ddDww...
    .................w..
    """
RIBS = """
    ...w..uwu.uwu......
    ..uwuuuuuuuuuuu....
    .uuU.u.u..u..uUuu..
    uU..u..u..u..u..Uuu
    U...u..u..u..U.....
    ....U..U..U........
    """
SMOKE = ["..d. .dD. dDd. .dd.", "o", ".dd. dDDd dDdd .dd.", "r", ".d. dD. .dd", "y"]
HIP = (5, 12)


def horned(face: str, left: int, lift: int, nod: int = 0) -> Frame:
    """A head that is held level, with its chin at `lift`."""
    top = lift + len(face.split()) - 2
    parts = [Part(shadowed(HORN), left + 4, top), Part(face, left, lift), Part(HORN, left - 2, top)]
    return swung(parts, nod, (left + 2, top - 3))


def sniffing() -> Frame:
    return [Part(shadowed(HORN), 22, 14), Part(HEAD, 18, 1), Part(HORN, 17, 13)]


def back(pitch: int = 0, wag: int = 0, bristle: int = 0) -> Frame:
    parts = [Part(TAILS[wag], 1, 17), Part(SPINES, 4, 20 + bristle // 2), Part(BODY, 2, 11)]
    if bristle:
        parts[1:] = [*tinted(parts[1:2], u="r", U="R"), *tinted(parts[2:], r="y", R="o")]
    return swung(parts, pitch, HIP)


def loping(step: int) -> Frame:
    fore = [(0, -25, 0), (0, 0, 0), (1, 0, 0), (1, 25, 1), (1, 10, 3), (0, -15, 2)]
    hind = [(1, -20, 0), (1, 0, 0), (0, 0, 0), (0, 25, 1), (0, 10, 2), (1, -10, 2)]

    def pair(fore_step: int, hind_step: int, right: int) -> Frame:
        (front, *front_swing), (rear, *rear_swing) = fore[fore_step], hind[hind_step]
        return [
            hung(HIND_LEGS[rear], 1 + right, *rear_swing),
            hung(FORELEGS[front], 11 + right - front, *front_swing),
        ]

    return [
        *repainted(pair(step - 3, step, 3), shadowed),
        *moved(back(0, step // 3), 0, [-1, 0, 0][step % 3]),
        *pair(step, step - 3, 0),
        *moved(sniffing(), [1, 1, 0][step % 3], [0, -1, 1][step % 3]),
    ]


def rearing(pitch: int, paw: Part, head: Frame) -> Frame:
    return [
        hung(shadowed(HIND_LEGS[1]), 5),
        at(shadowed(PAW_RAISED), 21 - pitch // 8, 8 + pitch // 6, 20),
        *moved(back(-pitch, 1, 2), 0, -2),
        hung(HIND_LEGS[0], 1, -pitch // 3),
        *head,
        paw,
    ]


def pouncing(right: int, paw: Part, head: Frame) -> Frame:
    body = [
        hung(shadowed(HIND_LEGS[1]), 4, 35),
        hung(shadowed(FORELEGS[0]), 14, -10),
        *moved(back(6, 0, 1), 0, -2),
        hung(HIND_LEGS[0], 1, 25),
    ]
    return [*moved(body, right), *head, paw]


def yelping(nod: int) -> Frame:
    return [
        hung(shadowed(HIND_LEGS[1]), 3, -10),
        hung(shadowed(FORELEGS[0]), 13, -20),
        *moved(back(-nod // 3), -2, -1),
        hung(HIND_LEGS[1], 0),
        hung(FORELEGS[0], 9, -15, 1),
        *horned(HEAD_BITING if nod < 20 else HEAD_ROARING, 14, 12 - nod // 8, -nod),
    ]


def death() -> list[Frame]:
    skull = horned(recoloured(HEAD_RESTING, r="u", R="U", i="k", v="k"), 17, 0)
    flesh = [Part(BODY, 1), Part(LEG_LIMP, 1), Part(LEG_LIMP, 9)]
    ash = bare("...dDdd.dDDd..dd.... ddDdddddddddddDdddd.", -1, -1)
    bones = [ash, Part(RIBS, 0), skull[1], lying(HORN, 19, -90, 3)]

    def burning(share: float) -> Frame:
        """The hide burnt from the tail up to `share` of its length."""
        hide = {}
        for (x, y), letter in pixels_of(fused(flesh)).items():
            ahead = x - 22 * share + 2 * chance("burn", y)
            if ahead > 0:
                hide[x, y] = "yor"[int(ahead)] if ahead < 3 else letter
        wisps = [
            bare(wisp, round(4 * index * share), round(9 + share * (6 + 5 * (index % 3))))
            for index, wisp in enumerate(SMOKE)
        ]
        return [ash, Part(RIBS, 0, 1), part_of(hide), *skull, *wisps]

    return [
        [*yelping(24), *spray(["r", "R", "rR", "R", "r"], 14, 16, 12, 0.3)],
        rearing(30, at(PAW_RAISED, 18, 12, 30), horned(HEAD_ROARING, 14, 15, -50)),
        [
            hung(HIND_LEGS[0], 1),
            *moved(back(24), -1, -2),
            Part(LEG_LIMP, 11),
            *horned(HEAD_BITING, 18, 2, 10),
        ],
        [Part(SPINES, 3, 9), *flesh, *horned(HEAD_RESTING, 17, 0), *dust(1, -1, 34)],
        burning(0.3),
        burning(0.65),
        [*bones, bare("D....... ........ .....M..", 4, 20)],
        remains(bones),
    ]


def pictures() -> Strips:
    crouched = [
        hung(shadowed(HIND_LEGS[1]), 2, -20),
        hung(shadowed(FORELEGS[0]), 13, -35),
        *moved(back(8, 1, 1), -2, -2),
        hung(HIND_LEGS[1], -1, -15),
        hung(FORELEGS[0], 9, -40),
        *horned(HEAD_BITING, 15, 4),
    ]
    rakes = [smear((24, 15), radius, 20, 160, 1, "wr") for radius in (19, 16, 13)]
    return strips(
        "stalker",
        32,
        walk=[loping(step) for step in range(6)],
        windup=[
            crouched,
            rearing(18, at(PAW_RAISED, 17, 11, -10), horned(HEAD_ROARING, 15, 12)),
            rearing(38, at(CLAW_HIGH, 5, 31, -12), horned(HEAD_ROARING, 14, 15, -12)),
        ],
        strike=[
            [
                smear((20, 19), 22, -40, 110, 5, "wr"),
                *pouncing(2, at(CLAW_REACHING, 24, 9), horned(HEAD_ROARING, 19, 12)),
            ],
            [*rakes, *pouncing(4, at(CLAW_REACHING, 25, 7, 15), horned(HEAD_BITING, 21, 12))],
            [*pouncing(2, hung(FORELEGS[1], 12, 20), horned(HEAD_BITING, 20, 5, 10)), *dust(2, 33)],
        ],
        hurt=[yelping(24), yelping(8)],
        death=death(),
    )
