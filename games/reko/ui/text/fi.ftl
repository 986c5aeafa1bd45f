reko-pitch = Jokainen kuolema on oma vikasi.
reko-no-best = Ei vielä ennätystä
reko-poster-best = Ennätys: { $score }

## The menu and the high scores

reko-tutorial = Opastus
reko-high-scores = Ennätykset
reko-unfinished = Taso { $level }, pisteet { $score }
reko-totals = Pelejä { $runs }, voittoja { $wins }
reko-score = Pisteet
reko-level = Taso
reko-lives = Elämät
reko-date = Päivä
reko-worth = { $points } pistettä
reko-zombie = Zombi
reko-lurker = Väijyjä
reko-cyclops = Kyklooppi
reko-terminator = Terminaattori
reko-habit-zombie = Jahtaa sinua
reko-habit-lurker = Pysyy paikallaan
reko-habit-cyclops = Tähtää ja ampuu
reko-habit-terminator = Peilaa liikkeesi

## The tutorial

reko-lesson-1a = Ammut automaattisesti.
reko-lesson-1b = WASD liikuttaa. Hiiri tähtää.
reko-lesson-2a = Tauko: napsauta tai paina { $key }.
reko-lesson-2b = Jatka samalla tavalla.
reko-lesson-3a = Tuhoa zombit ja kykloopit.
reko-lesson-3b = Väistä kaikkia. Harmaat eivät kuole.
reko-kill = Tuhottava
reko-avoid = Saa jäädä
reko-skip = Ohita
reko-next = Jatka
reko-start = Aloita

## Play

reko-best = Ennätys
reko-move = Liiku
reko-aim = Tähtää
reko-mouse = Hiiri
reko-cleared = TASO SELVITETTY
reko-hit-by-zombie = Zombi sai sinut kiinni.
reko-hit-by-lurker = Kävelit päin väijyjää.
reko-hit-by-cyclops = Koskit kyklooppiin.
reko-hit-by-terminator = Törmäsit terminaattoriin.
reko-hit-by-bullet = Kyklooppi ampui sinut.
reko-paused = TAUKO
reko-go-on = Jatka napsauttamalla tai painamalla { $key }.
reko-game-over = PELI OHI
reko-victory = VOITTO!
reko-all-cleared = Kymmenen tasoa, ja olet yhä pyöreä.
reko-new-best = Uusi ennätys!
reko-place = Sija { $place } ennätyslistalla
reko-unranked = Valitulla siemenellä ei pääse listalle.
reko-reached = Pääsit tasolle { $level }.
reko-save-replay = Tallenna uusinta
