"""Builds a monster's frame from drawings laid over each other, with more tones to shade them in."""

from typing import NamedTuple

from canvas import outlined
from palette import ramp
from PIL import Image
from sketch import COLOURS

# Steel, slate, tan, dark bark, then bone or stone from light to dark.
TONES = COLOURS | dict(
    zip("aDhHuUx", ramp("98a2b8 474a66 cf9c5c 3b2424 cbbb9f 948378 5e5058"), strict=True)
)

# Hangs over the head of a stunned boss.
STAR = "..y.. .yyy. yywyy .yyy. .y.y."


class Piece(NamedTuple):
    """A drawing at a place in its frame. A marking on another piece goes without an outline."""

    text: str
    left: int
    top: int
    outline: bool = True


def mark(text: str, left: int, top: int) -> Piece:
    return Piece(text, left, top, outline=False)


def figure(side: int, *pieces: Piece) -> Image.Image:
    """One frame, from its pieces in order from back to front."""
    frame = Image.new("RGBA", (side, side))
    for piece in pieces:
        layer = Image.new("RGBA", (side, side))
        for y, row in enumerate(piece.text.split(), piece.top):
            for x, letter in enumerate(row, piece.left):
                if letter == ".":
                    continue
                if not (0 <= x < side and 0 <= y < side):
                    raise ValueError(f"({x}, {y}) is outside a frame of side {side}:{piece.text}")
                layer.putpixel((x, y), TONES[letter])
        frame.alpha_composite(outlined(layer) if piece.outline else layer)
    return frame


def flipped(text: str) -> str:
    """The drawing facing the other way."""
    rows = text.split()
    width = max(map(len, rows))
    return " ".join(row.ljust(width, ".")[::-1] for row in rows)


def upturned(text: str) -> str:
    return " ".join(reversed(text.split()))


def tilted(text: str, rise: int) -> str:
    """The drawing with its right end `rise` pixels above its left, and taller by as many."""
    rows = text.split()
    width = max(map(len, rows))
    grid = [["."] * width for _ in range(len(rows) + rise)]
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            grid[y + rise - x * (rise + 1) // width][x] = letter
    return " ".join("".join(row) for row in grid)
