//! All that a player reads comes from `en.ftl`, and another language can replace it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use KeyCode::{Enter, Escape, KeyH, Space};
use bevy::ecs::system::RunSystemOnce;
use fluent_syntax::{
    ast::{Entry, Expression, Pattern, PatternElement, Resource as Messages},
    parser::parse,
    serializer::serialize,
};
use serde_json::json;
use strum::IntoEnumIterator;

use super::{
    page_tour::{Hand, tour},
    *,
};
use crate::{
    content::{
        Category,
        phrase::{Phrase, phrase},
        verbs::effects::{Effect, EffectAction},
    },
    game::{
        core::notices::Notice,
        session::{profile::Profile, records::Records},
        sim::{items::wares::Offer, terrain::exit::Exit},
        ui::{
            control_names::ControlNames,
            hud::lessons::Lesson,
            language::{ENGLISH_MESSAGES, Language, Say},
        },
    },
    levels::{
        id::Id,
        stock::item::{Price, Ware},
    },
    platform::store,
};

fn english_messages() -> Messages<String> {
    parse(ENGLISH_MESSAGES.to_owned()).unwrap()
}

fn rewrite(pattern: &mut Pattern<String>, change: &dyn Fn(&str) -> String) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => {
                *value = value.split('\n').map(change).collect::<Vec<_>>().join("\n");
            }
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter_mut().for_each(|variant| rewrite(&mut variant.value, change));
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

fn text_of<'a>(file: &'a toml_edit::DocumentMut, key: &str) -> Option<&'a str> {
    match key {
        "dash-advice" => file.get("dash_attack")?.get("advice")?.as_str(),
        "ability" => file.get(key)?.get("name")?.as_str(),
        _ => file.get(key)?.as_str(),
    }
}

/// The source of a language that has each message and each text of the built-in content, changed.
pub(super) fn rewritten_english(change: &dyn Fn(&str) -> String) -> String {
    let mut messages = english_messages();
    for entry in &mut messages.body {
        if let Entry::Message(message) = entry {
            message.value.iter_mut().for_each(|pattern| rewrite(pattern, change));
        }
    }
    let (mut source, content) = (serialize(&messages), Content::built_in());
    for (category, id) in content.merged.keys() {
        let path = format!("{}/assets/content/{category}/{id}.toml", env!("CARGO_MANIFEST_DIR"));
        let file: Option<toml_edit::DocumentMut> =
            fs::read_to_string(path).ok().map(|it| it.parse().unwrap());
        for key in
            ["name", "advice", "dash-advice", "ability", "price", "prize", "says-1", "says-2"]
        {
            let english = file.as_ref().and_then(|file| text_of(file, key)).unwrap_or("Words");
            source += &format!("{category}-{id}-{key} = {}\n", change(english));
        }
    }
    source
}

/// English with `é` for every letter.
fn pseudo_language() -> Language {
    let change = |text: &str| text.replace(|letter: char| letter.is_ascii_alphabetic(), "é");
    Language::new("en", &rewritten_english(&change)).unwrap()
}

/// The words that the pseudo-language has not replaced. One letter alone is the label of a key.
fn english_words(text: &str) -> Vec<&str> {
    let words = text.split(|letter: char| !letter.is_ascii_alphabetic());
    words.filter(|word| word.len() > 1 && *word != "WASD").collect()
}

/// Reads screens in the pseudo-language.
struct Proofreader {
    pseudo: Language,
}

impl Proofreader {
    fn new() -> Self {
        Self { pseudo: pseudo_language() }
    }

    /// All the text that is drawn, once the language is switched. Then it is switched back.
    fn read(&mut self, game: &mut Game) -> String {
        let english = game.get::<Language>().clone();
        game.insert_resource(self.pseudo.clone());
        game.ticks(2);
        let world = game.world_mut();
        let is_displayed = |entity: Entity, world: &World| {
            let parent = |&child: &Entity| world.get::<ChildOf>(child).map(ChildOf::parent);
            std::iter::successors(Some(entity), parent)
                .all(|it| world.get::<Node>(it).is_none_or(|node| node.display != Display::None))
        };
        let mut texts = world.query::<(Entity, AnyOf<(&Text, &TextSpan)>)>();
        let mut drawn = String::new();
        for (_, (text, span)) in texts.iter(world).filter(|(it, _)| is_displayed(*it, world)) {
            drawn.extend(text.map(|text| format!("{}\n", text.0)));
            drawn.extend(span.map(|span| format!("{}\n", span.0)));
        }
        game.insert_resource(english);
        game.ticks(1);
        drawn
    }

    /// `own_words` come from the player's files. No language replaces them, or the level's seed.
    fn check_except(&mut self, game: &mut Game, own_words: &str) {
        let drawn = self.read(game);
        let mut words = english_words(&drawn);
        let own_words = format!("{own_words} {}", game.get::<CurrentLevel>().seed);
        words.retain(|word| !english_words(&own_words).contains(word));
        assert!(drawn.contains('é') && words.is_empty(), "{words:?} bypass en.ftl in\n{drawn}");
    }

