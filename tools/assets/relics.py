"""The relics' icons. Each is a different object, so that none is told by colour alone."""

from PIL import Image

from sketch import centred

AMULET = """
    ..yYyYyY..
    .Y......y.
    .y......Y.
    ..Y....y..
    ...yyyY...
    ..yyppYY..
    .yypwppYY.
    .yyppppPY.
    ..yYpPPY..
    ...YYYY...
    ....YY....
    """
WHETSTONE = """
    ........y..
    ........w..
    ......ywwwy
    .....mm.w..
    ...mmwwmy..
    .mmwwmmmmm.
    mwwmmmmmMM.
    MmmmmmMMMMn
    MMMmMMMMnnN
    nMMdMMnnNN.
    NnndnnNN...
    .NNNNN.....
    """
TWIN_DAGGERS = """
    ww.......ww
    wwm.....mww
    .wwm...mww.
    ..wwm.mww..
    ...wwmkw...
    ....wwm....
    .y.mkwwm.y.
    .yyww.wwyy.
    ..yy...yy..
    .rRYY.YYRr.
    rR.......Rr
    """
HERB_BOWL = """
    .....ll....
    .ll.lgg.lg.
    .lgglgGlgG.
    ..gGgGggG..
    wwwwwwwwwmm
    mwwwwrwwwmM
    mwwwrrrwwmM
    .mwwwrwwmM.
    ..mmmmmmM..
    ...MMMMM...
    ..mmmmmMM..
    """
SPEAR = """
    ........wwww
    ......wwwwmm
    ......wwwmm.
    ......wwmmM.
    .....yymMM..
    ....nnYr....
    ...nnN.rr...
    ..nnN..rR...
    .nnN....R...
    ynN.........
    YY..........
    """
CLOAK = """
    ......ppp...
    .....ppppp..
    ....ppkkkpP.
    ....ppckckP.
    cc..PpkkkpP.
    ...ppPpypP..
    ..ppppPPpPP.
    .pppPppdPpP.
    ppPPppPdPpP.
    pP.pPPPddPP.
    ...P.PP..P..
    """
WINGED_BOOT = """
    w...yyyyY..
    ww..YYYYY..
    mwww.nnnN..
    wmwwwnnnN..
    .wmwwwnnN..
    ..mmwwnnN..
    ....nnnnnn.
    ...nnnnnsnn
    ...nNnnnnnN
    ...NNN.NNNN
    """
HEART_LOCKET = """
    .....yY.....
    ..yyyyYyyY..
    .yrrryYrrrY.
    yrwirrrrrrRY
    yrirrwwrrrRY
    yrrrwwwwrRRY
    .yrrwwwwrRY.
    ..yrrwwRRY..
    ...YrrRRY...
    ....YRRY....
    .....YY.....
    """


def pictures() -> dict[str, list[Image.Image]]:
    return {
        "relic": [centred(AMULET)],
        "relic-edge": [centred(WHETSTONE)],
        "relic-flurry": [centred(TWIN_DAGGERS)],
        "relic-mending": [centred(HERB_BOWL)],
        "relic-reach": [centred(SPEAR)],
        "relic-shadowstep": [centred(CLOAK)],
        "relic-stride": [centred(WINGED_BOOT)],
        "relic-vigour": [centred(HEART_LOCKET)],
    }
