import type { Naming } from '../../../shared/contract/building';
import type { Pattern } from '../../../shared/model/pattern';
import { weaponKind } from '../../../shared/weapon-kinds';
import type { Dice } from '../dice';
import * as ENGINES from './engines';
import { Teller } from './teller';

// prettier-ignore
const NAMES = {
  great: [
    'Old {woman}', 'Great {man}', 'Mad {woman}', 'Roaring {man}', 'Black {woman}', 'Grandmother {woman}', 'The Bull of {town}',
    'The Voice of {town}', 'The Key to {town}', 'The Last Argument', 'The Doorknocker', 'The Mason’s Grief', 'The Dowager',
    'The Tax Collector', 'Wallwaker', 'The Archdeacon', 'Earthshaker', 'The Uninvited Guest', 'Slow Thunder', 'The Landlord',
    'Towerfall', 'The Great Amen', 'Gatecrasher', 'The Long Sermon',
  ],
  light: [
    'Little {woman}', 'Saucy {woman}', 'Long {man}', 'Whistling {man}', 'Barking {woman}', 'The Wasp of {town}',
    'The Watchdog of {town}', 'The Early Riser', 'The Scold', 'Cockcrow', 'The Town Crier', 'The Gossip', 'Short Notice',
    'The Terrier', 'The Curfew', 'Spitfire', 'The Bailiff', 'Hailstone', 'The Alderman’s Cough', 'The Youngest Sister',
    'Crow-Scarer', 'The Reminder',
  ],
  long: [
    'Brown {woman}', 'Patient {woman}', 'Honest {man}', 'Lanky {man}', '{family}’s Answer', '{family}’s Luck', 'The Heron',
    'The Long Goodnight', 'Hedge-Thunder', 'The Poacher’s Psalm', 'Knightsbane', 'The Leveller', 'Old Smoke', 'The Gamekeeper',
    'Far Greeting', 'The Walking Stick', 'Sunday Best', 'The Rent', 'Rook-Rouser', 'The Distant Cousin',
  ],
  pistol: [
    'Sweet {woman}', 'Sly {man}', 'Quiet {woman}', '{woman}’s Kiss', '{family}’s Regret', 'The Last Word', 'The Codicil',
    'Second Opinion', 'The Chaperone', 'Small Mercy', 'The Lapdog', 'The Nightcap', 'Widow’s Mite', 'The Fifth Ace',
    'Bad News', 'The Apology', 'Adder’s Tongue', 'The Go-Between', 'Parting Gift', 'The Little Notary', 'Hush',
  ],
  charge: [
    'The Housewarming', 'The Calling Card', '{man}’s Surprise', '{woman}’s Pudding', 'The Spare Key', 'Short Farewell',
    'The Hot Supper', 'The Locksmith', 'With Compliments', 'The Rude Awakening',
  ],
};

// prettier-ignore
const MAKERS = [
  '{given} {family}', '{given} {family} of {town}', '{family} and Daughters', '{family} and Sons, {town}', 'The Widow {family}',
  'The bell foundry of {town}', 'The brothers {family}', 'Old {family} of {town}', 'The arsenal of {town}',
];

// prettier-ignore
const MARKS = [
  'A crowned {beast}', 'A sleeping {beast}', 'The {beast} and {device}', 'A winged {device}', 'A burning {device}',
  'A two-headed {beast}', 'A broken {device} in a ring', 'A chained {beast}', 'The {device} under {few} stars',
  'A hand holding the {device}', 'A blindfold {beast}', 'The {beast} of {town}',
];

// prettier-ignore
const MOTTOES = {
  any: [
    'I speak once', 'Stand further off', 'Feed me and see', 'My breath is short, my reach is long', 'I keep no secrets',
    'Thunder needs no cloud', 'Pray first', 'Dry I serve', 'I have the last word', 'Who wakes me, rues me',
    'From {town}, with regards', 'Ask the last man', 'I argue from first principles', 'Slow to anger',
    'Heard before seen', 'No spell but salt and sulphur',
  ],
  artillery: [
    'I knock but once', 'No wall is forever', 'Where I look, a door', 'Masons bless me', 'I bring the high low',
    'Open, or I will', 'Stone remembers me', 'I sing and towers dance', 'Peace, on my terms', 'For {town} and the tolls',
    'Kings ask; I tell', 'Mind your roofs',
  ],
  carried: [
    'Small, but heard', 'Plate is no plea', 'Near the heart', 'I make all men one height', 'Draw me not in jest',
    'A friend in a narrow place', 'Quicker than a curse', 'Keep me close and dry', 'One is enough', 'After you',
    'I travel light', 'Ask me nicely',
  ],
};

