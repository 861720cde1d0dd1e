use super::*;
use crate::app::study::{Job, News, PracticeScreen};
use crate::app::{self, Action, App, Effect, Finding, Screen, Setup};
use crate::book;
use crate::engine::Score;
use crate::game::{Rules, Terms, join_points, split_points};
use crate::record::{self, Hints, Transpositions};

/// Gives an action, and answers the board's questions about other lines as its thread does.
fn act(app: &mut App, action: Action) {
    let mut effects = app.act(action);
    while let Some(effect) = effects.pop() {
        if let Effect::Start(job, app::Job::Study(Job::Elsewhere(_, node))) = effect {
            let found = Transpositions::default().elsewhere(&study(app).record, node);
            effects.extend(app.act(Action::Found(job, News::Elsewhere(found).into())));
        }
    }
}

fn study(app: &App) -> &Study {
    app.front().study().unwrap()
}

fn place(app: &mut App, points: &str) {
    for point in split_points(points) {
        act(app, Action::Input(Input::PlaceAt(point.parse().unwrap())));
    }
}

fn open(tree: &str) -> App {
    let sgf = format!("(;SZ[15]{tree})");
    let record = record::read(sgf.as_bytes(), &Hints::default()).unwrap().get(0).unwrap();
    let mut app = App::for_test(Terms::casual(Rules::GOMOKU), Setup::default(), "");
    app.open(Study::replay(record).unwrap());
    act(&mut app, Action::Tick);
    app
}

/// The practice from the position after `moves`.
fn practising(tree: &str, moves: &str) -> App {
    let mut app = open(tree);
    place(&mut app, moves);
    act(&mut app, Command::Practise.into());
    app
}

fn practice(app: &App) -> &Practice {
    &app.front_as::<PracticeScreen>().unwrap().activity
}

const OTHER_ORDER: &str = ";B[hh](;W[ig];B[jj];W[gg];B[kk])(;W[gg];B[jj];W[ig];B[ki])";

#[test]
fn every_line_is_asked_for_until_it_is_played_without_a_slip() {
    let mut app = practising(";B[hh](;W[hg](;B[ig];W[ff];B[ii])(;B[jf]))(;W[ig];B[ii])", "");
    place(&mut app, "a1 a2");
    let Practice { feedback, learned, missed, .. } = *practice(&app);
    assert_eq!((feedback, learned, missed), (Feedback::Wrong("a2".parse().unwrap()), 0, 1));
    let shown = |app: &App| join_points(study(app).game.plies());
    let mut ends = Vec::new();
    for _ in 0..3 {
        place(&mut app, "h8");
        // g9 is the mirror image of i9.
        let answers = if shown(&app) == "h8 h9" { "g9 i7" } else { "i7" };
        place(&mut app, answers);
        ends.push(practice(&app).feedback);
        act(&mut app, Command::NextLine.into());
    }
    assert_eq!(ends, [Feedback::ComesAgain, Feedback::Learned, Feedback::AllLearned]);
    act(&mut app, Command::OtherSide.into());
    assert_eq!(shown(&app), "h8");
    assert!(!study(&app).record.can_undo());
}

#[test]
fn what_the_tree_has_in_another_line_is_right() {
    for (tree, moves, answer) in [
        (OTHER_ORDER, "h8 i9 j6 g9", "k7"),
        // Under a twin of the last move.
        (";B[hh](;W[ig];B[jj])(;W[ig];B[ii];W[gg])", "h8 i9", "i7"),
        // Only the position after it is in the tree.
        (";B[hh](;W[ig];B[jj];W[gg];B[kk])(;W[gg];B[ki];W[ig];B[jj])", "h8 i9 j6 g9", "k7"),
        // Mirrored.
        (";B[hh](;W[ig];B[jj];W[gg];B[kk])(;W[gg];B[fj];W[ig];B[ei])", "h8 i9 j6 g9", "k7"),
    ] {
        let mut app = practising(tree, moves);
        place(&mut app, answer);
        let Practice { feedback, found, missed, .. } = *practice(&app);
        assert_eq!((feedback, found, missed), (Feedback::AllLearned, 1, 0), "{tree}");
    }
}

#[test]
fn a_move_that_any_line_calls_bad_or_lost_is_wrong_and_never_shown() {
    for tree in [
        ";B[hh];W[ig](;B[jj]TE[1])(;B[ab]BM[2]C[loses];W[gg])",
        ";B[hh];W[ig]LB[ab:c][jj:a](;B[jj])(;B[ab];W[gg])",
        ";B[hh](;W[ig](;B[jj])(;B[ab]))(;W[ig];B[ab]BM[1])",
        ";B[hh](;W[ig](;B[jj])(;B[ab]))(;W[ig]LB[ab:L9])",
        ";B[hh](;W[ig](;B[jj])(;B[ab]))(;W[gg];B[ob]BM[1])",
    ] {
        let mut app = practising(tree, "h8 i9");
        place(&mut app, "a14");
        assert_eq!(practice(&app).feedback, Feedback::Bad("a14".parse().unwrap()), "{tree}");
        assert_eq!(join_points(practice(&app).answers(study(&app))), "j6", "{tree}");
    }
}

#[test]
fn a_line_ends_where_every_move_is_bad_and_the_program_plays_none_of_them() {
    let mut app = practising(";B[hh];W[ig];B[jj];W[gg];B[aa]BM[1];W[bb];B[cc]", "h8 i9");
    place(&mut app, "j6");
    assert_eq!(practice(&app).feedback, Feedback::AllLearned);
    assert_eq!(join_points(study(&app).game.plies()), "h8 i9 j6 g9");
}

