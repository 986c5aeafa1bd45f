thread-trader = Hyvää paperia

person-kladdi = Lopettaneen kaupan kassakone. Tavat ovat jääneet.
person-hrikko = Viljakauppias, joka kulkee sadon perässä kuudella kipeällä jalalla ja uskoo, mitä lehdessä lukee.
person-inkeri-tolv = Myy polttoainetta, täyttää ristikkoa ja odottaa pojaltaan kirjettä.
person-valdemar-suovik = Keinottelija. Yksikään hänen kynimänsä ei ole moittinut käytöstä.
person-pinja-orre = Aloitti pörssin liitutyttönä. Harvinaisen kaunis käsiala.
person-runa-eskel = Toimittaa Rikkaiden luetteloa pienellä palkalla.
person-bodil-kaarna = Pitää satamaruokalaa ja piikkiä, jota ei koskaan laske yhteen.

## Kauppiaan lapsi

word-corner-shop-closed = { $place }: kulmakauppa lopettaa kauppiaan kuoltua
word-hrikko-has-boots = Kauppa loppui, saappaat tulivat silti
word-corner-shop-as-usual = Asiakas: kulmakauppa ottaa tilauksia entiseen tapaan
word-corner-shop-as-usual-truth = Kauppias oli kuollut, etkä saanut sitä sanotuksi.
story-past-trader = Kuusi saapasta
story-past-trader-book = Äitisi kassakone Kladdi on pultannut itsensä keittiön pöytään. ”Lupasit hautajaisissa, että jokainen saa sen, minkä on äidillesi maksanut. Kirjasin sen. Yksi tilaus on auki: kuusi saapasta, yksi asiakas, osoite { $customer }. Lopettamisilmoituksen lähetin vasta tänään. En löytänyt sanoja. Uutinen tekee sinne matkaa monta minuuttia, joten hän ei vielä tiedä.”
story-past-trader-choice-go = Vie saappaat perille
story-past-trader-choice-shelve = Jätä ne hyllyyn
story-past-trader-fly = ”{ $customer } siis. Jos lennät suoraan, ehdimme ennen ilmoitusta. Kysy Hrikkoa. Äitisi antoi hänen aina ensin valittaa.”
story-past-trader-unheard = Ehdit ilmoituksen edelle. { $customer } elää vielä aikaa, jolloin kauppa on auki ja äitisi tiskin takana. Hrikko sovittaa saappaat, ja siinä menee tovi. ”Myöhässä, ja neljäs puristaa. Sano sille terveisiä. Vieläkö se yskii?” Hän laskee jo pöytään ensi vuoden saappaiden hintaa, 700 kr.
story-past-trader-choice-tell = Kerro ja menetä tilaus
story-past-trader-choice-order = ”Äiti lepää. Sama koko?”
story-past-trader-heard = Ilmoitus ehti ensin. Hrikko on pannut sen nastalla ovenpieleen ja paikannut vanhat saappaansa teipillä. ”Minä pidin niitä jo menneinä”, hän sanoo. ”Ei surutaloa sovi karhuta.” Hän pyyhkii kätensä, ennen kuin ottaa laatikon.
story-past-trader-end-told = Hrikko istahtaa laatikolle. ”Ei se paljon purista”, hän sanoo viimein. Hän maksaa 400 kr rahdista, joka on aina ollut ilmainen, ja lähtee viemään suruviestiä naapureille.
story-past-trader-end-ordered = Hän lähettää äidillesi purkillisen jotakin yskään. Purkki jää keittiön pöydälle Kladdin viereen. Kladdi on kirjannut ensi vuodelle kuusi saapasta eikä ole sanonut sanaakaan. Muutaman minuutin päästä Hrikko avaa lehtensä.
story-past-trader-end-unexpected = Hän astelee uusissa saappaissa laiturin päästä päähän, kertoo vieraillekin, kenen lapsi sinä olet, ja tunkee sinulle 500 kr rahdista. Neljäs puristaa. Sen näkee kauas, mutta hän ei ota asiaa puheeksi.
story-past-trader-end-shelved = ”Siirrän sen seuraavalle sivulle”, Kladdi sanoo. Laatikko mahtuu juuri ja juuri punkkasi alle.
story-past-trader-fate-told = Hrikko venytytti neljännen saappaan kaikessa hiljaisuudessa.
story-past-trader-fate-ordered = Yskänlääkepurkki on kulkenut mukana jokaisessa aluksessasi.
story-past-trader-fate-unexpected = Hrikko kertoo saappaista joka elonkorjuussa, ja matka pitenee vuosi vuodelta.

## Maksetaan haltijalle

