#!/usr/bin/env python3
"""Builds the game for browsers, as a folder of static files. See docs/browser.md."""

import argparse
import hashlib
import html
import json
import lzma
import re
import string
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TARGET = "wasm32-unknown-unknown"
MOST_BYTES = 10_000_000
MESSAGES = ROOT / "assets/text/en.ftl"
# A message of the page, with any indented lines or closing braces that continue it.
PAGE_MESSAGE = re.compile(r"^(web-[\w-]+) *= *(.*(?:\n+[ }].*)*)", re.MULTILINE)
VARIABLE = re.compile(r"\{ *\$(\w+) *\}")


class PageTemplate(string.Template):
    """A template in which a name in braces may be a message's id, as in ${web-close}."""

    braceidpattern = r"[a-z][a-z0-9-]*"


def run(*command: str | Path) -> str:
    """Its output. What it says on the way is shown, and its failure ends the build."""
    try:
        done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=False)
    except FileNotFoundError:
        sys.exit(f"error: {command[0]} is not installed")
    if done.returncode != 0:
        sys.exit(f"error: `{command[0]} {command[1]}` failed")
    return done.stdout.strip()


def target_folder() -> Path:
    metadata = json.loads(run("cargo", "metadata", "--format-version=1", "--no-deps"))
    return Path(metadata["target_directory"])


def compile_game(target: Path, is_quick: bool) -> dict[str, bytes]:
    if not Path(run("rustc", "--print", "target-libdir", "--target", TARGET)).is_dir():
        sys.exit(f"error: Rust cannot build for browsers yet\nhelp: rustup target add {TARGET}")
    profile = "web-quick" if is_quick else "web"
    run(
        "cargo",
        "build",
        "--locked",
        f"--profile={profile}",
        f"--target={TARGET}",
        "--bin=deepwarren",
    )
    bind = ["--manifest-path=tools/site/bind/Cargo.toml", f"--target-dir={target / 'bind'}"]
    with tempfile.TemporaryDirectory() as folder:
        run(
            "cargo", "run", "--locked", *bind, target / TARGET / profile / "deepwarren.wasm", folder
        )
        game = Path(folder, "game_bg.wasm").read_bytes()
        return {
            "game.xz": lzma.compress(game, preset=0 if is_quick else lzma.PRESET_DEFAULT),
            "game.js": Path(folder, "game.js").read_bytes(),
        }


def compile_unpacker(target: Path) -> dict[str, bytes]:
    package = ["--manifest-path=tools/site/unpack/Cargo.toml", f"--target-dir={target / 'unpack'}"]
    run("cargo", "build", "--locked", "--release", f"--target={TARGET}", *package)
    return {"unpack.wasm": (target / "unpack" / TARGET / "release" / "unpack.wasm").read_bytes()}


def page_messages(fluent: str) -> dict[str, str]:
    """The messages of a Fluent file whose ids begin with web-, with each variable as {name}."""
    messages = {}
    for name, text in PAGE_MESSAGE.findall(fluent):
        if re.search(r"[{}\n]", VARIABLE.sub("", text.strip())):
            sys.exit(f"error: the message {name} must be one line of text and variables")
        messages[name] = VARIABLE.sub(r"{\1}", text.strip())
    return messages


def fill_page(template: str, messages: dict[str, str], build: str, game_bytes: int) -> str:
    """Puts the messages into the page, both where it names them and as a table for its scripts."""
    in_html = {name: html.escape(text) for name, text in messages.items()}
    # An unescaped </script> in a message would end the script that holds the table.
    table = json.dumps(messages).replace("<", "\\u003c")
    try:
        page = PageTemplate(template)
        return page.substitute(in_html, messages=table, build=build, bytes=game_bytes)
    except KeyError as missing:
        sys.exit(f"error: index.html names the message {missing}, which does not exist")


def assemble(game: dict[str, bytes]) -> dict[str, bytes]:
    """The page names its files with a hash, so that a cache never mixes two builds."""
    sources = sorted(path for path in (ROOT / "web").iterdir() if not path.name.startswith("."))
    files = {path.name: path.read_bytes() for path in sources} | game
    build = hashlib.sha256(b"".join(files.values())).hexdigest()[:12]
    messages = page_messages(MESSAGES.read_text(encoding="utf-8"))
    filled = fill_page(files["index.html"].decode(), messages, build, len(files["game.xz"]))
    return files | {"index.html": filled.encode()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, metavar="DIR", help="default: target/site")
    parser.add_argument(
        "--quick", action="store_true", help="for testing: larger, and slower in play"
    )
    arguments = parser.parse_args()
    target = target_folder()
    site = arguments.output or target / "site"
    try:
        site.mkdir(parents=True, exist_ok=True)
        files = assemble(compile_game(target, arguments.quick) | compile_unpacker(target))
        for name, contents in files.items():
            (site / name).write_bytes(contents)
    except OSError as error:
        sys.exit(f"error: cannot write the site: {error}")
    size = sum(map(len, files.values()))
    if size > MOST_BYTES and not arguments.quick:
        sys.exit(f"error: the download is {size:,} bytes, and may be {MOST_BYTES:,} at most")
    print(f"{site}: a download of {size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
