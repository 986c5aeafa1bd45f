thread-courier = The last bag from Routa

person-sirri-vaske = Has sorted dead letters at desk three for thirty years, and has never read one.
person-osvald-brenn = A retired piano tuner who plays chess by post.
person-edda-raun = The Post's youngest inspector. She grew up at an aunt's, with a cat.
person-joren-kaltio = Once a courier. Children are told to hold on to things, or they will end up like him.
person-admiral-stenvik = A retired admiral, who wins prizes for tomatoes.

## The sacked courier

word-post-circular-88 = Post dismisses the captain of { $you } for reading the mail
word-key-under-blue-pot = Sacked courier tells all: the key is under the blue pot
story-past-courier = Circular 88
story-past-courier-lunch = Sirri Vaske, who sorts dead letters, is waiting at the berth with her sandwiches. “I stood surety for that ship, you know. Whatever you do not pay the Post comes out of my pension. Now. Your last wages are lying at { $office }. The circular that sacks you for reading the mail has only just gone out, and will be minutes on the way. You were always quicker than the relay.”
story-past-courier-choice-go = Race the circular
story-past-courier-choice-leave = “They can keep their wages.”
story-past-courier-fly = “{ $office }, the staff window. I have put a copy of the circular in your pocket. Do as you like with it. You may even read it.”
story-past-courier-window = On { $office } you are still a courier. The clerk calls you by your number, asks after your knee, and lays out 600 cr. “Anything for us? There is a bonus for a circular that beats the relay: 800 off what is owing on your ship.” Wages, of course, are only for staff.
story-past-courier-choice-wages = “Nothing today.” Take the wages
story-past-courier-choice-circular = Deliver your own dismissal
story-past-courier-collection = The circular reached { $office } first, and your wages are stopped. But the whole office has come to the window, and the clerk is holding a cap with 500 cr in it. “We had a collection. All these years I have wondered what is in letters. What did that one say?” At the back, the postmistress has stopped stamping.
story-past-courier-choice-tell = Tell them, and take the cap
story-past-courier-choice-private = “It was private.”
story-past-courier-end-paid = He wishes you a good round, and says he will see you next week. You walk to the door at the regulation pace. Somewhere behind you, a sector or so off, you are being dismissed.
story-past-courier-end-served = He reads it, looks at you, and sweeps the wages back into the drawer. Then he takes 800 cr off your ship. It is the fastest dismissal in the history of the Post, and he is afraid he will have to put you in for a commendation.
story-past-courier-end-told = The address had run in the wet, and you opened it to see where it should go. It said: ‘The key is under the blue pot.’ There is a long silence. “And was it?” says the clerk.
story-past-courier-end-private = They groan, and take their coins back. The postmistress sends for the account of your ship, takes off 600 cr, and enters it as string.
story-past-courier-end-unclaimed = “That is very fine,” says Sirri. “I shall think of it in my old age.” She leaves you one of the sandwiches.
story-past-courier-fate-served = Your commendation from the Post was returned to sender, as you were no longer on the staff.
story-past-courier-fate-told = Nobody on { $office } can pass a blue pot without looking under it.

## White to move

