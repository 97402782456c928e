"""The rat queen: two steps, a crouch before her charge, then stunned with her flank bare."""

from figures import STAR, Piece, figure, flipped, mark, tilted
from PIL import Image
from sketch import recoloured

BODY = """
    ..........nnnnnnnnnnn.........
    .......nnnnnnnnnnnnnnnnn......
    .....nhnnnnnnnnnnnnnnnnnnn....
    ....hhnnnnnnnnnnnnnnnnnnnnn...
    ..hhhnnnnnnnnnnnnnnnnnnnnnnn..
    ...hnnnnnnnnnnnnnnnnnnnnnnnnN.
    .hhnnnnnnnnnnnnnnnnnnnnnnnnnN.
    ..hnnNnnnnnnnnnnnnnnnnnnnnnNNN
    hhnnNnnnnnnnnnnnnnnnnnnnnnnNNN
    .hnnnnnnnnnnnnnnnnnnnnnnnnNNNN
    .nnnnnnnnnnnnnnnnnnnnnnnnnNNNN
    nnnNnnnnnnnnnnnnnnnnnnnnnNNNNN
    .nNnnnnnnnvvvvvvvvvvvvvvvNNNNN
    nnnnnnnnnvRRRRRRRRRRRRRRvNNNNN
    .NnnNnnnnRrrRrrrRrrrRrrRvNNNNH
    NNnNNnnNnRrrRrryRrrrRrrRvNNNHH
    .NNNNnNNNRrrRryyYrrrRrRRNNNNHH
    .NNNNNNNNRrRRrrYRrrRRYYNNNNHH.
    ..NHNNNNNYYYvYYRvYYYvNNNNNHHH.
    ...HNNHNNNSSSSYYSSSSSNNHNHHH..
    ....HHHHHSiiiSiiiiSiiSHHHHH...
    ......H.HHSSSSSSSSSSSHH.H.....
    """
PLATE = """
    .w..........
    .ww.........
    ..wwu.......
    ..wwuu......
    ...wwuUmmma.
    ..ymuUUmmaaM
    .ywwmMMmaaaM
    .ywmmmmaaaMM
    ywmmmmaaaaMM
    ymmwmaaaaMMM
    ymmMaaaaaMMM
    YmaaaaaaMMMD
    YaaaaaaMMMMD
    YaamaaMMMMDD
    .YaDMMMMMMDD
    .YMMMMMMMDD.
    ..YYMMMDDD..
    ....YYYYY...
    """
RUMP_PLATE = """
    w.........
    wwu.......
    .wwuu.mmma
    ..wuUmmaaa
    ..yUMmaaaM
    .ywmmaaaMM
    ywmmaaaaMM
    ymwaaaaMMM
    YaMaaaMMMD
    YaaaMMMMDD
    .YMMMMMDD.
    ..YYYYYY..
    """
HAUNCH = """
    ...hhnnn...
    .hhhnnnnnN.
    .hnnnnNnnNN
    hnnNnnnnnNN
    nnnnnnNnNNN
    nnNnnnnNNNH
    .NnnNNNNNH.
    ..NNNNNHH..
    ..NNNHH....
    """
HIND_FOOT = "SiiS..... SiiiiiSw. SSSwSSwSw"
FORELEG = """
    .hnnnN..
    hnnnnNN.
    nnNnnNH.
    .ymmaM..
    .YaMMD..
    ..nNH...
    ..iiiSw.
    .SwSwSww
    """
HEAD = """
    ....nnnnnn..........
    ..nnnnnnnnnn........
    .hnnnnnnnnnnn.......
    hnnnnnnnnnnnnn......
    .nnnnnnnnnnnnnn.....
    hnnnnnnnnnnnnnnn....
    .nnNnnnnnnnnnnnnn...
    nnNnnNNNNNNNnnnnnnii
    .nnnnnnnnnnnnnhnniir
    NNnNnnnkkknnnnnnNNr.
    .NNNnnNkvwkwkwkwwu..
    ..NNNNNNkvvvvvkwwu..
    .NHNNNNNNkwvwvv.wu..
    ...HHNNNNNNNNNN.w...
    .....HHHHHHHHH......
    """
HEAD_SHRIEKING = """
    ....nnnnnn..........
    ..nnnnnnnnnn........
    .hnnnnnnnnnnn.......
    hnnnnnnnnnnnnn......
    .nnnnnnnnnnnnnn.....
    hnnnnnnnnnnnnnnn....
    .nnNnnnnnnnnnnnnn...
    nnNnnNNNNNNNnnnnnnii
    .nnnnnkkkknnnnhnniir
    NNnNnkvwkwkwkwkwwur.
    .NNNnkvvvvvvvv.wwu..
    ..NNNkvrrriiv...wu..
    .NHNNNkwvRrrri..w...
    ...HHNNNkwvwvvw.....
    .....HHNNNNNNww.....
    ........HHHHHH......
    """
SKULL = """
    ...wwwwww..........w
    .wwwwwwwwww.......ww
    wwwwuwwwwwww.....wwu
    wwwwwUwwwwwwu...wwuU
    uwwwwUuwwwwwwu.wwwuU
    uuwkkkkuwwwwwuwwwuU.
    uuukrrkkkuwwwUwwuuU.
    UuukryyrkkuwwwUuuU..
    .UuukkkkkuuuuuuUUu..
    ..UUuuuuuUUUUuuuUU..
    ...U.UU.U....UUU....
    """
