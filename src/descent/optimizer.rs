//! The update rules, with PyTorch's conventions and defaults.

use crate::keyword::keywords;
use crate::model::Lanes;

keywords! {
    pub enum Optimizer {
        Gd = "gd",
        Momentum = "momentum",
        Nesterov = "nesterov",
        AdaGrad = "adagrad",
        RmsProp = "rmsprop",
        Adam = "adam",
    }
}

impl Optimizer {
    /// Its stability limit as a multiple of plain descent's. The adaptive optimizers have none.
    pub fn limit_factor(self, beta: f64) -> Option<f64> {
        match self {
            Self::Gd => Some(1.0),
            Self::Momentum => Some(1.0 + beta),
            Self::Nesterov => Some((1.0 + beta) / (1.0 + 2.0 * beta)),
            Self::AdaGrad | Self::RmsProp | Self::Adam => None,
        }
    }
}

/// An optimizer part-way through a run.
pub(super) struct Stepper {
    optimizer: Optimizer,
    beta: f64,
    /// For each parameter, the running sums of the gradient and of its square.
    memory: Vec<(f64, f64)>,
    /// Adam's 0.9ᵗ and 0.999ᵗ.
    fading: (f64, f64),
}

impl Stepper {
    pub fn new(optimizer: Optimizer, beta: f64, parameters: usize) -> Self {
        Self { optimizer, beta, memory: vec![(0.0, 0.0); parameters], fading: (1.0, 1.0) }
    }

    /// Copies θ to `before`, then updates every parameter at once. The gradient is `gain` times `direction`.
    #[inline(always)]
    pub fn step(&mut self, theta: &mut Lanes, direction: &Lanes, gain: f64, rate: f64, before: &mut [f64]) {
        if self.optimizer == Optimizer::Gd {
            theta.add_scaled(direction, -rate * gain, before);
        } else {
            before.copy_from_slice(&theta.numbers()[..before.len()]);
            self.step_with_memory(theta.numbers_mut(), direction.numbers(), gain, rate);
        }
    }

    #[inline(never)]
    fn step_with_memory(&mut self, theta: &mut [f64], direction: &[f64], gain: f64, rate: f64) {
        // Under 1e-17 a power no longer changes 1 − βᵗ, and far under it arithmetic turns slow.
        self.fading = ((self.fading.0 * 0.9).max(1e-20), (self.fading.1 * 0.999).max(1e-20));
        let beta = self.beta;
        for ((theta, part), (v, s)) in theta.iter_mut().zip(direction).zip(&mut self.memory) {
            let g = gain * part;
            *theta -= rate
                * match self.optimizer {
                    Optimizer::Gd => g,
                    Optimizer::Momentum => {
                        *v = beta * *v + g;
                        *v
                    }
                    Optimizer::Nesterov => {
                        *v = beta * *v + g;
                        g + beta * *v
                    }
                    Optimizer::AdaGrad => {
                        *s += g * g;
                        g / (s.sqrt() + 1e-10)
                    }
                    Optimizer::RmsProp => {
                        *s = 0.99 * *s + 0.01 * g * g;
                        g / (s.sqrt() + 1e-8)
                    }
                    Optimizer::Adam => {
                        *v = 0.9 * *v + 0.1 * g;
                        *s = 0.999 * *s + 0.001 * g * g;
                        *v / (1.0 - self.fading.0) / ((*s / (1.0 - self.fading.1)).sqrt() + 1e-8)
                    }
                };
        }
    }
}
