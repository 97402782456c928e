//! Taking the open exit. It waits for the Use command wherever walking onto it could be an accident.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::exit::Exit;
use crate::{
    game::{
        core::{
            commands::HeroCommand,
            cues::{Cue, CueKind},
            level::{LevelRole, Verdict},
            rules::ActiveContent,
            space,
        },
        plugin::CurrentLevel,
        sim::{
            combat::health::Health,
            hero::{intent::Intent, inventory::Inventory},
            items::{loot::Pickup, wares::Offer},
            monsters::{Monster, Mood},
            physics::Body,
            run_stats::{GiftQuota, RunStats},
            spawns::PendingSpawns,
        },
    },
    levels::{
        Scene,
        grid::{Distances, Pos, Tile},
        stock::item::{Item, Loot, Mark, Prop},
    },
};

/// The loot and the wares that the hero would lose by leaving the level now.
#[derive(SystemParam)]
pub(crate) struct LeftBehind<'w, 's> {
    level: Res<'w, CurrentLevel>,
    content: Res<'w, ActiveContent>,
    pending: Res<'w, PendingSpawns>,
    heroes: Query<'w, 's, (&'static Health, &'static Inventory)>,
    pickups: Query<'w, 's, &'static Pickup>,
    offers: Query<'w, 's, &'static Offer>,
}

impl LeftBehind<'_, '_> {
    /// Whether this is an arena or a siege that still holds a prize which the hero could take.
    pub(crate) fn has_prize(&self) -> bool {
        let held_a_pot = |tile| self.level.marks().contains(&(tile, Mark::Prop(Prop::Pot)));
        (self.level.is_one_map() || self.level.minefield().is_some())
            && self.tiles().any(|tile| !held_a_pot(tile))
    }

    /// Whether a room map has left the stairs as the only way to some of a dungeon's loot.
    fn has_loot_beyond_the_stairs(&self) -> bool {
        if self.level.dungeon().is_none() || self.level.is_one_map() {
            return false;
        }
        let mut tiles = self.level.tiles.clone();
        tiles[self.level.exit] = Tile::Wall;
        let from_start = Distances::measure(&tiles, self.level.start);
        let far_off =
            self.pending.iter().filter(|(_, item)| matches!(item, Item::Loot(_) | Item::Ware(_)));
        self.tiles()
            .chain(far_off.map(|&(tile, _)| tile))
            .any(|tile| tiles.is_floor(tile) && from_start.at(tile).is_none())
    }

    /// The tiles of all that can be taken. A potion counts only for a hero who needs it.
    fn tiles(&self) -> impl Iterator<Item = Pos> {
        self.heroes.iter().flat_map(move |(&health, inventory)| {
            let loot = self
                .pickups
                .iter()
                .filter(move |it| it.loot != Loot::Potion || health.needs_potion());
            let wares = self
                .offers
                .iter()
                .filter(move |it| it.obstacle(inventory, &self.content, health).is_none());
            loot.map(|it| it.at).chain(wares.map(|it| it.at)).map(space::tile_at)
        })
    }
}

/// Walking onto the exit takes it. It must be asked for instead in a fight, where the hero may only
/// have been dodging; where it opened underfoot; and while leaving would cost a gift or a prize.
pub(crate) fn leave_by_exit(
    monsters: Query<&Monster>,
    level: Res<CurrentLevel>,
    role: Res<LevelRole>,
    exit: Res<Exit>,
    quota: Res<GiftQuota>,
    stats: Res<RunStats>,
    left_behind: LeftBehind,
    heroes: Query<(&Body, &Intent)>,
    mut verdict: ResMut<Verdict>,
    mut cues: MessageWriter<Cue>,
) {
    // A hero who runs from a hunter means to leave.
    let is_no_reason_to_stay = |monster: &Monster| {
        monster.mood == Mood::Unaware
            || left_behind.content.monsters[&monster.species.id].follows_footprints()
    };
    for (hero, intent) in &heroes {
        if !exit.is_open_under(hero.at, &level) || *verdict != Verdict::Open {
            continue;
        }
        let is_asked_for = intent.has(HeroCommand::Use) && !intent.has_taken_ware;
        let is_walked_onto = || {
            space::tile_at(hero.before) != level.exit
                && monsters.iter().all(is_no_reason_to_stay)
                && quota.left_to_slay(&stats) == 0
                && !intent.has_taken_ware
                && !left_behind.has_prize()
                && !left_behind.has_loot_beyond_the_stairs()
        };
        if !(is_asked_for || is_walked_onto()) {
            continue;
        }
        *verdict = Verdict::Won;
        let is_triumph =
            role.is_last_floor() || (*role == LevelRole::Free && level.scene() == Scene::Maze);
        cues.write(Cue(if is_triumph { CueKind::Win } else { CueKind::Stairs }, hero.at));
    }
}
