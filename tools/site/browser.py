"""Serves the built site from a folder of a local host, and plays it in Chromium."""

import contextlib
import functools
import http.server
import json
import os
import shutil
import subprocess
import tempfile
import threading
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from playwright.sync_api import BrowserContext, sync_playwright

ROOT = Path(__file__).resolve().parents[2]
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"))
DESKTOP_GAME = os.environ.get("DEEPWARREN", TARGET / "debug/deepwarren")
SITE = ROOT / "target/site"
# WebGL2 without a GPU.
FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
FLAGS += ["--disable-background-networking", "--disable-quic"]
# Only a hang takes this long.
PATIENCE_SECONDS = 120

# What IndexedDB holds, as the game's own script would find it.
LARGE_FILES = """async () => {
    if ((await indexedDB.databases()).length === 0) return {};
    const answer = (request) => new Promise((go) => (request.onsuccess = () => go(request.result)));
    const database = await answer(indexedDB.open("deepwarren"));
    const files = database.transaction("files").objectStore("files");
    const [names, items] = await Promise.all([files.getAllKeys(), files.getAll()].map(answer));
    database.close();
    return Object.fromEntries(names.map((name, index) => [name, items[index]]));
}"""

T = TypeVar("T")


def desktop(*arguments: str | Path, home: Path | None = None) -> bytes:
    """What the desktop's game prints, with no config, and with this home or an empty one."""
    with tempfile.TemporaryDirectory() as empty:
        folder = str(home or empty)
        variables = os.environ | {"XDG_DATA_HOME": folder, "XDG_CONFIG_HOME": folder}
        command = [DESKTOP_GAME, *arguments]
        done = subprocess.run(command, cwd=empty, env=variables, stdout=subprocess.PIPE, check=True)
        return done.stdout


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass

    def handle(self) -> None:
        # A page that has failed to start calls its download off.
        with contextlib.suppress(ConnectionError):
            super().handle()


class Tab:
    def __init__(self, context: BrowserContext, address: str) -> None:
        self.page, self.address = context.new_page(), address
        self.faults: list[str] = []
        self.log: list[str] = []
        self.page.on("console", lambda line: self.log.append(line.text))
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))

    def open(self, query: str = "") -> "Tab":
        self.page.goto(self.address + query)
        self.page.wait_for_selector("#loading", state="hidden")
        if self.page.is_visible("#cover"):
            raise AssertionError(self.page.inner_text("#status"))
        self.frames(5)
        return self

    def frames(self, count: int) -> None:
        for _ in range(count):
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def press(self, *keys: str, frames: int = 1) -> None:
        """Each in turn. A chord is written like Control+a."""
        for chord in (key.split("+") for key in keys):
            for key in chord:
                self.page.keyboard.down(key)
                self.frames(frames)
            for key in reversed(chord):
                self.page.keyboard.up(key)
            self.frames(3)

    def click(self, point: tuple[int, int]) -> None:
        self.page.mouse.move(*point)
        for step in (self.page.mouse.down, self.page.mouse.up):
            self.frames(2)
            step()
        self.frames(2)

    def download(self, action: Callable[[], None]) -> Path:
        with self.page.expect_download() as download:
            action()
        return download.value.path()

    def until(self, look: Callable[[], T | None]) -> T:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (seen := look()):
            if time.monotonic() > deadline:
                raise TimeoutError("the game did not get there")
            self.frames(1)
        return seen

    def small_files(self) -> dict[str, str]:
        """Those in local storage."""
        items: dict[str, str] = self.page.evaluate("({...localStorage})")
        stored = {key.removeprefix("deepwarren/"): item for key, item in items.items()}
        return {name: item.split("\n", 1)[1] for name, item in stored.items() if name not in items}

    def files(self) -> dict[str, str]:
        large: dict[str, str] = self.page.evaluate(LARGE_FILES)
        return self.small_files() | {name: item.split("\n", 1)[1] for name, item in large.items()}

    def stored(self, name: str) -> Any:
        return json.loads(self.until(lambda: self.files().get(name)))


class SiteTest(unittest.TestCase):
    """Each test has a browser profile of its own, and fails if a page throws."""

    address: str
    new_context: Callable[..., BrowserContext]

    @classmethod
    def setUpClass(cls) -> None:
        # From one folder up, so that the site is not at the host's root.
        handler = functools.partial(QuietHandler, directory=str(SITE.parent))
        server = cls.enterClassContext(http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        cls.addClassCleanup(server.shutdown)
        cls.address = f"http://127.0.0.1:{server.server_port}/site/"

        program = os.environ.get("CHROMIUM") or shutil.which("chromium")
        if not program:
            raise FileNotFoundError("put chromium on the PATH, or its path into CHROMIUM")
        chromium = cls.enterClassContext(sync_playwright()).chromium
        # Playwright turns off the cache from which Back and Forward restore a page.
        kept = ["--disable-back-forward-cache"]
        browser = chromium.launch(executable_path=program, args=FLAGS, ignore_default_args=kept)
        cls.new_context = browser.new_context

    def profile(self, script: str = "", **options: object) -> BrowserContext:
        """The script runs before each of its pages."""
        context = self.new_context(viewport={"width": 640, "height": 400}, **options)
        self.addCleanup(context.close)
        context.set_default_timeout(PATIENCE_SECONDS * 1000)
        context.add_init_script(script)
        return context

    def tab(self, profile: BrowserContext | None = None) -> Tab:
        tab = Tab(profile or self.profile(), self.address)
        self.addCleanup(lambda: self.assertEqual(tab.faults, []))
        return tab
