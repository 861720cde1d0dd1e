//! The words beside the board: whose study it is, and the comment.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::panes::{Pane, heading};
use super::{keys, review};
use crate::app::study::explorer::Purpose;
use crate::app::study::{Detail, Mode, Standing};
use crate::app::{App, Command, Input, Name, Reviewing, Study};
use crate::game::{OpeningName, Outcome, Point, Stone, Terms};
use crate::text;
use crate::view::canvas::{Canvas, take_bottom, take_row};
use crate::view::theme::{FAINT, PLAIN, STRONG};
use crate::view::{coaching, panel};
use crate::words::{Words, message, say};

/// The name, the terms, and the players and result of a game. It takes its rows off the area.
pub(super) fn header(canvas: &mut Canvas, area: &mut Rect, study: &Study) {
    let (words, record, rules) = (canvas.words, &study.record, study.record.rules());
    let title = match study.filing.name() {
        Some(name) => text::one_line(&name),
        None if study.explorer.purpose == Purpose::Scratch => {
            say!(words, "explorer-board-title", game = rules)
        }
        None if study.filing.is_replay => say!(words, "replay-title", game = rules),
        None => say!(words, "study-new", game = rules),
    };
    let (standing, style) = match study.filing.standing() {
        Standing::Unsaved => (say!(words, "study-unsaved"), STRONG),
        Standing::Saving => (say!(words, "study-saving"), FAINT),
        Standing::Saved => (say!(words, "study-saved"), FAINT),
        Standing::Unedited => (String::new(), FAINT),
    };
    let room = canvas.line_right(take_row(area), Span::styled(format!(" {standing}"), style));
    canvas.line(room, Span::styled(title, STRONG));
    // A review needs the rows of the terms and the result.
    let is_reviewed = study.reviewed().is_some();
    if !is_reviewed {
        let opening = OpeningName::of(&study.game).map(|name| Span::raw(words.of(name) + "  "));
        // Only a title that is no name says which game it is.
        let terms = match study.filing.name() {
            Some(_) => say!(words, "study-board", game = rules, size = rules.size()),
            None => words.of(Terms::casual(rules)),
        };
        let terms = Span::styled(terms, FAINT);
        canvas.line(take_row(area), opening.into_iter().chain([terms]).collect::<Vec<_>>());
    }
    if study.is_rule_guessed() {
        let guess = say!(words, "study-rule-guessed", key = canvas.key(Command::Rule));
        let row = take_row(area);
        canvas.line(row, Span::styled(guess, FAINT));
        canvas.target(row, Input::Command(Command::Rule));
    }
    let names = Stone::BOTH.map(|stone| record.player(stone).map(|name| words.player(&name)));
    if names.iter().any(Option::is_some) || is_reviewed {
        for (stone, name) in Stone::BOTH.into_iter().zip(names) {
            let is_you = study.background.own_sides == [stone];
            let name =
                name.unwrap_or_else(|| if is_you { words.of(Name::You) } else { words.of(stone) });
            canvas.line(
                take_row(area),
                vec![canvas.chip(rules, stone), Span::raw(format!(" {name}"))],
            );
        }
    }
    let mut occasion =
        [Detail::Event, Detail::Round, Detail::Date].map(|it| study.detail(it)).to_vec();
    occasion.retain(|text| !text.is_empty());
    if !occasion.is_empty() && !is_reviewed {
        canvas.line(take_row(area), Span::styled(words.list(occasion), FAINT));
    }
    if let Some(result) = record.recorded_result().filter(|_| !is_reviewed) {
        let result = match result.reason {
            Some(reason) => words.of(Outcome { winner: result.winner, reason }),
            None => words.result(result.winner),
        };
        canvas.paragraph(area, &result, FAINT);
    }
    take_row(area);
}

