use std::sync::Arc;

use super::*;
use crate::app::{self, Effect, Setup, Task};
use crate::coach::{Answer, Search, Searched};
use crate::engine::{By, Solution};
use crate::game::{Rules, Stone, Terms, join_points, split_points};
use crate::record::{self, Format, Hints, Transpositions};

const TREE: &str = "(;SZ[15]RU[Renju];B[hh](;W[hg](;B[ig];W[ff];B[ii])(;B[jf]))(;W[ig];B[ii]))";

fn read(sgf: &str) -> Record {
    record::read(sgf.as_bytes(), &Hints::default()).unwrap().get(0).unwrap()
}

fn open(sgf: &str) -> App {
    let mut app = App::for_test(Terms::casual(Rules::GOMOKU), Setup::default(), "");
    app.open(Study::new(Arc::new(read(sgf)), StudyFile::default()).unwrap());
    app.pass(0);
    app
}

impl App {
    fn study(&self) -> &Study {
        self.front().study().unwrap()
    }

    fn sgf(&self) -> String {
        self.study().record.write(Format::Sgf).into_text()
    }

    /// The SGF after the root's line, on one line.
    fn tree(&self) -> String {
        self.sgf().lines().skip(1).collect()
    }

    fn shown(&self) -> String {
        join_points(self.study().game.plies())
    }

    fn places(&mut self, points: &str) {
        split_points(points).for_each(|point| _ = self.place(point));
    }

    fn give(&mut self, input: Input) -> Vec<Effect> {
        self.act(Action::Input(input))
    }

    fn typed(&mut self, ask: Ask, text: &str) {
        self.give(Input::Study(Request::Typed(ask, text.into())));
    }

    fn is_refused(&self) -> bool {
        self.context.posted.as_ref().is_some_and(|posted| posted.is_error)
    }
}

#[test]
fn variations_are_promoted_fork_by_fork_deleted_and_brought_back() {
    let mut app = open(TREE);
    app.places("h8 i9 g7");
    app.press(Command::Promote);
    assert!(app.tree().ends_with("(;W[ig](;B[gi])(;B[ii])))"), "{}", app.tree());
    app.press(Command::Promote);
    assert_eq!(join_points(app.study().record.game().plies()), "h8 i9 g7");
    app.press(Command::StepBack);
    app.press(Command::DeleteMove);
    assert_eq!(app.tree(), ";B[hh];W[hg](;B[ig];W[ff];B[ii])(;B[jf]))");
    app.press(Command::UndoEdit);
    assert_eq!(
        (app.shown(), app.study().variation.move_number(), app.study().variation.last_number()),
        ("h8 i9".into(), 2, 3)
    );
}

#[test]
fn a_move_behind_a_swap_is_followed_and_not_added_again() {
    let mut app = open("(;SZ[15]RU[Renju];B[hh];C[Swap.];W[hg];C[Keep.];B[ig])");
    let before = app.sgf();
    app.places("h8 h9 i9");
    app.typed(Ask::Moves, "h8 h9 i9");
    assert_eq!((app.sgf(), app.shown()), (before, "h8 h9 i9".into()));
}

#[test]
fn a_main_line_that_could_not_be_read_again_is_refused() {
    let mut app = open("(;SZ[15];B[hh](;W[aa])(;W[bb];B[hh]))");
    let before = app.sgf();
    app.places("h8 a15");
    app.press(Command::DeleteMove);
    assert!(app.is_refused() && !app.study().record.can_undo());
    assert_eq!(app.sgf(), before);
}

#[test]
fn a_comment_of_several_lines_is_one_step_of_undo_and_stays_text() {
    let mut app = open("(;SZ[15];B[hh]C[old])");
    app.press(Command::LastMove);
    app.press(Command::Comment);
    app.give(Input::Text("er];W[aa".into()));
    app.press(Command::Accept);
    let effects = app.give(Input::Text("two\r\nthree\x1b".into()));
    assert!(
        effects.iter().any(|it| matches!(
            it,
            Effect::Start(_, app::Job::Study(Job::Keep(_, Keeping::Save(_))))
        ))
    );
    app.press(Command::Back);
    let again = read(&app.sgf());
    let last = again.main_line().last().unwrap();
    assert_eq!(again.comment(last).unwrap(), "older];W[aa\ntwo\nthree\u{fffd}");
    app.press(Command::UndoEdit);
    assert_eq!(app.study().comment().unwrap(), "old");
    assert!(!app.study().record.can_undo());
}

