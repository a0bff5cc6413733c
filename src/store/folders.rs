//! Where the player's files live.

use std::path::{Path, PathBuf};

use etcetera::{AppStrategy, AppStrategyArgs, HomeDirError, app_strategy::choose_native_strategy};

#[derive(Clone, Debug)]
pub struct Folders {
    data: PathBuf,
}

impl Folders {
    /// The system's usual places.
    pub fn usual() -> Result<Self, HomeDirError> {
        let app = AppStrategyArgs {
            top_level_domain: "games".into(),
            author: "wraparound".into(),
            app_name: "wraparound".into(),
        };
        let strategy = choose_native_strategy(app)?;
        Ok(Self { data: strategy.data_dir() })
    }

    pub fn under(folder: &Path) -> Self {
        Self { data: folder.to_owned() }
    }

    pub fn records(&self) -> PathBuf {
        self.data.join("records.json")
    }

    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }
}
