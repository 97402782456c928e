"""The Piper struts, fills its cheeks, blows a blast, and vanishes out of its falling robe."""

from cellar_monsters import (
    NOTE,
    NOTES,
    PIPE_HELD,
    PIPE_PLAYED,
    PIPER_FEET,
    PIPER_HEAD,
    PIPER_ROBE,
    PIPER_TAILS,
)
from posing import Frame, Part, Strips, bare, leaned, moved, remains, resized, strips
from sketch import recoloured

from .motion import dust, smear
from .rig import at, swung, tinted

HEAD_PLAYING = recoloured(PIPER_HEAD, y="c", w=".")
HEAD_PUFFED = """
    ppp....mi.....
    .Ppp.pmii.....
    ..Ppppppmip...
    ..Pppppppppp..
    ...PppPkkkkP..
    ...PpPkMcckmm.
    ...PpPmmmmmmmi
    ....PmwiimmM..
    ....PmiiimM...
    .....PMmmM....
    """
HEAD_SQUEALING = """
    p.....mi......
    pp..pmii....i.
    .Ppppppmip.mm.
    ..Ppppkkkmmmw.
    ..PpPkkMmmmk..
    ..PpPkMkkmkr..
    ...PPkkMmmrrw.
    ....PPkMMmmm..
    .....PPPk.....
    """
HOOD_EMPTY = """
    .....ppp....
    ...ppppppp..
    .pppppPkkkP.
    pP.PpPkkkkk.
    P..PpPkkkkP.
    ....PPPkkP..
    """
ROBE_SAGGING = """
    ....ppppP....
    ..pppyYYPP...
    .ppPppprRPP..
    ppPPpPprRRP..
    pPPppPPrrRRP.
    PPpPPPRRRRRPP
    """
ROBE_FALLEN = """
    ....pppp..........
    ..pppPPppppP......
    ppPppkkPPpprrRPP..
    P.PPPPPPpPPPRRRRPP
    """
FEET = [PIPER_FEET[0], "..i..iii ..ii....", PIPER_FEET[1], "ii..i... ....iii."]
PIPE = "......y yNyyNyY ......Y"
PIPE_SPLIT = "YN..YY"
SOUR_NOTE = ".MM .M. ..M mM. MM."


def robed(step: int, lean: int = 0, right: int = 0) -> Frame:
    parts = [
        Part(PIPER_TAILS[step // 2], 2, 2),
        Part(FEET[step], 8),
        Part(leaned(PIPER_ROBE, lean), 6 + min(lean, 0), 2),
    ]
    return moved(parts, right)


def strutting(step: int) -> Frame:
    rise = step % 2
    tail, feet, robe = robed(step, 1 - rise)
    upper = [robe, Part(PIPER_HEAD, 5 - rise, 11), Part(PIPE_HELD, 14, 2 + (step > 1))]
    return [tail, feet, *moved(upper, 0, rise)]


def playing(lean: int, face: str, tilt: int, drop: int = 0) -> Frame:
    """Leaning `lean` pixels forward, with the pipe raised by `tilt` degrees."""
    left = 2 + lean
    pipe = swung([Part(PIPE_PLAYED, left + 11, 8 - drop)], -tilt, (left + 11, 11 - drop))
    return [*robed(0, lean, -1), Part(face, left, 20 - drop - len(face.split())), *pipe]


def pictures() -> Strips:
    flinch = [*robed(1, -3), Part(HEAD_SQUEALING, 1, 12), at(PIPE_HELD, 16, 10, 30)]
    blast = [smear((22, 10), radius, 45, 135, 1, "wc") for radius in (6, 10)]
    empty = [Part(ROBE_FALLEN, 3), Part(PIPE_SPLIT, 20)]
    return strips(
        "piper",
        24,
        walk=[strutting(step) for step in range(4)],
        windup=[
            [*robed(2, -1), Part(HEAD_PLAYING, 3, 12), at(PIPE_HELD, 17, 10, 35)],
            [*playing(0, HEAD_PLAYING, 0), Part(NOTE, 21, 17)],
            [*playing(-1, HEAD_PUFFED, 20), Part(NOTE, 23, 19), Part(NOTES, 14, 21)],
            [
                *playing(-3, HEAD_PUFFED, 45),
                Part(NOTES, 21, 20),
                Part(NOTE, 13, 24),
                Part(NOTE, 21, 9),
            ],
        ],
        strike=[
            [*playing(3, HEAD_PUFFED, 0, 2), *moved(blast, 1)],
            [*playing(4, HEAD_PLAYING, -10, 3), Part(NOTES, 24, 15), Part(NOTE, 28, 6)],
            [*playing(1, HEAD_PLAYING, 0, 1), bare(NOTES, 25, 20), bare(NOTE, 27, 9)],
        ],
        hurt=[
            [*flinch, Part(SOUR_NOTE, 19, 17)],
            [*robed(0, -1), Part(HEAD_SQUEALING, 3, 11), Part(PIPE_HELD, 14, 2)],
        ],
        death=[
            [*flinch, Part(SOUR_NOTE, 19, 17)],
            [*moved([*robed(3, -2), Part(HEAD_SQUEALING, 2, 12)], 0, 3), at(PIPE, 19, 19, -45)],
            [
                Part(resized(PIPER_ROBE, 13, 10), 4, 4),
                Part(HOOD_EMPTY, 4, 16),
                at(PIPE, 22, 21, 90),
                *dust(1, 5, 16),
            ],
            [
                Part(ROBE_SAGGING, 5, 1),
                at(HOOD_EMPTY, 9, 13, -20),
                at(PIPE, 23, 13, 135),
                *dust(2, 1, 19),
            ],
            [Part(resized(ROBE_SAGGING, 16, 5), 4), Part(HOOD_EMPTY, 3, 4), Part(PIPE, 19)],
            [*empty, bare(SOUR_NOTE, 21, 5)],
            remains(tinted(empty, p="P", r="R")),
        ],
    )
