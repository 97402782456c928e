"""Hedges that grow in a fight: two frames of sprouting, two whole blocks, and a withering one."""

from PIL import Image
from sketch import layered, part, standing

SPROUTS = [
    """
    ......l.l.....
    .......g......
    ......nGn.....
    ..............
    .l.l......l.l.
    ..g........g..
    .nGn......nGn.
    """,
    """
    ......i.......
    ....l.g.lg....
    ....ggGgG.....
    .l....G.....l.
    .gl..lGl...lg.
    ..G.ggGgG..G..
    lgGg..G..lgGgl
    .GGG.gGg..GGG.
    ..e...e....e..
    .nNn.nNn..nNn.
    """,
]
THORNY_SPROUTS = [
    """
    .......w......
    ......pP......
    .....NPvN.....
    ..............
    ..w........w..
    ..pP......pP..
    .NPvN....NPvN.
    """,
    """
    .......w......
    ......pP......
    ....w.pP......
    .w...pPv....w.
    .pP...pP.w.pP.
    ..pP..pPP..pP.
    w.pP.pPv..pP.w
    .pPv.pP...pPP.
    ..Pv.Pv...Pv..
    .NvvNvvN.NvvN.
    """,
]
# A block fills its tile but for the corners, so that a row of them leaves no gap to be seen.
BLOCK = (
    "..kkkkk..kkkkk.. .keeeeekkeeeeek. "
    + "keeeeeeeeeeeeeek " * 2
    + "eeeeeeeeeeeeeeee " * 10
    + "keeeeeeeeeeeeeek .kkkkkkkkkkkkkk."
)
SUNLIT_LEAVES = ".glg. glggg ggggG GggGG .eGe."
SHADED_LEAVES = ".gGG. gGGGG GGGGe .Gee."
# The top left corner of each bunch of leaves, for each of the two blocks.
SHADED_PLACES = [[(0, 10), (5, 11), (11, 10)], [(0, 11), (6, 10), (11, 11)]]
SUNLIT_PLACES = [
    [(0, 6), (6, 7), (11, 6), (0, 3), (11, 3), (5, 3), (2, 1), (9, 1)],
    [(0, 7), (5, 6), (11, 7), (11, 3), (0, 3), (7, 3), (9, 1), (2, 1)],
]
PINK_FLOWER = ".i. iwi .i."
DAISY = ".w. wyw .w."
FLOWER_PLACES = [[(3, 3), (10, 6), (4, 9)], [(10, 2), (2, 6), (8, 9)]]
BRIARS = [
    """
    ...w.......w....
    ..kmkk.kkkkmkk..
    .kppppkpppppPPk.
    kpPvvPpPvvvvvpPk
    wmPdddpPddwddpmw
    vpPdwpPvpPmddpPv
    ppPdmPvddpPppPvp
    PvpppvddddpPvvpP
    vddvpPddwpPPdpPv
    dwddvpPdmPvpPPdd
    dmPpppPPPvddPvwd
    PPvvvvdPPdddPPmP
    vPPdmddvPPdPvdPv
    ddPPvdPPvvPvddPd
    kddPPPvddPvPPPvk
    .kkkkkkkkkkkkkk.
    """,
    """
    .....w......w...
    ..kkkmkk..kkmk..
    .kpppppPkkppppk.
    kpPvvvvpppPvvpPk
    vpPdwddpPvddwpPv
    wmpPmdpPpPddmPmw
    pvvpppPvdpPppvvp
    PpddvpPdwdpPvdpP
    vpPdpPpPmdpPwpPv
    dwpPPvdvpppPmPdd
    dmPPvdwddPvvPPdd
    PPvPPdmPPvddvPPP
    vddvPPPvvPdmdPvv
    dPddPvPddPPvdPdd
    kvPPvdvPPvvPPvdk
    .kkkkkkkkkkkkkk.
    """,
]
WITHERED = """
    ..Yn.....Y....
    .YYnn..YYnn.Y.
    .YnnN.YYnnN.n.
    ..nNN..nnN.nN.
    Y..N.Yn.N.YYn.
    Yn.NYYnnNYYnnN
    nnNNYnnNN.nnN.
    .NN.NnNN..NN..
    ..N..N.N.YnN..
    .YnN.NN.YnnNN.
    .nnNNN...NNN..
    ..NN.N...N....
    Y...NN..NN..Y.
    .n.NNN.NNNN.nY
    """
WITHERED_BRIARS = """
    ..m.......m...
    ..nnnn..nnnN..
    .nN..nNnN..nN.
    mnN...nN...nNm
    .nN.mnNnN..N..
    ..nnnN..nNm...
    ....nN...nN...
    .m.nNnN..nNnN.
    .nnN..nNnN..Nm
    ..N....NN...N.
    ..NN..NNN..NN.
    ...N.NN.N.NN..
    ...NNN..NNN...
    .M.NNN.NNNN.M.
    """


def laid(text: str, places: list[tuple[int, int]]) -> list[Image.Image]:
    return [part(text, left, top, outline=False) for left, top in places]


def flowering_block(variant: int) -> Image.Image:
    return layered(
        part(BLOCK, 0, 0, outline=False),
        *laid(SHADED_LEAVES, SHADED_PLACES[variant]),
        *laid(SUNLIT_LEAVES, SUNLIT_PLACES[variant]),
        *laid(PINK_FLOWER, FLOWER_PLACES[variant][1:]),
        *laid(DAISY, FLOWER_PLACES[variant][:1]),
    )


def pictures() -> dict[str, list[Image.Image]]:
    return {
        "hedge": [
            *(standing(sprout, lift=1) for sprout in SPROUTS),
            *map(flowering_block, range(2)),
            standing(WITHERED),
        ],
        "hedge-thorny": [
            *(standing(sprout, lift=1) for sprout in THORNY_SPROUTS),
            *(part(briars, 0, 0, outline=False) for briars in BRIARS),
            standing(WITHERED_BRIARS),
        ],
    }
