"""Things slung, lobbed and spat, flying to the right, and the bolt that leaps between targets."""

from PIL import Image, ImageDraw
from polar import haloed, sheer
from sketch import COLOURS, centred, layered, part, recoloured

STONE = [".wwm. wwmmm wmmmM mmmMM .MMM.", ".wwm. wwwmm wmMmM mmmMM .mMM."]
STONE_TRAIL = ["..mww ..... mmww. ..... ...mw", "...mw ..... .mww. ..... .mmww"]
MOONBEAM = """
    wwww....
    ..cwww..
    ...cwww.
    ....cww.
    ....cwww
    ....bwww
    ....bwww
    ....cwww
    ....cww.
    ...cwww.
    ..cwww..
    wwww....
    """
MOON_DUST = [".c... cwc.. .c... ..... ..... ...c.", "...c. ..... ..... .c... cwc.. .c..."]
ICICLE = """
    .ww..........
    cwwwwww......
    .cccwwwwwwwww
    bbbcccccbb...
    .Bbbbb.......
    """
SHRAPNEL = [
    "ww..... .owww.. oymmwww .oMmM.. oM.M...",
    "oy.w... .owww.. .ymmmww ooMMM.. MM.....",
]
BOMB = """
    ..MMMM..
    .MmmMMd.
    MmwmMMdd
    MmmMMMdd
    MMMMMddd
    MMMMdddd
    .dddddd.
    ..dddd..
    """
FUSE = "...o. ..owy ..sy. .s... mm..."
BOULDER = [
    """
    .....wwwwwwm......
    ....wmmmmmmmmM....
    ..wwmmmmmmmmMMM...
    .wmmmmmmmmmMMMMM..
    .wmmmMmmmmMdMMMMM.
    wmmmmmmmmMMdmMMMM.
    mmmmmmmmMMMMddMMdd
    MMmmmmmMMMMMmmdMdd
    MMMMmmMMMMMMMMMddd
    MMMMMMmMMMMMMMdddd
    MMddMMmMMMMMMddddd
    .MmmdMmMMMMMMdddd.
    .MMMdMMmMMMMddddd.
    .MMMMMMddddddMddd.
    ..MMMMddddddddd...
    ...MMddddddddd....
    ......dddddd......
    """,
    """
    ........wwwww.....
    ....wwwwmmmmmmM...
    ...wmmmmmmmmmMMM..
    ..wmmmmmMmmmMMMM..
    .wmmmmmmdMmmMMMMM.
    .mmmmmmmmdmMMMMMM.
    wmmmmmmmMdMMMMMMMd
    mmmmmmMMMMMMMMMMdd
    mMMMMmMMMMMMddMMdd
    MMMMMmMMMMMdmmMddd
    MMMMMMmMMMMdMMdddd
    MMMdMMmMMMMMMddddd
    .MMmdMMMMMMMddddd.
    ..MMMMMdddddddMd..
    ..MMMMdddddddddd..
    ....dddddddddd....
    .....ddddd........
    """,
]
SEED_POD = [
    """
    .....w.....
    .....i.....
    ..w.lll.w..
    ...llgRg...
    ..llgRggG..
    wilgRrRgGiw
    ..gggRgGG..
    ...gRgGG...
    ..w.GGG.w..
    .....i.....
    .....w.....
    """,
    """
    ...........
    .w...w...w.
    ..i.lll.i..
    ...lRggg...
    ..llgRggG..
    .wlgRrRgGw.
    ..gggRgGG..
    ...ggGRG...
    ..i.GGG.i..
    .w...w...w.
    ...........
    """,
]
SPITTLE = [
    """
    .......ggg..
    g...ggglllg.
    ..gggllwwllg
    ....Gglwlllg
    .g...Ggllgg.
    ......GGGG..
    """,
    """
    ..g....ggg..
    ......glllg.
    .....glwwllg
    g..gggllwllg
    ....GGgllggG
    .......GGGG.
    """,
]
# The row of each corner of a bolt. All start and end in row 8, so any frame joins any other.
BOLTS = [
    [(0, 8), (4, 4), (6, 10), (10, 6), (12, 11), (15, 8)],
    [(0, 8), (3, 11), (7, 5), (9, 10), (12, 5), (15, 8)],
    [(0, 8), (2, 6), (5, 11), (10, 3), (11, 10), (15, 8)],
]


def bomb(turn: int) -> Image.Image:
    """Only the fuse turns, so that the light stays on the top left."""
    fuse = part(recoloured(FUSE, o="oy"[turn % 2], y="yo"[turn % 2]), 8, 1)
    return layered(fuse.rotate(-90 * turn), centred(BOMB))


def zap(corners: list[tuple[int, int]]) -> Image.Image:
    core = Image.new("RGBA", (16, 16))
    ImageDraw.Draw(core).line(corners, COLOURS["w"])
    bolt = haloed(core, "y")
    return layered(sheer(haloed(bolt, "b"), 0.45), bolt)


def pictures() -> dict[str, list[Image.Image]]:
    return {
        "stone": [
            layered(sheer(part(trail, 0, 5, outline=False), 0.7), part(stone, 6, 5))
            for stone, trail in zip(STONE, STONE_TRAIL, strict=True)
        ],
        "moonbeam": [
            layered(haloed(part(moon, 5, 2, outline=False), "B"), part(dust, 1, 5, outline=False))
            for moon, dust in zip(
                [MOONBEAM, recoloured(MOONBEAM, c="w", b="c")], MOON_DUST, strict=True
            )
        ],
        "icicle": [centred(ICICLE), centred(recoloured(ICICLE, c="w", b="c", B="b"))],
        "shrapnel": [centred(frame) for frame in SHRAPNEL],
        "bomb": [bomb(turn) for turn in range(4)],
        "boulder": [part(frame, 3, 3, 24) for frame in BOULDER],
        "seed-pod": [centred(frame) for frame in SEED_POD],
        "spittle": [centred(frame) for frame in SPITTLE],
        "zap": [zap(corners) for corners in BOLTS],
    }
