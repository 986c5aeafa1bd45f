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
mines-rule-no-guess = Ei arvailua
mines-promise-no-guess = Kenttä selviää pelkällä päättelyllä.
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

mines-board = Miinakenttä
mines-left = Miinoja
mines-clock = Kello
mines-restart = Alusta
mines-game-over = Peli on päättynyt.
mines-given-board = Valmis kenttä: miinat pysyvät paikoillaan.
mines-orders = Avaa kaikki miinattomat ruudut. Numero kertoo viereisten miinojen määrän.
mines-hint-controls = Napsautus avaa · Oikea painike liputtaa · Valmiiksi liputettu numero avaa naapurinsa
mines-hint-keys = Nuolet liikuttavat · { $open } avaa ruudun tai liputetun numeron naapurit · { $flag } liputtaa
mines-hint-more = Nuolinäppäimetkin toimivat · Avuilla pelattu peli ei kelpaa ennätykseksi
mines-hint-large = Siirrä vetämällä · Zoomaa rullalla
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

## Reilut kentät

mines-searching = KARTOITETAAN
mines-searching-note = Etsitään kenttää, joka selviää pelkällä päättelyllä.
mines-none-found = EI REILUA KENTTÄÄ
mines-none-found-note = Näin monella miinalla ei löytynyt kenttää, joka selviäisi pelkällä päättelyllä.
mines-change-board = Valitse toinen kenttä
mines-search-again = Etsi uudelleen
mines-settle = Pelaa, vaikka joutuisi arvaamaan
mines-daily = Päivän kenttä
mines-daily-short = Päivän kenttä
mines-daily-note = Ei arvailua, kaikille sama
mines-daily-cleared = Tänään raivattu: { $time }
mines-remark-daily = Päivän työ on tehty. Uudet miinat keskiyöllä (UTC).

## Vihjeet, riskit ja peruminen

mines-hint = Vihje
mines-odds = Riskit
mines-undo = Peru
mines-hint-aids = Avuilla pelattu peli ei kelpaa ennätykseksi
mines-practice = Harjoitus
mines-assisted = avuilla
mines-assisted-note = Peli on pelattu avuilla, joten se ei kelpaa ennätykseksi.
mines-remark-assisted = Kouluttajan avulla, joten aika ei kelpaa ennätykseksi.
mines-open-first = Avaa ensin jokin ruutu.
mines-not-over = Peli on vielä kesken.
mines-nothing-to-undo = Ensimmäistä avausta ei voi perua.
mines-thinking = Kouluttaja miettii…
mines-odds-exact = Luku kertoo miinan todennäköisyyden prosentteina.
mines-odds-inexact = Liian mutkikas laskettavaksi tarkasti: luvut ovat arvioita.
mines-why-one-safe = Kehystetyn luvun { $number } kaikki miinat on jo löydetty, joten vihreät ruudut ovat turvallisia.
mines-why-one-mines = Kehystetyllä luvulla { $number } on juuri riittävästi avaamattomia naapureita, joten jokainen on liputettava miina.
mines-why-overlap-safe = Luku { $other } pakottaa kaikki luvulta { $number } puuttuvat miinat yhteisiin ruutuihin, joten vihreät ruudut ovat turvallisia.
mines-why-overlap-mines = Luku { $other } sallii yhteisiin ruutuihin liian vähän miinoja luvulle { $number }, joten loput ovat rastitetuissa ruuduissa.
mines-why-twins-safe = Toinen kehystetty { $number } pakottaa kaikki toiselta puuttuvat miinat yhteisiin ruutuihin, joten vihreät ruudut ovat turvallisia.
mines-why-twins-mines = Toinen kehystetty { $number } sallii yhteisiin ruutuihin liian vähän miinoja, joten loput ovat rastitetuissa ruuduissa.
mines-why-chain-safe = Seuraa { $numbers } kehystetyn luvun ketjua: miina vihreässä ruudussa rikkoisi jonkin niistä, joten ruutu on turvallinen.
mines-why-chain-mines = Seuraa { $numbers } kehystetyn luvun ketjua: ne kaikki täsmäävät vain, jos rastitetuissa ruuduissa on miina.
mines-why-count-safe = Laske jäljellä olevat miinat: luvut vievät kentän kaikki miinat ({ $mines }), eikä vihreisiin ruutuihin jää yhtään.
mines-why-count-mines = Laske jäljellä olevat miinat: kokonaismäärä { $mines } täsmää vain, jos rastitetuissa ruuduissa on miina.
mines-why-guess = Mikään ruutu ei ole varma. Kysymysmerkki on paras arvaus: riski on { $risk } % ja jatko lupaavin.
mines-why-toss = Mikään ruutu ei ole varma, ja kehystetyt ruudut ovat kolikonheitto, jota mikään siirto ei ratkaise. Arvaa heti.
mines-why-estimate = Liian mutkikas laskettavaksi tarkasti. Kysymysmerkki näyttää turvallisimmalta: riski on noin { $risk } %.
mines-why-mines-too = Rasti on miina.
mines-why-wrong-flag = Lippusi on siinä väärin.
mines-why-unproved = Tätä ruutua ei voi päätellä. Miinan todennäköisyys on { $risk } %.
mines-not-provable = Siitä ruudusta ei voi päätellä mitään varmaa.
mines-ask-why = Napsauta avaamatonta ruutua, niin kuulet, miksi se on turvallinen tai miina.

