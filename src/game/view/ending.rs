//! The coronation. When a run is won the crown leaves its stand, the hero holds it up in rays and
//! sparks, and then wears it for as long as the victory page is open.
//!
//! All of it follows from the real time since the victory, because the ticks have stopped.

use std::{
    f32::consts::{PI, TAU},
    ops::Range,
};

use bevy::prelude::*;

use super::{
    camera::{View, shake::Shake},
    creatures::{
        held_up::HeldUp,
        hero::{HeroFigure, animate_hero},
    },
    depth,
    overlay::{DARK, GOLD, Overlay},
};
use crate::{
    art::Picture,
    game::{
        core::{
            cues::{CueKind, SoundCue},
            schedule::FrameSystems,
            space::{self, TILE},
            states::Screen,
        },
        plugin::CurrentLevel,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Victory), |mut commands: Commands| {
        commands.insert_resource(Coronation::default());
    });
    app.add_systems(OnExit(Screen::Victory), |mut commands: Commands| {
        commands.remove_resource::<Coronation>();
    });
    app.add_systems(
        Update,
        (place_crown, mark_moments, draw_coronation)
            .chain()
            .after(animate_hero)
            .in_set(FrameSystems::Draw)
            .run_if(resource_exists::<Coronation>),
    );
}

/// How long the scene lasts. After that the hero stands and wears the crown.
pub(crate) const CORONATION_SECONDS: f32 = 3.5;
/// The seconds in which the crown flies from its stand to the hero's hands, and in which it is
/// lowered from there.
const FLYING: Range<f32> = 0.55..1.45;
const LOWERING: Range<f32> = 2.6..CORONATION_SECONDS - 0.5;
/// The hero reaches for the crown this many seconds before it arrives.
const REACHING_SECONDS: f32 = 0.35;

/// The height of the crown's middle in world units: over the middle of its stand, and over the top
/// of the head when it is held and when it is worn.
const ON_THE_STAND: f32 = 2.0;
const HELD: f32 = 7.0;
const WORN: f32 = 1.0;
/// World units by which its flight rises above the straight line.
const ARC: f32 = 1.3 * TILE;
/// How dark all but the hero and the crown becomes.
const DIMMING: f32 = 0.62;
/// That darkness lies over the whole level, numbers included, and the rays lie on it.
const DIM_DEPTH: f32 = depth::UNDER_HERO - 10.0 * depth::STEP;
const BEHIND_HERO: f32 = DIM_DEPTH + 5.0 * depth::STEP;

#[derive(Resource, Default)]
pub(crate) struct Coronation {
    seconds: f32,
    /// The middle of the crown's stand, and the top of the hero's head.
    stand: Vec2,
    head: Vec2,
}

impl Coronation {
    /// The share of a part of the scene that has passed.
    fn share_of(&self, part: Range<f32>) -> f32 {
        share_at(self.seconds, part)
    }

    pub(crate) fn crown(&self) -> Vec2 {
        self.crown_at(self.seconds)
    }

    fn crown_at(&self, seconds: f32) -> Vec2 {
        let [flown, lowered] = [FLYING, LOWERING]
            .map(|part| EaseFunction::SmoothStep.sample_clamped(share_at(seconds, part)));
        let over_head = self.head + Vec2::Y * HELD.lerp(WORN, lowered);
        (self.stand + Vec2::Y * ON_THE_STAND).lerp(over_head, flown)
            + Vec2::Y * ARC * (PI * flown).sin()
    }
}

fn share_at(seconds: f32, part: Range<f32>) -> f32 {
    ((seconds - part.start) / (part.end - part.start)).clamp(0.0, 1.0)
}

/// The head is found in the hero's present frame, so the crown sits on any hero and nods with it.
fn place_crown(
    level: Res<CurrentLevel>,
    images: Res<Assets<Image>>,
    layouts: Res<Assets<TextureAtlasLayout>>,
    figure: Single<(&Sprite, &Transform), With<HeroFigure>>,
    mut coronation: ResMut<Coronation>,
) {
    let (sprite, transform) = *figure;
    let frame = sprite.texture_atlas.as_ref().and_then(|atlas| atlas.texture_rect(&layouts));
    let height = frame.zip(images.get(&sprite.image)).and_then(|(frame, image)| {
        let is_drawn = |y| image.get_color_at(frame.center().x, y).is_ok_and(|it| it.alpha() > 0.0);
        let empty_rows = (frame.min.y..frame.max.y).position(is_drawn)?;
        Some(frame.height() as f32 / 2.0 - empty_rows as f32)
    });
    coronation.stand = space::centre(level.exit);
    coronation.head = transform.translation.xy() + Vec2::Y * height.unwrap_or_default();
}

/// Lets time pass, and sets off what happens once.
fn mark_moments(
    time: Res<Time<Real>>,
    mut coronation: ResMut<Coronation>,
    mut held: ResMut<HeldUp>,
    mut shake: ResMut<Shake>,

    mut sounds: MessageWriter<SoundCue>,
) {
    let frame = coronation.seconds..coronation.seconds + time.delta_secs();
    coronation.seconds = frame.end;
    if frame.contains(&(FLYING.end - REACHING_SECONDS)) {
        held.raise_arms((LOWERING.end - frame.end).max(0.0));
    }
    for (moment, sound, strength) in
        [(FLYING.end, CueKind::Flawless, 2.5), (LOWERING.end, CueKind::Key, 1.0)]
    {
        if frame.contains(&moment) {
            sounds.write(SoundCue(sound.sound()));
            shake.jolt(strength);
        }
    }
}

