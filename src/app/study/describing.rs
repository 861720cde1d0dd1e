//! Labels and marks, a move's grade and name, and the rule that the study is under.

use super::document::Document;
use super::{Change, Study, StudyNotice};
use crate::app::{Context, Notice};
use crate::game::{Point, Rule, Rules};
use crate::record::{Edit, Grade, Symbol};

/// In the order in which the key goes through them.
const GRADES: [Grade; 4] = [Grade::Good, Grade::VeryGood, Grade::Bad, Grade::VeryBad];
/// Likewise. A wrong guess is mostly between the first two.
const RULES: [Rule; 5] =
    [Rule::Renju, Rule::Freestyle, Rule::Standard, Rule::Caro, Rule::CaroExact];

impl Document {
    pub(super) fn set_rules(&mut self, rules: Rules) {
        if rules != self.rules() {
            self.edit(Edit::Rules(rules));
        }
        self.annotate(self.root(), self.with_rule(rules.rule()));
    }
}

impl Study {
    /// Whether neither the file nor the person has said what the rule is.
    pub fn is_rule_guessed(&self) -> bool {
        self.record.guessed_rule().is_some() && !self.record.changes().any(|it| it == Change::Rule)
    }

    /// The node's own labels, and on other points those that other lines have for its position.
    pub fn labels(&self) -> Vec<(Point, String)> {
        let mut labels = self.record.labels(self.node());
        labels.retain(|(_, label)| !label.trim().is_empty());
        labels.extend(self.elsewhere.labels.iter().cloned());
        labels
    }

    pub(super) fn label_at_cursor(&self) -> String {
        let label = self.record.labels(self.node()).into_iter().find(|&(at, _)| at == self.cursor);
        label.map(|(_, text)| text).unwrap_or_default()
    }

    pub(super) fn set_label(&mut self, text: &str, context: &mut Context) -> Result<(), Notice> {
        let labelled = self.record.with_label(self.node(), self.cursor, text);
        self.annotate(Change::Label, labelled, context).map(drop)
    }

    pub(super) fn next_symbol(&mut self, context: &mut Context) -> Result<(), Notice> {
        let (node, point) = (self.node(), self.cursor);
        let old = self.record.symbols(node).filter(|&(at, _)| at == point).last();
        let new = Symbol::ALL.get(old.map_or(0, |(_, old)| old as usize + 1)).copied();
        self.annotate(Change::Mark, self.record.with_symbol(node, point, new), context).map(drop)
    }

    pub(super) fn name_move(&mut self, name: &str, context: &mut Context) -> Result<(), Notice> {
        self.annotate(Change::MoveName, self.record.with_text(self.node(), "N", name), context)
            .map(drop)
    }

    pub(super) fn next_grade(&mut self, context: &mut Context) -> Result<(), Notice> {
        let old = GRADES.iter().position(|&it| Some(it) == self.record.grade(self.node()));
        self.set_grade(GRADES.get(old.map_or(0, |at| at + 1)).copied(), context)
    }

    pub(super) fn set_grade(
        &mut self,
        grade: Option<Grade>,
        context: &mut Context,
    ) -> Result<(), Notice> {
        self.record.ply_at(self.node()).ok_or(StudyNotice::NothingToGrade)?;
        self.annotate(Change::Grade, self.record.with_grade(self.node(), grade), context).map(drop)
    }

    /// Takes the next rule that the study's moves are legal under.
    pub(super) fn next_rule(&mut self, context: &mut Context) -> Result<(), Notice> {
        let own = RULES.iter().position(|&it| it == self.record.rules().rule()).unwrap_or(0);
        for step in 1..RULES.len() {
            if self.set_rule(RULES[(own + step) % RULES.len()], context).is_ok() {
                return Ok(());
            }
        }
        Err(StudyNotice::NoOtherRule.into())
    }

    pub(super) fn set_rule(&mut self, rule: Rule, context: &mut Context) -> Result<(), Notice> {
        let rules =
            self.record.rules().with_rule(rule).map_err(|_| StudyNotice::RuleUnfit(rule))?;
        self.change(Change::Rule, context, |record, node| {
            record.set_rules(rules);
            // The variation shown may not be legal under it to its end.
            Ok(record.ancestors(node).find(|&it| record.game_at(it).is_ok()).unwrap_or(node))
        })?;
        context.inform(StudyNotice::RuleSet(rule).into());
        Ok(())
    }
}
