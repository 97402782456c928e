//! The config keys that win over a content file, such as `chaser.health` over the rat's `health`.

use super::Content;
use crate::{
    config::{
        Config,
        keys::{KEYS, Key},
        overrides::{Bestiary, SWORD},
        value::Value,
    },
    levels::id::Id,
    platform::assets::Layer,
};

impl Content {
    /// With the config's keys in place of the values that they win over, and its monsters as tough
    /// as its floor makes them.
    pub(crate) fn tuned(&self, config: &Config) -> Self {
        let mut tuned = self.clone();
        for (id, given) in config.bestiary.by_id() {
            if let Some(species) = tuned.monsters.get_mut(id) {
                species.health = given.health.map_or(species.health, |it| it as u32);
                species.speed = given.speed.map_or(species.speed, |it| it as f32);
                species.damage = given.damage.map_or(species.damage, |it| it as u32);
                species.windup_seconds =
                    given.windup_seconds.map_or(species.windup_seconds, |it| it as f32);
            }
        }
        for species in tuned.monsters.values_mut() {
            let Bestiary { toughness, boss_toughness, .. } = config.bestiary;
            let factor = if species.is_boss { boss_toughness } else { toughness };
            let health = f64::from(species.health) * factor;
            species.health = (health.round() as u32).clamp(1, 1000);
            if species.is_boss && species.damage > 0 {
                species.damage = ((f64::from(species.damage) * factor).round() as u32).max(1);
            }
        }
        if let Some(sword) = tuned.weapons.get_mut(SWORD) {
            sword.damage = config.player.damage.unwrap_or(sword.damage);
            sword.swing_seconds =
                config.player.swing_seconds.map_or(sword.swing_seconds, |it| it as f32);
        }
        tuned
    }

    /// What the file that a key wins over has, a mod included.
    pub(crate) fn value_under(&self, key: &Key) -> Value {
        let from_file = || {
            let file = key.overridden_file()?;
            let (category, id) = file.split_once('/')?;
            let table = &self.merged.get(&(category.parse().ok()?, Id::new(id)))?.table;
            let number = table.to_json().get(key.leaf())?.as_f64()?;
            key.kind.read(&number.into()).ok()
        };
        from_file().unwrap_or_else(|| key.example())
    }

    /// A sentence for each value of a mod or an edited file that has no effect under this config.
    pub(crate) fn hidden_by(&self, config: &Config) -> Vec<String> {
        let hidden = |key: &Key| {
            let (given, file) = ((key.get)(config).to_toml()?, key.overridden_file()?);
            let (category, id) = file.split_once('/')?;
            let entry =
                self.merged.get(&(category.parse().ok()?, Id::new(id)))?.table.get(key.leaf())?;
            let is_own = entry.layer != Layer::BuiltIn;
            is_own.then(|| format!("the config's {} = {given} hides {}", key.name, entry.place))
        };
        KEYS.iter().filter_map(hidden).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unset_key_stands_for_what_the_modded_file_has() {
        let content = Content::with_mods(&[("monsters/rat.toml", "health = 12")]).unwrap();
        let under = |name| content.value_under(Key::named(name).unwrap());
        assert_eq!(under("chaser.health"), Value::Whole(12));
        assert_eq!(under("player.swing_seconds"), Value::Number(0.42));
    }
}
