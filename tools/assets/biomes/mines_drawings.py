"""The Mines' materials, and what is drawn in them pixel by pixel."""

from dataclasses import replace

from biomes import props
from biomes.brush import Materials, ramp

MINES = Materials(
    stone=ramp("12121e 2a2e46 444c6a 66728f 93a0b8 c8d4e0"),
    floor=ramp("342b2d 50443f 5f5149 6e5f54 8e7c69"),
    wood=ramp("24161a 4c3022 784f30 a27444 c89e62"),
    leaf=ramp("1c1830 3c3462 5a5694 7e8ac0 aec6e6"),
    water=ramp("123440 185460 22767c 48b0a8 bff6e8"),
)
FERNS = replace(MINES, leaf=ramp("18242a 2c4c4c 44766a 6ca088 a8cca8"))

PROP_HEAD = "AAAAA AEEDA AEDDA AEDCA ADCCA .AAA."
FROND = """
    ...LL....
    ..L.KI...
    .L..KI.L.
    LKKHKHKKL
    I.HKKKH.I
    .LKHJHKL.
    KKHJJJHKK
    IHJHJHJHI
    .JIJIJIJ.
    ..HIIIH..
"""
PIT_PROPS = """
    DDDDDDDDDDDDDDDD
    CCCCCCCCCCCCCCCC
    DCEDA000000AEDCE
    DCDA........ADCE
    DCA..........ACE
    DA............AE
    DA............AE
    DA............AE
    CA............AD
    CA............AC
"""
PROP = """
    FFFFFFFFFFFFFE
    FEEEEDEEEEEEED
    FEEDEEEEEDDEED
    FFFFFFFFFFFFFE
    D3DDDDDDDDDD3C
    CCCCCCCCCCCCCC
    .EDAACCCCAADC.
    ..EDEFEDDCDC..
    ...EEFEDDCC...
    ...DEFEDDCC...
    ...34543321...
    ...23332211...
    ...DEFEDDCC...
    ...DEFDDECC...
    ...DEFDDDCC...
    .43DEEEDDCC...
    4543EFEDDCC43.
    44324543324332
    33454323543221
    24443214433221
    .222211222211.
"""
GEODE = """
    ......w.......
    .....wpP......
    .....wpP......
    .w...wpP......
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
PILLARS = PROP, GEODE

ORE = """
    .......FE..
    .FE....ED..
    FwED.......
    .EDC..FFE..
    ......EDC.E
    ..FE.......
    ..DC.......
    ...........
"""
CRYSTALS = """
    ....w.......
    ...wcb......
    ...wcb..w...
    .c.ccB.wcb..
    .cbccBccbB..
    ..bBcBcbB...
    ..0000000...
    ............
"""
SIGN = """
    ..M....M..
    FFFFFFFFFE
    EEEEEAEEED
    EEAAAAAEED
    EEEEEAEEED
    DDDDDDDDDC
    .00000000.
    ..........
"""
BUCKET = """
    ....4....
    ...3.3...
    ..3...3..
    .4555543.
    .4VWVVU2.
    .4444332.
    .DEDEDCC.
    .3333221.
    ..EDDCC..
"""
CART = """
    .....00.00......
    ...00430y300....
    ..043y32433y0...
    .0SSSSSSSSSSSn0.
    .0NNNNNNNNNNNN0.
    ..0SnSnnnnnNn0..
    ..0Snnnnnnnnn0..
    ..0nnnnnnnnNN0..
    ...0440NN0440...
    ...4113004113...
    ...0330..0330...
"""
TOOLS = """
    ..455.....F..
    .54E45...FEF.
    54.E.45...E..
    4..E..4...E..
    ...E......E..
    ...E.....454.
    ...D.....443.
    ...D......3..
    .............
"""
PULLEY = """
    ...DD...
    ..4443..
    .443332.
    .43AA32.
    .433322.
    .F3222E.
    .F....E.
    .F....E.
    .F...454
    .E.....4
    .....44.
"""
ROPE = """
    ...M...
    ..FFE..
    .FE.ED.
    FEA.AED
    FEA.AED
    FEA.AED
    .FEEED.
    ..EDDE.
    .....D.
    .......
