//! Painting a figure on a canvas, for the shells in `src/bin`.

use crate::plot::{FINE, Figure, Mark, fine};
use plotters_canvas::CanvasBackend;
use std::f64::consts::TAU;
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
    let mut backend = CanvasBackend::with_canvas_object(canvas.clone())?;
    let mut last = None;
    for index in marks {
        let mark = &figure.marks[index];
        if repeat(&context, last.replace(mark), mark).is_none() {
            figure.paint(index..index + 1, &mut backend).ok()?;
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
            context.begin_path();
            points.iter().map(fine).for_each(|(x, y)| context.line_to(x.into(), y.into()));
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
