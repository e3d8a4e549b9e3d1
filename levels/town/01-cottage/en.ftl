### The Cottage. docs/levels.md says when each line is spoken.

town-cottage-name = Cottage
town-cottage-lit = The Cottage is lit
town-cottage-client = Mrs Bramble

town-cottage-request = There you are, dear! It only needs a push or two.
town-cottage-thanks = Every last teacup in its place. Do stay for a slice of cake, dear!
town-cottage-greeting = The kettle is always on for you, dear.
town-cottage-farewell = Come in, dear. We have kept a chair for you.
town-cottage-job-request = Just a few boxes from the attic, dear. I shall put the kettle on.
town-cottage-job-thanks = All tidy, and the tea is still hot. Thank you, dear!

town-cottage-story-1 = I shall put the kettle on, once we find it.
town-cottage-story-2 = We are the first in town, you know. It is ever so dark.
town-cottage-story-3 = That was not the kettle either.
town-cottage-story-4 = I hear a baker has taken the shop next door.
town-cottage-story-5 = I think I shall bake a cake, for when you are done.
town-cottage-story-6 = No kettle yet. The cake is rising nicely.
town-cottage-story-7 = Only one more room. It must be in there.
town-cottage-story-8 = The kettle! In my handbag all along. Come and see the lamps.
town-cottage-extra-1 = You did not have to, dear, but I am glad you did.
town-cottage-extra-2 = I had quite given up on that room.

town-cottage-unpacking-1 = Oh, my { $furniture }! I had missed it.
town-cottage-unpacking-2 = So that is where the { $furniture } got to.
town-cottage-unpacking-3 = The { $furniture }, and not a scratch, dear.

town-cottage-furniture-armchair = armchair
town-cottage-furniture-bathtub = bathtub
town-cottage-furniture-bed = bed
town-cottage-furniture-bookcase = bookcase
town-cottage-furniture-sewing-machine = sewing machine
town-cottage-furniture-stove = stove
town-cottage-furniture-teapot = teapot
town-cottage-furniture-television = television
