thread-courier = Roudan viimeinen säkki

person-sirri-vaske = On selvittänyt kolmospöydässä harhautunutta postia kolmekymmentä vuotta eikä ole lukenut yhtään kirjettä.
person-osvald-brenn = Eläkkeelle jäänyt pianonvirittäjä, joka pelaa kirjeshakkia.
person-edda-raun = Postin nuorin tarkastaja. Kasvoi tätinsä luona kissan kanssa.
person-joren-kaltio = Entinen kuriiri. Lapsia käsketään pitämään tavaroistaan huolta, ettei käy niin kuin hänelle.
person-admiral-stenvik = Evp. amiraali, jonka tomaatit voittavat palkintoja.

## Erotettu kuriiri

word-post-circular-88 = Posti erotti aluksen { $you } kapteenin kirjeen lukemisesta
word-key-under-blue-pot = Erotettu kuriiri kertoo kaiken: avain on sinisen ruukun alla
story-past-courier = Kiertokirje 88
story-past-courier-lunch = Lajittelija Sirri Vaske odottaa laiturilla eväineen. ”Minä muuten takasin tuon aluksen. Minkä jätät Postille maksamatta, se otetaan minun eläkkeestäni. No niin. Viimeinen palkkasi odottaa konttorissa { $office }. Kiertokirje, jolla sinut erotetaan postin lukemisesta, lähti vasta äsken ja viipyy matkalla minuutteja. Sinä olit aina linkkiä nopeampi.”
story-past-courier-choice-go = Lähde kilpaa kiertokirjeen kanssa
story-past-courier-choice-leave = ”Pitäkööt palkkansa.”
story-past-courier-fly = ”{ $office }, henkilökunnan luukku. Panin kiertokirjeestä kopion taskuusi. Tee sillä mitä tahdot. Saat vaikka lukea.”
story-past-courier-window = { $office } pitää sinua yhä kuriirina. Virkailija kutsuu sinua numerollasi, kysyy polven vointia ja latoo tiskiin 600 kr. ”Onko meille mitään? Jos kiertokirje tulee ennen linkkiä, siitä saa lisän: 800 pois aluksen velasta.” Palkkaa maksetaan tietenkin vain henkilökunnalle.
story-past-courier-choice-wages = ”Ei tänään.” Ota palkka
story-past-courier-choice-circular = Toimita omat potkusi perille
story-past-courier-collection = { $office } on jo saanut kiertokirjeen, ja palkkasi on pidätetty. Koko konttori on kuitenkin kerääntynyt luukulle, ja virkailijalla on lakissa 500 kr. ”Me keräsimme kolehdin. Olen kaikki nämä vuodet miettinyt, mitä kirjeissä on. Mitä siinä sinun avaamassasi luki?” Perällä postinhoitaja on lakannut leimaamasta.
story-past-courier-choice-tell = Kerro ja ota kolehti
story-past-courier-choice-private = ”Se oli yksityinen.”
story-past-courier-end-paid = Hän toivottaa hyvää kierrosta ja sanoo, että ensi viikolla nähdään. Kävelet ovelle ohjesäännön mukaista vauhtia. Jossakin takanasi, noin sektorin päässä, sinua parhaillaan erotetaan.
story-past-courier-end-served = Hän lukee sen, katsoo sinua ja pyyhkäisee palkan takaisin laatikkoon. Sitten hän vähentää aluksesi velasta 800 kr. Nopeampia potkuja ei Postin historia tunne, ja hän pelkää joutuvansa esittämään sinulle kunniamainintaa.
story-past-courier-end-told = Osoite oli kastunut, ja avasit kirjeen nähdäksesi, minne se kuuluu. Siinä luki: ’Avain on sinisen ruukun alla.’ Tulee pitkä hiljaisuus. ”No oliko se?” virkailija kysyy.
story-past-courier-end-private = Väki voihkaisee ja noukkii kolikkonsa takaisin. Postinhoitaja pyytää nähtäväkseen aluksesi tilin, vähentää velasta 600 kr ja kirjaa summan narukuluihin.
story-past-courier-end-unclaimed = ”Komeasti sanottu”, Sirri toteaa. ”Muistelen sitä sitten vanhana.” Hän jättää sinulle toisen voileivistään.
story-past-courier-fate-served = Postin sinulle myöntämä kunniamaininta palautui lähettäjälle, koska et kuulunut enää henkilökuntaan.
story-past-courier-fate-told = Satamassa { $office } ei kukaan pääse sinisen ruukun ohi katsomatta sen alle.

