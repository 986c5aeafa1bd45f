thread-trader = Good paper

person-kladdi = The till of a shop that has closed. It has kept the habits.
person-hrikko = A grain dealer who follows the harvest on six bad feet, and believes what he reads.
person-inkeri-tolv = Sells fuel, does the crossword, and waits for her son to write.
person-valdemar-suovik = A speculator. Nobody whom he has ruined could fault his manners.
person-pinja-orre = Began by chalking up prices at an exchange. She has a beautiful hand.
person-runa-eskel = Compiles the Rich List, on a small salary.
person-bodil-kaarna = Keeps a dockside canteen, and a slate that she never adds up.

## The shopkeeper's child

word-corner-shop-closed = { $place }: corner shop shuts for good after owner's death
word-hrikko-has-boots = Shop is shut, boots come anyway
word-corner-shop-as-usual = Corner shop is taking orders as usual, says customer
word-corner-shop-as-usual-truth = The shopkeeper was dead, and you could not say it.
story-past-trader = Six boots
story-past-trader-book = Kladdi, your mother's till, has bolted itself to the galley table. “At the funeral you promised that nobody who had paid her would go short. I took it down. One order is open: six boots, one customer, on { $customer }. I have only today sent out the notice that we are closed. I could not get the wording. News takes minutes to go that far, so he will not know yet.”
story-past-trader-choice-go = Take him his boots
story-past-trader-choice-shelve = Leave them on the shelf
story-past-trader-fly = “{ $customer }, then. Fly straight, and we shall be there before the notice. Ask for Hrikko. Your mother always let him complain first.”
story-past-trader-unheard = You have outrun the notice. For all { $customer } knows, the shop is open and your mother is behind the counter. Hrikko tries on the boots, which takes a while. “Late, and the fourth one pinches. Tell her that from me. How is her cough?” He is already counting out 700 cr for next year's six.
story-past-trader-choice-tell = Tell him, and lose the order
story-past-trader-choice-order = “She is resting. Same size?”
story-past-trader-heard = The notice got here first. Hrikko has pinned it up by the door, and mended his old boots with tape. “I had written those off,” he says. “One does not send a reminder to a funeral.” He wipes his hands before he takes the box.
story-past-trader-end-told = Hrikko sits down on the box. “It hardly pinches,” he says at last. He pays 400 cr for carriage, which was always free, and goes to break it to the neighbours.
story-past-trader-end-ordered = He sends her a jar of something for the cough. It stands on the galley table, beside Kladdi, who has entered six boots for next year and has not said a word. In a few minutes he will open his paper.
story-past-trader-end-unexpected = He walks up and down the quay in them, telling strangers whose child you are, and makes you take 500 cr for carriage. The fourth one pinches. You can see that it does, and he does not mention it.
story-past-trader-end-shelved = “I shall carry it forward,” says Kladdi. The box just fits under your bunk.
story-past-trader-fate-told = Hrikko had the fourth boot stretched, and told nobody.
story-past-trader-fate-ordered = The jar of cough mixture has been in every ship that you have owned.
story-past-trader-fate-unexpected = Hrikko tells the story of the boots at every harvest, and the distance grows.

## Pay the bearer

word-kladdi-good-for-it = { $you } is good for it, say financial circles
word-kladdi-good-for-it-truth = The circles were one till.
story-trader-paper = Pay the bearer
story-trader-paper-offer = Kladdi, the old shop till, has had itself put on the bar. “Thirty-six years, and never a credit out. I can buy without money, captain, if I have a name to sign. Your ship's would do. I shall put it in the paper that you are good for it, and then we shall call on a man who believes the paper.”
story-trader-paper-family = “Your mother never signed anything that she could not pay by Friday. I mention it so that it has been mentioned.”
story-trader-paper-go = “The man is Hrikko, who has barns all over and goes round them. He is due on { $barn }, with more grain than roof. There is no hurry. We want our advertisement to get there before we do, so if you have an errand, run it.”
story-trader-paper-unknown = Hrikko goes through the paper, and then shakes it. “{ $you }. I know your face, but I cannot bank it, and there is nothing here about your being good for anything. Come back to { $barn } when I have read about you. Or put 200 cr on the table, or owe me twice that, and I shall try to feel as if I had.”
story-trader-paper-choice-deposit = Put 200 cr on the table
story-trader-paper-choice-pledge = Owe him 400 cr
story-trader-paper-known = “{ $you }! I was just reading about you. Very sound, it says.” Kladdi, who wrote it, agrees.
story-trader-paper-terms = Kladdi prints a slip, and numbers it 1. “This note buys all his grain. I have a buyer here on { $barn }, and we keep the difference. Now, the wording. If our notes say ‘on demand’, we get better prices, but holders may ask for cash on any day, all at once if they like. If they bear a date, people must wait for it.”
story-trader-paper-choice-demand = On demand, and make 1,300 cr
story-trader-paper-choice-dated = With a date, and make 800 cr
story-trader-paper-end-demand = The barn doors open, and grain is cheap by noon. Kladdi waits all day for Hrikko to present the note, with the exact money ready. Hrikko has paid his roofer with it.
story-trader-paper-end-dated = Hrikko grumbles about the date and opens the barn, and down goes the price of grain. That evening you see a roofer buying beer with note number 1. “That is not what it was for,” says Kladdi.

