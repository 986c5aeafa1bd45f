mines-title = MIINANTALLAAJA
mines-pitch = Raivaa miinakenttä. Säästä saappaat.
mines-story = Keltainen valtio on miinoittanut niityn. Sinut, pioneeriupseeri, on määrätty vapaaehtoiseksi.
mines-no-best = Ei vielä ennätystä
mines-poster-best = Ennätys: { $board } { $time }

## Lomake

mines-field = Kenttä
mines-preset-beginner = Aloittelija
mines-preset-intermediate = Keskitaso
mines-preset-expert = Mestari
mines-width = Leveys
mines-height = Korkeus
mines-mines = Miinoja
mines-first-click = Ensimmäinen ruutu
mines-rule-opening = Aukea
mines-rule-safe = Turvallinen
mines-rule-any = Mikä vain
mines-promise-opening = Ensimmäinen ruutu avaa aukean.
mines-promise-safe = Ensimmäisessä ruudussa ei ole miinaa.
mines-promise-any = Ensimmäinen ruutu voi jäädä viimeiseksi.
mines-too-dense = Aukealle ei ole tilaa: ensimmäinen ruutu on vain turvallinen.
mines-fix-board = Korjaa ensin kentän tiedot
mines-bad-width = Leveyden on oltava kokonaisluku väliltä 1–{ $most }.
mines-bad-height = Korkeuden on oltava kokonaisluku väliltä 1–{ $most }.
mines-bad-mines = Miinojen määrän on oltava kokonaisluku väliltä 0–{ $most }.

## Peli

mines-board = Miinakenttä, sarake { $column }, rivi { $row }
mines-left = Miinoja
mines-clock = Kello
mines-restart = Alusta
mines-game-over = Peli on päättynyt.
mines-given-board = Valmis kenttä: miinat pysyvät paikoillaan.
mines-orders = Avaa kaikki miinattomat ruudut. Numero kertoo viereisten miinojen määrän.
mines-hint-mouse = Napsautus avaa · Oikea painike liputtaa · Valmiiksi liputettu numero avaa naapurinsa
mines-hint-keys = Nuolet liikuttavat · { $open } avaa ruudun tai liputetun numeron naapurit · { $flag } liputtaa
mines-hint-keyboard-too = Mieluummin näppäimillä? Paina nuolta.
mines-hint-large-mouse = Siirrä vetämällä · Zoomaa rullalla
mines-hint-large-keys = Vaihto siirtää kymmenen ruutua · { $in } ja { $out } zoomaavat
mines-zoom-in = Lähennä
mines-zoom-out = Loitonna
mines-fit = Näytä koko kenttä
mines-paused = LEPO!
mines-paused-note = Kello seisoo. Ei kurkita.

## Loppupaneeli

mines-won = KENTTÄ RAIVATTU
mines-lost = MIINA LÖYTYI
mines-time = Aika
mines-turns = Vuorot
mines-personal-best = Oma ennätys
mines-remark-best = Uusi ennätys! Eversti melkein hymyili.
mines-remark-chosen = Vain harjoitus: itse valitulla kentällä ei tehdä ennätyksiä.
mines-remark-first-click = Yksi napsautus. Tuurista ei saa ennätystä, vain kiitoksen.
mines-remark-won-0 = Molemmat saappaat tallella.
mines-remark-won-1 = Lehmät saavat palata niitylle.
mines-remark-won-2 = Palkinnoksi saat seuraavan kentän.
mines-remark-won-3 = Keltainen valtio on tehnyt valituksen.
mines-remark-lost-0 = Ohjesääntö ei suosittele etsimään jalalla.
mines-remark-lost-1 = Saappaat vähennetään päivärahasta.
mines-remark-lost-2 = No, se miina on nyt ainakin raivattu.
mines-remark-lost-3 = Harjoitus jatkuu seuraavalla vapaaehtoisella.

## Tilastot

mines-games = Pelejä
mines-win-rate = Voittoja
mines-streak = Voittoputki
mines-best-streak = Pisin putki
mines-best-times = Ennätykset · valitse, niin näet pelit
mines-all-boards = Kaikki kentät
mines-chart-win-rate = Kehitys: voitot { $games } viime pelissä
mines-chart-times = Kehitys: voittoajat ja ennätys
mines-no-games = Kantakorttisi on tyhjä. Mene tallaamaan jotakin.
mines-date = Päivä
mines-first-click-short = Aloitus
mines-result = Tulos
