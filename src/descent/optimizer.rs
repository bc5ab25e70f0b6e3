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

/// A parameter's running sums of the gradient and of its square.
#[derive(Clone, Copy, Default)]
pub struct Memory {
    pub v: f64,
    pub s: f64,
}

impl Memory {
    /// Takes in the gradient `g`, and gives the d of θ ← θ − αd. `fading` is Adam's 0.9ᵗ and 0.999ᵗ.
    #[inline(always)]
    pub fn update(&mut self, optimizer: Optimizer, g: f64, beta: f64, fading: (f64, f64)) -> f64 {
        let Self { v, s } = self;
        match optimizer {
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
                *v / (1.0 - fading.0) / ((*s / (1.0 - fading.1)).sqrt() + 1e-8)
            }
        }
    }
}

/// A run keeps the memory of this many parameters, which is as many as its workings show.
pub const REMEMBERED: usize = 5;

/// An optimizer part-way through a run.
pub(super) struct Stepper {
    optimizer: Optimizer,
    beta: f64,
    memory: Vec<Memory>,
    fading: (f64, f64),
    /// The first parameters' memory before each step.
    pub history: Vec<Memory>,
}

impl Stepper {
    pub fn new(optimizer: Optimizer, beta: f64, parameters: usize) -> Self {
        Self {
            optimizer,
            beta,
            memory: vec![Memory::default(); parameters],
            fading: (1.0, 1.0),
            history: Vec::new(),
        }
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
        self.history.extend_from_slice(&self.memory[..self.memory.len().min(REMEMBERED)]);
        for ((theta, part), memory) in theta.iter_mut().zip(direction).zip(&mut self.memory) {
            *theta -= rate * memory.update(self.optimizer, gain * part, self.beta, self.fading);
        }
    }
}
