"""Builds the font's glyphs: those that are drawn, and accented letters composed from them."""

# Letters that look like Latin ones are the subject here.
# ruff: noqa: RUF001

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import font_drawings as drawings

# A line of text is twelve rows: the em's ten, and one above and below.
TOP_ROW = -2
BOTTOM_ROW = 9
SMALL_LETTER_TOP = 2
LAST_ROW_ABOVE_BASELINE = 6
# A combining mark reaches back to this column, the middle of the usual small letter.
MARK_CENTRE = -3

# Every character in these ranges has a glyph, or the font is not built.
RANGES = [
    (0x0020, 0x007E),  # ASCII
    (0x00A0, 0x017F),  # Latin-1 and Latin Extended-A
    (0x0218, 0x021B),  # Romanian
    (0x0384, 0x03CE),  # Greek
    (0x0400, 0x045F),  # Cyrillic
    (0x1E80, 0x1E85),  # Welsh
    (0x1EF2, 0x1EF3),
]

ACUTE, COMMA_BELOW, CEDILLA, OGONEK = "\u0301", "\u0326", "\u0327", "\u0328"
DOTLESS = {"i": "ı", "j": "ȷ", "і": "ı", "ј": "ȷ"}
# Unicode calls their mark a cedilla, but Latvian writes a comma.
LATVIAN = "ĢĶķĻļŅņŖŗ"


@dataclass(frozen=True)
class Glyph:
    """Pixels are (column, row), with rows counted down from the top of a capital."""

    pixels: frozenset[tuple[int, int]]
    width: int

    @classmethod
    def from_rows(cls, rows: Sequence[str], top: int = 0) -> Self:
        if len({len(row) for row in rows}) != 1:
            raise ValueError(f"rows of different widths: {' '.join(rows)}")
        ink = ((x, y) for y, row in enumerate(rows, top) for x, dot in enumerate(row) if dot == "#")
        return cls(frozenset(ink), len(rows[0]))

    @property
    def top(self) -> int:
        return min(y for _, y in self.pixels)

    @property
    def bottom(self) -> int:
        return max(y for _, y in self.pixels)

    @property
    def advance(self) -> int:
        """A column parts each glyph from the next, but a combining mark takes no room."""
        return self.width + 1 if self.width else 0

    def row(self, row: int) -> set[int]:
        return {x for x, y in self.pixels if y == row}

    def moved(self, right: int, down: int) -> "Glyph":
        return Glyph(frozenset((x + right, y + down) for x, y in self.pixels), self.width)

    def joined(self, mark: "Glyph") -> "Glyph":
        """Widened to hold the mark."""
        pixels = self.pixels | mark.pixels
        left = min(0, *(x for x, _ in pixels))
        # The tip of a tilde may overhang the gap, where it is higher than the next letter.
        ends = (x if y < 0 and x == self.width == 4 else x + 1 for x, y in pixels)
        right = max(self.width, *ends)
        return Glyph(pixels, right - left).moved(-left, 0)


def parse(text: str) -> list[tuple[str, Glyph]]:
    def parse_line(line: str) -> tuple[str, Glyph]:
        character, *rows = line.split()
        top = int(rows.pop(0)) if rows[0][-1].isdigit() else 0
        return character, Glyph.from_rows(rows, top)

    return [parse_line(line) for line in text.strip().splitlines()]


SHORT = dict(parse(drawings.SHORT))
MARK_FORMS = parse(drawings.MARKS)
MARKS = dict(MARK_FORMS)


def is_above(mark: str) -> bool:
    return MARKS[mark].top < SMALL_LETTER_TOP


def shortened(letter: Glyph) -> Glyph:
    """One row lower, for the loss of a row that the next one repeats."""
    rows = range(letter.top, LAST_ROW_ABOVE_BASELINE)
    cut = next(y for y in rows if letter.row(y) == letter.row(y + 1))
    pixels = frozenset((x, y + 1 if y < cut else y) for x, y in letter.pixels if y != cut)
    return Glyph(pixels, letter.width)


