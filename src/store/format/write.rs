use super::values::{outcome_text, player_text, step_text, time_text};
use super::{VERSION, property};
use crate::game::{Choice, Clocks, Move, Opening, Seat, Step, Stone};
use crate::record::{Format, Properties, Record};
use crate::store::{Player, SavedGame};
use crate::text;

impl SavedGame {
    /// The game as a record whose main line is the steps taken. A choice in a swap opening is
    /// a node with a comment and no move.
    pub fn to_record(&self) -> Record {
        let contest = &self.contest;
        let mut record = Record::from_start(contest.game().start());
        let mut last = record.root();
        record.properties_mut(last).add(property::VERSION, VERSION.to_string());
        for stone in Stone::BOTH {
            match self.player(stone) {
                Player::Person { name: None } => {}
                Player::Computer { level } => {
                    record.set_player(stone, &format!("Computer level {level}"));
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

        for entry in contest.entries() {
            match entry.step {
                Step::Place(point) => last = record.add_move(last, Move::new(entry.stone, point)),
                Step::Choose(choice) => {
                    last = record.add_remark(last);
                    let value = step_text(contest.rules(), entry.step);
                    record.properties_mut(last).add(property::CHOICE, value);
                    record.set_comment(last, &choice_comment(entry.seat, choice));
                }
            }
            for (name, time) in property::TIME_LEFT.into_iter().zip(self.times(entry.clocks)) {
                record.properties_mut(last).add(name, time);
            }
        }
        record
    }

    pub(in crate::store) fn to_sgf(&self) -> String {
        self.to_record().write(Format::Sgf).text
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
        for entry in contest.undone() {
            let mut words = self.times(entry.clocks);
            words.insert(0, step_text(terms.rules, entry.step));
            root.add(property::UNDONE, words.join(" "));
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

fn choice_comment(seat: Seat, choice: Choice) -> String {
    let who = ["first", "second"][seat.index()];
    match choice {
        Choice::Take(stone) => format!("The {who} player takes {}.", stone.id()),
        Choice::AddTwo => format!("The {who} player adds two stones."),
    }
}
