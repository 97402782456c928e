use std::{collections::BTreeSet, path::Path};

use rand::{RngExt, seq::IndexedRandom};

use super::*;
use crate::{
    config::Config,
    levels::{Seed, furniture::CLASSIC},
    platform::assets::Layer,
};

impl Content {
    /// The built-in content under these mods, each a path within the folder and a text.
    pub(crate) fn with_mods(mods: &[(&str, &str)]) -> Result<Arc<Self>, ConfigError> {
        Self::over(assets::built_in(), mods)
    }

    fn over(built_in: Vec<AssetFile>, mods: &[(&str, &str)]) -> Result<Arc<Self>, ConfigError> {
        let file = |(path, text): &(&str, &str)| {
            AssetFile::new(Path::new(path), text.as_bytes(), Layer::Mod)
        };
        let files: Vec<_> = built_in.into_iter().chain(mods.iter().map(file)).collect();
        Self::read(&files, Art::built_in()).map(Arc::new)
    }
}

#[test]
fn a_mod_changes_only_what_it_names_and_like_starts_from_the_changed_thing() {
    let content = Content::with_mods(&[
        ("monsters/rat.toml", "speed = 9\n[attacks.bite]\nlength = 3"),
        ("monsters/dire-rat.toml", "like = 'rat'\nname = 'Dire rat'\nhealth = 12\nweight = 3"),
        ("monsters/tame.toml", "like = 'dire-rat'\nattacks.bite = false"),
    ])
    .unwrap();
    let figures = |id: &str| {
        let it = &content.monsters[id];
        (it.health, it.speed, it.attacks.first().map(|bite| bite.attack.rush().unwrap()))
    };
    assert_eq!(figures("rat"), (4, 9.0, Some((8.0, 3.0 / 8.0))));
    assert_eq!(figures("dire-rat"), (12, 9.0, Some((8.0, 3.0 / 8.0))));
    assert_eq!(figures("tame"), (12, 9.0, None));
}

#[test]
fn another_verb_drops_the_old_verbs_keys() {
    let mods = [(
        "monsters/toadstool.toml",
        "move.verb = 'stand'\n[attacks.spit]\nverb = 'sweep'\nradius = 2",
    )];
    assert_eq!(
        Content::with_mods(&mods).unwrap().monsters["toadstool"].attacks[0].attack.reach(),
        2.0
    );
}

