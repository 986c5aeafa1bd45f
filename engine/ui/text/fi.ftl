back = Takaisin
dismiss = OK
on = Päällä
off = Pois
less = { $name }: vähemmän
more = { $name }: enemmän
menu = Valikko
continue = Jatka peliä
new-game = Uusi peli
statistics = Tilastot
settings = Asetukset
quit = Lopeta
pause = Tauko
resume = Jatka
play-again = Pelaa uudelleen
save-as-csv = Tallenna CSV
history = Historia
by-bot = botti
unranked = harjoitus
no-games-yet = Ei vielä pelejä.

percent = { $number }{"\u00A0"}%
date-and-time-pattern = %-d.%-m.%Y %H.%M
day-pattern = %-d.%-m.
outcome-won = Voitto
outcome-lost = Tappio
outcome-abandoned = Luovutus

not-read = Tiedostoa { $name } ei voitu lukea. Voit pelata ilman sitä. ({ $cause })
not-written = Tiedostoa { $name } ei voitu tallentaa. Voit jatkaa pelaamista, mutta edistyminen ei ehkä säily. ({ $cause })
set-aside = Tiedosto { $name } oli vioittunut. Se on tallessa nimellä { $kept }, ja tilalle tulee uusi.
from-newer-version = Tiedosto { $name } on uudemmasta Pelihallista, joten siihen ei kosketa eikä muutoksia tallenneta. Päivitä ohjelma, niin saat sen käyttöön.
history-lines-skipped = { $count ->
    [one] Yksi historian rivi on vioittunut tai uudemmasta Pelihallista. Se säilytetään, mutta sitä ei lasketa.
   *[other] { $count } historian riviä on vioittunut tai uudemmasta Pelihallista. Ne säilytetään, mutta niitä ei lasketa.
}

job-failed = Laskentaa ei saatu valmiiksi. ({ $cause })
pasted-text = liitetty teksti
not-opened = Avaaminen ei onnistunut ({ $name }): { $cause }.
cause-newer = se on uudemmasta Pelihallista (muodon versio { $version }); päivitä ohjelma, niin saat sen auki
open-from-hall = Palaa halliin, niin { $name } voidaan avata.
action-back = Takaisin
cause-cut-short = se on vioittunut: se loppuu kesken
cause-not-json = se on vioittunut rivillä { $line }, sarakkeessa { $column }
cause-wrong-field = se on vioittunut: jokin kenttä puuttuu tai sen arvo on mahdoton
cause-too-large-for-kind = se on suurempi kuin lajilleen sallitut { $most } KiB
cause-senseless = se on vioittunut: siinä oleva peli on mahdoton
cause-full = tila on lopussa
cause-denied = käyttöoikeus puuttuu
cause-missing = tiedostoa tai kansiota ei ole
cause-misplaced = tiedoston paikalla on kansio tai päinvastoin
cause-blocked = selain ei anna tälle sivulle tallennustilaa
cause-too-large = se on suurempi kuin { $most } MiB
cause-other = järjestelmä kieltäytyi ilmoituksella ”{ $said }”
cause-in-folder = { $folder }: { $cause }
not-copied = Kopiointi ei onnistunut: leikepöytä ei ottanut tekstiä vastaan.
export = Vie kaikki
waiting-games = Odottavat pelit
waiting-count = { $count ->
    [one] Yksi muu peli odottaa
   *[other] { $count } muuta peliä odottaa
}
one-is-waiting = Peli on kesken
one-is-waiting-note = Edellinen samanlainen pelisi on vielä kesken. Jos luovutat sen, se kirjataan historiaan luovutetuksi.
give-up = Luovuta
give-up-and-start = Luovuta ja aloita uusi
give-up-question = Luovutetaanko peli?
give-up-note = { $game }. Se kirjataan historiaan luovutetuksi.
language-name = Suomi
thousands-separator = { "\u00A0" }
decimal-point = ,

together = Pelaa yhdessä
together-pitch = Huoneet ja tulokset palvelimella
room = Huone
to-the-room = Takaisin huoneeseen
pad-unknown = Tämä ohjain on tuntematonta mallia. Jos se toimii oudosti, opeta se kohdassa Asetukset → Ohjaus → Laitteet.