#[test]
fn set_up_changes_a_bare_node_and_branches_off_any_other() {
    let mut app = open("(;SZ[15])");
    app.press(Command::SetUp);
    app.places("h8 h9 a1 a1");
    app.give(Input::Digit(2));
    app.places("h9 i9");
    app.give(Input::Digit(3));
    assert_eq!(app.sgf(), "(;FF[4]GM[4]CA[UTF-8]SZ[15]AB[hh]AW[hg][ig]PL[W])\n");
    app.press(Command::Back);
    app.places("a1");
    app.press(Command::SetUp);
    app.places("h8");
    assert_eq!(app.tree(), ";W[ao];AE[hh]PL[B])");
}

#[test]
fn turning_and_shifting_move_every_line_and_mark_or_nothing() {
    let mut app = open("(;SZ[15]AB[ab:bb];W[hg]LB[ca:aa]TR[hg]AR[hg:ca](;B[ig])(;B[jf]))");
    app.press(Command::Rotate);
    assert!(app.sgf().contains("AB[na:nb]"));
    assert_eq!(app.tree(), ";W[ih]LB[oc:aa]TR[ih]AR[ih:oc](;B[ii])(;B[jj]))");
    let turned = app.sgf();
    app.press(Command::Shift);
    app.press(Command::Right);
    assert!(app.is_refused() && app.sgf() == turned);
    app.press(Command::Down);
    assert_eq!(app.tree(), ";W[ii]LB[od:aa]TR[ii]AR[ii:od](;B[ij])(;B[jk]))");
}

#[test]
fn pasted_moves_join_the_tree_and_copy_gives_them_back() {
    let mut app = open(TREE);
    app.give(Input::Text("1. H8 H9 2. J10 pass 3. a1".into()));
    assert!(app.tree().contains("(;B[jf];W[];B[ao])"), "{}", app.tree());
    let copied = app.press(Command::Copy);
    assert!(matches!(&copied[..], [Effect::Copy(list)] if list == "h8 h9 j10 pass a1"));
    app.press(Command::Back);
    let before = app.sgf();
    for bad in ["h8 a1 a1", "h8 z20", "hello"] {
        app.give(Input::Text(bad.into()));
        assert!(app.is_refused() && app.sgf() == before, "{bad}");
    }

    let mut app = open("(;SZ[19])");
    app.typed(Ask::Moves, "https://www.playok.com/p/?g=gm+h8i9#2");
    assert_eq!((app.study().record.rules().size(), app.shown()), (15, "h8 i9".into()));
}

#[test]
fn any_edits_are_undone_and_redone_exactly_and_the_copy_keeps_up() {
    let mut rng = fastrand::Rng::with_seed(7);
    let commands = [
        Command::StepBack,
        Command::FirstMove,
        Command::NextVariation,
        Command::DeleteMove,
        Command::Promote,
        Command::Mark,
        Command::Grade,
        Command::AddPass,
        Command::Rotate,
        Command::Mirror,
        Command::SetUp,
        Command::Shift,
        Command::Up,
        Command::Left,
        Command::UndoEdit,
        Command::RedoEdit,
    ];
    for _ in 0..12 {
        let mut app = open("(;SZ[5]WN[4])");
        let (first, mut copy) = (app.sgf(), Record::clone(&app.study().record));
        let mut index = Transpositions::default();
        for _ in 0..120 {
            let input = match rng.u8(..10) {
                0..4 => Input::PlaceAt(Point::new(rng.u8(1..4), rng.u8(1..4))),
                4 => Input::Study(Request::Typed(Ask::Label, ["", "a]:"][rng.usize(..2)].into())),
                _ => Input::Command(rng.choice(commands).unwrap()),
            };
            for effect in app.give(input) {
                let Effect::Start(_, app::Job::Study(Job::Edit(_, edits))) = effect else {
                    continue;
                };
                for edit in edits {
                    copy.apply(edit.clone());
                    index.follow(&copy, &edit);
                }
            }
            let (node, position) = (app.study().node(), app.study().game.position());
            let is_twin = |&other: &NodeId| {
                let is_kin = copy.ancestors(other).any(|it| it == node)
                    || copy.ancestors(node).any(|it| it == other);
                let game = copy.game_at(other).unwrap();
                !is_kin
                    && game.position().next() == position.next()
                    && game.position().canonical() == position.canonical()
            };
            let mut twins: Vec<_> = copy.preorder().filter(is_twin).collect();
            twins.sort_by_key(|twin| twin.index());
            assert_eq!(index.elsewhere(&copy, node).twins, twins, "{}", app.sgf());
        }
        let last = app.sgf();
        assert_eq!(copy.write(Format::Sgf).into_text(), last);
        assert_eq!(read(&last).write(Format::Sgf).into_text(), last);
        let mut steps = 0;
        while app.study().record.can_undo() {
            app.press(Command::UndoEdit);
            steps += 1;
        }
        assert_eq!(app.sgf(), first);
        (0..steps).for_each(|_| _ = app.press(Command::RedoEdit));
        assert_eq!(app.sgf(), last);
    }
}