## Valkean siirto

word-routa-bag-found = Jäätyneen Roudan viimeinen postisäkki löytyi 22 vuoden jälkeen
word-brenn-is-mated = { $place }: pisin shakkipeli päättyi, oma mies hävisi
word-brenn-is-unbeaten = { $place }: Roudasta ei tullut siirtoa, Brenn johtaa yhä
word-brenn-is-unbeaten-truth = Siirto oli säkissä, ja se oli matti.
story-courier-move = Valkean siirto
story-courier-move-offer = Sirri Vaske osoiteselvittämön kolmospöydästä on nostanut viereiselle jakkaralle postisäkin. ”Viimeinen säkki Roudasta, siitä siirtokunnasta, joka jäätyi. Se on ollut kaapin takana kaksikymmentäkaksi vuotta. Vihjaan lehdelle, ettei Posti saa sitä vaivihkaa silputuksi. Viidellä näistä on vielä vastaanottaja. Otin lomaa, ja nyt tarvitsen aluksen.”
story-courier-move-colleague = ”Olisin voinut pyytää jotakuta, joka on vielä talossa. Mutta sinä avasit sen kirjeen, koska tahdoit sen perille. Olen ajatellut sitä aika paljon.”
story-courier-move-fly = ”Ensimmäisen saa Osvald Brenn satamassa { $club }. Liima on hapertunut, niin että kuka tahansa voisi matkalla kurkistaa. Ehjästä sinetistä saa 200 kr lisää. Itse en ole koskaan lukenut yhtäkään.”
story-courier-move-choice-read = Lue ja menetä 200 kr
story-courier-move-letter = Yksi rivi: ’Kuningatar lyö sotilaan, matti. Anteeksi, veli hyvä. Otetaanko uusi?’ Sirri katsoo tiukasti ikkunasta ulos.
story-courier-move-room = { $club } ei ole kuullut säkistä. Brennillä on yksi huone, ja kolmanneksen siitä vie shakkilauta kakkukuvun alla. ”Minulla on peli kesken erään routalaisen kanssa. Tiedän, tiedän. Mutta on hänen siirtonsa, ja minä olin voitolla. Ainoan kerran ikinä. Pyyhin pölyt sunnuntaisin.” Hän huomaa säkin. ”Oliko jotakin?”
story-courier-move-quay = { $club } on kuullut uutisen, ja Brenn on pannut puvun päälle. Shakkikerho on kantanut hänen lautansa laiturille kakkukuvun alla. ”Pelini Routaa vastaan”, hän selittää toimittajalle. ”Olen ollut voitolla kaksikymmentäkaksi vuotta. Jos siirto on tuossa säkissä, niin kohta näette.” Toimittaja maksaisi kuvasta.
story-courier-move-choice-deliver = Anna kirje
story-courier-move-choice-withhold = ”Ei teille mitään. Valitan.”
story-courier-move-onlookers = Kerho lukee hänen olkansa yli. Joku nauraa, ja vaimo taluttaa naurajan pois.
story-courier-move-end-delivered = Brenn siirtää valkeaa kuningatarta ja katsoo pitkään. Sitten hän kaataa kuninkaansa. ”Voi miten kaunis”, hän sanoo. ”Voi sitä ryökälettä.” Hän alkaa asetella nappuloita uuteen peliin, molempia värejä, ja pääsee suunnilleen puoliväliin.
story-courier-move-end-withheld = ”Ei vai. No, hidas se oli aina”, Brenn sanoo ja oikaisee kupua. Sirri maksaa lennon omistaan ja kantaa kirjeen takaisin alukseen. ”Eikö olekin helppoa?” hän sanoo. ”Sitä ajattelee, että vien sitten huomenna.”
story-courier-move-fate-delivered = Osvald Brenn näyttää häviöasemansa joka vieraalle ja tarjoaa kakkua laudalta.
story-courier-move-fate-withheld = Osvald Brenn kuoli sotilaan verran johdossa.

## Onnea kuusivuotiaalle

