"""The places where things are bought: the keeper's counters, the altar and their price tags."""

from PIL import Image

from canvas import mirrored, over
from sketch import centred, part, recoloured, standing

KEEPER_HEAD = """
    ...bbbb...
    ..bbbbbbB.
    .bbyyyyYBB
    .bywsswsYB
    .byskskSYB
    .byiSSsiYB
    ..wwwwwwB.
    ..wwrrwm..
    ...wwwm...
    """
KEEPER_ROBE = """
    ..bbbbbbBB..
    .bbbbbbbbBB.
    sbBbbbbbBBBs
    .BNNNyyNnnB.
    .bbbbyYbnyn.
    .yyyyyYYYnn.
    """
KEEPER_HAND = "ss ss bB"

COUNTER = """
    .nrrrrrrrrrrn.
    nnriiiiiiiirnn
    nnrrrrrrrrrrnn
    nnrrrrrrrrrrnn
    NNRRRRRRRRRRNN
    .nyRRRyyRRRyn.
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


def keeper(bob: int, hand_top: int) -> Image.Image:
    return over(
        standing(KEEPER_ROBE), part(KEEPER_HEAD, 3, 1 + bob), part(KEEPER_HAND, 13, hand_top)
    )


def altar(frame: int) -> Image.Image:
    """The candles stand at the edges, clear of the relic, and flicker out of step."""
    return over(
        standing(ALTAR),
        part(CANDLE, 1, 4),
        part(CANDLE, 14, 4),
        part(FLAMES[frame], 0, 1, outline=False),
        part(FLAMES[(frame + 2) % len(FLAMES)], 13, 1, outline=False),
    )


def spent_altar() -> Image.Image:
    dried = recoloured(ALTAR, r="v", R="d", i="v", m="M", w="M")
    return over(standing(dried), part(CANDLE_STUB, 1, 5), part(CANDLE_STUB, 14, 5))


def pictures() -> dict[str, list[Image.Image]]:
    return {
        "keeper": [keeper(0, 8), keeper(0, 7), keeper(1, 8), keeper(1, 9)],
        "counter": [standing(COUNTER)],
        "altar": [altar(frame) for frame in range(len(FLAMES))],
        "altar-spent": [spent_altar()],
        "digit": [centred(digit) for digit in DIGITS],
        "price-coin": [centred(COIN)],
        "price-heart": [centred(HEART)],
    }
