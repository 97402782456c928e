"""The minesweeper cells, flags, mines and blasts in the logo and the illustrations."""

import math

from canvas import chance
from PIL import Image

from interface.brush import lay, painted

DIGITS = {
    "1": "..bb.. .bbb.. ..bb.. ..bb.. ..bb.. ..bb.. .bbbb.",
    "2": ".gggg. gg..gg ....gg ..ggg. .gg... gg.... gggggg",
    "3": "rrrrr. ....rr ....rr .rrrr. ....rr ....rr rrrrr.",
}
SMALL_DIGITS = {"1": ".b. bb. .b. .b. bbb", "2": "gg. ..g .g. g.. ggg", "3": "rr. ..r .r. ..r rr."}
FLAG = """
    hrr.....
    hirrr...
    hrrrrrr.
    hrrrRRRR
    nRRRR...
    nR......
    n.......
    N.......
    """
SMALL_FLAG = "hrr.. hrrrr hRR.. h.... n...."
MINE = """
    ........w........
    .......mmM.......
    ..wm..aaMMM..ma..
    ..mMaaaMMMDDDMM..
    ...amwmMMDDDDd...
    ...awmMMDDDDdd...
    ..aamMMvvvDDddd..
    .maMMMvrirvDdddM.
    wmMMMDvrwrvdddDMa
    .MMMDDvRrRvddddD.
    ..MDDDDvvvddddD..
    ...DDDDddddddD...
    ...DDddddddddD...
    ..mMDddddddDDMM..
    ..aM..DDDDD..Ma..
    .......MMD.......
    ........a........
    """


def slab(side: int) -> Image.Image:
    """A covered cell, with the dark joint on its right and below it."""
    last = side - 1

    def ink_at(x: int, y: int) -> str:
        if last in (x, y):
            return "0"
        if y >= last - side // 6:
            return "2"
        if x == last - 1:
            return "3"
        if x == 0 or y == 0:
            return "m" if x + y < 3 else "5"
        return "5" if side > 8 and x + y == 5 and min(x, y) > 1 else "4"

    return painted(side, side, ink_at)


def open_cell(side: int) -> Image.Image:
    return painted(side, side, lambda x, y: "0" if side - 1 in (x, y) else "d")


def lay_board(image: Image.Image, plan: str, side: int, left: int, top: int) -> None:
    """In `plan`, # is a slab, F a flagged slab, a digit its number and a full stop an open cell."""
    digits, flag = (DIGITS, FLAG) if side > 9 else (SMALL_DIGITS, SMALL_FLAG)
    for row, cells in enumerate(plan.split()):
        for column, cell in enumerate(cells):
            x, y = left + column * side, top + row * side
            image.paste(slab(side) if cell in "#F" else open_cell(side), (x, y))
            if cell == "F":
                lay(image, flag, x + 2, y)
            elif cell in digits:
                rows = digits[cell].split()
                corner = x + (side - 1 - len(rows[0])) // 2, y + (side - len(rows)) // 2
                lay(image, digits[cell], *corner, outline=False)


def lay_blast(image: Image.Image, middle: tuple[int, int], core: float, spike: float) -> None:
    """A star of fire, whose uneven points reach up to `spike` pixels beyond the radius `core`."""

    def ink_at(x: int, y: int) -> str:
        right, down = x - middle[0], y - middle[1]
        ray, across = divmod(math.atan2(down, right) / math.tau * 13 % 13, 1)
        length = spike * (1 + chance("ray", ray)) / 2
        share = math.hypot(right, down) / (core + length * (1 - abs(2 * across - 1)) ** 1.4)
        return "wwwwwwwwwwLyyyyooorr"[int(share * 20)] if share < 1 else "."

    image.alpha_composite(painted(image.width, image.height, ink_at))
