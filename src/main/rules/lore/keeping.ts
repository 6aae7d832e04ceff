// Lines of a gun's history that tell how it was kept.

export const KEPT = {
  armory: [
    'Oiled every week by an armorer of {keep}, who talked to it.',
    'Kept under green baize at {town}, and uncovered for guests.',
    'Counted at every quarter day by the clerks of {keep}, and never once missing.',
    'Given the driest corner of the arsenal at {town}. The guard had the other.',
    'Polished by defaulters of {company} until they could shave by it.',
    'Locked away by {lord} behind {few} doors, with a boy to grease it.',
    'Shown each feast day at {town}, and wiped clean of fingers afterward.',
    'Wrapped in oiled fleece through the long peace of {lord}.',
  ],
  store: [
    'Put away in a tithe barn at {town}, behind the festival dragon.',
    'Entered in an inventory of {keep} as “pipe, iron or the like, one”.',
    'Crated for shipping to {town}. The carter never came.',
    'Sat out a lawsuit in a bonded warehouse at {town}.',
    'Forgotten by {lord} in a loft, under sailcloth.',
    'Moved from one shed of {keep} to another, to make room for cheese.',
    'Mice nested in its packing for {few} generations.',
    'Walled up in a storeroom at {town} when the tax men came.',
  ],
  field: [
    'Marched with {company} from thaw to frost, and slept out every night.',
    'Wintered in the lines before {keep}, under a cowhide.',
    'Crossed {field} {few} times in one campaign, as the orders changed.',
    'Forded the river at {town} in flood, and was dried over a dung fire.',
    'Followed {lord} through a summer of dust in search of {foes}.',
    'Stood picket at {field} through {few} weeks of sleet.',
    'Went over the mountains with {company}, who ate the mules on the way.',
    'Guarded the salt caravans out of {town} in all weathers.',
  ],
  damp: [
    'Left in a cellar of {keep}, where the moat comes in each spring.',
    'Lay in a sea cave near {water}, among the goods of {rogue}.',
    'Hidden in the crypt at {town}, under a drip.',
    'Forgotten in the water gate of {keep}, and much admired by newts.',
    'Kept in a boathouse at {town} until the roof fell in.',
    'Stood in a marsh fort beyond {field}, growing a fine coat of moss.',
    'Put down a dry well by {rogue}. The well did not stay dry.',
    'Shared a dungeon of {keep} with a prisoner, who grew mushrooms on it.',
  ],
};

export const SEALED = [
  'Packed in tallow and oilcloth by {lord}, against a war that never came.',
  'Laid in a lead-lined chest at {keep}, and the key thrown in the moat.',
  'Put under a charm against rust and rot by a wizard of {town}, who overcharged.',
  'Dipped in wax and walled up by {rogue}, who meant to be back by spring.',
  'Greased, wrapped and sealed in the vault of {company}, with the colors.',
  'Shut in the tomb of {lord}, where not even dust could get in.',
];

export const LOST = {
  earth: [
    'Buried at {field} by {company}, who meant to come back for it.',
    'Lost under the fallen tower of {keep}.',
    'Laid in the barrow of {lord}, with a horse and a cheese.',
    'Swallowed by the bog at {field}, cart and all.',
    'Buried by {rogue}, who was hanged before drawing the map.',
    'Carried off by {monster} and trodden into the floor of its den.',
  ],
  sea: [
    'Went down off {water} with all the plate of {lord}.',
    'Thrown overboard near {water}, to outrun {foes}.',
    'Slipped from its sling into the harbor of {town}.',
    'Given to the sea at {water} by a priest, to calm a storm.',
    'Lost when the ferry of {town} turned over.',
    'Scuttled with the ship of {rogue}, within sight of {water}.',
  ],
};

export const RECOVERED = {
  earth: [
    'Dug up by a well-sinker, who took it for a giant’s flute.',
    'Found by a pig.',
    'Laid bare by a landslip, with a root grown through its fittings.',
    'Unearthed by grave robbers from {town}, who had hoped for better.',
    'Struck by a dwarven prospector, who could name its foundry by the taste.',
    'Turned up by a road gang, and sold before the overseer heard.',
  ],
  sea: [
    'Came up in a net, with an eel living in it.',
    'Left on the sands by the lowest tide in memory.',
    'Raised by divers from {town}, white with barnacles.',
    'Sold back to the land by merfolk, for {few} mirrors.',
    'Fouled the anchor of a grain ship, and was hauled up with it.',
    'Thrown on the shingle by a winter gale.',
  ],
};
