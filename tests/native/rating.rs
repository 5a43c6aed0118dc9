use std::collections::BTreeSet;

use curlmaze::{
    curling::{self, Difficulty, Generator, Idea, Options, Rating, Recipe, Rink},
    format::write_moves,
};
use proptest::prelude::*;

use crate::{
    boards::{any_rows, cases, rink, rows_of},
    naive::{self, At, Rows, Throw},
};

fn rate(rink: &Rink) -> Option<Rating> {
    curling::rate(rink, Options::default())
}

/// Each safe throw, with the position after it unless it wins.
fn safe_throws(rows: &Rows, stone: At) -> Vec<(char, Option<(Rows, At)>)> {
    let outcome = |letter| match naive::throw(rows, stone, letter) {
        Throw::Wins => Some((letter, None)),
        Throw::Rests(rows, stone) => Some((letter, Some((rows, stone)))),
        Throw::Fails => None,
    };
    "UDLR".chars().filter_map(outcome).collect()
}

fn luck(rows: &Rows, stone: At, left: usize) -> f64 {
    let throws = if left == 0 { vec![] } else { safe_throws(rows, stone) };
    let chance = |after: &Option<_>| after.as_ref().map_or(1.0, |(r, s)| luck(r, *s, left - 1));
    throws.iter().map(|(_, after)| chance(after) / throws.len() as f64).sum()
}

fn lifetime(after: &Option<(Rows, At)>, left: usize) -> usize {
    let next =
        after.iter().filter(|_| left > 1).flat_map(|(rows, stone)| safe_throws(rows, *stone));
    1 + next.map(|(_, after)| lifetime(&after, left - 1)).max().unwrap_or(0)
}

/// Choices, positions, the longest detour and the odds.
fn naive_measures(rink: &Rink) -> (usize, usize, usize, Option<u32>) {
    let route = write_moves(&curling::solve(rink, Options::with_limit(None)).moves());
    let rows = rows_of(rink.board());
    let first = (rows.clone(), naive::find(&rows, 2));
    let (mut choices, mut detour, mut at) = (0, 0, first.clone());
    for (made, letter) in route.chars().enumerate() {
        let throws = safe_throws(&at.0, at.1);
        choices += usize::from(throws.len() > 1 && made + 1 < route.len());
        for (other, after) in throws {
            if other != letter {
                detour = detour.max(lifetime(&after, route.len() - made));
            } else if let Some(after) = after {
                at = after;
            }
        }
    }
    let (mut positions, mut layer) = (0, BTreeSet::from([first.clone()]));
    for _ in 1..route.len() {
        let throws = layer.iter().flat_map(|(rows, stone)| safe_throws(rows, *stone));
        layer = throws.filter_map(|(_, after)| after).collect();
        positions += layer.len();
    }
    let odds = luck(&first.0, first.1, route.len().max(10)).recip().round() as u32;
    (choices, positions, detour, Some(odds))
}

fn recipe(side: usize, throws: usize, difficulty: Difficulty, seed: u64) -> Recipe {
    let mut recipe = Recipe::new(side, side, throws, seed);
    recipe.difficulty = Some(difficulty);
    recipe
}

proptest! {
    #![proptest_config(cases(600))]

    #[test]
    fn the_measures_are_those_of_a_naive_walk(rows in any_rows(4..=8, 4..=8, 0.45)) {
        let rink = Rink::from_rows(&rows).unwrap();
        let (rating, best) = (rate(&rink), naive::fewest_from(&rows, naive::find(&rows, 2), 64));
        prop_assert_eq!(rating.as_ref().map(|r| (r.par, r.unique)), best.map(|(par, routes)| (par, routes == 1)));
        if let Some(Rating { choices, positions, longest_detour, odds, .. }) = rating {
            let naive = naive_measures(&rink);
            prop_assert_eq!((choices, positions, longest_detour), (naive.0, naive.1, naive.2));
            // The two add their fractions in different orders, which can tip a half.
            prop_assert!(odds.unwrap().abs_diff(naive.3.unwrap()) <= 1);
        }
    }
}

#[test]
fn a_hard_board_has_one_route_real_choices_a_large_tree_and_few_blocks() {
    for seed in 0..100 {
        let rink = curling::generate(recipe(10, 9, Difficulty::Hard, seed)).unwrap();
        let rows = rows_of(rink.board());
        assert_eq!(naive::fewest_from(&rows, naive::find(&rows, 2), 9), Some((9, 1)));
        let (choices, positions, detour, odds) = naive_measures(&rink);
        assert!(choices >= 6 && positions >= 100 && detour >= 6 && odds >= Some(100), "{seed}");
        assert!(rows.concat().iter().filter(|&&cell| cell == 1).count() <= 20);
    }
}

#[test]
fn a_board_is_rated_as_it_was_ordered() {
    for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        for (side, throws) in [(7, 4), (6, 6), (8, 7), (10, 10), (20, 16)] {
            for seed in 0..8 {
                let rink = curling::generate(recipe(side, throws, difficulty, seed)).unwrap();
                let rating = rate(&rink).unwrap();
                assert_eq!(
                    (rating.difficulty, rating.par, rating.unique),
                    (difficulty, throws, true)
                );
            }
        }
    }
}

#[test]
fn slices_change_no_hard_board() {
    let recipe = recipe(9, 8, Difficulty::Hard, 3);
    let mut generator = Generator::new(recipe).unwrap();
    let sliced = std::iter::repeat_with(|| generator.advance(7).unwrap()).flatten().next();
    assert_eq!(sliced, curling::generate(recipe).ok());
}

#[test]
fn a_difficulty_that_cannot_be_had_says_why() {
    let code = |recipe| curling::generate(recipe).unwrap_err().code();
    assert_eq!(code(recipe(10, 3, Difficulty::Hard, 1)), "too_few_throws");
    assert_eq!(code(recipe(10, 2, Difficulty::Medium, 1)), "too_few_throws");
    assert_eq!(code(recipe(3, 7, Difficulty::Hard, 1)), "generation_failed");
    assert_eq!(code(recipe(4, 4, Difficulty::Hard, 1)), "difficulty_missed");
}

#[test]
fn each_idea_is_told_from_a_route_without_it() {
    for (rows, ideas) in [
        ("2013", vec![]),
        // Left, and then right at the block that stood beside the start.
        ("10213", vec![Idea::GoingAway, Idea::RunUp]),
        // Sideways is not away.
        ("01000/00001/02030/00000/00010", vec![]),
        // Right, down, right, and up through the place of the first block.
        ("0030/0000/2010/0000/0001/0100", vec![Idea::Gap]),
    ] {
        assert_eq!(rate(&rink(rows)).unwrap().ideas, ideas, "{rows}");
    }
}
