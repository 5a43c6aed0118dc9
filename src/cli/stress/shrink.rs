//! Shrinks a failing input: first to the fewest boards, then each board to the fewest cells.

use curlmaze::curling::Rink;

use crate::output::Outcome;

type Rows = Vec<Vec<u8>>;

/// `still_fails` runs the program. It returns false once time is up, which ends the shrinking.
pub fn shrink(
    mut boards: Vec<Rink>,
    mut still_fails: impl FnMut(&[Rink]) -> Outcome<bool>,
) -> Outcome<Vec<Rink>> {
    for board in &boards {
        if still_fails(std::slice::from_ref(board))? {
            boards = vec![board.clone()];
            break;
        }
    }
    // Dropping from the end first keeps the small boards, which come first.
    let mut chunk = boards.len() / 2;
    while chunk > 0 {
        let mut end = boards.len();
        while end >= chunk && boards.len() > chunk {
            let fewer = [&boards[..end - chunk], &boards[end..]].concat();
            if still_fails(&fewer)? {
                boards = fewer;
            }
            end -= chunk;
        }
        chunk /= 2;
    }

    for index in 0..boards.len() {
        'simplify: loop {
            for simpler in simpler_boards(&boards[index]) {
                let original = std::mem::replace(&mut boards[index], simpler);
                if still_fails(&boards)? {
                    continue 'simplify;
                }
                boards[index] = original;
            }
            break;
        }
    }
    Ok(boards)
}

/// Boards with a row, a column or a block less that are still legal at the judge.
fn simpler_boards(rink: &Rink) -> Vec<Rink> {
    let board = rink.board();
    let (width, height) = (board.grid().width(), board.grid().height());
    let mut rows: Rows = board.grid().cells().chunks(width).map(<[u8]>::to_vec).collect();
    rows[board.start().row][board.start().col] = 2;
    rows[board.goal().row][board.goal().col] = 3;

    let changed = |change: &dyn Fn(&mut Rows)| {
        let mut rows = rows.clone();
        change(&mut rows);
        Rink::from_rows(&rows)
            .ok()
            .filter(|simpler| simpler != rink && simpler.board().grid().width() >= 2)
    };
    let without_row = (0..height).map(|row| changed(&|rows| _ = rows.remove(row)));
    let without_col =
        (0..width).map(|col| changed(&|rows| rows.iter_mut().for_each(|row| _ = row.remove(col))));
    let without_block =
        (0..width * height).map(|at| changed(&|rows| rows[at / width][at % width] = 0));
    without_row.chain(without_col).chain(without_block).flatten().collect()
}
