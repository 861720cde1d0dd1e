//! Writing a record, and saying what the format could not hold.

use std::collections::BTreeSet;

use super::hints::usual_win;
use super::{Loss, Record, move_list, psq, sgf, svg};
use gomoku_game::{Game, Ply, Rule, Stone};
use gomoku_text as text;

/// A format that is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// SGF, which holds everything.
    Sgf,
    /// Piskvork's format: the size, the main line and the names.
    Psq,
    /// The main line alone, such as `h8 i9`.
    Moves,
    /// A diagram of the main line, with numbered stones.
    Svg,
}

/// A record as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    /// The file's content.
    pub text: String,
    /// What the format could not hold, in words for the user, such as `comments`.
    pub dropped: Vec<String>,
    /// The same, not yet put into words.
    pub losses: Vec<Loss>,
}

impl Written {
    fn new(text: String, losses: Vec<Loss>) -> Self {
        Self { text, dropped: losses.iter().map(ToString::to_string).collect(), losses }
    }
}

/// The properties that a poorer format drops, by what they hold.
const PROPERTY_KINDS: [(Loss, &[&str]); 6] = [
    (Loss::Comments, &["C", "GC", "N"]),
    (Loss::Marks, &["LB", "TR", "SQ", "CR", "MA", "AR", "LN", "HO"]),
    (Loss::Players, &["PB", "PW"]),
    (Loss::Result, &["RE"]),
    (Loss::Title, &["GN", "EV", "RO", "DT", "PC"]),
    (Loss::Times, &["BL", "WL", "TM", "OT", psq::MOVE_TIME]),
];
/// These describe the file or the position, and are not lost with it.
const STRUCTURAL: [&str; 9] = ["FF", "GM", "CA", "AP", "ST", "AB", "AW", "AE", "PL"];

impl Record {
    /// The record in a format.
    pub fn write(&self, format: Format) -> Written {
        let mut dropped = Vec::new();
        let text = match format {
            Format::Sgf => return Written::new(sgf::write(self), dropped),
            Format::Psq => {
                let plies = self.plies_from_empty(&mut dropped);
                let points: Vec<_> = plies.iter().map_while(|ply| ply.point).collect();
                if points.len() < plies.len() {
                    dropped.push(Loss::FromPass(points.len() + 1));
                }
                psq::write(self, &points)
            }
            Format::Moves => {
                let plies = self.plies_from_empty(&mut dropped);
                let points: Vec<_> = plies.iter().filter_map(|ply| ply.point).collect();
                let size = self.rules.size();
                if size != move_list::likely_size(&points, None) {
                    dropped.push(Loss::Size(size));
                }
                move_list::write(&plies)
            }
            Format::Svg => {
                let game = self.game();
                return Written::new(svg::write(self, &game), self.diagram_losses(&game));
            }
        };
        dropped.extend(self.beyond_the_moves(format));
        Written::new(text, dropped)
    }

    /// What a picture of the main line's `game` leaves out.
    pub fn diagram_losses(&self, game: &Game) -> Vec<Loss> {
        let played = self.main_line().filter_map(|node| self.move_at(node)).count();
        let numbers = (played > game.moves().len()).then_some(Loss::NumbersBeforeSetup);
        numbers.into_iter().chain(self.beyond_the_moves(Format::Svg)).collect()
    }

    /// The main line from an empty board, with its set-up stones played first.
    fn plies_from_empty(&self, dropped: &mut Vec<Loss>) -> Vec<Ply> {
        let game = self.game();
        let start = game.start();
        let mut set_up =
            Stone::BOTH.map(|stone| start.stones().filter(move |&(_, own)| own == stone));
        let mut plies = Vec::new();
        let mut left = start.stone_count();
        // A side that has run out of stones passes, until it is the right side's turn.
        for stone in Stone::BOTH.into_iter().cycle() {
            if left == 0
                && (stone == start.next() || start.outcome().is_some() && game.plies().is_empty())
            {
                break;
            }
            let point = set_up[stone.index()].next().map(|(point, _)| point);
            left -= usize::from(point.is_some());
            plies.push(Ply { stone, point });
        }
        if start.stone_count() > 0 {
            dropped.push(Loss::Setup);
        }
        plies.extend(game.plies());
        plies
    }

    fn beyond_the_moves(&self, format: Format) -> Vec<Loss> {
        let rules = self.rules;
        let mut dropped = Vec::new();
        if format != Format::Svg && rules.win() != usual_win(rules.size()) {
            dropped.push(Loss::Win(rules.win()));
        }
        if format != Format::Svg && rules.rule() != Rule::Freestyle {
            dropped.push(Loss::Rule(rules.rule()));
        }
        if self.main_line().any(|node| self.children(node).len() > 1) {
            dropped.push(Loss::Variations);
        }
        dropped.extend(self.lost_properties(|name| match name {
            "PB" | "PW" => format != Format::Moves,
            psq::MOVE_TIME => format == Format::Psq,
            _ => false,
        }));
        dropped
    }

    /// What is lost with the properties that a format does not hold.
    pub(super) fn lost_properties(&self, is_held: impl Fn(&str) -> bool) -> Vec<Loss> {
        let is_kept = |name| {
            is_held(name) || STRUCTURAL.contains(&name) || sgf::RULES_PROPERTIES.contains(&name)
        };
        let (mut dropped, mut names) = (Vec::new(), BTreeSet::new());
        for (name, value) in self.preorder().flat_map(|node| self.properties(node).escaped()) {
            if !value.trim().is_empty() && !is_kept(name) {
                names.insert(name);
            }
        }
        for (kind, own) in PROPERTY_KINDS {
            let before = names.len();
            names.retain(|name| !own.contains(name));
            dropped.extend((names.len() < before).then_some(kind));
        }
        if !names.is_empty() {
            dropped.push(Loss::Properties(text::clipped(&Vec::from_iter(names).join(" "), 60)));
        }
        dropped
    }
}
