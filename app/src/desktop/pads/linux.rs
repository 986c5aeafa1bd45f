//! Gamepads on Linux, read from the kernel's event devices.

use std::collections::HashSet;
use std::os::unix::fs::MetadataExt;
use std::time::{Duration, Instant};

use arcade_ui::input::{Pad, PadButton};
use evdev::{AbsoluteAxisCode as Axis, Device, KeyCode};

const SEARCH_INTERVAL: Duration = Duration::from_secs(1);
/// Sony's and Nintendo's drivers name the face buttons by their places. The others name them by an Xbox pad's
/// letters, which swaps two.
const VENDORS_BY_PLACE: [u16; 2] = [0x054C, 0x057E];

#[derive(Default)]
pub(super) struct Source {
    /// The open gamepads, each with its device file's inode, which is new for every connection.
    open: Vec<(u64, Device)>,
    /// The inodes of devices that are not gamepads. Opening a device can be slow, so these are not opened again.
    others: HashSet<u64>,
    searched: Option<Instant>,
}

impl Source {
    pub(super) fn read(&mut self) -> Vec<Pad> {
        if self.searched.is_none_or(|at| at.elapsed() > SEARCH_INTERVAL) {
            self.searched = Some(Instant::now());
            self.search();
        }
        let mut pads = Vec::new();
        self.open.retain(|(inode, device)| {
            let pad = read_device(*inode as u32, device);
            pads.extend(pad);
            pad.is_some()
        });
        pads
    }

    /// Opens newly connected gamepads. A new device's permissions may not be set yet, so a failure to open it is
    /// retried in the next search.
    fn search(&mut self) {
        for entry in std::fs::read_dir("/dev/input").into_iter().flatten().flatten() {
            let Ok(inode) = entry.metadata().map(|file| file.ino()) else { continue };
            let is_known = self.others.contains(&inode) || self.open.iter().any(|(open, _)| *open == inode);
            if is_known || !entry.file_name().as_encoded_bytes().starts_with(b"event") {
                continue;
            }
            match Device::open(entry.path()) {
                Ok(device)
                    if device.supported_keys().is_some_and(|keys| keys.contains(KeyCode::BTN_SOUTH)) =>
                {
                    self.open.push((inode, device));
                }
                Ok(_) => drop(self.others.insert(inode)),
                Err(_) => {}
            }
        }
    }
}

/// Reads a gamepad's state. Returns `None` once the pad has been unplugged.
fn read_device(id: u32, device: &Device) -> Option<Pad> {
    let keys = device.get_key_state().ok()?;
    let axes = device.get_abs_state().ok()?;
    let axis = |code: Axis| {
        let axis = axes[usize::from(code.0)];
        let value = axis.value as f32;
        let least = axis.minimum as f32;
        let most = axis.maximum as f32;
        (most > least).then(|| 2.0 * (value - least) / (most - least) - 1.0)
    };
    Some(standard_pad(id, device.input_id().vendor(), |key| keys.contains(key), axis))
}

/// Maps a device's keys and axes to the standard layout. `axis` gives a value from -1 to 1, or `None` if the pad has no
/// such axis.
fn standard_pad(
    id: u32,
    vendor: u16,
    key: impl Fn(KeyCode) -> bool,
    axis: impl Fn(Axis) -> Option<f32>,
) -> Pad {
    let (right, triggers) = match axis(Axis::ABS_RX) {
        Some(_) => ([Axis::ABS_RX, Axis::ABS_RY], [Axis::ABS_Z, Axis::ABS_RZ]),
        None => ([Axis::ABS_Z, Axis::ABS_RZ], [Axis::ABS_BRAKE, Axis::ABS_GAS]),
    };
    let mut faces = [KeyCode::BTN_NORTH, KeyCode::BTN_WEST];
    if VENDORS_BY_PLACE.contains(&vendor) {
        faces.reverse();
    }
    let value = |code| axis(code).unwrap_or(0.0);
    let is_down = |button: &PadButton| match button {
        PadButton::A => key(KeyCode::BTN_SOUTH),
        PadButton::B => key(KeyCode::BTN_EAST),
        PadButton::X => key(faces[0]),
        PadButton::Y => key(faces[1]),
        PadButton::LeftBumper => key(KeyCode::BTN_TL),
        PadButton::RightBumper => key(KeyCode::BTN_TR),
        PadButton::LeftTrigger => key(KeyCode::BTN_TL2) || value(triggers[0]) > 0.0,
        PadButton::RightTrigger => key(KeyCode::BTN_TR2) || value(triggers[1]) > 0.0,
        PadButton::Select => key(KeyCode::BTN_SELECT),
        PadButton::Start => key(KeyCode::BTN_START),
        PadButton::LeftStick => key(KeyCode::BTN_THUMBL),
        PadButton::RightStick => key(KeyCode::BTN_THUMBR),
        PadButton::Up => key(KeyCode::BTN_DPAD_UP) || value(Axis::ABS_HAT0Y) < -0.5,
        PadButton::Down => key(KeyCode::BTN_DPAD_DOWN) || value(Axis::ABS_HAT0Y) > 0.5,
        PadButton::Left => key(KeyCode::BTN_DPAD_LEFT) || value(Axis::ABS_HAT0X) < -0.5,
        PadButton::Right => key(KeyCode::BTN_DPAD_RIGHT) || value(Axis::ABS_HAT0X) > 0.5,
    };
    Pad {
        id,
        axes: [Axis::ABS_X, Axis::ABS_Y, right[0], right[1]].map(value),
        buttons: PadButton::ALL.into_iter().filter(is_down).map(PadButton::bit).sum(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pad(vendor: u16, axes: &[(Axis, f32)]) -> Pad {
        let axis = |wanted| axes.iter().find(|(code, _)| *code == wanted).map(|&(_, value)| value);
        standard_pad(0, vendor, |key| key == KeyCode::BTN_NORTH, axis)
    }

    #[test]
    fn the_drivers_differences_are_evened_out() {
        let wired = pad(0x045E, &[(Axis::ABS_RX, 0.5), (Axis::ABS_Z, 1.0), (Axis::ABS_RZ, -1.0)]);
        let wireless = pad(0x045E, &[(Axis::ABS_Z, 0.5), (Axis::ABS_BRAKE, 1.0), (Axis::ABS_GAS, -1.0)]);
        assert_eq!(wired, wireless);
        assert_eq!((wired.axes[2], wired.buttons), (0.5, PadButton::X.bit() | PadButton::LeftTrigger.bit()));
        assert_eq!(
            pad(0x054C, &[(Axis::ABS_HAT0X, -1.0)]).buttons,
            PadButton::Y.bit() | PadButton::Left.bit()
        );
    }
}
