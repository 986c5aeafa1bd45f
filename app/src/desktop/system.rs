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
        // winit has no drag and drop for Wayland.
        refuses_drops: is_wayland(),
    }
}

/// winit chooses Wayland by the same variables.
pub(super) fn is_wayland() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(target_os = "linux") && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

fn is_wanted((program, arguments, answer): Question) -> bool {
    let mut command = Command::new(program);
    #[cfg(windows)]
    {
        /// Without it a console opens for a program whose parent has none.
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    let output = command.args(arguments).stdin(Stdio::null()).output();
    output.is_ok_and(|output| String::from_utf8_lossy(&output.stdout).trim_end().ends_with(answer))
}
