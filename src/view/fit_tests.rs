//! A tour of the screens at 80×24: what English shows whole, every language shows whole.

use std::fmt::Write;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::SystemTime;

use super::tests::{frame, game, text, view};
use super::{Charset, Depth};
use crate::app::study::explorer::{News, Setting};
use crate::app::study::{self, Ask, Filed, Request};
use crate::app::{
    Action, App, CollectionList, Command, Dialog, DiskJob, Effect, Field, Finding, Input, Job,
    JobId, Opponent, Setup, Start, Study, Task, Unfinished,
};
use crate::coach;
use crate::engine::{Level, Stop};
use crate::game::{Contest, Opening, Rules, Seat, Terms};
use crate::net::{Event, Invitation, Link, Offer, OpenOffer, Reach, Snapshot};
use crate::record::{self, Hints};
use crate::store::languages::Language;
use crate::store::progress::Progress;
use crate::store::saves::{Listing, Summary};
use crate::store::studies::{Drafted, Home, Obstacle, StudyFile, Target};
use crate::store::{Player, SavedGame};
use crate::words::tests::shown_by;

/// Black has an open three, and White has let it stand.
const ATTACK: &str = "h8 a1 i8 a3 j8 o15";
const WON: &str = "a1 a2 b1 b2 c1 c2 d1 d2 e1";

struct Tour {
    app: App,
    faults: String,
}

impl Tour {
    fn of(app: App) -> Self {
        Self { app, faults: String::new() }
    }

    fn look(&mut self) -> &mut Self {
        let mut draw = |language| {
            self.app.language = language;
            shown_by(|| text(&frame(&mut view(Charset::Unicode, Depth::True), &self.app, 80, 24)))
        };
        let (_, english) = draw(Language::ENGLISH);
        for language in Language::all().skip(1) {
            let (screen, shown) = draw(language);
            let is_cut = |id: &&String| shown.get(*id).unwrap_or(&0) < &english[*id];
            let cut: Vec<_> = english.keys().filter(is_cut).collect();
            if !cut.is_empty() {
                let _ = writeln!(self.faults, "{screen}Cut off in {language}: {cut:?}");
            }
        }
        self
    }

    /// Acts, and does at once what the coach and the explorer are then asked to do.
    fn act(&mut self, action: Action) -> &mut Self {
        for effect in self.app.act(action) {
            let answer = match effect {
                Effect::Start(job, Job::Analysis(task)) => match finding(task) {
                    Some(found) => Action::Found(job, found),
                    None => continue,
                },
                Effect::Start(job, Job::Disk(DiskJob::ReadDatabase(sources))) => {
                    let read = sources.load(|_| ControlFlow::<()>::Continue(()));
                    Action::Found(job, News::Read(Arc::new(read.continue_value().unwrap())).into())
                }
                _ => continue,
            };
            self.act(answer);
        }
        self
    }

    fn give(&mut self, input: Input) -> &mut Self {
        self.act(Action::Input(input)).look()
    }

    fn press(&mut self, commands: &[Command]) -> &mut Self {
        commands.iter().fold(self, |tour, &command| tour.give(Input::Command(command)))
    }

    fn place(&mut self, point: &str) -> &mut Self {
        self.give(Input::PlaceAt(point.parse().unwrap()))
    }

    /// Looks at what the command opens, and closes it.
    fn peek(&mut self, commands: &[Command]) -> &mut Self {
        commands
            .iter()
            .fold(self, |tour, &command| tour.press(&[command]).act(Command::Back.into()))
    }

    /// The help, and the menu from its top to its end.
    fn keys(&mut self) -> &mut Self {
        self.peek(&[Command::Help]).press(&[Command::Menu]);
        let rows = self.app.working_commands().len();
        for row in
            (1..=rows.div_ceil(19)).map(|page| (page * 19).min(rows) - 1).filter(|_| rows > 19)
        {
            self.give(Input::Pick(row));
        }
        self.act(Command::Back.into())
    }

    fn start(&mut self, contest: Contest, setup: Setup) -> &mut Self {
        self.app.start(Start { contest, setup }).unwrap();
        self.act(Action::Tick).look()
    }

    #[track_caller]
    fn end(&self) {
        assert!(self.faults.is_empty(), "\n{}", self.faults);
    }
}

