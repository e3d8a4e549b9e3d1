### The name of each chapter.

odd-jobs-small-jobs-name = Small jobs
odd-jobs-the-lock-name = The lock
odd-jobs-building-walls-name = Building walls
odd-jobs-homes-in-the-way-name = Homes in the way
odd-jobs-spare-homes-name = Spare homes
odd-jobs-the-big-move-name = The big move
odd-jobs-tricky-floors-name = Tricky floors
odd-jobs-old-addresses-name = Old addresses
odd-jobs-return-visits-name = Return visits
