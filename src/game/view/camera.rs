//! The camera follows the hero, or frames a fight on a board or the whole level, and glides between
//! them.

use bevy::{ecs::system::SystemParam, prelude::*, window::PrimaryWindow};

use super::{frame::BetweenTicks, lighting::light::Fog};
use crate::{
    config::Config,
    content::attack::ATTACK_RANGE,
    game::{
        bot::Bot,
        core::{
            cues::{Cue, CueKind},
            level::{LevelRole, Verdict},
            rules::ActiveConfig,
            schedule::{FrameSystems, Hold, Holds},
            space,
            space::TILE,
            states::Screen,
        },
        input::{actions::Actions, board_cursor::HeldCursor, hero::PlayArea},
        plugin::{BUILD_LEVEL, BuildSystems, CurrentLevel},
        scenes::carving::Carving,
        session::{Mode, Session, bindings::Action, settings::Settings},
        sim::{
            boards::mined_rooms::MinedRoom,
            hero::{Hero, sight::Sight},
            monsters::{Monster, Mood},
            physics::Body,
        },
    },
    levels::grid::{Area, Pos},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Rig>()
        .init_resource::<View>()
        .init_resource::<WorkshopCamera>()
        .init_resource::<Covered>();
    app.world_mut().spawn((Camera2d, Msaa::Off));
    app.add_systems(
        BUILD_LEVEL,
        (|mut rig: ResMut<Rig>| rig.shot = None).in_set(BuildSystems::Show),
    );
    app.add_systems(Update, read_camera_controls.in_set(FrameSystems::Listen));
    app.add_systems(Update, (aim_camera, map_play_area).chain().in_set(FrameSystems::Aim));
}

/// The range of zooms, in screen pixels per pixel of art.
const ZOOMS: std::ops::RangeInclusive<i32> = 1..=16;
/// How fast the camera glides. After one second, `exp(-GLIDE_RATE)` of the way is left.
const GLIDE_RATE: f32 = 6.0;
/// Interface pixels kept clear all round a framed level.
const FRAME_MARGIN: f32 = 8.0;
/// A board with fewer interface pixels than this to a tile is too small to play as a whole.
const SMALLEST_BOARD_TILE: f32 = 15.0;
/// The least zoom at which details are drawn. From farther out a sprite is too small to see, and
/// there could be thousands in view.
const LEAST_ZOOM_FOR_DETAILS: f32 = 0.3;
/// Tiles of fog kept all round a map of what has been seen.
const FOG_MARGIN: i32 = 8;

/// What the camera shows this frame.
#[derive(Resource, Default)]
pub(crate) struct View {
    pub(crate) rect: Rect,
    /// Screen pixels to one world unit.
    pub(crate) zoom: f32,
    pub(crate) is_whole_level: bool,
    /// The map key's state, which outlasts any level.
    pub(crate) wants_map: bool,
}

impl View {
    pub(super) fn shows_details(&self) -> bool {
        self.zoom >= LEAST_ZOOM_FOR_DETAILS
    }

    /// How much to enlarge something that must stay easy to find however far out the camera is.
    pub(super) fn landmark_scale(&self) -> Vec3 {
        Vec2::splat(self.zoom.recip().max(1.0)).extend(1.0)
    }

    /// The transform that stretches a square of side 1 over the whole view.
    pub(super) fn covering(&self, depth: f32) -> Transform {
        Transform::from_translation(self.rect.center().extend(depth))
            .with_scale((self.rect.size() + TILE).extend(1.0))
    }

    pub(crate) fn tiles(&self) -> Area {
        space::area(self.rect)
    }
}

/// Logical pixels that the interface takes at each side of the window. The camera centres on the rest.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Covered {
    pub(crate) left: f32,
    pub(crate) right: f32,
    pub(crate) top: f32,
    pub(crate) bottom: f32,
}

