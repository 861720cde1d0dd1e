//! The commands that graphical boards add to the protocol, in Yixin's dialect.

use std::time::Instant;

use super::{Owner, Refusal, Server, read_block};
use crate::engine::{By, Engine, Limits, Solution};
use crate::game::{Point, Position, Stone};
use crate::gomocup::inbox::Received;
use crate::gomocup::message::parse_point;
use crate::gomocup::settings::LARGEST_TABLE;
use crate::text;

/// The most nodes for finding the defences, before they are compared.
const DEFENCE_NODES: u64 = 3_000_000;
/// The most defences that get a line of their own.
const DEFENCE_LINES: usize = 20;

/// Commands that are not obeyed, and have lines of points and DONE after them.
const BEFORE_POINTS: [&str; 16] = [
    "YXQUERYDATABASEONE",
    "YXQUERYDATABASETEXT",
    "YXEDITLABELDATABASE",
    "YXEDITTEXTDATABASE",
    "YXEDITTVDDATABASE",
    "YXDELETEDATABASEONE",
    "YXDELETEDATABASEALL",
    "YXSETBESTMOVEDATABASE",
    "YXCLEARBESTMOVEDATABASE",
    "YXBLOCKPATH",
    "YXBLOCKPATHUNDO",
    "YXSOOSORVSTEP2",
    "YXSOOSORVSTEP3",
    "YXSOOSORVSTEP4",
    "YXSOOSORVSTEP5",
    "YXSOOSORVSTEP6",
];
/// Commands that are not obeyed, and have a file's name on the next line.
const BEFORE_A_PATH: [&str; 10] = [
    "YXSETDATABASE",
    "YXDBTOPOS",
    "YXDBTOTXT",
    "YXDBTOTXTALL",
    "YXTXTTODB",
    "YXLIBTODB",
    "YXDBMERGE",
    "YXDBSPLIT",
    "YXHASHDUMP",
    "YXHASHLOAD",
];

impl Server<'_> {
    /// As [`Self::obey`], for a command that the plain protocol does not have.
    pub(super) fn obey_yixin(
        &mut self,
        (command, rest): (&str, &str),
        line: &str,
        more: &mut impl Iterator<Item = Received>,
    ) -> Result<Option<String>, Refusal> {
        let number = |default| match rest {
            "" => Ok(default),
            _ => rest.parse::<i16>().map_err(|_| Refusal::Number(text::excerpt(rest))),
        };
        match command {
            "YXSHOWINFO" => {
                self.settings.speaks_yixin = true;
                self.say([
                    format!("MESSAGE INFO MAX_THREAD_NUM {}", Engine::MAX_THREADS),
                    format!("MESSAGE INFO MAX_HASH_SIZE {}", (LARGEST_TABLE >> 10).ilog2()),
                ]);
            }
            "YXBOARD" | "YXBLOCK" | "YXBLOCKUNDO" => {
                if let Some(block) = read_block(more).transpose()? {
                    match command {
                        "YXBOARD" => self.set_up(&block)?,
                        _ => self.block(&block, command == "YXBLOCK")?,
                    }
                }
            }
            // No path is ever blocked, and a board may reset them after every move.
            "YXBLOCKPATHRESET" => {}
            "YXBLOCKRESET" => self.blocked.clear(),
            "YXHASHCLEAR" => self.engine.forget(),
            "YXSHOWFORBID" => return self.forbidden().map(Some),
            "YXNBEST" => {
                let lines = number(2)?.max(1) as usize;
                return self.analyse(|limits| limits.lines(lines)).map(Some);
            }
            "YXBALANCEONE" => {
                let target = number(0)?;
                return self.analyse(|limits| limits.nearest_to(target)).map(Some);
            }
            "YXSEARCHDEFEND" => return self.defend().map(Some),
            // A board asks after every move. Without a database there is nothing to mark.
            "YXQUERYDATABASEALL" | "YXQUERYDATABASEALLT" => drop(read_block(more)),
            _ => {
                if BEFORE_POINTS.contains(&command) {
                    read_block(more);
                } else if BEFORE_A_PATH.contains(&command) {
                    more.next();
                }
                return Ok(Some(format!("UNKNOWN command \"{}\"", text::excerpt(line))));
            }
        }
        Ok(None)
    }

    /// Keeps the engine from these points, or lets it play them again.
    fn block(&mut self, lines: &[String], is_blocked: bool) -> Result<(), Refusal> {
        let rules = self.rules()?;
        let points = lines.iter().map(|line| parse_point(rules, line));
        let points = points.collect::<Result<Vec<_>, _>>()?;
        self.blocked.retain(|point| !points.contains(point));
        self.blocked.extend(points.into_iter().filter(|_| is_blocked));
        Ok(())
    }

    /// Black's forbidden points, if it is to move: two digits for each coordinate, and a full stop.
    fn forbidden(&self) -> Result<String, Refusal> {
        let (rules, black) = (self.rules()?, self.stones.first().map(|&(_, owner)| owner));
        let colour = |&(point, owner)| (point, Stone::BOTH[usize::from(Some(owner) != black)]);
        let next = Stone::BOTH[self.stones.len() % 2];
        let position = Position::from_stones(rules, self.stones.iter().map(colour), next)?;
        let digits = |(point, _)| {
            let (x, y) = rules.xy_from_top(point);
            format!("{x:02}{y:02}")
        };
        let points: Vec<_> = position.forbidden().into_iter().map(digits).collect();
        Ok(format!("FORBID {}.", points.concat()))
    }

    fn analyse(&mut self, adjust: impl FnOnce(Limits) -> Limits) -> Result<String, Refusal> {
        let position = self.position_to_analyse()?;
        let limits = adjust(self.equip(&position));
        self.play_among(&position, position.empty_points().collect(), limits, Instant::now())
    }

    /// Lists the moves that do not lose to the other side's threat, and plays the best of them.
    fn defend(&mut self) -> Result<String, Refusal> {
        let (position, start) = (self.position_to_analyse()?, Instant::now());
        let (limits, reporter) = (self.equip(&position).divided(2), self.reporter()?);
        let defences = self
            .engine
            .defences(&position, By::Threes, &limits.nodes(DEFENCE_NODES), &self.stop)
            .answer;
        let standing: Vec<Point> = [defences.holding, defences.undecided].concat();
        if let Solution::Win(threat) = defences.threat {
            let named =
                if standing.is_empty() { "none".into() } else { reporter.points(&standing) };
            self.say([format!("MESSAGE threat {}; defences {named}", reporter.points(&threat))]);
            let losing = position.empty_points().filter(|point| !standing.contains(point));
            self.say(losing.filter_map(|point| reporter.mark("LOSE", point)));
        }
        let lines = standing.len().min(DEFENCE_LINES);
        self.play_among(&position, standing, limits.lines(lines), start)
    }

    /// A board asks about whichever side is to move, so after its own move the engine changes sides.
    fn position_to_analyse(&mut self) -> Result<Position, Refusal> {
        let owned = self.stones.iter().filter(|(_, owner)| *owner == Owner::Engine).count();
        let moved_last = self.stones.last().is_some_and(|&(_, owner)| owner == Owner::Engine);
        if moved_last && 2 * owned >= self.stones.len() {
            self.change_sides();
        }
        self.position()
    }
}
