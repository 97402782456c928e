"""The Hedges' materials, and what is drawn in them pixel by pixel."""

from dataclasses import replace

from biomes.brush import Materials, ramp

HEDGES = Materials(
    stone=ramp("141a26 2f3c4e 4c5d70 6f8292 93a5ae bccacc"),
    floor=ramp("2a4444 3a5c54 446a5c 527c66 6e9a78"),
    wood=ramp("1f181c 40302a 64493a 8c6c4a b89c68"),
    leaf=ramp("0f2622 1f4e32 387f3f 5aa64c b4e07a"),
    water=ramp("16264e 223e74 2f5894 5c92c8 cfeaff"),
)
# Yellower than any hedge, so that cover is never taken for a wall.
REEDS = replace(HEDGES, leaf=ramp("243c2c 40623a 5e8444 84a656 acc274"))

TRUNKS = """
    ..CA....A...CA..
    ..CA....A...CA..
    ..CA....A...CA..
    ..CA....A...CA..
    ..CA...A...CAA..
    ...CA..A..C.CA..
    ...CA.AA....CA..
    .I.CA.A..I..CA.I
    .JCCAAA.IJ.CCAAJ
    IICAAAA.II.CAAAI
"""
STATUE = """
    .....5544.....
    ....555443....
    .4..545343..3.
    454.555443.343
    4554.4433.3432
    45543544324432
    45435554432432
    44354545343232
    .4354455433232
    .433545433222.
    .43.545433.32.
    ..3.545343.2..
    ...5454343....
    .445453433233.
    55555555555554
    44444444444433
    .222222222221.
    .443333333J32.
    .4J322222JK22.
    .JK3333333J22.
    54JJ44444IJ432
    33I33333333221
"""
TOPIARY = """
    .....KLK......
    ....KLLKJ.....
    ...KLKKJKJ....
    ...KKJKJJI....
    ....JJIJI.....
    ...KHIIIHJ....
    ..KLLKKJKJJ...
    .KLKLKLKJKJI..
    .KKLKJKJJJIJ..
    .JKJKJJIJIII..
    ..IJJIJIIIH...
    .KJHIIHIHHIJ..
    KLLKKJKJJJJJI.
    LKLKLKKJKJJIJI
    KLKKJKJKJJIJII
    KKJKKJJJIJJIIH
    JKKJJKJIJIIIIH
    JJIJJIJJIIHIHH
    .IJIIJIIIHIHH.
    ..HIHIHHHHHH..
    .....DCCA.....
    ....DDCCCA....
"""
PILLARS = STATUE, TOPIARY

BLOSSOM = """
    ..5..........
    .5y5.....5...
    ..4.....5y5..
    .....5...4...
    ....5y5......
    .....4.....4.
    .............
    .............
"""
WISTERIA = """
    .KJ...JK..KJ.
    .Jp..Jp.J.J..
    ..pP..pP..pP.
    ..P...Pp...P.
    ..P...P......
    ......P......
    .............
    .............
    .............
"""
ROSES = """
    ...sr........
    ..JrRJ...sr..
    ...J....JrR..
    .........J...
    .sr..sr......
    .rRJJrR......
    .....J.......
    .............
"""
TRELLIS = """
    .4..4..4..4.
    444444JK4444
    .3..3.JI..3.
    .3JK3..sr.3.
    44sr444rR444
    .3rR3..J..3.
    .3.J3.J3..3.
    4444JK444444
    .2..2J.2..2.
"""
BIRD_BOX = """
    ....44....
    ...4543...
    ..453343..
    .45344343.
    ..H4AA3H..
    ..H4AA3H..
    ..H4443H..
    ..H3332H..
    ...H32H...
    ...H32H...
"""
SUNDIAL = """
    .....HFH.....
    ..HHHHFEHHH..
    .H5554FEE43H.
    .H444444332H.
    ..HH22221HH..
    ....H432H....
    ....H4J2H....
    ...H4JK32H...
    ..H44J3322H..
"""
BENCH = """
    .FFFFFFFFFFFE.
    .DAAAAAAAAAAC.
    .EEEEEEEEEEED.
    .DAAAAAAAAAAC.
    FFFFFFFFFFFFFE
    DDDDDDDDDDDDDC
    .DAHHHHHHHHDA.
    .CA........CA.
"""
FOXGLOVES = """
    ...b..........
    ..bB......5...
    ..Bb..b..54...
    ..bB.bB..45...
    ..Bb.Bb..54...
    ...J.bB...J...
    .K.J..J.K.J.K.
    ..JIJKIJ.JIJ..
"""
HANGINGS = BLOSSOM, WISTERIA, ROSES, TRELLIS, BIRD_BOX, SUNDIAL, BENCH, FOXGLOVES
PAPER_LANTERN = "...2... ..322.. 3322221 .*2+2*. .+2w2+. .*2+2*. .32221."
POST_LANTERN = "..2.. .322. 32221 .*+*. .+w+. .*+*. .221. ..2.. ..2.. ..2.. .321."


SLAB = """
    Ia44444444444aIH
    a4433333333332aH
    443333333333332H
    433333344333332H
    433333433433332H
    433334333343332H
    433343333334332H
    433323333332332H
    433332333323332H
    433333233233332H
    433333322333332H
    h33333333333332H
    Jh3333333333321H
    IJ2222222222211H
    HIJ11111111111IH
    HHHHHHHHHHHHHHHH
"""
CLOVER_FLOWERS = """
    ................
    ................
    ................
    ...i............
    ..i4i...........
    ...i............
    ................
    ................
    ................
    ..........i.i...
    ...........3....
    ................
    ................
    ......i.........
    ................
    ................
"""
STAIR_IVY = ".JK.J. JKJIK. KJI... JI.... .K.... JI.... .J...."

