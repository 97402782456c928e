"""The mole, the sapper and the mite: two steps each, then a wind-up. Also the mole's mound."""

from figures import Piece, figure, flipped, mark, upturned
from PIL import Image
from sketch import recoloured

MOLE = """
    ....aaaMM.......
    ..aaaMMMMMM.....
    .aaMMMMMMMMM....
    .aMMMMkkMMaaa.ii
    aaMMMMMwkaaiiiir
    aMMMMMMMMaaiiSr.
    aMMMMMMMDkkwk...
    MMMMMMMMMDDw....
    MMMMMMaaaaDD....
    MDMMMaaaaaMD....
    MDDMMaaaaMMD....
    DDDDMMaaMMDD....
    DDDDDMMMMDDD....
    """
MOLE_SNARLING = """
    .........ii.
    ...aaaMaiiir
    .aaaMMaaiiS.
    .aMkkMaakwk.
    aaMMrrMkvwv.
    aMMMMMMkvv..
    aMMMMMMkvrw.
    MMMMMMMMDDD.
    MMMMMMMMMMD.
    .MMMaaaaMMD.
    .MMaaaaaaMD.
    .MMaaaaaaMD.
    .DMaaaaaMMD.
    .DMMaaaMMDD.
    DDDMMMMMDDD.
    DDDDMMMDDDD.
    DDDDDDDDDDDD
    """
MOLE_CLAW = """
    .iiiS.
    iiiiiS
    iiSiSS
    wkwkwm
    wkwkwm
    w.w.w.
    """
MOLE_ARM = "aM.. aMM. .MMM ..MD"
HOLE_BACK = "...nnnnnnnnnnnnN... .nnNHHHHHHHHHHHNNN. nnNHkkkkkkkkkkkHHNN"
HOLE_FRONT = """
    .hhn..............hnN.
    hhnnhn..hhn...hn.hnnNN
    hnnnnnhhnnnnhhnnnnNnNN
    .NnNNnnnNnNNnnNNnNNNH.
    """
MOUNDS = [
    """
    ..............
    ..............
    ..............
    .......hhn....
    .....hhhnnn...
    ....hhnnnmMN..
    ..hhnnNnnnnNN.
    .hnnmnnnNnNNNN
    hnNnnNnNNNNHNH
    """,
    """
    ....hn........
    ..............
    ........hh....
    .......hhnnn..
    ......hhnNnnN.
    ....hhhnnnnNN.
    ...hnmMnnNnNNN
    hn.nnnnNnnNNHN
    nN.NnNNNNHNNHH
    """,
    """
    .hn........m..
    ..............
    ..............
    .....hhn.....n
    ....hhnnhn....
    ...hhnNnnnN...
    ..hnnnnnmMNN..
    .hnNnhnNnnNNN.
    hnnNnNNNNNHNHH
    """,
]

SAPPER_HEAD = """
    .....rrrrR...
    g...rirrrrR..
    lg.RRRRRRRRR.
    .lggglkkggk..
    ..GgggyrgyrG.
    ....ggggggglg
    ....GgkwkwkGG
    .....GGGGG...
    """
SAPPER_BODY = """
    .hNnnnN.
    ghnNnnNg
    ggnnNnNG
    lgNNyNN.
    ..NNNNN.
    """
SAPPER_LEGS = [".gG..gG. .g....G. .nnN..nnN", "..gGgG.. ..gG.NN. ..nnN..."]
SAPPER_ARM = "l..... lg.... lggg.. .gG... .lG... .lG... .lG... .lg... ..gG.. ..lgG. ...ggG"
SACK = """
    .uuuuuuuU
    ..uuUUUU.
    .uwuuuuU.
    uwuuuuuUU
    uuuRuRuUU
    uuuuRuUUU
    uuuRuRUUx
    .UUUUUUx.
    ..xxxxx..
    """
BOMB = "..h.. .DMD. DmMDd DMDdd .Ddd."
BOMB_LIT = """
    ....hh..
    ...ma...
    ..MMDD..
    .MwmMDD.
    MMmMDDDd
    MMMDDDdd
    DDDDDddd
    .DDdddd.
    ..dddd..
    """
