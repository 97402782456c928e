//! The game in a real window, watched on its screen and through its log. `.ci/run` installs what this needs.

mod harness;
mod pixels;
mod playing;
mod visibility;
