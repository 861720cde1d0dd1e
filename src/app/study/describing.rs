//! Saying what a move is worth and what it is called, and which rule the study is under.

use super::document::Document;
use super::{Ask, Change, Request, Study, StudyNotice};
use crate::app::{Command, Context, Input, Notice};
use crate::game::{Point, Rule, Rules};
use crate::record::{Edit, Grade};

impl Command {
    pub const GRADE: Self = Command::new("command-grade").key("grade", "$");
    pub const NAME_MOVE: Self = Command::new("command-name-move").key("name_move", "&");
    pub const RULE: Self = Command::new("command-study-rule").key("study_rule", ";");
}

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

    pub(super) fn describe(&mut self, input: &Input, context: &mut Context) -> Result<(), Notice> {
        let node = self.node();
        match input {
            Input::Command(Command::GRADE) => {
                let old = GRADES.iter().position(|&it| Some(it) == self.record.grade(node));
                self.set_grade(GRADES.get(old.map_or(0, |at| at + 1)).copied(), context)?;
            }
            &Input::Study(Request::Grade(grade)) => self.set_grade(grade, context)?,
            Input::Command(Command::NAME_MOVE) => {
                context.ask(Ask::MoveName, &self.record.name(node).unwrap_or_default());
            }
            Input::Study(Request::Typed(Ask::MoveName, name)) => {
                self.change(Change::MoveName, context, |record, node| {
                    record.annotate(node, record.with_name(node, name));
                    Ok(node)
                })?;
            }
            Input::Command(Command::RULE) => {
                let own = RULES.iter().position(|&it| it == self.record.rules().rule());
                let mut others = RULES.iter().cycle().skip(own.map_or(0, |at| at + 1)).take(4);
                if !others.any(|&rule| self.set_rule(rule, context).is_ok()) {
                    return Err(StudyNotice::NoOtherRule.into());
                }
            }
            &Input::Study(Request::Rule(rule)) => self.set_rule(rule, context)?,
            Input::Study(Request::Misspelt) => return Err(StudyNotice::Misspelt.into()),
            _ => {}
        }
        Ok(())
    }

    fn set_grade(&mut self, grade: Option<Grade>, context: &mut Context) -> Result<(), Notice> {
        self.change(Change::Grade, context, |record, node| {
            record.ply_at(node).ok_or(StudyNotice::NothingToGrade)?;
            record.annotate(node, record.with_grade(node, grade));
            Ok(node)
        })
        .map(drop)
    }

    fn set_rule(&mut self, rule: Rule, context: &mut Context) -> Result<(), Notice> {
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
