//! All that is in a sector or an assault, as they are stored.

use serde::{Deserialize, Serialize};
use space_content::Content;
use space_content::{Bomb, SectorKind, Site};
use space_news::Id;
use space_objects::stored::{Coordinates, Lot, Point, Ship, Stores, is_usual};
use space_objects::{as_they_are, enums, structs};
use std::sync::Arc;

use crate::{Material, Temper, scene};

as_they_are!(Material, Temper);

structs! {


    Motion = space_physics::Motion {
        position: Point,
        velocity: Point,
        angle: f32,
        spin: f32,
    }

    Controls = crate::Controls {
        turn: f32,
        heading: Option<f32>,
        thrust: bool,
        brake: bool,
        fire: bool,
        launch: bool,
        warp: bool,
    }

    Pilot = crate::Pilot {
        order: Order,
        temper: Temper,
        fleeing: bool,
        detour: Option<Point>,
        breaking_until: u32,
    }

    Craft = crate::Craft {
        ship: Ship,
        motion: Motion,
        side: u32,
        flag: u8,
        mother: Option<u32>,
        foes: Vec<u32>,
        pilot: Option<Pilot>,
        controls: Controls,
        target: Option<u32>,
        heat: f32,
        overheated: bool,
        warp_charge: f32,
        harm: Option<Harm>,
        ticks_since_harm: u32,
        harm_share: f32,
        grievance: f32,
        repair_ticks: u32,
        immune_ticks: u32,
        reloads: Vec<f32>,
    } + { is_learner }

    Blow = scene::Blow {
        by: u32,
        side: u32,
        weapon: Id,
        aimed_at: Option<u32>,
    }

    Shot = crate::Shot {
        position: Point,
        velocity: Point,
        direction: Point,
        stage: u8,
        seconds: f32,
        blow: Blow,
    }

    Loot = crate::Loot {
        lot: Lot,
        position: Point,
        velocity: Point,
    }

    Scene = crate::Scene {
        square: Coordinates,
        kind: SectorKind,
        ticks: u32,
        crafts: Vec<Craft>,
        rocks: Vec<Rock>,
        shots: Vec<Shot>,
        loot: Vec<Loot>,
    } + { tree, content, tuning }

    Dart = crate::Dart {
        from: Site,
        position: Point,
        direction: Point,
        damage: f32,
        seconds: f32,
    }

    Fighter = crate::Fighter {
        position: Point,
        velocity: Point,
        is_firing: bool,
        damage: f32,
    }

    Bolt = crate::Bolt {
        from: u32,
        angle: f32,
        ticks_left: u32,
    }

    Mark = crate::Mark {
        bomb: Bomb,
        position: Point,
        target: u32,
    }

    Assault = crate::Assault {
        ticks: u32,
        angle: f32,
        height: f32,
        speed: f32,
        stunned_ticks: u32,
        target: u32,
        bomb: Option<Bomb>,
        darts: Vec<Dart>,
        fighters: Vec<Fighter>,
        bolts: Vec<Bolt>,
        falling: Vec<Mark>,
        aim: Option<Point>,
        dead: u32,
        reload_ticks: u32,
        chipped: f32,
    } + { tuning }

    Changes = scene::Changes {
        flown_ticks: u32,
        minutes_away: u32,
        gone: Vec<u16>,
        rocks: Vec<Rock>,
        loot: Vec<Loot>,
    }

}

enums! {
    Order = crate::Order {
        Hold,
        Go(to: Point),
        Follow(ship: u32, offset: Point),
        Script(controls: Controls),
    }

    Form = crate::Form {
        Rock(seed: u16, radius: f32),
        Ice(seed: u16, radius: f32),
        Wreck(hull: Id),
    }

    Harm = crate::Harm {
        Shot { by: u32, name: String, weapon: Id },
        Rammed { by: u32, is_its_doing: bool, name: String },
        Crashed { into: Material, speed: f32, pushed_by: Option<u32> },
        Defence { site: Site, planet: String },
        SelfDestruct,
    }
}

/// A rock as it is stored. Its shape is left out, since that follows from its form.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rock {
    form: Form,
    motion: Motion,
    #[serde(default, skip_serializing_if = "is_usual")]
    damage: f32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    native: Option<u16>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    moved_by: Option<u32>,
    #[serde(default, skip_serializing_if = "is_usual")]
    strayed: bool,
}

impl Stores<crate::Rock> for Rock {
    fn of(rock: &crate::Rock) -> Self {
        Self {
            form: Stores::of(&rock.form),
            motion: Stores::of(&rock.motion),
            damage: rock.damage,
            native: rock.native,
            moved_by: Stores::of(&rock.moved_by),
            strayed: rock.strayed,
        }
    }

    fn restore(self, content: &Arc<Content>) -> Option<crate::Rock> {
        let form: crate::Form = self.form.restore(content)?;
        Some(crate::Rock {
            shape: form.shape()?,
            form,
            motion: self.motion.restore(content)?,
            damage: self.damage,
            native: self.native,
            moved_by: self.moved_by.restore(content)?,
            strayed: self.strayed,
        })
    }
}

impl Scene {
    /// What the player is due for those of the ship's parts that a pack has since replaced.
    pub fn refund(&self, content: &Content) -> u32 {
        self.crafts.first().map_or(0, |player| player.ship.refund(content))
    }
}
