//! What the player brings by a drop, a paste or a dialog, and who gets it.

use arcade_ui::{Message, OpenedFile};
use egui::Event;
use store::Transfer;

use super::{Arcade, cabinets};
use crate::together::Invitation;

impl Arcade {
    /// Hands an opened file or pasted text to the import, to the game in view or, from the hall, to the game that
    /// recognises it. If none does, it goes to the minesweeper, which opens many kinds of file.
    pub(super) fn take_opened_file(&mut self, ctx: &egui::Context) {
        let as_file = |event: &Event| match event {
            Event::Paste(text) => {
                Some(OpenedFile::file(self.shell.text.get("pasted-text"), Ok(text.clone().into())))
            }
            _ => None,
        };
        let pasted =
            ctx.input(|input| input.events.iter().find_map(as_file)).filter(|_| !ctx.text_edit_focused());
        let Some(opened) = pasted.or_else(|| self.shell.host.opened()) else { return };
        if self.take_invitation(&opened) {
            return;
        }
        // From the hall a file may be an export or a pack, and neither can be checked without Kaiku.
        if self.awaits_kaiku && self.in_hall {
            return self.shell.notices.inform(Message::new("still-loading").with("name", opened.name));
        }
        let is_for_import = self.settings.is_some() || opened.contents.as_deref().is_ok_and(store::is_export);
        if is_for_import {
            return self.import(opened);
        }
        let owner = self.cabinets.iter().position(|cabinet| cabinet.recognises(&opened));
        let cabinet = if self.in_hall { owner.unwrap_or(0) } else { self.current };
        if self.cabinets[cabinet].open(&opened, &mut self.shell) {
            self.current = cabinet;
            self.in_hall = false;
        }
    }

    /// Returns whether the file is dealt with. Among the screens of playing together, only an invitation can be opened.
    fn take_invitation(&mut self, opened: &OpenedFile) -> bool {
        const LONGEST_MESSAGE: usize = 4096;
        let bytes = opened.contents.as_deref().ok().filter(|bytes| bytes.len() <= LONGEST_MESSAGE);
        let read = if self.shows_together { Invitation::read } else { Invitation::in_a_link };
        match bytes.and_then(|bytes| read(&store::decode_text(bytes))) {
            Some(invitation) if self.together.offer(&invitation) => {
                self.suspend(self.shell.now);
                self.settings = None;
                self.shows_together = true;
            }
            Some(_) => self.shell.notices.inform(Message::new("room-leave-first")),
            None if self.shows_together => {
                self.shell.notices.inform(Message::new("open-from-hall").with("name", &opened.name))
            }
            None => return false,
        }
        true
    }

    /// Starts an import, but only from the hall, because the cabinets are rebuilt afterwards.
    fn import(&mut self, OpenedFile { name, contents, .. }: OpenedFile) {
        match contents {
            _ if !self.in_hall => {
                self.shell.notices.inform(Message::new("open-from-hall").with("name", name))
            }
            Ok(bytes) => {
                self.suspend(self.shell.now);
                self.shell.archive.import(bytes);
                self.is_importing = true;
            }
            Err(cause) => self.shell.notices.warn(Message::new("not-imported").because(cause.into())),
        }
    }

    pub(super) fn finish_transfer(&mut self) {
        let shell = &mut self.shell;
        let transfer = shell.archive.transfer();
        self.is_importing &= !matches!(transfer, Some(Transfer::Imported(_)));
        match transfer {
            Some(Transfer::Exported(Ok((packed, bytes)))) => {
                shell.host.offer_file(&format!("pelihalli-{}.json", store::Day::today()), bytes);
                if !packed.left_out.is_empty() {
                    shell.notices.warn(crate::transfer::left_out(&packed.left_out));
                }
            }
            Some(Transfer::Imported(Ok(unpacked))) => {
                shell.take_settings();
                self.cabinets = cabinets(shell, None).0;
                self.together.reload(shell);
                for message in crate::transfer::imported(&unpacked) {
                    shell.notices.inform(message);
                }
            }
            Some(Transfer::Exported(Err(cause))) => shell.notices.warn(crate::transfer::not_exported(cause)),
            Some(Transfer::Imported(Err(error))) => shell.notices.warn(crate::transfer::not_imported(error)),
            None => {}
        }
    }
}
