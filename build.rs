//! The binary embeds whole folders, so a new file in one must rebuild it.

fn main() {
    for folder in ["art", "content", "music", "presets", "sounds"] {
        println!("cargo::rerun-if-changed=assets/{folder}");
    }
}
