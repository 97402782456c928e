//! What is shown over play: small displays in the window's corners, and labels at the things that
//! they describe. It only reads the game's state.
//!
//! ```text
//! hearts, coins, relics          floor's name          map, floor and goal
//!                                                      notices
//!
//! flags and waves
//! abilities                      boss's bar            keys
//! ```

mod abilities;
mod board_gauges;
mod boss;
pub(crate) mod fading;
mod floor_name;
mod focus_tint;
mod key_reminder;
pub(crate) mod labels;
mod last_heart;
pub(crate) mod lessons;
mod marked_square;
mod messages;
pub(crate) mod minimap;
mod relics;
pub(crate) mod replay_bar;
mod slot;
mod status;
mod vitals;

use bevy::prelude::*;

use super::{
    theme::MARGIN,
    widgets::{
        Widget, column, display,
        layers::{Covers, Layer, layer},
        row,
    },
};
use crate::game::{
    core::{level::LevelRole, schedule::FrameSystems, states::Screen},
    sim::{
        boards::minefield::MinefieldBoard,
        monsters::{Monster, Mood},
    },
    view::camera::WorkshopCamera,
};
use fading::FadesOverPlay;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hud>();
    let world = app.world_mut();
    for layer in [left_side(), right_side(world), middle()] {
        layer.spawn(world, None);
    }
    for (side, height) in [(Covers::Top, PUZZLE_STRIPS[0]), (Covers::Bottom, PUZZLE_STRIPS[1])] {
        Widget::new(Node { width: px(1), height: px(height), ..default() })
            .with((PuzzleStrip, side))
            .spawn(world, None);
    }
    app.add_systems(Update, choose_hud.in_set(FrameSystems::Aim));
    app.add_plugins((
        abilities::plugin,
        board_gauges::plugin,
        boss::plugin,
        fading::plugin,
        floor_name::plugin,
        key_reminder::plugin,
        messages::plugin,
        minimap::plugin,
        relics::plugin,
        status::plugin,
        vitals::plugin,
    ));
    app.add_plugins((
        focus_tint::plugin,
        labels::plugin,
        last_heart::plugin,
        lessons::plugin,
        marked_square::plugin,
        replay_bar::plugin,
    ));
}

/// The greatest width of the displays at each side.
const SIDE_WIDTH: f32 = 268.0;
/// Every square of a pure minefield must be readable, so the camera leaves a strip of this height
/// above and below it.
const PUZZLE_STRIPS: [f32; 2] = [52.0, 44.0];

/// Which displays are wanted.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Hud {
    /// Nobody plays, or a page is open.
    #[default]
    Hidden,
    Adventure,
    /// A boss enters, and has the window to itself.
    BossEntrance,
    /// A pure minefield is being dug.
    Puzzle,
}

#[derive(Component)]
struct PuzzleStrip;

/// A layer of displays. It ends above a replay's bar.
#[derive(Component)]
struct DisplayLayer;

fn choose_hud(
    screen: Res<State<Screen>>,
    role: Res<LevelRole>,
    board: Option<Res<MinefieldBoard>>,
    monsters: Query<&Monster>,
    workshop_camera: Res<WorkshopCamera>,
    mut hud: ResMut<Hud>,
    mut strips: Query<&mut Node, With<PuzzleStrip>>,
) {
    let has_hero = role.is_playable() && !workshop_camera.is_surveying;
    let is_puzzle = has_hero && board.is_some();
    hud.set_if_neq(match **screen {
        Screen::Playing if is_puzzle => Hud::Puzzle,
        Screen::Playing
            if has_hero && monsters.iter().any(|it| matches!(it.mood, Mood::Entering(_))) =>
        {
            Hud::BossEntrance
        }
        Screen::Playing if has_hero => Hud::Adventure,
        _ => Hud::Hidden,
    });
    // The strips stay under the pause page, so that the board does not move.
    let are_kept = is_puzzle && matches!(**screen, Screen::Playing | Screen::Paused);
    strips.iter_mut().for_each(|mut strip| display(&mut strip, are_kept));
}

/// A layer whose children are spread from the top of the window to its bottom.
fn spread(order: Layer, align_items: AlignItems) -> Widget {
    let node = Node {
        flex_direction: FlexDirection::Column,
        justify_content: JustifyContent::SpaceBetween,
        align_items,
        row_gap: px(6),
        padding: UiRect::all(px(MARGIN)),
        ..default()
    };
    layer(order, node).with(DisplayLayer)
}

fn corner(parts: impl IntoIterator<Item = Widget>) -> Widget {
    column(4.0, parts).with(FadesOverPlay).styled(|node| node.align_items = AlignItems::Start)
}

fn left_side() -> Widget {
    spread(Layer::Corners, AlignItems::Start).holding([
        corner([status::puzzle_line(), vitals::display(), relics::display()]),
        corner([board_gauges::display(), abilities::display()]),
    ])
}

/// It lies over the pages too, because it holds the notices.
fn right_side(world: &mut World) -> Widget {
    let at_right = |widget: Widget| widget.styled(|node| node.align_items = AlignItems::End);
    let shrinking = |node: &mut Node| (node.flex_shrink, node.min_height) = (1.0, px(0));
    // The button comes and goes at the map's left, where it moves nothing else.
    let map = row(6.0, [status::pause_button_slot(), minimap::display(world)])
        .styled(|node| node.align_items = AlignItems::Stretch);
    let map = corner([map.styled(shrinking)]).styled(shrinking);
    let upper = at_right(column(4.0, [map, corner([status::display()]), messages::display()]))
        .styled(shrinking)
        .styled(|node| node.overflow = Overflow::clip());
    spread(Layer::Notices, AlignItems::End).holding([upper, corner([key_reminder::in_corner()])])
}

fn middle() -> Widget {
    let foot = corner([key_reminder::in_strip(), boss::bar_slot()]).centred();
    spread(Layer::Corners, AlignItems::Center).holding([floor_name::display(), foot])
}
