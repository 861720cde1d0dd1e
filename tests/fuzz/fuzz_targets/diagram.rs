#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // The rest of a diagram, and the text around a whole one.
    gomoku_fuzz::check_file("  a b c\n3 . X .\n2 . O .\n", data);
    gomoku_fuzz::check_file("", &[data, b"\n.X.\n.O.\n...\n", data].concat());
});