## Yesterday's price

word-fuel-works-ablaze = { $place }: fuel works ablaze, no word of the day shift
word-tolv-sold-cheap = Dealer let her fuel go at half price, and { $you } knew
story-trader-fire = Yesterday's price
story-trader-fire-offer = Kladdi has its drawer open, and seems to be sniffing. “The fuel works is on fire. The siren will go shortly. I have had a word with the time clock at the gate, and the whole shift is out, so we may be practical. Fuel is about to double here. On { $depot } it will be yesterday for a few minutes more.”
story-trader-fire-race = “{ $depot }, straight there. Ask for Inkeri Tolv, who has the tanks. I shall do the figures, and you do the face.”
story-trader-fire-crossword = It is a quiet day on { $depot }, and Inkeri Tolv is doing the crossword. “The whole tank? For a note? Well, it hasn't moved all year.” She hunts for a pen that works. “And you've come from { $giver }? My boy's at the fuel works there. He never writes. Any news?”
story-trader-fire-choice-tell = Tell her, and lose half the profit
story-trader-fire-choice-quiet = “Nothing much. Sign here.”
story-trader-fire-twice = She makes you say twice that everybody got out. Then she blows her nose, puts up the price, and writes your ship's name on the wall where she keeps the doctor's.
story-trader-fire-jam = She signs at yesterday's price, and gives you a pot of jam to take to him.
story-trader-fire-coat = { $depot } has heard. Inkeri Tolv has chalked up the new price, and is sitting under it with her coat on. The paper gives no names, and her son is on the day shift. “Put down whatever you like,” she says. “I can't think about fuel.” You are the only person on this world who knows that he got out.
story-trader-fire-choice-son-first = Tell her now, and lose half the profit
story-trader-fire-choice-price-first = Get a low price first, then tell her
story-trader-fire-all-out = “All of them?” She takes off her coat. It is a minute before she can hold the pen. Then she charges you the full price, and writes your ship's name on the wall where she keeps the doctor's.
story-trader-fire-signed = She signs without looking. Then you tell her, and she cries, and then she looks at what she has signed.
story-trader-fire-back = “The tank follows by barge. If any odd drums have found room in the hold, they are yours to sell. Back to { $giver }, before they get used to the cold.”
story-trader-fire-buyer = A man in a beautiful coat takes the whole barge without asking the price. “Valdemar Suovik. I meant to buy that tank myself, but I stopped to fetch money.” He holds one of your notes up to the light. “And you simply write these? How restful.”
story-trader-fire-end-fair = Kladdi enters 1,200 cr, and then something else, at the back of the book. You ask what. “Goodwill. It is a real heading. I had to look for it.”
story-trader-fire-end-sharp = Kladdi enters 2,400 cr. A young man with no eyebrows is going along the quay, asking whether anybody has been to { $depot }, and how his mother seemed.
story-trader-fire-fate-fair = Inkeri Tolv's son now writes every month, mostly about the weather.
story-trader-fire-fate-sharp = Inkeri Tolv sells nothing to anybody who arrives in a hurry.

## A long face

