use curlmaze::{
    Game, GameStatus,
    curling::{self, Algorithm, Options, Rink},
    format::parse_moves,
};
use proptest::prelude::*;

use crate::boards::{any_rows, cases};

#[test]
fn a_game_knows_its_end_and_the_throws_left() {
    let rink = Rink::from_rows(&[[1, 0, 2, 1, 1, 3]]).unwrap();
    for (moves, limit, status, made, left, is_refused) in [
        ("", Some(10), GameStatus::Playing, 0, Some(10), false),
        ("", Some(0), GameStatus::OutOfThrows, 0, Some(0), false),
        ("R", Some(1), GameStatus::Playing, 0, Some(1), true),
        ("LU", None, GameStatus::OffBoard, 2, None, false),
        ("LRRR", Some(4), GameStatus::Won, 4, Some(0), false),
        ("LRRR", Some(3), GameStatus::OutOfThrows, 3, Some(0), false),
        ("LRRRL", None, GameStatus::Won, 4, None, false),
    ] {
        let game = Game::new(rink.replay(&parse_moves(moves).unwrap()), limit);
        assert_eq!(
            (game.status, game.motions.len(), game.moves_left, game.refused.is_some()),
            (status, made, left, is_refused),
            "{moves} within {limit:?}"
        );
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn the_block_said_to_come_back_is_the_one_that_does(rows in any_rows(2..=6, 2..=6, 0.6)) {
        let rink = Rink::from_rows(&rows).unwrap();
        for algorithm in [Algorithm::Exhaustive, Algorithm::Pruning] {
            let mut options = Options::with_limit(Some(5));
            options.algorithm = algorithm;
            let mut trace = curling::trace(&rink, options);
            for index in 1..=trace.steps().min(300) {
                let (before, after) = (trace.snapshot(index - 1).marks, trace.snapshot(index).marks);
                let back = (0..after.len()).find(|&cell| before[cell] == 0 && after[cell] == 1);
                let said = curling::restored_block(&trace.step(index));
                prop_assert_eq!(said.map(|cell| cell.row * rows[0].len() + cell.col), back);
            }
        }
    }
}