## Jälkipuinti

mines-review = Puinti
mines-review-title = PUINTI
mines-pick-to-review = Valitse peli puitavaksi.
mines-replay-missing = siitä ei ole tallennetta
mines-cause-damaged = sitä ei voi lukea { $format }-muodossa ({ $place }: { $cause })
mines-cause-unknown = se ei ole missään Pelihallin tuntemassa muodossa: teksti, MBF, Tatham, AVF, RMV, EVF, MVF tai RAWVF
mines-cause-too-long = siinä on yli { $most } riviä
mines-cause-empty = siinä ei ole kenttää; kirjoita rivejä, joissa '*' on miina ja '.' turvallinen ruutu
mines-cause-symbol = rivi { $line }, sarake { $column }: { $found } ei ole '*' (miina) eikä '.' (turvallinen ruutu)
mines-cause-position-symbol = rivi { $line }, sarake { $column }: { $found } ei ole '.' (avaamaton), 'F' (lippu) eikä numero 0–8
mines-cause-ragged = rivillä { $line } on ruutuja { $found }, mutta sen yläpuolisilla riveillä { $expected }
mines-cause-width = leveyden on oltava kokonaisluku 1–{ $most }
mines-cause-height = korkeuden on oltava kokonaisluku 1–{ $most }
mines-cause-mines = miinojen määrän on oltava kokonaisluku 0–{ $most }
mines-cause-other-game = se kuuluu muuhun peliin kuin Miinantallaajaan
mines-replay-not-opened = Peliä ei voi puida: { $cause }.
mines-timeline = Aikajana
mines-watch = Katso
mines-step-back = Edellinen siirto
mines-step-forward = Seuraava siirto
mines-next-doubt = Seuraava arvaus
mines-no-doubts = Tässä pelissä ei arvattu.
mines-move-of = Siirto { $move }/{ $moves } · { $time }
mines-the-end = Loppu
mines-grade-first = Ensimmäinen avaus
mines-grade-first-note = Mitään ei voinut vielä tietää.
mines-grade-flag = Lippu
mines-grade-flag-note = Lippu varmaan miinaan, tai lipun poisto.
mines-grade-unproved-flag = Epävarma lippu
mines-grade-unproved-flag-note = Luvut eivät osoittaneet tässä olevan miinaa.
mines-grade-proved-safe = Varma siirto
mines-grade-proved-safe-note = Luvut osoittivat tämän turvalliseksi.
mines-grade-unknown = Ei arvioitu
mines-grade-unknown-note = Tilanne on liian mutkikas laskettavaksi.
mines-grade-forced-guess = Pakollinen arvaus
mines-grade-forced-guess-note = Mikään ei ollut varmaa. Riski oli { $risk } %, ja kentän pienin { $least } %.
mines-grade-needless-guess = Turha arvaus
mines-grade-needless-guess-note = Riski oli { $risk } %, vaikka varmakin ruutu oli tarjolla.
mines-grade-provable-mine = Varma miina
mines-grade-provable-mine-note = Luvut osoittivat, että tästä aukeaa miina.
mines-verdict-won = Kenttä raivattiin.
mines-verdict-unfinished = Peli jäi kesken.
mines-verdict-avoidable = Tappio olisi ollut vältettävissä.
mines-verdict-unavoidable = Huonoa tuuria: varmaa siirtoa ei ollut.
mines-verdict-unknown = Liian mutkikas: vältettävyyttä ei voi arvioida.
mines-bv3 = 3BV
mines-bv3-per-second = 3BV/s
mines-efficiency = Tehokkuus

