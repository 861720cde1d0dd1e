use std::fs;
use std::path::{Path, PathBuf};

use crate::game::{Move, Stone};
use crate::record::{Edit, Format, Hints, Loss, Original, Record, Unwritable};
use crate::store::LoadError;
use crate::store::studies::{Draft, Home, MOST_VERSIONS, Obstacle, Start, StudyFile, Target};

const GAME: &[u8] = b"(;GM[1]SZ[15]\r\n;B[hh];W[ii])\r\nSee you on Monday.\r\n";
const LIBRARY: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\x78\x40";

struct Disk(tempfile::TempDir);

impl Disk {
    fn with(name: &str, content: &[u8]) -> (Self, PathBuf) {
        let disk = Self(tempfile::tempdir().unwrap());
        let path = disk.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        (disk, path)
    }

    fn home(&self) -> Home {
        Home(Some(self.0.path().join("home")))
    }

    fn open(&self, path: &Path) -> Opened {
        let (record, file, _) = self.home().load(path).unwrap();
        Opened { home: self.home(), record, file }
    }

    fn open_game(&self, path: &Path, index: usize) -> Opened {
        let original = Original::open(path, Hints::default(), None).unwrap();
        let games = original.games().unwrap();
        let file = StudyFile::of(&self.home(), path, original, games.len()).with_game(index);
        Opened { home: self.home(), record: games.get(index).unwrap(), file }
    }

    fn comment_in(&self, path: &Path) -> String {
        let record = self.open(path).record;
        record.comment(record.root()).unwrap_or_default()
    }
}

struct Opened {
    home: Home,
    record: Record,
    file: StudyFile,
}

impl Opened {
    /// Returns the inverse.
    fn edit(&mut self, edit: Edit) -> Edit {
        self.file.note(&self.record, std::slice::from_ref(&edit));
        self.record.apply(edit)
    }

    fn comment(&mut self, text: &str) -> &mut Self {
        let root = self.record.root();
        self.edit(Edit::Annotate(root, self.record.with_text(root, "C", text)));
        self
    }

    fn delete_moves(&mut self) -> Edit {
        self.edit(Edit::Detach(self.record.children(self.record.root())[0]))
    }

    fn save(&mut self, target: &Target) -> Result<PathBuf, Obstacle> {
        let saved = self.file.save(&self.home, &self.record, target)?;
        assert!(saved.not_kept.is_none());
        Ok(saved.file.path)
    }

    fn draft(&mut self, draft: &mut Draft) -> PathBuf {
        draft.write(&self.home, &mut self.file, &self.record).unwrap()
    }

    fn versions(&self) -> Vec<PathBuf> {
        let versions = self.home.versions(self.file.location().unwrap());
        versions.into_iter().map(|version| version.path).collect()
    }

    fn sgf(&self) -> String {
        self.record.write(Format::Sgf).into_text()
    }
}

