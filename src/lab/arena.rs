//! Matches between two players: each opening twice, with the colours exchanged.

use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use super::statistics::{DECISIVE_RATIO, Results};
use crate::engine::{Computer, Level, Stop};
use crate::game::{Contest, Step, Stone, join_points};
use crate::gomocup::{Manager, MoveBudget};
use crate::words::worded;

/// The first line of a file of games.
const HEADER: &str = "opening\tblack\twhite\tresult\tfault\tmoves";

pub struct Match {
    /// Each a Gomocup command, or `level:N`.
    pub players: [String; 2],
    /// Used in order, and again if there are too few.
    pub openings: Vec<Contest>,
    pub pairs: usize,
    pub allowance: MoveBudget,
    /// How late an answer may be.
    pub margin: Duration,
    pub concurrency: usize,
    /// The two Elo differences that a sequential test decides between.
    pub hypotheses: Option<[f64; 2]>,
    /// Whether a fault loses one game, rather than ending the match.
    pub count_faults: bool,
}

#[derive(Default)]
pub struct Summary {
    pub results: Results,
    pub faults: Vec<String>,
    /// Each player's longest time for a move.
    pub slowest: [Duration; 2],
}

enum Player {
    Program(Box<Manager>),
    Level(Level),
}

impl Player {
    fn new(command: &str) -> Result<Self> {
        Ok(match command.strip_prefix("level:") {
            Some(level) => Self::Level(level.parse()?),
            None => Self::Program(Box::new(Manager::spawn(command).map_err(worded)?)),
        })
    }
}

struct Played {
    /// Which player had black.
    black: usize,
    contest: Contest,
    winner: Option<Stone>,
    fault: Option<String>,
    slowest: [Duration; 2],
}

impl Match {
    /// Plays the match, and writes each game to `games` as its pair ends.
    pub fn play(&self, games: &mut impl Write) -> Result<Summary> {
        let seats = (0..self.concurrency)
            .map(|_| Ok([Player::new(&self.players[0])?, Player::new(&self.players[1])?]));
        let seats = seats.collect::<Result<Vec<_>>>()?;
        let (next, stop) = (&AtomicUsize::new(0), &Stop::default());
        let (sender, finished) = mpsc::channel();
        thread::scope(|scope| {
            for mut players in seats {
                let sender = sender.clone();
                scope.spawn(move || {
                    while let pair = next.fetch_add(1, Ordering::Relaxed)
                        && pair < self.pairs
                        && let Some(first) = self.game(&mut players, pair, 0, stop)
                        && let Some(second) = self.game(&mut players, pair, 1, stop)
                        && sender.send((pair, [first, second])).is_ok()
                    {}
                });
            }
            drop(sender);
            let summary = self.tally(finished.iter(), games);
            stop.stop();
            summary
        })
    }

    fn tally(
        &self,
        pairs: impl Iterator<Item = (usize, [Played; 2])>,
        out: &mut impl Write,
    ) -> Result<Summary> {
        let (bar, mut summary) = (super::progress_bar(2 * self.pairs as u64), Summary::default());
        writeln!(out, "{HEADER}")?;
        for (pair, games) in pairs {
            let opening = pair % self.openings.len() + 1;
            for game in &games {
                writeln!(out, "{opening}\t{}", self.row(game)).context("cannot save a game")?;
                if let Some(fault) = &game.fault {
                    summary.faults.push(format!("opening {opening}: {fault}"));
                }
                summary.slowest =
                    [0, 1].map(|player| summary.slowest[player].max(game.slowest[player]));
            }
            if let Some(fault) = summary.faults.first().filter(|_| !self.count_faults) {
                bail!("{fault} (--count-faults scores this as a loss)");
            }
            summary.results.add(games.map(|game| match game.winner {
                None => 1,
                Some(winner) => 2 * usize::from(winner.index() == game.black),
            }));
            bar.inc(2);
            bar.set_message(summary.results.to_string());
            let ratio = self.hypotheses.map(|elos| summary.results.log_likelihood_ratio(elos));
            if ratio.is_some_and(|ratio| ratio.abs() >= DECISIVE_RATIO) {
                break;
            }
        }
        bar.finish_and_clear();
        Ok(summary)
    }

    fn row(&self, game: &Played) -> String {
        let [black, white] =
            [game.black, 1 - game.black].map(|player| crate::text::one_line(&self.players[player]));
        let result = game.winner.map_or("draw".into(), |winner| winner.to_string());
        let (fault, moves) =
            (game.fault.as_deref().unwrap_or("-"), join_points(game.contest.game().points()));
        format!("{black}\t{white}\t{result}\t{fault}\t{moves}")
    }

    /// `None` if the match was stopped.
    fn game(
        &self,
        players: &mut [Player; 2],
        pair: usize,
        black: usize,
        stop: &Stop,
    ) -> Option<Played> {
        let contest = self.openings[pair % self.openings.len()].clone();
        let mut game =
            Played { black, contest, winner: None, fault: None, slowest: Default::default() };
        let mut computers = [None, None];
        while let Some(stone) = game.contest.position().to_move() {
            let seat = stone.index() ^ black;
            let step = match &mut players[seat] {
                Player::Program(remote) => {
                    self.ask(remote, &game.contest, &mut game.slowest[seat], stop)
                }
                Player::Level(level) => {
                    let computer = computers[seat]
                        .get_or_insert_with(|| Computer::new(*level, (2 * pair + seat) as u64));
                    let asked = Instant::now();
                    let step = computer.decide(&game.contest, stop);
                    game.slowest[seat] = asked.elapsed().max(game.slowest[seat]);
                    Ok(step)
                }
            };
            if stop.is_stopped() {
                return None;
            }
            let step = step.and_then(|step| step.context("no move was made"));
            if let Err(fault) = step.and_then(|step| game.contest.apply(step).map_err(worded)) {
                let fault = Some(format!("{stone}: {fault}"));
                return Some(Played { winner: Some(stone.opponent()), fault, ..game });
            }
        }
        Some(Played { winner: game.contest.outcome()?.winner, ..game })
    }

    fn ask(
        &self,
        remote: &mut Manager,
        contest: &Contest,
        slowest: &mut Duration,
        stop: &Stop,
    ) -> Result<Option<Step>> {
        let point = remote.ask(contest.game(), self.allowance, stop).map_err(worded)?;
        let (taken, turn) = (remote.thought(), self.allowance.turn);
        *slowest = taken.max(*slowest);
        let (name, used, given) = (remote.name(), taken.as_millis(), turn.as_millis());
        ensure!(taken <= turn + self.margin, "{name} lost on time: {used} ms of {given}");
        Ok(point.map(Step::Place))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rules;

    #[test]
    fn the_moves_of_a_level_are_timed_too() {
        let ample = Duration::from_secs(10);
        let plan = Match {
            players: ["level:1".into(), "level:2".into()],
            openings: vec![Contest::casual(Rules::GOMOKU)],
            pairs: 1,
            allowance: MoveBudget { turn: ample, clock: None, nodes: None, grace: ample },
            margin: ample,
            concurrency: 1,
            hypotheses: None,
            count_faults: false,
        };
        let slowest = plan.play(&mut Vec::new()).unwrap().slowest;
        assert!(!slowest.contains(&Duration::ZERO), "{slowest:?}");
    }
}
