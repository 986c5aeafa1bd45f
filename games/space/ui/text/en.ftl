space-pitch = News has to travel. So do you.
space-no-best = No voyage yet
space-poster-sectors = Sectors seen: { $sectors }
space-poster-waves = { $count ->
    [one] Best skirmish: one wave
   *[other] Best skirmish: { $count } waves
}

## The menu and saves

space-skirmish = Skirmish
space-load = Load
space-no-saves = There are no saves yet.
space-new-galaxy = The new galaxy
space-seed = Seed
space-size = Sectors across
space-form-hint = Leave the seed empty for a surprise.
space-bad-seed = The seed must be a whole number, 0 or more.
space-bad-size = The size must be a whole number from { $least } to { $most }.
space-newest-damaged = The newest save cannot be opened. This is the one before it.
space-could-not-load = That save is damaged. It is left as it is, and the one before it is offered.
space-autosave = Autosave
space-save-damaged = Damaged save
space-save-newer = From a newer Pelihalli
space-delete = Delete
space-delete-sure = Sure?
space-save = Save
space-save-name = Name of the save
space-name-it-first = Give it a name first.
space-saved = Saved as “{ $name }”.
space-only-careers-save = Skirmishes and scenarios are not saved.

## The hangar

space-fight = Fight
space-skirmish-hint = Waves grow until you lose.
space-tonnes-used = Outfits: { $used } of { $most } t
space-previous = Previous
space-next = Next
space-empty = Empty
space-system = System
space-kind-weapon = Weapon
space-kind-engine = Engine
space-plain-drive = No vices, no virtues
space-acceleration = Acceleration
space-firepower = Firepower
space-spare-cooling = Cooling to spare
space-misfit-no-engine = It cannot fly without an engine.
space-misfit-two-engines = There is room for only one engine.
space-misfit-mounts = No weapon mount is free.
space-misfit-systems = No system slot is free.
space-misfit-tonnes = The outfits are { $tonnes } t too heavy.
space-misfit-cargo = { $tonnes } t of the cargo would not fit.

## Flight

space-flight = Flight
space-map = Map
space-heat = Heat
space-too-hot = Too hot
space-warp = Warp
space-ready = Ready
space-hostile = Hostile
space-neutral = Neutral
space-fleeing = Fleeing
space-disabled = Disabled
space-wave = Wave { $wave }
space-autopilot = Autopilot
space-danger = Danger near. Time runs normally.
space-repairing = Disabled. Repairs at { $share }
space-hint = { $thrust } thrusts · { $left } and { $right } turn · { $brake } brakes · { $fire } fires · Click to steer with the mouse
space-radio-scooped = { $good }: { $tonnes } t aboard.
space-radio-hold-full = The hold is full.
space-radio-rim = This is the rim. There is nothing further.
space-radio-arrived = Autopilot: we are here.
space-radio-revived = Afterdeath. Nobody needs to know, except the record.
space-radio-overheated = Guns too hot. Give them a moment.
space-radio-repaired = Power is back.
space-radio-split = A clean split.
space-radio-disabled = { $name } is disabled.
space-radio-destroyed = { $name } is off the air.
space-radio-rockfall = A rock has fallen on { $planet }. Dead: { $dead }.
space-radio-wave = { $count ->
    [one] Wave { $wave }: one ship inbound.
   *[other] Wave { $wave }: { $count } ships inbound.
}
space-radio-wave-cleared = Wave { $wave } is beaten. Repaired and rearmed.

## The map

space-map-hint = The crossed circle is you. Click a point, or use the arrows, to pick a goal for the autopilot.
space-launch = Launch
space-back-to-flight = Back to flight
space-fly-there = Fly there
space-choose-first = Pick a point on the map first.
space-sectors-away = { $count ->
    [0] you are here
    [one] next door
   *[other] { $count } sectors away
}
space-population = Population
space-mass = Mass
space-earths = { $mass } × Earth
space-radiation = Radiation
space-dose = { $dose } mSv a year

## Pause and death

space-paused = PAUSED
space-graph-paper = Graph paper
space-self-destruct = Self-destruct
space-self-destruct-warning = This destroys the ship with you in it.
space-self-destruct-yes = Turn the key
space-controls = Controls
space-control-thrust = Thrust
space-control-turn = Turn
space-control-mouse = Steer with the mouse
space-control-brake = Brake
space-control-fire = Guns
space-control-launch = Rockets, missiles
space-control-target = Next target
space-control-zoom = Zoom
space-click = Click
space-right-click = Right click
space-wheel = Wheel
space-dead = SIGNAL LOST
space-killed-by-shot = Shot down by { $name }: { $weapon }.
space-killed-by-stray = Hit by a dead ship's last shot: { $weapon }.
space-killed-by-ram = You collided with { $name }.
space-killed-by-crash = You hit { $thing } at { $speed } m/s.
space-crashed-into-rock = a rock
space-crashed-into-ice = a block of ice
space-crashed-into-wreck = a wreck
space-killed-by-self = You turned the key yourself.
space-time = Time
space-waves = Waves
space-sectors = Sectors
space-kills = Kills
space-last-autosave = Load the last autosave
space-last-save = Load the last save
space-afterdeath = Afterdeath
space-afterdeath-detail = Revive here; the run is marked assisted

