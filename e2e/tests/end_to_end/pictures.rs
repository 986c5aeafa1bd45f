//! The README's pictures, from the real window.

use crate::desktop::Desktop;
use crate::player::Player;
use crate::scenes;

#[test]
#[ignore = "`cargo xtask pictures` runs it, and it rewrites them"]
fn are_taken() {
    let take = |name: &str, set_up: fn(&mut Desktop)| {
        let mut desktop = Desktop::new();
        set_up(&mut desktop);
        assert!(desktop.display().shows(0xF2F0E6));
        desktop.display().save_picture(&format!("../docs/images/{name}.png"), [1280, 720]);
    };
    take("mines", |desktop| {
        desktop.start("mines", &[("preset", "expert"), ("seed", "12"), ("start", "14,8")]);
        desktop.navigate(&["o", "h"]);
        desktop.display().still_picture();
    });
    take("reko", |desktop| scenes::reko(desktop, 12));
    take("kaiku", |desktop| scenes::kaiku(desktop));
}
