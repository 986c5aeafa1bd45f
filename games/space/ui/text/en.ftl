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

space-map-hint = The arrow in a ring is you. Click a point, or use the arrows, to pick a goal for the autopilot.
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
space-options = More
space-options-note = Difficulty, a tow and graph paper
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

## Factions

space-your-race = Your race
space-bad-race = The race must be humanoid, insectoid or robotoid.
space-race-humanoid = Humanoid
space-race-insectoid = Insectoid
space-race-robotoid = Robotoid
space-race-mixed = Mixed
space-politics-neutral = Neutral
space-politics-xenophobe = Xenophobe
space-politics-aggressive = Aggressive
space-hates-you = They shoot your kind at sight.
space-everyones-enemy = Enemies of all.
space-free-worlds = Free worlds
space-pirates = Subspace Pirates
space-style-0 = { $name } League
space-style-1 = { $name } Union
space-style-2 = { $name } Dominion
space-style-3 = { $name } Compact
space-style-4 = { $name } Combine
space-style-5 = { $name } Assembly
space-relation-enemies = At war
space-relation-unfriendly = Unfriendly
space-relation-friendly = Friendly
space-relation-allied = Allied
space-treaty = News: { $by } and { $with } are now { $relation }. The reason: { $cause }.
space-now-enemies = at war
space-now-unfriendly = on cold terms
space-now-neutral = neutral
space-now-friendly = friends
space-now-allied = allies
space-cause-attacks = attacks on ships
space-cause-border = a border quarrel
space-cause-fear = fear of a strong neighbour
space-cause-trade = trade
space-cause-common-foe = a common enemy
space-cause-weariness = both are tired of war
space-calling-convoy = convoy
space-calling-courier = courier
space-calling-navy = war fleet
space-calling-raider = raiders
space-sector = Sector
space-factions = Factions
space-last-heard = Last heard
space-besieged-by = Under siege: { $by }
space-cheap-there = Pays little for
space-dear-there = Pays well for
space-just-now = just now
space-minutes-ago = { $minutes } min ago
space-hours-ago = { $hours } h ago
space-hail-boast = Subspace Pirates here. We are busy today, so consider yourself lucky.
space-hail-move-along = You are too close. Move along, or we fire.
space-hail-war = Wrong flag.
space-hail-race = Your kind is not welcome.
space-hail-lingering = You were warned.
space-hail-plunder = Nice hold. We will have it.
space-hail-crime = We know what you did.
space-hail-surrender = We surrender. Hold your fire.
space-radio-ejected = The crew of { $name } has taken to a pod.
space-radio-plundered = { $by } has emptied the holds of { $name }.
space-radio-besieged = { $planet } is under siege by the { $by }.
space-radio-taken = { $planet } has fallen to the { $by }.

## Ports

space-station-of = { $name } Station
space-credits = { $credits } cr
space-purse = Credits
space-mooring-station = Docking
space-mooring-orbit = Entering orbit
space-mooring-ship = Coming alongside
space-mooring-wreck = Salvaging
space-slow-for-station = Slow down to dock ({ $brake })
space-slow-for-orbit = Slow down to enter orbit ({ $brake })
space-slow-for-ship = Slow down to board ({ $brake })
space-refusal-war = The port is closed to enemies.
space-refusal-race = The port is closed to your kind.
space-refusal-crime = The port has heard of you, and stays shut. Amends can be made from orbit.
space-nobody-home = Nobody lives here. The view is free.
space-market = Market
space-outfitter = Outfitter
space-shipyard = Shipyard
space-outfitter-none = This port has no outfitter. Stations do.
space-shipyard-none = Try the orbit of an industrial world, or a faction's home station.
space-repair = Repair
space-rearm = Rearm
space-release = Release captives
space-hand-over = Hand over captives { $reward }
space-column-buy = Buy
space-column-sell = Sell
space-column-aboard = Aboard
space-column-elsewhere = Elsewhere
space-buy = Buy { $tonnes } t
space-buy-all = Fill up: { $tonnes } t
space-sell = Sell { $tonnes } t
space-sell-all = Sell all: { $tonnes } t
space-in-stock = In stock
space-usual-price = Usual price
space-paid = You paid
space-profit = Profit if sold here
space-lot-bought = { $tonnes } t bought in { $origin } at { $price } cr
space-lot-mined = { $tonnes } t found in { $origin }
space-lot-taken = { $tonnes } t from { $origin }, property of the { $owner }
space-best-elsewhere = Best known price: { $price } in { $place }, { $away }. Heard { $age }.
space-no-price-known = You know of no other price.
space-launch-for = Launch for { $place }
space-turret = Turret
space-outfit-load = Outfits
space-nothing-for-slot = Nothing for this slot is sold here.
space-leave-empty = Sell what is there
space-buy-and-fit = Buy and fit
space-sell-it = Sell it
space-in-exchange = Taken in exchange: { $old }
space-range = Range
space-ammunition = Ammunition
space-needs-none = Needs none
space-hull-slots = Weapon mounts: { $mounts }. System slots: { $systems }. Outfits: { $tonnes } t.
space-hull-bays = { $count ->
    [one] Carries a fighter.
   *[other] Carries { $count } fighters.
}
space-buy-hull = Buy the { $hull }
space-trade-in = Your ship and its outfits go in exchange, for { $credits }.
space-denial-too-dear = You are { $credits } short.
space-denial-not-offered = This port does not offer that.
space-denial-not-aboard = You have none aboard.
space-denial-out-of-stock = It is sold out.
space-denial-hold-full = Your hold is full.
space-denial-store-full = The port has no room for more.
space-denial-port-too-poor = The port cannot pay for it.

## Boarding

