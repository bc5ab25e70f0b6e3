//! Painting figures on a canvas.

use descent_lab::plot::{FINE, Figure};
use plotters_canvas::CanvasBackend;
use std::ops::Range;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// Paints some of a figure's marks to fill the canvas, whatever its pixel ratio.
pub fn paint(figure: &Figure, marks: Range<usize>, canvas: &HtmlCanvasElement) -> Option<()> {
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let (across, down) =
        (f64::from(canvas.width()) / figure.look.width, f64::from(canvas.height()) / figure.look.height);
    context.set_transform(across / FINE, 0.0, 0.0, down / FINE, 0.0, 0.0).ok()?;
    context.set_line_join("round");
    context.set_line_cap("round");
    figure.paint(marks, &mut CanvasBackend::with_canvas_object(canvas.clone())?).ok()
}