/// How the workshop controls the camera.
#[derive(Resource, Default)]
pub(crate) struct WorkshopCamera {
    pub(crate) is_surveying: bool,
    /// How far the view is moved from the one that fits the level, in world units.
    pub(crate) pan: Vec2,
    /// How many times the zoom is doubled from the one that fits the level.
    pub(crate) magnification: f32,
    /// Logical pixels at the left of the window that a panel covers.
    pub(crate) covered: f32,
    pub(crate) has_pointer: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Shot {
    Following,
    /// The camera looks at a boss that is entering.
    Entrance,
    /// The camera frames the room of a fight on a board.
    Room,
    /// The camera follows the cursor, which is on this tile of a board too large to frame.
    Cursor(Pos),
    Whole,
    Drifting,
}

#[derive(Resource, Default)]
struct Rig {
    /// The current shot, and the width of the page beside it. `None` makes the camera jump in the
    /// next frame instead of gliding.
    shot: Option<(Shot, f32)>,
    centre: Vec2,
    /// What is left of a glide, in world units.
    lag: Vec2,
    /// The player's notches of zoom, on top of the config's.
    notches: i32,
    shake: f32,
}

fn read_camera_controls(
    actions: Actions,
    screen: Res<State<Screen>>,
    workshop_camera: Res<WorkshopCamera>,
    bot: Option<Res<Bot>>,
    mut rig: ResMut<Rig>,
    mut view: ResMut<View>,
    mut holds: ResMut<Holds>,
) {
    if *screen == Screen::Playing {
        view.wants_map ^= actions.count(Action::Map) % 2 == 1;
        if !view.is_whole_level && !workshop_camera.has_pointer {
            rig.notches += actions.count(Action::ZoomIn) - actions.count(Action::ZoomOut);
        }
    }
    // The map stops play, because only the bot can fight from so far out.
    holds.set(Hold::MAP, (view.wants_map || workshop_camera.is_surveying) && bot.is_none());
}

/// What there is to look at.
#[derive(SystemParam)]
struct Subject<'w, 's> {
    verdict: Res<'w, Verdict>,
    level: Res<'w, CurrentLevel>,
    role: Res<'w, LevelRole>,
    fog: Res<'w, Fog>,
    sight: Query<'w, 's, &'static Sight>,
    carving: Option<Res<'w, Carving>>,
    hero: Option<Single<'w, 's, &'static Body, With<Hero>>>,
    monsters: Query<'w, 's, (&'static Monster, &'static Body)>,
    rooms: Query<'w, 's, &'static MinedRoom>,
    cursor: Res<'w, HeldCursor>,
}

fn aim_camera(
    covered: Res<Covered>,
    time: Res<Time<Real>>,
    between: BetweenTicks,
    ui_scale: Res<UiScale>,
    subject: Subject,
    session: Res<Session>,
    config: Res<ActiveConfig>,
    settings: Res<Settings>,
    workshop_camera: Res<WorkshopCamera>,
    window: Single<&Window, With<PrimaryWindow>>,
    camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
    mut rig: ResMut<Rig>,
    mut view: ResMut<View>,
    mut cues: MessageReader<Cue>,
) {
    let Subject { verdict, level, role, fog, sight, carving, hero, monsters, rooms, cursor } =
        subject;
    let screen = window.physical_size().as_vec2().max(Vec2::ONE);
    let interface_pixel = ui_scale.0 * window.scale_factor();
    let bounds = space::rect(level.tiles.area());
    // The camera centres on what the panels leave free.
    let [left, right] = [workshop_camera.covered + covered.left, covered.right]
        .map(|it| it * window.scale_factor());
    let [top, bottom] = [covered.top, covered.bottom].map(|it| it * window.scale_factor());
    let free = (screen - Vec2::new(left + right, top + bottom)).max(Vec2::splat(64.0));
    let frame = (free - 2.0 * FRAME_MARGIN * interface_pixel).max(Vec2::splat(32.0));
    let fit_of = |rect: Rect| even_zoom((frame / rect.size()).min_element());
    let fit = fit_of(bounds);

    let usual = usual_zoom(config.zoom, screen, screen - Vec2::X * right);
    rig.notches = rig.notches.clamp(ZOOMS.start() - usual, ZOOMS.end() - usual);
    let near = (usual + rig.notches) as f32;
    let is_legible = |zoom: f32| zoom * TILE >= SMALLEST_BOARD_TILE * interface_pixel;
    let board_fits = level.minefield().is_some() && is_legible(fit);
    let fought_in = hero.as_ref().and_then(|hero| {
        let room = rooms.iter().find(|it| it.is_in_fight && it.holds(space::tile_at(hero.at)))?;
        Some(space::rect(room.room)).filter(|&room| is_legible(fit_of(room)))
    });
    let (shot, target, zoom) = match hero {
        _ if session.mode == Mode::Title => {
            let zoom = (near / 3.0).round().max(1.0);
            let range = (bounds.half_size() - free / zoom / 2.0).max(Vec2::ZERO);
            let phase = time.elapsed_secs() * 14.0 / (range + 100.0);
            (
                Shot::Drifting,
                bounds.center() + range * Vec2::new(phase.x.sin(), (0.7 * phase.y).sin()),
                zoom,
            )
        }
        _ if workshop_camera.is_surveying => (
            Shot::Whole,
            bounds.center() + workshop_camera.pan,
            even_zoom(fit * workshop_camera.magnification.exp2()),
        ),
        _ if let Some((_, boss)) = monsters.iter().find(
            |(it, _)| matches!(&it.mood, Mood::Entering(timer) if timer.fraction() < 0.7),
        ) =>
        {
            (Shot::Entrance, boss.at + Vec2::Y * TILE, near)
        }
        Some(hero)
            if !(view.wants_map
                || *verdict == Verdict::Won && session.mode == Mode::Run
                || board_fits
                || carving.is_some()) =>
        {
            match (fought_in, cursor.0.filter(|cursor| cursor.has_moved)) {
                (Some(room), _) => (Shot::Room, room.center(), fit_of(room).min(near + 1.0)),
                (None, Some(cursor)) => {
                    (Shot::Cursor(cursor.tile), space::centre(cursor.tile), near)
                }
                (None, None) => (Shot::Following, between.place_of(&hero), near),
            }
        }
        // What has been seen of a large floor would be a speck in the fog.
        _ if fit < LEAST_ZOOM_FOR_DETAILS
            && fog.0
            && matches!(*role, LevelRole::Floor { .. })
            && let Some(seen) = sight.iter().find_map(Sight::extent) =>
        {
            let seen = space::rect(seen.grown(FOG_MARGIN)).intersect(bounds);
            (Shot::Whole, seen.center(), fit_of(seen).min(near))
        }
        // A siege leaves out its walls, if that makes the fight larger.
        _ if let Some(hall) = rooms.iter().next().filter(|_| board_fits) => {
            (Shot::Whole, bounds.center(), fit_of(space::rect(hall.room)).min(near.max(4.0)))
        }
        _ => (Shot::Whole, bounds.center(), fit.min(near.max(4.0))),
    };
    let target = target - Vec2::new(left - right, bottom - top) / zoom / 2.0;

    match rig.shot.replace((shot, covered.left)) {
        None => (rig.lag, view.zoom) = (Vec2::ZERO, zoom),
        Some(last) if last != (shot, covered.left) => rig.lag = rig.centre - target,
        Some(_) => {}
    }
    // Easing the view's width and not its zoom keeps the hero on screen all the way down.
    let remaining = (-GLIDE_RATE * time.delta_secs()).exp();
    let eased = zoom.recip().lerp(view.zoom.recip(), remaining).recip();
    view.zoom = if (eased / zoom - 1.0).abs() < 0.005 { zoom } else { eased };
    rig.lag *= remaining;
    rig.centre = target + rig.lag;

    let jolt = cues.read().map(|cue| jolt(cue.0)).fold(0.0, f32::max);
    rig.shake =
        (rig.shake - 14.0 * time.delta_secs()).max(if settings.screen_shake { jolt } else { 0.0 });
    let tremor = Vec2::from_angle(time.elapsed_secs() * 97.0) * rig.shake;
    // With its corner on a whole screen pixel, every pixel of art is equally wide.
    let corner = ((rig.centre + tremor) * view.zoom - screen / 2.0).round() / view.zoom;
    view.rect = Rect::from_corners(corner, corner + screen / view.zoom);
    view.is_whole_level = shot == Shot::Whole;

    let (mut transform, mut projection) = camera.into_inner();
    transform.translation = view.rect.center().extend(0.0);
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scale = window.scale_factor() / view.zoom;
    }
}

