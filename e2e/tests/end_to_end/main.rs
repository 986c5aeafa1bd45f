//! Plays the real program with real input: xdotool in a window, and WebDriver in Chromium and Firefox.
#![expect(clippy::unwrap_used, reason = "a failed step of a test is a failed test")]

mod browser;
mod coach;
mod corpus;
mod desktop;
mod display;
mod graphics;
#[path = "../../../server/tests/server/guest.rs"]
#[expect(dead_code, reason = "the server's own tests use the rest")]
mod guest;
mod hosting;
#[path = "../../../xtask/src/http.rs"]
mod http;
mod keeping;
mod mines;
mod opening;
mod packs;
mod page;
mod pictures;
mod player;
mod profile;
mod reko;
mod scenes;
mod site;
mod sofa;
mod sound;
mod space;
mod together;
mod touch;
mod trouble;

/// Makes a test of a scenario for each browser.
#[macro_export]
macro_rules! in_browsers {
    ($scenario:ident) => {
        mod $scenario {
            use $crate::browser::{Browser, Kind};

            #[test]
            fn chromium() {
                super::$scenario(&mut Browser::new(Kind::Chromium));
            }

            #[test]
            fn firefox() {
                super::$scenario(&mut Browser::new(Kind::Firefox));
            }
        }
    };
}

/// Makes a test of a scenario for each place where the arcade runs.
#[macro_export]
macro_rules! everywhere {
    ($scenario:ident) => {
        mod $scenario {
            use $crate::browser::{Browser, Kind};

            #[test]
            fn desktop() {
                super::$scenario(&mut $crate::desktop::Desktop::new());
            }

            #[test]
            fn chromium() {
                super::$scenario(&mut Browser::new(Kind::Chromium));
            }

            #[test]
            fn firefox() {
                super::$scenario(&mut Browser::new(Kind::Firefox));
            }
        }
    };
}
