story-shortage = Pula
story-shortage-outward = { $place } kärsii pulasta. Tuo sinne muualta: { $good }, { $tonnes } t. Palkkio tulee hinnan päälle.

story-escort = Saatto
story-escort-outward = Saattue { $ship } lähtee heti. Pysy enimmän matkaa kahden kilometrin säteellä siitä ja katso, että se pääsee satamaan.
story-escort-end-left-behind = jäit saattueesta matkalla.

story-overdue = Kadonnut alus
story-overdue-outward = { $ship } nähtiin viimeksi sektorissa { $ship-sector }. Etsi sieltä, tuo mahdollinen musta laatikko ja palaa kertomaan.
story-overdue-homeward = { $giver } odottaa kuulevansa, mitä sait selville aluksesta { $ship }.

story-dispatch = Viesti
story-dispatch-outward = { $place } on ollut pimennossa. Vie sinne sinetöity viesti, äläkä telakoidu matkalla muualle.

story-witness = Todistaja
story-witness-outward = Aluksen { $ship } eloonjäänyt on vietävä neuvoston eteen sektoriin { $place }. Kutsu luetaan avoimella kanavalla, ja siitä kuulleet rosvot tulevat perääsi.

story-mend-relay = Linkin korjaus
story-mend-relay-outward = Sektorin { $place } linkkiasema on vaiti. Pysähdy sen paikalle mukanasi 3 t elektroniikkaa.

story-relief = Hätäapu
story-relief-outward = { $place } on hädässä. Telakoidu sinne niin, että ruumassa on 8 t tilaa, ja tuo pakolaisia satamaan { $giver }.
story-relief-no-room = Pakolaiset tarvitsevat ruumasta 8 t. Tee tilaa, niin he nousevat kyytiin.
story-relief-homeward = Pakolaiset ovat ruumassasi. Satamassa { $giver } on heille vuoteet.

story-bounty = Palkkio
story-bounty-outward = Rosvojoukko { $ship } nähtiin sektorissa { $ship-sector }. Lamauta tai tuhoa sen suurin alus.

story-intercept = Sieppaus
story-intercept-outward = Kilpailijan kuriiri { $ship } nähtiin sektorissa { $ship-sector }. Lamauta se ja nouse alukseen. Omistaja pitää sitä rikoksena.

story-smuggle = Salakuljetus
story-smuggle-outward = Pudota aseita kapinallisille sektorissa { $place }. Lennä planeetan yli pimeänä, äläkä anna kenenkään siellä lukea nimeäsi.

story-cut-relay = Linkin katkaisu
story-cut-relay-outward = Ammu vihollisen linkkiasema sektorissa { $place }, jotta heidän uutisensa pysähtyvät.

story-siege = Piiritys
story-siege-outward = Auta valtaamaan { $place }. Tuhoa yksi sen puolustuskohde kiertoradalta.

end-done = tehty.
end-abandoned = luovutit.
end-ship-gone = alusta ei enää ole.
end-new-owner = sektori on vaihtanut omistajaa.
end-peace = sota on ohi.
end-needless = joku muu ehti ensin.
end-docked-elsewhere = telakoiduit matkalla, ja sinetti on mitätön.
end-seen = joku luki nimesi.
end-turned-away = satama ei päästänyt sinua sisään.
end-trail-cold = jäljet ovat kylmenneet.
end-cut-off = Kaikki satamat, joissa tämä voisi jatkua, ovat sinulta kiinni.
end-unanswered = Ääni radiossa luovuttaa.
