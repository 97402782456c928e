//! The title page: the logo and the main menu, beside a fight that the bot plays.

use bevy::{input_focus::AutoFocus, prelude::*};

use super::{
    Page,
    book::Chapter,
    dialog::{beside_level, key_prompts},
    shared::{MOST_RUNS_LISTED, continue_button, link_note, open, quit, start_new_run},
};
use crate::{
    config::Config,
    content::{
        Category,
        phrase::{Phrase, phrase},
    },
    game::{
        core::notices::Notices,
        session::{
            live_config::LiveConfig,
            profile::Profile,
            records::{Records, RuleSet},
            resuming::SavedRuns,
            run::Run,
            settings::Settings,
        },
        ui::{
            language::{Say, say},
            scaling::InterfaceSize,
            theme::{DARK, DIM, GOLD, INK, MARGIN},
            widgets::{
                Widget, column,
                controls::{Frameless, button, button_with_value, stepper},
                picture::{icon, wide_picture},
                scrolling::scrolling,
                text,
            },
            words::{abridged, best_results},
        },
    },
    platform::web_page,
};

const LOGO_SIZE: Vec2 = Vec2::new(512.0, 128.0);
const MENU_WIDTH: f32 = 400.0;
/// The most letters of a hero's name that fit beside the label of its entry.
const LONGEST_HERO_NAME: usize = 12;

pub(super) fn page(world: &World) -> Widget {
    let next = Run::configured(world);
    let logo = wide_picture("logo", LOGO_SIZE);
    let entries = entries(&next, world).into_iter().map(|entry| entry.with(Frameless));
    let menu = scrolling(0.0, entries)
        .styled(|node| (node.width, node.align_self) = (px(MENU_WIDTH), AlignSelf::Center));
    let parts = [logo, column(2.0, notes(&next, world)), menu, key_prompts(None, world)];
    let content = column(8.0, parts).styled(|node| {
        (node.width, node.height) = (px(LOGO_SIZE.x), percent(100));
        node.justify_content = JustifyContent::Center;
    });
    beside_level(content, LOGO_SIZE.x, world).with(shade(world.resource()))
}

/// Darkens the fight behind the menu, and fades out just past it.
fn shade(size: &InterfaceSize) -> BackgroundGradient {
    let (angle, edge) = match size.is_tall() {
        true => (LinearGradient::TO_TOP, 0.58 * size.y),
        false => (LinearGradient::TO_RIGHT, LOGO_SIZE.x + 2.0 * MARGIN),
    };
    let stops = [(0.96, 0.0), (0.93, edge - 80.0), (0.0, edge + 100.0)];
    let stops = stops.map(|(alpha, place)| ColorStop::new(DARK.with_alpha(alpha), px(place)));
    LinearGradient::new(angle, stops.into()).into()
}

fn entries(next: &Run, world: &World) -> Vec<Widget> {
    let entry = |picture, label, page| button(label, open(page)).led_by(icon(picture));
    let new_run = button(say!(world, "title-new-run"), start_new_run).led_by(icon("flag"));
    let mut entries = vec![new_run.holding(link_note(world))];
    // Enter starts at once, and never at the cost of a saved run.
    let saved = world.resource::<SavedRuns>().iter().take(MOST_RUNS_LISTED);
    entries.extend(saved.enumerate().map(|(nth, saved)| {
        let entry =
            continue_button(say!(world, "menu-continue"), saved, world).led_by(icon("icon-replay"));
        if nth == 0 { entry.with(AutoFocus) } else { entry }
    }));
    if next.is_from_link {
        entries
            .push(button(say!(world, "title-forget-link"), forget_link).led_by(icon("wrong-flag")));
    }
    entries.extend([
        entry("icon-daily", say!(world, "title-daily"), Page::Daily),
        entry("icon-seed", say!(world, "seed"), Page::EnterSeed(String::new())),
        hero_entry(next, world),
        stepper(say!(world, "title-mode"), world.say(&next.mode_name()), turn_mode)
            .led_by(icon("icon-boss")),
        entry("icon-book", say!(world, "book"), Page::Book(Chapter::Monsters)),
    ]);
    if !world.resource::<Profile>().history.is_empty() {
        entries.push(entry("icon-history", say!(world, "history"), Page::History));
    }
    entries.push(entry("icon-free-play", say!(world, "free-play"), Page::FreePlay));
    if !world.resource::<Records>().tallies.is_empty() {
        entries.push(entry("icon-records", say!(world, "records"), Page::Records(0)));
    }
    entries.push(entry("icon-settings", say!(world, "settings"), Page::Settings));
    // A browser's tab is closed by its own button.
    if web_page().is_none() {
        entries.push(button(say!(world, "menu-quit"), quit).led_by(icon("icon-quit")));
    }
    entries
}