## Tiedostot ja jakaminen

mines-open = Avaa kenttä tai tallenne
mines-open-note = Tai pudota tiedosto tai kansio
mines-share = Jaa
mines-dossier = KENTTÄKORTTI
mines-openings = Aukeat
mines-islands = Saarekkeet
mines-no-start = Aloitusruutua ei ole annettu, joten ensimmäinen avaus voi osua miinaan.
mines-is-fair = Aloitusruudustaan kenttä selviää pelkällä päättelyllä.
mines-is-unfair = Aloitusruudustaan kenttä vaatii arvaamista.
mines-play-board = Pelaa tämä kenttä
mines-share-note = Haasta kaveri: koodissa ovat miinat ja aloitusruutu
mines-copy-link = Kopioi linkki
mines-copy-code = Kopioi koodi
mines-copied = Kopioitu. Kun sen liittää Pelihalliin, tämä kenttä aukeaa.
mines-too-large-for-link = Linkkiin mahtuu enintään 30 000 ruutua. Käytä koodia tai tiedostoa.
mines-save-as = Tallenna muodossa
mines-format-text = Teksti
mines-format-mbf = MBF
mines-format-tatham = Tatham
mines-format-rawvf = RAWVF
mines-format-replay = Tallenne
mines-limit-mbf = Kenttä ei mahdu MBF-muotoon, jossa sivu on enintään 255 ruutua.
mines-limit-tatham = Tathamin Mines ei hyväksy kenttää: se vaatii vähintään 9 turvallista ruutua.
mines-analysis = ANALYYSI
mines-all-mines = Miinoja kentällä, liputetut mukaan lukien
mines-type-mines = Kirjoita, montako miinaa kentällä on.
mines-contradiction-at = Rivi { $row }, sarake { $column }: luku on ristiriidassa ympäröivien lukujen kanssa.
mines-contradiction-count = Luvut eivät täsmää tällä miinamäärällä.

## Pioneerikoulu

