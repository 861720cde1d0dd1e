use std::collections::HashSet;

use super::*;
use crate::coach::course::FILES;
use crate::store::languages::Language;

fn all() -> impl Iterator<Item = &'static Chapter> {
    [Subject::Gomoku, Subject::TicTacToe].into_iter().flat_map(chapters)
}

#[test]
fn every_chapter_shows_its_idea_ends_with_a_win_and_is_in_every_language() {
    for (name, text) in FILES {
        let chapter = Chapter::parse(text).expect(name);
        let (first, last) = (&chapter.lessons[0], chapter.lessons.last().unwrap());
        assert!(!first.line.is_empty() && matches!(last.goal, Some(Goal::Win(_))), "{name}");
        let own = chapter.lessons.iter().flat_map(|it| [it.text.as_ref(), it.praise.as_ref()]);
        for text in own.flatten().chain([&chapter.title, &chapter.tip]) {
            let lacks = Language::all().find(|language| !text.contains_key(language.tag()));
            assert_eq!(lacks, None, "{name}: {text:?}");
        }
        for lesson in chapter.lessons.iter().filter(|lesson| lesson.goal.is_none()) {
            let mut position = lesson.position.clone();
            assert!(lesson.line.iter().all(|&point| position.play(point).is_ok()), "{name}");
            assert!(lesson.text.is_some() && !lesson.line.is_empty(), "{name}");
        }
    }
    assert!(chapters(Subject::Gomoku).count() >= 12);
    assert!(Share::of_course(&Career::default(), Subject::Gomoku).total >= 60);
}

#[test]
fn no_drill_is_there_twice_or_is_a_puzzle_too() {
    let gomoku = puzzles().filter(|puzzle| puzzle.subject() == Subject::Gomoku);
    let mut ids: HashSet<_> = gomoku.map(|puzzle| position_id(&puzzle.position)).collect();
    for chapter in all() {
        for drill in chapter.drills() {
            assert!(ids.insert(drill.id.clone()), "{:?}: {}", chapter.title["en"], drill.id);
        }
    }
}

/// Plays a drill as the screen judges it. Says what is wrong with it, if anything.
fn flaw(lesson: &Lesson) -> Option<&'static str> {
    /// Far fewer than a player's attempt gets.
    const TO_FIND: u64 = 20_000;
    let (goal, stop, mut position) = (lesson.goal?, Stop::default(), lesson.position.clone());
    let judge =
        |position: &Position, point, nodes| goal.judge(position, point, nodes, &stop).unwrap();
    let best = |position: &Position| assess(position, TO_FIND, &stop).unwrap().line()[0];
    match goal {
        Goal::Win(mut left) => loop {
            let attempt = judge(&position, best(&position), TO_FIND);
            if attempt.outlook != (Outlook::Win { winner: position.next(), moves: left }) {
                return Some("the win has another length");
            }
            position.play(attempt.point()).unwrap();
            let Some(defence) = attempt.reply() else {
                return position.outcome().is_none().then_some("it ends before the five");
            };
            position.play(defence.played.point).unwrap();
            left -= 1;
        },
        Goal::Hold => {
            let idle = position.empty_points().next().unwrap();
            let holds = goal.is_met_by(&judge(&position, best(&position), goal.nodes()));
            let is_needed = !goal.is_met_by(&judge(&position, idle, TO_FIND));
            (!holds || !is_needed).then_some("no move holds, or any does")
        }
        Goal::Take(stone) => {
            let percent = judge(&position, position.rules().centre(), 0).outlook.percent(stone);
            (20..=80).contains(&percent).then_some("neither colour is clearly better")
        }
        _ => {
            let is_right =
                |&&point: &&Point| goal.is_met_by(&judge(&position, point, goal.nodes()));
            (lesson.among.iter().filter(is_right).count() != 1)
                .then_some("not just one choice is right")
        }
    }
}

#[test]
fn every_drill_is_proven() {
    let mut flaws = Vec::new();
    for chapter in all() {
        for (lesson, number) in chapter.lessons.iter().zip(1..) {
            flaws.extend(
                flaw(lesson).map(|flaw| format!("{} {number}: {flaw}", chapter.title["en"])),
            );
        }
    }
    assert!(flaws.is_empty(), "{flaws:#?}");
}
