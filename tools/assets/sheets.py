"""Saves named pictures: on a shared sheet where sheets.toml gives one a place, else as a strip."""

import tomllib
from pathlib import Path

from PIL import Image

# Each shared sheet's width and height in pixels.
SIZES = {"tiles": (256, 256), "actors": (64, 96), "large": (128, 64)}


def paste_frames(sheet: Image.Image, first: int, frames: list[Image.Image]) -> None:
    for cell, frame in enumerate(frames, first):
        row, column = divmod(cell, sheet.width // frame.width)
        sheet.paste(frame, (column * frame.width, row * frame.height))


def save_all(pictures: dict[str, list[Image.Image]], folder: Path) -> None:
    unplaced = dict(pictures)
    for name, places in tomllib.loads((folder / "sheets.toml").read_text()).items():
        sheet = Image.new("RGBA", SIZES[name])
        for picture, (first, count) in places.items():
            frames = unplaced.pop(picture)
            if len(frames) != count:
                raise ValueError(f"{picture} has {len(frames)} frames and a place for {count}")
            paste_frames(sheet, first, frames)
        sheet.save(folder / f"{name}.png")
    for name, frames in unplaced.items():
        strip = Image.new("RGBA", (frames[0].width * len(frames), frames[0].height))
        paste_frames(strip, 0, frames)
        strip.save(folder / f"{name}.png")