word-routa-bag-to-be-seized = Posti määrää tarkastajansa takavarikoimaan Roudan säkin
word-raun-reopens-routa = { $place }: tarkastaja avaa Roudan säkin tutkinnan uudelleen
word-raun-fines-a-reader = Aluksen { $you } kapteenille sakko onnittelukortin ääneen lukemisesta
story-courier-rabbit = Onnea kuusivuotiaalle
story-courier-rabbit-offer = Sirri laskee pöydälle keltaisen kuoren. Siinä on pupun kuva. ”Neiti Edda Raunille, kuusi vuotta. Hän on kaksikymmentäkahdeksan ja postitarkastaja, asemapaikka { $post }. Ja pääkonttori käskee juuri kaikkia tarkastajia takavarikoimaan säkin. Soisin, että pupu ehtii ensin.”
story-courier-rabbit-fly = ”{ $post }, äläkä pysähdy. Kun määräys on tullut, tämä on todiste, eikä hän saa avata todisteita. Minä odotan käytävässä. Minun nimeäni ei tarvitse mainita.”
story-courier-rabbit-birthday = { $post } ei ole saanut määräystä. Tarkastaja Raun avaa kuoren viivaimella, ja paperipupu ponnahtaa pystyyn. ’Kuusi! Tulen kotiin ennen kuin täytät seitsemän. Ole kiltti kissalle. Isä.’ Hän painaa pupun litteäksi ja antaa sen nousta uudestaan. ”Tulin Postiin selvittääkseni, kuka sen säkin hukkasi. Vihjeestä maksetaan 2 000 kr, enkä minä unohda palveluksia. Keneltä saitte tämän?”
story-courier-rabbit-choice-name = ”Sirri Vaske, kolmospöytä.”
story-courier-rabbit-choice-forget = ”En muista.”
story-courier-rabbit-evidence = { $post } on saanut määräyksen. Tarkastaja Raun luetteloi säkin lähetys kerrallaan ja pysähtyy pupuun. ”Tuo on isäni käsialaa. Se on todiste. Voin maksaa siitä 2 200 kr ja panna sen lukkojen taakse.” Hän työntää kuorta vähän sinuun päin. ”Jos joku sivullinen sieppaisi sen ja lukisi ääneen, joutuisin sakottamaan. Olen tänään kovin hidas liikkeissäni.”
story-courier-rabbit-choice-aloud = Lue ääneen, sakko 300 kr
story-courier-rabbit-choice-lock = Jätä se lukkojen taakse
story-courier-rabbit-end-named = Hän kirjoittaa nimen muistiin ja maksaa. ”Jos määräys tulee, se koskee postia, jota ei saada perille, ja tämä näyttää menevän perille. Jatkakaa, kapteeni.” Ovi on ohut. Käytävässä Sirri sanoo, ettei se mitään, ennen kuin olet ehtinyt avata suutasi.
story-courier-rabbit-end-unnamed = ”Ette muista.” Hän kirjoittaa senkin muistiin, lisää aluksesi numeron ja alleviivaa sen. Sirri odottaa nurkan takana, sukanvarressa 1 200 kr. Hän ei kerro, miksi asialla oli väliä.
story-courier-rabbit-end-aloud = ’Kuusi! Tulen kotiin ennen kuin täytät seitsemän. Ole kiltti kissalle. Isä.’ Paperipupu ponnahtaa pystyyn. Kissakohdan saat toistaa pöytäkirjaa varten. Sitten Raun sakottaa sinua, maksaa kuljetuksesta 1 500 kr ja toteaa määräyksen koskevan vain postia, jota ei saada perille. Säkki jää sinulle.
story-courier-rabbit-end-locked = Kuori menee teräslaatikkoon, ja avain kääntyy. ”Aivan oikein”, hän sanoo. ”Kiitos.” Hän tuijottaa laatikkoa yhä, kun Sirri tulee sisään moppi kädessä, ottaa säkin ja menee menojaan.
story-courier-rabbit-fate-named = Edda Raun pitää virkamerkkinsä välissä paperipupua ja on vahingossa näyttänyt sitä epäillyille.
story-courier-rabbit-fate-aloud = Edda Raunilla on Postin ainoa kehystetty sakkopöytäkirja.
story-courier-rabbit-fate-locked = Edda Raun yleni ylitarkastajaksi ja siirrätti saman teräslaatikon jokaiseen työhuoneeseensa.

## Mies, joka hukkasi säkin

