//! Depth-first proof-number search: it always works on the line that is nearest to a decision.

use super::fours::Win;
use super::goal::{Breadth, Goal, Outcome};
use super::graph::{NodeId, Numbers};
use super::moves::Opened;
use super::state::Solver;
use crate::board::Threat;

/// Where the work below a node goes on.
struct Lead {
    /// The edge whose child is nearest to failing.
    best: usize,
    /// How near the second one is.
    runner_up: u32,
}

impl Solver<'_, '_> {
    pub(super) fn by_threes(&mut self, plies: u16, breadth: Breadth) -> Outcome {
        let goal = Goal { attacker: self.board.next(), plies, breadth, path: 0 };
        while let Some(root) = self.open(goal) {
            let most = Numbers { succeed: Numbers::INFINITE, fail: Numbers::INFINITE };
            self.develop(root, goal, most);
            if let Some(win) = self.memory.win(self.board.hash()).filter(|win| win.plies <= plies) {
                return Outcome::Win(win);
            } else if self.memory.graph.node(root).numbers == Numbers::FAILED {
                return Outcome::None;
            } else if self.meter.is_over() {
                break;
            }
            self.memory.make_room();
        }
        Outcome::Unknown
    }

    /// The node of the board's position; `None` if the budget ran out while it was being made.
    fn open(&mut self, goal: Goal) -> Option<NodeId> {
        let key = goal.key(self.board.hash());
        if let Some(known) = self.memory.graph.find(key) {
            return Some(known);
        }
        self.meter.count_node();
        let is_attacking = self.board.next() == goal.attacker;
        let opened = if is_attacking { self.attacks(goal) } else { self.defences(goal) };
        if self.meter.is_over() && !matches!(opened, Opened::Won(_)) {
            return None;
        }
        let graph = &mut self.memory.graph;
        Some(match opened {
            Opened::Won(win) => {
                let id = graph.add(key, Numbers::SUCCEEDED, win.plies, &[]);
                self.memory.note_win(self.board.hash(), win);
                id
            }
            Opened::Escaped => graph.add(key, Numbers::SUCCEEDED, 0, &[]),
            Opened::Moves { edges, ignored } => {
                let id = graph.add(key, Numbers { succeed: 1, fail: 1 }, ignored, &edges);
                self.update(id, goal);
                id
            }
        })
    }

    /// Works below a node until it is settled, or one of its numbers reaches that of `most`.
    fn develop(&mut self, id: NodeId, goal: Goal, most: Numbers) {
        while !self.memory.graph.node(id).numbers.is_settled() {
            let Lead { best, runner_up } = self.update(id, goal);
            let graph = &self.memory.graph;
            let numbers = graph.node(id).numbers;
            if numbers.succeed >= most.succeed
                || numbers.fail >= most.fail
                || self.meter.is_over()
                || self.memory.is_full()
            {
                return;
            }
            let edge = graph.edges(id)[best];
            let child_most =
                child_limits(most, numbers, runner_up, graph.numbers_after(&edge), edge.cost);
            let goal = goal.after_move(self.attacker_chooses(goal).then_some(edge.cell));
            self.board.play(edge.cell);
            if let Some(child) = edge.child.or_else(|| self.open(goal)) {
                self.memory.graph.connect(id, best, child);
                self.develop(child, goal, child_most);
            }
            self.board.undo();
        }
    }

    /// Whether the attacker is to move, and has no four to block.
    fn attacker_chooses(&self, goal: Goal) -> bool {
        self.board.next() == goal.attacker
            && !self.board.has(goal.attacker.opponent(), Threat::Five)
    }

    /// Sets an unsettled node's numbers from its children's.
    fn update(&mut self, id: NodeId, goal: Goal) -> Lead {
        let graph = &mut self.memory.graph;
        let (mut best, mut least, mut runner_up) = (0, Numbers::INFINITE, Numbers::INFINITE);
        let mut sum = 0_u64;
        for (at, edge) in graph.edges(id).iter().enumerate() {
            let mut child = graph.numbers_after(edge);
            if !child.is_settled() {
                child.fail = (child.fail + u32::from(edge.cost)).min(Numbers::INFINITE - 1);
            }
            sum += u64::from(child.succeed);
            if child.fail < least {
                (best, runner_up, least) = (at, least, child.fail);
            } else {
                runner_up = runner_up.min(child.fail);
            }
        }
        let is_attacking = self.board.next() == goal.attacker;
        let fail = sum.min(u64::from(Numbers::INFINITE) - 1) as u32;
        let numbers = match (least, fail) {
            (0, _) => Numbers::SUCCEEDED,
            (_, 0) => Numbers::FAILED,
            (succeed, fail) => Numbers { succeed, fail },
        };
        graph.node_mut(id).numbers = numbers;

        let plies_after = |child: Option<NodeId>| child.map_or(0, |id| graph.node(id).plies) + 1;
        if is_attacking && numbers == Numbers::SUCCEEDED {
            let edge = graph.edges(id)[best];
            let win = Win { first: edge.cell, plies: plies_after(edge.child) };
            graph.node_mut(id).plies = win.plies;
            if self.attacker_chooses(goal) {
                self.memory.killers.insert(goal.path, win.first);
            }
            self.memory.note_win(self.board.hash(), win);
        } else if !is_attacking && numbers == Numbers::FAILED {
            let defences = graph.edges(id).iter().map(|edge| plies_after(edge.child));
            graph.node_mut(id).plies = defences.fold(graph.node(id).plies, u16::max);
        }
        Lead { best, runner_up }
    }
}

/// The numbers at which the work leaves a node's best child. Both are above the child's own, or
/// the search would go to and fro without opening a node, and so never look at the clock.
fn child_limits(most: Numbers, own: Numbers, runner_up: u32, child: Numbers, cost: u16) -> Numbers {
    // Going a little past the second best move saves switching to and fro between them.
    let fail = most.succeed.min(runner_up + runner_up / 3 + 1) - u32::from(cost);
    // Sums count a transposition many times over, so they can reach the ceiling, which hides `cost`.
    Numbers { succeed: most.fail - own.fail + child.succeed, fail: fail.max(child.fail + 1) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_child_has_room_to_work_even_at_the_ceiling() {
        let ceiling = Numbers::INFINITE - 1;
        let most = Numbers { succeed: Numbers::INFINITE, fail: Numbers::INFINITE };
        for work in [1, 500, ceiling - 30, ceiling - 1, ceiling] {
            for cost in [0, 1, 30, u16::MAX] {
                let child = Numbers { succeed: work, fail: work };
                let own = Numbers { succeed: (work + u32::from(cost)).min(ceiling), fail: work };
                for runner_up in [own.succeed, Numbers::INFINITE] {
                    let limits = child_limits(most, own, runner_up, child, cost);
                    assert!(limits.succeed > work && limits.fail > work, "{work} and {cost}");
                }
            }
        }
    }
}
