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
    let notes = String::from_utf8(folder.run("check --set chaser.health=4").stderr).unwrap();
    assert!(notes.contains("chaser.health = 4 hides") && notes.contains("rat.toml:1"), "{notes}");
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
