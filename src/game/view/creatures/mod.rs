//! Animated sprites for the hero and the monsters, drawn between ticks.
//!
//! They are entities of their own. A component added to a body would change the order in which the
//! physics meets it, and a game with a window would then differ from one without.

mod after_images;
pub(crate) mod corpses;
pub(crate) mod distant;
mod entrance;
mod figure;
pub(crate) mod held_up;
pub(crate) mod hero;
mod monsters;
mod silhouettes;
pub(crate) mod status_icons;
mod weaknesses;

use bevy::prelude::*;

use super::{
    art::{ArtAssets, Atlas},
    camera::View,
    depth,
    frame::{BetweenTicks, InView},
    shown_if,
};
use crate::{
    art::Picture,
    content::{looks::MONSTER_FOOT, monster::Species},
    game::{
        core::{rules::ActiveContent, schedule::FrameSystems, space::TILE},
        plugin::LevelOwned,
        sim::{
            combat::{
                attacks::Attacker,
                health::{Defence, Health},
            },
            hero::{Hero, abilities::Abilities},
            monsters::{Monster, Mood},
            physics::Body,
            terrain::{
                footing::{Footing, is_hidden},
                ground::Ground,
                ledges,
                props::Breakable,
            },
        },
    },
};
use figure::HitFlash;
use hero::HeroFigure;
use silhouettes::KeptClear;

/// World units that a figure rises as it hops down a ledge.
const HOP_HEIGHT: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        after_images::plugin,
        corpses::plugin,
        distant::plugin,
        entrance::plugin,
        held_up::plugin,
        hero::plugin,
        monsters::plugin,
        silhouettes::plugin,
        status_icons::plugin,
        weaknesses::plugin,
    ));
    let drawing = (add_sprites_to_fighters, follow_bodies, show_health);
    app.add_systems(Update, drawing.chain().in_set(FrameSystems::Draw));
}

/// The frame of a monster's picture that shows it stunned, if it has that many.
pub(super) const STUNNED_FRAME: usize = 3;
/// The height of a hero's feet relative to its body's centre, in world units. They are a little
/// below it.
const HERO_FOOT: f32 = -4.0;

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

/// Whether a monster's figure can reach past the wall beside it, into the rock. Any boss does while it
/// drops into its arena.
fn is_large(species: &Species, atlas: &Atlas) -> bool {
    species.is_boss || atlas.side > 1.5 * TILE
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
        let mut add = |kind, lift, sprite: Sprite| {
            let mut part = commands.spawn((BodyPart { body, kind, lift }, sprite));
            if !matches!(kind, PartKind::Figure | PartKind::Disguise) {
                return;
            }
            part.insert(HitFlash::default());
            match monster.map(|monster| &content.monsters[&monster.species.id]) {
                None => _ = part.insert((HeroFigure::default(), KeptClear::OfEverything)),
                Some(species) if is_large(species, art.named(&species.picture)) => {
                    part.insert(KeptClear::OfRock);
                }
                Some(_) => {}
            }
        };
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
                        custom_size: Some(Vec2::splat(1.5 * atlas.side)),
                        ..art.named("elite-ring").sprite(0)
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
        let Ok((whole @ (body, footing, ..), health, monster)) = bodies.get(part.body) else {
            commands.entity(entity).despawn();
            continue;
        };
        let at = (between.place_of(body) * view.zoom).round() / view.zoom;
        let species = monster.map(|it| &content.monsters[&it.species.id]);
        let (is_disguised, is_boss) = (
            monster.zip(species).is_some_and(|(it, species)| it.is_disguised(species)),
            species.is_some_and(|it| it.is_boss),
        );
        let drop_height = monster.and_then(entrance::drop_height);
        let (is_wanted, depth) = match part.kind {
            // The hero is in front of whatever stands on the same line.
            PartKind::Figure if monster.is_none() => (true, depth::standing(at.y).next_up()),
            PartKind::Figure => (!is_disguised, depth::standing(at.y)),
            PartKind::Disguise => (is_disguised, depth::standing(at.y)),
            PartKind::Shadow => (!is_disguised, depth::SHADOWS),
            PartKind::DashBar => (
                hero.get(part.body).is_ok_and(|(_, abilities)| !abilities.dash.cooldown.is_ready())
                    && !between.has_ended(),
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
            && (drop_height.is_some() || is_boss && monster.is_some_and(|it| it.mood.is_hunting()));
        let depth = if is_heard && !is_shown { depth::UNLIT } else { depth };
        let is_shown = is_shown || is_heard;
        let hop = || if footing.flies { 0.0 } else { HOP_HEIGHT * ledges::hop_height(&ground, at) };
        let is_figure = part.kind == PartKind::Figure;
        let height = if is_figure { drop_height.unwrap_or_else(hop) } else { 0.0 };
        visibility.set_if_neq(shown_if(is_shown));
        if is_shown {
            transform.translation = (at + Vec2::Y * (part.lift + height)).extend(depth);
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
