//! Animated sprites for the hero and the monsters, drawn between ticks.
//!
//! They are entities of their own. A component added to a body would change the order in which the
//! physics meets it, and a game with a window would then differ from one without.

use bevy::prelude::*;

use super::{
    art::{ArtAssets, Atlas, set_frame},
    board::paint_of,
    camera::View,
    depth,
    frame::{BetweenTicks, InView},
    shown_if,
};
use crate::{
    art::{HERO_PICTURE, Picture},
    content::looks::MONSTER_FOOT,
    game::{
        core::{rules::ActiveContent, schedule::FrameSystems, space, states::LevelOwned},
        sim::{
            attacks::Attacker,
            board::Board,
            footing::{Footing, is_hidden},
            ground::Ground,
            health::{Defence, Health},
            hero::Hero,
            monsters::{Monster, Mood},
            physics::Body,
            props::Breakable,
            strikes::SWEEP_SECONDS,
        },
    },
    levels::grid::Side,
};

pub(super) fn plugin(app: &mut App) {
    let drawing = (dress_fighters, follow_bodies, animate_hero, animate_monsters, show_health);
    app.add_systems(Update, drawing.chain().in_set(FrameSystems::Draw));
}

/// Seconds for which a struck body is white.
const FLASH_SECONDS: f32 = 0.1;
const FLASH: Color = Color::linear_rgb(30.0, 30.0, 30.0);