mines-school = Pioneerikoulu
mines-school-title = PIONEERIKOULU
mines-school-passed = { $passed }/{ $lessons } oppituntia suoritettu
mines-passed = Suoritettu
mines-drills-note = Kunkin päättyneen pelisi viimeiset virheet palaavat tänne harjoituksina.
mines-drills-waiting = { $count ->
    [0] Harjoituksia ei ole odottamassa
    [one] Yksi harjoitus odottaa
   *[other] { $count } harjoitusta odottaa
}
mines-drill-title = HARJOITUS
mines-drill = Olet ollut täällä ennenkin
mines-drill-text = Tässä tilanteessa otit riskin, vaikka jonkin ruudun olisi voinut päätellä turvalliseksi. Etsi sellainen.
mines-exercise-mines = Liputtamattomia miinoja: { $mines }
mines-exercise-passed = Hyväksytty. Jatkakaa!
mines-next = Seuraava
mines-task-all = { $count ->
    [one] Napsauta varmasti turvallisia ruutuja ja liputa varmat miinat oikealla painikkeella. Yksi jäljellä.
   *[other] Napsauta varmasti turvallisia ruutuja ja liputa varmat miinat oikealla painikkeella. { $count } jäljellä.
}
mines-task-one = Napsauta ruutua, jonka avaisit.
mines-slip-safe = Ei: se ruutu on turvallinen.
mines-slip-mine = Pam. Siinä on miina.
mines-slip-unproved = Luvut eivät ratkaise sitä ruutua kumpaankaan suuntaan.
mines-slip-guess = Parempikin arvaus on olemassa.
mines-lesson-counting = Laskeminen
mines-lesson-counting-text = Luku kertoo, montako miinaa sitä ympäröivissä kahdeksassa ruudussa on. Jos avaamattomia naapureita on juuri sen verran, ne kaikki ovat miinoja.
mines-lesson-enough = Mitta täynnä
mines-lesson-enough-text = Kun luvun kaikki miinat on löydetty, sen muut naapurit ovat turvallisia. Aloita lipun viereisistä ykkösistä.
mines-lesson-steps = Askel kerrallaan
mines-lesson-steps-text = Jokainen löydetty miina vapauttaa jotakin, ja jokainen turvallinen ruutu rajaa toista lukua. Aloita kulmasta, jossa ykkösellä on vain yksi avaamaton naapuri.
mines-lesson-one-one = Kuvio 1-1
mines-lesson-one-one-text = Reunan ykkösen miina on jommassakummassa kahdesta ruudusta. Seuraava ykkönen koskettaa molempia, joten sen kolmas ruutu on turvallinen.
mines-lesson-one-two = Kuvio 1-2
mines-lesson-one-two-text = Kakkosen ja ykkösen kahteen yhteiseen ruutuun mahtuu vain yksi miina. Kakkosen toinen miina on siis sen kolmannessa ruudussa.
mines-lesson-one-two-one = Kuvio 1-2-1
mines-lesson-one-two-one-text = Tässä on 1-2 molemmista suunnista. Miinat ovat ykkösten kohdalla, ja kakkosen kohdalla oleva ruutu on turvallinen.
mines-lesson-one-two-two-one = Kuvio 1-2-2-1
mines-lesson-one-two-two-one-text = Taas 1-2 molemmista suunnista, mutta nyt miinat ovat kakkosten kohdalla. Katso sitten, mitä ykkösille jää.
mines-lesson-reduction = Vähennä liput
mines-lesson-reduction-text = Vähennä jokaisesta luvusta tunnetut miinat. Tämä 2-3-2 on vanha tuttu valeasussa.
mines-lesson-hole = Reikä
mines-lesson-hole-text = Reiän alla olevan ykkösen miina on reiän vieressä. Se riittää reiän ykköselle, joten kaikki sen takana on turvallista.
mines-lesson-corner = 1-3-1-kulma
mines-lesson-corner-text = Joskus tarvitaan kolme lukua. Kumpikin ykkönen sallii kolmoselle yhden miinan omalle puolelleen, joten kolmannelle jää yksi paikka.
mines-lesson-count = Loppupeli: laske miinat
mines-lesson-count-text = Katso lopussa, montako miinaa on jäljellä. Jos luvut tarvitsevat ne kaikki, jokainen luvuista erillään oleva ruutu on turvallinen.
mines-lesson-fewest = Loppupeli: yksi vai kaksi?
mines-lesson-fewest-text = Nämä luvut täsmäävät joko yhdellä tai kahdella lisämiinalla. Jäljellä olevien miinojen määrä ratkaisee.
mines-lesson-odds = Kun on pakko arvata
mines-lesson-odds-text = Mikään ei ole varmaa. Jaa kunkin luvun miinat sen avaamattomille naapureille ja avaa sieltä, missä osuus on pienin.
mines-lesson-toss = Kolikonheitto
mines-lesson-toss-text = Jos mikään ruutu ei voi koskaan erottaa kahta ruutua toisistaan, odottaminen ei auta. Etsi se pari ja arvaa heti, ennen kuin näet vaivaa muun eteen.

