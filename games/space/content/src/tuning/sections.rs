//! The names and types of the numbers. `data/tuning.toml` explains each.

use space_news::sections;

sections! {
    ship: Ship {
        disabled_below_share: f32,
        beaten_below_share: f32,
        armour_repair_credits: f32,
        hull_repair_credits: f32,
    }
    planet: Planet {
        doomsday_energy: f32,
        worst_toll_share: f32,
        growth_share: f64,
    }
    plague: Plague {
        first_cases_share: f32,
        growth_share: f32,
        deadliness_share: f32,
        quarantine_from_share: f32,
        cured_by_a_tonne_share: f32,
        learning_share: f32,
        immune_seconds: u32,
        doses_tonnes: u32,
        convoy_berths_people: u32,
    }
    bombs: Bombs {
        damage_points: u16,
        bystanders_people: u32,
        city_toll_share: f32,
        cobalt_toll_share: f32,
        cobalt_fallout_msv: f32,
        fallout_left_share: f32,
        fallout_toll_share: f32,
        refugees_per_death_people: u32,
        conventional_credits: u32,
        cobalt_credits: u32,
        plague_credits: u32,
    }
    battle: Battle {
        fighter_reach_px: f32,
        burst_seconds: f32,
        bearing_share: f32,
        strongbox_one_in: u32,
        ransom_one_in: u32,
    }
    black_box: BlackBox {
        picking_px: f32,
        search_seconds: u32,
    }
    calls: Calls {
        docked_seconds: u32,
        exile_seconds: u32,
    }
    distress: Distress {
        wind_up_seconds: u32,
    }
    meeting: Meeting {
        log_seconds: u32,
        gossip_seconds: u32,
        support_px: f32,
        lingering_px: f32,
        newcomer_seconds: u32,
        overwhelming_times: f32,
        flight_seconds: u32,
        search_seconds: u32,
        chase_px: f32,
        chase_seconds: u32,
        rest_seconds: u32,
        inspection_seconds: u32,
        trust_seconds: u32,
        scanning_px: f32,
    }
    fleet: Fleet {
        worn_below_share: f32,
        upkeep_one_in: u32,
    }
    siege: Siege {
        bombing_seconds: u32,
        return_fire_points: f32,
        drawn_back_below_share: f32,
        landing_seconds: f32,
        relief_seconds: u32,
        revolt_minutes: u32,
        toll_one_in: u32,
    }
    voyage: Voyage {
        headway_share: f32,
        arrival_px: f32,
        fighting_px: f32,
        relay_cut_one_in: u32,
        review_seconds: u32,
        longest_plan_seconds: u32,
        repair_seconds: u32,
    }
    sight: Sight {
        transponder_share: f32,
        markings_share: f32,
        hull_share: f32,
        serial_share: f32,
        port_px: f32,
    }
    yard: Yard {
        cost_share: f32,
        reserve_credits: u32,
        comfort_credits: u32,
        box_throw_px: f32,
        most_rivals: usize,
        most_navy_ships: usize,
        float_credits: u32,
    }
    galaxy: Galaxy {
        rockfall_one_in: u32,
        claimed_share: f32,
        truce_seconds: u32,
        legend_px: f32,
    }
    port: Port {
        relay_delay_seconds: u32,
        rebuilding_seconds: u32,
        relay_credits: u32,
        dues_credits: u32,
        tax_credits: u32,
        most_credits: u32,
    }
    market: Market {
        spread_share: f32,
        swing_doublings: f32,
        stock_minutes: f32,
        least_need_tonnes: f32,
        trickle_tonnes: f32,
        usual_people: f32,
        outpost_share: f32,
        wages_share: f32,
    }
    works: Works {
        mended_points: u16,
        point_credits: u32,
        quiet_seconds: u32,
    }
    assault: Assault {
        satellite_turn_radians: f32,
        horizon_radians: f32,
        bombing_arc_radians: f32,
        bomb_px_s: f32,
        bomb_reload_ticks: u32,
        gun_range_px: f32,
        most_in_a_swarm: usize,
        most_fighters: usize,
        fighter_hit_points: f32,
        fighter_px_s: f32,
        fighter_range_px: f32,
        fighter_fire_points: f32,
        ion_tell_ticks: u32,
        ion_width_radians: f32,
        stun_ticks: u32,
    }
    bays: Bays {
        launch_range_px: f32,
        between_launches_ticks: u32,
        recovery_gap_px: f32,
    }
    craft: Craft {
        cooled_points: f32,
        forgiven_a_second_points: f32,
        warp_seconds: f32,
        shield_delay_ticks: u32,
        turn_response_times: f32,
        player_repair_ticks: u32,
        repair_ticks: u32,
    }
    collision: Collision {
        harmless_px_s: f32,
        roll_energy: f32,
        splitting_px_s: f32,
        splitting_squareness_share: f32,
        forgiven_points: f32,
        one_collision_points: f32,
        thrown_px_s: f32,
    }
    loot: Loot {
        pull_px_s: f32,
        wreck_per_scrap_tonnes: u32,
        looting_px_s: f32,
        looting_px: f32,
        most_scrap_tonnes: u32,
    }
    pilot: Pilot {
        target_leash_times: f32,
        favoured_range_share: f32,
        break_ticks: u32,
        warp_away_px: f32,
    }
    warp: Warp {
        jump_px: f32,
    }
    shots: Shots {
        thrown_seconds: f32,
        sprint_px: f32,
        missile_endurance_times: f32,
        lightning_cone_radians: f32,
        leap_px: f32,
    }
    crew: Crew {
        abandon_ticks: u32,
        escape_ticks: u32,
        company_px: f32,
        hailing_px: f32,
    }
    start: Start {
        first_credits: u32,
        from_station_px: f32,
        revived_immunity_ticks: u32,
    }
    difficulty: Difficulty {
        gentle_share: f32,
        normal_share: f32,
        harsh_share: f32,
    }
    ambition: Ambition {
        fortune_credits: u32,
        champion_jobs: u32,
        ghost_ships: u32,
        ghost_wait_seconds: u32,
    }
    stories: Stories {
        most_jobs: usize,
        most_tales: usize,
        most_in_a_bar: usize,
        between_tales_seconds: u32,
        unanswered_seconds: u32,
        reading_seconds: u32,
        wreck_tale_chance: f32,
        rest_seconds: u32,
        spell_seconds: u32,
        wreck_doubt_seconds: u32,
        refugees_per_tonne_people: u32,
        outskirts_px: f32,
        raise_percent: u32,
        most_raises: u32,
    }
    lifelines: Lifelines {
        tow_percent: u32,
        tow_seconds: u32,
        loan_credits: u32,
        destitute_below_credits: u32,
        useful_hold_tonnes: f32,
        repaid_percent: u32,
    }
    wing: Wing {
        most_wingmen: usize,
        fee_percent: u32,
        wage_per_mille: u32,
    }
    tribute: Tribute {
        till_percent: u32,
        most_credits: u32,
        spoils_percent: u32,
        rest_seconds: u32,
        strength_credits: f32,
        fame_share: f32,
        most_worlds: usize,
        relief_jumps: u32,
    }
    word: Word {
        to_port_seconds: u32,
        per_sector_seconds: u32,
        farthest_jumps: u32,
    }
    disguise: Disguise {
        talking_painter_one_in: u32,
        sharp_port_one_in: u32,
    }
    law: Law {
        sure_percent: u8,
        box_reach_px: f32,
    }
    skirmish: Skirmish {
        pause_ticks: u32,
        most_in_a_wave: usize,
        entry_px: f32,
    }
    autopilot: Autopilot {
        arrival_px: f32,
        arrival_px_s: f32,
        calm_ticks: u32,
    }
    boarding: Boarding {
        most_guests: usize,
        rescue_credits: u32,
        head_money_credits: u32,
        most_heads: u32,
        bribe_credits: u32,
        false_crew_one_in: u32,
    }
    deals: Deals {
        used_percent: u32,
        station_limit_credits: u32,
        fence_percent: u32,
        paint_credits: i64,
        forgery_credits: i64,
    }
    mooring: Mooring {
        slow_px_s: f32,
        ring_ticks: u32,
        calm_ticks: u32,
        boarding_gap_px: f32,
        salvage_gap_px: f32,
    }
    shocks: Shocks {
        one_in: u32,
        relay_delay_seconds: u32,
        check_seconds: u32,
        talker_one_in: u32,
        tale_one_in: u32,
    }
    tip_trade: TipTrade {
        asking_share: f32,
        stale_below_share: f32,
        check_credits: u32,
        swap_share: f32,
        lie_jumps: u32,
        forgery_credits: u32,
        frame_percent: u8,
    }
    secrets: Secrets {
        sectors_share: f32,
        sight_px: f32,
        berth_px: f32,
        restock_seconds: u32,
        lore_jumps: u32,
        false_lead_one_in: u32,
        lead_error_px: f32,
        lead_credits: u32,
        home_jumps: u32,
        wrong_one_in: u32,
        chart_credits: u32,
        survey_credits: u32,
        gear_share: f32,
        vein_share: f32,
    }
    company: Company {
        most_ships: usize,
        wage_one_in: u32,
        crooked_one_in: u32,
        skimmed_percent: u32,
        audit_credits: u32,
        warehouse_credits: u32,
        warehouse_tonnes: u32,
        relay_credits: u32,
        relay_fee_credits: u32,
        outpost_credits: u32,
        outpost_yield_credits: u32,
        most_levels: u8,
        looted_one_in: u32,
        carriage_credits: u32,
    }
    hails: Hails {
        open_seconds: u32,
        gap_seconds: u32,
        again_seconds: u32,
        casting_off_seconds: u32,
        parts_credits: u32,
        errand_credits: u32,
        most_tonnes: u32,
        toll_percent: u32,
        truce_seconds: u32,
        silence_credits: u32,
        bluff_percent: u32,
    }
}
