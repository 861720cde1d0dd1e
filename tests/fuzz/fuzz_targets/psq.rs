#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    gomoku_fuzz::check_file("Piskvorky ", data);
    // The same lines as a rec file.
    let below_header = data.splitn(2, |&byte| byte == b'\n').last().unwrap_or_default();
    gomoku_fuzz::check_file("Black player\nWhite player\n", below_header);
});
