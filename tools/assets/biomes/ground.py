"""What lies flat on a floor, and the stairs that are set into it."""

from collections.abc import Callable
from functools import partial

import terrain

from biomes.brush import TILE, Colour, Materials, Picture, Shader, chance, over, paint, shade
from biomes.patterns import noise
from biomes.shapes import patch_cover

STAIRS = """
    0000000000000000
    0555555555555550
    0521111111111250
    0510000000000150
    051kkkkkkkkkk150
    051kk222222kk150
    051kk111111kk150
    051k33333333k150
    051k22222222k150
    0511111111111150
    0514444444444150
    0513333333333150
    0511111111111150
    0555555555555550
    0344444444444430
    0000000000000000
"""


def variants(shader: Callable[[int, int, int], Colour | None], count: int) -> list[Picture]:
    return [paint(partial(shader, variant)) for variant in range(count)]


def patches(fill: Callable[[int, int, float], Colour | None]) -> list[Picture]:
    """The moss series. `fill` is told how deep in the patch a pixel is, from 0 to about 0.6."""

    def shader(corners: int, x: int, y: int) -> Colour | None:
        depth = patch_cover(corners, x, y) + 0.55 * noise("patch", x, y, 4) - 0.72
        return fill(x, y, depth) if corners and depth > 0 else None

    return variants(shader, 16)


def strewn(materials: Materials, ground: Shader, salt: str, *marks: str) -> Picture:
    """Ground with small marks on it. They keep off the edges, so that any two tiles join."""
    layers = [paint(ground)]
    for index, mark in enumerate(marks):
        rows = mark.split()
        band = TILE / len(marks)
        top = index * band + chance(salt, index, "top") * max(0, band - len(rows))
        left = chance(salt, index, "left") * (TILE - len(rows[0]))
        layers.append(materials.draw(mark, min(int(top), TILE - len(rows)), int(left)))
    return over(*layers)


def shadows(fringe: int = 0) -> list[Picture]:
    """From a wall to the north-west, north, west, and both. `fringe` makes the edge leafy."""

    def shader(sides: int, x: int, y: int) -> Colour | None:
        down = y - round(fringe * noise("fringe", x, 0, 2))
        across = x - round(fringe * noise("fringe", 0, y, 2))
        north, west = sides & 1, sides & 2
        if (north and down < 2) or (west and across < 1):
            return shade(120)
        if (north and down < 4) or (west and across < 3) or (x < 3 and x + y < 5):
            return shade(65)
        return None

    return variants(shader, 4)


def cracks() -> list[Picture]:
    def softened(crack: Picture) -> Picture:
        return paint(lambda x, y: shade(70) if crack.getchannel("A").getpixel((x, y)) else None)

    return [softened(terrain.cracks(variant)) for variant in range(4)]
