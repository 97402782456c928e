//! The page that asks before records are cleared.

use bevy::prelude::*;

use super::{dialog::Dialog, shared::go_back};
use crate::game::{
    session::records::{RuleSet, clear_records},
    ui::{
        language::{Say, say},
        widgets::Widget,
        words::rules_lines,
    },
};

pub(super) fn page(rules: Option<RuleSet>, world: &World) -> Widget {
    let lines = rules_lines(rules.as_ref()).into_iter().map(|line| world.say(&line));
    let clear = move |world: &mut World| {
        clear_records(world, rules.as_ref());
        go_back(world);
    };
    let (keep, answer) =
        (say!(world, "records-confirm-keep"), (say!(world, "records-confirm-clear"), clear));
    Dialog::question(say!(world, "records-confirm"), lines, keep, answer).centred(world)
}
