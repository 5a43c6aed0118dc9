use curlmaze::{
    curling::{self, Generator, Recipe},
    maze::{self, Method},
};

use crate::{boards::rows_of, naive};

const METHODS: [Method; 4] =
    [Method::Backtracker, Method::Wilson, Method::Division, Method::Scatter];

#[test]
fn a_naive_solver_confirms_par_and_uniqueness() {
    let requests = (1..=10).map(|throws| (10, 10, throws)).chain([
        (7, 4, 6),
        (3, 12, 7),
        (9, 1, 4),
        (2, 1, 1),
        (20, 20, 20),
    ]);
    for ((width, height, throws), seed) in
        requests.flat_map(|request| (0..20).map(move |seed| (request, seed)))
    {
        let mut recipe = Recipe::new(width, height, throws, seed);
        recipe.unique = seed % 2 == 0;
        let rows = rows_of(curling::generate(recipe).unwrap().board());
        let (par, routes) = naive::fewest_from(&rows, naive::find(&rows, 2), throws).unwrap();
        assert_eq!((rows[0].len(), rows.len(), par), (width, height, throws));
        assert!(routes == 1 || !recipe.unique);
    }
}

#[test]
fn a_crowded_request_is_met_in_slices_as_in_one_go() {
    let recipe = Recipe::new(5, 5, 10, 1);
    let mut generator = Generator::new(recipe).unwrap();
    let sliced =
        std::iter::repeat_with(|| generator.advance(5000).unwrap()).flatten().next().unwrap();
    assert_eq!(naive::fewest_throws(&rows_of(sliced.board()), 10), Some(10));
    assert_eq!(sliced, curling::generate(recipe).unwrap());
}

#[test]
fn progress_rises_until_the_generator_gives_up() {
    let mut generator = Generator::new(Recipe::new(10, 10, 99, 1)).unwrap();
    let mut shares = vec![generator.progress()];
    while generator.advance(10_000).is_ok() {
        shares.push(generator.progress());
    }
    assert!(shares.len() > 5 && shares.is_sorted_by(|a, b| a < b), "{shares:?}");
    assert_eq!((shares[0], generator.progress()), (0.0, 1.0));
}

#[test]
fn an_impossible_request_ends_and_says_how_near_it_came() {
    for (width, height, throws, nearest) in
        [(1, 1, 1, 0), (2, 2, 50, 1), (5, 1, 9, 3), (3, 3, 7, 3)]
    {
        let error = curling::generate(Recipe::new(width, height, throws, 1)).unwrap_err();
        assert_eq!(error.code(), "generation_failed");
        assert!(error.to_string().ends_with(&format!("takes {nearest}")), "{error}");
    }
}

#[test]
fn a_request_with_no_room_is_refused_in_its_first_slice() {
    for (width, height, throws) in
        [(3, 3, 4), (3, 3, 7), (4, 4, 7), (5, 5, 14), (2, 13, 20), (6, 6, 30), (10, 10, 99)]
    {
        let mut generator = Generator::new(Recipe::new(width, height, throws, 1)).unwrap();
        assert_eq!(generator.advance(200_000).unwrap_err().code(), "generation_failed");
    }
    assert_eq!(maze::generate(maze::Recipe::new(1, 1, 1)).unwrap_err().code(), "one_cell_maze");
}

#[test]
fn mazes_of_every_size_have_a_route() {
    for (width, height) in
        (1..=12).flat_map(|width| (1..=12).map(move |height| (width, height))).skip(1)
    {
        for (method, seed) in
            METHODS.into_iter().flat_map(|method| (0..4).map(move |seed| (method, seed)))
        {
            let mut recipe = maze::Recipe::new(width, height, seed);
            (recipe.method, recipe.loops) = (method, if seed == 0 { 0.3 } else { 0.0 });
            let rows = rows_of(&maze::generate(recipe).unwrap());
            assert_eq!((rows[0].len(), rows.len()), (width, height));
            assert!(naive::fewest_steps(&rows).is_some(), "{recipe:?}");
        }
    }
}

#[test]
fn corridors_form_a_tree_until_loops_are_asked_for() {
    for (method, loops) in
        [(Method::Backtracker, 0.0), (Method::Wilson, 0.0), (Method::Wilson, 0.2)]
    {
        let mut recipe = maze::Recipe::new(31, 21, 5);
        (recipe.method, recipe.loops) = (method, loops);
        let open = maze::generate(recipe)
            .unwrap()
            .grid()
            .cells()
            .iter()
            .filter(|&&cell| cell == 0)
            .count();
        assert_eq!(open == 2 * 15 * 10 - 1, loops == 0.0);
    }
}

#[test]
fn wilsons_mazes_are_equally_likely() {
    let mut counts = std::collections::BTreeMap::new();
    for seed in 0..6000 {
        let mut recipe = maze::Recipe::new(7, 5, seed);
        recipe.method = Method::Wilson;
        *counts.entry(maze::generate(recipe).unwrap().grid().cells().to_vec()).or_insert(0) += 1;
    }
    // Three rooms by two have 15 spanning trees.
    assert_eq!(counts.len(), 15);
    assert!(counts.values().all(|count| (320..480).contains(count)), "{counts:?}");
}

/// tests/wasm.rs expects the same cells.
#[test]
fn a_seed_always_gives_the_same_board() {
    let (mut rink, mut maze) = (Recipe::new(9, 7, 8, 1 << 40), maze::Recipe::new(12, 9, 7));
    (rink.unique, maze.method, maze.loops) = (true, Method::Wilson, 0.1);
    let boards = [curling::generate(rink).unwrap().board().clone(), maze::generate(maze).unwrap()];
    let cells = boards
        .map(|board| board.grid().cells().iter().map(u8::to_string).collect::<String>() + "\n");
    assert_eq!(cells.concat(), include_str!("../data/seeded-cells.txt"));
}
