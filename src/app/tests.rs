use std::time::Duration;

use super::*;
use crate::game::{Opening, Outcome, Reason, Seat, Step, Stone, Terms, join_points};
use crate::words::Words;

fn against_computer(terms: Terms, moves: &str) -> App {
    App::for_test(terms, Setup { opponent: Opponent::Computer, ..Setup::default() }, moves)
}

fn two_people(terms: Terms, moves: &str) -> App {
    App::for_test(terms, Setup::default(), moves)
}

fn gomoku() -> Terms {
    Terms::casual(Rules::GOMOKU)
}

fn timed(clock: &str) -> Terms {
    Terms { clock: Some(clock.parse().unwrap()), ..gomoku() }
}

fn moves(app: &App) -> String {
    join_points(app.play.contest.game().points())
}

fn search(effects: &[Effect]) -> Option<JobId> {
    effects.iter().find_map(|effect| {
        if let Effect::Start(job, Job::Analysis(Task::Decide(..))) = effect {
            Some(*job)
        } else {
            None
        }
    })
}

fn answer(app: &mut App, job: Option<JobId>, point: &str) {
    app.act(Action::Found(job.unwrap(), Finding::Decided(Ok(Step::Place(point.parse().unwrap())))));
}

#[test]
fn the_cursor_stops_at_the_edges_and_never_changes_the_board() {
    let mut app = two_people(gomoku(), "j10 a1 s19");
    let before = app.play.contest.clone();
    let steps = [
        (Command::Up, "j11"),
        (Command::LeftEdge, "a11"),
        (Command::Left, "a11"),
        (Command::BottomEdge, "a1"),
        (Command::Down, "a1"),
    ];
    for (command, point) in steps.into_iter().chain([
        (Command::RightEdge, "s1"),
        (Command::Right, "s1"),
        (Command::TopEdge, "s19"),
        (Command::Up, "s19"),
    ]) {
        app.press(command);
        assert_eq!((app.play.cursor.to_string().as_str(), &app.play.contest), (point, &before));
    }
}

#[test]
fn an_idle_game_never_wakes() {
    let mut app = two_people(gomoku(), "j10");
    app.pass(0);
    assert_eq!(app.wake_at(), None);
}

#[test]
fn the_computers_stone_waits_for_the_eye_at_no_cost_to_either_clock() {
    let mut app = against_computer(timed("1+0"), "");
    app.pace = Pace::WATCHABLE;
    let job = search(&app.place("j10"));
    app.pass(10);
    answer(&mut app, job, "k11");
    let clocks = app.play.contest.clocks();
    app.pass(300);
    assert_eq!(moves(&app), "j10");
    app.pass(30);
    assert_eq!((moves(&app).as_str(), app.play.contest.clocks()), ("j10 k11", clocks));
}

#[test]
fn a_late_answer_never_lands_on_a_changed_board() {
    let mut app = against_computer(gomoku(), "");
    let first = search(&app.place("j10"));
    app.press(Command::Undo);
    let second = search(&app.place("a1"));
    answer(&mut app, first, "k11");
    assert_eq!(moves(&app), "a1");
    answer(&mut app, second, "b2");
    assert_eq!(moves(&app), "a1 b2");

    let third = search(&app.place("c3"));
    app.press(Command::NewGame);
    app.press(Command::Accept);
    answer(&mut app, third, "d4");
    assert_eq!(moves(&app), "");
}

#[test]
fn the_person_cannot_move_for_the_computer() {
    let mut app = against_computer(gomoku(), "j10");
    app.place("a1");
    assert_eq!(moves(&app), "j10");
}

#[test]
fn undo_and_redo_go_from_one_of_the_persons_turns_to_the_next() {
    let mut app = against_computer(gomoku(), "a1 b1 a2 b2");
    assert_eq!((search(&app.press(Command::Undo)), moves(&app)), (None, "a1 b1".into()));
    assert_eq!((search(&app.press(Command::Redo)), moves(&app)), (None, "a1 b1 a2 b2".into()));
}

