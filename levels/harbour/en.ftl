### The harbour's map.

harbour-name = Harbour

## What each resident says to a click, by turns. The middle of an id is the key of their building.

harbour-carpet-shop-chat-1 = This whole quay is crying out for a runner, darling.
harbour-carpet-shop-chat-2 = How wide is your front door? Oh, no reason.
harbour-fish-market-chat-1 = I once caught a fridge, shipmate. Full of fish, it was.
harbour-fish-market-chat-2 = Did I say one fridge? It was a shoal of them.
harbour-gym-chat-1 = Ten laps of the van! You, not me!
harbour-gym-chat-2 = Ran five miles today! Same spot! Great view!
harbour-lighthouse-chat-1 = I am hurrying, youngster. This is what it looks like.
harbour-lighthouse-chat-2 = Ninety years I have watched that sun. It has not been late yet.
harbour-cottage-chat-1 = Just seeing to the garden, dear. Whose? Never you mind.
harbour-cottage-chat-2 = Sea air! It gets right in among the prickles.
harbour-bakery-chat-1 = I only brought one loaf, and now I know every gull by name.
harbour-bakery-chat-2 = Salt water, all this? And nobody has added flour?
harbour-library-chat-1 = I have read everything about sailing. Which end is the front?
harbour-library-chat-2 = I stepped out of a wardrobe and here I was. Most instructive.
harbour-ice-rink-chat-1 = All that water, and none of it frozen. What a waste!
harbour-ice-rink-chat-2 = Give me two fridges and I'll skate you to the lighthouse.
harbour-building-site-chat-1 = Biggest hole I ever saw, and they've let it fill with water.
harbour-building-site-chat-2 = No bites. I've had a few out of the pier, mind.
harbour-parcel-depot-chat-1 = Last house on the round. I have been looking forward to it.
harbour-parcel-depot-chat-2 = If you see a letter lying about, it is resting. Do pick it up.
harbour-theatre-chat-1 = I am being a figurehead, darling. It is a silent part.
harbour-theatre-chat-2 = That sunrise! Who does your lighting?
harbour-manor-chat-1 = My yacht, old chap. It was bigger in the catalogue.
harbour-manor-chat-2 = One oar. One sees a great deal of the same view.
