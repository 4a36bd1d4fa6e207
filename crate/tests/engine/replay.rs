//! Each algorithm as a textbook has it: recursive, on the `Problem` trait alone, and recorded whole.

use std::collections::{HashMap, VecDeque};

use pathtally::numbers::Tally;
use pathtally::problem::{Problem, Reason, State};
use pathtally::search::{Algorithm, Frame, Kind};

/// A step, and all that the algorithm holds just after it.
pub struct Moment {
    pub frame: Frame,
    pub visited: Option<State>,
    pub paths: u64,
    /// Each call's state and first step.
    pub stack: Vec<(State, usize)>,
    pub stored: HashMap<State, u64>,
    pub queue: Vec<State>,
}

pub fn brute_force(problem: &dyn Problem, state: State) -> u64 {
    let legal = moves(problem, state).into_iter().filter(|(_, reason)| reason.is_none());
    u64::from(problem.is_goal(state)) + legal.map(|(target, _)| brute_force(problem, target)).sum::<u64>()
}

/// The states on open cells, by layer, row and column.
pub fn open_states(problem: &dyn Problem) -> Vec<State> {
    let layers = (0..problem.layers()).map(|layer| problem.start().layer.and(Some(layer)));
    let states = layers.flat_map(|layer| problem.grid().cells().map(move |cell| State { cell, layer }));
    states.filter(|state| problem.is_open(state.cell)).collect()
}

fn moves(problem: &dyn Problem, state: State) -> Vec<(State, Option<Reason>)> {
    let tried = (0..problem.move_count()).filter(|&mv| !problem.is_goal(state) && problem.tries(state, mv));
    tried.map(|mv| (problem.target(state, mv), problem.obstacle(state, mv).map(|(why, _)| why))).collect()
}

/// The documented order of each problem, spelled out instead of taken from `Problem::rank`.
fn table_order(name: &str, problem: &dyn Problem) -> Vec<State> {
    let mut states = open_states(problem);
    match name {
        "pipe" => states.sort_by_key(|state| (state.cell, state.layer)),
        "hex" => states.sort_by_key(|state| (state.layer, state.cell)),
        _ => states.sort_by_key(|&at| (problem.is_goal(at), -problem.value(at.cell).unwrap(), at.cell)),
    }
    states
}

pub fn replay(name: &str, problem: &dyn Problem, algorithm: Algorithm) -> Vec<Moment> {
    let (stack, stored, queue) = Default::default();
    let mut run = Run { problem, moments: Vec::new(), stack, stored, queue, visits: 0, found: 0 };
    match algorithm {
        Algorithm::Dfs | Algorithm::Backtrack => _ = run.visit(problem.start(), false),
        Algorithm::Memo => _ = run.visit(problem.start(), true),
        Algorithm::Table => run.fill(&table_order(name, problem)),
        Algorithm::Queue => run.spread((name != "hex").then(|| table_order(name, problem)).as_deref()),
    }
    run.moments
}

struct Run<'a> {
    problem: &'a dyn Problem,
    moments: Vec<Moment>,
    stack: Vec<(State, usize)>,
    stored: HashMap<State, u64>,
    queue: VecDeque<State>,
    visits: u64,
    found: u64,
}

impl Run<'_> {
    fn note(&mut self, kind: Kind, state: State, target: Option<State>, value: Option<u64>) -> &mut Frame {
        let visited = match kind {
            Kind::Enter | Kind::Fill | Kind::Take => Some(state),
            Kind::Reuse => target,
            _ => None,
        };
        let paths = match kind {
            Kind::Found => 1,
            Kind::Reuse => value.unwrap(),
            Kind::Fill | Kind::Take if self.problem.is_goal(state) => value.unwrap(),
            _ => 0,
        };
        self.visits += u64::from(visited.is_some());
        self.found += paths;
        let [step, visits, found] = [self.moments.len() as u64, self.visits, self.found].map(Tally::from);
        let value = value.map(Tally::from);
        let frame = Frame { step, kind, state, target, reason: None, value, from: None, visits, found };
        let (stack, stored, queue) = (self.stack.clone(), self.stored.clone(), self.queue.clone().into());
        self.moments.push(Moment { frame, visited, paths, stack, stored, queue });
        &mut self.moments.last_mut().unwrap().frame
    }

    fn visit(&mut self, state: State, has_memo: bool) -> u64 {
        self.stack.push((state, self.moments.len()));
        self.note(Kind::Enter, state, None, None);
        let mut ways = 0;
        if self.problem.is_goal(state) {
            ways = 1;
            self.note(Kind::Found, state, None, None);
        }
        for (target, reason) in moves(self.problem, state) {
            if reason.is_some() {
                self.note(Kind::Reject, state, Some(target), None).reason = reason;
            } else if let Some(&known) = self.stored.get(&target) {
                ways += known;
                self.note(Kind::Reuse, state, Some(target), Some(known));
            } else {
                ways += self.visit(target, has_memo);
            }
        }
        if has_memo {
            self.stored.insert(state, ways);
        }
        self.note(Kind::Leave, state, None, Some(ways));
        self.stack.pop();
        ways
    }

    fn fill(&mut self, order: &[State]) {
        for &state in order {
            let leads_here = |&parent: &State| moves(self.problem, parent).contains(&(state, None));
            let from: Vec<_> = order.iter().copied().filter(leads_here).collect();
            let sum: u64 = from.iter().map(|parent| self.stored[parent]).sum();
            let ways = if state == self.problem.start() { 1 } else { sum };
            self.stored.insert(state, ways);
            self.note(Kind::Fill, state, None, Some(ways)).from = Some(from);
        }
    }

    /// First in, first out, unless there is an `order`.
    fn spread(&mut self, order: Option<&[State]>) {
        self.queue.push_back(self.problem.start());
        self.stored.insert(self.problem.start(), 1);
        while let Some(state) = self.queue.pop_front() {
            let ways = self.stored[&state];
            self.note(Kind::Take, state, None, Some(ways));
            for (target, reason) in moves(self.problem, state) {
                if reason.is_some() {
                    self.note(Kind::Reject, state, Some(target), None).reason = reason;
                    continue;
                }
                if !self.stored.contains_key(&target) {
                    self.queue.push_back(target);
                }
                if let Some(order) = order {
                    self.queue.make_contiguous().sort_by_key(|state| order.iter().position(|at| at == state));
                }
                *self.stored.entry(target).or_default() += ways;
                self.note(Kind::Send, state, Some(target), Some(ways));
            }
        }
    }
}