word-kladdi-good-for-it = Talouspiirit: { $you } on varma maksaja
word-kladdi-good-for-it-truth = Piireihin kuului yksi kassakone.
story-trader-paper = Maksetaan haltijalle
story-trader-paper-offer = Kladdi, se kaupan vanha kassakone, on nostattanut itsensä baaritiskille. ”Kolmekymmentäkuusi vuotta, eikä kassa heittänyt krediittiäkään. Osaan ostaa ilman rahaa, kapteeni, kunhan on nimi, jonka panna alle. Aluksesi nimi kelpaisi. Ilmoitan lehdessä, että olet varma maksaja, ja sitten käymme tapaamassa miestä, joka uskoo lehteä.”
story-trader-paper-family = ”Äitisi ei pannut nimeään mihinkään, mitä ei pystynyt maksamaan perjantaihin mennessä. Sanon tämän vain, jotta se on sanottu.”
story-trader-paper-go = ”Mies on Hrikko, joka kiertää aitalta aitalle. Nyt on vuorossa { $barn }. Hänellä on enemmän viljaa kuin kattoa. Kiirettä ei ole. Ilmoituksen on hyvä ehtiä perille ennen meitä, joten jos sinulla on asioita, hoida ne.”
story-trader-paper-unknown = Hrikko selaa lehden läpi ja ravistaa sitä vielä. ”{ $you }. Naaman tunnen, mutta pankki ei ota sitä vastaan, eikä tässä sanota, että sinä mitään maksaisit. Tule takaisin satamaan { $barn }, kun olen lukenut sinusta. Tai pane pöytään 200 kr, tai jää velkaa tuplasti, niin koetan kuvitella lukeneeni.”
story-trader-paper-choice-deposit = Pane pöytään 200 kr
story-trader-paper-choice-pledge = Jää velkaa 400 kr
story-trader-paper-known = ”{ $you }! Luin juuri sinusta. Oikein vakavarainen, sanotaan tässä.” Kladdi, joka jutun kirjoitti, on samaa mieltä.
story-trader-paper-terms = Kladdi tulostaa lapun ja antaa sille numeron 1. ”Tällä vekselillä ostamme koko viljavaraston. Ostaja odottaa täällä satamassa { $barn }, ja erotus jää meille. Sitten sanamuoto. Jos papereissamme lukee ’vaadittaessa’, saamme paremmat hinnat, mutta haltija voi tulla hakemaan rahansa minä päivänä hyvänsä. Vaikka kaikki kerralla. Jos niissä on eräpäivä, sitä on odotettava.”
story-trader-paper-choice-demand = Vaadittaessa: voittoa 1 300 kr
story-trader-paper-choice-dated = Eräpäivällä: voittoa 800 kr
story-trader-paper-end-demand = Aitan ovet aukeavat, ja puoliltapäivin vilja on halpaa. Kladdi odottaa Hrikkoa iltaan asti tasaraha valmiina. Hrikko on maksanut vekselillä katontekijälle.
story-trader-paper-end-dated = Hrikko nurisee eräpäivästä ja avaa aitan, ja viljan hinta putoaa. Illalla näet katontekijän ostavan olutta vekselillä numero 1. ”Ei sitä tuohon tarkoitettu”, Kladdi sanoo.

## Eilisen hinta

