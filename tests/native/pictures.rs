use std::ops::Range;

use curlmaze::{
    Kind, Puzzle,
    format::{ReadOptions, Settings, encode_link, parse_puzzles, png_with_link, read_picture},
    maze::{self, Recipe},
};
use proptest::prelude::*;

use crate::{
    boards::{cases, rows, rows_of, tutorial_maze},
    naive::Rows,
};

type Colour = [u8; 3];
const BLACK: Colour = [0; 3];
const WHITE: Colour = [255; 3];
const MARGIN: usize = 30;

struct Canvas {
    width: usize,
    rgba: Vec<u8>,
    /// Where each row of cells begins and the last ends, and the same for columns.
    edges: [Vec<usize>; 2],
}

impl Canvas {
    /// `edge` gives the pixels before each row or column of cells.
    fn of(maze: &Rows, edge: impl Fn(usize) -> usize, wall: Colour) -> Self {
        let edges: [Vec<_>; 2] = [maze.len(), maze[0].len()]
            .map(|cells| (0..=cells).map(|at| MARGIN + edge(at)).collect());
        let [height, width] = edges.each_ref().map(|edges| edges[edges.len() - 1] + MARGIN);
        let mut canvas = Self { width, rgba: vec![255; 4 * width * height], edges };
        for (row, cells) in maze.iter().enumerate() {
            (0..cells.len())
                .filter(|&col| cells[col] == 1)
                .for_each(|col| canvas.cell(row, col, 0, wall));
        }
        canvas
    }

    fn height(&self) -> usize {
        self.rgba.len() / 4 / self.width
    }

    fn fill(&mut self, rows: Range<usize>, cols: Range<usize>, colour: Colour) {
        for at in rows.flat_map(|row| cols.clone().map(move |col| (row, col))) {
            self.rgba[4 * (at.0 * self.width + at.1)..][..3].copy_from_slice(&colour);
        }
    }

    fn cell(&mut self, row: usize, col: usize, inset: usize, colour: Colour) {
        let [rows, cols] = [(0, row), (1, col)]
            .map(|(axis, at)| self.edges[axis][at] + inset..self.edges[axis][at + 1] - inset);
        self.fill(rows, cols, colour);
    }

    /// Strokes of uneven size, as letters have.
    fn write(&mut self, top: usize) {
        for (letter, left) in (MARGIN..self.width - MARGIN).step_by(7).enumerate() {
            self.fill(top + letter % 3..top + 9, left..left + 1 + letter % 2, BLACK);
            self.fill(top + 3 + letter % 5..top + 4 + letter % 5, left..left + 5, BLACK);
        }
    }

    fn frame(&mut self) {
        let (height, width) = (self.height(), self.width);
        for (rows, cols) in [
            (0..2, 0..width),
            (height - 2..height, 0..width),
            (0..height, 0..2),
            (0..height, width - 2..width),
        ] {
            self.fill(rows, cols, BLACK);
        }
    }

    /// Each new pixel is the mean of the old ones that it covers, as a screenshot's scaling gives.
    fn shrink(&mut self, percent: usize) {
        let [width, height] = [self.width, self.height()].map(|side| side * percent / 100);
        let covered = |at: usize| (10 * at..10 * (at + 1)).map(move |tenth| tenth * 10 / percent);
        let mean = |row, col| {
            let pixels = covered(row).flat_map(|row| covered(col).map(move |col| (row, col)));
            (pixels
                .map(|(row, col)| usize::from(self.rgba[4 * (row * self.width + col)]))
                .sum::<usize>()
                / 100) as u8
        };
        let pixels = (0..height).flat_map(|row| (0..width).map(move |col| (row, col)));
        self.rgba = pixels
            .map(|(row, col)| mean(row, col))
            .flat_map(|grey| [grey, grey, grey, 255])
            .collect();
        self.width = width;
    }

    fn read(&self) -> Result<Rows, &'static str> {
        let mut reading = read_picture(self.width, &self.rgba).map_err(|error| error.code())?;
        Ok(rows_of(&reading.puzzles.remove(0).into_board().unwrap()))
    }
}

