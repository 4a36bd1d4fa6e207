//! Why a solution is wrong: known mistakes, inputs that the judge could give, and shrinking the one that fails.

mod bent;
mod counterexample;
mod departure;
mod judge;
pub mod lore;
mod shrink;
mod strain;
mod sums;
mod trials;
mod variation;

use serde::Serialize;
use tsify::Tsify;

pub use counterexample::counterexample;
pub use departure::{Departure, departure};
pub use judge::{Input, Judge};
pub use shrink::Shrinker;
pub use strain::{Strain, strain};
pub use trials::{Stage, Trials};
pub use variation::{Printed, Revisit, Variation};

use crate::Board;
use crate::error::Fault;
use crate::pace::Pace;
use crate::problem::Problem;

/// A known mistake. The front end has its explanation and its lines of code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Mistake {
    /// A diagonal move ignores its side cells.
    IgnoresSides,
    /// Paths into a walled goal are counted.
    CountsWalledGoal,
    /// A straight pipe never turns.
    NeverTurns,
    /// A plain queue, where states must be taken row by row.
    QueueNotByRow,
    /// There are no upward or leftward moves.
    OnlyDownAndRight,
    /// The table is filled row by row, where it must go by height.
    TableByRow,
    /// A visited flag stands in for the stored count.
    VisitedFlag,
    /// Where paths meet, 1 is added instead of the stored count.
    AddsOne,
    /// A plain queue, where the highest cell must be taken first.
    QueueNotByHeight,
    /// Counts are kept in 32 bits.
    Overflow,
}

/// A mistake and its forms: the ways in which people write it, which can give different numbers.
pub type Known = (Mistake, &'static [Variation]);

const OF_EVERY_PROBLEM: &[Known] =
    &[(Mistake::Overflow, &[Variation::Wraps { is_signed: true }, Variation::Wraps { is_signed: false }])];

/// One form of one mistake.
#[derive(Clone, Copy, Serialize, Tsify)]
pub struct Suspect {
    /// Its place among the problem's [`suspects`].
    pub index: usize,
    /// The mistake.
    pub mistake: Mistake,
    /// Its place among the mistake's forms.
    pub form: usize,
    /// What it changes.
    #[serde(skip)]
    pub variation: Variation,
}

/// Every form of every mistake that is known for `problem`.
pub fn suspects(problem: &dyn Problem) -> Vec<Suspect> {
    let mut suspects = Vec::new();
    for &(mistake, forms) in problem.lore().mistakes.iter().chain(OF_EVERY_PROBLEM) {
        for (form, &variation) in forms.iter().enumerate() {
            suspects.push(Suspect { index: suspects.len(), mistake, form, variation });
        }
    }
    suspects
}

/// What a program would print for `board` with each of `suspects`.
pub async fn outputs(board: &Board, suspects: &[Suspect], pace: Pace) -> Result<Vec<Printed>, Fault> {
    let mut outputs = Vec::new();
    for suspect in suspects {
        pace.pause(outputs.len(), suspects.len()).await;
        outputs.push(suspect.variation.output(board, Pace::default()).await?);
    }
    Ok(outputs)
}
