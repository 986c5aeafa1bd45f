space-pitch = Uutisten on matkattava. Sinunkin.
space-no-best = Ei vielä matkoja
space-poster-sectors = Sektoreita nähty: { $sectors }
space-poster-waves = { $count ->
    [one] Paras kahakka: yksi aalto
   *[other] Paras kahakka: { $count } aaltoa
}

## The menu and saves

space-skirmish = Kahakka
space-load = Lataa
space-no-saves = Tallennuksia ei vielä ole.
space-new-galaxy = Uusi galaksi
space-seed = Siemenluku
space-size = Sektoreita sivulla
space-form-hint = Jätä siemenluku tyhjäksi, niin yllätyt.
space-bad-seed = Siemenluvun on oltava kokonaisluku, 0 tai enemmän.
space-bad-size = Koon on oltava kokonaisluku väliltä { $least }–{ $most }.
space-newest-damaged = Uusin tallennus ei aukea. Tässä on sitä edellinen.
space-could-not-load = Tallennus on vioittunut. Se jätetään ennalleen, ja tarjolla on sitä edellinen.
space-autosave = Automaattinen
space-save-damaged = Vioittunut tallennus
space-save-newer = Uudemmasta versiosta
space-delete = Poista
space-save = Tallenna
space-save-name = Tallennuksen nimi
space-name-it-first = Anna ensin nimi.
space-saved = Tallennettu nimellä ”{ $name }”.
space-only-careers-save = Kahakoita ja skenaarioita ei tallenneta.

## The hangar

space-fight = Taisteluun
space-skirmish-hint = Aallot kasvavat, kunnes häviät.
space-tonnes-used = Varusteita { $used } / { $most } t
space-previous = Edellinen
space-next = Seuraava
space-empty = Tyhjä
space-system = Järjestelmä
space-kind-weapon = Ase
space-kind-engine = Moottori
space-plain-drive = Ei vikoja, ei hyveitä
space-acceleration = Kiihtyvyys
space-firepower = Tulivoima
space-spare-cooling = Jäähdytysvara
space-misfit-no-engine = Alus ei lennä ilman moottoria.
space-misfit-two-engines = Moottoreita mahtuu vain yksi.
space-misfit-mounts = Vapaata asekiinnikettä ei ole.
space-misfit-systems = Vapaata järjestelmäpaikkaa ei ole.
space-misfit-tonnes = Varusteet painavat { $tonnes } t liikaa.
space-misfit-cargo = Lastista { $tonnes } t ei mahtuisi mukaan.

## Flight

space-flight = Lento
space-map = Kartta
space-heat = Lämpö
space-too-hot = Kuuma
space-warp = Loikka
space-ready = Valmis
space-hostile = Vihollinen
space-neutral = Puolueeton
space-fleeing = Pakenee
space-disabled = Lamautettu
space-wave = Aalto { $wave }
space-autopilot = Autopilotti
space-danger = Vaara lähellä. Aika kulkee tavallisesti.
space-repairing = Lamautettu. Korjattu { $share }
space-hint = { $thrust } kiihdyttää · { $left } ja { $right } kääntävät · { $brake } jarruttaa · { $fire } ampuu · Napsauta, niin ohjaat hiirellä
space-radio-scooped = { $good }: { $tonnes } t kyytiin.
space-radio-hold-full = Ruuma on täynnä.
space-radio-rim = Tässä on galaksin reuna. Sen takana ei ole mitään.
space-radio-arrived = Autopilotti: perillä ollaan.
space-radio-revived = Jälkielämä. Siitä ei tarvitse tietää muiden kuin tilaston.
space-radio-overheated = Aseet ovat liian kuumat. Odota hetki.
space-radio-repaired = Virta on palannut.
space-radio-split = Halki meni.
space-radio-disabled = { $name } on lamautettu.
space-radio-destroyed = { $name } on vaiennut.
space-radio-rockfall = { $planet }: kivi putosi. Kuolleita { $dead }.
space-radio-wave = { $count ->
    [one] Aalto { $wave }: yksi alus tulossa.
   *[other] Aalto { $wave }: { $count } alusta tulossa.
}
space-radio-wave-cleared = Aalto { $wave } on lyöty. Alus on korjattu ja aseet ladattu.

## The map

space-map-hint = Nuoli renkaassa olet sinä. Valitse autopilotille määränpää napsauttamalla tai nuolinäppäimillä.
space-launch = Matkaan
space-back-to-flight = Takaisin lentoon
space-fly-there = Lennä sinne
space-choose-first = Valitse ensin kohta kartalta.
space-sectors-away = { $count ->
    [0] olet täällä
    [one] naapurissa
   *[other] { $count } sektorin päässä
}
space-population = Väkiluku
space-mass = Massa
space-earths = { $mass } × Maa
space-radiation = Taustasäteily
space-dose = { $dose } mSv vuodessa

## Pause and death

space-paused = TAUKO
space-graph-paper = Ruutupaperi
space-options = Lisää
space-options-note = Vaikeus, hinaus ja ruutupaperi
space-self-destruct = Itsetuho
space-self-destruct-warning = Tämä tuhoaa aluksen ja sinut sen mukana.
space-self-destruct-yes = Käännä avainta
space-controls = Ohjaus
space-control-thrust = Kiihdytä
space-control-turn = Käänny
space-control-mouse = Ohjaa hiirellä
space-control-brake = Jarruta
space-control-fire = Tykit
space-control-launch = Raketit, ohjukset
space-control-target = Seuraava maali
space-control-zoom = Zoomaa
space-click = Napsautus
space-right-click = Oikea painike
space-wheel = Rulla
space-dead = YHTEYS POIKKI
space-killed-by-shot = { $name } ampui sinut alas: { $weapon }.
space-killed-by-stray = Tuhoutuneen aluksen viimeinen laukaus osui: { $weapon }.
space-killed-by-ram = Törmäsit alukseen { $name }.
space-killed-by-crash = Törmäsit { $thing } nopeudella { $speed } m/s.
space-crashed-into-rock = kiveen
space-crashed-into-ice = jäälohkareeseen
space-crashed-into-wreck = hylkyyn
space-killed-by-self = Käänsit avainta itse.
space-time = Aika
space-waves = Aaltoja
space-sectors = Sektoreita
space-kills = Pudotuksia
space-last-autosave = Lataa automaattitallennus
space-last-save = Lataa viime tallennus
space-afterdeath = Jälkielämä
space-afterdeath-detail = Herää tässä; peli merkitään avustetuksi

## Places and things

space-sector-belt = Tiheä vyöhyke
space-sector-ice = Jääkenttä
space-sector-nebula = Sumu
space-sector-wrecks = Hylkykenttä
space-sector-lane = Avoin väylä
space-sector-furnace = Pätsi
space-sector-storm = Ionimyrsky
space-sector-effect-belt = Kiveä riittää, ja siksi malmiakin.
space-sector-effect-ice = Enimmäkseen jäätä. Aseet jäähtyvät tavallista nopeammin.
space-sector-effect-nebula = Näkö ja radio kantavat vain kolmanneksen.
space-sector-effect-wrecks = Vanhoja runkoja täynnä romua.
space-sector-effect-lane = Vähän esteitä. Alukset kulkevat viidenneksen nopeammin.
space-sector-effect-furnace = Aurinko on liian lähellä. Aseet jäähtyvät puolet hitaammin.
space-sector-effect-storm = Suojakentät eivät lataudu täällä.
space-planet-industrial = Teollisuusplaneetta
space-planet-farming = Viljelyplaneetta
space-planet-mining = Kaivosplaneetta
space-planet-ocean = Meriplaneetta
space-planet-research = Tutkimusplaneetta
space-planet-resort = Lomaplaneetta
space-planet-barren = Autio planeetta
space-stat-hull = Runko
space-stat-armour = Panssari
space-stat-shield = Suoja
space-stat-recharge = Lataus
space-stat-cooling = Jäähdytys
space-stat-hold = Ruuma
space-stat-sensors = Anturit
space-stat-scoop = Keräin
space-stat-radio = Radio
space-stat-jamming = Häirintä
space-stat-thrust = Työntö
space-stat-speed = Nopeus
space-stat-turn = Kääntyvyys
space-stat-warp = Loikka
space-gun-bullet = Kevyt; repii paljaan rungon
space-gun-shell = Murtaa panssarin
space-gun-rocket = Vähän, mutta tuhoisia
space-gun-missile = Hakeutuu maaliin kaukaa
space-gun-beam = Ei ammu ohi; kuumenee
space-gun-pulse = Pitkä kantama, ei ammuksia
space-gun-lightning = Riisuu suojat ja hyppii

## Hulls

space-role-runabout = Yleisalus
space-role-fighter = Hävittäjä
space-role-miner = Kaivosalus
space-role-courier = Kuriiri
space-role-freighter = Rahtialus
space-role-raider = Kaappari
space-role-gunship = Tykkivene
space-role-frigate = Fregatti
space-role-cruiser = Risteilijä
space-role-carrier = Tukialus

## Outfits

## Ryhmittymät

