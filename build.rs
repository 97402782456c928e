//! Rebuilds the binary when a folder that it embeds gains a file, and gives it a manifest on Windows.

use std::{env, fs, path::Path};

/// Asks Windows 11 24H2 and later to open no console when the game is double-clicked. A command
/// that is run from a terminal still uses that terminal. `src/platform/console.rs` does the rest.
const WINDOWS_MANIFEST: &str = r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0">
  <application xmlns="urn:schemas-microsoft-com:asm.v3">
    <windowsSettings>
      <consoleAllocationPolicy xmlns="http://schemas.microsoft.com/SMI/2024/WindowsSettings">detached</consoleAllocationPolicy>
    </windowsSettings>
  </application>
</assembly>
"#;

fn main() {
    for folder in ["art", "content", "music", "presets", "sounds"] {
        println!("cargo::rerun-if-changed=assets/{folder}");
    }
    if env::var("TARGET").is_ok_and(|target| target.ends_with("windows-msvc")) {
        let folder = env::var_os("OUT_DIR").expect("Cargo sets it");
        let manifest = Path::new(&folder).join("deepwarren.manifest");
        fs::write(&manifest, WINDOWS_MANIFEST).expect("the build folder can be written");
        println!("cargo::rustc-link-arg-bins=/MANIFEST:EMBED");
        println!("cargo::rustc-link-arg-bins=/MANIFESTINPUT:{}", manifest.display());
    }
}
