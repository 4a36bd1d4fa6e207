//! Rules compiled for speed: states are numbers, moves are bits, and making a move is one addition.

mod moves;
mod node;
mod postorder;

use std::ops::Range;
use std::rc::Rc;

pub use moves::{MoveOrder, Moves, Neighbours};
pub use node::Node;

use crate::grid::{Cell, Grid};
use crate::progress::Progress;
use crate::rules::{Move, Obstacle, Rules, State};

/// A state's number: by layer, then by slot.
pub type Id = u32;

/// The states of a board and the moves between them.
#[derive(Clone)]
pub struct Graph {
    /// The rules.
    pub rules: Rc<dyn Rules>,
    /// The box around the board.
    pub grid: Grid,
    starts: Range<Id>,
    order: MoveOrder,
    /// The states in each layer, or 0 if states have no layer.
    layer_size: usize,
    nodes: Vec<Node>,
    /// By a node's pattern and move: what the move adds to a state's number.
    strides: Vec<[i32; 8]>,
    /// Each distinct move and stride, for finding the states that lead to a state.
    arrivals: Vec<(Move, i32)>,
}

impl Graph {
    /// Asks the rules about every state. The graph numbers the moves as `order` tries them.
    pub async fn compile(rules: Rc<dyn Rules>, order: MoveOrder, progress: Progress) -> Self {
        let grid = rules.grid();
        let total = grid.slots() * usize::from(rules.layers());
        let mut nodes = Vec::with_capacity(total);
        for layer in 0..rules.layers() {
            for row in 0..grid.rows {
                let first = nodes.len();
                rules.compile_row(layer, grid.top + row, &mut nodes);
                order.renumber(&mut nodes[first..]);
                if row % 32 == 31 {
                    progress.pause(nodes.len(), total).await;
                }
            }
        }
        let start = rules.start();
        let layer_size = if start.layer.is_some() { grid.slots() } else { 0 };
        let first = (usize::from(start.layer.unwrap_or(0)) * layer_size + grid.slot(start.cell)) as Id;
        let starts = first..first + rules.start_count() as Id;
        let mut graph =
            Self { rules, grid, starts, order, layer_size, nodes, strides: Vec::new(), arrivals: Vec::new() };
        for layer in 0..graph.rules.layers() {
            for reach in 0..graph.rules.longest_reach() {
                graph.add_pattern(State { layer: start.layer.and(Some(layer)), ..start }, reach + 1);
            }
        }
        graph
    }

    /// Adds the strides of the states that have the layer of `example`, and `reach`.
    fn add_pattern(&mut self, example: State, reach: u8) {
        let layer = |state: State| i32::from(state.layer.unwrap_or(0));
        let mut strides = [0; 8];
        for mv in 0..self.rules.moves().len() as Move {
            let usual = self.order.usual(mv);
            let layers = layer(self.rules.target(example, usual)) - layer(example);
            let slots = self.grid.stride(self.rules.moves()[usize::from(usual)]);
            let stride = layers * self.layer_size as i32 + i32::from(reach) * slots;
            strides[usize::from(mv)] = stride;
            if !self.arrivals.contains(&(mv, stride)) {
                self.arrivals.push((mv, stride));
            }
        }
        self.strides.push(strides);
    }

    /// Where the searches begin, one after another. There is at least one.
    pub fn starts(&self) -> Range<Id> {
        self.starts.clone()
    }

    /// The paths that begin and end on `state`: one on a start, unless that is a wall.
    pub fn empty_paths(&self, state: Id) -> u32 {
        u32::from(self.starts.contains(&state) && self.rules.is_open(self.state(state).cell))
    }

    /// Where a move ends, even off the board, and what stops it.
    pub fn attempt(&self, state: Id, mv: Move) -> (State, Option<Obstacle>) {
        let state = self.state(state);
        let mv = self.order.usual(mv);
        (self.rules.target(state, mv), self.rules.obstacle(state, mv))
    }

