//! Stepping through a recorded game and its variations.

mod review;

pub(crate) use review::{Reviewing, background};
use std::time::{Duration, Instant};

use super::{
    Action, Command, Context, Dialog, Effect, Input, Notice, Question, Screen, Topic, Transition,
    cursor,
};
use crate::coach::{Background, Explanation};
use crate::game::{Game, Point, Position};
use crate::record::{IllegalMove, NodeId, Record};

const AUTOPLAY_PACE: Duration = Duration::from_millis(700);
/// More of a comment than any screen has room for.
const COMMENT_CHARS: usize = 32 << 10;

impl Command {
    pub const STEP_BACK: Self = Command::new("command-step-back").key_of(Self::UNDO);
    pub const STEP_FORWARD: Self = Command::new("command-step-forward").key_of(Self::REDO);
    /// In a review the arrows step, and leave the cursor to the letters.
    pub const MOVE_BACK: Self = Command::new("command-move-back").key("move_back", "Left");
    pub const MOVE_ON: Self = Command::new("command-move-on").key("move_on", "Right");
    const ALL_MARKS: Self = Command::new("command-all-marks");
    const OWN_MARKS: Self = Command::new("command-own-marks");
    pub const FIRST_MOVE: Self = Command::new("command-first-move").own_key("first_move", "<");
    pub const LAST_MOVE: Self = Command::new("command-last-move").own_key("last_move", ">");
    pub const PREVIOUS_VARIATION: Self =
        Command::new("command-previous-variation").own_key("previous", "[");
    pub const NEXT_VARIATION: Self = Command::new("command-next-variation").own_key("next", "]");
    pub const GO_TO_MOVE: Self = Command::new("command-go-to-move").key_of(Self::TYPE_POINT);
    pub const AUTOPLAY: Self = Command::new("command-autoplay").own_key("autoplay", "f");
    pub const PLAY_ON: Self = Command::new("command-play-on").own_key("play_on", "b");
    pub const KEEP_COPY: Self = Command::new("command-keep-copy").own_key("keep_copy", "k");
    pub const NEXT_MARK: Self = Command::new("command-next-mark").own_key("next_mark", "Tab");
    pub const PREVIOUS_MARK: Self =
        Command::new("command-previous-mark").own_key("previous_mark", "Shift-Tab");
    pub const RETRY: Self = Command::new("command-retry").own_key("retry", "y");
}

pub(crate) struct Replay {
    pub record: Record,
    /// The game up to the current node.
    pub game: Game,
    pub cursor: Point,
    pub shows_numbers: bool,
    /// When autoplay takes its next step.
    pub autoplay: Option<Instant>,
    /// Whether there are variations that no file holds.
    pub is_edited: bool,
    pub reviewing: Reviewing,
    pub background: Background,
    /// Whether the review shows the opponent's mistakes too.
    shows_all_marks: bool,
    /// The [`Self::line`] that was reviewed.
    reviewed_line: Vec<NodeId>,
    /// The nodes from the root through the current one to a leaf, so that going back and
    /// forward again stays in the same variation.
    line: Vec<NodeId>,
    /// The move number at each node of the line.
    numbers: Vec<usize>,
    at: usize,
}

impl Replay {
    pub fn new(record: Record) -> Result<Self, IllegalMove> {
        let game = record.game_at(record.root())?;
        let mut replay = Self {
            cursor: record.rules().centre(),
            background: Background::of_record(&record),
            line: Vec::new(),
            numbers: Vec::new(),
            at: 0,
            record,
            game,
            shows_numbers: false,
            autoplay: None,
            is_edited: false,
            reviewing: Reviewing::Off,
            shows_all_marks: false,
            reviewed_line: Vec::new(),
        };
        replay.branch(0, replay.record.root());
        Ok(replay)
    }

    pub fn node(&self) -> NodeId {
        self.line[self.at]
    }

    /// As much of the current node's comment as can be shown.
    pub fn comment(&self) -> Option<String> {
        self.record.comment_start(self.node(), COMMENT_CHARS)
    }

    /// The number of the current move, and of the variation's last.
    pub fn progress(&self) -> (usize, usize) {
        (self.numbers[self.at], self.numbers[self.line.len() - 1])
    }

    /// The moves that can follow, where there is a choice.
    pub fn branches(&self) -> Vec<Point> {
        let children = self.record.children(self.node()).iter();
        let points: Vec<_> =
            children.filter_map(|&node| Some(self.record.move_at(node)?.point)).collect();
        if points.len() > 1 { points } else { Vec::new() }
    }

