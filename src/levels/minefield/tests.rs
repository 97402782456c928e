use rand::seq::IndexedRandom;

use super::{
    hint::{PlacedNumber, Reason, hint, safe_move},
    rules::{BoardGame, BoardMode, BoardOutcome, Face},
    solver::{Rule, hardest_rule},
    *,
};
use crate::levels::{Recipe, check::check, grid::Side};

fn params(width: i32, height: i32, mines: i32) -> MinefieldParams {
    MinefieldParams { width, height, mines, no_guess: true }
}

fn board(rows: &[&str]) -> MineLayout {
    let size = BoardSize { width: rows[0].len(), height: rows.len() };
    let mines =
        size.squares().zip(rows.concat().into_bytes()).filter(|&(_, symbol)| symbol == b'*');
    MineLayout::new(size, mines.map(|(square, _)| square))
}

/// Plays moves such as `d` (dig) and `f` (flag), and draws what the player then sees.
fn play(
    rows: &[&str],
    mode: BoardMode,
    moves: &[(char, usize, usize)],
) -> (BoardGame, Vec<String>) {
    let mut game = BoardGame::on(board(rows), mode);
    let size = game.size();
    for &(kind, x, y) in moves {
        match kind {
            'd' => _ = game.dig(size.square(x, y)).unwrap(),
            _ => _ = game.flag(size.square(x, y)),
        }
    }
    let symbol = |x, y| match game.face(size.square(x, y)) {
        Face::Inked(_) => unreachable!("no monster plays here"),
        Face::Hidden => '?',
        Face::Flagged => 'F',
        Face::Open(number) => char::from(b'0' + number),
        Face::Blown => '!',
        Face::Mine => '*',
        Face::WrongFlag => 'X',
    };
    let seen = (0..size.height).map(|y| (0..size.width).map(|x| symbol(x, y)).collect()).collect();
    (game, seen)
}

const TWO_MINES: [&str; 3] = ["...*.", ".....", "...*."];

#[test]
fn a_zero_opens_its_region_but_never_a_flag() {
    let (_, seen) = play(&TWO_MINES, BoardMode::Classic, &[('f', 2, 0), ('d', 2, 0), ('d', 0, 0)]);
    assert_eq!(seen, ["00F??", "002??", "001??"]);
}

#[test]
fn a_number_chords_only_when_its_flags_are_complete() {
    let mut moves = vec![('d', 0, 0), ('f', 3, 0), ('d', 2, 1)];
    assert_eq!(play(&TWO_MINES, BoardMode::Classic, &moves).1[1], "002??");
    moves.extend([('f', 3, 2), ('d', 2, 1), ('d', 3, 1)]);
    let (game, seen) = play(&TWO_MINES, BoardMode::Classic, &moves);
    assert_eq!(seen, ["001F1", "00222", "001F1"]);
    assert_eq!(game.outcome(), BoardOutcome::Won);
}

#[test]
fn a_loss_shows_all_mines_and_the_wrong_flags() {
    let (game, seen) =
        play(&TWO_MINES, BoardMode::Classic, &[('d', 0, 0), ('f', 3, 1), ('d', 3, 0), ('d', 4, 0)]);
    assert_eq!(seen, ["001!?", "002X?", "001*?"]);
    assert_eq!(game.outcome(), BoardOutcome::Lost);
}

#[test]
fn a_survivable_mine_reveals_only_itself() {
    let (game, seen) = play(&TWO_MINES, BoardMode::Survivable, &[('d', 0, 0), ('d', 3, 0)]);
    assert_eq!(seen, ["001!?", "002??", "001??"]);
    assert_eq!(game.outcome(), BoardOutcome::Playing);
}

#[test]
fn a_hint_tells_two_like_numbers_apart() {
    let (game, _) =
        play(&["....", "..*.", "....", "...."], BoardMode::Classic, &[('d', 2, 0), ('d', 3, 0)]);
    let hint = hint(&game, game.size().square(1, 0)).unwrap();
    let [first, second] = [Side::East, Side::West].map(|side| PlacedNumber { side, number: 1 });
    assert_eq!(hint.reason, Reason::OverlapIsEnough { first, second, mines: 1 });
    assert_eq!(hint.square, game.size().square(1, 0));
}

#[test]
fn the_solver_knows_a_guess_from_each_kind_of_proof() {
    let hardest = |rows: &[&str]| {
        let board = board(rows);
        hardest_rule(&board, board.size.square(0, 0))
    };
    assert_eq!(hardest(&["..*.", "...."]), None);
    assert_eq!(hardest(&["...", "...", "..*"]), Some(Rule::Single));
    assert_eq!(hardest(&TWO_MINES), Some(Rule::Overlap));
    assert_eq!(hardest(&["..*.", "..*."]), Some(Rule::Count));
}

