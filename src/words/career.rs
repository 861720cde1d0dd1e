//! The course, the ratings, and where a player stands.

use super::{Say, Words, say, wording};
use crate::app::{Advice, ChapterRow, Play};
use crate::coach::{Chapter, Habit, NextStep, Rating, Share, Subject, Summary, Text, Theme};
use crate::store::languages::Language;

/// A chapter's words. English stands in for a language that it lacks.
impl Say for Text {
    fn say(&self, words: Words) -> String {
        let tags = [words.language, Language::ENGLISH].map(Language::tag);
        tags.iter().find_map(|&tag| self.get(tag)).cloned().unwrap_or_default()
    }
}

wording!(Chapter {
    Self { number, title, .. } => "chapter", number, title;
});

impl Say for ChapterRow {
    fn say(&self, words: Words) -> String {
        let (title, Share { done, total }) = (&self.chapter.title, self.drills);
        if self.drills.is_whole() {
            say!(words, "line-chapter-done", title)
        } else {
            say!(words, "line-chapter", title, done, total)
        }
    }
}

wording!(NextStep {
    Self::Chapter(chapter) => chapter;
    Self::GuidedGame(level) => "step-guided", level;
    Self::Level(level) => "end-level", level;
    Self::EvenGame => "step-even";
    Self::Repeat(count) => "step-repeat", count;
    Self::Daily => "step-daily";
    Self::Puzzles => "step-puzzles";
});

wording!(Advice {
    Self::Resume => "step-resume";
    Self::Step(step) => step;
});

impl Say for Rating {
    fn say(&self, words: Words) -> String {
        let rating = self.value().to_string();
        if self.is_provisional() { say!(words, "rating-guess", rating) } else { rating }
    }
}

impl Say for Habit {
    fn say(&self, words: Words) -> String {
        let kind = match self.theme {
            Theme::Five => say!(words, "habit-five"),
            Theme::BlockFour => say!(words, "habit-block-four"),
            Theme::OpenThree => say!(words, "habit-open-three"),
            Theme::BlockThree => say!(words, "habit-block-three"),
            Theme::Defend | Theme::WhichEnd => say!(words, "habit-defend"),
            theme => say!(words, "habit-missed", theme),
        };
        say!(words, "habit", kind, count = self.count)
    }
}

impl Words {
    /// In a guided game, the threat that has to be answered.
    pub fn warning(self, play: &Play) -> Option<String> {
        let (duty, side) = (play.warning.as_ref()?, play.contest.position().next().opponent());
        Some(say!(self, "guide-warning", side, threat = duty.kind, points = duty.points))
    }

    pub fn playing_rating(self, rating: Option<Rating>) -> String {
        let Some(rating) = rating else { return say!(self, "career-no-rating") };
        say!(self, "career-rating", rating)
    }

    pub fn course_share(self, Share { done, total }: Share) -> String {
        say!(self, "career-course", done, total)
    }

    /// The counts of a summary, a line each.
    pub fn tallies(self, summary: &Summary) -> Vec<String> {
        let Summary { games, puzzles: Share { done, total }, levels_beaten, .. } = summary;
        let levels = if levels_beaten.is_empty() {
            say!(self, "career-none")
        } else {
            self.list(levels_beaten.iter().map(ToString::to_string))
        };
        vec![
            say!(self, "career-games", count = *games),
            say!(self, "career-levels", levels),
            self.course_share(summary.drills),
            say!(self, "career-puzzles", done, total, due = summary.puzzles_due),
        ]
    }

    /// The whole of it, for a screen reader or a pipe.
    pub fn summary(self, summary: &Summary, next_step: NextStep) -> String {
        let mut lines = Vec::new();
        if summary.subject == Subject::Gomoku {
            lines.push(self.playing_rating(summary.rating));
        }
        lines.push(say!(self, "career-puzzle-rating", rating = summary.puzzle_rating));
        lines.push(say!(self, "career-days", days = summary.days_in_a_row));
        lines.extend(self.tallies(summary));
        if !summary.habits.is_empty() {
            lines.push(say!(self, "career-habits"));
        }
        for (habit, number) in summary.habits.iter().zip(1..) {
            lines.push(format!("{number}: {}", self.of(habit)));
        }
        lines.push(say!(self, "career-next", step = next_step));
        lines.join("\n")
    }
}
