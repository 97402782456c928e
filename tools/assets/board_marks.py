"""Marks on a board's tiles and over its monsters, and the icons of a fight on a board."""

import math

from canvas import chance
from figures import Piece, figure, flipped, mark, upturned
from palette import INK
from PIL import Image
from polar import haloed, shaded, sheer
from sketch import centred, layered, part, recoloured

ANGER_CORNER_SMALL = "...r ...r ..ir rrr."
ANGER_CORNER = "...ir ...ir ..irr iirr. rrr.."

INK_LANDING = """
    ......p.......
    ..p...P....p..
    ...P..P...P...
    ....P.pP.P....
    .....pwpP.....
    ....ppPPPP....
    pP.PpPPPPPP.Pp
    ....PPPPdP....
    .....PddP.....
    ....P..P.P....
    ...P...P..p...
    .......p......
    """
INK_SPREADING = """
    .p....pP....p.
    ..P...PP...P..
    ...PppPPPPP...
    ...pwpPPPPP...
    ..ppPPPPPPPP..
    pPPPPPPPPPPPPp
    ..PPPPPPPPPP..
    ...PPPPPPPdP..
    ...PPPPPPddP..
    ..PPPdddddP...
    .pP..PdP..PP..
    ......P.....p.
    ......p.......
    """
INK_SETTLED = """
    .pP...ppP.....
    .PP.ppPPPP..pP
    ...ppwpPPPP.PP
    ..ppwpPPPPPP..
    ppPppPPPPPPP..
    PPPPPPPPPPPPP.
    ..PPPPPPPPPPPP
    ..PPPPPPPPpPdd
    .PPPPPPPPpPd..
    .PPPPPPPPPdd..
    ..dPPPPPPddP..
    ...dPddddd.PP.
    pP..P..Pd..dd.
    Pd..d.........
    """
INK_DROPS = [
    ".......ppp.. p...pppwwpP. ..pPPPpwpPPP ....PPPPPPPd .P...dPPPPd. ......dddd..",
    "..p....ppp.. ......pwwpP. P..ppPpwpPPP .pPPPPPPPPPd ....ddPPPPd. ..P....ddd..",
]

CHORD_GLOW = "oooooooo oooooooo oo oo oo oo oo oo"
CURSOR_CORNER = "wwwww wcccc wc... wc... wc..."
EYE = """
    ..c...c...c..
    ...c..c..c...
    .............
    ....wwwww....
    ..wwwbbbwww..
    .wwwbwkkbwww.
    wwwwbkkkbwwww
    .mwwbkkkBwwm.
    ..mmwBBBwmm..
    ....mmmmm....
    """
HORNED_SKULL = """
    r..........r
    r..........r
    rr.wwwwww.rR
    RrwwwwwwwmRR
    .RwwwwwwwmR.
    ..wkkwwkkm..
    ..wkrwwrkm..
    ..wwwkkwwm..
    ...wwwwwm...
    ...wkwwkm...
    ...w.ww.m...
    """
FLAG_STUMP = ".m.. .MM. .M.. .M.. .M.. MmMM"
FLAG_FALLEN = """
    ..MM.....
    .M.aMM...
    ...mmaMM.
    ...mmmaaM
    ...mmmaa.
    ....m.aa.
    ....m.a..
    ......a..
    """

FUSE_HOLE = "d......d .d.dd.d. ..dkkd.. ddkrokdd ..dkkd.. .d....d."
FUSE_CORD = "..s .h. s.. h.. .s. .h."
FUSE_SPARKS = [
    "...y... ...y... ..oyo.. yyywyyy ..oyo.. ...y... ...y...",
    "y.....o .y.o.y. ..ywy.. .owwwo. ..ywy.. .y.o.y. o.....y",
    "...w... .o.y..o ..ywy.. wywwwyw ..ywy.. o..y.o. ...w...",
    ".....y. y...o.. .oyyy.. ..ywy.. ..yyyo. ..o...y .y.....",
]


def corners(corner: str, inset: int, outline: bool = True) -> Image.Image:
    """A square drawing in the top left, and its mirror images in the other three corners."""
    far = 16 - inset - len(corner.split())
    return figure(
        16,
        Piece(corner, inset, inset, outline),
        Piece(flipped(corner), far, inset, outline),
        Piece(upturned(corner), inset, far, outline),
        Piece(flipped(upturned(corner)), far, far, outline),
    )


def chord_ready(frame: int) -> Image.Image:
    """A gold border with studded corners. Two glints run round it, half a lap in four frames."""

    def ink_at(angle: float, distance: float) -> str:
        x, y = (abs(distance * wave(math.radians(angle))) for wave in (math.cos, math.sin))
        glint = (angle - 45 * frame) % 180 < 45
        if max(x, y) > 7:
            return "w" if glint else "y"
        if max(x, y) > 6 and glint:
            return "y"
        return "."

    glow = corners(CHORD_GLOW, 0, outline=False)
    studs = corners(("wwy wy. y..", "wwwy wwy. wy.. y...")[frame // 2], 0, outline=False)
    return layered(sheer(glow, (0.3, 0.45, 0.65, 0.45)[frame]), shaded(16, ink_at), studs)


def lit_fuse(frame: int) -> Image.Image:
    spark = haloed(part(FUSE_SPARKS[frame], 6, 1, outline=False), "R")
    return layered(figure(16, mark(FUSE_HOLE, 4, 9), Piece(FUSE_CORD, 6, 6)), spark)


def scorch() -> Image.Image:
    """Soot in four strengths, with rays of uneven length."""
    image = Image.new("RGBA", (16, 16))
    for y in range(16):
        for x in range(16):
            angle, distance = math.atan2(y - 7.5, x - 7.5), math.hypot(x - 7.5, y - 7.5)
            reach = 7 + 1.3 * math.sin(7 * angle + 1) + 1.2 * (chance("soot", x, y) - 0.5)
            strength = min(4, max(0, math.ceil(5.5 * (1 - distance / reach))))
            if strength:
                image.putpixel((x, y), (*INK["k"][:3], 45 * strength))
    return image


def pictures() -> dict[str, list[Image.Image]]:
    throbbing = recoloured(ANGER_CORNER, i="w")
    return {
        "enraged": [corners(ANGER_CORNER_SMALL, 2), corners(throbbing, 1)],
        "ink": [*map(centred, (INK_LANDING, INK_SPREADING, INK_SETTLED))],
        "ink-drop": [*map(centred, INK_DROPS)],
        "chord-ready": [*map(chord_ready, range(4))],
        "board-cursor": [corners(CURSOR_CORNER, inset) for inset in (0, 1)],
        "focus": [centred(EYE)],
        "wave": [centred(HORNED_SKULL)],
        "flag-lost": [figure(16, Piece(FLAG_STUMP, 2, 8), Piece(FLAG_FALLEN, 4, 4))],
        "lit-fuse": [*map(lit_fuse, range(4))],
        "scorch": [scorch()],
    }
