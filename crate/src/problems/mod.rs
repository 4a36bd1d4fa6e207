//! The problems: rules and text format, a file each.

pub mod downhill;
pub mod hex;
pub mod pipe;

use std::rc::Rc;

use crate::input::{self, Reader};
use crate::problem::Problem;
use crate::search::Algorithm::{self, Backtrack, Dfs, Memo, Queue, Table};

/// A problem's place in the registry.
pub struct Entry {
    /// Its name in links, attributes and commands.
    pub name: &'static str,
    /// Its text format.
    pub read: Reader,
    /// Any input of a size that the judge could give. Other boards are built from it.
    pub example: &'static str,
    /// The algorithms that it offers.
    pub algorithms: &'static [Algorithm],
}

impl Entry {
    /// The board of its example.
    pub fn specimen(&self) -> Rc<dyn Problem> {
        input::read(self.example, self.read).expect("a problem reads its own example").remove(0).0
    }
}

/// Every problem.
pub const ALL: &[Entry] = &[
    Entry {
        name: "pipe",
        read: pipe::read,
        example: "3\n000\n000\n000",
        algorithms: &[Dfs, Backtrack, Memo, Table, Queue],
    },
    Entry { name: "hex", read: hex::read, example: "1", algorithms: &[Dfs, Memo, Table, Queue] },
    Entry {
        name: "downhill",
        read: downhill::read,
        example: "1 1\n1",
        algorithms: &[Dfs, Memo, Table, Queue],
    },
];

/// The problem called `name`.
pub fn find(name: &str) -> Option<&'static Entry> {
    ALL.iter().find(|entry| entry.name == name)
}