/// One sprite of a body, drawn this far above where the body is between ticks.
#[derive(Component)]
#[require(LevelOwned)]
struct BodyPart {
    body: Entity,
    kind: PartKind,
    lift: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum PartKind {
    Figure,
    Shadow,
    Alert,
    /// As wide as this when it is full.
    HealthBar(f32),
}

/// World units from a monster's body up to the centre of its sprite, which stands on its feet.
fn monster_lift(atlas: &Atlas) -> f32 {
    atlas.side / 2.0 + MONSTER_FOOT as f32
}

/// Dresses new fighters, and all of them again when a picture or a file has changed.
fn dress_fighters(
    mut commands: Commands,
    art: Res<ArtAssets>,
    content: Res<ActiveContent>,
    fighters: Query<(Entity, Ref<Body>, Option<&Monster>), Without<Breakable>>,
    parts: Query<Entity, With<BodyPart>>,
) {
    let is_stale = art.is_changed() || content.is_changed();
    if is_stale {
        parts.iter().for_each(|part| commands.entity(part).despawn());
    }
    for (body, _, monster) in fighters.iter().filter(|(_, body, _)| is_stale || body.is_added()) {
        let mut add =
            |kind, lift, sprite| _ = commands.spawn((BodyPart { body, kind, lift }, sprite));
        add(PartKind::Shadow, -3.0, art.sprite(Picture::BLOB_SHADOW));
        let Some(monster) = monster else {
            add(PartKind::Figure, 4.0, art.named(HERO_PICTURE).sprite(0));
            continue;
        };
        let atlas = art.named(&content.monsters[&monster.species.id].picture);
        let (top, bar) = (atlas.side * 13.0 / 16.0 - 2.0, (atlas.side * 1.25 - 8.0).max(8.0));
        add(PartKind::Figure, monster_lift(atlas), atlas.sprite(0));
        add(PartKind::Alert, top + 6.0, art.sprite(Picture::ALERT));
        add(
            PartKind::HealthBar(bar),
            top,
            Sprite::from_color(Color::srgb_u8(224, 74, 66), Vec2::ONE),
        );
    }
}

fn follow_bodies(
    mut commands: Commands,
    between: BetweenTicks,
    view: Res<View>,
    seen: InView,
    ground: Res<Ground>,
    hero: Query<&Body, With<Hero>>,
    bodies: Query<((&Body, &Footing, &Attacker, &Defence), &Health, Option<&Monster>)>,
    mut parts: Query<(Entity, &BodyPart, &mut Transform, &mut Visibility)>,
) {
    for (entity, part, mut transform, mut visibility) in &mut parts {
        let Ok((whole @ (body, ..), health, monster)) = bodies.get(part.body) else {
            commands.entity(entity).despawn();
            continue;
        };
        let at = (between.place_of(body) * view.zoom).round() / view.zoom;
        let (is_wanted, depth) = match part.kind {
            PartKind::Figure => (true, depth::standing(at.y)),
            PartKind::Shadow => (true, depth::SHADOWS),
            PartKind::Alert => {
                (monster.is_some_and(|it| matches!(it.mood, Mood::Startled(_))), depth::GLOWING)
            }
            PartKind::HealthBar(_) => (health.wounds > 0, depth::GLOWING),
        };
        let is_lurking = || hero.single().is_ok_and(|hero| is_hidden(&ground, whole, hero.at));
        let is_shown = is_wanted
            && seen.shows(body.at)
            && (view.is_whole_level && !seen.is_foggy() || !is_lurking());
        visibility.set_if_neq(shown_if(is_shown));
        if is_shown {
            transform.translation = (at + Vec2::Y * part.lift).extend(depth);
        }
    }
}

fn is_moving(body: &Body) -> bool {
    body.at.distance(body.before) > 0.05
}

fn animate_hero(
    time: Res<Time>,
    view: Res<View>,
    board: Option<Res<Board>>,
    hero: Single<(Entity, &Hero, &Attacker, &Defence, &Health, &Body)>,
    mut parts: Query<(&BodyPart, &mut Sprite, &mut Transform)>,
) {
    let (entity, hero, attacker, defence, health, body) = *hero;
    let figure =
        parts.iter_mut().find(|(part, ..)| part.body == entity && part.kind == PartKind::Figure);
    let Some((_, mut sprite, mut transform)) = figure else { return };
    let swing = attacker.swing.as_ref().filter(|swing| swing.clock.elapsed_secs() < SWEEP_SECONDS);
    let side = space::side_of(swing.map_or(hero.facing, |swing| swing.aim));
    let row = [1, 2, 0, 2][side as usize];
    let seconds = time.elapsed_secs_wrapped();
    let frame = if is_moving(body) {
        (seconds * 10.0) as usize % 4
    } else {
        (seconds * 1.6) as usize % 2 * 2
    };
    set_frame(&mut sprite, 4 * row + frame);
    sprite.flip_x = side == Side::West;
    let is_dead = health.left() == 0;
    let is_on_a_mark = board.is_some_and(|board| {
        let underfoot =
            board.game.size().square_at(space::tile_at(body.at)).filter(|_| !board.is_cleared());
        underfoot.is_some_and(|square| paint_of(&board, square).mark != Picture::NOTHING)
    });
    sprite.color = match () {
        () if is_dead => Color::srgb(0.7, 0.6, 0.7),
        () if defence.was_hit_within(FLASH_SECONDS) => FLASH,
        () if hero.is_dashing() || (defence.is_safe() && (seconds * 6.0).fract() < 0.5) => {
            Color::WHITE.with_alpha(0.45)
        }
        // The mark is drawn in front, and needs a quiet ground.
        () if is_on_a_mark => Color::srgb(0.55, 0.55, 0.6),
        () => Color::WHITE,
    };
    transform.rotation =
        Quat::from_rotation_z(if is_dead { std::f32::consts::FRAC_PI_2 } else { 0.0 });
    transform.scale = view.landmark_scale();
}

fn animate_monsters(
    time: Res<Time>,
    art: Res<ArtAssets>,
    content: Res<ActiveContent>,
    monsters: Query<(&Monster, &Attacker, &Defence, &Body)>,
    mut parts: Query<(&BodyPart, &Visibility, &mut Sprite, &mut Transform)>,
) {
    for (part, visibility, mut sprite, mut transform) in &mut parts {
        let is_drawn = part.kind == PartKind::Figure && *visibility != Visibility::Hidden;
        let Some((monster, attacker, defence, body)) =
            monsters.get(part.body).ok().filter(|_| is_drawn)
        else {
            continue;
        };
        let pace = if is_moving(body) { 9.0 } else { 1.5 };
        let frame = match attacker.winding_up().or(attacker.striking()) {
            Some(_) => 2,
            None => (time.elapsed_secs_wrapped() * pace) as usize % 2,
        };
        set_frame(
            &mut sprite,
            frame % art.named(&content.monsters[&monster.species.id].picture).frames,
        );
        sprite.flip_x = monster.facing.x < 0.0;
        sprite.color = if defence.was_hit_within(FLASH_SECONDS) { FLASH } else { Color::WHITE };
        if let Some(swing) = attacker.winding_up() {
            transform.translation.x += (swing.clock.elapsed_secs() * 70.0).sin().round() * 0.67;
        }
    }
}

fn show_health(healths: Query<&Health>, mut parts: Query<(&BodyPart, &mut Sprite)>) {
    for (part, mut sprite) in &mut parts {
        if let (PartKind::HealthBar(full), Ok(health @ Health { wounds: 1.., .. })) =
            (part.kind, healths.get(part.body))
        {
            let width = full * health.left() as f32 / health.full as f32;
            sprite.custom_size = Some(Vec2::new(width.ceil().max(1.0), 1.0));
        }
    }
}
