#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gomoku::check_database(data));
