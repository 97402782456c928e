"""Levers, the numbered tags that pair them with their gates, and ledges."""

from canvas import drawn, paint
from palette import INK, WALL, faded
from PIL import Image

Colour = tuple[int, ...]

LEVER_SET = """
    rr..........
    rwr.........
    .rrN........
    ...nN.......
    ....nN......
    .....nN.....
    ...mmnNmm...
    ..mMMkkMMM..
    ..mMMMMMMd..
    .yYYYYYYYYY.
    """
LEVER_PULLED = """
    ............
    ............
    ............
    ..........gg
    ........nNgG
    ......nNN...
    ...mmnNmm...
    ..mMMkkMMM..
    ..mMMMMMMd..
    .yYYYYYYYYY.
    """

DIGITS = [
    ".k. kk. .k. .k. kkk",
    "kk. ..k .k. k.. kkk",
    "kk. ..k .k. ..k kk.",
    "k.k k.k kkk ..k ..k",
    "kkk k.. kk. ..k kk.",
    ".kk k.. kkk k.k kkk",
    "kkk ..k .k. .k. .k.",
    "kkk k.k kkk k.k kkk",
]


def tag(digit: str) -> Image.Image:
    """A brass plate in the top right corner of its tile."""
    rows = digit.split()

    def colour_at(x: int, y: int) -> Colour | None:
        x -= 9
        if not (0 <= x < 7 and 0 <= y < 9):
            return None
        is_inked = 2 <= x < 5 and 2 <= y < 7 and rows[y - 2][x - 2] == "k"
        colour: Colour = INK["k" if is_inked or x in (0, 6) or y in (0, 8) else "y"]
        return colour

    image: Image.Image = paint(colour_at)
    return image


def ledge(side: int) -> Image.Image:
    """A lip, the face below it and its shadow, with an arrow that points over the edge."""
    # A face that looks south is seen whole, and any other only as a dark line.
    lip = 7 if side == 2 else 11

    def colour_at(x: int, y: int) -> Colour | None:
        across, along = [(x, 15 - y), (y, x), (x, y), (y, 15 - x)][side]
        below = along - lip
        from_tip = lip - 2 - along - int(abs(across - 7.5))
        colour: Colour | None = None
        if below < 0:
            if abs(across - 7.5) < 4 and -1 <= from_tip <= 2:
                colour = INK["y" if from_tip in (0, 1) else "k"]
        elif below < 2:
            colour = WALL[5 - below]
        elif along == 15:
            colour = faded(INK["k"], 150)
        elif side == 2 and along < 14:
            is_joint = below == 4 or (across + 4 * (below > 4)) % 8 == 3
            colour = WALL[1 if is_joint else 3 if below < 4 else 2]
        else:
            colour = WALL[0]
        return colour

    image: Image.Image = paint(colour_at)
    return image


def pictures() -> dict[str, list[Image.Image]]:
    return {
        "lever": [drawn(LEVER_SET, top=4), drawn(LEVER_PULLED, top=4)],
        "lever-tag": [tag(digit) for digit in DIGITS],
        "ledge": [ledge(side) for side in range(4)],
    }
