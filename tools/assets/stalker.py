"""The maze's hunter, a blind horned hound: two steps with its snout down, a roar, then a slump."""

from figures import STAR, Piece, figure, mark
from PIL import Image
from sketch import recoloured

SIDE = 32

BODY = """
    ...........aaMMM.....
    .........aaMMMMMMM...
    .......aaMMMMDMMDMD..
    ...aaaMMMDMDDDDDDDDD.
    .aaMMMMDDDDDDDDDDDDDD
    aMMMDDDDDrDDrDDDDDDDD
    MMDDDDDDrDDrDDDDDDDDD
    MDDDDDDDRDDRDDDDDDDDD
    DDDDDDDRDDRDDDDDDDDDd
    DDDDDddDDDDDDDDDDDDdd
    .DDDddddDdDdDDDDDDddd
    ..ddd...ddddddddddddd
    ..........ddddddddd..
    """
SPINES = """
    ........w...w...
    ........wu..wu..
    ....w...uuU.uuU.
    ....wu..uUU.uUU.
    w...uuU.........
    wu..uUU.........
    uuU.............
    uUU.............
    """
TAILS = ["r.. R.. M.. MD. MD. .DD", ".r. R.. M.. M.. MD. .DD"]
HEAD = """
    ..wwwu.......
    .wwwwwu......
    RRRwwwwu.....
    RrrRRRRRu....
    uRRrrrrRR....
    UuuRRRRRwu...
    .UUuuuuuwwu..
    .xvvvUuuuwwu.
    .xUvvwvUuuwwu
    ..xUvwvwvUudd
    ...xUrvwvwUdk
    ....xwrv.w...
    .....xUwi....
    ......xU.....
    """
HEAD_ROARING = """
    ..wwwwwu.......
    .wRRwwwRRwwwudd
    uRrrRRRrRwwuudk
    RRRRrrRRuuuuuuU
    UuuRRRuUUUUUUU.
    UuuuUvwvwvwwvw.
    UUuUvvwvvvw..w.
    .UuUvRRvv......
    .UuUvRrrr......
    .xUuvvRrrri....
    ..xUuwvvRRri.w.
    ...xUuuwvwvvww.
    ....xxUuuuuuuU.
    ......xxUUUUx..
    """
HEAD_RESTING = """
    ..wwwwwu.......
    .wRRwwwRRu.....
    uRrrRRRrRwwwudd
    RRRRrrRRuuuuudk
    UuuRRRuuUUUUUU.
    UUuuUvwvwvriwv.
    .xxUUUUUUUriUx.
    """
HORN = """
    .......ww
    ....shhs.
    ..shhn...
    .shn.....
    shn......
    hhn......
    nnN......
    hhnN.....
    .nnN.....
    """
FORELEGS = [
    """
    .MMMM....
    MaMMDD...
    MMMDDDD..
    MMDDDDD..
    MDDDDDd..
    .DDDDdd..
    .MDDDd...
    .MDDd....
    .MDDd....
    ..MDd....
    ..MDDd...
    ..MDDDd..
    ..MMDDDD.
    ..DwDwDww
    """,
    """
    ...MMMM..
    ..MaMMDD.
    ..MMMDDDD
    ..MMDDDDD
    ..MDDDDDd
    ..DDDDdd.
    .MDDDdd..
    .MDDd....
    MDDd.....
    MDd......
    MDDd.....
    MDDDd....
    MMDDDD...
    DwDwDww..
    """,
]
HIND_LEGS = [
    """
    ..MMMD.
    .MMDDDD
    .MDDDDD
    .MDDDDd
    ..DDDDd
    ..DDDd.
    .MDdd..
    MDd....
    MDd....
    MDd....
    MDDD...
    DwDww..
    """,
    """
    ..MMMD..
    .MMDDDD.
    .MDDDDDD
    .MDDDDDd
    ..DDDDDd
    ....DDd.
    ...MDd..
    ..MDd...
    ..MDd...
    ...MDd..
    ...MDDD.
    ...DwDww
    """,
]
PAW_RAISED = """
    .MMMM.........
    MaMMDD........
    MMMDDDD.......
    MMDDDDDD......
    .DDDDDDDMMMD..
    ..ddDDDDDDDDww
    ....dddddDDw..
    .........Dw.w.
    ..........w...
    """
LEG_LIMP = ".MMMD..... MMDDDD.... MDDDDDMMD. .ddddDwDww"


def shadowed(text: str) -> str:
    """A limb or horn on the far side."""
    return recoloured(text, a="D", M="D", D="d", w="U", s="h", h="n", n="N", N="H")


def prowling(step: int) -> Image.Image:
    return figure(
        SIDE,
        Piece(shadowed(HIND_LEGS[1 - step]), 4, 18),
        Piece(shadowed(FORELEGS[1 - step]), 13, 16),
        Piece(TAILS[step], 1, 8 + step),
        Piece(SPINES, 4, 3 + step),
        Piece(BODY, 2, 7 + step),
        Piece(HIND_LEGS[step], 1, 19),
        Piece(FORELEGS[step], 11, 17),
        Piece(shadowed(HORN), 22, 8 + step),
        Piece(HEAD, 18, 16 + step),
        Piece(HORN, 17, 9 + step),
    )


def roaring() -> Image.Image:
    return figure(
        SIDE,
        Piece(shadowed(HIND_LEGS[1]), 4, 18),
        Piece(shadowed(FORELEGS[0]), 13, 17),
        Piece(TAILS[0], 1, 9),
        Piece(recoloured(SPINES, u="r", U="R"), 2, 4),
        Piece(recoloured(BODY, r="y", R="o"), 1, 8),
        Piece(HIND_LEGS[0], 1, 19),
        Piece(PAW_RAISED, 11, 19),
        Piece(shadowed(HORN), 20, 1),
        Piece(HEAD_ROARING, 16, 8),
        Piece(HORN, 14, 1),
    )


def slumped() -> Image.Image:
    return figure(
        SIDE,
        Piece(SPINES, 3, 14),
        Piece(BODY, 1, 18),
        Piece(LEG_LIMP, 1, 27),
        Piece(shadowed(HORN), 20, 16),
        Piece(HEAD_RESTING, 16, 24),
        Piece(HORN, 15, 17),
        Piece(LEG_LIMP, 9, 27),
        mark(STAR, 15, 7),
        mark(STAR, 24, 9),
    )


def frames() -> list[Image.Image]:
    return [prowling(0), prowling(1), roaring(), slumped()]
