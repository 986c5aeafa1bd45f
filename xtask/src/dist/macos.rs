//! The application bundle for macOS.

use std::fs;
use std::path::Path;

use anyhow::Result;
use icns::{IconFamily, Image, PixelFormat};

use super::{place, template};

pub(super) fn lay_out(folder: &Path, program: &Path, notices: &str) -> Result<()> {
    let contents = folder.join("Pelihalli.app/Contents");
    fs::copy(program, place(&contents, "MacOS/pelihalli")?)?;
    fs::write(contents.join("Info.plist"), template("Info.plist")?)?;
    fs::write(place(&contents, "Resources/NOTICES.txt")?, notices)?;
    let mut icons = IconFamily::new();
    for side in [32, 128, 512] {
        icons.add_icon(&Image::from_data(
            PixelFormat::RGBA,
            side,
            side,
            crate::icon::pixels(side as usize),
        )?)?;
    }
    Ok(icons.write(fs::File::create(contents.join("Resources/pelihalli.icns"))?)?)
}

#[test]
fn the_bundle_has_the_files_that_its_list_names() {
    let folder = tempfile::tempdir().unwrap();
    lay_out(folder.path(), &crate::process::root().join("LICENSE"), "").unwrap();
    let contents = folder.path().join("Pelihalli.app/Contents");
    let list = fs::read_to_string(contents.join("Info.plist")).unwrap();
    let value = |key: &str| list.split_once(key).unwrap().1.split(['<', '>']).nth(4).unwrap();
    assert!(contents.join("MacOS").join(value("CFBundleExecutable")).is_file());
    let icons = fs::File::open(contents.join("Resources").join(value("CFBundleIconFile"))).unwrap();
    assert_eq!(IconFamily::read(icons).unwrap().available_icons().len(), 3);
    assert_eq!(value("CFBundleShortVersionString"), super::VERSION);
}
