//! Animated sprites for the hero, the monsters and their bolts, drawn between ticks.

use bevy::prelude::*;

use super::{
    art::{ArtAssets, set_frame},
    camera::View,
    depth,
    light::Fog,
    shown_if,
};
use crate::{
    art::{HERO_PICTURE, Picture},
    game::{
        core::{
            level::Verdict,
            rules::ActiveConfig,
            schedule::FrameSystems,
            space::{self, TILE},
        },
        scenes::carving::Carving,
        sim::{
            bolts::Bolt,
            combat::{SWING_ENDS, Struck, Sword},
            hero::Hero,
            minefield::Board,
            monsters::{Monster, Mood},
            physics::Motion,
            progress::HeroPowers,
            sight::Sight,
        },
    },
    levels::{
        grid::Side,
        minefield::rules::Face,
        stock::{Item, Species},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(dress_hero).add_observer(dress_monster).add_observer(dress_bolt);
    app.add_systems(
        Update,
        (
            hide_unseen,
            follow_bodies,
            animate_hero,
            animate_slash,
            animate_monsters,
            show_alerts,
            show_health,
        )
            .chain()
            .in_set(FrameSystems::Draw),
    );
}

/// World units from a body up to the centre of its sprite.
pub(super) const MONSTER_LIFT: f32 = 3.0;

/// Seconds for which a struck body is white.
const FLASH_SECONDS: f32 = 0.1;
const FLASH: Color = Color::linear_rgb(30.0, 30.0, 30.0);

/// A child of a body, drawn this far above where the body is between ticks.
#[derive(Component)]
struct Follows {
    lift: f32,
    /// `None` to stand among the others.
    depth: Option<f32>,
}

#[derive(Component)]
struct Figure;

#[derive(Component)]
struct Slash;

#[derive(Component)]
struct Alert;

#[derive(Component)]
struct HealthBar;

fn figure(art: &ArtAssets, sprite: Sprite, lift: f32) -> impl Bundle {
    let shadow =
        (art.sprite(Picture::BLOB_SHADOW), Follows { lift: -3.0, depth: Some(depth::SHADOWS) });
    (Visibility::Hidden, children![(Figure, sprite, Follows { lift, depth: None }), shadow])
}

fn glowing(lift: f32) -> impl Bundle {
    (Follows { lift, depth: Some(depth::GLOWING) }, Visibility::Hidden)
}

fn dress_hero(added: On<Add, Hero>, mut commands: Commands, art: Res<ArtAssets>) {
    commands
        .entity(added.entity)
        .insert(figure(&art, art.named(HERO_PICTURE).sprite(0), 4.0))
        .with_child((Slash, art.named("slash").sprite(0), glowing(2.0)));
}

fn dress_monster(
    added: On<Add, Monster>,
    mut commands: Commands,
    monsters: Query<&Monster>,
    art: Res<ArtAssets>,
) -> Result {
    let species = monsters.get(added.entity)?.species;
    let (lift, top) =
        if species == Species::Guardian { (11.0, 24.0) } else { (MONSTER_LIFT, 11.0) };
    commands
        .entity(added.entity)
        .insert(figure(&art, art.named(Item::Monster(species).id()).sprite(0), lift))
        .with_child((Alert, art.sprite(Picture::ALERT), glowing(top + 6.0)))
        .with_child((
            HealthBar,
            Sprite::from_color(Color::srgb_u8(224, 74, 66), Vec2::ONE),
            glowing(top),
        ));
    Ok(())
}

fn dress_bolt(added: On<Add, Bolt>, mut commands: Commands, art: Res<ArtAssets>) {
    commands.entity(added.entity).insert(Visibility::Hidden).with_child((
        art.sprite(Picture::BOLT),
        Follows { lift: 2.0, depth: Some(depth::GLOWING) },
    ));
}

fn hide_unseen(
    (fog, sight, carving): (Res<Fog>, Res<Sight>, Option<Res<Carving>>),
    mut bodies: Query<(&Motion, &mut Visibility)>,
) {
    for (motion, mut visibility) in &mut bodies {
        visibility.set_if_neq(shown_if(
            carving.is_none() && (!fog.0 || sight.sees(space::tile_at(motion.at))),
        ));
    }
}

fn follow_bodies(
    (time, view, verdict): (Res<Time<Fixed>>, Res<View>, Res<Verdict>),
    bodies: Query<(&Motion, &Transform, &Visibility, &Children)>,
    mut parts: Query<(&Follows, &mut Transform), Without<Motion>>,
) {
    for (motion, body, _, children) in
        bodies.iter().filter(|(.., visibility, _)| *visibility != Visibility::Hidden)
    {
        // Once the ticks stop, there is nothing to be between.
        let at = if *verdict == Verdict::Open { motion.drawn_at(&time) } else { motion.at };
        let at = (at * view.zoom).round() / view.zoom;
        let mut parts = parts.iter_many_mut(children);
        while let Some((follows, mut transform)) = parts.fetch_next() {
            transform.translation = (at + Vec2::Y * follows.lift)
                .extend(follows.depth.unwrap_or(depth::standing(at.y)))
                - body.translation;
        }
    }
}

fn is_moving(motion: &Motion) -> bool {
    motion.at.distance(motion.before) > 0.05
}

fn animate_hero(
    (time, view, config): (Res<Time>, Res<View>, Res<ActiveConfig>),
    (verdict, board): (Res<Verdict>, Option<Res<Board>>),
    hero: Single<(&Hero, &Sword, &Struck, &Motion, &Children)>,
    mut figures: Query<(&mut Sprite, &mut Transform), With<Figure>>,
) {
    let (hero, sword, struck, motion, children) = *hero;
    let mut figures = figures.iter_many_mut(children);
    let Some((mut sprite, mut transform)) = figures.fetch_next() else { return };
    let side = space::side_of(if sword.since_swing < SWING_ENDS { sword.aim } else { hero.facing });
    let row = [1, 2, 0, 2][side as usize];
    let seconds = time.elapsed_secs_wrapped();
    let frame = if is_moving(motion) {
        (seconds * 10.0) as usize % 4
    } else {
        (seconds * 1.6) as usize % 2 * 2
    };
    set_frame(&mut sprite, 4 * row + frame);
    sprite.flip_x = side == Side::West;
    let is_blinking =
        struck.seconds_ago < config.player.safe_seconds as f32 && (seconds * 6.0).fract() < 0.5;
    // On a board, a hero who stands still fades now and then to show the number underfoot.
    let underfoot = board.and_then(|board| {
        Some(board.game.face(board.game.size().square_at(space::tile_at(motion.at))?))
    });
    let is_in_the_way =
        !is_moving(motion) && !matches!(underfoot, None | Some(Face::Open(0) | Face::Hidden));
    sprite.color = match () {
        () if *verdict == Verdict::Died => Color::srgb(0.7, 0.6, 0.7),
        () if struck.seconds_ago < FLASH_SECONDS => FLASH,
        () if is_blinking || hero.is_dashing() => Color::WHITE.with_alpha(0.45),
        () if is_in_the_way => {
            Color::WHITE.with_alpha((0.75 + (seconds * 3.5).sin()).clamp(0.2, 1.0))
        }
        () => Color::WHITE,
    };
    transform.rotation = Quat::from_rotation_z(if *verdict == Verdict::Died {
        std::f32::consts::FRAC_PI_2
    } else {
        0.0
    });
    transform.scale = view.landmark_scale();
}

fn animate_slash(
    powers: HeroPowers,
    sword: Single<&Sword>,
    slash: Single<(&mut Sprite, &mut Transform, &mut Visibility), With<Slash>>,
) {
    let (mut sprite, mut transform, mut visibility) = slash.into_inner();
    visibility.set_if_neq(shown_if(sword.since_swing < SWING_ENDS));
    set_frame(&mut sprite, ((3.0 * sword.since_swing / SWING_ENDS) as usize).min(2));
    transform.rotation = Quat::from_rotation_z(sword.aim.to_angle());
    transform.scale = Vec2::splat(powers.get().reach / TILE).extend(1.0);
}

fn animate_monsters(
    time: Res<Time>,
    monsters: Query<(&Monster, &Struck, &Motion)>,
    mut figures: Query<(&ChildOf, &InheritedVisibility, &mut Sprite, &mut Transform), With<Figure>>,
) {
    for (parent, visibility, mut sprite, mut transform) in &mut figures {
        let Ok((monster, struck, motion)) = monsters.get(parent.parent()) else { continue };

        let pace = if is_moving(motion) { 9.0 } else { 1.5 };
        let frame = match monster.mood {
            _ if !visibility.get() => 0,
            Mood::WindingUp(_) | Mood::Attacking(_) => 2,
            _ => (time.elapsed_secs_wrapped() * pace) as usize % 2,
        };
        set_frame(&mut sprite, frame);
        if monster.mood != Mood::Unaware {
            sprite.flip_x = monster.aim.x < 0.0;
            sprite.color = if struck.seconds_ago < FLASH_SECONDS { FLASH } else { Color::WHITE };
        }
        if let Mood::WindingUp(_) = monster.mood {
            transform.translation.x += (monster.seconds * 70.0).sin().round() * 0.67;
        }
    }
}

fn show_alerts(
    monsters: Query<&Monster>,
    mut alerts: Query<(&ChildOf, &mut Visibility), With<Alert>>,
) {
    for (parent, mut visibility) in &mut alerts {
        visibility.set_if_neq(shown_if(
            monsters.get(parent.parent()).is_ok_and(|monster| monster.mood == Mood::Startled),
        ));
    }
}

fn show_health(
    config: Res<ActiveConfig>,
    monsters: Query<&Monster>,
    mut bars: Query<(&ChildOf, &mut Sprite, &mut Visibility), With<HealthBar>>,
) {
    for (parent, mut sprite, mut visibility) in &mut bars {
        let Some(monster) = monsters.get(parent.parent()).ok().filter(|monster| monster.wounds > 0)
        else {
            continue;
        };
        let left = 1.0 - monster.wounds as f32 / config.bestiary.of(monster.species).health as f32;
        let full = if monster.species == Species::Guardian { 32.0 } else { 12.0 };
        sprite.custom_size = Some(Vec2::new((full * left).ceil().max(1.0), 1.0));
        visibility.set_if_neq(Visibility::Inherited);
    }
}
