//! Chooses what the camera is to show in this frame.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    LEAST_ZOOM_FOR_DETAILS, View, WorkshopCamera,
    exploring::Explorer,
    rooms::{FixedRoom, FixedRooms, RoomFrame},
    threats::Threats,
    viewport::{Viewport, showing, whole_tile_zoom},
};
use crate::game::{
    core::{level::LevelRole, space, space::TILE, states::Screen},
    input::board_cursor::HeldCursor,
    plugin::CurrentLevel,
    scenes::carving::Carving,
    session::{Mode, Session},
    sim::{
        boards::minefield::MinefieldBoard,
        hero::{Hero, sight::Sight},
        physics::Body,
    },
    view::{frame::BetweenTicks, lighting::light::Fog},
};

/// The rates of the camera's spring: for most shots, for the way into a sealed room, and for closing
/// in on the hero.
pub(super) const BRISK: f32 = 8.0;
const STEADY: f32 = 5.0;
const SLOW: f32 = 3.0;
/// Tiles of fog kept all round a map of what has been seen.
const FOG_MARGIN: i32 = 8;
/// The zoom up to which a small level is enlarged, if the usual zoom is less.
const WHOLE_LEVEL_ZOOM: f32 = 4.0;
/// The hero's figure, in world units from the middle of the body.
const FIGURE: Rect = Rect { min: Vec2::new(-7.0, -7.0), max: Vec2::new(7.0, 13.0) };
/// World units that the camera tries to keep between the edge and a hero who is outside its room.
const HERO_MARGIN: f32 = 1.5 * TILE;
/// What a close-up shows at least, in world units from the hero.
const CLOSE_UP: Rect =
    Rect { min: Vec2::new(-3.0 * TILE, -2.25 * TILE), max: Vec2::new(3.0 * TILE, 3.25 * TILE) };
/// How much closer than a small room it is. After a death it leaves room for the killer.
const CLOSER_AT_VICTORY: f32 = 1.5;
const CLOSER_AT_DEATH: f32 = 1.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ShotKind {
    Exploring,
    /// The camera holds still on a room.
    Fixed,
    /// The camera follows the cursor over a board that is too large to frame.
    Cursor,
    /// The hero, after a death or a victory.
    CloseUp,
    /// The map, or a level that is one board.
    Whole,
    /// The workshop's view of the level, which can be dragged.
    Survey,
    Title,
}

