use std::collections::{BTreeMap, BTreeSet};

use proptest::{prelude::*, test_runner::RngSeed};
use strum::IntoEnumIterator;

use super::*;
use crate::{
    art::Art,
    content::{
        descent::Descent,
        floor::FloorPlan,
        reader::{Findings, Known},
    },
    levels::{
        Level, Scene,
        check::{check, check_spawns},
        furniture::gallery::gallery,
        grid::Pos,
        stock::item::Mark,
    },
    platform::assets::AssetFile,
};

fn with_map(text: &str) -> Result<Arc<Content>, ConfigError> {
    Content::with_mods(&[("rooms/mine.toml", text)])
}

fn rows(level: &Level, area: Area) -> Vec<String> {
    let glyph = |pos: Pos| match level.marks().iter().find(|it| it.0 == pos) {
        Some((_, Mark::Monster(_))) => 'm',
        Some(_) => '*',
        None => level.terrain_at(pos).glyph(),
    };
    (area.y..area.bottom())
        .map(|y| (area.x..area.right()).map(|x| glyph(Pos::new(x, y))).collect())
        .collect()
}

/// Each fit that the workshop shows, with / between its rows.
fn fits(text: &str, longest_side: i32) -> Vec<String> {
    let level = gallery(&with_map(text).unwrap().rooms["mine"].map, longest_side, &Seed::new(1));
    level.rooms().iter().map(|room| rows(&level, room.area).join("/")).collect()
}

fn checked(config: &Config, content: &Content, seed: u32) -> Result<Level, String> {
    let plan = FloorPlan::alone(config, content, &Seed::new(seed), Scene::Dungeon);
    let level = plan.generate().unwrap();
    check(&level, &plan.recipe)
        .and_then(|()| check_spawns(&level, &plan.stock.spawns(&level)))
        .map(|()| level)
}

fn in_biome(biome: &str) -> Config {
    Config { biome: Some(Id::new(biome)), ..Config::default() }
}

#[test]
fn a_map_is_turned_and_mirrored_unless_it_must_stay_upright() {
    assert_eq!(fits("map = ['o~', '..']", 2).into_iter().collect::<BTreeSet<_>>().len(), 8);
    assert_eq!(fits("map = ['o~', '..']\nturn = false", 2), ["o~/..", "~o/.."]);
    assert_eq!(fits("map = 'o.o'", 3), ["o.o", "o/./o"]);
}

#[test]
fn stretching_repeats_runs_evenly_with_their_props_and_not_their_monsters() {
    let stretched = |map: &str, columns: &str| {
        let text = format!("map = '{map}'\nturn = false\nstretch_columns = {columns}");
        fits(&text, 9)
            .into_iter()
            .rev()
            .nth(usize::from(map != map.chars().rev().collect::<String>()))
            .unwrap()
    };
    assert_eq!(stretched(".o.", "[2, 3]"), ".o.o.o.o.");
    assert_eq!(stretched("~.m.~", "[2, 4]"), "~...m...~");
    assert_eq!(stretched("~m~", "2"), "~...m...~");
    assert_eq!(stretched("~p~", "2"), "~*******~");
}

