//! The new-game form.

use super::canvas::{Canvas, take_bottom};
use super::fields::{self, Row, Value, WIDTH};
use super::theme::{FAINT, STRONG};
use crate::app::{App, Field, Form, Name, Opponent, Side, keypad};
use crate::game::{Opening, Rule, Rules, Stone};
use crate::words::{Message, Words, say};

pub(super) fn draw(canvas: &mut Canvas, app: &App, form: &Form) {
    let rules = form.draft.contest().map_or(Rules::GOMOKU, |contest| contest.rules());
    let words = canvas.words.about(rules);
    let title =
        if form.from.is_some() { Message("form-play-on") } else { Message("form-new-game") };
    // The height does not follow the opponent, so that the rows stay in place.
    let mut area = canvas.window(title, WIDTH, if form.is_unfolded { 16 } else { 10 });
    let is_low = area.height < 8;
    let keys = take_bottom(&mut area, 1);
    let mut note = take_bottom(&mut area, if is_low { 1 } else { 3 });
    let row = |field| {
        let (label, text) = row(words, form, field);
        let is_selected = field == form.selected;
        let value = match (field, &form.typing) {
            (_, Some(typing)) if is_selected => Value::Typing(typing),
            (Field::Address | Field::Code | Field::Name | Field::Player(_), _) => Value::Text(text),
            (Field::More, _) if form.is_unfolded => Value::OpenDoor,
            (Field::More, _) => Value::Door(text),
            _ => Value::Choice(text),
        };
        Row { label, value, is_selected }
    };
    fields::draw(canvas, area, form.fields().into_iter().map(row).collect());
    match &app.context.posted {
        _ if app.is_connecting() => canvas.paragraph(&mut note, Message("form-connecting"), STRONG),
        Some(posted) => canvas.paragraph(&mut note, posted, canvas.theme.error),
        None => {
            canvas.paragraph(&mut note, explanation(words, form, rules), FAINT);
            if app.would_lose_game() {
                canvas.paragraph(&mut note, Message("board-not-saved"), canvas.theme.error);
            }
        }
    }
    let accept =
        if form.selected == Field::More { Message("key-fold") } else { Message("key-start") };
    let mut hints = canvas.window_hints(accept);
    hints.push(canvas.fixed_hint(&say!(words, "arrow-keys"), Message("key-change"), None));
    canvas.key_bar(keys, hints, 0);
}

/// A row's label and value.
fn row(words: Words, form: &Form, field: Field) -> (String, String) {
    let (setup, draft) = (&form.setup, form.draft);
    let typed = |text: &Option<String>| text.clone().unwrap_or_default();
    let (label, value) = match field {
        Field::Player(seat) => {
            let name = Name::Player(seat.index() as u8 + 1);
            return (words.of(name), typed(&setup.names[seat.index()]));
        }
        Field::Mode => (Message("form-game"), words.of(draft)),
        Field::More => {
            let terms = draft.contest().map(|contest| words.of(contest.terms()));
            (Message("form-more"), terms.unwrap_or_default())
        }
        Field::Size => (Message("form-size"), draft.size().to_string()),
        Field::Win => (Message("form-win"), draft.win().to_string()),
        Field::Rule => (Message("form-rule"), words.of(draft.rule())),
        Field::Opening => (Message("form-opening"), words.of(draft.opening())),
        Field::Clock => (
            Message("form-clock"),
            draft.clock.map_or_else(|| say!(words, "form-none"), |it| words.of(it)),
        ),
        Field::Opponent if setup.opponent == Opponent::Engine => {
            (Message("form-opponent"), typed(&setup.engine))
        }
        Field::Opponent => (Message("form-opponent"), words.of(setup.opponent)),
        Field::Level => (Message("form-level"), words.level_with_name(setup.level)),
        Field::Side => (
            Message("form-side"),
            match setup.side {
                Side::Black => words.of(Stone::Black),
                Side::White => words.of(Stone::White),
                Side::Random => say!(words, "form-random"),
            },
        ),
        Field::Seed => (
            Message("form-seed"),
            setup.seed.map_or_else(|| say!(words, "form-random"), |it| it.to_string()),
        ),
        Field::Address if setup.opponent == Opponent::Host => {
            (Message("form-listen"), typed(&setup.address))
        }
        Field::Address => (Message("form-host"), typed(&setup.address)),
        Field::Code => (Message("form-code"), typed(&setup.code)),
        Field::Name => (Message("form-name"), typed(&setup.name)),
    };
    (words.of(label), value)
}

/// What the selected row means.
fn explanation(words: Words, form: &Form, rules: Rules) -> String {
    let hosts = form.setup.opponent == Opponent::Host;
    words.of(match form.selected {
        Field::Mode if keypad::is_tic_tac_toe(rules) => Message("about-tic-tac-toe"),
        Field::Mode if form.draft.opening().is_renju() => Message("about-tournament-renju"),
        Field::Mode if rules.rule() == Rule::Renju => Message("about-renju"),
        Field::Mode => return say!(words, "about-game", win = rules.win()),
        Field::More => Message("about-more"),
        Field::Size => Message("about-size"),
        Field::Win => Message("about-win"),
        Field::Rule => match form.draft.rule() {
            Rule::Freestyle => Message("about-freestyle"),
            Rule::Standard => Message("about-standard"),
            Rule::Renju => Message("about-renju"),
            Rule::Caro => Message("about-caro"),
            Rule::CaroExact => Message("about-caro-exact"),
        },
        Field::Opening => match form.draft.opening() {
            Opening::Free => Message("about-free"),
            Opening::Pro => Message("about-pro"),
            Opening::LongPro => Message("about-long-pro"),
            Opening::Swap => Message("about-swap"),
            Opening::Swap2 => Message("about-swap2"),
            Opening::Rif => Message("about-rif"),
            Opening::Yamaguchi => Message("about-yamaguchi"),
            Opening::Soosorv8 => Message("about-soosorv-8"),
            Opening::Taraguchi10 => Message("about-taraguchi-10"),
        },
        Field::Clock => Message("about-clock"),
        Field::Opponent => Message("about-opponent"),
        Field::Level => Message("about-level"),
        Field::Side if form.draft.opening().swaps() => Message("about-side-swaps"),
        Field::Side => return say!(words, "about-side", side = Stone::Black),
        Field::Seed => Message("about-seed"),
        Field::Address if hosts => Message("about-listen"),
        Field::Address => Message("about-host"),
        Field::Code if hosts => Message("about-own-code"),
        Field::Code => Message("about-code"),
        Field::Name => Message("about-name"),
        Field::Player(_) => Message("about-names"),
    })
}
