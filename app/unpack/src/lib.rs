//! A small wasm module that unpacks the large one. Browsers can undo only gzip by themselves, and zstd is a ninth smaller.

use std::io::Read;

use ruzstd::decoding::StreamingDecoder;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Result<Vec<u8>, JsError> {
    let mut program = Vec::new();
    StreamingDecoder::new(packed)?.read_to_end(&mut program)?;
    Ok(program)
}
