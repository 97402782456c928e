"""The stag of bark and briar: two steps, rearing, then stunned with its heartwood bare."""

from figures import STAR, Piece, figure, flipped, mark, tilted
from PIL import Image
from sketch import recoloured

ANTLER = """
    ...w.....w.......
    ...w.....w.......
    w..wu....wu...w..
    w..wu....wu...w..
    wu.wu...wu....wu.
    wu..wu..wu....wu.
    .wu.wu..wu...wu..
    .wwuuwu.wU...wu..
    ..uwwwuwuU...wU..
    ...UuuwwuU..wuU..
    w....Uuuwwu.wU...
    wwu...GUuuwwuU..w
    .Uwwuuug.UuwuU.wu
    ...UUUwwuuuuwuwU.
    .......UUUUuuuU..
    ............UuuU.
    .............UuU.
    """
ANTLER_GROWTH = """
    .................
    .................
    .................
    .................
    .................
    .................
    .................
    .................
    .....ir..........
    ....grR..........
    ....Gg...........
    ....G......lg....
    ............G....
    .................
    .....g...........
    .....G...........
    .....g...........
    """
HEAD = """
    h.....hnnnnN....n
    hhn..hnNhnNNH..nN
    .NNnhnnNnhNNHnNH.
    ...NkkkNnhNkk....
    ...nkcwkkhkwc....
    ...nNkcckhhkc....
    ...NnNkkNnhnN....
    ...HNnNHNNnhnN...
    ....HNnNHNNnhnN..
    .....HHNkkNNnhnN.
    ......HHNNkkNNkk.
    ........HHNNkkHH.
    ..........HHH....
    """
HEAD_BELLOWING = """
    h.....hnnnnN....n
    hhn..hnNhnNNH..nN
    .NNnkknNnhNNknNH.
    ...NkykkNhkky....
    ...nkywykhkwyN...
    ...nNkkkNnhhnnnN.
    ...NnNNNNNNnnnkk.
    ...HNnkkwkwkwNHH.
    ....HNkryyw.w....
    ....HNkroyy......
    .....HNkrowow....
    ......HHNNNNH....
    """
NECK = """
    ...w..lgGNnnN....
    ...llggGenNnNH...
    .w...gGenhNnNH...
    .llggGenhNnNNHe..
    ...gGGenhNnNHGGe.
    w.lgGenhNnNHGgGe.
    lggGGenhNnNGgGGe.
    ..gGenhNnNGglGeG.
    llgGenNnNHGgGGe..
    .gGenhNnNGglGeGe.
    gGenhNnNHGgGGGe..
    .GenNnnNHGgGeGe..
    ..nnNnNNHGGGe.e..
    ..nNnNNHHeGeG....
    ...NNNHHHeG.e....
    ....HHHH..e......
    """
BODY = """
    ....w.....w.....w..........
    .l..gw..l.gw..l.gw.lgg.....
    .gllgggllggggllggglggGGn...
    llggGgggGGgGgggGGggGGennnN.
    .gGGhGGenhGehhGennGennNnnNN
    .GehhnenhhnnhnnNnnnnnNnnnNN
    .hhnnnnNnnnNNnnnnNNnnNnnNNN
    hhnNNnnnNNnnnnkkknnNnnNnNNN
    hnNnnNnnnnNnnkccckNnnnNnNNH
    nnNnhNnNnnnNNkcwckNNnNnNNNH
    nnNnnNnNNnnnnNkctkNnnNNNNHH
    NnnNNnnNNNNnNNNkkNNNNNNNHH.
    .NnnnnNNHNNNNNNHNNNHNNNHHH.
    ..NNNNNHHHHHNHHHHHHHHHHHH..
    """
BRIAR = """
    ..gG...
    .wgG...
    ..gGw..
    ..irG..
    ..rRG..
    .wgG...
    ..gG...
    ..gGw..
    ...gG..
    ..wgG..
    ....Ge.
    """
