### The Ice Rink. docs/levels.md says when each line is spoken.

town-ice-rink-name = Ice Rink
town-ice-rink-lit = The Ice Rink is lit
town-ice-rink-client = Coach Pip

town-ice-rink-request = Starting is easy on ice. Stopping is the sport!
town-ice-rink-thanks = What a glide! What a finish! Full marks from every judge.
town-ice-rink-greeting = Here comes my champion! Knees bent!
town-ice-rink-farewell = A lap of honour! Off you go!
town-ice-rink-job-request = New kit has come in! Put it away, and call it a warm-up.
town-ice-rink-job-thanks = What a routine! I nearly swallowed my whistle.

town-ice-rink-story-1 = Three out of ten. Arms out, chin up!
town-ice-rink-story-2 = Four out of ten. You wobble with feeling.
town-ice-rink-story-3 = Five! I have entered you for the regionals.
town-ice-rink-story-4 = Six! Did I mention that the regionals are tonight?
town-ice-rink-story-5 = Seven! I am sewing sequins on your hat.
town-ice-rink-story-6 = Eight! The builders have stopped work to watch.
town-ice-rink-story-7 = Nine! One more routine. Breathe.
town-ice-rink-story-8 = Ten! Ten! Get out there and wave!
town-ice-rink-extra-1 = Eleven! They don't even make a card for that.
town-ice-rink-extra-2 = I have nothing left to teach you.

town-ice-rink-unpacking-1 = The { $furniture } sticks the landing!
town-ice-rink-unpacking-2 = And it's the { $furniture }, folks!
town-ice-rink-unpacking-3 = The { $furniture }! I hope it likes the cold.

town-ice-rink-furniture-cocoa-urn = cocoa urn
town-ice-rink-furniture-jukebox = jukebox
town-ice-rink-furniture-resurfacer = resurfacer
town-ice-rink-furniture-skate-rack = skate rack
town-ice-rink-furniture-trophy-stand = trophy stand
