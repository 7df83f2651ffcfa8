//! The encodings of a layer's tiles.

use std::io::{self, Read};

use base64::{Engine, engine::general_purpose::STANDARD};
use flate2::read::{GzDecoder, ZlibDecoder};
use tanchiki_shared::{Message, internal::text::excerpt, message};

use super::xml::Element;

/// The global IDs in `block`, which is `data` or one of its chunks. There must be just `count`.
pub(super) fn global_ids(
    data: &Element,
    block: &Element,
    count: usize,
) -> Result<Vec<u32>, Message> {
    let number = |text: &str| {
        text.trim().parse().map_err(|_| message!("bad-tile-id", found = excerpt(text.trim())))
    };
    let ids: Vec<u32> = match data.attribute("encoding") {
        None => block
            .named("tile")
            .map(|tile| tile.attribute("gid").map_or(Ok(0), number))
            .collect::<Result<_, _>>()?,
        Some("csv") => {
            block.text.trim().split_terminator(',').map(number).collect::<Result<_, _>>()?
        }
        Some("base64") => {
            let bytes = unpack(
                &block.text,
                data.attribute("compression").unwrap_or_default(),
                4 * (count + 1),
            )?;
            bytes.as_chunks().0.iter().map(|&id| u32::from_le_bytes(id)).collect()
        }
        Some(other) => return Err(message!("unknown-encoding", found = excerpt(other))),
    };
    match ids.len() {
        found if found < count => Err(message!("too-few-tiles", found = found, wanted = count)),
        found if found > count => Err(message!("too-many-tiles", wanted = count)),
        _ => Ok(ids),
    }
}

/// Stops after `most` bytes, however far the data would inflate.
fn unpack(text: &str, compression: &str, most: usize) -> Result<Vec<u8>, Message> {
    let damaged = |error: io::Error| message!("damaged-tiles", detail = error.to_string());
    let packed = STANDARD
        .decode(text.split_ascii_whitespace().collect::<String>())
        .map_err(io::Error::other)
        .map_err(damaged)?;
    let packed = packed.as_slice();
    let unpacker: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zstd" => Box::new(
            ruzstd::decoding::StreamingDecoder::new(packed)
                .map_err(io::Error::other)
                .map_err(damaged)?,
        ),
        other => return Err(message!("unknown-encoding", found = excerpt(other))),
    };
    let mut bytes = Vec::new();
    unpacker.take(most as u64).read_to_end(&mut bytes).map_err(damaged)?;
    Ok(bytes)
}
