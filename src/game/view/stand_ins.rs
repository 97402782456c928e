//! Still pictures of the monsters and loot that are too far from the hero to be entities yet, for
//! when a wide view without fog would show that they are missing.

use bevy::prelude::*;

use super::{art::ArtAssets, camera::View, creatures::monster_lift, depth, light::Fog};
use crate::{
    art::Picture,
    game::{
        core::{rules::ActiveContent, schedule::FrameSystems, space, states::LevelOwned},
        scenes::carving::Carving,
        sim::{hero::Hero, spawns::PendingSpawns},
    },
    levels::stock::Item,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, place_stand_ins.in_set(FrameSystems::Draw));
}

#[derive(Component)]
#[require(LevelOwned)]
struct StandIn;

fn place_stand_ins(
    mut commands: Commands,
    view: Res<View>,
    fog: Res<Fog>,
    pending: Res<PendingSpawns>,
    art: Res<ArtAssets>,
    hero: Query<(), With<Hero>>,
    carving: Option<Res<Carving>>,
    content: Res<ActiveContent>,
    stand_ins: Query<Entity, With<StandIn>>,
    mut are_placed: Local<bool>,
) {
    let is_wide = view.is_whole_level || view.tiles().width > 2 * PendingSpawns::SPAWNED_WITHIN;
    let are_wanted =
        is_wide && view.shows_details() && !fog.0 && !hero.is_empty() && carving.is_none();
    if std::mem::replace(&mut *are_placed, are_wanted) == are_wanted
        && !(pending.is_changed() || art.is_changed() || content.is_changed())
    {
        return;
    }
    stand_ins.iter().for_each(|entity| commands.entity(entity).despawn());
    if !are_wanted {
        return;
    }
    for &(pos, ref item) in pending.iter() {
        let (sprite, lift) = match item {
            Item::Monster(species) => {
                let atlas = art.named(&content.monsters[species].picture);
                (atlas.sprite(0), monster_lift(atlas))
            }
            Item::Loot(loot) => (art.sprite(Picture::loot(*loot)), 0.0),
        };
        commands.spawn((
            StandIn,
            sprite,
            Transform::from_translation((space::centre(pos) + Vec2::Y * lift).extend(depth::FLOOR)),
        ));
    }
}
