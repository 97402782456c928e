"""The Blot creeps on its arms, swells, squirts itself thin, and bursts into a pool of ink."""

from board_monsters import (
    BLOT,
    BLOT_FIN,
    BLOT_FLAT,
    BLOT_SIPHON,
    BLOT_SWOLLEN,
    BLOT_TENTACLES,
    BLOT_TENTACLES_LIMP,
)
from posing import Frame, Part, Strips, bare, remains, resized, spray, strips
from sketch import recoloured

from .rig import tinted

REACHING = "...BbbBbbBbB... .bbB.bB.bBBbb.c cB..cB..bB..Bbb"
GATHERED = "...BbbBbbBb.. ...bB.bB.bB.. ...bB.bB.bB.. ..cB.cB..bc.."
FLAILING = "c............c b.BbbBbbBbB..b BbB.bB.bB.BbbB ...cB...bc...."
INHALING = """
    ...bbbb....
    ..bccbbbB..
    .bcbbpbbbB.
    .bbbbbbkkB.
    bbPbbbwwkyB
    BbbbpbwwkyB
    BbppppbwwbB
    .PpppppbbbB
    ..PPPpppBB.
    """
BURSTING = """
    ....pppppp....
    ..ppwwwppppP..
    .ppwwpppPpppP.
    .pwwpppppppppP
    pppppPpppkkppP
    pPpppppppwykkk
    ppppppppPwykyw
    ppPppppppPyyyP
    Ppppppiippppp.
    PPpppiiiippPP.
    .PPpppiippPP..
    ..PPPPPPPPP...
    """
SQUIRTING = """
    pp...bbbbbb.....ii
    ippbbccbbkkbB..ii.
    .pbcbbPbbbkkbbbik.
    ..BbPbbbbkkbbBBik.
    ...BBbbbbbbBB..ii.
    .....BBBBBB.....ii
    """
WINCING = """
    ..bbbb.....
    .bccbbbB...
    bcbbPbbbB..
    bbbbkkbbB..
    BbPbbbkkB..
    BbbbkkbbbB.
    .BbbbbbbbBB
    ..BBbbbbBB.
    """
SPLITTING = """
    ..bb....bbb...
    .bccb.PbbbbB..
    bcbbbPPbwwwbB.
    bbPbPP.bwkwbB.
    BbbbbPPbwwwbB.
    BbPbP.PPbbbbB.
    .BbbPPPbbbbB..
    ..BBbbPbbBB...
    """
SPLASH = """
    ..p.....pP.....P..
    ..PP....PP....PP..
    ...PP..pPPP..PP...
    p...PpPPPPPPPP...P
    PPP.PPPDDDDPPP.PPP
    ..PPPPDddddDPPPP..
    ...PPPDDddDDPPP...
    .pPPPPPPDDPPPPPPP.
    """
POOL = "....PPppPPPPP..... .PPPPPPPPDDPPPPP.P P..DPPDDDDDDPPD..."
JET = "......pp. ..pppppPP ppPPPPPPP ...PPP.P."
SKIN = "..bbbB... bbB.BBBbb"
DROPS = ["pP PP", "P", "b", "pP PD", "bB", "P", "pP PP"]


def crawling(arms: str, left: int, lean: int, lift: int) -> Frame:
    return [
        Part(BLOT_FIN, 1 + lean, lift + 4),
        Part(arms, left),
        Part(BLOT, 1 + lean, lift),
        Part(BLOT_SIPHON, 11 + lean, lift - 1),
    ]


def flushed(arms: str, left: int, lift: int = 0) -> Frame:
    return tinted([Part(arms, left, lift)], b="p", B="P", c="i")


def pictures() -> Strips:
    flinch = [
        Part(FLAILING, 0, 1),
        Part("pp. ipP", -1, 11),
        Part(WINCING, 1, 5),
        Part("ii ik", 11, 6),
    ]
    return strips(
        "blot",
        16,
        walk=[
            crawling(BLOT_TENTACLES[0], 1, 0, 4),
            crawling(REACHING, 0, -1, 3),
            crawling(BLOT_TENTACLES[1], 1, 0, 4),
            crawling(GATHERED, 1, 1, 5),
        ],
        windup=[
            [
                Part(BLOT_FIN, 0, 8),
                Part(GATHERED, 0),
                Part(INHALING, 1, 4),
                Part("ii ik ii", 12, 5),
                bare("..w ... ww. ... ..w", 15, 4),
            ],
            [*flushed(BLOT_TENTACLES[0], 1), Part(BLOT_SWOLLEN, 0, 4), Part("pi Pi", 12, 5)],
            [*flushed(FLAILING, 0), Part(BURSTING, -1, 4), Part("i i", 13, 6)],
        ],
        strike=[
            [Part(REACHING, -3), Part(SQUIRTING, -3, 3), Part(JET, 13, 4)],
            [
                Part(FLAILING, -2, 1),
                Part(resized(SQUIRTING, 16, 6), -3, 4),
                Part("....pp p...PP", 15, 6),
            ],
            [*crawling(BLOT_TENTACLES[1], 0, -1, 3), bare("P . P D", 14)],
        ],
        hurt=[
            [*flinch, *spray(DROPS[:4], 8, 10, 8, 0.3)],
            [Part(REACHING, 0), Part(WINCING, 2, 3), Part("ii ik", 12, 4)],
        ],
        death=[
            flinch,
            [Part(FLAILING, 1, 1), Part(SPLITTING, 1, 5), *spray(DROPS, 8, 11, 9, 0.15)],
            [Part(SPLASH, -1, 2), Part("ww kw", 12, 14), *spray(DROPS, 8, 12, 12, 0.4)],
            [
                Part(resized(SPLASH, 20, 5), -2),
                Part(resized(BLOT_FLAT, 9, 4), 3, 7),
                *spray(DROPS, 8, 12, 12, 0.7),
            ],
            [bare(POOL, -1, -1), Part(BLOT_FLAT, 2, 1), Part(BLOT_TENTACLES_LIMP, 1)],
            [bare(POOL, -1, -1), Part("..bbkbkB.. cbBBbkBBbc", 3, 1)],
            [bare(recoloured(POOL, p="P", P="D", D="d"), -1, -1), *remains([Part(SKIN, 3, 1)])],
        ],
    )
