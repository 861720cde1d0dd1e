use super::*;
use crate::game::{Opening, Outcome, Reason, Seat, Step, Stone, Terms, join_points};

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
    effects
        .iter()
        .find_map(|effect| if let Effect::Think(job, ..) = effect { Some(*job) } else { None })
}

fn answer(app: &mut App, job: Option<JobId>, point: &str) {
    app.act(Action::Decided(job.unwrap(), Ok(Step::Place(point.parse().unwrap()))));
}

#[test]
fn the_cursor_stops_at_the_edges_and_never_changes_the_board() {
    use Command::{BottomEdge, Down, Left, LeftEdge, Right, RightEdge, TopEdge, Up};
    let mut app = two_people(gomoku(), "j10 a1 s19");
    let before = app.play.contest.clone();
    let steps = [(Up, "j11"), (LeftEdge, "a11"), (Left, "a11"), (BottomEdge, "a1"), (Down, "a1")];
    for (command, point) in
        steps.into_iter().chain([(RightEdge, "s1"), (Right, "s1"), (TopEdge, "s19"), (Up, "s19")])
    {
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
    app.press(Command::Place);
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
    assert_eq!((app.play.name(Seat::Second).as_str(), app.play.tally().wins), ("You", [0, 1]));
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
    app.act(Action::Decided(job, Ok(Step::Choose(crate::game::Choice::Take(Stone::Black)))));
    assert_eq!(status::turn(&app.play), "White to move (you)");
}

#[test]
fn the_form_refuses_a_game_that_cannot_be_and_starts_one_that_can() {
    use Command::{Digit, Down, NewGame, Place};
    let mut app = two_people(gomoku(), "j10");
    for command in [NewGame, Down, Digit(2), Digit(7), Place] {
        app.press(command);
    }
    assert_eq!(
        app.context.notice.as_ref().unwrap().sentence(),
        "The board size must be 3 to 26, not 27"
    );
    assert_eq!(moves(&app), "j10");
    for command in [Digit(1), Digit(1), Down, Digit(4), Place] {
        app.press(command);
    }
    assert_eq!(
        (app.play.contest.rules(), moves(&app)),
        (Rules::new(11, 4).unwrap(), String::new())
    );
}

#[test]
fn a_hint_for_a_position_that_is_gone_is_cancelled_and_dropped() {
    let mut app = two_people(gomoku(), "j10");
    let position = app.play.contest.position().clone();
    let effects = app.press(Command::Hint);
    let started =
        |effect: &Effect| if let Effect::Coach(job, _) = effect { Some(*job) } else { None };
    let job = effects.iter().find_map(started).unwrap();
    assert!(
        app.place("a1").iter().any(|effect| matches!(effect, &Effect::Cancel(it) if it == job))
    );
    let hint = crate::coach::hint(&position, &crate::engine::Stop::default()).unwrap();
    app.act(Action::Found(job, Finding::Hint(hint)));
    assert!(app.coaching.hint.is_none());
}

#[test]
fn going_back_first_cancels_a_review_and_then_leaves_it() {
    let mut app = two_people(gomoku(), "j10 k11");
    app.press(Command::Review);
    assert!(app.press(Command::Back).iter().any(|effect| matches!(effect, Effect::Cancel(_))));
    assert_eq!(app.screens.len(), 1);
    app.press(Command::Back);
    assert!(app.screens.is_empty());
}

#[test]
fn the_clock_waits_behind_help_and_the_form_and_while_suspended() {
    let mut app = two_people(timed("1+0"), "j10");
    for window in [Command::Help, Command::NewGame] {
        app.press(window);
        assert_eq!(app.wake_at(), None);
        app.pass(600_000);
        app.press(Command::Back);
    }
    app.was_suspended(Duration::from_mins(10));
    app.pass(601_000);
    app.press(Command::TypePoint);
    app.pass(1000);
    assert_eq!(app.play.contest.clocks().unwrap().map(|left| left.as_secs()), [60, 58]);
}

fn save(effects: &[Effect]) -> Option<JobId> {
    effects.iter().find_map(|it| if let Effect::Save(job, _) = it { Some(*job) } else { None })
}

#[test]
fn a_game_is_on_disk_only_once_its_last_save_is() {
    let mut app = two_people(gomoku(), "");
    assert_eq!(save(&app.pass(0)), None, "an empty game needs no file");
    let [first, second] = ["a1", "b1"].map(|point| save(&app.place(point)).unwrap());
    app.act(Action::Saved(first, Ok("game".into())));
    assert_eq!((app.saved_in(), app.would_lose_game()), (None, false));
    app.act(Action::Saved(second, Err(StoreError::NoSaveFolder(std::io::ErrorKind::Other.into()))));
    assert_eq!((app.saved_in(), app.would_lose_game()), (None, true));
    app.act(Action::Saved(second, Ok("game".into())));
    assert_eq!((app.saved_in(), app.would_lose_game()), (Some("game".as_ref()), false));
}

#[test]
fn the_form_steps_through_the_presets() {
    let mut app = two_people(gomoku(), "");
    for game in [
        "3x3, 3 in a row",
        "15x15, 5 in a row",
        "15x15, exactly 5 in a row, swap2",
        "19x19, 5 in a row",
    ] {
        for command in [Command::NewGame, Command::Right, Command::Place] {
            app.press(command);
        }
        assert_eq!(words::terms(app.play.contest.terms()), game);
    }
}
