### The Carpet Shop. docs/levels.md says when each line is spoken.

harbour-carpet-shop-name = Carpet Shop
harbour-carpet-shop-lit = The Carpet Shop is lit
harbour-carpet-shop-client = Miss Tassel

harbour-carpet-shop-request = Bare boards, darling! I can hardly bear to look.
harbour-carpet-shop-thanks = Divine! And that little mat? It says Welcome. You will see whose it is.
harbour-carpet-shop-greeting = Wipe your feet, darling. No, not on that one. Nor that.
harbour-carpet-shop-farewell = Do look down when you reach your door, darling.

harbour-carpet-shop-story-1 = It is all my own wool, you know. It was a chilly spring.
harbour-carpet-shop-story-2 = I have a secret order to weave. One mat, very small.
harbour-carpet-shop-story-3 = It must be orange. Orange! I had to lie down.
harbour-carpet-shop-story-4 = Stand still, darling. I am only matching your hat.
harbour-carpet-shop-story-5 = I ran out of wool for the mat. Do not look at my back.
harbour-carpet-shop-story-6 = Who is it for? Nobody. What size are your boots?
harbour-carpet-shop-story-7 = The last knot is tied! Outside, darling, and admire me.
harbour-carpet-shop-extra-1 = I could spit! With us, that is the highest praise.

harbour-carpet-shop-unpacking-1 = My { $furniture }! Mind the fringe, darling.
harbour-carpet-shop-unpacking-2 = The { $furniture }! It clashes with everything, on purpose.
harbour-carpet-shop-unpacking-3 = Oh, the { $furniture }. I wept when we packed it.

harbour-carpet-shop-furniture-cushions = heap of cushions
harbour-carpet-shop-furniture-samovar = samovar
harbour-carpet-shop-furniture-sewing-machine = sewing machine
harbour-carpet-shop-furniture-spinning-wheel = spinning wheel
harbour-carpet-shop-furniture-till = till
harbour-carpet-shop-furniture-yarn-basket = yarn basket
