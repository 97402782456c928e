"""The Filcher scampers, rises on tiptoe, snatches at full stretch, and swoons out of its mask."""

from board_monsters import (
    FILCHER_ARMS,
    FILCHER_BODY,
    FILCHER_HAND_RAISED,
    FILCHER_HEAD,
    FILCHER_HEAD_STUNNED,
    FILCHER_LEGS,
    FILCHER_TAILS,
)
from figures import flipped
from posing import Frame, Part, Strips, bare, moved, remains, spray, strips
from sketch import recoloured

from .motion import dust, smear
from .rig import at, swung

HEAD_GREEDY = recoloured(FILCHER_HEAD, y="r")
HEAD_BITING = """
    hn.hn......
    ihhhhh..hhi
    hdddddhhhh.
    ddwrddkwkw.
    .hhhhkRR...
    ..wwwkRrw..
    ...wwwwww..
    """
HEAD_YELPING = """
    hn.hn...hi
    ihhhhhhhh.
    hdwddhhww.
    dddwdhk...
    .hwhhwrr..
    ..wwwwww..
    """
BODY_TALL = "..hww. ..hww. .hhww. .hhww. .hnw.. hhnw.. hnnw.. nnnn.."
BODY_LONG = """
    ........hhhh
    ....hhhhhhww
    ..hhhhnnwww.
    .hnnnnww....
    nnN.........
    """
TAIL_STREAMING = "ww..... whhh... ..hnhhh ....nnn"
TAIL_BRISTLING = ".w.w wwww .hhh hhhn .hnn hhn. .hn. ..nn"
LEGS_APART = "nN....nN. N......Nss ss........"
HAND_OPEN = "......s.s hhhhhsss. nnnnnsSss ......s.."
HAND_SHUT = "....sss hhhhsSs nnnnSS."
ON_ITS_BACK = """
    .ss.....s.s.......
    .nN.ss..sS....i...
    .nNnN...hn...hh...
    .hnwwwwwwwwhhhhw..
    hhhhhwwwwhhkhkhw..
    .nnnhhhhhnhhkhhr..
    ..nnnnnnnninnhn...
    """
LIMP = """
    ....ss...s..........
    ....nwwwwhw..hkhkh..
    w.hhhhhwwwwhhhhkhhhi
    wwnnnnnnnnnninnnwwr.
    """
MASK = "d..ddddddd .ddd.ddd.d d..ddd.ddd"
FUR = ["h", "hn", "w", "n", "h"]


def scampering(legs: str, step: int, lift: int, lean: int) -> Frame:
    parts = [
        Part(FILCHER_TAILS[step], 1, 3),
        Part(legs, 3 - (legs == LEGS_APART), 2 - len(legs.split())),
        Part(FILCHER_BODY, 3, 2),
        Part(FILCHER_HEAD, 5 + lean, 8 - step),
        bare("hww", 6, 7 - step),
        Part(FILCHER_ARMS[step], 7, 2 + lean),
    ]
    return moved(parts, 0, lift)


def looming(height: int, spread: int) -> Frame:
    return [
        Part(TAIL_BRISTLING, 0, 2),
        at(FILCHER_HAND_RAISED, 11 + spread, height + 5, 8 * spread),
        at(flipped(FILCHER_HAND_RAISED), 3 - spread, height + 5, -8 * spread),
        Part(FILCHER_LEGS[0], 4),
        Part(" ".join(BODY_TALL.split()[-height:]), 4, 2),
        Part(HEAD_GREEDY if spread == 0 else HEAD_BITING, 4, height),
    ]


def snatching(right: int, head: str, hand: str) -> Frame:
    parts = [
        Part(TAIL_STREAMING, -6, 3),
        Part("..nN .nN. ss..", -2),
        Part(BODY_LONG, 0, 2),
        Part(head, 8, 6),
        Part(hand, 9, 1),
    ]
    return moved(parts, right)


def pictures() -> Strips:
    yelp = [
        Part(TAIL_BRISTLING, -1, 3),
        Part(LEGS_APART, 2),
        Part(FILCHER_BODY, 2, 3),
        at(FILCHER_HAND_RAISED, 12, 7, 60),
        Part(HEAD_YELPING, 2, 8),
    ]
    stiff = [
        Part(FILCHER_LEGS[1], 4),
        Part(BODY_TALL, 4, 2),
        Part(FILCHER_HEAD_STUNNED, 4, 9),
        Part("s.s sSs .hn", 9, 5),
    ]
    return strips(
        "filcher",
        16,
        walk=[
            scampering(FILCHER_LEGS[0], 0, 0, 0),
            scampering(LEGS_APART, 0, 2, 1),
            scampering(FILCHER_LEGS[0], 1, 1, 1),
            scampering(FILCHER_LEGS[1], 1, 0, 0),
        ],
        windup=[
            [
                Part(FILCHER_TAILS[1], 0, 2),
                Part(FILCHER_LEGS[0], 3),
                Part(FILCHER_BODY, 2, 1),
                Part(HEAD_GREEDY, 3, 5),
                Part(".s.s sSsS hnS.", 9, 1),
            ],
            looming(5, 0),
            looming(8, 2),
        ],
        strike=[
            [smear((11, 7), 11, -20, 110, 3, "ws"), *snatching(0, HEAD_BITING, HAND_OPEN)],
            [*snatching(3, HEAD_GREEDY, HAND_SHUT), bare("w.. ... .ww ... w..", 20), *dust(0, -3)],
            [*scampering(FILCHER_LEGS[0], 1, 0, -1)[:-1], Part(HAND_SHUT, 5, 3)],
        ],
        hurt=[
            [*yelp, *spray(FUR, 7, 9, 8, 0.3)],
            [*scampering(FILCHER_LEGS[1], 1, 0, -1)[:3], Part(HEAD_YELPING, 4, 6)],
        ],
        death=[
            [*moved(yelp, 0, 2), *spray(FUR, 7, 9, 9, 0.3)],
            [Part(TAIL_BRISTLING, 0, 1), *stiff, *spray(FUR, 7, 9, 9, 0.6)],
            [Part(TAIL_STREAMING, -4, 1), *moved(swung(stiff, 45, (7, 1)), -3, 2)],
            [
                Part(TAIL_STREAMING, -5, 2),
                Part(ON_ITS_BACK, 0, 1),
                bare(MASK, 11, 12),
                *dust(0, 0, 17),
            ],
            [Part("w... whhh", -3), Part(ON_ITS_BACK, 0), bare(MASK, 13, 9)],
            [Part(LIMP, -2), bare(MASK, 11, 4)],
            remains([Part(LIMP, -2)]),
        ],
    )