word-fuel-works-ablaze = { $place }: jalostamo liekeissä, päivävuorosta ei tietoa
word-tolv-sold-cheap = Kauppias myi polttoaineensa puoleen hintaan, ja { $you } tiesi
story-trader-fire = Eilisen hinta
story-trader-fire-offer = Kladdi on avannut laatikkonsa ja tuntuu nuuhkivan. ”Jalostamo palaa. Sireeni soi aivan kohta. Puhuin portin kellokorttikoneen kanssa, ja koko vuoro on ulkona, joten voimme puhua liikeasioista. Polttoaineen hinta kaksinkertaistuu täällä. { $depot } elää eilistä vielä muutaman minuutin.”
story-trader-fire-race = ”{ $depot }, suorinta tietä. Kysy Inkeri Tolvia, säiliöt ovat hänen. Minä hoidan numerot, hoida sinä ilme.”
story-trader-fire-crossword = { $depot } torkkuu, ja Inkeri Tolv täyttää ristikkoa. ”Koko säiliökö? Vekselillä? No, eipä se ole koko vuonna liikkunut.” Hän etsii toimivaa kynää. ”Mistäs tulette? Vai { $giver }! Minun poikani on siellä jalostamolla. Ei se koskaan kirjoita. Mitä sinne kuuluu?”
story-trader-fire-choice-tell = Kerro ja menetä puolet voitosta
story-trader-fire-choice-quiet = ”Eipä ihmeitä. Nimi tähän.”
story-trader-fire-twice = Saat sanoa kahdesti, että kaikki pääsivät ulos. Sitten hän niistää, nostaa hinnan ja kirjoittaa aluksesi nimen seinään lääkärin numeron viereen.
story-trader-fire-jam = Hän myy eilisen hinnalla ja antaa mukaan hillopurkin pojalle vietäväksi.
story-trader-fire-coat = { $depot } on jo kuullut. Inkeri Tolv on kirjoittanut tauluun uuden hinnan ja istuu sen alla takki päällä. Lehdessä ei ole nimiä, ja hänen poikansa on päivävuorossa. ”Pankaa siihen mitä tahdotte”, hän sanoo. ”En minä nyt jaksa polttoainetta ajatella.” Koko planeetalla vain sinä tiedät, että poika pääsi ulos.
story-trader-fire-choice-son-first = Kerro heti ja menetä puolet voitosta
story-trader-fire-choice-price-first = Ensin halpa hinta, sitten uutinen
story-trader-fire-all-out = ”Kaikkiko?” Hän riisuu takin. Kestää hetken, ennen kuin kynä pysyy kädessä. Sitten hän veloittaa täyden hinnan ja kirjoittaa aluksesi nimen seinään lääkärin numeron viereen.
story-trader-fire-signed = Hän allekirjoittaa katsomatta. Sitten kerrot, ja hän itkee, ja sitten hän katsoo, mitä tuli allekirjoittaneeksi.
story-trader-fire-back = ”Säiliö tulee proomulla perässä. Jos ruumaan mahtui irtotynnyreitä, saat myydä ne itse. Takaisin satamaan { $giver }, ennen kuin siellä totutaan kylmään.”
story-trader-fire-buyer = Mies, jolla on kaunis päällystakki, ostaa koko proomun hintaa kysymättä. ”Valdemar Suovik. Aioin ostaa sen säiliön itse, mutta poikkesin hakemaan rahaa.” Hän nostaa vekselisi valoa vasten. ”Ja te vain kirjoitatte näitä? Miten vaivatonta.”
story-trader-fire-end-fair = Kladdi kirjaa 1 200 kr ja sitten vielä jotakin kirjan takasivulle. Kysyt, mitä. ”Hyvä maine. Sille on ihan oma tili. Piti vähän etsiä.”
story-trader-fire-end-sharp = Kladdi kirjaa 2 400 kr. Laiturilla kulkee nuori mies, jolta ovat palaneet kulmakarvat. Hän kyselee, onko kukaan käynyt satamassa { $depot } ja miltä äiti vaikutti.
story-trader-fire-fate-fair = Inkeri Tolvin poika kirjoittaa nykyään joka kuukausi, enimmäkseen säästä.
story-trader-fire-fate-sharp = Inkeri Tolv ei myy mitään kenellekään, jolla on kiire.

## Murheellinen ilme