## Touch, gamepads and screen readers
mines-hint-controls-touch = Napautus avaa · Pitkä painallus liputtaa · Valmiiksi liputettu numero avaa naapurinsa
mines-hint-controls-pad = Tatti liikuttaa · { $open } avaa ruudun tai liputetun numeron naapurit · { $flag } liputtaa
mines-hint-large-touch = Siirrä vetämällä · Zoomaa nipistämällä
mines-hint-large-pad = Oikea tatti siirtää · { $in } ja { $out } zoomaavat · LT ja RT vievät painikkeisiin
mines-hint-more-touch = Valitsin vaihtaa napautuksen ja pitkän painalluksen keskenään
mines-hint-more-pad = LT ja RT vievät painikkeisiin · Avuilla pelattu peli ei kelpaa ennätykseksi
mines-task-all-touch = Napauta varmasti turvallisia ruutuja ja liputa varmat miinat pitkällä painalluksella. { $count } jäljellä.
mines-task-all-pad = Avaa varmasti turvalliset ruudut ja liputa varmat miinat. { $count } jäljellä.
mines-task-one-touch = Napauta ruutua, jonka avaisit.
mines-task-one-pad = Avaa paras ruutu.
mines-ask-why-touch = Napauta avaamatonta ruutua, niin kuulet, miksi se on turvallinen tai miina.
mines-ask-why-pad = Valitse avaamaton ruutu, niin kuulet, miksi se on turvallinen tai miina.
mines-spoken-cell = { $what }, rivi { $row }, sarake { $column }
mines-spoken-open = { $count ->
    [0] Tyhjä
    *[other] { $count }
    }
mines-spoken-hidden = Avaamaton
mines-spoken-flag = Lippu
mines-spoken-mine = Miina

## Actions
action-mines-up = Ylös
action-mines-down = Alas
action-mines-left = Vasemmalle
action-mines-right = Oikealle
action-mines-open = Avaa
action-mines-flag = Liputa
action-mines-restart = Alusta
action-mines-pause = Tauko
action-mines-zoom-in = Lähennä
action-mines-zoom-out = Loitonna
action-mines-fit = Näytä koko kenttä
action-mines-hint = Vihje
action-mines-odds = Riskit
action-mines-undo = Kumoa
action-mines-review = Puinti
action-mines-next-doubt = Seuraava arvaus tai virhe
mines-hint-controls-flagging = Napautus liputtaa · Pitkä painallus avaa · Valmiiksi liputettu numero avaa naapurinsa
mines-daily-cleared-later = Raivattu, mutta ei ensi yrittämällä
mines-daily-tried = Tänään yritetty. Loput ovat harjoitusta
mines-remark-daily-again = Vain harjoitus: olit jo nähnyt tämän kentän.
mines-cause-cut-short = tiedosto loppuu kesken { $part ->
    [header] otsakkeen
    [events] tapahtumien
   *[other] kentän
}
mines-cause-signature = sen alusta puuttuu { $signature }
mines-cause-version = versiota { $found } ei tunneta, vain versiot { $one }–{ $other }
mines-cause-level = tasoa { $number } ei ole
mines-cause-event = lajin { $number } tapahtumia ei voi lukea
mines-cause-recursive = pelitapa { $number } avaa tai liputtaa ketjussa, mitä Miinantallaaja ei tee
mines-cause-outside = miina kohdassa { $x },{ $y } on kentän ulkopuolella
mines-cause-twice = miina kohdassa { $x },{ $y } on mainittu kahdesti
mines-cause-lacks-mines = kentän miinojen määrä ei ole ilmoitettu { $number }
mines-cause-excess = miinojen ({ $number }) jälkeen on vielä muuta
mines-cause-missing = kentän yläpuolelta puuttuu { $field }
mines-cause-row = kentän rivillä on oltava { $number } merkkiä, kukin '*' tai '0'
mines-cause-placeless = hiiren tapahtumasta puuttuu paikka (X Y)
mines-cause-seed-only = siinä on vain siemenluku; tee siirto ja kopioi pelin tunnus uudelleen
mines-cause-start-cell = sen aloitusruutu ei ole kentällä oleva X,Y
mines-cause-digits = heksanumeroita tarvitaan { $wanted }, mutta niitä on { $found }
mines-cause-not-hexadecimal = { $found } ei ole heksanumero
mines-cause-wrong-number = rivi { $line }, ruutu { $cell }: numero ei vastaa sitä ympäröiviä miinoja
mines-cause-two-sizes = otsikon mukaan koko on { $stated }, mutta rivien mukaan { $found }
mines-cause-two-counts = miinoja on yhden tiedon mukaan { $one } ja toisen mukaan { $other }
mines-cause-two-readings = se voi olla { $one } tai { $other }; valitse otsikolla, jossa on koko ja miinat, kuten 9x9x10
mines-cause-layout = sen miinakartta puuttuu tai ei vastaa sen kokoa ja miinojen määrää
mines-cause-move = siirto { $number } on sääntöjen vastainen
mines-cause-claim = sen ilmoittama `{ $field }` ei seuraa sen siirroista
mines-at-byte = tavu { $number }
mines-at-line = rivi { $number }
mines-at-start = alku
mines-at-end = loppu
mines-as-layout = { $size }-kenttä, jossa on { $count ->
    [one] yksi miina
   *[other] { $count } miinaa
} ({ $beginning })
mines-as-position = { $size }-pelitilanne ({ $beginning })

