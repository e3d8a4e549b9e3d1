### The Fish Market. docs/levels.md says when each line is spoken.

harbour-fish-market-name = Fish Market
harbour-fish-market-lit = The Fish Market is lit
harbour-fish-market-client = Skipper Tusk

harbour-fish-market-request = Look lively, shipmate. The catch is getting warm.
harbour-fish-market-thanks = Shipshape! I'll put a pot of chowder by. There's a housewarming due, I hear.
harbour-fish-market-greeting = Did I ever tell you about the mover I met? This big, he was.
harbour-fish-market-farewell = Drop anchor, shipmate. This is your harbour.

harbour-fish-market-story-1 = Did I tell you of the one that got away? Long as my flipper.
harbour-fish-market-story-2 = Long as your van, that fish. Did I say flipper?
harbour-fish-market-story-3 = It towed me twice round the lighthouse. Wick saw it all.
harbour-fish-market-story-4 = Don't ask Wick.
harbour-fish-market-story-5 = It was a sardine. I let it go. It looked homesick.
harbour-fish-market-story-6 = Everyone needs a berth, even a sardine. All hands on deck!
harbour-fish-market-extra-1 = I'll tell this one for years, and I shan't need to stretch it.
harbour-fish-market-extra-2 = That room was as big as a whale. I was there.

harbour-fish-market-unpacking-1 = Ahoy, the { $furniture }!
harbour-fish-market-unpacking-2 = My old { $furniture }. It has been round the Horn twice.
harbour-fish-market-unpacking-3 = The { $furniture }. That smell will wear off.

harbour-fish-market-furniture-anchor = anchor
harbour-fish-market-furniture-aquarium = aquarium
harbour-fish-market-furniture-barrel = barrel
harbour-fish-market-furniture-chowder-pot = chowder pot
harbour-fish-market-furniture-lobster-pot = lobster pot
harbour-fish-market-furniture-scales = scales