word-suovik-hears-bangs = Maan alta kuuluu jysähdyksiä: sortuiko suurkaivos?
word-suovik-hears-bangs-truth = Ei sortunut, ja kysymysmerkin oli maksanut Suovik.
word-bangs-were-a-seam = { $place }: kaivoksesta paras suoni kolmeenkymmeneen vuoteen
word-captain-bares-head = Kaivoksesta kysyttiin, aluksen { $you } kapteeni paljasti päänsä
word-captain-bares-head-truth = Kukaan ei ollut kuollut. Työnjohtajalla oli krapula.
story-trader-bangs = Murheellinen ilme
story-trader-bangs-offer = Valdemar Suovik kirjoittaa violetilla musteella. ”Omistan hiukan liikaa malmia. Kaivoksella { $mine } on jysähdellyt, ja olen pyytänyt lehtiä aprikoimaan, onko se sortunut. Käykää toki näyttäytymässä siellä. Poiketkaa sitten sataman { $market } pörssiin ja olkaa murheellisen näköinen. Maksan ilmeestä 3 500 kr.”
story-trader-bangs-look = ”Ensin { $mine } ja kaivos. Tahtoisin tietää, minkä suremisesta meille maksetaan.”
story-trader-bangs-seam = Jysähdykset olivat louhintaa. Kalliosta on auennut paras suoni kolmeenkymmeneen vuoteen, ja työnjohtajaa kannetaan pihan ympäri. ”Malmi maksaa soran verran kaikkialla, missä tästä kuullaan”, Kladdi sanoo. ”Sataman { $market } pörssiin on siis matkalla kaksi tarinaa, ja me kolmantena.”
story-trader-bangs-calm = { $market } ei ole kuullut mitään. Pörssin liitutyttö Pinja Orre kumartuu tikkailtaan. ”Kaivokseltako tulette? Onko mitään tauluun?” Suovik istuu seinän vierellä. Täällä ei pelkkä ilme riitä. Pitäisi valehdella suoraan, ja Kladdi huomauttaa hiljaa, että satamat tarkistavat tällaiset ja nostavat syytteitä.
story-trader-bangs-fever = { $market } on kuullut jysähdyksistä, ja ne ovat koventuneet matkalla. Malmia jonotetaan vuokrarahat kädessä. Pörssin liitutyttö Pinja Orre puristaa nyrkissään omia säästöjään. ”Te kävitte siellä”, hän huutaa tikkailta. ”Onko se niin paha kuin sanotaan?” Suovik istuu seinän vierellä. Sinun tarvitsisi vain ottaa lakki päästä.
story-trader-bangs-choice-truth = Kerro totuus, menetä Suovikin palkkio
story-trader-bangs-choice-lie = ”Se on sortunut.” (Syytteen uhalla)
story-trader-bangs-choice-cap = Ota lakki päästä ja vaikene
story-trader-bangs-end-truth = Pinja laskeutuu neljä puolaa kirjoittaakseen uuden hinnan. Pelastuneet ostajat panevat hatun kiertämään, ja siihen kertyy 1 800 kr. Suovik pudottaa itsekin kolikon, kysyy, miten aluksesi nimi kirjoitetaan, ja järjestää Pinjalle potkut.
story-trader-bangs-end-lied = Pinja kysyy, montako siellä oli alhaalla, ja sinun on keksittävä luku. Kun se on taulussa, Suovik on jo myynyt viimeisen tonninsa ja lähettänyt sinulle 3 500 kr. Kun totuus saapuu, pörssi erottaa ensi töikseen Pinjan.
story-trader-bangs-end-silent = Koko sali ottaa lakin päästä ja ryntää sitten tiskille. Suovikin varasto menee kuudessa minuutissa. Pinja saa kaksi viimeistä tonnia ja kiittää sinua. ”Mitään perätöntä ei sanottu”, Kladdi toteaa ja kirjaa 3 500 kr. ”Olen tarkistanut monta kertaa.”
story-trader-bangs-end-overtaken = Kun telakoidut, suoni on jo etusivulla. Pörssin liitutyttö Pinja Orre on tullut alas tikkailta ja kirjoittaa malmin hintaa jalkalistaan. Lehti maksaa 1 500 kr siitä, että kuvailet työnjohtajaa. ”Ette pitänyt kiirettä”, Suovik sanoo herttaisesti. ”Minulla on kahdeksansataa tonnia. Ottakaa toki.”
story-trader-bangs-fate-truth = Suovik päällystytti malmilla pihatiensä ja muisti sinua aina kotiin tullessaan.
story-trader-bangs-fate-lied = { $market } on pystyttänyt muistolaatan yhä toimivan kaivoksen uhreille.
story-trader-bangs-fate-silent = { $market } tunnetaan siitä, että monen kodin vierashuoneessa on tonni malmia.

## Numero 340

word-kladdi-notes-forged = Pankki varoittaa: aluksen { $you } vekseleitä on väärennetty
word-kladdi-notes-all-good = { $you } vakuuttaa: jokainen vekseli on aito
word-kladdi-notes-all-good-truth = Lehden mennessä painoon ne jo olivat.
word-pinja-orre-held = { $place }: väärentäjä kiinni, kuukauden palkat arvottomia
story-trader-forger = Numero 340
story-trader-forger-offer = ”Olen kirjoittanut 212 vekseliä”, Kladdi sanoo. ”Sain juuri vaihtorahana numeron 340. Se on parempi kuin minun. Pankkikin on nähnyt sen ja lähettää varoituksen. Paperin toi miehistö, jonka kotisatama on { $town }. Sen laitamilla on kuulemma seissyt kuukauden päivät alus, joka ostaa mustetta.”
story-trader-forger-out = ”Sektorin { $town } laitamille, minne satamasta ei näe. En ole vihainen. Tahtoisin vain kysyä, miten nuo seiskat tehdään.”
story-trader-forger-press = Vanhan Muulin ikkunoissa kuivuu vekseleitä pyykkinarulla. Radioon vastaa Pinja Orre. ”Kyllä te minut muistatte. Minulla oli tikkaat. Tehtaalta loppui keväällä käteinen, ja kaupoissa kelpasivat teidän paperinne, mutta niitä oli liian vähän. Kaikki on mennyt palkkoihin. Itse otin vain musterahat. Käykää satamassa { $town } katsomassa, ennen kuin sanotte mitään.”
story-trader-forger-payday = Varoitus ei ole tullut. Koko { $town } ostaa sinun nimelläsi leipää, eräs talo hautajaisetkin. Tehtaan johtaja sulkee ovensa. ”Allekirjoittakaa ne, niin kenenkään ei tarvitse tietää, että niitä oli kahta lajia. Me maksaisimme vaivasta.” Kladdi madaltaa ääntään. ”Se tietää 128:aa uutta velkojaa, jotka voivat jonakin päivänä tahtoa rahansa. Ja pankki maksaisi tytön nimestä enemmän.”
story-trader-forger-panic = { $town } on naulannut varoituksen joka oveen. Väki seisoo kadulla ja katselee palkkaansa valoa vasten. Pinja on tullut perässäsi huppu päässä. ”Ei niitä erota. Sanokaa, että kaikki 340 kelpaavat, ja vaihtakaa muutama malliksi rahaksi, niin tehdas maksaa teille. Tai sanokaa, kuka ne teki. Pankki maksaa paremmin. En minä karkuun lähde.”
story-trader-forger-choice-sign = Allekirjoita kaikki ja vastaa niistä
story-trader-forger-choice-vouch = Takaa kaikki, velkaa tulee 1 000 kr
story-trader-forger-choice-name = Ilmianna Pinja pankille
story-trader-forger-end-honoured = Iltaan mennessä kaupungin jokainen vekseli on aito, ja tehdas palkkaa sen kunniaksi muurareita. Johtaja maksaa sinulle 3 000 kr kolikoina, jotka hän on jostakin löytänyt. Kladdi vie kirjoihin numerot 213–340 ja hetken mietittyään myös Pinjan, kohtaan Henkilökunta.
story-trader-forger-end-refused = Pankki maksaa 4 500 kr, ja Pinja lähtee hiljaa, hihansuut musteessa. Kahdelta tehtaan väki marssii ulos. Koneiden pysähtymisen kuulee laiturille asti. ”Tilit täsmäävät”, Kladdi sanoo, ja vähän myöhemmin: ”Jäi kysymättä niistä seiskoista.”
story-trader-forger-fate-honoured = Pinja Orre suunnitteli sittemmin kahden valtion setelit, mutta keräilijät maksavat eniten varhaistuotannosta.
story-trader-forger-fate-refused = Pinja Orre sai kolme vuotta ja pääsi vuoden päästä vapaaksi harvinaisen kauniilla määräyksellä.