HIND_LEGS = [
    """
    ..hnnNnN
    ..hnNnNH
    ..nnNNH.
    .hnNNH..
    whnNH...
    .nNH....
    .gGH....
    .nGg....
    .nNH....
    .hnN....
    .uUU....
    .ukUU...
    """,
    """
    ..hnnNnN
    ..hnNnNH
    ...nnNNH
    ...hnNH.
    ..whnNH.
    ...nNH..
    ...gGH..
    ....Ggw.
    ....nNH.
    .....hnN
    .....uUU
    .....ukUU
    """,
]
FORELEGS = [
    """
    hnnNN...
    hnNnN...
    .nNnH...
    .hnNH...
    ..gGH...
    ..nGgw..
    ..hnN...
    ...nNH..
    ...nNH..
    ...hnN..
    ...uUU..
    ...ukUU.
    """,
    """
    hnnNN...
    hnNnNN..
    .nNnnNN.
    ..NNgGnN
    .....Ggw
    .....nNH
    ....nNH.
    ...hnN..
    ..uUU...
    ..ukU...
    """,
]
FORELEG_KICKING = """
    .....w......
    hhnnngGnN...
    nnNnNGgnNN..
    NNNHHH.hnNH.
    ........nNH.
    ........nNH.
    ........uUU.
    .......ukUU.
    """
LEG_FOLDED = "hhnnnNnnN... NNNgGHNnnNuU .HHHGHHHHHUU"
HEARTWOOD = """
    ..h..hh..h...
    .hhkhkkhkhn..
    hhkktttttkkn.
    .kktcccccttkn
    hktccwwwcctk.
    .ktcwwwwwctkn
    hktcwwwwcctk.
    .kktccwcctkkN
    .nkkttcttkkN.
    ..nNkkkkkNN..
    ...N.NN.N....
    """
THORNS = """
    ....w
    ...w.
    ..hn.
    .ghN.
    .hGg.
    hnNNH
    """


def in_shade(text: str) -> str:
    return recoloured(text, h="N", n="N", N="H", g="G", G="e", w="U", u="U", U="x")


def head(face: str, antler: str, left: int, top: int) -> list[Piece]:
    """The head under its antlers, the left of which starts at `left` and `top`."""
    return [
        Piece(antler, left, top),
        Piece(flipped(antler), left + 19, top),
        mark(ANTLER_GROWTH, left, top),
        mark(flipped(ANTLER_GROWTH), left + 19, top),
        Piece(face, left + 10, top + 16),
    ]


def walking(step: int) -> Image.Image:
    return figure(
        48,
        Piece(in_shade(HIND_LEGS[1 - step]), 6, 34),
        Piece(in_shade(FORELEGS[1 - step]), 25 - 7 * step, 34),
        Piece(HIND_LEGS[step], 1, 35),
        Piece(FORELEGS[step], 20 + 3 * step, 35),
        Piece(BODY, 2, 22 + step),
        mark(BRIAR, 8, 25 + step),
        Piece(NECK, 19, 21 + step),
        *head(HEAD, ANTLER, 11, 1 + step),
    )


def rearing() -> Image.Image:
    antler = recoloured(ANTLER, w="y", u="o", U="r")
    return figure(
        48,
        Piece(in_shade(HIND_LEGS[1]), 8, 35),
        Piece(HIND_LEGS[0], 2, 35),
        Piece(in_shade(FORELEG_KICKING), 30, 26),
        Piece(tilted(recoloured(BODY, c="y", t="o"), 9), 3, 18),
        mark(BRIAR, 9, 27),
        Piece(NECK, 17, 19),
        Piece(FORELEG_KICKING, 22, 31),
        *head(HEAD_BELLOWING, antler, 9, 1),
        Piece(THORNS, 23, 41),
        Piece(THORNS, 33, 41),
        Piece(THORNS, 41, 41),
    )


def stunned() -> Image.Image:
    antler = recoloured(ANTLER, w="u", u="U", U="x")
    return figure(
        48,
        Piece(BODY, 1, 31),
        Piece(LEG_FOLDED, 1, 44),
        Piece(NECK, 19, 31),
        *head(recoloured(HEAD, c="t", w="k"), antler, 11, 17),
        Piece(LEG_FOLDED, 16, 44),
        mark(HEARTWOOD, 5, 33),
        Piece(STAR, 23, 10),
        Piece(STAR, 35, 8),
    )


def frames() -> list[Image.Image]:
    return [walking(0), walking(1), rearing(), stunned()]
