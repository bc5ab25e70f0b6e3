//! Painting a figure on a canvas, for the shells in `src/bin`.

use crate::plot::{FINE, Look, Mark, fine};
use plotters_canvas::CanvasBackend;
use std::f64::consts::TAU;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

pub fn context(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

/// Paints marks over what the canvas shows, whatever its pixel ratio.
pub fn paint(look: &Look, marks: &[Mark], canvas: &HtmlCanvasElement) -> Option<()> {
    let context = context(canvas)?;
    let (across, down) = (f64::from(canvas.width()) / look.width, f64::from(canvas.height()) / look.height);
    context.set_transform(across / FINE, 0.0, 0.0, down / FINE, 0.0, 0.0).ok()?;
    context.set_line_join("round");
    context.set_line_cap("round");
    let mut backend = CanvasBackend::with_canvas_object(canvas.clone())?;
    let mut last = None;
    for mark in marks {
        if repeat(&context, last.replace(mark), mark).is_none() {
            mark.paint(look, &mut backend).ok()?;
        }
    }
    Some(())
}

/// Paints a mark with the pen that the `last` has left, if that suits. Plotters would format and set
/// the colour again, which takes longer than the mark itself.
fn repeat(context: &CanvasRenderingContext2d, last: Option<&Mark>, mark: &Mark) -> Option<()> {
    match (last?, mark) {
        (Mark::Line { ink: held, width: set, .. }, Mark::Line { points, ink, width })
            if (held, set) == (ink, width) && ink.shows() =>
        {
            let (x, y) = fine(points.first()?);
            context.begin_path();
            context.move_to(x.into(), y.into());
            points[1..].iter().map(fine).for_each(|(x, y)| context.line_to(x.into(), y.into()));
            context.stroke();
        }
        (Mark::Dot { ink: held, .. }, Mark::Dot { centre, radius, ink }) if held == ink && ink.shows() => {
            let (x, y) = fine(centre);
            context.begin_path();
            context.arc(x.into(), y.into(), (radius * FINE).floor(), 0.0, TAU).ok()?;
            context.fill();
        }
        _ => return None,
    }
    Some(())
}
