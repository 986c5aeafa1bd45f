//! A second solver, which shares nothing with the real one but the neighbours. It opens a cell in the real game once it
//! has tried a mine there, and found no layout that fits.

use mines_rules::*;

use crate::play;

struct Search<'a> {
    around: &'a [Vec<usize>],
    numbers: Vec<Option<i32>>,
    /// By how much every number is wrong.
    error: i32,
    mines: i32,
    is_mine: Vec<Option<bool>>,
    steps_left: u32,
}

impl Search<'_> {
    fn can_be_met(&self, cell: usize) -> bool {
        let Some(number) = self.numbers[cell] else { return true };
        let count =
            |value| self.around[cell].iter().filter(|&&near| self.is_mine[near] == value).count() as i32;
        let range = count(Some(true))..=count(Some(true)) + count(None);
        range.contains(&(number - self.error)) || range.contains(&(number + self.error))
    }

    fn allows(&mut self, cell: usize, is_mine: bool) -> bool {
        self.is_mine[cell] = Some(is_mine);
        let is_allowed = self.around[cell].iter().all(|&near| self.can_be_met(near));
        self.is_mine[cell] = None;
        is_allowed
    }

    /// Whether `order`, which are the unknown cells beside numbers, can be filled in. Also true once the steps run out.
    fn fits(&mut self, order: &[usize], mines_left: i32, unknown: i32) -> bool {
        if !(0..=unknown).contains(&mines_left) {
            return false;
        }
        self.steps_left = self.steps_left.saturating_sub(1);
        let Some((&cell, rest)) = order.split_first().filter(|_| self.steps_left > 0) else { return true };
        [false, true].into_iter().any(|is_mine| self.fits_with(cell, is_mine, rest, mines_left, unknown))
    }

    fn fits_with(
        &mut self,
        cell: usize,
        is_mine: bool,
        rest: &[usize],
        mines_left: i32,
        unknown: i32,
    ) -> bool {
        let is_allowed = self.allows(cell, is_mine);
        self.is_mine[cell] = Some(is_mine);
        let fits = is_allowed && self.fits(rest, mines_left - i32::from(is_mine), unknown - 1);
        self.is_mine[cell] = None;
        fits
    }

    /// The unknown cells beside numbers, those that numbers join to `first` most closely first.
    fn order_from(&self, first: usize, touched: &[usize]) -> Vec<usize> {
        let mut is_listed: Vec<bool> = self.is_mine.iter().map(Option::is_some).collect();
        let mut order = Vec::new();
        let mut next = 0;
        for &root in [first].iter().chain(touched) {
            order.extend((!std::mem::replace(&mut is_listed[root], true)).then_some(root));
            while let Some(&cell) = order.get(next) {
                let numbers = self.around[cell].iter().filter(|&&near| self.numbers[near].is_some());
                let joined = numbers.flat_map(|&number| &self.around[number]);
                order.extend(joined.filter(|&&other| !std::mem::replace(&mut is_listed[other], true)));
                next += 1;
            }
        }
        order
    }

    /// Settles some cell by showing that it cannot be other than it is. The truth only says which way to try.
    fn prove_some(&mut self, truth: &[bool]) -> bool {
        let unknown: Vec<usize> = (0..truth.len()).filter(|&cell| self.is_mine[cell].is_none()).collect();
        let is_touched = |&cell: &usize| self.around[cell].iter().any(|&near| self.numbers[near].is_some());
        let touched: Vec<usize> = unknown.iter().copied().filter(is_touched).collect();
        let mut has_proved = false;
        for &cell in &touched {
            if !self.allows(cell, !truth[cell]) {
                self.is_mine[cell] = Some(truth[cell]);
                has_proved = true;
            }
        }
        let mines_left =
            self.mines - self.is_mine.iter().filter(|&&known| known == Some(true)).count() as i32;
        has_proved
            || [100, 10_000, 1_000_000, 100_000_000].into_iter().any(|steps| {
                unknown.iter().any(|&cell| {
                    self.steps_left = steps;
                    let order = self.order_from(cell, &touched);
                    let is_proved =
                        !self.fits_with(cell, !truth[cell], &order[1..], mines_left, unknown.len() as i32);
                    self.is_mine[cell] = is_proved.then_some(truth[cell]);
                    is_proved
                })
            })
    }
}

pub(crate) fn clears(layout: &Layout, start: Option<Cell>) -> bool {
    let size = layout.size();
    let cells: Vec<Cell> = size.all_cells().collect();
    let index = |cell: Cell| (cell.y * size.width() as i32 + cell.x) as usize;
    let around: Vec<Vec<usize>> =
        cells.iter().map(|&cell| size.neighbours(cell).map(index).collect()).collect();
    let truth: Vec<bool> = cells.iter().map(|&cell| layout.is_mine(cell)).collect();
    let mut game = Mines::new(Setup::Fixed(layout.clone()));
    let mut search = Search {
        around: &around,
        numbers: vec![None; cells.len()],
        error: (size.rule() == Rule::Liar).into(),
        mines: size.mines() as i32,
        is_mine: cells.iter().map(|&cell| (Some(cell) == start).then_some(false)).collect(),
        steps_left: 0,
    };
    loop {
        for (&cell, _) in cells.iter().zip(&search.is_mine).filter(|(_, known)| **known == Some(false)) {
            play(&mut game, Move::Open(cell));
        }
        for (at, face) in
            cells.iter().filter_map(|&cell| game.face(cell)).enumerate().filter(|(_, face)| face.is_open())
        {
            search.numbers[at] = face.number().map(i32::from);
            search.is_mine[at] = Some(false);
        }
        if game.status() != Status::Playing || !search.prove_some(&truth) {
            return game.status() == Status::Won;
        }
    }
}

#[test]
fn the_checker_refuses_what_needs_a_guess() {
    let size = Size::new(6, 5, 6).unwrap();
    for variant in Variant::all().filter(|variant| variant.rule != Rule::Fair) {
        let mut refused = 0;
        for seed in 0..60 {
            let setup =
                Setup::Random { size: size.varied(variant).unwrap(), first_click: FirstClick::Opening, seed };
            let layout = setup.layout_for(size.middle(), &|| false).unwrap();
            let is_cleared = clears(&layout, Some(size.middle()));
            assert_eq!(is_cleared, needs_no_guess(&layout, size.middle()), "{variant:?}, seed {seed}");
            refused += u32::from(!is_cleared);
        }
        assert!(refused > 0, "{variant:?}");
    }
}

#[test]
fn it_clears_a_thousand_no_guess_boards_of_each_shape_and_rule() {
    for variant in Variant::all() {
        let size = Preset::Beginner.on(variant);
        for seed in 0..1000 {
            let layout = Setup::Random { size, first_click: FirstClick::NoGuess, seed }
                .layout_for(size.middle(), &|| false);
            assert!(clears(&layout.unwrap(), Some(size.middle())), "{variant:?}, seed {seed}");
        }
    }
}

#[test]
fn it_clears_mended_boards_of_expert_size() {
    for (variant, seed) in Variant::all().flat_map(|variant| (0..5).map(move |seed| (variant, seed))) {
        let size = Preset::Expert.on(variant);
        let setup = Setup::Random { size, first_click: FirstClick::Graded(Step::Two), seed };
        assert!(
            clears(&setup.layout_for(size.middle(), &|| false).unwrap(), Some(size.middle())),
            "{variant:?}"
        );
    }
}