/// The entry that names the next run's hero, and counts its challenges.
fn hero_entry(next: &Run, world: &World) -> Widget {
    let class = &next.content.heroes[&next.hero];
    let hero = world.say(&Phrase::name(Category::Heroes, &next.hero, &class.name));
    let (hero, count) = (abridged(&hero, LONGEST_HERO_NAME), next.challenges.len());
    let value = say!(world, "title-hero-value", hero, count);
    button_with_value(say!(world, "title-hero"), value, open(Page::Heroes))
        .led_by(icon(&class.picture))
}

/// The lines under the logo: the mode's motto, the best results, and what a link sets.
fn notes(next: &Run, world: &World) -> Vec<Widget> {
    let motto = match next.speed_percent {
        Some(percent) => {
            let hearts = world.resource::<Settings>().extra_hearts;
            phrase!("mode-motto-easier", percent, hearts)
        }
        None => phrase!("mode-motto", mode = next.difficulty.id()),
    };
    let upgrade = phrase!("title-upgrade", version = Config::NEWEST_VERSION);
    let notes = [
        (Some(motto), INK),
        (best_under(world.resource(), &next.rules()), DIM),
        (next.config.upgrade_note().map(|_| upgrade), DIM),
        (describe_link(world.resource()), GOLD),
    ];
    notes
        .into_iter()
        .filter_map(|(note, colour)| Some(text(world.say(&note?), colour).centred()))
        .collect()
}

/// The best results under these rules, or else those from an earlier version.
fn best_under(records: &Records, rules: &RuleSet) -> Option<Phrase> {
    Some(match records.under(Some(rules)) {
        Some(tally) => phrase!("records-best", results = best_results(tally)),
        None => {
            phrase!("records-earlier-best", results = best_results(records.earlier_than(rules)?))
        }
    })
}

/// What New run takes from the link that opened the game.
fn describe_link(live_config: &LiveConfig) -> Option<Phrase> {
    if live_config.has_linked_level() {
        return Some(phrase!("link-level"));
    }
    let (seeds, keys): (Vec<_>, Vec<_>) =
        live_config.linked_run_settings().iter().partition(|setting| setting.key.is("seed"));
    let keys = match keys[..] {
        [] => None,
        [only] => Some(abridged(&format!("{} = {}", only.key, only.value), 32).into()),
        _ => Some(phrase!("link-keys", count = keys.len())),
    };
    let seed = seeds.last().map(|seed| abridged(&seed.value.to_string(), 18));
    match (seed, keys) {
        (Some(seed), Some(keys)) => Some(phrase!("link-sets-both", seed, keys)),
        (Some(seed), None) => Some(phrase!("link-sets-seed", seed)),
        (None, keys) => keys.map(|keys| phrase!("link-sets-keys", keys)),
    }
}

fn forget_link(world: &mut World) {
    if let Err(error) = world.resource_mut::<LiveConfig>().forget_link() {
        world.resource_mut::<Notices>().warn(error.summary());
    }
}

fn turn_mode(world: &mut World, turn: i32) {
    let hardest = world.resource::<Settings>().hardest_open(world.resource());
    let chosen = &mut world.resource_mut::<Settings>().difficulty;
    *chosen = (*chosen).min(hardest).turned(if turn == 0 { 1 } else { turn }, hardest);
}