#[test]
fn an_answer_waits_until_the_other_lines_are_known() {
    let mut app = open(OTHER_ORDER);
    place(&mut app, "h8 i9 j6");
    let asked = app.place("g9").pop();
    app.press(Command::Practise);
    app.place("k7");
    assert!(study(&app).is_busy() && practice(&app).feedback == Feedback::Begun);
    let Some(Effect::Start(job, app::Job::Study(Job::Elsewhere(_, node)))) = asked else {
        panic!("nothing is asked")
    };
    let found = Transpositions::default().elsewhere(&study(&app).record, node);
    act(&mut app, Action::Found(job, News::Elsewhere(found).into()));
    assert_eq!((practice(&app).found, practice(&app).missed), (1, 0));
}

#[test]
fn a_position_reached_by_another_order_has_the_labels_and_comments_of_the_first() {
    let mut app = open(";B[hh];W[ig];B[jj];W[gg]C[Known.]N[Cup]LB[ki:A1][aa:c];B[ki]");
    // Mirrored, and with white's moves in the other order.
    place(&mut app, "h8 i9 f6 g9");
    let labels = study(&app).labels();
    let labels: Vec<_> = labels.iter().map(|(point, label)| format!("{point}:{label}")).collect();
    assert_eq!(labels, ["e7:A1", "o15:c"]);
    assert_eq!(study(&app).elsewhere.comments, ["Cup", "Known."]);
}

/// Leaves the practice, and begins it again from the start so many days later.
fn come_back(app: &mut App, days: i32) {
    act(app, Command::Back.into());
    act(app, Command::FirstMove.into());
    app.context.today = app.context.today.saturating_add(jiff::ToSpan::days(days));
    act(app, Command::Practise.into());
}

#[test]
fn a_line_with_a_slip_is_due_the_next_day_and_a_known_one_later() {
    let mut app = practising(";B[hh](;W[hg];B[ig])(;W[ig];B[ii])", "");
    let mut asked = Vec::new();
    for (day, days) in [1, 1, 1, 0].into_iter().enumerate() {
        let mut lines = Vec::new();
        while practice(&app).is_asking() {
            place(&mut app, "h8");
            let reply = join_points(study(&app).game.points().last());
            if day == 0 && reply == "i9" && !lines.contains(&reply) {
                place(&mut app, "a1");
            }
            place(&mut app, if reply == "i9" { "i7" } else { "i9" });
            lines.push(reply);
            if practice(&app).feedback != Feedback::AllLearned {
                act(&mut app, Command::NextLine.into());
            }
        }
        lines.sort();
        asked.push(lines.join(" "));
        come_back(&mut app, days);
    }
    assert_eq!(asked, ["h9 i9 i9", "i9", "", "h9"]);
    assert_eq!(practice(&app).feedback, Feedback::NothingDue);
    assert_eq!(practice(&app).agenda.next, Some(jiff::civil::date(0, 1, 5)));
}

#[test]
fn swaps_and_offers_are_asked_and_the_seat_keeps_its_turn_through_them() {
    let tree = "RU[Renju]XO[soosorv-8];B[hh];W[hg];B[jf];XH[black];W[gh];XH[declare-2];XH[black]\
                ;XA[offer-gg][offer-ii];B[ii];W[gg]";
    let mut app = practising(tree, "");
    // The opener places three stones, and then the other has swapped.
    place(&mut app, "h8 h9 j10");
    assert_eq!(practice(&app).side(study(&app)), Stone::White);
    place(&mut app, "g8");
    act(&mut app, Action::Input(Input::Digit(3)));
    assert_eq!(practice(&app).feedback, Feedback::WrongDecision);
    act(&mut app, Action::Input(Input::Digit(2)));
    place(&mut app, "i7 g9");
    assert_eq!((practice(&app).feedback, practice(&app).found), (Feedback::ComesAgain, 6));

    act(&mut app, Command::OtherSide.into());
    act(&mut app, Command::Swap.into());
    act(&mut app, Command::KeepColour.into());
    place(&mut app, "i7 i7 a1");
    assert_eq!(practice(&app).feedback, Feedback::Wrong("a1".parse().unwrap()));
    assert_eq!(join_points(practice(&app).answers(study(&app))), "g9");
    place(&mut app, "g9");
    assert_eq!(join_points(study(&app).game.points()), "h8 h9 j10 g8 i7 g9");
}

#[test]
fn a_move_that_the_book_has_refuted_is_never_taught() {
    let lost = |point: &str| book::Value {
        score: Score::ending_in(-8),
        depth: 9,
        engine: None,
        line: vec![point.parse().unwrap()],
    };
    for refuted in [&["j6"][..], &["j6", "i7"]] {
        let mut app = open(";B[hh];W[ig](;B[jj])(;B[ii])");
        place(&mut app, "h8 i9");
        app.context.has_book = true;
        let effects = app.press(Command::Practise);
        let is_look = |it: &&Effect| matches!(it, Effect::Start(_, app::Job::Book(_)));
        let Some(&Effect::Start(job, _)) = effects.iter().find(is_look) else { panic!("no look") };
        place(&mut app, "j6");
        let moves = refuted.iter().copied().map(lost).collect();
        act(
            &mut app,
            Action::Found(job, Finding::Known(Ok(book::Known { moves, ..Default::default() }))),
        );
        let point = "j6".parse().unwrap();
        let (feedback, answers) = match refuted {
            [_] => (Feedback::Refuted(point), "i7"),
            _ => (Feedback::EndsRefuted(point), ""),
        };
        assert_eq!(practice(&app).feedback, feedback);
        assert_eq!(join_points(practice(&app).answers(study(&app))), answers);
    }
}
