//! Exact answers: machine words until they overflow.

use crate::error::{Fault, Limit};
use crate::graph::{Graph, Id, Neighbours};
use crate::numbers::{Ledger, Magnitude, Pool, Tally};
use crate::pace::Pace;

const MAX_WORK_GIGABYTES: u32 = 50;
const MAX_MEMORY_GIGABYTES: u32 = 1;
/// No state has this many parents, so its uses never run out.
const KEPT: u8 = u8::MAX;

/// The paths from `root` to the states that `ends` accepts.
pub async fn paths(graph: &Graph, root: Id, ends: &dyn Fn(Id) -> bool, pace: Pace) -> Result<Tally, Fault> {
    let [ordering, summing] = pace.split([1, 4]);
    let order = graph.postorder(root, ordering).await;
    let (own, terms) = (|state| u32::from(ends(state)), |state| graph.children(state));
    Recurrence { graph, order: &order, own: &own, terms: &terms }.total(&[root], summing).await
}

/// `value(state) = own(state) + the values of terms(state)`. Every number that a search reports is such a
/// sum: paths, steps, visits and table cells.
#[derive(Clone, Copy)]
pub struct Recurrence<'a> {
    /// The graph whose states have the values.
    pub graph: &'a Graph,
    /// The states to compute, each after its terms. Any other state counts as zero.
    pub order: &'a [Id],
    /// What a state adds by itself.
    pub own: &'a dyn Fn(Id) -> u32,
    /// The states whose values it adds.
    pub terms: &'a dyn Fn(Id) -> Neighbours,
}

/// What computing a [`Recurrence`] exactly would take, in limbs.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    /// The size of all values together.
    pub stored: u64,
    /// The size of all operands of all additions.
    pub added: u64,
}

/// What a pass in rough numbers tells of the exact ones.
struct Forecast {
    cost: Cost,
    values: Vec<Magnitude>,
    /// By state: how many sums read it.
    uses: Vec<u8>,
}

impl Recurrence<'_> {
    /// The sum of the values of `roots`. Each value is freed after its last use.
    pub async fn total(self, roots: &[Id], pace: Pace) -> Result<Tally, Fault> {
        let [in_words, predicting, weighing, in_limbs] = pace.split([1, 1, 1, 9]);
        if let Some(total) = self.total_in_words(roots, in_words).await {
            return Ok(Tally::from(u64::from(total)));
        }
        let Forecast { cost, values, mut uses } = self.forecast(predicting).await;
        Limit::CountWork.check_gigabytes(8 * cost.added, MAX_WORK_GIGABYTES)?;
        for &root in roots {
            uses[root as usize] = KEPT;
        }
        let fits = |limbs: u64| Limit::CountMemory.check_gigabytes(8 * limbs, MAX_MEMORY_GIGABYTES);
        if fits(cost.stored).is_err() {
            fits(self.peak(&values, uses.clone(), weighing).await)?;
        }
        drop(values);
        let mut pool = Pool::new(uses);
        self.each(&in_limbs, |state, own, terms| pool.compute(state, own, terms)).await;
        Ok(pool.sum(roots))
    }

    /// The sum of the values of `roots`, if it fits a word.
    pub async fn total_in_words(self, roots: &[Id], pace: Pace) -> Option<u32> {
        let mut values = vec![0u32; self.graph.state_count()];
        let sum = |values: &[u32], own, terms: &[Id]| {
            terms.iter().fold(own, |sum: u32, &term| sum.saturating_add(values[term as usize]))
        };
        self.each(&pace, |state, own, terms| values[state as usize] = sum(&values, own, terms)).await;
        Some(sum(&values, 0, roots)).filter(|&total| total < u32::MAX)
    }

    /// Predicts the work and memory from rough values, so that a refusal is quick.
    pub async fn cost(self, pace: Pace) -> Cost {
        self.forecast(pace).await.cost
    }

    /// Every value, kept.
    pub async fn ledger(self, cost: Cost, pace: Pace) -> Ledger {
        let mut ledger = Ledger::with_capacity(self.graph.state_count(), cost.stored as usize);
        let mut value = Tally::default();
        self.each(&pace, |state, own, terms| {
            value.reset(u64::from(own));
            for &term in terms {
                value += ledger.get(term);
            }
            ledger.set(state, value.limbs());
        })
        .await;
        ledger
    }

    async fn forecast(self, pace: Pace) -> Forecast {
        let states = self.graph.state_count();
        let (mut cost, mut values, mut uses) =
            (Cost::default(), vec![Magnitude::ZERO; states], vec![0; states]);
        self.each(&pace, |state, own, terms| {
            let mut value = Magnitude::from(own);
            for &term in terms {
                value += values[term as usize];
                cost.added += values[term as usize].limb_count();
                uses[term as usize] += 1;
            }
            values[state as usize] = value;
            cost.stored += value.limb_count();
        })
        .await;
        Forecast { cost, values, uses }
    }

    /// The most limbs that a [`Pool`] would hold at once.
    async fn peak(self, values: &[Magnitude], mut uses: Vec<u8>, pace: Pace) -> u64 {
        let (mut live, mut peak) = (0, 0);
        self.each(&pace, |state, _, terms| {
            live += values[state as usize].limb_count();
            peak = peak.max(live);
            for &term in terms {
                uses[term as usize] -= 1;
                if uses[term as usize] == 0 {
                    live -= values[term as usize].limb_count();
                }
            }
        })
        .await;
        peak
    }

    fn each(self, pace: &Pace, mut visit: impl FnMut(Id, u32, &[Id])) -> impl Future<Output = ()> {
        let visit = move |&state: &Id| visit(state, (self.own)(state), &(self.terms)(state));
        pace.for_each(self.order.iter(), self.order.len(), visit)
    }
}
