//! Times as flags give them.

use std::time::Duration;

/// `200ms`, `1.5s`, `2m`, `8h`, or plain seconds.
pub fn duration(text: &str) -> Result<Duration, &'static str> {
    let units = [("ms", 0.001), ("s", 1.0), ("m", 60.0), ("h", 3600.0), ("", 1.0)];
    let seconds = units.into_iter().find_map(|(unit, seconds)| {
        Some(text.trim().strip_suffix(unit)?.trim().parse::<f64>().ok()? * seconds)
    });
    let seconds = seconds.filter(|&seconds| seconds > 0.0 && seconds <= 1000.0 * 3600.0);
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("a time is over 0 and at most 1000 hours, such as 200ms, 1.5s, 2m or 8h")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_have_units_and_bounds() {
        for (text, milliseconds) in
            [("200ms", 200), ("1.5s", 1500), ("2m", 120_000), ("8h", 28_800_000), ("3", 3000)]
        {
            assert_eq!(duration(text), Ok(Duration::from_millis(milliseconds)));
        }
        for text in ["", "s", "0", "-1s", "nan", "inf", "1e99s", "1001h"] {
            assert!(duration(text).is_err(), "{text}");
        }
    }
}
