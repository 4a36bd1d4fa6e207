//! Whole numbers of any size: exact ([`Tally`]), rough ([`Magnitude`]) and one for each state ([`Ledger`]).

mod ledger;
mod magnitude;
mod tally;

pub use ledger::Ledger;
pub use magnitude::Magnitude;
pub use tally::{Limbs, Tally};