#[test]
fn a_mistake_gives_file_line_cause_and_the_nearest_thing_that_works() {
    for (path, text, expected) in [
        ("monsters/rat.toml", "\nhelth = 3", ["rat.toml:2", "no key `helth`", "`health`"]),
        ("monsters/rat.toml", "health = 0", ["rat.toml:1", "out of range", "health = 1"]),
        ("monsters/rat.toml", "speed = nan", ["rat.toml:1", "not a number", "0.5 to 15"]),
        (
            "monsters/rat.toml",
            "[move]\nverb = 'chace'",
            ["rat.toml:2", "choices", "verb = \"chase\""],
        ),
        ("monsters/rat.toml", "move = 'chase'", ["rat.toml:1", "section", "[move]"]),
        ("monsters/rat.toml", "picture = 'beatle'", ["rat.toml:1", "art/beatle.png", "\"beetle\""]),
        ("monsters/rat.toml", "picture = '../x'", ["rat.toml:1", "not a path", "art/"]),
        ("monsters/rat.toml", "picture = 'hero'", ["rat.toml:1", "12 frames", "48×16"]),
        (
            "monsters/rat.toml",
            "attacks.bite.sound = 'blst'",
            ["rat.toml:1", "no sound", "\"blast\""],
        ),
        ("monsters/rat.toml", "biomes = ['moon']", ["rat.toml:1", "`moon`", "classic"]),
        ("monsters/rat.toml", "[[attacks]]", ["rat.toml:1", "[[", "[attacks.bite]"]),
        ("monsters/rat.toml", "a.b.c.d.e.f = 1", ["rat.toml:1", "5 deep", "right file"]),
        ("monsters/rat.toml", "name = Rat", ["rat.toml:1", "not valid TOML", "quotes"]),
        ("monsters/imp.toml", "\nlike = 'rta'", ["imp.toml:2", "no `rta`", "like = \"rat\""]),
        ("monsters/imp.toml", "like = 'imp'", ["imp.toml:1", "circle", "imp is like imp"]),
        ("monsters/imp.toml", "", ["imp.toml:1", "`name` is missing", "like ="]),
        ("monsters/my imp.toml", "", ["my imp.toml", "its id", "my-imp.toml"]),
        ("monster/imp.toml", "", ["monster/imp.toml", "`monster`", "monsters/"]),
        (
            "monsters/piper.toml",
            "attacks.call.monster = 'rta'",
            ["piper.toml:1", "no monster `rta`", "\"rat\""],
        ),
        (
            "monsters/piper.toml",
            "allies = ['colossus']",
            ["piper.toml:1", "is a boss", "the monsters allowed here are"],
        ),
        (
            "elites/warded.toml",
            "death = { verb = 'sweep', radius = 2 }",
            ["warded.toml:1", "without a warning", "lob"],
        ),
        ("relics/bellows.toml", "on = 'dash'", ["bellows.toml:1", "one monster", "hit"]),
        (
            "weapons/sword.toml",
            "attack.verb = 'burst'",
            ["sword.toml:1", "only a monster", "sweep"],
        ),
        ("rooms/brood-hall.toml", "legend.M = 'rat'", ["brood-hall.toml", "0 of a boss", "one @"]),
        ("weapons/sword.toml", "weight = 0", ["sword.toml:1", "no weapon", "weight"]),
        ("relics/edge.toml", "on = 'kill'", ["edge.toml:1", "lasts", "always"]),
        ("relics/mending.toml", "on = 'always'", ["mending.toml:1", "needs a trigger", "kill"]),
    ] {
        let message = Content::with_mods(&[(path, text)]).unwrap_err().to_string();
        assert!(expected.iter().all(|part| message.contains(part)), "{text:?} gave\n{message}");
    }
}

#[test]
fn every_mistake_is_listed_once_however_many_things_inherit_it() {
    let mistakes = Content::with_mods(&[
        ("monsters/rat.toml", "helth = 3\nspeed = 99"),
        ("monsters/imp.toml", "like = 'rat'"),
        ("monsters/a.toml", "like = 'b'"),
        ("monsters/b.toml", "like = 'a'"),
        ("relics/edge.toml", "weight = -1"),
    ]);
    assert_eq!(mistakes.unwrap_err().to_string().matches("error: ").count(), 5);
}

#[test]
fn a_file_as_people_save_it_is_the_same_mod() {
    let clean = Content::with_mods(&[("monsters/imp.toml", "like = 'rat'\nhealth = 9")]).unwrap();
    let typed =
        [("Monsters/Imp.TOML", "\u{feff}\r\n# mine\r\nlike = \" Rat\"  \r\n\r\nhealth = 9 # ouch")];
    assert_eq!(Content::with_mods(&typed).unwrap(), clean);
}

#[test]
fn each_printed_file_changes_nothing_when_it_is_saved_as_a_mod() {
    let modded = [("monsters/guardian.toml", "health = 9\nattacks.slam = false")];
    for content in [Content::built_in(), Content::with_mods(&modded).unwrap()] {
        let paths: Vec<_> =
            content.merged.keys().map(|(kind, id)| format!("{kind}/{id}.toml")).collect();
        let texts = content.merged.values().map(|thing| thing.text.as_str());
        let again =
            Content::with_mods(&paths.iter().map(String::as_str).zip(texts).collect::<Vec<_>>());
        assert_eq!(again.unwrap().modded_things(), content.modded_things());
    }
    assert_eq!(Content::with_mods(&modded).unwrap().modded_things().len(), 1);
}

