//! A model fitted exactly to its data once, from which each scaling's problem follows.

use super::basis::Basis;
use super::design::Design;
use super::dot;
use super::factor::factorise;
use super::linear::{Linear, least_norm};
use super::problem::{Best, Problem, Shape};
use super::scaling::{Scaling, Transform};
use super::sine::Sine;
use crate::keyword::{Keyword, keywords};
use crate::pace::Pace;
use std::cell::OnceCell;
use std::rc::Rc;

keywords! {
    pub enum Model {
        Linear = "linear",
        /// a·sin(b·x)
        Sine = "sine",
    }
}

enum Solution {
    Linear(Box<Basis>),
    /// With a, b and the MSE at the lowest point found.
    Sine(Rc<Sine>, [f64; 3]),
}

pub struct Regression {
    pub design: Rc<Design>,
    solution: Solution,
    problems: [OnceCell<Rc<Problem>>; Scaling::ALL.len()],
}

impl Regression {
    pub async fn solve(design: Rc<Design>, model: Model, intercept: bool, pace: &Pace) -> Self {
        let solution = match model {
            Model::Linear => {
                Solution::Linear(Box::new(Basis::new(&design, &factorise(&design, pace).await, intercept)))
            }
            Model::Sine => {
                let sine = Sine::new(&design, pace).await;
                let lowest = sine.search(&design, pace).await;
                Solution::Sine(Rc::new(sine), lowest)
            }
        };
        Self { design, solution, problems: Default::default() }
    }

    pub fn problem(&self, scaling: Scaling) -> &Rc<Problem> {
        self.problems[scaling as usize].get_or_init(|| Rc::new(self.pose(scaling)))
    }

    fn pose(&self, scaling: Scaling) -> Problem {
        let design = Rc::clone(&self.design);
        let (transform, shape, best) = match &self.solution {
            Solution::Linear(basis) => {
                let lead = basis.transform.lead;
                let transform = match scaling {
                    Scaling::Whiten => basis.whitening(),
                    _ => Transform::new(scaling, &design, lead, lead == 1),
                };
                let theta = least_norm(basis, &transform);
                // A unique solution is carried straight to the data's units, so no scaling costs it digits.
                let coefficients = match basis.collinear().next() {
                    None => least_norm(basis, &transform.raw()),
                    Some(_) => transform.carry(&theta, &transform.raw()),
                };
                let shape = Shape::Linear(Linear::new(basis, &transform));
                (transform, shape, Best { theta, coefficients, mse: basis.floor })
            }
            Solution::Sine(sine, [a, b, mse]) => {
                let transform = Transform::new(scaling, &design, 1, false);
                let best = Best {
                    theta: vec![*a, b * transform.divisors[0]],
                    coefficients: vec![*a, *b],
                    mse: *mse,
                };
                (transform, Shape::Sine(Rc::clone(sine)), best)
            }
        };
        Problem { design, scaling, transform, shape, best }
    }

    /// The terms that add nothing to those before them, constant ones included.
    pub fn collinear(&self) -> Vec<usize> {
        match &self.solution {
            Solution::Linear(basis) => {
                basis.collinear().map(|column| column - basis.transform.lead).collect()
            }
            Solution::Sine(..) => Vec::new(),
        }
    }

    /// The two independent terms that are most alike, and their correlation (uncentred, with no intercept).
    pub fn most_correlated(&self) -> Option<(usize, usize, f64)> {
        let Solution::Linear(basis) = &self.solution else { return None };
        let lead = basis.transform.lead;
        let terms = &basis.independent[lead..];
        let pairs = terms
            .iter()
            .enumerate()
            .flat_map(|(at, &second)| terms[..at].iter().map(move |&first| (first, second)));
        let correlated = pairs.map(|(first, second)| {
            let (a, b) = (basis.column(first), basis.column(second));
            (first - lead, second - lead, dot(a, b) / dot(a, a).sqrt() / dot(b, b).sqrt())
        });
        correlated.max_by(|a, b| a.2.abs().total_cmp(&b.2.abs()))
    }
}
