//! Writing a record, and saying what the format could not hold.

use std::collections::BTreeSet;

use super::hints::usual_win;
use super::{Loss, Record, move_list, psq, sgf};
use gomoku_game::{Game, Ply, Rule, Stone};
use gomoku_text as text;

/// A format that is written.
///
/// ```
/// # use gomoku_record::*;
/// let record: Record = "h8 i9".parse()?;
/// assert!(record.write(Format::Svg).bytes.starts_with(b"<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// SGF, which holds everything.
    Sgf,
    /// Piskvork's format: the size, the main line and the names.
    Psq,
    /// The main line alone, such as `h8 i9`.
    Moves,
    /// A diagram of the main line, with numbered stones, labels and marks.
    Svg,
}

/// A record as a file.
///
/// ```
/// # use gomoku_record::*;
/// let Written { bytes, losses } = "h8 {Good.} i9".parse::<Record>()?.write(Format::Moves);
/// assert_eq!((bytes, losses), (b"h8 i9\n".to_vec(), vec![Loss::Comments]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    /// The file's content.
    pub bytes: Vec<u8>,
    /// What the file does not hold, or holds in another form than before.
    pub losses: Vec<Loss>,
}

impl Written {
    fn new(text: String, losses: Vec<Loss>) -> Self {
        Self { bytes: text.into_bytes(), losses }
    }

    /// The content as UTF-8, which all of [`Record::write`]'s is.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let record: Record = "h8 i9".parse()?;
    /// assert_eq!(record.write(Format::Moves).into_text(), "h8 i9\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn into_text(self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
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
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let record: Record = "h8 i9".parse()?;
    /// assert!(record.write(Format::Sgf).into_text().contains(";B[hh];W[ig]"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write(&self, format: Format) -> Written {
        let mut losses = Vec::new();
        let text = match format {
            Format::Sgf => return Written::new(sgf::write(self), losses),
            Format::Psq => {
                let plies = self.plies_from_empty(&mut losses);
                let points: Vec<_> = plies.iter().map_while(|ply| ply.point).collect();
                if points.len() < plies.len() {
                    losses.push(Loss::FromPass(points.len() + 1));
                }
                psq::write(self, &points)
            }
            Format::Moves => {
                let plies = self.plies_from_empty(&mut losses);
                let points: Vec<_> = plies.iter().filter_map(|ply| ply.point).collect();
                let size = self.rules.size();
                if size != move_list::likely_size(&points, None) {
                    losses.push(Loss::Size(size));
                }
                move_list::write(&plies)
            }
            Format::Svg => {
                let game = self.game();
                let end = self.main_line().last().unwrap_or(self.root());
                let figure =
                    self.figure(end, &game, &(1..=usize::MAX)).with_caption(self.caption());
                return Written::new(figure.to_string(), self.diagram_losses(&game));
            }
        };
        losses.extend(self.beyond_the_moves(format));
        Written::new(text, losses)
    }

    /// What a picture of the main line's `game` leaves out.
    #[doc(hidden)]
    pub fn diagram_losses(&self, game: &Game) -> Vec<Loss> {
        let played =
            self.main_line().filter_map(|node| self.ply_at(node).and_then(Ply::as_move)).count();
        let numbers = (played > game.moves().len()).then_some(Loss::NumbersBeforeSetup);
        numbers.into_iter().chain(self.beyond_the_moves(Format::Svg)).collect()
    }

    /// The main line from an empty board, with its set-up stones played first.
    fn plies_from_empty(&self, losses: &mut Vec<Loss>) -> Vec<Ply> {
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
            losses.push(Loss::Setup);
        }
        plies.extend(game.plies());
        plies
    }

    fn beyond_the_moves(&self, format: Format) -> Vec<Loss> {
        let rules = self.rules;
        let mut losses = Vec::new();
        if format != Format::Svg && rules.win() != usual_win(rules.size()) {
            losses.push(Loss::Win(rules.win()));
        }
        if format != Format::Svg && rules.rule() != Rule::Freestyle {
            losses.push(Loss::Rule(rules.rule()));
        }
        if self.main_line().any(|node| self.children(node).len() > 1) {
            losses.push(Loss::Variations);
        }
        losses.extend(self.lost_properties(|name| match name {
            "PB" | "PW" => format != Format::Moves,
            psq::MOVE_TIME => format == Format::Psq,
            "LB" | "TR" | "SQ" | "CR" | "MA" => format == Format::Svg,
            _ => false,
        }));
        losses
    }

    /// What is lost with the properties that a format does not hold.
    pub(super) fn lost_properties(&self, is_held: impl Fn(&str) -> bool) -> Vec<Loss> {
        let is_kept = |name| {
            is_held(name) || STRUCTURAL.contains(&name) || sgf::RULES_PROPERTIES.contains(&name)
        };
        let (mut losses, mut names) = (Vec::new(), BTreeSet::new());
        for (name, value) in self.preorder().flat_map(|node| self.properties(node).escaped()) {
            if !value.trim().is_empty() && !is_kept(name) {
                names.insert(name);
            }
        }
        for (kind, own) in PROPERTY_KINDS {
            let before = names.len();
            names.retain(|name| !own.contains(name));
            losses.extend((names.len() < before).then_some(kind));
        }
        if !names.is_empty() {
            losses.push(Loss::Properties(text::clipped(&Vec::from_iter(names).join(" "), 60)));
        }
        losses
    }
}