    /// Which of its alternatives the current node is, from 0, and all of them.
    pub fn alternatives(&self) -> (usize, &[NodeId]) {
        let parent = self.record.parent(self.node());
        let siblings = parent.map(|node| self.record.children(node)).unwrap_or_default();
        (siblings.iter().position(|&node| node == self.node()).unwrap_or(0), siblings)
    }

    fn step(&mut self, input: &Input, context: &mut Context) {
        let rules = self.record.rules();
        if let Some(point) = cursor::moved(self.cursor, rules, input) {
            self.cursor = point;
            return;
        }
        let was_playing = self.autoplay.take().is_some();
        if let Some(point) = cursor::target(&mut self.cursor, rules, input) {
            return self.place(point, context);
        }
        match *input {
            Input::Command(Command::STEP_BACK | Command::MOVE_BACK) | Input::Scroll(..0) => {
                self.go(self.at.saturating_sub(1), context);
            }
            Input::Command(Command::STEP_FORWARD | Command::MOVE_ON) | Input::Scroll(_) => {
                self.go(self.at + 1, context);
            }
            Input::Command(Command::REVIEW) if !self.cancel_review(context) => {
                self.start_review(context);
            }
            Input::Command(Command::NEXT_MARK) => self.jump_to_mark(true, context),
            Input::Command(Command::PREVIOUS_MARK) => self.jump_to_mark(false, context),
            Input::Command(Command::ALL_MARKS) => self.shows_all_marks = true,
            Input::Command(Command::OWN_MARKS) => self.shows_all_marks = false,
            Input::Pick(index) => self.go_before(index, context),
            Input::Command(Command::FIRST_MOVE) => self.go(0, context),
            Input::Command(Command::LAST_MOVE) => self.go(usize::MAX, context),
            Input::Command(Command::PREVIOUS_VARIATION) => self.switch(-1, context),
            Input::Command(Command::NEXT_VARIATION) => self.switch(1, context),
            Input::Command(Command::GO_TO_MOVE) => {
                context.dialog = Some(Topic::PointOrNumber.prompt());
            }
            Input::GoTo(number) => self.go_to_move(number, context),
            Input::Command(Command::KEEP_COPY) => {
                context.emit(Effect::KeepCopy(Box::new(self.record.clone())));
            }
            Input::Command(Command::AUTOPLAY) if !was_playing => {
                let is_at_end = self.at + 1 == self.line.len();
                self.go(if is_at_end { 0 } else { self.at + 1 }, context);
                self.autoplay = Some(context.now + AUTOPLAY_PACE);
            }
            Input::Command(Command::NUMBERS) => {
                self.shows_numbers = !self.shows_numbers;
                self.autoplay = was_playing.then_some(context.now + AUTOPLAY_PACE);
            }
            _ => {}
        }
    }

    fn tick(&mut self, context: &mut Context) {
        if self.autoplay.is_some_and(|due| due <= context.now) {
            let before = self.at;
            self.go(before + 1, context);
            let goes_on = self.at > before && self.at + 1 < self.line.len();
            self.autoplay = goes_on.then_some(context.now + AUTOPLAY_PACE);
        }
    }

    fn go_to_move(&mut self, number: usize, context: &mut Context) {
        match self.numbers.iter().position(|&own| own >= number) {
            Some(at) => self.go(at, context),
            None => context.show_error(Notice::NoSuchMove { number, last: self.progress().1 }),
        }
    }

    fn go(&mut self, at: usize, context: &mut Context) {
        let at = at.min(self.line.len() - 1);
        match self.record.game_at(self.line[at]) {
            Ok(game) => (self.game, self.at) = (game, at),
            Err(error) => context.show_error(Notice::IllegalMove(error)),
        }
    }

    /// Makes `node` the line's node at index `at`, and follows its main line from there.
    fn branch(&mut self, at: usize, node: NodeId) {
        self.line.truncate(at);
        self.line.extend(std::iter::successors(Some(node), |&node| {
            self.record.children(node).first().copied()
        }));
        self.numbers = self.record.move_numbers(&self.line);
    }

    fn enter(&mut self, at: usize, node: NodeId, context: &mut Context) {
        match self.record.game_at(node) {
            Ok(game) => {
                self.branch(at, node);
                (self.game, self.at) = (game, at);
            }
            Err(error) => context.show_error(Notice::IllegalMove(error)),
        }
    }