#[test]
fn continuations_from_elsewhere_are_turned_onto_the_board_shown() {
    let mut app = open(TREE);
    // The first line, a quarter turn clockwise and with black's moves in the other order.
    app.places("i7 i8 h8");
    let study = app.study();
    let found = Transpositions::default().elsewhere(&study.record, study.node());
    assert_eq!((found.twins.len(), join_points(found.moves)), (1, "j10".into()));
}

#[test]
fn finding_goes_round_the_tree_in_any_letter_case() {
    let record = read("(;SZ[15];B[hh]C[Ход\nодин](;W[aa]LB[bb:ход один])(;W[bb]C[none]))");
    let first = record.find("ХОД один", record.root()).unwrap();
    let second = record.find("ХОД один", first.node).unwrap();
    assert_eq!([first.number, second.number, second.count], [1, 2, 2]);
    assert_eq!(record.find("ход", second.node), Some(first));
    assert_eq!(record.find("bb", record.root()), None);
}

#[test]
fn finding_takes_words_as_a_plain_keyboard_types_them() {
    let record = read("(;SZ[15];B[hh]C[Café];W[ig]C[чёрные];B[jj]LB[aa:ＶＣＦ])");
    for (word, node) in ["cafe", "черные", "vcf"].into_iter().zip(record.main_line().skip(1))
    {
        assert_eq!(record.find(word, record.root()).map(|hit| hit.node), Some(node), "{word}");
    }
}

#[test]
fn a_move_is_graded_and_named_and_its_name_is_found() {
    let mut app = open("(;SZ[15];B[hh]N[Main idea]TE[2];W[ig]DO[])");
    app.press(Command::Grade);
    assert!(app.is_refused());
    app.places("h8");
    app.press(Command::Grade);
    assert_eq!(app.tree(), ";B[hh]N[Main idea]BM[1];W[ig]DO[])");
    for line in ["title", "grade none", "i9", "grade !!", "title a]b"] {
        let request = Request::read(line).map(Input::Study);
        app.give(request.unwrap_or_else(|| Input::PlaceAt(line.parse().unwrap())));
    }
    assert_eq!(app.tree(), r";B[hh];W[ig]TE[2]N[a\]b])");
    let (record, node) = (&app.study().record, app.study().node());
    assert_eq!(record.find("A]B", record.root()).map(|hit| hit.node), Some(node));
}

#[test]
fn the_rule_is_changed_to_one_that_the_main_line_fits() {
    let mut app = open("(;GM[1]SZ[15];B[hh];W[ig])");
    assert!(app.study().is_rule_guessed() && app.study().game.rules() == Rules::RENJU);
    app.press(Command::Rule);
    assert!(!app.study().is_rule_guessed());
    assert_eq!(read(&app.sgf()).rules(), Rules::new(15, 5).unwrap());
    app.press(Command::UndoEdit);
    assert!(app.study().is_rule_guessed() && app.study().game.rules() == Rules::RENJU);

    let double_three = ";B[hh];W[aa];B[ih];W[ca];B[jf];W[ea];B[jg];W[ga];B[jh];W[oo]";
    let mut app = open(&format!("(;SZ[15]RU[Caro-exact]{double_three})"));
    app.give(Input::Study(Request::read("rule renju").unwrap()));
    assert!(app.is_refused() && !app.study().record.can_undo());
    app.press(Command::Rule);
    assert!(app.sgf().contains("RU[Freestyle]") && !app.sgf().contains("Caro"), "{}", app.sgf());
}

