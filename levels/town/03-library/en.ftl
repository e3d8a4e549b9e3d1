### The Library. docs/levels.md says when each line is spoken.

town-library-name = Library
town-library-lit = The Library is lit
town-library-client = Professor Quill

town-library-request = What is shelved stays shelved, so do think first.
town-library-thanks = All in order, from A to Z. I could hoot, if it were allowed in here.
town-library-greeting = Your chapter is the one most borrowed.
town-library-farewell = This is going in the town's history.

town-library-story-1 = That is A to C. I am writing the town's history, you know.
town-library-story-2 = D to F. Chapter one: a van arrives.
town-library-story-3 = G to I. Chapter two needs a villain. A corner, perhaps.
town-library-story-4 = J to L. I have given you a footnote.
town-library-story-5 = M to O. The footnote has become a chapter.
town-library-story-6 = P to R. Is that music, from across the river?
town-library-story-7 = S to V. I cannot wait to learn how it ends.
town-library-story-8 = W to Z! Step outside, where we may cheer.
town-library-extra-1 = That belongs in the appendix, under Feats.
town-library-extra-2 = I shall have to begin a second volume.

town-library-unpacking-1 = Item: one { $furniture }. Duly catalogued.
town-library-unpacking-2 = The { $furniture }. Shelved for good.
town-library-unpacking-3 = Ah, the { $furniture }. I feared it was on loan.

town-library-furniture-book-trolley = book trolley
town-library-furniture-bookcase = bookcase
town-library-furniture-card-index = card index
town-library-furniture-desk = desk
town-library-furniture-globe = globe
town-library-furniture-reading-chair = reading chair