fn text(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn a_save_changes_only_the_edit_and_one_that_is_undone_leaves_no_trace() {
    let (disk, path) = Disk::with("line.sgf", GAME);
    let mut study = disk.open(&path);
    study.comment("mine").save(&Target::InPlace).unwrap();
    assert_eq!(text(&path).replace("C[mine]", "").as_bytes(), GAME);
    let undo = study.comment("").delete_moves();
    study.save(&Target::InPlace).unwrap();
    assert!(!text(&path).contains("B[hh]"));
    study.edit(undo);
    study.save(&Target::InPlace).unwrap();
    assert_eq!(fs::read(&path).unwrap(), GAME);
    assert_eq!(fs::read_dir(disk.0.path()).unwrap().count(), 2, "the file and our folder");
}

#[test]
fn of_two_programs_on_one_file_the_second_replaces_it_only_on_request() {
    let (disk, path) = Disk::with("line.sgf", GAME);
    let (mut first, mut second) = (disk.open(&path), disk.open(&path));
    first.comment("first").save(&Target::InPlace).unwrap();
    assert!(matches!(second.comment("second").save(&Target::InPlace), Err(Obstacle::Changed)));
    assert_eq!(disk.comment_in(&path), "first");
    second.save(&Target::Over).unwrap();
    assert_eq!(disk.comment_in(&path), "second");
    assert_eq!(disk.comment_in(&second.versions()[0]), "first");
}

#[test]
fn the_games_of_a_collection_are_saved_past_each_other() {
    let (disk, path) = Disk::with("all.sgf", b"(;SZ[15];B[hh])\n(;SZ[9];B[aa])\n");
    let [mut one, mut two, mut rival] = [0, 1, 1].map(|index| disk.open_game(&path, index));
    one.comment("a").save(&Target::InPlace).unwrap();
    two.comment("b").save(&Target::InPlace).unwrap();
    one.comment("c").save(&Target::InPlace).unwrap();
    assert!(matches!(rival.comment("d").save(&Target::InPlace), Err(Obstacle::Changed)));
    assert_eq!(text(&path), "(;SZ[15]C[c];B[hh])\n(;SZ[9]C[b];B[aa])\n");

    let (record, file, _) = two.file.restore(two.versions().last().unwrap()).unwrap();
    Opened { record, file, ..two }.save(&Target::InPlace).unwrap();
    assert_eq!(text(&path), "(;SZ[15]C[c];B[hh])\n(;SZ[9];B[aa])\n");
}

#[test]
fn a_file_that_cannot_take_the_edits_is_left_alone_and_a_new_study_takes_them() {
    type Check = fn(&Obstacle) -> bool;
    let gbk = b"(;CA[GBK]SZ[15];B[hh]C[\xba\xda\xc6\xe5])";
    let save = include_bytes!("../../../tests/fixtures/save-v1.sgf");
    let database = include_bytes!("../../../tests/fixtures/database.rif");
    let cases: [(&[u8], Check); 4] = [
        (gbk, |it| matches!(it, Obstacle::Loses(lost) if lost == &[Loss::Encoding("GBK")])),
        (b"h8 i9\n", |it| matches!(it, Obstacle::Loses(lost) if lost == &[Loss::Comments])),
        (database, |it| matches!(it, Obstacle::Unfit(Unwritable::Format))),
        (save, |it| matches!(it, Obstacle::SavedGame)),
    ];
    for (content, is_expected) in cases {
        let (disk, path) =
            Disk::with(if content == save { "home/games/game.sgf" } else { "game.txt" }, content);
        let mut study = disk.open(&path);
        for target in [Target::InPlace, Target::Over] {
            let obstacle = study.comment("오목").save(&target).unwrap_err();
            assert!(is_expected(&obstacle), "{obstacle:?}");
        }
        let copy = study.save(&Target::NewStudy).unwrap();
        assert!(copy.ends_with("studies/game.sgf") && study.file.location().unwrap().is_own);
        study.comment("더").save(&Target::Unasked).unwrap();
        assert_eq!(
            (fs::read(&path).unwrap(), disk.comment_in(&copy)),
            (content.into(), "더".into())
        );
    }
}

#[test]
fn a_library_is_saved_while_it_can_hold_the_study() {
    let (disk, path) = Disk::with("line.lib", LIBRARY);
    let mut study = disk.open(&path);
    study.comment("one").save(&Target::InPlace).unwrap();
    assert!(fs::read(&path).unwrap().starts_with(b"\xffRenLib"));
    let mut marked = study.record.properties(study.record.root()).clone();
    marked.add("TR", "aa");
    study.edit(Edit::Annotate(study.record.root(), marked));
    for target in [Target::InPlace, Target::File(path.with_file_name("other.lib"))] {
        assert!(matches!(study.save(&target), Err(Obstacle::Loses(_))));
    }
    let other = study.save(&Target::File(path.with_file_name("other"))).unwrap();
    assert!(other.ends_with("other.sgf") && text(&other).contains("TR[aa]"));
    assert!(matches!(study.save(&Target::File(path.clone())), Err(Obstacle::Loses(_))));
    assert_eq!(disk.comment_in(&path), "one");
}

#[test]
fn a_read_only_file_and_another_file_are_never_replaced() {
    let (disk, path) = Disk::with("line.sgf", GAME);
    let other = path.with_file_name("other.sgf");
    fs::write(&other, "theirs").unwrap();
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let mut study = disk.open(&path);
    assert!(matches!(study.comment("mine").save(&Target::Over), Err(Obstacle::Io(_))));
    assert!(matches!(study.save(&Target::File(other.clone())), Err(Obstacle::Taken(_))));
    assert_eq!((fs::read(&path).unwrap(), text(&other)), (GAME.into(), "theirs".into()));
}

#[test]
fn the_first_and_the_latest_versions_are_kept_and_one_comes_back_byte_for_byte() {
    let (disk, path) = Disk::with("line.sgf", GAME);
    let mut study = disk.open(&path);
    for number in 1..=MOST_VERSIONS + 5 {
        study.comment(&number.to_string()).save(&Target::InPlace).unwrap();
    }
    let versions = study.versions();
    assert_eq!(versions.len(), MOST_VERSIONS);
    assert_eq!(disk.comment_in(&versions[0]), (MOST_VERSIONS + 4).to_string());

    let (record, file, _) = study.file.restore(versions.last().unwrap()).unwrap();
    let mut restored = Opened { record, file, ..study };
    restored.save(&Target::InPlace).unwrap();
    assert_eq!(fs::read(&path).unwrap(), GAME);
    assert_eq!(disk.comment_in(&restored.versions()[0]), (MOST_VERSIONS + 5).to_string());
}

#[test]
fn a_study_that_saves_itself_gets_a_version_at_first_and_before_a_deletion() {
    let (disk, path) = Disk::with("home/studies/mine.sgf", GAME);
    let mut study = disk.open(&path);
    for typed in ["a", "ab", "abc"] {
        study.comment(typed).save(&Target::Unasked).unwrap();
    }
    study.delete_moves();
    study.save(&Target::Unasked).unwrap();
    let comments: Vec<_> = study.versions().iter().map(|it| disk.comment_in(it)).collect();
    assert_eq!(comments, ["abc", ""]);
}

#[test]
fn a_new_name_moves_ones_own_study_with_its_versions_and_copies_any_other() {
    let (disk, path) = Disk::with("line.sgf", GAME);
    let mut study = disk.open(&path);
    let own = study.save(&Target::Named("kagetsu".into())).unwrap();
    study.comment("mine").save(&Target::Unasked).unwrap();
    fs::write(own.with_file_name("b.sgf"), "theirs").unwrap();
    assert!(matches!(study.save(&Target::Named("b".into())), Err(Obstacle::Taken(_))));
    for name in ["Kagetsu", "c 1.5"] {
        let moved = study.save(&Target::Named(name.into())).unwrap();
        assert_eq!(moved, own.with_file_name(format!("{name}.sgf")));
        assert_eq!((disk.comment_in(&moved), study.versions().len()), ("mine".into(), 1));
    }
    assert_eq!((disk.home().list().len(), fs::read(&path).unwrap()), (2, GAME.into()));

    disk.home().delete(&own.with_file_name("c 1.5.sgf")).unwrap();
    assert_eq!((disk.home().list().len(), study.versions().len()), (1, 0));
}

#[cfg(unix)]
#[test]
fn drafts_versions_and_copies_are_private_and_a_link_among_our_studies_is_not_ours() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let (disk, path) = Disk::with("line.sgf", GAME);
    let link = disk.home().named("link".as_ref()).unwrap();
    symlink(&path, &link).unwrap();
    let mut study = disk.open(&link);
    assert!(!study.file.location().unwrap().is_own);
    let draft = study.comment("mine").draft(&mut Draft::default());
    study.save(&Target::InPlace).unwrap();
    assert!(link.is_symlink() && disk.comment_in(&path) == "mine");

    let version = disk.open(&path).versions().remove(0);
    let modes = |path: &Path, count| -> Vec<u32> {
        let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
        path.ancestors().take(count).map(mode).collect()
    };
    assert_eq!(modes(&draft, 2), [0o600, 0o700]);
    assert_eq!(modes(&version, 3), [0o600, 0o700, 0o700]);
    fs::set_permissions(&path, fs::Permissions::from_mode(0o440)).unwrap();
    assert_eq!(modes(&study.save(&Target::NewStudy).unwrap(), 1), [0o600]);
}

