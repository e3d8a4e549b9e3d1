### Percy's lost letters. All are to Mr. Mover, and have gone astray because he has no address.

letters-name = Letters
letters-title = Lost letters: { $found } of { $total }
letters-envelope =
    { $is_found ->
        [yes] Letter { $number }
       *[no] Letter { $number }, still lost
    }
letters-address = To Mr. Mover, The Van, wherever it is
letters-still-lost = This one is still lost. { $client } remembers seeing an envelope on the floor.
letters-found = A lost letter! It has your name on it.
letters-read = Read it

# The clients write in their order along the road, from Mrs Bramble to Keeper Wick.
letters-text =
    { $number ->
        [1] I saw your lamp on in the van again last night, dear. You carry everybody’s bed but your own. Where do you go when the boxes are done? I should like to know where to send the jam.
        [2] Mrs Bramble says that you sleep in the van. I dropped a whole tray of buns. We are holding a meeting about it, and it is a secret, so please do not read this.
        [3] I have searched the records for your address, and find only “on his way”. I did come across a small house past the lighthouse, empty these forty years. A mere footnote. Think nothing of it.
        [4] Quick question, for no reason at all! How tall are you with the hat on? It is not for a door!
        [5] Had a job on past the lighthouse. Roof, mostly, and the bits that hold it up. The client doesn’t know, which is how I like them. Would you want a window facing the sea? Too late, it’s in.
        [6] Official notice. Regulations require an address to stand still, so I could not deliver these. I have not lost them. I have merely put them down where you were bound to be working.
        [7] Darling, I have been asked to act as if nothing were going on, and it is the role of my life. My second-best curtains have gone to a good home. I cannot say whose. You will adore them.
        [8] Old chap, it turns out that I own a small house. Frightful nuisance. I have signed it over to a fellow I know, who never sits down. The key is under the mat, or will be when there is a mat.
        [9] There is a mat. I wove it myself, and it has just one word on it. I measured your boots while you were pushing.
        [10] Shipmate, a cat has moved into that house we are not to mention. She sits in the window every night, watching the road for a van. I leave her a herring. It is not me that she is waiting for.
        [11] Everyone has been in training! We were going to carry YOUR boxes for once! We tried one! How do you DO it?! They are still in the van!
       *[12] A light is only there to show somebody the way home, youngster. Mine has been pointing at your door since Tuesday. It is the last house on the road. We shall all be there.
    }
