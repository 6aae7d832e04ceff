// The words of the lines to read aloud. They tell only what anyone on the field could see and hear.
// Lists that meet in one line have lengths with no common factor, so that a pairing is slow to come round again.

export const VOICE = {
  great: [
    'roars',
    'bellows',
    'leaps back in a gout of flame',
    'booms',
    'thunders',
    'vanishes in its own smoke',
    'speaks',
  ],
  light: ['barks', 'cracks', 'spits fire', 'bucks and flares', 'coughs white smoke', 'flashes', 'goes off with a bang'],
  many: ['blazes away', 'goes off like a tearing sail', 'stutters fire', 'cracks again and again'],
  thrown: ['tumbles through the air', 'arcs out, trailing sparks', 'sails overhead'],
  placed: ['is set and lit', 'is made fast and lit'],
};

export const VOLLEY = [
  '{guns} speak as one.',
  'Flame runs down the line as {guns} fire.',
  '{guns} go off in one long crash.',
  'Smoke boils out as {guns} let fly.',
  'The air jumps as {guns} fire together.',
  '{guns} flash, and the noise arrives a heartbeat later.',
  'The roar of {guns} rolls away and comes back.',
  '{guns} fire in a ragged ripple.',
  'Your ears ring with the din of {guns}.',
  '{guns} spit flame, and the wind brings the reek of sulphur.',
  'Everything else is drowned by the voices of {guns}.',
  '{guns} fire, one hard upon another.',
  'A white bank of smoke swallows {guns}.',
];

export const SIDES = { ours: 'On your side', foe: 'On the enemy’s side' };

/** What one person does. */
export const SHOOTS = [
  'fires {gun}',
  'lets fly with {gun}',
  'takes aim with {gun} and fires',
  'looses a shot from {gun}',
  'discharges {gun}',
];
export const STRIKES = ['and hits', 'and the shot tells', 'and draws blood'];
/** What a troop does. */
export const TROOP_VOLLEY = [
  '{who} fire a ragged volley',
  'smoke bursts from {who}',
  '{who} fire together',
  'flame ripples along the line of {who}',
];

export const BATTERS = {
  hull: [
    'splinters fly from the side of {target}',
    '{target} shudders to her keel',
    'a hole opens in the planking of {target}',
    'a length of rail is torn from {target}',
    'the deck of {target} is ripped open',
  ],
  wood: [
    'splinters fly from {target}',
    'timbers crack in {target}',
    'a ragged hole opens in {target}',
    '{target} booms like a drum',
    'a plank goes cartwheeling from {target}',
    'pale wood shows raw on {target}',
    'nails spring from {target}',
    '{target} shudders from end to end',
  ],
  earth: [
    'dirt fountains from {target}',
    'a furrow is ploughed through {target}',
    'clods rain down from {target}',
    'turf peels away from {target}',
  ],
  stone: [
    'chips of stone scream off {target}',
    'a crack races across {target}',
    'dust leaps from every joint of {target}',
    'masonry slides from {target}',
    'a white scar appears on {target}',
    'a block topples slowly out of {target}',
    'grit hisses down the face of {target}',
    '{target} shudders to its footings',
    'rubble clatters to the foot of {target}',
    'a cloud of mortar hangs over {target}',
    'a slab shears away from {target}',
  ],
  gun: ['a blow rings on {target}', '{target} lurches on its mount', 'splinters fly from {target}'],
};

export const LAND = ['strike home', 'land together', 'slam in', 'fly true', 'find the mark'];
export const GLANCES = ['{target} shows barely a mark', '{target} is none the worse', '{target} shrugs it off'];
export const WOUNDS = [
  'shot tears into {target}',
  'a cry goes up from {target}',
  'the blow staggers {target}',
  'blood flies from {target}',
];
export const FALLS = ['falls', 'drops', 'is knocked flat', 'crumples'];
export const FALL = ['fall', 'drop', 'are knocked flat', 'crumple'];
export const ENGULFS = ['flame engulfs {target}', 'fire bursts over {target}'];
export const MISSES = ['the shot whines past', 'the shot goes wide', 'nothing comes of it but smoke'];
export const ALL_MISS = ['not one shot tells', 'every shot goes astray', 'when the dust settles, nothing has changed'];

/** By the face of the d8. */
export const DIRECTIONS = [
  'long',
  'long and to the right',
  'to the right',
  'short and to the right',
  'short',
  'short and to the left',
  'to the left',
  'long and to the left',
];

export const BREACHES = {
  wood: ['{target} bursts apart in a storm of splinters!', '{target} sags, groans and goes down!'],
  earth: ['{target} slumps, and the way lies open!', '{target} slides away in a wave of earth!'],
  stone: ['{target} leans, hangs a moment, and comes down!', 'With a long rumble, {target} falls in!'],
  gun: ['{target} is hurled from its mount, smashed!', '{target} will never fire again!'],
};

export const BURSTS = [
  '{gun} blows apart with a white flash!',
  '{gun} bursts, and shards scythe the air!',
  'There is a wrong, flat crack, and {gun} is in pieces!',
];
export const MANY_BURSTS = ['{guns} blow apart!', '{guns} burst in a spray of hot metal!', '{guns} fly to pieces!'];
export const ONE_DEAD = ['One man lies dead.', 'One man does not get up.'];
export const MANY_DEAD = ['{men} lie dead.', '{men} do not get up.'];
export const MANY_MISFIRES = ['{guns} fizz and fail.', '{guns} only splutter.', '{guns} will not catch.'];
export const MISFIRES = [
  '{gun} fizzes and sulks.',
  '{gun} gives a wisp of smoke, and no more.',
  '{gun} fails to fire.',
];
export const FLASHES = ['{gun} flares in its firer’s face, but does not go off.'];
export const DUDS = ['Nothing at all comes from {gun}.', 'The spark falls, and {gun} stays silent.'];

/** By the face of the d4. */
export const MISHAPS = [
  'Timbers spring below the waterline, and the sea comes in.',
  'The deck gives way, and {gun} crashes through it.',
  'The ship reels from the recoil and takes a list.',
  'Burning wadding falls close by the magazine. Fire!',
];