space-derelict = Abandoned
space-free-hold = Room in your hold
space-take-all = Take the strongbox and the best cargo
space-take = Take: { $good }, { $tonnes } t
space-jettison = Throw out yours: { $good }, { $tonnes } t
space-nothing-to-take = There is nothing to take.
space-crew-aboard = { $count ->
    [0] Nobody is aboard.
    [one] One survivor, who has seen your ship.
   *[other] { $count } survivors, who have seen your ship.
}
space-cast-off = Cast off
space-fate-ransom = Ransom them
space-fate-ransom-detail = They pay for their lives, and then talk
space-radio-ransom = The captain of { $name } has signed over a ransom.
space-fate-spare = Leave them be
space-fate-spare-detail = They will reach a port, and talk
space-fate-rescue = Take them to port
space-fate-rescue-detail = Their friends pay for it
space-fate-mend = Get their ship going
space-fate-mend-detail = They will speak well of you
space-fate-capture = Capture them
space-fate-capture-detail = Their enemies pay by the head
space-fate-kill = Kill them
space-fate-kill-detail = Murder, if anybody learns of it
space-radio-rescue = { $name }: Thank you. We will not forget it.
space-radio-capture = The crew of { $name } is locked in your hold.
space-radio-kill = { $name } is very quiet now.
space-radio-landed = The crew of { $name } has gone ashore.
space-radio-landed-paid = The crew of { $name } has gone ashore. You are paid { $reward }.

## Witnesses

space-seen-by = { $count ->
    [0] Unseen
    [one] Seen by one
   *[other] Seen by { $count }
}
space-detail-0 = a blip
space-detail-1 = your hull
space-detail-2 = your paint
space-detail-3 = your name
space-transponder = Beacon
space-dark = Dark
space-jammer = Jammer
space-jammer-off = Off
space-jammer-on = On
space-jammer-holds = Holding
space-jammer-fails = Failing
space-call-winding-up = Calling for help
space-call-jammed = Jammed
space-black-box = Black box
space-hail-watch-your-fire = Watch it. Once is an accident.
space-hail-stand-by = Hold your course. We are coming to scan you.
space-scanned-welcome = Oh, it is you. Safe flying.
space-scanned-calm = Scan complete. We have your name now. Carry on.
space-scanned-scan = Scan complete. You look like somebody. Carry on.
space-scanned-question = Scan complete. The port will have questions for you.
space-scanned-fine = Scan complete. You have a fine to pay in port.
space-scanned-refuse = Scan complete. Our ports are closed to you.
space-scanned-bounty = Scan complete. There is a price on you.
space-scanned-hunt = Scan complete. We have been looking for you.
space-radio-mayday = { $name }: Mayday, mayday. We are under attack.
space-radio-static = { $name }: May… (static)
space-radio-witnessed = You are a witness. { $report }
space-radio-box = The black box of { $name } is aboard. It tells only you now.
space-radio-relay-cut = The relay is silent. News must come and go by ship.
space-radio-searched = Customs have looked through your hold.
space-radio-seized = The serial numbers are on a list. { $tonnes } t is seized.
space-radio-unmasked = The port has seen through your false beacon.
space-radio-testified = It has been written down.
space-radio-bribe = { $name }: We saw nothing. Probably.
space-fate-bribe = Buy their silence
space-fate-bribe-detail = One crew in four talks anyway

## Reports

space-you = you
space-port-of = the port of { $name }
space-culprit-you = { $name } (you)
space-culprit-flagged = { $name }, { $flag }
space-culprit-your-paint = some { $hull }, painted like yours
space-culprit-other-paint = some { $hull }, in other paint
space-culprit-hull = some { $hull }
space-culprit-unknown = not known
space-deed-attack = { $victim } was attacked
space-deed-sabotage = The relay of { $victim } was cut
space-deed-plunder = { $victim } was plundered
space-deed-abduction = The crew of { $victim } was taken
space-deed-wrecking = { $victim } lost a ship
space-deed-murder = A crew of { $victim } was killed
space-deed-possession = Cargo of { $victim } turned up
space-deed-jamming = { $victim } heard a jammer
space-deed-bribery = The crew of { $victim } was bribed
space-deed-forgery = { $victim } used a false beacon
space-deed-repainting = { $victim } was repainted
space-deed-rescue = { $victim } was rescued
space-deed-testimony = The fate of { $victim } was reported
space-deed-overdue = { $victim } is overdue
space-deed-logged = A ship was near when { $victim } was lost
space-deed-spotted = { $victim } has been sighted
space-deed-settled = Amends were made for { $victim }
space-report-of-culprit = { $deed }. Culprit: { $who }.
space-report-of-ship = { $deed }. The ship: { $who }.
space-hop-first = seen by { $witness }, who is { $sure } sure
space-hop-ship = a ship brought it to port
space-hop-courier = a courier brought it to port
space-hop-pod = a pod reached port
space-hop-port = the port told a ship
space-hop-relay = it came by relay
space-hop-call = a distress call was heard
space-hop-black-box = a black box was found
space-hop-notice = the port missed the ship
space-hop-player = you brought it yourself

## Your name

space-response-welcome = Welcome
space-response-calm = Nothing against you
space-response-scan = Watched
space-response-question = Suspected
space-response-fine = Fined
space-response-refuse = Barred
space-response-bounty = Wanted
space-response-hunt = Hunted
space-customs-question = Customs have questions. They cannot prove anything yet, and would settle for half.
space-customs-fine = The port will do no business with you until the fine is paid.
space-customs-refuse = Stations that have heard this will not let you dock.
space-customs-bounty = Warships that have heard this will fire at sight.
space-customs-hunt = Hunters are sent to where you were last reported.
space-case-proved = { $deed }: known to be you.
space-case-suspected = { $deed }: { $sure } sure that it was you.
space-make-amends = Make amends
space-deny = Deny everything
space-other-ways-back = Time wears a charge down, and rescues and testimony count against it.
space-how-did-they-know = How did they know?
space-for-free = for free
space-news = News
space-news-to-tell = News !
space-no-news = The board is empty. No news has come this far.
space-notice-source = In { $place }, on the word of { $witness },
space-wanted = WANTED: { $who }, for { $bounty }. Last reported in { $place }.
space-you-saw = You know something that they do not
space-report-it = Report it
space-for-thanks = For a good name
space-sell-story = Sell it
space-your-name-here = How { $name } stands here
space-your-standing = You
space-repaint = New paint
space-repaint-hint = Those who saw only your paint will not know you. One painter in five talks.
space-buy-alias = A false beacon
space-buy-alias-hint = Switch to it in flight. One port in eight sees through it, and so does any scan.
space-fence = To the fence: { $tonnes } t
space-hot-cargo = This is stolen. The market seizes it if the loss is on the news board. The fence pays less, and asks nothing.
space-hot-cargo-no-fence = This is stolen. The market seizes it if the loss is on the news board. Free worlds, resorts and pirates have fences.
space-denial-fence-only = Here only the fence buys what is stolen.
space-word = Word
space-no-stories = You have done nothing yet that anybody would talk about.
space-stories-hint = Your guess at how far each story has got. A witness that you never saw is not in it.
space-spread = { $count ->
    [0] Known where it happened
    [one] May be one sector out
   *[other] May be { $count } sectors out
}
space-spread-on-its-way = A witness is on the way to port
space-spread-forgotten = Forgotten by now
space-spread-none = No word has got out
space-what-happened = What happened
space-what-was-believed = What was believed
space-never-known = No port ever heard of it.
space-believed-0 = { $deed }. Nobody knew more.
space-believed-1 = { $deed }. Only the hull was known.
space-believed-2 = { $deed }. The paint was known, but no name.
space-believed-3 = { $deed }. A name was given, but it never stuck to you.
space-believed-of-you = { $deed }, and it was you. Ports sure of that: { $proved }.
space-heard-by = { $count ->
    [one] Word reached one port.
   *[other] Word reached { $count } ports.
}

