"""Frames and widgets. The game stretches a frame's edges, so only its corners carry ornament."""

from PIL import Image, ImageOps

from interface.brush import centred, drawing, lay, painted, squares

PANEL_CORNER = """
    .kkkkkkkkkkkk.
    kLLLLLLLyLLLyk
    kLyyyyyYOyyyYk
    kLyOOOyYOYYwYk
    kLyOirOYOOYYOk
    kLyOrROYkkOOk.
    kLyyOOyYk.kk..
    kLYYYYYLyk....
    kyOOOkkyYk....
    kLyYOk.kk.....
    kLyYYOk.......
    kLywYOk.......
    kyYYOk........
    .kkkk.........
    """
CARD_CORNER = """
    ...kkkkkkk.
    ..kyyyyyyYk
    .kyYYYYYYOk
    kyYYLyOOOk.
    kyYLyYOkk..
    kyYyYOk....
    kyYOOk.....
    kyYOk......
    kyYOk......
    kYOk.......
    .kk........
    """
FOCUSED_CORNER = """
    kkkkkkkkkkkkkkk
    kwwwwLLLLLLLLLL
    kwLyyyyyyyyyyyy
    kLyyOOOOyyAAYYY
    kLyOwiirOAYOkkk
    kLyOirrROAOk...
    kLyOirrROAk....
    kLyOrRRvOAk....
    kLyyOOOOyyk....
    kLyyAAAAywyk...
    kLyAYOkkkyLYk..
    kLyAOk...kYyk..
    kLyYk.....kkk..
    kLyYk..........
    kLyYk..........
    """
LOCKED_CORNER = """
    .kkkkkkkkkk.
    kMMMMMMMMMDk
    kMDDDDDDaDdk
    kMDaMDDDdDdk
    kMDMdDdddddk
    kMDDDdkkkkk.
    kMDDdk......
    kMDDdk......
    kMaddk......
    kMDDdk......
    kDdddk......
    .kkkk.......
    """
KEY = (
    ".kkkkkkkkkkkkkk. kmwwwwwwwwwwwwmk "
    + "kwwwwwwwwwwwwwwk " * 10
    + "kmwwwwwwwwwwwwmk kaaaaaaaaaaaaaak kMMMMMMMMMMMMMMk .kkkkkkkkkkkkkk."
)
TAIL = "k######k .k####k. ..k##k.. ...kk..."
# The rims of the plain, gold, alarm and cyan labels.
LABEL_RIMS = "4yrc"
ALARM_CORNER = "kkk.. kwikk kiiir .kir. .kr.."
POINTER = "Ly.... LLyy.. LyyyyL yAAAAY AAYY.. YY...."
ARROW = "ww... wwww. wwwww wwwwm wwmm. mm..."
KNOB = ".LLLy. LwLyyY LLyyAY LyyAAY yyAAYO .YYOO."
TICK = """
    ...........ll
    ..........llg
    .........llgG
    ........llgG.
    .ll....llgG..
    lggl..llgG...
    GggglllgG....
    .GgggggG.....
    ..GgggG......
    ...GgG.......
    ....G........
    """
RULE_MIDDLE = """
    ........LL........
    .Ly....LiryY...Ly.
    LyyYyyLyirRYyyLyyY
    .YO.OOOyrRRYOO.YO.
    ........YO........
    """


def rimmed(side: int, upper: str, lower: str, middle: str, notch: int = 0) -> Image.Image:
    """A frame from the inks of its rim, outermost first: on the top and left, and on the others.

    `notch` pixels are cut off each corner.
    """

    def ink_at(x: int, y: int) -> str:
        across, down = min(x, side - 1 - x), min(y, side - 1 - y)
        depth = min(across, down, across + down - notch)
        if depth < 0:
            return "."
        is_upper = y < side / 2 if down <= across else x < side / 2
        rim = upper if is_upper else lower
        return rim[depth] if depth < len(rim) else middle

    return painted(side, side, ink_at)


def cornered(frame: Image.Image, text: str) -> Image.Image:
    """`frame` with the drawing of its top left corner mirrored into all four."""
    layer = Image.new("RGBA", frame.size)
    layer.paste(drawing(text))
    layer.alpha_composite(ImageOps.mirror(layer))
    layer.alpha_composite(ImageOps.flip(layer))
    return Image.alpha_composite(frame, layer)


def label(rim: str) -> Image.Image:
    """The alarm has barbs in its notches, so that it is not known by its colour alone."""
    plate = rimmed(16, "k" + rim, "k" + rim, "T", notch=2)
    return cornered(plate, ALARM_CORNER) if rim == "r" else plate


def tail(rim: str) -> Image.Image:
    image = Image.new("RGBA", (8, 8))
    lay(image, TAIL.replace("#", rim), 0, 0, outline=False)
    return image


def switch(is_on: bool) -> Image.Image:
    image = Image.new("RGBA", (16, 16))
    image.paste(rimmed(14, "k4k", "k51", "0", notch=1), (1, 2))
    if is_on:
        lay(image, TICK, 2, 1)
    return image


def rule() -> Image.Image:
    image = Image.new("RGBA", (64, 8))
    for x in range(32):
        column = drawing("k Y k" if x < 14 else "k y k")
        column.putalpha(min(255, 51 * (1 + x // 3)))
        image.paste(column, (x, 2))
        image.paste(column, (63 - x, 2))
    lay(image, RULE_MIDDLE, 23, 1)
    return image


def pictures() -> dict[str, list[Image.Image]]:
    return {
        "ui-panel": [cornered(rimmed(48, "k432Ok", "k233Yk", "K", notch=2), PANEL_CORNER)],
        "ui-card": [
            cornered(rimmed(48, ".k42k", ".k23k", "1", notch=4), CARD_CORNER),
            cornered(rimmed(48, "kLyYk", "kLyYk", "2"), FOCUSED_CORNER),
            cornered(rimmed(48, ".kDdk", ".kdDk", "K", notch=2), LOCKED_CORNER),
        ],
        "ui-button": [
            cornered(rimmed(16, "k32", "k20", "1", notch=1), ".kkk k544 k42. k4.."),
            cornered(rimmed(16, "ky3", "kA2", "F"), "kkkkk kwwLL kwyYO kLYO. kLO.."),
            rimmed(16, "k2", "k1", "0", notch=2),
        ],
        "ui-label": [label(rim) for rim in LABEL_RIMS],
        "ui-tail": [tail(rim) for rim in LABEL_RIMS],
        "ui-key": [drawing(KEY)],
        "ui-slot": [
            cornered(rimmed(24, "k42k", "k23k", "0", notch=3), ". . ..5"),
            cornered(
                rimmed(24, "kyYk", "kYyk", "2", notch=1), ".kkkkk kwLLLy kLyyYk kLyYk kLYk kyk"
            ),
        ],
        "ui-bar": [rimmed(8, "k3", "k4", "0", notch=1)],
        "ui-pointer": [centred(POINTER, 8)],
        "ui-arrow": [centred(ARROW, 8)],
        "ui-knob": [centred(KNOB, 8)],
        "ui-switch": [switch(False), switch(True)],
        "ui-rule": squares(rule()),
    }
