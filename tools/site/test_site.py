"""Plays the site that build.py has built. See docs/browser.md."""

import datetime
import functools
import json
import tempfile
import unittest
import urllib.parse
from pathlib import Path
from typing import Any

from browser import ROOT, SITE, SiteTest, Tab, desktop
from build import assemble, fill_page, page_messages
from playwright.sync_api import Route

# Points on the workshop's panel.
LINK_BUTTON = (305, 85)
EXPORT_TAB = (343, 115)
JSON_BUTTON = (118, 224)
CONFIG_TAB = (28, 136)
CONFIG_TEXT = (200, 250)
APPLY_BUTTON = (28, 166)

# Playwright shows every tab, whichever is in front.
HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    Object.defineProperty(document, "visibilityState", { value: "hidden" });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
WATCH_SOUND = """
    globalThis.AudioContext = class extends AudioContext {
        constructor(...options) { super(...options); globalThis.sound = this; }
    };"""

# Keeps sound asleep until a gamepad's button is down, as a browser's policy would.
GAMEPAD = """
    const buttons = [{ pressed: false, value: 0 }];
    globalThis.pad = { index: 0, id: "pad", mapping: "", connected: true, axes: [], buttons };
    navigator.getGamepads = () => (pad.buttons[0].pressed ? [pad] : []);
    globalThis.AudioContext = class extends AudioContext {
        constructor(...options) { super(...options); globalThis.sound = this; this.suspend(); }
        async resume() { if (pad.buttons[0].pressed && pad.counts) await super.resume(); }
    };"""
RELEASED = ROOT / "tests/data/6636ff3"


def start_run(tab: Tab, keys: str = "Enter") -> None:
    """By these keys from the title screen, with the first weapon."""
    tab.press(*keys.split())
    # A page of choices ignores keys for its first 0.45 seconds, which quick frames do not fill.
    tab.page.wait_for_timeout(500)
    tab.frames(2)
    tab.press("Enter")


def play_and_pause(tab: Tab, keys: str) -> None:
    """For at least a quarter of a second a key, however quick the frames are."""
    for key in keys.split():
        tab.press(key, frames=4)
        tab.page.wait_for_timeout(250)
    tab.press("Escape")


def ticks(tab: Tab, name: str = "run.json") -> int:
    """Of the run that is saved under this name."""
    return round(float(tab.stored(name)["stats"]["seconds"]) * 60)


def open_settings(tab: Tab, *keys: str) -> None:
    """From the title screen with New run selected, and then presses these keys there."""
    tab.press("w", "Enter", *keys)


def fulfil(answer: dict[str, Any], route: Route) -> None:
    route.fulfill(**answer)


def exported_level(tab: Tab) -> object:
    """With the workshop open."""
    tab.click(EXPORT_TAB)
    return json.loads(tab.download(lambda: tab.click(JSON_BUTTON)).read_bytes())


