//! Reads the player's desktop preferences for language, motion and contrast.

use std::process::{Command, Stdio};

use arcade_ui::System;

/// A program, its arguments, and the text that its output ends with when the preference is on.
type Question = (&'static str, &'static [&'static str], &'static str);

const REDUCED_MOTION: Question = if cfg!(target_os = "macos") {
    ("defaults", &["read", "com.apple.universalaccess", "reduceMotion"], "1")
} else if cfg!(windows) {
    ("reg", &["query", r"HKCU\Control Panel\Desktop\WindowMetrics", "/v", "MinAnimate"], " 0")
} else {
    // KDE copies its own setting to this GNOME key.
    ("gsettings", &["get", "org.gnome.desktop.interface", "enable-animations"], "false")
};

const HIGH_CONTRAST: Question = if cfg!(target_os = "macos") {
    ("defaults", &["read", "com.apple.universalaccess", "increaseContrast"], "1")
} else if cfg!(windows) {
    ("reg", &["query", r"HKCU\Control Panel\Accessibility\HighContrast", "/v", "Flags"], " 127")
} else {
    ("gsettings", &["get", "org.gnome.desktop.a11y.interface", "high-contrast"], "true")
};

pub(super) fn ask() -> System {
    let locale = sys_locale::get_locale().unwrap_or_default();
    System {
        locale,
        reduces_motion: is_wanted(REDUCED_MOTION),
        wants_contrast: is_wanted(HIGH_CONTRAST),
        is_handheld: false,
        may_evict: false,
    }
}

fn is_wanted((program, arguments, answer): Question) -> bool {
    let output = Command::new(program).args(arguments).stdin(Stdio::null()).output();
    output.is_ok_and(|output| String::from_utf8_lossy(&output.stdout).trim_end().ends_with(answer))
}
