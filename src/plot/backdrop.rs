//! The marks that seldom change, such as axes, contours and points, kept from one frame to the next.

use super::figure::Figure;
use super::style::Look;
use std::mem::take;
use std::rc::Rc;

/// Its owner starts a new one when anything changes that `Inputs` leaves out.
#[derive(Clone)]
pub(super) struct Backdrop<Inputs>(Option<(Inputs, Figure)>);

impl<Inputs: PartialEq> Backdrop<Inputs> {
    pub const NONE: Self = Self(None);

    /// A figure on this backdrop, which is drawn only if the look or the inputs are new.
    pub fn figure(&mut self, look: &Look, inputs: Inputs, draw: impl FnOnce(&mut Figure)) -> Figure {
        self.0.take_if(|(known, figure)| *known != inputs || *figure.look != *look);
        let (_, figure) = self.0.get_or_insert_with(|| {
            let mut figure = Figure::new(look);
            draw(&mut figure);
            figure.backdrop = Rc::new(take(&mut figure.marks));
            (inputs, figure)
        });
        figure.clone()
    }
}