space-your-race = Lajisi
space-bad-race = Lajin on oltava humanoid, insectoid tai robotoid.
space-race-humanoid = Humanoidi
space-race-insectoid = Insektoidi
space-race-robotoid = Robotoidi
space-race-mixed = Monilajinen
space-politics-neutral = Maltillinen
space-politics-xenophobe = Muukalaisvihainen
space-politics-aggressive = Hyökkäävä
space-hates-you = He ampuvat lajisi edustajia heti.
space-everyones-enemy = Kaikkien vihollinen.
space-free-worlds = Vapaat maailmat
space-pirates = Aliavaruuden rosvot
space-style-0 = { $name }-liiga
space-style-1 = { $name }-unioni
space-style-2 = { $name }-valta
space-style-3 = { $name }-liitto
space-style-4 = { $name }-yhtymä
space-style-5 = { $name }-neuvosto
space-relation-enemies = Sodassa
space-relation-unfriendly = Viileät välit
space-relation-friendly = Ystävät
space-relation-allied = Liitossa
space-treaty = Uutisia: { $by } ja { $with } ovat nyt { $relation }. Syy: { $cause }.
space-now-enemies = sodassa
space-now-unfriendly = viileissä väleissä
space-now-neutral = puolueettomia
space-now-friendly = ystäviä
space-now-allied = liittolaisia
space-cause-attacks = hyökkäykset aluksia vastaan
space-cause-border = rajariita
space-cause-fear = vahvan naapurin pelko
space-cause-trade = kauppa
space-cause-common-foe = yhteinen vihollinen
space-cause-weariness = molemmat ovat väsyneet sotaan
space-calling-convoy = saattue
space-calling-courier = kuriiri
space-calling-navy = sotalaivasto
space-calling-raider = rosvojoukko
space-sector = Sektori
space-factions = Vallat
space-last-heard = Viimeisin tieto
space-besieged-by = Piiritetty: { $by }
space-cheap-there = Maksaa huonosti
space-dear-there = Maksaa hyvin
space-just-now = juuri nyt
space-minutes-ago = { $minutes } min sitten
space-hours-ago = { $hours } h sitten
space-hail-boast = Aliavaruuden rosvot täällä. Meillä on tänään kiire, joten olet onnekas.
space-hail-move-along = Olet liian lähellä. Väisty, tai ammumme.
space-hail-war = Väärä lippu.
space-hail-race = Lajisi ei ole tervetullut.
space-hail-lingering = Sinua varoitettiin.
space-hail-plunder = Hieno ruuma. Me otamme sen.
space-hail-crime = Tiedämme, mitä teit.
space-hail-surrender = Antaudumme. Älä ammu.
space-radio-ejected = { $name }: miehistö on siirtynyt kapseliin.
space-radio-plundered = { $by } tyhjensi aluksen { $name } ruumat.
space-radio-besieged = { $planet } on piiritetty. Piirittäjä: { $by }.
space-radio-taken = { $planet } on vallattu. Uusi isäntä: { $by }.

## Satamat

space-station-of = Asema { $name }
space-credits = { $credits } kr
space-purse = Rahat
space-mooring-station = Telakoidutaan
space-mooring-orbit = Siirrytään kiertoradalle
space-mooring-ship = Kiinnitytään kylkeen
space-mooring-wreck = Puretaan hylkyä
space-slow-for-station = Hidasta telakoituaksesi ({ $brake })
space-slow-for-orbit = Hidasta kiertoradalle ({ $brake })
space-slow-for-ship = Hidasta noustaksesi alukseen ({ $brake })
space-refusal-war = Satama on suljettu vihollisilta.
space-refusal-race = Satama on suljettu lajiltasi.
space-refusal-crime = Satama on kuullut sinusta ja pysyy kiinni. Hyvityksen voi maksaa kiertoradalta.
space-nobody-home = Täällä ei asu ketään. Näköala on ilmainen.
space-market = Tori
space-outfitter = Varusteet
space-shipyard = Telakka
space-outfitter-none = Täällä ei ole varustamoa. Asemilla on.
space-shipyard-none = Kokeile teollisuusmaailman kiertorataa tai ryhmittymän kotiasemaa.
space-repair = Korjaa
space-rearm = Täydennä aseet
space-release = Vapauta vangit
space-hand-over = Luovuta vangit { $reward }
space-column-buy = Osto
space-column-sell = Myynti
space-column-aboard = Lasti
space-column-elsewhere = Muualla
space-buy = Osta { $tonnes } t
space-buy-all = Täytä: { $tonnes } t
space-sell = Myy { $tonnes } t
space-sell-all = Myy kaikki: { $tonnes } t
space-in-stock = Varastossa
space-usual-price = Tavallinen hinta
space-paid = Maksoit
space-profit = Voitto täällä myytynä
space-lot-bought = { $tonnes } t, ostopaikka { $origin }, hinta { $price } kr
space-lot-mined = { $tonnes } t, löytöpaikka { $origin }
space-lot-taken = { $tonnes } t, lähtöpaikka { $origin }, omistaja { $owner }
space-best-elsewhere = Paras tiedossa oleva hinta: { $price }, { $place } ({ $away }). Kuultu { $age }.
space-no-price-known = Et tiedä muita hintoja.
space-launch-for = Lähde: { $place }
space-turret = Torni
space-outfit-load = Varusteet
space-nothing-for-slot = Täällä ei myydä mitään tähän paikkaan.
space-leave-empty = Myy nykyinen
space-buy-and-fit = Osta ja asenna
space-sell-it = Myy
space-in-exchange = Vaihdossa: { $old }
space-range = Kantama
space-ammunition = Ammukset
space-needs-none = Ei tarvita
space-hull-slots = Asepaikkoja: { $mounts }. Järjestelmäpaikkoja: { $systems }. Varusteita: { $tonnes } t.
space-hull-bays = { $count ->
    [one] Kantaa hävittäjää.
   *[other] Kantaa { $count } hävittäjää.
}
space-buy-hull = Osta { $hull }
space-trade-in = Aluksesi varusteineen menee vaihdossa, hyvitys { $credits }.
space-denial-too-dear = Sinulta puuttuu { $credits }.
space-denial-not-offered = Tämä satama ei tarjoa sitä.
space-denial-not-aboard = Sitä ei ole lastissa.
space-denial-out-of-stock = Se on myyty loppuun.
space-denial-hold-full = Ruumasi on täynnä.
space-denial-store-full = Satamaan ei mahdu enempää.
space-denial-port-too-poor = Satamalla ei ole varaa siihen.

## Alukseen nousu

space-derelict = Hylätty
space-free-hold = Tilaa ruumassasi
space-take-all = Ota kassa ja paras lasti
space-take = Ota: { $good }, { $tonnes } t
space-jettison = Heitä pois: { $good }, { $tonnes } t
space-nothing-to-take = Täällä ei ole otettavaa.
space-crew-aboard = { $count ->
    [0] Aluksessa ei ole ketään.
    [one] Yksi eloonjäänyt, joka on nähnyt aluksesi.
   *[other] { $count } eloonjäänyttä, jotka ovat nähneet aluksesi.
}
space-cast-off = Irtaudu
space-fate-ransom = Vaadi lunnaat
space-fate-ransom-detail = He maksavat hengestään ja puhuvat sitten
space-radio-ransom = Aluksen { $name } kapteeni on maksanut lunnaat.
space-fate-spare = Jätä rauhaan
space-fate-spare-detail = He pääsevät satamaan ja puhuvat
space-fate-rescue = Vie heidät satamaan
space-fate-rescue-detail = Heidän ystävänsä maksavat siitä
space-fate-mend = Korjaa heidän aluksensa
space-fate-mend-detail = He puhuvat sinusta hyvää
space-fate-capture = Ota vangiksi
space-fate-capture-detail = Heidän vihollisensa maksavat pääluvusta
space-fate-kill = Tapa heidät
space-fate-kill-detail = Murha, jos joku saa tietää
space-radio-rescue = { $name }: Kiitos. Emme unohda tätä.
space-radio-capture = Aluksen { $name } miehistö on lukittu ruumaasi.
space-radio-kill = { $name } on nyt hyvin hiljainen.
space-radio-landed = Aluksen { $name } miehistö nousi maihin.
space-radio-landed-paid = Aluksen { $name } miehistö nousi maihin. Saat { $reward }.

## Todistajat

