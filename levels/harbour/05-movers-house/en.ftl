### Mr. Mover's House. docs/levels.md says when each line is spoken.

harbour-movers-house-name = Mr. Mover's House
harbour-movers-house-lit = Mr. Mover's House is lit
harbour-movers-house-client = Fragile the cat

harbour-movers-house-request = I have chosen this house. You may live in it too. Bring the boxes.
harbour-movers-house-thanks = That was the last box, and it was yours. Once you are home, you stay.
harbour-movers-house-greeting = You are late. I have been sitting in your chair to keep it warm.
harbour-movers-house-farewell = Come in and shut the door. We are home.

harbour-movers-house-story-1 = Fragile. It was on the box they found me in. You carried it level.
harbour-movers-house-story-2 = These were at the back of the van all along. They have your name on.
harbour-movers-house-story-3 = The van is empty. Go outside. I am not purring, it is the pipes.

harbour-movers-house-unpacking-1 = Your { $furniture }. That is to say, my { $furniture }.
harbour-movers-house-unpacking-2 = The { $furniture }. I shall sleep on that.
harbour-movers-house-unpacking-3 = Yes, yes, the { $furniture }. Keep the box.

harbour-movers-house-furniture-cat-basket = cat basket
harbour-movers-house-furniture-easy-chair = easy chair
harbour-movers-house-furniture-fireplace = fireplace
harbour-movers-house-furniture-hat-stand = hat stand
harbour-movers-house-furniture-sack-barrow = sack barrow
harbour-movers-house-furniture-tea-table = tea table
