### The Bakery's cellar. docs/levels.md says when each line is spoken.

maze-client = Inspector Nibbs
maze-request = I inspect the cheese down here. Not a word to the baker: he has no idea.
maze-greeting = It is official now. I have a badge. It was a cracker, so I have half a badge.
maze-farewell = He knew all along! Bruno puts out the cheese, and chalks the numbers. I start on Monday.
maze-job-request = A new cheese has come in, and it will not inspect itself. Lead on!
maze-job-thanks = Inspected, approved and, I regret to say, gone. Same time tomorrow?

maze-the-standard-maze-name = The standard maze
maze-the-standard-maze-opening = Nibbs, Cheese Inspector. You steer, and I sniff.
maze-the-standard-maze-story-1 = Cheddar. It passes. Hush, now! Those footsteps are Bruno Crumb, the baker.

maze-clue-mazes-name = Clue mazes
maze-clue-mazes-opening = Somebody has chalked numbers on my floor.
maze-clue-mazes-story-1 = Brie. It passes. I had to test all of it, to be fair.
maze-clue-mazes-story-2 = Who chalks these numbers? The paw is enormous.
maze-clue-mazes-story-3 = Edam. It was left on a saucer. Careless of him.
maze-clue-mazes-story-4 = This one came with a napkin. A very small napkin.
maze-clue-mazes-story-5 = Bruno is humming overhead. He suspects nothing.
maze-clue-mazes-story-6 = Emmental. Somebody has inspected parts of it already.
maze-clue-mazes-story-7 = I sneezed, and the ceiling said “Bless you”. Old houses do that.
maze-clue-mazes-story-8 = Stilton, and one grape. Who loses ONE grape?
maze-clue-mazes-story-9 = He has just asked, loudly, whether anyone likes Gouda. I nodded.
maze-clue-mazes-story-10 = Gouda! What luck. I really am a master of stealth.

maze-in-the-dark-name = In the dark
maze-in-the-dark-opening = The back cellar. No chalk here, only my nose.
maze-in-the-dark-story-1 = Found it by smell. The walls I found by nose as well.
maze-in-the-dark-story-2 = I am not afraid of the dark. My whiskers always do that.
maze-in-the-dark-story-3 = Somebody has tied little cushions to the corners.
maze-in-the-dark-story-4 = That one was a candle. It does not pass.
maze-in-the-dark-story-5 = Bruno dropped a tiny scarf through the hatch. My size! Clumsy bear.
maze-in-the-dark-story-6 = The ceiling says that I am getting warmer.
maze-in-the-dark-story-7 = I begin to suspect that somebody suspects something.
maze-in-the-dark-story-8 = A note: “One more, Inspector.” How does it know my rank?
maze-in-the-dark-story-9 = A whole wheel, with my name on it in currants. The hatch is opening…
