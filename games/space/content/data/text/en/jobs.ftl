story-shortage = Shortage
story-shortage-outward = { $place } is short of goods. Bring it from elsewhere: { $good }, { $tonnes } t. The pay is on top of the price.

story-escort = Escort
story-escort-outward = The convoy { $ship } leaves at once. Keep within 2 km of it for most of the way, and see it dock.
story-escort-end-left-behind = you lost the convoy on the way.

story-overdue = Overdue ship
story-overdue-outward = { $ship } was last seen in { $ship-sector }. Search there, bring any black box, and report back.
story-overdue-homeward = { $giver } is waiting to hear what you found of { $ship }.

story-dispatch = Dispatch
story-dispatch-outward = { $place } is out of touch. Bring it sealed news, and dock nowhere else on the way.

story-witness = Witness
story-witness-outward = A survivor of { $ship } must reach the council in { $place }. The summons goes out on the open channel, and pirates who hear of it will come for you.

story-mend-relay = Mend a relay
story-mend-relay-outward = The relay of { $place } is silent. Stop at its place with 3 t of electronics.

story-relief = Relief
story-relief-outward = { $place } is stricken. Dock there with 8 t of your hold free, and bring refugees to { $giver }.
story-relief-no-room = The refugees need 8 t of your hold. Make room, and they will come aboard.
story-relief-homeward = The refugees are in your hold. { $giver } has beds for them.

story-bounty = Bounty
story-bounty-outward = The raiders of { $ship } were seen in { $ship-sector }. Disable or destroy their largest ship.

story-intercept = Intercept
story-intercept-outward = A rival's courier, { $ship }, was seen in { $ship-sector }. Disable it and board it. Its owners will call that a crime.

story-smuggle = Smuggling
story-smuggle-outward = Drop arms to the rebels of { $place }. Fly over its planet dark, and let nobody there read your name.

story-cut-relay = Cut a relay
story-cut-relay-outward = Shoot the enemy's relay in { $place }, so that their news stops there.

story-siege = Siege
story-siege-outward = Help take { $place }. Destroy one of its defences from orbit.

end-done = done.
end-abandoned = you gave it up.
end-ship-gone = the ship is no more.
end-new-owner = the sector has changed hands.
end-peace = the war is over.
end-needless = somebody else got there first.
end-docked-elsewhere = you docked on the way, and the seal is void.
end-seen = somebody read your name.
end-turned-away = the port would not let you in.
end-trail-cold = the trail has gone cold.
end-cut-off = Every port at which this could go on is closed to you.
end-unanswered = The voice on the radio gives up.
