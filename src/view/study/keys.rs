//! The study board's key bar. What comes first is dropped last.

use crate::app::study::Mode;
use crate::app::study::explorer::Purpose;
use crate::app::{App, Command, Input, Reviewing, Study};
use crate::view::canvas::Canvas;
use crate::view::coaching::step_hint;
use crate::view::key_bar::KeyHint;
use crate::words::{Message, message};

const VARIATIONS: [Command; 2] = [Command::PreviousVariation, Command::NextVariation];

pub(super) fn hints(canvas: &Canvas, app: &App, study: &Study) -> Vec<KeyHint> {
    match &study.mode {
        Mode::Browse => browsing(canvas, app, study),
        Mode::Comment(_) => vec![
            canvas.fixed_hint("Esc", message!("key-done"), Some(Input::Command(Command::Back))),
            canvas.fixed_hint("Enter", message!("key-new-line"), None),
        ],
        Mode::Line(stepping) => {
            let mut hints = vec![step_hint(canvas)];
            if stepping.lines.len() > 1 {
                hints.push(canvas.joint_hint(&VARIATIONS, message!("key-line")));
            }
            hints.push(canvas.hint(Command::AddLine, message!("key-add-line")));
            hints.push(canvas.hint(Command::Back, message!("key-done")));
            hints
        }
        Mode::Details(_) => vec![
            canvas.hint(Command::Accept, message!("key-change")),
            canvas.hint(Command::Back, message!("key-done")),
        ],
        Mode::Games(_) => super::games::hints(canvas, study),
    }
}

/// Hints for those of the commands that work now and belong to what the board is used for.
pub(super) fn listed(canvas: &Canvas, app: &App, hints: &[(Command, Message)]) -> Vec<KeyHint> {
    let listed = [app.front().listed(), vec![Command::Studies]].concat();
    let hints = hints.iter().filter(|(command, _)| listed.contains(command));
    hints.map(|&(command, label)| canvas.hint(command, label)).collect()
}

fn browsing(canvas: &Canvas, app: &App, study: &Study) -> Vec<KeyHint> {
    let (filing, record) = (&study.filing, &study.record);
    let mut hints = match study.review.progress {
        Reviewing::Off if study.variation.end() == 0 => {
            vec![canvas.hint(Command::Place, message!("key-place"))]
        }
        Reviewing::Off => {
            vec![
                canvas.joint_hint(&[Command::StepBack, Command::StepForward], message!("key-step")),
            ]
        }
        Reviewing::Running { .. } => {
            return vec![canvas.hint(Command::Back, message!("key-cancel")), step_hint(canvas)];
        }
        Reviewing::Done(ref review) => {
            let has_marks = review.iter().any(|judged| study.shown_fault(judged).is_some());
            let next = has_marks.then(|| canvas.hint(Command::NextMark, message!("key-next-mark")));
            let step = if study.is_asking() {
                canvas.joint_hint(&[Command::StepBack, Command::StepForward], message!("key-step"))
            } else {
                step_hint(canvas)
            };
            next.into_iter().chain([step]).collect()
        }
    };
    hints.extend(filing.is_unkept().then(|| canvas.hint(Command::Save, message!("key-save"))));
    // Esc stops a search and hides the explorer before it leaves.
    let is_listed = matches!(study.explorer.purpose, Purpose::ListedGame);
    let way_out = if is_listed { message!("key-back-to-list") } else { message!("key-leave") };
    let mut leave = (study.searching.search.is_none() && !study.explorer.is_open)
        .then(|| canvas.hint(Command::Back, way_out));
    if study.fault_ahead().is_some() {
        hints.extend(canvas.hints(&[(Command::Hint, message!("key-hint"))]));
        hints.extend(leave.take());
        hints.extend(canvas.hints(&[
            (Command::ShowLine, message!("key-see-why")),
            (Command::Retry, message!("key-retry")),
        ]));
    }
    if study.searching.search.is_some() {
        hints.extend(canvas.hints(&[
            (Command::StepLine, message!("key-see-line")),
            (Command::Back, message!("key-stop")),
        ]));
        let count = [Command::MoreLines, Command::FewerLines];
        hints.extend(
            canvas
                .working
                .contains(&count[0])
                .then(|| canvas.joint_hint(&count, message!("key-lines"))),
        );
    }
    if study.explorer.report().is_some_and(|report| !report.moves.is_empty()) {
        hints.push(canvas.fixed_hint("1-9", message!("key-play-row"), None));
    }
    hints.extend(canvas.hints(&[(Command::ListGames, message!("key-games-and-filters"))]));
    hints.extend(leave);
    if canvas.working.contains(&Command::NextVariation) {
        hints.push(canvas.joint_hint(&VARIATIONS, message!("key-variation")));
    }
    if filing.is_replay && study.explorer.purpose != Purpose::Scratch {
        if matches!(study.review.progress, Reviewing::Off) {
            hints.extend(canvas.hints(&[(Command::Review, message!("key-review"))]));
        }
        let autoplay =
            if study.autoplay.is_some() { message!("key-stop") } else { message!("key-auto") };
        let replay = [(Command::PlayOn, message!("key-play-on")), (Command::Autoplay, autoplay)];
        hints.extend(listed(canvas, app, &replay));
    }
    if record.is_blank() {
        hints.extend(listed(canvas, app, &[(Command::SetUp, message!("key-set-up"))]));
    }
    hints.extend(listed(
        canvas,
        app,
        &[
            (Command::Comment, message!("key-comment")),
            (Command::UndoEdit, message!("key-undo")),
            (Command::Analyse, message!("key-analyse")),
            (Command::Explore, message!("key-explore")),
            (Command::Numbers, message!("key-numbers")),
        ],
    ));
    hints
}
