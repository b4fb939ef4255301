//! The stored form of an autopilot: a `version`, and a `plan`. That is `null` until it has seen a
//! game, and then the game's configuration with a [`Snapshot`].

use serde::{Deserialize, Serialize};

use super::forms::{ConfigForm, Form, Invalid, Version};
use crate::autopilot::Autopilot;
use crate::autopilot::snapshot::Snapshot;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Autopilot", expecting = "a Snake autopilot")]
pub(super) struct AutopilotForm {
    version: Version,
    plan: Option<(ConfigForm, Snapshot)>,
}

impl Form for AutopilotForm {
    type Value = Autopilot;

    fn of(autopilot: &Autopilot) -> Self {
        let plan = autopilot.snapshot();
        Self {
            version: Version,
            plan: plan.map(|(config, snapshot)| (ConfigForm::of(config), snapshot)),
        }
    }

    fn validate(self, max_cells: u32) -> Result<Autopilot, Invalid> {
        Ok(match self.plan {
            Some((config, snapshot)) => Autopilot::resume(config.validate(max_cells)?, snapshot)?,
            None => Autopilot::new(),
        })
    }
}
