//! A large level from afar: one texel for each tile, in place of a thousand chunks.

use bevy::{image::ImageSampler, prelude::*};
use image::RgbaImage;

use super::{canvas::Canvas, chunks::Chunks};
use crate::{
    game::{
        core::{space, space::TILE},
        plugin::{CurrentLevel, LevelOwned},
        view::{art::texture, camera::View, depth, shown_if},
    },
    levels::grid::Area,
};

/// How many bands the overview is cut into, because Bevy sends a changed picture to the GPU whole.
const BANDS: i32 = 16;
/// A frame makes as many bands as hold about this many tiles, the nearest to the view first.
const MOST_NEW_TILES_A_FRAME: usize = 250_000;

/// The rows that one picture holds. It has one more on either side than it shows, to blend with.
#[derive(Component)]
#[require(LevelOwned)]
pub(crate) struct Band(Area);

/// Draws the overview wherever the chunks do not cover the view. Its pictures are made only when
/// they are first needed.
pub(crate) fn draw_overview(
    mut commands: Commands,
    view: Res<View>,
    level: Res<CurrentLevel>,
    canvas: Res<Canvas>,
    chunks: Res<Chunks>,
    mut bands: Query<(&Band, &Sprite, &mut Visibility)>,
    mut images: ResMut<Assets<Image>>,
) {
    // Passages thinner than two pixels would flicker.
    let sampler = || if view.zoom * TILE < 2.0 { ImageSampler::linear() } else { default() };
    // The frame that builds a level has enough to do.
    if !chunks.cover_view && !level.is_changed() {
        let mut missing: Vec<_> = bands_of(canvas.area())
            .map(|shown| (shown, shown.grown(1).clip(canvas.area())))
            .filter(|&(_, area)| bands.iter().all(|(band, ..)| band.0 != area))
            .collect();
        missing.sort_by_key(|(shown, _)| shown.centre().y.abs_diff(view.tiles().centre().y));
        missing.truncate((BANDS as usize * MOST_NEW_TILES_A_FRAME).div_ceil(canvas.area().size()));
        for (shown, area) in missing {
            let texels = canvas.colours_from_afar(area).into_flattened();
            let picture = RgbaImage::from_raw(area.width as u32, area.height as u32, texels);
            let picture = Image { sampler: sampler(), ..texture(picture.expect("each has one")) };
            let rows = IRect::new(0, shown.y - area.y, area.width, shown.bottom() - area.y);
            let place = space::rect(shown);
            commands.spawn((
                Band(area),
                Sprite {
                    image: images.add(picture),
                    rect: Some(rows.as_rect()),
                    custom_size: Some(place.size()),
                    ..default()
                },
                Transform::from_translation(place.center().extend(depth::OVERVIEW)),
            ));
        }
    }
    for (&Band(area), sprite, mut visibility) in &mut bands {
        visibility.set_if_neq(shown_if(!chunks.cover_view));
        let mut touched = canvas.touched.iter().filter(|&&pos| area.contains(pos)).peekable();
        let is_stale = touched.peek().is_some()
            || images.get(&sprite.image).is_some_and(|image| image.sampler != sampler());
        if is_stale && let Some(mut image) = images.get_mut(&sprite.image) {
            image.sampler = sampler();
            let (texels, _) = image.data.as_mut().expect("it is kept").as_chunks_mut();
            for &pos in touched {
                texels[((pos.y - area.y) * area.width + pos.x) as usize] =
                    canvas.colour_from_afar(pos);
            }
        }
    }
}

fn bands_of(level: Area) -> impl Iterator<Item = Area> {
    let top_of = move |band: i32| level.height * band / BANDS;
    (0..BANDS)
        .map(move |band| Area { y: top_of(band), height: top_of(band + 1) - top_of(band), ..level })
        .filter(|band| band.height > 0)
}
