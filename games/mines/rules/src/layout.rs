//! Where the mines are, and how they are scattered.

use sim::Random;

use crate::design::Design;
use crate::{Cell, LayoutError, Size, SizeError, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    size: Size,
    /// One bit for each cell in row order, top bit first. Bits past the last cell are zero.
    bits: Vec<u8>,
    pub(crate) design: Design,
}

impl Layout {
    /// Builds a layout from one answer for each cell, in row order.
    pub fn new(width: u32, height: u32, is_mine: impl Iterator<Item = bool>) -> Result<Self, SizeError> {
        let mut layout = Self::clear(Size::new(width, height, 0)?);
        let mut mines = 0;
        for (index, _) in is_mine.take(layout.size.cells() as usize).enumerate().filter(|&(_, mine)| mine) {
            layout.flip(index);
            mines += 1;
        }
        layout.size = Size::new(width, height, mines)?;
        Ok(layout)
    }

    pub fn with_mines(
        width: u32,
        height: u32,
        mines: impl IntoIterator<Item = Cell>,
    ) -> Result<Self, LayoutError> {
        let mut layout = Self::clear(Size::new(width, height, 0)?);
        let mut count = 0;
        for mine in mines {
            if !layout.size.contains(mine) {
                return Err(LayoutError::Outside(mine));
            } else if layout.is_mine(mine) {
                return Err(LayoutError::Twice(mine));
            }
            layout.flip(layout.size.index(mine));
            count += 1;
        }
        layout.size = Size::new(width, height, count)?;
        Ok(layout)
    }

    /// Places the mines so that every layout that leaves `spared` clear is equally likely. There must be
    /// room for them.
    pub(crate) fn scatter(size: Size, spared: &[Cell], random: &mut Random) -> Self {
        let spared: Vec<usize> = spared.iter().map(|&cell| size.index(cell)).collect();
        let room = size.cells() - spared.len() as u32;
        // Drawing until a free cell comes up is quick while half are free, so a dense board draws its
        // safe cells instead.
        let dense = size.mines() > room / 2;
        let mut layout = Self::clear(size);
        let mut left = if dense { room - size.mines() } else { size.mines() };
        while left > 0 {
            let index = random.below(size.cells()) as usize;
            if !layout.bit(index) && !spared.contains(&index) {
                layout.flip(index);
                left -= 1;
            }
        }
        if dense {
            for byte in layout.bits.iter_mut() {
                *byte = !*byte;
            }
            let padding = size.cells() as usize..layout.bits.len() * 8;
            for index in spared.into_iter().chain(padding) {
                layout.flip(index);
            }
        }
        layout
    }

    /// The layout with these [`bits`](Self::bits), if they are right for `size`.
    pub(crate) fn from_bits(size: Size, bits: Vec<u8>) -> Option<Self> {
        let mines: u64 = bits.iter().map(|byte| u64::from(byte.count_ones())).sum();
        let fits = bits.len() == size.cells().div_ceil(8) as usize && mines == u64::from(size.mines());
        let layout = fits.then_some(Self { size, bits, design: Design::default() })?;
        let mut padding = size.cells() as usize..layout.bits.len() * 8;
        padding.all(|index| !layout.bit(index)).then_some(layout)
    }

    /// The same mines in another shape, or under another rule. The twists stay unless the rule changes.
    pub fn varied(self, variant: Variant) -> Result<Self, SizeError> {
        let has_new_rule = variant.rule != self.size.rule();
        let mut layout = Self { size: self.size.varied(variant)?, ..self };
        if has_new_rule {
            let mut random = layout.random();
            layout.draw_twists(&mut random);
        }
        Ok(layout)
    }

    /// Random numbers that follow from the mines alone.
    pub(crate) fn random(&self) -> Random {
        Random::new(self.bits.iter().fold(0, |seed, &byte| Random::new(seed ^ u64::from(byte)).bits()))
    }

    /// The same board with its mines elsewhere. There must be as many.
    pub(crate) fn with_mines_where(&self, is_mine: impl Fn(Cell) -> bool) -> Self {
        let mut layout = Self { design: self.design.clone(), ..Self::clear(self.size) };
        for (index, _) in self.size.all_cells().enumerate().filter(|&(_, cell)| is_mine(cell)) {
            layout.flip(index);
        }
        layout
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.bit(self.size.index(cell))
    }

    pub(crate) fn bits(&self) -> &[u8] {
        &self.bits
    }

    /// The row-order place of every mine.
    pub(crate) fn mines(&self) -> impl Iterator<Item = usize> {
        let occupied = self.bits.iter().enumerate().filter(|&(_, &byte)| byte != 0);
        occupied.flat_map(|(at, _)| at * 8..at * 8 + 8).filter(|&index| self.bit(index))
    }

    fn clear(size: Size) -> Self {
        Self { size, bits: vec![0; size.cells().div_ceil(8) as usize], design: Design::default() }
    }

    fn bit(&self, index: usize) -> bool {
        self.bits[index / 8] & (0x80 >> (index % 8)) != 0
    }

    fn flip(&mut self, index: usize) {
        self.bits[index / 8] ^= 0x80 >> (index % 8);
    }
}