word-routa-bag-found = Last mailbag from frozen Routa is found after 22 years
word-brenn-is-mated = { $place }: longest game of chess ends, local man loses
word-brenn-is-unbeaten = { $place }: no move from Routa, and Brenn is still winning
word-brenn-is-unbeaten-truth = The move was in the bag, and it was mate.
story-courier-move = White to move
story-courier-move-offer = Sirri Vaske, of dead letters, desk three, has a mailbag on the stool beside her. “The last bag out of Routa, the colony that froze. It has been behind a cupboard for twenty-two years. I am tipping off the paper, so that the Post cannot pulp it quietly. Five of these still have somebody to go to. I have taken my holidays, and I need a ship.”
story-courier-move-colleague = “I could have asked somebody who is still on the staff. But you opened that letter because you wanted it to get there. I thought about that a good deal.”
story-courier-move-fly = “The first is for Osvald Brenn, on { $club }. The gum has perished, so anybody could look inside on the way. There is 200 cr extra for a whole seal. I have never read one myself.”
story-courier-move-choice-read = Read it, and lose the 200 cr
story-courier-move-letter = One line: ‘Queen takes pawn, checkmate. Sorry, old friend. Another?’ Sirri is looking firmly out of the window.
story-courier-move-room = { $club } has not heard of the bag. Brenn has one room, and a third of it is a chessboard under a cake cover. “I have a game on with a man at Routa. I know, I know. But it's his move, and I had him, you see. The only time I ever had him. I dust it on Sundays.” He sees the mailbag. “Is there something?”
story-courier-move-quay = The news has reached { $club }, and Brenn has put on a suit. The chess club has carried his board down to the quay, under a cake cover. “My game with Routa,” he is telling a reporter. “I have been winning it for twenty-two years. If his move is in that bag, you will all see.” The reporter has money for a picture.
story-courier-move-choice-deliver = Give him the letter
story-courier-move-choice-withhold = “Nothing for you. Sorry.”
story-courier-move-onlookers = The club reads it over his shoulder. Somebody laughs, and is taken away by his wife.
story-courier-move-end-delivered = Brenn moves the white queen, and looks for a long time. Then he lays his king down. “Oh, that's lovely,” he says. “Oh, the swine.” He begins to set up the pieces again, both sides, and gets about half way.
story-courier-move-end-withheld = “No. Well. He was always slow,” says Brenn, and straightens the cover. Sirri pays for the flight herself, and carries the letter back to the ship. “It is easy, isn't it?” she says. “You think you will take it round tomorrow.”
story-courier-move-fate-delivered = Osvald Brenn shows the losing position to every visitor, and eats cake off the board.
story-courier-move-fate-withheld = Osvald Brenn died a pawn ahead.

## Now you are six

word-routa-bag-to-be-seized = Post orders its inspectors to seize the Routa bag
word-raun-reopens-routa = { $place }: inspector reopens the case of the Routa bag
word-raun-fines-a-reader = Captain of { $you } fined for reading out a birthday card
story-courier-rabbit = Now you are six
story-courier-rabbit-offer = Sirri lays a yellow envelope on the table. It has a rabbit on it. “For Miss Edda Raun, who is six. She is twenty-eight, and a postal inspector on { $post }. And head office is this minute ordering all inspectors to seize the bag. I should like her to get the rabbit first.”
story-courier-rabbit-fly = “{ $post }, and do not stop for anything. Once she has the order it is evidence, and she may not open evidence. I shall wait in the corridor. There is no need to bring my name into it.”
story-courier-rabbit-birthday = No order has reached { $post }. Inspector Raun slits the envelope with a ruler, and a paper rabbit stands up. ‘Six! Home before you are seven. Be good to the cat. Dad.’ She folds it flat, and lets it stand up again. “I joined the Post to find out who lost that bag. There is 2,000 cr for information, and I do not forget a favour. Who gave you this?”
story-courier-rabbit-choice-name = “Sirri Vaske, desk three.”
story-courier-rabbit-choice-forget = “I forget.”
story-courier-rabbit-evidence = The order has reached { $post }. Inspector Raun lists the bag item by item, and stops at the rabbit. “That is my father's writing. It is evidence. I may pay you 2,200 cr for it, and lock it up.” She pushes it a little towards you. “If a member of the public were to snatch it and read it out, I should have to fine them. I am slow on my feet today.”
story-courier-rabbit-choice-aloud = Read it out, for a fine of 300 cr
story-courier-rabbit-choice-lock = Let her lock it up
story-courier-rabbit-end-named = She writes it down, and pays. “If an order comes, it will be for undeliverable mail, and this seems to be getting delivered. Carry on, captain.” The door is thin. Out in the corridor Sirri says that it is quite all right, before you have said anything.
story-courier-rabbit-end-unnamed = “You forget.” She writes that down, and your ship's number under it, and underlines the number. Sirri is waiting round the corner with 1,200 cr in a stocking. She does not say why it mattered.
story-courier-rabbit-end-aloud = ‘Six! Home before you are seven. Be good to the cat. Dad.’ A paper rabbit stands up. She has you repeat the part about the cat, for the charge sheet. Then she fines you, pays 1,500 cr for carriage, and finds that her order covers only mail that cannot be delivered. You keep the bag.
story-courier-rabbit-end-locked = It goes into a steel drawer, and she turns the key. “Correct,” she says. “Thank you.” She is still looking at the drawer when Sirri comes in with a mop, picks up the rest of the bag, and goes out again.
story-courier-rabbit-fate-named = Edda Raun keeps a paper rabbit in her warrant card, and has shown it to suspects by mistake.
story-courier-rabbit-fate-aloud = Edda Raun has the only charge sheet in the Post that is kept in a frame.
story-courier-rabbit-fate-locked = Edda Raun rose to Chief Inspector, and had the same steel drawer moved to every office.

