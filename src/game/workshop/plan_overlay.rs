//! Draws a plan's graph over its dungeon: the rooms' names, the links, and what shuts and opens them.

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, Color32, FontId, Painter, Pos2, Stroke},
};

use super::Workshop;
use crate::{
    game::{
        core::space,
        plugin::CurrentLevel,
        view::camera::{View, WorkshopCamera},
    },
    levels::{
        dungeon::{Corridor, Dungeon},
        grid::{Area, Pos},
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_wanted = |workshop: Res<Workshop>| workshop.is_open && workshop.overlays.plan;
    app.add_systems(EguiPrimaryContextPass, draw_plan.run_if(is_wanted));
}

const OPEN: Color32 = Color32::from_rgb(244, 238, 224);
const MECHANISM: Color32 = Color32::from_rgb(240, 138, 52);
const SECRET: Color32 = Color32::from_rgb(189, 122, 232);
const LOCKS: [Color32; 4] = [
    Color32::from_rgb(255, 215, 89),
    Color32::from_rgb(88, 166, 236),
    Color32::from_rgb(244, 104, 96),
    Color32::from_rgb(126, 210, 90),
];

fn draw_plan(
    mut contexts: EguiContexts,
    level: Res<CurrentLevel>,
    view: Res<View>,
    workshop_camera: Res<WorkshopCamera>,
    window: Single<&Window, With<PrimaryWindow>>,
) -> Result {
    let Some(dungeon) = level.dungeon().filter(|dungeon| dungeon.plan.is_some()) else {
        return Ok(());
    };
    let context = contexts.ctx_mut()?;
    let beside_panel = context.viewport_rect().with_min_x(workshop_camera.covered);
    let painter = context
        .layer_painter(egui::LayerId::new(egui::Order::Middle, "plan".into()))
        .with_clip_rect(beside_panel);
    let middle = |area: Area| {
        let point = view.on_screen(space::rect(area).center(), &window);
        Pos2::new(point.x, point.y)
    };
    for corridor in &dungeon.corridors {
        let [from, to] = [corridor.from, corridor.to].map(|room| middle(dungeon.rooms[room].area));
        let (words, colour) = label_of(corridor, dungeon);
        painter.line_segment([from, to], Stroke::new(5.0_f32, Color32::from_black_alpha(180)));
        painter.line_segment([from, to], Stroke::new(2.0_f32, colour));
        if corridor.is_one_way {
            let (tip, back) = (from.lerp(to, 0.75), (from - to).normalized() * 14.0);
            let corners =
                vec![tip, tip + back + back.rot90() / 2.0, tip + back - back.rot90() / 2.0];
            painter.add(egui::Shape::convex_polygon(
                corners,
                colour,
                Stroke::new(1.0_f32, Color32::BLACK),
            ));
        }
        words.into_iter().for_each(|words| plate(&painter, from.lerp(to, 0.5), words, colour));
    }
    for room in &dungeon.rooms {
        let at = middle(room.area);
        painter.circle(at, 4.0, OPEN, Stroke::new(1.5_f32, Color32::BLACK));
        let is_inside = |tile: Pos| room.area.contains(tile);
        let keys = dungeon.locks.iter().filter(|lock| is_inside(lock.key));
        let keys = keys.map(|lock| (format!("key {}", lock.color()), LOCKS[lock.colour]));
        let levers = dungeon.levers().into_iter().filter(|gate| is_inside(gate.lever));
        let levers = levers.map(|gate| (format!("lever {}", gate.name()), MECHANISM));
        let lines =
            room.name().map(|name| (name.to_owned(), OPEN)).into_iter().chain(keys).chain(levers);
        for (nth, (words, colour)) in lines.enumerate() {
            plate(&painter, at + egui::vec2(0.0, 17.0 * nth as f32), words, colour);
        }
    }
    Ok(())
}

/// What stands in a corridor, and the colour of its line.
fn label_of(corridor: &Corridor, dungeon: &Dungeon) -> (Option<String>, Color32) {
    let holds = |tiles: Area| dungeon.squares(&corridor.cells).any(|square| square.covers(tiles));
    let doors = dungeon
        .locks
        .iter()
        .filter(|it| holds(it.door))
        .map(|it| (format!("door {}", it.color()), LOCKS[it.colour]));
    let gates = dungeon
        .gates
        .iter()
        .filter(|it| holds(it.tiles))
        .map(|it| (format!("gate {}", it.name()), MECHANISM));
    let cracks =
        dungeon.secrets.iter().filter(|it| holds(it.door)).map(|_| ("secret".to_owned(), SECRET));
    let bare = (None, if corridor.is_one_way { MECHANISM } else { OPEN });
    doors.chain(gates).chain(cracks).next().map_or(bare, |(words, colour)| (Some(words), colour))
}

fn plate(painter: &Painter, middle: Pos2, words: String, colour: Color32) {
    let text = painter.layout_no_wrap(words, FontId::proportional(12.0), colour);
    let area = Align2::CENTER_CENTER.anchor_size(middle, text.size());
    painter.rect_filled(area.expand2(egui::vec2(4.0, 1.0)), 3.0, Color32::from_black_alpha(215));
    painter.galley(area.min, text, colour);
}
