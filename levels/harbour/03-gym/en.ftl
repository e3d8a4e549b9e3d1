### The Gym. docs/levels.md says when each line is spoken.

harbour-gym-name = Gym
harbour-gym-lit = The Gym is lit
harbour-gym-client = Coach Hopkins

harbour-gym-request = Knees up, champ! You push, I shout. Teamwork!
harbour-gym-thanks = Personal best! Now the hardest drill of all, champ: a sit down.
harbour-gym-greeting = Rest day, champ? I have done nine hundred in a row.
harbour-gym-farewell = Last lap, champ! Feet up! That's an order!

harbour-gym-story-1 = Warm-up done! I'd show you how, but I am holding the whistle.
harbour-gym-story-2 = Feel the burn! I can feel it from here.
harbour-gym-story-3 = Me, hop? Any time I like. Not today. Wrong shorts.
harbour-gym-story-4 = How many boxes is that, champ? And you never once sat down?
harbour-gym-story-5 = All right. I have never hopped. It looks so high.
harbour-gym-story-6 = That little jump when a box goes home? Was that me?
harbour-gym-story-7 = I hopped! I have been hopping all along! Outside, and watch!
harbour-gym-extra-1 = Extra reps! Gold, champ! I have swallowed my whistle.

harbour-gym-unpacking-1 = The { $furniture }! Lift with your knees!
harbour-gym-unpacking-2 = One { $furniture }! And breathe!
harbour-gym-unpacking-3 = My { $furniture }! Good as new. Never used.

harbour-gym-furniture-ball-cart = ball cart
harbour-gym-furniture-barbell = barbell
harbour-gym-furniture-podium = podium
harbour-gym-furniture-pommel-horse = pommel horse
harbour-gym-furniture-punchball = punchball
harbour-gym-furniture-water-cooler = water cooler
