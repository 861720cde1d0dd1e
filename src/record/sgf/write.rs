//! A tree to SGF text.

use super::root::{RULE, WIN_LENGTH, stated_rule};
use super::values::{colour_name, point_name};
use crate::hints::usual_win;
use crate::{NodeId, Record};
use gomoku_game::Rule;

/// Lines are broken between nodes once they are this long.
const LINE_LENGTH: usize = 72;

enum Task<'a> {
    Node(NodeId),
    /// Each in its own parentheses.
    Variations(&'a [NodeId]),
    Close,
}

pub(crate) fn write(record: &Record) -> String {
    let mut text = String::new();
    let mut line_start = 0;
    let root = [record.root()];
    let mut tasks = vec![Task::Variations(&root)];
    while let Some(task) = tasks.pop() {
        let (node, opens) = match task {
            Task::Node(node) => (node, false),
            Task::Variations([]) => continue,
            Task::Variations([first, rest @ ..]) => {
                tasks.push(Task::Variations(rest));
                (*first, true)
            }
            Task::Close => {
                text.push(')');
                continue;
            }
        };
        let follows_root = record.parent(node) == Some(record.root());
        if !text.is_empty() && (opens || follows_root || text.len() - line_start >= LINE_LENGTH) {
            text.push('\n');
            line_start = text.len();
        }
        if opens {
            text.push('(');
            tasks.push(Task::Close);
        }
        write_node(&mut text, record, node);
        match record.children(node) {
            [only] => tasks.push(Task::Node(*only)),
            children => tasks.push(Task::Variations(children)),
        }
    }
    text + "\n"
}

fn write_node(text: &mut String, record: &Record, node: NodeId) {
    let rules = record.rules();
    let is_root = node == record.root();
    let mut last_name = "";
    text.push(';');
    let mut put = |name, value: &str| {
        if name != std::mem::replace(&mut last_name, name) {
            text.push_str(name);
        }
        text.extend(["[", value, "]"]);
    };

    let size = rules.size().to_string();
    let head = [("FF", "4"), ("GM", "4"), ("CA", "UTF-8"), ("SZ", &size)];
    let states_win = is_root && rules.win() != usual_win(rules.size());
    if is_root {
        for (name, value) in head {
            put(name, value);
        }
        let root = record.properties(node);
        let names_rule = root.has(RULE) || stated_rule(root).is_some();
        // The guess may rest on the `GM` that is replaced here.
        if record.guessed_rule() == Some(Rule::Renju) && !names_rule {
            put(if root.has("RU") { RULE } else { "RU" }, "Renju");
        }
    }
    if states_win {
        put(WIN_LENGTH, &rules.win().to_string());
    }
    if let Some(ply) = record.ply_at(node) {
        let point = ply.point.map(|point| point_name(rules, point));
        put(colour_name(ply.stone), &point.unwrap_or_default());
    }
    for (name, value) in record.properties(node).escaped() {
        let in_head = is_root && head.iter().any(|&(own, _)| own == name);
        let is_written = in_head
            || (states_win && name == WIN_LENGTH && value.trim().parse() == Ok(rules.win()));
        if !is_written {
            put(name, value);
        }
    }
}
