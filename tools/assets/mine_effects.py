"""What erupts from each kind of mine, and the smoke that it leaves."""

import math

from billows import EARTH, Puff, billows, cold, puff_ring
from canvas import chance
from debris import flying_stones
from effect_bursts import band
from flares import broken_ring, embers, spiky_star
from PIL import Image, ImageDraw
from polar import Point, haloed, position, shaded, sheer, spokes, stamp, stroke, tooth
from sketch import COLOURS, layered

SIZE = 64
FRAMES = 12

# The radius, inks and hole of the jets of fire, from a blast's second frame.
JETS = ((29, "wwyyyoor", 0), (34, "vvRroyyo", 0), (32, "vvvRroyo", 15), (30, "r", 20))
GLINT = "..c.. ..w.. cwwwc ..w.. ..c.."
LEAVES = [".lg lgG gG.", "lg. Ggg .GG"]
DEAD_LEAVES = [".Yn YnN nN.", "Yn. Nnn .NN"]
# A bud, a flower and its last petals.
FLOWERS = [
    ".i. irr .R.",
    "..iwi.. ..iir.. iirRrir wiRyRrr irrRrrR ..rrR.. ..rRR..",
    "..r.. ..R.. rRYRR ..R.. ..R..",
]


def blank() -> Image.Image:
    return Image.new("RGBA", (SIZE, SIZE))


def disc(image: Image.Image, x: float, y: float, radius: float, colour: tuple[int, ...]) -> None:
    for row in range(SIZE):
        for column in range(SIZE):
            if math.hypot(column - x, row - y) < radius:
                image.putpixel((column, row), colour)


def flame_jets(radius: float, inks: str, hole: float = 0) -> Image.Image:
    """A ragged star of fire. `inks` run from its middle to its tips."""

    def ink_at(angle: float, distance: float) -> str:
        index, height = tooth(angle + 5 * math.sin(distance / 2.5), 11)
        reach = radius * (0.5 + 0.5 * height * (0.65 + 0.35 * chance("jet", index)))
        is_lit = hole * (1.3 - 0.3 * height) <= distance < reach
        return inks[int(len(inks) * distance / reach)] if is_lit else "."

    return haloed(shaded(SIZE, ink_at), "R")


def mushroom(frame: int) -> Image.Image:
    """A column of fire whose cap climbs and spreads, while the stalk burns away from below."""
    climb = 1 - 0.7 ** (frame - 1)
    age, top = 0.075 * frame - 0.01, 33 - 19 * climb
    width = 6 + 7 * climb + 0.3 * frame
    stalk = [
        Puff(31.5 + (-1) ** step, 36 + (top - 36) * step / 5, radius, age - 0.08)
        for step in range(5)
        for radius in [(5.5, 4.8, 4.4, 4.6, 5.5)[step] - max(0, frame - 5.5 - 0.4 * step)]
    ]
    foot = [
        Puff(31.5 + across * (4 + 0.5 * frame), 41 - abs(across) * 1.5, radius, age + 0.06)
        for across in (-2, 2, -1, 1, 0)
        for radius in [6 - abs(across) - max(0, frame - 6) * 0.7]
    ]
    cap = [
        Puff(31.5 + across * width, top + down, radius * (0.85 + 0.3 * climb), age + older)
        for across, down, radius, older in (
            (-0.45, -4, 6.5, 0.1),
            (0.35, -5, 7, 0.08),
            (-0.95, 1, 5.5, 0.1),
            (0.95, 0.5, 5.8, 0.12),
            (-0.5, 3, 5.6, 0),
            (0.5, 3, 5.2, 0.02),
            (0, 1.5, 6.4, -0.06),
        )
    ]
    image = billows(SIZE, stalk + foot + cap, middle=(31.5, top + 14))
    return haloed(image, "v") if frame < 7 else image


