"""Decodes each piece and prints its length, its levels and the step across its loop's seam.

python3 tools/assets/music/measure.py [FILE.ogg ...]
"""

import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile  # type: ignore[import-not-found, import-untyped, unused-ignore]

MUSIC = Path(__file__).resolve().parents[3] / "assets/music"


class Measures(NamedTuple):
    samples: int
    seconds: float
    # Both in dBFS.
    rms: float
    peak: float
    # The step from the last sample to the first.
    seam: float
    # The size that 95% of steps keep under, in the 20 ms on the calmer side of the seam.
    nearby: float


def read(path: Path) -> Measures:
    samples, rate = soundfile.read(path, always_2d=True)
    ends = samples[: rate // 50], samples[-rate // 50 :]
    return Measures(
        samples=len(samples),
        seconds=len(samples) / rate,
        rms=float(10 * np.log10(np.mean(samples**2))),
        peak=float(20 * np.log10(np.abs(samples).max())),
        seam=float(np.abs(samples[0] - samples[-1]).max()),
        nearby=float(np.percentile(np.abs(np.diff(ends, axis=1)), 95, axis=(1, 2)).min()),
    )


def main() -> None:
    print("| Piece | Seconds | Samples | RMS dBFS | Peak dBFS | Seam step | Steps nearby | Bytes |")
    print("|---" * 8 + "|")
    for path in [Path(name) for name in sys.argv[1:]] or sorted(MUSIC.glob("*.ogg")):
        it = read(path)
        print(
            f"| {path.stem} | {it.seconds:.2f} | {it.samples} | {it.rms:.1f} | {it.peak:.1f} "
            f"| {it.seam:.4f} | {it.nearby:.4f} | {path.stat().st_size} |"
        )


if __name__ == "__main__":
    main()