/// The first thing that the coach finds.
fn finding(task: Task) -> Option<Finding> {
    let (stop, first) = (Stop::default(), std::sync::Mutex::new(None));
    let keep = |finding| {
        first.lock().unwrap().get_or_insert(finding);
        stop.stop();
    };
    match task {
        Task::Hint(position) => keep(Finding::Hint(coach::hint(&position, &stop).unwrap())),
        Task::Search(position, search, _) => {
            coach::search(&position, search, None, &stop, |it| {
                keep(Finding::Searched(it.into()));
            });
        }
        Task::Decide(..) | Task::Ponder(..) => {}
        Task::Judge(position, point, goal) => {
            let attempt = goal.judge(&position, point, 5000, &stop).unwrap();
            keep(Finding::Judged(position, attempt));
        }
        Task::Review(game, stones) => {
            keep(Finding::Reviewed(coach::review(&game, stones, &stop, |_| ()).unwrap()));
        }
    }
    first.into_inner().unwrap()
}

fn against(level: u8) -> Setup {
    Setup { opponent: Opponent::Computer, level: Level::new(level).unwrap(), ..Setup::default() }
}

fn played(rules: Rules, moves: &str) -> Contest {
    game(rules, moves).play.contest
}

#[test]
fn play_and_its_windows() {
    let mut tour = Tour::of(game(Rules::GOMOKU, ""));
    tour.app.meet(Progress::default());
    let contest = played(Rules::GOMOKU, "j10");
    let saved =
        SavedGame { contest, players: tour.app.play.players.clone(), seed: None, hosting: None };
    let unfinished = Unfinished { path: "game.sgf".into(), game: saved.into(), is_fresh: true };
    tour.look()
        .act(Action::Found(JobId::default(), Finding::Unfinished(unfinished)))
        .look()
        .keys()
        .peek(&[Command::Themes, Command::Languages]);
    tour.place("j10").place("j10").place("k10");
    tour.peek(&[Command::TypePoint, Command::Quit, Command::Resign, Command::OfferDraw]);
    tour.start(played(Rules::GOMOKU, WON), Setup::default());
    tour.start(played(Rules::GOMOKU, WON), against(2)).keys();
    tour.start(played(Rules::GOMOKU, "a1 a2 b1 b2 c1 c2 d1 d2 s1 e2"), against(9));
    for level in 0..=10 {
        let terms = Terms { clock: "5+3".parse().ok(), ..Terms::casual(Rules::GOMOKU) };
        tour.start(Contest::new(terms).unwrap(), against(level));
    }
    tour.place("j10");
    tour.start(played(Rules::RENJU, "f8 a1 g8 a3 h6 a5 h7 a9"), Setup::default()).place("h8");
    tour.start(played(Rules::TIC_TAC_TOE, "b2"), Setup::default()).keys();
    tour.start(played(Rules::TIC_TAC_TOE, "b2 a3 a1 c3 b3 b1 c2 a2"), Setup::default());
    tour.end();
}

#[test]
fn the_form() {
    let mut tour = Tour::of(game(Rules::GOMOKU, ""));
    tour.press(&[Command::NewGame]);
    for unfolds in [false, true] {
        let fields = |tour: &Tour| match &tour.app.context.dialog {
            Some(Dialog::Form(form)) => form.fields(),
            _ => panic!("the form has closed"),
        };
        if unfolds {
            let more = fields(&tour).iter().position(|&it| it == Field::More).unwrap();
            tour.give(Input::Adjust(more, 1));
        }
        for row in (0..fields(&tour).len()).rev() {
            let values = match fields(&tour).get(row) {
                Some(Field::Mode) if !unfolds => 5,
                Some(Field::Opponent) if !unfolds => 8,
                Some(Field::Rule) => 5,
                Some(Field::Opening) => 9,
                Some(Field::More) | None => 0,
                Some(_) => 1,
            };
            for _ in 0..values {
                tour.give(Input::Adjust(row, 1));
            }
        }
    }
    tour.end();
}

#[test]
fn the_openings() {
    let mut tour = Tour::of(game(Rules::GOMOKU, ""));
    for (opening, script) in [
        (Opening::Swap2, "h8 h9 j10 add c3 d4 keep"),
        (Opening::Pro, "h8 h9"),
        (Opening::Soosorv8, "h8 h9 j10 swap g7 2 keep g9 j5 g9"),
        (Opening::Taraguchi10, "h8 keep h9 swap h6 keep h7 ten g9"),
    ] {
        let steps: Vec<_> = script.split(' ').collect();
        for count in 0..=steps.len() {
            tour.start(
                Contest::scripted(Terms::renju(opening), &steps[..count].join(" ")),
                Setup::default(),
            );
        }
    }
    tour.keys().end();
}

