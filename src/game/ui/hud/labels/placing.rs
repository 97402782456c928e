//! Finds the place beside its subject where a label hides the least. All is in interface pixels.

use bevy::prelude::*;

/// The widths between which a label is pleasant to read.
const WIDEST: f32 = 440.0;
const NARROWEST: f32 = 220.0;
/// The height that a label of the greatest width may well need.
const USUAL_HEIGHT: f32 = 90.0;
const GAP: f32 = 10.0;
/// How much worse it is to hide a pixel of the hero, or of a display, than one of the subject.
const HERO_WEIGHT: f32 = 40.0;
const DISPLAY_WEIGHT: f32 = 2.0;
/// A label changes sides only to hide this many pixels fewer, so that it does not jump to and fro.
const RELUCTANCE: f32 = 600.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Side {
    Above,
    Below,
    Left,
    Right,
}

pub(super) struct Surroundings {
    pub(super) window: Rect,
    pub(super) subject: Rect,
    pub(super) hero: Rect,
    pub(super) displays: Vec<Rect>,
}

impl Surroundings {
    /// A label is narrower if that lets it stand beside a subject that fills the window's height.
    pub(super) fn widest_label(&self) -> f32 {
        let room =
            (self.subject.min - self.window.min).max(self.window.max - self.subject.max) - GAP;
        match room.y < USUAL_HEIGHT && room.x >= NARROWEST {
            // In steps, so that the text does not wrap anew in each frame of the camera's glide.
            true => WIDEST.min((room.x / 20.0).floor() * 20.0),
            false => WIDEST.min(self.window.width()),
        }
    }

    pub(super) fn best_place(&self, size: Vec2, last_side: Option<Side>) -> (Side, Rect) {
        let cost = |&(side, place): &(Side, Rect)| {
            let hidden = |other: &Rect| place.intersect(*other).size().element_product();
            hidden(&self.subject)
                + HERO_WEIGHT * hidden(&self.hero)
                + DISPLAY_WEIGHT * self.displays.iter().map(hidden).sum::<f32>()
                + if last_side == Some(side) || side == Side::Above { 0.0 } else { RELUCTANCE }
        };
        let places = [Side::Above, Side::Below, Side::Left, Side::Right]
            .map(|side| (side, self.place_at(side, size)));
        places.into_iter().min_by(|a, b| cost(a).total_cmp(&cost(b))).expect("there are four")
    }

    fn place_at(&self, side: Side, size: Vec2) -> Rect {
        let (Rect { min, max }, centred) = (self.subject, self.subject.center() - size / 2.0);
        let corner = match side {
            Side::Above => centred.with_y(min.y - GAP - size.y),
            Side::Below => centred.with_y(max.y + GAP),
            Side::Left => centred.with_x(min.x - GAP - size.x),
            Side::Right => centred.with_x(max.x + GAP),
        };
        let corner = corner.min(self.window.max - size).max(self.window.min);
        Rect::from_corners(corner, corner + size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn side_for(subject: Rect, hero: Vec2) -> Side {
        let window = Rect::new(0.0, 0.0, 1280.0, 720.0);
        let hero = Rect::from_center_size(hero, Vec2::splat(60.0));
        let around = Surroundings { window, subject, hero, displays: Vec::new() };
        let (side, place) = around.best_place(Vec2::new(around.widest_label(), 80.0), None);
        assert!(place.intersect(hero).is_empty() && place.intersect(subject).is_empty());
        assert_eq!(place.union(window), window);
        side
    }

    #[test]
    fn a_label_hides_neither_its_subject_nor_the_hero() {
        let ware = Rect::new(600.0, 300.0, 650.0, 370.0);
        assert_eq!(side_for(ware, Vec2::new(625.0, 400.0)), Side::Above);
        assert_eq!(side_for(ware, Vec2::new(625.0, 260.0)), Side::Below);
        assert_eq!(side_for(Rect::new(0.0, 0.0, 50.0, 50.0), Vec2::splat(25.0)), Side::Below);
        let board = Rect::new(300.0, 20.0, 980.0, 700.0);
        assert_eq!(side_for(board, Vec2::new(625.0, 400.0)), Side::Left);
    }
}
