//! The study board's commands: which of them work when, and what each one does.

use super::consulting::FIFTHS;
use super::explorer::GameList;
use super::set_up::Tool;
use super::walking::AUTOPLAY_PACE;
use super::{
    Ask, BookMoves, CHOICES, Job, Mode, Practice, Request, SetUp, Studies, Study, StudyNotice,
    choice_by,
};
use crate::app::typed_path;
use crate::app::walkthrough::LineStep;
use crate::app::{
    Command, Context, Input, Notice, Question, Screen, Topic, Transition, commands, cursor,
};
use crate::coach::Search;
use crate::engine::By;
use crate::game::{Required, Rule, Stone, Symmetry};
use crate::record::Transform;
use crate::store::studies::{self, Target};

commands! {
    /// In the menu's order.
    pub(super) enum StudyCommand {
        NextMark, PreviousMark, MoveBack, MoveOn, StepBack, StepForward, FirstMove, LastMove,
        PreviousVariation, NextVariation, NextFork, PreviousFork, GoToMove, Elsewhere, Find,
        Explore, ListGames, Place, AddPass, Comment, Label, Mark, Grade, NameMove, DeleteMove,
        Promote, UndoEdit, RedoEdit, SetUp, Paste, Copy, Rotate, Mirror, Shift, Save, SaveAs, Name,
        Versions, HandOut, Details, Rule, KeepColour, Swap, OfferTen, AddTwo, DeclareFifths,
        OfferFifths, Analyse, WinByFours, WinByThrees, Defences, EvenMove, EvenSets, MoreLines,
        FewerLines, ShowLine, StepLine, GrowBook, GrowFifths, StopGrowing, HideBook, ShowBook,
        Practise, CompareGames,
        PlayOn, Retry, Review, Hint, Threats, Autoplay, Numbers,
        Study,
    }
}

impl Study {
    pub(super) fn offered(&self) -> Vec<Command> {
        let mut commands = match &self.mode {
            Mode::Browse | Mode::Comment(_) => StudyCommand::ALL.into(),
            Mode::Line(stepping) => {
                let lines = [Command::PreviousVariation, Command::NextVariation];
                let lines = if stepping.lines.len() > 1 { &lines[..] } else { &[] };
                return [LineStep::ALL, lines, &[Command::AddLine, Command::StepLine]].concat();
            }
            Mode::Games(_) => vec![Command::Accept, Command::ListGames],
            Mode::Details(_) => return vec![Command::Accept],
        };
        commands.retain(|&command| self.offers(command));
        commands
    }

    pub(super) fn offers(&self, command: Command) -> bool {
        let has_lines = || !self.searching.lines(self.game.position()).is_empty();
        let (record, node) = (&self.record, self.node());
        let (has_moves, goes_on) = (self.variation.end() > 0, self.game.to_move().is_some());
        let stones = self.game.position().stone_count();
        match command {
            Command::NextFork
            | Command::PreviousFork
            | Command::StepBack
            | Command::StepForward
            | Command::FirstMove
            | Command::LastMove
            | Command::Autoplay
            | Command::Review
            | Command::CompareGames
            | Command::Practise => has_moves,
            Command::PreviousVariation | Command::NextVariation => {
                let is_fork = |node| record.children(node).len() > 1;
                is_fork(node) || record.parent(node).is_some_and(is_fork)
            }
            Command::PlayOn | Command::Retry | Command::Hint | Command::AddPass => goes_on,
            Command::Analyse
            | Command::WinByFours
            | Command::WinByThrees
            | Command::Defences
            | Command::EvenMove => goes_on || self.searching.search.is_some(),
            Command::EvenSets => {
                goes_on && [0, 3].contains(&stones) && record.rules().rule() != Rule::Renju
            }
            Command::GrowBook => goes_on && self.book.growing.is_none(),
            Command::GrowFifths => stones <= 4 && record.rules().rule() == Rule::Renju,
            Command::StopGrowing => self.book.growing.is_some(),
            Command::HideBook => {
                !self.book.is_hidden && self.book.known().is_some_and(|it| !it.moves.is_empty())
            }
            Command::ShowBook => self.book.is_hidden,
            _ if CHOICES.contains(&command) => {
                self.required().is_some_and(|required| choice_by(command, required).is_some())
            }
            Command::DeclareFifths => matches!(self.required(), Some(Required::Declare { .. })),
            Command::OfferFifths => matches!(self.required(), Some(Required::Offer { .. })),
            Command::DeleteMove => self.variation.at > 0,
            Command::Grade => record.ply_at(node).is_some(),
            Command::Promote => record.side_branch(node).is_some(),
            Command::Accept => !self.explorer.hits().is_empty(),
            Command::ShowLine => self.line().is_some() && !has_lines(),
            Command::StepLine => has_lines(),
            Command::MoreLines | Command::FewerLines => self.searching.has_count(),
            Command::Elsewhere => !self.elsewhere.twins.is_empty(),
            Command::Explore => !self.explorer.is_open,
            Command::ListGames => self.explorer.is_open,
            Command::Versions => self.filing.file.is_some(),
            Command::UndoEdit => self.record.can_undo(),
            Command::RedoEdit => self.record.can_redo(),
            // A review offers the first four, and the app the last.
            Command::NextMark
            | Command::PreviousMark
            | Command::MoveBack
            | Command::MoveOn
            | Command::Study => false,
            _ => true,
        }
    }