"""
HANGINGS = ORE, CRYSTALS, SIGN, BUCKET, CART, TOOLS, PULLEY, ROPE
SAFETY_LAMP = ".343. .3.3. 44332 *+w+* 2+++2 *+++* 43321"
HAND_LAMP = """
    ...4...
    ..443..
    .44332.
    .*+++*.
    .++w++.
    .++w++.
    .*+++*.
    4433321
"""

SLAB = """
    0145554444444100
    1544444333333410
    4444333333333320
    4443333333343320
    4433333333433320
    4333333333333320
    4333333333333320
    4333333333333320
    4333433333333320
    4334333333333220
    4333333333332220
    3333333333322220
    2333333332222210
    1222212222122110
    0111111111111100
    0000000000000000
"""
SHAFT = """
    0000000000000000
    0555505555055540
    05222F2222F22240
    04111F1111F11130
    04000FFFFFF00030
    05kkkFkkkkFkkk40
    04kkkEkkkkEkkk30
    00kkkFFFFFFkkk00
    05kkkEkkkkEkkk40
    04kkkDkkkkDkkk30
    04kkkEEEEEEkkk30
    00kkkDkkkkDkkk00
    05kkkCkkkkCkkk40
    0555550555505540
    0333330333303320
    0000000000000000
"""
GRILLE = """
    .wk.
    kmMk
    kmMk
    FFFF
    D1DD
    AAAA
    .mMk
    .mMk
    .mMk
    .mMk
    FFFF
    D1DD
    AAAA
    .mMk
    .mMk
    xkkx
"""
GRILLE_SIDE_ON = ".AFEAEDA. kwmmmmmMk kmMMMMMMk .ADCADCAx " * 4
DYNAMITE = """
    .sS.sSS.sS.
    .rrRrrrRrrR
    .rrRrrrRrrR
    .mmmwwwwwMM
    .rrwwwwwwwR
    .rrwkkwkkwR
    .rrwkkwkkwR
    .rrRwwkwwrR
    .mmmwMwMwMM
    .rrRrrrRrrR
    .RRNRRRNRRN
"""
CRATE = """
    FFFFFFFFFE
    FEEEEEEEED
    FFFFFFFFFE
    ECCCCCCEDD
    ECDDDDEDCD
    ECDDEEDCCD
    ECEEDCDDCD
    EEDCDDDDCD
    EEEEEEEEED
    DCCCCCCCCC
"""
CROCK = """
    ...4.32...
    .FE3243ED.
    .FA2132AD.
    ..FEEEED..
    .FFEEEDDC.
    FFEEEEEDDC
    4443333221
    FEEEEEDDCC
    .EEEDDDCC.
    ..DDDCCC..
"""
POTS = CRATE, CROCK

RUBBLE = (
    ".32........ .11........ ........... ........2.. ...2....1.. ...1.......",
    ".......ih. .......aa. .......... .......... 32........ 11...i....",
    "2......... 1....33... ....3221.. .....11... .......... ..2.......",
    ".a........ aa........ ......aa.. ......aaa. ..a....... ..........",
)
WHEEL = """
    ..3333..
    .3x2xx3.
    3x.2.2x3
    32233x.2
    3xx33222
    3.2x2xx2
    .3x.2.2x
    ..2222x.
"""
SHOVEL = """
    .........DD
    .........Dx
    ........Dx.
    .......Dx..
    ......Dx...
    ..333Dx....
    .3332x.....
    .3322x.....
    .222x......
"""
OLD_RAIL = "..D....D.... 333333333... xxDxxxxDx33. ..C....C.xx3 ..x....x...."
COAL = "....10...... .10.00.110.. .00..1100x.. ...11000..10 .1.000x...00 .0..xx......"
CINDERS = "...eeee... .eeaeaaee. eeaa2aeaee .eaeaa2ae. ..eeeeee.."
CHIPS = "..B........ .B2x....... ..x....P... ......P2x.. ...B...x... ...x......."
COIL = "..iiii.... .ixxxxi... ix.ii.ix.. ix.ixiix.. .ix.xxx..i ..iiiiiiix ...xxxxxx."
DECOR = WHEEL, SHOVEL, OLD_RAIL, COAL, CINDERS, CHIPS, COIL, props.RIBS
