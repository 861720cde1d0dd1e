//! Who won, and what to do next. It stands beside the board, so that the line stays in sight.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::app::{Advice, App, Command, Play};
use crate::game::{Outcome, Reason};
use crate::text;
use crate::view::canvas::{Canvas, indented, take_row, take_top};
use crate::view::key_bar::KeyHint;
use crate::view::theme::{FAINT, PLAIN, SELECTED, STRONG};
use crate::words::{message, say};

pub(super) fn draw(canvas: &mut Canvas, area: &mut Rect, app: &App, outcome: Outcome) {
    let play = &app.play;
    let (words, rules) = (canvas.words, play.contest.rules());
    let winner = outcome.winner.map(|stone| play.contest.seat_of(stone));
    let is_triumph = winner.is_some_and(|seat| play.is_person(seat));
    let headline = match winner {
        Some(seat) if play.is_you(seat) => say!(words, "end-you-win"),
        Some(seat) if is_triumph => say!(words, "end-winner", name = play.title(seat)),
        Some(seat) => say!(words, "end-wins", name = play.title(seat)),
        None => say!(words, "end-draw"),
    };
    let why = match outcome.reason {
        Reason::NoLineLeft => say!(words, "end-no-line-left", win = rules.win()),
        _ => String::new(),
    };
    let why = text::wrapped(&why, area.width.saturating_sub(4).into(), 3);
    let mut offers = offers(canvas, play);
    if let Some(Advice::Step(step)) = app.advice()
        && !step.is_game()
        && canvas.working.contains(&Command::NextStep)
    {
        offers.push(canvas.hint(Command::NextStep, step));
    }
    let height = offers.len() + why.len() + usize::from(is_triumph) + 4;
    let cheer = canvas.theme.cheer;
    let frame = take_top(area, height as u16);
    let mut inside = canvas.frame(frame, if is_triumph { cheer } else { PLAIN });

    let row = take_row(&mut inside);
    canvas.centre(row, &headline, STRONG);
    if let Some(stone) = outcome.winner.filter(|_| is_triumph) {
        canvas.tint(row, cheer.patch(SELECTED));
        let stones = Line::from(vec![canvas.chip(rules, stone); rules.win().min(5)]);
        let row = take_row(&mut inside);
        canvas.line(indented(row, row.width.saturating_sub(stones.width() as u16) / 2), stones);
    }
    for line in why {
        canvas.centre(take_row(&mut inside), &line, FAINT);
    }
    take_row(&mut inside);
    for hint in offers {
        canvas.key_bar(take_row(&mut inside), vec![hint], 0);
    }
}

/// The one that is most likely wanted comes first, on the key that places a stone.
fn offers(canvas: &Canvas, play: &Play) -> Vec<KeyHint> {
    let words = canvas.words;
    let label = |command| match command {
        Command::Stronger | Command::Weaker => {
            play.other_level(command).map(|level| say!(words, "end-level", level))
        }
        Command::Rematch if play.has_two_people() => Some(words.of(Command::NextRound)),
        _ => canvas.working.contains(&command).then(|| words.of(command)),
    };
    let first = play.next_round();
    let mut offers = Vec::new();
    offers.extend(first.and_then(label).map(|label| canvas.hint(Command::NextRound, label)));
    for command in [Command::Rematch, Command::Review, Command::Weaker, Command::Stronger] {
        if Some(command) != first {
            offers.extend(label(command).map(|label| canvas.hint(command, label)));
        }
    }
    offers
}

/// The same for the key bar.
pub(super) fn hints(canvas: &Canvas, play: &Play) -> Vec<KeyHint> {
    let (command, label) = match play.next_round() {
        None => (Command::Rematch, message!("key-rematch")),
        Some(Command::Stronger) => (Command::NextRound, message!("key-next-level")),
        Some(_) if play.has_two_people() => (Command::NextRound, message!("key-next-round")),
        Some(_) => (Command::NextRound, message!("key-rematch")),
    };
    canvas.hints(&[(command, label), (Command::Review, message!("key-review"))])
}
