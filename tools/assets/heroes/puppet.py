"""Puts a frame together from a costume, which is what a hero looks like, and a stance.

A part's `left` counts from the middle of the frame, and its `lift` from the soles of the feet.
"""

from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import NamedTuple

from figures import figure, mark
from PIL import Image
from posing import Frame, Part, bare, grid, leaned, moved, trimmed, turned
from strips import split_strip

SOUTH, NORTH, EAST = FACINGS = range(3)
# Stands for the dark line between two parts, which needs no outline of its own.
SEAM = "#"

# A face has digits for the pixels that change. 1 and 2 are the top and bottom of an eye, 3 and 4
# lie beside them, and 5 is the mouth. A mood gives the five their colours.
CALM, BLINK, FIERCE, WINCE, GLAD = "kksss", "sksks", "kkkss", "skksR", "kkssR"

Point = tuple[int, int]


class Flow(IntEnum):
    """How loose things hang: a cape, a braid or a flag."""

    STILL = 0
    LEFT = 1
    RIGHT = 2
    FLYING = 3


class Stance(NamedTuple):
    """One frame of a movement. All distances are in pixels from standing still.

    Each hand is measured from its shoulder and each foot from under its hip, rightward and upward.
    The first of a pair is on the left of the frame, or nearer to the viewer when facing east.
    """

    hands: tuple[Point, Point] = ((-1, -2), (1, -2))
    feet: tuple[Point, Point] = ((0, 0), (0, 0))
    body: Point = (0, 0)
    head: Point = (0, 0)
    hat: int = 0
    mood: str = CALM
    flow: Flow = Flow.STILL


class Costume(NamedTuple):
    """Hats, faces and torsos have a drawing for each facing. `hair` shows when the hat lifts.

    `gear` gives what the hero wears on the back, for a facing and a flow, measured from the neck.
    `chin` is the number of rows by which the face hangs over the torso. `shoulders` and `hips` are
    the distances from the middle to the inner edge of an arm and of a leg. `sleeves` has a light
    and a dark colour, and `legwear` has those of trousers and boots. `crest` stands on the hat,
    and has a drawing for each flow.
    """

    hats: list[str]
    hair: str
    faces: list[str]
    torsos: list[str]
    gear: Callable[[int, Flow], Frame]
    legs: int
    shoulders: int
    hips: int
    sleeves: str
    hands: str
    legwear: str
    chin: int = 0
    crest: Sequence[str] = ()


def drawings(strip: str) -> list[str]:
    """The drawings that stand side by side in a strip."""
    return [" ".join(rows) for rows in split_strip(strip)]


def height(text: str) -> int:
    return len(text.split())


def centred(text: str, right: int = 0, lift: int = 0, outline: bool = False) -> Part:
    return Part(text, right - len(grid(text)[0]) // 2, lift, outline)


def hanging(text: str, left: int, top: int, outline: bool = False) -> Part:
    """A part that is placed by its first row."""
    return Part(text, left, top + 1 - height(text), outline)


def line(text: str, start: Point, end: Point) -> Frame:
    """A small drawing repeated at each pixel from `start` to `end`."""
    (x, y), across, up = start, end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(up), 1)
    return [
        bare(text, x + round(across * step / steps), y + round(up * step / steps))
        for step in range(steps + 1)
    ]


def beside(x: int, y: int) -> list[Point]:
    return [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]


def letters(parts: Frame) -> dict[Point, str]:
    """The letter at each pixel. A part with an outline gets a seam where it lies on another."""
    cells: dict[Point, str] = {}
    for part in parts:
        own = {
            (x, y): letter
            for y, row in enumerate(reversed(part.text.split()), part.lift)
            for x, letter in enumerate(row, part.left)
            if letter != "."
        }
        if part.outline:
            cells |= {near: SEAM for at in own for near in beside(*at) if near in cells}
        cells |= own
    return cells


def joined(parts: Frame, outline: bool = False) -> Part:
    """Several parts as one."""
    cells = letters(parts)
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
    text = " ".join("".join(cells.get((x, y), ".") for x in columns) for y in reversed(rows))
    return Part(text, columns[0], rows[0], outline)


