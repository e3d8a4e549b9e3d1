### What each game tells of itself. A caption stands above a level's title, a goal on the menu, and the rules in one
### line where the legend has no room.

guide-mover-caption = Mover rules
guide-mover-goal = Push every box home. Once it is home, it stays.
guide-mover-rules = Move with the arrows. Push every box to a home, where it locks. No pulling.
guide-mover-won = Every box is home.
guide-classic-caption = Classic rules
guide-classic-goal = Push every box home. Classic Sokoban: no lock.
guide-classic-rules = Move with the arrows. Push every box to a home. No pulling, and no lock.
guide-warp-caption = Warp
guide-warp-goal = Slide over ice and arrows to reach the flag.
guide-warp-rules = Slide to the flag. Arrows on the ice turn you; rings, boxes and edges stop you.
guide-warp-won = You reached the flag.
guide-maze-caption = Maze
guide-maze-goal = Lead the mouse to the cheese, past hidden walls.
guide-maze-rules = Arrow keys lead the mouse to the cheese. Walls are hidden until you bump them.
guide-maze-won = The mouse has its cheese.
guide-maze-gold = You did what it asks: no wasted move.
guide-maze-no-gold = The gold star asks for no wasted move.
guide-clue-maze-caption = Clue maze
guide-clue-maze-rules = Reach the cheese with no bump. Numbers count hidden walls. Click a side to mark it.
guide-clue-maze-gold = You did what it asks: no bumps.
guide-clue-maze-no-gold = The gold star asks for no bumps.
guide-house = A Mr. Mover room with ice, arrows, a hole or a sofa.
guide-parcels-kind = A Mr. Mover room with parcels, which change it as they unpack.

## What Shift with an arrow does.

guide-shift-run = Run
guide-shift-preview = Preview
guide-shift-mark = Mark

## Each line stands beside a picture of a tile. The brief ones share one line, in a room with several elements.

legend-push = Push one box at a time. There is no pulling.
legend-home = Bring every box to a home.
legend-spare-home = A spare home may stay empty.
legend-ice = You and boxes slide on ice. You do not slide after a push.
legend-ice-brief = Ice makes things slide.
legend-belt = An arrow sends you or a box its own way.
legend-belt-brief = Arrows turn a slide.
legend-hole = A box fills a hole, and counts as home.
legend-hole-brief = A box fills a hole.
legend-sofa = Push a sofa by either half, onto two homes. It never slides.
legend-sofa-brief = A sofa needs two homes.
legend-carpet = Carpet plays as plain floor.
legend-carpet-brief = Carpet is floor.
legend-wardrobe = Once both are home, two wardrobes make a door.
legend-wardrobe-brief = Wardrobes are doors.
legend-rug = A rug rolls out into floor, up to a wall or locked box.
legend-rug-brief = Rugs roll out.
legend-fridge = Once home, a fridge lays ice ahead. Things slide on it.
legend-fridge-brief = Fridges lay ice.
legend-treadmill = Once home, a treadmill lays arrows ahead.
legend-treadmill-brief = Treadmills lay arrows.
legend-lock = A box on a home locks for good.
legend-no-lock = A box on a home can still be pushed on.
legend-finish = Finish: slide onto it to win.
legend-start = Start: you slide over it, as over plain ice.
legend-arrow = Arrow: turns your slide.
legend-choice = Choice: stops you, to pick a new way.
legend-block = Box: stops your slide.
legend-cheese = Lead the mouse to the cheese.
legend-hidden-walls = Walls are hidden until you bump into them.
legend-maze-gold = For gold, never bump a wall twice or walk in circles.
legend-reasoning = Reach the cheese with no bump, by reasoning.
legend-clue = A number counts its room's hidden inner walls.
legend-marks = Click a side to mark it: wall, open, or neither.
