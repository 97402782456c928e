//! Finds the TOML files among the mods that lie where no content can.

use std::path::Path;

use strum::VariantNames;

use crate::{
    config,
    content::Category,
    platform::assets::{AssetFile, Unusable},
};

/// Takes out each config and each loose TOML file. A config is no mod, so it is passed over. A loose
/// file is a mod of an unknown kind, and is returned as a mistake.
pub(super) fn take_out(files: &mut Vec<AssetFile>, mods: &Path) -> Vec<Unusable> {
    let is_loose = |file: &AssetFile| {
        file.extension == "toml"
            && file.folder.parse::<Category>().is_err()
            && Path::new(&file.path).parent() == Some(mods)
    };
    files.retain(|file| !is_config(file));
    let refuse = |file: AssetFile| {
        let cause = "the file lies loose in the mods folder, so its kind is not known";
        let help =
            format!("move it into the folder of its kind: {}/", Category::VARIANTS.join("/, "));
        Unusable::new(Path::new(&file.path), cause, help)
    };
    files.extract_if(.., |file| is_loose(file)).map(refuse).collect()
}

/// Whether a file is a config or a preset. In the folder of a kind, only a `config.toml` that reads
/// as a config is taken for one, because a mistyped key there must be reported.
fn is_config(file: &AssetFile) -> bool {
    let is_named_so = file.name == "config";
    let reads_as_one = || {
        config::file::parse(&file.bytes, Path::new(&file.path))
            .is_ok_and(|settings| !settings.is_empty())
    };
    match (file.extension.as_str(), file.folder.parse::<Category>()) {
        ("toml", Ok(_)) => is_named_so && reads_as_one(),
        ("toml", Err(_)) => is_named_so || reads_as_one(),
        _ => false,
    }
}
