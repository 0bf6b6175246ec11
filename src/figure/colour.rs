//! Colours by role, and the palettes that give them values.

use crate::typeset::Ink;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum, strum::Display, strum::EnumIter,
)]
pub enum Palette {
    Print,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    /// The three values are for print, the light theme and the dark theme.
    Fixed([u32; 3]),
    Ramp(f32),
    Glow(f32),
    Diverging(f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour {
    role: Role,
    strength: f32,
    opacity: f32,
    is_label: bool,
}

impl Colour {
    /// Paper lies behind the board.
    pub const PAPER: Self = Self::fixed(0xffffff, 0xfefdfb, 0x16181d);
    /// Panels and empty cells have this colour.
    pub const SURFACE: Self = Self::fixed(0xf4f4f4, 0xf3f2ee, 0x20232a);
    /// Grid lines and borders have this colour.
    pub const RULE: Self = Self::fixed(0xcfcfcf, 0xd5d3cc, 0x3b404b);
    pub const MUTED: Self = Self::fixed(0x555555, 0x5d6068, 0xa3a9b5);
    pub const TEXT: Self = Self::fixed(0x000000, 0x1c1e24, 0xe9ebef);
    pub const ACCENT: Self = Self::series(0);
    /// The highlight stands apart from the accent under every kind of colour-blindness.
    pub const HIGHLIGHT: Self = Self::series(1);
    pub const GOOD: Self = Self::fixed(0x00704f, 0x00704f, 0x4ccfa3);
    pub const BAD: Self = Self::fixed(0xb3261e, 0xb3261e, 0xff8f85);
    pub const CHOCOLATE: Self = Self::fixed(0x74452a, 0x74452a, 0x8b5735);

    const fn of(role: Role) -> Self {
        Self { role, strength: 1.0, opacity: 1.0, is_label: false }
    }

    /// Makes a role of a game's own. Give it a name, as a constant.
    pub const fn fixed(print: u32, light: u32, dark: u32) -> Self {
        Self::of(Role::Fixed([print, light, dark]))
    }

    /// Players, kinds and curves take these eight colours in turn. They follow Okabe and Ito.
    pub const fn series(index: usize) -> Self {
        const LIGHT: [u32; 8] =
            [Ink::ACCENT[0], 0xd55e00, 0x009e73, 0xb85c99, 0xe0a100, 0x56b4e9, 0x5b3f99, 0x6f737b];
        const DARK: [u32; 8] =
            [Ink::ACCENT[1], 0xff9a4d, 0x35c79c, 0xe58fc4, 0xf0d050, 0xa5dcf7, 0xa48be0, 0x9aa0ab];
        Self::fixed(LIGHT[index % 8], LIGHT[index % 8], DARK[index % 8])
    }

    /// The ramp runs from near the paper at 0 to strong at 1, in order of lightness.
    pub fn ramp(fraction: f64) -> Self {
        Self::of(Role::Ramp(fraction.clamp(0.0, 1.0) as f32))
    }

    /// The glow runs from dark at 0 to bright at 1, whatever the paper.
    pub fn glow(fraction: f64) -> Self {
        Self::of(Role::Glow(fraction.clamp(0.0, 1.0) as f32))
    }

    /// This scale runs from the highlight at −1 through the surface at 0 to the accent at 1.
    pub fn diverging(signed: f64) -> Self {
        Self::of(Role::Diverging(signed.clamp(-1.0, 1.0) as f32))
    }

    /// Mixes the colour with the paper, so it stays opaque. At 0 only the paper is left.
    pub const fn tint(self, strength: f64) -> Self {
        Self { strength: self.strength * strength as f32, ..self }
    }

    /// Lets what is behind show through, unless `opacity` is 1.
    pub const fn faded(self, opacity: f64) -> Self {
        Self { opacity: self.opacity * opacity as f32, ..self }
    }

    /// Returns dark or light, whichever reads better on this colour.
    pub const fn label(self) -> Self {
        Self { is_label: true, opacity: 1.0, ..self }
    }
}

type Rgb = [f32; 3];

fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    [0, 1, 2].map(|channel| from[channel] + (to[channel] - from[channel]) * share)
}

impl Palette {
    /// The channels are not premultiplied.
    pub fn rgba(self, colour: Colour) -> [u8; 4] {
        let mut rgb = mix(self.rgb(Colour::PAPER.role), self.rgb(colour.role), colour.strength);
        if colour.is_label {
            let [red, green, blue] = rgb.map(|channel| (channel / 255.0).powi(2));
            let luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
            rgb = if luminance > 0.23 { [12.0, 14.0, 18.0] } else { [255.0; 3] };
        }
        [rgb[0], rgb[1], rgb[2], colour.opacity * 255.0].map(|channel| (channel + 0.5) as u8)
    }

    fn rgb(self, role: Role) -> Rgb {
        match role {
            Role::Fixed(values) => {
                let [_, red, green, blue] = values[self as usize].to_be_bytes();
                [red, green, blue].map(f32::from)
            }
            Role::Ramp(fraction) => {
                let fraction = f64::from(fraction);
                let colour = match self {
                    Self::Dark => colorous::VIRIDIS.eval_continuous(0.12 + 0.85 * fraction),
                    _ => colorous::YELLOW_GREEN_BLUE.eval_continuous(0.04 + 0.86 * fraction),
                };
                colour.as_array().map(f32::from)
            }
            Role::Glow(fraction) => {
                let along = 0.24 + 0.7 * f64::from(fraction);
                colorous::VIRIDIS.eval_continuous(along).as_array().map(f32::from)
            }
            Role::Diverging(signed) => {
                let end = if signed < 0.0 { Colour::HIGHLIGHT } else { Colour::ACCENT };
                mix(self.rgb(Colour::SURFACE.role), self.rgb(end.role), signed.abs())
            }
        }
    }
}
