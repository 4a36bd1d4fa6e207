//! One state's rules in four bytes.

use super::Moves;
use crate::input::Matrix;
use crate::rules::{Move, Rules, State};

/// All that a search needs to know about one state.
#[derive(Clone, Copy, Debug)]
#[repr(align(4))]
pub struct Node {
    /// The moves that make a step.
    pub tried: Moves,
    /// Those of them that succeed.
    pub legal: Moves,
    /// Whether a path ends here.
    pub is_goal: bool,
    /// Which of the graph's sets of strides its moves have: its layer, or else one less than its reach.
    pub(super) pattern: u8,
}

impl Node {
    /// Appends the nodes of one row of one layer.
    #[inline(always)]
    pub(crate) fn push_row<R: Rules + ?Sized>(rules: &R, layer: u8, row: i32, nodes: &mut Vec<Self>) {
        let layer = rules.start().layer.and(Some(layer));
        nodes.extend(rules.grid().row(row).map(|cell| Self::new(rules, State { cell, layer })));
    }

    /// The same for a matrix of heights, whose states have no layer and try to go down, right, up and left.
    /// `allows` is given two heights, and must refuse equal ones: beyond the edge a cell stands for its neighbour.
    #[inline(always)]
    pub(crate) fn push_row_of_heights(
        &Matrix { rows, cols, ref values, .. }: &Matrix,
        row: i32,
        is_goal: bool,
        allows: impl Fn(i32, i32) -> bool,
        nodes: &mut Vec<Self>,
    ) {
        let heights = |row: i32| &values[(row.clamp(0, rows - 1) * cols) as usize..][..cols as usize];
        let (above, here, below) = (heights(row - 1), heights(row), heights(row + 1));
        let first = nodes.len();
        nodes.resize(
            first + here.len(),
            Self { tried: Moves::of_four([true; 4]), legal: Moves::default(), is_goal, pattern: 0 },
        );
        let nodes = &mut nodes[first..][..here.len()];
        let mut left = here[0];
        for col in 0..here.len() {
            let height = here[col];
            let right = here.get(col + 1).copied().unwrap_or(height);
            nodes[col].legal = Moves::of_four([
                allows(height, below[col]),
                allows(height, right),
                allows(height, above[col]),
                allows(height, left),
            ]);
            left = height;
        }
    }

    /// Asks the rules about `state`.
    #[inline(always)]
    pub(crate) fn new<R: Rules + ?Sized>(rules: &R, state: State) -> Self {
        let is_open = rules.is_open(state.cell);

        let mut node = Self {
            tried: Moves::default(),
            legal: Moves::default(),
            is_goal: is_open && rules.is_goal(state),
            pattern: state.layer.unwrap_or_else(|| rules.reach(state) - 1),
        };
        if is_open && !rules.stops_at(state) {
            for mv in (0..rules.moves().len() as Move).filter(|&mv| rules.tries(state, mv)) {
                node.tried.insert_if(mv, true);
                node.legal.insert_if(mv, rules.obstacle(state, mv).is_none());
            }
        }
        node
    }
}
