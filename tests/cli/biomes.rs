//! Biomes, terrain, roles and spawns, as the exports carry them.

use serde_json::{Value, json};
use tiled::{Loader, PropertyValue};

use super::Folder;

fn glyph_at(level: &Value, grid: &str, x: i32, y: i32) -> char {
    level[grid][y as usize].as_str().unwrap().as_bytes()[x as usize].into()
}

#[test]
fn a_run_goes_through_three_biomes_and_the_key_wins_in_every_scene() {
    let folder = Folder::new();
    let biome = |line: &str| {
        folder.json(&format!("generate {line} --seed 1 --format json"))["biome"].clone()
    };
    let floors: Value = [1, 4, 5, 8, 9, 12]
        .into_iter()
        .map(|floor| biome(&format!("run --floor {floor} --set run.biomes=cellars,hedges,mines")))
        .collect();
    assert_eq!(floors, json!(["cellars", "cellars", "hedges", "hedges", "mines", "mines"]));
    for subject in ["dungeon", "maze", "minefield", "run --floor 1"] {
        assert_eq!(biome(&format!("{subject} --set biome=' Hedges'")), "hedges");
        assert_eq!(biome(&format!("{subject} --set run.biomes=classic")), "classic");
    }
    folder.write("assets/presets/garden.toml", "biome = 'hedges'\n[dungeon]");
    assert_eq!(biome("run --floor 1 --set run.floors=garden --set biome=mines"), "hedges");
}

#[test]
fn a_biome_must_exist_and_a_mod_can_add_one() {
    let folder = Folder::new();
    for command in ["generate maze", "sweep maze --seeds 1..2", "check", "content"] {
        folder.assert_fails(
            &format!("{command} --set biome=swamp"),
            2,
            "there is no biome `swamp`",
        );
    }
    folder.write("assets/presets/bog.toml", "biome = 'swamp'\n[maze]");
    folder.assert_fails("check", 2, "presets/bog.toml");
    folder.write(
        "assets/mods/biomes/swamp.toml",
        "like = 'hedges'\nname = 'Swamp'\nsheet = 'biome-swamp'",
    );
    folder.assert_fails("check", 2, "art/biome-swamp.png");
    folder.write("assets/mods/art/readme.md", "");
    let sheet = folder.path("assets/mods/art/biome-swamp.png");
    image::RgbaImage::new(256, 256).save(&sheet).unwrap();
    folder.assert_fails("check", 2, "256×352");
    let pink = image::Rgba([255, 0, 255, 255]);
    image::RgbaImage::from_pixel(256, 352, pink).save(&sheet).unwrap();
    folder.stdout("generate maze --set biome=swamp --output swamp.png");
    assert_eq!(image::open(folder.path("swamp.png")).unwrap().into_rgba8()[(0, 0)], pink);
}

#[test]
fn json_and_tiled_agree_on_terrain_roles_secrets_and_spawns() {
    let folder = Folder::new();
    let mut glyphs = std::collections::BTreeSet::new();
    for seed in 1..=4 {
        let level = folder.json(&format!("generate dungeon --seed {seed} --format json"));
        folder.stdout(&format!("generate dungeon --seed {seed} --output level.tmx"));
        let map = Loader::new().load_tmx_map(folder.path("level.tmx")).unwrap();
        assert_eq!(map.properties["biome"], PropertyValue::StringValue("cellars".into()));
        let layer = |name: &str| map.layers().find(|layer| layer.name == name).unwrap();
        let terrain = layer("terrain").as_tile_layer().unwrap();
        for (x, y) in
            (0..map.height as i32).flat_map(|y| (0..map.width as i32).map(move |x| (x, y)))
        {
            let kind = terrain.get_tile(x, y).and_then(|tile| tile.get_tile()?.user_type.clone());
            let (glyph, tile) =
                (glyph_at(&level, "terrain", x, y), glyph_at(&level, "tiles", x, y));
            let expected = match kind.as_deref() {
                Some("pillar") => ('o', '#'),
                Some("pit") => ('_', '#'),
                Some("water") => ('~', '.'),
                Some("grass") => (',', '.'),
                Some("spikes") => ('^', '.'),
                Some("crack") => ('.', '.'),
                _ => (tile, tile),
            };
            assert_eq!((glyph, tile), expected);
            glyphs.insert(glyph);
        }
        let objects = |name: &str| layer(name).as_object_layer().unwrap().object_data().to_vec();
        let at = |it: &tiled::ObjectData| json!([it.x as i32 / 16, it.y as i32 / 16]);
        let listed = |name: &str, entry: &dyn Fn(&Value) -> Value| {
            level[name].as_array().unwrap().iter().map(entry).collect::<Value>()
        };
        let spawns: Value =
            objects("spawns").iter().map(|it| json!([it.user_type, it.name, at(it)])).collect();
        assert_eq!(spawns, listed("spawns", &|it| json!([it["kind"], it["id"], it["at"]])));
        assert_eq!(
            objects("secrets").iter().map(at).collect::<Value>(),
            listed("secrets", &|it| it["door"][0].clone())
        );
        let text = |it: &tiled::ObjectData, name: &str| match it.properties.get(name) {
            Some(PropertyValue::StringValue(text)) => json!(text),
            _ => Value::Null,
        };
        let rooms: Value = objects("rooms")
            .iter()
            .map(|it| json!([text(it, "role"), text(it, "template")]))
            .collect();
        assert_eq!(rooms, listed("rooms", &|it| json!([it["role"], it["template"]])));
    }
    assert_eq!(glyphs.into_iter().collect::<String>(), "#,.^_o~");
}