#[test]
fn a_rematch_swaps_sides_and_the_score_follows_the_players() {
    let mut app = against_computer(Terms::casual(Rules::TIC_TAC_TOE), "a1 b1 a2 b2 a3");
    assert!(search(&app.press(Command::Rematch)).is_some());
    assert_eq!((app.play.name(Seat::Second), app.play.tally().wins), (Name::You, [0, 1]));
}

fn tic_tac_toe() -> Terms {
    Terms::casual(Rules::TIC_TAC_TOE)
}

#[test]
fn two_people_take_turns_to_start_and_each_keeps_their_score() {
    let named = [Some("Ann".to_owned()), Some("Bo".to_owned())];
    for (names, first) in [([None, None], Name::Player(1)), (named, Name::Given("Ann".into()))] {
        let mut app = App::for_test(tic_tac_toe(), Setup { names, ..Setup::default() }, "");
        for (round, score) in [[1, 0], [1, 1], [2, 1]].into_iter().enumerate() {
            assert_eq!(app.play.title(Seat::BOTH[round % 2]), first);
            for point in ["a1", "b1", "a2", "b2", "a3"] {
                app.place(point);
            }
            let wins = app.play.tally().wins;
            assert_eq!(app.play.seats_by_number().map(|seat| wins[seat.index()]), score);
            app.press(Command::NextRound);
            assert_eq!(moves(&app), "");
        }
    }
}

#[test]
fn a_click_begins_the_next_round_unless_it_ends_a_double_click() {
    let mut app = two_people(tic_tac_toe(), "a1 b1 a2 b2");
    app.place("a3");
    app.place("a3");
    assert_eq!(moves(&app), "a1 b1 a2 b2 a3");
    app.pass(500);
    app.place("a3");
    assert_eq!(moves(&app), "");
}

#[test]
fn after_a_win_comes_the_next_level_and_after_a_loss_a_rematch() {
    for (game, level) in [("a1 b1 a2 b2 a3", 5), ("a1 b1 a2 b2 c3 b3", 4)] {
        let mut app = against_computer(tic_tac_toe(), game);
        app.press(Command::NextRound);
        assert_eq!(moves(&app), "");
        assert!(Seat::BOTH.iter().any(|&seat| app.play.name(seat) == Name::Computer(level)));
    }
}

#[test]
fn x_and_o_place_their_own_marks_in_tic_tac_toe_alone() {
    let meaning = |app: &App, key: &str| {
        crate::input::Keymap::default()
            .command(key.parse().unwrap(), &app.keyed_commands())
            .unwrap()
    };
    let mut app = two_people(tic_tac_toe(), "");
    for (key, played) in [("o", ""), ("x", "b2"), ("a", "b2"), ("x", "b2"), ("o", "b2 a2")] {
        app.press(meaning(&app, key));
        assert_eq!(moves(&app), played);
    }
    let app = against_computer(gomoku(), "j10");
    assert_eq!([meaning(&app, "x"), meaning(&app, "o")], [Command::Resign, Command::OfferDraw]);
}

#[test]
fn the_menu_finds_what_a_newcomer_types() {
    let mut app = two_people(gomoku(), "");
    for (typed, command) in [
        ("computer", Command::PlayComputer),
        ("tic", Command::PlayTicTacToe),
        ("TicTacToe", Command::PlayTicTacToe),
        ("renju", Command::PlayRenju),
        ("rules", Command::Rules),
        ("settings", Command::Settings),
        ("mouse", Command::Settings),
    ] {
        let menu = Menu { filter: TextField::new(typed, 40), selected: 0 };
        assert_eq!(crate::input::menu_rows(&app, &menu).first(), Some(&command), "{typed}");
    }
    app.press(Command::PlayTicTacToe);
    app.press(Command::Accept);
    assert_eq!(app.play.contest.rules(), Rules::TIC_TAC_TOE);
}

