//! Files and stored data: the one place that knows what kind of machine this is.

pub(crate) mod assets;
#[cfg(target_family = "wasm")]
mod browser;
#[cfg(all(feature = "game", windows))]
pub(crate) mod console;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod disk;
pub(crate) mod files;
#[cfg(all(feature = "game", target_os = "macos"))]
pub(crate) mod macos_quit;
pub(crate) mod mods;
pub(crate) mod player_folder;
pub(crate) mod png;
pub(crate) mod quoting;
#[cfg(feature = "game")]
pub(crate) mod store;

#[cfg(target_family = "wasm")]
pub(crate) use browser::disk;

/// What a recording calls this kind of machine.
pub(crate) const NAME: &str =
    if cfg!(target_family = "wasm") { "browser" } else { std::env::consts::OS };

/// The web page that the game runs in.
pub(crate) trait WebPage {
    /// Returns the page's address up to its `?`.
    fn address(&self) -> String;
    /// Returns the part of the page's address after the `?`.
    fn query(&self) -> String;
    /// Shows a message over the game, as text that can be selected.
    fn tell(&self, message: &str);
    fn download(&self, name: &str, bytes: &[u8]);
    /// Opens the browser's dialog for choosing a file.
    fn ask_for_file(&self);
    /// The file that the player has chosen, or has dropped on the page, since the last call.
    fn take_given_file(&self) -> Option<Vec<u8>>;
    fn copy(&self, text: &str);
    /// Whether the clipboard took the last text. `None` until the browser has answered.
    fn is_copied(&self) -> Option<bool>;
    fn is_fullscreen(&self) -> bool;
    /// Sets the work to do when the tab is hidden or closed, since it then gets no last frame. Each
    /// call replaces the one before.
    fn on_leaving(&self, work: Option<Box<dyn FnOnce()>>);
}

/// Returns the page that the game runs in, or `None` on a desktop.
pub(crate) fn web_page() -> Option<&'static dyn WebPage> {
    cfg_select! {
        target_family = "wasm" => Some(&browser::Tab),
        _ => None,
    }
}
