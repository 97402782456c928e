"""What erupts from each kind of mine, and the shockwave of a chord. Each has eight frames."""

import math

from canvas import chance
from debris import flying_stones, puffs
from effect_bursts import band, cloud, spokes, tooth
from explosion import disc, hollow, ring, sparks, star
from PIL import Image, ImageDraw
from polar import Point, haloed, position, shaded, sheer, stamp, stroke
from sketch import COLOURS, layered

SIZE = 64
FRAMES = 8

GLINT = "..c.. ..w.. cwwwc ..w.. ..c.."
LEAVES = [".lg lgG gG.", "lg. Ggg .GG"]


def blank() -> Image.Image:
    return Image.new("RGBA", (SIZE, SIZE))


def flame_jets(radius: float, inks: str) -> Image.Image:
    """A ragged star of fire. `inks` run from its middle to its tips."""

    def ink_at(angle: float, distance: float) -> str:
        index, height = tooth(angle + 5 * math.sin(distance / 2.5), 11)
        reach = radius * (0.55 + 0.45 * height * (0.6 + 0.4 * chance("jet", index)))
        return inks[int(len(inks) * distance / reach)] if distance < reach else "."

    return shaded(SIZE, ink_at)


def blast(frame: int) -> Image.Image:
    image = blank()
    if frame == 0:
        image = band(0, 17, "y", 0.3)
        for radius, ink in ((20, "o"), (17, "y"), (13, "w")):
            star(image, radius, ink)
    elif frame == 1:
        image = layered(band(24, 27, "y", 0.35), band(27, 28.3, "w", 1), flame_jets(29, "wwwwyyor"))
    elif frame == 2:
        image = layered(
            band(30, 31.5, "w", 0.5),
            flame_jets(33, "yyyyyoorR"),
            cloud(SIZE, puffs(11, 14, 8), "roy"),
            cloud(SIZE, puffs(6, 6, 9), "yww"),
        )
    elif frame == 3:
        image = layered(
            cloud(SIZE, puffs(13, 20, 9), "vRro"),
            cloud(SIZE, puffs(8, 11, 9.5), "roy"),
            cloud(SIZE, puffs(4, 4, 7), "yw"),
        )
    elif frame == 4:
        image = layered(
            cloud(SIZE, puffs(13, 22, 8.5), "kdvR"),
            cloud(SIZE, puffs(8, 13, 9), "Rro"),
            cloud(SIZE, puffs(4, 5, 6.5), "roy"),
        )
    elif frame == 5:
        image = layered(
            cloud(SIZE, puffs(13, 23, 8.5) + puffs(11, 17, 8), "ddMM"),
            cloud(SIZE, puffs(14, 13, 6), "dvRr"),
        )
        hollow(image, ring(7, 6, 7.5))
    elif frame == 6:
        image = sheer(cloud(SIZE, puffs(19, 24, 7.5), "dMM"), 0.85)
        hollow(image, ring(13, 16, 7))
    else:
        image = sheer(cloud(SIZE, puffs(19, 26, 5.8), "M"), 0.5)
        hollow(image, ring(17, 22, 6.5))
    if frame > 0:
        far = min(31, 21 + 3 * frame)
        sparks(image, 16, far - max(0, 7 - frame), far, "wwyyyoor"[frame])
    if frame > 4:
        sparks(image, 9, 3 * frame - 1, 3 * frame - 1, "y")
    stones = flying_stones(SIZE, 7, 0.3 + 0.1 * frame, 4.8, "Mam" if frame > 3 else "dMm")
    return layered(image, sheer(stones, (0, 1, 1, 1, 1, 1, 1, 0.6)[frame]))


def bramble(angle: float, length: float, curl: float, inks: str) -> Image.Image:
    """A stem that hooks by `curl` degrees. `inks` are its shade, body, light and thorns."""
    x, y = position((angle, 8), SIZE)
    steps = round(length)
    path = []
    for step in range(steps):
        along = step / steps
        heading = math.radians(angle + curl * (along**2.2 - 0.22))
        x, y = x + math.cos(heading), y + math.sin(heading)
        path.append((x, y, heading, 0.9 + (0.8 + length / 24) * (1 - along)))
    image = blank()
    pen = ImageDraw.Draw(image)
    for index, (x, y, heading, radius) in enumerate(path[4:-1:4]):
        side = heading + (-1) ** index * 1.4
        spike = [
            (x + reach * math.cos(direction), y + reach * math.sin(direction))
            for direction, reach in ((heading, 1.8), (side, radius + 3), (heading, -1.8))
        ]
        pen.polygon([(round(x), round(y)) for x, y in spike], COLOURS[inks[3]])
    for layer, ink in enumerate(inks[:3]):
        for x, y, _, radius in path:
            inset = radius * 0.34 * layer
            disc(image, x - inset * 0.5, y - inset * 0.7, radius - inset, COLOURS[ink])
    return haloed(image, "k")