#[test]
fn a_modded_map_is_stamped_as_drawn_and_the_png_shows_what_it_holds() {
    let folder = Folder::new();
    let (flags, mut pictures) = ("dungeon --seed 1 --set dungeon.caves=0", Vec::new());
    for (glyph, id) in [('.', None), ('b', Some("barrel")), ('r', Some("rat"))] {
        let map = format!(
            "weight = 1000\nmap = ['o.......o', '.........', '.~{glyph}..._..', '.........', 'o.......o']\nturn = false\nlegend.r = 'rat'"
        );
        folder.write("assets/mods/rooms/mine.toml", map);
        let level = folder.json(&format!("generate {flags} --format json"));
        let room = level["rooms"]
            .as_array()
            .unwrap()
            .iter()
            .find(|room| room["template"] == "mine")
            .unwrap();
        let [x, y, width, height] =
            ["x", "y", "width", "height"].map(|key| room[key].as_i64().unwrap() as i32);
        let find = |wanted| {
            let mut tiles = (y..y + height).flat_map(|y| (x..x + width).map(move |x| (x, y)));
            tiles.find(|&(x, y)| glyph_at(&level, "terrain", x, y) == wanted).unwrap()
        };
        let (water, pit) = (find('~'), find('_'));
        assert_eq!(((water.0 - pit.0).abs(), water.1), (5, pit.1));
        let at = [water.0 + (pit.0 - water.0).signum(), water.1];
        let spawn =
            level["spawns"].as_array().unwrap().iter().find(|spawn| spawn["at"] == json!(at));
        assert!(id.is_none_or(|id| spawn.unwrap()["id"] == id));
        folder.stdout(&format!("generate {flags} --output level.png"));
        let [x, y] = at.map(|tiles| 16 * tiles as u32);
        pictures.push(image::open(folder.path("level.png")).unwrap().crop_imm(x, y, 16, 16));
    }
    assert!(pictures[0] != pictures[1] && pictures[1] != pictures[2] && pictures[0] != pictures[2]);
}

#[test]
fn a_floor_is_exported_by_any_way_down_and_a_sweep_takes_them_all() {
    let folder = Folder::new();
    let scene = |ways: &str| {
        let level = folder.json(&format!("generate run --floor 2 --seed 1 --format json {ways}"));
        level["scene"].as_str().unwrap().to_owned()
    };
    assert_eq!(scene(""), scene("--ways 1"));
    let mut scenes = ["--ways 1", "--ways 2", "--ways 3"].map(scene);
    scenes.sort();
    assert_eq!(scenes, ["dungeon", "maze", "minefield"]);
    assert_eq!(folder.json("sweep run --floor 2 --seeds 1..4 --format json")["levels"], 12);
    assert_eq!(folder.json("sweep run --floor 2 --seeds 1..4 --ways 2 --format json")["levels"], 4);
    assert_eq!(folder.json("sweep run --floor 4 --seeds 1..4 --format json")["name"], "arena");
    folder.assert_fails("generate run --floor 2 --ways 4", 2, "1 or 2, or 3");
    folder.assert_fails("generate run --floor 3 --ways 3,3", 2, "no way 3 after floor 2");
    folder.assert_fails("sweep run --seeds 1..2 --ways 3,3", 2, "the map has 2 ways there");
    folder.assert_fails("generate run --floor 2 --ways 2 --set run.ways=false", 2, "run.ways");
}

#[cfg(feature = "game")]
#[test]
fn a_playtest_reports_killers_floors_and_relics() {
    let folder = Folder::new();
    let report = folder.json("playtest run --seeds 1..2 --skill Novice --weapon spear --relic Tinderbox --set player.health=1 --set monsters.per_room=6 --format json");
    let deaths: u64 =
        report["killers"].as_object().unwrap().values().map(|count| count.as_u64().unwrap()).sum();
    assert_eq!(
        json!([
            deaths,
            report["floors"]["1"]["reached"],
            report["weapons"]["spear"]["played"],
            report["relics"]["tinderbox"]["taken"]
        ]),
        json!([2, 2, 2, 2])
    );
    assert!(
        report["setbacks"][0]["command"]
            .as_str()
            .unwrap()
            .ends_with("--skill novice --weapon=spear --relic=tinderbox")
    );
    folder.assert_fails("playtest run --seeds 1..1 --relic tindrbox", 2, "tinderbox");
    folder.assert_fails("playtest run --seeds 1..1 --weapon spoon", 2, "no weapon `spoon`");
}
