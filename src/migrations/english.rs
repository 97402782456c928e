//! The English that older files held, and the data that takes its place.

use serde_json::{Value, json};

/// The names of the built-in monsters of that time. Each id was the name in lower case, with `-` for a space.
const MONSTERS: [&str; 26] = [
    "Adder",
    "Bat",
    "Beetle",
    "Briar",
    "Brood Mother",
    "Colossus",
    "Delver",
    "Ember",
    "Gaoler",
    "Guardian",
    "Magpie",
    "Mantis",
    "Mimic",
    "Mite",
    "Mole",
    "Moth",
    "Ooze",
    "Oozeling",
    "Piper",
    "Rat",
    "Ratling",
    "Sapper",
    "Shardling",
    "Thornhart",
    "Toadstool",
    "Topiary",
];
/// The names of the built-in weapons, whose ids were made from them in the same way.
const WEAPONS: [&str; 4] = ["Hammer", "Sling", "Spear", "Sword"];
/// The name of each killer that is not a monster, with its id.
const HAZARDS: [(&str, &str); 6] = [
    ("a mine", "mine"),
    ("a powder barrel", "barrel"),
    ("spikes", "spikes"),
    ("fire", "fire"),
    ("a fall", "pit"),
    ("the warren", "unknown"),
];
/// The modes, from difficulty -1 upward.
const MODES: [&str; 7] =
    ["Easier", "Normal", "Crowded (1)", "Parched (2)", "Narrow (3)", "Hardened (4)", "Frail (5)"];
/// The words by which a hint said where a number lies, each with the direction that is stored now.
const SIDES: [(&str, &str); 4] =
    [("upper", "North"), ("right", "East"), ("lower", "South"), ("left", "West")];

/// Adds the ids of a past run's weapon and killer, of which it held only the names. A name from a
/// mod is kept, and gets no id. Every run of that time was the knight's, with no challenge.
pub(super) fn add_ids_to_past_run(past: &mut Value) -> Option<()> {
    let with_id = |name: &str, built_in: &[&str]| {
        let id = built_in.contains(&name).then(|| name.to_lowercase().replace(' ', "-"));
        json!({"id": id, "name": name})
    };
    past.as_object_mut()?.insert("hero".into(), json!({"id": "knight", "name": "Knight"}));
    past["challenges"] = json!([]);
    let weapon = past.get_mut("weapon")?;
    *weapon = with_id(weapon.as_str()?, &WEAPONS);
    if let Some(killer) = past.pointer_mut("/outcome/slain") {
        let name = killer.as_str()?;
        *killer = match HAZARDS.iter().find(|(english, _)| *english == name) {
            Some((_, hazard)) => json!(hazard),
            None => json!({"monster": with_id(name, &MONSTERS)}),
        };
    }
    Some(())
}

/// Reads the name of a mode, as in `Link, Easier, at 80% speed`.
pub(super) fn read_mode(name: &str) -> Option<Value> {
    let (name, speed) = match name.split_once(", at ") {
        Some((name, speed)) => (name, Some(speed.strip_suffix("% speed")?.parse::<i32>().ok()?)),
        None => (name, None),
    };
    let (is_from_link, name) = match name.strip_prefix("Link") {
        Some(rest) => (true, rest.strip_prefix(", ").unwrap_or("Normal")),
        None => (false, name),
    };
    let difficulty = MODES.iter().position(|mode| *mode == name)? as i32 - 1;
    Some(json!({"difficulty": difficulty, "is_from_link": is_from_link, "speed_percent": speed}))
}

/// Reads the sentence of a minefield's hint, which was one of six.
pub(crate) fn read_hint_reason(sentence: &str) -> Option<Value> {
    let words = || sentence.split([' ', ',', '.']);
    let numbers: Vec<u32> = words().filter_map(|word| word.parse().ok()).collect();
    let side_of = |word| SIDES.iter().find(|(english, _)| *english == word).map(|(_, side)| *side);
    let sides: Vec<_> = words().filter_map(side_of).collect();
    let placed = |index: usize, number| Some(json!({"side": sides.get(index)?, "number": number}));
    Some(match (sentence.starts_with("Safe"), &numbers[..]) {
        (true, &[mines]) if sentence.ends_with("elsewhere.") => {
            json!({"count_is_met": {"mines": mines}})
        }
        (false, []) => json!("only_mines_are_left"),
        (true, &[number]) => json!({"number_is_met": {"number": number}}),
        (false, &[number]) => json!({"number_needs_all": {"number": number}}),
        (true, &[first, mines, second]) => json!({"overlap_is_enough": {
            "first": placed(0, first)?, "second": placed(1, second)?, "mines": mines,
        }}),
        (false, &[first, lacks, second, most]) => json!({"overlap_is_too_small": {
            "first": placed(0, first)?, "second": placed(1, second)?, "lacks": lacks, "most": most,
        }}),
        _ => return None,
    })
}
