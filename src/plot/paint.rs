//! Painting a figure with plotters.

use super::figure::Mark;
use super::geometry::Point;
use super::style::{Ink, Look};
use plotters::backend::DrawingBackend;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use plotters::style::{Color, FontDesc, FontFamily, FontStyle, FontTransform, RGBAColor};
use plotters_backend::DrawingErrorKind;

/// Plotters' coordinates are whole numbers, which would make curves wobble. So a figure is painted
/// this many times too large, on a surface that is scaled down to match.
pub const FINE: f64 = 16.0;

pub fn fine(point: &Point) -> (i32, i32) {
    ((point.x * FINE).round() as i32, (point.y * FINE).round() as i32)
}

fn colour(ink: Ink) -> RGBAColor {
    let [red, green, blue, opacity] = ink.0.to_be_bytes();
    RGBAColor(red, green, blue, (f64::from(opacity) / 2.55).round() / 100.0)
}

impl Ink {
    /// Plotters skips a mark that does not, and sets no colour for it.
    pub fn shows(self) -> bool {
        colour(self).3 > 0.0
    }
}

impl Mark {
    pub fn paint<B: DrawingBackend>(
        &self,
        look: &Look,
        backend: &mut B,
    ) -> Result<(), DrawingErrorKind<B::ErrorType>> {
        match self {
            Mark::Line { points, ink, width } => {
                backend
                    .draw_path(points.iter().map(fine), &colour(*ink).stroke_width((width * FINE) as u32))?;
            }
            Mark::Area { corners, ink } => {
                backend.fill_polygon(corners.iter().map(fine), &colour(*ink).filled())?
            }
            Mark::Dot { centre, radius, ink } => {
                backend.draw_circle(fine(centre), (radius * FINE) as u32, &colour(*ink).filled(), true)?;
            }
            Mark::Text { anchor, align, text, ink, upright } => {
                let side = [HPos::Left, HPos::Center, HPos::Right][(align + 1) as usize];
                let turn = if *upright { FontTransform::Rotate270 } else { FontTransform::None };
                let font =
                    FontDesc::new(FontFamily::Name(&look.font), (look.em * FINE).round(), FontStyle::Normal);
                let style = font.transform(turn).color(&colour(*ink)).pos(Pos::new(side, VPos::Center));
                backend.draw_text(text, &style, fine(anchor))?;
            }
        }
        Ok(())
    }
}
