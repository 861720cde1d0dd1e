use super::values::{outcome_text, player_text, time_text};
use super::{VERSION, property};
use crate::game::{
    Choice, Clocks, Opening, Required, Seat, Step, Stone, TakenStep, fifth_letter, join_points,
};
use crate::record::{Format, NodeId, Properties, Record, point_name, step_text};
use crate::store::{Player, SavedGame};
use crate::text;

impl SavedGame {
    /// The game as a record whose main line is the steps taken. A decision in an opening is a
    /// node with a comment and no move, and so are all the offered fifths together.
    pub fn to_record(&self) -> Record {
        let contest = &self.contest;
        let mut record = Record::from_start(contest.game().start());
        let mut last = record.root();
        record.properties_mut(last).add(property::VERSION, VERSION.to_string());
        for stone in Stone::BOTH {
            match self.player(stone) {
                Player::Person { name: None } => {}
                computer @ Player::Computer { .. } => {
                    record.set_player(stone, &computer.to_string());
                }
                Player::Person { name: Some(name) }
                | Player::Engine { name }
                | Player::Remote { name } => {
                    record.set_player(stone, &text::one_line(name));
                }
            }
        }
        record.set_result(contest.outcome());
        self.describe(record.properties_mut(last));

        let is_offer = |entry: &TakenStep| matches!(entry.step, Step::Offer(_));
        for entries in contest.entries().chunk_by(|one, next| is_offer(one) && is_offer(next)) {
            let entry = entries[entries.len() - 1];
            last = match entry.ply() {
                Some(ply) => record.add_move(last, ply),
                None => record.add_remark(last),
            };
            if is_offer(&entry) {
                self.describe_offers(&mut record, last, entries);
            } else if entry.ply().is_none() {
                let value = step_text(contest.rules(), entry.step);
                record.properties_mut(last).add(property::CHOICE, value);
            }
            record.set_comment(last, &self.comment(entry).unwrap_or_default());
            for (name, time) in property::TIME_LEFT.into_iter().zip(self.times(entry.clocks)) {
                record.properties_mut(last).add(name, time);
            }
        }
        record
    }

    /// The labels show the fifths in any SGF editor.
    fn describe_offers(&self, record: &mut Record, node: NodeId, offers: &[TakenStep]) {
        let properties = record.properties_mut(node);
        for &entry in offers {
            properties.add(property::OFFERS, self.timed_step(entry));
        }
        for (index, point) in self.contest.offers().into_iter().enumerate() {
            let point = point_name(self.contest.rules(), point);
            properties.add("LB", format!("{point}:{}", fifth_letter(index)));
        }
    }

    /// What a step was, where the board does not show it.
    fn comment(&self, entry: TakenStep) -> Option<String> {
        let deed = match entry.step {
            Step::Choose(Choice::Take(stone)) if self.contest.terms().opening.is_renju() => {
                format!(
                    "{} {}",
                    if entry.is_swap() { "swaps, and takes" } else { "keeps" },
                    stone.id()
                )
            }
            Step::Choose(Choice::Take(stone)) => format!("takes {}", stone.id()),
            Step::Choose(Choice::AddTwo) => "adds two stones".to_owned(),
            Step::Choose(Choice::OfferTen) => "keeps black, and will offer ten fifths".to_owned(),
            Step::Declare(1) => "declares one fifth".to_owned(),
            Step::Declare(count) => format!("declares {count} fifths"),
            Step::Offer(_) => format!("offers {}", join_points(self.contest.offers())),
            Step::Place(point) if entry.required == Required::Select => format!("selects {point}"),
            Step::Place(_) | Step::Pass => return None,
        };
        Some(format!("The {} player {deed}.", ["first", "second"][entry.seat.index()]))
    }

    fn timed_step(&self, entry: TakenStep) -> String {
        let mut words = self.times(entry.clocks);
        words.insert(0, step_text(self.contest.rules(), entry.step));
        words.join(" ")
    }

    pub(in crate::store) fn to_sgf(&self) -> String {
        self.to_record().write(Format::Sgf).into_text()
    }

    fn describe(&self, root: &mut Properties) {
        let contest = &self.contest;
        let terms = contest.terms();
        root.add("AP", concat!("gomoku:", env!("CARGO_PKG_VERSION")));
        for stone in Stone::BOTH {
            root.add(property::PLAYERS[stone.index()], player_text(self.player(stone)));
        }
        if contest.stone_of(Seat::First) == Stone::White {
            root.add(property::FIRST_SEAT, Stone::White.id());
        }
        if terms.opening != Opening::Free {
            root.add(property::OPENING, terms.opening.id());
        }
        if let Some(seed) = self.seed {
            root.add(property::SEED, seed.to_string());
        }
        if let Some((control, now)) = terms.clock.zip(contest.clocks()) {
            root.add("TM", time_text(control.base));
            root.add("OT", format!("{} fischer", time_text(control.increment)));
            root.add(property::TIME_CONTROL, control.to_string());
            root.add(property::CLOCKS, self.times(now).join(" "));
        }
        if let Some(outcome) = contest.outcome() {
            root.add(property::OUTCOME, outcome_text(outcome));
        }
        for &entry in contest.undone() {
            root.add(property::UNDONE, self.timed_step(entry));
        }
    }

    fn player(&self, stone: Stone) -> &Player {
        &self.players[self.contest.seat_of(stone).index()]
    }

    /// Black's time and white's, or nothing in a game without a clock.
    fn times(&self, clocks: Clocks) -> Vec<String> {
        let time = |stone| time_text(clocks[self.contest.seat_of(stone).index()]);
        self.contest.clocks().map(|_| Stone::BOTH.map(time).to_vec()).unwrap_or_default()
    }
}