    /// Does what an input asks of the board itself.
    pub(super) fn carry_out(
        &mut self,
        input: &Input,
        context: &mut Context,
    ) -> Result<Option<Transition>, Notice> {
        let rules = self.record.rules();
        match input {
            &Input::Command(command) if let Some(own) = StudyCommand::of(command) => {
                return self.command(own, context);
            }
            Input::Study(request) => self.request(request, context)?,
            _ if let Some(point) = cursor::target(&mut self.cursor, rules, input) => {
                self.place(point, context)?;
            }
            &Input::Digit(digit) if let Some(ply) = self.explored_move(digit) => {
                let play = ply.point.map_or(Input::Command(Command::AddPass), Input::PlaceAt);
                return self.carry_out(&play, context);
            }
            Input::Scroll(..0) => self.go(self.variation.at.saturating_sub(1), context),
            Input::Scroll(_) => self.go(self.variation.at + 1, context),
            &Input::GoTo(number) => self.go_to_move(number, context)?,
            Input::Text(text) => self.paste(text, context)?,
            Input::Confirmed(Question::Filing(question)) => self.confirm(question, context),
            _ => {}
        }
        Ok(None)
    }

    fn command(
        &mut self,
        command: StudyCommand,
        context: &mut Context,
    ) -> Result<Option<Transition>, Notice> {
        use StudyCommand as Own;
        let count = self.searching.count;
        match command {
            Own::StepBack | Own::MoveBack => self.go(self.variation.at.saturating_sub(1), context),
            Own::StepForward | Own::MoveOn => self.go(self.variation.at + 1, context),
            Own::FirstMove => self.go(0, context),
            Own::LastMove => self.go(usize::MAX, context),
            Own::NextFork => self.go_to_next_landmark(context),
            Own::PreviousFork => self.go_to_previous_landmark(context),
            Own::PreviousVariation => self.switch(-1)?,
            Own::NextVariation => self.switch(1)?,
            Own::GoToMove => context.dialog = Some(Topic::PointOrNumber.prompt()),
            Own::Elsewhere => self.go_elsewhere()?,
            Own::Find => context.ask(Ask::Find, &self.sought.text),
            Own::Autoplay => self.toggle_autoplay(context),
            Own::Numbers => {
                self.shows_numbers = !self.shows_numbers;
                self.autoplay = self.autoplay.map(|_| context.now + AUTOPLAY_PACE);
            }
            Own::Explore => self.explorer.open(context),
            Own::ListGames => self.mode = Mode::Games(GameList::default()),

            Own::Place => self.place(self.cursor, context)?,
            Own::AddPass => self.add_pass(context)?,
            Own::Comment => self.begin_comment(),
            Own::Label => context.ask(Ask::Label, &self.label_at_cursor()),
            Own::Mark => self.next_symbol(context)?,
            Own::Grade => self.next_grade(context)?,
            Own::NameMove => {
                context.ask(Ask::MoveName, &self.record.name(self.node()).unwrap_or_default());
            }
            Own::Details => self.mode = Mode::Details(0),
            Own::KeepColour => self.choose(Command::KeepColour, context)?,
            Own::Swap => self.choose(Command::Swap, context)?,
            Own::OfferTen => self.choose(Command::OfferTen, context)?,
            Own::AddTwo => self.choose(Command::AddTwo, context)?,
            Own::DeclareFifths => context.ask(Ask::FifthCount, ""),
            Own::OfferFifths => self.ask_fifths(context),
            Own::Rule => self.next_rule(context)?,
            Own::DeleteMove => self.delete(context)?,
            Own::Promote => self.promote(context)?,
            Own::UndoEdit => self.undo(context)?,
            Own::RedoEdit => self.redo(context)?,
            Own::Paste => context.ask(Ask::Moves, ""),
            Own::Copy => self.copy_moves(context)?,
            Own::Rotate => self.transform(Transform::Turn(Symmetry::QUARTER_TURN), context)?,
            Own::Mirror => self.transform(Transform::Turn(Symmetry::MIRROR), context)?,

            Own::Save => self.save(Target::InPlace, context),
            Own::Study => self.save_among_studies(context),
            Own::SaveAs => context.ask(Ask::File, &self.other_file()),
            Own::Name => self.ask_name(context),
            Own::HandOut => {
                let name = self.filing.path().map_or("study".into(), studies::name_of);
                context.ask(Ask::HandOut, &format!("{name}.html"));
            }

            Own::Analyse => self.searching.toggle(Search::Best(count)),
            Own::EvenMove => self.searching.toggle(Search::Even(count)),
            Own::EvenSets => self.searching.toggle(Search::EvenSets(count)),
            Own::WinByFours => self.searching.toggle(Search::Win(By::Fours)),
            Own::WinByThrees => self.searching.toggle(Search::Win(By::Threes)),
            Own::Defences => self.searching.toggle(Search::Defences),
            Own::MoreLines => self.searching.set_count(count + 1),
            Own::FewerLines => self.searching.set_count(count - 1),
            Own::StepLine => self.step_line(0)?,
            Own::GrowBook => self.book.grow(self.game.position(), None, context),
            Own::GrowFifths => self.book.grow(self.game.position(), Some(FIFTHS), context),
            Own::StopGrowing => self.book.stop_growing(context),
            Own::HideBook | Own::ShowBook => self.book.is_hidden = command == Own::HideBook,
            Own::CompareGames => self.compare(true, context),

            Own::NextMark | Own::PreviousMark => return Err(Notice::MarksNeedReview),
            Own::Review => {
                if !self.cancel_review(context) {
                    self.start_review(context);
                }
            }
            Own::SetUp => return Ok(Some(SetUp::open(Tool::Stones(Stone::Black)))),
            Own::Shift => return Ok(Some(SetUp::open(Tool::Shift))),
            Own::Practise => return Practice::open(self, context).map(Some),
            Own::Versions => {
                return Ok(Some(Transition::open(Studies::versions_of(self.filing.id))));
            }
            Own::PlayOn | Own::Retry => {
                let is_retry = command == Own::Retry;
                if is_retry {
                    self.cancel_review(context);
                }
                return Ok(Some(Transition::PlayOn {
                    game: Box::new(self.game.clone()),
                    is_retry,
                }));
            }
            // The coach takes these.
            Own::Hint | Own::ShowLine | Own::Threats => {}
        }
        Ok(None)
    }

