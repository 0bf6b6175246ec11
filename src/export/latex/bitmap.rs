//! Embeds images in a TikZ file with pdfTeX's own commands, so that no second file is needed.

use std::io;

use image::codecs::jpeg::JpegEncoder;
use itertools::Itertools;

use super::path::coordinate;
use crate::engine::size::Size;
use crate::export::indexed::Indexed;
use crate::export::rounded;
use crate::figure::{Picture, Point, Rect};

/// TeX holds an image in its memory while reading it, two words to the byte.
pub const MAX_SIDE: usize = 1024;

pub fn indexed(rect: Rect, bitmap: &Indexed) -> io::Result<String> {
    let columns = bitmap.size.columns;
    let filter =
        format!("/FlateDecode] /DecodeParms [null << /Predictor 15 /Columns {columns} >>]");
    let (last, palette) = (bitmap.colours.len() - 1, hexadecimal(&bitmap.palette()));
    let colours = format!("[/Indexed /DeviceRGB {last} <{palette}>]");
    let tex = image_object(bitmap.size, &colours, &filter, &compressed_indices(bitmap)?);
    Ok(tex + &place_last(rect))
}

pub fn picture(rect: Rect, picture: &Picture) -> io::Result<String> {
    let pixels = picture.pixels(MAX_SIDE as u32).map_err(io::Error::other)?;
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, 85).encode_image(&pixels).map_err(io::Error::other)?;
    let size = Size::new(pixels.height() as usize, pixels.width() as usize);
    Ok(image_object(size, "/DeviceRGB", "/DCTDecode]", &jpeg) + &place_last(rect))
}

/// PDF reads a PNG's data chunks as they are, so no second compressor is needed.
fn compressed_indices(bitmap: &Indexed) -> io::Result<Vec<u8>> {
    const SIGNATURE: usize = 8;
    let (file, mut data) = (bitmap.png()?, Vec::new());
    let mut rest = &file[SIGNATURE..];
    // A chunk has a length, a name, a body and a checksum. All but the body take four bytes.
    while let Some((length, chunk)) = rest.split_first_chunk() {
        let end = 4 + u32::from_be_bytes(*length) as usize;
        if chunk.starts_with(b"IDAT") {
            data.extend(&chunk[4..end]);
        }
        rest = &chunk[end + 4..];
    }
    Ok(data)
}

fn hexadecimal(bytes: &[u8]) -> String {
    const DIGITS: &[u8; 16] = b"0123456789abcdef";
    let digits =
        |byte: &u8| [byte >> 4, byte & 15].map(|digit| char::from(DIGITS[usize::from(digit)]));
    bytes.chunks(120).map(|line| line.iter().flat_map(digits).collect::<String>()).join("%\n")
}

/// `filter` completes a list of filters that starts with the hexadecimal one.
fn image_object(Size { rows, columns }: Size, colours: &str, filter: &str, data: &[u8]) -> String {
    format!(
        "{{\\pdfcompresslevel=0 \\immediate\\pdfobj stream attr{{/Type /XObject /Subtype /Image \
         /Width {columns} /Height {rows} /BitsPerComponent 8\n/ColorSpace {colours}\n\
         /Filter [/ASCIIHexDecode {filter}}}{{%\n{}>}}}}\n",
        hexadecimal(data)
    )
}

/// Places the image object that was written last.
fn place_last(rect: Rect) -> String {
    let (width, height) = (rounded(rect.width()), rounded(rect.height()));
    format!(
        "\\node[anchor=south west,inner sep=0,outer sep=0] at {} {{%\n\
         \\setbox0\\hbox to {width}bp{{\\vrule width 0pt height {height}bp\
         \\pdfliteral{{q {width} 0 0 {height} 0 0 cm /Image Do Q}}\\hss}}%\n\
         \\immediate\\pdfxform resources{{/XObject << /Image \\the\\pdflastobj\\space 0 R >>}}0\
         \\pdfrefxform\\pdflastxform}};\n",
        coordinate(Point::new(rect.x0, rect.y1))
    )
}
