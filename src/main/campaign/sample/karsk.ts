import type { InputOf } from '../../../shared/contract';
import { dieName } from '../../../shared/dice';
import type { CampaignData } from '../../../shared/model/campaign';
import { USUAL_LOAD } from '../../../shared/model/load';
import { freshCampaign } from '../fresh';
import type { CommandNamed } from '../session';
import { Rehearsal } from './rehearsal';

// The sample is played out with the app's own commands, so it cannot drift from what they do.

const CAMP = 'The camp before Karsk';
const TRAIN = 'Siege train';
const BARON = 'Baron Ötvös';
const THIEF = 'Wren the thief';

/** For each gun on the first day, which leaves the wall standing. */
const FIRST_SHOTS = 4;

interface Besieged {
  platformId: string;
  partId: string;
}

type Ageing = Omit<InputOf<'guns.age'>, 'id'>;

function makeGuns(
  stage: Rehearsal,
  order: InputOf<'build.commit'>,
  holder: string,
  place: string,
  past?: Ageing,
): string[] {
  const { ids } = stage.play('build.commit', { seed: stage.campaign.guns.size + 1, ...order });
  if (past) ids.forEach((id) => stage.play('guns.age', { id, ...past }));
  stage.play('guns.transfer', { ids, holder, place });
  return ids;
}

function makePeople(stage: Rehearsal): void {
  const party: InputOf<'people.add'>[] = [
    { name: THIEF, characterClass: 'thief', level: 5, missileAdjustment: 2, hitPoints: 19, armorClass: 6 },
    { name: 'Sir Aldous', characterClass: 'fighter', level: 5, hitPoints: 36, armorClass: 2, move: 9 },
    { name: 'Mother Ilse', characterClass: 'cleric', level: 4, hitPoints: 22, armorClass: 4, move: 9 },
    { name: 'Quill', characterClass: 'magicUser', level: 4, hitPoints: 11, armorClass: 9 },
  ];
  const baron = { name: BARON, level: 7, missileAdjustment: 1, hitPoints: 44, armorClass: 3, patternIds: ['dragon'] };
  stage.play('people.add', baron);
  for (const person of party) stage.play('people.add', { ...person, playerCharacter: true });
  const foes = '6 bandits, arquebus; captain, 2 flintlock pistols';
  stage.play('encounters.save', { name: 'Ambush on the powder road', foes, yards: 60 });
}

function makeSidearms(stage: Rehearsal): string[] {
  const widow = makeGuns(
    stage,
    {
      patternId: 'dragon',
      name: 'Černá vdova',
      alias: 'thunder wand',
      maker: 'Ignác of the Brass Gate',
      mark: 'A spider under a crown',
      motto: 'I speak once',
      choices: { metal: 'steel', stock: 'curved', ornament: 'princely' },
      individual: true,
      skill: 'master',
      set: { flaws: ['weakSpring'], virtues: ['trueBore'] },
    },
    BARON,
    'Karsk keep',
    { years: 12, shots: 40, keeping: 'store' },
  );
  stage.play('guns.edit', {
    ids: widow,
    description:
      'A crooked rod of black steel and silver wire, with a toothed wheel on one side. It smells of bad eggs.',
    notes: 'Silver wire grip, made for a left hand.',
    secretNotes: 'Stolen from the temple. The high priest knows who has it.',
  });
  stage.play('guns.tag', { ids: widow, add: ['treasure'] });

  const pistol = makeGuns(
    stage,
    { patternId: 'flintlock-pistol', name: 'Last Word', choices: { ornament: 'engraved' } },
    THIEF,
    CAMP,
  );
  stage.play('guns.edit', { ids: pistol, enchantment: 1, notes: 'Won at dice from a ship’s surgeon.' });
  stage.play('guns.setTrait', { id: pistol[0] ?? '', kind: 'enchantment', state: 'found' });

  const relic = makeGuns(
    stage,
    { patternId: 'blunderbuss', name: 'The Miller’s Argument', choices: { metal: 'latten' } },
    '',
    'The drowned mill',
    {
      years: 14,
      keeping: 'damp',
    },
  );
  stage.play('guns.tag', { ids: relic, add: ['treasure'] });
  stage.play('guns.reveal', { ids: relic, stage: 'unknown' });
  return [...widow, ...pistol, ...relic];
}