    fn request(&mut self, request: &Request, context: &mut Context) -> Result<(), Notice> {
        match *request {
            Request::Typed(ask, ref text) => match ask {
                Ask::Comment => _ = self.set_comment(text, context)?,
                Ask::Label => self.set_label(text, context)?,
                Ask::MoveName => self.name_move(text, context)?,
                Ask::Find => self.find(text, context),
                Ask::Name => self.save_named(text, context)?,
                Ask::File => self.save_as(text, context),
                Ask::Moves => self.paste(text, context)?,
                Ask::Detail(detail) => self.set_detail(detail, text, context)?,
                Ask::FifthCount => self.declare(text, context)?,
                Ask::Fifths => self.offer(text, context)?,
                Ask::HandOut => {
                    context.start(Job::HandOut(self.filing.id, self.node(), typed_path(text)));
                }
                // The list of games takes these.
                Ask::Explorer(_) => {}
            },
            Request::Visit(node) if self.record.contains(node) => self.visit(node)?,
            Request::Grade(grade) => self.set_grade(grade, context)?,
            Request::Book => {
                let position = self.game.position();
                let moves = self.book.known().into_iter().flat_map(|it| it.distinct(position));
                let known = BookMoves { side: position.next(), moves: moves.cloned().collect() };
                context.inform(StudyNotice::Book(known).into());
            }
            Request::Misspelt => return Err(StudyNotice::Misspelt.into()),
            Request::Line(index) => self.step_line(index)?,
            Request::Version(number) => self.fetch_versions(number, context),
            Request::ThirdAnswer(ref question) => self.answer_otherwise(question, context),
            Request::Visit(_) | Request::Reopen(_) => {}
        }
        Ok(())
    }
}

/// Whether the board carries an input out in every mode and for every screen, and leaves those as they are.
pub(super) fn works_everywhere(input: &Input) -> bool {
    use Command::{Name, PlayOn, Retry, Save, SaveAs, Study, Versions};
    match input {
        Input::Command(command) => {
            matches!(command, Save | SaveAs | Study | Name | Versions | PlayOn | Retry)
        }
        Input::Study(Request::Typed(ask, _)) => matches!(ask, Ask::File | Ask::Name),
        Input::Study(Request::Version(_) | Request::ThirdAnswer(_)) | Input::Confirmed(_) => true,
        _ => false,
    }
}