SPARKS = [".y. ywo .o.", "o.y .w. y.o"]
FLARE = "y.y.o .ywy. owwwy .ywy. o.y.y"

KEG = """
    ...hhhn...
    .hmhhhnmn.
    hhmhnnnanN
    nnanyonaNN
    NNMNorNMNH
    nnMnnnnMNN
    .NDNNNNDH.
    ...NNHH...
    """
KEG_SWOLLEN = """
    ...yyyyyo....
    .yyRywwyyRo..
    .yRywwwwyyRo.
    yyRwwwwwwyRor
    oyRywwwwyyRor
    yyRyywwyyoRor
    ooRyyyyyooRrr
    ooRoooooorRrR
    .rRooooorrRR.
    .rrvrrrrRvRR.
    ...RRRRRRR...
    """
MITE_HEAD = ".rrR. rykyR rrrRR .w.w."
MITE_LEGS = [
    "..r..r..r... .r..r....r.. .R..R....R..",
    "..r..r..r... ..r...r.r... ...R..R.R...",
]
MITE_BRACED = ".rr..r..r..rr. r...r....r...r"


def mole_scrabbling(step: int) -> Image.Image:
    return figure(
        24,
        Piece(HOLE_BACK, 2, 17),
        Piece(MOLE, 5, 7 + step),
        Piece(HOLE_FRONT, 1, 19),
        Piece(MOLE_CLAW, 4, 14 + 2 * step),
        Piece(MOLE_CLAW, 15, 16 - step),
    )


def mole_rearing() -> Image.Image:
    claw = upturned(MOLE_CLAW)
    return figure(
        24,
        Piece(HOLE_BACK, 2, 17),
        Piece(flipped(MOLE_ARM), 16, 13),
        Piece(claw, 17, 8),
        Piece(MOLE_ARM, 3, 9),
        Piece(MOLE_SNARLING, 5, 4),
        Piece(claw, 1, 2),
        Piece(HOLE_FRONT, 1, 19),
    )


def sack(left: int, top: int) -> list[Piece]:
    return [Piece(BOMB, left, top - 4), Piece(BOMB, left + 4, top - 5), Piece(SACK, left, top)]


def sapper_walking(step: int) -> Image.Image:
    return figure(
        24,
        *sack(2, 11 - step),
        Piece(SAPPER_LEGS[step], 10, 20),
        Piece(SAPPER_BODY, 10, 15),
        Piece(SAPPER_HEAD, 9, 7 + step),
    )


def sapper_throwing() -> Image.Image:
    return figure(
        24,
        *sack(1, 14),
        Piece(SAPPER_LEGS[0], 11, 20),
        Piece(recoloured(SAPPER_BODY, g=".", l=".", G="."), 11, 17),
        Piece(SAPPER_HEAD, 9, 11),
        Piece(BOMB_LIT, 8, 1),
        Piece(SAPPER_ARM, 7, 7),
        mark(FLARE, 14, 0),
    )


def mite_walking(step: int) -> Image.Image:
    return figure(
        16,
        Piece(MITE_LEGS[step], 1, 12),
        Piece("u. .u", 4, 3 + step),
        Piece(KEG, 1, 4 + step),
        Piece(MITE_HEAD, 10, 8 + step),
        mark(SPARKS[step], 2, step),
    )


def mite_swollen() -> Image.Image:
    return figure(
        16,
        Piece(MITE_BRACED, 1, 13),
        Piece(KEG_SWOLLEN, 1, 2),
        Piece(recoloured(MITE_HEAD, y="w"), 10, 10),
        mark("y.w.y .ywy.", 4, 0),
    )


def pictures() -> dict[str, list[Image.Image]]:
    return {
        "mole": [mole_scrabbling(0), mole_scrabbling(1), mole_rearing()],
        "mole-mound": [figure(16, Piece(mound, 1, 6)) for mound in MOUNDS],
        "sapper": [sapper_walking(0), sapper_walking(1), sapper_throwing()],
        "mite": [mite_walking(0), mite_walking(1), mite_swollen()],
    }
