"""Plays the site that build.py has built. See docs/browser.md."""

import datetime
import json
import unittest
import urllib.parse

from browser import ROOT, SiteTest, Tab, desktop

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
    return int(tab.stored(name)["recording"]["ticks"])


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

        tab.open()
        tab.press("Enter")
        self.assertEqual(tab.stored("run.json")["run"], before["run"])
        play_and_pause(tab, "a Space w d s")
        self.assertGreater(ticks(tab), before["recording"]["ticks"] + 60)

        # Abandon, and confirm.
        tab.press("s", "s", "Enter", "s", "Enter")
        played = tab.stored("recordings/run.json")["contents"]["ticks"]
        self.assertNotIn("run.json", tab.files())
        # Up from New run to History, up to Recordings, the first of them, and down to Download.
        tab.open().press("w", "w", "w", "w", "Enter", "w", "w", "Enter", "Enter", "s")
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
        flags = ["--seed=moss", "--set=version=1", "--set=maze.width=7", "--format=json"]
        self.assertEqual(exported_level(stranger), json.loads(desktop("generate", "maze", *flags)))
        self.assertNotIn("assets/config.toml", stranger.files())

    def test_a_bad_link_is_told_as_text_over_the_title_screen(self) -> None:
        tab = self.tab().open("?scene=maze&set=<img src=x>=1")
        self.assertIn("--set <img src=x>=1", tab.page.inner_text("#message"))
        self.assertEqual(tab.page.locator("#message img").count(), 0)
        start_run(tab)
        self.assertEqual(tab.stored("run.json")["run"]["floor"], 0)
        self.assertTrue(tab.page.is_hidden("#message"))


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

    def test_a_download_that_is_cut_short_is_told(self) -> None:
        tab = self.tab()
        part = (ROOT / "target/site/game.xz").read_bytes()[:100_000]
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


if __name__ == "__main__":
    unittest.main()
