#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    gomoku_fuzz::check_file("h8 ", data);
    // The same lines as a title.
    gomoku_fuzz::check_file("", &[data, b"\nh8 i9"].concat());
});
