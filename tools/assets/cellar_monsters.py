"""The oozeling, the gaoler, the piper and the mimic: two steps each, then a wind-up."""

from figures import Piece, figure, mark
from PIL import Image
from sketch import recoloured, standing

OOZELING = [
    """
    ...ll.....
    ....lg....
    ..lllggg..
    .lwwlgggG.
    .lwlwkgwkG
    llggwkgwkG
    gggggggggG
    gGGgggeeGG
    GGGGGGGGGe
    .eee.eeee.
    """,
    """
    ..ll........
    ...lllggg...
    .llwwlggggG.
    .lwllwkgwkG.
    llgggwkgwkGG
    gggggggggggG
    gGGGGggeeGGe
    .ee.eeeee.e.
    """,
    """
    ....llgg....
    l..lwlggg..g
    lg.leggeG.gG
    lgllyrgyrggG
    .gggggggggG.
    ...gekkkeG..
    ...gkkkkkG..
    ...gekrreG..
    ...GGeeeGG..
    ....GGGGe...
    ....gGGGe...
    ...gGGGGee..
    ..Gee.eeeee.
    """,
]

GAOLER_BODY = """
    ...RRRRRRRRR..
    .mmaRrrrrrrRR.
    mwmaMrrrrrrrRR
    maaMMrrrrrrrRR
    .MMDrrrrrrrrRR
    ssSvrrrrrrrRRR
    ssSvRrrrrrRRRR
    nnNvNNNNNyyNNN
    ssSvRRRRRYYRRv
    SSS.vRRRRRRvv.
    """
GAOLER_HEAD = """
    ....mm....
    ..mwmmaM..
    .mwmmaaMM.
    .mmmaaaMM.
    MMMMMMMMMD
    .SSkkSSkk.
    .Sswksswk.
    .NssssSSs.
    .NNsNNNNN.
    ..NNNwwNN.
    ...NNNNN..
    """
GAOLER_LEGS = [
    ".DDD...DDD. .nnN...nNN. .nnnN..nnNN",
    "...DDD.DDD. ...nnN.NNN. ...nnnN....",
]
GAOLER_LUNGE = "...DDD...DDDD .nnnD.....nnN nnnN......nnnN"
KEYS = """
    .y.
    y.Y
    .y.
    .yY
    """
TOWER_SHIELD = """
    ..wwmm..
    wwmaaamM
    wbbbbbBM
    wbwbbwBM
    mbbbbbBM
    mbbyybBM
    mbyyyYBM
    mbykkYBM
    mbykkYBM
    mbyykYBM
    mbyykYBM
    mbbYYBBM
    mbbbbBBM
    mbbbBBBM
    mbwBBmBM
    aBBBBBBM
    aaMMMMMD
    ..MMDD..
    """

PIPER_ROBE = """
    ...ppppP..
    ..ppyYYPP.
    ..pppprRP.
    ..pppprRP.
    .ppPpprRP.
    .ppPpprRP.
    .pPPpprRRP
    ppPppPrRRP
    pPPpPPRRRP
    P.PP.PR.R.
    """
PIPER_HEAD = """
    .......mi.....
    ppp..pmii.....
    .Ppppppmip....
    ..Pppppppppp..
    ...PppPkkkkP..
    ...PpPkMykmm..
    ...PpPkMmmmmmi
    ....PPkMMmmw..
    .....PPPk..w..
    """
PIPER_FEET = ["i....i.. ii...iii", "..i.i... ..iiiii."]
PIPER_TAILS = [
    ".ii... i..... i..... i..... .i.... ..iiii",
    "...... ii.... ..i... .i.... .i.... ..iiii",
]
PIPE_HELD = "...yy ...yY ...y. ...N. ...y. ppPii .PPy. ...Y."
PIPE_PLAYED = """
    .........y
    .......yyw
    yyNyyNyyyY
    ..ii.ii..Y
    .ppPpP....
    ppPPP.....
    """
NOTE = ".cc .c. .c. wc. cc."
NOTES = ".cccc .c..c .c..c wc.wc cc.cc"

MIMIC_LID = """
    .nYnnnnnnYn.
    nnYnnnnnnYnn
    nnYkkknkkkYn
    NNYyyrNyyrYN
    YYYYYYYYYYYY
    """
MIMIC_MOUTH = """
    kwwkwwkwwkww
    kkwvvwvvwvvw
    kvvvvvvvvvv.
    kwvvwvvwvvw.
    """