## Orbit

space-attack = Attack the planet
space-attack-briefly = Attack
space-break-off = Break off
space-targets = Targets
space-bombs = Bombs
space-orbit-hint = Click a site to target it. { $left } and { $right } go round, { $thrust } climbs and { $brake } dives. { $fire } shoots down what comes up. { $bomb } drops a bomb while you are on the amber arc.
space-site-silo = Missile silo
space-site-ion-cannon = Ion cannon
space-site-hangar = Fighter base
space-site-satellite = Satellite
space-site-factory = Factory
space-site-city = City
space-bomb-conventional = Conventional
space-bomb-cobalt = Cobalt
space-bomb-plague = Plague
space-bomb-about-conventional = Two or three finish a site. Sold at stations.
space-bomb-about-cobalt = Flattens three sites, and the radiation kills for hours. An atrocity. Sold at home stations and industrial worlds.
space-bomb-about-plague = Spreads with ships until it is quarantined or cured. An atrocity. Sold at research worlds.
space-bombs-aboard = { $kind }: { $count } aboard
space-buy-bombs = Buy { $count }
space-denial-racks-full = Your bomb racks are full.
space-killed = Dead
space-output = Output
space-fallout = Fallout
space-plague = Sick
space-refugees = Refugees
space-beaten = They ask for terms
space-tribute = Tribute
space-set-free = Set it free
space-hand-to = Give it to the { $faction }
space-warships-near = Warships are closing in
space-defences = Defences
space-defences-none = None
space-defences-weak = Weak
space-defences-strong = Strong
space-defences-fortress = A fortress
space-stricken = Stricken, and in need of help.
space-quarantined = Plague. Shut to convoys, and short of medicine.
space-radio-site-destroyed = { $site }: destroyed.
space-radio-stunned = Ion hit. The controls are dead for a moment.
space-radio-beaten = { $planet }: Enough. What do you want?
space-killed-by-defence = Shot down over { $planet }: { $site }.
space-deed-bombardment = { $victim } was bombed
space-deed-atrocity = The people of { $victim } were massacred
space-cause-atrocity = an atrocity

## The opening

space-this-way = This way
space-skip-opening = Skip the opening
space-lesson-launch-first = Launch first.

## Jobs

space-jobs = Jobs
space-log = Log
space-raise = They know your work, and pay { $raise } above the usual.
space-no-offers = This port has heard of nothing that needs doing.
space-no-jobs = No jobs. Ports offer them.
space-take-job = Take
space-too-many-jobs = You have as many of these as you can manage.
space-set-course = Fly there
space-abandon = Give up
space-job-outward = { $job }: { $place }
space-job-homeward = { $job }: back to { $place }
space-deed-service = A job was done for { $victim }

## The career

space-captain = Captain
space-hail-revenge = Remember me? I have remembered you.
space-wingmen = Wingmen
space-wingmen-hint = Up to three, from ports that do repairs. They see what you do, and one who sees a murder leaves and tells.
space-hire = Hire a { $hull }
space-hire-terms = { $fee }, and { $wage } a minute
space-dismiss = Dismiss { $name }
space-wing-cover = Wing: cover me
space-wing-attack = Wing: attack my target
space-wing-hold-fire = Wing: hold fire
space-radio-wingman-left = { $name } has left your wing.
space-radio-wingman-talked = { $name } has left your wing, and gone to talk to the port.
space-radio-named = You ask around. Somewhere they have your name for { $victim }, so your count starts again from there.
space-odds-weaker = They were weaker than you when last seen.
space-odds-even = They were about your match when last seen.
space-odds-stronger = They were { $times } times as strong as you when last seen.
space-borrow = Borrow a Sparrow
space-borrow-detail = 7,000 cr, from a quarter of your takings
space-debt = You owe { $debt } for your hull.
space-tow = Call a tow
space-no-tow = No tug comes while there is danger.
space-difficulty = Difficulty
space-difficulty-gentle = Gentle
space-difficulty-normal = Normal
space-difficulty-harsh = Harsh
space-ambition-fortune = A fortune
space-ambition-champion = Champion
space-ambition-ghost = The unnamed
space-ambition-about-fortune = Have that many credits, and its last chapter begins.
space-ambition-about-champion = Do that many jobs for one faction, and its last chapter begins.
space-ambition-about-ghost = Plunder that many ships in a row with nothing proved against you, and its last chapter begins.
space-fly-on = Fly on

## The manual

