//! Pressing a button by its label, with each kind of device.

use arcade_ui::input::PadButton;
use egui::{Key, Role};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::visit::Visit;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Device {
    Mouse,
    Keys,
    Pad,
    Finger,
}

pub(crate) const DEVICES: [Device; 4] = [Device::Mouse, Device::Keys, Device::Pad, Device::Finger];

/// Uses the first button whose label begins with `words`, as a player with that device would.
#[track_caller]
pub(crate) fn choose(visit: &mut Visit, device: Device, words: &str) {
    let is_it = |node: &egui_kittest::kittest::AccessKitNode<'_>| {
        node.role() != Role::Label && node.label().is_some_and(|label| label.starts_with(words))
    };
    let find = |visit: &Visit| {
        let node =
            visit.harness.query_all_by(is_it).next().unwrap_or_else(|| panic!("{device:?}: no {words}"));
        (node.rect().center(), node.accesskit_node().is_focused())
    };
    visit.wait(0.5);
    if matches!(device, Device::Mouse) {
        visit.harness.query_all_by(is_it).next().inspect(|node| node.scroll_to_me());
        visit.wait(0.5);
    }
    let (place, _) = find(visit);
    for _ in 0..80 {
        match (device, find(visit).1) {
            (Device::Mouse | Device::Finger, _) => return visit.click_at(place, 1),
            (Device::Keys, true) => return visit.press(&[Key::Enter]),
            (Device::Keys, false) => visit.press(&[Key::Tab]),
            (Device::Pad, true) => return visit.push(&[PadButton::A]),
            (Device::Pad, false) => visit.push(&[PadButton::RightTrigger]),
        }
    }
    panic!("{device:?} cannot reach {words}");
}
