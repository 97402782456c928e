"""The biomes' monsters, facing right. Each has two steps, then a wind-up of another shape."""

from PIL import Image

from canvas import over
from sketch import part, recoloured, standing

OOZE = [
    """
    .......llllgg.......
    .....llllgggggg.....
    ....llwwlggggggg....
    ...llwwlggggggggG...
    ...lwwlgeeggggeeG...
    ..llllggwweggewwgG..
    ..lgggggwwkggwwkgG..
    ..ggggggwwkggwwkgG..
    .gggwggggggggggggGG.
    .ggwwGggggeeeeeegGG.
    .gGGGwGggeegeegeeGG.
    gGGGGGwwGeGgGGgGeGGG
    gGGGGGwGGGGGGGGGGGGe
    GGGeGGGGGGGeGGGGGeee
    .eeeeee.eeeeeee.eee.
    """,
    """
    ........llllggg.......
    .....llllllgggggg.....
    ....llwwwlgggggggg....
    ...llwwllgeeggggeeG...
    ..lllllgggwweggewwgG..
    ..lgggggggwwkggwwkgG..
    .gggggggggwwkggwwkgGG.
    .ggggwggggggggggggggG.
    gggGwwGggggeeeeeeegGGG
    gGGGGGwGGgeegeegeeeGGG
    gGGGGGGwwGGGgGGgGGGGGe
    GGGGeGGwGGGGGGeGGGGeee
    .eee.eeeeeee.eeeeeeee.
    """,
    """
    ........llllgg........
    .ll...llwwlggggg...gg.
    lwlg.llwwlggggggg.glgG
    llgg.lwleeggggeeG.gggG
    lggg.llgyyeggeyyG.gggG
    .ggglllgyyrggyyrggggG.
    .gggggggggggggggggggG.
    ..ggggggeeeeeeeegggG..
    ...ggggekgkkgkkkegG...
    ....gggekgkkkkkkeG....
    ....gggekkkkkkkkeG....
    ....gggekkkRRRkkeG....
    .....ggGekRrrrgeGG....
    .....gwGGeeeeegGG.....
    .....wwGGGGGGGGGG.....
    .....gGwGGGGGGGe......
    .....gGGwwGGGGGe......
    .....GGGwGGGGGGe......
    ....gGGGGGGGGGGee.....
    ...gGGGeGGGGeGGeee....
    ...eeeee.eeeeeeeee....
    """,
]

# Each pose of a flier comes with its height above the ground.
BAT = [
    (
        """
        p............p
        pp..........pp
        pPp.i....i.pPp
        pPPpni..inpPPp
        pPPPnnnnnnPPPp
        .PPPNnynnyPPP.
        .P.PNnnnnnP.P.
        .....NwNw.....
        .....NNNN.....
        """,
        4,
    ),
    (
        """
        ....i....i....
        ....ni..in....
        ....nnnnnn....
        ..ppNnynnypp..
        .pPPNnnnnnPPp.
        pPPPPNwNwPPPPp
        pPPP.NNNN.PPPp
        pP.P......P.Pp
        p............p
        """,
        3,
    ),
    (
        """
        ..ii......ii..
        .iri......iri.
        irri......irri
        irRiw....wiRri
        irRRni..inRRri
        irRRnnnnnnRRri
        .rRRnyynyyRRr.
        .r.RNnnnnnR.r.
        ....Nwkkkw....
        ....Nwkrkw....
        .....NNNN.....
        .....s..s.....
        """,
        2,
    ),
]

