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
TORCH = "...r... ..rr... ..ror.r .royor. roLyyor royLyor oyLwLyo oyLwLyo .oyLyo."
BRACKET = "maaMD .MMD. ..n.. ..n.. ..N.."
CHEST = ".hhhnn. hnnnnnN HHyyYHH nnykYnN nNNNNNH"
FAR_ROOM = """
    ...OOOOO...
    .OOYYYYYOO.
    .OYyyyyyYO.
    OYyyLLLyyYO
    OYyLLLLLyYO
    OYyLLwLLyYO
    OYyLwwwLyYO
    OYyLwwwLyYO
    OYyLwwwLyYO
    OYyLwwwLyYO
    OYyLLLLLyYO
    OYyyyyyyyYO
    OYYYYYYYYYO
    OYYYYYYYYYO
    .OOYYYYYOO.
    ..OOOOOOO..
    """
CROWN = "L..L..L LyyyyyA ybyrybA YYYYYYY"
SMALL_HERO = ".mmM. mywyM sksks .rrr. bbrbB .N.N."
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
    ..u..................
    .uh..................
    .hn..................
    .hnn............22222
    .hhnn.........2211111
    ..hhnnN.....221110000
    ...nhhnnN..2110000000
    ....NnnnnN21000000000
    ......NNNN10000000000
    .........20RR00000000
    ......22210rrrR000000
    ....2211100RryyrR0000
    ...211000000rywkrR000
    ..2100000000RrrrR0000
    .21000000000000000000
    .2000000000w000000011
    21000000000wm00000000
    20000000000wmvwvvwvvw
    200000000000mvmvvmvvm
    2000000000000vvvvvvvv
    00000000000000wvvwvv0
    """)
PICK = ".mwwma.. m..nnaa. ...nn.aa ..nn...a .nn....M nN......"
CURSOR_CORNER = "Lyyy y... y... y..."
CLAW = ".DDDD. DMDMDD w.w.wD m.m.m."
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
    i.......ii....
    i......iSSa...
    i..aaaaaiaaa..
    .iammaaaaaraa.
    .aaaaaaaaaaaai
    .MaaMMMMMMvw..
    ..MMDDDDMM....
    .ii......ii...
    """
