//! An exact sum over a graph, in as little memory as it takes, or a refusal before the long work begins.

use super::BestValues;
use crate::error::{Cause, Limit};
use crate::graph::{Graph, Id};
use crate::numbers::{Magnitude, Pool, Tally};
use crate::progress::Progress;

const MAX_WORK_GIGABYTES: u32 = 50;
const MAX_MEMORY_GIGABYTES: u32 = 1;
/// While no value is longer than its even share of these, a sum is within both limits and needs no prediction.
const SAFE_LIMBS: usize = 1 << 24;
/// No state has this many parents, so its uses never run out.
const KEPT: u8 = u8::MAX;

/// A [`super::Recurrence`] whose rules can be inlined, which halves the time of a count.
pub struct Solver<'a, Own, Terms> {
    pub graph: &'a Graph,
    pub order: &'a [Id],
    pub own: Own,
    pub terms: Terms,
}

/// What computing every value exactly would take, in limbs.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    /// The size of all values together.
    pub stored: u64,
    /// The size of all operands of all additions.
    pub added: u64,
}

/// What a pass in rough numbers tells of the exact ones.
pub struct Estimate {
    pub cost: Cost,
    values: Vec<Magnitude>,
}

impl<Own: Fn(Id) -> u32, Terms: Fn(Id) -> Ids, Ids: IntoIterator<Item = Id>> Solver<'_, Own, Terms> {
    pub async fn total(self, roots: &[Id], progress: Progress) -> Result<Tally, Cause> {
        let [counting, trying, predicting, summing] = progress.split([1, 4, 2, 6]);
        let mut uses = vec![0; self.graph.state_count()];
        self.each(&counting, |state| {
            (self.terms)(state).into_iter().for_each(|term| uses[term as usize] += 1);
        })
        .await;
        for &root in roots {
            uses[root as usize] = KEPT;
        }
        if let Some(total) = self.sum(roots, uses.clone(), SAFE_LIMBS / uses.len(), &trying).await {
            progress.report(1, 1);
            return Ok(total);
        }
        self.check_limits(&uses, &predicting).await?;
        Ok(self.sum(roots, uses, usize::MAX, &summing).await.expect("no value is that long"))
    }

    pub async fn best_values(self, progress: Progress) -> BestValues {
        let (combine, weights) = (self.graph.rules.combine(), self.graph.rules.weights());
        let mut values = BestValues::new(combine, self.graph.state_count());
        self.each(&progress, |state| {
            let mut best = ((self.own)(state) > 0).then_some(0);
            for term in (self.terms)(state) {
                best = combine.best(best, values.get(term));
            }
            values.set(state, best.map(|best| best + self.graph.weight_among(weights, state)));
        })
        .await;
        values
    }

    /// Gives up at the first value of more than `longest` limbs.
    async fn sum(&self, roots: &[Id], uses: Vec<u8>, longest: usize, progress: &Progress) -> Option<Tally> {
        let mut pool = Pool::new(uses);
        let mut fits = true;
        let sums = self.order.iter().take_while(|&&state| {
            fits = pool.compute(state, (self.own)(state), (self.terms)(state)) <= longest;
            fits
        });
        progress.for_each(sums, self.order.len(), |_| {}).await;
        fits.then(|| pool.sum(roots))
    }

    async fn check_limits(&self, uses: &[u8], progress: &Progress) -> Result<(), Cause> {
        let [predicting, measuring] = progress.split([2, 1]);
        let Estimate { cost, values } = self.estimate(&predicting).await;
        Limit::CountWork.check_gigabytes(8 * cost.added, MAX_WORK_GIGABYTES)?;
        let fits = |limbs: u64| Limit::CountMemory.check_gigabytes(8 * limbs, MAX_MEMORY_GIGABYTES);
        if fits(cost.stored).is_ok() {
            Ok(())
        } else {
            fits(self.peak(&values, uses.to_vec(), &measuring).await)
        }
    }

    pub async fn estimate(&self, progress: &Progress) -> Estimate {
        let mut cost = Cost::default();
        let mut values = vec![Magnitude::ZERO; self.graph.state_count()];
        self.each(progress, |state| {
            let mut value = Magnitude::from((self.own)(state));
            let mut added = 0;
            for term in (self.terms)(state) {
                value += values[term as usize];
                added += values[term as usize].limb_count();
            }
            values[state as usize] = value;
            cost.added += added;
            cost.stored += value.limb_count();
        })
        .await;
        Estimate { cost, values }
    }

    /// The most limbs that a [`Pool`] would hold at once.
    async fn peak(&self, values: &[Magnitude], mut uses: Vec<u8>, progress: &Progress) -> u64 {
        let mut live = 0;
        let mut peak = 0;
        self.each(progress, |state| {
            live += values[state as usize].limb_count();
            peak = peak.max(live);
            for term in (self.terms)(state) {
                uses[term as usize] -= 1;
                if uses[term as usize] == 0 {
                    live -= values[term as usize].limb_count();
                }
            }
        })
        .await;
        peak
    }

    fn each(&self, progress: &Progress, visit: impl FnMut(Id)) -> impl Future<Output = ()> {
        progress.for_each(self.order.iter().copied(), self.order.len(), visit)
    }
}
