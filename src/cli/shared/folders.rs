//! Where caches and saved games live.

use std::path::PathBuf;

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

/// `GRIDWISE_CACHE`, or the platform's cache folder. It may not exist yet.
pub fn cache() -> Option<PathBuf> {
    named_by("GRIDWISE_CACHE")
        .or_else(|| Some(choose_native_strategy().ok()?.cache_dir().join("gridwise")))
}

/// `GRIDWISE_DATA`, or the platform's data folder. It may not exist yet.
pub fn data() -> Option<PathBuf> {
    named_by("GRIDWISE_DATA")
        .or_else(|| Some(choose_native_strategy().ok()?.data_dir().join("gridwise")))
}

fn named_by(variable: &str) -> Option<PathBuf> {
    std::env::var_os(variable)
        .filter(|path| !path.is_empty())
        .map(PathBuf::from)
}
