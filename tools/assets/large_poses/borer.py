"""The Borer inches along, coils like a spring, drills straight ahead, and loses its drill."""

from board_monsters import (
    BORER_BODIES,
    BORER_BODY_LIMP,
    BORER_DRILL_BENT,
    BORER_DRILLS,
    BORER_HEAD,
    BORER_HEAD_STUNNED,
)
from posing import Frame, Part, Strips, bare, remains, resized, spray, strips
from sketch import recoloured

from .motion import streaks
from .rig import at, lying

HUMPED = """
    ..ww.......
    .wwsS......
    nwsSS......
    wnnSSwnww..
    wwsnwwnwsn.
    wssnwsnSnww
    nnnnsS..nsS
    .wsnS...wnn
    .sSn....sSS
    ..SS.....S.
    """
STRETCHED = """
    ...ww.........
    ..wwsS........
    .nwsSS........
    .wnnSS........
    .wwsnn........
    .wssSnwwnwwnw.
    .nnnwwnwsnwsnsS
    ..sSnsSnsSnsSn.
    ...S..S..S..S..
    """
COILED = """
    ...wwnww...
    .wnwsnwsnw.
    wwnsSnSSnsS
    nnnnnnnnnnn
    wwsnwwnwsnS
    .sSnsSnsSn.
    ..S..S..S..
    """
DARTING = [
    ".....wwnwwnwwn ..wwnwsnwsnwsn wnwsnssnssnssn sn.SnsSnsSnsSn ......S..S..S.",
    "w.......wwnwwn snw..wwnwsnwsn .nwsnwsnssnssn ..sSnsSnsSnsSn ...S..S..S..S.",
]
CURLED = """
    ...wwnww..
    .wnwsnwsn.
    wwnS..SnwS
    nnS....nnn
    wsS.....sS
    .sS.......
    """
HUSK = "....wn.wn... .wnwsnwsnsn. snsSnsSnsSnS"
LONG_DRILLS = [
    "wD...... wDww.... DmmDww.. DmmDmmDw DmaDaM.. aaDM.... MM......",
    "ww...... wwDw.... mDmmDw.. mDmmDmww aDaaDM.. DaMD.... DM......",
]
HEAD_GLARING = ".rrr. rirrr rkkkk rwwkr RrrrR .RRR."
HEAD_WINCING = ".ooo. oyooo okkoo oookk rkkoR .rrR."
WHIRL = ".ww. w... .... .... .... .... .... ...w .ww."
SPARKS = ["y", "w", "yo", "w", "y"]


def glowing(drill: str) -> str:
    return recoloured(drill, m="y", M="o", a="y", D="r")


def face(head: str, drill: str, left: int, lift: int) -> Frame:
    return [Part(drill, left + 6, lift - (len(drill.split()) > 6)), Part(head, left, lift)]


def drilling(turn: int, right: int) -> Frame:
    return [
        Part(DARTING[turn], right - 9, 3),
        *face(HEAD_GLARING, glowing(LONG_DRILLS[turn]), right + 4, 3),
        bare(WHIRL, right + 12 + 2 * turn, 1),
    ]


def pictures() -> Strips:
    flinch = [Part(HUMPED, 1), at(BORER_DRILLS[0], 9, 14, -45), Part(HEAD_WINCING, 1, 8)]
    spent = [
        Part(HUSK, -2),
        lying(BORER_DRILL_BENT, 15, 90),
        Part(resized(BORER_HEAD_STUNNED, 6, 4), 7),
    ]
    return strips(
        "borer",
        16,
        walk=[
            [Part(STRETCHED, 0), *face(BORER_HEAD, BORER_DRILLS[0], 4, 6)],
            [Part(BORER_BODIES[0], 1), *face(BORER_HEAD, BORER_DRILLS[1], 3, 7)],
            [Part(HUMPED, 1), *face(BORER_HEAD, BORER_DRILLS[0], 3, 8)],
            [Part(BORER_BODIES[1], 1), *face(BORER_HEAD, BORER_DRILLS[1], 3, 6)],
        ],
        windup=[
            [Part(HUMPED, 0), *face(HEAD_GLARING, BORER_DRILLS[1], 1, 8)],
            [Part(COILED, 0), *face(HEAD_GLARING, LONG_DRILLS[0], 0, 7), bare(WHIRL, 8, 5)],
            [
                Part(COILED, -1),
                *face(HEAD_GLARING, glowing(LONG_DRILLS[1]), -1, 6),
                bare(WHIRL, 9, 4),
            ],
            [
                Part(resized(COILED, 12, 5), -2),
                *face(HEAD_GLARING, glowing(LONG_DRILLS[0]), -2, 4),
                bare(
                    "y....y .w..w. ...... ...... ...... ...ww. ...... ...... .w..w. y....y", 11, 2
                ),
            ],
        ],
        strike=[
            [Part(COILED, -4), *drilling(0, 2)],
            [*drilling(1, 3), *spray(SPARKS, 19, 7, 5, 0.4)],
            [*streaks(-7, [1, 10], 7), *drilling(0, 3)],
        ],
        hurt=[flinch, [Part(BORER_BODIES[1], 1), *face(HEAD_WINCING, BORER_DRILLS[1], 2, 6)]],
        death=[
            [*flinch, *spray(SPARKS, 8, 12, 8, 0.25)],
            [
                Part(STRETCHED, -1, 1),
                Part(BORER_HEAD_STUNNED, 2, 9),
                at(BORER_DRILLS[0], 12, 18, -90),
                *spray(SPARKS, 8, 12, 9, 0.5),
            ],
            [Part(CURLED, -1, 2), Part(BORER_HEAD_STUNNED, 6, 3), at(BORER_DRILLS[1], 15, 17)],
            [Part(CURLED, -1), Part(BORER_HEAD_STUNNED, 6), at(BORER_DRILLS[0], 15, 9, 90)],
            [
                Part(BORER_BODY_LIMP, 1),
                Part(BORER_HEAD_STUNNED, 6),
                spent[1],
                *spray(SPARKS, 15, 1, 5, 0.5),
            ],
            spent,
            remains(spent),
        ],
    )