    fn check(&mut self, game: &mut Game) {
        self.check_except(game, "");
    }
}

#[test]
fn no_page_has_text_that_bypasses_the_file() {
    let mut reader = Proofreader::new();
    tour(Hand::Keys, (1280, 720), &mut |game, own_words| reader.check_except(game, own_words));
}

#[test]
fn nothing_over_play_and_no_notice_bypasses_the_file() {
    let mut reader = Proofreader::new();
    for scene in [Scene::Dungeon, Scene::Maze, Scene::Minefield] {
        let game = &mut Game::free_play_in_window(scene, "");
        for key in [Space, KeyH, Escape] {
            game.tap(&[key]);
            reader.check(game);
        }
    }
    let game = &mut Game::in_window((1280, 720), "run.floors = ['arena']");
    game.tap(&[Enter]);
    game.pass_choices();
    reader.check(game);
    game.until(|game| matches!(game.get::<Exit>(), Exit::Guarded(_)));
    reader.check(game);
    for notice in Notice::iter() {
        game.insert_resource(Notices::default());
        game.world_mut().resource_mut::<Notices>().tell(notice);
        reader.check(game);
    }

    let game = &mut Game::free_play_in_window(Scene::Maze, "");
    for (relic, price) in [(Some("spur"), Price::Coins(0)), (None, Price::Hearts(1))] {
        let offer = Offer { ware: Ware::new(relic.map(Id::new), price), at: game.hero() };
        let offer = game.world_mut().spawn(offer).id();
        reader.check(game);
        game.world_mut().despawn(offer);
    }

    let lessons = |controls: ControlNames| {
        let words = |lesson: Lesson| [None, Some(2)].map(|cost| lesson.words(&controls, cost, 1));
        Lesson::iter().flat_map(words).collect::<Vec<_>>()
    };
    let lessons = game.world_mut().run_system_once(lessons).unwrap();
    let content = Content::built_in();
    let perks = (content.relics.values().map(|relic| relic.perk.words()))
        .chain(content.families.values().map(|family| family.words()))
        .chain(content.heroes.iter().flat_map(|(id, hero)| hero.describe(id)));
    for phrase in lessons.into_iter().chain(perks) {
        assert_eq!(english_words(&reader.pseudo.say(&phrase)), [""; 0], "{phrase:?}");
    }
}

#[test]
fn text_that_bypasses_the_file_is_found() {
    let game = &mut Game::in_window((1280, 720), "");
    game.world_mut().spawn(Text::new("Left out"));
    assert_eq!(english_words(&Proofreader::new().read(game)), ["Left", "out"]);
}

/// Each use of `phrase!` or `say!` under a folder, as its message's id and the rest of the call.
fn add_calls(folder: &Path, calls: &mut Vec<(String, String)>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !path.ends_with("tests") {
            add_calls(&path, calls);
        }
        if path.extension().is_none_or(|extension| extension != "rs") {
            continue;
        }
        let source = fs::read_to_string(&path).unwrap();
        let code: String = source.lines().filter(|it| !it.trim().starts_with("//")).collect();
        for rest in ["phrase!(", "say!("].iter().flat_map(|name| code.split(name).skip(1)) {
            let mut depth = 1;
            let is_end = |letter| {
                depth += i32::from(letter == '(') - i32::from(letter == ')');
                depth == 0
            };
            let call = rest.split(is_end).next().unwrap();
            if let [_, id, variables] = call.splitn(3, '"').collect::<Vec<_>>()[..] {
                calls.push((id.to_owned(), variables.to_owned()));
            }
        }
    }
}

/// Each message that the web page names, by `say` in a script or by `${ID}` in its HTML.
fn add_web_page_calls(folder: &Path, calls: &mut Vec<(String, String)>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let source = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
        for (start, end) in [("say(\"web-", ')'), ("${web-", '}')] {
            for call in source.split(start).skip(1).map(|rest| rest.split(end).next().unwrap()) {
                let (name, variables) = call.split_once('"').unwrap_or((call, ""));
                calls.push((format!("web-{name}"), variables.to_owned()));
            }
        }
    }
}

fn identifiers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
}

#[test]
fn the_code_and_the_file_name_the_same_messages_and_variables() {
    let mut calls = Vec::new();
    add_calls(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut calls);
    add_web_page_calls(&Path::new(env!("CARGO_MANIFEST_DIR")).join("web"), &mut calls);
    let mut messages = BTreeMap::new();
    for entry in english_messages().body {
        if let Entry::Message(mut message) = entry {
            message.comment = None;
            let id = message.id.name.clone();
            messages.insert(id, serialize(&Messages { body: vec![Entry::Message(message)] }));
        }
    }
    for (id, given) in &calls {
        let message = messages.get(id).unwrap_or_else(|| panic!("en.ftl lacks {id}"));
        for variable in message.split('$').skip(1).filter_map(|rest| identifiers(rest).next()) {
            assert!(identifiers(given).any(|it| it == variable), "{id} is not given ${variable}");
        }
    }
    let used: BTreeSet<_> = calls.iter().map(|(id, _)| id).collect();
    let unused: Vec<_> = messages.keys().filter(|id| !used.contains(id)).collect();
    assert!(unused.is_empty(), "no code uses {unused:?}");
}

