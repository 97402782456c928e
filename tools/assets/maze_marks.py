"""What a maze fight leaves on walls, floors and monsters: gashes, traps and a lost scent."""

from effect_marks import QUESTION
from figures import Piece, figure, mark
from PIL import Image
from polar import sheer
from sketch import layered, recoloured

SNARE_OPEN = """
    ...w..ww..w...
    .w.wm.wm.wm.w.
    .wmaaaaaaaamw.
    .aMDDDDDDDDMa.
    aMD........DMa
    aD...oyyo...Da
    YyDDDorroDDDyY
    aD...RRRR...DM
    aw.w..ww..w.wM
    amwwm.wm.wmwmM
    .aaaaaaaaaaMM.
    ..MMMMMMMMDD..
    """
SNARE_SPRUNG = """
    ....mwwm....
    ...maMkaM...
    ..maMwwkaM..
    ..mMkkwkMM..
    .maMkwwmMaD.
    .maMkwkkMaD.
    .maMwwmkMaD.
    .maMkkwkMaD.
    ..aMkwwmMD..
    ..aMkkkkMD..
    ...aMyYMD...
    """
SNARE_BASE = "YyaaaaaaaaaayY .DMMMMMMMMMMD."

# Each cut is dark with a pale lower lip, so that it shows on light and dark walls alike.
GASHES = [
    """
    ................
    ................
    ...........k....
    ..........kks...
    .........kks....
    ........kkw.....
    .......kkw......
    ......kkw.......
    .....kkw........
    .....ks.........
    ....ks..........
    ....s...........
    """,
    """
    ................
    ............k...
    ..k........kks..
    ..skk.....kks...
    ...skk...kkw....
    ....wkk.kkkw....
    .....wkkkkw.....
    ......kkkw......
    .....kkkkkk.....
    ....kkkwwkkk....
    ....kkw..wkkk...
    ...kks....sskk..
    ..kks.......s...
    ..ks............
    ..s.............
    """,
    """
    .......k......k.
    .k.....ks...kks.
    .skk...ks..kkks.
    ..skkk.kk.kkks..
    ...skkkkkkkkw...
    ....wkkkkkkkw...
    .....kkkkkkk..kk
    kk..kkkkkkkkkkss
    sskkkkkkkkkkss..
    ..sskkkkkkkkk...
    ....kkkkkwkkkk..
    ...kkkwwkw.wkkk.
    ..kkks..ks..sskk
    .kkss..ks.....ss
    .ks....ks.......
    .s......k.......
    """,
]
HAIRLINES = """
    ................
    ........k.......
    .......kw.......
    ..k....kw....k..
    ..wk....k...kw..
    ...wkk..kw.kw...
    ....wwkkkkkw....
    ......wkwww.....
    ......kw........
    .....kwkk.......
    ...kkw.wwk......
    ..kww....wkk....
    ..w.......wwk...
    ............w...
    """

BRAMBLE_COIL = """
    .w..........w.
    .gl........lg.
    wg..........gw
    .Gg...w....gG.
    ..Ggl.gl.lgG..
    w...GgGglG...w
    .g..lgG.Ggl.g.
    .GggG.w...GgG.
    """
BRAMBLE_COIL_TIGHT = """
    ...w......w...
    ..lg......gl..
    .wg........gw.
    ..Gg...w..gG..
    ...Ggl.glgG...
    .w...GglG...w.
    ..g.lgGGgl.g..
    ..GgG.w..GgG..
    """

SNOUT = ".iiii. ikiiki .rrrr."


def lost_scent(frame: int) -> Image.Image:
    """A question mark over a snout, between two wavy trails of scent."""
    trail = (".c c. c. .c .c c.", "c. .c .c c. c. .c")[frame]
    return figure(
        16,
        Piece(trail, 1, 7 - 2 * frame),
        Piece(trail, 13, 5 + 2 * frame),
        Piece(recoloured(QUESTION, y="w"), 5, 2 - frame),
        Piece(SNOUT, 5, 11 - frame),
    )


def wall_weak() -> Image.Image:
    cracks = figure(16, mark(recoloured(HAIRLINES, w="."), 0, 0))
    edges = figure(16, mark(recoloured(HAIRLINES, k="."), 0, 0))
    return layered(sheer(cracks, 0.8), sheer(edges, 0.4))


def pictures() -> dict[str, list[Image.Image]]:
    return {
        "snare": [
            figure(16, Piece(SNARE_OPEN, 1, 2)),
            figure(16, Piece(SNARE_BASE, 1, 12), Piece(SNARE_SPRUNG, 2, 1)),
        ],
        "wall-hewn": [figure(16, mark(gashes, 0, 0)) for gashes in GASHES],
        "wall-weak": [wall_weak()],
        "thorn-grip": [
            figure(16, Piece(coil, 1, 7)) for coil in (BRAMBLE_COIL, BRAMBLE_COIL_TIGHT)
        ],
        "lost-scent": [*map(lost_scent, range(2))],
    }
