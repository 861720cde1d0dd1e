mod career;
mod course;
mod drills;
mod oversights;

use super::*;
use crate::engine::Stop;
use crate::game::{
    Contest, Game, Opening, Point, Position, Rule, Rules, Status, Stone, Terms, join_points,
    split_points,
};
use crate::words::Words;

fn position_after(moves: &str) -> Option<Position> {
    puzzle::position_after("gomoku", moves)
}

fn mark(judged: &Judgement) -> Option<Mark> {
    judged.fault.as_ref().map(|fault| fault.mark)
}

fn words(position: &Position) -> Words {
    Words::english().about(position.rules())
}

fn game(rules: Rules, moves: &str) -> Game {
    let mut game = Game::new(rules);
    for word in split_points(moves) {
        game.play(word.parse().unwrap()).unwrap();
    }
    game
}

fn after(position: &Position, point: Point) -> Position {
    let mut next = position.clone();
    next.play(point).unwrap();
    next
}

fn described(position: &Position) -> Vec<String> {
    let describe = |threat: Threat| {
        let name = words(position).of(threat.kind);
        format!(
            "{} {name} {}: {}",
            threat.stone,
            join_points(threat.stones),
            join_points(threat.answers)
        )
    };
    threats(position).into_iter().map(describe).collect()
}

#[test]
fn threats_come_with_exactly_the_points_that_answer_them() {
    let on = |moves| described(&position_after(moves).unwrap());
    assert_eq!(on("g8 a1 h8 a3 i8"), ["black open three g8 h8 i8: f8 j8"]);
    assert_eq!(on("g8 e8 h8 a3 i8"), ["black open three g8 h8 i8: f8 j8 k8"]);
    assert_eq!(on("g8 a1 h8 a3 j8"), ["black open three g8 h8 j8: f8 i8 k8"]);
    assert_eq!(on("g8 f8 h8 a3 i8"), [] as [&str; 0]);
    assert_eq!(
        on("g8 a1 h8 a2 i8 a3 j8 a5"),
        ["white four a1 a2 a3 a5: a4", "black four g8 h8 i8 j8: "]
    );
    assert_eq!(
        described(game(Rules::TIC_TAC_TOE, "a1 b1 b2").position()),
        ["black two in a row a1 b2: c3"]
    );
}

#[test]
fn threats_follow_the_rule() {
    let under = |rule, moves| {
        described(game(Rules::new(15, 5).unwrap().with_rule(rule).unwrap(), moves).position())
    };
    assert_eq!(under(Rule::Standard, "a8 a1 b8 c2 c8 e1 e8 g2 f8"), [] as [&str; 0]);
    assert_eq!(under(Rule::Caro, "c8 b8 d8 a1 e8 c1 f8"), ["black four c8 d8 e8 f8: g8 h8"]);
}

#[test]
fn every_move_is_named_by_what_it_makes_and_stops() {
    let cases = [
        ("gomoku", "", "h8 lies on 4 open lines."),
        ("gomoku", "h8 a1", "i8 makes a two."),
        ("gomoku", "h8 a1 i9 a15", "h9 makes two rows of two."),
        ("gomoku", "h8 g8 i8 a1", "j8 makes a closed three."),
        ("gomoku", "h8 a1 i8", "j8 stops Black from making an open three there."),
        ("gomoku", "h8 a1 i8 a15", "k8 makes an open three."),
        ("gomoku", "h8 a1 i8 a15 j8", "g8 blocks Black's open three."),
        ("gomoku", "h8 a1 i8 a15 j8 o1", "g8 makes a straight four."),
        ("gomoku", "h8 a1 i8 a15 j8 o1", "f8 makes a four."),
        ("gomoku", "d8 a1 f8 a15 h8 o1 j8 o15", "g8 makes a double four."),
        ("gomoku", "f8 a1 g8 a15 h6 o1 h7 o15", "h8 makes a double three."),
        ("gomoku", "e8 d8 f8 a1 g8 a15 h6 o1 h7 o15", "h8 makes a four and an open three."),
        ("gomoku", "f8 a1 g8 a15 h6 o1 h7", "h8 stops Black from making a double three there."),
        ("gomoku", "f8 a1 g8 a15 h6 o1 h7", "h9 stops Black from making a double three at h8."),
        ("gomoku", "f8 e8 g8 a1 h8 a3 i8 a5", "j8 makes five in a row and wins."),
        (
            "renju",
            "f8 i9 g8 j10 h6 k11 h7 a1 m13",
            "l12 makes a four that Black is forbidden to block.",
        ),
        ("tic-tac-toe", "b2 b3 a3 c1", "a1 makes a fork."),
        ("tic-tac-toe", "b2 a3 c1 c3", "b3 blocks O's two in a row and makes two in a row."),
    ];
    for (game, moves, sentence) in cases {
        let position = puzzle::position_after(game, moves).unwrap();
        let point = sentence.split(' ').next().unwrap().parse().unwrap();
        assert_eq!(words(&position).of(Effect::of(&position, point)), sentence);
    }
}

