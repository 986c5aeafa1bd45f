//! An umpire, and the views of those who play its field or watch.
#![cfg(test)]

use mines_rules::online::{Audience, Contest, PENALTY_MS, Report, SPARE_LIVES, Umpire, View};
use mines_rules::{Cell, Face, FirstClick, Layout, Move, Preset, Setup};
use sim::Random;

/// Two players, and a watcher after them.
struct Table {
    umpire: Umpire,
    layout: Layout,
    views: Vec<View>,
    clock_ms: i64,
}

impl Table {
    fn new(contest: Contest, seed: u64) -> Self {
        let size = Preset::Intermediate.size();
        let setup = Setup::Random { size, first_click: FirstClick::NoGuess, seed };
        let layout = setup.layout_for(size.middle(), &|| false).unwrap();
        let umpire = Umpire::new(contest, layout.clone(), size.middle(), 2);
        let mut table = Self { umpire, layout, views: Vec::new(), clock_ms: -1 };
        assert!(!table.umpire.begins(-1) && open_cells(&table.welcomed(0)).is_empty());
        assert_eq!(table.umpire.hear(0, Report::Open(Cell::new(0, 0)), -1), []);
        table.clock_ms = 0;
        assert!(table.umpire.begins(0));
        table.views = (0..3).map(|place| table.welcomed(place)).collect();
        table
    }

    fn welcomed(&self, place: usize) -> View {
        let updates = self.umpire.welcome(Some(place).filter(|&place| place < 2), self.clock_ms);
        let mut view = View::new(&updates[0]).unwrap();
        for update in updates {
            view.hear(update).unwrap();
        }
        view
    }

    fn report(&mut self, seat: usize, report: Report) {
        for (audience, update) in self.umpire.hear(seat, report, self.clock_ms) {
            for view in &mut self.views {
                if [Audience::Everybody, view.seat.map_or(Audience::Watchers, Audience::Seat)]
                    .contains(&audience)
                {
                    view.hear(update.clone()).unwrap();
                }
            }
        }
    }

    fn hidden(&self, seat: usize, is_mine: bool) -> Option<Cell> {
        let is_it = |&cell: &Cell| {
            self.views[seat].shown.face(cell) == Some(Face::Hidden) && self.layout.is_mine(cell) == is_mine
        };
        self.layout.size().all_cells().find(is_it)
    }
}

fn faces(view: &View) -> Vec<Face> {
    view.shown.size().all_cells().filter_map(|cell| view.shown.face(cell)).collect()
}

fn open_cells(view: &View) -> Vec<Cell> {
    view.shown.size().all_cells().filter(|&cell| view.shown.face(cell).is_some_and(Face::is_open)).collect()
}

#[test]
fn a_racer_learns_nothing_from_another_and_a_watcher_only_what_all_know() {
    let mut table = Table::new(Contest::Race, 1);
    let start = faces(&table.views[1]);
    table.report(0, Report::Flag(table.hidden(0, true).unwrap(), true));
    table.report(0, Report::Point(Cell::new(1, 1)));
    table.clock_ms = 700;
    while let Some(cell) = table.hidden(0, false) {
        table.report(0, Report::Open(cell));
    }
    assert!(
        faces(&table.views[1]) == start
            && faces(&table.views[2]) == start
            && table.views[1].cursors == [None; 2]
    );
    let standings = &table.views[1].standings;
    assert_eq!((standings[0].left, standings[0].ended_ms, standings[1].opened), (0, Some(700), 0));
    table.report(1, Report::Open(table.hidden(1, false).unwrap()));
    assert!(faces(&table.views[2]) != start && faces(&table.views[2]) == faces(&table.views[1]));
}

#[test]
fn a_mine_holds_a_racer_and_stays_marked() {
    let mut table = Table::new(Contest::Race, 2);
    let mine = table.hidden(0, true).unwrap();
    table.report(0, Report::Open(mine));
    let safe = table.hidden(0, false).unwrap();
    for (clock_ms, is_open) in [(PENALTY_MS - 1, false), (PENALTY_MS, true)] {
        table.clock_ms = clock_ms.into();
        table.report(0, Report::Open(safe));
        table.report(0, Report::Flag(mine, false));
        assert_eq!(open_cells(&table.views[0]).contains(&safe), is_open);
    }
    assert_eq!((&table.views[0].blown[..], table.views[0].shown.face(mine)), (&[mine][..], Some(Face::Flag)));
    assert!(table.views[1].blown.is_empty());
}

#[test]
fn a_team_shares_its_flags_cursors_and_lives() {
    let mut table = Table::new(Contest::CoOp, 3);
    let mine = table.hidden(0, true).unwrap();
    let at_once = [0, 1].map(|seat| table.views[seat].make(Move::Flag(mine)).unwrap().0);
    for (seat, report) in at_once.into_iter().enumerate() {
        table.report(seat, report);
    }
    table.report(1, Report::Point(mine));
    assert!(
        table
            .views
            .iter()
            .all(|view| view.shown.face(mine) == Some(Face::Flag) && view.cursors[1] == Some(mine))
    );
    for blast in 0..=SPARE_LIVES {
        assert!(!table.views[2].is_over());
        table.report(usize::from(blast % 2), Report::Open(table.hidden(0, true).unwrap()));
    }
    assert!(table.views.iter().all(View::is_over));
}

#[test]
fn after_any_moves_a_view_is_what_joining_anew_would_give_and_shows_no_mine_that_was_not_hit() {
    for seed in 0..40 {
        let mut table = Table::new(if seed % 2 == 0 { Contest::Race } else { Contest::CoOp }, seed);
        let mut random = Random::new(seed);
        for _ in 0..600 {
            let seat = random.below(2) as usize;
            let cell = Cell::new(random.below(18) as i32 - 1, random.below(18) as i32 - 1);
            let action = [Move::Open, Move::Flag, Move::Chord, Move::Chord][random.below(4) as usize](cell);
            table.clock_ms += 3000;
            let report = table.views[seat].make(action).map_or(Report::Chord(cell), |(report, _)| report);
            table.report(seat, report);
        }
        for (place, view) in table.views.iter().enumerate() {
            let anew = table.welcomed(place);
            assert_eq!((faces(view), &view.standings), (faces(&anew), &anew.standings), "seed {seed}");
            assert_eq!(view.shown.mines_left(), anew.shown.mines_left());
            assert!(view.blown.iter().all(|&cell| table.layout.is_mine(cell)));
            assert!(open_cells(view).iter().all(|&cell| !table.layout.is_mine(cell)));
        }
    }
}