def tumbled(parts: Frame, degrees: float, right: int = 0, lift: int = 0) -> Part:
    """The parts turned clockwise as one, with their lowest pixel at `lift`."""
    return centred(trimmed(turned(joined(parts).text, degrees)), right, lift)


def picture(parts: Frame, side: int) -> Image.Image:
    """The frame, with one outline round everything."""
    cells = letters(parts)
    outline = {near: SEAM for at, it in cells.items() if it != SEAM for near in beside(*at)}
    whole = joined([bare(letter, x, y) for (x, y), letter in (outline | cells).items()])
    top = side - 1 - whole.lift - height(whole.text)
    return figure(side, mark(whole.text.replace(SEAM, "k"), side // 2 + whole.left, top))


def neck_of(costume: Costume, facing: int, stance: Stance) -> Point:
    """The middle of the torso's top row."""
    lean = int(stance.head[0] / 2)
    return stance.body[0] + lean, costume.legs + stance.body[1] + height(costume.torsos[facing]) - 1


def legs(costume: Costume, facing: int, stance: Stance) -> Frame:
    trousers, boots = costume.legwear[0], costume.legwear[1]
    hips = (-2, 0) if facing == EAST else (-2 - costume.hips, costume.hips)
    parts = []
    for hip, (across, up) in zip(hips, stance.feet, strict=True):
        top = (hip + stance.body[0], max(costume.legs + stance.body[1], up))
        parts += line(trousers * 2, top, (hip + across, up))
        parts.append(bare(boots * (3 if facing == EAST else 2), hip + across, up))
    return parts


def arms(costume: Costume, facing: int, stance: Stance) -> Frame:
    x, y = neck_of(costume, facing, stance)
    shoulders = (-2, 0) if facing == EAST else (-1 - costume.shoulders, costume.shoulders - 1)
    parts = []
    for shoulder, sleeve, (across, up) in zip(
        shoulders, costume.sleeves, stance.hands, strict=True
    ):
        start = (x + shoulder, y - costume.chin // 2 - 1)
        end = (start[0] + across, start[1] + up + 1)
        is_level, is_reaching = abs(across) > abs(up) + 1, max(abs(across), up) > 3
        pen = f"{sleeve} {sleeve}" if is_level else sleeve * 2
        palm = costume.hands * 2
        hand = bare(f"{palm} {palm}", *end) if is_reaching else bare(palm, end[0], end[1] - 1)
        # A raised arm bends at the elbow, to pass beside the face.
        elbow = (end[0], start[1] + 2) if up > 3 else end
        parts.append(joined([*line(pen, start, elbow), *line(pen, elbow, end), hand]))
    return parts


def head(costume: Costume, facing: int, stance: Stance, has_hat: bool = True) -> Frame:
    face = costume.faces[facing].translate(str.maketrans("12345", stance.mood))
    brow = height(face)
    parts = [centred(face)]
    if stance.hat > 0 or not has_hat:
        parts.append(centred(costume.hair, 0, brow))
    if has_hat:
        parts.append(centred(costume.hats[facing], 0, brow + stance.hat))
    if has_hat and costume.crest:
        crown = brow + stance.hat + height(costume.hats[facing])
        parts.append(centred(costume.crest[stance.flow], 0, crown))
    chin = neck_of(costume, facing, stance)[1] + 1 - costume.chin
    return moved(parts, stance.body[0] + stance.head[0], chin + stance.head[1])


def dressed(costume: Costume, facing: int, stance: Stance, has_hat: bool = True) -> Frame:
    """The whole hero, from back to front."""
    neck = neck_of(costume, facing, stance)
    lean = neck[0] - stance.body[0]
    upright = centred(costume.torsos[facing], stance.body[0], costume.legs + stance.body[1])
    torso = upright._replace(text=leaned(upright.text, lean), left=upright.left + min(lean, 0))
    trunk = [*legs(costume, facing, stance), torso]
    gear = moved(costume.gear(facing, stance.flow), *neck)
    top = head(costume, facing, stance, has_hat)
    first, second = arms(costume, facing, stance)
    if facing == EAST:
        return [*gear, second, *trunk, *top, first]
    if facing == NORTH:
        return [first, second, *trunk, *top, *gear]
    return [*gear, *trunk, *top, first, second]
