//! What a key, the menu or a typed word asks for. Each screen names those that it takes.

use crate::store::messages::{Message, message};

/// An entry of the settings' `[keys]`. Commands of different screens may share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Binding {
    /// Never changes, as settings files hold it.
    pub setting: &'static str,
    /// The default keys, with spaces between them. The first is shown in the key bar.
    pub keys: &'static str,
    /// Whether the settings may give these keys to another command without a word about this one.
    pub yields: bool,
}

/// Keys that yield, so that a settings file that already uses them stays valid.
fn key(setting: &'static str, keys: &'static str) -> Binding {
    Binding { setting, keys, yields: true }
}

/// Keys that settings files have always had to leave to their command.
fn own_key(setting: &'static str, keys: &'static str) -> Binding {
    Binding { setting, keys, yields: false }
}

fn key_of(other: Command) -> Option<Binding> {
    other.binding()
}

/// A row is a command, its message and its keys. One without keys is reached through the menu.
macro_rules! command_table {
    ($($(#[$doc:meta])* $name:ident: $label:literal $(, $binding:expr)?;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Command {
            $($(#[$doc])* $name),*
        }

        impl Command {
            /// The message that names it in the menu and the help.
            pub const fn label(self) -> Message {
                match self {
                    $(Self::$name => message!($label)),*
                }
            }

            pub fn binding(self) -> Option<Binding> {
                match self {
                    $($(Self::$name => $binding.into(),)?)*
                    _ => None,
                }
            }
        }
    };
}

/// Declares the commands that one handler takes, as an enum of their own. The handler matches on
/// that with no catch-all arm, so a command that joins the list does not compile until it is handled.
macro_rules! commands {
    ($(#[$doc:meta])* $visibility:vis enum $set:ident { $($name:ident),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq)]
        $visibility enum $set {
            $($name),*
        }

        impl $set {
            #[allow(dead_code, reason = "the coach's commands are listed by the screens")]
            pub const ALL: &[$crate::app::Command] = &[$($crate::app::Command::$name),*];

            pub fn of(command: $crate::app::Command) -> Option<Self> {
                match command {
                    $($crate::app::Command::$name => Some(Self::$name),)*
                    _ => None,
                }
            }
        }
    };
}
pub(super) use commands;

command_table! {
    // On more than one screen.
    Up: "command-up", own_key("up", "w Up");
    Left: "command-left", own_key("left", "a Left");
    Down: "command-down", own_key("down", "s Down");
    Right: "command-right", own_key("right", "d Right");
    LeftEdge: "command-left-edge", own_key("left_edge", "Home");
    RightEdge: "command-right-edge", own_key("right_edge", "End");
    TopEdge: "command-top-edge", own_key("top_edge", "PageUp");
    BottomEdge: "command-bottom-edge", own_key("bottom_edge", "PageDown");
    Place: "command-place", own_key("place", "j Enter Space");
    /// Takes what is selected in a list or a window.
    Accept: "command-accept", key_of(Self::Place);
    TypePoint: "command-type-point", own_key("type_point", ":");
    Undo: "command-undo", own_key("undo", "u ,");
    Redo: "command-redo", own_key("redo", "r .");
    Numbers: "command-numbers", own_key("numbers", "i");
    Review: "command-review", own_key("review", "v");
    NewGame: "command-new-game", own_key("new_game", "n");
    Themes: "command-themes";
    Languages: "command-languages";
    Settings: "command-settings";
    Rules: "command-rules";
    Menu: "command-menu", key("menu", "F2");
    Help: "command-help", own_key("help", "? F1");
    Back: "command-back", own_key("back", "Esc");
    Quit: "command-quit", own_key("quit", "q");

    // Shortcuts to the form.
    PlayComputer: "command-play-computer";
    PlayHere: "command-play-here";
    PlayGomoku: "command-play-gomoku";
    PlayTicTacToe: "command-play-tic-tac-toe";
    PlayRenju: "command-play-renju";
    Host: "command-host";
    Join: "command-join";

    // The coach.
    Hint: "command-hint", own_key("hint", "h");
    ShowLine: "command-show-line", key("line", "!");
    Threats: "command-threats", own_key("threats", "t");
    Analysis: "command-analysis", own_key("analysis", "e");

    // The game.
    Rematch: "command-rematch", own_key("rematch", "m");
    NextRound: "command-next-round", key_of(Self::Place);
    PlaceX: "command-place-x", key("place_x", "x");
    PlaceO: "command-place-o", key("place_o", "o");
    Resign: "command-resign", own_key("resign", "x");
    OfferDraw: "command-offer-draw", own_key("offer_draw", "o");
    Chat: "command-chat", own_key("chat", "c");
    Pause: "command-pause", key_of(Self::Place);
    GoOn: "command-go-on", key_of(Self::Place);
    Stronger: "command-stronger", key_of(Self::NextVariation);
    Weaker: "command-weaker", key_of(Self::PreviousVariation);
    CopyInvitation: "command-copy-invitation", key("copy_invitation", "F9");
    InviteWatcher: "command-invite-watcher";
    Pass: "command-pass";

    // Openings.
    Declare: "command-declare", key_of(Self::TypePoint);
    TypeFifth: "command-type-fifth", key_of(Self::TypePoint);
    NextFifth: "command-next-fifth", key_of(Self::NextVariation);
    PreviousFifth: "command-previous-fifth", key_of(Self::PreviousVariation);
    TakeBlack: "command-take-black";
    TakeWhite: "command-take-white";
    Swap: "command-swap";
    KeepColour: "command-keep-colour";
    AddTwo: "command-add-two";
    OfferTen: "command-offer-ten";

    // Lists.
    Games: "command-games", own_key("games", "g");
    Delete: "command-delete", own_key("delete", "Delete");
    CloseGames: "command-back", key_of(Self::Games);
    GoToGame: "command-go-to-game", key_of(Self::TypePoint);
    Studies: "command-studies", key("studies", "F3");
    DeleteStudy: "command-delete-study", key_of(Self::Delete);

    // Drills.
    Puzzles: "command-puzzles", own_key("puzzles", "p");
    Lesson: "command-lesson", own_key("lesson", "l");
    Progress: "command-progress", key("progress", "~");
    NextStep: "command-next-step", key_of(Self::NextMark);
    ItsChapter: "command-its-chapter", key_of(Self::Place);
    ItsPuzzles: "command-its-puzzles", key_of(Self::Puzzles);
    PickPuzzles: "command-pick-puzzles", key_of(Self::Puzzles);
    Continue: "command-continue", key_of(Self::Place);
    NextExercise: "command-next-exercise", key_of(Self::NextVariation);
    PreviousExercise: "command-previous-exercise", key_of(Self::PreviousVariation);
    GoToExercise: "command-go-to-exercise", key_of(Self::TypePoint);
    Restart: "command-restart", key_of(Self::FirstMove);
    RetryExercise: "command-restart", key_of(Self::Retry);

    // Studies.
    Study: "command-study", key("study", "F4");
    StepBack: "command-step-back", key_of(Self::Undo);
    StepForward: "command-step-forward", key_of(Self::Redo);
    /// In a review the arrows step, and leave the cursor to the letters.
    MoveBack: "command-move-back", key("move_back", "Left");
    MoveOn: "command-move-on", key("move_on", "Right");
    FirstMove: "command-first-move", own_key("first_move", "<");
    LastMove: "command-last-move", own_key("last_move", ">");
    PreviousVariation: "command-previous-variation", own_key("previous", "[");
    NextVariation: "command-next-variation", own_key("next", "]");
    GoToMove: "command-go-to-move", key_of(Self::TypePoint);
    NextFork: "command-next-fork", key_of(Self::NextMark);
    PreviousFork: "command-previous-fork", key_of(Self::PreviousMark);
    Elsewhere: "command-elsewhere", key("elsewhere", "=");
    Find: "command-find", key("find", "/");
    Autoplay: "command-autoplay", own_key("autoplay", "f");
    PlayOn: "command-play-on", own_key("play_on", "b");
    NextMark: "command-next-mark", own_key("next_mark", "Tab");
    PreviousMark: "command-previous-mark", own_key("previous_mark", "Shift-Tab");
    AllMarks: "command-all-marks";
    OwnMarks: "command-own-marks";
    Retry: "command-retry", own_key("retry", "y");
    Comment: "command-comment", key("comment", "c");
    Label: "command-label", key("label", "'");
    Mark: "command-mark", key("mark", "\"");
    AddPass: "command-add-pass";
    DeleteMove: "command-delete-move", key_of(Self::Delete);
    Promote: "command-promote", key("promote", "^");
    UndoEdit: "command-undo-edit", key("undo_edit", "z");
    RedoEdit: "command-redo-edit", key("redo_edit", "\\");
    Save: "command-save-study", own_key("keep_copy", "k");
    Name: "command-name-study", key("name_study", "@");
    SetUp: "command-set-up", key("set_up", "#");
    BlackStones: "command-black-stones";
    WhiteStones: "command-white-stones";
    OtherToMove: "command-other-to-move";
    RemoveStone: "command-remove-stone", key_of(Self::Delete);
    Clear: "command-clear";
    Rotate: "command-rotate";
    Mirror: "command-mirror";
    Shift: "command-shift";
    Paste: "command-paste";
    Copy: "command-copy-moves";
    Analyse: "command-analyse", key_of(Self::Analysis);
    WinByFours: "command-win-by-fours", key("win_by_fours", "F5");
    WinByThrees: "command-win-by-threes", key("win_by_threes", "F6");
    Defences: "command-defences", key("defences", "F7");
    EvenMove: "command-even-move", key("even_move", "F8");
    MoreLines: "command-more-lines", key("more_lines", "+");
    FewerLines: "command-fewer-lines", key("fewer_lines", "-");
    StepLine: "command-step-line", key_of(Self::ShowLine);
    AddLine: "command-add-line", key_of(Self::Place);
    Practise: "command-practise", key("practise", "*");
    OtherSide: "command-other-side", key_of(Self::NextMark);
    Reveal: "command-reveal", key_of(Self::Hint);
    NextLine: "command-next-line", key_of(Self::Place);
    Grade: "command-grade", key("grade", "$");
    NameMove: "command-name-move", key("name_move", "&");
    Rule: "command-study-rule", key("study_rule", ";");
    SaveAs: "command-save-as";
    Versions: "command-versions";
    /// These are a third answer to a question, besides yes and no.
    SaveElsewhere: "command-save-as", key_of(Self::Save);
    DiscardDraft: "command-discard-draft", key_of(Self::Delete);
    EvenSets: "command-even-sets";
    GrowBook: "command-grow-book";
    GrowFifths: "command-grow-fifths";
    StopGrowing: "command-stop-growing";
    HideBook: "command-hide-book";
    ShowBook: "command-show-book";
    Details: "command-details";
    DeclareFifths: "command-declare";
    OfferFifths: "command-offer-fifths";
    CompareGames: "command-compare-games";
    HandOut: "command-hand-out";
    Explore: "command-explore", key("explore", "%");
    ListGames: "command-list-games", key_of(Self::Explore);
}

impl Command {
    pub const MOTIONS: [Self; 8] = [
        Self::Up,
        Self::Left,
        Self::Down,
        Self::Right,
        Self::LeftEdge,
        Self::RightEdge,
        Self::TopEdge,
        Self::BottomEdge,
    ];
}