## The man who lost it

word-kaltio-did-not-lose-it = Routa bag lay in the Post's own building: Kaltio never lost it
word-kaltio-shown-the-door = { $place }: the man who lost the Routa bag is refused a drink
word-kaltio-shown-the-door-truth = He had handed it in, on time.
word-kaltio-had-a-receipt = Kaltio had a receipt all along, and gets 22 years' back pay
story-courier-gloves = The man who lost it
story-courier-gloves-offer = “A soft parcel for Joren Kaltio,” says Sirri. “He flew the bag out of Routa, and everybody knows that he lost it on the way, with their call for help inside. He has been greasing relays ever since. I am writing to the paper that it was found in the Post's own building. You take this one. I have a headache coming, and shall be in the hold.”
story-courier-gloves-relay = “He lives in a hut on the relay at { $mast }. Pull up beside it, and he will come out to tell you to go away.”
story-courier-gloves-hut = It is a pair of gloves, with a label: ‘You left these in the canteen. See you next month.’ Kaltio puts them on. “Found indoors, you say. And that's going in the paper?” He thinks. “There's a bar on { $town } where I used to have a hook for my coat. Take me there. Slowly, if you would. I'd like them to have read it.”
story-courier-gloves-cold = The paper has not come. The talk stops, and the barman takes the clean glass off the counter again. “My sister was at Routa,” he says. Kaltio has already turned to go. “We could fly about for a bit, and try { $town } again. Or you could tell them yourself, but they won't listen dry. Or there's the step. I don't mind the step.”
story-courier-gloves-choice-round = Stand a round and tell them, 300 cr
story-courier-gloves-choice-step = Drink on the step outside
story-courier-gloves-stool = You tell it twice. They believe about half, which is enough for a stool near the door.
story-courier-gloves-flask = You share a flask on the step. It is nearer than he has been for years, he says. They have changed the curtains.
story-courier-gloves-hook = They have read it. Nobody can look at Kaltio. Then the barman goes to the third hook, takes somebody's coat off it, drops the coat on the floor, and stands waiting. Later he makes you take 500 cr for the fare.
story-courier-gloves-receipt = Before you leave { $town }, Kaltio takes a folded slip out of his hat. “I handed that bag in. This is the receipt, with the stamp of the desk. I could have shown it any day, but she had somebody at Routa, and I only had a job. Now they'll come looking. Lose it for me. I can give you 1,500 and my old chart. The inspector would give you 3,000, I know.”
story-courier-gloves-choice-burn = Burn it unread
story-courier-gloves-choice-send = Post it to Inspector Raun
story-courier-gloves-end-burnt = It burns face down in a saucer, and Kaltio stirs the ash with one gloved finger. “Is she keeping well?” he says. You had not mentioned anybody.
story-courier-gloves-end-sent = You have to unfold it to get it into the envelope. The stamp is purple, and quite clear: DESK 3. Kaltio watches you post it. “Well, things ought to get where they're going,” he says, and goes off to ask about a lift home.
story-courier-gloves-fate-burnt = Joren Kaltio stayed on his relay, with warm hands.
story-courier-gloves-fate-sent = Joren Kaltio spent his back pay on a bar, where anybody at all is served.