#[test]
fn a_mistake_in_a_map_is_named_with_its_line_and_column() {
    let long = format!("map = '{}'", ".".repeat(65));
    for (text, cause, place) in [
        ("weight = 1\nmap = \"\"\"\n...\n..\n...\n\"\"\"", "ragged", "mine.toml:4:3"),
        ("map = '''\n....\n...\n...\n'''", "ragged", "mine.toml:2:4"),
        ("map = '''\n\n  ...\n  .x.\n'''", "`x` is no glyph", "mine.toml:4:4"),
        ("map = '. .'", "a space is no glyph", "mine.toml:1:9"),
        ("map = \"..\\n.é\"", "`é` is no glyph", "row 2, column 2"),
        ("map = '''\n.##.\n#.$o\n.__.\n'''", "loot is walled in", "mine.toml:3:3"),
        (&long, "too large", "mine.toml:1:72"),
        (
            "role = 'exit'\nmap = '''\n___\n___\n___\n'''\nstretch_rows = 2\nstretch_columns = 2",
            "fits no room",
            "mine.toml:3:1",
        ),
        ("map = ''", "empty", "mine.toml:1"),
        ("map = '..'\nstretch_columns = [3]", "out of range", "mine.toml:2"),
        ("map = 'r'\n[legend]\nr = 'rta'", "did you mean \"rat\"", "mine.toml:3"),
        ("map = 'r'\n[legend]\nr = 'guardian'", "cannot hold `guardian`", "mine.toml:3"),
        ("map = 'r'\n[legend]\nr = 'chest on pit'", "cannot stand there", "mine.toml:3"),
        ("map = '.'\n[legend]\nrat = 'rat'", "not one character", "mine.toml:3"),
        ("map = '.'\nbiomes = ['celars']", "did you mean \"cellars\"", "mine.toml:2"),
    ] {
        let message = with_map(text).unwrap_err().to_string();
        assert!(message.contains(cause) && message.contains(place), "{text}\n{message}");
    }
}

#[test]
fn a_map_that_is_too_large_for_the_configs_rooms_is_reported() {
    let content = with_map(&format!("map = '{}'", ".".repeat(20))).unwrap();
    let misfits = |lines| content.misfits(&Config::from_toml(lines).unwrap());
    assert!(
        misfits("")[0].to_string().contains("mine.toml:1:8")
            && misfits("dungeon.room_max = 20").is_empty()
    );
}

#[test]
fn a_map_as_people_type_it_is_the_same_map() {
    let map = |text| with_map(text).unwrap().rooms["mine"].map.clone();
    let clean = map("role = 'treasure'\nmap = '''\no.m\n.gp\n'''\n[legend]\ng = 'chest on grass'");
    let typed = "\u{feff}role = 'Treasure '\r\nmap = \"\"\"\r\n\r\n\tO.M  \r\n\r\n  .GP\r\n  \"\"\"\r\n[legend]\r\ng = ' Chest\u{a0}ON  Grass '\r\n";
    assert_eq!(map(typed), clean);
}

#[test]
fn every_built_in_map_fits_the_default_rooms_and_is_met_but_never_twice_on_a_floor() {
    let content = Content::built_in();
    let mut met = BTreeSet::new();
    for biome in content.biome_ids() {
        let (config, mut roles) = (in_biome(biome), BTreeMap::<&str, u32>::new());
        for level in (0..250).map(|seed| checked(&config, &content, seed).unwrap()) {
            let maps: Vec<_> = level.rooms().iter().filter_map(|room| room.map.clone()).collect();
            assert_eq!(
                maps.iter().collect::<BTreeSet<_>>().len(),
                maps.len(),
                "{biome} {}",
                level.seed
            );
            assert!(!level.tiles.area().tiles().any(|pos| level.tiles.touches_only_at_corner(pos)));
            level.rooms().iter().for_each(|room| *roles.entry(room.role.into()).or_default() += 1);
            met.extend(maps);
        }
        assert!(
            Role::iter()
                .filter(|role| *role != Role::Mined && !role.is_whole_floor())
                .all(|role| roles[<&str>::from(role)] > 150),
            "{biome}: {roles:?}"
        );
    }
    // What only a run has: its first room, its small floors and its arenas.
    for seed in (0..150).map(Seed::new) {
        let map = Descent::new(&Config::default(), &content, &seed);
        met.extend(map.rows.iter().flat_map(|row| &row.branches).filter_map(|it| it.room.clone()));
        let first = FloorPlan::on(&map, &Config::default(), &content, &seed, 0, 0);
        met.extend(first.generate().unwrap().rooms().iter().filter_map(|room| room.map.clone()));
    }
    assert_eq!(met, content.rooms.keys().cloned().collect());
    assert!(met.len() >= 60 && content.rooms.values().all(|room| room.check_fit(13).is_ok()));
}

