//! The older versions of `run.json`. A recording's keyframes are saves too, and come this way.

use rand::seq::SliceRandom;
use serde_json::{Value, json};
use toml_edit::DocumentMut;

use super::{
    content::{FILES_OF_VERSION_2, update_content},
    english::read_hint_reason,
    recording::add_first_keyframe,
    with_missing_keys,
};
use crate::{
    levels::Seed,
    platform::store::{
        Migration,
        sealed::{seal, unseal},
    },
};

pub(crate) const MIGRATIONS: &[Migration] = &[from_version_1, from_version_2];

/// The upgrades of version 1, in the order from which it shuffled them.
const UPGRADES: [&str; 7] =
    ["vigour", "edge", "mending", "flurry", "reach", "stride", "shadowstep"];

/// Version 1 had one sword and seven upgrades in code, and worked out coin hearts from the coins.
/// It held no floor.
fn from_version_1(old: Value) -> Option<Value> {
    let (run, progress) = (&old["run"], &old["progress"]);
    let (coins, floor) = (progress["coins"].as_u64()?, run["floor"].as_u64()?);
    let price = coins_per_heart(&run["config"])?;
    let is_choosing = run["is_choosing"].as_bool()?;
    let gifts =
        if is_choosing { upgrades_offered(run["seed"].as_str()?, floor) } else { Vec::new() };
    let relics: Value =
        progress["upgrades"].as_array()?.iter().map(|id| json!({"id": id, "charge": 0})).collect();
    Some(json!({
        "run": {
            "seed": run["seed"], "is_daily": run["is_daily"], "floor": floor, "config": run["config"],
            "wounds": progress["wounds"], "gifts": gifts, "content": *FILES_OF_VERSION_2,
        },
        "progress": {
            "weapon": "sword", "relics": relics, "slain": progress["slain"], "seconds": progress["seconds"],
            "coins": coins, "coin_hearts": (coins / price).min(100), "coins_toward_heart": coins % price,
            "is_arriving": is_choosing,
        },
    }))
}

/// Reads `loot.coins_per_heart` from a stored config, which is a list of lines of TOML.
fn coins_per_heart(config: &Value) -> Option<u64> {
    let lines: Option<Vec<_>> = config.as_array()?.iter().map(Value::as_str).collect();
    let file: DocumentMut = lines?.join("\n").parse().ok()?;
    let given = file.get("loot").and_then(|loot| loot.get("coins_per_heart"));
    let price = given.map_or(Some(60), toml_edit::Item::as_integer)?;
    u64::try_from(price).ok().filter(|&price| price > 0)
}

/// The three that version 1 offered before a floor. A seed's streams never change, because the
/// levels of version 1 depend on them.
fn upgrades_offered(run_seed: &str, floor: u64) -> Vec<&'static str> {
    let mut upgrades = UPGRADES;
    upgrades.shuffle(&mut Seed::new(run_seed).derive(&format!("floor {floor}")).stream("upgrades"));
    upgrades[..3].to_vec()
}

/// Version 2 kept the hero's belongings, the run's statistics and two facts about the floor together
/// in `progress`. It gained many fields while it was current, so an early file lacks them.
fn from_version_2(mut save: Value) -> Option<Value> {
    let mut progress = take(&mut save, "progress")?;
    add_missing(
        &mut progress,
        json!({
            "bosses": 0, "coins_found": 0, "hints_found": 0, "hints_used": 0, "killer": null,
            "quota": 0, "is_arriving": false, "other_perks": [],
        }),
    )?;
    for relic in list(&mut progress, "relics")? {
        add_missing(relic, json!({"is_spent": false, "surge": null, "wait_seconds": 0.0}))?;
    }
    let (quota, is_arriving) = (take(&mut progress, "quota")?, take(&mut progress, "is_arriving")?);
    let mut stats = json!({});
    for key in ["seconds", "slain", "bosses", "coins_found", "killer"] {
        stats[key] = take(&mut progress, key)?;
    }
    add_missing(&mut stats, json!({"mine_kills": 0, "chords": 0, "flawless": 0, "loops": 0}))?;
    let inventory = progress;
    save["stats"] = stats;

    let run = save.get_mut("run")?;
    add_missing(
        run,
        json!({
            "weapons": [], "ways": [], "way": 0, "path": [], "extra_gifts": 0, "has_missed_gift": false,
            "locked": {"weapons": [], "relics": []}, "difficulty": 0, "speed_percent": null,
            "challenges": [], "passed_over": [],
            "first_try_of": null, "is_from_link": false,
            "hero": "knight", "inventory": inventory, "is_arriving": is_arriving,
        }),
    )?;
    update_content(run.get_mut("content")?)?;

    if let Some(sealed) = save.get_mut("floor").filter(|floor| !floor.is_null()) {
        let mut floor = unseal(sealed.take())?;
        update_level(floor.get_mut("level")?)?;
        let state = floor.get_mut("state")?;
        update_state(state)?;
        gather_hero(state, inventory, is_arriving)?;
        state["gift_quota"] = quota;
        *sealed = seal(floor);
    }
    // It held a recording of version 1. If that is damaged, the run is recorded from here on.
    if let Some(recording) = save.get_mut("recording") {
        *recording = add_first_keyframe(recording.take()).unwrap_or_default();
    }
    Some(save)
}

