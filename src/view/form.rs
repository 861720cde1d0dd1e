//! The new-game form.

use super::canvas::{Canvas, take_bottom};
use super::fields::{self, Row, Value, WIDTH};
use super::theme::{FAINT, STRONG};
use crate::app::{App, Field, Form, Name, Opponent, Side, keypad};
use crate::game::{Opening, Rule, Rules, Stone};
use crate::words::{Say, Words, message, say};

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
    let rows: Vec<_> = form.fields().into_iter().map(|field| row(words, form, field)).collect();
    fields::draw(canvas, area, &rows);
    match &app.context.posted {
        _ if let Some(relay) = app.awaited_relay() => {
            canvas.paragraph(&mut note, say!(words, "online-connecting", relay), STRONG);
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

fn row(words: Words, form: &Form, field: Field) -> Row<'_> {
    let (setup, draft, is_selected) = (&form.setup, form.draft, field == form.selected);
    let choice = |value: &dyn Say| Value::Choice(words.of(value));
    let typed = |text: &Option<String>| match &form.typing {
        Some(typing) if is_selected => Value::Typing(typing),
        _ => Value::Text(text.clone().unwrap_or_default()),
    };
    let (label, value) = match field {
        Field::Player(seat) => {
            let label = words.of(Name::Player(seat.index() as u8 + 1));
            return Row { label, value: typed(&setup.names[seat.index()]), is_selected };
        }
        Field::Mode => (message!("form-game"), choice(&draft)),
        Field::More if form.is_unfolded => (message!("form-more"), Value::OpenDoor),
        Field::More => {
            let terms = draft.contest().map(|contest| words.of(contest.terms()));
            (message!("form-more"), Value::Door(terms.unwrap_or_default()))
        }
        Field::Size => (message!("form-size"), choice(&draft.size().to_string())),
        Field::Win => (message!("form-win"), choice(&draft.win().to_string())),
        Field::Rule => (message!("form-rule"), choice(&draft.rule())),
        Field::Opening => (message!("form-opening"), choice(&draft.opening())),
        Field::Clock if let Some(clock) = draft.clock => (message!("form-clock"), choice(&clock)),
        Field::Clock => (message!("form-clock"), choice(&message!("form-none"))),
        Field::Opponent if setup.opponent == Opponent::Engine => {
            (message!("form-opponent"), choice(&setup.engine.clone().unwrap_or_default()))
        }
        Field::Opponent => (message!("form-opponent"), choice(&setup.opponent)),
        Field::Level => (message!("form-level"), choice(&words.level_with_name(setup.level))),
        Field::Side => match setup.side {
            Side::Black => (message!("form-side"), choice(&Stone::Black)),
            Side::White => (message!("form-side"), choice(&Stone::White)),
            Side::Random => (message!("form-side"), choice(&message!("form-random"))),
        },
        Field::Seed => match setup.seed {
            Some(seed) => (message!("form-seed"), choice(&seed.to_string())),
            None => (message!("form-seed"), choice(&message!("form-random"))),
        },
        Field::Address if setup.opponent == Opponent::Host => {
            (message!("form-listen"), typed(&setup.address))
        }
        Field::Address => (message!("form-host"), typed(&setup.address)),
        Field::Reach if setup.is_online => {
            (message!("form-reach"), choice(&message!("form-reach-online")))
        }
        Field::Reach => (message!("form-reach"), choice(&message!("form-reach-network"))),
        Field::Relay => (message!("form-relay"), typed(&setup.relay)),
        Field::Code => (message!("form-code"), typed(&setup.code)),
        Field::Name => (message!("form-name"), typed(&setup.name)),
    };
    Row { label: words.of(label), value, is_selected }
}

/// What the selected row means.
fn explanation(words: Words, form: &Form, rules: Rules) -> String {
    let hosts = form.setup.opponent == Opponent::Host;
    words.of(match form.selected {
        Field::Reach | Field::Address if form.setup.uses_relay() => {
            return match form.setup.relay() {
                Ok(relay) => say!(words, "reach-online", relay),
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
