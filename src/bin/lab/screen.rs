//! Painting figures on a canvas.

use descent_lab::plot::{FINE, Figure, Look, Mark};
use plotters_canvas::CanvasBackend;
use std::ops::Range;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// One plot's canvas. A backdrop that comes twice running is kept as pixels, and copied from then on.
#[derive(Default)]
pub struct Screen {
    backdrop: Option<(Look, Vec<Mark>)>,
    pixels: Option<HtmlCanvasElement>,
}

impl Screen {
    pub fn show(&mut self, mut figure: Figure, canvas: &HtmlCanvasElement) -> Option<()> {
        let (split, all) = (figure.backdrop, figure.marks.len());
        let repeated = self
            .backdrop
            .as_ref()
            .is_some_and(|(look, marks)| *look == figure.look && *marks == figure.marks[..split]);
        if !repeated {
            paint(&figure, 0..all, canvas);
            figure.marks.truncate(split);
            // A canvas holds its memory until it is collected, unless it is emptied.
            self.pixels.take().inspect(|pixels| pixels.set_width(0));
            self.backdrop = Some((figure.look, figure.marks));
            return Some(());
        }
        let same_size = |pixels: &HtmlCanvasElement| {
            (pixels.width(), pixels.height()) == (canvas.width(), canvas.height())
        };
        if !self.pixels.as_ref().is_some_and(same_size) {
            let pixels = canvas.clone_node().ok()?.unchecked_into();
            paint(&figure, 0..split, &pixels);
            self.pixels = Some(pixels);
        }
        let context = context(canvas)?;
        context.reset_transform().ok()?;
        context.clear_rect(0.0, 0.0, canvas.width().into(), canvas.height().into());
        context.draw_image_with_html_canvas_element(self.pixels.as_ref()?, 0.0, 0.0).ok()?;
        paint(&figure, split..all, canvas)
    }
}

fn context(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

/// Paints some of a figure's marks to fill the canvas, whatever its pixel ratio.
fn paint(figure: &Figure, marks: Range<usize>, canvas: &HtmlCanvasElement) -> Option<()> {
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
