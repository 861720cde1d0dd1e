//! The study board's key bar. What comes first is dropped last.

use crate::app::study::explorer::Purpose;
use crate::app::study::{Mode, Tool};
use crate::app::{Command, Reviewing, Screen, Study};
use crate::view::canvas::Canvas;
use crate::view::coaching::step_hint;
use crate::view::key_bar::KeyHint;
use crate::words::Message;

const VARIATIONS: [Command; 2] = [Command::PREVIOUS_VARIATION, Command::NEXT_VARIATION];

pub(super) fn hints(canvas: &Canvas, study: &Study) -> Vec<KeyHint> {
    let done = || canvas.hint(Command::BACK, Message("key-done"));
    match &study.mode {
        Mode::Browse => browsing(canvas, study),
        Mode::Comment(_) => vec![
            canvas.fixed_hint(
                "Esc",
                Message("key-done"),
                Some(crate::app::Input::Command(Command::BACK)),
            ),
            canvas.fixed_hint("Enter", Message("key-new-line"), None),
        ],
        Mode::SetUp(set_up) => [
            done(),
            match set_up.tool {
                Tool::Stones(_) => canvas.hint(Command::PLACE, Message("key-add-or-remove")),
                Tool::Shift => canvas.joint_hint(&Command::MOTIONS[..4], Message("key-shift")),
            },
            canvas.fixed_hint("1-9", Message("key-choose"), None),
        ]
        .into_iter()
        .chain(canvas.hints(&[(Command::UNDO_EDIT, Message("key-undo"))]))
        .collect(),
        Mode::Line(stepping) => {
            let other = (stepping.lines.len() > 1)
                .then(|| canvas.joint_hint(&VARIATIONS, Message("key-line")));
            let add = canvas.hint(Command::ADD_LINE, Message("key-add-line"));
            [Some(step_hint(canvas)), other, Some(add), Some(done())]
                .into_iter()
                .flatten()
                .collect()
        }
        Mode::Games(_) => super::games::hints(canvas, study),
        Mode::Practice(_) => canvas.hints(&[
            (Command::PLACE, Message("key-place")),
            (Command::NEXT_LINE, Message("key-next-line")),
            (Command::REVEAL, Message("key-reveal")),
            (Command::BACK, Message("key-stop")),
            (Command::OTHER_SIDE, Message("key-other-side")),
            (Command::PLAY_ON, Message("key-play-on")),
        ]),
    }
}

/// Hints for those of the commands that work now and belong to what the board is used for.
pub(super) fn listed(canvas: &Canvas, study: &Study, hints: &[(Command, Message)]) -> Vec<KeyHint> {
    let listed = [study.listed(), vec![Command::STUDIES]].concat();
    let hints = hints.iter().filter(|(command, _)| listed.contains(command));
    hints.map(|&(command, label)| canvas.hint(command, label)).collect()
}

fn browsing(canvas: &Canvas, study: &Study) -> Vec<KeyHint> {
    let (filing, record) = (&study.filing, &study.record);
    let mut hints = match study.reviewing {
        Reviewing::Off if study.line.len() == 1 => {
            vec![canvas.hint(Command::PLACE, Message("key-place"))]
        }
        Reviewing::Off => vec![
            canvas.joint_hint(&[Command::STEP_BACK, Command::STEP_FORWARD], Message("key-step")),
        ],
        Reviewing::Running { .. } => {
            return vec![canvas.hint(Command::BACK, Message("key-cancel")), step_hint(canvas)];
        }
        Reviewing::Done(ref review) => {
            let has_marks = review.iter().any(|judged| study.shown_fault(judged).is_some());
            let next = has_marks.then(|| canvas.hint(Command::NEXT_MARK, Message("key-next-mark")));
            next.into_iter().chain([step_hint(canvas)]).collect()
        }
    };
    hints.extend(filing.is_unkept().then(|| canvas.hint(Command::SAVE, Message("key-save"))));
    // Esc stops a search and hides the explorer before it leaves.
    let is_listed = matches!(study.explorer.purpose, Purpose::ListedGame);
    let way_out = if is_listed { Message("key-back-to-list") } else { Message("key-leave") };
    let mut leave = (study.searching.search.is_none() && !study.explorer.is_open)
        .then(|| canvas.hint(Command::BACK, way_out));
    if study.fault_ahead().is_some() {
        hints.extend(canvas.hints(&[(Command::HINT, Message("key-hint"))]));
        hints.extend(leave.take());
        hints.extend(canvas.hints(&[
            (Command::SHOW_LINE, Message("key-see-why")),
            (Command::RETRY, Message("key-retry")),
        ]));
    }
    if study.searching.search.is_some() {
        hints.extend(canvas.hints(&[
            (Command::STEP_LINE, Message("key-see-line")),
            (Command::BACK, Message("key-stop")),
        ]));
        let count = [Command::MORE_LINES, Command::FEWER_LINES];
        hints.extend(
            canvas
                .working
                .contains(&count[0])
                .then(|| canvas.joint_hint(&count, Message("key-lines"))),
        );
    }
    if study.explorer.report().is_some_and(|report| !report.moves.is_empty()) {
        hints.push(canvas.fixed_hint("1-9", Message("key-play-row"), None));
    }
    hints.extend(canvas.hints(&[(Command::LIST_GAMES, Message("key-games-and-filters"))]));
    hints.extend(leave);
    if canvas.working.contains(&Command::NEXT_VARIATION) {
        hints.push(canvas.joint_hint(&VARIATIONS, Message("key-variation")));
    }
    if filing.is_replay && study.explorer.purpose != Purpose::Scratch {
        if matches!(study.reviewing, Reviewing::Off) {
            hints.extend(canvas.hints(&[(Command::REVIEW, Message("key-review"))]));
        }
        let autoplay =
            if study.autoplay.is_some() { Message("key-stop") } else { Message("key-auto") };
        let replay = [(Command::PLAY_ON, Message("key-play-on")), (Command::AUTOPLAY, autoplay)];
        hints.extend(listed(canvas, study, &replay));
    }
    if record.is_blank() {
        hints.extend(listed(canvas, study, &[(Command::SET_UP, Message("key-set-up"))]));
    }
    hints.extend(listed(
        canvas,
        study,
        &[
            (Command::COMMENT, Message("key-comment")),
            (Command::UNDO_EDIT, Message("key-undo")),
            (Command::ANALYSE, Message("key-analyse")),
            (Command::EXPLORE, Message("key-explore")),
            (Command::NUMBERS, Message("key-numbers")),
        ],
    ));
    hints
}