word-kaltio-did-not-lose-it = Roudan säkki oli Postin omassa talossa: Kaltio ei hukannut sitä
word-kaltio-shown-the-door = { $place }: Roudan säkin hukanneelle ei tarjoiltu
word-kaltio-shown-the-door-truth = Hän oli luovuttanut säkin ajallaan.
word-kaltio-had-a-receipt = Kaltiolla oli kuitti koko ajan, palkka maksetaan 22 vuodelta
story-courier-gloves = Mies, joka hukkasi säkin
story-courier-gloves-offer = ”Pehmeä paketti Joren Kaltiolle”, Sirri sanoo. ”Hän lensi säkin pois Roudasta, ja kaikki tietävät, että hän hukkasi sen matkalla, avunpyyntöineen päivineen. Siitä asti hän on rasvannut linkkiasemia. Kirjoitan lehteen, että säkki löytyi Postin omasta talosta. Vie sinä tämä. Minulle on tulossa päänsärky, olen ruumassa.”
story-courier-gloves-relay = ”Hän asuu kopissa sektorin { $mast } linkkiaseman kyljessä. Aja viereen, niin hän tulee ulos käskemään sinut tiehesi.”
story-courier-gloves-hut = Paketissa on hansikkaat ja lappu: ’Jäivät ruokalaan. Nähdään ensi kuussa.’ Kaltio vetää ne käteensä. ”Vai sisältä löytyi. Ja se tulee lehteen?” Hän miettii. ”Satamassa { $town } on baari, jossa minulla oli oma naula takille. Vie minut sinne. Hitaasti, jos sopii. Olisi hyvä, jos ehtisivät lukea.”
story-courier-gloves-cold = Lehti ei ole tullut. Puhe lakkaa, ja baarimikko ottaa puhtaan lasin takaisin tiskiltä. ”Siskoni oli Roudassa”, hän sanoo. Kaltio on jo kääntynyt. ”Voidaan lennellä vähän ja katsoa sitten, mitä { $town } sanoo. Tai kerro itse, mutta kuivin suin ne eivät kuuntele. Ja onhan tuossa rappu. Kyllä minulle rappukin käy.”
story-courier-gloves-choice-round = Tarjoa kierros ja kerro, 300 kr
story-courier-gloves-choice-step = Juokaa ulkona rapulla
story-courier-gloves-stool = Kerrot sen kahdesti. Siitä uskotaan noin puolet, ja sillä saa jakkaran ovensuusta.
story-courier-gloves-flask = Jaatte taskumatin rapulla. Näin lähellä hän ei ole kuulemma käynyt vuosiin. Verhotkin on vaihdettu.
story-courier-gloves-hook = Lehti on luettu. Kukaan ei kehtaa katsoa Kaltioon. Sitten baarimikko kävelee kolmannelle naulalle, nostaa siitä jonkun takin, pudottaa sen lattialle ja jää odottamaan. Myöhemmin hän pakottaa sinut ottamaan kyydistä 500 kr.
story-courier-gloves-receipt = Ennen kuin { $town } jää taakse, Kaltio ottaa hatustaan taitetun lapun. ”Minä luovutin sen säkin. Tässä on kuitti, pöydän leima ja kaikki. Olisin voinut näyttää sen koska vain, mutta sillä naisella oli Roudassa joku, ja minulla oli vain työpaikka. Nyt tätä tullaan etsimään. Hukkaa se. Saat 1 500 kr ja vanhan karttani. Tarkastaja antaisi 3 000, tiedän kyllä.”
story-courier-gloves-choice-burn = Polta lukematta
story-courier-gloves-choice-send = Postita se tarkastaja Raunille
story-courier-gloves-end-burnt = Kuitti palaa teevadilla teksti alaspäin, ja Kaltio hämmentää tuhkaa hansikkaan sormella. ”Onko hän pysynyt terveenä?” hän kysyy. Et ole maininnut ketään.
story-courier-gloves-end-sent = Lappu on avattava, jotta se mahtuu kuoreen. Leima on violetti ja aivan selvä: PÖYTÄ 3. Kaltio katsoo, kun pudotat kuoren laatikkoon. ”No, perillehän niiden kuuluu mennä”, hän sanoo ja lähtee kyselemään kyytiä kotiin.
story-courier-gloves-fate-burnt = Joren Kaltio jäi linkkiasemalleen, kädet lämpiminä.
story-courier-gloves-fate-sent = Joren Kaltio osti palkkarästeillään baarin, jossa tarjoillaan aivan kaikille.