## Places and things

space-sector-belt = Dense belt
space-sector-ice = Ice field
space-sector-nebula = Nebula
space-sector-wrecks = Wreck field
space-sector-lane = Open lane
space-sector-furnace = Furnace
space-sector-storm = Ion storm
space-sector-effect-belt = Thick with rock, and so with ore.
space-sector-effect-ice = Mostly ice. Guns cool half again as fast.
space-sector-effect-nebula = Sight and radio reach a third as far.
space-sector-effect-wrecks = Old hulls, full of scrap.
space-sector-effect-lane = Little to hit. Ships fly a fifth faster.
space-sector-effect-furnace = A sun too close. Guns cool half as fast.
space-sector-effect-storm = Shields do not recharge here.
space-planet-industrial = Industrial world
space-planet-farming = Farming world
space-planet-mining = Mining world
space-planet-ocean = Ocean world
space-planet-research = Research world
space-planet-resort = Resort world
space-planet-barren = Barren world
space-good-ice = Ice
space-good-ore = Ore
space-good-scrap = Scrap
space-stat-hull = Hull
space-stat-armour = Armour
space-stat-shield = Shield
space-stat-recharge = Recharge
space-stat-cooling = Cooling
space-stat-hold = Hold
space-stat-sensors = Sensors
space-stat-scoop = Scoop
space-stat-radio = Radio
space-stat-jamming = Jamming
space-stat-thrust = Thrust
space-stat-speed = Speed
space-stat-turn = Turning
space-stat-warp = Warp
space-gun-bullet = Light; shreds bare hulls
space-gun-shell = Cracks armour
space-gun-rocket = Few, unguided, devastating
space-gun-missile = Homes in from afar
space-gun-beam = Never misses; runs hot
space-gun-pulse = Long reach, no ammunition
space-gun-lightning = Strips shields, and leaps

## Hulls

space-hull-sparrow = Sparrow
space-hull-wasp = Wasp
space-hull-lancet = Lancet
space-hull-mole = Mole
space-hull-heron = Heron
space-hull-mule = Mule
space-hull-jackal = Jackal
space-hull-badger = Badger
space-hull-ox = Ox
space-hull-pike = Pike
space-hull-bear = Bear
space-hull-albatross = Albatross
space-role-runabout = Runabout
space-role-fighter = Fighter
space-role-miner = Miner
space-role-courier = Courier
space-role-freighter = Freighter
space-role-raider = Raider
space-role-gunship = Gunship
space-role-frigate = Frigate
space-role-cruiser = Cruiser
space-role-carrier = Carrier

## Outfits

space-outfit-machine-gun = Machine gun
space-outfit-autocannon = Autocannon
space-outfit-rockets = Rockets
space-outfit-missiles = Missiles
space-outfit-beam-laser = Beam laser
space-outfit-pulse-laser = Pulse laser
space-outfit-particle-cannon = Particle cannon
space-outfit-rotary-gun = Rotary gun
space-outfit-heavy-cannon = Heavy cannon
space-outfit-torpedoes = Torpedoes
space-outfit-missile-battery = Missile battery
space-outfit-lance = Laser lance
space-outfit-heavy-pulse = Heavy pulse laser
space-outfit-storm-cannon = Storm cannon
space-outfit-standard-drive = Standard drive
space-outfit-ion-drive = Ion drive
space-outfit-tug-drive = Tug drive
space-outfit-dancer-drive = Dancer drive
space-outfit-skip-drive = Skip drive
space-outfit-torch-drive = Torch drive
space-outfit-light-shield = Light shield
space-outfit-quick-shield = Quick shield
space-outfit-medium-shield = Medium shield
space-outfit-heavy-shield = Heavy shield
space-outfit-steel-plate = Steel plate
space-outfit-ceramic-plate = Ceramic plate
space-outfit-bastion-plate = Bastion plate
space-outfit-cooling-fins = Cooling fins
space-outfit-coolant-loop = Coolant loop
space-outfit-cryo-plant = Cryo plant
space-outfit-cargo-net = Cargo net
space-outfit-cargo-pod = Cargo pod
space-outfit-cargo-module = Cargo module
space-outfit-tractor-scoop = Tractor scoop
space-outfit-radar-dish = Radar dish
space-outfit-survey-array = Survey array
space-outfit-deep-scanner = Deep scanner
space-outfit-short-radio = Short-range radio
space-outfit-long-radio = Long-range radio
space-outfit-relay-radio = Relay radio
space-outfit-noise-jammer = Noise jammer
space-outfit-sweep-jammer = Sweep jammer
space-outfit-blackout-jammer = Blackout jammer
