//! Makes a board with exactly the throws asked for.
//!
//! Growing a route throw by throw gives the best puzzles and meets most requests at once. When a
//! request is too crowded for that, hill climbing takes over from the longest route grown. For a
//! difficulty, the route is then given wrong turnings, or given up for another.

mod climb;
mod deepen;
mod grow;
mod recipe;
mod room;
mod workshop;

use climb::Climber;
use deepen::{Deepener, Progress};
use grow::Grower;
pub use recipe::Recipe;
use workshop::{Stage, Workshop};

use super::{Difficulty, Rink};
use crate::{
    error::{Cause, Result},
    grid::Kind,
    random::Random,
};

/// The work allowed for one request, and the part of it that goes to growing.
const BUDGET: u64 = 40_000_000;
const GROWING_BUDGET: u64 = 2_000_000;
/// A request that cannot be met gets only enough to name a near miss.
const TOKEN_BUDGET: u64 = 100_000;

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
    budget: u64,
    attempt: Attempt,
    nearest: usize,
}

/// The making of one route, and of the board around it.
#[derive(Default)]
struct Attempt {
    /// The work that had been done before it.
    began: u64,
    grower: Grower,
    climber: Option<Climber>,
    longest: Option<Stage>,
    deepener: Option<Deepener>,
}

impl Generator {
    /// Checks the recipe.
    pub fn new(recipe: Recipe) -> Result<Self> {
        let Recipe { width, height, throws, difficulty, .. } = recipe;
        let shape = Kind::Curling.shape(width as u64, height as u64)?;
        if throws == 0 {
            return Err(Cause::bad_value("throws", "1 or more", 0).into());
        }
        if let Some(wanted) = difficulty.filter(|wanted| throws < wanted.bar(throws).par) {
            let (difficulty, least) = (wanted.to_string(), wanted.bar(throws).par);
            return Err(Cause::TooFewThrows { difficulty, least }.into());
        }
        let budget = match difficulty {
            _ if throws > room::most_throws(shape) => TOKEN_BUDGET,
            // A small board has few routes, and they have soon all been tried.
            Some(_) => BUDGET.min(4000 * (shape.area() as u64).pow(2)),
            None => BUDGET,
        };
        let shop = Workshop { recipe, shape, random: Random::new(recipe.seed), work: 0 };
        Ok(Self { shop, budget, attempt: Attempt::default(), nearest: 0 })
    }

    /// The most throws of any board made so far.
    pub fn nearest(&self) -> usize {
        self.nearest
    }

    /// The share of its budget that it has used, from 0 to 1. At 1 it gives up.
    pub fn progress(&self) -> f64 {
        (self.shop.work as f64 / self.budget as f64).min(1.0)
    }

    /// Works for about this many nodes, and returns the board once there is one.
    pub fn advance(&mut self, nodes: u64) -> Result<Option<Rink>> {
        let until = self.shop.work.saturating_add(nodes);
        while self.shop.work < until {
            if self.shop.work >= self.budget {
                return Err(self.failure().into());
            }
            match self.attempt.step(&mut self.shop) {
                Progress::Going => self.nearest = self.nearest.max(self.attempt.length()),
                Progress::Done(stage) => return Ok(Some(stage.rink)),
                Progress::Stuck => {
                    self.attempt = Attempt { began: self.shop.work, ..Attempt::default() };
                }
            }
        }
        Ok(None)
    }

    fn failure(&self) -> Cause {
        let Recipe { throws: wanted, difficulty, .. } = self.shop.recipe;
        match difficulty.filter(|_| self.nearest == wanted).map(|missed| missed.to_string()) {
            Some(difficulty) => Cause::DifficultyMissed { difficulty, wanted },
            None => Cause::GenerationFailed { wanted, nearest: self.nearest },
        }
    }
}

impl Attempt {
    fn length(&self) -> usize {
        self.longest.as_ref().map_or(0, |stage| stage.route.len())
    }

    fn step(&mut self, shop: &mut Workshop) -> Progress {
        if let Some(deepener) = &mut self.deepener {
            return deepener.try_change(shop);
        }
        let Some(mut stage) = self.try_longer(shop) else { return Progress::Going };
        if stage.route.len() == shop.recipe.throws {
            shop.remove_spare_blocks(&mut stage);
            // A long route has wrong turnings enough of its own to be more than easy.
            if shop.recipe.difficulty != Some(Difficulty::Easy) || stage.route.len() <= 10 {
                shop.add_lures(&mut stage);
            }
            match shop.recipe.difficulty {
                Some(wanted) => self.deepener = Some(Deepener::new(stage.clone(), wanted, shop)),
                None => return Progress::Done(stage),
            }
        }
        self.longest = Some(stage);
        Progress::Going
    }

    /// Tries once for a route that is longer than any before it.
    fn try_longer(&mut self, shop: &mut Workshop) -> Option<Stage> {
        let length = self.length();
        let made = match &self.longest {
            Some(longest) if shop.work - self.began >= GROWING_BUDGET => {
                self.climber.get_or_insert_with(|| Climber::new(longest, shop)).try_change(shop)
            }
            _ => self.grower.try_throw(shop),
        };
        made.filter(|stage| stage.route.len() > length).cloned()
    }
}
