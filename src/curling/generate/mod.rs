//! Makes a board with exactly the throws asked for.
//!
//! Growing a route throw by throw gives the best puzzles and meets most requests at once. When a
//! request is too crowded for that, hill climbing takes over from the longest route grown.

mod climb;
mod grow;
mod workshop;

use climb::Climber;
use grow::Grower;
use workshop::{Stage, Workshop};

use super::Rink;
use crate::{
    error::{Cause, Result},
    grid::Kind,
};

/// The work allowed for one request, and the part of it that goes to growing.
const BUDGET: u64 = 40_000_000;
const GROWING_BUDGET: u64 = 2_000_000;

/// The board to make. Start from [`Recipe::new`] and set fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// Columns.
    pub width: usize,
    /// Rows.
    pub height: usize,
    /// The fewest throws that the board must take.
    pub throws: usize,
    /// Whether only one route may have that many.
    pub unique: bool,
    /// The same seed gives the same board everywhere.
    pub seed: u64,
}

impl Recipe {
    /// A board that may have several best routes.
    pub fn new(width: usize, height: usize, throws: usize, seed: u64) -> Self {
        Self { width, height, throws, unique: false, seed }
    }
}

/// Makes a board, or fails within a few seconds and says how near it came.
///
/// ```
/// use curlmaze::curling::{Options, Recipe, generate, solve};
///
/// let rink = generate(Recipe::new(8, 6, 7, 1))?;
/// assert_eq!(solve(&rink, Options::default()).par(), Some(7));
/// # Ok::<(), curlmaze::Error>(())
/// ```
pub fn generate(recipe: Recipe) -> Result<Rink> {
    let mut generator = Generator::new(recipe)?;
    loop {
        if let Some(rink) = generator.advance(u64::MAX)? {
            return Ok(rink);
        }
    }
}

/// A generator that runs a budget of work at a time. How it is sliced changes no result.
pub struct Generator {
    shop: Workshop,
    grower: Grower,
    climber: Option<Climber>,
    nearest: Option<Stage>,
}

impl Generator {
    /// Checks the recipe.
    pub fn new(recipe: Recipe) -> Result<Self> {
        let shape = Kind::Curling.shape(recipe.width as u64, recipe.height as u64)?;
        if recipe.throws == 0 {
            return Err(Cause::bad_value("throws", "1 or more", 0).into());
        }
        Ok(Self {
            shop: Workshop::new(recipe, shape),
            grower: Grower::default(),
            climber: None,
            nearest: None,
        })
    }

    /// The most throws of any board made so far.
    pub fn nearest(&self) -> usize {
        self.nearest.as_ref().map_or(0, |stage| stage.route.len())
    }

    /// Works for about this many nodes, and returns the board once there is one.
    pub fn advance(&mut self, nodes: u64) -> Result<Option<Rink>> {
        let until = self.shop.work.saturating_add(nodes);
        let wanted = self.shop.recipe.throws;
        // Each throw but the last breaks a block, so a longer request only needs its nearest miss.
        let budget = if wanted < self.shop.shape.area() { BUDGET } else { 2 * GROWING_BUDGET };
        while self.shop.work < until {
            if self.shop.work >= budget {
                return Err(Cause::GenerationFailed { wanted, nearest: self.nearest() }.into());
            }
            let nearest = self.nearest();
            let made = match &self.nearest {
                Some(longest) if self.shop.work >= GROWING_BUDGET => {
                    let climber =
                        self.climber.get_or_insert_with(|| Climber::new(longest, &mut self.shop));
                    climber.try_change(&mut self.shop)
                }
                _ => self.grower.try_throw(&mut self.shop),
            };
            let Some(mut stage) = made.filter(|stage| stage.route.len() > nearest).cloned() else {
                continue;
            };
            if stage.route.len() == wanted {
                self.shop.remove_spare_blocks(&mut stage);
                self.shop.add_lures(&mut stage);
                return Ok(Some(stage.rink));
            }
            self.nearest = Some(stage);
        }
        Ok(None)
    }
}
