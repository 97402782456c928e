//! One short text in the level itself: a lesson, or what the keys would do at the board's cursor. It
//! lies beside the board or the hero, and an arrow points at what it speaks of.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    lessons::{Lesson, Teaching, nearest_chord, snare_near},
    marked_square::mark_a_square,
};
use crate::{
    content::phrase::{Phrase, phrase},
    game::{
        core::{
            rules::ActiveConfig,
            schedule::{FrameSystems, Hold, Holds},
            space::{self, TILE},
            states::Screen,
        },
        input::{
            board_cursor::HeldCursor,
            hero::{PlayArea, glowing_number},
        },
        plugin::CurrentLevel,
        session::bindings::Action,
        sim::{
            boards::mined_rooms::MinedRoom, hero::HeroTile, mazes::hunter::MazeHunt, physics::Body,
        },
        ui::{
            control_names::ControlNames,
            language::{Language, Say},
            theme::{self, BODY, DASH, GOLD, INK},
        },
        view::boards::proof_marks::{MarkedProof, PointedTile},
    },
    levels::{grid::Pos, minefield::rules::Face},
};

pub(super) fn plugin(app: &mut App) {
    let node = Node {
        position_type: PositionType::Absolute,
        padding: UiRect::axes(px(10), px(4)),
        display: Display::None,
        ..default()
    };
    let centred = TextLayout { justify: Justify::Center, ..default() };
    app.world_mut().spawn((
        Callout,
        theme::label("", BODY, INK),
        centred,
        theme::panel(GOLD, node),
    ));
    app.add_systems(Update, show_callout.after(mark_a_square).in_set(FrameSystems::Draw));
}

/// The callout's greatest width, and the gap that it keeps to everything, in interface pixels.
const MOST_WIDTH: f32 = 640.0;
const GAP: f32 = 8.0;
/// Interface pixels at the top of an arena's view that the boss's name, bar and advice take.
const BOSS_BAR_HEIGHT: f32 = 120.0;
/// Tiles round the hero that the callout keeps clear where there is no board.
const CLEARANCE_TILES: f32 = 5.0;

#[derive(Component)]
struct Callout;

#[derive(SystemParam)]
struct Topic<'w, 's> {
    teaching: Res<'w, Teaching>,
    marked: Res<'w, MarkedProof>,
    cursor: Res<'w, HeldCursor>,
    config: Res<'w, ActiveConfig>,
    hunt: Res<'w, MazeHunt>,
    controls: ControlNames<'w>,
    hero: Query<'w, 's, (&'static HeroTile, &'static Body)>,
    rooms: Query<'w, 's, &'static MinedRoom>,
}

impl Topic<'_, '_> {
    /// The words of the lesson on show, and the tile that it speaks of.
    fn lesson(&self, room: Option<&MinedRoom>, hero: Pos) -> Option<(Phrase, Option<Pos>)> {
        let &(lesson, _) = self.teaching.0.as_ref().filter(|(it, _)| it.is_a_callout())?;
        let proof = room.zip(self.marked.0);
        let number = proof.and_then(|(room, (_, it))| Some(room.floor.board.number(it.number?)));
        let tile = match lesson {
            Lesson::Lead => room.and_then(|room| room.tiles_showing(Face::Flagged).next()),
            Lesson::Chord => room.and_then(|room| nearest_chord(room, hero, &self.config)),
            Lesson::Snare => snare_near(&self.hunt, space::centre(hero)),
            _ => None,
        };
        Some((lesson.words(&self.controls, None, number.unwrap_or(0)), tile))
    }

    fn keys_at_cursor(&self, room: &MinedRoom) -> Option<Phrase> {
        let cursor = self.cursor.0.filter(|cursor| !cursor.is_a_tap())?;
        let [attack, dig] = [Action::Strike, Action::Dig].map(|it| self.controls.first_of(it));
        match room.game.face(room.floor.square_at(cursor.tile)?) {
            _ if glowing_number(room, cursor.tile, &self.config).is_some() => {
                Some(phrase!("cursor-chord", attack))
            }
            _ if !cursor.flags_on_release => None,
            Face::Hidden if room.flags_in_hand() == 0 => Some(phrase!("cursor-no-flag", dig)),
            Face::Hidden => Some(phrase!("cursor-flag", dig)),
            Face::Flagged => Some(phrase!("cursor-unflag")),
            _ => None,
        }
    }
}

