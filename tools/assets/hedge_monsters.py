"""The magpie, the moth and the topiary: two steps each, then a wind-up."""

from figures import Piece, figure, flipped, mark
from PIL import Image
from sketch import recoloured

MAGPIE = [
    """
    ........DDD...
    .......DMDDD..
    t......DDykdmm
    bt.....DDddd..
    .Bt...DDddd...
    ..BtDwwwdddd..
    ...BDbbwwddd..
    ....BBbbBwww..
    .....ddwwwwm..
    .......wwmm...
    .......Y.Y....
    .......YYYY...
    """,
    """
    .........DDD..
    ........DMDDD.
    ........DDykmm
    .......DDdddd.
    ....DwwwDddd..
    ttbBDbbwwddd..
    BB..BBbbBwww..
    .....ddwwwwm..
    ......wwmm....
    .....Y.Y......
    ....Y.Y.......
    """,
    """
    D.D........D.D
    DwwD......DwwD
    Dwww.DDD..wwwD
    DwwwDMDDD.wwmD
    .bwwDDrkdmmmB.
    .bbwDDddk.bBB.
    ..BbbDdddmmB..
    ...BBDddddB...
    ....wwdddw....
    ...twwwwwm....
    ..tbBwwwm.....
    .tbB.Y..Y.....
    tbB.YY..YY....
    """,
]

# The left wings. The right ones are the same, in shade.
MOTH_WINGS = [
    """
    ppp......
    pwwppp...
    lwwwwwpp.
    lwwyYwwwp
    .lwYkwwll
    .clwwwllc
    ..cclllcc
    ....wwwll
    ...wwylll
    ...lwllc.
    ....llc..
    ....lc...
    ...lc....
    ...ic....
    """,
    """
    .........
    .........
    .........
    ......ppp
    ...pppwwl
    .ppwwwwll
    pwwyYwllc
    lwwYkllcc
    .cllccwll
    ....wwylc
    .....llc.
    .....lc..
    .....lc..
    .....ic..
    """,
]
MOTH_SPREAD = """
    ii........
    iwii......
    wwwwii....
    wwwwwwi...
    wwyyywwi..
    wwywywwwi.
    lwyyywwww.
    .lwwwwwwww
    ..llwwwwll
    ....llllll
    ..wwwwwwww
    .wwwyywwll
    .wwwyywwl.
    ..lwwwll..
    ...wwl....
    ..wwl.....
    .wl.......
    ii........
    """
MOTH_BODY = """
    .ww.
    wkwk
    wwww
    .um.
    wwwm
    wwmm
    .uu.
    .wm.
    .m..
    """
FEELERS = "yy....yy .yy..yy. ..Y..Y.."
SPARKLE = ".l. lwl .l."

TOPIARY_BODY = """
    ...lllglgg....
    .llgllgggggGg.
    llglgggGgggGGG
    lgggGgggggGgGG
    gglgggGgGggGGe
    gggGgggggGGGeG
    GgggGGgGGGeGGe
    .GGGGeGGeGGee.
    ..eGee.eeeee..
    """
TOPIARY_HEAD = """
    .lg...lg...
    .llg.llG...
    .lllglggG..
    llglgggggG.
    lgggggGgggg
    glggGggglgG
    gggggggGgGG
    gGgGggGGGGe
    .GGGGeGGee.
    ..eGeee....
    """
TOPIARY_GLARING = """
    l.....l....
    .lg..llG...
    .lllglggG..
    llgkkggggk.
    lggkyykgkyg
    glggkyrggggl
    ggggggggGgGG
    gGgGkwkwkwk.
    .GGGGkkwkw..
    ..eGeGGGe...
    """
TOPIARY_ROARING = """
    l....l......
    .lg.llG.....
    .llglggGgl..
    llkkgggkgggl
    lgkyykgyggGG
    glgkyrgGGGGe
    ggggkwkwkwkw
    gGgkvwvvvw..
    gGGkvvvv....
    .GGkvrrwv.w.
    .eGGkwkwkww.
    ..eeGGGGGe..
    """
