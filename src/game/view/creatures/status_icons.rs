//! Small signs on and over a body: what ails it, what guards it, and what it carries.

use bevy::prelude::*;
use strum::{EnumIter, IntoEnumIterator};

use super::{BodyPart, PartKind, STUNNED_FRAME, follow_bodies, head_height};
use crate::{
    art::Picture,
    game::{
        core::{rules::ActiveContent, schedule::FrameSystems, space::TILE},
        plugin::LevelOwned,
        sim::{
            combat::{attacks::Attacker, conditions::Conditions, health::Defence},
            hero::intent::Intent,
            mazes::hunter::MazeHunt,
            monsters::{Monster, Mood},
            physics::Body,
        },
        view::{
            art::{ArtAssets, set_frame},
            combat::strikes::Frames,
            depth,
            frame::BetweenTicks,
            shown_if,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (add_marks, show_marks).chain().in_set(FrameSystems::Draw).after(follow_bodies),
    );
}

const FRAMES_A_SECOND: f32 = 8.0;
/// World units from the hero to the arrow that shows a chosen aim.
const RETICLE_DISTANCE: f32 = 20.0;

#[derive(Clone, Copy, PartialEq, EnumIter)]
enum Sign {
    Burning,
    Dazed,
    Chilled,
    Warded,
    Shield,
    Badge,
    Searching,
    Loot,
    Enraged,
    Held,
    LostScent,
    Aim,
}

/// A status icon. It belongs to a body's figure, and is shown only while that figure is.
#[derive(Component)]
#[require(LevelOwned, Visibility::Hidden)]
struct Mark {
    figure: Entity,
    sign: Sign,
}

fn add_marks(
    mut commands: Commands,
    art: Res<ArtAssets>,
    content: Res<ActiveContent>,
    figures: Query<(Entity, &BodyPart), Added<BodyPart>>,
    monsters: Query<&Monster>,
) {
    for (figure, part) in figures.iter().filter(|(_, part)| part.kind == PartKind::Figure) {
        let monster = monsters.get(part.body).ok();
        let species = monster.map(|monster| content.species(&monster.species));
        let picture = |sign| match (sign, &species) {
            (Sign::Chilled, _) => Some("chilled"),
            (Sign::Warded, _) => Some("bubble"),
            (Sign::Aim, None) => Some("reticle"),
            (Sign::Burning, Some(_)) => Some("flames"),
            (Sign::Dazed, Some(species)) if art.named(&species.picture).frames <= STUNNED_FRAME => {
                Some("dazed")
            }
            (Sign::Shield, Some(species)) if species.quirks.shield_degrees > 0.0 => {
                Some("shield-arc")
            }
            (Sign::Searching, Some(species)) if species.weakness.is_some() => Some("puzzled"),
            (Sign::Loot, Some(_)) => Some(Picture::COIN.name()),
            (Sign::Enraged, Some(_)) => Some("enraged"),
            (Sign::Held, _) => Some("thorn-grip"),
            (Sign::LostScent, Some(species)) if species.follows_footprints() => Some("lost-scent"),
            (Sign::Badge, _) => {
                let elite = &content.elites[monster?.species.elite.as_ref()?];
                // A badge over every monster of a wave would hide the board, and pass for its marks.
                (!elite.fills_mined_rooms).then_some(&*elite.picture)
            }
            _ => None,
        };
        for (sign, name) in Sign::iter().filter_map(|sign| Some((sign, picture(sign)?))) {
            commands.spawn((
                Mark { figure, sign },
                Frames(art.named(name).frames),
                art.named(name).sprite(0),
            ));
        }
    }
}

fn show_marks(
    mut commands: Commands,
    time: Res<Time>,
    between: BetweenTicks,
    art: Res<ArtAssets>,
    content: Res<ActiveContent>,
    hunt: Res<MazeHunt>,
    intents: Query<&Intent>,
    figures: Query<(&BodyPart, &Visibility), Without<Mark>>,
    bodies: Query<(&Body, &Conditions, &Defence, &Attacker, Option<&Monster>)>,
    mut marks: Query<(Entity, &Mark, &Frames, &mut Sprite, &mut Transform, &mut Visibility)>,
) {
    for (entity, mark, &Frames(frames), mut sprite, mut transform, mut visibility) in &mut marks {
        let owner = figures.get(mark.figure).ok().and_then(|(part, shown)| {
            Some((part.body, bodies.get(part.body).ok()?, *shown != Visibility::Hidden))
        });
        let Some((owner, (body, conditions, defence, attacker, monster), is_seen)) = owner else {
            commands.entity(entity).despawn();
            continue;
        };
        let kind = monster.map(|monster| (monster, &content.monsters[&monster.species.id]));
        let aim = intents.get(owner).map_or(Vec2::ZERO, |intent| intent.aim.vector());
        let is_wanted = match mark.sign {
            _ if kind.is_some_and(|(monster, species)| {
                monster.mood == Mood::Unaware && monster.is_disguised(species)
            }) =>
            {
                false
            }
            Sign::Burning => conditions.is_burning(),
            Sign::Dazed => conditions.is_stunned(),
            Sign::Chilled => conditions.is_slowed(),
            Sign::Warded => defence.wards > 0,
            Sign::Shield => monster.is_some_and(|it| {
                it.is_shielding(&content.species(&it.species), attacker, conditions)
            }),
            Sign::Badge => true,
            Sign::Searching => kind.is_some_and(|(monster, species)| monster.is_off_guard(species)),
            Sign::Loot => monster.is_some_and(|it| it.loot > 0),
            Sign::Enraged => monster.is_some_and(|it| it.rage > 0.0),
            Sign::Held => conditions.is_held(),
            Sign::LostScent => hunt.has_lost_the_trail(),
            Sign::Aim => aim != Vec2::ZERO,
        };
        // A boss that searches can be heard through the hedges.
        let is_shown =
            is_wanted && (is_seen || mark.sign == Sign::Searching) && !between.has_ended();
        visibility.set_if_neq(shown_if(is_shown));
        if !is_shown {
            continue;
        }
        let side = kind.map_or(TILE, |(_, species)| art.named(&species.picture).side);
        let (aim, facing) = (aim.normalize_or_zero(), monster.map_or(Vec2::X, |it| it.facing));
        let (offset, heading, scale) = match mark.sign {
            Sign::Burning => (Vec2::Y * side / 4.0, Vec2::X, 1.0),
            Sign::Warded => (Vec2::Y * (side / 2.0 - 5.0), Vec2::X, side.max(20.0) / 20.0),
            Sign::Shield => (Vec2::Y * 2.0, facing, 1.0),
            Sign::Aim => (aim * RETICLE_DISTANCE + Vec2::Y * 2.0, aim, 1.0),
            Sign::Badge => (Vec2::new(0.0, head_height(side) + 6.0), Vec2::X, 1.0),
            Sign::Chilled => (Vec2::new(-side / 2.0, head_height(side) - 2.0), Vec2::X, 1.0),
            Sign::Loot => (Vec2::new(side / 2.0, head_height(side) - 4.0), Vec2::X, 1.0),
            Sign::Enraged => (Vec2::new(0.6 * side, head_height(side)), Vec2::X, 1.0),
            Sign::Held => (Vec2::Y * (side / 4.0 - 2.0), Vec2::X, (side / TILE).max(1.0)),
            Sign::LostScent => (Vec2::Y * (head_height(side) + 9.0), Vec2::X, 1.0),
            Sign::Dazed | Sign::Searching => (Vec2::Y * (head_height(side) + 3.0), Vec2::X, 1.0),
        };
        let is_worn = monster.is_none() && mark.sign == Sign::Held;
        let depth = if is_worn { depth::OVER_HERO } else { depth::GLOWING };
        *transform = Transform::from_translation((between.place_of(body) + offset).extend(depth))
            .with_rotation(Quat::from_rotation_z(heading.to_angle()))
            .with_scale(Vec3::splat(scale));
        set_frame(&mut sprite, (time.elapsed_secs_wrapped() * FRAMES_A_SECOND) as usize % frames);
    }
}
