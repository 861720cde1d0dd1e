//! Our engine behind the protocol.

mod report;
mod yixin;

use std::io::{self, Read, Write};
use std::time::Instant;

use super::WIN;
use super::inbox::{self, Received};
use super::message::{LONGEST_LINE, PointError, TooLong, format_point, parse_point, split_word};
use super::settings::Settings;
use crate::engine::{Analysis, Engine, Limits, OpeningPlayer, Stop};
use crate::game::{
    Choice, Contest, MoveError, Opening, Point, Position, Rules, RulesError, Step, Stone, Terms,
};
use crate::text;
use report::Reporter;

/// Answers a manager's commands until END, or the end of the input.
pub fn serve(
    engine: Engine,
    input: impl Read + Send + 'static,
    mut output: impl Write,
) -> io::Result<()> {
    let mut server = Server {
        engine,
        output: &mut output,
        stop: Stop::default(),
        settings: Settings::default(),
        size: None,
        stones: Vec::new(),
        blocked: Vec::new(),
    };
    let mut commands = inbox::commands(input)?;
    while let Some((line, stop)) = commands.next() {
        server.stop = stop;
        match server.obey(line, &mut commands.by_ref().map(|(line, _)| line)) {
            Ok(None) => continue,
            Ok(Some(answer)) => writeln!(server.output, "{answer}")?,
            Err(refusal) => writeln!(server.output, "ERROR {refusal}")?,
        }
        server.output.flush()?;
    }
    Ok(())
}

#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error("a line is longer than {LONGEST_LINE} bytes")]
    TooLong,
    #[error("the board size must be {WIN} to {max}, not \"{0}\"", max = Rules::MAX_SIZE)]
    Size(String),
    #[error("the board must be square")]
    NotSquare,
    #[error("START must come first")]
    NotStarted,
    #[error("{0}")]
    Setting(String),
    #[error("\"{0}\" is not a stone (x,y,1 or x,y,2)")]
    Stone(String),
    #[error("\"{0}\" is not a whole number")]
    Number(String),
    #[error("{0} is already taken")]
    Taken(String),
    #[error("there is no stone on {0}")]
    Empty(String),
    #[error("SWAP2BOARD takes 0, 3 or 5 stones, not {0}")]
    Offer(usize),
    #[error("no legal move is left")]
    NoMove,
    #[error(transparent)]
    Point(#[from] PointError),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Move(#[from] MoveError),
}

/// The protocol names owners, not colours.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    Engine,
    Opponent,
}

struct Server<'a> {
    engine: Engine,
    output: &'a mut dyn Write,
    /// For the command that is being obeyed.
    stop: Stop,
    settings: Settings,
    size: Option<usize>,
    stones: Vec<(Point, Owner)>,
    /// The points that the engine is asked not to play.
    blocked: Vec<Point>,
}