fn update_level(level: &mut Value) -> Option<()> {
    if level["layout"] == "maze" {
        level["layout"] = json!({"maze": {"passage_width": 1, "clearings": []}});
    }
    if let Some(dungeon) = level.pointer_mut("/layout/dungeon") {
        for room in list(dungeon, "rooms")? {
            add_missing(room, json!({"board": null, "name": null}))?;
        }
        for corridor in list(dungeon, "corridors")? {
            add_missing(corridor, json!({"is_one_way": false}))?;
        }
        for (index, lock) in list(dungeon, "locks")?.iter_mut().enumerate() {
            add_missing(lock, json!({"colour": index}))?;
        }
        add_missing(dungeon, json!({"plan": null, "gates": [], "ledges": []}))?;
    }
    Some(())
}

/// Gives everything in a floor's state the fields that it lacks.
fn update_state(state: &mut Value) -> Option<()> {
    rename_everywhere(state, "links", "chain_depth");
    if let Some(reason) = state.pointer_mut("/board/hint/reason") {
        *reason = read_hint_reason(reason.as_str()?)?;
    }
    add_missing(state, json!({"mined_rooms": [], "patches": [], "prizes": []}))?;
    add_missing(state.get_mut("intent")?, json!({"aim": [0, 0], "holds_focus": false}))?;
    add_missing(state.pointer_mut("/hero/0")?, json!({"dash_cooldown": null}))?;
    update_fighter(state.pointer_mut("/hero/2")?)?;
    for pair in list(state, "monsters")? {
        add_missing(
            pair.get_mut(0)?,
            json!({
                "stance": "open", "alert_seconds": 0.0, "unseen_seconds": 0.0, "loot": 0, "phase": 0,
                "opening": null, "grazes": 0.0, "summoner": null, "generation": 0,
                "flags": 0, "rage": 0.0, "last_attack_phase": null, "dive": null,
            }),
        )?;
        update_fighter(pair.get_mut(1)?)?;
    }
    for pair in list(state, "props")? {
        update_fighter(pair.get_mut(1)?)?;
    }
    for pair in list(state, "ambushes")? {
        update_ambush(pair.get_mut(1)?)?;
    }
    for pair in list(state, "mined_rooms")? {
        add_missing(
            pair.get_mut(1)?,
            json!({
                "flag_limit": 0, "flags_stolen": 0, "plan": null, "siege": null, "is_in_fight": false,
                "is_teaching": false, "mistakes": 0, "prizes": [], "prize_tiles": [], "inked": [],
                "fuses": [], "survey": null,
            }),
        )?;
    }
    let challenges = json!({
        "numbers": [], "fuses": [], "graves": [], "chained_mines": [],
        "hound": {"is_out": false, "quiet_seconds": 0.0, "wounds": 0},
        "growth": {"broken_seen": 0, "gaps": [], "fight_seconds": 0.0, "rows_sprouted": 0},
    });
    add_missing(state, json!({"challenges": challenges}))?;
    let hunt = json!({
        "waiting": null, "is_on": false, "footprints": {"tiles": [], "recent": []}, "lost": null,
        "hurry": null, "snares": [],
    });
    add_missing(
        state,
        json!({"shockwaves": [], "hunt": hunt, "wall_damage": [], "hedges": [], "levers": []}),
    )?;
    for pair in list(state, "strikes")? {
        let strike = pair.get_mut(1)?;
        add_missing(
            strike,
            json!({
                "cause": "crash", "inflicts": plain_blow(), "chain_depth": 0, "burst": null,
                "thrown_from": [0.0, 0.0], "was_dodged": false,
            }),
        )?;
        add_missing(strike.get_mut("inflicts")?, json!({"hold_seconds": 0.0}))?;
        add_missing(strike.get_mut("zone")?, json!({"passes_walls": false}))?;
    }
    Some(())
}

