//! The installed packs, and the content built from those that are switched on.

use std::collections::BTreeMap;
use std::sync::Arc;

use arcade_ui::{Language, Shell};
use serde::{Deserialize, Serialize};
use space_player::pack::{Faults, Pack};
use space_player::{Content, Id};
use store::{Archive, Document, Stamp};

const FOLDER: &str = "space-packs/";
pub(crate) const KIND: store::Kind = store::Kind::of::<PackFile>(FOLDER);

#[derive(Serialize, Deserialize)]
struct PackFile {
    /// Packs are loaded in the order in which they were first installed.
    installed: Stamp,
    /// Of two packs with the same name, the one updated later is used.
    updated: Stamp,
    files: BTreeMap<String, String>,
}

impl Document for PackFile {
    const VERSION: u32 = 1;
    const LARGEST: usize = 32 << 20;
}

pub(crate) struct Installed {
    pub pack: Pack,
    /// Why the pack is left out although it is switched on.
    pub faults: Option<Faults>,
    installed: Stamp,
    updated: Stamp,
    /// The pack's stored file, and those of any older versions that an import has brought.
    files: Vec<String>,
}

pub(crate) struct Library {
    installed: Vec<Installed>,
    off: Vec<Id>,
    content: Arc<Content>,
}

impl Library {
    pub(crate) fn open(shell: &mut Shell, off: Vec<Id>) -> Self {
        let mut found = Vec::new();
        for file in shell.archive.names_in(FOLDER) {
            let revive =
                |stored: PackFile| Some((stored.installed, stored.updated, Pack::new(stored.files).ok()?));
            if let Some((installed, updated, pack)) = shell.archive.take(&file, revive) {
                found.push(Installed { pack, faults: None, installed, updated, files: vec![file] });
            }
        }
        sim::sort_by_key(&mut found, |one| one.updated);
        let mut installed: Vec<Installed> = Vec::new();
        for mut newer in found {
            for older in installed.extract_if(.., |older| older.pack.name() == newer.pack.name()) {
                newer.files.extend(older.files);
            }
            installed.push(newer);
        }
        sim::sort_by_key(&mut installed, |one| one.installed);
        let mut library = Self { installed, off, content: Content::base() };
        library.load(shell);
        library
    }

    pub(crate) fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub(crate) fn installed(&self) -> &[Installed] {
        &self.installed
    }

    /// The names of those that the player has switched off.
    pub(crate) fn off(&self) -> &[Id] {
        &self.off
    }

    /// Rebuilds the content from the packs that are on. A pack that conflicts with those before it is left out.
    fn load(&mut self, shell: &mut Shell) {
        if !self.content.is_base_game() {
            self.content = Content::base();
        }
        let mut packs = Vec::new();
        for one in &mut self.installed {
            one.faults = None;
            if self.off.contains(&one.pack.name()) {
                continue;
            }
            packs.push(one.pack.clone());
            match Content::with_packs(&packs) {
                Ok(content) => self.content = content,
                Err(faults) => {
                    one.faults = Some(faults);
                    packs.pop();
                }
            }
        }
        let files = self.content.messages().iter();
        shell.add_messages(
            files
                .filter_map(|file| Some((Language::tagged(&file.language)?, Arc::clone(&file.source))))
                .collect(),
        );
    }

    /// Installs a pack in place of any with the same name, and switches it on. A pack with faults changes nothing.
    pub(crate) fn install(&mut self, pack: Pack, shell: &mut Shell) -> Result<(), Faults> {
        let name = pack.name();
        let place =
            self.installed.iter().position(|one| one.pack.name() == name).unwrap_or(self.installed.len());
        let before = self.installed[..place]
            .iter()
            .filter(|one| one.faults.is_none() && !self.off.contains(&one.pack.name()));
        Content::with_packs(&before.map(|one| one.pack.clone()).chain([pack.clone()]).collect::<Vec<_>>())?;
        if self.installed.get(place).is_none_or(|old| old.pack != pack) {
            let updated =
                Stamp::after(self.installed.iter().map(|one| one.updated).max().unwrap_or_default());
            // An update keeps its place, so that the packs which build on it still come after it.
            let installed = self.installed.get(place).map_or(updated, |old| old.installed);
            let file = format!("{FOLDER}{name}-{}.json", &store::fresh_id()[..8]);
            shell.archive.write(&file, &PackFile { installed, updated, files: pack.files().clone() });
            self.delete(name, &shell.archive);
            self.installed
                .insert(place, Installed { pack, faults: None, installed, updated, files: vec![file] });
        }
        self.switch(name, true, shell);
        Ok(())
    }

    pub(crate) fn switch(&mut self, name: Id, is_on: bool, shell: &mut Shell) {
        self.off.retain(|&off| off != name);
        if !is_on {
            self.off.push(name);
        }
        self.load(shell);
    }

    fn delete(&mut self, name: Id, archive: &Archive) {
        for file in self.installed.extract_if(.., |one| one.pack.name() == name).flat_map(|one| one.files) {
            archive.remove::<PackFile>(&file);
        }
    }

    pub(crate) fn remove(&mut self, name: Id, shell: &mut Shell) {
        self.delete(name, &shell.archive);
        self.off.retain(|&off| off != name);
        self.load(shell);
    }
}
