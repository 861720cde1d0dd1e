//! What a typed line means. The words that are typed are the same in every language.

use super::query::Query;
use crate::app::study::Request;
use crate::app::{
    App, Attempt, Command, Course, Drill, Input, Play, Question, Replay, Topic, keypad,
};
use crate::game::{Choice, MoveError, Point, Required, Rules, StepError, Stone, fifth_index};
use crate::words::{Words, say};
use crate::{record, text};

#[derive(Debug, PartialEq, Eq)]
pub(super) enum TypedLine {
    Blank,
    Help,
    Board,
    Quit,
    NewGame,
    /// Lists the open ones.
    Studies,
    Query(Query),
    Refused(String),
    /// A move or a choice, which needs the turn.
    Step(Input),
    Input(Input),
}

pub(super) fn parse(words: Words, line: &str, app: &App) -> TypedLine {
    let line = line.trim_start_matches('\u{feff}').trim();
    let narrowed: Option<String> = line.chars().map(text::narrow).collect();
    let line = narrowed.as_deref().unwrap_or(line);
    let entry = Reading { words, line, word: &line.to_ascii_lowercase() };
    let may_answer = app.is_asking() || (app.play.remote.is_some() && app.screens.is_empty());
    match entry.word {
        "" => TypedLine::Blank,
        _ if app.screens.is_empty()
            && let Some(fifth) = entry.fifth(&app.play) =>
        {
            fifth
        }
        "help" | "?" => TypedLine::Help,
        "board" => TypedLine::Board,
        "quit" | "q" | "exit" => TypedLine::Quit,
        "hint" | "h" => command(Command::HINT),
        "yes" | "y" if may_answer => TypedLine::Input(Input::Answer(true)),
        "no" | "n" if may_answer => TypedLine::Input(Input::Answer(false)),
        "new" => TypedLine::NewGame,
        "discard" if app.is_asking() => command(Command::DISCARD_DRAFT),
        "studies" => TypedLine::Studies,
        word if let Some(number) = word.strip_prefix("study ") => {
            let index = number.trim().parse::<usize>().ok().and_then(|it| it.checked_sub(1));
            match index.and_then(|index| app.open_studies().nth(index)) {
                Some(study) => TypedLine::Input(Input::Study(Request::Reopen(study.filing.id))),
                None => TypedLine::Studies,
            }
        }
        "close" if !app.screens.is_empty() => command(Command::BACK),
        _ if let Some(query) = entry.query(app) => {
            query.map_or_else(TypedLine::Refused, TypedLine::Query)
        }
        _ if let Some(drill) = app.front_as::<Drill>() => entry.in_drill(drill),
        _ if let Some(replay) = app.front_as::<Replay>() => entry.in_replay(replay),
        _ => entry.in_game(&app.play),
    }
}

/// Whether the other player is on turn in the opening, so that a decision may be due next.
fn awaits_opening(play: &Play) -> bool {
    !play.contest.is_past_opening() && play.contest.turn().is_some() && !play.is_persons_turn()
}

fn command(command: Command) -> TypedLine {
    TypedLine::Input(Input::Command(command))
}

#[derive(Clone, Copy)]
struct Reading<'a> {
    words: Words,
    line: &'a str,
    /// The line in lower case.
    word: &'a str,
}