## Figures

mines-figures = Luvut
mines-figures-title = LUVUT
action-mines-figures = Luvut
mines-more-figures = Luvut ja 3BV-ennätykset
mines-figures-in-review = Näin suuren kentän luvut ovat puinnissa.
mines-figure-bv3 = 3BV
mines-figure-bv3-note = Vähin määrä vasempia napsautuksia, jolla kenttä selviää.
mines-figure-speed = 3BV/s
mines-figure-speed-note = Sekunnissa selvitetty 3BV.
mines-figure-estimate = Arvioitu aika
mines-figure-estimate-note = Koko kenttä tällä vauhdilla.
mines-figure-left = Vasemmat
mines-figure-left-note = Avausnapsautukset, myös turhat.
mines-figure-right = Oikeat
mines-figure-right-note = Lipun asetukset ja poistot.
mines-figure-double = Tuplat
mines-figure-double-note = Numeron ympäristön avaukset, myös turhat.
mines-figure-path = Matka
mines-figure-path-note = Osoittimen matka, kun ruutu on 16.
mines-figure-ioe = IOE
mines-figure-ioe-note = Selvitetty 3BV napsautusta kohti.
mines-figure-correctness = Osuvuus
mines-figure-correctness-note = Hyödyllisten napsautusten osuus.
mines-figure-throughput = Tuotto
mines-figure-throughput-note = 3BV hyödyllistä napsautusta kohti.
mines-figure-rqp = RQP
mines-figure-rqp-note = Aika jaettuna 3BV/s:llä. Pienempi on parempi.
mines-figure-stnb = STNB
mines-figure-stnb-note = Yhteinen pisteluku kentille 8×8, 16×16 ja 30×16. Suurempi on parempi.
mines-figure-zini = ZiNi
mines-figure-zini-note = Napsautukset, jos tuntee miinat ja tuplaa taiten.
mines-figure-openings = Aukeat
mines-figure-openings-note = Yhtenäiset tyhjät alueet.
mines-figure-islands = Saarekkeet
mines-figure-islands-note = Numeroryhmät, joita mikään aukea ei paljasta.
mines-style = Tyyli
mines-style-note = Liputus, jos yksikin miina liputettiin.
mines-flagging = Liputus
mines-not-flagging = Liputon
mines-flagging-in = Liputus { $games }/{ $all } pelissä
mines-graph-note = { $figure } joka voitossa ja { $games } voiton keskiarvo
mines-bests-by-bv3 = Paras aika kullekin 3BV:lle
mines-wins = Voitot
mines-means = Viimeisten voittojen keskiarvot ({ $count })
mines-remark-best-bv3 = Paras aikasi kentällä, jonka 3BV on { $bv3 }!
mines-seconds = { $seconds } s

