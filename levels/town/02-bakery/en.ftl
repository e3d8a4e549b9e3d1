### The Bakery. docs/levels.md says when each line is spoken.

town-bakery-name = Bakery
town-bakery-lit = The Bakery is lit
town-bakery-client = Bruno Crumb

town-bakery-request = It's like baking: everything goes in, in the right order.
town-bakery-thanks = The ovens are warm and the first loaf is yours. Careful, it's hot!
town-bakery-greeting = There is always a warm loaf here for you.
town-bakery-farewell = I have baked a cake as big as a box!
town-bakery-job-request = A delivery, and I am up to my elbows in dough. Would you?
town-bakery-job-thanks = Done to a turn! Take a bun. Take two.

town-bakery-story-1 = Good! I have a dough proving in the van, so on we go.
town-bakery-story-2 = I looked in on the dough. It has doubled.
town-bakery-story-3 = The dough has left its bowl.
town-bakery-story-4 = The dough has reached your driving seat. Sorry.
town-bakery-story-5 = A professor came by, and asked us to knead more quietly.
town-bakery-story-6 = One more room, and hurry. It has found the horn.
town-bakery-story-7 = Just in time! Help me get that dough to the oven.
town-bakery-extra-1 = That one was all puff pastry: layers on layers.
town-bakery-extra-2 = That is the cherry on top.

town-bakery-unpacking-1 = The { $furniture }! Still dusted with flour.
town-bakery-unpacking-2 = Ah, my { $furniture }. That sets like toffee.
town-bakery-unpacking-3 = Out comes the { $furniture }!

town-bakery-furniture-bread-rack = bread rack
town-bakery-furniture-cake = cake
town-bakery-furniture-cake-counter = cake counter
town-bakery-furniture-mixer = mixer
town-bakery-furniture-oven = oven