#[test]
fn the_coach() {
    let mut tour = Tour::of(game(Rules::GOMOKU, ATTACK));
    tour.press(&[Command::Threats; 2]).press(&[Command::Analysis; 2]).press(&[Command::Hint; 4]);
    tour.press(&[Command::MoveOn]).keys();
    tour.start(played(Rules::TIC_TAC_TOE, "b2 a2"), Setup::default());
    tour.press(&[Command::Analysis; 2]).press(&[Command::Hint; 3]);
    tour.start(played(Rules::TIC_TAC_TOE, "b2 a2 c2 a1 c1 a3"), Setup::default());
    tour.press(&[Command::Review]).keys().press(&[Command::NextMark; 3]).press(&[Command::Retry]);
    tour.place("b1").end();
}

#[test]
fn the_course_and_the_puzzles() {
    let mut tour = Tour::of(game(Rules::GOMOKU, ""));
    for rules in [Rules::TIC_TAC_TOE, Rules::GOMOKU] {
        tour.start(Contest::casual(rules), Setup::default()).press(&[Command::Lesson]);
        for chapter in coach::chapters(coach::Subject::of(rules)) {
            tour.act(Command::Accept.into());
            for lesson in &chapter.lessons {
                // The sentence on a stone follows the text, so if it shows, the text does.
                if lesson.goal.is_none() {
                    tour.press(&[Command::Continue]);
                }
                tour.act(Command::NextExercise.into());
            }
            tour.act(Command::Back.into()).give(Input::Scroll(1));
        }
    }
    tour.press(&[Command::Puzzles, Command::Hint])
        .keys()
        .press(&[Command::PickPuzzles, Command::Right])
        .end();
}

#[test]
fn a_narrow_panel_still_says_what_the_hint_costs() {
    let mut tour = Tour::of(game(Rules::GOMOKU, ""));
    tour.press(&[Command::Puzzles, Command::Hint]);
    let cost = format!("-{})", tour.app.front().hint_cost());
    tour.app.language = Language::ENGLISH;
    let mut pixels = view(Charset::Unicode, Depth::True);
    pixels.cell = Some(ratatui::layout::Size::new(11, 26));
    let screen = text(&frame(&mut pixels, &tour.app, 80, 24));
    let row = screen.lines().find(|row| row.contains("H shows the")).expect(&screen);
    assert!(screen.contains(&cost) && !row.contains(&cost), "{screen}");
}

#[test]
fn a_players_progress_and_the_guide() {
    let folder = tempfile::tempdir().unwrap();
    let fixture = include_str!("../../tests/fixtures/progress-v2.jsonl");
    std::fs::write(folder.path().join("progress.jsonl"), fixture).unwrap();
    let mut tour = Tour::of(game(Rules::GOMOKU, ""));
    tour.app.context.today = jiff::civil::date(2027, 1, 5);
    tour.app.meet(Progress::load(folder.path()).unwrap());
    tour.look().peek(&[Command::Progress]).start(Contest::casual(Rules::GOMOKU), against(3));
    let guided = Setup { opponent: Opponent::Guided, ..against(1) };
    tour.start(played(Rules::GOMOKU, "a1 h8 a3 i8 a5 j8"), guided).place("s1").end();
}

#[test]
fn the_lists() {
    let summary = |moves, level| Summary {
        path: "game.sgf".into(),
        saved: SystemTime::UNIX_EPOCH,
        rules: Rules::GOMOKU,
        opening: Opening::Free,
        clock: None,
        players: [Player::Person { name: None }, Player::Computer { level }],
        moves: 23,
        outcome: played(Rules::GOMOKU, moves).outcome(),
    };
    let mut tour = Tour::of(game(Rules::GOMOKU, ""));
    tour.press(&[Command::Games])
        .act(Action::Found(JobId::default(), Finding::Listed(Arc::default())))
        .look();
    let games = vec![summary("", 3), summary(WON, 10), summary(WON, 2)];
    tour.act(Action::Found(
        JobId::default(),
        Finding::Listed(Arc::new(Listing { games, damaged: Vec::new() })),
    ))
    .look();
    tour.keys().peek(&[Command::Delete]).press(&[Command::Down, Command::Studies]);
    let games = record::read(b"(;B[hh])(;B[aa])", &Hints::default()).unwrap();
    tour.app.open(CollectionList::new(games, StudyFile::default()));
    tour.look().press(&[Command::Accept]).end();
}

