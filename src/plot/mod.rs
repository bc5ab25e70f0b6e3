//! The plots. Each turns a run into a [`Figure`], which any plotters backend then paints.

mod axes;
mod backdrop;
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
mod pane;
mod plane;
mod profile;
mod relief;
mod scene;
mod style;
mod surface;
mod ticks;
mod trace;

pub use board::{Board, Drawn, Plot, Probe, Views};
pub use figure::{Figure, Mark};
pub use geometry::{Point, Rect};
pub use paint::{FINE, fine};
pub use pane::PaneView;
pub use style::{Ink, Labels, Look, Palette};

use scene::Scene;
