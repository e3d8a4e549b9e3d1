### The Lighthouse. docs/levels.md says when each line is spoken.

harbour-lighthouse-name = Lighthouse
harbour-lighthouse-lit = The Lighthouse is lit
harbour-lighthouse-client = Keeper Wick

harbour-lighthouse-request = No hurry, youngster. The lamp has only been out since I was ninety.
harbour-lighthouse-thanks = There. Now follow the beam. That little dark house has your name on it.
harbour-lighthouse-greeting = I have started back down the stairs. Expect me by spring.
harbour-lighthouse-farewell = I shall leave the light on for you.

harbour-lighthouse-story-1 = Two hundred stairs. You go ahead. I set off in March.
harbour-lighthouse-story-2 = I was born moved in, you know. It saves on boxes.
harbour-lighthouse-story-3 = Tusk's fish? I saw it. I needed the telescope.
harbour-lighthouse-story-4 = Halfway up. I left a cup of tea here once. It should be cool by now.
harbour-lighthouse-story-5 = From here I watched the town light up. Window by window.
harbour-lighthouse-story-6 = Each night, one van parked in the lane. With someone asleep in it.
harbour-lighthouse-story-7 = You have carried everyone's home but your own, youngster.
harbour-lighthouse-story-8 = The top, and I have a match. Go out, and see where it points.
harbour-lighthouse-extra-1 = I had put that room off for sixty years. That has quite made my century.

harbour-lighthouse-unpacking-1 = The { $furniture }. I only just packed that. Forty years ago.
harbour-lighthouse-unpacking-2 = Ah. The { $furniture }. Give me a moment to be pleased.
harbour-lighthouse-unpacking-3 = My { $furniture }. Younger than me, and it creaks more.

harbour-lighthouse-furniture-bell = ship's bell
harbour-lighthouse-furniture-foghorn = foghorn
harbour-lighthouse-furniture-great-lamp = great lamp
harbour-lighthouse-furniture-rocking-chair = rocking chair
harbour-lighthouse-furniture-ship-in-a-bottle = ship in a bottle
harbour-lighthouse-furniture-telescope = telescope
