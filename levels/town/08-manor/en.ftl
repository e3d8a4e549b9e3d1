### The Manor. docs/levels.md says when each line is spoken.

town-manor-name = Manor
town-manor-lit = The Manor is lit
town-manor-client = Lord Brock

town-manor-request = Three firms have given up on this house. I hear you won't.
town-manor-thanks = Splendid! The old place is a home again. This calls for a party, with the whole town.
town-manor-greeting = The door is open, old chap. Any time.
town-manor-farewell = You are expected at the Cottage. We all are.
town-manor-job-request = More heirlooms have turned up. One never knows where from.
town-manor-job-thanks = Capital work. One is very nearly moved.

town-manor-story-1 = Hm. The first firm got that far, too.
town-manor-story-2 = This is where the first firm left. One of them cried.
town-manor-story-3 = Nobody has lived here since I was a cub.
town-manor-story-4 = That is further than the second firm got.
town-manor-story-5 = I learned to slide in that corridor. I had forgotten.
town-manor-story-6 = The third firm may still be in here somewhere.
town-manor-story-7 = One room left. I find that I have dust in my eye.
town-manor-story-8 = By Jove, you have done it. Let us see it from the lawn.
town-manor-extra-1 = I did not know that I had that room.
town-manor-extra-2 = Ah, there is the third firm. Do let them out.

town-manor-unpacking-1 = Good heavens, the { $furniture }.
town-manor-unpacking-2 = Great-aunt's { $furniture }. Hideous.
town-manor-unpacking-3 = The { $furniture }. I had hoped it was lost.

town-manor-furniture-armour = armour
town-manor-furniture-dining-table = dining table
town-manor-furniture-four-poster = four poster
town-manor-furniture-tall-clock = tall clock
town-manor-furniture-throne = throne
town-manor-furniture-vase = vase
