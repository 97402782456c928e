"""The pieces, by the names of their files. `music.notation` explains how they are written."""

from music.scores import boss, cellars, hedges, mines, title

SCORES = {
    "title": title.SCORE,
    "cellars": cellars.SCORE,
    "hedges": hedges.SCORE,
    "mines": mines.SCORE,
    "boss": boss.SCORE,
}