space-manual = Manual
space-manual-ports = Ports
space-manual-ports-text = Stop over a station to dock, or over a planet to enter orbit. Both lead to the sector's market. A faction's home station sells every hull and outfit.
space-manual-money = Money
space-manual-money-text = Buy what the market shows in green, and launch for the best price that you know. Or break rocks, salvage wrecks, or take a job. The map's log shows three ambitions to aim for.
space-manual-fighting = Fighting
space-manual-fighting-text = Aim at the diamond. Shields come back, and armour and hull do not. A disabled ship can be boarded: stop beside it.
space-manual-news = News
space-manual-news-text = Nobody knows what they have not seen or been told. An eye marks who sees you, and its pips how well. A red ring is a distress call winding up, which a jammer with a longer range than the radio drowns. Pods and black boxes tell later.
space-manual-name = Your name
space-manual-name-text = Each port judges by what it has heard. Pay amends, do good, or wait. Or change your paint and your beacon, and hope. A captain that you wronged may come after you.
space-manual-orbit = Bombs
space-manual-orbit-text = Outfitters sell them. Enter orbit and attack. A free colony has two silos and a satellite. A home world is a fortress.
space-manual-stuck = If you are stuck
space-manual-stuck-text = More, in the pause menu, calls a tow to the nearest port that will have you. Pirates' ports ask no questions. One who is broke and disarmed is lent a hull on the Jobs tab, and dispatches need no capital.

## Touch and gamepads
space-left-stick = Left stick
space-hint-pad = The left stick steers · { $thrust } thrusts · { $brake } brakes · { $fire } fires
space-hint-touch = Drag to steer, and farther to thrust. Pinch to zoom.
space-orbit-hint-pad = The left stick goes round, { $thrust } climbs and { $brake } dives. { $fire } shoots down what comes up. { $bomb } drops a bomb while you are on the amber arc.
space-orbit-hint-touch = Tap a target. Drag to go round. Bomb from the amber arc.
space-map-hint-touch = The arrow in a ring is you. Tap a goal for the autopilot.
space-map-hint-pad = The arrow in a ring is you. Pick a goal for the autopilot with the stick.
space-thumb-fire = Fire
space-thumb-brake = Brake
space-thumb-thrust = Climb
space-thumb-launch = Rocket
space-thumb-target = Target
space-thumb-warp = Warp
space-thumb-transponder = Beacon
space-thumb-jammer = Jam
space-thumb-wing = Wing
space-thumb-map = Map
space-thumb-pause = Pause
space-thumb-brake-orbit = Dive
space-thumb-launch-orbit = Bomb
space-thumb-warp-orbit = Leave
space-thumb-jammer-orbit = Type

## Actions
action-space-thrust = Thrust
action-space-brake = Brake
action-space-left = Turn left
action-space-right = Turn right
action-space-fire = Guns
action-space-launch = Rockets, missiles, bombs
action-space-warp = Warp
action-space-target = Next target or tab
action-space-transponder = Beacon
action-space-jammer = Jammer, kind of bomb
action-space-wing = Wing's order
action-space-why = How did they know?
action-space-map = Map
action-space-pause = Pause
action-space-zoom-in = Zoom in
action-space-zoom-out = Zoom out
action-space-accept = Take an offer
action-space-decline = Decline a hail
action-space-lie = Lie to a hail
action-space-map-up = Map: up
action-space-map-down = Map: down
action-space-map-left = Map: left
action-space-map-right = Map: right
action-space-confirm = Map: fly there
space-delete-question = Delete this save?
space-autosave-in-danger = Autosave, in danger
space-last-safe-save = Load the last safe save
space-name-taken = This career has a save named “{ $name }” already.
space-replace = Replace it
space-not-while-moored = Not while the ship is moored
space-not-saved = “{ $name }” was not saved.
space-would-not-load = This moment could not be saved, through a fault of Pelihalli's own. Your earlier saves are kept.
space-radio-tribute = { $planet } has paid { $credits } in tribute.
space-own-hull = You fly this hull already.
space-bombs-left-over = { $count ->
    [one] One bomb has no rack in it, and is sold in the exchange.
   *[other] { $count } bombs have no racks in it, and are sold in the exchange.
}
space-stand-in = { $name }, in place of { $missing }
space-deed-sheltering = Carrying a witness from { $victim }
space-story-set-aside = It is set aside until its pack is on again.
space-owed-at-port = { $job }: { $place } will pay { $credits } when you call.
space-owed-by-faction = { $job }: any port of { $faction } will pay { $credits } once it has heard.
space-radio-paid = { $job }: paid, { $credits }.
space-radio-refugees = { $people } refugees have gone ashore.
space-refugees-aboard = Refugees aboard: { $people }
space-answer = Answer
space-hear-out = Listen
space-set-aside = Set aside until their packs are on: { $names }.
space-shed = This fit is more than the hull now takes. { $why } Sell an outfit.
space-packs = Packs
space-packs-hint = A pack adds hulls, outfits, goods, stories or a language. Drop its folder or its zip here. A game with a pack on is not ranked.
space-packs-hint-no-drop = A pack adds hulls, outfits, goods, stories or a language. Open its zip here. A game with a pack on is not ranked.
space-no-packs = No packs are installed.
space-install-pack = Install a zip
space-remove-pack = Remove
space-remove-pack-question = Remove the pack?
space-remove-pack-about = { $name } is deleted from here. Saves keep what they have from it, set aside.
space-pack-installed = The pack { $name } is installed and on.
space-pack-refused = { $name } was not installed. { $cause }
space-pack-contents = Hulls: { $hulls }. Outfits: { $outfits }. Goods: { $goods }. Stories: { $stories }.
space-pack-unusable = It cannot be used now. { $cause }
space-story-not-started = The story could not be started: { $cause }.
space-jobs-to-answer = Jobs !
space-loading = Loading…
space-awaited = Kaiku is still loading. It opens here as soon as the network lets it through.
space-legend = On the chart
space-legend-open = Relay: all news passes
space-legend-guarded = Relay: only gossip passes
space-legend-cut = Cut relay
space-legend-front = War
space-legend-news = News, as it came to you

## Tips

