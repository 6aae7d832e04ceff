// Names for engines and lines of their histories, which have no powder or metal barrel in them.

// prettier-ignore
export const NAMES = [
  'Long {woman}', 'Groaning {man}', 'Old {woman}', 'The Mule of {town}', 'The Bad Neighbor', 'The Wild Ass', 'The Stork',
  'The Carpenter’s Answer', 'The Gleaner', 'The Windfall', 'Roofbane', 'The Almsgiver', 'The Grasshopper', 'The Creditor',
  'The Sower', 'Heave-Ho', 'The Gallows’ Daughter', 'The Uphill Argument',
];

export const MAKERS = [
  '{given} {family}, carpenter',
  'The shipwrights of {town}',
  '{family} and Sons, millwrights',
  'The engineer of {keep}',
];

// prettier-ignore
export const MOTTOES = [
  'Look up', 'I give freely', 'What I take up, I let fall', 'Oak and patience', 'Catch', 'No wall is forever',
  'From {town}, with regards', 'I bow before I strike', 'Mind your roofs', 'Wind me and see',
];

export const BEGINNINGS = [
  'Framed from the oaks of {field}, on the order of {lord}.',
  'Built by the shipwrights of {town} in a winter with no ships to build.',
  'Raised before {keep} in {few} days, from the roof of a tithe barn.',
  'Brought to {town} in numbered pieces. Two were left over.',
  'Paid for by {company}, who had tried ladders.',
  'Copied for {lord} from a picture in a very old book.',
];

export const OWNERS = [
  'Left in the lines before {keep}, and wheeled inside by the garrison.',
  'Seized for debt and knocked down to {lord}, as firewood.',
  'Handed to {company} in place of a winter’s pay.',
  'Taken by {foes} at {field}, who could not work out how to wind it.',
  'Lent to {lord} for one siege. It was never sent back.',
  'Won at dice by {rogue}, who had nowhere to put it.',
];

export const FIGHTS = [
  'Loosed {shots} at the siege of {keep}, and got most of them back.',
  'Held the ford at {town} against {foes} with {shots}.',
  'Drove {monster} from the walls of {town} with {shots}.',
  'Sank a barge full of {foes} below {town}, at a cost of {shots}.',
  'Answered a herald from {lord} with {shots}.',
  'Loosed {shots} at {field} before the rain slackened its ropes.',
  'Broke a night assault by {foes} on {keep} with {shots}.',
];

export const REPAIRS = [
  'Roped anew with the bell ropes of {town}.',
  'Scorched in a sally from {keep}, and clad in wet hides ever after.',
  'Given a new windlass from the well at the {inn}.',
  'A cracked beam was fished and bound by {given} {family}, who is still owed for it.',
  'Taken apart to cross {field}, and put together nearly the same.',
];

export const TALES = [
  'Storks nested on it at {town}, and the war waited until they had flown.',
  'Sent the terms of {lord} into {keep}, tied to a ham.',
  'Branded with the {device} of {company}.',
  'Someone cut {few} notches in the frame, and then scratched one out.',
  'The children of {town} were forbidden to ride it, after the first.',
];

export const KEPT = {
  armory: [
    'Kept in pieces in the arsenal at {town}, with its ropes in tallow.',
    'Wound and eased every month by a carpenter of {keep}.',
  ],
  store: [
    'Put away in a barn at {town}, where hens roosted on it.',
    'Entered in an inventory of {keep} as “timber, assorted”.',
  ],
  field: [
    'Wintered in the lines before {keep}, under cowhides.',
    'Followed {company} from thaw to frost, behind {few} oxen.',
  ],
  damp: [
    'Left in the ditch of {keep}, where it grew toadstools.',
    'Stood in a marsh fort beyond {field}, green with moss.',
  ],
};

export const LOST = {
  earth: ['Swallowed by the bog at {field}, oxen and all.', 'Lost under the fallen tower of {keep}.'],
  sea: ['Went down off {water} on the deck of a galley.', 'Slipped from its sling into the harbor of {town}.'],
};

export const RECOVERED = {
  earth: ['Found by peat cutters, black as a boot.', 'Laid bare by a landslip, with a root grown through its frame.'],
  sea: ['Left on the sands by the lowest tide in memory.', 'Raised by divers from {town}, white with barnacles.'],
};
