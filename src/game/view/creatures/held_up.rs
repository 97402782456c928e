//! The hero holds something up for a moment, with rays behind it: a relic that was just taken, or
//! the crown.

use bevy::prelude::*;

use super::{BodyPart, PartKind, head_height, hero::animate_hero};
use crate::{
    game::{
        core::{rules::ActiveContent, schedule::FrameSystems, states::Screen},
        plugin::{BUILD_LEVEL, BuildSystems},
        sim::{
            hero::{Hero, inventory::Inventory},
            physics::Body,
        },
        view::{art::ArtAssets, depth, frame::BetweenTicks, overlay::Overlay},
    },
    levels::id::Id,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HeldUp>();
    let put_down = |mut held: ResMut<HeldUp>| held.0 = None;
    app.add_systems(BUILD_LEVEL, put_down.in_set(BuildSystems::Clear));
    let drawing = (
        hold_up_new_relics.before(animate_hero),
        draw_held_thing.after(animate_hero).run_if(|held: Res<HeldUp>| held.0.is_some()),
    );
    app.add_systems(Update, drawing.in_set(FrameSystems::Draw));
}

const RELIC_SECONDS: f32 = 1.5;
/// Seconds in which the thing rises over the head, and in which it sinks into the hero at the end.
const MOVING_SECONDS: f32 = 0.18;

/// What the hero holds over its head. It runs on real time, so it also works while play is paused.
/// A hero who walks or fights keeps that pose, and the thing floats along.
#[derive(Resource, Default)]
pub(crate) struct HeldUp(Option<HeldThing>);

struct HeldThing {
    /// `None` if the thing is drawn elsewhere.
    picture: Option<Id>,
    timer: Timer,
}

impl HeldUp {
    /// Makes the hero hold up the picture of this name, for this many seconds or until the level ends.
    pub(crate) fn show(&mut self, picture: Id, seconds: f32) {
        let timer = Timer::from_seconds(seconds, TimerMode::Once);
        self.0 = Some(HeldThing { picture: Some(picture), timer });
    }

    /// Like [`Self::show`], for a thing that the caller draws.
    pub(crate) fn raise_arms(&mut self, seconds: f32) {
        let timer = Timer::from_seconds(seconds, TimerMode::Once);
        self.0 = Some(HeldThing { picture: None, timer });
    }

    pub(crate) fn is_showing(&self) -> bool {
        self.0.is_some()
    }
}

/// A gift is taken behind a page, so it is held up when play begins.
fn hold_up_new_relics(
    screen: Res<State<Screen>>,
    content: Res<ActiveContent>,
    hero: Single<(Ref<Hero>, &Inventory)>,
    mut held: ResMut<HeldUp>,
    mut relics_seen: Local<usize>,
) {
    let (hero, Inventory { relics, .. }) = &*hero;
    if hero.is_added() {
        *relics_seen = relics.len();
    }
    if *screen == Screen::Playing
        && std::mem::replace(&mut *relics_seen, relics.len()) < relics.len()
        && let Some(relic) = relics.last().and_then(|relic| content.relics.get(&relic.id))
    {
        held.show(relic.picture.clone(), RELIC_SECONDS);
    }
}

fn draw_held_thing(
    time: Res<Time<Real>>,
    art: Res<ArtAssets>,
    content: Res<ActiveContent>,
    between: BetweenTicks,
    hero: Single<(Entity, &Hero, &Body)>,
    parts: Query<(&BodyPart, &Visibility)>,
    mut held: ResMut<HeldUp>,
    mut overlay: Overlay,
) {
    let (entity, hero, body) = *hero;
    held.0.take_if(|thing| thing.timer.tick(time.delta()).is_finished());
    let is_seen = parts.iter().any(|(part, visibility)| {
        part.body == entity && part.kind == PartKind::Figure && *visibility != Visibility::Hidden
    });
    let Some(HeldThing { picture: Some(picture), timer }) = held.0.as_ref().filter(|_| is_seen)
    else {
        return;
    };
    let share = (timer.elapsed_secs().min(timer.remaining_secs()) / MOVING_SECONDS).min(1.0);
    let raised = EaseFunction::BackOut.sample_clamped(share);
    let (figure, thing) = (art.named(&content.heroes[&hero.class].picture), art.named(picture));
    let height = head_height(figure.side) + thing.side / 2.0 + 1.0;
    let at = between.place_of(body) + Vec2::Y * height * raised;
    overlay.frame(picture, 0.0, at, depth::OVER_HERO).sized(thing.side * (0.5 + 0.5 * share));
    let (turn, alpha) = match overlay.has_flashes() {
        true => ((1.2 * timer.elapsed_secs()).fract(), 0.9),
        false => (0.0, 0.35),
    };
    overlay
        .frame("rays", turn, at, depth::BLASTS)
        .sized(art.named("rays").side * raised)
        .tinted(Color::WHITE.with_alpha(alpha));
}
