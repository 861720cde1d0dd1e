//! A game or a study as a book has it: the main line from comment to comment, and then each variation.

use anyhow::Result;

use super::page::{Anchor, Page};
use crate::game::{Game, OpeningName, Stone};
use crate::record::{Grade, NodeId, Record};
use crate::words::{Words, say};

/// A stretch of one line, which one diagram shows.
struct Stretch {
    nodes: Vec<NodeId>,
    /// For the first of a variation: the stretch in which it branches off.
    branches_from: Option<usize>,
    /// The stretches with which its variations begin.
    variations: Vec<usize>,
}

/// The players, or else the game's own name.
pub(super) fn title(words: Words, record: &Record) -> Option<String> {
    match Stone::BOTH.map(|stone| record.player(stone).map(|name| words.player(&name))) {
        [None, None] => record.properties(record.root()).line("GN"),
        names => Some(names.map(|name| name.unwrap_or("?".into())).join(" – ")),
    }
}

pub(super) fn write(page: &mut Page, record: &Record, name: &str) -> Result<()> {
    page.words = page.words.about(record.rules());
    let (words, root) = (page.words, record.properties(record.root()));
    let mut facts: Vec<_> =
        ["EV", "RO", "PC", "DT"].iter().filter_map(|it| root.line(it)).collect();
    facts.push(say!(words, "study-board", game = record.rules(), size = record.rules().size()));
    facts.extend(record.opening().map(|opening| words.of(opening)));
    facts.extend(OpeningName::of(&record.game()).map(|name| words.of(name)));
    facts.extend(record.recorded_result().map(|result| words.result(result.winner)));

    let (stretches, first) = (stretches(record), page.figures() + 1);
    page.within("article", "game", |page| {
        page.text("h1", "title", &title(words, record).unwrap_or(name.into()));
        page.text("p", "facts", &facts.join(" · "));
        page.text("p", "comment", &root.line("GC").unwrap_or_default());
        // A blank start needs no diagram for its words.
        if is_blank(record, record.root()) {
            remarks(page, record, record.root());
        }
        stretches.iter().try_for_each(|it| diagram(page, record, it, &stretches, first))
    })
}

fn is_blank(record: &Record, node: NodeId) -> bool {
    !record.sets_up(node) && !is_marked(record, node) && !record.children(node).is_empty()
}

fn is_marked(record: &Record, node: NodeId) -> bool {
    !record.labels(node).is_empty() || record.symbols(node).next().is_some()
}

/// In the order of the page: each line whole, and then its variations.
fn stretches(record: &Record) -> Vec<Stretch> {
    let mut stretches: Vec<Stretch> = Vec::new();
    let mut lines = vec![(record.root(), None::<usize>)];
    while let Some((first, mut branches_from)) = lines.pop() {
        if let Some(from) = branches_from {
            let own = stretches.len();
            stretches[from].variations.push(own);
        }
        let (mut nodes, mut branches, mut next) = (Vec::new(), Vec::new(), Some(first));
        // A variation that cannot be played ends before its illegal move.
        while let Some(node) = next {
            next = record.children(node).first().copied().filter(|&it| record.game_at(it).is_ok());
            let (place, siblings) = record.siblings(node);
            let rivals =
                siblings.iter().skip(1).filter(|&&it| place == 0 && record.game_at(it).is_ok());
            let count = branches.len();
            branches.extend(rivals.map(|&rival| (rival, Some(stretches.len()))));
            let has_words = record.has_comment(node) || record.name(node).is_some();
            let is_stop = has_words || is_marked(record, node) || record.sets_up(node);
            let is_last = next.is_none_or(|next| record.sets_up(next));
            if node == record.root() && is_blank(record, node) && next.is_some() {
                continue;
            }
            nodes.push(node);
            if is_stop || is_last || branches.len() > count {
                let (nodes, branches_from) = (std::mem::take(&mut nodes), branches_from.take());
                stretches.push(Stretch { nodes, branches_from, variations: Vec::new() });
            }
        }
        lines.extend(branches.into_iter().rev());
    }
    stretches
}

/// `first` is the number of the first stretch's diagram.
fn diagram(
    page: &mut Page,
    record: &Record,
    stretch: &Stretch,
    all: &[Stretch],
    first: usize,
) -> Result<()> {
    let (words, number) = (page.words, page.figures() + 1);
    let Some(&end) = stretch.nodes.last() else { return Ok(()) };
    let game = record.game_at(end).map_err(|why| words.error(why))?;
    let moves = stretch.nodes.iter().filter(|&&node| record.ply_at(node).is_some()).count();
    let from = (game.plies().len() + 1).saturating_sub(moves);
    let title = say!(words, "page-diagram", number);
    page.within(
        "section",
        if stretch.branches_from.is_some() { "diagram variation" } else { "diagram" },
        |page| {
            page.figure(record.figure(end, &game, &(from..=usize::MAX)), &title)?;
            page.within("div", "text", |page| {
                page.anchor(Anchor("d", number), &title);
                if let Some(from) = stretch.branches_from.map(|index| first + index) {
                    page.link(
                        "facts",
                        Anchor("d", from),
                        &say!(words, "page-variation-of", number = from),
                    );
                }
                page.text("p", "moves", &move_list(words, record, &stretch.nodes, from));
                remarks(page, record, end);
                page.text("p", "facts", &outcome(words, &game));
                for &index in &stretch.variations {
                    let start =
                        move_list(words, record, &all[index].nodes[..1], game.plies().len());
                    let text =
                        say!(words, "page-see-variation", moves = start, number = first + index);
                    page.link("see", Anchor("d", first + index), &text);
                }
            });
            Ok(())
        },
    )
}

fn remarks(page: &mut Page, record: &Record, node: NodeId) {
    page.text("p", "name", &record.name(node).unwrap_or_default());
    page.text("p", "comment", &record.comment(node).unwrap_or_default());
}

fn outcome(words: Words, game: &Game) -> String {
    game.position().outcome().map(|outcome| words.of(outcome)).unwrap_or_default()
}

/// The nodes' moves with their numbers and grades, and the decisions between them.
fn move_list(words: Words, record: &Record, nodes: &[NodeId], mut number: usize) -> String {
    let mut parts = Vec::new();
    for &node in nodes {
        if let Some(ply) = record.ply_at(node) {
            let grade = record.grade(node).map_or("", Grade::sign);
            parts.push(format!("{number}.\u{a0}{}{grade}", words.of(ply)));
            number += 1;
        } else if !record.has_comment(node) {
            parts.extend(words.decision_at(record, node).map(|decision| format!("({decision})")));
        }
    }
    parts.join("\u{2002}")
}
