//! A small map of what has been seen near the hero.

use bevy::prelude::*;
use image::{Rgba, RgbaImage};

use super::{Hud, messages::FileProblem};
use crate::{
    game::{
        core::{level::LevelRole, rules::ActiveConfig, schedule::FrameSystems, space},
        plugin::CurrentLevel,
        sim::{
            hero::{HeroTile, sight::Sight},
            items::wares::Offer,
            terrain::{
                doors::{Door, DoorKey},
                gates::Lever,
                ground::Ground,
            },
        },
        ui::widgets::{self, Widget, picture::sliced, row, tint::Tint},
        view::{art::texture, camera::View},
    },
    levels::{
        grid::{Area, Pos},
        terrain::{Terrain, Traits},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_minimap.in_set(FrameSystems::Draw));
}

/// The minimap in its frame. In a low window the frame shrinks to make room for messages, and crops
/// the map round the hero.
pub(super) fn display(world: &mut World) -> Widget {
    let image = world.add_asset(texture(RgbaImage::new(1, 1)));
    let size = Node { width: px(WIDTH * SCALE), height: px(HEIGHT * SCALE), ..default() };
    let map = Widget::new(size).with((ImageNode::new(image.clone()), Tint::default()));
    let shrinking = |node: &mut Node| (node.flex_shrink, node.min_height) = (1.0, px(0));
    let cropped = row(0.0, [map]).styled(shrinking).styled(|node| node.overflow = Overflow::clip());
    widgets::column(0.0, [cropped])
        .styled(shrinking)
        .styled(|node| node.padding = UiRect::all(px(PADDING)))
        .with((Minimap(image), sliced("ui-label", 0, 6.0)))
}

/// The map's width in tiles.
const WIDTH: i32 = 51;
/// The map's height in tiles.
const HEIGHT: i32 = 29;
/// The pixels along the side of one tile.
const SCALE: i32 = 4;
const PADDING: f32 = 6.0;
pub(super) const FRAME_WIDTH: f32 = (WIDTH * SCALE) as f32 + 2.0 * PADDING;

const LOCK_COLOURS: [[u8; 3]; 4] = [[255, 215, 89], [88, 166, 236], [224, 74, 66], [126, 210, 90]];

/// Each kind of mark has its own shape.
const HERO: &[&str] = &["..##..", ".####.", "######", "######", ".####.", "..##.."];
const EXIT: &[&str] = &["########", "########", ".######.", "..####..", "..####..", "...##..."];
const WARE: &[&str] = &["..##..", ".####.", "##..##", "##..##", ".####.", "..##.."];
const GATE: &[&str] = &["#######", "#.#.#.#", "#.#.#.#", "#.#.#.#", "#.#.#.#", "#######"];
const LEVER: &[&str] = &["##....", "###...", "..##..", "...#..", "######", "######"];
/// An arrow for each side on which a ledge can be lower.
const LEDGES: [&[&str]; 4] = [
    &["..##..", ".####.", "######"],
    &["#..", "##.", "###", "###", "##.", "#.."],
    &["######", ".####.", "..##.."],
    &["..#", ".##", "###", "###", ".##", "..#"],
];
const MECHANISM: [u8; 3] = [240, 138, 52];
/// For each lock, its emblem: on a shaft for the key, and cut out of a block for the door.
const KEYS: [&[&str]; 4] = [
    &[".###.....", "#...#....", "#...#####", "#...#.#.#", ".###....."],
    &["#####....", "#...#....", "#...#####", "#...#.#.#", "#####...."],
    &["..#......", "..#......", ".########", ".###..#.#", "#####...."],
    &["..#......", "..#......", "#########", "..#...#.#", "..#......"],
];
const DOORS: [&[&str]; 4] = [
    &["#######", "##...##", "#.###.#", "#.###.#", "#.###.#", "##...##", "#######"],
    &["#######", "#.....#", "#.....#", "#.....#", "#.....#", "#.....#", "#######"],
    &["#######", "###.###", "###.###", "##...##", "##...##", "#.....#", "#######"],
    &["#######", "###.###", "###.###", "#.....#", "###.###", "###.###", "#######"],
];