## Most urgent

word-routa-red-envelope = Routa's last appeal is on its way to Admiral Stenvik aboard { $you }
word-routa-had-nine-days = Routa asked four times and had heat for nine days, with the navy a fortnight off
word-stenvik-signs = { $place }: admiral signs for Routa letter, and seals it for fifty years
word-stenvik-had-no-letter = There was no red envelope, says admiral
word-stenvik-had-no-letter-truth = It kept his tomatoes warm for about four seconds.
story-courier-red = Most urgent
story-courier-red-offer = The fourth envelope is red. “From the governor of Routa to Admiral Stenvik,” says Sirri. “He has always said that he would have come, if only they had asked. He has retired to { $villa }. A reporter saw the colour just now, and ran for the relay office. And somebody has been asking at the berth what guns you carry.”
story-courier-red-fly = “{ $villa }. If anybody tries to stop us, you need only get to the berth. I see that the flap is hanging by a thread. If you mean to read it, do so before we reach that sector, and remember that the admiral will notice.”
story-courier-red-choice-read = Read it, and break the seal
story-courier-red-letter = ‘Fourth request. You have answered none. We have heat for nine days, and I know that your ships are a fortnight off, at the regatta. I am writing so that it is written.’ Sirri has put her head in the bag, so as not to see.
story-courier-red-chase = “{ $you }, I am paid to burn one red envelope, and nobody said to take it out of the ship first. Try for the berth at { $villa }, by all means.”
story-courier-red-clear = The radio has gone quiet. Sirri is lying on top of the bag. “That is an offence under section twelve,” she says. “Dock at { $villa }, please.”
story-courier-red-tomatoes = { $villa } has not heard, and the admiral receives you alone, in his greenhouse. “I hope nobody was rude to you on the way. If I sign for that, you get 3,000 cr and the port's thanks, and it goes to the naval archive. If it was never in the bag, 5,500. Less if it has been opened.” Across the road is the newspaper, which would give 3,500.
story-courier-red-quay = The news has beaten you to { $villa }. There are four hundred dockers on the quay, very quiet, and the admiral has had to come down in uniform. Whatever he meant to offer, he cannot offer it here. “My letter, I believe. The fee is 3,000 cr, with the port's thanks.” A reporter has her hand out too. “He will bury it in the archive. 4,500, and we print tonight.”
story-courier-red-choice-sign = Make him sign for it
story-courier-red-choice-print = Sell it to the paper
story-courier-red-choice-lose = Lose it, for the admiral's money
story-courier-red-end-signed = He signs, with the time. It is numbered, and carried off to the naval archive, where it may be consulted in fifty years. “Delivered,” says Sirri, and ticks it off. She has to have two goes at the tick.
story-courier-red-end-printed = It fills the front page. It was Routa's fourth request. They had heat for nine days, and his ships were a fortnight off, at a regatta. The cranes stop, and then the factories. Sirri will not look at the paper, and leaves any room where it is being discussed. It was not addressed to her.
story-courier-red-end-lost = It goes into the greenhouse stove. The admiral counts out the money, and adds a bag of tomatoes. Back at the ship Sirri asks whether he signed. She looks at the tomatoes, and puts her pencil away.
story-courier-red-fate-signed = A historian has already booked a desk in the naval archive, for a morning fifty years from now.
story-courier-red-fate-printed = Admiral Stenvik went on entering his tomatoes, and no judge would go near the table.
story-courier-red-fate-lost = Admiral Stenvik unveils a wreath for Routa every year, and speaks very well.

## Desk three