#[test]
fn the_configs_keys_win_over_files_and_say_what_they_hide() {
    let content = Content::with_mods(&[("monsters/rat.toml", "health = 12\nspeed = 1")]).unwrap();
    let config =
        Config::from_toml("chaser.health = 5\nshooter.speed = 7\nplayer.damage = 9").unwrap();
    let tuned = content.tuned(&config);
    let (rat, toadstool) = (&tuned.monsters["rat"], &tuned.monsters["toadstool"]);
    assert_eq!(
        (rat.health, rat.speed, toadstool.speed, tuned.weapons["sword"].damage),
        (5, 1.0, 7.0, 9)
    );
    assert_eq!(
        content.hidden_by(&config),
        ["the config's content.monsters.rat.health = 5 hides monsters/rat.toml:1  health = 12"]
    );
    let deepest = Content::built_in().tuned(&Config::of_version(1).at_depth(5));
    assert_eq!(["rat", "guardian"].map(|id| deepest.monsters[id].health), [7, 70]);
}

#[test]
fn weights_decide_how_often_a_thing_is_drawn() {
    let mods = [
        ("monsters/rat.toml", "weight = 0"),
        ("monsters/beetle.toml", "weight = 3"),
        ("relics/edge.toml", "weight = 0"),
    ];
    let (content, dice) = (Content::with_mods(&mods).unwrap(), &mut Seed::new(1).stream(""));
    let drawn: Vec<_> = (0..1000)
        .filter_map(|_| content.monster_table(content.biome(CLASSIC)).draw(dice))
        .collect();
    let count = |id: &str| drawn.iter().filter(|it| ***it == *id).count();
    assert!((700..800).contains(&count("beetle")) && count("beetle") + count("toadstool") == 1000);
    let offered: BTreeSet<_> = (0..50)
        .flat_map(|seed| content.draw_relics(CLASSIC, &Seed::new(seed), 3, [&[], &[]]))
        .collect();
    assert!(offered.len() == 6 && !offered.contains("edge"));
}

#[test]
fn a_mangled_file_is_refused_or_survives_being_stored() {
    const SCRAPS: [&str; 12] =
        ["0", "-1", "1e308", "inf", "[]", "{}", "\"\"", "false", "\n[", "\"rat\"", "2", "0.5"];
    let dice = &mut Seed::new("mangling").stream("");
    // The room maps are many and all alike to the reader, so a few stand for the rest. Those
    // that a way leads to must stay.
    let (mut files, all) = (assets::built_in(), Content::built_in());
    let is_led_to = |name: &str| all.ways.values().any(|way| way.room.as_deref() == Some(name));
    files.retain(|it| it.folder != "rooms" || it.name.starts_with('a') || is_led_to(&it.name));
    // These plans have no room that needs a map.
    files.retain(|it| it.folder != "plans" || ["three-wings", "winch"].contains(&it.name.as_str()));
    let built_in = Content::over(files.clone(), &[]).unwrap();
    let things: Vec<_> = built_in.merged.iter().collect();
    let mut accepted = 0;
    for _ in 0..400 {
        let ((category, id), thing) = things.choose(dice).unwrap();
        let mut lines: Vec<_> = thing.text.lines().map(str::to_owned).collect();
        let at = dice.random_range(0..lines.len());
        lines[at] = format!(
            "{} = {}",
            lines[at].split(" = ").next().unwrap(),
            SCRAPS.choose(dice).unwrap()
        );
        if let Ok(content) =
            Content::over(files.clone(), &[(&format!("{category}/{id}.toml"), &lines.join("\n"))])
        {
            let stored = serde_json::to_string(&content).unwrap();
            assert_eq!(serde_json::from_str::<Content>(&stored).unwrap(), *content);
            accepted += 1;
        }
    }
    assert!((20..380).contains(&accepted), "{accepted} were accepted");
}
