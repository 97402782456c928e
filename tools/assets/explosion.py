"""A barrel's explosion: a flash, then round puffs that burn, cool to smoke and thin away."""

import math

from PIL import Image, ImageDraw

from canvas import chance
from sketch import COLOURS

SIZE = 64
MIDDLE = (SIZE - 1) / 2


def around(angle: float, distance: float) -> tuple[float, float]:
    return MIDDLE + distance * math.cos(angle), MIDDLE + distance * math.sin(angle)


def disc(image: Image.Image, x: float, y: float, radius: float, ink: str) -> None:
    for row in range(SIZE):
        for column in range(SIZE):
            if math.hypot(column - x, row - y) < radius:
                image.putpixel((column, row), COLOURS[ink])


def puffs(image: Image.Image, count: int, distance: float, radius: float, inks: str) -> None:
    """A ring of puffs. `inks` shade each one from its rim to its highlight at the upper left."""
    places = []
    for index in range(count):
        angle = math.tau * (index + 0.5 * chance("angle", count, index)) / count
        size = radius * (1 - 0.3 * chance("size", count, index))
        places.append((*around(angle, distance), size))
    # Lower puffs are nearer, so they are drawn last.
    for x, y, size in sorted(places, key=lambda place: place[1]):
        for layer, ink in enumerate(inks):
            inset = size * 0.8 * layer / len(inks)
            disc(image, x - inset * 0.35, y - inset * 0.55, size - inset, ink)


def sparks(image: Image.Image, count: int, near: float, far: float, ink: str) -> None:
    for index in range(count):
        angle = math.tau * (index + 0.7 * chance("spark", count, index)) / count
        lag = 4 * chance("lag", count, index)
        ends = [around(angle, near - lag), around(angle, far - lag)]
        ImageDraw.Draw(image).line([(round(x), round(y)) for x, y in ends], COLOURS[ink])


def star(image: Image.Image, radius: float, ink: str) -> None:
    corners = (around(math.tau * i / 16, radius * (1, 0.48, 0.8, 0.48)[i % 4]) for i in range(16))
    ImageDraw.Draw(image).polygon([(round(x), round(y)) for x, y in corners], COLOURS[ink])


def pictures() -> dict[str, list[Image.Image]]:
    frames = [Image.new("RGBA", (SIZE, SIZE)) for _ in range(5)]
    flash, fire, cooling, smoke, wisps = frames

    for radius, ink in ((28, "o"), (24, "y"), (18, "w")):
        star(flash, radius, ink)
    sparks(flash, 12, 25, 30, "w")

    puffs(fire, 11, 20, 10, "Rroy")
    puffs(fire, 7, 11, 10, "oyyw")
    disc(fire, MIDDLE, MIDDLE, 9, "w")
    sparks(fire, 14, 27, 31, "y")

    disc(cooling, MIDDLE, MIDDLE, 20, "v")
    puffs(cooling, 11, 22, 9, "dvRr")
    puffs(cooling, 7, 12, 9, "Rroy")
    puffs(cooling, 3, 3, 6, "roy")
    sparks(cooling, 14, 29, 31, "o")

    puffs(smoke, 7, 12, 5, "dRo")
    puffs(smoke, 11, 23, 7.5, "dMMm")
    sparks(smoke, 9, 17, 18, "y")

    puffs(wisps, 7, 16, 2, "M")
    puffs(wisps, 11, 26, 3.8, "Mm")
    sparks(wisps, 9, 22, 22, "o")
    return {"explosion": frames}
