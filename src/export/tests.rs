use std::collections::BTreeSet;

use base64::{Engine, prelude::BASE64_STANDARD};
use image::RgbaImage;
use quick_xml::{Reader, events::Event};
use serde_json::Value;

use super::{Audience::*, Export, Format::*, Paper};
use crate::{
    Generator, Level, Pos,
    levels::{furniture::Role, grid::Side, terrain::Terrain},
};

fn bytes(export: Export, level: &Level) -> Vec<u8> {
    let mut bytes = Vec::new();
    export.write(level, &mut bytes).unwrap();
    bytes
}

fn picture(bytes: &[u8]) -> RgbaImage {
    image::load_from_memory(bytes).unwrap().into_rgba8()
}

/// A page, which must be well-formed.
struct Page(String);

impl Page {
    fn of(export: Export, level: &Level) -> Self {
        let text = String::from_utf8(bytes(export, level)).unwrap();
        let mut reader = Reader::from_str(&text);
        while reader.read_event().unwrap() != Event::Eof {}
        Self(text)
    }

    /// Counts an attribute in the map, and not in the legend.
    fn count(&self, attribute: &str) -> usize {
        self.0
            .split(r#"id="map""#)
            .nth(1)
            .unwrap()
            .split(r#"id="legend""#)
            .next()
            .unwrap()
            .matches(attribute)
            .count()
    }

    fn path(&self, id: &str) -> &str {
        let element = self.0.lines().find(|line| line.contains(&format!(r#"id="{id}""#))).unwrap();
        element.split(r#" d=""#).nth(1).unwrap().split('"').next().unwrap()
    }
}

fn dungeons() -> impl Iterator<Item = Level> {
    let generator = |width| {
        Generator::dungeon().secrets(3).mined_rooms(1).corridor_width(width).build().unwrap()
    };
    let levels = (0..12).map(move |seed| generator(1 + seed % 3).generate(seed).unwrap());
    levels.filter(|level| !level.secrets().is_empty())
}

#[test]
fn the_players_page_has_every_door_and_no_secret_key_spawn_or_mine() {
    assert!(dungeons().count() >= 6);
    for level in dungeons() {
        let [keeper, players] =
            [Keeper, Players].map(|copy| Page::of(Export::new(Svg).copy(copy), &level));
        assert_eq!(keeper.0, Page::of(Export::new(Svg), &level).0);
        let counts = |page: &Page| {
            [r#"class="room""#, r#"class="door""#, "#key\"", "#monster\""].map(|it| page.count(it))
        };
        let monsters =
            level.placed().unwrap().iter().filter(|(_, item)| item.breed().is_some()).count();
        assert_eq!(counts(&keeper), [12, 2, 2, monsters]);
        assert_eq!(counts(&players), [12 - level.secrets().len(), 2, 0, 0]);
        assert!(keeper.count("#secret\"") >= level.secrets().len());
        assert_eq!(
            ["#secret\"", "#mine\"", "#coin\"", "#ware\"", "answer", "route"]
                .map(|it| players.count(it)),
            [0; 6]
        );
        assert_eq!(
            Page::of(Export::new(Svg).copy(Players).solution(true), &level).count(r#"id="route""#),
            1
        );
    }
}

#[test]
fn the_players_picture_has_only_rock_where_a_secret_room_is() {
    let level =
        Generator::dungeon().biome("classic").secrets(3).build().unwrap().generate(1).unwrap();
    let room = level.rooms().iter().find(|room| room.role == Role::Secret).unwrap().area;
    let colours = |copy| {
        let image = picture(&bytes(Export::new(Png).copy(copy), &level));
        room.tiles()
            .map(|pos| image[(pos.x as u32 * 16 + 8, pos.y as u32 * 16 + 8)].0)
            .collect::<BTreeSet<_>>()
            .len()
    };
    assert!(colours(Keeper) > 1 && colours(Players) == 1);
}

#[test]
fn a_printed_maze_has_a_line_for_each_wall_but_its_two_gaps() {
    let level = Generator::maze().width(9).height(6).build().unwrap().generate(3).unwrap();
    let page = Page::of(Export::new(Svg), &level);
    let mut drawn = BTreeSet::new();
    for line in page.path("walls").split('M').skip(1) {
        let numbers: Vec<i32> =
            line.split([' ', 'h', 'v']).map(|it| it.parse::<i32>().unwrap() / 10).collect();
        let side = if line.contains('h') { Side::East } else { Side::South };
        drawn.extend(
            (1..numbers[2])
                .step_by(2)
                .map(|steps| Pos::new(numbers[0], numbers[1]).steps(side, steps)),
        );
    }
    let walls =
        level.tiles.area().tiles().filter(|pos| pos.x % 2 != pos.y % 2 && !level.is_floor(*pos));
    assert_eq!(
        walls.filter(|wall| !drawn.remove(wall)).collect::<Vec<_>>(),
        [Pos::new(1, 0), Pos::new(17, 12)]
    );
    assert!(drawn.is_empty() && page.count("#monster") + page.count("route") == 0);
}

#[test]
fn a_printed_board_shows_its_opening_and_only_on_request_its_mines() {
    let level = Generator::minefield().build().unwrap().generate(3).unwrap();
    let (board, puzzle) = (level.board().unwrap(), Export::new(Svg));
    let numbers = board.opening().iter().filter(|&&pos| board.number(pos) != Some(0)).count();
    for (export, mines) in [
        (puzzle, 0),
        (puzzle.copy(Players), 0),
        (puzzle.copy(Keeper), 28),
        (puzzle.solution(true), 28),
    ] {
        let page = Page::of(export, &level);
        assert_eq!([page.count("\"opening\""), page.count("#mine\"")], [numbers, mines]);
        assert_eq!(page.count("\"answer\"") > 0, mines > 0);
    }
}

#[test]
fn a_page_turns_to_suit_the_level_and_a_seed_stays_text() {
    let maze =
        |width, seed| Generator::maze().width(width).build().unwrap().generate(seed).unwrap();
    assert!(Page::of(Export::new(Svg), &maze(30, "a")).0.contains(r#"height="210mm""#));
    assert!(
        Page::of(Export::new(Svg).paper(Paper::Letter), &maze(5, "a"))
            .0
            .contains(r#"height="279.4mm""#)
    );
    let level = maze(5, "</title><script>&\"\u{1}");
    assert!(
        Page::of(Export::new(Svg), &level)
            .0
            .contains("Maze &lt;/title&gt;&lt;script&gt;&amp;\"\u{fffd}")
    );
    assert!(!Page::of(Export::new(Tmx), &level).0.contains("<script>"));
    let map: Value = serde_json::from_slice(&bytes(Export::new(Uvtt).scale(1), &level)).unwrap();
    assert_eq!(map["deepwarren"]["seed"], level.seed().as_str());
}

#[test]
fn a_scaled_picture_repeats_each_pixel() {
    let level = Generator::maze().width(3).height(2).build().unwrap().generate(1).unwrap();
    let [plain, large] = [1, 3].map(|times| picture(&bytes(Export::new(Png).scale(times), &level)));
    assert_eq!(large, RgbaImage::from_fn(7 * 48, 5 * 48, |x, y| plain[(x / 3, y / 3)]));
}

fn tabletop(export: Export, level: &Level) -> Value {
    serde_json::from_slice(&bytes(export.scale(1), level)).unwrap()
}

#[test]
fn by_default_a_tabletop_has_no_picture_wall_door_or_light_of_a_secret() {
    for level in dungeons().take(3) {
        let map = tabletop(Export::new(Uvtt), &level);
        assert_eq!(map["portals"].as_array().unwrap().len(), level.locks().len());
        let image = picture(&BASE64_STANDARD.decode(map["image"].as_str().unwrap()).unwrap());
        let lines = map["line_of_sight"].as_array().unwrap().iter();
        let lights = map["lights"].as_array().unwrap().iter().map(|light| &light["position"]);
        let points = lines.flat_map(|line| line.as_array().unwrap()).chain(lights);
        let tile = |it: &Value| {
            Pos::new(it["x"].as_f64().unwrap() as i32, it["y"].as_f64().unwrap() as i32)
        };
        let points: Vec<_> = points.map(tile).collect();
        for secret in level.secrets() {
            let room = level.rooms()[secret.room].area;
            assert!(points.iter().all(|&point| !room.contains(point)));
            // The picture of solid rock repeats every four tiles.
            let pixel = |pos: Pos| image[(pos.x as u32 * 16 + 8, pos.y as u32 * 16 + 8)];
            let inside = room.grown(-1);
            let shifted = |pos: Pos| {
                [pos.by(4, 0), pos.by(0, 4)].into_iter().filter(|&it| inside.contains(it))
            };
            assert!(inside.tiles().all(|pos| shifted(pos).all(|other| pixel(other) == pixel(pos))));
        }
    }
}

#[test]
fn hiding_the_secrets_leaves_no_dead_end_and_takes_nothing_else_away() {
    for seed in 0..150 {
        let builder = Generator::dungeon().secrets(4).loops(0.6).corridor_width(1 + seed % 3);
        let builder = builder.tunnels(f64::from(seed % 5 / 3) * 0.7).gated(seed % 2 == 0);
        let level = builder.build().unwrap().generate(seed).unwrap();
        let Some(shown) = super::secrets::without_secrets(&level) else { continue };
        let doors = level.locks().iter().flat_map(|lock| lock.door.tiles().chain([lock.key]));
        assert!(doors.chain([level.exit]).all(|pos| shown.is_floor(pos)), "{seed}");
        assert!(shown.route().contains(&level.exit), "{seed}");
        let is_secret = |room: usize| level.rooms()[room].role == Role::Secret;
        for corridor in level.corridors() {
            let is_public = !is_secret(corridor.from) && !is_secret(corridor.to);
            assert!(!is_public || corridor.cells.iter().all(|it| shown.is_floor(it.pos)), "{seed}");
            if level.corridor_width() == 1 && level.corridors().iter().all(|it| !it.is_tunnel) {
                let ends_in_rock = |pos: Pos| {
                    let open = pos
                        .neighbours()
                        .into_iter()
                        .filter(|&it| shown.terrain_at(it) != Terrain::Wall);
                    shown.is_floor(pos) && open.count() == 1
                };
                assert!(!corridor.cells.iter().any(|cell| ends_in_rock(cell.pos)), "{seed}");
            }
        }
    }
}

#[test]
fn a_tabletops_walls_enclose_the_floor_its_doors_meet_them_and_its_lights_are_inside() {
    for level in dungeons().take(4) {
        let map: Value = tabletop(Export::new(Uvtt).copy(Keeper), &level);
        let image = picture(&BASE64_STANDARD.decode(map["image"].as_str().unwrap()).unwrap());
        assert_eq!(
            (image.dimensions(), &map["resolution"]["pixels_per_grid"]),
            ((1024, 768), &16.into())
        );
        let point = |it: &Value| (it["x"].as_f64().unwrap(), it["y"].as_f64().unwrap());
        let list = |name: &str| map[name].as_array().unwrap();
        let lines =
            list("line_of_sight").iter().flat_map(|line| line.as_array().unwrap().windows(2));
        let edges: Vec<_> = lines.map(|ends| (point(&ends[0]), point(&ends[1]))).collect();
        // A ray to the west crosses an odd number of walls from inside.
        let is_inside = |(x, y): (f64, f64)| {
            edges.iter().filter(|(a, b)| a.0 < x && (a.1 < y) != (b.1 < y)).count() % 2 == 1
        };
        for pos in level.tiles.area().tiles() {
            assert_eq!(
                is_inside((f64::from(pos.x) + 0.5, f64::from(pos.y) + 0.5)),
                ![Terrain::Wall, Terrain::Pillar].contains(&level.terrain_at(pos))
            );
        }
        assert_eq!(list("portals").len(), level.locks().len() + level.secrets().len());
        for (x, y) in
            list("portals").iter().flat_map(|it| it["bounds"].as_array().unwrap()).map(point)
        {
            assert!(
                edges
                    .iter()
                    .any(|(a, b)| (a.0 - x) * (b.0 - x) <= 0.0 && (a.1 - y) * (b.1 - y) <= 0.0)
            );
        }
        assert!(list("objects_line_of_sight").is_empty());
        assert!(
            list("lights").len() > 10
                && list("lights").iter().all(|it| is_inside(point(&it["position"])))
        );
    }
}

#[test]
fn a_level_with_a_mods_monster_is_printed_but_not_pictured() {
    let mut json =
        serde_json::to_value(Generator::maze().build().unwrap().generate(1).unwrap()).unwrap();
    json["spawns"] = serde_json::json!([{"kind": "monster", "id": "dire<rat", "at": [1, 3]}]);
    let level: Level = serde_json::from_value(json).unwrap();
    assert!(Page::of(Export::new(Svg).copy(Keeper), &level).0.contains("dire&lt;rat"));
    let refusal = Export::new(Png).write(&level, Vec::new()).unwrap_err().to_string();
    assert!(refusal.contains("no picture of the `dire<rat` at [1, 3]"), "{refusal}");
}
