#![no_main]

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    for site in ["renju-note.com/#", "renjuportal.com/board?mvs=", "playok.com/p/?g=gm"] {
        gomoku_fuzz::check_file(site, data);
    }
    gomoku_fuzz::check_file("playok.com/p/?g=gm.", STANDARD.encode(data).as_bytes());
});
