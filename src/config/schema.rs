//! A JSON Schema of the config, from the table of keys, by which editors complete and check it.

use serde_json::{Map, Value as Json, json};
use strum::VariantNames;

use super::{
    content_keys,
    floors::Floor,
    keys::{KEYS, Key},
    plan_choice::PlanChoice,
    presets::Presets,
    value::{Kind, MOST_FLOORS, Value},
};
use crate::{levels::Scene, migrations, platform::assets};

/// Builds the schema. `kinds` names the kinds of content, such as `monsters`.
pub(crate) fn schema(kinds: &[&str]) -> Json {
    let table = |keys: Map<_, _>| json!({"type": "object", "additionalProperties": false, "properties": keys});
    let mut top = Map::new();
    for keys in KEYS.chunk_by(|a, b| a.section() == b.section()) {
        let own = keys.iter().map(|key| (key.name_in_section().to_owned(), schema_of_key(key)));
        match keys[0].section() {
            "" => top.extend(own),
            section => _ = top.insert(section.to_owned(), table(own.collect())),
        }
    }
    let mut content =
        table(kinds.iter().map(|&kind| (kind.to_owned(), schema_of_content_kind(kind))).collect());
    content["description"] =
        json!(format!("{}, as in {}.", content_keys::HELP, content_keys::EXAMPLE));
    top.insert(content_keys::SECTION.to_owned(), content);
    let mut schema = table(top);
    for (former, today) in migrations::config::RENAMED {
        let entry =
            former.split('.').fold(&mut schema, |section, name| &mut section["properties"][name]);
        *entry = json!({"deprecated": true, "description": format!("Another name for {today}.")});
    }
    schema["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    schema["title"] = json!("Deepwarren's config");
    schema["description"] = json!(
        "Also the form of a preset. `deepwarren check` knows the limits between keys as well."
    );
    schema
}

/// The schema of `content.KIND`, which lists the built-in ids. Mods add more, so any other id is allowed too.
fn schema_of_content_kind(kind: &str) -> Json {
    let keys = json!({"type": "object"});
    let ids = assets::built_in_names(&format!("content/{kind}"));
    let things: Map<_, _> = ids.into_iter().map(|id| (id.to_owned(), keys.clone())).collect();
    json!({"type": "object", "properties": things, "additionalProperties": keys})
}

fn schema_of_key(key: &Key) -> Json {
    // Mods and presets add to these names, so they are offered and not required.
    let any_name_such_as =
        |names: Vec<&str>| json!({"type": "string", "minLength": 1, "examples": names});
    let biome = || any_name_such_as(assets::built_in_names("content/biomes"));
    let list =
        |items| json!({"type": "array", "items": items, "minItems": 1, "maxItems": MOST_FLOORS});
    let mut schema = match key.kind {
        Kind::Whole(least, most) => json!({"type": "integer", "minimum": least, "maximum": most}),
        Kind::Number(least, most) => json!({"type": "number", "minimum": least, "maximum": most}),
        Kind::Switch => json!({"type": "boolean"}),
        Kind::Choice(names) => json!({"type": "string", "enum": names}),
        Kind::Floors => {
            let presets = Presets::built_in().by_name.keys().map(String::as_str);
            list(any_name_such_as(
                Scene::VARIANTS.iter().copied().chain([Floor::ARENA]).chain(presets).collect(),
            ))
        }
        Kind::Biome => biome(),
        Kind::Biomes => list(biome()),
        Kind::Plan => {
            let plans = assets::built_in_names("content/plans");
            json!({"type": "string", "examples": ([vec!["", PlanChoice::ANY], plans].concat())})
        }
        Kind::Seed => json!({"type": ["string", "number"]}),
        Kind::Mask => json!({"type": "string"}),
    };
    schema["description"] = json!(format!("{} ({}).", key.help, key.kind));
    schema["default"] = match key.default() {
        Value::Whole(number) => json!(number),
        Value::Number(number) => json!(number),
        Value::Switch(is_on) => json!(is_on),
        Value::Choice(name) => json!(name),
        Value::Floors(floors) => floors.iter().map(Floor::name).collect(),
        Value::Biomes(ids) => json!(ids),
        Value::Plan(plan) => json!(plan.name()),
        Value::Biome(_) | Value::Seed(_) | Value::Mask(_) | Value::Content(_) | Value::Unset => {
            return schema;
        }
    };
    schema
}
