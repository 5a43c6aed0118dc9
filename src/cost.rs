//! The cost of a route: one whole number, which adds and compares exactly.
//!
//! A route costs a + b√2, for whole a and b. That is kept as a·Q + b·P, where P / Q is a convergent
//! of √2. Two costs could compare wrongly only if their differences in a and in b made a fraction
//! from P / Q to √2, and every such fraction has a numerator of P or more. But a is at most
//! 255 × 4096², which is less than P. So rounding never decides a route.

use std::ops::{Add, Mul, Sub};

use serde::Serialize;

use crate::grid::{Heading, Kind};

const Q: u64 = 3_166_815_962;
const P: u64 = 4_478_554_083;
const _: () = assert!((P as u128).pow(2) == 2 * (Q as u128).pow(2) + 1);
const _: () = assert!(255 * (Kind::Maze.max_side() as u64).pow(2) < P);

/// The sum of the costs of the cells entered, where a diagonal move pays √2 times its cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "f64")]
pub struct Cost(pub(crate) u64);

impl Cost {
    pub(crate) const STRAIGHT: Self = Self(Q);
    pub(crate) const DIAGONAL: Self = Self(P);

    /// Of one move into a cell that costs 1.
    #[inline]
    pub(crate) fn of(heading: Heading) -> Self {
        if heading.is_diagonal() { Self::DIAGONAL } else { Self::STRAIGHT }
    }
}

/// Equal costs give equal numbers, and a whole cost a whole number.
impl From<Cost> for f64 {
    fn from(Cost(units): Cost) -> Self {
        if units % Q == 0 { (units / Q) as f64 } else { units as f64 / Q as f64 }
    }
}

/// To five decimal places at most, unless a precision is given.
impl std::fmt::Display for Cost {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let scale = 10_f64.powi(f.precision().unwrap_or(5) as i32);
        write!(f, "{}", (f64::from(*self) * scale).round() / scale)
    }
}

impl Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Cost {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<usize> for Cost {
    type Output = Self;

    #[inline]
    fn mul(self, times: usize) -> Self {
        Self(self.0 * times as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::Cost;

    /// No two costs are closer than those that the convergents of √2 give.
    #[test]
    fn the_closest_costs_compare_rightly() {
        let (mut straight, mut diagonal) = (1_u128, 1_u128);
        while straight <= 255 << 24 {
            let costs = [Cost::STRAIGHT * straight as usize, Cost::DIAGONAL * diagonal as usize];
            assert_eq!(costs[0].cmp(&costs[1]), straight.pow(2).cmp(&(2 * diagonal.pow(2))));
            (straight, diagonal) = (straight + 2 * diagonal, straight + diagonal);
        }
        assert_eq!(f64::from(Cost::DIAGONAL), std::f64::consts::SQRT_2);
    }
}