## Kaikki kerralla

word-suovik-says-bust = Ystävä pelkää: { $you } ei pysty maksamaan
word-suovik-says-bust-truth = Ystävä oli Valdemar Suovik.
word-kladdi-pays-in-full = { $place }: { $you } lunastaa vekselinsä viimeistä myöten
word-kladdi-pays-half = { $place }: { $you } osti omat vekselinsä puoleen hintaan
story-trader-run = Kaikki kerralla
story-trader-run-offer = Kladdi on lukenut etusivun kahdesti. ”Tässä sanotaan, ettet pysty maksamaan. Pilkutus on Suovikin. Hän ei pidä rahasta, jossa hänellä ei ole sormiaan pelissä. Juttu on sitä paitsi totta, jos kaikki tulevat samana päivänä. Eniten papereitamme on satamassa { $counter }, ja sinne tämä on nyt menossa.”
story-trader-run-plan = ”Voimme lentää suoraan satamaan { $counter } ja ehtiä ennen uutista. Tai voimme kiertää pyytämään lainaa Inkeri Tolvilta, joka on siskonsa luona satamassa { $sister }. Silloin taidamme myöhästyä. Muistanet, missä väleissä erosimme.”
story-trader-run-choice-round = Kierrä ensin Tolvin kautta
story-trader-run-beg = ”{ $sister } siis. Anna minun pyytää. Tai ei, pyydä sittenkin sinä.”
story-trader-run-washers = Tolv kuuntelee puoli lausetta ja käskee pojan hakea raha-arkun. ”Päällä on kerros kolikoita, loput on prikkoja. Pankaa se näkyvälle paikalle. Ottakaa poika kantamaan. Se osaa näyttää siltä, että painaa.”
story-trader-run-letter-box = Tolv puhuu sinulle postiluukusta. Eilen hän olisi kuulemma auttanut mielellään, ja silloin sopii tulla uudestaan.
story-trader-run-onward = ”Seuraavaksi { $counter }. Perillä sitten kävellään. Juokseminen huomataan.”
story-trader-run-early = { $counter } ei ole kuullut mitään. Kladdi käskee pystyttää laiturille pöydän. ”Voimme tarjota käteistä kaikille nyt, kun kukaan ei sitä kaipaa, jolloin uutinen näyttää tullessaan hölmöltä. Tai voimme unohtaa oman lehtemme tähän pöydälle, mennä lounaalle ja ostaa vekselit sen jälkeen puoleen hintaan. Se kannattaa paremmin. Velvollisuuteni on mainita, että se on laillista.”
story-trader-run-choice-open = Tarjoa käteistä kaikille
story-trader-run-choice-lunch = Mene lounaalle, osta puoleen hintaan
story-trader-run-queue = { $counter } jonottaa kaksi kierrosta tullikamarin ympäri. Ensimmäisenä seisoo Hrikko, vekseleitäsi useassa nyrkissä. ”Ensin lukee, että olet varma maksaja, ja nyt lukee, että et ole. Samassa lehdessä. Mitä tässä pitäisi tehdä?” Hänen takanaan papereitasi kaupitellaan jo puoleen hintaan. Ostamalla tekisit hyvän tilin.
story-trader-run-choice-pay = Maksa kaikille täysi hinta
story-trader-run-choice-borrow = Lainaa 2 000 kr ja maksa kaikille
story-trader-run-choice-half = Osta paperit puoleen hintaan
story-trader-run-heavy = Tolvin poika kantaa arkun ramppia alas ja joutuu lepäämään kahdesti. Ne, jotka jo kaivoivat vekseleitään, ottavat kätensä pois taskusta.
story-trader-run-dates = Kladdi lukee eräpäivät ääneen. Kaksi kolmesta erääntyy vasta keväällä, ja loppuihin rahat riittävät nipin napin.
story-trader-run-small-coin = Pinjan paperit on mitätöity, joten jäljellä on vain 212. Kladdi maksaa ne pikkurahalla ja hitaasti, ja jono kyllästyy vähän ennen kuin laatikko tyhjenee.
story-trader-run-loan = Joka paperissa lukee ’vaadittaessa’, ja 128 niistä on Pinjan tekemiä. Lainaat satamakapteenilta korolla, josta Kladdin kello kilahtaa.
story-trader-run-end-full = Uutinen elää päivänsä. Sulkemisaikaan rahansa nostaneet pelkäävät jo murtovarkaita ja kysyvät, ottaisitko ne maksua vastaan säilöön. Kladdin laatikossa oli pahimmillaan kolme krediittiä, ja se pyytää, ettei asiaan palata. Suovik lähettää kukkia.
story-trader-run-end-half = Ostat oman nimesi takaisin puoleen hintaan, ja myyjät vielä kiittävät. Käteen jää 6 000 kr. Hrikko myy muiden mukana. Hän laskee rahansa vain kerran eikä valita mistään.
story-trader-run-fate-full = Satamassa { $counter } sanotaan luotettavasta asiasta, että se on varma kuin { $you }.
story-trader-run-fate-half = Satamassa { $counter } puolikkaan oluen nimi on { $you }.

