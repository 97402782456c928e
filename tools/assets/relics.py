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
GRINDSTONE = """
    .........y..
    ...mmmm.ywy.
    ..mwwmmM.y..
    .mwmmmmMM..y
    .mwmkkmMM...
    .mmmkYYYYYY.
    .mmmmnMMM.Y.
    ..MmnnnMM.nn
    ...MnMnn....
    ...nn..nn...
    .nnnNNNNnnN.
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
MORTAR = """
    ..l......nn
    .lgl.l..nn.
    .lgGlglnn..
    ..gGgGgnN..
    wwwwwwwwwmm
    .MMMMMMMMM.
    .wwwwwwwmm.
    .mwwwwwmmM.
    ..mmmmmmM..
    ....MMM....
    ..mmmmmMM..
    """
SPEAR = """
    ..........ww
    ........wwwm
    .......wwwm.
    .......wwmM.
    ......yymM..
    .....nnY....
    ....nnNrr...
    ...nnN.rR...
    ..nnN...R...
    .nnN........
    yYN.........
    """
CLOAK = """
    ..pp....pp..
    ..pPP..PPp..
    ...pyYYyp...
    ..ppPyyPpP..
    ..ppPddPpP..
    .ppPddddPpP.
    .ppPdcddPpP.
    pppPdddwPppP
    ppPddddddPpP
    ppPdwddddPpP
    pP.dd..dd.PP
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
GILDED_HEART = """
    ..yyy..yyY..
    .yrrryyrrrY.
    yrwirrrrrrRY
    yriirrrrrrRY
    yrrrrrrrrRRY
    yrrrrrrrRRRY
    .yrrrrrRRRY.
    ..yrrrRRRY..
    ...YrRRRY...
    ....YRRY....
    .....YY.....
    """


def pictures() -> dict[str, list[Image.Image]]:
    return {
        "relic": [centred(AMULET)],
        "relic-edge": [centred(GRINDSTONE)],
        "relic-flurry": [centred(TWIN_DAGGERS)],
        "relic-mending": [centred(MORTAR)],
        "relic-reach": [centred(SPEAR)],
        "relic-shadowstep": [centred(CLOAK)],
        "relic-stride": [centred(WINGED_BOOT)],
        "relic-vigour": [centred(GILDED_HEART)],
    }
