// Every person and place here is invented.

const listed = (text: string): string[] => text.trim().split(/\s*[,\n]\s*/);

/** What fills each `{slot}` of a line. An entry may have slots of its own. */
export const WORDS: Partial<Record<string, readonly string[]>> = {
  man: listed(`
    Aldous, Anselm, Barnabas, Bertrand, Casimir, Corvin, Dunstan, Eberhard, Emeric, Fulke, Gaspard, Godric, Hamon, Ilbert
    Jocelin, Kasimund, Lambert, Lothar, Matthis, Odo, Osbert, Piers, Quill, Ranulf, Rollo, Sigmund, Tancred, Tybalt
    Ulric, Valdemar, Wystan, Yorick`),
  woman: listed(`
    Adelheid, Alys, Avice, Berenike, Brida, Clemence, Dorota, Edda, Elspeth, Frideswide, Gisela, Griet, Hawise, Ilse
    Isaude, Jacomina, Katrin, Lettice, Mahault, Marozia, Nesta, Orsolya, Petronel, Radegund, Sabeth, Sunniva, Tamsin
    Ursel, Wilmot, Ysolde`),
  given: ['{man}', '{woman}'],
  family: listed(`
    Ashlock, Bellwether, Blackmantle, Brasswick, Cinderby, Coldharrow, Crakewell, Dunmarrow, Emberlode, Fallowgate
    Flintry, Gallowmere, Grimsditch, Hammerlin, Harrowby, Ironmoss, Kettleburn, Larkspall, Marlpit, Nettlecombe
    Oakenshaw, Pellgrave, Quenchard, Rookwarden, Saltmarrow, Slagmoor, Tallowick, Thornquist, Underforge, Vantongeren
    Wexcombe, Wrenhallow, Yarrowgill, Zollmark`),
  town: listed(`
    Aldermouth, Barrowmere, Bittern Quay, Caddow, Candlewick Cross, Crowsferry, Dunhollow, Eelbrook, Fennick, Gannet Haven
    Greyminster, Harrowmoot, Hethersedge, Ivelgate, Kestrelby, Lantern Hythe, Marrowbridge, Nethercombe, Osierwick
    Pyewater, Quarrendeep, Rushlight, Saint Orrow, Sallowford, Tarnhithe, Ullenmark, Vesperlode, Withy Staithe, Yewminster`),
  keep: listed(`
    Castle Dolour, Corbie Tower, Gallowglass Keep, the Hag’s Tooth, High Merrow, the Iron Stair, Kite’s Perch, Mourner’s Gate
    Ravensgarth, the Red Barbican, Scarth Keep, Stonewake, the Three Sisters, Thrushel Castle, Wolfram’s Folly, Wyvern Rock`),
  field: listed(`
    Adder Ford, Blind Man’s Moor, the Broken Causeway, Crow Heath, Cuckoo Gap, the Drowned Meadows, Gibbet Hill
    Hob’s Crossing, the Long Barrows, Millers’ Field, Nine Elms Bridge, the Salt Flats, Thistledown, Widow’s Pass`),
  water: listed(`
    the Gannet Rocks, Cape Sorrow, the Grey Narrows, the Kelpie Sands, Lantern Point, the Maiden Shoals, Seal Skerry
    the Whistling Reef`),
  inn: listed(`
    Blue Basilisk, Cask and Candle, Drowned Rat, Gilded Eel, Hanged Miller, Lame Griffon, Owl and Anvil, Three Ferrets`),
  lord: listed(`
    Baron {man} of {town}, the Margravine {woman}, Sir {man} {family}, Dame {woman} {family}, the Abbess of {town}
    Count {man} the Unready, the Dowager of {town}, the Bishop of {town}, young Lord {family}, the Castellan of {keep}
    Duchess {woman} the Elder, the Reeve of {town}`),
  rogue: listed(`
    {man} Half-Ear, Captain {woman} {family}, Black {man} of {town}, {woman} the Magpie, the smuggler {man} {family}
    Sergeant {family}, {woman} Ninefingers, a toll-keeper named {family}, the outlaw {man} Crookshank, Gentle {man}
    a caravan master named {family}`),
  company: listed(`
    the Company of the Split Shield, the Grey Lances, the Free Company of {town}, the Magpie Band, the town watch of {town}
    the Salters’ Guild of {town}, the Brethren of the Ember, the Wardens of the March, {family}’s Irregulars
    the Order of the Shut Gate`),
  foes: listed(`
    hobgoblins, river pirates, the rebel barons, gnolls, unpaid mercenaries, orcs, lizard men, hill bandits, bugbears
    the pretender’s men, sea raiders, cattle thieves`),
  monster: listed(`
    a troll, an ogre, a wyvern, an owlbear, a manticore, a hill giant, a very large boar, a griffon, an ettin, a harpy`),
  beast: listed(`
    salamander, boar, heron, pike, owl, wyvern, hedgehog, ram, raven, toad, hound, cockatrice, stag, bee, eel, badger`),
  device: listed(`
    key, bell, anvil, crescent, tower, hammer, acorn, thunderbolt, horseshoe, thistle, hourglass, lantern, anchor, wheel`),
  few: listed('three, four, five, seven, nine, eleven'),
};
