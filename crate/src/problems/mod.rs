//! The problems: rules and text format, a file each.

pub mod downhill;
pub mod hex;
pub mod pipe;

use crate::input::Reader;
use crate::search::Algorithm::{self, Backtrack, Dfs, Memo, Queue, Table};

/// A problem's place in the registry.
pub struct Entry {
    /// Its name in links, attributes and commands.
    pub name: &'static str,
    /// Its text format.
    pub read: Reader,
    /// The algorithms that it offers.
    pub algorithms: &'static [Algorithm],
}

/// Every problem.
pub const ALL: &[Entry] = &[
    Entry { name: "pipe", read: pipe::read, algorithms: &[Dfs, Backtrack, Memo, Table, Queue] },
    Entry { name: "hex", read: hex::read, algorithms: &[Dfs, Memo, Table, Queue] },
    Entry { name: "downhill", read: downhill::read, algorithms: &[Dfs, Memo, Table, Queue] },
];

/// The problem called `name`.
pub fn find(name: &str) -> Option<&'static Entry> {
    ALL.iter().find(|entry| entry.name == name)
}