fn stages(position: &Position, words: Words) -> [String; 3] {
    let hint = hint(position, &Stop::default()).unwrap();
    [Stage::Idea, Stage::Point, Stage::Line].map(|stage| words.staged(&hint, stage))
}

#[test]
fn a_hint_gives_the_idea_then_the_point_then_the_line() {
    let position = position_after("e8 d8 f8 j6 g8 j7 h6 k10 h7 j8").unwrap();
    let [idea, point, line] = stages(&position, words(&position));
    assert_eq!(idea, "Black wins in 3 moves. The best move makes a four and an open three.");
    assert_eq!(point, "h8 makes a four and an open three. Black wins in 3 moves.");
    assert!(line.starts_with(&format!("{point} The line is h8 i8 ")), "{line}");
}

#[test]
fn a_hint_calls_a_loss_lost_and_a_draw_a_draw() {
    let lost = position_after("g8 a1 h8 a3 i8 a5 j8").unwrap();
    let [idea, ..] = stages(&lost, words(&lost));
    assert!(idea.starts_with("The position is lost: Black wins in 1 move. The longest"), "{idea}");

    let drawn = game(Rules::TIC_TAC_TOE, "a1").position().clone();
    let [_, point, _] = stages(&drawn, words(&drawn).naming_keys());
    assert!(point.starts_with("5 ") && point.ends_with("the game is a draw."), "{point}");
}

/// The value of a position by trying every game.
fn minimax(position: &Position) -> Verdict {
    match position.status() {
        Status::Won(_) => Verdict::Win,
        Status::Draw => Verdict::Draw,
        Status::InProgress => {
            let replies: Vec<_> =
                position.empty_points().map(|point| minimax(&after(position, point))).collect();
            let ranked = [(Verdict::Win, Verdict::Loss), (Verdict::Draw, Verdict::Draw)];
            ranked
                .into_iter()
                .find(|(reply, _)| replies.contains(reply))
                .map_or(Verdict::Win, |(_, value)| value)
        }
    }
}

#[test]
fn every_cell_of_a_small_board_gets_its_true_value() {
    let games = ["b2", "a1", "b2 b1", "a1 c3 c1"].map(|moves| game(Rules::TIC_TAC_TOE, moves));
    for game in
        games.into_iter().chain([game(Rules::new(4, 4).unwrap(), "a1 b2 a2 c2 b1 d4 c3 a4 c1")])
    {
        let mut verdicts = Vec::new();
        search(game.position(), Search::Best(3), None, &Stop::default(), |found| {
            if let Some(Answer::Lines(insight)) = found.answer {
                verdicts = insight.verdicts;
            }
        });
        verdicts.sort_by_key(|&(point, _)| point);
        let truth = game
            .position()
            .empty_points()
            .map(|point| (point, minimax(&after(game.position(), point))));
        assert_eq!(verdicts, truth.collect::<Vec<_>>());
    }
}

#[test]
fn the_marks_of_tic_tac_toe_reviews_are_all_true() {
    let mut rng = fastrand::Rng::with_seed(6);
    for _ in 0..30 {
        let mut game = game(Rules::TIC_TAC_TOE, ["b2 a1", "a1 b1", "b1 b2"][rng.usize(..3)]);
        let (mut expected, mut can_reach) = (Vec::new(), minimax(game.position()));
        while game.to_move().is_some() {
            let open: Vec<_> = game.position().empty_points().collect();
            game.play(open[rng.usize(..open.len())]).unwrap();
            let reached = minimax(game.position());
            // `can_reach` is the last mover's value, so the mover's is its opposite.
            expected.push(match (can_reach, reached) {
                (Verdict::Loss, Verdict::Draw | Verdict::Loss) => Some(Mark::MissedWin),
                (Verdict::Draw, Verdict::Loss) => Some(Mark::LosingMove),
                _ => None,
            });
            can_reach = reached;
        }
        let review = review(&game, 0, &Stop::default(), |_| ()).unwrap();
        let marks: Vec<_> =
            review[2..].iter().map(|it| mark(it).filter(|&it| it != Mark::Oversight)).collect();
        assert_eq!(marks, expected, "{:?}", game.moves());
    }
}

#[test]
fn a_slow_win_is_no_missed_win() {
    let moves = "j9 f14 e12 h9 d8 h10 g10 i11 h11 i10 i12 f9 g9 g8 f7 h7 j13 k14 i6 j10 k11";
    let mut game = Game::from_position(position_after(moves).unwrap());
    // j8 wins in five moves, and this in more than ten.
    game.play("l14".parse().unwrap()).unwrap();
    let judged = review(&game, 0, &Stop::default(), |_| ()).unwrap().remove(0);
    assert_eq!((mark(&judged), judged.outlook.winner()), (None, Some(Stone::White)));
}

