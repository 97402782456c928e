//! The page of settings. Each setting is one row of [`table`].

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::{
    Page,
    dialog::Dialog,
    player_data,
    shared::{back_button, open},
};
use crate::{
    content::phrase::{Phrase, phrase},
    game::{
        core::notices::Notices,
        session::{Mode, Session, profile::change_profile, settings::Settings},
        ui::{
            language::{Say, say},
            widgets::{
                Widget,
                controls::{button, short_button, stepper, switch},
                sliders::{percent_slider, turned},
            },
        },
    },
};

type Field<T> = fn(&mut Settings) -> &mut T;

enum Control {
    Switch(Field<bool>),
    PercentSlider(Field<i32>, RangeInclusive<i32>),
    /// A number that arrows change by a step, with the message that words it.
    Stepper(Field<i32>, RangeInclusive<i32>, i32, fn(i32) -> Phrase),
}

fn table() -> [(Phrase, Control); 10] {
    use Control::{PercentSlider, Stepper, Switch};
    let in_percent = |value: i32| phrase!("percent", value);
    [
        (
            phrase!("settings-effects"),
            PercentSlider(|it| &mut it.volume_percent, Settings::VOLUMES),
        ),
        (phrase!("settings-music"), PercentSlider(|it| &mut it.music_percent, Settings::VOLUMES)),
        (phrase!("settings-fullscreen"), Switch(|it| &mut it.fullscreen)),
        // A slider for the scale would move under the pointer that drags it.
        (
            phrase!("settings-scale"),
            Stepper(|it| &mut it.interface_percent, Settings::INTERFACE_SCALES, 50, in_percent),
        ),
        (phrase!("settings-shake"), Switch(|it| &mut it.screen_shake)),
        (phrase!("settings-flashes"), Switch(|it| &mut it.flashes)),
        (phrase!("settings-speed"), PercentSlider(|it| &mut it.speed_percent, Settings::SPEEDS)),
        (
            phrase!("settings-hearts"),
            Stepper(|it| &mut it.extra_hearts, Settings::EXTRA_HEARTS, 1, Phrase::from),
        ),
        (phrase!("settings-mark-a-mine"), Switch(|it| &mut it.mark_a_mine)),
        (phrase!("settings-unlock-all"), Switch(|it| &mut it.unlock_all)),
    ]
}

pub(super) fn page(world: &World) -> Widget {
    // An import must not pull the files from under a run.
    let is_at_title = world.resource::<Session>().mode == Mode::Title;
    let data = is_at_title.then(|| short_button(say!(world, "data"), player_data::open));
    let controls = short_button(say!(world, "controls"), open(Page::Controls));
    Dialog::new(say!(world, "settings"))
        .body(table().map(|(label, control)| setting(world.say(&label), control, world)))
        .body([button(say!(world, "settings-teach-again"), forget_lessons)])
        .buttons([controls].into_iter().chain(data).chain([back_button(world)]))
        .centred(world)
}

fn setting(label: String, control: Control, world: &World) -> Widget {
    let now = &mut world.resource::<Settings>().clone();
    match control {
        Control::Switch(field) => {
            switch(label, *field(now), move |world| *field(&mut world.resource_mut()) ^= true)
        }
        Control::PercentSlider(field, range) => {
            percent_slider(label, *field(now), range, move |world, value| {
                *field(&mut world.resource_mut()) = value
            })
        }
        Control::Stepper(field, range, step, words) => {
            let value = *field(now);
            stepper(label, world.say(&words(value)), move |world, turn| {
                *field(&mut world.resource_mut()) = turned(value, turn, step, &range)
            })
        }
    }
}

fn forget_lessons(world: &mut World) {
    change_profile(world, |profile| profile.lessons.clear());
    world.resource_mut::<Notices>().tell(phrase!("settings-will-teach"));
}
