//! The exact number of routes that enter no cell twice, without listing them.
//!
//! Every route passes through the same chain of regions, which meet at single cells. Each region is
//! counted by a dynamic programme over its frontier, and the counts are multiplied.

mod frontier;
mod regions;
mod tally;

use num_bigint::BigUint;

use crate::grid::Board;

/// The frontier states that [`count_routes`] usually may go through: some seconds' work.
pub const MAX_COUNT_NODES: u64 = 80_000_000;

/// The number of routes in decimal, or `None` if the maze is too wide to count within `max_nodes`
/// states and 256 MiB.
///
/// ```
/// use curlmaze::{Board, maze::{MAX_COUNT_NODES, count_routes}};
///
/// let board = Board::from_rows(&[[2, 0, 0], [0, 0, 0], [0, 0, 3]])?;
/// assert_eq!(count_routes(&board, MAX_COUNT_NODES).as_deref(), Some("12"));
/// # Ok::<(), curlmaze::Error>(())
/// ```
pub fn count_routes(board: &Board, mut max_nodes: u64) -> Option<String> {
    let Some(chain) = regions::Chain::of(board) else { return Some("0".into()) };
    let mut counts = vec![];
    chain.try_for_each(|region| {
        counts.push(frontier::count(region, &mut max_nodes)?);
        Some(())
    })?;
    Some(product(&counts).to_string())
}

/// Halving keeps the factors of like size, which is far faster than a running product.
fn product(factors: &[BigUint]) -> BigUint {
    match factors {
        [] => 1_u8.into(),
        [only] => only.clone(),
        _ => {
            let (first, second) = factors.split_at(factors.len() / 2);
            product(first) * product(second)
        }
    }
}
