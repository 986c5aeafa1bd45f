//! Reads big-endian fields, and says where and in what a file fails.

use super::{Flaw, FormatError, Place};
use crate::{Cell, Layout};

pub(super) type Read<T> = Result<T, FormatError>;

pub(super) struct Bytes<'a> {
    format: &'static str,
    all: &'a [u8],
    pub at: usize,
    /// The name of the part being read, for the error message if the file ends there.
    pub part: &'static str,
}

impl<'a> Bytes<'a> {
    pub(super) fn new(format: &'static str, all: &'a [u8]) -> Self {
        Self { format, all, at: 0, part: "header" }
    }

    pub(super) fn error(&self, flaw: impl Into<Flaw>) -> FormatError {
        FormatError::Damaged {
            format: self.format,
            place: Place::Byte(self.at.min(self.all.len())),
            flaw: flaw.into(),
        }
    }

    pub(super) fn cut_short(&self) -> FormatError {
        self.error(Flaw::CutShort(self.part))
    }

    pub(super) fn rest(&self) -> &'a [u8] {
        self.all.get(self.at..).unwrap_or_default()
    }

    pub(super) fn take(&mut self, count: usize) -> Read<&'a [u8]> {
        let taken = self.rest().get(..count).ok_or_else(|| self.cut_short())?;
        self.at += count;
        Ok(taken)
    }

    /// Reads an unsigned number of one to four bytes.
    pub(super) fn number(&mut self, bytes: usize) -> Read<u32> {
        Ok(self.take(bytes)?.iter().fold(0, |number, &byte| number << 8 | u32::from(byte)))
    }

    pub(super) fn signed(&mut self) -> Read<i32> {
        Ok((self.number(2)? as i16).into())
    }

    /// Reads a length, and then that many bytes.
    pub(super) fn counted(&mut self, length_bytes: usize) -> Read<&'a [u8]> {
        let length = self.number(length_bytes)?;
        self.take(length as usize)
    }

    /// Reads a zero-terminated string, and returns it without the zero.
    pub(super) fn string(&mut self) -> Read<&'a [u8]> {
        let length = self.rest().iter().position(|&byte| byte == 0).ok_or_else(|| self.cut_short())?;
        Ok(&self.take(length + 1)?[..length])
    }

    /// Reads `count` cells, each as a pair of bytes.
    pub(super) fn cells(&mut self, count: u32) -> Read<impl Iterator<Item = Cell> + use<'a>> {
        Ok(self.take(2 * count as usize)?.chunks(2).map(|pair| Cell::new(pair[0].into(), pair[1].into())))
    }

    pub(super) fn layout(
        &self,
        width: u32,
        height: u32,
        mines: impl IntoIterator<Item = Cell>,
    ) -> Read<Layout> {
        Layout::with_mines(width, height, mines).map_err(|error| self.error(error))
    }
}
