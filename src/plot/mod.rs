//! The plots. Each turns a run into a [`Figure`], which any plotters backend then paints.

mod axes;
mod bands;
mod board;
mod camera;
mod contour;
mod figure;
mod fit;
mod fit_view;
mod geometry;
mod loss;
mod marks;
mod overlay;
mod paint;
mod plane;
mod profile;
mod style;
mod ticks;
mod trace;

pub use board::{Board, Drawn, Plot, Probe, Views};
pub use figure::{Figure, Mark};
pub use geometry::{Point, Rect};
pub use paint::FINE;
pub use style::{Ink, Labels, Look, Palette};

use crate::lab::Trial;

/// What every plot is drawn from.
struct Scene<'a> {
    trial: &'a Trial,
    look: &'a Look,
    step: usize,
    /// While playing, the fraction of the way to the next step.
    glide: f64,
    /// θ at the playhead.
    theta: Vec<f64>,
    /// θ under the pointer.
    hover: Option<&'a [f64]>,
}
