"""The Brood Mother gallops, shrieks, paws the floor, charges, and dies shedding her armour."""

from brood_mother import (
    BODY,
    CRACK,
    CROWN,
    EAR,
    EYE_CROSSED,
    FORELEG,
    HAUNCH,
    HEAD,
    HEAD_SHRIEKING,
    HIND_FOOT,
    PAW_LIMP,
    PLATE,
    RUMP_PLATE,
    SKULL,
    TONGUE,
    in_shade,
)
from figures import flipped
from posing import Frame, Part, Strips, bare, moved, remains, resized, spray, strips
from sketch import recoloured

from .motion import dust, smear, streaks
from .rig import Point, at, curve, grounded, limb, lying, repainted, swung, tinted

HEAD_GAPING = """
    ....nnnnnn..........
    ..nnnnnnnnnn........
    .hnnnnnnnnnnn.......
    hnnnnnnnnnnnnn......
    .nnnnnnnnnnnnnn.....
    hnnnnnnnnnnnnnnn....
    .nnNnnnnnnnnnnnnn...
    nnNnnNNNNNNNnnnnnnii
    .nnnnkkkkknnnnhnniir
    NNnNkvwkwkwkwkwkwwur
    .NNNkvvvvvvvvv..wwu.
    ..NNkvvRRvvv.....wu.
    .NHNkvRrrrv......w..
    ..HNNkvRrrriii......
    ...HNNkwvRRrrri.....
    ....HNNNkwvv.Rr.....
    .....HHNNNkwv..w....
    .......HHNNNNwww....
    .........HHHHHH.....
    """
HEAD_DEAD = """
    ......nnnnnn..........
    ...nnnnnnnnnnn........
    .hnnnnnknnknnnnn......
    hnnnnnnnkknnnnnnnnn...
    nnNnnnnknnknnnnhnnnnii
    NnnNnnnnnnnnnnnnnnNNir
    .NNNNNNkwkwkwkwkwwu...
    ..HHHNNNNNNrriNNNwu...
    """
BELLY_UP = """
    ...........SSiiiiiSS............
    ........SSiiiiiiiiiiiSS.........
    .....hnSiiiSiiiiSiiiSiiSnn......
    ...hhnnSSiiiiiiiiiiiiiSSnnnn....
    ..hhnnnnSSSiiiSiiiiSSSnnnnnnnN..
    .hhnnnnnnnSSSSSSSSSSnnnnnnnnnNN.
    .hnnNnnnnnnnnnnnnnnnnnnNnnnnNNN.
    hnnNnnnnNnnnnnnNnnnnnnNnnnnnNNNN
    nnnnnnnNnnnnnnNnnnnnnnnnnnNNNNNN
    nNnnNnnnnnNnnnnnnnNnnnNNNNNNNNNH
    .NNnNNnNnNNnNNnNNNNnNNNNNHNNNHH.
    .NNNNNNNNNNNNNNNHNNNNHNNHNNHHHH.
    ...HHNNHHNNHHNHHHHNHHHHHHHHHH...
    """
PAW_UP = """
    w.w.w.
    SiSiS.
    .iiiS.
    ..iiS.
    ..nnN.
    .hnnN.
    hnnNN.
    hnnNH.
    """
FUR = """
    ......hh....hh.........
    ...hh.....h.....N......
    ..h....N.......N...N...
    ......N....N......N....
    ..N.......N....N.......
    .N....N.......N....N...
    """
SKULL_SHUT = (
    SKULL.replace("uuwkkkku", "uuwkkwwu")
    .replace("krrkkk", "wwkkkw")
    .replace("kryyrkk", "uuuukkk")
    .replace("kkkkku", "ukkkuu")
)
SKULL_HOT = recoloured(SKULL, r="y", y="w", u="o", U="r")
SKULL_EMPTY = recoloured(SKULL, r="k", y="k")
BARE_BODY = recoloured(BODY, r="n", R="N", v="n", y="n", Y="N")
PLATES = [Part(RUMP_PLATE, 5, 17), Part(PLATE, 11, 17), Part(PLATE, 19, 18)]
HIP, NECK = (11, 9), (29, 17)

TAIL_CURLED: list[Point] = [(7, 17), (1, 21), (1, 32), (8, 33), (8, 29)]
TAIL_RISING: list[Point] = [(7, 17), (0, 20), (0, 28), (6, 31), (3, 35)]
TAIL_TRAILING: list[Point] = [(7, 17), (0, 17), (-3, 24), (2, 29), (-2, 33)]
TAIL_HIGH: list[Point] = [(8, 26), (1, 30), (-1, 39), (7, 44), (3, 51)]
TAIL_LOW: list[Point] = [(8, 9), (1, 3), (-5, 6), (-3, 14), (-5, 18)]
TAIL_FLAT: list[Point] = [(6, 4), (0, 1), (-5, 2), (-4, 7)]


