use std::path::Path;

use image::Rgba;

use super::*;

const PINK: Rgba<u8> = Rgba([255, 0, 255, 255]);

fn png_file(name: &str, image: &RgbaImage) -> AssetFile {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    AssetFile::new(Path::new(name), bytes.get_ref(), Layer::Replacement)
}

pub(crate) fn pink_png(name: &str, width: u32, height: u32) -> AssetFile {
    png_file(name, &RgbaImage::from_pixel(width, height, PINK))
}

fn built_in_file(name: &str) -> AssetFile {
    assets::built_in().into_iter().find(|file| file.name == name).unwrap()
}

fn load(files: &[AssetFile]) -> (Art, String) {
    let (art, faults) = Art::load(&[&assets::built_in(), files].concat());
    (art, faults.iter().map(ToString::to_string).collect())
}

fn is_pink(art: &Art, name: &str) -> bool {
    art.pictures[name].as_ref().unwrap().image.pixels().all(|&pixel| pixel == PINK)
}

#[test]
fn every_built_in_file_is_whole_and_a_cut_sound_is_not() {
    let as_users = |file| AssetFile { layer: Layer::Mod, ..file };
    let files: Vec<_> = assets::built_in().into_iter().map(as_users).collect();
    assert_eq!(Art::load(&files).1, []);
    let cut = &assets::built_in_bytes("sounds/hit.wav").unwrap()[..100];
    assert!(load(&[AssetFile::new(Path::new("hit.wav"), cut, Layer::Mod)]).1.contains("whole"));
}

#[test]
fn sheets_of_the_released_sizes_replace_all_that_is_on_them() {
    let (art, faults) = load(&[pink_png("actors.png", 64, 96), pink_png("large.png", 128, 64)]);
    assert_eq!(faults, "");
    assert!(["hero", "rat", "beetle", "guardian", "slash"].iter().all(|name| is_pink(&art, name)));
    assert!(!is_pink(&art, "coin"));
}

#[test]
fn one_picture_can_be_replaced_alone_and_reaches_the_tile_sheet() {
    let (art, faults) = load(&[pink_png("Coin.PNG", 64, 16), pink_png("rat.png", 96, 32)]);
    assert!(faults.is_empty() && is_pink(&art, "rat") && !is_pink(&art, "beetle"));
    assert!(
        art.tiles.view(Picture::COIN.nth(3)).unwrap().to_image().pixels().all(|&it| it == PINK)
    );
}

#[test]
fn a_replacement_of_the_wrong_size_is_named_and_passed_over() {
    for (name, width, height, wanted) in
        [("tiles", 512, 512, "256×256"), ("coin", 16, 16, "64×16"), ("rat", 50, 17, "48×16")]
    {
        let (art, faults) = load(&[pink_png(&format!("{name}.png"), width, height)]);
        assert!(faults.contains(&format!("{name}.png")) && faults.contains(wanted), "{faults}");
        assert!(!is_pink(&art, "coin") && !is_pink(&art, "rat"));
    }
    assert_eq!(load(&[pink_png("my-notes.png", 333, 7)]).1, "");
}

#[test]
fn a_repainted_creature_loses_the_built_in_poses_and_keeps_its_own() {
    let has = |art: &Art, picture, pose| art.pose(picture, CreatureKind::Monster, pose).is_some();
    assert!(has(Art::built_in(), "rat", Pose::Death) && has(Art::built_in(), "bat", Pose::Death));

    let (art, _) = load(&[pink_png("actors.png", 64, 96)]);
    assert!(!has(&art, "rat", Pose::Death) && has(&art, "bat", Pose::Death));
    assert!(art.pose(HERO_PICTURE, CreatureKind::Hero, Pose::Walk).is_none());

    let (art, _) = load(&[pink_png("bat.png", 48, 16), pink_png("bat-strike.png", 48, 24)]);
    assert!(!has(&art, "bat", Pose::Death) && has(&art, "bat", Pose::Strike));
}

#[test]
fn a_creature_that_a_replaced_sheet_leaves_as_it_was_keeps_its_poses() {
    let mut sheet = Sheet::Actors.decode(&built_in_file("actors")).unwrap();
    // The first cell is the hero's, and a paint program may give clear pixels any colour.
    sheet[(8, 8)] = PINK;
    sheet.pixels_mut().filter(|pixel| pixel[3] == 0).for_each(|pixel| pixel[0] = 77);
    let (art, _) = load(&[png_file("actors.png", &sheet)]);
    assert!(art.pose("rat", CreatureKind::Monster, Pose::Walk).is_some());
    assert!(art.pose(HERO_PICTURE, CreatureKind::Hero, Pose::Walk).is_none());
}

#[test]
fn the_tile_sheet_grows_for_pictures_that_have_no_place_on_it() {
    let strip = Strip::decode(&pink_png("moat.png", 256, 16), None).unwrap();
    let sheet = TileSheet::with(RgbaImage::new(256, 256), &[("moat", &strip); 20]);
    assert_eq!((sheet.image.height(), sheet.image[(255, 575)]), (576, PINK));
}

#[test]
fn each_default_floor_has_a_palette_of_its_own() {
    let art = Art::built_in();
    let floors: Vec<_> = (0..6).map(|floor| art.tiles.recoloured(&art.palettes, floor)).collect();
    assert!((1..6).all(|floor| !floors[..floor].contains(&floors[floor])));
}

#[test]
fn a_repainted_picture_shows_in_a_built_in_biome_which_keeps_the_rest() {
    let (art, _) = load(&[pink_png("earth.png", 64, 16)]);
    let (mine, usual) = (art.tiles_in("biome-mines"), Art::built_in().tiles_in("biome-mines"));
    let pixels = |tiles: &TileSheet, picture| tiles.view(picture).unwrap().to_image();
    assert!(pixels(&mine, Picture::EARTH).pixels().all(|&it| it == PINK));
    assert!(pixels(&mine, Picture::FLAGSTONES) == pixels(&usual, Picture::FLAGSTONES));
    assert!(pixels(&mine, Picture::FLAGSTONES) != pixels(&art.tiles, Picture::FLAGSTONES));
}