space-tips = Tips
space-board = Board
space-charts = Charts
space-lies = Lies
space-got-it = Got it
space-no-tips = You have no tips, and the port has none to sell. Ships and other ports may know more.
space-your-word = Your word is trusted { $trust } here.
space-tip-false = False
space-tip-true = True
space-tip-own-lie = Your lie
space-tip-dispatch = Sealed
space-tip-rumour = Rumour
space-tip-source = On the word of { $source }, { $age }.
space-tip-source-record = On the word of { $source }, { $age }. Their record with you: { $right } right, { $wrong } wrong.
space-tip-way = It came by { $way }.
space-tip-traced = Traced back to { $who }.
space-tip-effect = { $prices }, in ports that have heard. Less with distance, up to { $reach } away. It lasts { $minutes } min more.
space-tip-heard-in = Heard by now: { $places }.
space-tip-unheard-in = Old prices still: { $places }.
space-tip-old-here = They have heard it here.
space-tip-unwanted = Nobody here would pay for it.
space-tip-on-sale = Word from { $place }
space-tip-on-sale-hint = Something has happened there. The port will say what, for a price.
space-sell-to-port = Sell it to the port
space-sell-to-council = Sell it to the council
space-sell-to-merchants = Sell it to the merchants
space-sell-to-pirates = Sell it to the pirates
space-selling-spreads = Buy first: once you tell, the port guards its prices. It pays more only when the news is confirmed.
space-check-tip = Have it checked
space-cannot-check = The port has had no bulletin from there since.
space-buy-tip = Buy the tip
space-swap-tip = Swap for yours
space-price-raised = Dearer here for the news. { $tip }.
space-price-lowered = Cheaper here for the news. { $tip }.
space-price-will-rise = It will rise when a relay or a courier tells them. { $tip }.
space-price-will-fall = It will fall when a relay or a courier tells them. { $tip }.
space-spread-legend = Amber ports have heard, as far as you can tell. A time is when a relay will tell them. A plus has old prices until a ship does.
space-radio-tip = { $tip }. { $prices }.
space-radio-tip-true = It is true. { $tip }.
space-radio-tip-false = It was false. { $tip }.
space-radio-tip-sold = Now they know too.

## Lies and the law

space-make-up-news = Make up news
space-lie-where = Where
space-lie-what = What
space-one-lie-at-a-time = One of your rumours has reached this port, and is still unchecked here. Until it is, they will hear no other.
space-start-rumour = Start the rumour
space-rumour-hint = This port will not pay more on your word alone. Its neighbours will, once they hear it in a few minutes. When it is checked, it is traced to you.
space-forge = Forge a dispatch
space-forge-hint = If the seal passes, prices move here at once. When it comes out, you owe more than the port lost.
space-no-forgers-gear = Forging takes a seal press or a forger's bench. Resorts and stations sell them.
space-frame-a-ship = Frame a ship
space-lie-victim = Victim
space-lie-culprit = Accuse
space-nothing-unsolved = The port knows of no crime that lacks a name.
space-swear = Swear to it
space-frame-hint = It draws suspicion away from others. It comes undone if the accused docks where it is told.
space-deny-detail = It eases a suspicion, and adds to a proof
space-say-nothing = Say nothing
space-case-pattern = { $count ->
    [one] Another case looks just like it.
   *[other] { $count } other cases look just like it.
}
space-case-loss = The victim lost { $credits }.
space-no-offers-to-suspects = The port gives no work to a ship that it suspects of cutting a relay.
space-investigator-about = Investigator { $captain } of { $name } is asking questions. Seen in { $place }, { $age }.
space-calling-investigator = investigator
space-calling-hunter = hunter
space-calling-lone = lone ship
space-calling-pod = pod
space-deed-fraud = { $victim } was lied to
space-deed-denial = The wrong done to { $victim } was denied
space-radio-lied = They take your word, for now.
space-radio-found-out = They have seen through it.
space-radio-cleared = Your log clears you of what was said about you.
space-radio-slandered = { $name }: Then the next port hears our version.
space-defiance-defended = Its guns still stand.
space-defiance-paid-lately = It can pay no more for now.
space-defiance-no-bombs = It will not pay a ship that has no bombs left.
space-defiance-help-is-near = It will not pay. It expects a stronger navy.

## Charts and sites

space-uncharted = Not on your chart
space-hearsay-peopled = Said to be peopled. Flag: { $owner }. The talk is { $days } days old, and may be wrong.
space-hearsay-empty = Said to be empty. Flag: { $owner }. The talk is { $days } days old, and may be wrong.
space-sell-surveys = Sell your surveys
space-no-surveys = You have none
space-buy-chart = { $count ->
    [0] Buy the chart
    [one] Buy the chart of one sector
   *[other] Buy the chart of { $count } sectors
}
space-nothing-new = Nothing new here
space-chart-hint = You hear prices only from charted sectors. Flying to one charts it too, and earns a survey.
space-buy-lead = Buy a lead
space-lead-hint = A tale of a hidden site near by. Most are true. Deep sites need survey gear, such as a core drill.
space-leads = Leads · sites searched: { $searched }
space-no-leads = You have no lead to follow.
space-lead-false = nothing is there
space-lead-searched = searched; try again in { $minutes } min
space-lead-too-deep = needs survey gear { $depth }
space-lead-told = told by { $source }
space-lead-sighted = sighted
space-mooring-site = Searching
space-slow-for-site = Slow down to search ({ $brake })
space-radio-charted = { $count ->
    [one] A new sector is on your chart.
   *[other] { $count } new sectors are on your chart.
}
space-radio-lead-told = A lead: { $site }, in { $place }.
space-radio-lead-sighted = Sighted: { $site }.
space-radio-lead-false = There is nothing here. The tale was false: { $site }.
space-radio-site = { $found } Any port will buy your survey.
space-radio-prize = { $found } You also find: { $outfit }.
space-in-locker = Yours
space-fit-it = Fit it
space-to-locker = Put it in the locker
space-kind-deception = Deception
space-stat-listening = Listening
space-stat-forgery = Forgery
space-stat-bluff = Bluff
space-stat-survey = Survey
space-stat-masking = Masking
space-stat-menace = Menace
space-stat-mail = News fees
space-stat-stash = Stash
space-about-listening = Overhears the tips of ports, relays and ships in range.
space-about-forgery = The chance that a forged dispatch passes.
space-about-bluff = Denials and bluffs are likelier to be believed.
space-about-survey = Opens deeper sites, sights them from farther off, makes surveys dearer, and finds rich veins in what you mine.
space-about-masking = With the beacon dark, a witness must be nearer to make you out.
space-about-menace = Changes how strong you look to pirates, navies and planets.
space-about-mail = Buyers pay more for your tips.
space-about-stash = Searches miss this much stolen cargo.

## The company

