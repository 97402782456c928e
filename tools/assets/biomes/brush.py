"""Colours, and the ways of putting them on a tile."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import canvas
import palette
from PIL import Image

Colour = tuple[int, int, int, int]
Ramp = Sequence[Colour]
Picture = Image.Image
Pictures = dict[str, list[Picture]]
Shader = Callable[[int, int], Colour | None]

TILE = 16
INK: Mapping[str, Colour] = palette.INK


def ramp(text: str) -> Ramp:
    """Hex colours, from dark to light."""
    return list(palette.ramp(text))


def tone(colours: Ramp, level: float) -> Colour:
    return colours[max(0, min(len(colours) - 1, round(level)))]


def faded(colour: Colour, alpha: int) -> Colour:
    return colour[0], colour[1], colour[2], alpha


def shade(alpha: int) -> Colour:
    return faded(INK["k"], alpha)


@cache
def chance(*key: str | int) -> float:
    """A number from 0 to 1 that depends only on the key."""
    return float(canvas.chance(*key))


def paint(shader: Shader, size: int = TILE) -> Picture:
    picture: Picture = canvas.paint(shader, size)
    return picture


def over(*layers: Picture) -> Picture:
    picture: Picture = canvas.over(*layers)
    return picture


def outlined(picture: Picture) -> Picture:
    result: Picture = canvas.outlined(picture)
    return result


def mirrored(left_half: str) -> str:
    return str(canvas.mirrored(left_half))


def cut(picture: Picture) -> list[Picture]:
    """The tiles of a larger picture, row by row."""
    return [
        picture.crop((x, y, x + TILE, y + TILE))
        for y in range(0, picture.height, TILE)
        for x in range(0, picture.width, TILE)
    ]


def oval(centre_x: float, centre_y: float, wide: float, high: float, colour: Colour) -> Picture:
    def shader(x: int, y: int) -> Colour | None:
        inside = ((x - centre_x) / wide) ** 2 + ((y - centre_y) / high) ** 2 < 1
        return colour if inside else None

    return paint(shader)


@dataclass(frozen=True)
class Materials:
    """A biome's ramps, and the letters that stand for them in a drawing.

    From dark to light: stone 012345, floor aefhi, wood ACDEF, leaf HIJKL, water TUVWX.
    x is a shadow, z a pale film, and the other letters are those of palette.INK.
    """

    stone: Ramp
    floor: Ramp
    wood: Ramp
    leaf: Ramp
    water: Ramp

    @cached_property
    def inks(self) -> dict[str, Colour]:
        colours = [*self.stone, *self.floor, *self.wood, *self.leaf, *self.water]
        own = dict(zip("012345aefhiACDEFHIJKLTUVWX", colours, strict=True))
        return {**INK, **own, "x": shade(85), "z": faded(INK["w"], 105)}

    def draw(self, text: str, top: int | None = None, left: int | None = None) -> Picture:
        """Rows of letters with spaces between them, centred unless placed."""
        rows = text.split()
        top = (TILE - len(rows)) // 2 if top is None else top
        left = (TILE - max(map(len, rows))) // 2 if left is None else left
        pixels = {
            (left + x, top + y): self.inks[letter]
            for y, row in enumerate(rows)
            for x, letter in enumerate(row)
            if letter != "."
        }
        return paint(lambda x, y: pixels.get((x, y)))

    def sprite(self, text: str, top: int | None = None) -> Picture:
        return outlined(self.draw(text, top))

    def standing(self, text: str) -> Picture:
        """An outlined drawing on the bottom of the tile, with its shadow."""
        rows = text.split()
        shadow = oval(7.5, 13.8, len(rows[-1]) / 2 + 1.5, 2.3, shade(85))
        return over(shadow, self.sprite(text, TILE - 2 - len(rows)))

    def tall(self, text: str) -> tuple[Picture, Picture]:
        """An outlined drawing two tiles high, as its upper and its lower tile."""
        height = len(text.split())
        whole = Image.new("RGBA", (2 * TILE, 2 * TILE))
        whole.paste(self.draw(text, 2 * TILE - 1 - height), (0, 0))
        whole.paste(self.draw(text, TILE - 1 - height), (0, TILE))
        upper, _, lower, _ = cut(outlined(whole))
        return upper, over(oval(7.5, 13.5, 9, 3.2, shade(95)), lower)

    def texture(self, text: str) -> Shader:
        """A drawing that repeats without end."""
        rows = text.split()
        return lambda x, y: self.inks.get(rows[y % len(rows)][x % len(rows[0])])
