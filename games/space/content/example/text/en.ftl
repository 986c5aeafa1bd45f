# For another language, copy this file to one such as text/fi.ftl, and translate it.

hull-moth = Moth
outfit-moth-drive = Moth drive

story-letter = A letter
story-letter-offer = Somebody has been waiting at the dock since morning, with an envelope.
story-letter-asked = { $sender } has written to a brother in { $place }, after eleven years. "The relay would be quicker. I would rather it took a while." The pay is { $pay }.
story-letter-choice-carry = Carry it
story-letter-choice-refuse = Suggest the relay
story-letter-carrying = The letter for { $brother } in { $place } is badly sealed.
story-letter-choice-read = Read it
story-letter-opened = It says "You were right about the boat", and nothing else. It will not seal again.
story-letter-end-done = { $brother } reads it twice, and asks when you are next going back.
story-letter-end-read = { $brother } looks at the seal, and pays for a postcard.
story-letter-end-refused = { $sender } nods, and stays at the dock.