#[test]
fn a_change_in_the_settings_is_kept_at_once() {
    let mut app = two_people(gomoku(), "");
    app.press(Command::Settings);
    let mut kept = Vec::new();
    let inputs =
        [2, 3, 4, 5, 6, 7].map(Input::Pick).into_iter().chain([Input::Text("A\"n".into())]);
    for input in inputs {
        for effect in app.act(Action::Input(input)) {
            if let Effect::KeepSetting(key, value) = effect {
                kept.push(format!("{key} = {value}"));
            }
        }
    }
    let expected = r#"graphics = "text"; mouse = false; mode = "tictactoe"; vs = "computer"; level = 5; name = 'A"n'"#;
    assert_eq!(kept.join("; "), expected);
}

#[test]
fn only_what_can_be_done_is_offered() {
    let mut app = two_people(gomoku(), "");
    let offered = |app: &App| {
        [Command::Undo, Command::Redo, Command::Review]
            .map(|it| app.working_commands().contains(&it))
    };
    assert_eq!(offered(&app), [false, false, false]);
    app.place("j10");
    assert_eq!(offered(&app), [true, false, true]);
    app.press(Command::Undo);
    assert_eq!(offered(&app), [false, true, false]);
}

#[test]
fn a_win_that_is_undone_leaves_the_score() {
    let mut app = two_people(Terms::casual(Rules::TIC_TAC_TOE), "a1 b1 a2 b2 a3");
    assert_eq!(app.play.tally().wins, [1, 0]);
    app.press(Command::Undo);
    assert_eq!(app.play.tally().wins, [0, 0]);
}

#[test]
fn clocks_earn_their_increment_and_a_move_after_the_flag_is_too_late() {
    let mut app = two_people(timed("1+2"), "");
    app.pass(0);
    app.pass(10_000);
    app.place("j10");
    assert_eq!(app.play.contest.clocks().unwrap().map(|left| left.as_secs()), [52, 60]);
    assert_eq!(app.wake_at(), Some(app.context.now + Duration::from_secs(1)));

    let late = app.context.now + Duration::from_mins(1);
    app.update(Action::Input(Input::PlaceAt("a1".parse().unwrap())), late);
    assert_eq!(app.play.contest.outcome(), Some(Outcome::win(Stone::Black, Reason::Time)));
    app.press(Command::Undo);
    assert_eq!((moves(&app), app.play.contest.outcome()), ("j10".into(), None));
}

#[test]
fn the_clock_waits_behind_another_screen() {
    let mut app = two_people(timed("1+0"), "j10");
    app.press(Command::Games);
    app.pass(600_000);
    app.press(Command::Back);
    assert_eq!(app.play.contest.clocks().unwrap().map(|left| left.as_secs()), [60, 60]);
}

#[test]
fn a_swap_gives_the_colours_as_chosen() {
    let mut app = against_computer(Terms { opening: Opening::Swap, ..gomoku() }, "j10 j11");
    let job = search(&app.place("a1")).unwrap();
    app.act(Action::Found(
        job,
        Finding::Decided(Ok(Step::Choose(crate::game::Choice::Take(Stone::Black)))),
    ));
    assert_eq!(Words::english().turn(&app.play, |seat| app.play.name(seat)), "White to move (you)");
}

