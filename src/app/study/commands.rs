//! The study board's commands, and which of them work when.

use super::{Mode, Reviewing, Study};
use crate::app::{Command, Screen};

impl Command {
    pub const STEP_BACK: Self = Command::new("command-step-back").key_of(Self::UNDO);
    pub const STEP_FORWARD: Self = Command::new("command-step-forward").key_of(Self::REDO);
    /// In a review the arrows step, and leave the cursor to the letters.
    pub const MOVE_BACK: Self = Command::new("command-move-back").key("move_back", "Left");
    pub const MOVE_ON: Self = Command::new("command-move-on").key("move_on", "Right");
    pub const FIRST_MOVE: Self = Command::new("command-first-move").own_key("first_move", "<");
    pub const LAST_MOVE: Self = Command::new("command-last-move").own_key("last_move", ">");
    /// What steps through a line of the coach's or of a search.
    pub const LINE_STEPS: [Self; 6] = [
        Self::MOVE_ON,
        Self::MOVE_BACK,
        Self::STEP_FORWARD,
        Self::STEP_BACK,
        Self::FIRST_MOVE,
        Self::LAST_MOVE,
    ];
    pub const PREVIOUS_VARIATION: Self =
        Command::new("command-previous-variation").own_key("previous", "[");
    pub const NEXT_VARIATION: Self = Command::new("command-next-variation").own_key("next", "]");
    pub const GO_TO_MOVE: Self = Command::new("command-go-to-move").key_of(Self::TYPE_POINT);
    pub const NEXT_FORK: Self = Command::new("command-next-fork").key_of(Self::NEXT_MARK);
    pub const PREVIOUS_FORK: Self =
        Command::new("command-previous-fork").key_of(Self::PREVIOUS_MARK);
    pub const ELSEWHERE: Self = Command::new("command-elsewhere").key("elsewhere", "=");
    pub const FIND: Self = Command::new("command-find").key("find", "/");
    pub const AUTOPLAY: Self = Command::new("command-autoplay").own_key("autoplay", "f");
    pub const PLAY_ON: Self = Command::new("command-play-on").own_key("play_on", "b");

    pub const NEXT_MARK: Self = Command::new("command-next-mark").own_key("next_mark", "Tab");
    pub const PREVIOUS_MARK: Self =
        Command::new("command-previous-mark").own_key("previous_mark", "Shift-Tab");
    pub(super) const ALL_MARKS: Self = Command::new("command-all-marks");
    pub(super) const OWN_MARKS: Self = Command::new("command-own-marks");
    pub const RETRY: Self = Command::new("command-retry").own_key("retry", "y");

    pub const COMMENT: Self = Command::new("command-comment").key("comment", "c");
    pub const LABEL: Self = Command::new("command-label").key("label", "'");
    pub const MARK: Self = Command::new("command-mark").key("mark", "\"");
    pub const ADD_PASS: Self = Command::new("command-add-pass");
    pub const DELETE_MOVE: Self = Command::new("command-delete-move").key_of(Self::DELETE);
    pub const PROMOTE: Self = Command::new("command-promote").key("promote", "^");
    pub const UNDO_EDIT: Self = Command::new("command-undo-edit").key("undo_edit", "z");
    pub const REDO_EDIT: Self = Command::new("command-redo-edit").key("redo_edit", "\\");
    pub const SAVE: Self = Command::new("command-save-study").own_key("keep_copy", "k");
    pub const NAME: Self = Command::new("command-name-study").key("name_study", "@");

    pub const SET_UP: Self = Command::new("command-set-up").key("set_up", "#");
    pub const BLACK_STONES: Self = Command::new("command-black-stones");
    pub const WHITE_STONES: Self = Command::new("command-white-stones");
    pub const OTHER_TO_MOVE: Self = Command::new("command-other-to-move");
    pub const REMOVE_STONE: Self = Command::new("command-remove-stone").key_of(Self::DELETE);
    pub const CLEAR: Self = Command::new("command-clear");
    pub const ROTATE: Self = Command::new("command-rotate");
    pub const MIRROR: Self = Command::new("command-mirror");
    pub const SHIFT: Self = Command::new("command-shift");
    pub const PASTE: Self = Command::new("command-paste");
    pub const COPY: Self = Command::new("command-copy-moves");

    pub const ANALYSE: Self = Command::new("command-analyse").key_of(Self::ANALYSIS);
    pub const WIN_BY_FOURS: Self = Command::new("command-win-by-fours").key("win_by_fours", "F5");
    pub const WIN_BY_THREES: Self =
        Command::new("command-win-by-threes").key("win_by_threes", "F6");
    pub const DEFENCES: Self = Command::new("command-defences").key("defences", "F7");
    pub const EVEN_MOVE: Self = Command::new("command-even-move").key("even_move", "F8");
    pub const MORE_LINES: Self = Command::new("command-more-lines").key("more_lines", "+");
    pub const FEWER_LINES: Self = Command::new("command-fewer-lines").key("fewer_lines", "-");
    pub const STEP_LINE: Self = Command::new("command-step-line").key_of(Self::SHOW_LINE);
    pub const ADD_LINE: Self = Command::new("command-add-line").key_of(Self::PLACE);

    pub const PRACTISE: Self = Command::new("command-practise").key("practise", "*");
    pub const OTHER_SIDE: Self = Command::new("command-other-side").key_of(Self::NEXT_MARK);
    pub const REVEAL: Self = Command::new("command-reveal").key_of(Self::HINT);
    pub const NEXT_LINE: Self = Command::new("command-next-line").key_of(Self::PLACE);
}

