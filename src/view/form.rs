//! The new-game form.

use super::canvas::{Canvas, take_bottom};
use super::fields::{self, Row, Value, WIDTH};
use super::theme::{FAINT, STRONG};
use crate::app::{App, Field, Form, Name, Opponent, Side, keypad};
use crate::game::{Opening, Rule, Rules, Stone};
use crate::words::{Words, message, say};

pub(super) fn draw(canvas: &mut Canvas, app: &App, form: &Form) {
    let rules = form.draft.contest().map_or(Rules::GOMOKU, |contest| contest.rules());
    let words = canvas.words.about(rules);
    let title =
        if form.from.is_some() { message!("form-play-on") } else { message!("form-new-game") };
    // The height does not follow the opponent, so that the rows stay in place.
    let mut area = canvas.window(title, WIDTH, if form.is_unfolded { 17 } else { 10 });
    let is_low = area.height < 8;
    let keys = take_bottom(&mut area, 1);
    let mut note = take_bottom(&mut area, if is_low { 1 } else { 3 });
    let row = |field| {
        let (label, text) = row(words, form, field);
        let is_selected = field == form.selected;
        let value = match (field, &form.typing) {
            (_, Some(typing)) if is_selected => Value::Typing(typing),
            (Field::Relay | Field::Address | Field::Code | Field::Name | Field::Player(_), _) => {
                Value::Text(text)
            }
            (Field::More, _) if form.is_unfolded => Value::OpenDoor,
            (Field::More, _) => Value::Door(text),
            _ => Value::Choice(text),
        };
        Row { label, value, is_selected }
    };
    fields::draw(canvas, area, form.fields().into_iter().map(row).collect());
    match &app.context.posted {
        _ if let Some(relay) = app.awaited_relay() => {
            canvas.paragraph(&mut note, say!(words, "online-connecting", relay = relay), STRONG);
        }
        _ if app.is_connecting() => {
            canvas.paragraph(&mut note, message!("form-connecting"), STRONG);
        }
        Some(posted) => canvas.paragraph(&mut note, posted, canvas.theme.error),
        None => {
            canvas.paragraph(&mut note, explanation(words, form, rules), FAINT);
            if app.would_lose_game() {
                canvas.paragraph(&mut note, message!("board-not-saved"), canvas.theme.error);
            }
        }
    }
    let accept =
        if form.selected == Field::More { message!("key-fold") } else { message!("key-start") };
    let mut hints = canvas.window_hints(accept);
    hints.push(canvas.fixed_hint(&say!(words, "arrow-keys"), message!("key-change"), None));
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
        Field::Mode => (message!("form-game"), words.of(draft)),
        Field::More => {
            let terms = draft.contest().map(|contest| words.of(contest.terms()));
            (message!("form-more"), terms.unwrap_or_default())
        }
        Field::Size => (message!("form-size"), draft.size().to_string()),
        Field::Win => (message!("form-win"), draft.win().to_string()),
        Field::Rule => (message!("form-rule"), words.of(draft.rule())),
        Field::Opening => (message!("form-opening"), words.of(draft.opening())),
        Field::Clock => (
            message!("form-clock"),
            draft.clock.map_or_else(|| say!(words, "form-none"), |it| words.of(it)),
        ),
        Field::Opponent if setup.opponent == Opponent::Engine => {
            (message!("form-opponent"), typed(&setup.engine))
        }
        Field::Opponent => (message!("form-opponent"), words.of(setup.opponent)),
        Field::Level => (message!("form-level"), words.level_with_name(setup.level)),
        Field::Side => (
            message!("form-side"),
            match setup.side {
                Side::Black => words.of(Stone::Black),
                Side::White => words.of(Stone::White),
                Side::Random => say!(words, "form-random"),
            },
        ),
        Field::Seed => (
            message!("form-seed"),
            setup.seed.map_or_else(|| say!(words, "form-random"), |it| it.to_string()),
        ),
        Field::Address if setup.opponent == Opponent::Host => {
            (message!("form-listen"), typed(&setup.address))
        }
        Field::Address => (message!("form-host"), typed(&setup.address)),
        Field::Reach if setup.is_online => {
            (message!("form-reach"), say!(words, "form-reach-online"))
        }
        Field::Reach => (message!("form-reach"), say!(words, "form-reach-network")),
        Field::Relay => (message!("form-relay"), typed(&setup.relay)),
        Field::Code => (message!("form-code"), typed(&setup.code)),
        Field::Name => (message!("form-name"), typed(&setup.name)),
    };
    (words.of(label), value)
}

/// What the selected row means.
fn explanation(words: Words, form: &Form, rules: Rules) -> String {
    let hosts = form.setup.opponent == Opponent::Host;
    words.of(match form.selected {
        Field::Reach | Field::Address if form.setup.uses_relay() => {
            return match form.setup.relay() {
                Ok(relay) => say!(words, "reach-online", relay = relay),
                Err(reason) => words.sentence(reason),
            };
        }
        Field::Reach => message!("about-reach"),
        Field::Relay => message!("about-relay"),
        Field::Mode if keypad::is_tic_tac_toe(rules) => message!("about-tic-tac-toe"),
        Field::Mode if form.draft.opening().is_renju() => message!("about-tournament-renju"),
        Field::Mode if rules.rule() == Rule::Renju => message!("about-renju"),
        Field::Mode => return say!(words, "about-game", win = rules.win()),
        Field::More => message!("about-more"),
        Field::Size => message!("about-size"),
        Field::Win => message!("about-win"),
        Field::Rule => match form.draft.rule() {
            Rule::Freestyle => message!("about-freestyle"),
            Rule::Standard => message!("about-standard"),
            Rule::Renju => message!("about-renju"),
            Rule::Caro => message!("about-caro"),
            Rule::CaroExact => message!("about-caro-exact"),
        },
        Field::Opening => match form.draft.opening() {
            Opening::Free => message!("about-free"),
            Opening::Pro => message!("about-pro"),
            Opening::LongPro => message!("about-long-pro"),
            Opening::Swap => message!("about-swap"),
            Opening::Swap2 => message!("about-swap2"),
            Opening::Rif => message!("about-rif"),
            Opening::Yamaguchi => message!("about-yamaguchi"),
            Opening::Soosorv8 => message!("about-soosorv-8"),
            Opening::Taraguchi10 => message!("about-taraguchi-10"),
        },
        Field::Clock => message!("about-clock"),
        Field::Opponent => match form.setup.opponent {
            Opponent::Guided => message!("about-guided"),
            Opponent::Adaptive => message!("about-adaptive"),
            _ => message!("about-opponent"),
        },
        Field::Level => message!("about-level"),
        Field::Side if form.draft.opening().swaps() => message!("about-side-swaps"),
        Field::Side => return say!(words, "about-side", side = Stone::Black),
        Field::Seed => message!("about-seed"),
        Field::Address if hosts => message!("about-listen"),
        Field::Address => message!("about-host"),
        Field::Code if hosts => message!("about-own-code"),
        Field::Code => message!("about-code"),
        Field::Name => message!("about-name"),
        Field::Player(_) => message!("about-names"),
    })
}