space-seen-by = { $count ->
    [0] Ei näkijöitä
    [one] Yksi näkijä
   *[other] { $count } näkijää
}
space-detail-0 = piste
space-detail-1 = runko
space-detail-2 = maalaus
space-detail-3 = nimesi
space-transponder = Tunnus
space-dark = Pimeänä
space-jammer = Häirintä
space-jammer-off = Pois
space-jammer-on = Päällä
space-jammer-holds = Pitää
space-jammer-fails = Vuotaa
space-call-winding-up = Hätäkutsu lähdössä
space-call-jammed = Häiritty
space-black-box = Musta laatikko
space-hail-watch-your-fire = Varo vähän. Kerta on vahinko.
space-hail-stand-by = Pidä kurssisi. Tulemme skannaamaan sinut.
space-scanned-welcome = Ai, sinähän se. Turvallista matkaa.
space-scanned-calm = Skannaus valmis. Nimesi on nyt tiedossa. Jatka matkaa.
space-scanned-scan = Skannaus valmis. Muistutat erästä. Jatka matkaa.
space-scanned-question = Skannaus valmis. Satamalla on sinulle kysyttävää.
space-scanned-fine = Skannaus valmis. Sinulla on sakko maksettavana satamassa.
space-scanned-refuse = Skannaus valmis. Satamamme ovat sinulta kiinni.
space-scanned-bounty = Skannaus valmis. Sinusta on luvattu palkkio.
space-scanned-hunt = Skannaus valmis. Olemme etsineet sinua.
space-radio-mayday = { $name }: Mayday, mayday. Meitä ammutaan.
space-radio-static = { $name }: May… (kohinaa)
space-radio-witnessed = Olet todistaja. { $report }
space-radio-box = Aluksen { $name } musta laatikko on kyydissä. Nyt se kertoo vain sinulle.
space-radio-relay-cut = Linkkiasema on vaiti. Uutiset kulkevat nyt vain aluksilla.
space-radio-searched = Tulli on tutkinut ruumasi.
space-radio-seized = Sarjanumerot ovat listalla. { $tonnes } t takavarikoidaan.
space-radio-unmasked = Satama huomasi väärennetyn tunnuksesi.
space-radio-testified = Asia on kirjattu.
space-radio-bribe = { $name }: Emme nähneet mitään. Luultavasti.
space-fate-bribe = Osta vaikeneminen
space-fate-bribe-detail = Joka neljäs miehistö puhuu silti

## Ilmoitukset

space-you = sinä
space-port-of = satama { $name }
space-culprit-you = { $name } (sinä)
space-culprit-flagged = { $name }, { $flag }
space-culprit-your-paint = jokin { $hull }, maalattu kuten omasi
space-culprit-other-paint = jokin { $hull }, eri maalauksessa
space-culprit-hull = jokin { $hull }
space-culprit-unknown = tuntematon
space-deed-attack = { $victim }: hyökkäys
space-deed-sabotage = { $victim }: linkkiasema tuhottu
space-deed-plunder = { $victim }: ryöstö
space-deed-abduction = { $victim }: miehistö siepattu
space-deed-wrecking = { $victim }: alus menetetty
space-deed-murder = { $victim }: miehistö surmattu
space-deed-possession = { $victim }: lastia löytynyt
space-deed-jamming = { $victim }: häirintää havaittu
space-deed-bribery = { $victim }: miehistö lahjottu
space-deed-forgery = { $victim }: väärennetty tunnus
space-deed-repainting = { $victim }: maalattu uudelleen
space-deed-rescue = { $victim }: pelastettu
space-deed-testimony = { $victim }: kohtalo ilmoitettu
space-deed-overdue = { $victim } on myöhässä
space-deed-logged = { $victim }: tapahtumahetkellä lähellä ollut alus
space-deed-spotted = { $victim } on nähty
space-deed-settled = { $victim }: hyvitys maksettu
space-report-of-culprit = { $deed }. Tekijä: { $who }.
space-report-of-ship = { $deed }. Alus: { $who }.
space-hop-first = näkijä { $witness }, varmuus { $sure }
space-hop-ship = alus toi tiedon satamaan
space-hop-courier = kuriiri toi tiedon satamaan
space-hop-pod = kapseli pääsi satamaan
space-hop-port = satama kertoi alukselle
space-hop-relay = tieto tuli linkkiasemaa pitkin
space-hop-call = hätäkutsu kuultiin
space-hop-black-box = musta laatikko löytyi
space-hop-notice = satama kaipasi alusta
space-hop-player = toit tiedon itse

## Maineesi

space-response-welcome = Tervetullut
space-response-calm = Ei huomautettavaa
space-response-scan = Tarkkailussa
space-response-question = Epäilty
space-response-fine = Sakotettu
space-response-refuse = Porttikielto
space-response-bounty = Etsintäkuulutettu
space-response-hunt = Jahdattu
space-customs-question = Tullilla on kysyttävää. Todisteet eivät vielä riitä, ja asian voi sopia puoleen hintaan.
space-customs-fine = Satama ei käy kanssasi kauppaa ennen kuin sakko on maksettu.
space-customs-refuse = Asemat, jotka ovat kuulleet tästä, eivät päästä sinua telakoitumaan.
space-customs-bounty = Sota-alukset, jotka ovat kuulleet tästä, ampuvat heti.
space-customs-hunt = Metsästäjiä lähetetään sinne, missä sinut viimeksi nähtiin.
space-case-proved = { $deed }: tekijäksi tiedetään sinut.
space-case-suspected = { $deed }: sinua epäillään, varmuus { $sure }.
space-make-amends = Maksa hyvitys
space-deny = Kiistä kaikki
space-other-ways-back = Aika kuluttaa syytettä, ja pelastukset ja todistukset keventävät sitä.
space-how-did-they-know = Mistä he tiesivät?
space-for-free = ilmaiseksi
space-news = Uutiset
space-news-to-tell = Uutiset !
space-no-news = Taulu on tyhjä. Tänne asti ei ole tullut uutisia.
space-notice-source = Paikka { $place }, kertoja { $witness },
space-wanted = ETSITÄÄN: { $who }, palkkio { $bounty }. Viimeisin havainto: { $place }.
space-you-saw = Tiedät jotain, mitä he eivät
space-report-it = Ilmoita
space-for-thanks = Hyvästä maineesta
space-sell-story = Myy tieto
space-your-name-here = Aluksen { $name } maine täällä
space-your-standing = Sinä
space-repaint = Uusi maalaus
space-repaint-hint = Vain maalauksesi nähneet eivät tunne sinua. Joka viides maalari puhuu.
space-buy-alias = Väärennetty tunnus
space-buy-alias-hint = Vaihda siihen lennossa. Joka kahdeksas satama ja jokainen skannaus paljastaa sen.
space-fence = Kätkijälle: { $tonnes } t
space-hot-cargo = Tämä on varastettua. Tori takavarikoi sen, jos menetys on uutistaululla. Kätkijä maksaa vähemmän eikä kysele.
space-hot-cargo-no-fence = Tämä on varastettua. Tori takavarikoi sen, jos menetys on uutistaululla. Kätkijöitä on vapaissa maailmoissa, lomakohteissa ja rosvoilla.
space-denial-fence-only = Täällä vain kätkijä ostaa varastettua.
space-word = Huhut
space-no-stories = Et ole vielä tehnyt mitään, mistä puhuttaisiin.
space-stories-hint = Arviosi siitä, miten pitkälle kukin tarina on ehtinyt. Todistajat, joita et nähnyt, eivät ole mukana.
space-spread = { $count ->
    [0] Tiedetään tapahtumapaikalla
    [one] Ehkä sektorin päässä
   *[other] Ehkä { $count } sektorin päässä
}
space-spread-on-its-way = Todistaja on matkalla satamaan
space-spread-forgotten = Jo unohdettu
space-spread-none = Sana ei ole levinnyt
space-what-happened = Mitä tapahtui
space-what-was-believed = Mitä uskottiin
space-never-known = Yksikään satama ei kuullut siitä.
space-believed-0 = { $deed }. Enempää ei tiedetty.
space-believed-1 = { $deed }. Vain runko tiedettiin.
space-believed-2 = { $deed }. Maalaus tiedettiin, nimeä ei.
space-believed-3 = { $deed }. Nimi mainittiin, mutta se ei tarttunut sinuun.
space-believed-of-you = { $deed }, ja tekijä olit sinä. Varmoja satamia: { $proved }.
space-heard-by = { $count ->
    [one] Tieto kulki yhteen satamaan.
   *[other] Tieto kulki { $count } satamaan.
}

## Kiertorata

space-attack = Hyökkää planeetalle
space-attack-briefly = Iske
space-break-off = Irtaudu
space-targets = Kohteet
space-bombs = Pommit
space-orbit-hint = Valitse kohde napsauttamalla sitä. { $left } ja { $right } kiertävät, { $thrust } nousee ja { $brake } laskee. { $fire } ampuu nousevat alas. { $bomb } pudottaa pommin, kun olet keltaisella kaarella.
space-site-silo = Ohjussiilo
space-site-ion-cannon = Ionitykki
space-site-hangar = Hävittäjätukikohta
space-site-satellite = Satelliitti
space-site-factory = Tehdas
space-site-city = Kaupunki
space-bomb-conventional = Tavallinen
space-bomb-cobalt = Koboltti
space-bomb-plague = Rutto
space-bomb-about-conventional = Kaksi tai kolme tuhoaa kohteen. Myydään asemilla.
space-bomb-about-cobalt = Tuhoaa kolme kohdetta, ja säteily tappaa tuntikausia. Hirmuteko. Myydään kotiasemilla ja teollisuusmaailmoissa.
space-bomb-about-plague = Leviää alusten mukana, kunnes se eristetään tai parannetaan. Hirmuteko. Myydään tutkimusmaailmoissa.
space-bombs-aboard = { $kind }: { $count } kyydissä
space-buy-bombs = Osta { $count }
space-denial-racks-full = Pommitelineet ovat täynnä.
space-killed = Kuolleita
space-output = Tuotanto
space-fallout = Laskeuma
space-plague = Sairaita
space-refugees = Pakolaisia
space-beaten = He pyytävät ehtoja
space-tribute = Pakkovero
space-set-free = Vapauta se
space-hand-to = Luovuta: { $faction }
space-warships-near = Sota-aluksia lähestyy
space-defences = Puolustus
space-defences-none = Ei lainkaan
space-defences-weak = Heikko
space-defences-strong = Vahva
space-defences-fortress = Linnoitus
space-stricken = Kärsinyt ja avun tarpeessa.
space-quarantined = Rutto. Suljettu saattueilta, lääkkeistä on pulaa.
space-radio-site-destroyed = { $site }: tuhottu.
space-radio-stunned = Ioniosuma. Ohjaimet ovat hetken mykät.
space-radio-beaten = { $planet }: Riittää. Mitä haluat?
space-killed-by-defence = { $planet } ampui sinut alas: { $site }.
space-deed-bombardment = { $victim }: pommitus
space-deed-atrocity = { $victim }: joukkomurha
space-cause-atrocity = hirmuteko

