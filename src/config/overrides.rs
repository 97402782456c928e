//! The keys that, where they are given, win over a content file. This is the only code that names
//! a monster or a weapon.

use super::{keys::Key, value::Value};
use crate::platform::assets;

/// The weapon that `player.damage` and `player.swing_seconds` are about.
pub(crate) const SWORD: &str = "sword";

/// Sections of the config, and the monsters that they are about.
const MONSTER_SECTIONS: [(&str, &str); 4] =
    [("chaser", "rat"), ("shooter", "toadstool"), ("charger", "beetle"), ("guardian", "guardian")];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct MonsterParams {
    pub(crate) health: Option<i32>,
    pub(crate) speed: Option<f64>,
    pub(crate) damage: Option<i32>,
    pub(crate) windup_seconds: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bestiary {
    pub(crate) chaser: MonsterParams,
    pub(crate) shooter: MonsterParams,
    pub(crate) charger: MonsterParams,
    pub(crate) guardian: MonsterParams,
    /// Multiplies the health of all but bosses. No key sets it: it grows with a run's depth.
    pub(crate) toughness: f64,
    /// Multiplies a boss's health and damage. It is below 1 in a short run.
    pub(crate) boss_toughness: f64,
}

impl Default for Bestiary {
    fn default() -> Self {
        let unset = MonsterParams::default();
        Self {
            chaser: unset,
            shooter: unset,
            charger: unset,
            guardian: unset,
            toughness: 1.0,
            boss_toughness: 1.0,
        }
    }
}

impl Bestiary {
    pub(crate) fn by_id(&self) -> impl Iterator<Item = (&'static str, MonsterParams)> {
        let given = [self.chaser, self.shooter, self.charger, self.guardian];
        MONSTER_SECTIONS.into_iter().map(|(_, id)| id).zip(given)
    }
}

impl Key {
    /// The file whose key of the same name it wins over, as in `monsters/rat`.
    pub(crate) fn overridden_file(&self) -> Option<String> {
        match MONSTER_SECTIONS.iter().find(|(section, _)| *section == self.section()) {
            Some((_, id)) => Some(format!("monsters/{id}")),
            None => ["player.damage", "player.swing_seconds"]
                .contains(&self.name)
                .then(|| format!("weapons/{SWORD}")),
        }
    }

    /// A value to show: its default, or what the built-in file has, or any that it takes.
    pub(crate) fn example(&self) -> Value {
        let from_file = || {
            let bytes =
                assets::built_in_bytes(&format!("content/{}.toml", self.overridden_file()?))?;
            let file: toml_edit::DocumentMut = str::from_utf8(bytes).ok()?.parse().ok()?;
            self.kind.read(file.get(self.leaf())?.as_value()?).ok()
        };
        match self.default() {
            Value::Unset => from_file().unwrap_or_else(|| self.kind.example()),
            default => default,
        }
    }
}