word-suovik-hears-bangs = Bangs heard underground: has the great mine fallen in?
word-suovik-hears-bangs-truth = It had not, and Suovik had paid for the question mark.
word-bangs-were-a-seam = { $place }: miners blast into the best seam in thirty years
word-captain-bares-head = Asked about the mine, captain of { $you } bares head
word-captain-bares-head-truth = Nobody had died. The foreman had a hangover.
story-trader-bangs = A long face
story-trader-bangs-offer = Valdemar Suovik writes, in violet ink. “I own rather too much ore. There have been bangs at the mine on { $mine }, and I have asked the papers to wonder whether it has fallen in. Do be seen going there. Then call at the exchange on { $market }, with a long face. I pay 3,500 cr for the face.”
story-trader-bangs-look = “The mine on { $mine } first. I should like to know what we are being paid to look sad about.”
story-trader-bangs-seam = The bangs were blasting. They have broken into the best seam in thirty years, and the foreman is being carried round the yard. “Ore will be as cheap as gravel wherever they hear of this,” says Kladdi. “So two stories are on their way to the exchange on { $market }. We make three.”
story-trader-bangs-calm = Nobody on { $market } has heard a thing. Pinja Orre, who chalks up the prices, leans down from her ladder. “You've come from the mine? Anything for the board?” Suovik has a chair by the wall. A face will not be enough here. It would take a plain lie, and Kladdi murmurs that ports check such things, and lay charges.
story-trader-bangs-fever = The bangs have reached { $market }, and grown on the way. People are queuing to buy ore with the rent. Pinja Orre, who chalks up the prices, has her own savings in her fist. “You were there,” she calls from her ladder. “Is it as bad as they say?” Suovik has a chair by the wall. You would only have to take off your cap.
story-trader-bangs-choice-truth = Tell the truth, and lose Suovik's fee
story-trader-bangs-choice-lie = “It has fallen in.” (Risk a charge)
story-trader-bangs-choice-cap = Take off your cap, and say nothing
story-trader-bangs-end-truth = Pinja climbs down four rungs to write the new price. The buyers you have saved pass a hat round, and it comes to 1,800 cr. Suovik puts in a coin himself, asks how your ship's name is spelt, and has Pinja dismissed.
story-trader-bangs-end-lied = Pinja asks how many were down there, and you have to think of a number. By the time she has chalked it up, Suovik has sold his last tonne and sent over your 3,500 cr. When the truth comes, the exchange will begin by dismissing her.
story-trader-bangs-end-silent = The whole floor takes off its caps, and then runs for the counter. Suovik is sold out in six minutes. Pinja gets the last two tonnes, and thanks you. “Nothing false was said,” says Kladdi, entering 3,500 cr. “I have checked several times.”
story-trader-bangs-end-overtaken = The seam is on the front page when you dock. Pinja Orre, who chalks up the prices, has left her ladder and is writing the price of ore on the skirting board. The paper pays you 1,500 cr to describe the foreman. “You took your time,” says Suovik pleasantly. “I have eight hundred tonnes. Do have some.”
story-trader-bangs-fate-truth = Suovik had his drive paved with the ore, and thought of you whenever he came home.
story-trader-bangs-fate-lied = There is a plaque on { $market } to the victims of a mine that is still working.
story-trader-bangs-fate-silent = Many homes on { $market } still have a tonne of ore in the spare room.

## Number 340

word-kladdi-notes-forged = Bank warns of false { $you } notes
word-kladdi-notes-all-good = Every { $you } note is genuine, says the issuer
word-kladdi-notes-all-good-truth = They were by the time that it was printed.
word-pinja-orre-held = { $place }: forger held, a month's wages worthless
story-trader-forger = Number 340
story-trader-forger-offer = “I have written 212 notes,” says Kladdi. “I have just been given number 340 in change. It is better than mine. The bank here has seen it too, and is sending out a warning. It came in with a crew from { $town }, who say that a ship has been parked on the outskirts there for a month, buying ink.”
story-trader-forger-out = “The outskirts of { $town }, out of the port's sight. I am not angry. I should like to ask how the sevens are done.”
story-trader-forger-press = An old Mule, with wet notes pegged across its windows. Pinja Orre answers the radio. “You remember me. I had a ladder. The works here ran out of coin in spring, and the shops would take your notes, only there weren't enough of them. It's all gone on wages. I kept back the ink money. Dock at { $town } and look, before you say anything.”
story-trader-forger-payday = The warning has not come. All over { $town } your name is buying bread, and in one street a funeral. The manager of the works shuts his door. “Sign them, and nobody need know that there were two kinds. We would pay for the favour.” Kladdi speaks low. “That is 128 more people who may want cash one day. And the bank would pay more for her name.”
story-trader-forger-panic = The warning is on every door on { $town }. People stand in the street, holding their wages up to the light. Pinja has followed you in, wearing a hood. “They can't tell which are mine. Say all 340 are good, and change a few for cash to prove it, and the works will pay you. Or say who did it. The bank pays better. I won't run.”
story-trader-forger-choice-sign = Sign all 128, and answer for them
story-trader-forger-choice-vouch = Vouch for them all, and owe 1,000 cr
story-trader-forger-choice-name = Give the bank her name
story-trader-forger-end-honoured = By evening every note in town is good, and the works is taking on bricklayers on the strength of it. The manager pays you 3,000 cr, in coin that he has found somewhere. Kladdi enters numbers 213 to 340 and, after some thought, Pinja, under Staff.
story-trader-forger-end-refused = The bank pays 4,500 cr, and Pinja goes quietly, with ink on her cuffs. At two o'clock the works walks out. You can hear it stop from the berth. “The book balances,” says Kladdi, and a little later, “I never asked about the sevens.”
story-trader-forger-fate-honoured = Pinja Orre went on to design money for two states, and collectors pay most for her early work.
story-trader-forger-fate-refused = Pinja Orre got three years, and was let out after one on a very handsome warrant.

