"""Builds the strips of a creature's poses from letter drawings, and bends or breaks drawings."""

import math
from typing import NamedTuple

from canvas import chance
from figures import Piece, figure
from PIL import Image
from sketch import recoloured

LARGEST_SIDE = 64

# Each tone above the darker one that it takes in a creature's remains.
BRIGHT = "wsSrRoyYbBgGpPnNmMcltiaDhuU"
DULLED = "UUxRvnnNBDGePDNHMDtGBSMdnUx"


class Part(NamedTuple):
    """A drawing at a place in a pose.

    `left` counts from the left edge of the creature's own picture, and may lie outside it.
    `lift` is the height of the drawing's last row: at 0 its outline lies on the frame's last row.
    """

    text: str
    left: int
    lift: int = 0
    outline: bool = True


# The parts of one frame, from back to front.
Frame = list[Part]
Strips = dict[str, list[Image.Image]]


def bare(text: str, left: int, lift: int = 0) -> Part:
    """A part without an outline: a marking, a spark or a streak of motion."""
    return Part(text, left, lift, outline=False)


def moved(parts: Frame, right: int, up: int = 0) -> Frame:
    return [part._replace(left=part.left + right, lift=part.lift + up) for part in parts]


def grid(text: str) -> list[str]:
    """The drawing's rows, all of one length."""
    rows = text.split()
    width = max(map(len, rows))
    return [row.ljust(width, ".") for row in rows]


def side_needed(part: Part, own_side: int) -> int:
    rows = grid(part.text)
    overhang = max(-part.left, part.left + len(rows[0]) - own_side) + part.outline
    return max(own_side + 2 * overhang, 1 + part.lift + len(rows) + part.outline)


def strip(own_side: int, frames: list[Frame]) -> list[Image.Image]:
    """The frames at the smallest side that holds them, for a picture whose side is `own_side`."""
    needed = max(own_side, *(side_needed(part, own_side) for parts in frames for part in parts))
    side = 8 * math.ceil(needed / 8)
    if side > LARGEST_SIDE:
        raise ValueError(f"a pose needs a side of {needed}, and the limit is {LARGEST_SIDE}")

    def placed(part: Part) -> Piece:
        top = side - 1 - part.lift - len(part.text.split())
        return Piece(part.text, part.left + (side - own_side) // 2, top, part.outline)

    return [figure(side, *map(placed, parts)) for parts in frames]


def strips(name: str, own_side: int, **poses: list[Frame]) -> Strips:
    """A picture called NAME-POSE for each pose."""
    return {f"{name}-{pose}": strip(own_side, frames) for pose, frames in poses.items()}


def trimmed(text: str) -> str:
    """The drawing without the empty rows and columns around it."""
    rows = grid(text)
    filled = [y for y, row in enumerate(rows) if row.strip(".")]
    left = min(len(row) - len(row.lstrip(".")) for row in rows)
    return " ".join(row[left:].rstrip(".") or "." for row in rows[filled[0] : filled[-1] + 1])


def leaned(text: str, by: int) -> str:
    """The drawing with its top `by` pixels right of its bottom, or left if negative."""
    rows = text.split()
    steps = [y * (abs(by) + 1) // len(rows) for y in range(len(rows))]
    indents = [by - step if by > 0 else step for step in steps]
    return " ".join("." * indent + row for indent, row in zip(indents, rows, strict=True))


def resized(text: str, width: int, height: int) -> str:
    """The drawing squashed or stretched by dropping or repeating rows and columns."""
    rows = grid(text)
    columns = [int((x + 0.5) * len(rows[0]) / width) for x in range(width)]
    kept = (rows[int((y + 0.5) * len(rows) / height)] for y in range(height))
    return " ".join("".join(row[x] for x in columns) for row in kept)


def turned(text: str, degrees: float) -> str:
    """The drawing turned clockwise and trimmed. Quarter turns are exact."""
    rows = grid(text)
    width, height = len(rows[0]), len(rows)
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    new_width = round(width * abs(cos) + height * abs(sin))
    new_height = round(width * abs(sin) + height * abs(cos))

    def letter_at(x: int, y: int) -> str:
        across, down = x + 0.5 - new_width / 2, y + 0.5 - new_height / 2
        column = math.floor(width / 2 + across * cos + down * sin)
        row = math.floor(height / 2 - across * sin + down * cos)
        return rows[row][column] if 0 <= column < width and 0 <= row < height else "."

    new_rows = ("".join(letter_at(x, y) for x in range(new_width)) for y in range(new_height))
    return trimmed(" ".join(new_rows))


def dulled(text: str) -> str:
    """The drawing in the dark tones of remains."""
    return recoloured(text, **dict(zip(BRIGHT, DULLED, strict=True)))


def remains(parts: Frame) -> Frame:
    return [part._replace(text=dulled(part.text)) for part in parts]


def crumbled(text: str, share: float) -> str:
    """The drawing with about `share` of its pixels gone. A larger share takes the same ones too."""
    return " ".join(
        "".join("." if chance("crumb", x, y) < share else letter for x, letter in enumerate(row))
        for y, row in enumerate(text.split())
    )


def spray(
    bits: list[str], left: int, lift: int, reach: int, age: float, outline: bool = False
) -> Frame:
    """Bits thrown up and outward from a point. At `age` 1 they lie up to `reach` pixels away."""
    parts = []
    for index, bit in enumerate(bits):
        sideways = 2 * index / max(len(bits) - 1, 1) - 1
        peak = reach * (1 - 0.6 * abs(sideways)) * (0.6 + 0.4 * chance("spray", index))
        x = left + sideways * reach * math.sqrt(age) - len(grid(bit)[0]) / 2
        y = lift * (1 - age) + 4 * peak * age * (1 - age)
        parts.append(Part(bit, round(x), round(y), outline))
    return parts
