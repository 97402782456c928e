//! The JSON of a level as older releases exported it. Its `format` stays 1 while fields are added.

use serde_json::{Value, json};

/// Works out each field that an older release did not write. Whatever is wrong with the JSON is
/// left for its reader to refuse.
pub(crate) fn add_missing_fields(level: &mut Value) {
    if !level.is_object() {
        return;
    }
    if level["biome"].is_null() {
        level["biome"] = json!("classic");
    }
    if level["scene"] == "maze" {
        for (field, value) in [("passage_width", json!(1)), ("clearings", json!([]))] {
            if level[field].is_null() {
                level[field] = value;
            }
        }
    }
    let Some(rooms) = level["rooms"].as_array() else { return };
    let roles: Vec<_> = rooms.iter().map(|room| role_of(room, level)).collect();
    if level["caves"].is_null() {
        let is_cave =
            |room: &Value| room["template"].is_null() && has_rock(room, level) == Some(true);
        level["caves"] = (0..rooms.len()).filter(|&index| is_cave(&rooms[index])).collect();
    }
    for (room, role) in level["rooms"].as_array_mut().into_iter().flatten().zip(roles) {
        if room.is_object() && room["role"].is_null() {
            room["role"] = json!(role);
        }
    }
}

/// A room's left column, top row, width and height.
fn area_of(room: &Value) -> Option<[usize; 4]> {
    let number = |field| usize::try_from(room[field].as_u64()?).ok();
    Some([number("x")?, number("y")?, number("width")?, number("height")?])
}

fn role_of(room: &Value, level: &Value) -> &'static str {
    let holds = |end: &str| {
        let [x, y, width, height] = area_of(room)?;
        let offset = |axis: usize, first: usize| {
            usize::try_from(level[end][axis].as_u64()?).ok()?.checked_sub(first)
        };
        Some(offset(0, x)? < width && offset(1, y)? < height)
    };
    ["start", "exit"].into_iter().find(|end| holds(end) == Some(true)).unwrap_or("plain")
}

/// Before room maps, only a cave had rock within its area.
fn has_rock(room: &Value, level: &Value) -> Option<bool> {
    let [x, y, width, height] = area_of(room)?;
    let mut rows = level["tiles"].as_array()?.iter().skip(y).take(height).filter_map(Value::as_str);
    Some(rows.any(|row| row.bytes().skip(x).take(width).any(|tile| tile == b'#')))
}