class Runs(SiteTest):
    def test_a_run_goes_on_after_a_reload_and_its_recording_verifies_on_the_desktop(self) -> None:
        tab = self.tab().open("?seed=moss")
        start_run(tab)
        play_and_pause(tab, "d Space s Shift a w")
        before = tab.stored("run.json")
        self.assertEqual(before["run"]["seed"], "moss")

        ticks_before = ticks(tab)
        tab.open()
        tab.press("Enter")
        self.assertEqual(tab.stored("run.json")["run"], before["run"])
        play_and_pause(tab, "a Space w d s")
        self.assertGreater(ticks(tab), ticks_before + 60)
        total = ticks(tab)

        # Abandon, and confirm.
        tab.press("d", "d", "Enter", "d", "Enter")
        played = tab.stored("recordings/run.json")["contents"]["ticks"]
        self.assertEqual(played, total)
        self.assertNotIn("run.json", tab.files())
        self.assertEqual([name for name in tab.small_files() if "recordings" in name], [])
        # Up from New run to History, up to Recordings, the first of them, and on to Download.
        tab.open().press("w", "w", "w", "w", "Enter", "w", "Enter", "Enter", "d")
        verdict = desktop("replay", "--verify", tab.download(lambda: tab.press("Enter"))).decode()
        self.assertRegex(verdict, f"all {played} ticks agree .* recorded on browser")

    def test_two_tabs_keep_a_run_each_and_one_that_is_closed_or_hidden_loses_nothing(self) -> None:
        profile = self.profile()
        first = self.tab(profile).open("?seed=one")
        start_run(first)
        first.press("d", frames=4)
        first.page.evaluate(HIDE)
        at_hiding = ticks(first)
        self.assertGreater(at_hiding, 0)

        second = self.tab(profile).open()
        # The daily run.
        start_run(second, "s Enter Enter")
        second.press("d", frames=4)
        second.page.close(run_before_unload=True)
        first.until(lambda: ticks(first, "run-2.json"))
        first.frames(5)
        self.assertEqual(first.stored("run.json")["run"]["seed"], "one")
        paused = ticks(first)
        first.press("d", frames=30)
        self.assertEqual(ticks(first), paused)

        today = datetime.datetime.now(datetime.UTC).date()
        daily = first.stored("run-2.json")["run"]
        self.assertTrue(daily["is_daily"])
        day = datetime.date.fromisoformat(daily["seed"])
        self.assertIn((today - day).days, [0, 1])

    def test_the_game_goes_on_where_storage_is_full_or_blocked(self) -> None:
        for refusal in [
            "Storage.prototype.setItem = () => { throw new QuotaExceededError(); }",
            "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })",
        ]:
            with self.subTest(refusal):
                tab = self.tab(self.profile(refusal))
                start_run(tab.open())
                play_and_pause(tab, "d")
                cause = "full" if "Quota" in refusal else "blocked"
                self.assertIn(f"this browser's storage is {cause}", "\n".join(tab.log))
                self.assertTrue(tab.page.is_hidden("#cover"))
                tab.page.close()

    def test_back_and_then_forward_goes_on_with_the_same_run(self) -> None:
        tab = self.tab()
        tab.page.goto(self.address + "style.css")
        start_run(tab.open("?seed=moss"))
        tab.press("d", frames=4)
        tab.page.evaluate("globalThis.isSamePage = true")
        tab.page.go_back(wait_until="commit")
        tab.page.go_forward(wait_until="commit")
        tab.frames(10)
        self.assertTrue(tab.page.evaluate("globalThis.isSamePage"))
        self.assertFalse(tab.page.evaluate("deepwarren.claims.isFree('run.json')"))
        self.assertNotIn("taken up", "\n".join(tab.log))


class Storage(SiteTest):
    def test_recordings_that_fill_local_storage_move_out_of_it_and_the_run_saves(self) -> None:
        tab = self.tab()
        tab.page.goto(self.address + "style.css")
        recording = (RELEASED / "recordings/daily-by-keys.json").read_text()
        filled = tab.page.evaluate(
            """(text) => {
                for (let slot = 2; ; slot++) {
                    const item = `${slot}\\n${text.padEnd(650_000)}`;
                    try { localStorage.setItem(`deepwarren/recordings/run-${slot}.json`, item); }
                    catch { return slot - 2; }
                }
            }""",
            recording,
        )
        start_run(tab.open())
        play_and_pause(tab, "d")
        self.assertGreater(ticks(tab), 0)
        self.assertEqual([name for name in tab.small_files() if "recordings" in name], [])
        kept = [text for name, text in tab.files().items() if name.startswith("recordings/run")]
        self.assertEqual([text.strip() for text in kept], [recording.strip()] * filled)

    def test_a_run_is_saved_although_its_recording_cannot_be(self) -> None:
        tab = self.tab(self.profile("IDBFactory.prototype.open = () => { throw new Error(); }"))
        start_run(tab.open())
        play_and_pause(tab, "d")
        self.assertGreater(ticks(tab), 0)
        self.assertIn("Cannot save recordings/unfinished/run.json", "\n".join(tab.log))

    def test_a_desktops_data_comes_to_the_browser_and_goes_back(self) -> None:
        old, new = (Path(self.enterContext(tempfile.TemporaryDirectory())) for _ in range(2))
        (old / "deepwarren/recordings").mkdir(parents=True)
        for source, name in [
            ("profile.json", "profile.json"),
            ("saves/dungeon.json", "run.json"),
            ("recordings/sword-rush.json", "recordings/run.json"),
        ]:
            (old / "deepwarren" / name).write_bytes((RELEASED / source).read_bytes())
        desktop("data", "export", old / "all.json", home=old)

        tab = self.tab().open()
        # Up and right to Your data, down to Import, and in its page on to Import again.
        open_settings(tab, "w", "d", "Enter", "s")
        with tab.page.expect_file_chooser() as chooser:
            # Playwright takes a moment to begin catching the dialog.
            tab.frames(3)
            tab.press("Enter")
        chooser.value.set_files(old / "all.json")
        tab.frames(10)
        tab.press("s", "Enter")
        self.assertEqual(tab.stored("run.json")["run"]["seed"], "moss")
        tab.stored("recordings/run.json")

        # Continue is selected now.
        tab.open().press("w")
        open_settings(tab, "w", "d", "Enter")
        desktop("data", "import", tab.download(lambda: tab.press("Enter")), home=new)
        desktop("data", "export", new / "all.json", home=new)
        before, after = (json.loads((home / "all.json").read_bytes()) for home in (old, new))
        self.assertEqual(after["profile"]["history"], before["profile"]["history"])
        self.assertEqual(after["recordings"], before["recordings"])
        self.assertEqual(after["runs"][0]["floor"], before["runs"][0]["floor"])
        self.assertEqual(after["runs"][0]["recording"], before["runs"][0]["recording"])


