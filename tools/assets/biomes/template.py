"""A labelled picture of a biome sheet, from which an artist can paint another."""

from itertools import product
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from sheets import BIOME_SIZE, Places

from biomes.brush import TILE, Picture, Pictures
from biomes.shapes import SHAPES

ZOOM = 4
CELL = TILE * ZOOM
COLUMNS, ROWS = (side // TILE for side in BIOME_SIZE)
# Above each row of cells lies a strip for names, and below it one for frames and diagrams.
NAME_STRIP, FRAME_STRIP = 26, 24
ROW_HEIGHT = NAME_STRIP + CELL + FRAME_STRIP
MARGIN, LEGEND_WIDTH, LINE_HEIGHT = 32, 560, 36
PAPER, GRID, TEXT, ACCENT, SAME = "#16141e", "#4a4660", "#e8e4d8", "#ffd759", "#3a3750"
CHEQUERS = "#3c3c46", "#484852"

SHAPED = {"brick", "rock", "corridor", "water", "pit"}
# The cells of a diagram that stand for the bits of a moss frame's number.
MOSS_CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
FRAME_NAMES = {
    "shadow": "NW N W N+W",
    "pillar": "room cave",
    "pillar-top": "room cave",
    "spikes": "down tips up",
    "secret": "N E S W",
    "barrel": "idle lit",
    "gate": "N-S E-W",
}
LEGEND = """\
# A biome sheet
256 x 352 pixels: 16 columns and 22 rows of 16-pixel
cells, with no gaps. It is shown here four times as
large, with the Cellars as the example. Chequers are
transparent. The numbers at the left count the rows.
A picture left wholly blank is the classic one.

# The diagrams
The white square is the tile. Yellow neighbours are:
brick, rock|floor
corridor|wall
water, pit|not water, not pit
moss|the corners where moss grows
A corner is marked only if neither side next to it is.

# Drawing order
floor|flagstones, earth or corridor; then one
|of moss, cracks, rubble, decor, water
|and pit; then shadow
wall|bedrock; brick or rock; then one hanging
sprites|last, from north to south

# Walls
brick, rock|Built and natural. Where floor lies to
|the south, rows 6 to 15 are a front face.
|Leave the inner top transparent.
bedrock|One opaque, seamless 64 x 64 texture,
|cut row by row. Darker than the floors.
hangings|wall-crack, creeper, banner, grate and
|wall-decor: any eight things for a face.
|creeper also hangs on rock.
torch|A light on a face, animated.
secret|A crack, by the side that its room is on.
secret-rubble|Lies on the floor once that is broken.

# Floors
flagstones|Rooms. Opaque; any two must join.
earth|Caves. Opaque; any two must join.
corridor|Opaque. Open corners mean a wide way.
moss, cracks,|Flat, harmless overlays. Keep them
rubble, decor|unlike loot and hazards.
shadow|Cast by the walls on the sides named.
water, pit|Overlays with a bank. A pit shows its
|inner wall at its north edge.
ripple|Glints in the middle 8 x 8, animated.
slab|An undug minefield square. Opaque.
stairs|The way down.

# Things
pillar|Fills its solid tile.
pillar-top|Joins it, on the tile above.
grass|Tall enough to hide a body.
grass-front|Its lower blades, drawn over the body.
grass-cut|Stubble.
spikes|A trap. Each state must read by shape.
barrel|Explodes, and must look as if it will.
pot, shards|Breakable, and what is left of it.
gate|Shuts a doorway that runs as named.
|Repeats across a wider one.
lamp|A small light on the floor, animated.
air|One drifting speck, centred, animated.

The game multiplies all this by light, from about
0.5 to 1.4, so do not paint too dark.
"""


def corner_of(cell: int) -> tuple[int, int]:
    row, column = divmod(cell, COLUMNS)
    return MARGIN + column * CELL, MARGIN // 2 + row * ROW_HEIGHT + NAME_STRIP


def marked_neighbours(name: str, frame: int) -> frozenset[tuple[int, int]] | None:
    if name == "moss":
        return frozenset(corner for bit, corner in enumerate(MOSS_CORNERS) if frame >> bit & 1)
    return SHAPES[frame].differing if name in SHAPED else None


class Template:
    def __init__(self, font: Path) -> None:
        size = 3 * MARGIN + COLUMNS * CELL + LEGEND_WIDTH, MARGIN + ROWS * ROW_HEIGHT
        self.image = Image.new("RGB", size, PAPER)
        self.pen = ImageDraw.Draw(self.image)
        self.pen.fontmode = "1"
        # The font is crisp at multiples of ten pixels.
        self.large, self.small = (
            ImageFont.truetype(font, size, layout_engine=ImageFont.Layout.BASIC)
            for size in (20, 10)
        )

    def draw_picture(self, name: str, first: int, frames: list[Picture]) -> None:
        labels = FRAME_NAMES.get(name, "").split() or [*map(str, range(len(frames)))]
        for index, frame in enumerate(frames):
            x, y = corner_of(first + index)
            self.draw_frame(frame, x, y)
            if len(frames) > 1:
                self.pen.text((x + 3, y + CELL + 2), labels[index], TEXT, self.large)
            if (marked := marked_neighbours(name, index)) is not None:
                self.draw_diagram(marked, x + 42, y + CELL + 12)
        cells = range(first, first + len(frames))
        for row in range(cells[0] // COLUMNS, cells[-1] // COLUMNS + 1):
            in_row = [cell for cell in cells if cell // COLUMNS == row]
            x, y = corner_of(in_row[0])
            width = len(in_row) * CELL
            self.pen.rectangle((x, y, x + width - 1, y + CELL - 1), outline=ACCENT)
            font = self.large if self.large.getlength(name) < width - 2 else self.small
            self.pen.text((x + 1, y - 6), name, ACCENT, font, "ls")

    def draw_frame(self, frame: Picture, x: int, y: int) -> None:
        for u, v in product(range(0, CELL, 8), repeat=2):
            self.pen.rectangle((x + u, y + v, x + u + 7, y + v + 7), CHEQUERS[(u + v) // 8 % 2])
        zoomed = frame.resize((CELL, CELL), Image.Resampling.NEAREST)
        self.image.paste(zoomed, (x, y), zoomed)
        self.pen.rectangle((x, y, x + CELL - 1, y + CELL - 1), outline=GRID)

    def draw_diagram(self, marked: frozenset[tuple[int, int]], x: int, y: int) -> None:
        for dx, dy in product((-1, 0, 1), repeat=2):
            colour = TEXT if dx == dy == 0 else ACCENT if (dx, dy) in marked else SAME
            left, top = x + 7 * dx - 3, y + 7 * dy - 2
            self.pen.rectangle((left, top, left + 5, top + 5), colour)

    def draw_legend(self) -> None:
        for row in range(ROWS):
            x, y = corner_of(row * COLUMNS)
            self.pen.text((x - 4, y + CELL // 2), str(row), TEXT, self.large, "rm")
        for index, line in enumerate(LEGEND.splitlines()):
            x, y = 2 * MARGIN + COLUMNS * CELL, MARGIN + index * LINE_HEIGHT
            term, _, meaning = line.partition("|")
            is_prose = not meaning and not line.startswith("#")
            self.pen.text((x, y), term.lstrip("# "), TEXT if is_prose else ACCENT, self.large)
            self.pen.text((x + 180, y), meaning, TEXT, self.large)


def draw(places: Places, example: Pictures, font: Path) -> Picture:
    template = Template(font)
    for name, (first, _) in places.items():
        template.draw_picture(name, first, example[name])
    template.draw_legend()
    return template.image
