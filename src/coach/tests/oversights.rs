use super::*;

fn overlooked(moves: &str, point: &str) -> Option<Theme> {
    let duty = Duty::overlooked_by(&position_after(moves).unwrap(), point.parse().unwrap());
    duty.as_ref().map(Duty::theme)
}

#[test]
fn a_threat_is_overlooked_only_where_one_stone_could_have_dealt_with_it() {
    let (three, four) = ("g8 a1 h8 a3 i8", "g8 f8 h8 a3 i8 a5 j8");
    assert_eq!(overlooked(three, "o15"), Some(Theme::BlockThree));
    assert_eq!(overlooked(three, "j8"), None);
    assert_eq!(overlooked(&format!("{three} o15"), "o1"), Some(Theme::OpenThree));
    assert_eq!(overlooked(four, "o15"), Some(Theme::BlockFour));
    assert_eq!(overlooked(&format!("{four} o15"), "o1"), Some(Theme::Five));
    // Nothing stops a straight four, and a four of one's own gains time.
    assert_eq!(overlooked("g8 a1 h8 a3 i8 a5 j8", "o15"), None);
    assert_eq!(overlooked("g8 a1 h8 a2 o15 a3 i8", "a4"), None);
}

#[test]
fn a_review_names_the_four_that_was_ignored_in_a_game_that_was_lost_anyway() {
    // Black's h8 makes a four and an open three.
    let game = game(Rules::new(15, 5).unwrap(), "e8 d8 f8 j6 g8 j7 h6 k10 h7 a15 h8 a1 i8");
    let review = review(&game, 0, &Stop::default(), |_| ()).unwrap();
    let fault = review[11].fault.as_ref().unwrap();
    assert_eq!(fault.mark, Mark::Oversight);
    assert!(words(game.position()).fault(fault).starts_with("a1 overlooks Black's four."));
    let earlier = review[..11].iter().filter_map(|judged| judged.fault.as_ref());
    assert!(earlier.map(MarkedMove::difficulty).all(|it| it > fault.difficulty()));
}
