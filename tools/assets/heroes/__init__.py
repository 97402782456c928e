"""The heroes beside the knight. Each has a picture of twelve frames and all of a hero's poses."""

from PIL import Image

from heroes import conjurer, gardener, poses, sapper, surveyor


def pictures() -> dict[str, list[Image.Image]]:
    return {
        **poses.strips("hero-sapper", sapper.HERO),
        **poses.strips("hero-gardener", gardener.HERO),
        **poses.strips("hero-surveyor", surveyor.HERO),
        **poses.strips("hero-conjurer", conjurer.HERO),
    }