def tail(joints: list[Point]) -> Part:
    return limb(curve(*joints), "iiS", 3.4, 1.4)


def head(face: str, nod: int, skull: str = SKULL, is_crowned: bool = True) -> Frame:
    parts = [Part(EAR, 24, 24), Part(face, 26, 22 - len(face.split())), Part(skull, 27, 15)]
    return swung([*parts, *[Part(CROWN, 30, 26)] * is_crowned], nod, NECK)


def trunk(pitch: int, plates: Frame = PLATES) -> Frame:
    return swung([Part(BODY, 5, 6), bare(FUR, 9, 19), *plates], pitch, HIP)


def foreleg(x: int, lift: int = 0, degrees: int = 0) -> Frame:
    return [lying(FORELEG, x, degrees, lift)]


def hind_leg(foot: int, lift: int = 0, degrees: int = 0, hip: int = 3) -> Frame:
    """The haunch at the height `hip`, and its foot with its middle at `foot`."""
    shin = limb([(9, hip + 3), (foot - 2, lift + 2)], "nNH", 4, 3)
    return [shin, lying(HIND_FOOT, foot, degrees, lift), Part(HAUNCH, 5, hip)]


def far(parts: Frame) -> Frame:
    return repainted(parts, in_shade)


def walking(step: int) -> Frame:
    strides = [(4, 0), (1, 0), (-2, 0), (-4, 1), (-1, 3), (3, 2)]
    (near, near_lift), (other, other_lift) = strides[step], strides[step - 3]
    bob = [-1, 0, 1][step % 3]
    tails = [TAIL_CURLED, TAIL_RISING, TAIL_TRAILING, TAIL_TRAILING, TAIL_RISING, TAIL_CURLED]
    return [
        *moved([tail(tails[step])], 0, bob),
        *far([lying(HIND_FOOT, 17 + near, 0, near_lift + 1), *foreleg(28 + other, other_lift + 1)]),
        *moved(trunk(0, []), 0, bob),
        *hind_leg(11 + other, other_lift, 0, 3 + (other_lift > 1)),
        *moved(PLATES, 0, [0, -1, 1][step % 3]),
        *foreleg(30 + near, near_lift, -10 * near_lift),
        *moved(head(HEAD, 0), 0, [0, -1, 0][step % 3]),
    ]


def rearing(pitch: int, face: Frame, plates: Frame = PLATES) -> Frame:
    """Up on her haunches by `pitch` degrees, with her forepaws clawing the air."""
    return [
        tail(TAIL_LOW),
        *far([Part(HIND_FOOT, 15, 1), *swung(foreleg(35, 5, -50), -pitch, HIP)]),
        *moved(trunk(-pitch, plates), 2),
        *moved(hind_leg(10, hip=2), 2),
        *swung([*foreleg(29, 1, -20), *face], -pitch, (HIP[0] + 1, HIP[1] + 2)),
    ]