## Ghosts

mines-race = Kilpa
mines-race-ghost = Kisaa haamua
mines-ghost-note = Sininen osoitin on haamu.
mines-ghost-level = Tasoissa haamun, sinisen osoittimen, kanssa.
mines-ghost-ahead = Haamun edellä { $bv3 } 3BV.
mines-ghost-behind = Haamun jäljessä { $bv3 } 3BV.
mines-ghost-beaten = Voitit haamun. Ero oli { $time }.
mines-ghost-unbeaten = Haamu ehti ensin. Ero oli { $time }.
mines-ghost-outlived = Selvitit kentän, toisin kuin haamu.

## Pace

mines-page-moves = Siirrot
mines-page-pace = Vauhti
mines-pace-note = Valitse rivi, niin näet sen siirron kentällä.
mines-pace-too-large = Vauhtia tutkitaan enintään 2 500 ruudun kentillä ja 5 000 siirron peleissä.
mines-pace-pauses = Pisimmät tauot
mines-pace-no-pauses = Ei mainittavia taukoja
mines-pace-waste = Mitä meni hukkaan
mines-pace-flag = Käyttämättömät liput
mines-pace-worthless = Siirrot ilman 3BV:tä
mines-pace-return = Edestakaiset matkat
mines-pace-toss = Lykätyt arvonnat
mines-pace-wait = { $time } ennen tätä siirtoa. Se vaati: { $pattern }.
mines-pace-flag-here = Mikään tupla ei käyttänyt tätä lippua.
mines-pace-worthless-here = Aukea olisi paljastanut kaiken, minkä tämä avasi.
mines-pace-return-here = Tämä oli turvallinen jo ennen kuin kävit kentän toisella laidalla.
mines-pace-toss-here = Arvonta oli jo varma, ja pelasit vielä { $time } ennen sitä.
mines-pace-idle = Turhia tuplia: { $chords }. Turhia vasempia napsautuksia: { $clicks }.
mines-pace-short-way = Napsautuksia oli { $clicks }. Miinat tuntien koko kenttään riittää { $zini }.
mines-watch-short-way = Katso se reitti
mines-why-toss-too = Keltaiset kehykset ovat arvonta, jota mikään siirto ei ratkaise: ota se ensin.
mines-pattern-one-number = Yksi numero
mines-pattern-one-one = 1-1
mines-pattern-one-two = 1-2
mines-pattern-reduced-one-one = 1-1 vähentämällä
mines-pattern-reduced-one-two = 1-2 vähentämällä
mines-pattern-overlap = Kaksi numeroa
mines-pattern-chain = Numeroiden ketju
mines-pattern-mines-left = Miinojen laskenta
mines-pattern-guess = Arvaus
mines-patterns-none = Muutaman pelin jälkeen tänne tulevat hitaimmat kuviosi, joita voit harjoitella kelloa vastaan.
mines-patterns-note = Hitaimmat kuviosi ja tavallinen aikasi. Valitse yksi ja harjoittele kelloa vastaan.
mines-sprint-task = Avaa tai liputa yksi ruutu, jonka kehystetyt numerot ratkaisevat. Väärä vastaus maksaa { $penalty } sekuntia.
mines-sprint-par = Peleissäsi siihen menee { $time }.
mines-sprint-round = Kohta { $round }/{ $rounds }
mines-sprint-faster = { $time } kohtaa kohti: nopeammin kuin peleissäsi.
mines-sprint-slower = { $time } kohtaa kohti. Uusi kierros auttaa.

