//! What two numbers that share cells prove together.

/// `numbers` are each one's need and slack. `parts` are how many unknown cells only the first touches, both touch, and
/// only the second touches. Says of each part whether it is all mines or all safe, or `None` if nothing is settled.
pub(super) fn settle(numbers: [[i32; 2]; 2], parts: [i32; 3]) -> Option<[Option<bool>; 3]> {
    let verdicts = match numbers {
        [[first, 0], [second, 0]] => match first - second {
            more if more == parts[0] => [Some(true), None, Some(false)],
            more if -more == parts[2] => [Some(false), None, Some(true)],
            _ => return None,
        },
        _ => settle_lies(numbers, parts)?,
    };
    (0..3).any(|part| verdicts[part].is_some() && parts[part] > 0).then_some(verdicts)
}

/// Tries each meaning of each number, with each count of shared mines.
fn settle_lies([first, second]: [[i32; 2]; 2], parts: [i32; 3]) -> Option<[Option<bool>; 3]> {
    // For each part, a bit for each number of mines that it can have.
    let mut possible = [0u16; 3];
    for one in [first[0], first[0] + first[1]] {
        for other in [second[0], second[0] + second[1]] {
            for shared in (one - parts[0]).max(other - parts[2]).max(0)..=one.min(other).min(parts[1]) {
                for (counts, mines) in possible.iter_mut().zip([one - shared, shared, other - shared]) {
                    *counts |= 1 << mines;
                }
            }
        }
    }
    let verdict = |part: usize| match possible[part] {
        1 => Some(false),
        counts => (counts == 1 << parts[part]).then_some(true),
    };
    (possible[0] != 0).then(|| [0, 1, 2].map(verdict))
}
