//! The colours, words and size that a plot is given.

use tsify::Tsify;

/// Red, green, blue and opacity, as 0xRRGGBBAA.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize, Tsify)]
pub struct Ink(pub u32);

impl Ink {
    pub fn faded(self, opacity: f64) -> Self {
        Self(self.0 & !0xff | (f64::from(self.0 & 0xff) * opacity.clamp(0.0, 1.0)) as u32)
    }

    pub fn is_opaque(self) -> bool {
        self.0 & 0xff == 0xff
    }

    pub fn toward(self, other: Self, fraction: f64) -> Self {
        let (mut own, other) = (self.0.to_be_bytes(), other.0.to_be_bytes());
        for (own, other) in own.iter_mut().zip(other) {
            *own = (f64::from(*own) + (f64::from(other) - f64::from(*own)) * fraction).round() as u8;
        }
        Self(u32::from_be_bytes(own))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Tsify)]
pub struct Palette {
    pub paper: Ink,
    pub ink: Ink,
    pub muted: Ink,
    pub grid: Ink,
    /// Always "this run".
    pub accent: Ink,
    pub data: Ink,
    /// The bottom of the bowl; its walls fade to the paper.
    pub bowl: Ink,
    pub batch: Ink,
    /// One for each compared run.
    pub rivals: Vec<Ink>,
}

/// In `far`, `{}` stands for the distance.
#[derive(Clone, Debug, Default, PartialEq, Tsify)]
pub struct Labels {
    pub x: String,
    pub y: String,
    pub start: String,
    pub best: String,
    pub far: String,
    pub outside: String,
    pub batch: String,
    pub full: String,
    pub converged: String,
    pub downhill: String,
    pub taken: String,
    pub yours: String,
    /// The surface's upright axis.
    pub height: String,
    /// One for each run, when some are compared.
    pub runs: Vec<String>,
}

/// Sizes are in CSS pixels.
#[derive(Clone, Debug, PartialEq, Tsify)]
pub struct Look {
    pub width: f64,
    pub height: f64,
    /// The size of the text. Lines, dots and margins grow with it.
    pub em: f64,
    pub font: String,
    /// Which of the contours to draw.
    pub pane: usize,
    pub palette: Palette,
    pub labels: Labels,
}

impl Look {
    /// A size that is `pixels` beside 13-pixel text.
    pub fn size(&self, pixels: f64) -> f64 {
        pixels * self.em / 13.0
    }

    /// A generous estimate, since plots are laid out with no font at hand.
    pub fn text_width(&self, text: &str) -> f64 {
        let width = |character: char| match character {
            ' ' | '.' | ',' | 'i' | 'l' | 'f' | 't' | 'r' | '(' | ')' => 0.36,
            '\u{1100}'..='\u{11ff}' | '\u{2e80}'.. => 1.0,
            _ => 0.62,
        };
        self.em * text.chars().map(width).sum::<f64>()
    }

    /// `text`, cut short with an ellipsis if it is wider than `room`.
    pub fn shorten(&self, text: &str, room: f64) -> String {
        let mut kept: String = text.chars().take(200).collect();
        if self.text_width(&kept) > room {
            while self.text_width(&kept) + self.em > room && kept.pop().is_some() {}
            kept.push('…');
        }
        kept
    }
}