## Alku

space-this-way = Tännepäin
space-skip-opening = Ohita alku
space-lesson-launch-first = Lähde ensin satamasta.

## Työt

space-jobs = Työt
space-log = Loki
space-raise = Työsi tunnetaan, ja palkka on { $raise } tavallista parempi.
space-no-offers = Tämä satama ei ole kuullut mistään tehtävästä.
space-no-jobs = Ei töitä. Niitä saa satamista.
space-take-job = Ota
space-too-many-jobs = Sinulla on jo näitä niin monta kuin ehdit hoitaa.
space-set-course = Lennä sinne
space-abandon = Luovuta
space-job-outward = { $job }: { $place }
space-job-homeward = { $job }: paluu, { $place }
space-deed-service = { $victim }: työ tehty

## Ura

space-captain = Kapteeni
space-hail-revenge = Muistatko minut? Minä muistan sinut.
space-wingmen = Siipimiehet
space-wingmen-hint = Enintään kolme, satamista joissa korjataan. He näkevät tekosi, ja murhan nähnyt lähtee ja kertoo.
space-hire = Palkkaa: { $hull }
space-hire-terms = { $fee } ja { $wage } minuutissa
space-dismiss = Erota { $name }
space-wing-cover = Siipi: suojatkaa
space-wing-attack = Siipi: hyökätkää kohteeseeni
space-wing-hold-fire = Siipi: älkää ampuko
space-radio-wingman-left = { $name } on lähtenyt siiveltäsi.
space-radio-wingman-talked = { $name } lähti siiveltäsi ja meni puhumaan satamalle.
space-radio-named = Kyselet ympäriinsä. Jossakin nimesi on yhdistetty alukseen { $victim }, joten laskusi alkaa siitä alusta.
space-odds-weaker = Viimeksi nähtynä he olivat sinua heikompia.
space-odds-even = Viimeksi nähtynä he olivat suunnilleen veroisiasi.
space-odds-stronger = Viimeksi nähtynä he olivat { $times } kertaa niin vahvoja kuin sinä.
space-borrow = Lainaa Varpunen
space-borrow-detail = 7 000 kr, neljännes tuloistasi
space-debt = Olet rungostasi velkaa { $debt }.
space-tow = Kutsu hinaus
space-no-tow = Hinaaja ei tule vaaran keskelle.
space-difficulty = Vaikeus
space-difficulty-gentle = Lempeä
space-difficulty-normal = Tavallinen
space-difficulty-harsh = Ankara
space-ambition-fortune = Omaisuus
space-ambition-champion = Sankari
space-ambition-ghost = Nimetön
space-ambition-about-fortune = Kerää näin paljon rahaa, niin sen viimeinen luku alkaa.
space-ambition-about-champion = Tee näin monta työtä yhdelle ryhmittymälle, niin sen viimeinen luku alkaa.
space-ambition-about-ghost = Ryöstä näin monta alusta peräkkäin ilman, että mitään todistetaan, niin sen viimeinen luku alkaa.
space-fly-on = Jatka lentämistä

## Ohje

space-manual = Ohje
space-manual-ports = Satamat
space-manual-ports-text = Pysähdy aseman ylle telakoituaksesi tai planeetan ylle päästäksesi kiertoradalle. Molemmista pääsee sektorin torille. Ryhmittymän kotiasema myy kaikki rungot ja varusteet.
space-manual-money = Raha
space-manual-money-text = Osta se, minkä tori näyttää vihreänä, ja lähde kohti parasta tietämääsi hintaa. Tai riko kiviä, pura hylkyjä tai ota työ. Kartan loki näyttää kolme tavoitetta.
space-manual-fighting = Taistelu
space-manual-fighting-text = Tähtää vinoneliöön. Suoja palautuu, panssari ja runko eivät. Lamautettuun alukseen voi nousta: pysähdy sen viereen.
space-manual-news = Uutiset
space-manual-news-text = Kukaan ei tiedä, mitä ei ole nähnyt tai kuullut. Silmä kertoo, kuka näkee sinut, ja pisteet kuinka hyvin. Punainen rengas on lähtevä hätäkutsu, jonka radiota kantavampi häirintä peittää. Kapselit ja mustat laatikot kertovat myöhemmin.
space-manual-name = Maineesi
space-manual-name-text = Jokainen satama tuomitsee kuulemansa mukaan. Maksa hyvitys, tee hyvää tai odota. Tai vaihda maalaus ja tunnus ja toivo parasta. Vääryyttä kokenut kapteeni voi lähteä perääsi.
space-manual-orbit = Pommit
space-manual-orbit-text = Niitä myydään varustamoissa. Siirry kiertoradalle ja hyökkää. Vapaalla siirtokunnalla on kaksi siiloa ja satelliitti. Kotimaailma on linnoitus.
space-manual-stuck = Jos jäät jumiin
space-manual-stuck-text = Taukovalikosta saa hinauksen lähimpään satamaan, joka ottaa sinut vastaan. Rosvojen satamat eivät kysele. Rahaton ja aseeton saa lainarungon Työt-välilehdeltä, eikä viestin vieminen vaadi pääomaa.

## Touch and gamepads
space-left-stick = Vasen tatti
space-hint-pad = Vasen tatti ohjaa · { $thrust } kiihdyttää · { $brake } jarruttaa · { $fire } ampuu
space-hint-touch = Ohjaa vetämällä, kiihdytä vetämällä pidemmälle. Zoomaa nipistämällä.
space-orbit-hint-pad = Vasen tatti kiertää, { $thrust } nousee ja { $brake } laskee. { $fire } ampuu nousevat alas. { $bomb } pudottaa pommin, kun olet keltaisella kaarella.
space-orbit-hint-touch = Napauta kohdetta. Kierrä vetämällä. Pommita keltaiselta kaarelta.
space-map-hint-touch = Nuoli renkaassa olet sinä. Napauta autopilotille määränpää.
space-map-hint-pad = Nuoli renkaassa olet sinä. Valitse autopilotille määränpää tatilla.
space-thumb-fire = Tuli
space-thumb-brake = Jarru
space-thumb-thrust = Nouse
space-thumb-launch = Ohjus
space-thumb-target = Maali
space-thumb-warp = Loikka
space-thumb-transponder = Tunnus
space-thumb-jammer = Häirintä
space-thumb-wing = Siipi
space-thumb-map = Kartta
space-thumb-pause = Tauko
space-thumb-brake-orbit = Laske
space-thumb-launch-orbit = Pommi
space-thumb-warp-orbit = Poistu
space-thumb-jammer-orbit = Tyyppi

