//! `--screenshot`: saves the first fully drawn frame, and exits.

use std::{
    path::PathBuf,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicU32, Ordering},
    },
};

use bevy::{
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::PipelineCache,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
};

use super::terrain::carving::CarvingHead;
use crate::{
    game::scenes::{background_build::BackgroundBuild, carving::Carving},
    platform::{files::Staged, png},
};

pub(super) fn plugin(app: &mut App) {
    let settled = SettledFrames::default();
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .insert_resource(settled.clone())
            .add_systems(Render, count_settled_frames.in_set(RenderSystems::Cleanup));
    }
    app.insert_resource(settled)
        .add_systems(Update, take_screenshot.run_if(resource_exists::<ScreenshotRequest>));
}

/// Frames in a row with no shader left to compile, after which everything is on screen.
const FRAMES_TO_SETTLE: u32 = 12;

#[derive(Resource)]
pub(crate) struct ScreenshotRequest {
    path: PathBuf,
    failure: Arc<OnceLock<String>>,
}

impl ScreenshotRequest {
    pub(crate) fn new(path: PathBuf) -> Self {
        Self { path, failure: default() }
    }

    /// Where the reason will be, once the app is gone, if the file could not be written.
    pub(crate) fn failure(&self) -> Arc<OnceLock<String>> {
        self.failure.clone()
    }
}

/// How many frames in a row have had no shader left to compile. The main world and the render world
/// share the count.
#[derive(Resource, Clone, Default)]
struct SettledFrames(Arc<AtomicU32>);

fn count_settled_frames(pipelines: Res<PipelineCache>, settled: Res<SettledFrames>) {
    let is_ready =
        pipelines.pipelines().next().is_some() && pipelines.waiting_pipelines().next().is_none();
    settled.0.store(
        if is_ready { settled.0.load(Ordering::Relaxed).saturating_add(1) } else { 0 },
        Ordering::Relaxed,
    );
}

fn take_screenshot(
    mut commands: Commands,
    settled: Res<SettledFrames>,
    carving: Option<ResMut<Carving>>,
    background_build: Option<Res<BackgroundBuild>>,
    heads: Query<(), With<CarvingHead>>,
    mut is_taken: Local<bool>,
) {
    // A maze is fully drawn when all of it is carved, and before the camera leaves it.
    if let Some(mut carving) = carving {
        carving.hold_finished();
    }
    if background_build.is_some() || !heads.is_empty() {
        return settled.0.store(0, Ordering::Relaxed);
    }
    if settled.0.load(Ordering::Relaxed) >= FRAMES_TO_SETTLE
        && !std::mem::replace(&mut *is_taken, true)
    {
        commands.spawn(Screenshot::primary_window()).observe(save_and_exit);
    }
}

fn save_and_exit(
    captured: On<ScreenshotCaptured>,
    request: Res<ScreenshotRequest>,
    mut exit: MessageWriter<AppExit>,
) {
    let saved =
        captured.image.clone().try_into_dynamic().map_err(|error| error.to_string()).and_then(
            |frame| {
                // The window's alpha channel means nothing.
                let opaque = image::DynamicImage::from(frame.into_rgb8()).into_rgba8();
                Staged::write(&request.path, |out| png::encode(&opaque, 1, out))
                    .and_then(Staged::commit)
                    .map_err(|error| error.to_string())
            },
        );
    exit.write(match saved {
        Ok(()) => AppExit::Success,
        Err(cause) => {
            _ = request.failure.set(format!("cannot write {}: {cause}", request.path.display()));
            AppExit::error()
        }
    });
}
