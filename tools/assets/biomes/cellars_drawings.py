"""The Cellars' materials, and what is drawn in them pixel by pixel."""

from biomes import props
from biomes.brush import Materials, ramp

CELLARS = Materials(
    stone=ramp("1e1519 3d2b28 64483b 8a6c54 ab8e6c d2b890"),
    floor=ramp("352f33 4b444a 60585a 736a69 8c827c"),
    wood=ramp("2e1b18 553322 7d4e2c a8733c d0a05a"),
    leaf=ramp("1f271d 3d4a2b 5a6b35 84914a b5b868"),
    water=ramp("1c3440 28505c 356a72 5a9a98 b4e0d2"),
)

ROOTS = """
    ..E........D....
    ..EA.......DA...
    ...EA.....DA....
    ...EA.....D.....
    ..DAD...........
    ..D.DA..........
    .....D..........
    ................
    ................
    ................
"""
PIER = """
    ..5555555554..
    .555444444443.
    55444333344443
    54443444454433
    55444555544433
    45554444444332
    34455555443321
    .233333322211.
    ..1111111111..
    ..3454433221..
    ..3554433221..
    ..3454433221..
    ..2333222111..
    ..3554343221..
    ..3454343221..
    ..3454343221..
    ..2333222111..
    ..3554433121..
    .434544331213.
    54334443322132
    45543333224432
    34455544443221
    .233333322211.
"""
ROOT_COLUMN = """
    ..EFFEEEEED...
    .EFDDDDDDDED..
    .EDEEEEEEDDC..
    .EDEDDDDEDDC..
    .EFDEEEEDEDC..
    .DEFFFFFEDCC..
    ..DEDDCDDCC...
    ..DEDDCEDCC...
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
    .....455454.....
    ...3543333453...
    ..354100001453..
    ..430000000034..
    .3530G00R000353.
    .4400G00R00w044.
    .330GgGRrR0s033.
    .540GGGRRR0s045.
    .330GGGRRR4S433.
    .55555555555554.
    ..111111111111..
    ................
"""
DRAIN_MOUTH = """
    ...455443...
    ..45kkkk43..
    .44kMkkMk32.
    .53kMkkMk32.
    .43kMkkMk32.
    .33kMUUMk22.
    .443VWVV332.
    ....VWVU....
    ....UVVU....
"""
BANNER = """
    FEEEEEEEEEED
    .ARRRRRRRRA.
    .ARRRKJRRRA.
    .ARRYYYYRRA.
    .ARRyYyYRRA.
    .ARRRyYRRRA.
    .ARRRYYRRRA.
    .ARRRRRRRRA.
    .ARRRAARRRA.
    .ARAA..AARA.
    .AA......AA.
"""
SHELF = """
    ..n..........
    ..G..55......
    .gGG.43..FED.
    .gwG5443FEEDC
    .GGG4332EEDDC
    FFFFFFFFFFFFE
    CDCCCCCCCCDCA
    .CA.......CA.
    .............
"""
POST = """
    FEEEEEEEEEEEED
    DCCCCDDDCCCCCA
    .AEDAFEDAEDAA.
    ..AEDFEDEDA...
    ...ADFEDDA....
    ....AFEDA.....
    ....AFDDA.....
    ....AFEDA.....
    ....AEEDA.....
    ....ADDCA.....
"""
DAMP = """
    ..JK..KJJ..J..
    .IJJIJJIIJJKI.
    ..IJI.JI..IJ..
    ..J.I.IJ...I..
    ..I...J....J..
    ..J...I....I..
    ..I...J.......
    ......I.......
    ..............
    ..............
    ..............
"""
HANGINGS = POST, DAMP, BANNER, DRAIN_MOUTH, CASK, RACK, ARCH, SHELF
SCONCE = "mMMMM .MDM. ..D.. .MCM."

AMPHORA = """
    ...SssS...
    ...NkkN...
    .nn.Sn.NN.
    .n.SSnn.N.
    .nSsSnnnN.
    .SsSSnnnN.
    .5454343N.
    .SSSnnnNN.
    ..SnnnNN..
    ...nnNN...
    ..nnnNNN..
"""
DEMIJOHN = """
    ....FE....
    ....WV....
    ....WU....
    ..VWVVUU..
    .VXWVVVUT.
    VWXVVVUUUT
    FEFEFEDEDC
    EFDFDEDDCC
    FDFDEDECDC
    .EDEDDCCC.
"""
POTS = AMPHORA, DEMIJOHN

RUBBLE = (
    "..ih....... ..aa....... ........... ........hh. ...h....aa. ...a.......",
    ".......22. ......2221 .......aa. .......... 32........ aa...h....",
    "h......... a....ih... .....hha.. .....aa... .......... ..h.....h.",
    ".2........ .a........ ......3... .......33. ..33...... 33........",
)
STRAW = """
    .......33.....
    ..333....33...
    .....3443.....
    .33443333443..
    ..2233444322..
    33...2222...33
    ..33.....333..
    .....33.......
"""
DRAIN = """
    ..hhhhhh..
    .haaaaaah.
    haa0e0e0ah
    ha0e0e0eai
    ha0e0e0eai
    ha0e0e0eai
    .haaaaaai.
    ..iiiiii..
"""
STAVES = """
    ........DD..
    ......DDCx..
    ....DDCx....
    ..DDCx......
    .DCx........
    ....DDDDDDC.
    .....xxxxxx.
"""
STAIN = "...xxxx..... .xxxxxxxx... xxxxxxxxx.xx .xxxxxxx.... ...xxx...x.."
MOSAIC = """
    .....22.....
    ....2ii2....
    ...2i22i2...
    ..2i2..2i2..
    .2i2.ii.2i2.
    .2i2.ii.2...
    ..2i2..2i...
    ...2i22i2...
    ....2ii2....
    .....22.....
"""
SACKING = ".33333.... 3233323333 3323333232 2333232332 .22233322x ..xx222xx."
WEB = """
    ....h.i.....
    .h..hi.h..h.
    ..hh.i..hh..
    ..hi.ih.ih..
    .h..ihhi..h.
    iiiiiiiiiii.
    .h..hihi.h..
    ..hi.i..i...
    ..ihhihh.i..
    .....i......
"""
DECOR = props.BONES, STRAW, DRAIN, STAVES, STAIN, MOSAIC, SACKING, WEB