function makeSiegeTrain(stage: Rehearsal): string {
  const guns: [InputOf<'build.commit'>, Ageing?][] = [
    [
      {
        patternId: 'culverin',
        name: 'Old Margery',
        motto: 'Knock and it shall open',
        choices: { metal: 'gunmetal', mount: 'trunnions', ornament: 'engraved' },
      },
      { years: 9, shots: 46, keeping: 'field' },
    ],
    [
      {
        patternId: 'bombard',
        name: 'The Lion',
        choices: { making: 'hooped' },
        individual: true,
        set: { flaws: ['badWeld'] },
      },
      { years: 30, shots: 12, keeping: 'store' },
    ],
    [{ patternId: 'demi-cannon', name: 'Bishop’s Thumb', choices: { metal: 'guessed', mount: 'wheeled' } }],
    [
      { patternId: 'saker', name: 'Sister', count: 2, choices: { mount: 'wheeled' } },
      { years: 2, shots: 6, keeping: 'field' },
    ],
    [
      {
        patternId: 'falcon',
        name: 'Little Spite',
        choices: { metal: 'cuprum', loading: 'breech', mount: 'trunnions' },
      },
    ],
  ];
  const gunIds = guns.flatMap(([order, past]) => makeGuns(stage, order, TRAIN, CAMP, past));
  stage.play('guns.edit', { ids: gunIds, keeping: 'field' });
  stage.play('guns.tag', { ids: gunIds, add: ['siege'] });
  const { id } = stage.play('batteries.create', { name: 'The grand battery', gunIds });
  stage.play('batteries.man', { id, men: 'most', chiefLevel: 1, experienced: true });
  stage.play('batteries.man', { id, gunIds: gunIds.slice(-1), men: 'least', chiefLevel: 0, experienced: false });
  return id;
}

function makeKarsk(stage: Rehearsal): Besieged {
  const plain = stage.campaign.patterns.get('serpentine');
  const figures = {
    ...plain.figures,
    cost: 350,
    weightLb: 120,
    lengthIn: 40,
    leastRange: 0,
    longRange: 300,
    minCrew: 1,
    maxCrew: 2,
  };
  const note = 'The garrison’s own light piece, for the wall walk.';
  const { id } = stage.play('patterns.create', { pattern: { ...plain, name: 'Wall piece', note, figures } });
  const karsk = stage.play('strongholds.create', { name: 'Karsk', layout: 'castle', foe: true });
  const partIds = stage.campaign.strongholds.get(karsk.id).parts.map((part) => part.id);
  const [tower = '', west = '', gatehouse = '', east = '', keep = ''] = partIds;
  for (const partId of [west, east])
    stage.play('strongholds.editPart', { ...karsk, partId, heightFt: 25, thicknessFt: 30 });
  stage.play('strongholds.editPart', { ...karsk, partId: tower, points: 80 });
  stage.play('strongholds.editPart', { ...karsk, partId: keep, points: 150 });
  const mounts: [partId: string, InputOf<'build.commit'>][] = [
    [tower, { patternId: 'saker', name: 'Vesper' }],
    [west, { patternId: id, name: 'Gatekeeper', choices: { making: 'hooped', loading: 'breech' } }],
    [gatehouse, { patternId: 'ribald', name: 'The Twelve Apostles' }],
    [keep, { patternId: 'saker', name: 'Matins' }],
    [east, { patternId: 'caliver', name: 'Garrison caliver', count: 6, choices: { stock: 'hooked' } }],
  ];
  for (const [partId, order] of mounts) {
    stage.play('strongholds.mount', {
      ...karsk,
      partId,
      gunIds: makeGuns(stage, order, 'Karsk garrison', 'Karsk walls'),
    });
  }
  const batteryId = stage.campaign.strongholds.get(karsk.id).batteryId ?? '';
  stage.play('batteries.edit', { id: batteryId, name: 'The walls of Karsk' });
  stage.play('batteries.man', { id: batteryId, experienced: true });
  return { platformId: karsk.id, partId: west };
}

