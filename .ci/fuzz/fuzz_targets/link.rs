//! Any link is opened or refused, and what is opened survives being written.
#![no_main]

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use curlmaze::format::{decode_link, encode_link};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The fuzzer would never guess a checksum, so the bytes are also tried as a sound link's payload.
    let body = format!("v1-{}", URL_SAFE_NO_PAD.encode(bytes));
    let sound = format!("{body}{:08x}", crc32fast::hash(body.as_bytes()));
    for text in [&*String::from_utf8_lossy(bytes), &sound] {
        if let Ok(link) = decode_link(text) {
            assert_eq!(decode_link(&encode_link(&link.puzzle, &link.settings)), Ok(link));
        }
    }
});
