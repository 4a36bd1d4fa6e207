//! Where a wrong count first departs from the right one.

use serde::Serialize;
use tsify::Tsify;

use super::sums::{Sums, leads_to_goal};
use super::variation::{Printed, Revisit, Variation};
use crate::Board;
use crate::error::Fault;
use crate::graph::Graph;
use crate::numbers::Tally;
use crate::pace::Pace;
use crate::problem::State;
use crate::search::Shape;

/// Counts are compared by their remainders modulo this prime, because keeping them all can take a gigabyte.
const PRIME: u64 = 1_000_000_000_000_000_003;

/// The first state, in the mistaken program's own order, whose count is wrong and bears on the answer.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Departure {
    /// The state.
    pub state: State,
    /// Whether the counts are of ways from the start to it. If not, they are from it to the goal.
    pub is_from_start: bool,
    /// The mistaken program's count.
    pub wrong: Printed,
    /// The right count.
    pub right: Tally,
    /// The neighbours whose counts belong in the sum but are not in it, or the other way round.
    pub culprits: Vec<State>,
}

/// Where `variation` goes wrong on `board`, if it does anywhere between the start and the goal.
pub async fn departure(board: &Board, variation: Variation, pace: Pace) -> Result<Option<Departure>, Fault> {
    let [for_wrong, for_right, comparing, pace] = pace.split([3, 2, 2, 1]);
    let graph = board.graph(for_wrong.clone()).await;
    let wrong = variation.sums(board, for_wrong).await?;
    let is_from_start = !matches!(variation, Variation::Reuses(_));
    let right = if is_from_start {
        Sums::of_table(graph.clone(), for_right).await
    } else {
        Sums::to_goal(Shape::plain(graph.clone(), for_right).await, |_| 0)
    };
    let modulus = match variation {
        Variation::Wraps { is_signed } => 1 << (32 - u8::from(is_signed)),
        _ => PRIME,
    };
    let wrong_values = wrong.remainders(modulus, comparing.clone()).await;
    let right_values = right.remainders(PRIME, comparing.clone()).await;
    let live = async |graph: &Graph| {
        leads_to_goal(graph, &graph.postorder(graph.start, comparing.clone()).await, comparing.clone()).await
    };
    let (is_live, seems_live) = (live(&graph).await, live(&wrong.graph).await);
    // What is sent into a dead end never reaches the answer, but what is returned from one does.
    let departs =
        |at: usize| wrong_values[at] != right_values[at] && (!is_from_start || is_live[at] || seems_live[at]);
    let Some(&state) = wrong.order.iter().find(|&&state| departs(state as usize)) else { return Ok(None) };

    let (wrong_terms, right_terms) = ((wrong.terms)(state), (right.terms)(state));
    let stand_in = |term| match variation {
        Variation::Reuses(worth) => u64::from(worth(Revisit::new(&graph, term, &is_live))),
        _ => 0,
    };
    let missing = right_terms
        .iter()
        .filter(|&&term| !wrong_terms.contains(&term) && right_values[term as usize] != stand_in(term));
    let extra =
        wrong_terms.iter().filter(|&&term| !right_terms.contains(&term) && wrong_values[term as usize] != 0);
    Ok(Some(Departure {
        state: graph.state(state),
        is_from_start,
        wrong: variation.print(&wrong, &[state], pace.clone()).await?,
        right: right.exact(&[state], pace).await?,
        culprits: missing.chain(extra).map(|&term| graph.state(term)).collect(),
    }))
}
