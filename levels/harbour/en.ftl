### The harbour's map.

harbour-name = Harbour
