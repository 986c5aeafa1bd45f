//! Gamepads on Linux, read from the kernel's event devices.

use std::collections::HashSet;
use std::os::unix::fs::MetadataExt;
use std::time::{Duration, Instant};

use arcade_ui::input::{Pad, PadLayout, RawPad};
use evdev::{
    AbsoluteAxisCode as Axis, Device, FFEffect, FFEffectData, FFEffectKind, FFReplay, FFTrigger, KeyCode,
};

use super::database::{self, Counts};

const SEARCH_INTERVAL: Duration = Duration::from_secs(1);
const HATS: std::ops::RangeInclusive<u16> = Axis::ABS_HAT0X.0..=Axis::ABS_HAT3Y.0;
/// The first button of a joystick. Those of gamepads come after, and those of keyboards and mice before.
const FIRST_BUTTON: u16 = KeyCode::BTN_TRIGGER.0;

/// A device's keys and axes, in the order in which SDL numbers them.
struct Controls {
    keys: Vec<KeyCode>,
    axes: Vec<Axis>,
    hats: Vec<Axis>,
}

impl Controls {
    fn new(mut keys: Vec<KeyCode>, all_axes: &[Axis]) -> Self {
        keys.sort_by_key(|key| (key.0 < FIRST_BUTTON, key.0));
        let has_hat = |x: &u16| all_axes.iter().any(|axis| axis.0 & !1 == *x);
        Self {
            keys,
            axes: all_axes.iter().copied().filter(|axis| !HATS.contains(&axis.0)).collect(),
            hats: HATS.step_by(2).filter(has_hat).flat_map(|x| [Axis(x), Axis(x + 1)]).collect(),
        }
    }

    /// An entry for a pad that the database lacks, by the kernel's names for a gamepad's controls.
    fn guess(&self) -> String {
        let keys = [
            ("a", KeyCode::BTN_SOUTH),
            ("b", KeyCode::BTN_EAST),
            ("x", KeyCode::BTN_WEST),
            ("y", KeyCode::BTN_NORTH),
            ("leftshoulder", KeyCode::BTN_TL),
            ("rightshoulder", KeyCode::BTN_TR),
            ("lefttrigger", KeyCode::BTN_TL2),
            ("righttrigger", KeyCode::BTN_TR2),
            ("back", KeyCode::BTN_SELECT),
            ("start", KeyCode::BTN_START),
            ("leftstick", KeyCode::BTN_THUMBL),
            ("rightstick", KeyCode::BTN_THUMBR),
            ("dpup", KeyCode::BTN_DPAD_UP),
            ("dpdown", KeyCode::BTN_DPAD_DOWN),
            ("dpleft", KeyCode::BTN_DPAD_LEFT),
            ("dpright", KeyCode::BTN_DPAD_RIGHT),
        ];
        let axes = [
            ("leftx", Axis::ABS_X),
            ("lefty", Axis::ABS_Y),
            ("rightx", Axis::ABS_RX),
            ("righty", Axis::ABS_RY),
        ];
        // Wheels, pedals and throttles rest anywhere, so a joystick does nothing until it has been set up.
        if !self.keys.contains(&KeyCode::BTN_SOUTH) {
            return String::new();
        }
        let keys = keys.iter().filter_map(|(name, key)| {
            Some(format!(",{name}:b{}", self.keys.iter().position(|own| own == key)?))
        });
        let axes = axes.iter().filter_map(|(name, axis)| {
            Some(format!(",{name}:a{}", self.axes.iter().position(|own| own == axis)?))
        });
        format!(",,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8{}", keys.chain(axes).collect::<String>())
    }

    fn layout(&self, entry: Option<&str>) -> PadLayout {
        let counts = Counts { buttons: self.keys.len() as u16, axes: self.axes.len() as u16 };
        database::layout(entry.unwrap_or(&self.guess()), counts)
    }
}

struct Open {
    /// That of its device file, which is new for every connection.
    inode: u64,
    device: Device,
    controls: Controls,
    layout: PadLayout,
    model: String,
    is_known: bool,
    /// It stops when it is dropped.
    rumble: Option<FFEffect>,
}