## Actions
action-space-thrust = Kiihdytä
action-space-brake = Jarruta
action-space-left = Käänny vasemmalle
action-space-right = Käänny oikealle
action-space-fire = Tykit
action-space-launch = Raketit, ohjukset, pommit
action-space-warp = Loikka
action-space-target = Seuraava maali tai sivu
action-space-transponder = Tunnus
action-space-jammer = Häirintä, pommityyppi
action-space-wing = Siiven käsky
action-space-why = Mistä he tiesivät?
action-space-map = Kartta
action-space-pause = Tauko
action-space-zoom-in = Lähennä
action-space-zoom-out = Loitonna
action-space-accept = Hyväksy tarjous
action-space-decline = Torju kutsu
action-space-lie = Valehtele kutsujalle
action-space-map-up = Kartta: ylös
action-space-map-down = Kartta: alas
action-space-map-left = Kartta: vasemmalle
action-space-map-right = Kartta: oikealle
action-space-confirm = Kartta: lennä sinne
space-delete-question = Poistetaanko tallennus?
space-autosave-in-danger = Automaattitallennus vaarassa
space-last-safe-save = Lataa turvallinen tallennus
space-name-taken = Tällä uralla on jo tallennus nimeltä ”{ $name }”.
space-replace = Korvaa se
space-not-while-moored = Ei onnistu aluksen ollessa kiinnittyneenä
space-not-saved = ”{ $name }” jäi tallentamatta.
space-would-not-load = Tätä hetkeä ei voitu tallentaa Pelihallin oman vian takia. Aiemmat tallennuksesi ovat tallessa.
space-radio-tribute = { $planet } maksoi pakkoveroa { $credits }.
space-own-hull = Lennät jo tällä rungolla.
space-bombs-left-over = { $count ->
    [one] Yksi pommi ei mahdu sen telineisiin, ja se myydään vaihdossa.
   *[other] { $count } pommia ei mahdu sen telineisiin, ja ne myydään vaihdossa.
}
space-stand-in = { $name } (korvaa: { $missing })
space-deed-sheltering = Kuljettaa todistajaa aluksesta { $victim }
space-story-set-aside = Se odottaa, kunnes sen lisäosa on taas käytössä.
space-owed-at-port = { $job }: { $place } maksaa { $credits }, kun käyt siellä.
space-owed-by-faction = { $job }: { $faction } maksaa { $credits } missä tahansa satamassaan, kunhan se kuulee asiasta.
space-radio-paid = { $job }: maksettu, { $credits }.
space-radio-refugees = { $people } pakolaista nousi maihin.
space-refugees-aboard = Pakolaisia kyydissä: { $people }
space-answer = Vastaa
space-hear-out = Kuuntele
space-set-aside = Odottavat lisäosaansa: { $names }.
space-shed = Varustus on enemmän kuin runko nyt kantaa. { $why } Myy jokin varuste.
space-packs = Lisäosat
space-packs-hint = Lisäosa tuo runkoja, varusteita, tavaroita, tarinoita tai kielen. Pudota sen kansio tai zip-tiedosto tähän. Lisäosien kanssa pelattu peli ei pääse ennätyksiin.
space-packs-hint-no-drop = Lisäosa tuo runkoja, varusteita, tavaroita, tarinoita tai kielen. Avaa sen zip-tiedosto tästä. Lisäosien kanssa pelattu peli ei pääse ennätyksiin.
space-no-packs = Lisäosia ei ole asennettu.
space-install-pack = Asenna zip-tiedosto
space-remove-pack = Poista
space-remove-pack-question = Poistetaanko lisäosa?
space-remove-pack-about = { $name } poistetaan täältä. Tallennukset säilyttävät siitä saamansa asiat syrjässä.
space-pack-installed = Lisäosa { $name } on asennettu ja käytössä.
space-pack-refused = Kohdetta { $name } ei asennettu. { $cause }
space-pack-contents = Runkoja: { $hulls }. Varusteita: { $outfits }. Tavaroita: { $goods }. Tarinoita: { $stories }.
space-pack-unusable = Sitä ei voi nyt käyttää. { $cause }
space-story-not-started = Tarinaa ei voitu aloittaa: { $cause }.
space-jobs-to-answer = Työt !
space-loading = Latautuu…
space-awaited = Kaiku latautuu vielä. Se aukeaa tähän heti, kun verkko päästää sen läpi.
space-legend = Kartan merkit
space-legend-open = Linkki: kaikki uutiset kulkevat
space-legend-guarded = Linkki: vain juorut kulkevat
space-legend-cut = Katkaistu linkki
space-legend-front = Sota
space-legend-news = Uutisen reitti sinulle

## Tips

space-tips = Vihjeet
space-board = Taulu
space-charts = Kartat
space-lies = Valheet
space-got-it = Selvä
space-no-tips = Sinulla ei ole vihjeitä, eikä satamalla ole niitä myydä. Alukset ja muut satamat voivat tietää enemmän.
space-your-word = Sanaasi luotetaan täällä { $trust }.
space-tip-false = Perätön
space-tip-true = Tosi
space-tip-own-lie = Oma valheesi
space-tip-dispatch = Sinetöity
space-tip-rumour = Huhu
space-tip-source = Lähde: { $source }, { $age }.
space-tip-source-record = Lähde: { $source }, { $age }. Sen vihjeistä on pitänyt { $right } ja pettänyt { $wrong }.
space-tip-way = Reitti: { $way }.
space-tip-traced = Jäljet johtavat: { $who }.
space-tip-effect = { $prices } satamissa, jotka ovat kuulleet. Vaikutus heikkenee ja ulottuu { $reach } sektorin päähän. Kestää vielä { $minutes } min.
space-tip-heard-in = Kuultu jo: { $places }.
space-tip-unheard-in = Yhä vanhat hinnat: { $places }.
space-tip-old-here = Täällä se on jo kuultu.
space-tip-unwanted = Täällä siitä ei maksa kukaan.
space-tip-on-sale = Uutinen paikasta { $place }
space-tip-on-sale-hint = Siellä on tapahtunut jotakin. Satama kertoo maksusta, mitä.
space-sell-to-port = Myy satamalle
space-sell-to-council = Myy neuvostolle
space-sell-to-merchants = Myy kauppiaille
space-sell-to-pirates = Myy rosvoille
space-selling-spreads = Osta ensin: kun kerrot, satama varoo hintojaan. Enempää se maksaa vasta, kun tieto on varmistunut.
space-check-tip = Tarkistuta
space-cannot-check = Satama ei ole saanut sieltä uudempaa tiedotusta.
space-buy-tip = Osta vihje
space-swap-tip = Vaihda omaasi
space-price-raised = Uutinen on nostanut hintaa. { $tip }.
space-price-lowered = Uutinen on laskenut hintaa. { $tip }.
space-price-will-rise = Hinta nousee, kun linkki tai kuriiri tuo tiedon. { $tip }.
space-price-will-fall = Hinta laskee, kun linkki tai kuriiri tuo tiedon. { $tip }.
space-spread-legend = Keltaiset satamat ovat tietääksesi kuulleet. Aika kertoo, milloin linkki tuo tiedon. Plusmerkillä on vanhat hinnat, kunnes alus tuo sen.
space-radio-tip = { $tip }. { $prices }.
space-radio-tip-true = Se pitää paikkansa. { $tip }.
space-radio-tip-false = Se oli perätöntä. { $tip }.
space-radio-tip-sold = Nyt hekin tietävät.

## Lies and the law

space-make-up-news = Keksi uutinen
space-lie-where = Missä
space-lie-what = Mitä
space-one-lie-at-a-time = Yksi jutuistasi on ehtinyt tänne, eikä sitä ole täällä vielä tarkistettu. Sitä ennen ei kuunnella uutta.
space-start-rumour = Pane huhu liikkeelle
space-rumour-hint = Tämä satama ei maksa enempää pelkän sanasi varassa. Naapurit maksavat, kun kuulevat sen muutaman minuutin päästä. Kun se tarkistetaan, jäljet johtavat sinuun.
space-forge = Väärennä tiedote
space-forge-hint = Jos sinetti menee täydestä, hinnat muuttuvat heti. Kun se paljastuu, olet velkaa enemmän kuin satama menetti.
space-no-forgers-gear = Väärentämiseen tarvitaan väärentäjän välineet. Niitä myydään lomaplaneetoilla ja asemilla.
space-frame-a-ship = Lavasta alus syylliseksi
space-lie-victim = Uhri
space-lie-culprit = Syytä
space-nothing-unsolved = Satama ei tiedä rikosta, josta puuttuisi nimi.
space-swear = Vanno se todeksi
space-frame-hint = Se vie epäilyt muista. Se paljastuu, jos syytetty telakoituu satamaan, jossa sitä kerrotaan.
space-deny-detail = Lievittää epäilyä, mutta raskauttaa, jos teko todistetaan
space-say-nothing = Älä sano mitään
space-case-pattern = { $count ->
    [one] Toinenkin tapaus näyttää aivan samalta.
   *[other] { $count } muuta tapausta näyttää aivan samalta.
}
space-case-loss = Uhri menetti { $credits }.
space-no-offers-to-suspects = Satama ei anna töitä alukselle, jota se epäilee linkkiaseman tuhoamisesta.
space-investigator-about = Tutkija { $captain } aluksesta { $name } kyselee. Nähty: { $place }, { $age }.
space-calling-investigator = tutkija
space-calling-hunter = metsästäjä
space-calling-lone = yksinäinen alus
space-calling-pod = pelastuskapseli
space-deed-fraud = Valehtelu satamalle { $victim }
space-deed-denial = Teko kiistettiin, uhrina { $victim }
space-radio-lied = Sanasi kelpaa, toistaiseksi.
space-radio-found-out = Juoni paljastui.
space-radio-cleared = Lokisi osoittaa sinusta kerrotun perättömäksi.
space-radio-slandered = { $name }: Sitten seuraava satama kuulee meidän versiomme.
space-defiance-defended = Sen tykit ovat yhä pystyssä.
space-defiance-paid-lately = Se ei voi nyt maksaa enempää.
space-defiance-no-bombs = Se ei maksa alukselle, jolla ei ole enää pommeja.
space-defiance-help-is-near = Se ei maksa. Se odottaa vahvempaa laivastoa.

## Charts and sites