#[test]
fn the_study_and_the_explorer() {
    const TREE: &[u8] = b"(;SZ[15]RU[Renju];B[hh](;W[hg];B[ig];W[ff];B[ii])(;W[ig];B[ii]))";
    let mut tour = Tour::of(game(Rules::RENJU, ""));
    tour.press(&[Command::Study]).keys();
    tour.peek(&[Command::SetUp, Command::Comment, Command::Name, Command::Find, Command::Paste]);
    for point in ATTACK.split(' ') {
        tour.act(Action::Input(Input::PlaceAt(point.parse().unwrap())));
    }
    tour.peek(&[Command::Analyse, Command::WinByFours, Command::WinByThrees]);
    tour.press(&[Command::StepBack]).peek(&[Command::Defences]);

    let record = record::read(TREE, &Hints::default()).unwrap().get(0).unwrap();
    tour.app.open(Study::new(Arc::new(record), StudyFile::default()).unwrap());
    tour.press(&[Command::Practise]).place("a1").press(&[Command::Reveal, Command::Back]);
    tour.press(&[Command::StepForward, Command::StepForward, Command::FirstMove]);
    tour.app.act(Command::Explore.into());
    tour.look().press(&[Command::ListGames]);
    let games = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/database.rif");
    tour.give(Input::Study(Request::Typed(Ask::Explorer(Setting::Path), games.into())));
    for digit in 1..=7 {
        tour.give(Input::Digit(digit)).act(Command::Back.into());
    }
    tour.press(&[Command::Back]).give(Input::Digit(1)).end();
}

#[test]
fn the_questions_about_a_studys_file() {
    let mut tour = Tour::of(game(Rules::RENJU, ""));
    let path = std::path::Path::new("openings.sgf");
    let file = StudyFile::begun(&Home::find(), path).unwrap();
    let blank = record::Record::from_game(tour.app.play.contest.game());
    tour.app.open(Study::new(Arc::new(blank), file).unwrap());
    tour.look().place("h8").place("h9").press(&[Command::Comment]).give(Input::Text("a".into()));
    tour.press(&[Command::Back, Command::StepBack, Command::DeleteMove]);
    tour.peek(&[Command::Quit, Command::SaveAs, Command::Studies, Command::Versions]);

    let id = tour.app.front_as::<Study>().unwrap().filing.id;
    let draft = Drafted { path: path.into(), saved: SystemTime::now(), of: None };
    let refused = |obstacle| Filed::NotSaved(Target::InPlace, Arc::new(obstacle));
    let losses = vec![record::Loss::OtherMarks, record::Loss::Encoding("Shift_JIS")];
    for filed in [
        Filed::Opened(Some(draft)),
        refused(Obstacle::Changed),
        refused(Obstacle::SavedGame),
        refused(Obstacle::Loses(losses)),
    ] {
        tour.act(Command::Save.into())
            .act(Action::Found(JobId::default(), study::News::Filed(id, filed).into()));
        assert!(tour.app.is_asking());
        tour.look().act(Command::Back.into());
    }
    tour.end();
}

#[test]
fn a_network_game() {
    let mut tour = Tour::of(game(Rules::GOMOKU, ""));
    let setup = Setup { opponent: Opponent::Host, ..Setup::default() };
    tour.app.start(Start { contest: Contest::casual(Rules::GOMOKU), setup }).unwrap();
    let hosts = |effect| if let Effect::Host(job, _) = effect { Some(job) } else { None };
    let job = tour.app.act(Action::Tick).into_iter().find_map(hosts).unwrap();
    let command = "gomoku join 192.168.100.100 --code 123-456-789".to_owned();
    let (reach, watch_command) = (Reach::Network(([192, 0, 2, 1], 19019).into()), command.clone());
    tour.act(Action::Hosting(job, Invitation { reach, join_command: command, watch_command }));
    for (moves, link, offer) in [
        ("", Link::Waiting, None),
        ("j10", Link::Connected, None),
        ("j10 j11", Link::Lost, None),
        ("j10 j11", Link::Left, None),
        ("j10 j11", Link::Connected, Some(OpenOffer { by: Seat::First, offer: Offer::Undo })),
        ("j10 j11", Link::Connected, Some(OpenOffer { by: Seat::Second, offer: Offer::Draw })),
        (WON, Link::Connected, Some(OpenOffer { by: Seat::Second, offer: Offer::Rematch })),
        (WON, Link::Connected, None),
    ] {
        let snapshot = Snapshot {
            contest: played(Rules::GOMOKU, moves),
            round: 0,
            seat: Some(Seat::First),
            names: ["Host", "Guest"].map(|name| Some(name.into())),
            link,
            clocks_running: false,
            offer,
            watchers: usize::from(link != Link::Waiting),
        };
        tour.act(Action::Net(job, Event::Snapshot(snapshot.into()))).look();
    }
    tour.keys().peek(&[Command::Chat, Command::CopyInvitation]).end();
}
