use std::fs;

use serde_json::json;

use super::Folder;

impl Folder {
    pub(super) fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), bytes).unwrap();
    }
}

const DIRE_RAT: &str = "like = \"rat\"\nname = \"Dire rat\"\nhealth = 12\nweight = 30\n";

#[test]
fn mods_are_found_in_assets_beside_the_config_or_by_flag_and_are_listed_merged() {
    let folder = Folder::new();
    for mods in ["assets/mods", "mine/mods", "other"] {
        folder.write(&format!("{mods}/monsters/dire-rat.toml"), DIRE_RAT);
    }
    folder.write("mine/config.toml", "");
    for (flags, mods) in
        [("", "assets/mods"), ("--config mine/config.toml", "mine/mods"), ("--mods other", "other")]
    {
        let content = folder.json(&format!("content --format json {flags}"));
        let lengths = ["biomes", "rooms", "monsters", "weapons", "relics"]
            .map(|list| content[list].as_array().unwrap().len());
        let rat =
            content["monsters"].as_array().unwrap().iter().find(|it| it["like"] == "rat").unwrap();
        let built_in = |list: &str| {
            fs::read_dir(format!("{}/assets/content/{list}", env!("CARGO_MANIFEST_DIR")))
                .unwrap()
                .count()
        };
        assert_eq!(
            lengths,
            [4, built_in("rooms"), built_in("monsters") + 1, 4, built_in("relics")]
        );
        assert_eq!(json!([rat["id"], rat["health"], rat["speed"]]), json!(["dire-rat", 12, 4.2]));
        assert!(rat["from"][0].as_str().unwrap().replace('\\', "/").starts_with(mods));
    }
    assert_eq!(folder.stdout("content monsters/dire-rat"), DIRE_RAT);
    assert!(folder.stdout("generate dungeon --seed 1 --format json").contains("dire-rat"));
    folder.assert_fails("content monsters/rta", 2, "monsters/rat");
    folder.assert_fails("content --mods nowhere", 2, "--mods nowhere");
}

impl Folder {
    /// What a `check` that succeeds writes to standard error.
    fn notes(&self, flags: &str) -> String {
        let output = self.run(&format!("check {flags}"));
        let notes = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success(), "{notes}");
        notes.replace('\\', "/")
    }
}