## All at once

word-suovik-says-bust = { $you } cannot pay, a friend fears
word-suovik-says-bust-truth = The friend was Valdemar Suovik.
word-kladdi-pays-in-full = { $place }: { $you } pays every note on the nail
word-kladdi-pays-half = { $place }: { $you } buys back own notes at half price
story-trader-run = All at once
story-trader-run-offer = Kladdi has read the front page twice. “It says that you cannot pay. The commas are Suovik's. He dislikes money that he has had no hand in. It is also true, if everybody asks on the same day. Most of our notes are on { $counter }, and this is on its way there.”
story-trader-run-plan = “We can fly straight to { $counter }, and be there before they hear. Or we can go round by { $sister }, where Inkeri Tolv is staying with her sister, and ask for a loan. That may well make us late. You will recall how we left things with her.”
story-trader-run-choice-round = Go round by Tolv first
story-trader-run-beg = “{ $sister }, then. Let me do the asking. No, on reflection, you.”
story-trader-run-washers = Tolv hears half a sentence, and sends her son for the strongbox. “There's a layer of coin, and the rest is washers. Put it where they can see it. Take him along to carry it. He's good at making things look heavy.”
story-trader-run-letter-box = Tolv talks to you through the letter box. She would have been glad to help yesterday, she says, and you are welcome to try then.
story-trader-run-onward = “On to { $counter }. When we get there, walk from the berth. People notice running.”
story-trader-run-early = Nobody on { $counter } has heard. Kladdi has you set up a table on the quay. “We can offer cash to all comers now, while they do not want it, and the story will arrive looking foolish. Or we can leave our copy of the paper on this table, go to lunch, and buy the notes back at half price afterwards. That pays better. I am obliged to point out that it is legal.”
story-trader-run-choice-open = Offer cash to all comers
story-trader-run-choice-lunch = Go to lunch, and buy at half price
story-trader-run-queue = The queue on { $counter } goes twice round the customs house. Hrikko is at the front, with your notes in several fists. “First it says you are sound, and now it says you are not. It is the same paper. What is a person meant to do?” Behind him they are offering your notes at half price. You could do very well by buying.
story-trader-run-choice-pay = Pay everybody in full
story-trader-run-choice-borrow = Borrow 2,000 cr, and pay in full
story-trader-run-choice-half = Buy them up at half price
story-trader-run-heavy = Tolv's son brings the strongbox down the ramp, and has to rest twice. People who had been feeling for their notes take their hands out of their pockets.
story-trader-run-dates = Kladdi reads out the dates. Two notes in three are not due until spring, and the rest you can just meet.
story-trader-run-small-coin = With Pinja's struck out, there are only 212. Kladdi pays them in small coin, slowly, and the queue gets bored a little before the drawer gets empty.
story-trader-run-loan = Every note says ‘on demand’, and 128 of them are Pinja's. You borrow from the harbour master, at a rate that makes Kladdi's bell ring.
story-trader-run-end-full = The story has its day. By closing time, those who took cash are worrying about burglars, and would like you to look after it for a fee. Kladdi was down to three credits at one point, and asks you never to refer to it. Suovik sends flowers.
story-trader-run-end-half = You buy your own name back at half price, from people who thank you for it, and clear 6,000 cr. Hrikko sells with the rest. He counts his money once, and does not complain about anything.
story-trader-run-fate-full = On { $counter }, a thing that can be relied on is said to be as good as { $you }.
story-trader-run-fate-half = On { $counter }, a small beer is called a { $you }.