/** Neither carries a gun, since the campaign keeps guns from the sea until the DM says otherwise. */
function makeShips(stage: Rehearsal): void {
  const heron = stage.play('ships.create', { name: 'Grey Heron', hull: 'large-merchant' });
  stage.play('ships.edit', { ...heron, inPort: true });
  stage.play('ships.mount', { ...heron, side: 'bow', add: { patternId: 'ballista', count: 1 } });
  stage.play('ships.mount', { ...heron, side: 'starboard', add: { patternId: 'light-catapult', count: 1 } });
  const wolf = stage.play('ships.create', { name: 'Sea Wolf', hull: 'large-galley', foe: true });
  const { ids } = stage.play('ships.mount', { ...wolf, side: 'bow', add: { patternId: 'heavy-catapult', count: 1 } });
  const id = stage.campaign.ships.get(wolf.id).batteryId ?? '';
  stage.play('batteries.man', { id, gunIds: ids, load: { ...USUAL_LOAD, shot: 'greekFire' } });
}

function keepCamp(stage: Rehearsal, batteryId: string, sidearms: string[]): void {
  for (const key of ['tracking.gold', 'tracking.supplies']) stage.play('rules.set', { key, value: true });
  stage.play('treasury.enter', { kind: 'deposit', coins: { gp: 150_000 }, note: 'The duchess’s war chest' });
  stage.play('stores.stock', { batteryId, shots: 36 });
  stage.play('stores.stock', { gunIds: sidearms, shots: 12 });
  for (const [good, amount] of [
    ['saltpeter', 150],
    ['sulphur', 12],
    ['charcoal', 60],
    ['lead', 20],
  ] as const) {
    stage.play('stores.buy', { item: { type: 'good', good }, amount });
  }
  stage.play('payroll.set', { trade: 'teamster', men: 8 });
  const { id: smithId } = stage.play('smiths.hire', {
    name: 'Oda Brandt',
    skill: 'master',
    temper: 'proud',
    demand: 'usual',
    manner: 'Deaf in one ear, and chooses which.',
    scheme: 'A cannon on a raft, to be floated up the moat by night.',
    standardCalibers: true,
  });
  stage.play('build.commit', { patternId: 'minion', name: 'Late Comer', how: 'commission', smithId, individual: true });
  const [cracked = ''] = makeGuns(
    stage,
    { patternId: 'falconet', name: 'Tinker’s Bargain', choices: { metal: 'latten' } },
    TRAIN,
    CAMP,
  );
  stage.play('care.proof', { gunIds: [cracked], dice: { [dieName(cracked, 'burst')]: 2 }, overrule: true });
  stage.play('time.pass', { days: 11 });
}

function openSiege(stage: Rehearsal, batteryId: string, { platformId, partId }: Besieged): void {
  const { id } = stage.play('fights.start', { batteryIds: [batteryId], platformIds: [platformId], partId, yards: 350 });
  const { stations, combatants } = stage.campaign.fights.get(id);
  // The sample's guns are left for the DM to burst, and for the garrison to hit later.
  const dice = stations.flatMap(({ gunId, combatantId }) => {
    const foe = combatants.some((one) => one.id === combatantId && one.foe);
    return Array.from({ length: FIRST_SHOTS }, (_, shot): [string, number][] => [
      [dieName(gunId, 'burst', shot), 70 + shot * 7],
      [dieName(gunId, 'attack', shot), foe ? 1 : 8 + shot * 3],
    ]).flat();
  });
  stage.play('fights.bombard', { id, shots: FIRST_SHOTS, dice: Object.fromEntries(dice) });
}

/** A siege under way, with something of everything in it. */
export function sampleCampaign(commandNamed: CommandNamed): CampaignData {
  const stage = new Rehearsal(freshCampaign('The Siege of Karsk', 'book', 1460), commandNamed);
  stage.play('rules.set', { key: 'limits.market', value: 2 });
  makePeople(stage);
  const batteryId = makeSiegeTrain(stage);
  const sidearms = makeSidearms(stage);
  const karsk = makeKarsk(stage);
  makeShips(stage);
  keepCamp(stage, batteryId, sidearms);
  openSiege(stage, batteryId, karsk);
  return stage.data;
}
