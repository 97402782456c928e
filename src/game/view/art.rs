//! The art as Bevy assets, with the tiles in the present floor's biome and palette.

use std::collections::HashMap;

use bevy::{asset::RenderAssetUsages, prelude::*};
use image::{GenericImageView, Rgba, RgbaImage};
use strum::EnumCount;

use crate::{
    art::{Art, Clip, Picture, Pose, TILE_PIXELS, TileSheet},
    content::Content,
    game::{
        core::{level::LevelRole, rules::ActiveContent, schedule::FrameSystems},
        plugin::{BUILD_LEVEL, BuildSystems},
        scenes::request::LevelRequest,
        session::live_content::LiveContent,
    },
    levels::id::Id,
    platform::assets::{AssetFile, Layer},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ArtAssets>();
    let refresh = || (load_assets, choose_look).chain();
    app.add_systems(BUILD_LEVEL, refresh().in_set(BuildSystems::Clear));
    app.add_systems(Update, refresh().in_set(FrameSystems::Aim));
}

/// The loaded pictures and sounds. A picture's handle stays the same when its file is saved, so the
/// sprites that hold it are updated.
#[derive(Resource)]
pub(crate) struct ArtAssets {
    pub(super) tiles: TileSheet,
    pub(super) tile_atlas: Atlas,
    /// Whether the present biome's walls are green, as hedges are, and so break into leaves.
    pub(super) has_leafy_walls: bool,
    pictures: HashMap<String, Atlas>,
    /// For each creature's picture, the strips of the poses that go with it.
    poses: HashMap<String, [Option<Atlas>; Pose::COUNT]>,
    pub(super) sounds: HashMap<String, Clip>,
    /// The art that the assets were made from. `None` until it has been loaded.
    source: Option<Art>,
    /// The biome's sheet and the floor's palette that the tiles have, if they have been drawn.
    look: Option<(Id, usize)>,
    /// The active content's own files, as they were when the assets were last loaded.
    media: Option<Vec<AssetFile>>,
}

#[derive(Clone, Default)]
pub(super) struct Atlas {
    pub(super) image: Handle<Image>,
    layout: Handle<TextureAtlasLayout>,
    /// The side of one frame, in pixels.
    pub(super) side: f32,
    pub(super) frames: usize,
    /// The colour of the light that the picture gives off as a blast.
    pub(super) glow: Color,
}

#[derive(bevy::ecs::system::SystemParam)]
struct Stores<'w> {
    images: ResMut<'w, Assets<Image>>,
    layouts: ResMut<'w, Assets<TextureAtlasLayout>>,
}

/// One pixel in this many is looked at, to find the colour of a picture's light.
const GLOW_SAMPLE_STEP: usize = 7;

/// The sum of some pixels, in which the more colourful count for more. Only its hue has a meaning.
fn main_colour(pixels: impl Iterator<Item = Rgba<u8>>) -> Vec3 {
    let weighted = |Rgba([red, green, blue, alpha]): Rgba<u8>| {
        let colour = Vec3::new(red.into(), green.into(), blue.into());
        colour * (1.0 + colour.max_element() - colour.min_element()) * f32::from(alpha)
    };
    pixels.map(weighted).sum()
}

impl Atlas {
    fn fill(&mut self, sheet: RgbaImage, side: u32, stores: &mut Stores) -> Result {
        if self.frames == 0 {
            (self.image, self.layout) =
                (stores.images.reserve_handle(), stores.layouts.reserve_handle());
        }
        let (columns, rows) = (sheet.width() / side, sheet.height() / side);
        (self.side, self.frames) = (side as f32, (columns * rows) as usize);
        let colour = main_colour(sheet.pixels().step_by(GLOW_SAMPLE_STEP).copied());
        self.glow = Srgba::from_vec3(colour / colour.max_element().max(1.0)).into();
        let layout = TextureAtlasLayout::from_grid(UVec2::splat(side), columns, rows, None, None);
        stores.layouts.insert(&self.layout, layout)?;
        Ok(stores.images.insert(&self.image, texture(sheet))?)
    }

    fn at(&self, index: usize) -> TextureAtlas {
        TextureAtlas { layout: self.layout.clone(), index }
    }

    /// The frame that lies this share of the way from the first to the last.
    pub(super) fn frame_at(&self, share: f32) -> usize {
        ((share * self.frames as f32) as usize).min(self.frames.saturating_sub(1))
    }

    pub(super) fn sprite(&self, index: usize) -> Sprite {
        Sprite::from_atlas_image(self.image.clone(), self.at(index))
    }
}

impl Default for ArtAssets {
    fn default() -> Self {
        let art = Art::built_in();
        Self {
            tiles: art.tiles.clone(),
            tile_atlas: default(),
            has_leafy_walls: false,
            pictures: default(),
            poses: default(),
            sounds: default(),
            source: None,
            look: None,
            media: None,
        }
    }
}

impl ArtAssets {
    pub(super) fn cell(&self, picture: Picture) -> usize {
        self.tiles.cell(picture).unwrap_or_default() as usize
    }

    /// The name of the picture that a sprite shows.
    #[cfg(test)]
    pub(crate) fn name_of(&self, sprite: &Sprite) -> Option<&str> {
        let found = self.pictures.iter().find(|(_, atlas)| atlas.image == sprite.image);
        found.map(|(name, _)| name.as_str())
    }

    pub(crate) fn sprite(&self, picture: Picture) -> Sprite {
        self.tile_atlas.sprite(self.cell(picture))
    }

