//! The numbers that decisions go by. `space-content` reads them, and its `data/tuning.toml` explains each.

/// Declares a struct for each section of the numbers, and one called `Sections` that has them all.
#[macro_export]
macro_rules! sections {
    ($($section:ident: $name:ident { $($number:ident: $type:ty,)* })*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub struct Sections {
            $(pub $section: $name,)*
        }
        impl Sections {
            /// `number` gives each by its section and name. A derived reader of so many fields is ten times the code.
            pub fn of(number: &mut dyn FnMut(&str, &str) -> f64) -> Self {
                Self {
                    $($section: $name { $($number: number(stringify!($section), stringify!($number)) as $type,)* },)*
                }
            }
        }
        $(
            #[derive(Clone, Copy, Debug, PartialEq)]
            pub struct $name {
                $(pub $number: $type,)*
            }
        )*
    };
}

sections! {
    council: Council {
        step_points: f32,
        feared_from_times: f32,
    }
    haul: Haul {
        trading_jumps: u32,
        trading_seconds: u32,
        courier_jumps: u32,
        highest_bid_share: f32,
    }
    police: Police {
        inquiry_seconds: u32,
        inquiry_jumps: u32,
        least_open_crimes: usize,
    }
    stance: Stance {
        warning_seconds: u32,
        patience_seconds: u32,
        fair_odds_share: f32,
    }
    war: War {
        tour_seconds: u32,
        rescue_jumps: u32,
        supply_jumps: u32,
        annexing_chance: f32,
        besieging_chance: f32,
        cobalt_chance: f32,
        escorting_chance: f32,
    }
    roster: Roster {
        given_up_seconds: u32,
        overdue_seconds: u32,
        populous_thousands: u32,
    }
    memory: Memory {
        alibi_seconds: u32,
        sighting_seconds: u32,
        warship_seconds: u32,
        fresh_seconds: u32,
        state_atrocity_minutes: f32,
        state_deed_minutes: f32,
        pirate_deed_minutes: f32,
        receipt_minutes: f32,
        log_minutes: f32,
        spotted_minutes: f32,
        mystery_minutes: f32,
        free_deed_minutes: f32,
        per_point_minutes: f32,
        letter_seconds: u32,
    }
    proof: Proof {
        log_share: f32,
        cargo_share: f32,
        scanned_from_share: f32,
        questioned_from_share: f32,
        convicted_from_share: f32,
        amends_credits: f32,
        least_care_share: f32,
        least_horror_share: f32,
        hull_share: f32,
        markings_share: f32,
        registry_share: f32,
        refused_from_points: f32,
        bounty_from_points: f32,
        hunted_from_points: f32,
        welcome_from_points: f32,
        pattern_from_share: f32,
        pattern_share: f32,
        repeat_share: f32,
        other_suspect_share: f32,
        denial_share: f32,
        damages_times: f32,
    }
    gravity: Gravity {
        jamming_points: f32,
        possession_points: f32,
        forgery_points: f32,
        attack_points: f32,
        bribery_points: f32,
        overdue_points: f32,
        sabotage_points: f32,
        plunder_points: f32,
        abduction_points: f32,
        bombardment_points: f32,
        wrecking_points: f32,
        murder_points: f32,
        atrocity_points: f32,
        rescue_points: f32,
        testimony_points: f32,
        service_points: f32,
        fraud_points: f32,
        denial_points: f32,
    }
    tips: Tips {
        dispatch_trust_share: f32,
        ship_trust_share: f32,
        first_trust_times: f32,
        falsehood_times: f32,
        believed_from_share: f32,
        fee_times: f32,
        refutation_share: f32,
        doubling_credits: f32,
    }
}