TOPIARY_SITTING = """
    ......lglggG.
    ....llgggGgGG
    ..llglgGggGGG
    .llggggggGgGe
    llgglgGggGGGe
    lggGgggGegGGe
    gggggGGGegGGe
    GgGGGeGGegGGe
    .GGeGGeeeGGee
    """
TOPIARY_TAIL = ".llg. llggG lggGG .GGe. ..N.. ..nN. ...nN"
TOPIARY_LEG = "lggG. gggG. gGGe. .nN.. .nNN. nwnww"
TOPIARY_PAW = "......ww lgg.nnw. ggGGnNww GGGeNNw. ......ww"
PLANTER = """
    wuuuuuuuuuuuuuUU
    .xUUUUUUUUUUUxx.
    ..uuuUuuuuUUUx..
    ..uUUUUUUUUUxx..
    """
LEAF = "lg .G"


def moth(wing: str, top: int, body_top: int, *glow: Piece) -> Image.Image:
    return figure(
        24,
        Piece(wing, 11 - len(wing.split()[0]), top),
        Piece(flipped(recoloured(wing, c="t")), 13, top),
        Piece(FEELERS, 8, body_top - 3),
        Piece(MOTH_BODY, 10, body_top),
        *glow,
    )


def moth_glowing() -> Image.Image:
    """The moth with its wings spread, in a halo that follows their edge."""
    sparkles = [mark(SPARKLE, x, y) for x, y in [(10, 0), (7, 20), (14, 20)]]
    body = moth(MOTH_SPREAD, 2, 8, *sparkles)
    halo = Image.new("RGBA", body.size)
    for offset in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
        halo.paste((205, 240, 138, 190), offset, body)
    halo.alpha_composite(body)
    return halo


def topiary_walking(step: int) -> Image.Image:
    far_leg = recoloured(TOPIARY_LEG, l="G", g="G", G="e", n="N", w="m")
    stride = 3 * step
    return figure(
        24,
        Piece(far_leg, 7 - stride, 16),
        Piece(far_leg, 12 + stride, 16),
        Piece(TOPIARY_TAIL, 1, 4 + step),
        Piece(TOPIARY_LEG, 2 + stride, 17),
        Piece(TOPIARY_LEG, 16 - stride, 17),
        Piece(TOPIARY_BODY, 3, 9 + step),
        Piece(TOPIARY_GLARING, 11, 3 + step),
    )


def topiary_rearing() -> Image.Image:
    return figure(
        24,
        Piece(TOPIARY_TAIL, 1, 9),
        Piece(TOPIARY_LEG, 3, 17),
        Piece(TOPIARY_LEG, 10, 17),
        Piece(TOPIARY_PAW, 15, 8),
        Piece(TOPIARY_SITTING, 2, 10),
        Piece(TOPIARY_ROARING, 7, 1),
        Piece(TOPIARY_PAW, 13, 14),
        Piece(LEAF, 2, 3),
        Piece(LEAF, 21, 2),
    )


def topiary_still() -> Image.Image:
    return figure(
        24,
        Piece(TOPIARY_TAIL, 1, 7),
        Piece(TOPIARY_SITTING, 5, 10),
        Piece(TOPIARY_HEAD, 10, 1),
        Piece(PLANTER, 4, 19),
    )


def pictures() -> dict[str, list[Image.Image]]:
    return {
        "magpie": [
            figure(16, Piece(pose, 1, top)) for pose, top in zip(MAGPIE, [3, 1, 2], strict=True)
        ],
        "moth": [moth(MOTH_WINGS[0], 5, 7), moth(MOTH_WINGS[1], 5, 6), moth_glowing()],
        "topiary": [topiary_walking(0), topiary_walking(1), topiary_rearing()],
        "topiary-still": [topiary_still()],
    }
