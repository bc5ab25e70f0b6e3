//! A scenario, its run and the playhead. A change recomputes only what it touches.

mod advice;
mod contest;
mod cure;
mod playback;
mod report;
mod session;
mod shelf;
mod sliders;
mod status;
mod stretch;
mod trial;
mod workings;

pub use advice::{Advice, Cause};
pub use cure::{Change, Cure};
pub use playback::Playback;
pub use report::Report;
pub use session::Lab;
pub use status::Status;
pub use stretch::Stretch;
pub use trial::Trial;
pub use workings::Workings;