def blast(frame: int) -> Image.Image:
    """A flash, jets of fire, and a mushroom cloud inside a ring of earth that rolls outward."""
    if frame == 0:
        return layered(
            broken_ring(SIZE, 16, 2, "wy", 4, 0.3),
            haloed(spiky_star(SIZE, 8, 27, "wyyoo", waist=0.24), "R"),
            spiky_star(SIZE, 4, 15, "w", waist=0.15),
        )
    layers = []
    if frame > 1:
        distance = 27.5 - 10 * 0.6 ** (frame - 1)
        radius = min(5.5, 32 - distance)
        age = (0.28, 0.4, 0.55, 0.62, 0.68, 0.74, 0.79, 0.84, 0.89, 0.94)[frame - 2]
        layers.append(billows(SIZE, puff_ring(SIZE, 22, distance, radius, age), EARTH))
    if frame < 5:
        wave = broken_ring(
            SIZE, (25, 30, 32, 32)[frame - 1], max(1, 4 - frame), "wwy", 5, 0.14 * frame
        )
        jets = flame_jets(*JETS[frame - 1])
        layers = [wave, jets, *layers]
    core = mushroom(frame) if frame > 1 else spiky_star(SIZE, 8, 19, "w", waist=0.2)
    sparks = embers(SIZE, 18, min(31, 25 + 2 * frame), max(0, 6 - frame), "yo")
    stones = flying_stones(SIZE, 7, min(1, 0.4 + 0.06 * frame), 2.8, "DMm")
    return sheer(layered(*layers, stones, core, sparks), min(1, 2.6 - 0.19 * frame))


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
    """The ground splits, and brambles lash out, curl tight, flower, wither and sink back."""
    length = (0, 9, 16, 22, 25, 25, 25, 25, 24, 21, 15, 8)[frame]
    curl = (0, 10, 30, 70, 120, 160, 180, 188, 195, 200, 190, 150)[frame]
    inks = "Gglw" if frame < 8 else ("eGgs", "NnYs", "NnYs", "NNnS")[frame - 8]
    image = blank()
    for angle in spokes(10, 4):
        kinks = [(angle + 7 * (-1) ** step, 6 + step * min(4, 3.5 + frame)) for step in range(5)]
        stroke(image, kinks, "l" if frame == 0 else "k")
    if frame < 3:
        spikes = spiky_star(SIZE, 12, (19, 29, 33)[frame], "wlgG", 0.3, (0, 9, 21)[frame])
        image.alpha_composite(haloed(spikes, "e"))
    if 1 < frame < 10:
        dust = puff_ring(SIZE, 17, 28 - 14 * 0.7 ** (frame - 1), 4.6, cold(0.11 * frame - 0.1))
        image.alpha_composite(sheer(billows(SIZE, dust, EARTH), 0.8))
    if frame > 0:
        mound = billows(SIZE, puff_ring(SIZE, 11, 9.5, 4, cold(0.1)), "kHNnS")
        image = layered(image, band(0, 9, "k", 0.45), mound)
        for index in range(8):
            own_length = length * (1, 0.85)[index % 2]
            image.alpha_composite(bramble(45 * index + 10, own_length, curl, inks))
    for index in range(0, 8, 2) if 3 < frame < 9 else []:
        stamp(image, FLOWERS[(0, 1, 1, 1, 2)[frame - 4]], (45 * index + 1, 19), outline=True)
    for index, angle in enumerate(spokes(11, 2) if frame else []):
        place = (angle + 3 * frame, min(29, 16 + 3 * frame) - index % 3 * 2)
        stamp(image, (LEAVES if frame < 9 else DEAD_LEAVES)[(index + frame) % 2], place)
    return sheer(image, min(1, 4.9 - 0.4 * frame))


def bolt(angle: float, near: float, far: float, key: int) -> list[Point]:
    """The corners of a jagged line that runs outward."""
    count = max(2, round((far - near) / 4.5))
    distances = (near + (far - near) * step / count for step in range(count + 1))
    return [
        (angle + (-1) ** step * (40 + 150 * chance("kink", key, step)) / max(distance, 6), distance)
        for step, distance in enumerate(distances)
    ]


