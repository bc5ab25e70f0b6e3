//! Painting marks on a canvas, for the shells in `src/bin`.

use crate::plot::{FINE, Look, Mark, fine};
use plotters_canvas::CanvasBackend;
use std::f64::consts::TAU;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// A canvas whose size stays as it is.
pub struct Easel {
    pub canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    backend: CanvasBackend,
    width: f64,
    height: f64,
}

impl Easel {
    pub fn new(canvas: HtmlCanvasElement) -> Option<Self> {
        let context = canvas.get_context("2d").ok()??.unchecked_into();
        let (width, height) = (canvas.width().into(), canvas.height().into());
        Some(Self {
            context,
            backend: CanvasBackend::with_canvas_object(canvas.clone())?,
            canvas,
            width,
            height,
        })
    }

    pub fn clear(&self) -> Option<()> {
        self.context.reset_transform().ok()?;
        self.context.clear_rect(0.0, 0.0, self.width, self.height);
        Some(())
    }

    /// Lays the pixels of a canvas of the same size over its own.
    pub fn copy(&self, from: &Self) -> Option<()> {
        self.context.reset_transform().ok()?;
        self.context.draw_image_with_html_canvas_element(&from.canvas, 0.0, 0.0).ok()
    }

    /// Paints marks so that their figure fills the canvas, whatever its pixel ratio.
    pub fn paint(&mut self, look: &Look, marks: &[Mark]) -> Option<()> {
        let (across, down) = (self.width / look.width, self.height / look.height);
        self.context.set_transform(across / FINE, 0.0, 0.0, down / FINE, 0.0, 0.0).ok()?;
        self.context.set_line_join("round");
        self.context.set_line_cap("round");
        for run in marks.chunk_by(share_a_pen) {
            run[0].paint(look, &mut self.backend).ok()?;
            run[1..].iter().try_for_each(|mark| self.repeat(mark))?;
        }
        Some(())
    }

    /// Paints a mark with the pen that plotters has left. It would format and set the colour again,
    /// which takes longer than the mark itself.
    fn repeat(&self, mark: &Mark) -> Option<()> {
        let context = &self.context;
        context.begin_path();
        match mark {
            Mark::Line { points, .. } => {
                let (x, y) = fine(points.first()?);
                context.move_to(x.into(), y.into());
                points[1..].iter().map(fine).for_each(|(x, y)| context.line_to(x.into(), y.into()));
                context.stroke();
            }
            Mark::Dot { centre, radius, .. } => {
                let (x, y) = fine(centre);
                context.arc(x.into(), y.into(), (radius * FINE).floor(), 0.0, TAU).ok()?;
                context.fill();
            }
            Mark::Area { .. } | Mark::Text { .. } => {}
        }
        Some(())
    }
}

fn share_a_pen(first: &Mark, second: &Mark) -> bool {
    match (first, second) {
        (Mark::Line { ink: held, width: set, .. }, Mark::Line { ink, width, .. }) => {
            (held, set) == (ink, width) && ink.shows()
        }
        (Mark::Dot { ink: held, .. }, Mark::Dot { ink, .. }) => held == ink && ink.shows(),
        _ => false,
    }
}
