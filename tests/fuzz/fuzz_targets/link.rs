//! No text makes the link decoder panic, and a puzzle has only one spelling.

#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use puzzle_fill::unstable::link::{decode_puzzle, encode_puzzle};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The fuzzer would seldom hit on a right checksum, so it is also given one.
    let mix = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let signed = [bytes, &bytes.iter().fold(0x811c_9dc5, mix).to_be_bytes()].concat();
    for text in [String::from_utf8_lossy(bytes).into_owned(), URL_SAFE_NO_PAD.encode(signed)] {
        if let Ok(puzzle) = decode_puzzle(&text) {
            assert_eq!(encode_puzzle(&puzzle), text);
        }
    }
});
