//! Who is moving into each building, and what they say. The tips of its rooms are in the same voice.

use super::Building;

pub struct Client {
    pub name: &'static str,
    /// In the town, until the building is finished.
    pub request: &'static str,
    /// When a box is unpacked, with `{}` for the furniture. None praises the place, since the push may be a mistake.
    pub on_unpacking: [&'static str; 3],
    /// A line for each main room won, in whatever order. The last one calls the mover outside.
    pub story: [&'static str; Building::MAIN_ROOMS],
    /// A line for each of the extra rooms.
    pub on_extra_rooms: [&'static str; 2],
    /// When the building lights up.
    pub thanks: &'static str,
    /// In the town, from then on.
    pub greeting: &'static str,
    /// As the van goes by in the ending.
    pub farewell: &'static str,
}

impl Building {
    pub fn client(self) -> &'static Client {
        match self {
            Building::Cottage => &MRS_BRAMBLE,
            Building::Bakery => &BRUNO_CRUMB,
            Building::Library => &PROFESSOR_QUILL,
            Building::IceRink => &COACH_PIP,
            Building::BuildingSite => &CHIEF_BIRCH,
            Building::ParcelDepot => &POSTMASTER_PERCY,
            Building::Theatre => &MADAME_VESPER,
            Building::Manor => &LORD_BROCK,
        }
    }
}

const MRS_BRAMBLE: Client = Client {
    name: "Mrs Bramble",
    request: "There you are, dear! It only needs a push or two.",
    on_unpacking: [
        "Oh, my {}! I had missed it.",
        "So that is where the {} got to.",
        "The {}, and not a scratch, dear.",
    ],
    story: [
        "I shall put the kettle on, once we find it.",
        "We are the first in town, you know. It is ever so dark.",
        "That was not the kettle either.",
        "I hear a baker has taken the shop next door.",
        "I think I shall bake a cake, for when you are done.",
        "No kettle yet. The cake is rising nicely.",
        "Only one more room. It must be in there.",
        "The kettle! In my handbag all along. Come and see the lamps.",
    ],
    on_extra_rooms: ["You did not have to, dear, but I am glad you did.", "I had quite given up on that room."],
    thanks: "Every last teacup in its place. Do stay for a slice of cake, dear!",
    greeting: "The kettle is always on for you, dear.",
    farewell: "Come in, dear. We have kept a chair for you.",
};

const BRUNO_CRUMB: Client = Client {
    name: "Bruno Crumb",
    request: "It's like baking: everything goes in, in the right order.",
    on_unpacking: ["The {}! Still dusted with flour.", "Ah, my {}. That sets like toffee.", "Out comes the {}!"],
    story: [
        "Good! I have a dough proving in the van, so on we go.",
        "I looked in on the dough. It has doubled.",
        "Mrs Bramble has ordered a dozen buns already.",
        "The dough has left its bowl.",
        "The dough has reached your driving seat. Sorry.",
        "A professor came by, and asked us to knead more quietly.",
        "One more room, and hurry. It has found the horn.",
        "Just in time! Help me get that dough to the oven.",
    ],
    on_extra_rooms: ["That one was all puff pastry: layers on layers.", "That is the cherry on top."],
    thanks: "The ovens are warm and the first loaf is yours. Careful, it's hot!",
    greeting: "There is always a warm loaf here for you.",
    farewell: "I have baked a cake as big as a box!",
};

const PROFESSOR_QUILL: Client = Client {
    name: "Professor Quill",
    request: "What is shelved stays shelved, so do think first.",
    on_unpacking: [
        "Item: one {}. Duly catalogued.",
        "The {}. Shelved for good.",
        "Ah, the {}. I feared it was on loan.",
    ],
    story: [
        "That is A to C. I am writing the town's history, you know.",
        "D to F. Chapter one: a van arrives.",
        "G to I. Chapter two needs a villain. A corner, perhaps.",
        "J to L. I have given you a footnote.",
        "M to O. The footnote has become a chapter.",
        "P to R. Is that music, from across the river?",
        "S to V. I cannot wait to learn how it ends.",
        "W to Z! Step outside, where we may cheer.",
    ],
    on_extra_rooms: ["That belongs in the appendix, under Feats.", "I shall have to begin a second volume."],
    thanks: "All in order, from A to Z. I could hoot, if it were allowed in here.",
    greeting: "Your chapter is the one most borrowed.",
    farewell: "This is going in the town's history.",
};

const COACH_PIP: Client = Client {
    name: "Coach Pip",
    request: "Starting is easy on ice. Stopping is the sport!",
    on_unpacking: ["The {} sticks the landing!", "And it's the {}, folks!", "The {}! I hope it likes the cold."],
    story: [
        "Three out of ten. Arms out, chin up!",
        "Four out of ten. You wobble with feeling.",
        "Five! I have entered you for the regionals.",
        "Six! Did I mention that the regionals are tonight?",
        "Seven! I am sewing sequins on your hat.",
        "Eight! The builders have stopped work to watch.",
        "Nine! One more routine. Breathe.",
        "Ten! Ten! Get out there and wave!",
    ],
    on_extra_rooms: ["Eleven! They don't even make a card for that.", "I have nothing left to teach you."],
    thanks: "What a glide! What a finish! Full marks from every judge.",
    greeting: "Here comes my champion! Knees bent!",
    farewell: "A lap of honour! Off you go!",
};

const CHIEF_BIRCH: Client = Client {
    name: "Chief Birch",
    request: "Mind the holes. We haven't got round to the floors.",
    on_unpacking: ["That's the {}. It's going nowhere now.", "So that's who had the {}.", "One {}, bolted down."],
    story: [
        "Don't tell the inspector what the floors are made of.",
        "The inspector comes on Friday. Plenty of time.",
        "Turns out it's Friday.",
        "He's at the gate. I've sent him for a hard hat.",
        "He's back. I've sent him for a harder one.",
        "He's jumping on your floors. They're holding.",
        "He wants to see one more room. Look busy.",
        "Passed! Come out and watch us switch on the power.",
    ],
    on_extra_rooms: ["That wasn't even on the plans.", "I'd have used a crane for that."],
    thanks: "Solid ground, and ahead of time. You can join my crew any day.",
    greeting: "Not a creak in those floors. Good work.",
    farewell: "Solid work, from the ground up.",
};

const POSTMASTER_PERCY: Client = Client {
    name: "Postmaster Percy",
    request: "Everything here follows the arrows. Regulations!",
    on_unpacking: ["Contents: {}. No returns.", "Received: the {}. Sign here.", "The {}, stamped and filed."],
    story: [
        "Now, I have one letter with a smudged address.",
        "The name on it begins with M. Not the Manor: I asked.",
        "Not Madame Vesper either. She only takes flowers.",
        "Not Mrs Bramble. It says “Mr”.",
        "The second line says “The Van”. Most irregular.",
        "Who in this town lives in a van? Do keep an eye out.",
        "I shall steam it open after the next room.",
        "It is for you! A party, when the town is lit. Come outside.",
    ],
    on_extra_rooms: ["I shall have to write a regulation for that.", "You ought to be on a stamp."],
    thanks: "Signed, sealed and delivered. First class, Mr. Mover, first class!",
    greeting: "Nothing for you today but my thanks.",
    farewell: "Last delivery: one mover, to the Cottage.",
};

const MADAME_VESPER: Client = Client {
    name: "Madame Vesper",
    request: "We open tonight, darling, and the sofas are in the wings!",
    on_unpacking: ["Enter the {}!", "The {}, darling! We toured together.", "The {}. Such presence."],
    story: [
        "Such timing! Have you ever thought of the stage?",
        "My leading man has a cold. It is nothing.",
        "My leading man has lost his voice.",
        "My leading man has gone home. How tall are you?",
        "It is a small part. You come on and push a sofa.",
        "I have rewritten it. Three acts, all sofa.",
        "Lord Brock is in the front row. Places, darling!",
        "They are on their feet! Out you go, to the stage door.",
    ],
    on_extra_rooms: ["An encore! They are throwing cushions.", "The critics wept, darling. Wept."],
    thanks: "Bravo, darling! The stage is set, and the front row is yours.",
    greeting: "My star! We are sold out until spring.",
    farewell: "Take your bow, darling!",
};

const LORD_BROCK: Client = Client {
    name: "Lord Brock",
    request: "Three firms have given up on this house. I hear you won't.",
    on_unpacking: ["Good heavens, the {}.", "Great-aunt's {}. Hideous.", "The {}. I had hoped it was lost."],
    story: [
        "Hm. The first firm got that far, too.",
        "This is where the first firm left. One of them cried.",
        "Nobody has lived here since I was a cub.",
        "That is further than the second firm got.",
        "I learned to slide in that corridor. I had forgotten.",
        "The third firm may still be in here somewhere.",
        "One room left. I find that I have dust in my eye.",
        "By Jove, you have done it. Let us see it from the lawn.",
    ],
    on_extra_rooms: ["I did not know that I had that room.", "Ah, there is the third firm. Do let them out."],
    thanks: "Splendid! The old place is a home again. This calls for a party, with the whole town.",
    greeting: "The door is open, old chap. Any time.",
    farewell: "You are expected at the Cottage. We all are.",
};