    /// Goes to another alternative to the current move, or else into one of the next move's.
    fn switch(&mut self, by: isize, context: &mut Context) {
        let (index, siblings) = self.alternatives();
        let children = self.record.children(self.node());
        let (at, nodes, index) = match (siblings.len(), children.len()) {
            (2.., _) => (self.at, siblings, index),
            (_, 2..) => (self.at + 1, children, 0),
            _ => return context.show_error(Notice::NoVariation),
        };
        let index = (index as isize + by).rem_euclid(nodes.len() as isize);
        self.enter(at, nodes[index as usize], context);
    }

    fn place(&mut self, point: Point, context: &mut Context) {
        let known = self.record.children(self.node()).len();
        match self.record.play(self.node(), point) {
            Ok(node) => {
                self.is_edited |= self.record.children(self.node()).len() > known;
                self.enter(self.at + 1, node, context);
            }
            Err(error) => context.show_error(Notice::IllegalMove(error)),
        }
    }
}

impl Screen for Replay {
    fn commands(&self) -> Vec<Command> {
        let is_reviewed = matches!(self.reviewing, Reviewing::Done(_));
        let has_opponent = is_reviewed && self.background.own_sides.len() == 1;
        let works = |&command: &Command| match command {
            Command::NEXT_MARK | Command::PREVIOUS_MARK => is_reviewed,
            Command::MOVE_BACK | Command::MOVE_ON => !matches!(self.reviewing, Reviewing::Off),
            Command::ALL_MARKS => has_opponent && !self.shows_all_marks,
            Command::OWN_MARKS => has_opponent && self.shows_all_marks,
            Command::SHOW_LINE => self.line().is_some(),
            _ => true,
        };
        Self::all_commands().iter().copied().filter(works).collect()
    }

    fn all_commands() -> &'static [Command] {
        &[
            Command::NEXT_MARK,
            Command::PREVIOUS_MARK,
            Command::ALL_MARKS,
            Command::OWN_MARKS,
            Command::MOVE_BACK,
            Command::MOVE_ON,
            Command::STEP_BACK,
            Command::STEP_FORWARD,
            Command::FIRST_MOVE,
            Command::LAST_MOVE,
            Command::PREVIOUS_VARIATION,
            Command::NEXT_VARIATION,
            Command::GO_TO_MOVE,
            Command::AUTOPLAY,
            Command::NUMBERS,
            Command::PLACE,
            Command::KEEP_COPY,
            Command::REVIEW,
            Command::RETRY,
            Command::PLAY_ON,
            Command::HINT,
            Command::SHOW_LINE,
            Command::THREATS,
            Command::ANALYSIS,
        ]
    }

    fn opened(&mut self, context: &mut Context) {
        if !self.record.typed_notes().is_empty() {
            context.inform(Notice::Notes(self.record.typed_notes().to_vec()));
        }
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Transition> {
        if let Some(drill) = self.second_try(input, context) {
            return Some(Transition::open(drill));
        }
        let is_retry = match *input {
            Input::Command(Command::PLAY_ON) => false,
            Input::Command(Command::RETRY) if !self.may_leave(Command::RETRY, context) => {
                return None;
            }
            Input::Command(Command::RETRY)
            | Input::Confirmed(Question::Discard(Command::RETRY)) => true,
            _ => {
                self.step(input, context);
                return None;
            }
        };
        Some(Transition::PlayOn { game: Box::new(self.game.clone()), is_retry })
    }

    fn hear(&mut self, action: &Action, context: &mut Context) -> Option<Transition> {
        match action {
            Action::Tick => self.tick(context),
            Action::Found(job, finding) => self.found(*job, finding, context),
            Action::CopyKept(path) => {
                self.is_edited = false;
                context.inform(Notice::Kept(path.clone()));
            }
            _ => {}
        }
        None
    }

    fn may_leave(&mut self, command: Command, context: &mut Context) -> bool {
        if self.cancel_review(context) && command == Command::BACK {
            return false;
        }
        if self.is_edited {
            context.dialog = Some(Dialog::Question(Question::Discard(command)));
        }
        !self.is_edited
    }

    fn position(&self) -> Option<&Position> {
        Some(self.game.position())
    }

    fn known_hint(&self) -> Option<&Explanation> {
        self.fault_ahead().map(|fault| &fault.better)
    }

    fn line(&self) -> Option<(&Position, &Explanation)> {
        let fault = self.fault_ahead()?;
        fault.played.reply().map(|_| (&fault.position, &fault.played))
    }

    fn wake_at(&self) -> Option<Instant> {
        self.autoplay
    }
}
