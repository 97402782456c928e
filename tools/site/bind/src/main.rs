//! `bind WASM FOLDER` writes `game.js` and `game_bg.wasm`.
//!
//! The `wasm-bindgen` command does the same, but comes with a web server and TLS, which take minutes to build.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().collect();
    let [_, wasm, folder] = &arguments[..] else { bail!("usage: bind WASM FOLDER") };
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .out_name("game")
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
