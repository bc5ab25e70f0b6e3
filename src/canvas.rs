//! Painting a figure on a canvas, for the shells in `src/bin`.

use crate::plot::{FINE, Figure};
use plotters_canvas::CanvasBackend;
use std::ops::Range;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

pub fn context(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

/// Paints some of a figure's marks to fill the canvas, whatever its pixel ratio.
pub fn paint(figure: &Figure, marks: Range<usize>, canvas: &HtmlCanvasElement) -> Option<()> {
    let context = context(canvas)?;
    let (across, down) =
        (f64::from(canvas.width()) / figure.look.width, f64::from(canvas.height()) / figure.look.height);
    context.set_transform(across / FINE, 0.0, 0.0, down / FINE, 0.0, 0.0).ok()?;
    if marks.start == 0 {
        // The paper may be translucent.
        context.clear_rect(0.0, 0.0, figure.look.width * FINE, figure.look.height * FINE);
    }
    context.set_line_join("round");
    context.set_line_cap("round");
    figure.paint(marks, &mut CanvasBackend::with_canvas_object(canvas.clone())?).ok()
}
