//! The game in a browser. The other half of this is `web/host.js`.

pub(crate) mod disk;

use std::cell::Cell;

use wasm_bindgen::prelude::wasm_bindgen;

use super::WebPage;

#[wasm_bindgen(js_namespace = ["deepwarren", "page"])]
extern "C" {
    fn address() -> String;
    fn query() -> String;
    fn tell(message: &str);
    fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = askForFile)]
    fn ask_for_file();
    #[wasm_bindgen(js_name = takeGivenFile)]
    fn take_given_file() -> Option<Vec<u8>>;
    fn copy(text: &str);
    #[wasm_bindgen(js_name = isCopied)]
    fn is_copied() -> Option<bool>;
    #[wasm_bindgen(js_name = isFullscreen)]
    fn is_fullscreen() -> bool;
}

pub(super) struct Tab;

thread_local! {
    static ON_LEAVING: Cell<Option<Box<dyn FnOnce()>>> = const { Cell::new(None) };
}

impl WebPage for Tab {
    fn address(&self) -> String {
        address()
    }

    fn query(&self) -> String {
        query()
    }

    fn tell(&self, message: &str) {
        tell(message);
    }

    fn download(&self, name: &str, bytes: &[u8]) {
        download(name, bytes);
    }

    fn ask_for_file(&self) {
        ask_for_file();
    }

    fn take_given_file(&self) -> Option<Vec<u8>> {
        take_given_file()
    }

    fn copy(&self, text: &str) {
        copy(text);
    }

    fn is_copied(&self) -> Option<bool> {
        is_copied()
    }

    fn is_fullscreen(&self) -> bool {
        is_fullscreen()
    }

    fn on_leaving(&self, work: Option<Box<dyn FnOnce()>>) {
        ON_LEAVING.set(work);
    }
}

/// The page calls this when it is hidden or closed.
#[wasm_bindgen]
pub fn leave() {
    if let Some(work) = ON_LEAVING.take() {
        work();
    }
}
