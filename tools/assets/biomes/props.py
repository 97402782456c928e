"""Drawings that more than one biome uses, each in its own materials."""

from biomes.brush import Materials, Picture, over

PORTCULLIS = """
    kmMk kmMk MmMM kmMk .mMk .mMk .mMk .mMk MmMM kmMk .mMk .mMk .mMk .mMk .wk. xkxx
"""
PORTCULLIS_SIDE_ON = ".kmMk.. kwmmMkx kmMMMkx .kMdkxx " * 4
COLUMN = """
    .555555555555.
    55444444444453
    54444444444443
    55555555555543
    33333333333322
    .222222222211.
    ..4544343322..
    ..4545343322..
    ..4545343322..
    ..4545343322..
    ..4545343322..
    ..4545343322..
    ..4545343322..
    ..4545343322..
    ..4545343322..
    .445453433222.
    45544444433332
    54444444444443
    55555555555543
    33333333333322
    23332333323221
"""
STALAGMITE = """
    .....54.......
    .....543......
    ....5543......
    ....5433......
    ....54432.....
    ...554432.....
    ...544332.....
    ...433222..5..
    ...554432.543.
    ..5544332.543.
    ..54443322532.
    .5154433214432
    54314332154332
    54324443254322
    44325443243322
    43254443322221
    33244433332221
    32443333222211
    .233322222111.
"""
BONES = """
    .455....... 45554...... 41514...... .444.....4. .4x4x...44x ......4xx.. ...444x.... ....4x.....
"""
RIBS = "..4.4.4... .4x4x4x4.. 4444444444 .4x4x4x4xx ..4.4.4..."
PEBBLES = ".43....... 4332...... x22x...... .......43. ...3..x32x ...x......"
STONES = """
    .....443...... ....44332..43. .43.33322.x32x 4332x222x..... 3322x..443.... x22x..44332.3.
    ...43.33222.x. ..x32xx222x...
"""
POT = """
    ..FFFFFE.. .FAAAAAAE. ..EFFEED.. ...DDDC... .EFFEEEDD. EFFEEEEDDC EFCECECDCC EEEEEEDDDC
    .EEEEDDDC. ..DDDDCC..
"""
JUG = """
    ..FFFE... ..EAAD... ...ED.DD. ..EFED..D .EFEEED.D EFFEEEDD. EFEEEEDC. CCCCCCCC. EEEEEDDC.
    .EEEDDC.. ..DDCC...
"""
SHARDS = "...FE...... ...EDx..F.. F...x..EDx. Dx......x.. ...E..F.... .FEDD.Dx.E. .xDDxx...x."
CHAINS = """
    mM....mM Md....Md .m....m. .M....M. .m....m. .M...mdM mdM...M. .M......
"""
COBWEB = """
    zzzzzzzzzz zz..z...z. z.z.z..z.. z..z..z... zzz.zz.... z...zz.... z..z..z... z.z....... zz........
"""
FLAMES = [".o. .y. oyo .w.", "o.. .y. oyo .w.", "... .o. oyo .w.", "..o .y. oyo .w."]


def candles(materials: Materials) -> list[Picture]:
    wax = over(
        materials.draw(".xxxxxxxx. xxxxxxxxxx .xxxxxxxx.", 12),
        materials.sprite("...ws... ...ws... ...ws... ws.ws... ws.wS.ws sSssSSsS", 7),
    )
    wicks = [(3, 6), (6, 3), (8, 9)]
    return [
        over(wax, *(materials.draw(FLAMES[(frame + n) % 4], *at) for n, at in enumerate(wicks)))
        for frame in range(4)
    ]


def drawings(materials: Materials, *texts: str, top: int | None = None) -> list[Picture]:
    return [materials.draw(text, top) for text in texts]