impl Open {
    /// `None` if it is not a gamepad or a joystick.
    fn new(inode: u64, device: Device) -> Option<Self> {
        let keys: Vec<KeyCode> = device.supported_keys()?.iter().collect();
        if !keys.contains(&KeyCode::BTN_SOUTH) && !keys.contains(&KeyCode::BTN_TRIGGER) {
            return None;
        }
        let axes: Vec<Axis> =
            device.supported_absolute_axes().into_iter().flat_map(|axes| axes.iter()).collect();
        let controls = Controls::new(keys, &axes);
        let id = device.input_id();
        let entry = database::find([id.bus_type().0, id.vendor(), id.product(), id.version()]);
        // The same pad has other buttons over Bluetooth than over USB.
        let model = format!(
            "{} ({:x}:{:04x}:{:04x})",
            device.name().unwrap_or_default(),
            id.bus_type().0,
            id.vendor(),
            id.product()
        );
        Some(Self {
            inode,
            layout: controls.layout(entry),
            controls,
            model,
            is_known: entry.is_some(),
            device,
            rumble: None,
        })
    }

    /// `None` once it has been unplugged.
    fn read(&self) -> Option<(Pad, RawPad)> {
        let keys = self.device.get_key_state().ok()?;
        let axes = self.device.get_abs_state().ok()?;
        let position = |code: &Axis| {
            let axis = axes[usize::from(code.0)];
            let range = axis.maximum as f32 - axis.minimum as f32;
            if range > 0.0 { 2.0 * (axis.value as f32 - axis.minimum as f32) / range - 1.0 } else { 0.0 }
        };
        let buttons = self.controls.keys.iter().map(|&key| f32::from(keys.contains(key)));
        let values: Vec<f32> =
            buttons.chain(self.controls.axes.iter().chain(&self.controls.hats).map(position)).collect();
        let id = self.inode as u32;
        Some((
            self.layout.pad(id, &values),
            RawPad { id, model: self.model.clone(), is_known: self.is_known, values },
        ))
    }
}

#[derive(Default)]
pub(super) struct Source {
    open: Vec<Open>,
    /// The inodes of devices that are not gamepads. Opening a device can be slow, so these are not opened again.
    others: HashSet<u64>,
    searched: Option<Instant>,
}

impl Source {
    pub(super) fn read(&mut self) -> Vec<(Pad, RawPad)> {
        if self.searched.is_none_or(|at| at.elapsed() > SEARCH_INTERVAL) {
            self.searched = Some(Instant::now());
            self.search();
        }
        let mut pads = Vec::new();
        self.open.retain(|open| open.read().map(|pad| pads.push(pad)).is_some());
        pads
    }

    pub(super) fn rumble(&mut self, magnitude: u16, milliseconds: u16) {
        let data = FFEffectData {
            direction: 0,
            trigger: FFTrigger::default(),
            replay: FFReplay { length: milliseconds, delay: 0 },
            kind: FFEffectKind::Rumble { strong_magnitude: magnitude, weak_magnitude: magnitude },
        };
        for open in &mut self.open {
            // A pad has room for few effects, and one with no motor refuses them all.
            open.rumble = None;
            open.rumble = open.device.upload_ff_effect(data).ok();
            if let Some(effect) = &mut open.rumble {
                effect.play(1).ok();
            }
        }
    }

    /// Opens newly connected gamepads. A new device's permissions may not be set yet, so a failure to open it is
    /// retried in the next search.
    fn search(&mut self) {
        for entry in std::fs::read_dir("/dev/input").into_iter().flatten().flatten() {
            let Ok(inode) = entry.metadata().map(|file| file.ino()) else { continue };
            let is_known = self.others.contains(&inode) || self.open.iter().any(|open| open.inode == inode);
            if is_known || !entry.file_name().as_encoded_bytes().starts_with(b"event") {
                continue;
            }
            match Device::open(entry.path()).map(|device| Open::new(inode, device)) {
                Ok(Some(open)) => self.open.push(open),
                Ok(None) => drop(self.others.insert(inode)),
                Err(_) => {}
            }
        }
    }
}

#[test]
fn controls_are_numbered_as_sdl_numbers_them_and_an_unknown_pad_goes_by_the_kernels_names() {
    use arcade_ui::input::PadButton;
    let keys = vec![KeyCode::KEY_RECORD, KeyCode::BTN_SOUTH, KeyCode::BTN_START];
    let controls =
        Controls::new(keys, &[Axis::ABS_X, Axis::ABS_Z, Axis::ABS_RX, Axis::ABS_HAT0Y, Axis::ABS_MISC]);
    assert_eq!(controls.keys, [KeyCode::BTN_SOUTH, KeyCode::BTN_START, KeyCode::KEY_RECORD]);
    let pad = controls.layout(None).pad(0, &[0.0, 1.0, 1.0, 0.5, -1.0, -0.25, 1.0, 0.0, 1.0]);
    assert_eq!(
        (pad.axes, pad.buttons),
        ([0.5, 0.0, -0.25, 0.0], PadButton::Start.bit() | PadButton::Down.bit())
    );
}
