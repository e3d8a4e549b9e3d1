### The town's map.

town-name = Town
