//! The hero can always be seen. The bot plays a staged scene until the screen shows the moment.

use image::RgbImage;

use super::{
    harness::Display,
    pixels::{BLUE, GREEN, MAGENTA, Patch, colour_at, is_exactly, is_lit, largest_patch, require},
};

/// The hero is painted as a block of this many pixels, which is the size of the knight.
const HERO_SIZE: [i64; 2] = [12, 15];
const BOSS_SIDE: i64 = 64;
/// The game's own colours for a warning's edge, the hero's outline and a number's tag.
const WARNING_EDGE: [u8; 3] = [255, 158, 107];
const OUTLINE: [u8; 3] = [206, 249, 255];
const TAG_BORDER: [u8; 3] = [190, 200, 222];

fn display_with_plain_hero() -> Display {
    let display = Display::open();
    display
        .paint("hero", [12, 16], |_, [x, y]| ((2..14).contains(&x) && y >= 1).then_some(MAGENTA));
    display
}

/// Sets up a run of one arena with this map. Its boss stands still, outlasts the test, and has these keys.
fn stage_arena(display: &Display, map: &[&str], boss_keys: &str) {
    let map = map.join("\n");
    display.folder.write(
        "mods/rooms/stage.toml",
        format!("role = 'arena'\nbiomes = ['stage']\nturn = false\nmap = '''\n{map}\n'''\n[legend]\nM = 'block'"),
    );
    display.folder.write(
        "mods/monsters/block.toml",
        format!(
            "name = 'Block'\npicture = 'block'\nboss = true\nweight = 0\nhealth = 1000\ndamage = 0\n\
             knockback = 0\nflinches = false\nmove = {{ verb = 'stand' }}\n{boss_keys}"
        ),
    );
    display.folder.write("mods/weapons/sling.toml", "damage = 1\nswing_seconds = 5");
    // It is as dark as a biome can be.
    display.folder.write(
        "mods/biomes/stage.toml",
        "name = 'Stage'\nsheet = 'biome-cellars'\nlight = { brightness = 0.1, rock = 1, hero = '#ffffff' }",
    );
    // A quicker hero would pass the boss's place before the boss has come.
    let config = "seed = 1\nrun = { floors = ['arena'], biomes = ['stage'] }\n\
                  player = { speed = 1, dash_seconds = 10 }";
    display.folder.write("live.toml", config);
    display.folder.stdout("check --config live.toml");
}

/// The hero, if every pixel of it shows in its own colour.
fn whole_hero(screen: &RgbImage) -> Result<Patch, String> {
    let hero = largest_patch(screen, is_exactly(MAGENTA)).ok_or("the hero does not show")?;
    let is_whole = hero.is_shaped(HERO_SIZE) && hero.fullness() == 1.0;
    require(is_whole, format!("only part of the hero shows: {hero:?}")).map(|()| hero)
}

#[test]
#[ignore = "needs Xvfb and a driver for Vulkan"]
fn a_warning_lies_under_the_hero_and_the_monster_and_is_bright_in_the_dark() {
    let display = display_with_plain_hero();
    display.paint("block", [1, 16], |_, _| Some(BLUE));
    let slam = "windup_seconds = 5\nattacks.slam = { verb = 'sweep', radius = 8 }";
    stage_arena(&display, &[".......", ".......", ".@...M.", ".......", "......."], slam);
    let _game = display.start("--autoplay --weapon sling");
    display.wait_until(|screen| {
        let edge = largest_patch(screen, is_exactly(WARNING_EDGE)).ok_or("no warning shows")?;
        let hero = whole_hero(screen)?;
        let [x, y] = hero.middle();
        let is_red = |[red, green, blue]: [u8; 3]| red / 3 > green.max(blue) / 2;
        let beside = [-1, 1].map(|side| colour_at(screen, [x + side * hero.width * 7 / 12, y]));
        require(
            edge.width > 3 * hero.width && beside.into_iter().any(is_red),
            format!("the hero is not on a warning, but beside {beside:?}"),
        )?;
        let monster = largest_patch(screen, is_lit(BLUE)).ok_or("the monster does not show")?;
        require(
            monster.is_shaped([16, 16]) && monster.fullness() > 0.95,
            format!("only part of the monster shows: {monster:?}"),
        )
    });
}

#[test]
#[ignore = "needs Xvfb and a driver for Vulkan"]
fn the_hero_is_outlined_behind_a_boss_that_no_rock_cuts_off() {
    let display = display_with_plain_hero();
    display.paint("block", [1, BOSS_SIDE as u32], |_, _| Some(BLUE));
    // The boss's picture covers all the floor, and reaches past the walls on both sides.
    stage_arena(&display, &["@", ".", "M"], "");
    let _game = display.start("--autoplay --weapon sling");
    display.wait_until(|screen| {
        let boss = largest_patch(screen, is_lit(BLUE)).ok_or("the boss does not show")?;
        let outline = largest_patch(screen, is_exactly(OUTLINE)).ok_or("no outline shows")?;
        require(
            outline.is_shaped(HERO_SIZE) && (0.15..0.4).contains(&outline.fullness()),
            format!("{outline:?} is not the hero's outline"),
        )?;
        let [x, y] = outline.middle();
        let beside = [-1, 1].map(|side| colour_at(screen, [x + side * outline.width, y]));
        require(beside.into_iter().all(is_lit(BLUE)), format!("the outline is beside {beside:?}"))?;
        require(
            outline.width.abs_diff(boss.width * HERO_SIZE[0] / BOSS_SIDE) <= 2,
            format!("the boss is cut off: {boss:?} beside {outline:?}"),
        )
    });
}

#[test]
#[ignore = "needs Xvfb and a driver for Vulkan"]
fn the_hero_shows_on_a_number_and_the_number_shows_beside_it() {
    let display = display_with_plain_hero();
    display.paint("dug", [9, 16], |frame, [x, y]| match frame {
        0 => Some([40, 36, 50]),
        _ => ((4..12).contains(&x) && (3..12).contains(&y)).then_some(GREEN),
    });
    // The pure puzzle, and a siege.
    for waves in [0, 6] {
        let board =
            format!("minefield = {{ width = 16, height = 12, mines = 36, waves = {waves} }}");
        let config = format!("seed = 1\nplayer = {{ speed = 2, health = 30 }}\n{board}");
        display.folder.write("live.toml", config);
        let game = display.start("--autoplay --scene minefield");
        display.wait_until(|screen| {
            let hero = whole_hero(screen)?;
            let has_tag = |side: f64| {
                let zoom = hero.width as f64 / HERO_SIZE[0] as f64;
                let column = |out: f64| hero.middle()[0] + (side * out * zoom).round() as i64;
                let rows = hero.top - hero.height / 2..hero.top + hero.height * 3 / 2;
                let on_tag = rows.filter(|&y| {
                    let at = |out| colour_at(screen, [column(out), y]);
                    [9.5, 12.5, 15.5].map(at).into_iter().all(is_exactly(GREEN))
                        && is_exactly(TAG_BORDER)(at(17.0))
                });
                on_tag.count() as f64 >= 8.5 * zoom
            };
            require(has_tag(-1.0) || has_tag(1.0), format!("no whole number is beside {hero:?}"))
        });
        drop(game);
        display.wait_until(|screen| require(whole_hero(screen).is_err(), "it stays open".into()));
    }
}
