"""The places where things are bought: the keeper's counters, the altar and their price tags."""

from PIL import Image
from sketch import centred, layered, part, recoloured, standing

KEEPER_HEAD = """
    ...bbb....
    ..bbbbbb..
    .bbbbbbbB.
    .bbBBBBBbB
    bbBssssSBB
    bBsksskSBB
    bBsksskSBB
    .BwwSSwwB.
    ..wwwwwm..
    ...wwwm...
    """
KEEPER_ROBE = """
    ..bbbbbbBB....
    .bbbbbbbbBB...
    bbBbbbbbbBbbss
    ssNNNyyNNBBB..
    .bnnbyYbBB....
    .yNNyyYYYYY...
    """
TOSSED_COIN = ["wy yY", "w y", "wy yY", "y Y"]

COUNTER = """
    nnBbbbbbbbbBnn
    nnBbbbbbbbbBnn
    nnBbbbbbbbbBnn
    nnBbbbbbbbbBnn
    NNBBBBBBBBBBNN
    .nyBBBBBBBByn.
    .nNyyyYYyyyNn.
    .nN........nN.
    """

ALTAR = """
    mmmmRrrrrRmmmM
    MmmRrirrrrRmMM
    MMMMRrRRrRMMMd
    .ddddrddRdddd.
    ..MdwwwwwmdM..
    ..MdwkwwkmdM..
    .MMddwmwmddMM.
    MMMMMMRRMMMMdd
    """
CANDLE = "w w m"
CANDLE_STUB = "d m"
FLAMES = [".r. .o. .y.", "r.. oo. .y.", "... .o. .y.", "..r .oo .y."]

DIGITS = [
    "www w.w w.w w.w www",
    ".w. ww. .w. .w. www",
    "www ..w www w.. www",
    "www ..w .ww ..w www",
    "w.w w.w www ..w ..w",
    "www w.. www ..w www",
    "www w.. www w.w www",
    "www ..w ..w .w. .w.",
    "www w.w www w.w www",
    "www w.w www ..w www",
]
COIN = ".yyy. ywyyY ywyYY yyyYY .YYY."
HEART = "rr.rr wrrrR rrrrR .rrR. ..R.."
SCROLL = """
    .sswwwwwwss.
    sSswwwwwwsSs
    .S.wbwwwww..
    ...wwbbwww..
    ...wwwwbww..
    ...wwwbwww..
    ...wwrwrww..
    ...wwwrwww..
    ...wwrwrww..
    sSsssssssSs.
    .SSSSSSSSS..
    """


def keeper(frame: int) -> Image.Image:
    """He tosses a coin and catches it."""
    bob, coin_top = [(1, 8), (0, 4), (0, 2), (1, 5)][frame]
    return layered(
        part(KEEPER_ROBE, 1, 9),
        part(KEEPER_HEAD, 2, 1 + bob),
        part(TOSSED_COIN[frame], 13, coin_top),
    )


def altar(frame: int) -> Image.Image:
    """The candles stand at the edges, clear of the relic, and flicker out of step."""
    return layered(
        standing(ALTAR),
        part(CANDLE, 1, 4),
        part(CANDLE, 14, 4),
        part(FLAMES[frame], 0, 1, outline=False),
        part(FLAMES[(frame + 2) % len(FLAMES)], 13, 1, outline=False),
    )


def spent_altar() -> Image.Image:
    dried = recoloured(ALTAR, r="v", R="d", i="v", m="M", w="M")
    return layered(standing(dried), part(CANDLE_STUB, 1, 5), part(CANDLE_STUB, 14, 5))


def pictures() -> dict[str, list[Image.Image]]:
    return {
        "hint": [centred(SCROLL)],
        "keeper": [keeper(frame) for frame in range(len(TOSSED_COIN))],
        "counter": [standing(COUNTER)],
        "altar": [altar(frame) for frame in range(len(FLAMES))],
        "altar-spent": [spent_altar()],
        "digit": [centred(digit) for digit in DIGITS],
        "price-coin": [centred(COIN)],
        "price-heart": [centred(HEART)],
    }
