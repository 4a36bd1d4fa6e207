//! What is known of a problem besides its rules. All of it is optional: see [`Problem::lore`].
//!
//! [`Problem::lore`]: crate::problem::Problem::lore

pub mod downhill;
pub mod hex;
pub mod pipe;

use std::rc::Rc;

use super::{Input, Judge, Known};
use crate::random::Random;

/// Makes an input of a size. If that is not legal, it is asked again with a smaller size.
pub type Recipe = fn(&Judge, &[i32], &mut Random) -> Option<Input>;

/// One judge's limits, where they are tighter than the problem's own warnings.
pub struct Limits {
    /// The problem's number at that judge.
    pub name: &'static str,
    /// The largest number of the size line.
    pub max_side: Option<i32>,
    /// The largest answer.
    pub max_answer: Option<u32>,
}

/// How a problem's solutions go wrong, and the inputs that show it.
pub struct Lore {
    /// The judges that set it. The first is the default.
    pub limits: &'static [Limits],
    /// The judges' samples. Like any other input, one beyond the chosen limits is left out.
    pub samples: &'static [&'static str],
    /// Small odd cases. Cleared boards of the smallest sizes are tried in any case.
    pub edge_cases: &'static [&'static str],
    /// The kinds of random input. There is at least one.
    pub random: &'static [Recipe],
    /// The slowest inputs of the largest size. Cleared boards of the extreme sizes are tried in any case.
    pub largest: &'static [Recipe],
    /// The text of an input, where the judge gives several cases in one.
    pub write_cases: Option<fn(&Input) -> String>,
    /// The known mistakes, besides those of every problem.
    pub mistakes: &'static [Known],
}

/// What the `Problem` trait alone can tell.
pub const GENERIC: Lore = Lore {
    limits: &[],
    samples: &[],
    edge_cases: &[],
    random: &[with_path, rough],
    largest: &[with_path, rough],
    write_cases: None,
    mistakes: &[],
};

/// A board with nothing in the way.
pub fn cleared(judge: &Judge, size: &[i32], _: &mut Random) -> Option<Input> {
    judge.draw(size, &|_| None)
}

/// A random board that has a path.
pub fn with_path(judge: &Judge, size: &[i32], random: &mut Random) -> Option<Input> {
    let board = cleared(judge, size, random)?[0].randomized(u64::from(random.below(u32::MAX))).ok()?;
    Some(vec![Rc::new(board)])
}

/// A random board that may have none.
pub fn rough(judge: &Judge, size: &[i32], random: &mut Random) -> Option<Input> {
    let blank = cleared(judge, size, random)?.remove(0);
    let cells = blank.problem.grid().cells();
    let values: Vec<_> = cells.map(|cell| (cell, blank.problem.random_value(cell, 1.0, random))).collect();
    Some(vec![Rc::new(blank.with_values(&values).ok()?)])
}
