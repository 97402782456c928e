//! Takes one tick's commands from the queue.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::core::commands::{CommandQueue, Heading, HeroCommand};

/// What the hero means to do in this tick.
#[derive(Component, Clone, Default, Serialize, Deserialize)]
#[component(storage = "SparseSet")]
pub(crate) struct Intent {
    pub(crate) heading: Heading,
    pub(crate) aim: Heading,
    pub(crate) holds_attack: bool,
    pub(crate) holds_focus: bool,
    /// This tick's commands in order, without those that change nothing.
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

    fn begin_tick(&mut self, commands: &[HeroCommand]) {
        self.commands.clear();
        self.has_taken_ware = false;
        for &command in commands {
            let is_news = match command {
                HeroCommand::Steer(heading) => {
                    std::mem::replace(&mut self.heading, heading) != heading
                }
                HeroCommand::Aim(aim) => std::mem::replace(&mut self.aim, aim) != aim,
                HeroCommand::HoldAttack(is_held) => {
                    std::mem::replace(&mut self.holds_attack, is_held) != is_held
                }
                HeroCommand::HoldFocus(is_held) => {
                    std::mem::replace(&mut self.holds_focus, is_held) != is_held
                }
                _ => true,
            };
            self.commands.extend(is_news.then_some(command));
        }
    }
}

/// Gives this tick's commands to the heroes. There is one queue, so every hero obeys it.
pub(crate) fn take_commands(mut queue: ResMut<CommandQueue>, mut intents: Query<&mut Intent>) {
    let commands: Vec<_> = std::iter::from_fn(|| queue.pop_front())
        .take_while(|&command| command != HeroCommand::Wait)
        .collect();
    intents.iter_mut().for_each(|mut intent| intent.begin_tick(&commands));
}
