"""The Briar shuts into a bud, bursts open to throw its thorns, and wilts as its petals drop."""

from monsters import BRIAR_BRISTLING, BRIAR_HEAD, BRIAR_ROOTS
from posing import Frame, Part, Strips, bare, remains, spray, strips
from sketch import recoloured

from .rig import at, curve, limb, swung_point, tinted

CLOSING = """
    ..w.ii.w..
    .wiirrirw.
    .irrirrrR.
    wirRRRRrRw
    .irkykyRR.
    .irRyyRrR.
    .wrrRRrRw.
    ...rRRR...
    """
BUD = """
    ...ww...
    ..wirw..
    ..irRr..
    .irrRrR.
    wirRrrRw
    .irRrRR.
    wgrRrRGw
    .ggRRGG.
    ..gGGG..
    """
BUD_SWOLLEN = """
    ......ww......
    .w....ww....w.
    ..w..iiir..w..
    ..wwiiyirrww..
    ...iirwyrrr...
    wwwiirywrrRwww
    ...irywyyrR...
    ...grrywrRG...
    ..wggrryRGGw..
    .ww.ggRRGG.ww.
    """
BLOOM = """
    .....ii..ii.....
    ..i.iiriirii.i..
    .iiiirrrrrriiii.
    ..irrrRyyRrrri..
    .iirrRywwyRrrii.
    iirrRywkkwyRrrii
    iirrRywkkwyRrrii
    .iirrRywwyRrrii.
    ..irrrRyyRrrrR..
    .iirRrrrrrrRrrR.
    ..r.rrRrrRrR.R..
    .....RR..RR.....
    """
WINCING = """
    ..ii..ii...
    .iirrirrr.w
    wirrRRrrRw.
    .rrRkyRrR..
    iiRyykkRrr.
    irRykkYRrRw
    rrrRYYRrRR.
    ..rrRRrR...
    .wrRR..Rw..
    """
BALDING = "..ii..... .irrR.... .rRyyR... irykkyRr. .RykkYRrR ..RYYRRR. ...RR...."
SEED_HEAD = ".YY. YkkY YYYN .NN."
LEAVES_UP = (
    ".l..........l. .gl........lg. .gg...gG...gG. ..Gg..gG..gG.. ...GGggGgGG... ...nNnGGnNN..."
)
LEAVES_FLAT = ".......gG....... ..llg..gG..glg.. lgGGGgggGggGGGgl ....nNnGGnNN...."
LEAVES_LIMP = "...gg.gG.gg... .ggGGnGGnGGgg. gG.nNnNNnNN.Gg"
PETALS = ["ir rR", "ii. rrR", ".i rR", "ir. .rR", "ir RR", "irR"]
THORN = "w w u"


def thorns() -> Frame:
    """A ring of thorns that point outward, as they leave it."""
    places = {angle: swung_point((7.5, 20.5), angle, (7.5, 10.5)) for angle in range(0, 360, 45)}
    return [at(THORN, round(x), round(y), angle) for angle, (x, y) in places.items() if y > 2]


def stem(*joints: tuple[int, int]) -> Part:
    return limb(curve((7, 1), *joints), "ggG", 2)


def dried(parts: Frame) -> Frame:
    return tinted(parts, l="h", g="n", G="N")


def pictures() -> Strips:
    flinch = [stem((7, 5), (4, 8)), Part(LEAVES_FLAT, 0), Part(WINCING, -2, 6)]
    fallen = [bare("rR..............r. .....R.......rR...", -1, -1)]
    wilted = [*fallen, *dried([stem((8, 4), (12, 3), (13, 1)), Part(LEAVES_LIMP, 1)])]
    dead = [*wilted, Part(recoloured(SEED_HEAD, Y="n"), 12)]
    return strips(
        "briar",
        16,
        windup=[
            [Part(BRIAR_ROOTS, 1), Part(CLOSING, 3, 5)],
            [Part(LEAVES_UP, 1), Part(BUD, 4, 4)],
            [Part(LEAVES_UP, 1), Part(recoloured(BUD, R="y"), 4, 2)],
            [Part(LEAVES_FLAT, 0), Part(BUD_SWOLLEN, 1, 2)],
        ],
        strike=[
            [stem((7, 7)), Part(LEAVES_UP, 1), Part(BRIAR_BRISTLING, 1, 6)],
            [stem((7, 7)), Part(LEAVES_FLAT, 0), Part(BLOOM, 0, 5), *thorns()],
            [Part(BRIAR_ROOTS, 1), Part(recoloured(BRIAR_HEAD, w="."), 2, 4)],
        ],
        hurt=[
            [*flinch, *spray(PETALS[:2], 10, 12, 6, 0.3)],
            [stem((7, 5), (9, 7)), Part(BRIAR_ROOTS, 1), Part(WINCING, 4, 5)],
        ],
        death=[
            [*flinch, *spray(PETALS, 6, 12, 9, 0.15)],
            [
                stem((7, 9)),
                Part(LEAVES_UP, 1),
                Part(BALDING, 3, 8),
                *spray(PETALS, 8, 13, 11, 0.35, outline=True),
            ],
            [
                stem((6, 8), (10, 11)),
                Part(BRIAR_ROOTS, 1),
                Part(SEED_HEAD, 9, 9),
                *spray(PETALS, 8, 13, 11, 0.6, outline=True),
            ],
            [
                stem((6, 9), (11, 10), (13, 7)),
                Part(LEAVES_FLAT, 0),
                Part(SEED_HEAD, 11, 4),
                *spray(PETALS, 8, 13, 10, 0.85),
            ],
            [
                *fallen,
                *dried([stem((7, 7), (12, 7), (13, 4))]),
                Part(LEAVES_LIMP, 1),
                Part(SEED_HEAD, 12, 1),
            ],
            dead,
            remains(dead),
        ],
    )
