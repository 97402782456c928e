//! Holds that a `Snapshot` has all the state of a level, by reading the source of `sim/`.

use std::{collections::BTreeSet, fs, path::Path};

use crate::platform::assets::files_under;

/// The structs whose fields say what a snapshot holds.
const HOLDERS: [&str; 3] = ["Snapshot", "Fighter", "HeroParts"];

/// State that no snapshot needs, each with the reason. For a whole type, list each field.
const LEFT_OUT: [(&str, &str); 25] = [
    ("RunStats.seconds", "a saved run holds it beside the floor"),
    ("RunStats.slain", "a saved run holds it beside the floor"),
    ("RunStats.bosses", "a saved run holds it beside the floor"),
    ("RunStats.mine_kills", "a saved run holds it beside the floor"),
    ("RunStats.chords", "a saved run holds it beside the floor"),
    ("RunStats.flawless", "a saved run holds it beside the floor"),
    ("RunStats.loops", "a saved run holds it beside the floor"),
    ("RunStats.coins_found", "a saved run holds it beside the floor"),
    ("RunStats.killer", "a saved run holds it beside the floor"),
    ("Ground.broken", "the snapshot holds it as `broken_tiles`"),
    ("Ground.terrain", "it follows from the level and the broken tiles"),
    ("Ground.first_floor", "it follows from the level"),
    ("Ground.one_way", "it follows from the level"),
    ("Ground.has_gates_or_ledges", "it follows from the level"),
    ("Ground.obstacles", "it follows from the doors, gates and props"),
    ("Ground.walk", "it follows from the terrain and the obstacles"),
    ("Ground.safe", "it follows from the terrain and the obstacles"),
    ("Ground.shots", "it follows from the terrain and the obstacles"),
    ("Ground.sight", "it follows from the terrain and the obstacles"),
    ("Ground.are_walls_stale", "loading traces the walls anew"),
    ("Directions.flood", "it is only drawn"),
    ("Directions.route", "it is only drawn"),
    ("Intent.commands", "each tick sets it before reading it"),
    ("Intent.has_taken_ware", "each tick sets it before reading it"),
    ("Local<PathsToHero>", "it is a cache of what the ground gives"),
];

/// A struct or an enum, as rustfmt lays it out at the top level of a file.
struct Definition<'a> {
    name: &'a str,
    is_component_or_resource: bool,
    body: &'a str,
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
}

fn definitions(source: &str) -> Vec<Definition<'_>> {
    let definition = |text| {
        let (derives, rest) = str::split_once(text, ")]")?;
        let start = ["struct ", "enum "].iter().filter_map(|word| rest.find(word)).min()?;
        let rest = &rest[start..];
        let end =
            if rest.lines().next()?.ends_with(';') { rest.find(';') } else { rest.find("\n}") };
        Some(Definition {
            name: words(rest).nth(1)?,
            is_component_or_resource: words(derives)
                .any(|word| word == "Component" || word == "Resource"),
            body: &rest[..end?],
        })
    };
    source.split("#[derive(").skip(1).filter_map(definition).collect()
}

impl Definition<'_> {
    /// Each named field as `Type.field`, and whether serde skips it.
    fn fields(&self) -> Vec<(String, bool)> {
        let (mut fields, mut is_skipped) = (Vec::new(), false);
        for line in self.body.lines().skip(1) {
            is_skipped |= line.contains("#[serde(skip");
            if let Some(name) = line.split_once(": ").and_then(|(start, _)| words(start).last()) {
                fields.push((format!("{}.{name}", self.name), std::mem::take(&mut is_skipped)));
            }
        }
        fields
    }
}

/// Components and resources that no holder names, fields that serde skips, and systems' locals.
fn state_left_out(source: &str) -> BTreeSet<String> {
    let lines: Vec<_> = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
    let code = lines.join("\n");
    let all = definitions(&code);
    let holders = all.iter().filter(|definition| HOLDERS.contains(&definition.name));
    let held: BTreeSet<_> = holders.flat_map(|holder| words(holder.body)).collect();
    let mut left_out = BTreeSet::new();
    for definition in &all {
        let is_missing = definition.is_component_or_resource && !held.contains(definition.name);
        let fields = definition.fields();
        if is_missing && fields.is_empty() {
            left_out.insert(definition.name.to_owned());
        }
        let lost = fields.into_iter().filter(|&(_, is_skipped)| is_missing || is_skipped);
        left_out.extend(lost.map(|(field, _)| field));
    }
    let locals = code.split("Local<").skip(1).filter_map(|rest| rest.split('>').next());
    left_out.extend(locals.map(|local| format!("Local<{local}>")));
    left_out
}

fn source_of_the_rules() -> String {
    let files = files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/game/sim"));
    files.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

#[test]
fn all_state_of_the_rules_is_in_the_snapshot_or_has_a_reason_not_to_be() {
    let excused = LEFT_OUT.iter().map(|(state, _reason)| (*state).to_owned()).collect();
    let found = state_left_out(&source_of_the_rules());
    let unsaved: Vec<_> = found.difference(&excused).collect();
    assert!(unsaved.is_empty(), "add {unsaved:?} to `Snapshot`, or to `LEFT_OUT` with a reason");
    assert_eq!(found, excused, "`LEFT_OUT` names something that is saved, or gone");
}

#[test]
fn new_state_that_the_snapshot_lacks_is_found_however_it_is_kept() {
    let source = source_of_the_rules();
    let before = state_left_out(&source);
    for (code, expected) in [
        ("#[derive(Resource, Default)]\nstruct Combo(u32);", "Combo"),
        ("#[derive(Clone, Component)]\npub(crate) struct Rage {\n    level: u32,\n}", "Rage.level"),
        ("#[derive(Resource)]\nenum Weather {\n    Rain,\n}", "Weather"),
        ("#[derive(Serialize)]\nstruct Curse {\n    #[serde(skip)]\n    age: u32,\n}", "Curse.age"),
        ("fn count(mut ticks: Local<u32>) {}", "Local<u32>"),
    ] {
        let after = state_left_out(&format!("{source}{code}\n"));
        assert_eq!(after.difference(&before).collect::<Vec<_>>(), [expected]);
    }
}