ADDER = [
    """
    .......yyyo...
    ......yoooooo.
    ......oookyooo
    ......oRossss.
    ......ooss....
    .......Ros....
    y..yyo..oos...
    o.yRoRo.Roos..
    oRooSooRooss..
    .ooS.SoooSS...
    """,
    """
    ......yyyo....
    .....yoooooo..
    .....oookyooo.
    .....oRossssrr
    ......ooss....
    .......Ros....
    .y......oos...
    o..yyyo.Roos..
    oRyoRooRooss..
    .oooS.SooSS...
    """,
    """
    ....yyyyo.....
    ...yookwooo...
    ..yooooooooo..
    ..oRoRRwRwk...
    ..ooRRRw....r.
    ..RosRRrrrrr..
    ..oosssRR...r.
    ..Ros.ssss....
    ...oos........
    y...Roos......
    o.yyyyoos.....
    oyoRoRoRoo....
    .NNNNNNNNoo...
    .ooRoRoRooS...
    """,
]

BRIAR_ROOTS = """
    .w....Gg....w.
    .Gg.w.Gg..wgG.
    ..GgG.Gg.GgG..
    w..eGGGGGGe..w
    nNnNNnNNnNNnNn
    """
BRIAR_HEAD = """
    ....w..w....
    ...irrirr...
    .wirrRRrrRw.
    ..rrykkyrR..
    .irRkkkkRrR.
    wrrRwkwkRrRw
    ..rrRRRRrR..
    ..wRrRRrRw..
    """
BRIAR_BRISTLING = """
    ...w..w...w...
    w..iw.ww.wi..w
    .wwiiiiiiiiww.
    ..iirrrrrrii..
    ..iryykkyyri..
    wwirkkkkkkriww
    ..irwkwwkwri..
    ..irkkkkkkri..
    .wwirwkkwriww.
    w..iirrrrii..w
    ...w..ii..w...
    """

MANTIS_BODY = """
    ............ll.
    ...........llg.
    ...........llg.
    ..........llg..
    .pppp.....llg..
    piiiippp.llg...
    lppppiipplgg...
    llPPppppPlg....
    .lglPPPPggG....
    ..gGlglgGG.....
    """
MANTIS_LEGS = [
    """
    ....l..l..ll...
    ...l...l....l..
    ..l....g....g..
    ..g...g.....g..
    .gg...gg....gg.
    """,
    """
    .....l.l.ll....
    ....l...l..l...
    ....l...g..g...
    ...g....g.g....
    ...gg....ggg...
    """,
]
MANTIS_HEAD = """
    y.......y
    .y.....y.
    .wrlllwr.
    .rRlllrR.
    ..gllll..
    ...gll...
    ....gw...
    """
SCYTHE = """
    .....lll..
    l...llwww.
    ll.llg.wmw
    .lllg...mw
    ..gg...mww
    ........mw
    .......mw.
    .......w..
    """
SCYTHE_RAISED = """
    ...wwww
    .wwwmm.
    wwm.m..
    wm.....
    wwm....
    wm.....
    ll.....
    lg.....
    llg....
    .llll..
    ..gglll
    """

SHARDLING = """
    ......w.......
    .....wct......
    .w...wct......
    .wc.wcctt..w..
    .cctwcctt.wc..
    ..ctwccttwct..
    ..twcccccctB..
    ..wcckkcckkB..
    .wcctcwkckwtc.
    .ct.ttcccttBt.
    ....BttttBB...
    """
SHARDLING_FEET = ["....ct..ct.... ...ttB..ttB...", ".....ctct..... .....tBttB...."]
SHARDLING_BRISTLING = """
    ......w.......
    .w....wi....w.
    .wi..wwi...wi.
    ..wi.wwip.wip.
    ..wipwwipwip..
    ...pwwwwiipp..
    wwiwwkkwwkkiww
    .ppwwwrkwkrpp.
    ...iwwwwwwip..
    ..wpiikkkipwi.
    .wp.piikipP.pw
    ....PppppPP...
    ...ip....ip...
    ..ppP....ppP..
    """

