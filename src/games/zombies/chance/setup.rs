//! What a file keeps of the threshold experiment.

use serde::{Deserialize, Serialize};

use crate::engine::zombies::rules::{Rules, Threshold, Topology};
use crate::engine::zombies::threshold::{Densities, Experiment, ExperimentError};
use crate::explorer::Invalid;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub sizes: Vec<usize>,
    /// The experiment tries `points` densities, from this one up to `to`.
    pub from: f64,
    pub to: f64,
    pub points: usize,
    pub trials: usize,
    pub seed: u64,
    pub threshold: Threshold,
    pub topology: Topology,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            sizes: vec![16, 48, 128],
            from: 0.0,
            to: 0.25,
            points: 51,
            trials: 200,
            seed: 1,
            threshold: Threshold::default(),
            topology: Topology::default(),
        }
    }
}

impl Setup {
    pub fn rules(&self) -> Rules {
        Rules { threshold: self.threshold, topology: self.topology }
    }

    pub fn experiment(&self) -> Result<Experiment, Invalid> {
        let refuse = |error| {
            let field = match error {
                ExperimentError::Size(_) | ExperimentError::Sizes(_) => "sizes",
                ExperimentError::Density(_) if (0.0..=1.0).contains(&self.from) => "to",
                ExperimentError::Density(_) | ExperimentError::Backwards(..) => "from",
                ExperimentError::Densities(_) => "points",
                ExperimentError::Trials(_) => "trials",
            };
            Invalid::at(field, error)
        };
        let densities = Densities::new(self.from, self.to, self.points).map_err(refuse)?;
        Experiment::new(&self.sizes, densities, self.trials, self.seed, self.rules())
            .map_err(refuse)
    }
}