/// The zoom before the player changes it. It grows with the window's height, but at the default
/// zoom it always shows as far as monsters attack.
fn usual_zoom(configured: i32, screen: Vec2, free: Vec2) -> i32 {
    let showing_range = free.min_element() / ((2.0 * ATTACK_RANGE + 1.0) * TILE)
        * configured as f32
        / Config::DEFAULT_ZOOM as f32;
    ((configured as f32 * screen.y / 720.0).round().min(showing_range.floor()) as i32)
        .clamp(*ZOOMS.start(), *ZOOMS.end())
}

/// Rounds down so that tiles, and from 2 up even their pixels, cover whole screen pixels.
fn even_zoom(zoom: f32) -> f32 {
    match zoom {
        2.0.. => zoom.floor(),
        0.25.. => (zoom * TILE).floor() / TILE,
        _ => zoom,
    }
}

/// World units by which something shakes the screen.
fn jolt(kind: CueKind) -> f32 {
    match kind {
        CueKind::Blast | CueKind::Quake | CueKind::Erupt | CueKind::Snare => 4.0,
        CueKind::Roar | CueKind::Triumph | CueKind::Chord => 6.0,
        CueKind::Stun
        | CueKind::Crash
        | CueKind::Relay
        | CueKind::Hurt
        | CueKind::Gate
        | CueKind::Crumble => 3.0,
        CueKind::Slay | CueKind::Chop | CueKind::Howl | CueKind::Enrage => 1.5,
        CueKind::Hit => 1.0,
        _ => 0.0,
    }
}

