//! The layouts of SDL's database of controllers.

use arcade_ui::input::{PadButton, PadLayout, PadLink, PadPart};

const DATABASE: &str = include_str!("../../../data/gamecontrollerdb.txt");
/// The database's names for [`PadButton::ALL`], and for a pad's axes.
const BUTTONS: &str = "a b x y leftshoulder rightshoulder lefttrigger righttrigger back start leftstick rightstick \
    dpup dpdown dpleft dpright";
const AXES: [&str; 4] = ["leftx", "lefty", "rightx", "righty"];

/// A pad's values are its buttons, then its axes, and then each hat's x and y.
#[derive(Clone, Copy)]
pub(super) struct Counts {
    pub buttons: u16,
    pub axes: u16,
}

/// The entry for a bus, a vendor, a product and a version. Firmware changes the version, so the nearest will do.
pub(super) fn find(id: [u16; 4]) -> Option<&'static str> {
    let id_of = |line: &str| {
        let word = |place: usize| {
            u16::from_str_radix(line.get(8 * place..8 * place + 4)?, 16).ok().map(u16::swap_bytes)
        };
        Some([word(0)?, word(1)?, word(2)?, word(3)?])
    };
    let alike =
        DATABASE.lines().filter_map(|line| Some((line, id_of(line).filter(|other| other[..3] == id[..3])?)));
    alike.min_by_key(|(_, other)| other[3].abs_diff(id[3])).map(|(line, _)| line)
}

/// A source such as `b3`, `h0.4`, `-a1` or `a2~`: the place of its value, and the ends of that value's range.
fn source(text: &str, Counts { buttons, axes }: Counts) -> Option<(u16, [f32; 2])> {
    let number = |prefix: &str| text.trim_end_matches('~').strip_prefix(prefix)?.parse::<u16>().ok();
    if let Some((hat, way)) = text.strip_prefix('h').and_then(|rest| rest.split_once('.')) {
        let (offset, end) = match way {
            "1" => (1, -1.0),
            "2" => (0, 1.0),
            "4" => (1, 1.0),
            "8" => (0, -1.0),
            _ => return None,
        };
        return Some((buttons + axes + 2 * hat.parse::<u16>().ok()? + offset, [0.0, end]));
    } else if let Some(button) = number("b") {
        return (button < buttons).then_some((button, [0.0, 1.0]));
    }
    let ranges = [("a", [-1.0, 1.0]), ("+a", [0.0, 1.0]), ("-a", [0.0, -1.0])];
    let (axis, mut range) = ranges.into_iter().find_map(|(prefix, range)| Some((number(prefix)?, range)))?;
    if text.ends_with('~') {
        range.reverse();
    }
    (axis < axes).then_some((buttons + axis, range))
}

pub(super) fn layout(entry: &str, counts: Counts) -> PadLayout {
    let mut links = Vec::new();
    for (name, text) in entry.split(',').skip(2).filter_map(|field| field.split_once(':')) {
        let Some((index, [from, to])) = source(text, counts) else { continue };
        let mut link = |part, rest, active| links.push(PadLink { part, index, rest, active });
        let axis =
            AXES.iter().position(|&axis| axis == name.trim_start_matches(['+', '-'])).map(|axis| axis as u8);
        match (BUTTONS.split(' ').position(|button| button == name), axis) {
            (Some(button), _) => link(PadPart::Button(PadButton::ALL[button]), from, to),
            (_, Some(axis)) if name.starts_with('+') => link(PadPart::More(axis), from, to),
            (_, Some(axis)) if name.starts_with('-') => link(PadPart::Less(axis), from, to),
            (_, Some(axis)) => {
                link(PadPart::Less(axis), from.midpoint(to), from);
                link(PadPart::More(axis), from.midpoint(to), to);
            }
            (None, None) => {}
        }
    }
    PadLayout(links)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_xbox_pad_of_any_firmware_has_its_layout() {
        for version in [0x0110, 0x0111] {
            let layout = layout(find([3, 0x045E, 0x028E, version]).unwrap(), Counts { buttons: 11, axes: 6 });
            let mut values = [0.0; 19];
            values[2] = 1.0;
            values[11..].copy_from_slice(&[0.0, -0.5, -1.0, 0.25, 0.0, 1.0, -1.0, 0.0]);
            let pad = layout.pad(0, &values);
            assert_eq!(pad.axes, [0.0, -0.5, 0.25, 0.0]);
            assert_eq!(
                pad.buttons,
                PadButton::X.bit() | PadButton::RightTrigger.bit() | PadButton::Left.bit()
            );
        }
        assert_eq!(find([3, 0x045E, 0xFFFF, 0]), None);
    }

    #[test]
    fn every_source_in_the_database_is_understood() {
        let fields = DATABASE
            .lines()
            .skip(1)
            .flat_map(|line| line.split(',').skip(2))
            .filter_map(|field| field.split_once(':'));
        let counts = Counts { buttons: 1000, axes: 1000 };
        let unread: Vec<_> =
            fields.filter(|&(name, text)| name != "platform" && source(text, counts).is_none()).collect();
        assert!(DATABASE.lines().count() > 700 && unread.is_empty(), "{unread:?}");
    }
}
