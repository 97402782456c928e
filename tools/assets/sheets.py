"""Saves named pictures: on a shared sheet where sheets.toml gives one a place, else as a strip."""

import tomllib
from pathlib import Path

from PIL import Image

# Each shared sheet's width and height in pixels.
SIZES = {"tiles": (256, 256), "actors": (64, 96), "large": (128, 64)}
BIOME_SIZE = (256, 352)

# For each picture, its first cell and its number of frames.
Places = dict[str, list[int]]


def read_places(folder: Path) -> dict[str, Places]:
    return tomllib.loads((folder / "sheets.toml").read_text())


def paste_frames(sheet: Image.Image, first: int, frames: list[Image.Image]) -> None:
    for cell, frame in enumerate(frames, first):
        row, column = divmod(cell, sheet.width // frame.width)
        sheet.paste(frame, (column * frame.width, row * frame.height))


def fill(
    size: tuple[int, int], places: Places, pictures: dict[str, list[Image.Image]]
) -> Image.Image:
    sheet = Image.new("RGBA", size)
    for picture, frames in pictures.items():
        first, count = places[picture]
        if len(frames) != count:
            raise ValueError(f"{picture} has {len(frames)} frames and a place for {count}")
        paste_frames(sheet, first, frames)
    return sheet


def save_biomes(biomes: dict[str, dict[str, list[Image.Image]]], folder: Path) -> None:
    places = read_places(folder)["biome"]
    for name, pictures in biomes.items():
        fill(BIOME_SIZE, places, pictures).save(folder / f"biome-{name}.png")


def save_all(pictures: dict[str, list[Image.Image]], folder: Path) -> None:
    unplaced = dict(pictures)
    places = read_places(folder)
    for name, size in SIZES.items():
        placed = {picture: unplaced.pop(picture) for picture in places[name]}
        fill(size, places[name], placed).save(folder / f"{name}.png")
    for name, frames in unplaced.items():
        strip = Image.new("RGBA", (frames[0].width * len(frames), frames[0].height))
        paste_frames(strip, 0, frames)
        strip.save(folder / f"{name}.png")
