//! The bot that fights behind the title screen.
//!
//! It takes the controls only while the ticks of a frame run. So the rest of the game never sees a
//! [`Bot`] there, and goes on reading the player's keys and the window's focus as usual.

use bevy::prelude::*;

use super::Bot;
use crate::{
    config::skill::Skill,
    game::{
        core::{level::LevelRole, notices::Notices, schedule::PlaysBehindTitle},
        plugin::{BUILD_LEVEL, BuildSystems},
        scenes::request::LevelRequest,
    },
};

pub(super) fn plugin(app: &mut App) {
    use RunFixedMainLoopSystems::{AfterFixedMainLoop, BeforeFixedMainLoop};
    app.add_systems(
        BUILD_LEVEL,
        bring_new_bot.in_set(BuildSystems::Clear).run_if(resource_equals(LevelRole::TitleFight)),
    );
    let is_playing = || resource_equals(PlaysBehindTitle(true));
    app.add_systems(
        RunFixedMainLoop,
        (
            change_places.in_set(BeforeFixedMainLoop).run_if(is_playing()),
            change_places.in_set(AfterFixedMainLoop).run_if(is_playing()),
        ),
    );
}

/// Seconds that this bot needs for a number. It is quicker than any player, so that the board is
/// busy from the start.
const THINKING_SECONDS: f32 = 0.5;

/// What changes places with the game's own resources for the ticks, and back after them.
#[derive(Resource)]
struct Backstage {
    /// During the ticks this is the bot of `--autoplay`, if there is one.
    bot: Option<Bot>,
    /// The fight's notices end up here, where nobody reads them.
    notices: Notices,
}

fn bring_new_bot(mut commands: Commands, request: Res<LevelRequest>) {
    let mut bot = Bot::new(&request.seed, Skill::Expert);
    bot.play_style.thinking = THINKING_SECONDS;
    commands.insert_resource(Backstage { bot: Some(bot), notices: default() });
}

fn change_places(world: &mut World) {
    world.resource_scope(|world, mut backstage: Mut<Backstage>| {
        let mut notices = world.resource_mut::<Notices>();
        std::mem::swap(notices.bypass_change_detection(), &mut backstage.notices);
        if let Some(bot) = std::mem::replace(&mut backstage.bot, world.remove_resource()) {
            world.insert_resource(bot);
        }
    });
}