impl Server<'_> {
    fn obey(
        &mut self,
        line: Received,
        more: &mut impl Iterator<Item = Received>,
    ) -> Result<Option<String>, Refusal> {
        let line = line.map_err(|TooLong| Refusal::TooLong)?;
        let (command, rest) = split_word(&line);
        let answer = match command.as_str() {
            "INFO" => {
                self.settings.set(rest);
                return Ok(None);
            }
            "ABOUT" => format!("name=\"gomoku\", version=\"{}\"", env!("CARGO_PKG_VERSION")),
            "START" => match rest.split_once(' ') {
                None => self.start(rest)?,
                Some((width, height)) if width == height.trim() => {
                    self.settings.speaks_yixin = true;
                    self.start(width)?
                }
                Some(_) => return Err(Refusal::NotSquare),
            },
            "RECTSTART" => match rest.split_once(',') {
                Some((width, height)) if width.trim() == height.trim() => {
                    self.start(width.trim())?
                }
                _ => return Err(Refusal::NotSquare),
            },
            "RESTART" => self.start(&self.rules()?.size().to_string())?,
            "BEGIN" => self.play()?,
            "TURN" => self.turn(rest)?,
            "TAKEBACK" => self.take_back(rest)?,
            "BOARD" | "SWAP2BOARD" => match read_block(more) {
                None => return Ok(None),
                Some(block) if command == "BOARD" => {
                    self.set_up(&block?).and_then(|()| self.play())?
                }
                Some(block) => self.swap2(&block?)?,
            },
            _ => return self.obey_yixin((&command, rest), &line, more),
        };
        Ok(Some(answer))
    }

    fn rules(&self) -> Result<Rules, Refusal> {
        Ok(Rules::new(self.size.ok_or(Refusal::NotStarted)?, WIN)?
            .with_rule(self.settings.rule())?)
    }

    fn start(&mut self, size: &str) -> Result<String, Refusal> {
        let fits = |size: &usize| (WIN..=Rules::MAX_SIZE).contains(size);
        self.size =
            Some(size.parse().ok().filter(fits).ok_or_else(|| Refusal::Size(text::excerpt(size)))?);
        self.stones.clear();
        self.settings.start_game();
        // A first search builds the pattern tables, which is better done off the clock.
        let (position, limits) = (Position::new(self.rules()?), Limits::new().depth(1));
        Engine::new().with_memory(0).analyze(&position, &limits, &self.stop, |_| ());
        Ok("OK".into())
    }

    fn turn(&mut self, point: &str) -> Result<String, Refusal> {
        let point = self.vacant(&self.stones, point)?;
        self.check_settings()?;
        self.stones.push((point, Owner::Opponent));
        self.play()
    }

    fn take_back(&mut self, text: &str) -> Result<String, Refusal> {
        let point = parse_point(self.rules()?, text)?;
        let at = self.stones.iter().position(|&(stone, _)| stone == point);
        self.stones.remove(at.ok_or_else(|| Refusal::Empty(text::excerpt(text)))?);
        Ok("OK".into())
    }

    fn set_up(&mut self, block: &[String]) -> Result<(), Refusal> {
        let mut stones = Vec::new();
        for line in block {
            let (point, owner) = match line.rsplit_once(',').map(|(point, who)| (point, who.trim()))
            {
                Some((point, "1")) if point.contains(',') => (point, Owner::Engine),
                Some((point, "2")) if point.contains(',') => (point, Owner::Opponent),
                _ => return Err(Refusal::Stone(text::excerpt(line))),
            };
            stones.push((self.vacant(&stones, point)?, owner));
        }
        self.stones = stones;
        Ok(())
    }

    fn swap2(&mut self, block: &[String]) -> Result<String, Refusal> {
        let rules = self.rules()?;
        self.check_settings()?;
        if !matches!(block.len(), 0 | 3 | 5) {
            return Err(Refusal::Offer(block.len()));
        }
        let mut contest = Contest::new(Terms { opening: Opening::Swap2, ..Terms::casual(rules) })
            .map_err(|_| Refusal::NoMove)?;
        // The engine counts as black until it takes white.
        let mut owners = [Owner::Engine, Owner::Opponent].into_iter().cycle();
        let (mut position, mut stones) = (Position::new(rules), Vec::new());
        for (line, owner) in block.iter().zip(&mut owners) {
            let point = self.vacant(&stones, line)?;
            position.play(point)?;
            stones.push((point, owner));
        }
        for &(point, _) in &stones {
            // A fourth stone shows that two were added. Before it the choice is refused.
            let _ = contest.apply(Step::Choose(Choice::AddTwo));
            contest.apply(Step::Place(point)).map_err(|_| Refusal::NoMove)?;
        }
        self.stones = stones;
        // An answer is at most a choice and two stones.
        let limits = self.equip(&position).divided(3);
        let (seat, mut rng) = (contest.turn().ok_or(Refusal::NoMove)?.seat, fastrand::Rng::new());
        let mut points = Vec::new();
        while let Some(turn) = contest.turn().filter(|turn| turn.seat == seat) {
            let step = if turn.is_ordinary() {
                let limits = limits.move_only();
                let analysis = self.engine.analyze(contest.position(), &limits, &self.stop, |_| ());
                analysis.map(|analysis| Step::Place(analysis.lines[0].best))
            } else {
                OpeningPlayer::new(&mut self.engine, limits, &mut rng, &self.stop).decide(&contest)
            };
            let step = step.filter(|&step| contest.apply(step).is_ok()).ok_or(Refusal::NoMove)?;
            if let Step::Place(point) = step {
                self.stones.extend(owners.next().map(|owner| (point, owner)));
                points.push(format_point(rules, point));
            }
        }
        if contest.colours_settled() && contest.stone_of(seat) == Stone::White {
            self.change_sides();
        }
        Ok(if points.is_empty() { "SWAP".into() } else { points.join(" ") })
    }

    fn change_sides(&mut self) {
        for (_, owner) in &mut self.stones {
            *owner = if *owner == Owner::Engine { Owner::Opponent } else { Owner::Engine };
        }
    }

    /// The position with the engine to move.
    fn position(&self) -> Result<Position, Refusal> {
        let rules = self.rules()?;
        self.check_settings()?;
        let owned = self.stones.iter().filter(|(_, owner)| *owner == Owner::Engine).count();
        let own = if 2 * owned < self.stones.len() { Stone::White } else { Stone::Black };
        let colour =
            |&(point, owner)| (point, if owner == Owner::Engine { own } else { own.opponent() });
        Ok(Position::from_stones(rules, self.stones.iter().map(colour), own)?)
    }

    fn play(&mut self) -> Result<String, Refusal> {
        let (start, position) = (Instant::now(), self.position()?);
        let limits = self.equip(&position).move_only();
        self.play_among(&position, position.empty_points().collect(), limits, start)
    }

    /// Plays the best of these points that is not blocked, or if there is none, any legal point.
    fn play_among(
        &mut self,
        position: &Position,
        mut points: Vec<Point>,
        limits: Limits,
        start: Instant,
    ) -> Result<String, Refusal> {
        let reporter = self.reporter()?;
        points.retain(|point| !self.blocked.contains(point));
        let Self { engine, output, stop, .. } = self;
        let mut report =
            |analysis: &Analysis| say(output, reporter.analysis(analysis, start.elapsed()));
        let analysis = (engine.analyze_among(position, points, &limits, stop, &mut report))
            .or_else(|| engine.analyze(position, &limits, stop, &mut report));
        let best = match analysis.inspect(report) {
            Some(analysis) => analysis.lines[0].best,
            // A manager knows no early draw, and asks for moves until the board is full.
            None => position
                .empty_points()
                .find(|&point| position.foul(point, position.next()).is_none())
                .ok_or(Refusal::NoMove)?,
        };
        self.stones.push((best, Owner::Engine));
        self.settings.spend(start.elapsed());
        Ok(format_point(position.rules(), best))
    }

    fn reporter(&self) -> Result<Reporter, Refusal> {
        let (by_label, in_detail) = (self.settings.speaks_yixin, self.settings.shows_detail());
        Ok(Reporter { rules: self.rules()?, by_label, in_detail })
    }

    fn say(&mut self, messages: impl IntoIterator<Item = String>) {
        say(&mut self.output, messages);
    }

    /// Fits the engine to the settings, and gives the limits of its next search.
    fn equip(&mut self, position: &Position) -> Limits {
        self.engine = std::mem::take(&mut self.engine)
            .with_memory(self.settings.table_limit())
            .with_threads(self.settings.threads());
        self.settings.limits(position.empty_points().count())
    }

    fn check_settings(&self) -> Result<(), Refusal> {
        self.settings.objection().map_or(Ok(()), |why| Err(Refusal::Setting(why)))
    }

    fn vacant(&self, stones: &[(Point, Owner)], text: &str) -> Result<Point, Refusal> {
        let point = parse_point(self.rules()?, text)?;
        let is_taken = stones.iter().any(|&(stone, _)| stone == point);
        if is_taken { Err(Refusal::Taken(text::excerpt(text))) } else { Ok(point) }
    }
}

/// Writes lines that are no answer. A broken output is reported by the next answer.
fn say(output: &mut impl Write, messages: impl IntoIterator<Item = String>) {
    let text: String = messages.into_iter().map(|message| message + "\n").collect();
    let _ = output.write_all(text.as_bytes()).and_then(|()| output.flush());
}

/// The lines up to DONE; `None` if the input ends first.
fn read_block(lines: &mut impl Iterator<Item = Received>) -> Option<Result<Vec<String>, Refusal>> {
    let mut block = Ok(Vec::new());
    loop {
        match (lines.next()?, &mut block) {
            (Ok(line), _) if line.eq_ignore_ascii_case("DONE") => return Some(block),
            (Err(TooLong), _) => block = Err(Refusal::TooLong),
            // One line more than a board holds is enough to have the block refused.
            (Ok(line), Ok(kept)) if kept.len() <= Rules::MAX_SIZE.pow(2) => {
                kept.push(text::clipped(&line, 80));
            }
            (Ok(_), _) => {}
        }
    }
}