## Habits

mines-habits = Pelitavat
mines-habits-title = PELITAVAT
mines-classic = Klassinen ulkoasu
mines-classic-note = Harmaat, vakiokokoiset ruudut ilman tehosteita.
mines-cell-size = Ruudun koko
mines-chording = Yksi napsautus numeroon tuplaa
mines-chording-left = Vasen
mines-chording-right = Oikea
mines-chording-neither = Ei kumpikaan
mines-chording-note = Keskipainike ja molemmat yhdessä tuplaavat aina.
mines-slides = Liukuvat napsautukset
mines-slides-note = Ruutu avautuu siinä, missä päästät irti, vaikka painoit muualla.
mines-no-flags = Ei lippuja
mines-no-flags-note = Lippuja ei voi asettaa.
mines-restart-on-loss = Välitön uusinta
mines-restart-on-loss-note = Häviö aloittaa heti uuden pelin. Se jää silti tilastoihin.
mines-range = Harjoiteltava 3BV: { $board }
mines-range-least = Vähintään
mines-range-most = Enintään
mines-range-note = Rajatut pelit eivät ole ennätyskelpoisia. Jätä molemmat tyhjiksi, jos kaikki kentät käyvät.
mines-range-wrong = Anna kokonaisluvut väliltä 1–{ $most }, pienempi ensin.
mines-range-too-large = Rajaus toimii enintään 10 000 ruudun kentillä.
mines-range-orders = 3BV on { $least }–{ $most }, joten peli ei ole ennätyskelpoinen.
mines-remark-range = Vain harjoitusta: valitun 3BV:n kenttä ei ole ennätyskelpoinen.
mines-searching-bv3 = TIEDUSTELU
mines-searching-bv3-note = Etsitään kenttää, jonka 3BV on rajaamallasi välillä.
mines-none-found-bv3 = EI LÖYTYNYT
mines-none-found-bv3-note = Kenttää, jonka 3BV olisi rajaamallasi välillä, ei löytynyt. Laajenna väliä Pelitavoissa.
mines-settle-bv3 = Pelaa millä tahansa 3BV:llä
mines-hint-no-flags = Ei lippuja: avaa turvalliset ruudut yksitellen
mines-hint-chord-right = Napsautus avaa · Oikea painike liputtaa, tai avaa valmiiksi liputetun numeron naapurit
mines-hint-chord-both = Napsautus avaa · Oikea liputtaa · Molemmat avaavat valmiiksi liputetun numeron naapurit

## Importing

mines-import-title = TUONTI
mines-import-running = Luetaan tiedostoja: { $done }/{ $all }…
mines-import-done = Kaikki tiedostot on luettu: { $all }.
mines-import-cancelled = Pysäytetty kohdassa { $done }/{ $all }. Jo tuodut jäävät.
mines-import-cancel = Peruuta
mines-import-entered = Tuotu
mines-import-repeats = Jo ennestään
mines-import-refused = Hylätty
mines-import-save-list = Tallenna hylättyjen luettelo
mines-imported = tuotu
mines-format-evf = EVF
mines-limit-evf-sides = Kenttä ei mahdu EVF-muotoon: sivut ovat enintään 255 ruutua.
mines-limit-evf-time = Yli 49 päivän peli ei mahdu EVF-muotoon.
mines-limit-no-moves = Tässä pelissä ei avattu yhtään ruutua.
mines-cause-set = se on { $number } tallenteen kokoelma, jonka `pelihalli mines import` tuo
mines-cause-old-clone = se on Minesweeper Clonen versiota 0.97 vanhempi, eikä niitä voi lukea
mines-cause-too-many = siinä on yli { $number } tallennetta
mines-cause-zip = sen zip-pakettia ei voi lukea: { $said }
mines-cause-no-game = siinä ei ole pelattua peliä
