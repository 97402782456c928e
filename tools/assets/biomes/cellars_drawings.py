"""The Cellars' materials, and what is drawn in them pixel by pixel."""

from biomes import props
from biomes.brush import Materials, ramp

CELLARS = Materials(
    stone=ramp("1e1519 3d2b28 64483b 927053 b8966c dfc494"),
    floor=ramp("332d31 474046 595257 6b6263 857b76"),
    wood=ramp("2e1b18 553322 7d4e2c a8733c d0a05a"),
    leaf=ramp("1f271d 3d4a2b 5a6b35 84914a b5b868"),
    water=ramp("1c3440 28505c 356a72 5a9a98 b4e0d2"),
)

ROOTS = """
    ..E......D...E.. ..EC.....DC..EC. ...E....D....EC. ...EC...D...E.D. ..D.E.......EC.D
    ..D.EC......D... ....D.......D... .....D.......... ................ ................
"""
PIER = """
    55555555555554
    54444444444443
    54433333333443
    54434444445443
    54445555555443
    55555555555554
    33333333333332
    22222222222211
    .111111111111.
    .444324433222.
    .433324332221.
    .222222221111.
    .442444332322.
    .432433322221.
    .222222221111.
    .444324433222.
    .433324332221.
    .222222221111.
    .442444332322.
    55555555555543
    44433433334332
    33332333322221
"""
ROOT_COLUMN = """
    ..EFFEEEEED...
    .EFDDDDDDDED..
    .EDEEEEEEDDC..
    .EDEDDDDEDDC..
    .EFDEEEEDEDC..
    .DEFFFFFEDCC..
    ..DEDDCDDCC...
    ..DEDCEDDCA...
    ..EEDCEDCDC...
    ..EDCEEDCDC...
    ..EDCEDCDDC...
    ..EDCEDCDCA...
    .JEDAEDCDCC...
    .KJEDCEDCDC...
    .JEEDCEDCDCC..
    .EEDCAEDDCDCI.
    EEDCEDCEDCCDJI
    EDCEDCAEDDACDC
    DCEDCA.DEDCACC
    C.DCA...DCC.AC
"""
PILLARS = PIER, ROOT_COLUMN

CASK = """
    .....AAAAAA.....
    ...AAMmmmMMAA...
    ..AMmEFEFEDMMA..
    ..AmEFDFEDEDMA..
    .AMEFEDFEDEDDMA.
    .AMEFEDFEDEDCMA.
    .AMEEEDEEDDDCMA.
    .AMDEEDAADDCCMA.
    ..AMDDCyYCDCMA..
    ..AMMDCAYCCMMA..
    ..DAAMMMMMMAAD..
    ..CCAAAAAAAACC..
"""
RACK = """
    .AAAAAAAAAAAAAA.
    AFFFFFFFFFFFFFEA
    AEkkkkDkkkDkkkDA
    AEkgGkDrRkDgGkDA
    AEkGGkDRRkDGGkDA
    AEEEEEEEEEEEEEDA
    AEkkkkDkkkDkkkDA
    AEkrRkDkkkDgGkDA
    AEkRRkDkkkDGGkDA
    AEEEEEEEEEEEEEDA
    ACA..........ACA
"""
ARCH = """
    .....355453.....
    ...3543333453...
    ..354100001453..
    ..4300000000342.
    .35300000000353.
    .44100000000142.
    .33101111110132.
    .54101212210143.
    .33101111110132.
    .54112221221143.
    .22122222222121.
"""
DRAIN_MOUTH = """
    ...455443... ..45kkkk43.. .44kMkkMk32. .53kMkkMk32. .43kMkkMk32. .33kMUUMk22.
    .443VWVV332. ....VWVU.... ....UVVU....
"""
BANNER = """
    FEEEEEEEEEED .ARRRRRRRRA. .ARRRKJRRRA. .ARRYYYYRRA. .ARRyYyYRRA. .ARRRyYRRRA.
    .ARRRYYRRRA. .ARRRRRRRRA. .ARRRAARRRA. .ARAA..AARA. .AA......AA.
"""
SHELF = """
    ..n.......... ..G..55...... .gGG.43..FED. .gwG5443FEEDC .GGG4332EEDDC FFFFFFFFFFFFE
    CDCCCCCCCCDCA .CA.......CA. .............
"""
POST = """
    FEEEEEEEEEEEED DCCCCDDDCCCCCA .AEDAFEDAEDAA. ..AEDFEDEDA... ...ADFEDDA.... ....AFEDA.....
    ....AFDDA..... ....AFEDA..... ....AEEDA..... ....ADDCA.....
"""
DAMP = """
    ..JK..KJJ..J.. .IJJIJJIIJJKI. ..IJI.JI..IJ.. ..J.I.IJ...I.. ..I...J....J.. ..J...I....I..
    ..I...J....... ......I....... .............. .............. ..............
"""
HANGINGS = POST, DAMP, BANNER, DRAIN_MOUTH, CASK, RACK, ARCH, SHELF
SCONCE = "mMMMM .MDM. ..D.. .MCM."

AMPHORA = """
    ...SssS... ...NkkN... .nn.Sn.NN. .n.SSnn.N. .nSsSnnnN. .SsSSnnnN. .5454343N. .SSSnnnNN.
    ..SnnnNN.. ...nnNN... ..nnnNNN..
"""
DEMIJOHN = """
    ....FE.... ....WV.... ....WU.... ..VWVVUU.. .VXWVVVUT. VWXVVVUUUT FEFEFEDEDC EFDFDEDDCC
    FDFDEDECDC .EDEDDCCC.
"""
POTS = AMPHORA, DEMIJOHN

RUBBLE = (
    "..ih....... ..aa....... ........... ........hh. ...h....aa. ...a.......",
    ".......22. ......2221 .......aa. .......... 32........ aa...h....",
    "h......... a....ih... .....hha.. .....aa... .......... ..h.....h.",
    ".2........ .a........ ......3... .......33. ..33...... 33........",
)
STRAW = """
    ......3...... ..3..3..33... ...3433....3. 33.34343433.. ..3233423.... .3..2332.33..
    3..3...3...3. ...3.........
"""
DRAIN = """
    ..hhhhhh.. .haaaaaah. haa0e0e0ah ha0e0e0eai ha0e0e0eai ha0e0e0eai .haaaaaai. ..iiiiii..
"""
STAVES = """
    ........DD.. ......DDCx.. ....DDCx.... ..DDCx...... .DCx........ ....DDDDDDC. .....xxxxxx.
"""
STAIN = "...xxxx..... .xxxxxxxx... xxxxxxxxx.xx .xxxxxxx.... ...xxx...x.."
MOSAIC = """
    .....22..... ....2ii2.... ...2i22i2... ..2i2..2i2.. .2i2.ii.2i2. .2i2.ii.2... ..2i2..2i...
    ...2i22i2... ....2ii2.... .....22.....
"""
SACKING = ".33333.... 3233323333 3323333232 2333232332 .22233322x ..xx222xx."
DECOR = props.BONES, STRAW, DRAIN, STAVES, STAIN, MOSAIC, SACKING, props.COBWEB