/// The coach's words, the comment, and in the rest of the room the review's marks or the moves.
/// `cut` are the points whose labels the board could not write whole.
pub(super) fn pane<'a>(
    words: Words,
    app: &'a App,
    study: &'a Study,
    panel: Rect,
    cut: &'a [Point],
) -> Pane<'a> {
    let most = panel.height * 3 / 5;
    if let Mode::Comment(typing) = &study.mode {
        return Pane::new(most, u16::MAX, |canvas, mut area| {
            heading(canvas, &mut area, &say!(canvas.words, "study-comment"));
            canvas.text_field(area, &typing.field);
        });
    }
    let (title, comment) = (words.move_title(study), words.comments(study, study.comment()));
    let is_coached = app.coaching.hint.is_some()
        || app.coaching.threats.is_some()
        || study.fault_ahead().is_some();
    let rows_of = |text: Option<&str>| {
        text.map_or(0, |text| text::wrapped(text, panel.width.into(), most.into()).len() as u16)
    };
    let labels = cut_labels(study, cut);
    let aside_rows = rows_of(labels.as_deref())
        + u16::from(!study.elsewhere.twins.is_empty() || !study.elsewhere.moves.is_empty());
    let rows = 1 + rows_of(title.as_deref()) + rows_of(comment.as_deref()) + aside_rows;
    let least = if is_coached { most } else { rows.min(most).max(3) };
    let is_reviewed = study.reviewed().is_some();
    // Beside a tree it keeps one height, unless a comment needs more.
    let yields = study.record.has_forks() && !is_reviewed;
    Pane::new(
        least,
        if yields { panel.height * 2 / 5 } else { u16::MAX },
        move |canvas, mut area| {
            let (index, siblings) = study.record.siblings(study.node());
            if siblings.len() > 1 {
                heading(
                    canvas,
                    &mut area,
                    &say!(words, "replay-variation", number = index + 1, count = siblings.len()),
                );
            } else if !is_reviewed || study.record.has_forks() {
                heading(canvas, &mut area, "");
            }
            coaching::panel(canvas, &mut area, app, study.game.position());
            let asides: Vec<_> = [elsewhere(canvas, study), labels].into_iter().flatten().collect();
            if let Some(title) = &title {
                canvas.paragraph(&mut area, title, STRONG);
            }
            if let Some(comment) = &comment {
                let height = area.height.saturating_sub(aside_rows).max(area.height.min(2));
                let mut room = Rect { height, ..area };
                canvas.target(room, Input::Command(Command::Comment));
                canvas.paragraph(&mut room, comment, PLAIN);
                area = Rect { y: room.y, height: area.bottom() - room.y, ..area };
            }
            for aside in &asides {
                canvas.paragraph(&mut area, aside, FAINT);
            }
            if title.is_some() || comment.is_some() || !asides.is_empty() {
                take_row(&mut area);
            }
            if is_reviewed {
                return review::remarks(canvas, area, app, study);
            }
            let is_idle =
                study.searching.search.is_none() && matches!(study.review.progress, Reviewing::Off);
            if matches!(study.mode, Mode::Browse) && is_idle {
                tools(canvas, &mut area, app, if yields { 0 } else { 6 });
            }
            if study.record.is_blank() && !study.filing.is_replay {
                let [place, set_up, save] =
                    [Command::Place, Command::SetUp, Command::Save].map(|it| canvas.key(it));
                let text = if study.filing.saves_itself(&app.context) {
                    say!(words, "study-blank", place, set_up)
                } else {
                    say!(words, "study-blank-file", place, set_up, save)
                };
                canvas.paragraph(&mut area, text, FAINT);
            } else if !study.record.has_forks() {
                panel::moves(canvas, area, &study.game);
            }
        },
    )
}

/// The keys that the key bar has no room for, at the foot of the area if `kept` rows remain.
fn tools(canvas: &mut Canvas, area: &mut Rect, app: &App, kept: u16) {
    let rows = [
        [
            (Command::Label, message!("key-label")),
            (Command::Mark, message!("key-mark")),
            (Command::Find, message!("key-find")),
        ],
        [
            (Command::SetUp, message!("key-set-up")),
            (Command::WinByThrees, message!("key-solve")),
            (Command::Name, message!("key-name")),
        ],
        [
            (Command::Practise, message!("key-practise")),
            (Command::PlayOn, message!("key-play-on")),
            (Command::Studies, message!("key-studies")),
        ],
    ];
    let rows = rows.map(|row| keys::listed(canvas, app, &row));
    // They are a study's, so a board that lists only a few of them goes without.
    if rows.iter().flatten().count() > rows.len() && area.height >= rows.len() as u16 + kept {
        let mut foot = take_bottom(area, rows.len() as u16);
        take_bottom(area, 1);
        for row in rows {
            canvas.key_bar(take_row(&mut foot), row, 0);
        }
    }
}

fn elsewhere(canvas: &Canvas, study: &Study) -> Option<String> {
    let (words, key) = (canvas.words, canvas.key(Command::Elsewhere));
    match (study.elsewhere.twins.len(), &study.elsewhere.moves[..]) {
        (0, []) => None,
        (0, points) => Some(say!(words, "study-elsewhere-moves", points, key = "=")),
        (count, []) => Some(say!(words, "study-elsewhere", count, key)),
        (_, points) => Some(say!(words, "study-elsewhere-moves", points, key)),
    }
}

/// Spelled out, with that under the cursor first.
fn cut_labels(study: &Study, cut: &[Point]) -> Option<String> {
    let mut labels = study.labels();
    labels.retain(|(point, _)| cut.contains(point));
    labels.sort_by_key(|&(point, _)| point != study.cursor);
    let labels: Vec<_> =
        labels.iter().take(40).map(|(point, label)| format!("{point}: {label}")).collect();
    (!labels.is_empty()).then(|| labels.join("  "))
}

/// On a screen without a panel, the comment is typed in a window.
pub(super) fn comment_window(canvas: &mut Canvas, study: &Study) {
    if let Mode::Comment(typing) = &study.mode {
        let area = canvas.window(message!("study-comment"), 40, 6);
        canvas.text_field(area, &typing.field);
    }
}
