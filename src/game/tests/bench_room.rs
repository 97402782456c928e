//! A bare room with monsters that stand still, for trying one weapon or relic at a time.

use super::*;
use crate::{
    content::inflicts::{Inflicts, PatchKind},
    game::{
        core::commands::{CommandQueue, HeroCommand},
        sim::{combat::attacks::Attacker, monsters::Monster, terrain::patches::Patches},
    },
    levels::id::Id,
};

pub(super) const HALL: [&str; 9] = [
    "##############",
    "#............#",
    "#............#",
    "#............#",
    "#..@.........#",
    "#............#",
    "#............#",
    "#............#",
    "##############",
];

const DUMMIES: [(&str, &str); 5] = [
    (
        "monsters/post.toml",
        "name = 'Post'\npicture = 'rat'\nweight = 0\nhealth = 100\nknockback = 0\nflinches = false\nmove.verb = 'stand'",
    ),
    ("monsters/sack.toml", "like = 'post'\nknockback = 1"),
    ("monsters/straw.toml", "like = 'post'\nhealth = 1"),
    (
        "monsters/drum.toml",
        "like = 'post'\nwindup_seconds = 1\nattacks.slam = { verb = 'sweep', radius = 2.5, recovery_seconds = 9 }",
    ),
    (
        "monsters/bow.toml",
        "like = 'post'\nattacks.shot = { verb = 'shoot', length = 7, speed = 5, recovery_seconds = 9 }",
    ),
];

impl Game {
    /// A post stands firm, a sack flies, straw dies of anything, a drum slams and a bow shoots.
    pub(super) fn with_dummies(rows: &[&str], mods: &[(&str, &str)]) -> Self {
        Self::modded_arena(rows, "", &[&DUMMIES, mods].concat())
    }

    pub(super) fn wield(&mut self, weapon: &str) {
        self.inventory_mut().weapon = Id::new(weapon);
    }

    pub(super) fn order(&mut self, command: HeroCommand) {
        self.world_mut().resource_mut::<CommandQueue>().push_back(command);
        self.update();
    }

    /// Each swing is over before the next.
    pub(super) fn swing(&mut self, times: u32) {
        for _ in 0..times {
            self.order(HeroCommand::Attack);
            self.until(|game| game.of::<Attacker>(game.hero_entity()).is_ready());
        }
    }

    pub(super) fn slay_a_straw(&mut self) {
        self.add("straw", 4, 4);
        self.swing(1);
    }

    pub(super) fn harm_to(&self, monster: Entity) -> u32 {
        self.of::<Health>(monster).wounds
    }

    pub(super) fn place_of(&self, body: Entity) -> Vec2 {
        self.of::<Body>(body).at
    }

    pub(super) fn is_alive(&self, monster: Entity) -> bool {
        self.world().get_entity(monster).is_ok()
    }

    pub(super) fn strike(&mut self, target: Entity, damage: u32, inflicts: Inflicts) {
        let from = self.hero();
        self.world_mut()
            .write_message(Hit { inflicts, ..Hit::new(HitSource::Relic, target, damage, from) });
        self.update();
    }

    pub(super) fn patches_of(&self, kind: PatchKind) -> usize {
        self.get::<Patches>().values().filter(|patch| patch.kind == kind).count()
    }

    pub(super) fn species_about(&mut self) -> Vec<String> {
        let mut monsters = self.world_mut().query::<&Monster>();
        let mut all: Vec<_> =
            monsters.iter(self.0.world()).map(|it| String::from(it.species.clone())).collect();
        all.sort();
        all
    }
}

pub(super) const FIRE: Inflicts = Inflicts { burn_seconds: 3.0, ..Inflicts::NOTHING };
pub(super) const SHOCK: Inflicts = Inflicts { shock_seconds: 3.0, ..Inflicts::NOTHING };
