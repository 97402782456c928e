"""Minesweeper cells, flags and mines at the sizes that the logo and the illustrations need."""

from PIL import Image

from interface.brush import lay, painted

DIGITS = {
    "1": "..bb.. .bbb.. ..bb.. ..bb.. ..bb.. ..bb.. .bbbb.",
    "2": ".gggg. gg..gg ....gg ..ggg. .gg... gg.... gggggg",
    "3": "rrrrr. ....rr ....rr .rrrr. ....rr ....rr rrrrr.",
}
SMALL_DIGITS = {"1": ".b. bb. .b. .b. bbb", "2": "gg. ..g .g. g.. ggg", "3": "rr. ..r .r. ..r rr."}
FLAG = """
    .wrr.....
    .hirrr...
    .hrrrrrr.
    .hrrrRRRR
    .nRRRR...
    .nR......
    .n.......
    .n.......
    mmM......
    """
SMALL_FLAG = "hrr.. hrrrr hRR.. h.... n...."
MINE = """
    ........m........
    ........M........
    ..m...aaMMM...m..
    ...MaaMMMDDDDM...
    ...amwmMDDDDDd...
    ...awmMDDDDDdd...
    ..aMmMDvvvDDddd..
    ..aMMDvrirvDddd..
    mMMMDDvrwrvdddDMa
    ..MDDDvRrRvdddd..
    ..MDDDDvvvddddD..
    ...DDDDddddddD...
    ...DdddddddddD...
    ...MDddddddDDM...
    ..a...DDDDD...a..
    ........M........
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
    return painted(side, side, lambda x, y: "0" if side - 1 in (x, y) or y == 0 else "d")


def lay_board(image: Image.Image, plan: str, side: int, left: int, top: int) -> None:
    """In `plan`, # is a slab, F a flagged slab, a digit its number and a full stop an open cell."""
    digits, flag = (DIGITS, FLAG) if side > 9 else (SMALL_DIGITS, SMALL_FLAG)
    for row, cells in enumerate(plan.split()):
        for column, cell in enumerate(cells):
            x, y = left + column * side, top + row * side
            image.paste(slab(side) if cell in "#F" else open_cell(side), (x, y))
            if cell == "F":
                lay(image, flag, x + 2, y - 1)
            elif cell in digits:
                rows = digits[cell].split()
                corner = x + (side - 1 - len(rows[0])) // 2, y + (side - len(rows)) // 2
                lay(image, digits[cell], *corner, outline=False)