space-company = Company
space-company-ships = Ships: { $ships } of { $most }
space-no-vessels = At a shipyard you can put a second ship to work under a captain. It pays its profits in at that port.
space-commission = Put one to work
space-commission-hint = A captain hauls goods and mail with it for you, from this port. You keep your own ship.
space-company-full = The company has as many ships as it can have.
space-letter = { $fortune } in { $place }, { $age }. Has paid in { $credits } at { $home }.
space-fortune-well = All well
space-fortune-robbed = Robbed
space-fortune-lost = Lost
space-fortune-disbanded = Sold
space-duty-trade = Trade
space-duty-shuttle = Shuttle to { $place }
space-duty-scout = Scout
space-duty-home = Stay home
space-duty-disband = Sell up
space-shuttle = Shuttle
space-shuttle-hint = Give this order in the far port, or choose that port on the map first.
space-order-on-its-way = Your order is on its way. At last word the duty was: { $duty }.
space-audit = Audit the books
space-audit-hint = Some captains keep back a share. One who is caught is replaced, and half is recovered.
space-buildings = Buildings
space-building-warehouse = Warehouse
space-building-relay = Relay
space-building-outpost = Outpost
space-build-warehouse = Build a warehouse
space-build-relay = Build a relay
space-build-outpost = Found an outpost
space-enlarge-outpost = Enlarge the outpost
space-build-warehouse-hint = It holds { $tonnes } t until the news turns. Store and fetch in the market. Raiders may find it.
space-build-relay-hint = It carries news and your orders, makes the tips here free to you, and earns { $fee } a minute from each relay beside it.
space-build-outpost-hint = It makes { $good } worth { $worth } a minute, in a warehouse. You or your captains must haul it away.
space-in-warehouse = In your warehouse here: { $goods }.
space-store = Store { $tonnes } t
space-fetch = Fetch { $tonnes } t
space-nothing-to-move = There is none to move, or no room for it.
space-radio-built = Built: { $building }.
space-radio-commissioned = { $name } is yours, and is casting off.
space-radio-wrote = A letter from { $name }: { $fortune }.
space-radio-collected = Your company has paid in { $credits }.
space-radio-looted = Raiders have taken { $tonnes } t from your warehouse.
space-radio-books-in-order = The books are in order.
space-radio-skimmed = Caught with a hand in the till: { $names }.

## Hails

space-decline = No
space-proposal-mend = We are holed and limping. Can you spare some parts?
space-proposal-help = { $about } is on us! Draw them off, and we will pay.
space-proposal-carry-word = We were set upon, and may not make port. Will you carry our story?
space-proposal-sell = We would rather not haul this farther. { $good }, { $tonnes } t, at { $each } a tonne?
space-proposal-buy = We have room, and a buyer waiting. { $good }, { $tonnes } t: we pay { $each } a tonne.
space-proposal-chart = You look new here. Our own chart, { $tonnes } sectors of it. It is mostly right.
space-proposal-lead = { $voice ->
       *[a] Our cook swears that something lies hidden in { $place }. Want the place?
        [b] We had an echo in { $place } where the chart has nothing. I will sell you the bearing.
        [c] I won a scrap of paper at cards. It has a cross on it, in { $place }. Interested?
    }
space-proposal-wants-news = Have you heard anything from { $place }? We pay for it.
space-proposal-gossip = Have you heard about { $place }? No? Slow down and listen.
space-proposal-warning = Pirates about: { $about }, in { $place }. Want what we saw?
space-proposal-question = We are bound for { $place }, and our prices are stale. How do things stand there?
space-proposal-inquiry = I am looking into what befell { $about } in { $place }. May I see your hold, and hear what you know?
space-proposal-toll = Pay the toll, and you fly on in one piece.
space-proposal-blackmail = We saw what you did to { $about }. We could forget it.
space-proposal-slander = It would be a pity if the next port heard that you had fired on us.
space-yes-mend = Send parts
space-yes-help = Draw them off
space-yes-carry-word = Carry it
space-yes-sell = Buy
space-yes-buy = Sell
space-yes-chart = Buy
space-yes-lead = Buy
space-yes-wants-news = Tell
space-yes-gossip = Listen
space-yes-warning = Listen
space-yes-question = Tell
space-yes-inquiry = Help
space-yes-toll = Pay
space-yes-blackmail = Pay
space-yes-slander = Pay
space-lie-question = Make it up
space-lie-inquiry = Mislead
space-lie-toll = Bluff
space-thanks-mend = { $name }: She holds. Here is all that we have heard, and we will speak well of you.
space-thanks-help = { $name }: They are turning on you. Good luck.
space-thanks-carry-word = { $name }: Tell it at any port, on the news board.
space-thanks-sell = { $name }: The drone is on its way over.
space-thanks-buy = { $name }: Got it. A pleasure.
space-thanks-chart = { $name }: No refunds.
space-thanks-lead = { $name }: If it is there, we never told you.
space-thanks-wants-news = { $name }: That changes things.
space-thanks-gossip = { $name }: So we were told, anyway.
space-thanks-warning = { $name }: It is on your map now. Keep your eyes open.
space-thanks-question = { $name }: Much obliged.
space-thanks-inquiry = { $name }: Noted. Do not leave the galaxy.
space-thanks-toll = { $name }: Off you go, and be quick.
space-thanks-blackmail = { $name }: We saw nothing.
space-thanks-slander = { $name }: A misunderstanding, then.

## Lessons, which the manual repeats