#[test]
fn no_dead_end_stays_plain_while_a_thoroughfare_has_a_role() {
    let (config, content) = (Config::default(), Content::built_in());
    for level in (0..300).map(|seed| checked(&config, &content, seed).unwrap()) {
        let rooms = || level.rooms().iter().zip(level.dungeon().unwrap().doorway_counts());
        let has_plain_dead_end =
            rooms().any(|(room, doorways)| room.role == Role::Plain && doorways == 1);
        assert!(
            !has_plain_dead_end
                || rooms().all(|(room, doorways)| !room.role.is_special() || doorways == 1),
            "{}",
            level.seed
        );
    }
}

#[test]
fn furnished_is_the_share_of_rooms_with_a_map_and_rates_of_0_empty_the_maps() {
    let content = Content::built_in();
    let bare = "version = 2\n[dungeon]\ncaves = 0\nsecrets = 0\nshops = 0\naltars = 0\nambushes = 0\ntreasure_rooms = 0";
    for (share, maps) in [(0.0, 0..=0), (0.5, 110..=120), (1.0, 225..=240)] {
        let config = Config::from_toml(&format!("{bare}\nfurnished = {share}")).unwrap();
        let count = |seed| {
            checked(&config, &content, seed)
                .unwrap()
                .rooms()
                .iter()
                .filter(|it| it.map.is_some())
                .count()
        };
        assert!(maps.contains(&(0..20).map(count).sum::<usize>()), "{share}");
    }
    let config = Config::from_toml(
        "version = 2\nmonsters.per_room = 0\nloot = { coins = 0, potions = 0, chests = 0 }",
    )
    .unwrap();
    let plan = FloorPlan::alone(&config, &content, &Seed::new(1), Scene::Dungeon);
    let kinds: BTreeSet<_> =
        plan.stock.spawns(&plan.generate().unwrap()).iter().map(|it| it.1.kind().into()).collect();
    assert_eq!(kinds, BTreeSet::from(["prop", "ware"]));
}

#[test]
fn a_biome_like_another_has_its_rooms_and_monsters_and_the_ones_that_name_it() {
    let content = Content::with_mods(&[
        ("biomes/swamp.toml", "like = 'hedges'\nname = 'Swamp'"),
        ("rooms/bog.toml", "biomes = 'swamp'\nmap = '~'"),
    ])
    .unwrap();
    let [swamp, hedges] = ["swamp", "hedges"].map(|id| content.biome(id));
    assert_eq!(content.monster_table(swamp), content.monster_table(hedges));
    assert_eq!(content.furniture(swamp).maps.len(), content.furniture(hedges).maps.len() + 1);
}

#[test]
fn the_manuals_map_is_accepted() {
    let manual = include_str!("../../../docs/rooms.md").replace('\r', "");
    let example = manual.split("```toml\n").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(with_map(example).unwrap().misfits(&Config::default()), []);
}

prop_compose! {
    fn any_map()(width in 1..9_usize, height in 1..9_usize)(
        glyphs in prop::collection::vec(prop::sample::select("......????##oo__~,^^m$bbpwk".chars().collect::<Vec<_>>()), width * height),
        columns in prop::collection::vec(1..=width, 0..3),
        rows in prop::collection::vec(1..=height, 0..3),
        role in prop::sample::select(Role::iter().collect::<Vec<_>>()),
        width in Just(width),
    ) -> String {
        let map: Vec<String> = glyphs.chunks(width).map(|row| row.iter().collect()).collect();
        let role = <&str>::from(role);
        format!("role = '{role}'\nweight = 1000\nmap = {map:?}\nstretch_columns = {columns:?}\nstretch_rows = {rows:?}\nlegend = {{ w = 'relic for sale', k = 'coin on spikes' }}")
    }
}