MIMIC_MAW = """
    ............ww
    .........ww..w
    ......wwvvw...
    ...wwvvwvv....
    kvvvwvvvv.....
    kvvvvvvvv.....
    kvvkkkvvv.....
    kvkkkkvvv.....
    kwvvwvvwvv.w..
    kwwvwwvwwvww..
    """
MIMIC_LID_RAISED = """
    .........nYnn.
    ......nnnnYnnn
    ...nnnnnkkkkNN
    .nYnkkknyyrNYY
    nnYnyyrNNYYY..
    nnYNNNYYY.....
    NNYYYY........
    YYY...........
    """
MIMIC_BOX = """
    YYYYYyyYYYYY
    nnYnykkynYnn
    nnYnnyynnYnn
    NNYNNNNNNYNN
    NNYNNNNNNYNN
    """
MIMIC_LEGS = [
    "..rR......rR... .rR........rR.. .rR........rR.. wRRw......wRRww",
    "....rR...rR.... ....rR...rRRw.. ...wRRww.......",
]
TONGUES = [
    "rriii.. .Rrrri. ....rri ....rri ....Rr. .....R.",
    "rriii... .Rrrri.. ....rri. ....Rrri .....RR.",
]
TONGUE_LASHING = """
    ...........ii.
    ..........ir..
    ....iiii..rri.
    ..iirrrriirrR.
    rrrrRR.RrrrR..
    """


def gaoler_walking(legs: str, bob: int) -> Image.Image:
    return figure(
        24,
        Piece(legs, 4, 20),
        Piece(GAOLER_BODY, 2, 10 + bob),
        Piece(GAOLER_HEAD, 5, 1 + bob),
        mark(KEYS, 7, 15 + bob),
        Piece(TOWER_SHIELD, 15, 5 - bob),
    )


def gaoler_bashing() -> Image.Image:
    """Head down in a lunge, with the shield thrust out at arm's length."""
    shield = recoloured(TOWER_SHIELD, b="r", B="R", m="w", a="w", M="m").split()
    leaning = " ".join("." * (3 - y // 5) + row for y, row in enumerate(shield))
    return figure(
        24,
        Piece(GAOLER_LUNGE, 1, 20),
        Piece(GAOLER_BODY, 1, 11),
        Piece(GAOLER_HEAD.replace("wk", "rk"), 3, 5),
        Piece(leaning, 12, 2),
        Piece("ssssSnss SSSSSNsS", 5, 15),
        mark("..wwww.www .......... wwww......", 2, 1),
    )


def piper_walking(step: int) -> Image.Image:
    return figure(
        24,
        Piece(PIPER_TAILS[step], 2, 15),
        Piece(PIPER_FEET[step], 8, 21),
        Piece(PIPER_ROBE, 6, 11),
        Piece(PIPER_HEAD, 4, 2 + step),
        Piece(PIPE_HELD, 14, 12 + step),
    )


def piper_playing() -> Image.Image:
    return figure(
        24,
        Piece(PIPER_TAILS[0], 1, 14),
        Piece(PIPER_FEET[0], 6, 21),
        Piece(PIPER_ROBE, 4, 11),
        Piece(recoloured(PIPER_HEAD, y="c", w="."), 1, 3),
        Piece(PIPE_PLAYED, 12, 9),
        Piece(NOTES, 17, 1),
        Piece(NOTE, 19, 16),
    )


def mimic_walking(step: int) -> Image.Image:
    return figure(
        24,
        Piece(MIMIC_LEGS[step], 4, 19 + step),
        Piece(MIMIC_LID + MIMIC_MOUTH + MIMIC_BOX, 5, 5 + step),
        Piece(TONGUES[step], 14, 12 + step),
    )


def mimic_gaping() -> Image.Image:
    return figure(
        24,
        Piece(MIMIC_LEGS[0], 2, 19),
        Piece(MIMIC_MAW + MIMIC_BOX, 3, 5),
        Piece(MIMIC_LID_RAISED, 3, 1),
        mark(MIMIC_MAW, 3, 5),
        Piece(TONGUE_LASHING, 9, 8),
    )


def pictures() -> dict[str, list[Image.Image]]:
    return {
        "oozeling": [standing(pose) for pose in OOZELING],
        "gaoler": [
            *(gaoler_walking(legs, bob) for bob, legs in enumerate(GAOLER_LEGS)),
            gaoler_bashing(),
        ],
        "piper": [piper_walking(0), piper_walking(1), piper_playing()],
        "mimic": [mimic_walking(0), mimic_walking(1), mimic_gaping()],
    }