#[test]
fn pictures_are_read_at_any_scale() {
    let maze = rows("12111/10001/11101/10001/13111");
    let thin = |at: usize| 11 * (at / 2) + 2 * (at % 2);
    let scales: [&dyn Fn(usize) -> usize; 4] = [&|at| at, &|at| 4 * at, &thin, &|at| 17 * at / 5];
    for (index, edge) in scales.into_iter().enumerate() {
        assert_eq!(Canvas::of(&maze, edge, BLACK).read(), Ok(maze.clone()), "scale {index}");
    }
}

#[test]
fn light_walls_are_told_by_their_gaps() {
    let maze = rows("1211111/1000001/1111101/1000001/1311111");
    let mut negative = Canvas::of(&maze, |at| 8 * at, BLACK);
    negative
        .rgba
        .chunks_mut(4)
        .for_each(|pixel| pixel[..3].iter_mut().for_each(|channel| *channel = !*channel));
    assert_eq!(negative.read(), Ok(maze));
}

#[test]
fn a_smoothed_picture_gives_its_maze_or_is_refused() {
    let maze = rows_of(&maze::generate(Recipe::new(15, 11, 7)).unwrap());
    let mut opened = 0;
    for (wall, room) in [(1, 19), (2, 18), (3, 13), (10, 10)] {
        for percent in (50..100).step_by(7) {
            let mut canvas =
                Canvas::of(&maze, |at| (wall + room) * (at / 2) + wall * (at % 2), BLACK);
            canvas.shrink(percent);
            let read = canvas.read();
            assert!(
                read.is_err() || read == Ok(maze.clone()),
                "walls of {wall} at {percent}%: {read:?}"
            );
            opened += usize::from(read.is_ok());
        }
    }
    assert!(opened >= 24, "only {opened} of 32 opened");
}

#[test]
fn what_has_no_regular_grid_is_refused() {
    let mut text = Canvas::of(&rows("0"), |at| 300 * at, BLACK);
    assert_eq!(text.read(), Err("not_a_maze_picture"));
    text.write(40);
    assert_eq!(text.read(), Err("not_a_maze_picture"));

    let mut scribbled = Canvas::of(&rows_of(&tutorial_maze()), |at| 12 * at, BLACK);
    scribbled.fill(100..115, MARGIN + 12..200, WHITE);
    scribbled.write(103);
    assert_eq!(scribbled.read(), Err("not_a_maze_picture"));
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn spots_are_the_ends_and_what_lies_around_is_cut_off(
        (across, down, seed) in (10..16_usize, 10..16_usize, any::<u64>()),
        tenths in 60..150_usize,
        (inset, has_caption, has_frame, is_reversed) in (0..2_usize, any::<bool>(), any::<bool>(), any::<bool>()),
        wall in prop::sample::select(&[BLACK, [20, 30, 140]][..]),
    ) {
        let board = maze::generate(Recipe::new(2 * across + 1, 2 * down + 1, seed)).unwrap();
        let mut maze = rows_of(&board);
        let mut canvas = Canvas::of(&maze, |at| at * tenths / 10, wall);
        let [start, goal] = if is_reversed { [board.goal(), board.start()] } else { [board.start(), board.goal()] };
        for (end, digit, colour) in [(start, 2, [0, 160, 0]), (goal, 3, [255, 0, 0])] {
            maze[end.row][end.col] = digit;
            canvas.cell(end.row, end.col, inset, colour);
        }
        if has_caption {
            canvas.write(canvas.height() - 20);
        }
        if has_frame {
            canvas.frame();
        }
        prop_assert_eq!(canvas.read(), Ok(maze));
    }
}

#[test]
fn a_png_with_a_link_is_still_a_png_and_opens_as_its_puzzle() {
    let mut plain = vec![];
    png::Encoder::new(&mut plain, 1, 1).write_header().unwrap().write_image_data(&[0]).unwrap();
    let puzzle = Puzzle::new(Kind::Curling, tutorial_maze()).unwrap();
    let link = encode_link(&puzzle, &Settings::default());
    let file = png_with_link(&plain, &link).unwrap();

    let decoded = png::Decoder::new(std::io::Cursor::new(&file)).read_info().unwrap();
    assert_eq!(decoded.info().uncompressed_latin1_text[0].text, format!("#{link}\n"));
    assert_eq!(parse_puzzles(&file, ReadOptions::default()).unwrap().puzzles, [puzzle]);
}