def thorns(frame: int) -> Image.Image:
    """The ground splits, and brambles lash out, curl tight, wither and sink back."""
    length = (4, 12, 20, 24, 25, 24, 18, 9)[frame]
    curl = (0, 30, 70, 130, 175, 190, 190, 150)[frame]
    inks = ("Gglw", "Gglw", "Gglw", "Gglw", "Gglw", "eGgs", "NnYs", "NNnS")[frame]
    ground = blank()
    for angle in spokes(10, 4):
        kinks = [(angle + 7 * (-1) ** step, 6 + step * min(4, 2.5 + frame)) for step in range(5)]
        stroke(ground, kinks, "l" if frame == 0 else "k")
    image = layered(band(0, 9, "k", 0.4), ground, cloud(SIZE, puffs(11, 9, 3.8), "kNnS"))
    for index in range(8):
        own_length = length * (1, 0.85)[index % 2]
        image.alpha_composite(bramble(45 * index + 10, own_length, curl, inks))
    for index, angle in enumerate(spokes(9, 2) if frame else []):
        place = (angle + 4 * frame, min(29, 16 + 3 * frame) - index % 3 * 2)
        stamp(image, LEAVES[(index + frame) % 2], place)
    return sheer(image, (1, 1, 1, 1, 1, 1, 0.9, 0.5)[frame])


def bolt(angle: float, near: float, far: float, key: int) -> list[Point]:
    """The corners of a jagged line that runs outward."""
    count = max(2, round((far - near) / 4.5))
    distances = (near + (far - near) * step / count for step in range(count + 1))
    return [
        (angle + (-1) ** step * (40 + 150 * chance("kink", key, step)) / max(distance, 6), distance)
        for step, distance in enumerate(distances)
    ]


def electric_burst(frame: int) -> Image.Image:
    """A ball of charge throws forked bolts, which take new paths in every frame."""
    near, far, core = (
        (3, 13, 7),
        (4, 24, 11),
        (4, 30, 8),
        (4, 30, 10),
        (8, 30, 5),
        (15, 30, 0),
        (22, 30, 0),
        (26, 30, 0),
    )[frame]
    trunks, forks = blank(), blank()
    for index, angle in enumerate(spokes((5, 6, 7, 8, 7, 7, 6, 5)[frame], frame)):
        key = 10 * frame + index
        corners = bolt(angle + 23 * frame, near, far - 4 * chance("short", key), key)
        stroke(trunks if frame < 6 else forks, corners, "w" if frame < 6 else "c")
        if 0 < frame < 6:
            turn, distance = corners[len(corners) // 2]
            branch = bolt(turn + 22 * (-1) ** index, distance + 3, min(far, distance + 11), -key)
            stroke(forks, [(turn, distance), *branch], "y")
    bright = layered(
        forks, haloed(trunks, "c"), band(0, core + 1.5, "c", core > 0), band(0, core, "w", 1)
    )
    glow = (0.2, 0.3, 0.2, 0.28, 0.12, 0.06, 0, 0)[frame]
    image = layered(
        band(0, far * 0.85, "b", glow),
        sheer(haloed(bright, "B"), 1 if frame < 6 else 0.5),
        bright,
    )
    for index, angle in enumerate(spokes(min(9, 3 * frame), 30 + frame)):
        place = (angle, min(28, far) - 14 * chance("glint", frame, index))
        stamp(image, GLINT if index % 3 == 0 and frame < 7 else "y", place)
    return image


def shockwave(frame: int) -> Image.Image:
    """A ring that slows and thins as it spreads, with streaks and dust in its wake."""
    radius = (9, 15, 20.5, 24.5, 27.5, 29.5, 31, 31.5)[frame]
    width = (4, 5.5, 6, 5.5, 4.5, 3.5, 2.2, 1.3)[frame]

    def ink_at(angle: float, distance: float) -> str:
        index, height = tooth(angle, 20)
        tail = width * (0.8 + 0.9 * height**2 * (0.3 + chance("tail", index)))
        depth = radius - distance
        if not 0 < depth < min(tail, radius - 4) or (frame > 5 and height < 0.25 * (frame - 5)):
            return "."
        return "w" if depth < width * 0.45 else "y" if depth < width * 0.8 else "o"

    image = blank()
    if frame > 1:
        size = (2.6, 3.6, 4.4, 4.6, 4, 3)[frame - 2]
        dust = cloud(SIZE, puffs(11, radius - width - 1.5, size), "Ssw")
        image = sheer(dust, min(1, 2 - 0.23 * frame))
    for index, angle in enumerate(spokes(14, 7) if 1 < frame < 7 else []):
        far = radius - width - 4 - index % 2 * 2
        stroke(image, [(angle, far - (2, 4, 6, 4, 2)[frame - 2]), (angle, far)], "wy"[index % 2])
    image.alpha_composite(sheer(shaded(SIZE, ink_at), min(1, 2.5 - 0.28 * frame)))
    return image


def pictures() -> dict[str, list[Image.Image]]:
    effects = {
        "mine-blast": blast,
        "mine-thorns": thorns,
        "mine-sparks": electric_burst,
        "shockwave": shockwave,
    }
    return {name: [*map(draw, range(FRAMES))] for name, draw in effects.items()}
