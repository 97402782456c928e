//! In a browser the page's address takes the place of the command line.

use clap::Parser;
use strsim::damerau_levenshtein;

use super::options::{ConfigFlags, scene_parser};
use crate::{
    config::{
        Config, ConfigError,
        content_keys::ContentKey,
        keys::{KEYS, Key},
        shortened,
        source::Source,
        suggestions::simplified_name,
    },
    game::{self, Launch, LiveConfig},
    levels::Scene,
    platform::WebPage,
};

/// The most bytes in a link. That is room for a mask of the largest maze that can be played.
const LONGEST: usize = 1 << 20;

const HELP: &str = "a link is written like ?scene=maze&seed=moss&set=maze.width=30";

/// The flags that a link can give.
#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct LinkFlags {
    #[arg(long, value_parser = scene_parser(), ignore_case = true)]
    scene: Option<Scene>,
    #[arg(long)]
    seed: Option<String>,
    #[arg(long)]
    set: Vec<String>,
}

/// Opens the game as the page's address asks. A bad link is reported, and the game opens as if
/// there were none.
pub(super) fn play(page: &dyn WebPage) {
    let opened = open(&page.query()).or_else(|refusal| {
        page.tell(&format!("This link cannot be opened.\n\n{refusal}"));
        open("")
    });
    let played = opened.map_err(|error| error.to_string()).and_then(|(live_config, scene)| {
        game::play(Launch { scene, ..Launch::at_title(live_config) })
    });
    if let Err(cause) = played {
        page.tell(&cause);
    }
}

fn open(query: &str) -> Result<(LiveConfig, Option<Scene>), ConfigError> {
    let (source, scene) = read(query)?;
    let flags = source.flags.clone();
    let live_config = LiveConfig::open_link(source, scene)?;
    Config::with(&flags).check_against_built_in_content(&flags)?;
    Ok((live_config, scene))
}

fn read(query: &str) -> Result<(Source, Option<Scene>), ConfigError> {
    if query.len() > LONGEST {
        return Err(ConfigError::new("the link is longer than 1 MiB", HELP));
    }
    let mut arguments = Vec::new();
    for (name, value) in form_urlencoded::parse(query.as_bytes()) {
        let name = name.trim().to_lowercase();
        // A link that was copied out of a page's source has `&amp;` for each `&`.
        let name = name.trim_start_matches("amp;");
        if ["scene", "seed", "set"].contains(&name) {
            arguments.push(format!("--{name}={value}"));
        } else if let Some(help) = help_for_mistake(name, &value) {
            return Err(ConfigError::new(format!("a link has no `{}`", shortened(name)), help));
        }
    }
    let LinkFlags { scene, seed, set } = LinkFlags::try_parse_from(arguments).map_err(|error| {
        let said = error.to_string();
        let cause = said.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
        ConfigError::new(cause.split_whitespace().collect::<Vec<_>>().join(" "), HELP)
    })?;
    Ok((ConfigFlags::of_link(seed, set).source()?, scene))
}

