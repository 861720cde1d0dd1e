//! Reading the `.db` files of Rapfi and Yixin. `docs/reference/formats.md` describes them.

use std::io::Read;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

use super::Value;
use crate::engine::Score;
use crate::game::{Point, Position, Rule, Rules, Stone};

const LZ4_MAGIC: [u8; 4] = [0x04, 0x22, 0x4d, 0x18];
/// About a hundred million positions.
const MOST_BYTES: u64 = 4 << 30;
/// The score of a five on the board. Within `LONGEST_WIN` of it, a score counts plies.
const MATE: i32 = 30_000;
const LONGEST_WIN: i32 = 500;
/// The low bits of the depth, when the score is no mere bound.
const EXACT: i16 = 3;
/// A draw is a result, so no estimate should replace it.
const DRAW_DEPTH: u32 = 200;

pub(super) struct Database {
    bytes: Vec<u8>,
    /// Only Rapfi compresses, and states its charset.
    pub writer: Arc<str>,
}

#[derive(Clone, Copy)]
pub(super) struct Record<'a> {
    key: &'a [u8],
    value: &'a [u8],
}

impl Database {
    pub fn read(source: impl Read) -> Result<Self> {
        let mut bytes = Vec::new();
        source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
        let is_packed = bytes.starts_with(&LZ4_MAGIC);
        if is_packed {
            let mut plain = Vec::new();
            let mut frame = lz4_flex::frame::FrameDecoder::new(&bytes[..]).take(MOST_BYTES + 1);
            frame
                .read_to_end(&mut plain)
                .ok()
                .context("its compression is damaged or cut short")?;
            bytes = plain;
        }
        ensure!(bytes.len() as u64 <= MOST_BYTES, "it holds more than {} GiB", MOST_BYTES >> 30);
        let has_charset = bytes.get(4..9) == Some(&[3, 0, 0, 0, 0]);
        Ok(Self { bytes, writer: if is_packed || has_charset { "Rapfi" } else { "Yixin" }.into() })
    }

    /// Those of positions, without the one of the charset.
    pub fn records(&self) -> Result<Vec<Record<'_>>> {
        const NEITHER: &str = "it is neither a book nor a whole database of Rapfi or Yixin";
        let (count, mut rest) = self.bytes.split_first_chunk().context(NEITHER)?;
        let mut field = || {
            let (length, after) = rest.split_first_chunk()?;
            let field;
            (field, rest) = after.split_at_checked(u16::from_le_bytes(*length).into())?;
            Some(field)
        };
        let mut records = Vec::new();
        for _ in 0..u32::from_le_bytes(*count) {
            let key = field().context(NEITHER)?;
            // An empty key has no value after it.
            let value = if key.is_empty() { key } else { field().context(NEITHER)? };
            if !matches!(key, [] | [_, 0, 0, ..]) {
                records.push(Record { key, value });
            }
        }
        ensure!(rest.trim_ascii().is_empty(), NEITHER);
        Ok(records)
    }
}

impl<'a> Record<'a> {
    /// Black's stones and then white's, of which either's last may be a pass.
    pub fn position(self) -> Result<Position> {
        let &[rule, width, height, ref points @ ..] = self.key else {
            bail!("its key is too short")
        };
        let rules = [Rule::Freestyle, Rule::Standard, Rule::Renju];
        let rule = *rules.get(usize::from(rule)).with_context(|| format!("its rule is {rule}"))?;
        ensure!(width == height, "its board is {width}x{height}, not square");
        let rules = Rules::new(width.into(), 5)?.with_rule(rule)?;
        let (points, mut stones) = (points.as_chunks().0, Vec::new());
        for (index, &[x, y]) in points.iter().enumerate().filter(|(_, xy)| **xy != [u8::MAX; 2]) {
            let point = rules.point_from_top(x.into(), y.into());
            let stone = if index < points.len().div_ceil(2) { Stone::Black } else { Stone::White };
            stones.push((point.context("a stone lies outside the board")?, stone));
        }
        Ok(Position::from_stones(rules, stones, Stone::BOTH[points.len() % 2])?)
    }

    /// The label is for the side that has just moved, and the score for the side to move.
    pub fn value(self, position: &Position, engine: &Arc<str>) -> Option<Value> {
        let number = |at: usize| Some(i16::from_le_bytes(*self.value.get(at..)?.first_chunk()?));
        let (score, depth) = (i32::from(number(1).unwrap_or(0)), number(3).unwrap_or(0));
        let (is_exact, mut depth) = (depth & 3 == EXACT, (depth >> 2).max(1) as u32);
        let ending = |sign: i32| {
            let plies = MATE - score * sign;
            // Without a count, the end comes before the board is full.
            let most = (position.empty_points().count() as i32 | 1) - i32::from(sign < 0);
            Score::ending_in(sign * if (1..LONGEST_WIN).contains(&plies) { plies } else { most })
        };
        let score = match self.value.first()?.to_ascii_lowercase() {
            b'w' => ending(-1),
            b'l' => ending(1),
            b'd' => {
                depth = DRAW_DEPTH;
                Score::from_value(0)
            }
            _ if !is_exact || score.abs() > MATE => return None,
            _ if score.abs() >= MATE - LONGEST_WIN => ending(score.signum()),
            _ => Score::from_value(score.clamp(-10_000, 10_000)),
        };
        Some(Value { score, depth, engine: Some(engine.clone()), line: Vec::new() })
    }

    /// Its labels for the board and its comment, in the writer's encoding.
    pub fn text(self) -> &'a [u8] {
        self.value.get(5..).unwrap_or_default()
    }
}

/// The labels and the comment. Each label is a line that begins with a digit for x and one for y.
pub(super) fn read_text(text: &str, rules: Rules) -> (Vec<(Point, &str)>, String) {
    let (lines, comment) = match text.strip_prefix("@BTXT@") {
        Some(rest) => rest.split_once('\u{8}').unwrap_or((rest, "")),
        None => ("", text),
    };
    let mut labels = Vec::new();
    for line in lines.lines() {
        let mut rest = line.trim_end_matches('\0').chars();
        let mut digit = || Some(rest.next()?.to_digit(36)? as usize);
        let point = digit().zip(digit()).and_then(|(x, y)| rules.point_from_top(x, y));
        labels.extend(point.map(|point| (point, rest.as_str())));
    }
    (labels, comment.trim_end_matches('\0').replace('\u{8}', "\n"))
}
