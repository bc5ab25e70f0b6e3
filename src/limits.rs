//! The sizes past which the lab refuses, so that nothing it accepts can exhaust a browser.

use crate::fault::Fault;
use crate::keyword::keywords;

keywords! {
    pub enum Limit {
        Rows = "rows",
        Columns = "columns",
        Terms = "terms",
        Power = "power",
        Steps = "steps",
        Cells = "cells",
        History = "history",
        Runs = "runs",
    }
}

impl Limit {
    pub const fn most(self) -> u32 {
        match self {
            Self::Rows | Self::Steps => 1_000_000,
            Self::Columns => 1_000,
            Self::Terms => 64,
            Self::Power => 12,
            Self::Runs => 6,
            Self::Cells | Self::History => 16_000_000,
        }
    }

    pub fn check(self, found: usize) -> Result<(), Fault> {
        let most = self.most();
        if found <= most as usize {
            Ok(())
        } else {
            Err(Fault::PastLimit { limit: self, most, found: found as f64 })
        }
    }
}

/// Values are squared and summed, so they must stay this far inside the range of an `f64`.
pub const MAGNITUDE: f64 = 1e100;