space-manual-hails = Hails
space-manual-hails-text = Ships call with offers, questions and threats. Answer or fly on: the autopilot keeps its course, and time runs normally until the call is over.
space-manual-shocks = Racing the news
space-manual-shocks-text = A shock moves prices only in ports that have heard of it. Buy where they have not, and sell where they have. The map's Word tab shows who has heard.
space-manual-fees = Selling tips
space-manual-fees-text = A port that has not heard pays for a tip, on the News tab: more if it is fresh and near. Telling moves its prices and spreads the news, so trade first.
space-manual-lies = Lies
space-manual-lies-text = Some tips are made up. A port can check one for a fee. You can lie too, on the News tab, but a lie is traced to its teller when it meets the truth.
space-manual-patterns = Investigators
space-manual-patterns-text = Crimes that look alike add up, and an investigator carries the clues from port to port. Help them, mislead them, or stay ahead. Amends come to more than the victim lost.
space-manual-charts = Charts
space-manual-charts-text = Beyond your home region you have only hearsay. Buy charts under News, or fly there and sell the survey. Ports also sell leads to hidden sites.
space-manual-leads = Hidden sites
space-manual-leads-text = The map's log lists your leads. Fly near one to sight the site, and stop over it to search. Deep sites need survey gear.
space-manual-locker = Rare outfits
space-manual-locker-text = No port sells what you find in a site. Any outfitter fits it for nothing, and it stays yours when you change hulls.
space-manual-company = A company
space-manual-company-text = Money can work for you. Put ships to work at a shipyard, or build on the Company tab. Profits wait in the port until you call.
space-manual-letters = Captains
space-manual-letters-text = Give orders on the Company tab or in the map's log. Orders and answers go by ship and relay, so they take time. Captains get robbed, and some cheat.
space-manual-tribute = Tribute
space-manual-tribute-text = A beaten planet pays only what it fears. Keep a bomb in the rack, look strong, and come when no navy is near. A state pays more for a world of its enemy's.
space-selling-spreads-far = It moves no price this far off, but the news goes on from here.
space-price-doubted = On one ship's word they only guard their prices. { $tip }.
space-tip-source-own = You made it up, { $age }.
space-site-credits = You find { $credits }.
space-site-cargo = Into the hold: { $tonnes } t ({ $goods }).
space-site-harm = The ship is damaged.
space-vessel = { $name }, a { $hull } under Captain { $captain }
space-vessel-overdue = It is overdue.
space-duty-about-trade = Hauls whatever pays, near home.
space-duty-about-shuttle = Hauls between home and that port.
space-duty-about-scout = Goes round the ports, and brings their tips home for you.
space-duty-about-home = Lies in its home port, and earns nothing.
space-duty-about-disband = Goes home, and sells the ship.

## Tales

action-space-journal = Journal
space-journal = Journal
space-bar = Bar
space-bar-calling = Bar !
space-tales = Tales
space-people = People
space-read = Read
space-fly-to = Fly to { $place }
space-take-up-again = Take it up again
space-too-many-tales = You are in as many tales as you can follow. Drop one in the journal.
space-no-tales = No tale has begun. Try a bar.
space-nobody-met = You have met nobody yet.
space-tale-told = Told
space-tale-dropped = Dropped
space-the-tale-so-far = From the beginning
space-drop = Drop it
space-drop-for-good = Yes, drop it for good
space-set-chapter-aside = Set it aside; any bar takes it up
space-tale-moved = { $from } is closed to you. Those that you were to meet have gone on to { $to }.
space-talk-legend = Amber ports should have heard. A time is when a relay will tell them, and a passing ship may be sooner.
space-job-rate = { $credits } a sector
space-job-rate-best = { $credits } a sector, the best here
space-your-past = Your past
space-past-debt = { $hull }, and a debt of { $debt }
space-bad-past = The past must be one of these: { $names }.
space-manual-tales = Tales
space-manual-tales-text = A tale goes by who has heard what. The journal keeps every page, and the map's Word tab shows how far its news has got. Any tale can be dropped.
space-manual-officers = Officers
space-manual-officers-text = An officer adds a skill for a wage, and sees all that you do. Go past their limit, and they leave at the next port and talk.

## People

space-post-clerk = { $name }, clerk
space-post-reporter = { $name }, reporter
space-post-fence = { $name }, fence
space-post-captain = Captain { $name } of { $ship }
space-post-investigator = Investigator { $name } of { $ship }
space-quoted = “{ $words }”
space-has-heard = Has heard: { $words }.
space-voice-0-stranger = Sit, if you must.
space-voice-0-again = You again.
space-voice-0-warm = You will do.
space-voice-0-wary = I have heard about you.
space-voice-1-stranger = A new face! I collect those.
space-voice-1-again = { $you }! I never forget a ship. Names, yes.
space-voice-1-warm = Here you are! I was just telling everybody.
space-voice-1-wary = Oh. It is you. I was just leaving, actually.
space-voice-2-stranger = I do not believe that we have been introduced.
space-voice-2-again = Good day. I have you in my book.
space-voice-2-warm = Your conduct has been noted, with approval.
space-voice-2-wary = I should prefer this conversation to have a witness.
space-voice-3-stranger = You will not like it here. Nobody does.
space-voice-3-again = Still alive, then. Well, it is early.
space-voice-3-warm = They speak well of you. That never lasts.
space-voice-3-wary = I said that you would turn out like this.
space-voice-4-stranger = I did not see you come in, and that is free.
space-voice-4-again = Back so soon? Somebody is doing well.
space-voice-4-warm = For you, the chair that does not wobble.
space-voice-4-wary = They say things. I could forget some of them.
space-voice-5-stranger = Mind the hat, dear. That is it.
space-voice-5-again = You look thin. Are you eating?
space-voice-5-warm = I always said that you were a good one.
space-voice-5-wary = I am not angry, dear. I read the paper, that is all.
space-voice-6-stranger = Captain. Drink. Good.
space-voice-6-again = { $you }. Yes.
space-voice-6-warm = You. Good. Sit.
space-voice-6-wary = Hands on the table.
space-voice-7-stranger = Sorry, is this your seat? Sorry.
space-voice-7-again = We have met. You will not remember.
space-voice-7-warm = I told my mother that I know you.
space-voice-7-wary = I have no money on me, just so you know.
space-want-goods-0 = { $thing }: bring that, and I can stop apologising to people.
space-want-goods-1 = { $thing } is all that anybody asks me about.
space-want-goods-2 = { $thing } appears on my list of shortages, underlined.
space-want-goods-3 = { $thing }? My children think that I made it up.
space-want-loot-0 = { $thing } is what I want, and I do not read labels.
space-want-loot-1 = { $thing } falls off ships, I hear. I collect it.
space-want-loot-2 = { $thing } would interest me. Its history would not.
space-want-loot-3 = { $thing }, back door, knock once.
space-want-news-0 = Not a line from { $thing } in ages. I may have to make something up.
space-want-news-1 = Been to { $thing }? I have a hole on page two just that size.
space-want-news-2 = Our file on { $thing } is out of date, and I am blamed.
space-want-news-3 = { $thing } is very quiet. I am hoping for the worst.
space-want-home-0 = One more sale, and then home to { $thing }.
space-want-home-1 = I have a cat on { $thing }, unless it has given up.
space-want-home-2 = I am expected on { $thing }, and dislike being late.
space-want-home-3 = Then back to { $thing }, if it is still there.
space-want-culprit-0 = I want whoever did that to { $thing }.
space-want-culprit-1 = You heard about { $thing }? Who from?
space-want-culprit-2 = The matter of { $thing } remains open.
space-want-culprit-3 = Nobody will ever pay for { $thing }. I ask anyway.
space-want-relief-0 = All I want is one ordinary day.
space-want-relief-1 = When this is over, I am going to have a picnic.
space-want-relief-2 = Normal service will resume. I have put it in writing.
space-want-relief-3 = I used to complain that nothing happened here.
space-want-repairs-0 = I want a hull that keeps the air in.
space-want-repairs-1 = You can see the stars from my bunk now. It is new.
space-want-repairs-2 = My ship requires attention in eleven places.
space-want-repairs-3 = The yard looked at my ship, and took its hat off.
space-want-action-0 = I want orders. Any would do.
space-want-action-1 = I have counted the rivets. Ask me how many.
space-want-action-2 = I am standing by, and have been for some time.
space-want-action-3 = They will send us somewhere. It will be worse.
space-meetings = { $count ->
    [one] You have met once.
   *[other] You have met { $count } times.
}
space-last-met = Last in { $place }, { $age }.
space-dealing-traded = You have done business.
space-dealing-helped = You helped them.
space-dealing-wronged = You shot their ship to a standstill.
space-lost-with-ship = Their ship is said to be lost.
space-lost-with-port = Their port has fallen since.
space-has-prospered = They have done well since.
space-has-declined = They have seen better days.
space-your-officers = Your officers
space-officers-talk = One who is put ashore tells the port what they have seen.
space-discharge = Put { $name } ashore
space-officer-terms = { $skills }, for { $wage } a minute. Will not stand { $limit }.
space-limit-attack = an attack on anybody but pirates
space-limit-sabotage = sabotage, or worse
space-limit-plunder = plunder, or worse
space-limit-abduction = taking captives, or worse
space-limit-bombardment = bombing, or worse
space-limit-wrecking = destroying a ship, or worse
space-limit-murder = killing a crew, or worse
space-limit-atrocity = an atrocity
space-limit-fraud = a lie
space-radio-officer-had-enough = { $name } has had enough, and has gone ashore to say so.
space-radio-officer-talked = { $name } has gone ashore, and is talking.
space-radio-officer-left = { $name } has gone ashore.