class Links(SiteTest):
    def test_a_link_opens_the_level_that_the_same_flags_give_on_the_desktop(self) -> None:
        tab = self.tab()
        for scene, seed, settings in [
            ("dungeon", "42", []),
            ("dungeon", "a&b é", ["biome=mines", "dungeon.caves=0.6", "dungeon.mined_rooms=1"]),
            ("maze", "moss", ["maze.algorithm=wilson", "maze.width=30"]),
            ("minefield", "7", []),
        ]:
            with self.subTest(scene=scene, seed=seed):
                pairs = [("seed", seed), *(("set", setting) for setting in settings)]
                tab.open("?" + urllib.parse.urlencode([("scene", scene), *pairs])).press("F1")
                flags = [f"--{name}={value}" for name, value in pairs]
                wanted = json.loads(desktop("generate", scene, "--format=json", *flags))
                self.assertEqual(exported_level(tab), wanted)

    def test_the_config_is_kept_and_the_copied_link_gives_its_level_to_anyone(self) -> None:
        tab = self.tab(self.profile(permissions=["clipboard-read", "clipboard-write"]))
        tab.open("?scene=maze&seed=moss").press("F1")
        tab.click(CONFIG_TAB)
        tab.click(CONFIG_TEXT)
        tab.press("Control+a")
        tab.page.keyboard.type("maze.width = 7")
        tab.click(APPLY_BUTTON)
        self.assertEqual(tab.files()["assets/config.toml"], "maze.width = 7")
        tab.click(LINK_BUTTON)
        link = tab.page.evaluate("navigator.clipboard.readText()")
        self.assertTrue(link.startswith(self.address + "?"), link)
        tab.page.close()

        stranger = self.tab().open(link.removeprefix(self.address))
        stranger.press("F1")
        flags = ["--seed=moss", "--set=maze.width=7", "--format=json"]
        self.assertEqual(exported_level(stranger), json.loads(desktop("generate", "maze", *flags)))
        self.assertNotIn("assets/config.toml", stranger.files())

    def test_a_link_that_the_clipboard_refuses_is_shown_to_be_selected(self) -> None:
        refusal = "Clipboard.prototype.writeText = () => Promise.reject(new Error())"
        tab = self.tab(self.profile(refusal)).open("?scene=maze&seed=moss&ref=friend")
        tab.press("F1")
        self.assertTrue(tab.page.is_hidden("#message"))
        tab.click(LINK_BUTTON)
        tab.page.wait_for_selector("#message")
        self.assertRegex(tab.page.inner_text("#message"), "(?s)refused to copy.*seed=moss")

    def test_a_bad_link_is_told_as_text_over_the_title_screen(self) -> None:
        tab = self.tab().open("?scene=maze&set=<img src=x>=1")
        self.assertIn("--set <img src=x>=1", tab.page.inner_text("#message"))
        self.assertEqual(tab.page.locator("#message img").count(), 0)
        tab.press("Enter", frames=10)
        self.assertTrue(tab.page.is_hidden("#message"))
        self.assertNotIn("run.json", tab.files(), "the key has reached the title screen too")
        start_run(tab)
        self.assertEqual(tab.stored("run.json")["run"]["floor"], 0)


