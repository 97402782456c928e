"""Drawings that more than one biome uses, each in its own materials."""

from collections.abc import Sequence

from biomes.brush import TILE, Materials, Picture, Pictures, over

PORTCULLIS = """
    kmMk
    kmMk
    MmMM
    kmMk
    .mMk
    .mMk
    .mMk
    .mMk
    MmMM
    kmMk
    .mMk
    .mMk
    .mMk
    .mMk
    .wk.
    xkxx
"""
PORTCULLIS_SIDE_ON = ".kmMkMk.. kwmmmmMkx kmMMMMMkx .kMkkdkxx " * 4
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
    .455.......
    45554......
    41514......
    .444.....4.
    .4x4x...44x
    ......4xx..
    ...444x....
    ....4x.....
"""
RIBS = "..4.4.4... .4x4x4x4.. 4444444444 .4x4x4x4xx ..4.4.4..."
PEBBLES = ".43....... 4332...... x22x...... .......43. ...3..x32x ...x......"
STONES = """
    .....443......
    ....44332..43.
    .43.33322.x32x
    4332x222x.....
    3322x..443....
    x22x..44332.3.
    ...43.33222.x.
    ..x32xx222x...
"""
POT = """
    ..FFFFFE..
    .FAAAAAAE.
    ..EFFEED..
    ...DDDC...
    .EFFEEEDD.
    EFFEEEEDDC
    EFCECECDCC
    EEEEEEDDDC
    .EEEEDDDC.
    ..DDDDCC..
"""
JUG = """
    ..FFFE...
    ..EAAD...
    ...ED.DD.
    ..EFED..D
    .EFEEED.D
    EFFEEEDD.
    EFEEEEDC.
    CCCCCCCC.
    EEEEEDDC.
    .EEEDDC..
    ..DDCC...
"""
SHARDS = "...FE...... ...EDx..F.. F...x..EDx. Dx......x.. ...E..F.... .FEDD.Dx.E. .xDDxx...x."
CHAINS = """
    mM....mM
    Md....Md
    .m....m.
    .M....M.
    .m....m.
    .M...mdM
    mdM...M.
    .M......
"""
COBWEB = """
    zzzzzzzzzz
    zz..z...z.
    z.z.z..z..
    z..z..z...
    zzz.zz....
    z...zz....
    z..z..z...
    z.z.......
    zz........
"""
CANDLES = "...ws... ...ws... ...ws... ...ws... ws.ws... ws.ws.ws sSssSSsS"
CANDLE_FLAMES = ["o. yo wy", ".o oy yw", ".. oo wy", "o. y. wy"]
TORCH_FLAMES = [
    "..o.. ..oo. .oyo. oyyyo oywyo .oyo.",
    ".o... .oo.. .oyo. oyyo. oywyo .oyo.",
    "...o. ..... .ooo. oyyyo oywyo .oyo.",
    "...o. ..oo. .oyo. .oyyo oywyo .oyo.",
]


def candles(materials: Materials) -> list[Picture]:
    def flames(frame: int) -> list[Picture]:
        wicks = enumerate([(7, 4), (3, 7), (8, 10)])
        return [materials.draw(CANDLE_FLAMES[(frame + n) % 4], *wick) for n, wick in wicks]

    return [over(materials.standing(CANDLES), *flames(frame)) for frame in range(4)]


def lanterns(materials: Materials, text: str, top: int | None = None) -> list[Picture]:
    """Four frames in which * and + flicker. With no `top` it stands on the floor."""
    frames = [text.translate(str.maketrans("*+", glow)) for glow in ("oy", "yy", "ow", "yy")]
    if top is None:
        return [*map(materials.standing, frames)]
    return [materials.sprite(frame, top) for frame in frames]


def hangings(materials: Materials, texts: Sequence[str]) -> Pictures:
    """Eight drawings for a wall's face, each ending on the tile's last row."""
    hung = [materials.draw(text, TILE - len(text.split())) for text in texts]
    singles = ["wall-crack", "creeper", "banner", "grate"]
    return {name: [hung[n]] for n, name in enumerate(singles)} | {"wall-decor": hung[4:]}


def drawings(materials: Materials, *texts: str, top: int | None = None) -> list[Picture]:
    return [materials.draw(text, top) for text in texts]