fn built_in_asset(path: &str) -> Vec<u8> {
    fs::read(format!("{}/assets/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn every_folder_of_mods_applies_in_the_order_of_the_flags() {
    let folder = Folder::new();
    folder.write("a/monsters/dire-rat.toml", DIRE_RAT);
    folder.write("a/monsters/rat.toml", "health = 7\nspeed = 9");
    folder.write("b/monsters/rat.toml", "health = 8");
    folder.write("b/monsters/king.toml", "like = 'dire-rat'");
    folder.write("a/sounds/hit.wav", built_in_asset("sounds/blast.wav"));
    folder.write("b/sounds/hit.wav", built_in_asset("sounds/shoot.wav"));
    for (line, health) in [
        ("--mods a content --mods b", 8),
        ("content --mods a --mods b", 8),
        ("--mods b --mods a content", 7),
    ] {
        let rat = folder.json(&format!("{line} monsters/rat --format json"));
        assert_eq!(json!([rat["health"], rat["speed"]]), json!([health, 9]), "{line}");
        assert_eq!(folder.json(&format!("{line} monsters/king --format json"))["health"], 12);
    }
    folder.assert_fails("check --mods a --mods nowhere --mods b", 2, "--mods nowhere");
}

#[test]
fn what_systems_and_editors_leave_behind_is_passed_over_in_silence() {
    let folder = Folder::new();
    folder.write("mods/monsters/dire-rat.toml", DIRE_RAT);
    for litter in [
        "__MACOSX/monsters/._dire-rat.toml",
        "monsters/._dire-rat.toml",
        "monsters/.DS_Store",
        "monsters/Thumbs.db",
        "monsters/desktop.ini",
        "monsters/dire-rat.toml~",
        "monsters/dire-rat.toml.bak",
        "monsters/@eaDir/dire-rat.toml/SYNOFILE_THUMB.png",
        "monsters/PaxHeader/dire-rat.toml",
        "$RECYCLE.BIN/S-1-5-21/$R1.toml",
        "System Volume Information/x/IndexerVolumeGuid",
        ".git/hooks/config.toml",
        "art/drafts/imp.xcf",
        "monsters/README.txt",
    ] {
        folder.write(&format!("mods/{litter}"), b"\0\x05\x16\x07");
    }
    assert_eq!(folder.notes("--mods mods"), "");
    assert_eq!(folder.stdout("content monsters/dire-rat --mods mods"), DIRE_RAT);
}

#[test]
fn a_loose_mod_is_told_where_to_go_and_a_config_among_the_mods_stops_nothing() {
    let folder = Folder::new();
    folder.write("pack/monsters/dire-rat.toml", DIRE_RAT);
    folder.write("pack/config.toml", "[dungeon]\nrooms = 13");
    assert!(
        folder.notes("--mods pack").contains("pack/config.toml was not loaded: it is a config")
    );
    assert_eq!(folder.notes("--mods pack --config ./pack/config.toml"), "");
    assert_eq!(folder.notes("--mods pack/monsters"), "");
    folder.write("pack/x.toml", DIRE_RAT);
    for flag in ["pack", "pack/", "./pack"] {
        folder.assert_fails(&format!("check --mods {flag}"), 2, "loose in the mods folder");
    }
}

#[test]
fn check_names_each_file_that_looks_like_content_and_has_no_effect() {
    let folder = Folder::new();
    let cases = [
        ("mods/sounds/hit.mp3", "WAV or Ogg Vorbis"),
        ("mods/sounds/shoot.ogg", "the WAV of the same name"),
        ("mods/music/cellars.ogg", "music cannot be replaced"),
        ("mods/art/rat.JPG", "must be a PNG"),
        ("mods/art/old/rat.gif", "must be a PNG"),
        ("mods/monsters/imp.txt", "end in .toml"),
        ("mods/monsters/imp", "end in .toml"),
        ("mods/monsters/imp.yaml", "only TOML"),
        ("mods/monsters/#imp.toml", "hidden"),
        ("mods/pack.zip", "unpack"),
        ("presets/old/den.toml", "straight in presets/"),
        ("sounds/hit.flac", "WAV or Ogg Vorbis"),
        ("content/imp.toml", "does not look there"),
        ("monsters/imp.toml", "does not look there"),
    ];
    cases.iter().for_each(|(path, _)| folder.write(&format!("assets/{path}"), "x"));
    folder.write("assets/mods/sounds/shoot.wav", built_in_asset("sounds/blast.wav"));
    folder.write("assets/mods/sounds/hti.wav", built_in_asset("sounds/blast.wav"));
    let notes = folder.notes("");
    for (path, reason) in cases {
        let start = format!("note: assets/{path} was not loaded: ");
        assert!(
            notes.lines().any(|it| it.starts_with(&start) && it.contains(reason)),
            "{path}\n{notes}"
        );
    }
    assert!(notes.contains("hti.wav has no effect"), "{notes}");
    assert_eq!(notes.lines().count(), cases.len() + 1, "{notes}");
}

#[test]
fn the_shipped_assets_get_no_note() {
    let mut command = Folder::new().command("check");
    let output = command.current_dir(env!("CARGO_MANIFEST_DIR")).output().unwrap();
    assert!(!String::from_utf8(output.stderr).unwrap().contains("note: assets"));
    assert!(output.status.success());
}

#[test]
fn check_reports_every_mistake_in_the_config_the_mods_and_the_art() {
    let folder = Folder::new();
    folder.write("assets/config.toml", "maze.widht = 3\nplayer.speed = 0\ndungeon.rooms = 900");
    folder.write("assets/mods/monsters/imp.toml", "like = 'rat'\nhealth = 0\npicture = 'imp'");
    folder.write("assets/mods/relics/deep/x.toml", "");
    fs::create_dir(folder.path("assets/art")).unwrap();
    image::RgbaImage::new(512, 512).save(folder.path("assets/art/tiles.png")).unwrap();
    for saying in [
        "config.toml:1",
        "config.toml:2",
        "config.toml:3",
        "imp.toml:2",
        "imp.toml:3",
        "one folder deep",
        "256×256",
    ] {
        folder.assert_fails("check", 2, saying);
    }
}

#[test]
fn check_names_a_mods_value_that_the_config_hides() {
    let folder = Folder::new();
    folder.write("assets/mods/monsters/rat.toml", "health = 12");
    let notes =
        String::from_utf8(folder.run("check --set content.monsters.rat.health=4").stderr).unwrap();
    assert!(notes.contains("rat.health = 4 hides") && notes.contains("rat.toml:1"), "{notes}");
}

#[test]
fn too_many_or_too_large_files_are_refused() {
    let folder = Folder::new();
    folder.write("big/monsters/imp.toml", vec![b'\n'; (1 << 20) + 1]);
    folder.assert_fails("check --mods big", 2, "larger than 1 MiB");
    (0..5).for_each(|index| folder.write(&format!("heavy/art/{index}.png"), vec![0; 4 << 20]));
    folder.assert_fails("check --mods heavy", 2, "more than 16 MiB");
    (0..1000)
        .for_each(|index| folder.write(&format!("many/monsters/{index}.toml"), "like = 'rat'"));
    folder.stdout("check --mods many");
    folder.write("many/monsters/last.toml", "like = 'rat'");
    folder.assert_fails("check --mods many", 2, "more than 1000 files");
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_folder_is_not_followed() {
    let folder = Folder::new();
    folder.write("outside/imp.toml", DIRE_RAT);
    for (mods, link, target) in
        [("a", "a/monsters/imp.toml", "outside/imp.toml"), ("b", "b/monsters", "outside")]
    {
        fs::create_dir_all(folder.path(link).parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(folder.path(target), folder.path(link)).unwrap();
        folder.assert_fails(&format!("content --mods {mods}"), 2, "leads out of the mods folder");
    }
}

#[test]
fn a_content_key_reaches_a_modded_thing_and_a_mistake_in_any_preset_names_its_line() {
    let folder = Folder::new();
    folder.write("assets/mods/monsters/imp.toml", "like = 'rat'\nname = 'Imp'\nweight = 0");
    let has_imp = |flags: &str| {
        let line = format!("generate dungeon --seed 1 --format json {flags}");
        folder.stdout(&line).contains("\"imp\"")
    };
    assert!(!has_imp("") && has_imp("--set content.monsters.imp.weight=1000"));
    folder.assert_fails("generate maze --set content.monsters.imp.health=0", 2, "1 to 1000");
    folder.write("assets/presets/unplayed.toml", "scene = 'maze'\ncontent.monsters.imq.health = 3");
    folder.assert_fails("check", 2, "unplayed.toml:2");
}