BULRUSH = """
    ....D....
    .L..EC...
    .KI.DC..L
    .KKHKIHLI
    L.KIKIKKH
    KKHKJHKIH
    HKJHJHJHJ
    .HJIJIJIH
    .HIJIIIH.
    ..HIIIH..
"""

WITHERED_TOP = "..D.E.D. .EADADA. D.DAEA.E .EAADAD. ..D.AE.. ...E...."
WITHERED_FACE = """
    ..F..E..
    .E.FA.F.
    ..AEAE..
    .FAAEAA.
    ..EAFAF.
    .AAEAEA.
    .EAAFAA.
    ..FAEAE.
    ..AAEA..
    ..AEDA..
"""
BROKEN_TWIGS = """
    ..E......J...
    ...D..E....D.
    .J..DD...ED..
    ...Ex.D.Dx...
    .DD....D...K.
    E.x.J.ED.....
    ....Dx..DDE..
    ..ED......x..
"""
THORNS = """
    .w....w..w....w.
    AEA..AEAAEA..AEA
    AEDA.ADAAEDA.ADA
    .AEDAEDw.AEDAEDw
    w.AEEDA.w.AEEDA.
    EAAEDA..EAAEDA..
    ADEDEDA.ADEDEDA.
    .AEAAEDA.AEAAEDA
    AEDA.AEDAEDA.AED
    EDAw.AEDEDAw.AED
    AEDEAEDAAEDEAEDA
    .AEDEDA..AEDEDA.
    w.AEDA.ww.AEDA.w
    EAEDEDAEEAEDEDAE
    ADDAADDAADDAADDA
    xAAxxAAxxAAxxAAx
"""
THORNS_SIDE_ON = (
    """
    .AEDAEDA..
    ..AEEDAEw.
    wEAEDA....
    .AEDEDA...
    AEDAAEDA..
    AEDA.AEDEw
    AEDA.AEDA.
    .AEDAEDAx.
"""
    * 2
)
DRUM = """
    .mmmmmmmmmMM.
    .mddddddwddM.
    .mmmmmmMMMMM.
    .srrwwwwwrRR.
    .srwwwwwwwRR.
    .RRwkkwkkwNN.
    .srwkkwkkwRR.
    .srrwwkwwrRR.
    .RRRwRwRwNNN.
    .srrrrrrrrRR.
    .mmmmmmMMMMM.
"""
FLOWERPOT = """
    ..K..L....
    ...KKJ.K..
    .ssSJISJn.
    sNNNIJNNNn
    ssSSSSSnnn
    .NnnnnNNN.
    .sSSSSnnN.
    .sSSSSnnN.
    ..SSSnnN..
    ..SSnnNN..
"""
URN = """
    .55555544.
    .51111113.
    ..544433..
    5.544433.3
    5554443333
    .5bBbBBB2.
    .54444332.
    ..444332..
    ....32....
    ..544332..
"""
POTS = FLOWERPOT, URN

FALLEN_LEAVES = (
    ".i........ ih........ .......... .......hi. ........h. ...i......",
    ".......D.. ......DD.. .......... .i........ .hi....... ......D...",
    "..ee...... .eeee..... ..ee...... .......... ......eee. .......e..",
    "i.i....... .h........ .......i.i ........h. ...i.i.... ....h.....",
)
PETALS = (
    ".4........ .e........ ......4... ......e... ..3....... ..e.......",
    "...32..... ...ee..... .......... ........3. 3.......e. e.........",
    ".......b.. .......e.. .b........ .e...3.... .....e....",
    "..DD...... ....DD.... ...D..D... .......... ........4.",
)
DAISIES = """
    ..4........
    .4F4.......
    ..4.....4..
    ..e....4F4.
    ....4...4..
    ...4F4..e..
    ....4......
    ....e......
"""
BLUEBELLS = """
    ..b.......
    .bB....b..
    ..i...bB..
    .ie.b..i..
    ...bB.ie..
    ....i.....
    ...iei....
"""
PINKS = ".p.p...... ..P....... .iei...p.p ........P. ...p.p.iei ....P..... ...iei...."
STEPPING_STONES = """
    .3333.......
    333332......
    233322......
    .eeee..333..
    ......33332.
    ......23322.
    .......eee..
"""
FAIRY_RING = """
    ....44..44..
    ....3e..3e..
    44..........
    3e........44
    ..........3e
    ..44...44...
    ..3e...3e...
"""
RAKE = """
    ..........D.
    .........De.
    ........De..
    .......De...
    ..2...De....
    .2.2.De.....
    ..2.22......
    ...2.2......
    ....2.2.....
    .....2......
"""
FERN = "..i...i... ...i.i..i. i..hih.i.. .ih.h.hh.. ..hhehh.ii ...eee...."
SUNKEN_TABLET = "..33333... .3222223.. .3211123.. .3222222h. .321122hh. h3222hh... .heeee...."
DECOR = DAISIES, BLUEBELLS, PINKS, STEPPING_STONES, FAIRY_RING, RAKE, FERN, SUNKEN_TABLET