## Back in a minute

word-kladdi-accounts = { $you } publishes accounts, and the auditor weeps for joy
word-suovik-buys-the-name = Suovik buys the { $you } notes, and orders a faster press
word-kladdi-opens-a-bank = { $place }: Bank of { $you } opens its door
word-kladdi-opens-a-shop = { $place }: last { $you } note is paid, and a corner shop opens
story-trader-books = Back in a minute
story-trader-books-offer = “It is time to close the year,” says Kladdi. “I am sending the accounts to the papers, and they are handsome. Suovik has given up ruining us, and would like to buy us. But I cannot rule off until note number 1 is in, and it has found its way back to Hrikko. There is also a small thing that I must tell you.”
story-trader-books-fetch = “Hrikko is on { $barn } this season. I shall tell you afterwards.”
story-trader-books-doorstep = Hrikko does not ask you in. Note number 1 has ninety signatures on the back, and he had been meaning to frame it. “Half, I suppose,” he says.
story-trader-books-cloth = Note number 1 is as soft as cloth, and has ninety signatures on the back. “It has been to more places than I have,” says Hrikko. He will not take cash for it. He wants a new one.
story-trader-books-boots = At the door he lifts his fourth foot. “It has worn in. She always said they would. I have been wanting to tell somebody.”
story-trader-books-resting = At the door he stops you. “Resting, you said. The notice came ten minutes later. I said the same about my father for a year. Never mind the boots.”
story-trader-books-scrap = Kladdi opens a part of its drawer that you have not seen. There is a scrap of paper bag in it: ‘Took 1 cr for coffee. Back in a minute.’ “The shopkeeper's, from her last morning. I told you that I was never a credit out. That holds as long as I count this note as good. While it is good, she is expected.”
story-trader-books-hand = You know the writing from the lids of your school lunches.
story-trader-books-onward = The drawer shuts. “Suovik is waiting on { $exchange }. Everything will be worth more once the accounts have got there, so you need not race.”
story-trader-books-low = The accounts have not reached { $exchange }, and Suovik is all sympathy. “11,000 cr for the name, the notes and the till. I should print a great many more, of course.” Kladdi sets out the rest. You could come back when he has read the figures. Founding a bank would bring you 6,000 or more. Paying off every note would bring 4,000, and you could take the shop that is to let on the corner.
story-trader-books-high = All { $exchange } has read the accounts, and Suovik has had to queue. “15,000 cr for the name, the notes and the till. I should work it harder, naturally.” Kladdi sets out the rest. A bank would bring you 9,000 or more. Paying off every note instead would bring 5,000. “There is a shop to let on the corner,” it adds. “I merely noticed.”
story-trader-books-choice-bank = Found the bank
story-trader-books-choice-sell = Sell to Suovik, Kladdi and all
story-trader-books-choice-shop = Pay every note, and her 1 cr too
story-trader-books-wary = They have heard here what you paid in the panic. The first depositors bring half of their savings.
story-trader-books-eager = The first depositors are there before the paint is dry, and you make another 2,000 cr. By the afternoon the whole street has borrowed to build.
story-trader-books-end-sold = Suovik's men unbolt Kladdi from the galley table. It reminds you that the berth is paid until the tenth. On the ramp it asks them to stop, and opens its drawer, and gives you the scrap of paper bag. “He would only write it off.”
story-trader-books-end-bank = The bank opens in a former chip shop, with Kladdi in the window. Under the floor is a vault. In the vault, on a shelf of its own, is the bank's oldest asset: one credit, due from a lady who will be back in a minute.
story-trader-books-end-shop = It takes all day to pay everybody, and they club together and leave something in your locker. Last of all you put one credit in the drawer. Kladdi holds on to the scrap for a while. Then it stamps it, and rules two lines across the page. “Closed,” it says. “We open at eight.”
story-trader-books-fate-sold = Suovik printed { $you } notes until people lined drawers with them, and his till never spoke to him except in figures.
story-trader-books-fate-bank = The Bank of { $you } has thirty branches, and every year its auditors query one credit and are shown out.
story-trader-books-fate-shop = Kladdi keeps a corner shop on { $exchange }, where boots can be ordered and nobody goes for coffee alone.