/// Returns the help to show if an unknown parameter was meant for the game. Any other is one that a
/// site added as it passed the link on, such as `ref` or `utm_source`, and is ignored.
fn help_for_mistake(name: &str, value: &str) -> Option<String> {
    let is_within = |typos, meant| damerau_levenshtein(&simplified_name(name), meant) <= typos;
    let is_scene = |text: &str| simplified_name(text).parse::<Scene>().is_ok();
    let is_key = |text: &str| {
        let section = text.split_once('.').map(|(section, _)| section);
        // Sites use a bare `content`, so only a whole key of content is ours.
        let is_content_key = ContentKey::named(text).is_some_and(|key| key.split().is_some());
        is_content_key
            || Key::named(text).is_some()
            || KEYS.iter().any(|key| Some(key.section()) == section)
    };
    let is_assignment = value.split_once('=').is_some_and(|(key, _)| is_key(key.trim()));
    // Sites use `sei`, `st` and `feed`, so a short name needs more than one likeness to be ours.
    let meant = if is_assignment && is_within(2, "set") || is_within(0, "set") {
        "set".to_owned()
    } else if is_within(1, "seed") && simplified_name(name).starts_with('s') {
        "seed".to_owned()
    } else if is_within(1, "scene") || is_within(2, "scene") && is_scene(value) {
        "scene".to_owned()
    } else if is_scene(name) {
        format!("scene={name}")
    } else if is_key(name) {
        shortened(&format!("set={name}={value}"))
    } else {
        return ["config", "mods"].contains(&name).then(|| HELP.to_owned());
    };
    Some(format!("did you mean `{meant}`?"))
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};
    use strum::IntoEnumIterator;

    use super::*;
    use crate::{Seed, config::presets::Presets};

    fn config_of(query: &str) -> Result<(Config, Option<Scene>), ConfigError> {
        read(query).and_then(|(source, scene)| Ok((Config::resolve(&source.flags)?, scene)))
    }

    #[test]
    fn the_link_that_the_workshop_copies_gives_the_same_level_for_every_preset() {
        let seed = Seed::new("a&b=c +é#%");
        let presets = Presets::built_in().by_name.values().map(|it| it.preset.clone().unwrap());
        let masked = Config::from_toml("maze.mask = '''\n###\n#.#\n###'''").unwrap();
        let cases = presets.map(|preset| (preset.applied_to(&Config::default()), preset.scene));
        for (config, scene) in cases.chain(Scene::iter().map(|scene| (masked.clone(), scene))) {
            let link = config.link(scene, &seed);
            let (opened, opened_scene) = config_of(link.split_once('?').unwrap().1).unwrap();
            assert_eq!((opened.seed.as_ref(), opened_scene), (Some(&seed), Some(scene)));
            assert_eq!(
                opened.command_with_tuning(scene, &seed),
                config.command_with_tuning(scene, &seed)
            );
        }
    }

    #[test]
    fn a_link_as_people_type_and_pass_it_on_opens_the_same() {
        let clean = config_of("scene=maze&seed=-7&set=maze.width=9").unwrap();
        assert_eq!((clean.0.maze.width, clean.1), (9, Some(Scene::Maze)));
        for typed in [
            "SET=maze.width%3D9&Seed=-7&scene=MAZE&",
            "&scene=maze&&seed=-7&set=maze.width+=+9&utm_source=x&fbclid=y",
            "ref=news&scene=maze&seed=-7&set=maze.width=9&si=a&s=09&feed=rss&sei=b&st=c==&_ga=2.1",
            "source=maze&utm_campaign=maze&scope=all&igshid&scene=maze&seed=-7&set=maze.width=9",
            "scene=maze&amp;seed=-7&amp;set=maze.width=9",
        ] {
            assert_eq!(config_of(typed).unwrap(), clean, "{typed}");
        }
    }

    #[test]
    fn a_bad_link_names_its_cause() {
        for (query, cause) in [
            ("set=maze.widht=9", "did you mean `maze.width`?"),
            ("scene=cave", "[possible values: dungeon, maze, minefield]"),
            ("sead=1", "a link has no `sead`"),
            ("sede=1&ref=news", "did you mean `seed`?"),
            ("--seed=1", "did you mean `seed`?"),
            ("sence=maze", "did you mean `scene`?"),
            ("sets=maze.width=9", "did you mean `set`?"),
            ("maze.width=9", "did you mean `set=maze.width=9`?"),
            ("biome=mines", "did you mean `set=biome=mines`?"),
            ("maze", "did you mean `scene=maze`?"),
            ("config=/etc/passwd", "a link has no `config`"),
            ("seed=1&seed=2", "cannot be used multiple times"),
            ("set=dungeon.rooms=400", "400 rooms"),
            ("set=biome=moon", "moon"),
            ("set=content.monsters.rat.health=0", "1 to 1000"),
            ("content.monsters.rat.health=9", "did you mean `set=content.monsters.rat.health=9`?"),
            ("scene=maze&set=maze.width=4000&set=maze.height=4000", "4000"),
            (&"set=zoom=1&".repeat(100_000), "longer than 1 MiB"),
        ] {
            let refusal = open(query).err().unwrap().to_string();
            assert!(refusal.contains(cause), "{refusal}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn any_link_is_read_or_refused_with_help(
            query in "((seed|scene|set|set=maze.width|set=run.floors|x)=?(%[0-9a-f]{2}|[-=+\\[a-z0-9]|maze){0,6}&?){0,4}"
        ) {
            if let Err(refusal) = config_of(&query) {
                prop_assert!(refusal.to_string().contains("\nhelp: "));
            }
        }
    }
}
