import type { InputOf } from '../../../shared/contract';
import { dieName } from '../../../shared/dice';
import type { CampaignData } from '../../../shared/model/campaign';
import { freshCampaign } from '../fresh';
import type { CommandNamed } from '../session';
import { Rehearsal } from './rehearsal';

// The sample is played out with the app's own commands, so it cannot drift from what they do.

const CAMP = 'The camp before Karsk';
const TRAIN = 'Siege train';
const BARON = 'Baron Ötvös';
const THIEF = 'Wren the thief';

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
  const people: (Omit<InputOf<'people.edit'>, 'id'> & { name: string })[] = [
    { name: BARON, level: 7, missileAdjustment: 1, patternIds: ['dragon'] },
    { name: THIEF, characterClass: 'thief', level: 5, missileAdjustment: 2, playerCharacter: true },
  ];
  for (const person of people) stage.play('people.edit', { ...person, ...stage.play('people.add', person) });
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

function makeSiegeTrain(stage: Rehearsal): { batteryId: string; gunIds: string[] } {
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
  return { batteryId: id, gunIds };
}

function makeGarrison(stage: Rehearsal): void {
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
  const orders: InputOf<'build.commit'>[] = [
    { patternId: 'ribald', name: 'The Twelve Apostles' },
    { patternId: id, name: 'Gatekeeper', choices: { making: 'hooped', loading: 'breech' } },
    { patternId: 'caliver', name: 'Garrison caliver', count: 6, choices: { stock: 'hooked' } },
  ];
  const gunIds = orders.flatMap((order) => makeGuns(stage, order, 'Karsk garrison', 'Karsk walls'));
  stage.play('batteries.create', { name: 'The walls of Karsk', gunIds, foe: true });
}

function keepCamp(stage: Rehearsal, batteryId: string, sidearms: string[]): void {
  for (const key of ['tracking.gold', 'tracking.supplies']) stage.play('rules.set', { key, value: true });
  stage.play('treasury.enter', { kind: 'deposit', coins: { gp: 60_000 }, note: 'The duchess’s war chest' });
  stage.play('stores.stock', { batteryId, shots: 16 });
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

function openSiege(stage: Rehearsal, batteryId: string, gunIds: string[]): void {
  const target = { name: 'The gatehouse', structureId: 'gatehouse', points: 120, yards: 350 };
  const { id } = stage.play('fights.start', { name: 'The first morning', batteryIds: [batteryId], target });
  stage.play('fights.addTarget', { id, name: 'East curtain', structureId: 'curtainWall', points: 20, yards: 400 });
  // The sample's guns are left for the DM to burst.
  const dice = Object.fromEntries(gunIds.map((gunId, index) => [dieName(gunId, 'burst'), 40 + index * 9]));
  for (let volley = 0; volley < 3; volley++) {
    stage.play('fights.fire', { id, dice });
    stage.play('fights.advance', { id, to: 'ready' });
  }
}

/** A siege under way, with something of everything in it. */
export function sampleCampaign(commandNamed: CommandNamed): CampaignData {
  const stage = new Rehearsal(freshCampaign('The Siege of Karsk', 'book', 1460), commandNamed);
  stage.play('rules.set', { key: 'limits.market', value: 2 });
  makePeople(stage);
  const { batteryId, gunIds } = makeSiegeTrain(stage);
  const sidearms = makeSidearms(stage);
  makeGarrison(stage);
  keepCamp(stage, batteryId, sidearms);
  openSiege(stage, batteryId, gunIds);
  return stage.data;
}
