//! The new-game form.

use ratatui::layout::Rect;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, take_bottom, take_row};
use super::theme::{FAINT, PLAIN, SELECTED, STRONG};
use crate::app::{App, Field, Form, Input, Opponent, Side, keypad};
use crate::game::{Opening, Rule, Rules, Stone};
use crate::words::{Message, Words, say};

const WIDTH: u16 = 52;
const VALUE: u16 = 22;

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
    let rows: Vec<_> =
        form.fields().into_iter().map(|field| (field, row(words, form, field))).collect();
    let labels =
        rows.iter().map(|(_, (label, _))| words.of(label).width()).fold(12, usize::max) as u16;
    let selected = rows.iter().position(|(field, _)| *field == form.selected).unwrap_or(0);
    let hidden = (selected + 1).saturating_sub(area.height.into());
    for (index, (field, (label, value))) in rows.into_iter().enumerate().skip(hidden) {
        let (place, is_selected) = (take_row(&mut area), index == selected);
        canvas.line(place, Span::styled(words.of(label), if is_selected { STRONG } else { PLAIN }));
        canvas.target(place, Input::Pick(index));
        let cells = |from: u16, width| {
            Rect { x: place.x + labels + from, width, ..place }.intersection(place)
        };
        match (field, &form.typing) {
            (_, Some(typing)) if is_selected => canvas.text_field(cells(4, WIDTH), typing),
            (Field::Address | Field::Code | Field::Name, _) => {
                _ = canvas.line(cells(4, WIDTH), value);
            }
            (Field::More, _) => {
                let arrow = if form.is_unfolded { " ▾ " } else { " ▸ " };
                canvas.line(
                    cells(1, 3),
                    Span::styled(arrow, if is_selected { SELECTED } else { PLAIN }),
                );
                canvas.line(cells(4, WIDTH), Span::styled(value, FAINT));
            }
            _ => {
                canvas.line(cells(4, VALUE), value);
                canvas.tint(cells(3, VALUE + 2), if is_selected { SELECTED } else { PLAIN });
                for (from, arrow, by) in [(1, " ‹", -1), (VALUE + 5, "› ", 1)] {
                    canvas.line(cells(from, 2), Span::styled(arrow, FAINT));
                    canvas.target(cells(from, 2), Input::Adjust(index, by));
                }
            }
        }
    }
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
fn row(words: Words, form: &Form, field: Field) -> (Message, String) {
    let (setup, draft) = (&form.setup, form.draft);
    let typed = |text: &Option<String>| text.clone().unwrap_or_default();
    match field {
        Field::Mode => (
            Message("form-game"),
            match (draft.matching_preset(), draft.contest()) {
                (Some(preset), Ok(contest)) if let Some(opening) = preset.opening => {
                    say!(words, "form-tournament", game = contest.rules(), opening = opening)
                }
                (preset, Ok(contest)) if preset.is_some() || contest.rules() == Rules::RENJU => {
                    words.of(contest.rules())
                }
                _ => say!(words, "form-custom"),
            },
        ),
        Field::More => {
            let terms = draft.contest().ok().filter(|_| !form.is_unfolded);
            (
                Message("form-more"),
                terms.map(|contest| words.of(contest.terms())).unwrap_or_default(),
            )
        }
        Field::Size => (Message("form-size"), draft.size().to_string()),
        Field::Win => (Message("form-win"), draft.win().to_string()),
        Field::Rule => (Message("form-rule"), words.of(draft.rule())),
        Field::Opening => (Message("form-opening"), words.of(draft.opening())),
        Field::Clock => (
            Message("form-clock"),
            draft.clock.map_or_else(|| say!(words, "form-none"), |it| words.of(it)),
        ),
        Field::Opponent => (
            Message("form-opponent"),
            match setup.opponent {
                Opponent::Person => say!(words, "opponent-person"),
                Opponent::Computer => say!(words, "opponent-computer"),
                Opponent::Demo => say!(words, "opponent-demo"),
                Opponent::Engine => typed(&setup.engine),
                Opponent::Host => say!(words, "opponent-host"),
                Opponent::Join => say!(words, "opponent-join"),
                Opponent::Watch => say!(words, "opponent-watch"),
            },
        ),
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
    }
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
    })
}
