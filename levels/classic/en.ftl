### The name of each chapter.

classic-no-lock-name = No lock
classic-passing-through-name = Passing through
classic-parking-name = Parking
classic-out-and-back-name = Out and back
classic-knots-name = Knots