#[test]
fn pasted_sgf_joins_the_tree_with_what_is_written_on_it() {
    let mut app = open("(;SZ[15];B[hh]C[Mine.]LB[aa:x];W[hg]TE[1])");
    let before = app.sgf();
    let sgf = "(;CA[gb2312]PB[Li]\n;B[hh]C[天元]LB[aa:y][bb:z](;W[hg]BM[1];B[ig])(;W[ig]N[I]))";
    for _ in 0..2 {
        app.give(Input::Text(sgf.into()));
        assert_eq!(app.tree(), ";B[hh]C[Mine.天元]LB[aa:x][bb:z](;W[hg]TE[1];B[ig])(;W[ig]N[I]))");
        assert_eq!(app.shown(), "h8 h9 i9");
    }
    app.press(Command::UndoEdit);
    for bad in ["(;SZ[19];B[jj])", "(;B[hh];W[hh])", "(;B[hh]C[cut"] {
        app.give(Input::Text(bad.into()));
        assert!(app.is_refused() && app.sgf() == before, "{bad}");
    }

    let mut app = open("(;SZ[19])");
    app.typed(Ask::Moves, "(;SZ[15]RU[Renju]PB[Li]AB[hh][ih]AW[hg]PL[W];W[jh])");
    let again = read(&app.sgf());
    assert_eq!((again.rules(), again.player(Stone::Black)), (Rules::RENJU, Some("Li".into())));
    assert_eq!((again.game().start().stone_count(), app.shown()), (3, "j8".into()));
}

#[test]
fn a_study_keeps_its_opening_for_the_review() {
    let mut record = Record::from_start(&Position::new(Rules::RENJU));
    record.set_opening(crate::game::Opening::Taraguchi10);
    assert_eq!(open(&record.write(Format::Sgf).into_text()).study().background.opening_stones, 5);
}

#[test]
fn a_search_follows_the_board_gives_its_line_to_the_tree_and_ends_with_the_screen() {
    let mut app = open("(;SZ[15]AB[hh][ih][jh]AW[aa][ca][ea]PL[B])");
    let started = |effects: Vec<Effect>| {
        effects.into_iter().find_map(|effect| match effect {
            Effect::Start(job, app::Job::Analysis(Task::Search(position, search, _))) => {
                Some((job, *position, search))
            }
            _ => None,
        })
    };
    let (job, position, search) = started(app.press(Command::WinByFours)).unwrap();
    assert_eq!(search, Search::Win(By::Fours));
    let line = split_points("g8 f8 k8").map(|it| it.parse().unwrap()).collect();
    let answer = Some(Answer::Win(crate::engine::Shortest {
        solution: Solution::Win(line),
        is_proved: true,
    }));
    let found = Searched { position, search, answer, has_ended: true, failure: None };
    app.act(Action::Found(job, Finding::Searched(found.into())));
    app.press(Command::StepLine);
    app.press(Command::MoveOn);
    let (_, position, _) = started(app.press(Command::AddLine)).unwrap();
    assert_eq!((app.shown(), position.to_move()), ("g8 f8".into(), Some(Stone::Black)));

    app.press(Command::Analyse);
    let (job, _, search) = started(app.press(Command::MoreLines)).unwrap();
    assert_eq!(search, Search::Best(4));
    assert!(
        app.press(Command::Games).iter().any(|it| matches!(it, Effect::Cancel(own) if *own == job))
    );
}

#[test]
fn each_use_of_the_board_lists_its_own_commands_and_the_others_still_work() {
    let mut app = App::for_test(Terms::casual(Rules::GOMOKU), Setup::default(), "");
    app.open(Study::replay(read("(;SZ[15];B[hh];W[hg];B[ig])")).unwrap());
    let replay = app.front().listed();
    assert!(replay.contains(&Command::Review) && replay.contains(&Command::StepBack));
    app.press(Command::Review);
    let review = app.front().listed();
    assert!(review.contains(&Command::MoveBack) && !review.contains(&Command::StepBack));
    for listed in [replay, review] {
        assert!(listed.len() <= 16 && !listed.contains(&Command::SetUp), "{listed:?}");
    }
    assert!(app.front().commands().contains(&Command::SetUp));
    let study = open(TREE).study().listed();
    assert!(study.contains(&Command::SetUp) && !study.contains(&Command::Retry));
}