#[test]
fn a_draft_outlasts_saves_a_torn_line_and_the_file_itself() {
    let (disk, path) = Disk::with("line.sgf", GAME);
    let (mut study, mut draft) = (disk.open(&path), Draft::default());
    study.comment("saved").save(&Target::InPlace).unwrap();
    study.delete_moves();
    let kept = study.draft(&mut draft);
    let length = fs::metadata(&kept).unwrap().len();
    let played = Move::new(Stone::Black, "a1".parse().unwrap());
    study.edit(Edit::Add(study.record.root(), Some(played.into())));
    assert_eq!(study.draft(&mut draft), kept);
    assert!(fs::metadata(&kept).unwrap().len() < length + 40, "an edit adds one short line");

    assert!(disk.home().drafts().is_empty(), "it is in use");
    assert!(matches!(disk.home().load(&kept), Err(LoadError::DraftInUse)));
    drop(draft);
    fs::write(&kept, text(&kept) + "[{\"deta").unwrap();
    assert_eq!(disk.home().drafts()[0].of.as_ref(), study.file.location());
    let mut recovered = disk.open(&kept);
    assert_eq!(recovered.sgf(), study.sgf());
    recovered.save(&Target::InPlace).unwrap();
    assert_eq!(
        (disk.comment_in(&path), disk.open(&path).record.game()),
        ("saved".into(), study.record.game())
    );

    fs::write(&path, "(;SZ[9])").unwrap();
    let mut recovered = disk.open(&kept);
    assert_eq!(recovered.sgf(), study.sgf());
    assert!(matches!(recovered.save(&Target::InPlace), Err(Obstacle::Changed)));
}