/** Shot from this weight up earns a grander name. */
const GREAT_SHOT_LB = 9;

function namesFor(pattern: Pattern): string[] {
  const { usedOnce, crewed, pistol } = weaponKind(pattern);
  if (usedOnce) return NAMES.charge;
  if (crewed) return pattern.figures.shotLb >= GREAT_SHOT_LB ? NAMES.great : NAMES.light;
  return pistol ? NAMES.pistol : NAMES.long;
}

/** Pass one teller for many guns, and no two share a name. */
export function namingFor(pattern: Pattern, teller: Teller): Naming {
  const { engine, crewed } = weaponKind(pattern);
  return {
    name: teller.tell(engine ? ENGINES.NAMES : namesFor(pattern)),
    maker: teller.tell(engine ? ENGINES.MAKERS : MAKERS),
    mark: teller.tell(MARKS),
    motto: teller.tell(engine ? ENGINES.MOTTOES : [...MOTTOES.any, ...MOTTOES[crewed ? 'artillery' : 'carried']]),
  };
}

const MANNERS = [
  'Deaf in one ear, and chooses which.',
  'Has no eyebrows and will not discuss it.',
  'Names every gun, and mourns each one that bursts.',
  'Will not work on the day of the new moon.',
  'Tastes every batch of metal, then spits.',
  'Writes all notes in a cipher, and has lost the key twice.',
  'Whispers, from a lifetime of listening for cracks.',
  'Blames every mishap on a rival in {town}.',
  'Counts on seven fingers, very quickly.',
  'Keeps a tame {beast} in the forge and asks its opinion.',
  'Was once a bell founder, and tunes each barrel to a note.',
  'Sleeps in the powder store, for the quiet.',
  'Left the service of {lord} by a window.',
  'Calls all magic-users “the competition”.',
  'Sulks for a week if asked to mend a helmet.',
  'Sings hymns to time the pour.',
  'Cheerful only just before a proof shot.',
  'Bills for everything, including the time spent billing.',
];

const SCHEMES = [
  'A gun with {few} barrels on a wheel, turned by a donkey.',
  'A bombard so large that it must be cast where it will stand.',
  'A leather cannon, light enough for one strong mule.',
  'Two balls joined by a chain, fired from two guns at exactly the same moment.',
  'A pistol hidden in a prayer book, for a market that surely exists.',
  'A gun that shoots round corners. The barrel is already bent.',
  'An iron wagon full of guns, with the horses inside.',
  'A sundial that fires a gun at noon, to be sold to every town in the realm.',
  'Square shot, for use against the undead.',
  'A barrel lined with dragon scale. Only the dragon is lacking.',
  'A shield with a pistol in the boss, and a second shield to protect the first.',
  'A gun to throw a rope, a grapnel and in time a volunteer.',
  'A fire elemental kept in the breech, to do away with powder.',
  'A floating battery on barrels, to be tried on the employer’s fishpond.',
  'A book of gunnery in {few} volumes, with the employer’s portrait in each.',
  'A gun of ice for winter sieges, which leaves no evidence.',
  'A mortar to break up hailstorms over the vineyards.',
  'A silent powder. The trials so far have been very loud.',
  'Tunnelling to {keep} by firing at the ground.',
  'A school of gunners, with a gown of the smith’s own design.',
];

export function smithSketch(dice: Dice): { name: string; manner: string; scheme: string } {
  const teller = new Teller(dice);
  return {
    name: teller.tell(['{given} {family}', '{given} {family} of {town}']),
    manner: teller.tell(MANNERS),
    scheme: teller.tell(SCHEMES),
  };
}