/// What is drawn over a tile's floor. Like the marks, each has its own shape.
fn pattern_of(terrain: Terrain) -> Option<(&'static [&'static str], [u8; 3])> {
    Some(match terrain {
        Terrain::Pillar => (&[".##.", "####", "####", ".##."], [41, 37, 59]),
        Terrain::Pit => (&["####"; 4], [8, 6, 12]),
        Terrain::Water => (&["####", "..##", "####", "##.."], [63, 110, 190]),
        Terrain::Grass => (&["#.#.", "#.#.", ".#.#", ".#.#"], [70, 150, 74]),
        Terrain::Spikes => (&["....", ".##.", "####", "...."], [224, 110, 96]),
        Terrain::Wall | Terrain::Crack | Terrain::Floor => return None,
    })
}

#[derive(Component)]
pub(crate) struct Minimap(Handle<Image>);

fn draw_minimap(
    (hud, problem): (Res<Hud>, Res<FileProblem>),
    level: Res<CurrentLevel>,
    role: Res<LevelRole>,
    config: Res<ActiveConfig>,
    view: Res<View>,
    hero: Option<Single<(&HeroTile, Ref<Sight>)>>,
    ground: Res<Ground>,
    offers: Query<&Offer>,
    keys: Query<&DoorKey>,
    (doors, levers): (Query<&Door>, Query<&Lever>),
    minimap: Single<(&Minimap, &mut Node)>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    let (minimap, mut node) = minimap.into_inner();
    let is_one_room = level.is_one_map() || level.minefield().is_some();
    let has_more_to_show = !view.is_whole_level && !is_one_room;
    widgets::display(&mut node, *hud == Hud::Adventure && has_more_to_show && problem.0.is_none());
    let Some((hero_tile, sight)) = hero.as_deref().filter(|(_, sight)| sight.is_changed()) else {
        return Ok(());
    };
    let area = Area {
        x: hero_tile.tile.x - WIDTH / 2,
        y: hero_tile.tile.y - HEIGHT / 2,
        width: WIDTH,
        height: HEIGHT,
    };
    let is_known =
        |pos| sight.remembers(pos) || (*role == LevelRole::Free && !config.free_play.fog);
    let mut image = RgbaImage::new((WIDTH * SCALE) as u32, (HEIGHT * SCALE) as u32);
    let mut stamp = |pos: Pos, shape: &[&str], [red, green, blue]: [u8; 3]| {
        let left = (pos.x - area.x) * SCALE + (SCALE - shape[0].len() as i32) / 2;
        let top = (pos.y - area.y) * SCALE + (SCALE - shape.len() as i32) / 2;
        for (y, row) in (top..).zip(shape) {
            for (x, _) in (left..).zip(row.bytes()).filter(|&(_, mark)| mark == b'#') {
                if let Some(pixel) = image.get_pixel_mut_checked(x as u32, y as u32) {
                    *pixel = Rgba([red, green, blue, 255]);
                }
            }
        }
    };
    for pos in
        area.tiles().filter(|&pos| !ground.terrain(pos).has(Traits::STOPS_SIGHT) && is_known(pos))
    {
        stamp(pos, &["####"; 4], if sight.sees(pos) { [125, 127, 156] } else { [64, 60, 89] });
        pattern_of(ground.terrain(pos))
            .into_iter()
            .for_each(|(shape, colour)| stamp(pos, shape, colour));
    }
    let doors = doors
        .iter()
        .map(|door| (door.tiles.centre(), DOORS[door.lock.0], LOCK_COLOURS[door.lock.0]));
    let keys = keys.iter().map(|key| (key.tile, KEYS[key.lock.0], LOCK_COLOURS[key.lock.0]));
    let wares = offers.iter().map(|offer| (space::tile_at(offer.at), WARE, [189, 122, 232]));
    let levers = levers.iter().filter(|lever| !lever.is_pulled).flat_map(|lever| {
        lever
            .gates
            .iter()
            .map(|gate| (gate.centre(), GATE, MECHANISM))
            .chain([(lever.tile, LEVER, MECHANISM)])
    });
    let ledges =
        level.ledges().iter().map(|it| (it.tiles.centre(), LEDGES[it.down as usize], MECHANISM));
    for (pos, shape, colour) in doors
        .chain(ledges)
        .chain(levers)
        .chain(keys)
        .chain(wares)
        .chain([(level.exit, EXIT, [127, 230, 224]), (hero_tile.tile, HERO, [255; 3])])
    {
        if is_known(pos) {
            stamp(pos, shape, colour);
        }
    }
    Ok(images.insert(&minimap.0, texture(image))?)
}