    /// One frame of a picture for the interface, with the side of a frame in pixels. Past the last
    /// frame it begins again, since a mod's picture may have fewer.
    pub(crate) fn image_node(&self, name: &str, frame: usize) -> (ImageNode, f32) {
        let atlas = self.named(name);
        let frame = atlas.at(frame % atlas.frames.max(1));
        (ImageNode::from_atlas_image(atlas.image.clone(), frame), atlas.side.max(1.0))
    }

    /// The picture with this name, or else the tile sheet. Content names only pictures that exist,
    /// and none is ever unloaded.
    pub(super) fn named(&self, name: &str) -> &Atlas {
        self.pictures.get(name).unwrap_or(&self.tile_atlas)
    }

    fn find_poses(&mut self, content: &Content) {
        self.poses.clear();
        let found = self.source.iter().flat_map(|art| content.poses(art));
        for found in found.filter(|found| found.strip.is_ok()) {
            let atlas = self.pictures.get(&found.pose.of(found.picture)).cloned();
            self.poses.entry(found.picture.to_string()).or_default()[found.pose as usize] = atlas;
        }
    }

    /// The strip of a pose of the creature with this picture, if it has one.
    pub(super) fn pose(&self, picture: &str, pose: Pose) -> Option<&Atlas> {
        self.poses.get(picture)?[pose as usize].as_ref()
    }
}

pub(crate) fn texture(image: RgbaImage) -> Image {
    Image::from_dynamic(image.into(), true, RenderAssetUsages::default())
}

/// Shows another frame of a sprite's atlas. The sprite is marked as changed only if the frame
/// differs.
pub(super) fn set_frame(sprite: &mut Mut<Sprite>, index: usize) {
    if sprite.texture_atlas.as_ref().is_some_and(|atlas| atlas.index != index)
        && let Some(atlas) = &mut sprite.texture_atlas
    {
        atlas.index = index;
    }
}

/// Shows a frame of this atlas, which may be another than the sprite has.
pub(super) fn set_picture(sprite: &mut Mut<Sprite>, atlas: &Atlas, index: usize) {
    if sprite.image == atlas.image {
        return set_frame(sprite, index);
    }
    (sprite.image, sprite.texture_atlas) = (atlas.image.clone(), Some(atlas.at(index)));
}

fn load_assets(
    live: Res<LiveContent>,
    mut assets: ResMut<ArtAssets>,
    mut stores: Stores,
    content: Res<ActiveContent>,
) -> Result {
    if !live.is_changed()
        && (!content.is_changed() || assets.media.as_ref() == Some(&content.media))
    {
        // Other content may have other creatures.
        if content.is_changed() {
            assets.bypass_change_detection().find_poses(&content);
        }
        return Ok(());
    }
    // A run has its own copies of its mods' files, for when those are gone.
    let files = &live.loaded.files;
    let is_gone = |own: &&AssetFile| {
        let mut players = files.iter().filter(|file| file.layer != Layer::BuiltIn);
        !players.any(|file| (&file.name, &file.extension) == (&own.name, &own.extension))
    };
    let is_damaged = |own: &&AssetFile| {
        matches!(live.loaded.art.pictures.get(&own.name), Some(Err(_)))
            || matches!(live.loaded.art.biome_sheets.get(&own.name), Some(Err(_)))
            || matches!(live.loaded.art.sounds.get(&own.name), Some(Err(_)))
    };
    let lost = content.media.iter().filter(|own| is_gone(own) || is_damaged(own));
    let (art, _) = Art::load(&files.iter().chain(lost).cloned().collect::<Vec<_>>());
    for (name, strip) in
        art.pictures.iter().filter_map(|(name, it)| Some((name, it.as_ref().ok()?)))
    {
        let atlas = assets.pictures.entry(name.clone()).or_default();
        atlas.fill(strip.image.clone(), strip.side(), &mut stores)?;
    }
    for (name, clip) in art.sounds.iter().filter_map(|(name, it)| Some((name, it.as_ref().ok()?))) {
        assets.sounds.insert(name.clone(), clip.clone());
    }
    (assets.tiles, assets.source) = (art.tiles.clone(), Some(art));
    (assets.look, assets.media) = (None, Some(content.media.clone()));
    assets.find_poses(&content);
    Ok(())
}

fn choose_look(
    request: Res<LevelRequest>,
    content: Res<ActiveContent>,
    mut assets: ResMut<ArtAssets>,
    mut stores: Stores,
    mut clear: ResMut<ClearColor>,
) -> Result {
    let biome = content.biome(&request.furniture.biome);
    let palette = match request.role {
        LevelRole::Floor { depth, .. } if biome.has_floor_palettes => depth,
        _ => 0,
    };
    let look = Some((biome.sheet.clone(), palette));
    let Some(art) = assets.source.as_ref().filter(|_| assets.look != look) else { return Ok(()) };
    let tiles = art.tiles_in(&biome.sheet);
    let wall = tiles.view(Picture::LONE_BRICK).expect("it is on the sheet");
    let has_leafy_walls = main_colour(wall.pixels().map(|(.., pixel)| pixel)).max_position() == 1;
    let tiles = tiles.recoloured(&art.palettes, palette);
    // The first tile is solid rock, which the space round the level continues.
    let [red, green, blue, _] = tiles[(0, 0)].0;
    clear.0 = Color::srgb_u8(red, green, blue);
    (assets.look, assets.has_leafy_walls) = (look, has_leafy_walls);
    assets.tile_atlas.fill(tiles, TILE_PIXELS, &mut stores)
}
