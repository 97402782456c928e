//! Reads a plan's `links`, such as `hub -- crypt -[door gold]- vault`.

use super::Places;
use crate::{
    config::{ConfigError, shortened, suggestions::suggest_or_list, value},
    content::reader::Reader,
    levels::{
        dungeon::layout::{LOCK_COLOURS, lock_colour},
        id::Id,
        plan::{Link, LinkKind, MOST_LINKS, MOST_ROOMS, Opener, PlanRoom},
    },
};

const LONGEST_NAME: usize = 30;
const HELP: &str = "join rooms with --, -> over a ledge, -[door gold]-, -[gate a]- or -[secret]-";

/// The rooms in the order in which they are first named, and the links between them.
pub(super) fn read(keys: &mut Reader) -> (Vec<PlanRoom>, Vec<Link>, Places) {
    let (mut rooms, mut links) = (Vec::<PlanRoom>::new(), Vec::new());
    let mut places = Places { plan: keys.place_of("links"), links: Vec::new(), rooms: Vec::new() };
    for (text, place) in keys.placed_lines("links", "[\"entrance -- hall -- stairs\"]") {
        let chain =
            parse(&text).map_err(|mistake| keys.note(mistake.at(&place))).unwrap_or_default();
        for ([from, to], kind) in chain {
            let [from, to] = [from, to].map(|name| {
                rooms.iter().position(|room| room.name == name).unwrap_or_else(|| {
                    rooms.push(PlanRoom::plain(name));
                    places.rooms.push(place.clone());
                    rooms.len() - 1
                })
            });
            links.push(Link { from, to, kind });
            places.links.push(place.clone());
            if rooms.len() > MOST_ROOMS || links.len() > MOST_LINKS {
                let cause = format!("a plan has at most {MOST_ROOMS} rooms and {MOST_LINKS} links");
                keys.note(ConfigError::new(cause, "part it into two floors").at(&place));
                return (rooms, links, places);
            }
        }
    }
    (rooms, links, places)
}

/// The links of one line, each with the names of its rooms.
fn parse(line: &str) -> Result<Vec<([Id; 2], LinkKind)>, ConfigError> {
    let (mut rest, mut links) = (line, Vec::new());
    let mut from = take_name(&mut rest)?;
    while !rest.is_empty() || links.is_empty() {
        let (kind, is_reversed) = take_joint(&mut rest)?;
        let to = take_name(&mut rest)?;
        let ends = if is_reversed { [to.clone(), from] } else { [from, to.clone()] };
        links.push((ends, kind));
        from = to;
    }
    Ok(links)
}

/// Takes a room's name from the front of a line. It ends at the next joint.
fn take_name(rest: &mut &str) -> Result<Id, ConfigError> {
    let joints = ["--", "->", "<-", "-["].into_iter().filter_map(|joint| rest.find(joint));
    let name;
    (name, *rest) = rest.split_at(joints.min().unwrap_or(rest.len()));
    name_of(name, "room")
}

/// The name of a room or a lever in the form that ids have.
pub(super) fn name_of(typed: &str, thing: &str) -> Result<Id, ConfigError> {
    let name = value::id(&typed.split_whitespace().collect::<Vec<_>>().join(" "));
    let is_word = |word: &str| {
        word.chars().all(|it| it.is_alphanumeric() || "-_'".contains(it)) && !word.starts_with('-')
    };
    if name.is_empty() {
        Err(ConfigError::new(format!("the name of a {thing} is missing"), HELP))
    } else if name.chars().count() > LONGEST_NAME || !name.split(' ').all(is_word) {
        let help =
            format!("a name has up to {LONGEST_NAME} letters, digits, spaces, - and _; {HELP}");
        Err(ConfigError::new(
            format!("`{}` is not the name of a {thing}", shortened(typed.trim())),
            help,
        ))
    } else {
        Ok(name)
    }
}

/// Takes a joint from the front of a line. Returns its kind, and whether it points to the left.
fn take_joint(rest: &mut &str) -> Result<(LinkKind, bool), ConfigError> {
    let simple = [
        ("-->", LinkKind::Ledge),
        ("<--", LinkKind::Ledge),
        ("--", LinkKind::Open),
        ("->", LinkKind::Ledge),
        ("<-", LinkKind::Ledge),
    ];
    if let Some((joint, kind)) = simple.into_iter().find(|(joint, _)| rest.starts_with(joint)) {
        *rest = &rest[joint.len()..];
        return Ok((kind, joint.starts_with('<')));
    }
    let Some((label, after)) = rest.strip_prefix("-[").and_then(|it| it.split_once("]-")) else {
        let cause = if rest.is_empty() {
            "this line links no two rooms"
        } else {
            "a -[ is not closed by ]-"
        };
        return Err(ConfigError::new(cause, HELP));
    };
    if after.starts_with('>') {
        let help = "put a room between them, as in a -[door gold]- b -> c";
        return Err(ConfigError::new("one link cannot be both shut and one-way", help));
    }
    *rest = after;
    let kind = match label.trim().eq_ignore_ascii_case("secret") {
        true => LinkKind::Secret,
        false => LinkKind::Shut(parse_opener(label, ["door", "gate"], HELP)?),
    };
    Ok((kind, false))
}

/// Parses text such as `door gold` or `lever a`. `nouns` are the word before a colour, and the word
/// before a name.
pub(in crate::content) fn parse_opener(
    text: &str,
    nouns: [&str; 2],
    help: &str,
) -> Result<Opener, ConfigError> {
    let text = text.trim();
    let (noun, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    match nouns.iter().position(|known| known.eq_ignore_ascii_case(noun)) {
        Some(0) => lock_colour(rest).map(Opener::Key).ok_or_else(|| {
            let cause = format!("`{}` has no colour of a lock", shortened(text));
            ConfigError::new(cause, suggest_or_list(rest, LOCK_COLOURS, "colours", '`'))
        }),
        Some(_) => name_of(rest, nouns[1]).map(Opener::Lever),
        None => Err(ConfigError::new(
            format!("`{}` is no {} and no {}", shortened(text), nouns[0], nouns[1]),
            help,
        )),
    }
}