fn assert_fair(params: MinefieldParams, seed: usize, first_dig: Square) {
    let board = lay_mines(&params, &Seed::new(seed), first_dig)
        .unwrap_or_else(|_| panic!("{params:?} {seed}"));
    assert_eq!(board.mine_count(), params.mines as usize);
    assert!(!board.is_mine(first_dig) && board.number(first_dig) == 0);
    assert!(hardest_rule(&board, first_dig).is_some());
}

#[test]
fn the_promised_boards_need_no_guess_from_any_first_dig() {
    for (width, height, mines) in [
        (9, 9, 10),
        (9, 9, 35),
        (16, 16, 40),
        (16, 16, 99),
        (30, 16, 99),
        (30, 16, 170),
        (100, 100, 2000),
    ] {
        let params = params(width, height, mines);
        assert!(mines <= params.most_mines());
        let stride = if width == 100 { 909 } else { 1 };
        for (seed, first_dig) in params.size().squares().enumerate().step_by(stride) {
            assert_fair(params, seed, first_dig);
        }
    }
}

#[test]
fn boards_at_the_density_limit_need_no_guess() {
    let small = (4..=8).flat_map(|width| (4..=6).map(move |height| (width, height)));
    for (width, height) in small.chain([(4, 40), (100, 4), (13, 13), (28, 28), (100, 100)]) {
        let params = params(width, height, params(width, height, 1).most_mines());
        let stride = 1 + params.size().len() / 30;
        for (seed, first_dig) in params.size().squares().enumerate().step_by(stride) {
            assert_fair(params, seed, first_dig);
        }
    }
}

#[test]
fn generated_levels_pass_the_checker_even_when_full_of_mines() {
    for params in
        [MinefieldParams::default(), MinefieldParams { no_guess: false, ..params(5, 4, 11) }]
    {
        for seed in 0..30 {
            assert_eq!(
                check(&generate(&params, &Seed::new(seed)).unwrap(), &Recipe::Minefield(params)),
                Ok(())
            );
        }
    }
}

/// Whether every layout of the hidden squares that fits these numbers and the total agrees.
fn is_certain(game: &BoardGame, numbers: &[Square], square: Square, is_mine: bool) -> bool {
    let size = game.size();
    let hidden: Vec<_> =
        size.squares().filter(|&square| !matches!(game.face(square), Face::Open(_))).collect();
    let bit = |square: Square| {
        hidden.iter().position(|&it| it == square).map_or(0, |index| 1_u32 << index)
    };
    let clues: Vec<_> = numbers
        .iter()
        .map(|&number| (size.neighbours(number).map(bit).sum::<u32>(), game.face(number)))
        .collect();
    let target = bit(square);
    (0..1_u32 << hidden.len())
        .filter(|layout| layout.count_ones() as usize == game.mines())
        .filter(|layout| {
            clues
                .iter()
                .all(|&(around, face)| face == Face::Open((layout & around).count_ones() as u8))
        })
        .all(|layout| (layout & target != 0) == is_mine)
}

#[test]
fn brute_force_confirms_every_hint_from_its_lit_numbers_whatever_the_flags() {
    let mut confirmed = 0;
    for seed in (0..400).map(Seed::new) {
        let dice = &mut seed.stream("test");
        let params = MinefieldParams { no_guess: false, ..params(5, 4, dice.random_range(2..8)) };
        let squares: Vec<_> = params.size().squares().collect();
        let first_dig = *squares.choose(dice).unwrap();
        let mut game = BoardGame::new(&params, &seed, BoardMode::Classic);
        game.dig(first_dig).unwrap();
        game.flag(*squares.choose(dice).unwrap());
        while let Some(hint) =
            hint(&game, first_dig).filter(|_| game.outcome() == BoardOutcome::Playing)
        {
            let lit = [hint.numbers, hint.support].concat();
            assert!(
                is_certain(&game, &lit, hint.square, hint.is_mine),
                "seed {seed}: {:?}",
                hint.reason
            );
            confirmed += 1;
            if hint.is_mine || game.face(hint.square) == Face::Flagged {
                game.flag(hint.square);
            } else {
                game.dig(hint.square).unwrap();
            }
        }
        assert_ne!(game.outcome(), BoardOutcome::Lost);
    }
    assert!(confirmed > 1500, "only {confirmed} hints");
}

#[test]
fn safe_moves_alone_clear_a_dense_fair_board() {
    for seed in (0..20).map(Seed::new) {
        let mut game = BoardGame::new(&params(16, 16, 99), &seed, BoardMode::Classic);
        let mut square = game.size().square(0, 7);
        game.dig(square).unwrap();
        while game.outcome() == BoardOutcome::Playing {
            square = safe_move(&game, square).expect("a fair board always has a safe move").square;
            game.dig(square).unwrap();
        }
        assert_eq!(game.outcome(), BoardOutcome::Won);
    }
}
