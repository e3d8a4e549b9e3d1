### The town's map.

town-name = Town

## What each resident says to a click, by turns. The middle of an id is the key of their building.

town-cottage-chat-1 = That chair is yours whenever your feet want it, dear.
town-cottage-chat-2 = Do you sleep in that van? You do, don't you. Take a scone.
town-bakery-chat-1 = A mouse in my cellar? No, no. That is my cheese inspector.
town-bakery-chat-2 = I tried a square loaf. It stacks, but it won't roll.
town-library-chat-1 = I went in for a cardigan and came out in the attic.
town-library-chat-2 = Somebody has shelved the cat under Fiction.
town-ice-rink-chat-1 = Lessons on the pond! First we fall over, then we do it in style.
town-ice-rink-chat-2 = Walking! So this is what it's like. It's very slow.
town-building-site-chat-1 = I've counted the holes. One short. Somebody's had it.
town-building-site-chat-2 = Nice bridge, that. I'd have used more sticks.
town-parcel-depot-chat-1 = There is no hole in my bag. It is ventilation.
town-parcel-depot-chat-2 = Everyone has an address now but you. Most irregular.
town-theatre-chat-1 = No autographs, darling. Oh, very well. Where?
town-theatre-chat-2 = The sofa had better reviews than I did.
town-manor-chat-1 = Found another room this morning. There was an aunt in it.
town-manor-chat-2 = Forty rooms, old chap, and we all sit in the kitchen.
town-fish-market-chat-1 = Call this a river? I've wrung more out of my socks.
town-fish-market-chat-2 = There's a trout under here as long as the bridge. Longer, yesterday.
town-gym-chat-1 = Ran all the way up here! Well. Had a lift.
town-gym-chat-2 = Lift with the knees, champ! What do you mean, you only push?