const DRAFT: &str = include_str!("../../../tests/fixtures/study-v1.draft");

#[test]
fn a_draft_of_version_1_opens_and_is_undone() {
    let (disk, path) = Disk::with("old.draft", DRAFT.as_bytes());
    let (mut record, file, start) = disk.home().load(&path).unwrap();
    let tree = |record: &Record| -> String {
        record.write(Format::Sgf).into_text().lines().skip(1).collect()
    };
    assert_eq!(tree(&record), ";B[ih](;W[jg];B[]C[a\\]b];)(;W[hg]))");
    assert_eq!(file.location().unwrap().name(), "opening.sgf");
    let Start::Recovered(recovered) = start else { panic!("not a draft") };
    recovered.inverse.into_iter().rev().for_each(|edit| _ = record.apply(edit));
    assert_eq!(tree(&record), ";B[hh];W[ig])");
}

#[test]
fn a_damaged_or_later_draft_is_refused_and_stays_listed() {
    let damages = [
        ("\"nodes\":3", "\"nodes\":4"),
        ("{\"detach\":3}", "{\"detach\":0}"),
        ("{\"detach\":3}", "{\"detach\":99}"),
        ("{\"detach\":3},", ""),
        ("[3,0]", "[3,7]"),
        ("\"g9\"", "\"z26\""),
        ("\"turn\":2", "\"turn\":8"),
        ("[0,1]", "[0,99]"),
        ("\"size\":15", "\"size\":3"),
        ("{\"version\"", "\u{0}"),
    ];
    for (good, bad) in damages {
        assert!(DRAFT.contains(good), "{good}");
        let (disk, path) = Disk::with("home/drafts/a.draft", DRAFT.replace(good, bad).as_bytes());
        assert!(matches!(disk.home().load(&path), Err(LoadError::DamagedDraft)), "{bad}");
        assert_eq!(disk.home().drafts().len(), 1);
    }
    let (disk, path) = Disk::with("a.draft", b"{\"version\":2,\"file\":7}\n");
    assert!(matches!(disk.home().load(&path), Err(LoadError::LaterDraft(2))));
}