fn show_callout(
    topic: Topic,
    language: Res<Language>,
    screen: Res<State<Screen>>,
    holds: Res<Holds>,
    level: Res<CurrentLevel>,
    area: Res<PlayArea>,
    scale: Res<UiScale>,
    callout: Single<
        (&mut Text, &mut Node, &mut BorderColor, &mut Visibility, &ComputedNode),
        With<Callout>,
    >,
    mut pointed: ResMut<PointedTile>,
) {
    let (mut text, mut node, mut border, mut visibility, computed) = callout.into_inner();
    let is_playing =
        *screen == Screen::Playing && !holds.contains(Hold::MAP) && !area.uncovered.is_empty();
    pointed.0 = None;
    let Some((hero, body)) = topic.hero.single().ok().filter(|_| is_playing) else {
        return theme::display(&mut node, false);
    };
    let room = topic.rooms.iter().find(|room| room.holds(hero.tile));
    let (words, edge) =
        match (room.and_then(|it| topic.keys_at_cursor(it)), topic.lesson(room, hero.tile)) {
            (Some(keys), _) => (keys, DASH),
            (None, Some((words, tile))) => {
                pointed.0 = tile;
                (words, GOLD)
            }
            (None, None) => return theme::display(&mut node, false),
        };
    let words = language.say(&words);
    // A new text has no size until it has been laid out, and so no place.
    let is_laid_out = text.0 == words && !computed.is_empty();
    visibility.set_if_neq(if is_laid_out { Visibility::Inherited } else { Visibility::Hidden });
    theme::set_text(&mut text, &mut node, words);
    border.set_if_neq(BorderColor::all(edge));

    let to_interface = |rect: Rect| Rect::from_corners(rect.min / scale.0, rect.max / scale.0);
    let around_hero = |tiles: f32| Rect::from_center_half_size(body.at, Vec2::splat(tiles * TILE));
    // Monsters come from anywhere in a room, but on the first board they wait.
    let in_use =
        |room: &MinedRoom| if room.is_teaching { room.floor.area().grown(1) } else { room.room };
    let kept_clear = room.map_or(around_hero(CLEARANCE_TILES), |room| space::rect(in_use(room)));
    let [kept_clear, hero] =
        [kept_clear, around_hero(1.0)].map(|it| to_interface(area.in_window(it)));
    let (mut bounds, size) =
        (to_interface(area.uncovered).inflate(-GAP), computed.size * computed.inverse_scale_factor);
    if level.is_arena() {
        bounds.min.y += BOSS_BAR_HEIGHT;
    }
    let place = place_beside(kept_clear, hero, size, bounds).round();
    (node.left, node.top) = (px(place.x), px(place.y));
    node.max_width = px(MOST_WIDTH.min(bounds.width()));
}

/// The top left corner for a box of this size, above or below `kept_clear` and within `bounds`. It
/// takes the side on which it hides the least, and above all not the hero.
fn place_beside(kept_clear: Rect, hero: Rect, size: Vec2, bounds: Rect) -> Vec2 {
    let left = kept_clear.center().x - size.x / 2.0;
    let [above, below] = [kept_clear.min.y - GAP - size.y, kept_clear.max.y + GAP]
        .map(|top| Vec2::new(left, top).min(bounds.max - size).max(bounds.min));
    let cost = |corner: Vec2| {
        let callout = Rect::from_corners(corner, corner + size);
        (!callout.intersect(hero).is_empty(), callout.intersect(kept_clear).height() as u32 / 4)
    };
    if cost(below) < cost(above) { below } else { above }
}