EMBER = [
    (
        """
        ....r.....
        ....rr....
        .r..ror...
        .r.roor.r.
        .rrooyorr.
        rrooyyyorr
        rooyyyyyor
        royykwykyr
        royykwwkyr
        .royywwyo.
        ..rooyyo..
        ...rrrr...
        """,
        2,
    ),
    (
        """
        ......r...
        ..r..rr...
        ....ror...
        r..rooor..
        rrroyyor.r
        rrooyyyorr
        rooyyyyyor
        royykwykyr
        royykwwkyr
        .royywwyo.
        .rrooyyo..
        r..rrrr...
        """,
        1,
    ),
    (
        """
        ..o...o....o..
        ..oo..oo..oo..
        o.oyooyyooyo.o
        oooyyyyyyyyooo
        .oyywwwwwwyyo.
        ooywkkwwwkkyoo
        oyywwkkwkkwyyo
        oyywwwwwwwwyyo
        oyywwwkkkwwyyo
        .oyywkkrkkwyo.
        .ooyykrorkyoo.
        ..ooyykkkyoo..
        ....oooooo....
        """,
        1,
    ),
]

DELVER = """
    ..YyyY...
    .YyYYYcw.
    .YYYYYtc.
    NNNNNNNNN
    .mwkkwkw.
    .mwkcwcw.
    ..mwwkww.
    ...wkwk..
    .GGkmmG..
    GGwwkwwG.
    wGkmmmG..
    .GeGeGG..
    """
DELVER_LEGS = ["..m..w... ..NN.NN..", "...mw.... ...NNN..."]
PICK = """
    .mwm..
    m.nmm.
    ..n.mm
    ..n..m
    ..n...
    .ww...
    ..N...
    """
PICK_RAISED = """
    ...wwww
    .wwmm..
    .wnn...
    wm.nn..
    wm..nn.
    w....ww
    w.....w
    """


def mantis_walking(legs: str, bob: int) -> Image.Image:
    return over(
        part(legs, 1, 18, 24),
        part(MANTIS_BODY, 1, 9 + bob, 24),
        part(MANTIS_HEAD, 10, 2 + bob, 24),
        part(SCYTHE, 13, 10 + bob, 24),
    )


def mantis_winding_up() -> Image.Image:
    other_scythe = " ".join(row[::-1] for row in SCYTHE_RAISED.split())
    return over(
        part(MANTIS_LEGS[0], 1, 18, 24),
        part(other_scythe, 16, 1, 24),
        part(recoloured(MANTIS_BODY, p="r", P="R"), 1, 10, 24),
        part(SCYTHE_RAISED, 5, 1, 24),
        part(recoloured(MANTIS_HEAD, r="y", R="o", y="."), 9, 4, 24),
    )


def pictures() -> dict[str, list[Image.Image]]:
    roots = standing(BRIAR_ROOTS)
    return {
        "ooze": [standing(pose, 24) for pose in OOZE],
        "bat": [standing(pose, lift=lift) for pose, lift in BAT],
        "adder": [standing(pose) for pose in ADDER],
        "briar": [
            over(roots, part(BRIAR_HEAD, 2, 2)),
            over(roots, part(BRIAR_HEAD, 3, 3)),
            over(roots, part(BRIAR_BRISTLING, 1, 1)),
        ],
        "mantis": [
            *(mantis_walking(legs, bob) for bob, legs in enumerate(MANTIS_LEGS)),
            mantis_winding_up(),
        ],
        "shardling": [
            *(standing(SHARDLING + feet) for feet in SHARDLING_FEET),
            standing(SHARDLING_BRISTLING),
        ],
        "ember": [standing(pose, lift=lift) for pose, lift in EMBER],
        "delver": [
            *(
                over(part(PICK, 9, 7 + bob), part(DELVER + legs, 1, 1))
                for bob, legs in enumerate(DELVER_LEGS)
            ),
            over(
                part(recoloured(DELVER, c="r", t="R") + DELVER_LEGS[0], 6, 1),
                part(PICK_RAISED, 1, 1),
            ),
        ],
    }
