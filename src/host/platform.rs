//! The desktop's folders, clock and threads.

use std::{
    sync::Arc,
    thread,
    time::{Duration, SystemTime},
};

use etcetera::{AppStrategy, AppStrategyArgs, HomeDirError, app_strategy::choose_native_strategy};

use super::Disk;
use crate::profile::{Clock, Folders, Job, Jobs, Platform};

pub struct Threads;

impl Jobs for Threads {
    fn spawn(&self, job: Job) {
        thread::spawn(job);
    }
}

pub struct SystemClock;

impl Clock for SystemClock {
    fn since_epoch(&self) -> Duration {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }
}

pub fn platform() -> Result<Platform, HomeDirError> {
    let strategy = choose_native_strategy(AppStrategyArgs {
        top_level_domain: "games".into(),
        author: "wraparound".into(),
        app_name: "wraparound".into(),
    })?;
    Ok(Platform {
        storage: Arc::new(Disk),
        jobs: Arc::new(Threads),
        clock: Arc::new(SystemClock),
        folders: Folders {
            config: strategy.config_dir(),
            data: strategy.data_dir(),
            home: strategy.home_dir().to_owned(),
        },
        language: sys_locale::get_locale().unwrap_or_default(),
    })
}
