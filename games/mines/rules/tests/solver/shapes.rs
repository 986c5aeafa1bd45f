//! The rules, the solver and the generator on every shape, against checks that know only the neighbours.

use mines_rules::*;
use proptest::prelude::*;

use crate::odds::{wins, wins_after};
use crate::{all_layouts, hidden, play, seeded, share, small_positions_of};

fn size(shape: Shape, width: u32, height: u32, mines: u32) -> Size {
    Size::new(width, height, mines).unwrap().varied(Variant { shape, ..Variant::USUAL }).unwrap()
}

#[test]
fn neighbours_are_mutual_and_as_many_as_the_shape_has() {
    for (shape, count) in Shape::ALL.into_iter().zip([8, 6, 12, 8, 8]) {
        let size = size(shape, 9, 8, 0);
        assert_eq!([4, 5].map(|x| size.neighbours(Cell::new(x, x - 1)).count()), [count; 2]);
        for cell in size.all_cells() {
            assert!(size.neighbours(cell).all(|near| near != cell && size.touches(near, cell)), "{shape:?}");
        }
    }
    assert_eq!(size(Shape::Wrap, 3, 3, 0).neighbours(Cell::new(0, 0)).count(), 8);
    assert_eq!(
        Size::new(2, 9, 0).unwrap().varied(Variant { shape: Shape::Wrap, ..Variant::USUAL }),
        Err(SizeError::TooSmallToWrap)
    );
}

#[test]
fn a_flood_opens_just_what_going_from_neighbour_to_neighbour_does() {
    for (shape, seed) in Shape::ALL.into_iter().flat_map(|shape| (0..200).map(move |seed| (shape, seed))) {
        let size = size(shape, 5 + seed % 23, 4 + seed % 7, 1 + seed % 6);
        let mut game =
            Mines::new(Setup::Random { size, first_click: FirstClick::Opening, seed: seed.into() });
        let start = Cell::new((seed % 5) as i32, (seed % 4) as i32);
        play(&mut game, Move::Open(start));
        let number =
            |cell| size.neighbours(cell).filter(|&near| game.layout().unwrap().is_mine(near)).count();
        let mut open = vec![start];
        let mut next = 0;
        while let Some(&cell) = open.get(next) {
            let unseen: Vec<Cell> =
                size.neighbours(cell).filter(|near| number(cell) == 0 && !open.contains(near)).collect();
            open.extend(unseen);
            next += 1;
        }
        for cell in size.all_cells() {
            let face = if open.contains(&cell) { Face::Open(number(cell) as u8) } else { Face::Hidden };
            assert_eq!(game.face(cell), Some(face), "{shape:?}, seed {seed}");
        }
    }
}

#[test]
fn hints_alone_clear_a_no_guess_board_of_any_shape() {
    for (shape, seed) in Shape::ALL.into_iter().flat_map(|shape| (0..4).map(move |seed| (shape, seed))) {
        let size = size(shape, 12, 10, 18 + 4 * seed);
        let mut game =
            Mines::new(Setup::Random { size, first_click: FirstClick::NoGuess, seed: seed.into() });
        play(&mut game, Move::Open(size.middle()));
        while game.status() == Status::Playing {
            let hint = Hint::to_open(&Position::of(&game), size.middle()).unwrap().unwrap();
            play(&mut game, Move::Open(hint.safe[0]));
        }
        assert_eq!(game.status(), Status::Won, "{shape:?}");
        let review = Review::of(&game, &|| false).unwrap();
        assert!(review.moves[1..].iter().all(|graded| graded.grade == Grade::ProvedSafe), "{shape:?}");
    }
}

#[test]
fn cells_are_neighbours_just_where_they_are_drawn_to_touch() {
    for shape in [Shape::Square, Shape::Hex, Shape::Triangle] {
        let size = size(shape, 7, 6, 0);
        let corners = |cell, scale: f32| {
            let [x, y] = shape.centre(cell);
            shape.corners(cell).into_iter().map(move |[across, down]| [x + across * scale, y + down * scale])
        };
        for cell in size.all_cells() {
            assert!(corners(cell, 0.97).all(|point| shape.cell_at(point) == cell), "{shape:?} {cell:?}");
            assert!(
                corners(cell, 0.99)
                    .all(|point| (0..2).all(|axis| (0.0..size.extent()[axis]).contains(&point[axis])))
            );
            for other in size.all_cells() {
                let shares_a_corner = corners(cell, 1.0)
                    .any(|[x, y]| corners(other, 1.0).any(|point| (point[0] - x).hypot(point[1] - y) < 0.01));
                assert_eq!(size.touches(cell, other), shares_a_corner, "{shape:?} {cell:?} {other:?}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn odds_and_endgames_are_those_of_brute_force(position in small_positions_of(Shape::ALL.map(|shape| Variant { shape, ..Variant::USUAL }).into())) {
        let analysis = Analysis::of(&position).unwrap();
        let cells = hidden(&position);
        let layouts = all_layouts(&position);
        for &cell in &cells {
            prop_assert!((analysis.odds.at(cell) - share(&layouts, cell)).abs() < 1e-12, "{cell:?}");
        }
        if layouts.len() <= 30 {
            let layouts = layouts.iter().collect::<Vec<_>>();
            let size = position.size();
            prop_assert_eq!(wins_after(size, analysis.best.unwrap(), &cells, &layouts), wins(size, &cells, &layouts));
        }
    }
}
