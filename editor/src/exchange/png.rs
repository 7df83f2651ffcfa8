//! A map as a picture.

use std::{io::Write, ops::RangeInclusive};

use ::png::{ColorType, Compression, Encoder, EncodingError, Filter};
use egui::Color32;
use tanchiki::look::{TileArt, arena_picture};
use tanchiki_shared::{Message, games::Design, grid::Size, message};

pub const USUAL_CELL_PIXELS: u32 = 40;
const CELL_PIXELS: RangeInclusive<u32> = 1..=512;
const MOST_PIXELS: usize = 64_000_000;

/// The most pixels to a cell that a map of this size may be drawn with.
pub fn largest_cell(size: Size) -> u32 {
    ((MOST_PIXELS / size.area()).isqrt() as u32).min(*CELL_PIXELS.end())
}

pub fn encode(design: &Design, cell_pixels: u32) -> Result<Vec<u8>, Message> {
    let most = largest_cell(design.extent());
    if !(*CELL_PIXELS.start()..=most).contains(&cell_pixels) {
        return Err(message!(
            "picture-too-large",
            cell = cell_pixels,
            most = most,
            megapixels = MOST_PIXELS / 1_000_000
        ));
    }
    let mut bytes = Vec::new();
    let Size { width, height } = design.extent();
    let size = [width, height].map(|cells| cells as u32 * cell_pixels);
    let written = if let Design::Ring(setup) = design {
        let picture = arena_picture(setup, size[0]);
        write(picture.pixels().chunks(picture.width()).map(std::iter::once), size, &mut bytes)
    } else {
        write(TileArt::new(design.kind(), design.map(), cell_pixels).lines(), size, &mut bytes)
    };
    written.map_err(|error| message!("cannot-encode", detail = error.to_string()))?;
    Ok(bytes)
}

/// Goes a line at a time, so that a map's whole picture is never in memory.
fn write<'a>(
    lines: impl Iterator<Item = impl Iterator<Item = &'a [Color32]>>,
    [width, height]: [u32; 2],
    bytes: &mut Vec<u8>,
) -> Result<(), EncodingError> {
    let mut encoder = Encoder::new(bytes, width, height);
    encoder.set_color(ColorType::Rgb);
    encoder.set_compression(Compression::Fast);
    encoder.set_filter(Filter::Up);
    let mut file = encoder.write_header()?;
    let mut stream = file.stream_writer()?;
    let mut line = Vec::new();
    for pieces in lines {
        line.clear();
        for piece in pieces {
            line.extend(piece.iter().flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]));
        }
        stream.write_all(&line)?;
    }
    stream.finish()?;
    file.finish()
}

#[cfg(test)]
mod tests {
    use tanchiki_shared::{
        games::GameKind,
        map::{Map, Tile},
    };

    use super::*;

    #[test]
    fn the_picture_is_the_sprites_cell_for_cell() {
        let map = Map::from_rows(&["#%&", "E+F"]).unwrap();
        let mut reader = ::png::Decoder::new(std::io::Cursor::new(
            encode(&GameKind::Towers.with_map(map.clone()), 9).unwrap(),
        ))
        .read_info()
        .unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        assert!(
            egui::ColorImage::from_rgb([27, 18], &pixels)
                == TileArt::new(GameKind::Towers, &map, 9).picture()
        );
    }

    #[test]
    fn a_picture_past_the_limit_is_refused_with_the_cell_size_that_fits() {
        let map = Map::filled(Size::new(512, 512), Tile::Ground);
        assert!(
            encode(&GameKind::Towers.with_map(map.clone()), 16)
                .unwrap_err()
                .to_string()
                .contains("1 to 15 px")
        );
        assert_eq!(largest_cell(Size::new(200, 200)), 40);
    }
}