## Erittäin kiireellinen

word-routa-red-envelope = { $you } tuo Roudan viimeistä vetoomusta amiraali Stenvikille
word-routa-had-nine-days = Routa pyysi apua neljästi: lämpöä oli yhdeksäksi päiväksi, laivasto kahden viikon päässä
word-stenvik-signs = { $place }: amiraali kuittasi Roudan kirjeen ja salasi sen 50 vuodeksi
word-stenvik-had-no-letter = Amiraali: mitään punaista kuorta ei ollut
word-stenvik-had-no-letter-truth = Se lämmitti hänen tomaattejaan noin neljä sekuntia.
story-courier-red = Erittäin kiireellinen
story-courier-red-offer = Neljäs kuori on punainen. ”Roudan kuvernööriltä amiraali Stenvikille”, Sirri sanoo. ”Amiraali on aina sanonut, että olisi kyllä tullut, jos vain olisi pyydetty. Nyt hän on eläkkeellä satamassa { $villa }. Joku toimittaja näki äsken värin ja lähti juoksuun. Ja laiturilla on kyselty, millaiset tykit sinulla on.”
story-courier-red-fly = ”{ $villa }. Jos meitä yritetään pysäyttää, riittää, että pääset laituriin. Läppä näkyy olevan enää nurkastaan kiinni. Jos aiot langeta, lankea ennen kuin ollaan siinä sektorissa, ja muista, että amiraali huomaa.”
story-courier-red-choice-read = Murra sinetti ja lue
story-courier-red-letter = ’Neljäs pyyntö. Ette ole vastannut yhteenkään. Lämpöä riittää yhdeksäksi päiväksi, ja tiedän, että aluksenne ovat kahden viikon päässä regatassa. Kirjoitan, jotta tämä on paperilla.’ Sirri on työntänyt päänsä säkkiin, ettei näkisi.
story-courier-red-chase = ”{ $you }, minulle maksetaan yhden punaisen kuoren polttamisesta, eikä kukaan käskenyt ottaa sitä ensin ulos aluksesta. Yritä toki satamaan { $villa }.”
story-courier-red-clear = Radio on vaiennut. Sirri makaa säkin päällä. ”Tuo oli kahdennentoista pykälän vastaista”, hän sanoo. ”Satamaan { $villa }, ole hyvä.”
story-courier-red-tomatoes = { $villa } ei ole kuullut mitään, ja amiraali ottaa sinut vastaan kahden kesken kasvihuoneessaan. ”Toivottavasti kukaan ei ollut matkalla epäkohtelias. Jos kuittaan tuon, saatte 3 000 kr ja sataman kiitokset, ja kirje menee laivaston arkistoon. Jos sitä ei säkissä ollutkaan, saatte 5 500. Avatusta vähemmän.” Kadun toisella puolen on lehti, joka maksaisi 3 500.
story-courier-red-quay = { $villa } sai uutisen ennen sinua. Laiturilla seisoo neljäsataa ahtaajaa aivan hiljaa, ja amiraalin on täytynyt tulla paikalle univormussa. Mitä hän aikoikin tarjota, täällä se ei käy. ”Kirje lienee minun. Palkkio on 3 000 kr ja sataman kiitokset.” Toimittajallakin on käsi ojossa. ”Hän hautaa sen arkistoon. Meiltä 4 500, ja se painetaan tänä iltana.”
story-courier-red-choice-sign = Vaadi amiraalilta kuittaus
story-courier-red-choice-print = Myy kirje lehdelle
story-courier-red-choice-lose = Hukkaa se ja ota amiraalin rahat
story-courier-red-end-signed = Hän kuittaa ja merkitsee kellonajan. Kirje numeroidaan ja kannetaan laivaston arkistoon, jossa siihen saa tutustua viidenkymmenen vuoden kuluttua. ”Toimitettu”, Sirri sanoo ja vetää listaan ruksin. Se onnistuu toisella yrittämällä.
story-courier-red-end-printed = Kirje täyttää etusivun. Se oli Roudan neljäs pyyntö. Lämpöä oli yhdeksäksi päiväksi, ja amiraalin alukset olivat kahden viikon päässä regatassa. Ensin pysähtyvät nosturit, sitten tehtaat. Sirri ei suostu katsomaan lehteä ja lähtee huoneesta, jos siitä puhutaan. Sitä ei kuulemma ollut osoitettu hänelle.
story-courier-red-end-lost = Kirje menee kasvihuoneen kamiinaan. Amiraali laskee rahat ja antaa kaupan päälle pussin tomaatteja. Aluksella Sirri kysyy, tuliko kuittaus. Hän katsoo tomaatteja ja panee kynänsä pois.
story-courier-red-fate-signed = Eräs historioitsija on jo varannut laivaston arkistosta pöydän aamuksi viidenkymmenen vuoden päähän.
story-courier-red-fate-printed = Amiraali Stenvik toi tomaattinsa näyttelyyn vastedeskin, mutta yksikään tuomari ei tullut pöydän lähelle.
story-courier-red-fate-lost = Amiraali Stenvik laskee joka vuosi seppeleen Roudan muistolle ja puhuu oikein kauniisti.

