### The Parcel Depot. docs/levels.md says when each line is spoken.

town-parcel-depot-name = Parcel Depot
town-parcel-depot-lit = The Parcel Depot is lit
town-parcel-depot-client = Postmaster Percy

town-parcel-depot-request = Everything here follows the arrows. Regulations!
town-parcel-depot-thanks = Signed, sealed and delivered. First class, Mr. Mover, first class!
town-parcel-depot-greeting = Nothing for you today but my thanks.
town-parcel-depot-farewell = Last delivery: one mover, to the Cottage.
town-parcel-depot-job-request = The morning post has come all at once. Could you sort it?
town-parcel-depot-job-thanks = Signed, sealed and delivered. First class!

town-parcel-depot-story-1 = Now, I have one letter with a smudged address.
town-parcel-depot-story-2 = The name on it begins with M. Not the Manor: I asked.
town-parcel-depot-story-3 = Not Madame Vesper either. She only takes flowers.
town-parcel-depot-story-4 = Not Mrs Bramble. It says “Mr”.
town-parcel-depot-story-5 = The second line says “The Van”. Most irregular.
town-parcel-depot-story-6 = Who in this town lives in a van? Do keep an eye out.
town-parcel-depot-story-7 = I shall steam it open after the next room.
town-parcel-depot-story-8 = It is for you! A party, when the town is lit. Come outside.
town-parcel-depot-extra-1 = I shall have to write a regulation for that.
town-parcel-depot-extra-2 = You ought to be on a stamp.

town-parcel-depot-unpacking-1 = Contents: { $furniture }. No returns.
town-parcel-depot-unpacking-2 = Received: the { $furniture }. Sign here.
town-parcel-depot-unpacking-3 = The { $furniture }, stamped and filed.

town-parcel-depot-furniture-luggage = luggage
town-parcel-depot-furniture-mail-sacks = mail sacks
town-parcel-depot-furniture-postbox = postbox
town-parcel-depot-furniture-scales = scales
town-parcel-depot-furniture-sorting-rack = sorting rack
