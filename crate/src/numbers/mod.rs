//! Whole numbers of any size: exact ([`Tally`]), rough ([`Magnitude`]) and one for each state
//! ([`Ledger`], [`Pool`]).

mod ledger;
mod magnitude;
mod pool;
mod tally;

pub use ledger::Ledger;
pub use magnitude::Magnitude;
pub use pool::Pool;
pub use tally::{Limbs, Tally};