## Kolmospöytä

word-routa-bag-at-desk-nine = Roudan säkki oli lajittelija Sirri Vasken kaapin takana
word-sirri-vaske-owns-up = { $place }: lajittelija tunnusti omaisille piilottaneensa Roudan säkin
word-routa-bag-slipped = Omaisille kerrottiin: Roudan säkki luiskahti kaapin taakse vahingossa
word-routa-bag-slipped-truth = Kaappia piti siirtää, jotta säkki mahtui.
story-courier-desk = Kolmospöytä
story-courier-desk-offer = Sirri on pannut säkkiin uuden kuoren, jossa on hänen omaa käsialaansa. ”Tarkastaja Raun on päässyt kaapille asti, ja lehteen tulee, kenen kaappi se oli. Tässä on minun selvitykseni. Se on Roudan omaisille, jotka kokoontuvat muistoseinällään satamassa { $wall }. Tahtoisin, että he kuulevat sen ensin minulta. Parasta kai kertoa, mitä siinä lukee.”
story-courier-desk-stamp = ”Hänellä oli tietysti Jorenin kuitti. Teit oikein, kun lähetit sen. Olen odottanut kaksikymmentäkaksi vuotta, että joku lähettäisi.”
story-courier-desk-dust = ”Joren kai poltatti sinulla kuitin. Sellainen hän on. Ei se mitään auttanut. Tarkastaja mittasi pölyn.”
story-courier-desk-why = ”Olin kysynyt eräältä routalaiselta, tuleeko hän vaimokseni. Vastaus oli siinä säkissä, näin kuoren kulman. Säkki on purettava kerralla, joten panin sen kaapin taakse siksi aikaa, että rohkaistun. Päiväksi tai pariksi, ajattelin, ja meni kymmenen. Sitten tuli tieto. Kuusikymmentä henkeä, ja heidän punainen kuorensa minun kaappini takana. Ja minä annoin Jorenin kantaa syyn.” Hän kiinnittää vyönsä. ”{ $wall }, ole hyvä.”
story-courier-desk-choice-nine-days = Kerro, mitä punaisessa kirjeessä luki
story-courier-desk-sum = ”Lämpöä yhdeksäksi päiväksi, ja alukset kahden viikon päässä.” Hän laskee sen moneen kertaan. ”Ei se sitten olisi auttanut.” Ja hetken päästä: ”Jäljelle jää Joren. Jorenia en saa laskemalla pois.”
story-courier-desk-chair = { $wall } ei ole saanut lehteä. Sirri on tuonut tänne pullaa joka vuosi, ja omaiset ovat varanneet hänelle tuolin. Puheenjohtaja kysyy, onko kuori kokoukselle. Sirrin käsi ei liiku. ”Ota se minulta”, hän kuiskaa. ”Anna se heille, niin saat heidän palkkionsa. Tai pudota viemäriin, niin saat minun säästöni. Ilman sitä kyse on vain säkistä, joka luiskahti.”
story-courier-desk-folded = { $wall } on lukenut lehden. Omaiset seisovat seinänsä edessä, ja Sirrille aina varattu tuoli on taitettu kokoon. ”Tässä sanotaan, että sinun kaappisi”, puheenjohtaja sanoo. ”Me lupasimme totuudesta palkkion, enkä minä nyt tahdo sitä kuulla. Säkithän luiskahtelevat. Sano, että se luiskahti, Sirri.” Sirri ojentaa kuoren sivulle, sinulle, päätään kääntämättä.
story-courier-desk-choice-deliver = Toimita selvitys perille
story-courier-desk-choice-drain = Pudota se viemäriin
story-courier-desk-choice-pocket = Pane taskuun. ”Se luiskahti.”
story-courier-desk-read-out = Puheenjohtaja lukee sen ilmoitusasioiden äänellä ja on jo puolivälissä, ennen kuin ymmärtää. Hän lukee loppuun asti. ”Tulit itse kertomaan”, hän sanoo. ”Se merkitään pöytäkirjaan.”
story-courier-desk-passed-along = Puheenjohtaja lukee sen itsekseen ja antaa seuraavalle. Kestää kauan, ennen kuin paperi on rivin päässä.
story-courier-desk-bun = Joku ottaa puheeksi punaisen kirjeen, ja vanha mies laskee esityslistan taakse, ettei yksikään alus olisi ehtinyt. Sitten hän tulee Sirrin luo, ei sano mitään ja ottaa tämän tuomaa pullaa.
story-courier-desk-end-owned = Kukaan ei huuda. Rahastonhoitaja maksaa sinulle 4 000 krediitin palkkion, koska säännöt niin määräävät. Sirri kävelee alukselle aivan reippaasti, oksentaa ja kysyy, onko teetä.
story-courier-desk-end-slipped = Se siis luiskahti. Sirri autetaan tuoliinsa, ja joku päivittelee, miten kamalaa tämä on hänelle, kaikki ne vuodet ja niin lähellä. Hän kuuntelee kaikki kuusikymmentä nimeä. Jälkeenpäin hän antaa sinulle 5 500 kr, sen mitä hänellä oli, ja menee ruumaan pitkälleen.
story-courier-desk-fate-owned = Roudan omaiset äänestävät joka vuosi, pannaanko Sirrille tuoli, ja ero kapenee.
story-courier-desk-fate-slipped = Posti on Roudan muistoksi ruuvannut kaikki kaappinsa seinään.

