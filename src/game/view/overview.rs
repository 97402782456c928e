//! A large level from afar: one texel for each tile, in place of a thousand chunks.

use bevy::{image::ImageSampler, prelude::*};
use image::RgbaImage;

use super::{art::texture, camera::View, canvas::Canvas, chunks::Chunks, depth, shown_if};
use crate::game::{
    core::space::{self, TILE},
    plugin::{CurrentLevel, LevelOwned},
};

#[derive(Component)]
#[require(LevelOwned)]
pub(super) struct Overview;

/// It shows wherever the chunks do not cover the view, and is made only when it first has to.
pub(super) fn draw_overview(
    mut commands: Commands,
    view: Res<View>,
    level: Res<CurrentLevel>,
    canvas: Res<Canvas>,
    chunks: Res<Chunks>,
    overview: Option<Single<(&Sprite, &mut Visibility), With<Overview>>>,
    mut images: ResMut<Assets<Image>>,
) {
    let area = canvas.area();
    // Passages thinner than two pixels would flicker.
    let sampler = if view.zoom * TILE < 2.0 { ImageSampler::linear() } else { default() };
    let Some((sprite, mut visibility)) = overview.map(Single::into_inner) else {
        // The frame that builds a level has enough to do.
        if !chunks.cover_view && !level.is_changed() {
            let texels = canvas.colours_from_afar();
            let picture =
                RgbaImage::from_raw(area.width as u32, area.height as u32, texels.into_flattened());
            let image = images.add(Image { sampler, ..texture(picture.expect("each has one")) });
            let rect = space::rect(area);
            commands.spawn((
                Overview,
                Sprite { image, custom_size: Some(rect.size()), ..default() },
                Transform::from_translation(rect.center().extend(depth::OVERVIEW)),
            ));
        }
        return;
    };
    visibility.set_if_neq(shown_if(!chunks.cover_view));
    let is_stale = !canvas.touched.is_empty()
        || images.get(&sprite.image).is_some_and(|image| image.sampler != sampler);
    if is_stale && let Some(mut image) = images.get_mut(&sprite.image) {
        image.sampler = sampler;
        let (texels, _) = image.data.as_mut().expect("it is kept").as_chunks_mut();
        for &pos in canvas.touched.iter().filter(|&&pos| area.contains(pos)) {
            texels[(pos.y * area.width + pos.x) as usize] = canvas.colour_from_afar(pos);
        }
    }
}