/// The commands of [`Mode::Browse`], in the menu's order, and then those of the other modes.
pub(super) const ALL: &[Command] = &[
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
    Command::NEXT_FORK,
    Command::PREVIOUS_FORK,
    Command::GO_TO_MOVE,
    Command::ELSEWHERE,
    Command::FIND,
    Command::EXPLORE,
    Command::LIST_GAMES,
    Command::PLACE,
    Command::ADD_PASS,
    Command::COMMENT,
    Command::LABEL,
    Command::MARK,
    Command::GRADE,
    Command::NAME_MOVE,
    Command::DELETE_MOVE,
    Command::PROMOTE,
    Command::UNDO_EDIT,
    Command::REDO_EDIT,
    Command::SET_UP,
    Command::PASTE,
    Command::COPY,
    Command::ROTATE,
    Command::MIRROR,
    Command::SHIFT,
    Command::SAVE,
    Command::SAVE_AS,
    Command::NAME,
    Command::VERSIONS,
    Command::RULE,
    Command::ANALYSE,
    Command::WIN_BY_FOURS,
    Command::WIN_BY_THREES,
    Command::DEFENCES,
    Command::EVEN_MOVE,
    Command::MORE_LINES,
    Command::FEWER_LINES,
    Command::SHOW_LINE,
    Command::STEP_LINE,
    Command::PRACTISE,
    Command::PLAY_ON,
    Command::RETRY,
    Command::REVIEW,
    Command::HINT,
    Command::THREATS,
    Command::AUTOPLAY,
    Command::NUMBERS,
];

/// In set-up, the digits from 1 give these.
pub(crate) const SET_UP_CHOICES: [Command; 9] = [
    Command::BLACK_STONES,
    Command::WHITE_STONES,
    Command::OTHER_TO_MOVE,
    Command::ROTATE,
    Command::MIRROR,
    Command::SHIFT,
    Command::CLEAR,
    Command::PASTE,
    Command::COPY,
];

impl Study {
    pub(super) fn offered(&self) -> Vec<Command> {
        let mut commands = match &self.mode {
            Mode::Browse | Mode::Comment(_) => ALL.into(),
            Mode::SetUp(_) => {
                let stones = [Command::PLACE, Command::REMOVE_STONE, Command::TYPE_POINT];
                let last = [Command::UNDO_EDIT, Command::REDO_EDIT, Command::SET_UP];
                [&stones[..], &SET_UP_CHOICES, &last].concat()
            }
            Mode::Line(stepping) => {
                let lines = [Command::PREVIOUS_VARIATION, Command::NEXT_VARIATION];
                let lines = if stepping.lines.len() > 1 { &lines[..] } else { &[] };
                return [&Command::LINE_STEPS, lines, &[Command::ADD_LINE, Command::STEP_LINE]]
                    .concat();
            }
            Mode::Games(_) => vec![Command::ACCEPT, Command::LIST_GAMES],
            Mode::Practice(practice) => {
                let first: &[_] = if practice.is_asking() {
                    &[Command::PLACE, Command::TYPE_POINT, Command::REVEAL]
                } else {
                    &[Command::NEXT_LINE]
                };
                [
                    first,
                    &[Command::OTHER_SIDE, Command::PLAY_ON, Command::NUMBERS, Command::PRACTISE],
                ]
                .concat()
            }
        };
        commands.retain(|&command| self.offers(command));
        commands
    }

    fn offers(&self, command: Command) -> bool {
        let is_reviewed = matches!(self.reviewing, Reviewing::Done(_));
        let has_opponent = is_reviewed && self.background.own_sides.len() == 1;
        let has_lines = || !self.searching.lines(self.game.position()).is_empty();
        let (record, node) = (&self.record, self.node());
        let (has_moves, goes_on) = (self.line.len() > 1, self.game.to_move().is_some());
        match command {
            Command::NEXT_MARK | Command::PREVIOUS_MARK => is_reviewed,
            Command::NEXT_FORK | Command::PREVIOUS_FORK => !is_reviewed && has_moves,
            Command::STEP_BACK
            | Command::STEP_FORWARD
            | Command::FIRST_MOVE
            | Command::LAST_MOVE
            | Command::AUTOPLAY
            | Command::REVIEW
            | Command::PRACTISE => has_moves,
            Command::PREVIOUS_VARIATION | Command::NEXT_VARIATION => {
                record.children(node).len() > 1 || record.siblings(node).1.len() > 1
            }
            Command::PLAY_ON | Command::RETRY | Command::HINT | Command::ADD_PASS => goes_on,
            Command::ANALYSE
            | Command::WIN_BY_FOURS
            | Command::WIN_BY_THREES
            | Command::DEFENCES
            | Command::EVEN_MOVE => goes_on || self.searching.search.is_some(),
            Command::DELETE_MOVE => self.at > 0,
            Command::GRADE => record.ply_at(node).is_some(),
            Command::PROMOTE => record.ancestors(node).any(|it| record.siblings(it).0 > 0),
            Command::ACCEPT => !self.explorer.hits().is_empty(),
            Command::MOVE_BACK | Command::MOVE_ON => !matches!(self.reviewing, Reviewing::Off),
            Command::ALL_MARKS => has_opponent && !self.shows_all_marks,
            Command::OWN_MARKS => has_opponent && self.shows_all_marks,
            Command::SHOW_LINE => self.line().is_some() && !has_lines(),
            Command::STEP_LINE => has_lines(),
            Command::MORE_LINES | Command::FEWER_LINES => self.searching.has_count(),
            Command::ELSEWHERE => !self.elsewhere.twins.is_empty(),
            Command::EXPLORE => !self.explorer.is_open,
            Command::LIST_GAMES => self.explorer.is_open,
            Command::VERSIONS => self.filing.file.is_some(),
            Command::UNDO_EDIT => self.record.can_undo(),
            Command::REDO_EDIT => self.record.can_redo(),
            _ => true,
        }
    }
}
