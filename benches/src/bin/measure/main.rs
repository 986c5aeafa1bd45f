//! Long statistical runs. The tests hold a small sample of each.

mod builds;
mod careers;
mod mines;
mod reko;
mod solver;
mod space;
mod tales;

fn main() {
    benches::run_chosen(&[
        ("mines-placement", mines::placement),
        ("mines-fair-boards", solver::fair_boards),
        ("mines-hints", solver::hints),
        ("mines-other-fields", solver::other_fields),
        ("mines-wins", solver::wins),
        ("reko-balance", reko::balance),
        ("reko-builds-tiers", builds::tiers),
        ("reko-builds-characters", builds::characters),
        ("reko-builds-upgrades", builds::upgrades),
        ("reko-modes", reko::modes),
        ("reko-upgrades", reko::upgrades),
        ("space-galaxies", space::galaxies),
        ("space-ambushes", space::ambushes),
        ("space-careers", careers::careers),
        ("space-rackets", careers::rackets),
        ("space-reports", space::reports),
        ("space-soak", careers::soak),
        ("space-tales", tales::tales),
        ("space-threads", tales::threads),
    ]);
}