## Vastaanottaja

word-sirri-vaske-summoned = Lajittelija Vaske määrätty pidätettäväksi Roudan tutkintaa varten
word-kaltio-calls-on-vaske = { $place }: Kaltio kävi Vasken luona eikä kanna kaunaa
word-routa-bag-is-empty = Roudan viimeinen kirje tuli perille 22 vuotta myöhässä
word-routa-inquiry-closed = Roudan tutkinta päättyi rakkauskirjeeseen
word-routa-last-letter-lost = Roudan viimeinen kirje katosi postissa
word-routa-last-letter-lost-truth = Se ehti vastaanottajan ovelle asti.
story-courier-last = Vastaanottaja
story-courier-last-offer = Sirrin punkka on sijattu, ja peitteellä on säkki ja lappu. ”Yksi jäljellä. Näet kyllä, kenelle. Posti lähettää pidätysmääräyksen, joten menin pidätettäväksi jonnekin, missä on rauhallista. Osoite on { $lodging }. Tutkijalautakunta tahtoo tämän kirjeen. Minusta se saisi hukkua. Älä rupea kiltiksi.”
story-courier-last-new-game = ”P.S. Herra Brenn lähetti minulle siirron. En osaa pelata. Vastasin.”
story-courier-last-stove = ”P.S. Panin herra Brennin kirjeen uuniin. Emme me olisi sitä huomennakaan vieneet.”
story-courier-last-envelope = Pieni harmaa kuori neiti S. Vaskelle, yksi kulma pehmeäksi kulunut. Lautakunta maksaa siitä suljettuna 15 000 kr ja avattuna 11 000. Kadonneesta vakuutus korvaa 9 000. Perille viemisestä saa 5 000. Sirri on satamassa { $lodging }, ja pidätysmääräys on matkalla sinne. Kaltio on tällä viikolla satamassa { $inn }, jos arvelet seuran olevan tarpeen ja ehdit kiertää.
story-courier-last-choice-read = Murra sinetti ja lue
story-courier-last-choice-fetch = Hae ensin Kaltio
story-courier-last-letter = ’Tulen, senkin hupsu. Tulen. Täällä alkaa olla kylmä ja siitä on kuulemma jotakin harmia, joten saatan myöhästyä. Ota se huone, jossa on ikkuna. Sinun Iltasi.’
story-courier-last-detour = Kaltio on kuulemma satamassa { $inn } rasvaostoksilla. Pidätysmääräys ei jää odottamaan siksi aikaa.
story-courier-last-back-pay = ”Taas sinä. Olen saanut takiasi anteeksipyynnön ja pöytäkellon, enkä olisi huolinut kumpaakaan.” Hän etsii jo hattuaan.
story-courier-last-ready = Kaltio istuu laiturilla hansikkaat kädessä. ”Arvelin, että joku saattaa poiketa”, hän sanoo.
story-courier-last-onward = ”Vai { $lodging }. Olen saanut miettiä kaksikymmentäkaksi vuotta, mitä hänelle sanon. Älä minun takiani kiirehdi.”
story-courier-last-meeting = Kaltio menee edeltä. Kuulet Sirrin sanovan: ”Joren, minä…” ja Kaltion vastaavan: ”Sain hanskani takaisin.” Muuta ei näytä tulevan. Kaltio palaa nenäänsä niistäen.
story-courier-last-room = { $lodging } ei ole saanut pidätysmääräystä. Sirri istuu matkustajakodin sängyllä hattu päässä. Huoneessa ei ole ikkunaa. ”Minähän pyysin hukkaamaan sen. Niin kauan kuin se on kiinni, hän on voinut vastata kummin vain, ja minä olen tottunut molempiin.” Hän ei ole irrottanut katsettaan taskustasi.
story-courier-last-cell = { $lodging } sai määräyksen ennen sinua. Sirri istuu Postin putkassa hattu päässä, ja oven edessä seisoo tarkastaja Raun. ”Kaikki pidätetylle osoitettu on todistusaineistoa. Jos luovutatte sen, se luetaan ääneen, ja kuusikymmentä perhettä saa viimein tietää kaiken. Kalterien välistä ojentamisesta tulee 2 000 kr sakkoa, jos minä näen.” Sirri ei ole irrottanut katsettaan taskustasi.
story-courier-last-choice-deliver = Toimita kirje perille
story-courier-last-choice-bars = Toimita perille, sakkovelka 2 000 kr
story-courier-last-choice-hand-in = Luovuta se lautakunnalle
story-courier-last-choice-lose = Hukkaa se, niin kuin hän pyysi
story-courier-last-bootlace = Raun huomaa, että kengännauha on auennut. Kun hän kumartuu, rintataskusta pilkistää paperipupun korva.
story-courier-last-flap = Sirri tunnustelee läppää. ”Olet lukenut sen.” Olet. ”Ja toit silti”, hän sanoo, ja kädet lakkaavat tärisemästä.
story-courier-last-end-delivered = Hän lukee sen seisaaltaan. Siihen ei mene aikaa juuri lainkaan. ”Hän suostuu”, Sirri sanoo. ”Käskee ottaa sen huoneen, jossa on ikkuna.” Hän merkitsee kirjeen toimitetuksi, lisää päivämäärän ja kääntää säkin varmuuden vuoksi nurin, niin kuin on opetettu. Sitten hän viikkaa säkin ja antaa sen sinulle.
story-courier-last-end-exhibit = Nuhainen sihteeri lukee sen todisteena numero 5. ’Tulen, senkin hupsu. Tulen.’ Sirri on pantu takariviin ja joutuu kysymään vierustoverilta, mitä siellä sanottiin. Sen jälkeen kukaan ei oikein raaski jatkaa. Lautakunta lopettaa ennen lounasta ja julkaisee kaiken.
story-courier-last-end-lost = Käyt postittamassa kirjeen pannuhuoneen uuniin ja täytät lomakkeen. Kun palaat, Sirri kysyy, onko se poissa, ja sinä sanot, että on. ”Sitten hän miettii vielä”, Sirri sanoo ja ottaa hatun päästään.
story-courier-last-fate-delivered = Sirri Vaske menetti tutkinnassa eläkkeensä ja otti silti huoneen, jossa on ikkuna.
story-courier-last-fate-exhibit = Roudan raportissa on viisi nidettä, ja Sirri Vaske käy perjantaisin kirjastossa lukemassa yhden sivun.
story-courier-last-fate-lost = Sirri Vaske eli hyvin vanhaksi ja nosti aina päätään, kun posti tuli.