class Page(SiteTest):
    def test_the_game_fills_the_window_and_shares_keys_mouse_and_sound(self) -> None:
        tab = self.tab(self.profile(WATCH_SOUND, device_scale_factor=1.5)).open()
        tab.page.set_viewport_size({"width": 500, "height": 300})
        box = {"x": 0, "y": 0, "width": 500, "height": 300}
        tab.until(lambda: tab.page.locator("#game").bounding_box() == box)

        tab.page.evaluate("""() => {
            globalThis.kept = [];
            const note = (event) => event.defaultPrevented && kept.push(event.key ?? event.type);
            ["keydown", "contextmenu"].forEach((type) => addEventListener(type, note));
        }""")
        tab.press("ArrowDown", "Tab", "Control+l", "Alt+d", "F11", "F3")
        tab.page.mouse.click(5, 5, button="right")
        self.assertEqual(tab.page.evaluate("kept"), ["ArrowDown", "Tab", "F3", "contextmenu"])
        tab.until(lambda: tab.page.evaluate("sound.state") == "running")
        tab.page.evaluate(HIDE)
        tab.until(lambda: tab.page.evaluate("sound.state") == "suspended")

    def test_the_mouses_back_button_stays_in_the_game(self) -> None:
        tab = self.tab()
        tab.page.goto(self.address + "style.css")
        mouse = tab.page.context.new_cdp_session(tab.open().page)
        for step in ["mousePressed", "mouseReleased"]:
            event = {"type": step, "x": 600, "y": 20, "button": "back", "clickCount": 1}
            mouse.send("Input.dispatchMouseEvent", event)
        tab.frames(10)
        self.assertEqual(tab.page.evaluate("location.href"), self.address)

    def test_the_fullscreen_setting_goes_off_when_the_browser_leaves_full_screen(self) -> None:
        tab = self.tab().open()
        open_settings(tab, "s", "s", "Enter")
        tab.until(lambda: tab.page.evaluate("Boolean(document.fullscreenElement)"))
        tab.frames(3)
        self.assertTrue(tab.stored("settings.json")["fullscreen"])
        tab.page.evaluate("document.exitFullscreen()")
        tab.until(lambda: not tab.stored("settings.json")["fullscreen"])

    def test_a_gamepad_wakes_the_sound_or_the_page_says_what_will(self) -> None:
        tab = self.tab(self.profile(GAMEPAD)).open()
        tab.page.evaluate("pad.buttons[0].pressed = true")
        tab.page.wait_for_selector("#sound-hint")
        tab.page.evaluate("pad.counts = true")
        tab.page.wait_for_selector("#sound-hint", state="hidden")
        self.assertEqual(tab.page.evaluate("sound.state"), "running")

    def test_a_script_that_does_not_arrive_or_does_not_run_is_told(self) -> None:
        for script in ["start.js", "host.js", "storage.js"]:
            for status, body in [(404, ""), (200, "not a script")]:
                with self.subTest(script=script, status=status):
                    page = self.profile().new_page()
                    answer = {"status": status, "body": body, "content_type": "text/javascript"}
                    page.route(f"**/{script}?*", functools.partial(fulfil, answer))
                    page.goto(self.address, wait_until="networkidle")
                    self.assertIn("could not be loaded", page.inner_text("#status"))
                    self.assertTrue(page.is_hidden("#loading"))

    def test_a_download_that_is_cut_short_is_told(self) -> None:
        tab = self.tab()
        part = (SITE / "game.xz").read_bytes()[:100_000]
        tab.page.route("**/game.xz?*", lambda route: route.fulfill(body=part))
        with self.assertRaisesRegex(AssertionError, "game.xz is damaged"):
            tab.open()

    def test_the_page_says_what_a_browser_lacks(self) -> None:
        for lack, profile in [
            ("WebGL2", self.profile("HTMLCanvasElement.prototype.getContext = () => null")),
            ("a keyboard", self.profile(has_touch=True, is_mobile=True)),
        ]:
            with self.subTest(lack), self.assertRaisesRegex(AssertionError, f"needs {lack}"):
                self.tab(profile).open()


class Messages(unittest.TestCase):
    def test_the_page_takes_its_text_from_the_games_messages(self) -> None:
        page = assemble({"game.xz": b""})["index.html"].decode()
        self.assertIn("<button>Close</button>", page)
        self.assertIn('"web-progress": "{loaded} of {total} MB"', page)
        self.assertNotIn("$", page)

    def test_a_message_is_escaped_in_the_page_and_in_its_script(self) -> None:
        messages = page_messages('other = No\n# A comment\nweb-a = "</script>" {$x} é\n')
        text, table = fill_page("${web-a}\n$messages", messages, "", 0).splitlines()
        self.assertEqual(text, "&quot;&lt;/script&gt;&quot; {x} é")
        self.assertEqual(json.loads(table), {"web-a": '"</script>" {x} é'})
        self.assertNotIn("<", table)

    def test_a_message_that_is_missing_or_not_plain_is_refused_by_name(self) -> None:
        for text in ["{ $n ->\n   *[other] Many\n}", "One\n    Two", "{ another }"]:
            with self.subTest(text), self.assertRaisesRegex(SystemExit, "web-a must be one line"):
                page_messages(f"web-a = {text}\n")
        with self.assertRaisesRegex(SystemExit, "web-b"):
            fill_page("${web-b}", {}, "", 0)


if __name__ == "__main__":
    unittest.main()
