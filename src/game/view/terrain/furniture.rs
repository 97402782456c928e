//! Sprites for what rooms are furnished with: barrels, pots, ornaments, wares and an ambush's gates.

use bevy::{platform::collections::HashSet, prelude::*};

use super::fixtures::{Flicker, lying, standing};
use crate::{
    art::Picture,
    content::looks::{PartImage, SpritePart},
    game::{
        core::{rules::ActiveContent, schedule::FrameSystems, space, space::TILE},
        plugin::{CurrentLevel, LevelOwned},
        sim::{
            items::wares::Offer,
            monsters::ambush::Ambush,
            physics::Body,
            terrain::props::{Breakable, Ornament, OrnamentKind},
        },
        view::{
            art::{ArtAssets, set_frame},
            depth,
        },
    },
    levels::stock::item::{Item, Price, Prop},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_ornament_sprite).add_observer(add_breakable_sprite);
    app.add_systems(
        Update,
        (follow_breakables, add_sprites_to_offers, drop_gates).in_set(FrameSystems::Draw),
    );
}

/// The sprite of this barrel or pot. It is despawned when that entity is gone.
#[derive(Component)]
struct BreakableSprite(Entity);

#[derive(Component)]
struct OfferSprite;

/// One tile of this ambush's gates.
#[derive(Component)]
struct GateSprite(Entity);

/// The sprites for the pieces of one thing. Later pieces lie in front of earlier ones.
pub(crate) fn sprites_of(
    pieces: Vec<SpritePart>,
    at: Vec2,
    art: &ArtAssets,
) -> Vec<(LevelOwned, Sprite, Transform)> {
    let sprite = |(nth, (drawing, [right, up])): (usize, SpritePart)| {
        let (sprite, side) = match drawing {
            PartImage::Tile(picture) => (art.sprite(picture), TILE),
            PartImage::Named(name) => (art.named(&name).sprite(0), art.named(&name).side),
        };
        let centre = at + Vec2::new(right as f32, up as f32 + side / 2.0);
        (
            LevelOwned,
            sprite,
            Transform::from_translation(centre.extend(depth::standing(at.y - 0.1 * nth as f32))),
        )
    };
    pieces.into_iter().enumerate().map(sprite).collect()
}

fn add_ornament_sprite(
    added: On<Add, Ornament>,
    mut commands: Commands,
    ornaments: Query<&Ornament>,
    art: Res<ArtAssets>,
) -> Result {
    let (&Ornament { kind, at }, mut entity) =
        (ornaments.get(added.entity)?, commands.entity(added.entity));
    match kind {
        OrnamentKind::Prop(prop) => {
            entity.insert((standing(&art, Picture::prop(prop), at), Flicker(Picture::prop(prop))))
        }
        OrnamentKind::EmptyCounter => entity.insert(standing(&art, Picture::COUNTER, at)),
        OrnamentKind::SpentAltar => entity.insert(standing(&art, Picture::ALTAR_SPENT, at)),
        OrnamentKind::EmptyChest => entity.insert(lying(&art, Picture::CHEST_OPEN, at)),
        OrnamentKind::Shards => entity.insert(lying(&art, Picture::SHARDS, at)),
    };
    Ok(())
}

/// Spawns the sprite of a barrel or a pot. It is an entity of its own, as for every body.
fn add_breakable_sprite(
    added: On<Add, Breakable>,
    mut commands: Commands,
    props: Query<(&Breakable, &Body)>,
    art: Res<ArtAssets>,
) -> Result {
    let (breakable, body) = props.get(added.entity)?;
    let tile = space::tile_at(body.at);
    let variant = usize::from(breakable.prop == Prop::Pot && (tile.x + tile.y) % 2 == 1);
    commands.spawn((
        BreakableSprite(added.entity),
        standing(&art, Picture::prop(breakable.prop).nth(variant), body.at),
    ));
    Ok(())
}

fn follow_breakables(
    mut commands: Commands,
    time: Res<Time>,
    art: Res<ArtAssets>,
    props: Query<&Breakable>,
    mut sprites: Query<(Entity, &BreakableSprite, &mut Sprite)>,
) {
    for (entity, of, mut sprite) in &mut sprites {
        match props.get(of.0) {
            Ok(Breakable { is_lit: true, .. }) => {
                let is_bright = (time.elapsed_secs_wrapped() * 9.0).fract() < 0.65;
                set_frame(&mut sprite, art.cell(Picture::BARREL.nth(is_bright.into())));
            }
            Ok(_) => {}
            Err(_) => commands.entity(entity).despawn(),
        }
    }
}

/// Spawns the sprites of the wares. There are few, so all are made again when one comes or goes, or
/// a file is saved.
fn add_sprites_to_offers(
    mut commands: Commands,
    art: Res<ArtAssets>,
    content: Res<ActiveContent>,
    offers: Query<Ref<Offer>>,
    sprites: Query<Entity, With<OfferSprite>>,
    mut taken: RemovedComponents<Offer>,
) {
    if taken.read().count() == 0
        && !art.is_changed()
        && !content.is_changed()
        && !offers.iter().any(|it| it.is_added())
    {
        return;
    }
    sprites.iter().for_each(|sprite| commands.entity(sprite).despawn());
    for offer in &offers {
        let pieces = content.sprite_parts_of(&Item::Ware(offer.ware.clone()));
        for (nth, sprite) in sprites_of(pieces, offer.at, &art).into_iter().enumerate() {
            let is_altar = nth == 0 && matches!(offer.ware.price, Price::Hearts(_));
            commands.spawn((OfferSprite, sprite)).insert_if(Flicker(Picture::ALTAR), || is_altar);
        }
    }
}

fn drop_gates(
    mut commands: Commands,
    art: Res<ArtAssets>,
    level: Res<CurrentLevel>,
    ambushes: Query<(Entity, &Ambush)>,
    sprites: Query<(Entity, &GateSprite)>,
) {
    let drawn: HashSet<_> = sprites.iter().map(|(_, of)| of.0).collect();
    for (entity, _) in sprites.iter().filter(|(_, of)| !ambushes.contains(of.0)) {
        commands.entity(entity).despawn();
    }
    for (entity, ambush) in
        ambushes.iter().filter(|(entity, it)| it.is_shut() && !drawn.contains(entity))
    {
        for &gate in ambush.gates.iter().filter(|&&gate| level.is_floor(gate)) {
            let is_side_on = (ambush.room.y..ambush.room.bottom()).contains(&gate.y);
            commands.spawn((
                GateSprite(entity),
                standing(&art, Picture::gate(!is_side_on), space::centre(gate)),
            ));
        }
    }
}