def electric_burst(frame: int) -> Image.Image:
    """A star of charge throws forked bolts, which take new paths in every frame."""
    near = (3, 4, 4, 4, 5, 8, 12, 16, 20, 23, 25, 26)[frame]
    far = (17, 26)[frame] if frame < 2 else 30
    is_strong = frame < 8
    trunks, forks = blank(), blank()
    for index, angle in enumerate(spokes((7, 6, 7, 7, 7, 6, 6, 6, 6, 5, 4, 3)[frame], frame)):
        key = 10 * frame + index
        corners = bolt(angle + 23 * frame, near, far - 4 * chance("short", key), key)
        stroke(trunks if is_strong else forks, corners, "w" if is_strong else "c")
        if 0 < frame < 7:
            turn, distance = corners[len(corners) // 2]
            branch = bolt(turn + 22 * (-1) ** index, distance + 3, min(far, distance + 11), -key)
            stroke(forks, [(turn, distance), *branch], "y")
    bright = layered(forks, haloed(trunks, "c"))
    image = blank()
    if frame > 2:
        distance, wear = 27 - 15 * 0.75 ** (frame - 2), 0.085 * frame - 0.1
        haze = puff_ring(SIZE, 17, distance, min(7, 32 - distance), cold(wear))
        image = sheer(billows(SIZE, haze, "kddDM"), min(0.95, 1.85 - 0.11 * frame))
    if frame < 5:
        radius = (11, 19, 25, 29, 31.5)[frame]
        image.alpha_composite(broken_ring(SIZE, radius, 3.5 - 0.5 * frame, "cbB", 5, 0.3, frame))
    image = layered(image, sheer(haloed(bright, "B"), 1 if is_strong else 0.5), bright)
    if frame < 6:
        radius, count = ((13, 8), (21, 10), (15, 8), (18, 6), (11, 8), (7, 4))[frame]
        image.alpha_composite(haloed(spiky_star(SIZE, count, radius, "wwwcb", 0.3), "B"))
    for index, angle in enumerate(spokes(min(9, 3 * frame), 30 + frame)):
        place = (angle, min(28, far) - 14 * chance("glint", frame, index))
        stamp(image, GLINT if index % 3 == 0 and frame < 10 else "y", place)
    return image


def smoke(frame: int) -> Image.Image:
    """A head of smoke swells as it climbs. It draws up a swaying tail, which wears away first."""
    climb = (0, 0.24, 0.45, 0.62, 0.75, 0.86, 0.94, 1)[frame]
    top, swell = 24 - 15.5 * climb, min(1, 0.55 + 0.8 * climb)
    tail = [
        Puff(
            15.5 + 2.2 * math.sin(1.5 * step + 0.8 * frame),
            top + (29 - 0.5 * frame - top) * step / 4,
            4.6 - 0.6 * step,
            cold(max(0, 0.13 * (frame + step) - 0.6)),
        )
        for step in (4, 3, 2, 1)
    ]
    head = [
        Puff(15.5 + across * (0.5 + 0.65 * climb), top + down * swell, radius * swell, cold(wear))
        for across, down, radius, delay in (
            (-2.5, -2.5, 5.6, 4),
            (3.5, -1.5, 5, 3.6),
            (-7.5, 2, 4.2, 3),
            (8, 2.5, 3.8, 2.6),
            (0, 3, 4.6, 2.8),
        )
        for wear in [max(0, 0.18 * (frame - delay))]
    ]
    image = billows(32, tail + head, middle=(15.5, top + 7))
    glow = sheer(embers(32, 5, 7 + frame, 0, "oo"), max(0, 1 - 0.2 * frame))
    return layered(sheer(image, min(0.95, 1.55 - 0.14 * frame)), glow)


def pictures() -> dict[str, list[Image.Image]]:
    eruptions = {"mine-blast": blast, "mine-thorns": thorns, "mine-sparks": electric_burst}
    return {
        **{name: [*map(draw, range(FRAMES))] for name, draw in eruptions.items()},
        "mine-smoke": [*map(smoke, range(8))],
    }
