### The Library. docs/levels.md says when each line is spoken.

town-library-name = Library
town-library-lit = The Library is lit
town-library-client = Professor Quill

town-library-request = My wardrobes have come. Do not be alarmed by what is at the back.
town-library-thanks = Proved, and in print! I could hoot, if it were allowed in here.
town-library-greeting = I took the short way to breakfast, and came out wearing a coat.
town-library-farewell = This is going in the town's history.
town-library-job-request = I ordered one small book. These appear to be its footnotes.
town-library-job-thanks = All correctly shelved. I shall cite you.

town-library-story-1 = I study wardrobes. In at one, out at the other. Nobody knows why.
town-library-story-2 = Chapter one of my treatise: Where Did My Sandwich Go?
town-library-story-3 = The sandwich has turned up, in the other wardrobe.
town-library-story-4 = My colleagues said that it was only coats. Ha!
town-library-story-5 = I have given you a footnote.
town-library-story-6 = I looked in, and saw the back of an owl. Most distinguished.
town-library-story-7 = The footnote has become a chapter. I cannot wait to learn how it ends.
town-library-story-8 = Which was to be proved! Step outside. By the door, for once.
town-library-extra-1 = That belongs in the appendix, under Feats.

town-library-unpacking-1 = Item: one { $furniture }. Duly catalogued.
town-library-unpacking-2 = The { $furniture }. Shelved for good.
town-library-unpacking-3 = Ah, the { $furniture }. I feared it was on loan.

town-library-furniture-book-trolley = book trolley
town-library-furniture-bookcase = bookcase
town-library-furniture-card-index = card index
town-library-furniture-desk = desk
town-library-furniture-globe = globe
town-library-furniture-reading-chair = reading chair
