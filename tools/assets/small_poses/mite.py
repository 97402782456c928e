"""The mite skitters under its keg, which swells white-hot, splits, and leaves charred staves."""

from figures import tilted, upturned
from mine_monsters import KEG, KEG_SWOLLEN, MITE_BRACED, MITE_HEAD, MITE_LEGS, SPARKS
from posing import Frame, Part, Strips, bare, remains, spray, strips, turned
from sketch import recoloured

LEGS = [
    MITE_LEGS[0],
    "..r..r..r... rr...r...rr. .....R......",
    MITE_LEGS[1],
    "..r..r..r... ..r.r.r..r.. ..R......R..",
]
KEG_STRAINING = """
    ...hhhhn...
    .hmhhyhnmn.
    hhmhyonnanN
    hnaoywyoaNN
    nnanoyonaNN
    NNMNorNyMNH
    nnMnnonnMNN
    .NDNNNNNDH.
    ...NNNHH...
    """
KEG_SPLITTING = """
    .....w...w.....
    ..oo.wyyyw.oo..
    .oyRywwwwwyRyo.
    .yRywwwwwwwyRo.
    w.wwwwwwwwwww.w
    .wwwwwwwwwwwww.
    oyRywwwwwwwyRor
    ooRywwwwwwwyRor
    .w.wywwwwwyw.w.
    .roRoywwwyoRrr.
    ..rvroywyorvR..
    ....RR.w.RR....
    """
KEG_GAPING = """
    hn...w...nN
    hmn.ywy.naN
    nanywwwynaN
    NMNoywyoNMH
    nMnroyornMN
    .DNNrrrNND.
    ...NNNHH...
    """
KEG_FALLING_OPEN = """
    .......o.......
    hn....oyo....nN
    .hmn.roror.naN.
    ..nMnNRrRNnMN..
    ....NNHHHNN....
    """
STAVES = """
    ...nN......nn...
    nMnN.dDddd..NMnN
    ..dddddddddddd..
    """
HEAD_DEAD = ".w.w. rrrRR rkrkR .rrR."
LEGS_CURLED = "r..r .rR."
SCRAPS = ["r. .R", "hn", "ma", "y", "nN", "o", ".r R."]
RAYS = """
    y........w........y
    .w.......w.......w.
    ..w.............w..
    """
SMOKE = ["..UU. .UuuU UuuU. .UU..", ".x.U. U...x .xU.."]


def carrying(step: int) -> Frame:
    bob = step % 2
    return [
        Part(LEGS[step], 1),
        Part("u. .u", 4, 10 - bob),
        Part(KEG, 1, 3 - bob),
        Part(MITE_HEAD, 10, 3 - (step in (1, 2))),
        bare(SPARKS[bob], 2 - step // 2, 12 - bob),
    ]


def braced(keg: str, left: int) -> Frame:
    return [Part(MITE_BRACED, 1), Part(keg, left, 2), Part(recoloured(MITE_HEAD, y="w"), 10, 1)]


def pictures() -> Strips:
    jolted = [
        Part(LEGS[1], 1),
        Part(tilted(KEG, 1), 0, 4),
        Part(recoloured(MITE_HEAD, y="k"), 10, 5),
        bare(SPARKS[1], 0, 12),
    ]
    wreck = [Part(STAVES, -1), Part("rkR rRR", 14), Part(LEGS_CURLED, -3)]
    return strips(
        "mite",
        16,
        walk=[carrying(step) for step in range(4)],
        windup=[
            [*braced(KEG_STRAINING, 1), bare(SPARKS[0], 4, 11)],
            [*braced(KEG_SWOLLEN, 1), bare("y.w.y .ywy.", 4, 13)],
        ],
        strike=[
            braced(KEG_SPLITTING, 0),
            [*braced(recoloured(KEG_SPLITTING, o="y", y="w", r="o"), 0), bare(RAYS, -2, 14)],
        ],
        hurt=[jolted],
        death=[
            [Part(LEGS[1], 1), Part(KEG_STRAINING, 1, 3), Part(upturned(HEAD_DEAD), 11, 5)],
            [
                Part(MITE_BRACED, 1),
                Part(KEG_GAPING, 1, 2),
                Part(turned(HEAD_DEAD, 90), 13, 9),
                *spray(SCRAPS, 7, 9, 10, 0.25, outline=True),
            ],
            [
                Part(KEG_GAPING, 1),
                Part(HEAD_DEAD, 14, 8),
                *spray(SCRAPS, 7, 9, 10, 0.55, outline=True),
            ],
            [Part(KEG_FALLING_OPEN, -1), Part(HEAD_DEAD, 14, 2), *spray(SCRAPS, 7, 9, 10, 0.85)],
            [*wreck, bare("r.o.r", 4, 1), bare(SMOKE[0], 4, 5)],
            [*wreck, bare("R.r", 5, 1), bare(SMOKE[1], 4, 9)],
            remains(wreck),
        ],
    )
