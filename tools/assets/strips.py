"""Reads several letter drawings that are written side by side, like the frames of a picture."""


def split_strip(strip: str) -> list[list[str]]:
    """The rows of each drawing in `strip`, where the drawings stand side by side."""
    lines = [line.split() for line in strip.strip().splitlines()]
    return [list(rows) for rows in zip(*lines, strict=True)]
