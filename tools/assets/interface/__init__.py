"""The interface's art: the logo, frames and widgets, icons, and the illustrations on cards."""

from PIL import Image

from interface import frames, icons, logo, scenes


def pictures() -> dict[str, list[Image.Image]]:
    return {**logo.pictures(), **frames.pictures(), **icons.pictures(), **scenes.pictures()}