def crouching(pitch: int, heat: int, pawing: Frame) -> Frame:
    """Rump up and horn down. At `heat` 1 the spikes glow, and at 2 her mask too."""
    plates = tinted(PLATES, u="r", U="R", w="y") if heat else PLATES
    skull = SKULL_HOT if heat > 1 else SKULL
    back = swung([Part(BODY, 5, 6), *moved(plates, 0, heat)], pitch, (30, 12))
    return moved(
        [
            *moved([tail(TAIL_HIGH)], 1, pitch // 3 - 7),
            *far([*moved(hind_leg(11, hip=8), 5), *foreleg(33)]),
            *moved(back, -1, -2),
            *hind_leg(8, hip=2 + pitch // 3),
            *pawing,
            *grounded(head(HEAD_SHRIEKING, 0, skull), 3 - heat),
        ],
        -heat,
    )


def charging(pitch: int, face: Frame, reach: int) -> Frame:
    """Stretched out in the air, with her legs `reach` pixels before and behind her."""
    return [
        tail([(8, 19), (2, 24), (-2, 20), (-6, 25)]),
        *far([*moved(hind_leg(9 - reach, 2, 50, 5), 6), *foreleg(34 + reach, 2, -60)]),
        *moved(trunk(pitch, tinted(PLATES, u="r", U="R", w="y")), 1, 2),
        *hind_leg(7 - reach, 1, 60, 6),
        *foreleg(27 + reach, 1, -15 * reach),
        *face,
    ]


def flinching(pitch: int) -> Frame:
    jolted = [part._replace(lift=part.lift + pitch // 4) for part in PLATES]
    face = moved(head(HEAD_SHRIEKING, -pitch, SKULL_SHUT, is_crowned=False), -2)
    return [*rearing(pitch, face, jolted), at(CROWN, 31 - pitch * 2 // 3, 31 + pitch, -3 * pitch)]


def fallen(height: int, twitch: int) -> Frame:
    """On her back among her plates, with her paws `twitch` pixels up."""
    return [
        lying(resized(PLATE, 9, 16), 42, 90, 4),
        tail(TAIL_FLAT),
        *far([at(PAW_UP, 13, height + twitch, -10), at(PAW_UP, 28, height + twitch - 2, 25)]),
        Part(resized(BELLY_UP, 32, height), 2),
        at(PAW_UP, 7, height + twitch - 3, -25),
        at(PAW_UP, 23, height + twitch - 2),
        Part(EAR, 26, 4),
        Part(HEAD_DEAD, 28),
        lying(resized(RUMP_PLATE, 7, 11), 2, -90),
    ]


def death() -> list[Frame]:
    screaming = head(HEAD_GAPING, -15, SKULL_SHUT, is_crowned=False)
    masked = head(HEAD, 0, SKULL_EMPTY, is_crowned=False)
    pelt = [
        limb(curve((6, 2), (0, 0), (-6, 1)), "iiS", 3, 1),
        lying(resized(PLATE, 8, 16), 42, 90, 3),
        Part(resized(BELLY_UP, 33, 10), 2),
        at(PAW_UP, 7, 9, -90),
        at(PAW_UP, 24, 9, 90),
        Part(EAR, 26, 3),
        Part(HEAD_DEAD, 28),
        lying(resized(RUMP_PLATE, 6, 11), 2, -90),
    ]
    return [
        flinching(14),
        [
            *rearing(32, screaming, [PLATES[0], *moved(PLATES[1:], 0, 4)]),
            at(CROWN, 15, 52, -40),
        ],
        [
            at(RUMP_PLATE, 0, 27, -80),
            at(PLATE, 5, 45, -70),
            *rearing(48, screaming, []),
            at(PLATE, 44, 44, 40),
            at(CROWN, 20, 57, -150),
        ],
        [
            at(RUMP_PLATE, 0, 17, -130),
            *rearing(14, head(HEAD_SHRIEKING, 15, SKULL_EMPTY, is_crowned=False), []),
            at(PLATE, 3, 35, -150),
            at(PLATE, 45, 33, 100),
            at(CROWN, 27, 50, -260),
        ],
        [
            tail(TAIL_LOW),
            at(PLATE, 44, 20, 130),
            Part(resized(BARE_BODY, 33, 18), 2),
            bare(FUR, 6, 9),
            Part(flipped(HIND_FOOT), 0),
            *grounded(masked),
            bare(EYE_CROSSED, 27, 9),
            bare(CRACK, 35, 13),
            Part(TONGUE, 36),
            Part(PAW_LIMP, 15),
            at(CROWN, 30, 33, 20),
            *dust(1, -2, 12, 28, 50),
        ],
        [*fallen(16, 3), at(SKULL_EMPTY, 41, 21, 35), *dust(2, -2, 14, 50)],
        [*fallen(13, 1), lying(resized(SKULL_EMPTY, 17, 8), 45, 0, 5)],
        remains([lying(resized(SKULL_EMPTY, 17, 7), 45, 0, 5), *pelt]),
    ]


def pictures() -> Strips:
    snort = bare("..ww .wmm .... ww.. mmw.", 46, 7)
    return strips(
        "brood-mother",
        48,
        walk=[walking(step) for step in range(6)],
        windup=[
            rearing(22, head(HEAD_GAPING, -5)),
            crouching(8, 0, foreleg(28, 3, -40)),
            [*crouching(16, 1, foreleg(19, 0, 35)), *dust(0, 13)],
            [*crouching(24, 2, foreleg(24)), *dust(1, 0), snort],
        ],
        strike=[
            [*charging(-8, moved(head(HEAD_GAPING, -5, SKULL_HOT), 5, 5), 5), *dust(1, -2, 8)],
            [
                smear((37, 25), 18, 150, 15, 5, "wy"),
                *charging(-4, moved(head(HEAD_GAPING, -25, SKULL_HOT), 6, 4), 2),
                *spray(["g", "lg", "l", "g"], 50, 12, 4, 0.4),
                *dust(2, -2),
            ],
            [
                *streaks(-7, [10, 15, 31, 37], 10),
                *charging(5, moved(head(HEAD_SHRIEKING, 18, SKULL_HOT), 5), 4),
                *dust(0, -4),
            ],
        ],
        hurt=[flinching(12), flinching(4)],
        death=death(),
    )
