use super::values::{parse_outcome, parse_player, parse_time};
use super::{VERSION, property};
use crate::game::{Clocks, Contest, Opening, Outcome, Position, Rules, Step, Stone, Terms};
use crate::record::{self, Hints, NodeId, Properties, Record, Skimmed, parse_step};
use crate::store::{LoadError, Player, SavedGame};
use crate::text;

/// What a save says about its game, known without playing it through.
#[derive(Debug)]
pub(in crate::store) struct Head {
    pub terms: Terms,
    /// Black, then white.
    pub players: [Player; 2],
    pub outcome: Option<Outcome>,
    pub moves: usize,
    first_seat: Stone,
    seed: Option<u64>,
}

pub(in crate::store) fn parse_head(bytes: &[u8]) -> Result<Head, LoadError> {
    if let Some(Skimmed { rules, root, moves }) = str::from_utf8(bytes).ok().and_then(record::skim)
    {
        return Ok(Head { moves, ..head(rules, &root)? });
    }
    // The quick reader gave up: the file has a pass, is damaged, or another program rewrote it.
    let contest = parse(bytes)?.contest;
    let record = read_record(bytes)?;
    let head = head(record.rules(), record.properties(record.root()))?;
    Ok(Head { moves: contest.game().moves().len(), outcome: contest.outcome(), ..head })
}

pub(in crate::store) fn parse(bytes: &[u8]) -> Result<SavedGame, LoadError> {
    check_version(bytes)?;
    let record = read_record(bytes)?;
    let root = record.properties(record.root());
    let Head { terms, players, outcome, first_seat, seed, .. } = head(record.rules(), root)?;
    let mut reader = StepReader { contest: starting_contest(&record, terms)?, first_seat };
    for node in record.main_line() {
        reader.take_node(&record, node)?;
    }
    if reader.contest.position() != record.game().position() {
        return Err(LoadError::NotPlayed);
    }
    let taken = reader.contest.entries().len();
    reader.take_listed(root, property::UNDONE)?;
    while reader.contest.entries().len() > taken {
        reader.contest.undo();
    }
    let now = reader.clocks(root.get(property::CLOCKS).unwrap_or_default().split_whitespace())?;
    let mut contest = reader.contest;
    contest.set_clocks(now);
    if let Some(outcome) = outcome {
        contest.conclude(outcome);
    }
    Ok(SavedGame { contest, players: by_seat(players, first_seat), seed, hosting: None })
}

fn read_record(bytes: &[u8]) -> Result<Record, LoadError> {
    Ok(record::read(bytes, &Hints::default())?.get(0)?)
}

/// Looks at the bytes alone, since nothing else in a later format need make sense to us.
fn check_version(bytes: &[u8]) -> Result<(), LoadError> {
    let key = format!("{}[", property::VERSION);
    let version = || {
        let start = bytes.windows(key.len()).position(|name| name == key.as_bytes())? + key.len();
        let digits = bytes[start..].split(|&byte| byte == b']').next()?;
        str::from_utf8(digits).ok()?.parse().ok()
    };
    match version() {
        Some(later) if later > VERSION => Err(LoadError::LaterVersion(later)),
        _ => Ok(()),
    }
}

fn head(rules: Rules, root: &Properties) -> Result<Head, LoadError> {
    match optional(root, property::VERSION, |value| value.parse().ok().filter(|&n| n > 0))? {
        None => return Err(LoadError::NotASave),
        Some(later) if later > VERSION => return Err(LoadError::LaterVersion(later)),
        Some(_) => {}
    }
    let [black, white] = property::PLAYERS
        .map(|name| optional(root, name, parse_player)?.ok_or(LoadError::NoPlayer(name)));
    Ok(Head {
        terms: Terms {
            rules,
            opening: optional(root, property::OPENING, |value| value.parse().ok())?
                .unwrap_or_default(),
            clock: optional(root, property::TIME_CONTROL, |value| value.parse().ok())?,
        },
        players: [black?, white?],
        outcome: optional(root, property::OUTCOME, parse_outcome)?,
        moves: 0,
        first_seat: optional(root, property::FIRST_SEAT, Stone::from_id)?.unwrap_or(Stone::Black),
        seed: optional(root, property::SEED, |value| value.parse().ok())?,
    })
}

/// A property that may be absent, but not wrong.
fn optional<T>(
    properties: &Properties,
    name: &'static str,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<Option<T>, LoadError> {
    properties.get(name).map(|value| parse(&value).ok_or_else(|| bad(name, &value))).transpose()
}

fn bad(property: &'static str, value: &str) -> LoadError {
    LoadError::BadValue { property, value: text::excerpt(value) }
}

fn starting_contest(record: &Record, terms: Terms) -> Result<Contest, LoadError> {
    let start = record.game_at(record.root())?.start().clone();
    if start == Position::new(terms.rules) {
        Ok(Contest::new(terms)?)
    } else if terms.opening == Opening::Free {
        Ok(Contest::from_position(start, terms.clock))
    } else {
        Err(LoadError::SetupInOpening(terms.opening))
    }
}

fn by_seat<T>(mut by_colour: [T; 2], first_seat: Stone) -> [T; 2] {
    by_colour.rotate_left(first_seat.index());
    by_colour
}

/// Takes the saved steps again, so that each is checked as it was in play.
struct StepReader {
    contest: Contest,
    first_seat: Stone,
}

impl StepReader {
    fn take_node(&mut self, record: &Record, node: NodeId) -> Result<(), LoadError> {
        let properties = record.properties(node);
        let choice =
            optional(properties, property::CHOICE, |value| parse_step(record.rules(), value))?;
        // Only renju has passes. In another game one is found out by the position at the end.
        let ply = record.ply_at(node);
        let ply = ply.filter(|ply| ply.point.is_some() || record.rules().rule().has_passes());
        let played = ply.map(|ply| ply.point.map_or(Step::Pass, Step::Place));
        let times = property::TIME_LEFT.map(|name| properties.get(name));
        let times = || times.iter().flatten().map(AsRef::as_ref);
        self.take_listed(properties, property::OFFERS)?;
        choice.into_iter().chain(played).try_for_each(|step| self.take(step, times()))
    }

    /// Takes a property's values, each a step and the clocks after it.
    fn take_listed(
        &mut self,
        properties: &Properties,
        name: &'static str,
    ) -> Result<(), LoadError> {
        for value in properties.all(name) {
            let (step, times) = value.split_once(' ').unwrap_or((&value, ""));
            let step = parse_step(self.contest.rules(), step).ok_or_else(|| bad(name, &value))?;
            self.take(step, times.split_whitespace())?;
        }
        Ok(())
    }

    fn take<'a>(
        &mut self,
        step: Step,
        times: impl Iterator<Item = &'a str>,
    ) -> Result<(), LoadError> {
        let number = self.contest.entries().len() + 1;
        let clocks = self.clocks(times)?;
        let taken = self.contest.apply_timed(step, clocks);
        taken.map_err(|cause| LoadError::Step { number, cause })
    }

    /// The clocks from black's time and white's. Without both, they stand as they are.
    fn clocks<'a>(&self, times: impl Iterator<Item = &'a str>) -> Result<Clocks, LoadError> {
        let mut times = times
            .map(|time| parse_time(time).ok_or_else(|| LoadError::BadTime(text::excerpt(time))));
        Ok(match (times.next(), times.next()) {
            (Some(black), Some(white)) => by_seat([black?, white?], self.first_seat),
            _ => self.contest.clocks().unwrap_or_default(),
        })
    }
}