space-uncharted = Ei kartallasi
space-hearsay-peopled = Kuulemma asuttu. Lippu: { $owner }. Puhe on { $days } päivää vanhaa ja voi olla väärässä.
space-hearsay-empty = Kuulemma autio. Lippu: { $owner }. Puhe on { $days } päivää vanhaa ja voi olla väärässä.
space-sell-surveys = Myy mittauksesi
space-no-surveys = Sinulla ei ole niitä
space-buy-chart = { $count ->
    [0] Osta kartta
    [one] Osta yhden sektorin kartta
   *[other] Osta { $count } sektorin kartta
}
space-nothing-new = Täällä ei ole uutta
space-chart-hint = Kuulet hintoja vain kartoitetuista sektoreista. Sektorin saa kartalle myös lentämällä sinne, ja siitä saa mittauksen myytäväksi.
space-buy-lead = Osta johtolanka
space-lead-hint = Tarina lähistön kätköstä. Useimmat pitävät paikkansa. Syviin tarvitaan tutkimusvälineet, kuten kaira.
space-leads = Johtolangat · tutkittuja kohteita: { $searched }
space-no-leads = Sinulla ei ole johtolankaa seurattavana.
space-lead-false = siellä ei ole mitään
space-lead-searched = tutkittu; yritä { $minutes } min kuluttua
space-lead-too-deep = vaatii luotaustason { $depth }
space-lead-told = kertoja: { $source }
space-lead-sighted = havaittu
space-mooring-site = Tutkitaan
space-slow-for-site = Hidasta tutkiaksesi ({ $brake })
space-radio-charted = { $count ->
    [one] Kartallasi on uusi sektori.
   *[other] Kartallasi on { $count } uutta sektoria.
}
space-radio-lead-told = Johtolanka: { $site }, { $place }.
space-radio-lead-sighted = Havaittu: { $site }.
space-radio-lead-false = Täällä ei ole mitään. Tarina oli perätön: { $site }.
space-radio-site = { $found } Mikä tahansa satama ostaa mittauksesi.
space-radio-prize = { $found } Löydät myös: { $outfit }.
space-in-locker = Omasi
space-fit-it = Asenna
space-to-locker = Pane säilöön
space-kind-deception = Harhautus
space-stat-listening = Kuuntelu
space-stat-forgery = Väärennys
space-stat-bluff = Hämäys
space-stat-survey = Luotaus
space-stat-masking = Häive
space-stat-menace = Uhkaavuus
space-stat-mail = Uutispalkkiot
space-stat-stash = Kätkö
space-about-listening = Kuulee kantaman sisällä olevien satamien, linkkien ja alusten vihjeet.
space-about-forgery = Todennäköisyys, että väärennetty tiedote menee täydestä.
space-about-bluff = Kiistäminen ja hämäys uskotaan helpommin.
space-about-survey = Avaa syvemmät kohteet, näyttää ne kauempaa, nostaa mittausten hintaa ja löytää louhoksesta rikkaita suonia.
space-about-masking = Kun majakka on pimeänä, todistajan on oltava lähempänä tunnistaakseen sinut.
space-about-menace = Muuttaa sitä, miten vahvalta näytät rosvoista, laivastoista ja planeetoista.
space-about-mail = Ostajat maksavat vihjeistäsi enemmän.
space-about-stash = Tarkastus ei löydä näin paljon varastettua lastia.

## The company

space-company = Yhtiö
space-company-ships = Aluksia: { $ships } / { $most }
space-no-vessels = Telakalla voit panna toisen aluksen töihin kapteenin alaisuuteen. Se tilittää voittonsa siihen satamaan.
space-commission = Pane yksi töihin
space-commission-hint = Kapteeni kuljettaa sillä tavaraa ja postia puolestasi tästä satamasta. Pidät oman aluksesi.
space-company-full = Yhtiöllä on jo niin monta alusta kuin voi olla.
space-letter = { $fortune }: { $place }, { $age }. Tilittänyt { $credits } satamaan { $home }.
space-fortune-well = Kaikki hyvin
space-fortune-robbed = Ryöstetty
space-fortune-lost = Menetetty
space-fortune-disbanded = Myyty
space-duty-trade = Käy kauppaa
space-duty-shuttle = Sukkuloi: { $place }
space-duty-scout = Tiedustele
space-duty-home = Pysy kotona
space-duty-disband = Myy pois
space-shuttle = Sukkuloi
space-shuttle-hint = Anna tämä käsky toisessa satamassa tai valitse se ensin kartalta.
space-order-on-its-way = Käskysi on matkalla. Viimeisimmän tiedon mukaan tehtävä oli: { $duty }.
space-audit = Tarkasta tilit
space-audit-hint = Jotkut kapteenit pimittävät osan. Kiinni jäänyt vaihdetaan, ja puolet saadaan takaisin.
space-buildings = Rakennukset
space-building-warehouse = Varasto
space-building-relay = Linkki
space-building-outpost = Tuotantoasema
space-build-warehouse = Rakenna varasto
space-build-relay = Rakenna linkki
space-build-outpost = Perusta tuotantoasema
space-enlarge-outpost = Laajenna tuotantoasemaa
space-build-warehouse-hint = Siihen mahtuu { $tonnes } t odottamaan uutisia. Varastoi ja nouda torilla. Rosvot voivat löytää sen.
space-build-relay-hint = Se välittää uutiset ja käskysi, antaa sataman vihjeet sinulle ilmaiseksi ja tuottaa { $fee } minuutissa kustakin viereisestä linkistä.
space-build-outpost-hint = Se tuottaa varastoon { $worth } arvosta minuutissa: { $good }. Sinun tai kapteeniesi on kuljetettava se pois.
space-in-warehouse = Varastossasi täällä: { $goods }.
space-store = Varastoi { $tonnes } t
space-fetch = Nouda { $tonnes } t
space-nothing-to-move = Siirrettävää tai tilaa ei ole.
space-radio-built = Rakennettu: { $building }.
space-radio-commissioned = { $name } on sinun ja lähtee matkaan.
space-radio-wrote = Kirje alukselta { $name }: { $fortune }.
space-radio-collected = Yhtiösi on tilittänyt { $credits }.
space-radio-looted = Rosvot ovat vieneet varastostasi { $tonnes } t.
space-radio-books-in-order = Tilit ovat kunnossa.
space-radio-skimmed = Kavalluksesta kiinni: { $names }.

## Hails

space-decline = Ei
space-proposal-mend = Meissä on reikä, ja matka takkuaa. Liikenisikö varaosia?
space-proposal-help = { $about } on kimpussamme! Houkuttele heidät pois, niin maksamme.
space-proposal-carry-word = Kimppuumme käytiin, emmekä ehkä pääse satamaan. Vietkö viestimme?
space-proposal-sell = Emme viitsisi kuljettaa tätä pidemmälle. { $good }, { $tonnes } t, { $each } tonnilta?
space-proposal-buy = Meillä on tilaa ja ostaja odottamassa. { $good }, { $tonnes } t: maksamme { $each } tonnilta.
space-proposal-chart = Näytät uudelta näillä main. Oma karttamme, { $tonnes } sektoria. Se pitää enimmäkseen paikkansa.
space-proposal-lead = { $voice ->
       *[a] Kokkimme vannoo, että sektorissa { $place } on jotakin kätkössä. Haluatko paikan?
        [b] Saimme sektorissa { $place } kaiun kohdasta, jossa kartalla ei ole mitään. Myyn suuntiman.
        [c] Voitin korttipelissä paperilapun. Siinä on rasti, sektorissa { $place }. Kiinnostaako?
    }
space-proposal-wants-news = Oletko kuullut mitään sektorista { $place }? Maksamme siitä.
space-proposal-gossip = Joko kuulit, mitä { $place } on kokenut? Etkö? Kuuntele siis.
space-proposal-warning = Rosvoja liikkeellä: { $about }, { $place }. Haluatko havaintomme?
space-proposal-question = Määränpäämme on { $place }, ja hintatietomme ovat vanhoja. Miten siellä menee?
space-proposal-inquiry = Tutkin tapausta, jonka uhri on { $about } ja paikka { $place }. Saanko nähdä ruumasi ja kuulla, mitä tiedät?
space-proposal-toll = Maksa tulli, niin jatkat matkaa ehjänä.
space-proposal-blackmail = Näimme, miten { $about } sai sinulta kyytiä. Voisimme unohtaa sen.
space-proposal-slander = Olisi ikävää, jos seuraava satama kuulisi sinun tulittaneen meitä.
space-yes-mend = Lähetä osia
space-yes-help = Houkuttele pois
space-yes-carry-word = Vie viesti
space-yes-sell = Osta
space-yes-buy = Myy
space-yes-chart = Osta
space-yes-lead = Osta
space-yes-wants-news = Kerro
space-yes-gossip = Kuuntele
space-yes-warning = Kuuntele
space-yes-question = Kerro
space-yes-inquiry = Auta
space-yes-toll = Maksa
space-yes-blackmail = Maksa
space-yes-slander = Maksa
space-lie-question = Keksi juttu
space-lie-inquiry = Johda harhaan
space-lie-toll = Hämää
space-thanks-mend = { $name }: Kestää taas. Tässä kaikki kuulemamme, ja puhumme sinusta hyvää.
space-thanks-help = { $name }: Ne kääntyvät sinua kohti. Onnea matkaan.
space-thanks-carry-word = { $name }: Kerro se minkä tahansa sataman uutistaululla.
space-thanks-sell = { $name }: Lennokki tuo lastin.
space-thanks-buy = { $name }: Lasti on perillä. Kiitos kaupoista.
space-thanks-chart = { $name }: Palautusoikeutta ei ole.
space-thanks-lead = { $name }: Jos se löytyy, emme kertoneet mitään.
space-thanks-wants-news = { $name }: Tuo muuttaa asioita.
space-thanks-gossip = { $name }: Niin meille ainakin kerrottiin.
space-thanks-warning = { $name }: Se on nyt kartallasi. Pidä silmät auki.
space-thanks-question = { $name }: Suurkiitos.
space-thanks-inquiry = { $name }: Kirjattu. Älä poistu galaksista.
space-thanks-toll = { $name }: Menehän, ja äkkiä.
space-thanks-blackmail = { $name }: Emme nähneet mitään.
space-thanks-slander = { $name }: Väärinkäsitys siis.