## The paper

space-masthead-0 = The { $place } Gazette
space-masthead-1 = The { $place } Beacon
space-masthead-2 = The { $place } Echo
space-masthead-3 = The { $place } Tide Table
space-motto-neutral = Both sides, ours first
space-motto-xenophobe = For people like us
space-motto-aggressive = Forward, and no questions
space-motto-free = Nobody tells us what to print, or anything else
space-motto-pirates = All the news that we could take
space-paper-hero = { $you }: a credit to these lanes
space-paper-suspect = { $deed }. Where was { $you }? We only ask
space-paper-villain = { $deed }: { $you } shows no remorse
space-paper-takings = A good week in { $place }: { $victim } contributes
space-paper-victory = Order restored in { $place }; { $victim } began it
space-paper-outrage = Outrage in { $place }! { $deed }
space-paper-scapegoat = { $deed }. Who but { $enemy }?
space-paper-riddance = { $victim } gets what was coming in { $place }
space-paper-abroad = { $deed }; none of ours involved
space-paper-war = War is forced on us by { $other }
space-paper-peace = { $other } sees reason at last
space-paper-correction = Correction. “{ $tip }” was printed in good faith
space-paper-quiet-industrial = Smoke a pleasing colour this week, says works
space-paper-quiet-farming = Marrow of unusual size: pictures inside
space-paper-quiet-mining = Hole now deeper
space-paper-quiet-ocean = Land sighted; it was a whale
space-paper-quiet-research = More research needed, researchers find
space-paper-quiet-resort = Sunset to be repeated by popular demand
space-paper-quiet-barren = Stone moved; nobody comes forward

## The epilogue

space-what-became-of-them = What became of them
space-the-places = The places
space-how-you-are-remembered = How you are remembered
space-destiny-afloat-richer = Flies a fuller hold than when you met.
space-destiny-afloat-as-ever = Is still on the same run.
space-destiny-afloat-poorer = Is still flying, on credit.
space-destiny-afloat-gone = Is on no port's list any more.
space-destiny-ashore-richer = Has a larger desk now.
space-destiny-ashore-as-ever = Is where you would expect.
space-destiny-ashore-poorer = Has had to sell the good chair.
space-destiny-ashore-gone = Was not seen again after the port fell.
space-recalls-met = Would know your ship anywhere.
space-recalls-traded = Still thinks that you had the better of the deal.
space-recalls-helped = Told everybody about the time that you stopped.
space-recalls-wronged = Never forgave you.
space-place-taken = { $place } has a new flag: { $owner }.
space-place-stricken = { $place } is still burying its dead.
space-place-as-ever = As they always were: { $places }.
space-remembered-welcome = They drink to you there.
space-remembered-calm = You were a ship that came and went.
space-remembered-scan = They are not sure about you.
space-remembered-question = They have some questions saved up for you.
space-remembered-fine = You are a line in the book of unpaid fines.
space-remembered-refuse = Your name is posted on the inside of the gate.
space-remembered-bounty = There is a price on you, and it is talked up every year.
space-remembered-hunt = They frighten children with you.
space-remembered-unjustly = Some of it you never did.
space-never-found-out = { $count ->
    [one] There is one thing that they never found out.
   *[other] There are { $count } things that they never found out.
}
space-latest-there = The latest that they have heard is “{ $words }”.
space-sequel-waits = The next chapter waits in any bar.
space-sequel-comes = The next chapter will be in any bar after about { $minutes } min of flying.
space-own-thread = This is your own story.
space-launch-for-mark = Launch for the mark
space-fly-to-mark = Fly to the mark
space-choose-one-of = Choose one of { $count }:
space-radio-given = You have been given a rare outfit: { $outfit }. Any outfitter will fit it.
space-officer-stayed = Is still aboard, and has the better bunk by now.