## A fortune

word-rich-list-entry = New on the Rich List: the captain of { $you }
word-rich-list-ate-free = { $place }: rich captain eats soup, does not pay
word-rich-list-millions = Captain of { $you } is worth millions, and has not denied it
word-rich-list-millions-truth = It was about 150,000 cr.
word-rich-list-ruined = Captain of { $you } has lost everything
word-rich-list-ruined-truth = You had lost 5,000 cr, which was the price of the notice.
word-rich-list-roofs = { $place } gets new roofs from a passing ship
story-ambition-fortune = The last bowl of soup
story-ambition-fortune-list = Somebody with a ledger is waiting at your berth. “Tuva Eskel, of the Rich List. 150,000 cr. My sympathies. The notice has just gone out, and the sum gains a nought a sector. Soon there will be nowhere left where you can find out what people think of you. Most of my entries like to eat one last meal as nobody. There is a canteen on { $canteen }. Go now.”
story-ambition-fortune-nobody = Nobody on { $canteen } has heard. Bodil Kaarna looks at your jacket, and gives you the thick end of the pot. “Pay when you're on your feet. I had a pilot of my own once.” Half the dock eats here on the same terms. She moves your chair a little, so that the roof drips beside you. Eskel, at the next table, is looking at the clock.
story-ambition-fortune-choice-eat = Eat, and say thank you
story-ambition-fortune-choice-bowl = Leave 900 cr under the bowl
story-ambition-fortune-seconds = It is cabbage. She gives you seconds, and tells you that you will never get anywhere with your elbows on the table. Eskel makes a note for the paper.
story-ambition-fortune-found = She finds it before you have your jacket on, and looks at you again. Then she wipes your chair, and calls you captain, and you do not hear any more about her pilot.
story-ambition-fortune-somebody = It is fifteen million by the time you dock at { $canteen }. There is a band, and fourteen new cousins, of all three races. In the canteen Bodil Kaarna has scrubbed a table, and sent away the dockers who eat there on the slate. “The soup is 900,” she says, going red. “They told me it'd be rude to ask less. And there's the roof.”
story-ambition-fortune-choice-pay = Pay 900 cr for the soup
story-ambition-fortune-choice-tick = “Put it on the slate.”
story-ambition-fortune-watched = Two hundred people watch you eat it. When you reach for the salt, somebody runs out to buy salt. The mayor declares a holiday, and the shops change their prices.
story-ambition-fortune-slate = The band stops. Bodil looks at you for a moment, and chalks you up for 4 cr, under a stoker. Then she opens the back door and lets the dockers in again. The cousins go off to tell the paper.
story-ambition-fortune-entry = Eskel opens the ledger. “Now, what shall I put? I can leave you in. You will never hear a true price again, or be asked for cash. For 5,000 cr I can print that you are ruined, and it will follow the first story about for years without quite catching it. Or some people give a piece away. 50,000 would put a roof on most of { $canteen }.”
story-ambition-fortune-choice-stay = “Leave me in.”
story-ambition-fortune-choice-ruin = Be ruined, for 5,000 cr
story-ambition-fortune-choice-roof = Give 50,000 cr for the roofs
story-ambition-fortune-end-rich = She blots the entry, and rounds it up. On the way to the berth you remark that it looks like rain. A man who has known you for a minute finds this so witty that he has to hold on to a bollard.
story-ambition-fortune-end-ruined = She writes it beautifully: cards, and a dancer. By the time you reach the berth a docker has told you to mind where you are going. On the ramp there is a can of soup, with no note.
story-ambition-fortune-end-roof = The scaffolding is up by morning. Bodil stands in her canteen with the bucket, and cannot think where to put it. “I suppose you'll want your name on something,” she says, and paints it on the bucket.
story-ambition-fortune-fate-rich = At the far edge of the galaxy you are said to own the middle of it, and you have not paid for a drink in years.
story-ambition-fortune-fate-ruined = You are rich in some ports and ruined in others, and take your holidays in the second kind.
story-ambition-fortune-fate-roof = It is dry indoors on { $canteen }, and three sectors off they say that you roofed the whole planet.
