tagline = Vapaapeli. Ei kolikoita, ei verkkoa.
play = PELAA

language = Kieli
language-of-system = Laitteen
volume = Äänenvoimakkuus
volume-master = Kaikki
volume-game = Pelit
volume-music = Musiikki
volume-menus = Valikot
no-sound-device = Äänilaitetta ei löytynyt, joten pelit ovat äänettömiä.
shake = Kuvan tärinä
flashes = Välähdykset

file-saved = Tallennettu: { $path }
file-not-saved = Tiedostoa { $path } ei voitu tallentaa. ({ $cause })

bad-link = Tällä linkillä ei voi aloittaa peliä. { $cause }
option-not-one-of = ”{ $given }” ei kelpaa valinnan { $option } arvoksi. Vaihtoehdot: { $allowed }.
option-bad-seed = Siemenluvun on oltava kokonaisluku väliltä 0–{ $most }.
option-bad-start = Aloitusruudun on oltava X,Y, jossa X on 0–{ $x } ja Y on 0–{ $y }.
option-size-incomplete = Anna joko preset tai sekä width, height että mines.
option-board-has-size = Valmiilla kentällä on oma kokonsa: jätä pois preset, width, height ja mines.
option-board-has-no-rule = Valmiin kentän miinat eivät siirry, joten first-click voi olla vain ”any”.
option-bad-board = Kenttää { $board } ei voitu käyttää: { $cause }.
option-bad-file = Tiedostoa { $file } ei voi käyttää: { $cause }
option-file-stands-alone = Tallennuksella ja skenaariolla on oma galaksinsa: anna vain toinen, ilman siemenlukua, kokoa ja lajia.
option-bad-daily = Päivän peli nimetään sanalla ”today” tai päivämäärällä, kuten 2026-12-31.
option-board-is-position = Kenttä on pelitilanne: se ei kerro miinojen paikkoja, joten sen voi vain analysoida.
no-file-dialog = Tällä työpöydällä ei ole tiedostoikkunaa. Pudota tiedosto ikkunaan tai liitä sen teksti.
option-date-is-daily = Päivämäärä nimeää päivän haasteen, joten sen kanssa ei voi antaa muuta pelitapaa eikä siementä.
option-bad-count = Tässä pelitavassa valinnan { $option } on oltava kokonaisluku väliltä 1–{ $most }.
