//! Paints a minefield's board, with its hint, and keeps its numbers in front of the hero.

use bevy::prelude::*;

use crate::{
    art::Picture,
    game::{
        core::{schedule::FrameSystems, space},
        plugin::{BUILD_LEVEL, BuildSystems, LevelOwned},
        sim::{boards::minefield::MinefieldBoard, hero::HeroTile},
        view::{
            art::{ArtAssets, set_frame},
            depth,
            hero::hint_flood::FLOODED,
            shown_if,
            terrain::canvas::{Canvas, Paint},
        },
    },
    levels::{
        grid::{Area, Pos},
        minefield::{Square, rules::Face},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        BUILD_LEVEL,
        add_front_marks.in_set(BuildSystems::Show).run_if(resource_exists::<MinefieldBoard>),
    );
    let paint = paint_board.run_if(resource_exists_and_changed::<MinefieldBoard>);
    app.add_systems(Update, (paint, show_front_marks).in_set(FrameSystems::Draw));
}

/// The wash on the numbers that a hint speaks of, as sRGB and alpha.
const PROVES: [u8; 4] = [255, 215, 89, 85];
/// The wash on the numbers that prove the mines which a hint takes as known, as sRGB and alpha.
const SUPPORTS: [u8; 4] = [88, 166, 236, 45];

/// The mark of the square this far from the hero's, drawn again over the hero.
#[derive(Component)]
#[require(LevelOwned)]
struct FrontMark(Pos);

pub(crate) fn paint_of(board: &MinefieldBoard, square: Square) -> Paint {
    let face = board.game.face(square);
    let [ground, mark] = Picture::square(face);
    let paint = Paint { ground, mark, ..Paint::NONE };
    match &board.hint {
        Some(hint) if hint.square == square => {
            let verdict = if hint.is_mine { Picture::WARNING } else { Picture::TICK };
            Paint {
                mark: if face == Face::WrongFlag { mark } else { verdict },
                wash: FLOODED,
                ..paint
            }
        }
        Some(hint) if hint.numbers.contains(&square) => Paint { wash: PROVES, ..paint },
        Some(hint) if hint.support.binary_search(&square).is_ok() => {
            Paint { wash: SUPPORTS, ..paint }
        }
        _ => paint,
    }
}

fn paint_board(board: Res<MinefieldBoard>, mut canvas: ResMut<Canvas>) {
    let size = board.game.size();
    for square in size.squares() {
        canvas.paint(size.tile(square), |old| *old = paint_of(&board, square));
    }
}

fn add_front_marks(mut commands: Commands, art: Res<ArtAssets>) {
    for offset in Area::around(Pos::default(), 1).tiles() {
        commands.spawn((FrontMark(offset), art.sprite(Picture::FLAG), Visibility::Hidden));
    }
}

fn show_front_marks(
    board: If<Res<MinefieldBoard>>,
    art: Res<ArtAssets>,
    hero: Single<&HeroTile>,
    mut marks: Query<(&FrontMark, &mut Sprite, &mut Transform, &mut Visibility)>,
) {
    for (FrontMark(offset), mut sprite, mut transform, mut visibility) in &mut marks {
        let tile = hero.tile.by(offset.x, offset.y);
        let square = board.game.size().square_at(tile).filter(|_| !board.is_cleared());
        let mark = square.map_or(Picture::NOTHING, |square| paint_of(&board, square).mark);
        visibility.set_if_neq(shown_if(mark != Picture::NOTHING));
        set_frame(&mut sprite, art.cell(mark));
        transform.translation = space::centre(tile).extend(depth::IN_FRONT);
    }
}