fn map_play_area(
    covered: Res<Covered>,
    window: Single<&Window, With<PrimaryWindow>>,
    view: Res<View>,
    workshop_camera: Res<WorkshopCamera>,
    mut area: ResMut<PlayArea>,
) {
    let is_taken = workshop_camera.has_pointer || workshop_camera.is_surveying;
    let uncovered =
        Rect::new(workshop_camera.covered, 0.0, window.width() - covered.right, window.height());
    *area = PlayArea {
        uncovered: if is_taken { Rect::EMPTY } else { uncovered },
        top_left: Vec2::new(view.rect.min.x, view.rect.max.y),
        scale: window.scale_factor() / view.zoom,
    };
}

#[cfg(test)]
mod tests {
    use super::*;
    #[test]
    fn the_default_camera_shows_as_far_as_monsters_attack_in_any_window() {
        for (width, height) in [
            (400, 270),
            (640, 360),
            (800, 600),
            (1280, 720),
            (1366, 768),
            (1920, 1080),
            (1080, 1920),
            (3840, 2160),
        ] {
            let screen = Vec2::new(width as f32, height as f32);
            let free = screen - Vec2::X * (screen.x / 3.0).min(screen.y * 0.375);
            let tiles = free.min_element()
                / usual_zoom(Config::DEFAULT_ZOOM, screen, free) as f32
                / TILE
                / 2.0;
            assert!(tiles > ATTACK_RANGE, "{screen}: {tiles}");
        }
    }
}
