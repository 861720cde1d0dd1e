use jiff::ToSpan;
use jiff::civil::{Date, date};

use super::*;
use crate::coach::rating::{LEVEL_RATINGS, chance};
use crate::engine::Level;

const DAY: Date = date(2027, 1, 3);

#[test]
fn the_levels_ratings_fit_the_documented_matches() {
    let page = include_str!("../../../docs/measurements.md");
    let row = page.lines().find(|line| line.starts_with("| Points |")).unwrap();
    let percents =
        row.split('|').filter_map(|cell| cell.trim().strip_suffix('%')?.parse::<f64>().ok());
    let percents: Vec<_> = percents.collect();
    assert_eq!(percents.len(), 9);
    for (pair, percent) in LEVEL_RATINGS.windows(2).zip(percents) {
        let fitted = 100.0 * chance(pair[1].into(), pair[0].into());
        assert!((fitted - percent.min(90.0)).abs() < 1.0, "{pair:?}");
    }
}

#[test]
fn the_opponent_that_follows_the_rating_keeps_any_player_near_half_wins() {
    const SETTLING: usize = 15;
    const GAMES: usize = 400;
    let mut rng = fastrand::Rng::with_seed(1);
    for strength in [350.0, 570.0, 1000.0, 1650.0, 2450.0] {
        let (mut rating, mut wins) = (Rating::default(), 0);
        for game in 0..SETTLING + GAMES {
            let level = rating.even_opponent(rng.f64());
            let has_won =
                rng.f64() < chance(strength, LEVEL_RATINGS[usize::from(level.get())].into());
            rating = rating.after(level, if has_won { GameResult::Win } else { GameResult::Loss });
            wins += usize::from(has_won && game >= SETTLING);
        }
        assert!((180..=220).contains(&wins), "{strength}: {wins}");
        assert!((f64::from(rating.value()) - strength).abs() < 200.0 && !rating.is_provisional());
    }
}

#[test]
fn a_failure_comes_back_at_growing_intervals_until_it_is_learnt() {
    let (mut schedule, mut days) = (Schedule::default(), Vec::new());
    schedule.fail(DAY);
    for (day, number) in DAY.series(1.day()).zip(0..200) {
        days.extend(schedule.is_due(day).then_some(number));
        schedule.pass(day);
    }
    assert_eq!(days, [1, 4, 11, 32]);
}

fn on(career: &mut Career, day: Date, event: Event) {
    career.add(Entry { date: Some(day), event });
}

fn played(level: u8, result: GameResult, stakes: Stakes) -> Event {
    Event::Game(Played { game: Subject::Gomoku, level, result, stakes, rating: None })
}

#[test]
fn days_in_a_row_last_through_the_day_after() {
    let mut career = Career::default();
    for day in [0, 2, 3, 4] {
        on(&mut career, DAY + day.days(), played(1, GameResult::Loss, Stakes::Helped));
    }
    assert_eq!([0, 1, 4, 5, 6].map(|day| career.days_in_a_row(DAY + day.days())), [1, 1, 3, 3, 0]);
}

#[test]
fn the_next_step_leads_through_an_evening_and_up_the_levels() {
    let mut career = Career::default();
    let step = |career: &Career, day| NextStep::of(career, Subject::Gomoku, day);
    let level = |number| Level::new(number).unwrap();
    let [first, second] = [0, 1].map(|index| chapters(Subject::Gomoku).nth(index).unwrap());
    for drill in first.drills() {
        assert_eq!(step(&career, DAY), NextStep::Chapter(first));
        on(&mut career, DAY, Event::Drill { id: drill.id.clone() });
    }
    assert_eq!(step(&career, DAY), NextStep::GuidedGame(level(1)));
    on(&mut career, DAY, played(1, GameResult::Win, Stakes::Guided));
    assert_eq!(step(&career, DAY), NextStep::Daily);
    on(&mut career, DAY, Event::Daily { id: "a".into() });
    for id in ["a", "b", "c", "d", "e"] {
        assert_eq!(step(&career, DAY), NextStep::Puzzles);
        let result = if id == "a" { Try::Failed } else { Try::Solved };
        on(
            &mut career,
            DAY,
            Event::Puzzle { id: id.into(), game: Subject::Gomoku, result, rating: None },
        );
    }
    assert_eq!(step(&career, DAY), NextStep::GuidedGame(level(2)));

    let next_day = DAY + 1.day();
    assert_eq!(step(&career, next_day), NextStep::Chapter(second));
    second
        .drills()
        .for_each(|drill| on(&mut career, next_day, Event::Drill { id: drill.id.clone() }));
    on(&mut career, DAY, played(3, GameResult::Win, Stakes::Rated));
    on(&mut career, DAY, played(5, GameResult::Win, Stakes::Helped));
    assert_eq!(step(&career, next_day), NextStep::Level(level(4)));
    on(&mut career, DAY, played(4, GameResult::Loss, Stakes::Rated));
    on(&mut career, DAY, played(4, GameResult::Loss, Stakes::Rated));
    assert_eq!(step(&career, next_day), NextStep::EvenGame);
    on(&mut career, next_day, played(3, GameResult::Win, Stakes::Rated));
    assert_eq!(step(&career, next_day), NextStep::Repeat(1));
}