fn draw_coronation(coronation: Res<Coronation>, view: Res<View>, mut overlay: Overlay) {
    let (seconds, crown) = (coronation.seconds, coronation.crown());
    overlay.frame("plinth", 0.0, coronation.stand, depth::FLOOR);
    // The darkness lifts for an instant as the crown is caught.
    let is_flashing = overlay.has_flashes() && seconds >= FLYING.end;
    let dark_since = if is_flashing { FLYING.end..FLYING.end + 0.5 } else { 0.0..FLYING.end };
    let dimming = DIMMING * coronation.share_of(dark_since);
    overlay.fill(view.rect.inflate(TILE), DARK.with_alpha(dimming), DIM_DEPTH);

    // A hero who stands on the exit is in front of the crown until it has risen.
    let is_up = coronation.share_of(FLYING) > 0.5;
    let glint = if overlay.has_flashes() { (0.9 * seconds).fract() } else { 0.0 };
    overlay.frame("crown", glint, crown, if is_up { depth::OVER_HERO } else { BEHIND_HERO });
    draw_rays(&coronation, &mut overlay);
    draw_trail(&coronation, &mut overlay);
    draw_burst(&coronation, FLYING.end, 44, &mut overlay);
    draw_burst(&coronation, LOWERING.end, 18, &mut overlay);
    draw_falling_gold(&coronation, &mut overlay);
}

/// Rays burst out as the crown is caught, and stay as a calmer halo. Without flashes they only grow,
/// and do not turn.
fn draw_rays(coronation: &Coronation, overlay: &mut Overlay) {
    let growth = coronation.share_of(FLYING.end - 0.1..FLYING.end + 0.45);
    let calm = coronation.share_of(LOWERING.start..CORONATION_SECONDS);
    let (curve, pace, alpha) = match overlay.has_flashes() {
        true => (EaseFunction::BackOut, 0.8, 1.0),
        false => (EaseFunction::SmoothStep, 0.0, 0.45),
    };
    let size = curve.sample_clamped(growth);
    // The larger rays are fainter, and turn the other way.
    for (side, turning, strength) in [(8.0 * TILE, -0.6, 0.4), (4.0 * TILE, 1.0, 0.95)] {
        let turn = (coronation.seconds * pace * turning).rem_euclid(1.0);
        overlay
            .frame("rays", turn, coronation.crown(), DIM_DEPTH + depth::STEP)
            .sized(side * size)
            .tinted(Color::WHITE.with_alpha(alpha * strength * (1.0 - 0.45 * calm)));
    }
}

/// A number from 0 to 1 that is fixed for each spark and each of its traits, and evenly spread.
fn scatter(nth: usize, trait_number: usize) -> f32 {
    const IRRATIONALS: [f32; 3] = [0.618_034, 0.754_877_7, 0.569_840_3];
    ((nth + 1) as f32 * IRRATIONALS[trait_number]).fract()
}

/// Draws a spark that has lived this share of its life.
fn draw_spark(nth: usize, at: Vec2, age: f32, overlay: &mut Overlay) {
    if (0.0..1.0).contains(&age) {
        let colour = if nth.is_multiple_of(3) { Color::WHITE } else { GOLD };
        let side = TILE * (0.5 + 0.5 * scatter(nth, 2)) * (1.0 - age * age);
        overlay.tile(Picture::SPARK, at, BEHIND_HERO - depth::STEP).sized(side).tinted(colour);
    }
}

/// Sparks fall from where the crown has flown.
fn draw_trail(coronation: &Coronation, overlay: &mut Overlay) {
    const SPARKS: usize = 22;
    const LIFE_SECONDS: f32 = 0.7;
    for nth in 0..SPARKS {
        let born = FLYING.start.lerp(FLYING.end, nth as f32 / SPARKS as f32);
        let age = (coronation.seconds - born) / LIFE_SECONDS;
        let drift = Vec2::new((scatter(nth, 0) - 0.5) * (0.6 + age), -0.25 - 0.7 * age) * TILE;
        draw_spark(nth, coronation.crown_at(born) + drift, age, overlay);
    }
}

/// Sparks fly from the crown at a moment of the scene. The more there are, the farther they fly.
fn draw_burst(coronation: &Coronation, moment: f32, sparks: usize, overlay: &mut Overlay) {
    for nth in 0..sparks {
        let age = (coronation.seconds - moment) / (0.7 + 0.6 * scatter(nth, 1));
        let reach = 1.7 * sparks as f32 * (0.35 + 0.65 * scatter(nth, 1));
        let outward = Vec2::from_angle(TAU * scatter(nth, 0)) * reach * (1.0 - (1.0 - age).powi(3));
        let fall = Vec2::NEG_Y * TILE * age * age;
        draw_spark(nth, coronation.crown_at(moment) + outward + fall, age, overlay);
    }
}

/// From the moment that the crown is caught, gold drifts down round the hero.
fn draw_falling_gold(coronation: &Coronation, overlay: &mut Overlay) {
    const SPARKS: usize = 26;
    const FALL_SECONDS: f32 = 4.0;
    const REACH: Vec2 = Vec2::new(4.5 * TILE, 3.0 * TILE);
    for nth in 0..SPARKS {
        // It is negative until the spark's first fall begins.
        let age = ((coronation.seconds - FLYING.end) / FALL_SECONDS - scatter(nth, 1)) % 1.0;
        let sway = 0.06 * (2.0 * coronation.seconds + nth as f32).sin();
        let place = Vec2::new(2.0 * scatter(nth, 0) - 1.0 + sway, 1.0 - 2.0 * age);
        // It grows as it sets out, so it does not pop into view.
        let faded = if age < 0.0 { age } else { (2.0 * age - 1.0).abs() };
        draw_spark(nth, coronation.head + place * REACH, faded, overlay);
    }
}