## Lessons, which the manual repeats

space-manual-hails = Kutsut
space-manual-hails-text = Alukset ottavat yhteyttä tarjouksin, kysymyksin ja uhkauksin. Vastaa tai jatka matkaa: autopilotti pitää kurssin, ja aika kulkee tavallisesti kutsun ajan.
space-manual-shocks = Kilpaa uutisten kanssa
space-manual-shocks-text = Mullistus muuttaa hintoja vain satamissa, jotka ovat kuulleet siitä. Osta sieltä, missä ei ole kuultu, ja myy sinne, missä on. Kartan Huhut-välilehti näyttää, kuka on kuullut.
space-manual-fees = Vihjeiden myynti
space-manual-fees-text = Satama, joka ei ole kuullut, maksaa vihjeestä Uutiset-välilehdellä: enemmän tuoreesta ja läheisestä. Kertominen muuttaa sen hintoja ja levittää tietoa, joten käy kauppaa ensin.
space-manual-lies = Valheet
space-manual-lies-text = Osa vihjeistä on keksittyjä. Satama tarkistaa vihjeen maksusta. Voit itsekin valehdella Uutiset-välilehdellä, mutta totuuden kohdatessaan valhe jäljitetään kertojaansa.
space-manual-patterns = Tutkijat
space-manual-patterns-text = Samannäköiset rikokset kasautuvat, ja tutkija kuljettaa johtolankoja satamasta toiseen. Auta häntä, johda harhaan tai pysy edellä. Hyvitys on suurempi kuin uhrin menetys.
space-manual-charts = Kartat
space-manual-charts-text = Kotiseutusi ulkopuolelta tiedät vain kuulopuheita. Osta karttoja Uutiset-välilehdeltä tai lennä paikalle ja myy mittaus. Satamat myyvät myös johtolankoja kätköihin.
space-manual-leads = Kätköt
space-manual-leads-text = Kartan loki luettelee johtolankasi. Lennä lähelle, niin näet kohteen, ja pysähdy sen päälle tutkimaan. Syvät kohteet vaativat luotaimen.
space-manual-locker = Harvinaiset varusteet
space-manual-locker-text = Mikään satama ei myy sitä, mitä kätköistä löytyy. Jokainen varustamo asentaa sen ilmaiseksi, ja se pysyy sinulla, kun vaihdat runkoa.
space-manual-company = Yhtiö
space-manual-company-text = Raha voi tehdä työtä puolestasi. Pane aluksia töihin telakalla tai rakenna Yhtiö-välilehdellä. Voitot odottavat satamassa, kunnes käyt siellä.
space-manual-letters = Kapteenit
space-manual-letters-text = Anna käskyjä Yhtiö-välilehdellä tai kartan lokissa. Käskyt ja vastaukset kulkevat aluksilla ja linkeillä, joten ne vievät aikaa. Kapteeneja ryöstetään, ja jotkut huijaavat.
space-manual-tribute = Pakkovero
space-manual-tribute-text = Lyöty planeetta maksaa vain pelkonsa verran. Pidä pommi telineessä, näytä vahvalta ja tule, kun laivastoa ei ole lähellä. Valtio maksaa enemmän vihollisensa maailmasta.
space-selling-spreads-far = Näin kaukana se ei liikuta hintoja, mutta tieto lähtee täältä eteenpäin.
space-price-doubted = Yhden aluksen sanan varassa hintoja vain varotaan. { $tip }.
space-tip-source-own = Keksit sen itse, { $age }.
space-site-credits = Löydät { $credits }.
space-site-cargo = Ruumaan: { $tonnes } t ({ $goods }).
space-site-harm = Alus vaurioituu.
space-vessel = { $name } ({ $hull }), kapteeni { $captain }
space-vessel-overdue = Alus on myöhässä.
space-duty-about-trade = Rahtaa kotivesillä sitä, mikä kannattaa.
space-duty-about-shuttle = Rahtaa kotisataman ja tuon sataman väliä.
space-duty-about-scout = Kiertää satamia ja tuo niiden vihjeet sinulle kotiin.
space-duty-about-home = Makaa kotisatamassa eikä ansaitse mitään.
space-duty-about-disband = Palaa kotiin ja myy aluksen.

## Tales

action-space-journal = Päiväkirja
space-journal = Päiväkirja
space-bar = Baari
space-bar-calling = Baari !
space-tales = Tarinat
space-people = Ihmiset
space-read = Lue
space-fly-to = Lennä: { $place }
space-take-up-again = Jatka
space-too-many-tales = Tarinoita on kesken niin monta kuin pysyt perässä. Jätä jokin päiväkirjassa.
space-no-tales = Yksikään tarina ei ole alkanut. Käy baarissa.
space-nobody-met = Et ole vielä tavannut ketään.
space-tale-told = Kerrottu
space-tale-dropped = Jätetty
space-the-tale-so-far = Alusta asti
space-drop = Jätä kesken
space-drop-for-good = Kyllä, jätä lopullisesti
space-set-chapter-aside = Jätä odottamaan; jatkuu baarista
space-tale-moved = { $from } on sinulta kiinni. Ne, jotka sinun piti tavata, ovat siirtyneet satamaan { $to }.
space-talk-legend = Keltaisten satamien pitäisi jo tietää. Aika kertoo, milloin linkki tuo tiedon; ohikulkeva alus voi ehtiä ensin.
space-job-rate = { $credits } sektorilta
space-job-rate-best = { $credits } sektorilta, paras täällä
space-your-past = Menneisyytesi
space-past-debt = { $hull } ja { $debt } velkaa
space-bad-past = Menneisyyden on oltava jokin näistä: { $names }.
space-manual-tales = Tarinat
space-manual-tales-text = Tarina kulkee sen mukaan, kuka on kuullut mitäkin. Päiväkirjassa on jokainen sivu, ja kartalta näet, kuinka pitkälle uutinen on ehtinyt. Minkä tahansa tarinan voi jättää kesken.
space-manual-officers = Upseerit
space-manual-officers-text = Upseeri tuo taitonsa palkkaa vastaan ja näkee kaiken, mitä teet. Jos ylität hänen rajansa, hän jää seuraavaan satamaan ja puhuu.

## People

