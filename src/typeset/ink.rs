//! The colours that words and formulas ask for.

/// The channels are not premultiplied.
pub type Rgba = [u8; 4];

/// On dark paper, no colour is left darker than this.
const MIN_LUMINANCE: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// The mark has the colour of the text around it.
    Text,
    /// The mark stands out, in the theme's accent.
    Accent,
    /// The writer chose this colour for white paper.
    OnPaper(Rgba),
    /// This is a coloured box or what stands on it, so the paper does not matter.
    Exact(Rgba),
}

impl Ink {
    /// The accent has these values on light paper and on dark.
    pub const ACCENT: [u32; 2] = [0x1f5fbf, 0x6ba6ff];

    /// Returns black or white, whichever reads better on `background`.
    pub(super) fn against(background: Rgba) -> Self {
        Self::Exact(if is_light(background) { [0, 0, 0, 255] } else { [255; 4] })
    }

    /// Returns the colour of a mark amid text of the colour `text`.
    pub fn rgba(self, text: Rgba) -> Rgba {
        let [red, green, blue, alpha] = match self {
            Self::Text => return text,
            // Light text means dark paper.
            Self::Accent => (Self::ACCENT[usize::from(is_light(text))] << 8 | 0xff).to_be_bytes(),
            Self::OnPaper(own) if is_light(text) => lightened(own),
            Self::OnPaper(own) | Self::Exact(own) => own,
        };
        [red, green, blue, (u16::from(alpha) * u16::from(text[3]) / 255) as u8]
    }
}

fn is_light(colour: Rgba) -> bool {
    luminance(colour) >= MIN_LUMINANCE
}

fn lightened(mut colour: Rgba) -> Rgba {
    while !is_light(colour) {
        colour[..3].iter_mut().for_each(|channel| *channel += (255 - *channel) / 8);
    }
    colour
}

fn luminance(colour: Rgba) -> f32 {
    let [red, green, blue, _] = colour.map(|channel| (f32::from(channel) / 255.0).powi(2));
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}