word-routa-bag-at-desk-nine = Routa bag lay behind the cupboard of sorter Sirri Vaske
word-sirri-vaske-owns-up = { $place }: sorter tells Routa families that she hid the bag
word-routa-bag-slipped = Routa bag slipped behind the cupboard by accident, families hear
word-routa-bag-slipped-truth = She had to move the cupboard to get it in.
story-courier-desk = Desk three
story-courier-desk-offer = Sirri has put a new envelope in the bag, in her own writing. “Inspector Raun has got as far as the cupboard, and it is going in the paper whose cupboard it was. This is my statement. It is for the Routa families, who meet at their wall on { $wall }. I should like them to have it from me first. I had better tell you what is in it.”
story-courier-desk-stamp = “She had Joren's receipt, of course. You were right to send it. I have been waiting twenty-two years for somebody to.”
story-courier-desk-dust = “Joren had you burn the receipt, I suppose. He would. It made no difference. She measured the dust.”
story-courier-desk-why = “I had asked somebody at Routa to marry me. Her answer was in that bag; I saw the corner. A bag must be sorted whole, so I put it behind the cupboard until I felt braver. A day or two, I thought, and it was ten. Then we heard. Sixty people, and their red envelope behind my cupboard. And I let Joren be the one.” She does up her belt. “{ $wall }, please.”
story-courier-desk-choice-nine-days = Tell her what the red letter said
story-courier-desk-sum = “Nine days' heat, and the ships a fortnight off.” She does the sum several times. “Then it would not have mattered.” And after a while: “That leaves Joren. I have no sum for Joren.”
story-courier-desk-chair = The paper has not reached { $wall }. Sirri has brought buns here every year, and the families have kept her a chair. The chairwoman asks whether that is something for the meeting. Sirri cannot make her arm move. “Take it off me,” she whispers. “Give it to her, and claim their reward. Or drop it down a drain, and have my savings. Without it, it is only a bag that slipped.”
story-courier-desk-folded = The paper has reached { $wall }. The families are standing in front of their wall, and the chair that they always keep for Sirri has been folded. “It says your cupboard,” says the chairwoman. “We put up a reward for the truth, and now I do not want it. Bags do slip. Tell us that it slipped, Sirri.” Sirri holds the envelope out sideways, to you, without looking.
story-courier-desk-choice-deliver = Deliver her statement
story-courier-desk-choice-drain = Drop it down a drain
story-courier-desk-choice-pocket = Pocket it. “It slipped.”
story-courier-desk-read-out = The chairwoman reads it out in her voice for announcements, and is half way through before she understands it. She goes on to the end. “You came and told us yourself,” she says. “That will be in the minutes.”
story-courier-desk-passed-along = The chairwoman reads it to herself, and passes it on. It takes a long time to get to the end of the row.
story-courier-desk-bun = Somebody brings up the red letter, and an old man works out on the agenda that no ship could have come in time. Then he comes over to Sirri, says nothing, and takes one of the buns she has brought.
story-courier-desk-end-owned = Nobody shouts. The treasurer pays you the reward of 4,000 cr, since it is in the rules. Sirri walks back to the ship quite briskly, and is sick, and asks whether there is any tea.
story-courier-desk-end-slipped = So it slipped. Sirri is helped to her chair, and somebody says how awful for her, all those years, so near. She sits through the sixty names. Afterwards she gives you 5,500 cr, which is what she had, and goes to lie down in the hold.
story-courier-desk-fate-owned = The Routa families vote every year on whether to put out Sirri's chair, and it gets closer.
story-courier-desk-fate-slipped = The Post has had all its cupboards screwed to the wall, in memory of Routa.

## The addressee