fn update_fighter(fighter: &mut Value) -> Option<()> {
    let unharmed = json!({"burn": null, "stun": null, "slow": null, "is_wet": false});
    add_missing(fighter, json!({"conditions": unharmed}))?;
    add_missing(fighter.get_mut("conditions")?, json!({"hold": null, "breach": null}))?;
    add_missing(fighter.get_mut("defence")?, json!({"wards": 0, "throw": null}))?;
    if let Some(swing) = fighter.pointer_mut("/attacker/swing").filter(|swing| !swing.is_null()) {
        add_missing(swing, json!({"target": [0.0, 0.0], "cause": "crash", "chain_depth": 0}))?;
        add_missing(
            swing.get_mut("attack")?,
            json!({
                "inflicts": plain_blow(), "deed": null, "breaks_walls": false, "burst": null,
            }),
        )?;
        add_missing(swing.pointer_mut("/attack/inflicts")?, json!({"hold_seconds": 0.0}))?;
    }
    Some(())
}

/// A mined room's monsters came in as few waves as kept each to five, and any other room's in one.
fn update_ambush(ambush: &mut Value) -> Option<()> {
    add_missing(ambush, json!({"is_mined": false}))?;
    let (monsters, called) =
        (list(ambush, "monsters")?.len(), usize::from(!ambush["shut_for"].is_null()));
    let to_come = if ambush["is_mined"] == true { monsters.div_ceil(5) } else { monsters.min(1) };
    add_missing(ambush, json!({"waves": called + to_come, "waves_called": called}))
}

/// What every blow inflicted before attacks had keys for that.
fn plain_blow() -> Value {
    json!({"burn_seconds": 0.0, "shock_seconds": 0.0, "slow_seconds": 0.0, "push": 1.0, "steals": 0})
}

/// Moves all that belongs to the hero into the one entry of `heroes`.
fn gather_hero(state: &mut Value, inventory: Value, is_arriving: Value) -> Option<()> {
    let [hero, tile, fighter]: [Value; 3] = serde_json::from_value(take(state, "hero")?).ok()?;
    // The attack had no cooldown of its own. One ends with its swing, so it need only outlast that.
    let attack_cooldown = fighter.pointer("/attacker/swing/clock").map(|clock| {
        json!({
            "stopwatch": clock, "duration": {"secs": 60, "nanos": 0}, "mode": "Once",
            "finished": false, "times_finished_this_tick": 0,
        })
    });
    let dash = json!({
        "cooldown": hero["dash_cooldown"], "since_start": hero["since_dash"], "duration": 0.17_f32,
    });
    let attack = json!({"cooldown": attack_cooldown, "buffered_press": hero["buffered_attack"]});
    let parts = json!({
        "hero": {"class": "knight", "facing": hero["facing"], "is_arriving": is_arriving},
        "tile": tile,
        "inventory": inventory,
        "abilities": {"dash": dash, "attack": attack, "focus": {"spent_seconds": 0.0, "is_slowing_time": false}},
        "intent": take(state, "intent")?,
        "sight": take(state, "sight")?,
    });
    state["heroes"] = json!([[parts, fighter]]);
    Some(())
}

fn add_missing(object: &mut Value, keys: Value) -> Option<()> {
    *object = with_missing_keys(object.take(), keys)?;
    Some(())
}

/// Removes a key from an object, and returns its value.
fn take(object: &mut Value, key: &str) -> Option<Value> {
    object.as_object_mut()?.remove(key)
}

fn list<'a>(object: &'a mut Value, key: &str) -> Option<&'a mut Vec<Value>> {
    object.get_mut(key)?.as_array_mut()
}

fn rename_everywhere(value: &mut Value, old: &str, new: &str) {
    match value {
        Value::Array(list) => list.iter_mut().for_each(|inner| rename_everywhere(inner, old, new)),
        Value::Object(object) => {
            if let Some(moved) = object.remove(old) {
                object.insert(new.to_owned(), moved);
            }
            object.values_mut().for_each(|inner| rename_everywhere(inner, old, new));
        }
        _ => {}
    }
}
