//! Animated sprites for the hero and the monsters, drawn between ticks.
//!
//! They are entities of their own. A component added to a body would change the order in which the
//! physics meets it, and a game with a window would then differ from one without.

pub(crate) mod corpses;
pub(crate) mod distant;
mod hero_in_blasts;
pub(crate) mod status_icons;

use bevy::prelude::*;

use super::{
    art::{ArtAssets, Atlas, set_frame},
    boards::minefield::paint_of,
    camera::View,
    depth,
    frame::{BetweenTicks, InView},
    shown_if,
};
use crate::{
    art::Picture,
    content::looks::MONSTER_FOOT,
    game::{
        core::{rules::ActiveContent, schedule::FrameSystems, space, space::TILE},
        plugin::LevelOwned,
        session::settings::Settings,
        sim::{
            boards::minefield::MinefieldBoard,
            combat::{
                attacks::Attacker,
                conditions::Conditions,
                health::{Defence, Health},
                strikes::SWEEP_SECONDS,
            },
            hero::{Hero, abilities::Abilities},
            monsters::{Monster, Mood},
            physics::Body,
            terrain::{
                footing::{Footing, is_hidden},
                ground::Ground,
                props::Breakable,
            },
        },
    },
    levels::grid::Side,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        corpses::plugin,
        distant::plugin,
        hero_in_blasts::plugin,
        status_icons::plugin,
    ));
    let drawing =
        (add_sprites_to_fighters, follow_bodies, animate_hero, animate_monsters, show_health);
    app.add_systems(Update, drawing.chain().in_set(FrameSystems::Draw));
}

/// Seconds for which a struck body is white.
const FLASH_SECONDS: f32 = 0.1;
/// The frame of a monster's picture that shows it stunned, if it has that many.
pub(super) const STUNNED_FRAME: usize = 3;
/// World units from which a boss drops into its arena, and the share of its entrance that this takes.
const DROP: [f32; 2] = [150.0, 0.3];
/// The width of a full dash bar, in world units.
const DASH_BAR: f32 = 12.0;
/// The height of a hero's feet relative to its body's centre, in world units. They are a little
/// below it.
const HERO_FOOT: f32 = -4.0;

/// The colour of a body that has just been hit. With flashes turned off it only reddens.
pub(super) fn flash(settings: &Settings) -> Color {
    if settings.flashes { Color::linear_rgb(30.0, 30.0, 30.0) } else { Color::srgb(1.0, 0.6, 0.6) }
}

