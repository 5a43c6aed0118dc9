//! Other people's files, which stay outside the project. Set `CURLMAZE_DATA` to their folder,
//! and run `npm test` or `cargo test -- --include-ignored`.

use std::{fs, path::PathBuf};

use curlmaze::{
    Board, Cell, Order, Puzzle, Status,
    curling::{self, Rink},
    format::{ReadOptions, parse_puzzles, write_moves},
    maze::{self, Algorithm},
};

use crate::{
    boards::{puzzles, rinks, rows_of},
    naive,
};

fn folder(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("CURLMAZE_DATA").expect("CURLMAZE_DATA is not set")).join(name)
}

fn text(path: PathBuf) -> String {
    fs::read_to_string(path).unwrap()
}

fn shortest(board: &Board) -> Option<usize> {
    let solution = maze::solve(board, maze::Options::new(Algorithm::Shortest, Order::default()));
    (solution.status == Status::Solved).then_some(solution.moves.len())
}

fn fewest(rink: &Rink, limit: Option<usize>) -> String {
    let solution = curling::solve(rink, curling::Options::with_limit(limit));
    assert_ne!(solution.status, Status::Stopped);
    assert_eq!(
        naive::wins(&rows_of(rink.board()), &write_moves(&solution.moves())),
        solution.par().is_some()
    );
    solution.par().map_or("-1".into(), |par| par.to_string())
}

#[test]
#[ignore = "needs CURLMAZE_DATA"]
fn curling_sets_give_their_answers() {
    let folder = folder("curling");
    for (set, limit) in
        [("sample", Some(10)), ("small", Some(10)), ("judge", Some(10)), ("deep", None)]
    {
        let answers: Vec<_> = rinks(text(folder.join(format!("{set}.in"))))
            .iter()
            .map(|rink| fewest(rink, limit))
            .collect();
        assert_eq!(
            answers,
            text(folder.join(format!("{set}.out"))).lines().collect::<Vec<_>>(),
            "{set}"
        );
    }
    assert!(rinks(text(folder.join("frontier.in"))).iter().all(|rink| fewest(rink, None) != "-1"));
}

#[test]
#[ignore = "needs CURLMAZE_DATA"]
fn tutorial_mazes_give_their_marks() {
    let folder = folder("tutorial");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<_> = paths.filter(|path| path.extension().unwrap() == "in").collect();
    assert!(!inputs.is_empty());
    for path in inputs {
        let order = path
            .file_stem()
            .unwrap()
            .to_str()
            .unwrap()
            .rsplit('-')
            .next()
            .unwrap()
            .parse()
            .unwrap();
        let board = puzzles(text(path.clone())).remove(0).into_board().unwrap();
        let expected = text(path.with_extension("out"))
            .split_whitespace()
            .map(|mark| mark.parse().unwrap())
            .collect();
        assert_eq!(
            maze::solve(&board, maze::Options::new(Algorithm::Backtrack, order)).marks,
            Some(expected),
            "{path:?}"
        );
    }
}

#[test]
#[ignore = "needs CURLMAZE_DATA"]
fn pasted_forms_and_course_files_give_their_answers() {
    for folder in ["forms", "mazes"].map(folder) {
        for line in text(folder.join("expected.tsv")).lines().skip(1) {
            let [file, kind, expected] = line.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{line}")
            };
            let answer = |puzzle: Puzzle| match (puzzle.kind().to_string(), kind) {
                (found, _) if found != kind => found,
                (_, "maze") => shortest(&puzzle.into_board().unwrap()).unwrap().to_string(),
                _ => fewest(&puzzle.try_into().unwrap(), Some(10)),
            };
            for options in [ReadOptions::default(), ReadOptions::of_kind(kind.parse().unwrap())] {
                let found = match parse_puzzles(fs::read(folder.join(file)).unwrap(), options) {
                    Ok(reading) => {
                        reading.puzzles.into_iter().map(answer).collect::<Vec<_>>().join(",")
                    }
                    Err(error) if error.code().starts_with("ambiguous") => "ambiguous".into(),
                    Err(_) => "error".into(),
                };
                assert_eq!(found, expected, "{file}");
            }
        }
    }
}

#[test]
#[ignore = "needs CURLMAZE_DATA"]
fn maps_and_drawings_open_and_solve() {
    let data = folder("");
    let open = |name: &str| puzzles(text(data.join(name))).remove(0).into_board().unwrap();
    for name in [
        "movingai/arena.map",
        "movingai/8room_000.map",
        "movingai/random512-10-0.map",
        "mazes/thin-walls.txt",
        "mazes/micromouse-japan2017.txt",
    ] {
        let board = open(name);
        assert_eq!(
            shortest(&board),
            Some(naive::fewest_steps(&rows_of(&board)).unwrap()),
            "{name}"
        );
    }
    let map = open("movingai/maze512-1-0.map");
    for line in text(data.join("movingai/maze512-1-0.map.scen")).lines().skip(1) {
        let numbers: Vec<usize> =
            line.split('\t').skip(4).map(|number| number.parse().unwrap()).collect();
        let (start, goal) = (Cell::new(numbers[1], numbers[0]), Cell::new(numbers[3], numbers[2]));
        assert_eq!(
            shortest(&Board::new(map.grid().clone(), start, goal).unwrap()),
            Some(numbers[4])
        );
    }
}