## Tulen kohta

word-kladdi-accounts = { $you } julkisti tilinsä, tarkastaja itki ilosta
word-suovik-buys-the-name = Suovik osti aluksen { $you } vekselit ja tilasi nopeamman painokoneen
word-kladdi-opens-a-bank = { $place }: pankki nimeltä { $you } avasi ovensa
word-kladdi-opens-a-shop = { $place }: { $you } lunasti viimeisenkin vekselin, kulmaan tulee kauppa
story-trader-books = Tulen kohta
story-trader-books-offer = ”On tilinpäätöksen aika”, Kladdi sanoo. ”Lähetän luvut lehtiin, ja ne ovat komeat. Suovik on luopunut kaatamasta meitä ja tahtoisi nyt ostaa. En kuitenkaan voi vetää viivaa alle, ennen kuin vekseli numero 1 on palannut, ja se on kiertänyt takaisin Hrikolle. Lisäksi minun on kerrottava sinulle eräs pikkuasia.”
story-trader-books-fetch = ”Hrikko on tämän satokauden satamassa { $barn }. Kerron sitten.”
story-trader-books-doorstep = Hrikko ei pyydä sisään. Vekselin numero 1 takana on yhdeksänkymmentä nimeä, ja hän oli aikonut kehystää sen. ”Puolet kai”, hän sanoo.
story-trader-books-cloth = Vekseli numero 1 on pehmeä kuin riepu, ja sen takana on yhdeksänkymmentä nimeä. ”Se on nähnyt enemmän maailmaa kuin minä”, Hrikko sanoo. Rahaa hän ei siitä huoli. Hän tahtoo uuden samanlaisen.
story-trader-books-boots = Ovella hän nostaa neljättä jalkaansa. ”Se antoi periksi. Niinhän äitisi aina sanoi, että ne antavat. On tehnyt mieli kertoa jollekulle.”
story-trader-books-resting = Ovella hän pysäyttää sinut. ”Lepää, sinä sanoit. Kymmenen minuutin päästä tuli ilmoitus. Minä sanoin isästä samaa kokonaisen vuoden. Anna niiden saappaiden olla.”
story-trader-books-scrap = Kladdi avaa laatikostaan lokeron, jota et ole ennen nähnyt. Siellä on paperipussin kulma: ’Otin 1 kr kahviin. Tulen kohta.’ ”Kauppiaan kirjoittama, viimeisenä aamuna. Sanoin, ettei kassa ole koskaan heittänyt. Se pitää paikkansa niin kauan kuin tämä on tallessa ja lasken sen hyväksi saatavaksi. Ja niin kauan häntä odotetaan.”
story-trader-books-hand = Tunnet käsialan kouluaikaisten eväsrasioittesi kansista.
story-trader-books-onward = Laatikko sulkeutuu. ”Suovik odottaa satamassa { $exchange }. Kaikki on arvokkaampaa, kunhan tilinpäätös on ehtinyt sinne, joten älä turhaan kiirehdi.”
story-trader-books-low = { $exchange } ei ole nähnyt tilinpäätöstä, ja Suovik on pelkkää myötätuntoa. ”11 000 kr nimestä, vekseleistä ja kassakoneesta. Painaisin niitä tietysti runsaasti lisää.” Kladdi luettelee muut tiet. Voit palata, kun hän on lukenut luvut. Pankin perustamalla saat ainakin 6 000. Tai voit lunastaa joka vekselin, tienata 4 000 kr ja vuokrata kulmasta tyhjän kauppahuoneiston.
story-trader-books-high = Koko { $exchange } on lukenut tilinpäätöksen, ja Suovik on joutunut jonottamaan. ”15 000 kr nimestä, vekseleistä ja kassakoneesta. Panisin sen luonnollisesti kovempaan työhön.” Kladdi luettelee muut tiet. Pankista saisit ainakin 9 000 kr. Jos taas lunastat joka vekselin, tienaat 5 000. ”Kulmassa on kauppahuoneisto vuokrattavana”, se lisää. ”Satuin vain huomaamaan.”
story-trader-books-choice-bank = Perusta pankki
story-trader-books-choice-sell = Myy Suovikille kaikki, Kladdikin
story-trader-books-choice-shop = Lunasta kaikki, myös se 1 kr
story-trader-books-wary = Täällä on kuultu, mitä maksoit paniikin aikaan. Ensimmäiset tallettajat tuovat säästöistään puolet.
story-trader-books-eager = Ensimmäiset tallettajat tulevat ennen kuin maali on kuivunut, ja sinulle kertyy vielä 2 000 kr. Iltapäivällä koko katu on jo ottanut rakennuslainaa.
story-trader-books-end-sold = Suovikin miehet irrottavat Kladdin keittiön pöydästä. Se muistuttaa, että laituripaikka on maksettu kuun loppuun. Rampilla se pyytää pysähtymään, avaa laatikkonsa ja antaa sinulle paperipussin kulman. ”Hän kirjaisi sen vain luottotappioksi.”
story-trader-books-end-bank = Pankki avataan entiseen grilliin, ja Kladdi pääsee ikkunapaikalle. Lattian alla on holvi. Holvissa on omalla hyllyllään pankin vanhin saatava: yksi krediitti rouvalta, joka tulee kohta.
story-trader-books-end-shop = Maksamiseen menee koko päivä, ja saajat keräävät kolehdin ja jättävät jotakin varustekaappiisi. Viimeiseksi panet laatikkoon yhden krediitin. Kladdi pitelee paperinpalaa vielä hetken. Sitten se leimaa sen ja vetää sivun poikki kaksi viivaa. ”Suljettu”, se sanoo. ”Avaamme kahdeksalta.”
story-trader-books-fate-sold = Suovik painoi vekseleitäsi, kunnes niitä käytettiin hyllypaperina, eikä hänen kassakoneensa puhunut hänelle koskaan muuta kuin numeroita.
story-trader-books-fate-bank = Pankillasi on kolmekymmentä konttoria. Joka vuosi tilintarkastaja kysyy eräästä krediitistä ja saatetaan ovelle.
story-trader-books-fate-shop = Kladdi pitää satamassa { $exchange } kulmakauppaa, josta voi tilata saappaita ja josta kukaan ei lähde kahville yksin.