impl Reading<'_> {
    /// `None` if the line asks nothing about the board.
    fn query(self, app: &App) -> Option<Result<Query, String>> {
        let (words, game) = (self.words, super::game_in_front(app));
        let (name, rest) = self.word.split_once(' ').unwrap_or((self.word, ""));
        let (rest, rules) = (rest.trim(), game.rules());
        let (size, has_cells) = (rules.size(), keypad::is_tic_tac_toe(rules));
        let number = rest.parse().ok().filter(|number| (1..=size).contains(number));
        Some(match (name, rest) {
            ("last", "") => Ok(Query::Last),
            ("moves", "") => Ok(Query::Moves),
            ("stones", "") => Ok(Query::Stones),
            ("threats", "") => Ok(Query::Threats),
            // The rows of tic-tac-toe count from the top, as when a cell is typed.
            ("row", _) => number
                .map(|row| Query::Row(if has_cells { size - row } else { row - 1 } as u8, row))
                .ok_or_else(|| say!(words, "line-no-such-row", last = size)),
            ("column" | "col", _) => {
                let name = |col: u8| char::from(b'a' + col).to_string();
                let col = (0..size as u8)
                    .find(|&col| rest == name(col) || number == Some(usize::from(col) + 1));
                let last = name(size as u8 - 1);
                col.map(Query::Column)
                    .ok_or_else(|| say!(words, "line-no-such-column", last = last))
            }
            ("around", "") => Ok(Query::Around(game.points().last().unwrap_or(rules.centre()))),
            ("around", _) => Reading { line: rest, ..self }.point(rules).map(Query::Around),
            _ => return None,
        })
    }

    fn in_drill(self, drill: &Drill) -> TypedLine {
        let is_retry = matches!(drill.course, Course::Mistakes(_));
        match self.word {
            "undo" | "u" | "back" => command(Command::UNDO),
            "next" if is_retry && drill.attempt == Attempt::Solved => command(Command::CONTINUE),
            "next" => command(Command::NEXT_EXERCISE),
            "mistake" if is_retry => command(Command::NEXT_EXERCISE),
            "review" if is_retry => command(Command::BACK),
            "review" => TypedLine::Refused(say!(self.words, "line-no-review-here")),
            _ => self.attempt(drill.game.rules()),
        }
    }

    fn in_replay(self, replay: &Replay) -> TypedLine {
        command(match self.word {
            "undo" | "u" | "back" => Command::STEP_BACK,
            "redo" | "r" | "next" => Command::STEP_FORWARD,
            "start" => Command::FIRST_MOVE,
            "end" => Command::LAST_MOVE,
            "variation" => Command::NEXT_VARIATION,
            "review" => Command::REVIEW,
            "mistake" => Command::NEXT_MARK,
            "pass" => Command::ADD_PASS,
            "delete" => Command::DELETE_MOVE,
            "promote" => Command::PROMOTE,
            "revert" => Command::UNDO_EDIT,
            "save" => Command::SAVE,
            "versions" | "restore" => {
                return TypedLine::Input(Input::Study(Request::Version(None)));
            }
            _ if let Some(request) = Request::read(self.line) => {
                return TypedLine::Input(Input::Study(request));
            }
            _ if replay.fault_ahead().is_some() => return self.attempt(replay.game.rules()),
            _ => return self.point_or_number(),
        })
    }

    /// Where a move is to be found, a digit is a cell of tic-tac-toe, as in a game.
    fn attempt(self, rules: Rules) -> TypedLine {
        match self.word.parse().ok().and_then(|number| keypad::point(rules, number)) {
            Some(cell) => TypedLine::Input(Input::PlaceAt(cell)),
            None => self.point_or_number(),
        }
    }

    fn point_or_number(self) -> TypedLine {
        if self.line.chars().count() > 12 {
            return TypedLine::Refused(self.unknown());
        }
        match Topic::PointOrNumber.read(self.line) {
            Ok(input) => TypedLine::Input(input),
            Err(reason) => TypedLine::Refused(self.words.sentence(reason)),
        }
    }

    /// While fifths are on offer their letters come before commands, such as `h` for a hint.
    fn fifth(self, play: &Play) -> Option<TypedLine> {
        // A script's line may be read before the other player has begun to offer.
        const USUAL: u8 = 10;
        let (index, contest) = (fifth_index(self.word)?, &play.contest);
        let is_letter = match play.required() {
            Some(Required::Select) => {
                index < contest.offers().len() || !"hqruyn".contains(self.word)
            }
            Some(_) => false,
            None => {
                awaits_opening(play)
                    && contest.terms().opening.is_renju()
                    && index < contest.fifths_due().unwrap_or(0).max(USUAL).into()
            }
        };
        is_letter.then_some(TypedLine::Step(Input::Pick(index)))
    }

    fn in_game(self, play: &Play) -> TypedLine {
        let choose = |choice| {
            if awaits_opening(play) || play.choices().contains(&choice) {
                TypedLine::Step(Input::Choose(choice))
            } else {
                TypedLine::Refused(self.words.sentence(StepError::NoSuchChoice))
            }
        };
        // The line is read again on the person's turn, and only then does this count.
        let held = play.contest.turn().map_or(Stone::Black, |it| play.contest.stone_of(it.seat));
        let may_declare =
            awaits_opening(play) || matches!(play.required(), Some(Required::Declare { .. }));
        let count = self.word.trim_start_matches("declare").trim().parse();
        match self.word {
            "undo" | "u" | "back" => command(Command::UNDO),
            "redo" | "r" | "next" => command(Command::REDO),
            "resign" => TypedLine::Input(Input::Confirmed(Question::Resign)),
            "draw" => command(Command::OFFER_DRAW),
            "rematch" => command(Command::REMATCH),
            "review" => command(Command::REVIEW),
            word if play.remote.is_some() && word.starts_with("say ") => {
                TypedLine::Input(Input::Say(self.line[4..].trim().into()))
            }
            "black" => choose(Choice::Take(Stone::Black)),
            "white" => choose(Choice::Take(Stone::White)),
            "swap" => choose(Choice::Take(held.opponent())),
            "keep" | "stay" => choose(Choice::Take(held)),
            "add" => choose(Choice::AddTwo),
            "ten" | "offer" => choose(Choice::OfferTen),
            "pass" => TypedLine::Step(Input::Command(Command::PASS)),
            _ if may_declare && let Ok(count) = count => TypedLine::Step(Input::GoTo(count)),
            _ => self.placing(play).map_or_else(TypedLine::Refused, TypedLine::Step),
        }
    }

    fn placing(self, play: &Play) -> Result<Input, String> {
        let (rules, position) = (play.contest.rules(), play.contest.position());
        let point = self.point(rules)?;
        match keypad::number(rules, point) {
            // On the full screen this would be a click, which begins the next round.
            _ if play.next_round().is_some() => Err(self.words.sentence(MoveError::GameOver)),
            Some(cell) if play.is_persons_turn() && position.stone_at(point).is_some() => {
                Err(say!(self.words, "line-cell-taken", cell = cell))
            }
            _ => Ok(Input::PlaceAt(point)),
        }
    }

    fn point(self, rules: Rules) -> Result<Point, String> {
        let fields = self.line.split([' ', '\t', ',']).filter(|field| !field.is_empty());
        let numbers: Result<Vec<usize>, _> = fields.map(str::parse).collect();
        let text = text::excerpt(self.line);
        match numbers.as_deref() {
            Ok(&[number]) if keypad::is_tic_tac_toe(rules) => u8::try_from(number)
                .ok()
                .and_then(|number| keypad::point(rules, number))
                .ok_or_else(|| say!(self.words, "line-not-a-cell", text = text)),
            Ok(&[row, col]) if keypad::is_tic_tac_toe(rules) => rules
                .point_from_top(col.wrapping_sub(1), row.wrapping_sub(1))
                .ok_or_else(|| say!(self.words, "line-cell-outside", text = text)),
            _ => record::read_point(self.line).map_err(|_| self.unknown()),
        }
    }

    fn unknown(self) -> String {
        say!(self.words, "line-unknown", text = text::excerpt(self.line))
    }
}
