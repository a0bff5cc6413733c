//! Where the player's files live.

use std::path::{Path, PathBuf};

use etcetera::{AppStrategy, AppStrategyArgs, HomeDirError, app_strategy::choose_native_strategy};

#[derive(Clone, Debug)]
pub struct Folders {
    config: PathBuf,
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
        Ok(Self { config: strategy.config_dir(), data: strategy.data_dir() })
    }

    pub fn under(folder: &Path) -> Self {
        Self { config: folder.to_owned(), data: folder.to_owned() }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn records(&self) -> PathBuf {
        self.data.join("records.json")
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub fn drafts(&self) -> PathBuf {
        self.data.join("drafts")
    }

    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }
}
