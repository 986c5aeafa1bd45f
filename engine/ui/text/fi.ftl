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
abandons-unfinished = Keskeneräinen peli luovutetaan
unfinished-was-abandoned = Keskeneräinen pelisi kirjattiin historiaan luovutetuksi.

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
verbatim = { $words }
cause-newer = se on uudemmasta Pelihallista (muodon versio { $version }); päivitä ohjelma, niin saat sen auki
cause-damaged = se on vioittunut ({ $detail })
open-from-hall = Palaa halliin, niin { $name } voidaan avata.
action-back = Takaisin