def mark_for(mark: str, letter: Glyph) -> Glyph:
    """The form of the mark that suits the letter, in the columns where it belongs."""
    forms = [form for character, form in MARK_FORMS if character == mark]
    form = min(forms, key=lambda form: (letter.width - form.width) % 2)
    if mark == OGONEK:
        return form.moved(max(letter.row(LAST_ROW_ABOVE_BASELINE)) - 1, 0)
    # What cannot be centred leans right.
    return form.moved((letter.width - form.width + 1) // 2, 0)


def compose(character: str, glyphs: Mapping[str, Glyph]) -> Glyph:
    parts = unicodedata.normalize("NFD", character)
    if len(parts) != 2:
        raise ValueError(f"{character} is not a letter and one mark, so it needs a drawing")
    base, mark = parts[0], parts[1]
    if mark == CEDILLA and character in LATVIAN:
        mark = COMMA_BELOW
    if not is_above(mark):
        return glyphs[base].joined(mark_for(mark, glyphs[base]))
    letter = glyphs[DOTLESS.get(base, base)]
    if mark == ACUTE and unicodedata.name(character).startswith("GREEK CAPITAL"):
        # Greek sets the accent before a capital.
        return letter.joined(Glyph.from_rows(["#", "#"]).moved(-2, 0))
    accent = mark_for(mark, letter)
    if accent.top + letter.top - SMALL_LETTER_TOP < TOP_ROW:
        letter = SHORT.get(base) or shortened(letter)
    # A ring has no room for a gap even then, and rests on the letter.
    down = max(letter.top - SMALL_LETTER_TOP, TOP_ROW - accent.top)
    return letter.joined(accent.moved(0, down))


def repertoire(basic: Mapping[str, Sequence[str]]) -> dict[str, Glyph]:
    """Every glyph of the font, starting with the rows that font.py draws."""
    glyphs = {character: Glyph.from_rows(rows) for character, rows in basic.items()}
    for text in (drawings.LATIN, drawings.GREEK, drawings.CYRILLIC, drawings.SIGNS):
        glyphs.update(parse(text))
    glyphs.update({space: Glyph(frozenset(), width) for space, width in drawings.SPACES.items()})
    for pair in drawings.TWINS.split():
        glyphs[pair[0]] = glyphs[pair[1]]
    for first, last in RANGES:
        for character in map(chr, range(first, last + 1)):
            if character not in glyphs and unicodedata.category(character) != "Cn":
                glyphs[character] = compose(character, glyphs)
    for mark, form in MARKS.items():
        glyphs[mark] = Glyph(form.moved(MARK_CENTRE - form.width // 2, 0).pixels, 0)
    for character, glyph in glyphs.items():
        if any(not TOP_ROW <= y <= BOTTOM_ROW for _, y in glyph.pixels):
            raise ValueError(f"{character} reaches into another line")
    return glyphs


def name(character: str) -> str:
    return f"uni{ord(character):04X}"


def features(glyphs: Mapping[str, Glyph], unit: int) -> str:
    """OpenType rules that set a mark on a letter when no one glyph has both.

    Without them a text shaper guesses, and lands between pixels. `unit` is the size of a pixel.
    """

    def group(characters: Iterable[str]) -> str:
        return f"[{' '.join(map(name, characters))}]"

    def anchor(column: int, row: int) -> str:
        return f"<anchor {column * unit} {(LAST_ROW_ABOVE_BASELINE - row) * unit}>"

    above = [mark for mark in MARKS if is_above(mark)]
    below = [mark for mark in MARKS if not is_above(mark)]
    positions = "\n".join(
        f"pos base {name(character)} {anchor(glyph.width // 2, glyph.top)} mark @above"
        f" {anchor(glyph.width // 2, glyph.bottom)} mark @below;"
        for character, glyph in glyphs.items()
        if character.isalpha()
    )
    return f"""
        languagesystem DFLT dflt;
        markClass {group(above)} {anchor(MARK_CENTRE, SMALL_LETTER_TOP)} @above;
        markClass {group(below)} {anchor(MARK_CENTRE, LAST_ROW_ABOVE_BASELINE)} @below;
        feature ccmp {{ sub {group(DOTLESS)}' @above by {group(DOTLESS.values())}; }} ccmp;
        feature mark {{ {positions} }} mark;
    """