#[test]
fn a_message_that_a_language_lacks_or_gets_wrong_is_shown_in_english() {
    let messages = "ending-slain = { $killer }에게 패배\nmonsters-rat-name = 쥐\npause = { $typo }";
    let korean = Language::new("ko", messages).unwrap();
    let slain_by =
        |id, name| phrase!("ending-slain", killer = Phrase::name(Category::Monsters, id, name));
    let phrases =
        [slain_by("rat", "Rat"), slain_by("bat", "Bat"), phrase!("pause"), phrase!("book")];
    assert_eq!(
        phrases.map(|it| korean.say(&it)),
        ["쥐에게 패배", "Bat에게 패배", "Paused", "The book"]
    );
    assert!(Language::new("ko", "pause = {").is_err());
}

#[test]
fn a_language_can_put_a_relics_trigger_condition_and_effect_in_any_order() {
    let messages = "effect-heal = 하트 { $hearts }개 회복
perk-each-time = { $trigger ->
   *[hit] 적중할 때마다 { $effect }
    [kill] 처치할 때마다 { $effect }
}
perk-while = { $trigger ->
   *[hit] { $count }번 적중할 때마다
    [kill] { $count }번 처치할 때마다
} { $when ->
   *[unhurt] 하트가 가득하면
    [last_heart] 하트가 하나 남았으면
} { $effect }";
    let korean = Language::new("ko", messages).unwrap();
    let describe = |keys: &str| {
        let file = format!("name = 'X'\non = 'kill'\n{keys}\n[effect]\nverb = 'heal'\nhearts = 2");
        let content = Content::with_mods(&[("relics/x.toml", &file)]).unwrap();
        korean.say(&content.relics["x"].perk.words())
    };
    assert_eq!(describe(""), "처치할 때마다 하트 2개 회복");
    assert_eq!(
        describe("every = 3\nwhen = 'last_heart'"),
        "3번 처치할 때마다 하트가 하나 남았으면 하트 2개 회복"
    );
}

#[test]
fn an_effect_of_several_actions_is_described_without_a_message_of_its_own() {
    let actions = vec![EffectAction::Heal { hearts: 1 }, EffectAction::GiveCoins { coins: 2 }];
    let effect = Effect { actions, boosts: None, rule: None };
    assert_eq!(effect.words().english(), "heal 1 heart, then gain 2 coins");
}

#[test]
fn a_released_past_run_is_translated_by_id_and_keeps_the_names_from_a_mod() {
    let file = fs::read(released_files::released("profile.json")).unwrap();
    let mut old: serde_json::Value = serde_json::from_slice(&file).unwrap();
    let run = old["history"][0].clone();
    let killers = [("Brood Mother", "Sword"), ("a fall", "Sling"), ("Wisp", "Wand")];
    let slain = killers.map(|(killer, weapon)| {
        let mut run = run.clone();
        (run["outcome"], run["weapon"]) = (json!({"slain": killer}), json!(weapon));
        run
    });
    old["history"] = json!(slain);
    let (profile, pseudo) = (store::from_json::<Profile>(old).unwrap(), pseudo_language());
    for (past, (killer, weapon)) in profile.history.iter().zip(killers) {
        let line = past.line_to_share(1);
        assert!(line.english().ends_with(&format!("to {killer}. {weapon}, streak 1.")), "{line:?}");
        let from_mod = if killer == "Wisp" { vec![killer, weapon] } else { Vec::new() };
        assert_eq!(english_words(&pseudo.say(&line)), from_mod);
    }
}

#[test]
fn released_records_keep_their_modes() {
    for name in ["Easier, at 80% speed", "Crowded (1)", "Frail (5)", "Link", "Link, Narrow (3)"] {
        let file = fs::read(released_files::released("records.json")).unwrap();
        let mut old: serde_json::Value = serde_json::from_slice(&file).unwrap();
        old["tallies"][0]["rules"]["mode"] = json!(name);
        let records: Records = store::from_json(old).unwrap();
        assert_eq!(records.tallies[0].rules.as_ref().unwrap().mode.unwrap().name().english(), name);
    }
}

#[test]
fn the_hint_of_a_released_save_reads_as_it_did() {
    for sentence in [
        "Safe: the lit 2 already touches all the mines it counts.",
        "A mine: the lit 3 has just enough hidden cells left for its mines.",
        "Safe: the lit right 1 must put 1 mine in the cells it shares with the left 2, which needs no more.",
        "A mine: the lit upper 4 lacks 3 mines, and the cells it shares with the lower 1 hold at most 2.",
        "Safe: the numbers already place all 12 mines elsewhere.",
        "A mine: as many mines are left as hidden cells.",
    ] {
        let stored = crate::migrations::english::read_hint_reason(sentence).unwrap();
        let reason: crate::levels::minefield::hint::Reason =
            serde_json::from_value(stored).unwrap();
        assert_eq!(reason.phrase().english(), sentence);
    }
}
