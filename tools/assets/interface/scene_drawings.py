"""The creatures and props in the illustrations."""

from canvas import mirrored

HERO = """
    ..mmmm..
    .mmyymM.
    mmywwyMM
    MMMyyMMM
    NskssksN
    .skssks.
    .rrSSrr.
    bbrrrrbB
    sbbbrbBs
    .NNyyNN.
    .BB..BB.
    .NN..NN.
    """
TORCH = "..o.. .oo.. .oyo. oyLyo oywyo .oyo."
BRACKET = "aaM .n. .N."
CHEST = ".hYhhhYh. hnYnnnYnN YYYYyYYYO nnYykyYnN NNONNNONN"
CROWN = "L..L..L yy.y.yA yyyyyyA ybyrybA YYYYYYY"
OOZE = "..lgg.. .lwggg. lgkgkgG ggggggG .GGGGG."
FLUNG_RAT = """
    ..............ii.........
    .............iSSi.aa.....
    ..i..........iSSaaaaa....
    .i......aaaaa.iaawwwaa...
    .i....aammmaaaaaawkwaaaii
    .i...aammaaaaaaaawwwaaaiS
    ..i..aaaaaaaaaaMaaaaMMM..
    ...iiaaaaaaaaaMMMMvvvw...
    .....MaaMMMMMMMMMMMvi....
    .....MMMMmmmmmmMMMDMM....
    ....MMMDDmmmmmDDMM.......
    ..iiM..M......M..Mii.....
    ..i...ii......ii...i.....
    """
HUNTER = mirrored("""
    .h..............
    hn..............
    hn..............
    hnn.......111111
    hhnn....11000000
    .hhnnN1100000000
    ..nhnnN000000000
    ...NnNN000000000
    .....10RR0000000
    .....10rrrR00000
    ....100RryyrR000
    ....1000rywkrR00
    ....10000RrrR000
    ....100000000000
    .....10000000000
    .....100w0000000
    ......10wm0w00w0
    .......00m0m00m0
    ........00000000
    ..........000000
    """)
FOOTPRINTS = "cc.... ...... ...cc."
SKELETON = """
    ..yyyyY....m.
    .yLyycyY..mam
    YYYYYYYYO.nam
    .wwwwwwu..n.a
    .wkkwkku..n..
    .wkrwkru..n..
    .uwwkwwu..n..
    ..wkwku..wn..
    .PpwwwpPw.n..
    wPpuuupP..N..
    ..PPPPP......
    ..w...w......
    """
GOBLIN = """
    ....rrrrr....
    g..rirrrrR..g
    gg.RRRRRRR.gG
    .gglggggggGG.
    ..gyykgyykG..
    ...gggggggG..
    ...gwkwkwG...
    ....GGGGG....
    ..gnnhnnnNg..
    ..g.nnynN.g..
    ....G...G....
    """
BAT = mirrored("""
    ..p..p.
    .ppp.pp
    ppPPpyp
    pP.PPpp
    p...Pwp
    ......P
    """)
RAT = """
    ......ii....
    ...aaaiSaa..
    i.amaaaaraa.
    iaaaaaaaaaai
    .iMMMMMMMw..
    ..i....i....
    """
