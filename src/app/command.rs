//! What a key, the menu or a typed word asks for. A screen declares its own commands in its file.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Command {
    /// The message that names it in the menu and the help.
    pub label: &'static str,
    pub binding: Option<Binding>,
}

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

impl Command {
    /// A command that is reached through the menu.
    pub(super) const fn new(label: &'static str) -> Self {
        Self { label, binding: None }
    }

    /// Gives it keys. They yield, so that a settings file that already uses them stays valid.
    pub(super) const fn key(self, setting: &'static str, keys: &'static str) -> Self {
        Self { binding: Some(Binding { setting, keys, yields: true }), ..self }
    }

    /// Gives it keys that settings files have always had to leave to it.
    pub(super) const fn own_key(self, setting: &'static str, keys: &'static str) -> Self {
        Self { binding: Some(Binding { setting, keys, yields: false }), ..self }
    }

    pub(super) const fn key_of(self, other: Self) -> Self {
        Self { binding: other.binding, ..self }
    }
}

/// What more than one screen has.
impl Command {
    pub const UP: Self = Command::new("command-up").own_key("up", "w Up");
    pub const LEFT: Self = Command::new("command-left").own_key("left", "a Left");
    pub const DOWN: Self = Command::new("command-down").own_key("down", "s Down");
    pub const RIGHT: Self = Command::new("command-right").own_key("right", "d Right");
    pub const LEFT_EDGE: Self = Command::new("command-left-edge").own_key("left_edge", "Home");
    pub const RIGHT_EDGE: Self = Command::new("command-right-edge").own_key("right_edge", "End");
    pub const TOP_EDGE: Self = Command::new("command-top-edge").own_key("top_edge", "PageUp");
    pub const BOTTOM_EDGE: Self =
        Command::new("command-bottom-edge").own_key("bottom_edge", "PageDown");
    pub const MOTIONS: [Self; 8] = [
        Self::UP,
        Self::LEFT,
        Self::DOWN,
        Self::RIGHT,
        Self::LEFT_EDGE,
        Self::RIGHT_EDGE,
        Self::TOP_EDGE,
        Self::BOTTOM_EDGE,
    ];

    pub const PLACE: Self = Command::new("command-place").own_key("place", "j Enter Space");
    /// Takes what is selected in a list or a window.
    pub const ACCEPT: Self = Command::new("command-accept").key_of(Self::PLACE);
    pub const TYPE_POINT: Self = Command::new("command-type-point").own_key("type_point", ":");
    pub const UNDO: Self = Command::new("command-undo").own_key("undo", "u ,");
    pub const REDO: Self = Command::new("command-redo").own_key("redo", "r .");
    pub const NUMBERS: Self = Command::new("command-numbers").own_key("numbers", "i");
    pub const REVIEW: Self = Command::new("command-review").own_key("review", "v");

    pub const NEW_GAME: Self = Command::new("command-new-game").own_key("new_game", "n");
    pub const THEMES: Self = Command::new("command-themes");
    pub const LANGUAGES: Self = Command::new("command-languages");
    pub const SETTINGS: Self = Command::new("command-settings");
    pub const RULES: Self = Command::new("command-rules");
    pub const MENU: Self = Command::new("command-menu").key("menu", "F2");
    pub const HELP: Self = Command::new("command-help").own_key("help", "? F1");
    pub const BACK: Self = Command::new("command-back").own_key("back", "Esc");
    pub const QUIT: Self = Command::new("command-quit").own_key("quit", "q");
}
