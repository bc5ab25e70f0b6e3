//! The settings. One definition gives their defaults, their checks, the link and the TypeScript types.

mod codec;
mod compare;
mod link;
mod patch;
mod settings;
mod value;

pub use compare::{OF_RUN, Variation};
pub use patch::Patch;
pub use settings::{Against, Axes, Curve, KEYS, Lang, Notation, Panel, Plane, Scenario, TYPESCRIPT, Theme};
pub use value::Value;