#[test]
fn a_review_finds_the_missed_win_and_can_be_stopped() {
    let game = game(Rules::new(15, 5).unwrap(), "h8 h9 i8 i9 j8 j9 a1 g9 f9 k9");
    let review = review(&game, 0, &Stop::default(), |_| ()).unwrap();
    assert_eq!(
        (mark(&review[5]), mark(&review[6])),
        (Some(Mark::LosingMove), Some(Mark::MissedWin))
    );
    assert!(review[9].fault.is_none() && review[9].outlook.percent(Stone::Black) == 0);
    let [lost, missed] = [5, 6].map(|at| review[at].fault.as_ref().unwrap());
    let [lost, missed] = [lost, missed].map(|fault| words(game.position()).of(fault));
    assert!(
        lost.starts_with("j9 overlooks Black's open three. It lets Black make a straight four at "),
        "{lost}"
    );
    let start = "a1 misses a forced win in 2 moves, with a straight four. It lets White make a \
                 straight four at g9 and win in 2 moves. The better move ";
    assert!(missed.starts_with(start), "{missed}");

    let puzzles = |own_sides| -> Vec<Puzzle> {
        let events = Background { own_sides, opening_stones: 0 }.lessons_from(&review).into_iter();
        events
            .filter_map(|it| if let Event::Missed(puzzle) = it { Some(*puzzle) } else { None })
            .collect()
    };
    assert_eq!(puzzles(vec![Stone::Black]).iter().map(Puzzle::moves).collect::<Vec<_>>(), [2]);
    assert_eq!([puzzles(vec![Stone::White]), puzzles(Vec::new())], [[], []]);

    let stop = Stop::default();
    assert_eq!(super::review(&game, 0, &stop, |_| stop.stop()), None);
}

#[test]
fn the_stones_of_a_swap_opening_get_no_mark() {
    let terms = Terms { opening: Opening::Swap2, ..Terms::casual(Rules::new(15, 5).unwrap()) };
    let mut contest = Contest::new(terms).unwrap();
    for word in split_points("a1 h8 a15 i9") {
        contest.place_given(word.parse().unwrap()).unwrap();
    }
    let marks = |opening_stones| {
        let review = review(contest.game(), opening_stones, &Stop::default(), |_| ()).unwrap();
        review[..3].iter().filter_map(mark).count()
    };
    let background = Background::of(&contest, Vec::new());
    assert_eq!((background.opening_stones, marks(background.opening_stones)), (3, 0));
    assert!(marks(0) > 0);
}

#[test]
fn a_position_is_assessed_with_its_whole_line() {
    let assessed = |position: &Position| assess(position, 300_000, &Stop::default()).unwrap();
    let renju = Rules::new(15, 5).unwrap().with_rule(Rule::Renju).unwrap();
    let start = game(renju, "h10 g9 j10 i9 h8 j8 k8 j7 g7 k7 l7 m7 i5").position().clone();
    let Assessment::Won(win) = assessed(&start) else { panic!() };
    let Assessment::Lost(loss) = assessed(&after(&start, win[0])) else { panic!() };
    assert_eq!((win.len(), loss.len()), (9, 8));
    let end = loss.iter().fold(after(&start, win[0]), |position, &point| after(&position, point));
    assert_eq!(end.status(), Status::Won(Stone::White));
    assert!(matches!(assessed(game(Rules::TIC_TAC_TOE, "b2").position()), Assessment::Drawn(_)));
}

#[test]
fn the_lines_of_hints_and_reviews_end_in_the_win_that_they_claim() {
    let is_checked_win = |position: &Position, explanation: &Explanation| {
        let Outlook::Win { winner, moves } = explanation.outlook else { return false };
        let line = explanation.line();
        let end = line.iter().fold(position.clone(), |position, &point| after(&position, point));
        let own = line.iter().filter(|&&point| end.stone_at(point) == Some(winner)).count();
        assert_eq!((end.status(), own), (Status::Won(winner), moves as usize));
        explanation.blow().is_some_and(|(_, at)| at.stone == winner)
    };
    let renju = Rules::new(15, 5).unwrap().with_rule(Rule::Renju).unwrap();
    let moves = "h8 g8 i8 i9 h9 h7 g7 f6 j10 k11";
    let start = game(renju, moves).position().clone();
    assert!(is_checked_win(&start, &hint(&start, &Stop::default()).unwrap()));

    let blunders = game(renju, &format!("{moves} a1 a15 j7 o1 l5 o15"));
    let review = review(&blunders, 0, &Stop::default(), |_| ()).unwrap();
    let faults: Vec<_> = review.into_iter().filter_map(|judged| judged.fault).collect();
    assert!(faults.len() >= 2);
    for MarkedMove { mark, position, played, better, .. } in
        faults.into_iter().filter(|it| it.mark != Mark::Oversight)
    {
        let (wins, loses) =
            (is_checked_win(&position, &better), is_checked_win(&position, &played));
        assert_eq!((wins, loses && !wins), (mark == Mark::MissedWin, mark == Mark::LosingMove));
    }
}
