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
