"""The biomes' monsters, facing right. Each has two steps, then a wind-up of another shape."""

from PIL import Image
from sketch import layered, part, recoloured, standing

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
        i............i
        pi..........ip
        ppi.w....m.ipp
        pppimi..imippp
        pPppmmmmmmppPp
        .PpPmRmmRmPpP.
        .p.PMmmmmmP.p.
        ....MwkkwM....
        .....MMMM.....
        """,
        4,
    ),
    (
        """
        ....w....m....
        ....mi..im....
        ....mmmmmm....
        ..iimRmmRmii..
        .ippMmmmmmppi.
        ipppMwkkwMpppi
        ppPp.MMMM.pPpp
        pP.p......p.Pp
        p............p
        """,
        3,
    ),
    (
        """
        ..ii......ii..
        .iri......iri.
        irri......irri
        irriw....wirri
        irRrmi..imrRri
        irRRmmmmmmRRri
        .rrRrrmmrrRrr.
        .r.RmmmmmmR.r.
        ....wkkkkw....
        ....wkrrkw....
        .....MMMM.....
        .....i..i.....
        """,
        2,
    ),
]

ADDER = [
    """
    ......yyyyy...
    .....yookkoo..
    .....ooowkooo.
    .....Roooooo..
    .....oos.w.w..
    y....Ros......
    o.....oRos....
    oo......oos...
    .Ro.yyo..Ros..
    .ooyRoRo.oos..
    ..oRo.ooRoos..
    ...o...ossS...
    """,
    """
    ..............
    .....yyyyy....
    ....yookkoo...
    ....ooowkooo.r
    ....Roooooorr.
    .....oos.w...r
    ......oRos....
    y.......oos...
    o..yyo...Ros..
    oRyRoRo..oos..
    .ooo.ooRoRos..
    ......oossS...
    """,
    """
    ....yyyyyyy...
    ...yoRRooooo..
    ..yooowkoooo..
    ..oRoookkwkw..
    ..oooRRk.w....
    ..RosRRR....r.
    ..oosRRrrrrr..
    ..Ros.sss...r.
    ...oos.ssss...
    y...Roos......
    o.....Roos....
    oRyyRyykRoo...
    .ookkkkoRos...
    ..ooRooRosS...
    """,
]

BRIAR_ROOTS = """
    l............l
    gl....gG....lg
    .ggl..gG..lgG.
    ..GGg.gG.gGG..
    ...nNnGGnNN...
    """
BRIAR_HEAD = """
    ...ii..ii...
    w.iirrirrr.w
    .wirrRRrrRw.
    ..rrRyyRrR..
    .iiRywkyRrr.
    wirRyykYRrRw
    .rrrRYYRrRR.
    ...rrRRrR...
    ..wrRR.RRw..
    """
BRIAR_BRISTLING = """
    w.....ww.....w
    .ww...ww...ww.
    .wwii.ii.iiww.
    ..iirriirrii..
    ...rrRyyRrr...
    wwiiRywwyRiiww
    .wiiRwrrwRiiw.
    ...rRywwyRr...
    ..iirRyyRrii..
    .wwiirrrriiww.
    .ww...ww...ww.
    w............w
    """

MANTIS_BODY = """
    ...........llg.
    ...........llg.
    ..........lllg.
    pp........llg..
    lpppp.....llg..
    lpiiippp.llg...
    llpppiipplgg...
    .llPppppPlg....
    .gglPPPPggG....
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
    .y.....y.
    ..y...y..
    .wrlllwr.
    .rrrlrrR.
    ..RlllR..
    ...glg...
    ....lg...
    """
SCYTHE = """
    .....lll..
    ....llwww.
    ...llg.wmw
    llllg...mw
    .ggg...mww
    ........mw
    .......mw.
    ......ww..
    """
SHOULDER = "llg lll lgg"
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
    .....wwt......
    .w...wct....w.
    .wc.wwctt..wc.
    .wctwccttBwct.
    ..ctwccttBct..
    ..BwcccccttB..
    ..wckccccckB..
    ..wcckkckktB..
    ..ccckrckrtB..
    ...cttttttB...
    """
SHARDLING_FEET = ["...ctB..ctB... ...t......t...", "....ctBctB.... .....t..t....."]
SHARDLING_BRISTLING = """
    ......w.......
    w.....wc.....w
    .wc..wwc...wc.
    .wwc.wwcc.wwc.
    ..wwtwwcctwc..
    ...twwwwcct...
    wwcwwwwwccccww
    .ccwkwwwwckcc.
    ..twwkkwkkct..
    ..wwwrrwrrcc..
    .wcwwwccccccw.
    wc..cccctt..cw
    ...ctB..ctB...
    ..ct......tB..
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
        rookyyyykr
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
        rookyyyykr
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
    .mwwwwww.
    .mwkkwkk.
    .mwkcwkc.
    ..mwwwww.
    .PPkwkwk.
    PPpkkkkP.
    wPmwwwPww
    .PPmwmP..
    """
DELVER_LEGS = ["..m..w... ..NN.NN..", "...mw.... ...NNN..."]
PICK = """
    wwm..
    .nmw.
    .n.mw
    .n..w
    .n..m
    wn...
    wn...
    .N...
    """
PICK_RAISED = """
    ..wwww
    .wwm..
    wwnn..
    wm.n..
    w..nn.
    w...n.
    ....nn
    ....ww
    .....w
    .....w
    """


def mantis_walking(legs: str, bob: int) -> Image.Image:
    return layered(
        part(legs, 1, 18, 24),
        part(MANTIS_BODY, 1, 9 + bob, 24),
        part(MANTIS_HEAD, 9, 3 + bob, 24),
        part(SCYTHE, 13, 10 + bob, 24),
        part(SHOULDER, 11, 12 + bob, 24, outline=False),
    )


def mantis_winding_up() -> Image.Image:
    other_scythe = " ".join(row[::-1] for row in SCYTHE_RAISED.split())
    return layered(
        part(MANTIS_LEGS[0], 1, 18, 24),
        part(other_scythe, 16, 1, 24),
        part(recoloured(MANTIS_BODY, p="r", P="R"), 1, 10, 24),
        part(SCYTHE_RAISED, 5, 1, 24),
        part(recoloured(MANTIS_HEAD, w="y", R="r", y="."), 9, 4, 24),
    )


def pictures() -> dict[str, list[Image.Image]]:
    roots = standing(BRIAR_ROOTS)
    return {
        "ooze": [standing(pose, 24) for pose in OOZE],
        "bat": [standing(pose, lift=lift) for pose, lift in BAT],
        "adder": [standing(pose) for pose in ADDER],
        "briar": [
            layered(roots, part(BRIAR_HEAD, 2, 1)),
            layered(roots, part(BRIAR_HEAD, 3, 2)),
            layered(roots, part(BRIAR_BRISTLING, 1, 1)),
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
                layered(part(DELVER + legs, 1, 1), part(PICK, 10, 5 + bob))
                for bob, legs in enumerate(DELVER_LEGS)
            ),
            layered(
                part(recoloured(DELVER, c="r", t="R") + DELVER_LEGS[0], 6, 1),
                part(PICK_RAISED, 1, 1),
            ),
        ],
    }