    /// The same states with other rules for moving: a move that is tried is legal if `is_legal` says so.
    pub async fn with_legal_moves(&self, is_legal: &dyn Fn(State, Move) -> bool, progress: Progress) -> Self {
        let mut graph = self.clone();
        let change = |(node, id): (&mut Node, Id)| {
            let state = self.state(id);
            node.legal = Moves::default();
            for mv in node.tried.iter() {
                node.legal.insert_if(mv, is_legal(state, self.order.usual(mv)));
            }
        };
        progress.for_each(graph.nodes.iter_mut().zip(0..), self.state_count(), change).await;
        graph
    }

    /// One more than the largest state number. Walls have numbers too.
    pub fn state_count(&self) -> usize {
        self.nodes.len()
    }

    /// The moves of `state`.
    #[inline(always)]
    pub fn node(&self, state: Id) -> Node {
        self.nodes[state as usize]
    }

    /// Where a legal move ends.
    #[inline(always)]
    pub fn target(&self, state: Id, mv: Move) -> Id {
        state.wrapping_add_signed(self.stride(self.node(state), mv))
    }

    /// What a move adds to the number of the state that has `node`.
    #[inline(always)]
    pub fn stride(&self, node: Node, mv: Move) -> i32 {
        self.strides[usize::from(node.pattern)][usize::from(mv & 7)]
    }

    /// Where some legal moves end.
    #[inline(always)]
    pub fn targets(&self, state: Id, moves: Moves) -> impl Iterator<Item = Id> {
        let strides = &self.strides[usize::from(self.node(state).pattern)];
        moves.iter().map(move |mv| state.wrapping_add_signed(strides[usize::from(mv & 7)]))
    }

    /// Where all legal moves end.
    #[inline(always)]
    pub fn children(&self, state: Id) -> Neighbours {
        self.targets(state, self.node(state).legal).collect()
    }

    /// The states with a legal move to `state`, each with that move.
    pub fn parents(&self, state: Id) -> impl Iterator<Item = (Id, Move)> {
        self.arrivals.iter().filter_map(move |&(mv, stride)| {
            let parent = state.wrapping_add_signed(-stride);
            let is_legal = self.nodes.get(parent as usize)?.legal.contains(mv);
            (is_legal && self.target(parent, mv) == state).then_some((parent, mv))
        })
    }

    /// The slot of the cell that `state` is on.
    #[inline(always)]
    pub fn slot(&self, state: Id) -> usize {
        state as usize - usize::from(self.node(state).pattern) * self.layer_size
    }

    /// What `state` adds to the value of a path.
    pub fn weight(&self, state: Id) -> i64 {
        self.weight_among(self.rules.weights(), state)
    }

    /// The same, for a loop that has asked the rules for their `weights` once.
    #[inline(always)]
    pub(crate) fn weight_among(&self, weights: &[i32], state: Id) -> i64 {
        weights.get(self.slot(state)).map_or(1, |&weight| weight.into())
    }

    /// The coordinates behind a number.
    pub fn state(&self, state: Id) -> State {
        State {
            cell: self.grid.cell(self.slot(state)),
            layer: (self.layer_size > 0).then_some(self.node(state).pattern),
        }
    }

    /// The number of a state, if the board has it.
    pub fn id(&self, cell: Cell, layer: u8) -> Option<Id> {
        let exists = self.grid.contains(cell) && layer < self.rules.layers();
        exists.then(|| (usize::from(layer) * self.layer_size + self.grid.slot(cell)) as Id)
    }

    /// The same, for a state. One without a layer is on the first.
    pub fn id_of(&self, state: State) -> Option<Id> {
        self.id(state.cell, state.layer.unwrap_or(0))
    }

    /// The numbers of one layer, in the order of their slots. None for a layer that the board lacks.
    pub fn layer(&self, layer: u8) -> Range<Id> {
        let first = usize::from(layer) * self.grid.slots();
        first as Id..(first + self.grid.slots()).min(self.nodes.len()) as Id
    }
}