impl ShotKind {
    pub(super) fn is_whole_level(self) -> bool {
        matches!(self, Self::Whole | Self::Survey)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Shot {
    pub(super) kind: ShotKind,
    /// The point of the world for the middle of what the interface leaves free.
    pub(super) centre: Vec2,
    pub(super) zoom: f32,
    /// The rate of the spring that pulls the camera there, in 1/s.
    pub(super) rate: f32,
    /// What must be in view in this very frame, even while the camera still glides.
    pub(super) needed: Option<Rect>,
    /// The hero's figure, which stays in view even if what is needed does not fit.
    pub(super) hero: Option<Rect>,
}

impl Shot {
    pub(super) fn new(kind: ShotKind, centre: Vec2, zoom: f32) -> Self {
        Self { kind, centre, zoom, rate: BRISK, needed: None, hero: None }
    }

    pub(super) fn at_rate(self, rate: f32) -> Self {
        Self { rate, ..self }
    }
}

/// The shots that show a level whole.
#[derive(SystemParam)]
pub(super) struct Overview<'w, 's> {
    level: Res<'w, CurrentLevel>,
    role: Res<'w, LevelRole>,
    fog: Res<'w, Fog>,
    viewport: Res<'w, Viewport>,
    sight: Query<'w, 's, &'static Sight>,
}

impl Overview<'_, '_> {
    fn bounds(&self) -> Rect {
        space::rect(self.level.tiles.area())
    }

    /// The level as a room, whose walls are its outermost tiles.
    fn frame(&self) -> RoomFrame {
        RoomFrame::of(self.level.tiles.area().grown(-1))
    }

    fn is_one_legible_board(&self) -> bool {
        self.level.minefield().is_some()
            && self.viewport.is_legible(self.frame().zoom(&self.viewport))
    }

    fn whole(&self) -> Shot {
        let (viewport, frame) = (&*self.viewport, self.frame());
        let zoom = frame.zoom(viewport).min(viewport.usual_zoom.max(WHOLE_LEVEL_ZOOM));
        // What has been seen of a large floor would be a speck in the fog.
        if zoom < LEAST_ZOOM_FOR_DETAILS
            && self.fog.0
            && matches!(*self.role, LevelRole::Floor { .. })
            && let Some(seen) = self.sight.iter().find_map(Sight::extent)
        {
            let seen = space::rect(seen.grown(FOG_MARGIN)).intersect(self.bounds());
            let zoom = viewport.fitting_zoom(seen, seen).min(viewport.usual_zoom);
            return Shot::new(ShotKind::Whole, seen.center(), zoom);
        }
        Shot::new(ShotKind::Whole, frame.centre(viewport, zoom), zoom)
    }

    fn survey(&self, workshop_camera: &WorkshopCamera) -> Shot {
        let fit = self.viewport.filling_zoom(self.bounds().inflate(TILE / 2.0));
        let zoom = whole_tile_zoom(fit * workshop_camera.magnification.exp2());
        Shot::new(ShotKind::Survey, self.bounds().center() + workshop_camera.pan, zoom)
    }

    /// Drifts over a level in which nobody plays.
    fn drift(&self, seconds: f32) -> Shot {
        let (bounds, zoom) = (self.bounds(), (self.viewport.usual_zoom / 3.0).round().max(1.0));
        let range = (bounds.half_size() - self.viewport.half_view(zoom)).max(Vec2::ZERO);
        let phase = seconds * 14.0 / (range + 100.0);
        let swing = Vec2::new(phase.x.sin(), (0.7 * phase.y).sin());
        Shot::new(ShotKind::Title, bounds.center() + range * swing, zoom)
    }
}

pub(super) fn choose_shot(
    (time, between): (Res<Time<Real>>, BetweenTicks),
    (session, screen): (Res<Session>, Res<State<Screen>>),
    (view, viewport, workshop_camera): (Res<View>, Res<Viewport>, Res<WorkshopCamera>),
    carving: Option<Res<Carving>>,
    puzzle: Option<Res<MinefieldBoard>>,
    cursor: Res<HeldCursor>,
    hero: Option<Single<(&Body, &Sight), With<Hero>>>,
    overview: Overview,
    rooms: FixedRooms,
    threats: Threats,
    mut explorer: Explorer,
) -> Shot {
    if session.mode == Mode::Title {
        let fight = rooms.only_board().map(|room| title_fight(room, &viewport));
        return fight.unwrap_or_else(|| overview.drift(time.elapsed_secs()));
    }
    if workshop_camera.is_surveying {
        return overview.survey(&workshop_camera);
    }
    let Some((body, sight)) = hero.as_deref().copied() else { return overview.whole() };
    let at = between.place_of(body);
    explorer.track(at);
    // A lost puzzle stays whole, to show where its mines were.
    if matches!(**screen, Screen::Death | Screen::Victory) && puzzle.is_none() {
        let closer = if *screen == Screen::Death { CLOSER_AT_DEATH } else { CLOSER_AT_VICTORY };
        return close_up(at, threats.around(at), closer, &viewport);
    }
    if view.wants_map || carving.is_some() || overview.is_one_legible_board() {
        return overview.whole();
    }
    let (threats, figure) = (threats.around(at), moved(FIGURE, at));
    let fixed = rooms.at(at).filter(|room| viewport.is_legible(room.frame.zoom(&viewport)));
    let shot = match (fixed, cursor.0.filter(|cursor| cursor.has_moved)) {
        (Some(room), _) => hold_on(room, at, threats, &viewport),
        (None, Some(cursor)) => {
            let (centre, zoom) = (space::centre(cursor.tile), viewport.usual_zoom);
            Shot::new(ShotKind::Cursor, centre, zoom)
        }
        (None, None) => explorer.shot(at, body, sight, threats),
    };
    let needed = shot.needed.map_or(threats, |room| room.union(threats));
    // A player who steers the cursor far off has chosen to look away from the hero.
    let is_on_hero = shot.kind != ShotKind::Cursor;
    let (needed, hero) = (is_on_hero.then_some(needed), is_on_hero.then_some(figure));
    Shot { needed, hero, rate: shot.rate * explorer.haste(), ..shot }
}

fn hold_on(room: FixedRoom, hero: Vec2, threats: Rect, viewport: &Viewport) -> Shot {
    let FixedRoom { frame, share_needed, has_hero } = room;
    let outsiders = if has_hero { threats } else { threats.inflate(HERO_MARGIN) };
    let mut zoom = frame.zoom(viewport).min(viewport.close_zoom);
    // Monsters that attack from outside the room must be seen as well.
    if viewport.filling_zoom(threats) < zoom {
        zoom = zoom.min(viewport.usual_zoom);
    }
    let centre = showing(outsiders, frame.centre(viewport, zoom), viewport.half_view(zoom));
    let [min, max] = [frame.needed.min, frame.needed.max].map(|it| hero.lerp(it, share_needed));
    let rate = if has_hero { BRISK } else { STEADY };
    Shot { needed: Some(Rect { min, max }), rate, ..Shot::new(ShotKind::Fixed, centre, zoom) }
}

/// The hero, with as much of the monsters round about as there is room for.
fn close_up(hero: Vec2, threats: Rect, closer: f32, viewport: &Viewport) -> Shot {
    let shown = moved(CLOSE_UP, hero);
    let zoom = viewport.filling_zoom(shown).min(closer * viewport.close_zoom).floor().max(1.0);
    let centre = showing(shown, threats.center() + CLOSE_UP.center(), viewport.half_view(zoom));
    Shot::new(ShotKind::CloseUp, centre, zoom).at_rate(SLOW)
}

fn title_fight(room: RoomFrame, viewport: &Viewport) -> Shot {
    let zoom = room.zoom(viewport);
    Shot::new(ShotKind::Title, room.centre(viewport, zoom), zoom)
}

fn moved(rect: Rect, by: Vec2) -> Rect {
    Rect { min: rect.min + by, max: rect.max + by }
}