## Omaisuus

word-rich-list-entry = Rikkaiden luettelon uusi nimi on aluksen { $you } kapteeni
word-rich-list-ate-free = { $place }: rikas kapteeni söi keiton eikä maksanut
word-rich-list-millions = Aluksen { $you } kapteenilla on miljoonia, eikä hän kiistä
word-rich-list-millions-truth = Rahaa oli noin 150 000 kr.
word-rich-list-ruined = Aluksen { $you } kapteeni on menettänyt kaiken
word-rich-list-ruined-truth = Olit menettänyt 5 000 kr, ilmoituksen hinnan.
word-rich-list-roofs = { $place } saa uudet katot ohikulkijalta
story-ambition-fortune = Viimeinen keittolautanen
story-ambition-fortune-list = Laiturilla odottaa joku tilikirja kainalossa. ”Tuva Eskel, Rikkaiden luettelosta. 150 000 kr. Otan osaa. Ilmoitus lähti juuri, ja summan perään tulee joka sektorissa uusi nolla. Kohta ette saa enää missään selville, mitä teistä ajatellaan. Useimmat tahtovat syödä vielä yhden aterian tuntemattomana. Satamassa { $canteen } on ruokala. Minä lähtisin heti.”
story-ambition-fortune-nobody = { $canteen } ei ole kuullut mitään. Bodil Kaarna vilkaisee takkiasi ja kauhoo sinulle kattilan pohjalta sakeaa. ”Maksat sitten, kun pääset jaloillesi. Oli minullakin kerran oma lentäjä.” Puoli satamaa syö täällä samoilla ehdoilla. Hän siirtää tuoliasi vähän, ettei katosta tipu niskaasi. Naapuripöydässä Eskel katsoo kelloa.
story-ambition-fortune-choice-eat = Syö ja kiitä
story-ambition-fortune-choice-bowl = Jätä lautasen alle 900 kr
story-ambition-fortune-seconds = Keitto on kaalia. Saat santsin ja kuulet, ettei sinusta tule ikinä mitään, kun pidät kyynärpäitä pöydällä. Eskel tekee muistiinpanon lehteä varten.
story-ambition-fortune-found = Hän löytää rahat ennen kuin saat takin yllesi ja katsoo sinua uudestaan. Sitten hän pyyhkii tuolisi ja alkaa teititellä, etkä kuule hänen lentäjästään sen enempää.
story-ambition-fortune-somebody = Kun saavut satamaan { $canteen }, summa on jo viisitoista miljoonaa. Vastassa on torvisoittokunta ja neljätoista uutta serkkua, kaikkia kolmea rotua. Ruokalassa Bodil Kaarna on kuurannut pöydän ja ajanut ulos ahtaajat, jotka syövät piikkiin. ”Keitto on yhdeksänsataa”, hän sanoo ja punastuu. ”Sanoivat, että vähempi olisi epäkohteliasta. Ja kun tuo kattokin.”
story-ambition-fortune-choice-pay = Maksa keitosta 900 kr
story-ambition-fortune-choice-tick = ”Pane piikkiin.”
story-ambition-fortune-watched = Kaksisataa henkeä katsoo, kun syöt. Kun kurotat kohti suolaa, joku juoksee ostamaan suolaa. Pormestari julistaa juhlapäivän, ja kaupoissa vaihdetaan hintalaput.
story-ambition-fortune-slate = Soitto lakkaa. Bodil katsoo sinua hetken ja kirjoittaa nimesi tauluun erään lämmittäjän alle, 4 kr. Sitten hän avaa takaoven ja päästää ahtaajat takaisin. Serkut lähtevät kertomaan lehdelle.
story-ambition-fortune-entry = Eskel avaa kirjansa. ”No, mitä merkitään? Voin jättää teidät luetteloon. Ette kuule enää koskaan oikeaa hintaa, eikä teiltä pyydetä käteistä. 5 000 krediitillä painan, että olette puilla paljailla, ja se juttu kulkee vuosia edellisen perässä saamatta sitä aivan kiinni. Jotkut taas antavat osan pois. 50 000 krediitillä melkein koko { $canteen } saisi uuden katon.”
story-ambition-fortune-choice-stay = ”Jätä minut luetteloon.”
story-ambition-fortune-choice-ruin = Osta vararikko, 5 000 kr
story-ambition-fortune-choice-roof = Lahjoita kattoihin 50 000 kr
story-ambition-fortune-end-rich = Hän pyöristää summan ylöspäin ja painaa imupaperin päälle. Matkalla laiturille tulet sanoneeksi, että taitaa tulla sade. Mies, joka on tuntenut sinut minuutin, nauraa sukkeluudellesi niin, että joutuu ottamaan tukea pollarista.
story-ambition-fortune-end-ruined = Hän kirjoittaa sen kauniisti: korttipeliä ja eräs tanssija. Jo matkalla laiturille ahtaaja käskee sinun katsoa eteesi. Rampille on jätetty kannullinen keittoa, ilman lappua.
story-ambition-fortune-end-roof = Aamulla telineet ovat pystyssä. Bodil seisoo ruokalassaan ämpäri kädessä eikä keksi, mihin sen panisi. ”Kai sinä tahdot nimesi johonkin”, hän sanoo ja maalaa sen ämpäriin.
story-ambition-fortune-fate-rich = Galaksin laidalla kerrotaan, että omistat sen keskustan, etkä ole vuosiin maksanut juomiasi itse.
story-ambition-fortune-fate-ruined = Olet toisissa satamissa rikas ja toisissa rutiköyhä, ja lomasi vietät jälkimmäisissä.
story-ambition-fortune-fate-roof = { $canteen } pysyy sisältä kuivana, ja kolmen sektorin päässä kerrotaan, että teetit katon koko planeetalle.
