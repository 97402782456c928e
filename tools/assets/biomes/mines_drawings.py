"""The Mines' materials, and what is drawn in them pixel by pixel."""

from biomes import props
from biomes.brush import Materials, ramp

MINES = Materials(
    stone=ramp("12121e 2a2e46 444c6a 66728f 93a0b8 c8d4e0"),
    floor=ramp("2e2628 463a38 524440 61524a 7c6a5a"),
    wood=ramp("24161a 50301f 80512c b07a3e d9a85e"),
    leaf=ramp("1c1830 3c3462 5a5694 7e8ac0 aec6e6"),
    water=ramp("123440 185460 22767c 48b0a8 bff6e8"),
)

PIT_PROPS = """
    DDDDDDDDDDDDDDDD CCCCCCCCCCCCCCCC DCEDA000000AEDCE DCDA........ADCE DCA..........ACE
    DA............AE DA............AE DA............AE CA............AD CA............AC
"""
CRIB = """
    .FE........FE.
    FFFFFFFFFFFFFE
    EEEEEEEEEEEEED
    .FEA343323AFE.
    .FEA432432AFE.
    FFFFFFFFFFFFFE
    EEDEEEEEDDEEED
    DDDDDDDDDDDDDC
    .FEAAAAAAAAFE.
    .EDA121121AED.
    EEEEEDEEEEEEED
    DDCDDDDDDDCDDC
    .FEAAAAAAAAFE.
    .EDA112112AED.
    EEEEEEEEDEEEED
    DDDDCDDDDDDDDC
    .FEAAAAAAAAFE.
    .EDA121121AED.
    EEEDEEEEEEEEED
    DDDDDDDDCDDDDC
    CCCCCCCCCCCCCC
"""
GEODE = """
    ......w.......
    .....wpP......
    .....wpP......
    ....wppPP..w..
    ....wppPP.wp..
    .w..wppPP.wpP.
    .wp.wppPPwppP.
    .wpPpppPPwpPP.
    .ppPPppPPppP..
    ..ppPppPPpPP..
    .44pPPpPPPP32.
    4554P44PP34332
    45443554344322
    44432544323221
    34321443322121
    45413332213321
    44332122134221
    33322432132211
    .222132211111.
"""
PILLARS = CRIB, GEODE

ORE = """
    .......yY. ..yY..YYN. .YwyYYN... ..NYN..y.. .y.....YN. .YN....... ..........
"""
CRYSTALS = """
    ....w....... ...wcb...... ...wcb..w... .c.ccB.wcb.. .cbccBccbB.. ..bBcBcbB... ..0000000...
    ............
"""
SIGN = """
    ..M....M.. FFFFFFFFFE EEEEEAEEED EEAAAAAEED EEEEEAEEED DDDDDDDDDC .00000000. ..........
"""
ADIT = """
    .kkkkkkkkkk. kFEkkkkkkkkk kDEEFEkkkEFk kkkDDEEFEDDk kkkkEFDDEEkk kEFEDDkkDDEk kDDkkkkkkkkk
    kkkkkkkkkkkk
"""
CART = """
    ....00.000.... ..004304y300.. .043y32433y20. 05555555555540 03222222222210 .043433334320.
    .033333333220. .022002220020. ..00440004400. ..00430.04300.
"""
TOOLS = """
    ..455.....F.. .54E45...FEF. 54.E.45...E.. 4..E..4...E.. ...E......E.. ...E.....454.
    ...D.....443. ...D......3.. .............
"""
LADDER = "FA...EA " * 2 + "FFFFFEA EAAAADA FA...EA " * 3 + "DA...CA"
ROPE = """
    ...M... ..FFE.. .FE.ED. FEA.AED FEA.AED FEA.AED .FEEED. ..EDDE. .....D. .......
"""
HANGINGS = ORE, CRYSTALS, SIGN, ADIT, CART, TOOLS, LADDER, ROPE
SAFETY_LAMP = "..M.. .YyY. YYYYN *+w+* *+++* M***M YYYYN"
CRYSTAL = """
    ...+.... ..w+*... ..w+*..+ +.++B.w* w*++B+*B .**+B+B. .32**B32
"""

SHAFT = """
    AAAAAAAAAAAAAAAA AFFFFAFFFFAFFFEA AFCCCF5CC5FCCCEA AE232F2222F232DA AE121FFFFFF121DA
    AE111E1111E111DA AE010E0000E010DA AE000EEEEEE000DA AEkkkDkkkkDkkkDA AEkkkDkkkkDkkkDA
    AEkkkDDDDDDkkkDA AEkkkCkkkkCkkkDA AEkkkCkkkkCkkkDA AFFFFFFFFFFFFFEA ADDDDDDDDDDDDDCA
    AAAAAAAAAAAAAAAA
"""
GRILLE = """
    .wk. kmMk kmMk FFFF D1DD AAAA .mMk .mMk .mMk .mMk FFFF D1DD AAAA .mMk .mMk xkkx
"""
DYNAMITE = """
    .sS.sS.sS.s
    SrRSrRSrRSr
    rrRrrRrrRrR
    rrkwwwwwkrR
    mmwwwwwwwMM
    mmwkkwkkwMM
    rrwkkwkkwrR
    rrkwwkwwkrR
    rrRwwwwwRrR
    rrRwkwkwRrR
    RRNRRNRRNRN
"""
CRATE = """
    FFFFFFFFFE FEEEEEEEED FFFFFFFFFE ECCCCCCEDD ECDDDDEDCD ECDDEEDCCD ECEEDCDDCD EEDCDDDDCD
    EEEEEEEEED DCCCCCCCCC
"""
CROCK = """
    ...4.32... .FE3243ED. .FA2132AD. ..FEEEED.. .FFEEEDDC. FFEEEEEDDC 4443333221 FEEEEEDDCC
    .EEEDDDCC. ..DDDCCC..
"""
POTS = CRATE, CROCK

RUBBLE = (
    ".32........ .11........ ........... ........2.. ...2....1.. ...1.......",
    ".......ih. .......aa. .......... .......... 32........ 11...i....",
    "2......... 1....33... ....3221.. .....11... .......... ..2.......",
    ".a........ aa........ ......aa.. ......aaa. ..a....... ..........",
)
WHEEL = """
    ..3333.. .3x2xx3. 3x.2.2x3 32233x.2 3xx33222 3.2x2xx2 .3x.2.2x ..2222x.
"""
SHOVEL = """
    .........DD .........Dx ........Dx. .......Dx.. ......Dx... ..333Dx.... .3332x..... .3322x.....
    .222x......
"""
OLD_RAIL = "..D....D.... 333333333... xxDxxxxDx33. ..C....C.xx3 ..x....x...."
COAL = "....10...... .10.00.110.. .00..1100x.. ...11000..10 .1.000x...00 .0..xx......"
CINDERS = "...aaaa... .aa0a00aa. aa0R00R0aa .a00n0a0a. ..aaaaaa.."
CHIPS = "..B........ .B2x....... ..x....P... ......P2x.. ...B...x... ...x......."
COIL = "..iiii.... .ixxxxi... ix.ii.ix.. ix.ixiix.. .ix.xxx..i ..iiiiiiix ...xxxxxx."
DECOR = WHEEL, SHOVEL, OLD_RAIL, COAL, CINDERS, CHIPS, COIL, props.RIBS
