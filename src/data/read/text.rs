//! Bytes into text.

use super::Phase;
use crate::pace::Pace;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector is slow, so it gets this much, from just before the first byte that is not ASCII.
const SAMPLE: usize = 1 << 15;
const BLOCK: usize = 1 << 19;

pub async fn decode(bytes: Vec<u8>, pace: &Pace) -> String {
    let mut ascii = 0;
    while let run @ 1.. = Encoding::ascii_valid_up_to(&bytes[ascii..bytes.len().min(ascii + BLOCK)]) {
        ascii += run;
        Phase::Unpacking.rest(pace, 0, 1).await;
    }
    let from = ascii.saturating_sub(16);
    let to = bytes.len().min(from + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for piece in bytes[from..to].chunks(SAMPLE / 8) {
        detector.feed(piece, false);
        Phase::Unpacking.rest(pace, 0, 1).await;
    }
    detector.feed(&[], to == bytes.len());
    // A byte order mark overrides the guess.
    let mut decoder = detector.guess(None, Utf8Detection::Allow).new_decoder();
    // With room for what Korean or Chinese grows to, so that no one block has to move it all.
    let room = if ascii == bytes.len() { ascii } else { bytes.len() * 3 / 2 };
    let (mut text, mut piece) = (String::with_capacity(room), String::new());
    let blocks = bytes.len().div_ceil(BLOCK);
    for (index, block) in bytes.chunks(BLOCK).enumerate() {
        Phase::Unpacking.rest(pace, index, blocks).await;
        piece.clear();
        piece.reserve(decoder.max_utf8_buffer_length(block.len()).unwrap_or(0));
        let _ = decoder.decode_to_string(block, &mut piece, index + 1 == blocks);
        text.push_str(&piece);
    }
    text
}