EAR = ".hnnn. hniinN niiiSN niiSSN .nSSN. ..NN.."
CROWN = """
    w...w...w
    y..yyY..Y
    yy.yyY.YY
    yyyyryyYY
    YyYYRYYYY
    """
TAILS = [
    """
    ....iiii..
    ..iiSSSiS.
    .iiS....S.
    .SS.......
    iiS.......
    iS........
    SS........
    iS........
    iiS.......
    SSS.......
    iiS.......
    iiS.......
    SSSS......
    .iiS......
    .iiSiS....
    ..SSiSi...
    ...SSSS...
    """,
    """
    .ii.......
    ...ii.....
    ....iS....
    ....iS....
    ...SSS....
    ..iiS.....
    .iiS......
    .SS.......
    iiS.......
    iiS.......
    SSS.......
    iiS.......
    iiSS......
    .SSS......
    .iiSiS....
    ..SSiSi...
    ...SSSS...
    """,
]
TAIL_LIMP = """
    ..iiS.
    .iSSS.
    iiS...
    iS....
    SS....
    iiS...
    .SiiSi
    """
BARE_FLANK = """
    .....kkkkkkk.....
    ..kkkRRrrrRRkk...
    .kRRrriiiiirrRk..
    kRrriiiwwiiiirRk.
    kRriiwwwwiiriirRk
    kRriiwwiiiriiirRk
    kRriiiiirriiirrRk
    .kRriiriiiiirrRk.
    .kRRrrriiirrRRk..
    ..kkRRRRrRRRkk...
    ....kkkkkkkk.....
    """
PAW_LIMP = "nnnymaiiiSw. NNNYMDSwSwSw"
TONGUE = "rri. Rri. Rrri .RR."
CRACK = "..k ..k .k. k.. .k."
EYE_CROSSED = """
    uwwkkkkkw
    uwkkkkkkk
    uukkmkmkk
    Uukkkmkkk
    .Ukkmkmkk
    ..Ukkkkku
    """


def in_shade(text: str) -> str:
    return recoloured(text, h="N", n="N", N="H", i="S", w="u", m="M", a="M", M="D", y="Y")


def head(face: str, skull: str, left: int, top: int) -> list[Piece]:
    return [
        Piece(EAR, left - 2, top - 5),
        Piece(face, left, top + 3),
        Piece(skull, left + 1, top - 1),
    ]


def walking(step: int) -> Image.Image:
    stride = 4 * step
    return figure(
        48,
        Piece(TAILS[step], 1, 14 + step),
        Piece(in_shade(HIND_FOOT), 14 - stride, 43),
        Piece(in_shade(FORELEG), 23 + 2 * stride, 38),
        Piece(BODY, 5, 19 + step),
        Piece(HIND_FOOT, 6 + stride, 44),
        Piece(HAUNCH, 5 + step, 35),
        Piece(RUMP_PLATE, 5, 18 + step),
        Piece(PLATE, 11, 12 + step),
        Piece(PLATE, 19, 11 + step),
        Piece(FORELEG, 28 - stride, 39),
        *head(HEAD, SKULL, 26, 22 + step),
        Piece(CROWN, 30, 16 + step),
    )


def crouching() -> Image.Image:
    """Rump high and skull low, with the spikes and the horn red hot."""
    plate = recoloured(PLATE, u="r", U="R", w="y")
    return figure(
        48,
        Piece(TAILS[1], 1, 1),
        Piece(in_shade(FORELEG), 14, 39),
        Piece(in_shade(HAUNCH), 11, 32),
        Piece(flipped(tilted(flipped(BODY), 10)), 4, 11),
        Piece("..nnNH .nnNH. .nNH.. nnNH.. nNH... nNH... nNH...", 4, 37),
        Piece(HIND_FOOT, 3, 44),
        Piece(HAUNCH, 4, 29),
        Piece(recoloured(RUMP_PLATE, u="r", U="R", w="y"), 5, 10),
        Piece(plate, 12, 8),
        Piece(plate, 20, 12),
        Piece(FORELEG, 22, 39),
        *head(HEAD_SHRIEKING, recoloured(SKULL, r="y", y="w", u="o", U="r"), 26, 28),
        Piece(CROWN, 30, 22),
    )


def stunned() -> Image.Image:
    """Flat on the floor, with the plates sprung up from her flank."""
    return figure(
        48,
        Piece(RUMP_PLATE, 2, 21),
        Piece(tilted(PLATE, 3), 8, 12),
        Piece(PLATE, 19, 17),
        Piece(recoloured(BODY, r="n", R="N", v="n", y="n", Y="N"), 4, 25),
        Piece(TAIL_LIMP, 1, 35),
        mark(BARE_FLANK, 8, 28),
        Piece(flipped(HIND_FOOT), 2, 44),
        *head(HEAD, SKULL, 26, 29),
        Piece(PAW_LIMP, 16, 45),
        mark(EYE_CROSSED, 27, 32),
        mark(CRACK, 35, 29),
        Piece(TONGUE, 36, 43),
        Piece(flipped(tilted(flipped(CROWN), 3)), 33, 22),
        Piece(STAR, 41, 15),
        Piece(STAR, 32, 12),
    )


def frames() -> list[Image.Image]:
    return [walking(0), walking(1), crouching(), stunned()]