#[test]
fn the_form_refuses_a_game_that_cannot_be_and_starts_one_that_can() {
    let mut app = two_people(gomoku(), "j10");
    let [down, accept] = [Command::Down, Command::Accept].map(Input::Command);
    let give = |app: &mut App, inputs: &[&Input]| {
        for &input in inputs {
            app.act(Action::Input(input.clone()));
        }
    };
    app.press(Command::NewGame);
    give(
        &mut app,
        &[&down, &down, &down, &down, &accept, &down, &Input::Digit(2), &Input::Digit(7), &accept],
    );
    let refusal = Words::english().of(app.context.posted.as_ref().unwrap());
    assert_eq!(
        (refusal.as_str(), moves(&app).as_str()),
        ("The board size must be 3 to 26, not 27", "j10")
    );
    give(&mut app, &[&Input::Digit(1), &Input::Digit(1), &down, &Input::Digit(4), &accept]);
    assert_eq!(
        (app.play.contest.rules(), moves(&app)),
        (Rules::new(11, 4).unwrap(), String::new())
    );
}

#[test]
fn a_newcomer_is_offered_an_easy_computer_unless_two_people_have_begun() {
    for (moves, opponent) in [("", Name::Computer(2)), ("j10", Name::Side(Stone::White))] {
        let mut app = two_people(gomoku(), moves);
        app.suggestion.is_newcomer = true;
        app.press(Command::NewGame);
        app.press(Command::Accept);
        assert_eq!(app.play.name(Seat::Second), opponent);
    }
}

#[test]
fn the_end_of_a_game_leads_to_the_next_level_on_the_same_side() {
    let mut app = against_computer(Terms::casual(Rules::TIC_TAC_TOE), "a1 b1 a2 b2");
    assert!(!app.working_commands().contains(&Command::Stronger));
    app.place("a3");
    app.press(Command::Stronger);
    assert_eq!(Seat::BOTH.map(|seat| app.play.name(seat)), [Name::You, Name::Computer(5)]);
    assert_eq!((app.play.contest.rules(), moves(&app)), (Rules::TIC_TAC_TOE, String::new()));
}

#[test]
fn two_people_can_agree_a_draw() {
    for (agrees, outcome) in [(false, None), (true, Some(Outcome::draw(Reason::Agreement)))] {
        let mut app = two_people(gomoku(), "j10 k11");
        app.press(Command::OfferDraw);
        app.act(Action::Input(Input::Answer(agrees)));
        assert_eq!(app.play.contest.outcome(), outcome);
    }
}

#[test]
fn quitting_a_game_under_way_takes_a_yes_however_often_the_key_is_pressed() {
    let mut app = two_people(gomoku(), "j10");
    (0..3).for_each(|_| drop(app.press(Command::Quit)));
    assert!(!app.has_quit);
    app.act(Action::Input(Input::Answer(true)));
    assert!(app.has_quit);
}

#[test]
fn a_hint_for_a_position_that_is_gone_is_cancelled_and_dropped() {
    let mut app = two_people(gomoku(), "j10");
    let position = app.play.contest.position().clone();
    let effects = app.press(Command::Hint);
    let started = |effect: &Effect| {
        if let Effect::Start(job, Job::Analysis(_)) = effect { Some(*job) } else { None }
    };
    let job = effects.iter().find_map(started).unwrap();
    assert!(
        app.place("a1").iter().any(|effect| matches!(effect, &Effect::Cancel(it) if it == job))
    );
    let hint = crate::coach::hint(&position, &crate::engine::Stop::default()).unwrap();
    app.act(Action::Found(job, Finding::Hint(hint)));
    assert!(app.coaching.hint.is_none());
}

#[test]
fn no_exercise_starts_with_the_cursor_where_a_stone_can_go() {
    use crate::coach::{Filter, Subject, chapters};
    let context = Context::new(Instant::now(), false);
    for subject in [Subject::Gomoku, Subject::TicTacToe] {
        let lessons = chapters(subject).map(|chapter| Drill::chapter(chapter, &context.career));
        for mut drill in lessons.chain(Drill::puzzles(subject, Filter::default(), &context)) {
            for number in 1..=drill.exercises.count() {
                drill.go_to(number).unwrap();
                let position = drill.game.position();
                assert!(position.stone_at(drill.cursor).is_some() || position.stone_count() == 0);
            }
        }
    }
}