prop_compose! {
    fn any_config()(
        room_min in 3..7, extra in 0..12, rooms in 1..20, corridor_width in 1..=3, locks in 0..=4, gated: bool,
        shares in prop::array::uniform4(prop::sample::select(vec![0.0, 0.3, 1.0])), counts in prop::array::uniform5(0..=8),
    ) -> String {
        let ([caves, tunnels, loops, alleys], [secrets, shops, altars, ambushes, treasure]) = (shares, counts);
        format!(
            "version = 2\ndungeon = {{ room_min = {room_min}, room_max = {}, rooms = {rooms}, corridor_width = {corridor_width}, \
            locks = {locks}, gated = {gated}, caves = {caves}, tunnels = {tunnels}, loops = {loops}, blind_alleys = {alleys}, \
            secrets = {secrets}, shops = {shops}, altars = {altars}, ambushes = {ambushes}, treasure_rooms = {treasure} }}",
            room_min + extra
        )
    }
}

/// The built-in maps are put aside, so that the random ones must serve.
fn with_only(maps: &[String]) -> Content {
    let files: Vec<_> = maps
        .iter()
        .enumerate()
        .map(|(nth, text)| {
            AssetFile::new(
                std::path::Path::new(&format!("rooms/map-{nth}.toml")),
                text.as_bytes(),
                Layer::Mod,
            )
        })
        .collect();
    let mut content = Content::clone(&Content::built_in());
    let accepted = files.into_iter().filter_map(|file| {
        let (_, table) = crate::content::document::parse(&file).unwrap();
        let known = Known {
            families: Vec::new(),
            art: Art::built_in(),
            biomes: Vec::new(),
            common_monsters: Vec::new(),
            bosses: Vec::new(),
        };
        let (id, mut findings) = (Id::new(&file.name), Findings::default());
        let room =
            Reader::read(&table, &known, &mut findings, |keys| RoomFile::read(id.clone(), keys));
        room.filter(|_| findings.mistakes.is_empty()).map(|room| (id, room))
    });
    content.rooms = Arc::new(accepted.collect());
    content
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_accepted_maps_keep_every_promise_under_any_accepted_config(
        maps in prop::collection::vec(any_map(), 12), lines in any_config(), seed: u32,
    ) {
        let Ok(config) = Config::from_toml(&lines) else { return Ok(()) };
        for content in [&with_only(&maps), &Content::built_in()] {
            prop_assert_eq!(checked(&config, content, seed).err(), None);
        }
    }

    #[test]
    fn any_text_is_refused_or_gives_a_map_of_its_rows(
        text in "([ \t]{0,2}[.o~m#é💣\u{a0}]{0,2}[ \t\r]{0,2}\n){0,3}", stretched in -1..4,
    ) {
        let stretch = if stretched == 3 { String::new() } else { format!("stretch_rows = [{stretched}]") };
        let file = format!("map = {}\n{stretch}\nlegend = {{ 'é' = 'coin' }}", toml_edit::value(&text));
        let rows: Vec<_> = text.lines().map(str::trim).filter(|row| !row.is_empty()).collect();
        for room in with_only(&[file]).rooms.values() {
            let cells = &room.map.poses()[0].cells;
            prop_assert_eq!(cells.height() as usize, rows.len());
            prop_assert!(rows.iter().all(|row| row.chars().count() == cells.width() as usize));
            prop_assert!(!text.contains('💣'));
        }
    }
}

#[test]
fn a_broken_biome_or_monster_is_one_mistake_and_not_one_in_each_map_that_names_it() {
    for file in ["biomes/hedges.toml", "monsters/adder.toml"] {
        let message = Content::with_mods(&[(file, "name = ")]).unwrap_err().to_string();
        assert_eq!(message.matches("error:").count(), 1, "{message}");
    }
}