#[test]
fn what_cannot_be_done_is_not_offered() {
    let blank = open("(;SZ[15])").study().commands();
    for command in [Command::StepBack, Command::Practise, Command::DeleteMove, Command::Promote] {
        assert!(!blank.contains(&command), "{command:?}");
    }
    let mut app = open("(;SZ[3];B[aa];W[ab];B[ba];W[bb];B[ca])");
    app.press(Command::LastMove);
    for command in [Command::PlayOn, Command::Hint, Command::Analyse, Command::NextVariation] {
        assert!(!app.front().commands().contains(&command), "{command:?}");
    }
}

#[test]
fn review_practice_and_set_up_keep_the_studys_saving_undo_and_place_on_the_shelf() {
    type IsInFront = fn(&App) -> bool;
    let screens: [(Command, IsInFront); 3] = [
        (Command::Review, |app| app.front_as::<ReviewScreen>().is_some()),
        (Command::Practise, |app| app.front_as::<PracticeScreen>().is_some()),
        (Command::SetUp, |app| app.front_as::<SetUpScreen>().is_some()),
    ];
    for (command, is_in_front) in screens {
        let mut app = open(TREE);
        let (id, before) = (app.study().filing.id, app.sgf());
        app.places("a1");
        app.press(command);
        assert!(is_in_front(&app), "{command:?}");
        let saves = |it: &Effect| matches!(it, Effect::Start(_, crate::app::Job::Study(Job::Save(own, ..))) if *own == id);
        assert!(app.press(Command::Save).iter().any(saves) && is_in_front(&app), "{command:?}");

        app.press(Command::Studies);
        let rows = &app.front_as::<Studies>().unwrap().rows;
        assert!(matches!(&rows[0], Row::Open(open) if open.id == id), "{command:?}");
        app.press(Command::Accept);
        // Leaving cancels a review that still runs.
        if command != Command::Review {
            assert!(is_in_front(&app), "{command:?}");
            app.press(Command::Back);
        }
        assert!(app.front_as::<Study>().is_some(), "{command:?}");
        app.press(Command::UndoEdit);
        assert_eq!(app.sgf(), before);
    }
}

#[test]
fn a_review_outlasts_a_set_up_and_ends_when_the_board_is_turned() {
    let mut app = open(TREE);
    for command in [Command::Review, Command::SetUp, Command::Back] {
        app.press(command);
    }
    assert!(app.front_as::<ReviewScreen>().is_some());
    app.press(Command::Rotate);
    assert!(app.front_as::<Study>().is_some());
}

#[test]
fn a_game_is_entered_with_its_players_its_swaps_and_its_fifths() {
    let mut app = open("(;SZ[15]RU[Renju];B[hh];W[hg];B[jf];W[gh];B[ii])");
    for line in ["black Ann]", "date 2026-03", "result 0-1", "opening rif"] {
        app.give(Input::Study(Request::read(line).unwrap()));
    }
    for wrong in ["date 14.3.", "result maybe", "opening taraguchi-11", "offer g9 i7"] {
        app.give(Input::Study(Request::read(wrong).unwrap()));
        assert!(app.is_refused(), "{wrong}");
    }
    assert!(app.sgf().contains(r"PB[Ann\]]DT[2026-03]RE[W+]XO[rif]"), "{}", app.sgf());
    app.places("h8 h9 j10");
    app.press(Command::Swap);
    app.places("g8");
    app.typed(Ask::Fifths, "g9");
    assert!(app.is_refused());
    app.typed(Ask::Fifths, "g9, i7");
    let tree = ";B[hh];W[hg];B[jf];XH[black];W[gh];XA[offer-gg][offer-ii]LB[gg:A][ii:B];B[ii])";
    assert_eq!(app.tree(), tree);
    app.press(Command::Mirror);
    assert!(app.tree().contains("XA[offer-ig][offer-gi]LB[ig:A][gi:B];B[gi]"), "{}", app.tree());
    for _ in 0..3 {
        app.press(Command::UndoEdit);
    }
    assert_eq!(app.tree(), ";B[hh];W[hg];B[jf];W[gh];B[ii])");
}
