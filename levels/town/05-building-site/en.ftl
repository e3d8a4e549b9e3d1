### The Building Site. docs/levels.md says when each line is spoken.

town-building-site-name = Building Site
town-building-site-lit = The Building Site is lit
town-building-site-client = Chief Birch

town-building-site-request = Mind the holes. We haven't got round to the floors.
town-building-site-thanks = Solid ground, and ahead of time. You can join my crew any day.
town-building-site-greeting = Not a creak in those floors. Good work.
town-building-site-farewell = Solid work, from the ground up.
town-building-site-job-request = This lot got dropped in the wrong place. Shift it for us?
town-building-site-job-thanks = Square and level. That's a proper day's work.

town-building-site-story-1 = The inspector comes on Friday. Plenty of time.
town-building-site-story-2 = Turns out it's Friday.
town-building-site-story-3 = He's at the gate. I've sent him for a hard hat.
town-building-site-story-4 = He's back. I've sent him for a harder one.
town-building-site-story-5 = He's jumping on your floors. They're holding.
town-building-site-story-6 = He wants to see one more room. Look busy.
town-building-site-story-7 = Passed! Come out and watch us switch on the power.
town-building-site-extra-1 = That wasn't even on the plans.

town-building-site-unpacking-1 = That's the { $furniture }. It's going nowhere now.
town-building-site-unpacking-2 = So that's who had the { $furniture }.
town-building-site-unpacking-3 = One { $furniture }, bolted down.

town-building-site-furniture-cement-mixer = cement mixer
town-building-site-furniture-generator = generator
town-building-site-furniture-stepladder = stepladder
town-building-site-furniture-wheelbarrow = wheelbarrow
town-building-site-furniture-workbench = workbench