space-post-clerk = { $name }, satamakirjuri
space-post-reporter = { $name }, toimittaja
space-post-fence = { $name }, välittäjä
space-post-captain = Kapteeni { $name }, { $ship }
space-post-investigator = Tutkija { $name }, { $ship }
space-quoted = ”{ $words }”
space-has-heard = On kuullut: { $words }.
space-voice-0-stranger = Istu, jos on pakko.
space-voice-0-again = Sinä taas.
space-voice-0-warm = Kelpaat.
space-voice-0-wary = Sinusta on kuultu.
space-voice-1-stranger = Uusi naama! Minä kerään niitä.
space-voice-1-again = { $you }! Alusta en unohda ikinä. Nimet kyllä.
space-voice-1-warm = Siinähän sinä! Kerroin juuri kaikille.
space-voice-1-wary = Ai. Sinä. Olin oikeastaan juuri lähdössä.
space-voice-2-stranger = Meitä ei liene esitelty.
space-voice-2-again = Päivää. Olette kirjoissani.
space-voice-2-warm = Toimintanne on pantu merkille, hyväksyen.
space-voice-2-wary = Toivoisin tälle keskustelulle todistajaa.
space-voice-3-stranger = Et tule viihtymään. Ei kukaan viihdy.
space-voice-3-again = Vielä hengissä. No, onhan tässä aikaa.
space-voice-3-warm = Sinusta puhutaan hyvää. Ei se kauan kestä.
space-voice-3-wary = Minähän sanoin, että sinusta tulee tuollainen.
space-voice-4-stranger = En nähnyt sinun tulevan, ja se on ilmaista.
space-voice-4-again = Taasko täällä? Jollakulla menee hyvin.
space-voice-4-warm = Sinulle se tuoli, joka ei keiku.
space-voice-4-wary = Kaikenlaista puhutaan. Osan voisin unohtaakin.
space-voice-5-stranger = Varo hattua, kultaseni. Noin.
space-voice-5-again = Olet laihtunut. Syötkö sinä?
space-voice-5-warm = Minähän sanoin, että sinä olet hyvä.
space-voice-5-wary = En minä ole vihainen. Luen vain lehteä.
space-voice-6-stranger = Kapteeni. Juoma. Hyvä.
space-voice-6-again = { $you }. Joo.
space-voice-6-warm = Sinä. Hyvä. Istu.
space-voice-6-wary = Kädet pöydälle.
space-voice-7-stranger = Anteeksi, onko tämä sinun paikkasi? Anteeksi.
space-voice-7-again = Olemme tavanneet. Et varmaan muista.
space-voice-7-warm = Kerroin äidille, että tunnen sinut.
space-voice-7-wary = Minulla ei sitten ole rahaa mukana.
space-want-goods-0 = { $thing }: tuo sitä, niin saan lakata pyytelemästä anteeksi.
space-want-goods-1 = { $thing } on ainoa asia, jota minulta kysytään.
space-want-goods-2 = { $thing } on puutelistallani, alleviivattuna.
space-want-goods-3 = { $thing }? Lapseni luulevat, että keksin sen.
space-want-loot-0 = { $thing } kelpaisi, enkä minä lue etikettejä.
space-want-loot-1 = { $thing } kuulemma putoilee laivoista. Minä kerään.
space-want-loot-2 = { $thing } kiinnostaa. Sen menneisyys ei.
space-want-loot-3 = { $thing }, takaovi, yksi koputus.
space-want-news-0 = { $thing } on ollut vaiti iät ajat. Kohta pitää keksiä itse.
space-want-news-1 = Onko { $thing } tuttu? Sivulla kaksi on juuri sen kokoinen aukko.
space-want-news-2 = Kansio { $thing } on vanhentunut, ja syy on kuulemma minun.
space-want-news-3 = { $thing } on kovin hiljaa. Toivon pahinta.
space-want-home-0 = Vielä yksi kauppa, sitten kotiin. { $thing } odottaa.
space-want-home-1 = { $thing } on koti, ja siellä on kissa, ellei se ole luovuttanut.
space-want-home-2 = { $thing } odottaa minua, enkä pidä myöhästymisestä.
space-want-home-3 = Sitten kotiin, jos { $thing } on vielä olemassa.
space-want-culprit-0 = { $thing } sai kärsiä, ja minä haluan tekijän.
space-want-culprit-1 = { $thing }: kuulitko siitä? Keneltä?
space-want-culprit-2 = Tapaus { $thing } on yhä auki.
space-want-culprit-3 = { $thing } jää hyvittämättä. Kyselen silti.
space-want-relief-0 = Haluaisin vain yhden tavallisen päivän.
space-want-relief-1 = Kun tämä on ohi, lähden eväsretkelle.
space-want-relief-2 = Palvelu palaa ennalleen. Olen antanut sen kirjallisena.
space-want-relief-3 = Ennen valitin, ettei täällä tapahdu mitään.
space-want-repairs-0 = Haluaisin rungon, joka pitää ilman sisällä.
space-want-repairs-1 = Punkastani näkee nykyään tähdet. Ennen ei näkynyt.
space-want-repairs-2 = Alukseni kaipaa huomiota yhdestätoista kohdasta.
space-want-repairs-3 = Telakan mies katsoi alustani ja otti lakin päästä.
space-want-action-0 = Odotan käskyjä. Mikä tahansa kävisi.
space-want-action-1 = Olen laskenut niitit. Kysy, montako.
space-want-action-2 = Olen valmiudessa, ja olen ollut jo hyvän tovin.
space-want-action-3 = Jonnekin meidät vielä lähetetään. Siellä on kurjempaa.
space-meetings = { $count ->
    [one] Olette tavanneet kerran.
   *[other] Olette tavanneet { $count } kertaa.
}
space-last-met = Viimeksi: { $place }, { $age }.
space-dealing-traded = Olette tehneet kauppaa.
space-dealing-helped = Autoit häntä.
space-dealing-wronged = Ammuit hänen aluksensa toimintakyvyttömäksi.
space-lost-with-ship = Aluksen sanotaan tuhoutuneen.
space-lost-with-port = Satama on sittemmin kukistunut.
space-has-prospered = Hän on sittemmin vaurastunut.
space-has-declined = Hänellä on ollut parempiakin päiviä.
space-your-officers = Upseerisi
space-officers-talk = Maihin jätetty kertoo satamalle, mitä on nähnyt.
space-discharge = Jätä maihin: { $name }
space-officer-terms = { $skills }, palkka { $wage } minuutissa. Ei siedä { $limit }.
space-limit-attack = hyökkäystä muiden kuin rosvojen kimppuun
space-limit-sabotage = tuhotyötä tai pahempaa
space-limit-plunder = ryöstöä tai pahempaa
space-limit-abduction = vankien ottamista tai pahempaa
space-limit-bombardment = pommittamista tai pahempaa
space-limit-wrecking = aluksen tuhoamista tai pahempaa
space-limit-murder = miehistön surmaamista tai pahempaa
space-limit-atrocity = hirmutekoa
space-limit-fraud = valhetta
space-radio-officer-had-enough = { $name } sai tarpeekseen ja lähti maihin kertomaan siitä.
space-radio-officer-talked = { $name } jäi maihin ja puhuu.
space-radio-officer-left = { $name } jäi maihin.

## The paper

space-masthead-0 = { $place } · Sanomat
space-masthead-1 = { $place } · Majakka
space-masthead-2 = { $place } · Kaiku
space-masthead-3 = { $place } · Satamalehti
space-motto-neutral = Molemmat puolet, meidän ensin
space-motto-xenophobe = Meikäläisille
space-motto-aggressive = Eteenpäin, kyselemättä
space-motto-free = Meitä ei käske kukaan, eikä meille kerro kukaan
space-motto-pirates = Kaikki uutiset, jotka irti lähtivät
space-paper-hero = { $you } on näiden reittien ylpeys
space-paper-suspect = { $deed }. Missä oli { $you }? Kysymme vain
space-paper-villain = { $deed }: { $you } ei kadu
space-paper-takings = { $place }: hyvä viikko, { $victim } osallistui kuluihin
space-paper-victory = { $place }: järjestys palautettu, { $victim } aloitti
space-paper-outrage = { $place }: törkeää! { $deed }
space-paper-scapegoat = { $deed }. Kukapa muu kuin { $enemy }?
space-paper-riddance = { $place }: { $victim } sai mitä tilasi
space-paper-abroad = { $deed }; meikäläisiä ei mukana
space-paper-war = { $other } pakotti meidät sotaan
space-paper-peace = { $other } tuli viimein järkiinsä
space-paper-correction = Oikaisu. ”{ $tip }” painettiin hyvässä uskossa
space-paper-quiet-industrial = Savu tällä viikolla kauniin väristä, kertoo tehdas
space-paper-quiet-farming = Harvinaisen suuri kurpitsa: kuvat sisäsivuilla
space-paper-quiet-mining = Kuoppa entistä syvempi
space-paper-quiet-ocean = Maata näkyvissä; se oli valas
space-paper-quiet-research = Tutkijat: lisätutkimusta tarvitaan
space-paper-quiet-resort = Auringonlasku uusitaan yleisön pyynnöstä
space-paper-quiet-barren = Kiveä siirretty, tekijä ei ilmoittaudu

## The epilogue

space-what-became-of-them = Miten heidän kävi
space-the-places = Paikat
space-how-you-are-remembered = Miten sinut muistetaan
space-destiny-afloat-richer = Lentää täydemmällä ruumalla kuin tavatessanne.
space-destiny-afloat-as-ever = Ajaa yhä samaa reittiä.
space-destiny-afloat-poorer = Lentää yhä, velaksi.
space-destiny-afloat-gone = Ei ole enää yhdenkään sataman listoilla.
space-destiny-ashore-richer = On saanut isomman pöydän.
space-destiny-ashore-as-ever = Löytyy sieltä mistä ennenkin.
space-destiny-ashore-poorer = On joutunut myymään sen paremman tuolin.
space-destiny-ashore-gone = Häntä ei nähty sataman kukistumisen jälkeen.
space-recalls-met = Tuntisi aluksesi missä vain.
space-recalls-traded = On yhä sitä mieltä, että voitit kaupassa.
space-recalls-helped = Kertoi kaikille, kuinka sinä pysähdyit.
space-recalls-wronged = Ei antanut koskaan anteeksi.
space-place-taken = { $place } on saanut uuden lipun: { $owner }.
space-place-stricken = { $place } hautaa yhä kuolleitaan.
space-place-as-ever = Ennallaan: { $places }.
space-remembered-welcome = Siellä juodaan maljasi.
space-remembered-calm = Olit alus, joka tuli ja meni.
space-remembered-scan = Sinusta ei olla aivan varmoja.
space-remembered-question = Sinulle on säästetty muutama kysymys.
space-remembered-fine = Olet rivi maksamattomien sakkojen kirjassa.
space-remembered-refuse = Nimesi on naulattu portin sisäpuolelle.
space-remembered-bounty = Sinusta on luvattu palkkio, ja puheissa se kasvaa vuosi vuodelta.
space-remembered-hunt = Sinulla pelotellaan lapsia.
space-remembered-unjustly = Osaa siitä et koskaan tehnyt.
space-never-found-out = { $count ->
    [one] Yksi asia ei koskaan selvinnyt heille.
   *[other] { $count } asiaa ei koskaan selvinnyt heille.
}
space-latest-there = Tuorein tieto siellä on ”{ $words }”.
space-sequel-waits = Seuraava luku odottaa missä tahansa baarissa.
space-sequel-comes = Seuraava luku on missä tahansa baarissa, kun olet lentänyt noin { $minutes } min.
space-own-thread = Tämä on sinun oma tarinasi.
space-launch-for-mark = Lähde merkille
space-fly-to-mark = Lennä merkille
space-choose-one-of = Vaihtoehtoja on { $count }:
space-radio-given = Sait harvinaisen varusteen: { $outfit }. Mikä tahansa varustaja asentaa sen.
space-officer-stayed = On yhä aluksella, ja on jo saanut sen paremman punkan.
