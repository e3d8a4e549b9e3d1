### The name of each chapter.

warp-sliding-name = Sliding
warp-arrows-name = Arrows
warp-choice-tiles-name = Choice tiles
warp-at-rest-name = At rest
warp-no-way-back-name = No way back
warp-loops-name = Loops
