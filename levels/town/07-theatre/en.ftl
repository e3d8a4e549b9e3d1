### The Theatre. docs/levels.md says when each line is spoken.

town-theatre-name = Theatre
town-theatre-lit = The Theatre is lit
town-theatre-client = Madame Vesper

town-theatre-request = We open tonight, darling, and the sofas are in the wings!
town-theatre-thanks = Bravo, darling! The stage is set, and the front row is yours.
town-theatre-greeting = My star! We are sold out until spring.
town-theatre-farewell = Take your bow, darling!
town-theatre-job-request = The props have come, and the curtain rises in an hour. Save me!
town-theatre-job-thanks = Bravo! The show goes on, and I owe it all to you.

town-theatre-story-1 = Such timing! Have you ever thought of the stage?
town-theatre-story-2 = My leading man has a cold. It is nothing.
town-theatre-story-3 = My leading man has lost his voice.
town-theatre-story-4 = My leading man has gone home. How tall are you?
town-theatre-story-5 = It is a small part. You come on and push a sofa.
town-theatre-story-6 = I have rewritten it. Three acts, all sofa.
town-theatre-story-7 = Lord Brock is in the front row. Places, darling!
town-theatre-story-8 = They are on their feet! Out you go, to the stage door.
town-theatre-extra-1 = An encore! They are throwing cushions.
town-theatre-extra-2 = The critics wept, darling. Wept.

town-theatre-unpacking-1 = Enter the { $furniture }!
town-theatre-unpacking-2 = The { $furniture }, darling! We toured together.
town-theatre-unpacking-3 = The { $furniture }. Such presence.

town-theatre-furniture-costumes = costumes
town-theatre-furniture-dressing-table = dressing table
town-theatre-furniture-drums = drums
town-theatre-furniture-gramophone = gramophone
town-theatre-furniture-harp = harp
town-theatre-furniture-piano = piano