word-sirri-vaske-summoned = Sorter Vaske to be held for the Routa inquiry
word-kaltio-calls-on-vaske = { $place }: Kaltio calls on Vaske, and bears no grudge
word-routa-bag-is-empty = Last letter from Routa is delivered, 22 years late
word-routa-inquiry-closed = Routa inquiry hears a love letter, and closes
word-routa-last-letter-lost = Last letter from Routa is lost in the post
word-routa-last-letter-lost-truth = It got as far as her door.
story-courier-last = The addressee
story-courier-last-offer = Sirri's bunk is made, and the bag is on it, with a note. “One left. You will see who it is for. The Post is sending out a warrant, so I have gone to { $lodging } to be arrested somewhere quiet. The Routa inquiry wants this letter. I would prefer it lost. Please do not be kind.”
story-courier-last-new-game = “P.S. Mr Brenn has sent me a move. I do not play. I have answered it.”
story-courier-last-stove = “P.S. I have put Mr Brenn's letter in the stove, since we were never going to take it round tomorrow.”
story-courier-last-envelope = A small grey envelope for Miss S. Vaske, with one corner worn soft. The inquiry offers 15,000 cr for it sealed, and 11,000 opened. Certified lost, it is insured for 9,000. Delivering it pays 5,000. She is on { $lodging }, and the warrant is on its way there. Kaltio is on { $inn } this week, if you think she should have company, and can spare the time.
story-courier-last-choice-read = Read it, and break the seal
story-courier-last-choice-fetch = Fetch Kaltio first
story-courier-last-letter = ‘Yes, you goose. Yes. It is getting cold here and they say there will be some bother about it, so I may be late. Get the room with the window. Your Ilta.’
story-courier-last-detour = Kaltio is said to be on { $inn }, buying grease. The warrant will not wait while you look for him.
story-courier-last-back-pay = “You again. I've had a letter of apology and a clock, thanks to you, and I didn't want either.” He is already looking for his hat.
story-courier-last-ready = Kaltio is sitting on the quay with his gloves on. “I thought somebody might come by,” he says.
story-courier-last-onward = “{ $lodging }, is it? I've had twenty-two years to think what to say to her. Don't hurry on my account.”
story-courier-last-meeting = Kaltio goes in first. You hear her say, “Joren, I…” and him say, “I got my gloves back.” That seems to be all. He comes out blowing his nose.
story-courier-last-room = The warrant has not reached { $lodging }. Sirri is in a boarding house, sitting on the bed with her hat on. The room has no window. “I asked you to lose it. As long as it is shut, she may have said either thing, and I have got used to both.” She has not taken her eyes off your pocket.
story-courier-last-cell = The warrant got to { $lodging } first. Sirri is in the Post's lock-up, with her hat on, and Inspector Raun is outside it. “Anything addressed to the prisoner is evidence. Hand it in, and it is read aloud, and sixty families have the whole of it at last. Passing it through the bars is a fine of 2,000 cr, if I see it.” Sirri has not taken her eyes off your pocket.
story-courier-last-choice-deliver = Deliver it
story-courier-last-choice-bars = Deliver it, and owe a 2,000 cr fine
story-courier-last-choice-hand-in = Hand it in to the inquiry
story-courier-last-choice-lose = Lose it, as she asked
story-courier-last-bootlace = Raun finds that her bootlace needs attention. As she bends, the ear of a paper rabbit shows in her breast pocket.
story-courier-last-flap = Sirri feels the flap. “You have read it.” You have. “And you still brought it,” she says, and her hands stop shaking.
story-courier-last-end-delivered = She reads it standing up. It takes no time at all. “She says yes,” says Sirri. “She says to get the room with the window.” She enters it in the book as delivered, with the date, and turns the bag inside out to be sure, as one is taught to. Then she folds the bag, and gives it to you.
story-courier-last-end-exhibit = It is read out as Exhibit 5, by a clerk with a cold. ‘Yes, you goose. Yes.’ Sirri has been seated at the back, and has to ask her neighbour what he said. Nobody has the heart for much after that. The inquiry closes before lunch, and publishes everything.
story-courier-last-end-lost = You go out and post it in the boiler, and sign the form. When you come back Sirri asks whether it is gone, and you say that it is. “Then she is still thinking it over,” she says, and takes off her hat.
story-courier-last-fate-delivered = Sirri Vaske lost her pension at the inquiry, and took a room with a window anyway.
story-courier-last-fate-exhibit = The Routa report runs to five volumes, and Sirri Vaske goes to the library on Fridays to read one page.
story-courier-last-fate-lost = Sirri Vaske lived to a great age, and always looked up when the post came.
