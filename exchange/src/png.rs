//! A map as a picture.

use std::{io::Write, ops::RangeInclusive};

use ::png::{ColorType, Compression, Encoder, EncodingError, Filter};
use epaint::Color32;
use tanchiki_art::{TileArt, arena_band};
use tanchiki_shared::{
    Message,
    internal::{games::Design, grid::Size, level::Theme},
    message,
};

pub const USUAL_CELL_PIXELS: u32 = 40;
const CELL_PIXELS: RangeInclusive<u32> = 1..=512;
const MOST_PIXELS: usize = 64_000_000;
/// How many rows of an arena are drawn at once.
const BAND_ROWS: u32 = 128;

/// The most pixels to a cell that a map of this size may be drawn with.
pub fn largest_cell(size: Size) -> u32 {
    ((MOST_PIXELS / size.area()).isqrt() as u32).min(*CELL_PIXELS.end())
}

pub fn encode(design: &Design, theme: Theme, cell_pixels: u32) -> Result<Vec<u8>, Message> {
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
    let written = match design {
        Design::Arena(setup) => {
            let [pixels, _] = size;
            let bands = (0..pixels)
                .step_by(BAND_ROWS as usize)
                .map(|top| arena_band(setup, pixels, top..pixels.min(top + BAND_ROWS)));
            write(bands.map(|band| rgb(band.pixels())), size, &mut bytes)
        }
        Design::Tiles(tiles) => {
            let art = TileArt::new(tiles, theme, cell_pixels);
            write(art.lines().map(|line| rgb(line.flatten())), size, &mut bytes)
        }
    };
    written.map_err(|error| message!("cannot-encode", detail = error.to_string()))?;
    Ok(bytes)
}

fn rgb<'a>(pixels: impl IntoIterator<Item = &'a Color32>) -> Vec<u8> {
    pixels.into_iter().flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect()
}

/// Goes some rows at a time, so that the whole picture is never in memory.
fn write(
    bands: impl Iterator<Item = Vec<u8>>,
    [width, height]: [u32; 2],
    bytes: &mut Vec<u8>,
) -> Result<(), EncodingError> {
    let mut encoder = Encoder::new(bytes, width, height);
    encoder.set_color(ColorType::Rgb);
    encoder.set_compression(Compression::Fast);
    encoder.set_filter(Filter::Up);
    let mut file = encoder.write_header()?;
    let mut stream = file.stream_writer()?;
    for band in bands {
        stream.write_all(&band)?;
    }
    stream.finish()?;
    file.finish()
}

#[cfg(test)]
mod tests {
    use tanchiki_shared::internal::{
        games::TileGame,
        map::{Map, Tile},
    };

    use super::*;

    fn decoded(file: Vec<u8>) -> Vec<u8> {
        let mut reader = ::png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        pixels
    }

    #[test]
    fn the_picture_is_the_sprites_cell_for_cell() {
        let map = Map::from_rows(&["#%&", "E+F"]).unwrap();
        let pixels = decoded(
            encode(&Design::Tiles(TileGame::Towers.with_map(map.clone())), Theme::Meadow, 9)
                .unwrap(),
        );
        assert!(
            epaint::ColorImage::from_rgb([27, 18], &pixels)
                == TileArt::new(&TileGame::Towers.with_map(map), Theme::Meadow, 9).picture()
        );
    }

    #[test]
    fn a_picture_past_the_limit_is_refused_with_the_cell_size_that_fits() {
        let map = Map::filled(Size::new(512, 512), Tile::Ground);
        assert!(
            encode(&Design::Tiles(TileGame::Towers.with_map(map.clone())), Theme::Meadow, 16)
                .unwrap_err()
                .to_string()
                .contains("1 to 15 px")
        );
        assert_eq!(largest_cell(Size::new(200, 200)), 40);
    }

    #[test]
    fn an_arena_drawn_in_bands_is_the_arena_drawn_whole() {
        let setup =
            tanchiki_shared::internal::games::ring::Setup::numbered(60).unwrap().laid_out(1);
        let whole = rgb(tanchiki_art::arena_picture(&setup, 420).pixels());
        let banded = decoded(encode(&Design::Arena(setup), Theme::Meadow, 7).unwrap());
        assert_eq!(banded.len(), whole.len());
        let unlike = banded.iter().zip(&whole).filter(|(one, other)| one.abs_diff(**other) > 64);
        assert_eq!(unlike.count(), 0);
    }
}
