//! Takes one tick's commands from the queue.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::{
    core::commands::{CommandQueue, Heading, HeroCommand},
    plugin::{BUILD_LEVEL, BuildSystems},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Intent>();
    let forget = |mut intent: ResMut<Intent>| *intent = default();
    app.add_systems(BUILD_LEVEL, forget.in_set(BuildSystems::Clear));
}

/// What the hero means to do in this tick.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Intent {
    pub(crate) heading: Heading,
    #[serde(default)]
    pub(crate) aim: Heading,
    pub(crate) holds_attack: bool,
    /// In order, and without those that change nothing. Queued again, they give the same tick.
    #[serde(skip)]
    pub(crate) commands: Vec<HeroCommand>,
    /// This tick's Use command has taken a ware, so it does not take the stairs as well.
    #[serde(skip)]
    pub(crate) has_taken_ware: bool,
}

impl Intent {
    pub(crate) fn has(&self, command: HeroCommand) -> bool {
        self.commands.contains(&command)
    }
}

pub(crate) fn take_commands(mut queue: ResMut<CommandQueue>, mut intent: ResMut<Intent>) {
    intent.commands.clear();
    intent.has_taken_ware = false;
    while let Some(command) = queue.pop_front() {
        let is_news = match command {
            HeroCommand::Wait => break,
            HeroCommand::Steer(heading) => {
                std::mem::replace(&mut intent.heading, heading) != heading
            }
            HeroCommand::Aim(aim) => std::mem::replace(&mut intent.aim, aim) != aim,
            HeroCommand::HoldAttack(is_held) => {
                std::mem::replace(&mut intent.holds_attack, is_held) != is_held
            }
            _ => true,
        };
        intent.commands.extend(is_news.then_some(command));
    }
}