/// One sprite of a body, drawn this far above where the body is between ticks.
#[derive(Component)]
#[require(LevelOwned)]
pub(super) struct BodyPart {
    pub(super) body: Entity,
    pub(super) kind: PartKind,
    lift: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum PartKind {
    Figure,
    /// The picture that replaces the figure while the monster is disguised.
    Disguise,
    /// The bar under the hero, which fills until the next dash is ready.
    DashBar,
    Shadow,
    Alert,
    /// The health bar, with its width when it is full.
    HealthBar(f32),
}

/// World units from a monster's body up to the centre of its sprite, which stands on its feet.
pub(super) fn monster_lift(atlas: &Atlas) -> f32 {
    atlas.side / 2.0 + MONSTER_FOOT as f32
}

/// World units from a body up to the top of a figure whose frames have this side.
pub(super) fn head_height(side: f32) -> f32 {
    side * 13.0 / 16.0 - 2.0
}

/// Spawns the sprites of new fighters, and of all fighters again when a picture or a file has
/// changed.
fn add_sprites_to_fighters(
    mut commands: Commands,
    art: Res<ArtAssets>,
    content: Res<ActiveContent>,
    fighters: Query<(Entity, Ref<Body>, Option<&Hero>, Option<&Monster>), Without<Breakable>>,
    parts: Query<Entity, With<BodyPart>>,
) {
    let is_stale = art.is_changed() || content.is_changed();
    if is_stale {
        parts.iter().for_each(|part| commands.entity(part).despawn());
    }
    for (body, _, hero, monster) in
        fighters.iter().filter(|(_, body, ..)| is_stale || body.is_added())
    {
        let mut add =
            |kind, lift, sprite| _ = commands.spawn((BodyPart { body, kind, lift }, sprite));
        if let Some(hero) = hero {
            let atlas = art.named(&content.heroes[&hero.class].picture);
            add(PartKind::Shadow, -3.0, art.sprite(Picture::BLOB_SHADOW));
            add(
                PartKind::DashBar,
                -8.0,
                Sprite::from_color(Color::srgb_u8(127, 230, 224), Vec2::ONE),
            );
            add(PartKind::Figure, atlas.side / 2.0 + HERO_FOOT, atlas.sprite(0));
        }
        let Some(monster) = monster else { continue };
        let species = &content.monsters[&monster.species.id];
        let atlas = art.named(&species.picture);
        add(
            PartKind::Shadow,
            -3.0,
            match &monster.species.elite {
                // The ring is white, and takes the trait's colour.
                Some(elite) => {
                    let [red, green, blue] = content.elites[elite].colour;
                    Sprite {
                        color: Color::srgb_u8(red, green, blue),
                        custom_size: Some(Vec2::new(1.5, 0.8) * atlas.side),
                        ..art.named("burst-force").sprite(2)
                    }
                }
                None => Sprite {
                    custom_size: Some(Vec2::splat(TILE.max(atlas.side - 8.0))),
                    ..art.sprite(Picture::BLOB_SHADOW)
                },
            },
        );
        species.disguise.iter().map(|name| art.named(name)).for_each(|disguise| {
            add(PartKind::Disguise, monster_lift(disguise) - 2.0, disguise.sprite(0))
        });
        let (top, bar) = (head_height(atlas.side), (atlas.side * 1.25 - 8.0).max(8.0));
        add(PartKind::Figure, monster_lift(atlas), atlas.sprite(0));
        add(PartKind::Alert, top + 6.0, art.sprite(Picture::ALERT));
        add(
            PartKind::HealthBar(bar),
            top,
            Sprite::from_color(Color::srgb_u8(224, 74, 66), Vec2::ONE),
        );
    }
}

pub(super) fn follow_bodies(
    mut commands: Commands,
    content: Res<ActiveContent>,
    between: BetweenTicks,
    view: Res<View>,
    seen: InView,
    ground: Res<Ground>,
    hero: Query<(&Body, &Abilities)>,
    bodies: Query<((&Body, &Footing, &Attacker, &Defence), &Health, Option<&Monster>)>,
    mut parts: Query<(Entity, &BodyPart, &mut Transform, &mut Visibility)>,
) {
    for (entity, part, mut transform, mut visibility) in &mut parts {
        let Ok((whole @ (body, ..), health, monster)) = bodies.get(part.body) else {
            commands.entity(entity).despawn();
            continue;
        };
        let at = (between.place_of(body) * view.zoom).round() / view.zoom;
        let species = monster.map(|it| &content.monsters[&it.species.id]);
        let (is_disguised, is_boss) = (
            monster.zip(species).is_some_and(|(it, species)| it.is_disguised(species)),
            species.is_some_and(|it| it.is_boss),
        );
        let entrance = monster.and_then(|it| {
            if let Mood::Entering(timer) = &it.mood { Some(timer.fraction()) } else { None }
        });
        let (is_wanted, depth) = match part.kind {
            PartKind::Figure => (!is_disguised, depth::standing(at.y)),
            PartKind::Disguise => (is_disguised, depth::standing(at.y)),
            PartKind::Shadow => (!is_disguised, depth::SHADOWS),
            PartKind::DashBar => (
                hero.get(part.body).is_ok_and(|(_, abilities)| !abilities.dash.cooldown.is_ready()),
                depth::GLOWING,
            ),
            PartKind::Alert => {
                (monster.is_some_and(|it| matches!(it.mood, Mood::Startled(_))), depth::GLOWING)
            }
            PartKind::HealthBar(_) => (health.wounds > 0 && !is_boss, depth::GLOWING),
        };
        let is_lurking = || hero.single().is_ok_and(|(hero, _)| is_hidden(&ground, whole, hero.at));
        let is_shown = is_wanted
            && seen.shows(body.at)
            && (view.is_whole_level && !seen.is_foggy() || !is_lurking());
        // Where a boss is can always be heard, so its shape shows even through fog.
        let is_heard = is_wanted
            && (entrance.is_some() || is_boss && monster.is_some_and(|it| it.mood.is_hunting()));
        let depth = if is_heard && !is_shown { depth::WARNINGS } else { depth };
        let (is_shown, height) = (
            is_shown || is_heard,
            entrance
                .filter(|_| part.kind == PartKind::Figure)
                .map_or(0.0, |share| DROP[0] * (1.0 - (share / DROP[1]).min(1.0).powi(2))),
        );
        visibility.set_if_neq(shown_if(is_shown));
        if is_shown {
            transform.translation = (at + Vec2::Y * (part.lift + height)).extend(depth);
        }
    }
}

fn is_moving(body: &Body) -> bool {
    body.at.distance(body.before) > 0.05
}

fn animate_hero(
    time: Res<Time>,
    settings: Res<Settings>,
    view: Res<View>,
    board: Option<Res<MinefieldBoard>>,
    hero: Single<(Entity, &Hero, &Abilities, &Attacker, &Defence, &Health, &Body)>,
    mut parts: Query<(&BodyPart, &mut Sprite, &mut Transform)>,
) {
    let (entity, hero, Abilities { dash, .. }, attacker, defence, health, body) = *hero;
    let readiness = dash.cooldown.readiness();
    for (_, mut bar, _) in
        parts.iter_mut().filter(|(part, ..)| part.kind == PartKind::DashBar && readiness < 1.0)
    {
        bar.custom_size = Some(Vec2::new((DASH_BAR * readiness).ceil(), 1.0));
    }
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
        () if defence.was_hit_within(FLASH_SECONDS) => flash(&settings),
        () if dash.is_under_way()
            || (defence.is_safe() && (!settings.flashes || (seconds * 6.0).fract() < 0.5)) =>
        {
            Color::WHITE.with_alpha(0.45)
        }
        // The square's mark is drawn over the hero, who is dimmed so that it can be read.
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
    settings: Res<Settings>,
    seen: InView,
    monsters: Query<(&Monster, &Attacker, &Defence, &Conditions, &Body)>,
    mut parts: Query<(&BodyPart, &Visibility, &mut Sprite, &mut Transform)>,
) {
    for (part, visibility, mut sprite, mut transform) in &mut parts {
        let is_drawn = matches!(part.kind, PartKind::Figure | PartKind::Disguise)
            && *visibility != Visibility::Hidden;
        let Some((monster, attacker, defence, conditions, body)) =
            monsters.get(part.body).ok().filter(|_| is_drawn)
        else {
            continue;
        };
        let species = &content.monsters[&monster.species.id];
        let frames = art
            .named(
                species
                    .disguise
                    .as_ref()
                    .filter(|_| part.kind == PartKind::Disguise)
                    .unwrap_or(&species.picture),
            )
            .frames;
        let is_entering = matches!(monster.mood, Mood::Entering(_));
        let frame = match () {
            () if conditions.is_stunned() => {
                if frames > STUNNED_FRAME {
                    STUNNED_FRAME
                } else {
                    0
                }
            }
            () if is_entering || attacker.winding_up().or(attacker.striking()).is_some() => 2,
            () => {
                (time.elapsed_secs_wrapped() * if is_moving(body) { 9.0 } else { 1.5 }) as usize % 2
            }
        };
        set_frame(&mut sprite, frame % frames);
        sprite.flip_x = monster.facing.x < 0.0;
        sprite.color = match () {
            () if !seen.shows(body.at) && !is_entering => Color::srgba(0.2, 0.22, 0.35, 0.75),
            () if defence.was_hit_within(FLASH_SECONDS) => flash(&settings),
            () if monster.rage > 0.0 => Color::srgb(1.5, 0.6, 0.55),
            () if conditions.is_slowed() => Color::srgb(0.65, 0.85, 1.2),
            () => Color::WHITE,
        };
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
