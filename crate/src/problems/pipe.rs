//! BOJ 17070 and 17069: push a two-cell pipe from the top left corner until its head is on the last cell.

use std::rc::Rc;

use crate::error::{Fault, Refusal, Warning};
use crate::grid::{Cell, Grid};
use crate::input::{Cases, Line, Matrix, MatrixFormat};
use crate::problem::{Move, Obstacle, Problem, Reason, State};
use crate::random::Random;

/// A move's number is also the direction in which it leaves the pipe.
pub const HORIZONTAL: Move = 0;
/// The second move and direction.
pub const VERTICAL: Move = 1;
/// The third move and direction.
pub const DIAGONAL: Move = 2;

const MOVES: [Cell; 3] = [[0, 1], [1, 0], [1, 1]];
const STARTING_PIPE: [Cell; 2] = [[0, 0], [0, 1]];
const FORMAT: MatrixFormat = MatrixFormat { is_square: true, is_binary: true, min_side: 2, max_side: 512 };

/// A square of open cells (0) and walls (1). A state is the pipe's head and its direction.
pub struct Pipe(Matrix);

/// Reads `N`, then N rows.
pub fn read(lines: &[Line]) -> Result<Cases, Refusal> {
    FORMAT.read(lines, checked)
}

fn checked(walls: Matrix) -> Result<Rc<dyn Problem>, Fault> {
    if STARTING_PIPE.iter().any(|&cell| walls.get(cell) != Some(0)) {
        return Err(Fault::StartWalled);
    }
    Ok(Rc::new(Pipe(walls)))
}

impl Pipe {
    fn last(&self) -> Cell {
        [self.0.rows - 1; 2]
    }
}

/// The two cells that a diagonal move to `head` sweeps besides `head`.
fn sides([row, col]: Cell) -> [Cell; 2] {
    [[row - 1, col], [row, col - 1]]
}

impl Problem for Pipe {
    fn grid(&self) -> Grid {
        self.0.grid()
    }

    fn layers(&self) -> u8 {
        3
    }

    fn start(&self) -> State {
        State { cell: STARTING_PIPE[1], layer: Some(HORIZONTAL) }
    }

    fn is_goal(&self, state: State) -> bool {
        state.cell == self.last()
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.0.get(cell) == Some(0)
    }

    fn move_count(&self) -> Move {
        3
    }

    /// The pipe turns by 45 degrees at most.
    fn tries(&self, state: State, mv: Move) -> bool {
        !matches!((state.layer, mv), (Some(HORIZONTAL), VERTICAL) | (Some(VERTICAL), HORIZONTAL))
    }

    fn target(&self, State { cell: [row, col], .. }: State, mv: Move) -> State {
        let [down, right] = MOVES[usize::from(mv)];
        State { cell: [row + down, col + right], layer: Some(mv) }
    }

    fn obstacle(&self, state: State, mv: Move) -> Option<Obstacle> {
        let head = self.target(state, mv).cell;
        match self.0.get(head) {
            None => Some((Reason::Edge, head)),
            Some(1) => Some((Reason::Wall, head)),
            _ if mv == DIAGONAL => {
                sides(head).into_iter().find(|&side| !self.is_open(side)).map(|side| (Reason::Corner, side))
            }
            _ => None,
        }
    }

    fn rank(&self, state: State) -> u64 {
        self.grid().slot(state.cell) as u64
    }

    fn covers(&self, state: State) -> Vec<Cell> {
        let sides = (state.layer == Some(DIAGONAL)).then(|| sides(state.cell));
        sides.into_iter().flatten().chain([state.cell]).collect()
    }

    fn size(&self) -> Vec<i32> {
        vec![self.0.rows]
    }

    fn value(&self, cell: Cell) -> Option<i32> {
        self.0.get(cell)
    }

    fn build(&self, size: &[i32], value: &dyn Fn(Cell) -> Option<i32>) -> Result<Rc<dyn Problem>, Fault> {
        checked(FORMAT.build(size, &|cell| value(cell).unwrap_or(0))?)
    }

    fn random_value(&self, cell: Cell, roughness: f32, random: &mut Random) -> i32 {
        i32::from(random.chance(0.13 * roughness) && !STARTING_PIPE.contains(&cell) && cell != self.last())
    }

    #[cfg(feature = "mistakes")]
    fn lore(&self) -> &'static crate::mistakes::lore::Lore {
        &crate::mistakes::lore::pipe::LORE
    }

    fn to_text(&self) -> String {
        self.0.to_text(&self.size())
    }

    /// The limits of 17069, which has no bound on the answer and includes every board of 17070.
    fn warnings(&self) -> Vec<Warning> {
        Vec::from_iter(Warning::of_size(&self.size(), 3, 32))
    }
}
