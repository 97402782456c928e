"""The music: `scores` holds the notes, `instruments` their sounds, and `studio` joins the two."""
