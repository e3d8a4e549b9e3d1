### The pond. docs/levels.md says when each line is spoken.

warp-client = { town-ice-rink-client }
warp-request = Skating lessons! Six of them, and then the Winter Gala. Bring your own knees.
warp-greeting = My star pupil! The ducks keep asking when you are on again.
warp-farewell = A confession: I have never skated in my life. I go on my tummy. Will you give me lessons?
warp-job-request = Fresh ice, fresh routine! Get to the flag before the ducks do.
warp-job-thanks = Lovely edges! Same time tomorrow, and bring bread for the judges.

warp-sliding-name = Sliding
warp-sliding-opening = Welcome to the pond! Lesson one: setting off.
warp-sliding-story-1 = You stayed up! Most of my pupils do that one sitting down.
warp-sliding-story-2 = The ducks have come to watch. Ignore them. They are very critical.
warp-sliding-story-3 = Stopping by crashing is still stopping.
warp-sliding-story-4 = Show you how? Not today. My skates are being sharpened.
warp-sliding-story-5 = One duck has held up a two. It is out of ten, I'm afraid.
warp-sliding-story-6 = Arms out! No, you are not carrying a wardrobe.
warp-sliding-story-7 = Lesson one is passed! I have put you down for the Winter Gala.

warp-arrows-name = Arrows
warp-arrows-opening = Lesson two: corners. You get no say in them.
warp-arrows-story-1 = I painted those arrows myself. Some of them on purpose.
warp-arrows-story-2 = Lean into the turn! The other into.
warp-arrows-story-3 = That scream was very nearly in time with the music.
warp-arrows-story-4 = Me? I would love to, but my skates are at the cleaner's.
warp-arrows-story-5 = The ducks have gone up to a four. One was holding it for a friend.
warp-arrows-story-6 = You went round that corner before your hat did.
warp-arrows-story-7 = Corners are passed! The Gala has sold its first ticket. To me.

warp-choice-tiles-name = Choice tiles
warp-choice-tiles-opening = Lesson three: stopping on purpose.
warp-choice-tiles-story-1 = You stopped, and nothing broke! How did it feel?
warp-choice-tiles-story-2 = When you stop, strike a pose. Not that one.
warp-choice-tiles-story-3 = The ducks have formed a committee.
warp-choice-tiles-story-4 = My skates? A heron has borrowed them.
warp-choice-tiles-story-5 = I have chosen your music. It is mostly tuba.
warp-choice-tiles-story-6 = The committee gives you a five, and asks if there is any bread.
warp-choice-tiles-story-7 = Stopping is passed! Now, about your costume.

warp-at-rest-name = At rest
warp-at-rest-opening = Lesson four: standing still, with attitude.
warp-at-rest-story-1 = The arrow said go, and you said no. That is artistry!
warp-at-rest-story-2 = Hold still while I measure you. Do you like feathers?
warp-at-rest-story-3 = You are going as a swan. A swan in a woolly hat.
warp-at-rest-story-4 = A real swan has heard about it, and would like a word.
warp-at-rest-story-5 = A demonstration? With this ankle? Penguins do have ankles.
warp-at-rest-story-6 = The swan has joined the judges. This is a setback.
warp-at-rest-story-7 = Passed! And the swan blinked first.

warp-no-way-back-name = No way back
warp-no-way-back-opening = Lesson five: commitment. The posters are up.
warp-no-way-back-story-1 = Never look back! Partly for style, and partly because of the swan.
warp-no-way-back-story-2 = The whole town is coming. Bruno is baking for the judges.
warp-no-way-back-story-3 = That is not bribery. It is catering.
warp-no-way-back-story-4 = The heron has brought my skates back. Quick, hide them.
warp-no-way-back-story-5 = A seven from the ducks! With their mouths full!
warp-no-way-back-story-6 = Nervous? Good. I have been moulting since Tuesday.
warp-no-way-back-story-7 = Passed! Light the lanterns. The Gala is tonight.

warp-loops-name = Loops
warp-loops-opening = The Gala! Spins, and how to get out of them.
warp-loops-story-1 = Round, round and OUT! The last pupil is still going.
warp-loops-story-2 = Hear that? It is the crowd. And the tuba.
warp-loops-story-3 = Your tail has come off. Keep smiling!
warp-loops-story-4 = An eight! A nine! A duck has fainted!
warp-loops-story-5 = The swan is weeping. He says that it is the cold.
warp-loops-story-6 = One last figure. Think of everything that I never showed you.
warp-loops-story-7 = Tens all round! Take your bow. Then I have something to tell you.
