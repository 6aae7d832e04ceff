import type { CallName, InputOf } from '../../../shared/contract';
import type { CombatantView, FightRow, FightView } from '../../../shared/contract/fights';
import type { Line } from '../../../shared/model/fight';
import type { Gun } from '../../../shared/model/gun';
import type { RuleValues } from '../../../shared/model/header';
import { USUAL_LOAD, type Load } from '../../../shared/model/load';
import type { Die } from '../../../shared/model/log';
import type { Store } from '../../store/rows';
import { testApp, type TestApp } from '../../testing';

// For unit tests alone.

type StartInput = InputOf<'fights.start'>;
type TargetInput = NonNullable<StartInput['target']>;
type Faces = Record<string, number>;

interface TestSetting {
  target?: TargetInput;
  rules?: RuleValues;
  crew?: Partial<InputOf<'batteries.man'>>;
  start?: Partial<StartInput>;
  store?: Store;
}

interface TestFight {
  app: TestApp;
  id: string;
  batteryId: string;
  guns: string[];
  view(): Promise<FightView>;
  /** With the fight's id filled in. */
  call(name: CallName, input?: object): Promise<unknown>;
  /** `faces` are the first gun's. No gun bursts unless they say so. */
  fire(faces?: Faces, input?: object): Promise<unknown>;
  end(rounds?: number): Promise<void>;
  row(index?: number): Promise<FightRow | undefined>;
  target(index?: number): Promise<CombatantView | undefined>;
  line(): Promise<Line | undefined>;
  gun(index?: number): Gun;
}

export const WALL: TargetInput = { name: 'Curtain wall', points: 200, yards: 300 };

export function men(facts: Partial<TargetInput> = {}): TargetInput {
  return { kind: 'creature', name: 'Orcs', size: 'man', points: 500, yards: 10, ...facts };
}

export function loaded(load: Partial<Load>): TestSetting {
  return { crew: { load: { ...USUAL_LOAD, ...load } } };
}

export function many(purpose: string, count: number, face: number): Faces {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [`${purpose}/${index}`, face]));
}

export async function lastDice(app: TestApp): Promise<Die[] | undefined> {
  return (await app.data()).log.findLast(({ workings }) => workings)?.workings?.flatMap(({ dice }) => dice);
}

/** A battery of these patterns, with full and experienced crews, in a fight. */
export async function fightWith(
  patternIds: string[],
  { target = WALL, rules = {}, crew, start, store }: TestSetting = {},
): Promise<TestFight> {
  const app = await testApp({ store });
  for (const [key, value] of Object.entries(rules)) await app.call('rules.set', { key, value });
  const guns: string[] = [];
  for (const patternId of patternIds) guns.push(...(await app.call('guns.add', { patternId })).ids);
  const { id: batteryId } = await app.call('batteries.create', { name: 'Train', gunIds: guns });
  await app.call('batteries.man', { id: batteryId, men: 'most', experienced: true, ...crew });
  const { id } = await app.call('fights.start', { name: 'Siege', batteryIds: [batteryId], target, ...start });
  const view = (): Promise<FightView> => app.call('fights.get', { id });
  const diceFor = (faces: Faces): Faces =>
    Object.fromEntries([
      ...guns.map((gun) => [`${gun}/burst/0`, 100]),
      ...Object.entries(faces).map(([name, face]) => [`${guns[0]}/${name}${name.includes('/') ? '' : '/0'}`, face]),
    ]);
  return {
    ...{ app, id, batteryId, guns, view },
    call: (name, input) => app.call(name, { id, ...input }),
    fire: (faces = {}, input) => app.call('fights.fire', { id, dice: diceFor(faces), ...input }),
    end: async (rounds = 1) => {
      for (let round = 0; round < rounds; round++) await app.call('fights.advance', { id });
    },
    row: async (index = 0) => (await view()).rows[index],
    async target(index = 0) {
      const { combatants, targets } = await view();
      return combatants.find((one) => one.id === targets[index]?.id);
    },
    line: async () => (await view()).lines.at(-1),
    gun: (index = 0) => app.library.campaign.guns.get(guns[index] ?? ''),
  };
}

type Character = InputOf<'people.add'> & { guns?: string[] };

interface TestSkirmish extends Pick<TestFight, 'app' | 'id' | 'view' | 'call' | 'end' | 'line'> {
  /** The combatant of that name. */
  who(name: string): Promise<CombatantView>;
  /** The row of one of its guns. */
  row(name: string, gun?: number): Promise<FightRow | undefined>;
  /** Fires whoever's turn it is. Every shot goes off, and those of `hitters` hit with each die of damage showing `face`. */
  fire(hitters?: string[], face?: number, input?: object): Promise<unknown>;
  harm(name: string, points: number, input?: object): Promise<unknown>;
}

/** Player characters of 20 hit points, who know their guns, against the foes of a line. */
export async function skirmishOf(party: Character[], foes: string, start: object = {}): Promise<TestSkirmish> {
  const app = await testApp();
  for (const { guns = [], ...facts } of party) {
    const { id } = await app.call('people.add', { playerCharacter: true, hitPoints: 20, ...facts });
    await app.call('people.edit', { id, patternIds: guns });
    for (const patternId of guns) {
      await app.call('guns.transfer', { ...(await app.call('guns.add', { patternId })), holder: facts.name });
    }
  }
  const { id } = await app.call('fights.skirmish', { foes, yards: 20, ...start });
  const view = (): Promise<FightView> => app.call('fights.get', { id });
  const call = (name: CallName, input?: object): Promise<unknown> => app.call(name, { id, ...input });
  async function who(name: string): Promise<CombatantView> {
    const found = (await view()).combatants.find((one) => one.name === name);
    if (!found) throw new Error(`No ${name} is in the fight`);
    return found;
  }
  return {
    ...{ app, id, view, call, who },
    async row(name, gun = 0) {
      const { gunIds } = await who(name);
      return (await view()).rows.find(({ gunId }) => gunId === gunIds[gun]);
    },
    async fire(hitters = [], face = 1, input = {}) {
      const guns = (await view()).combatants.flatMap(({ name, gunIds }) => gunIds.map((gun) => ({ gun, name })));
      const calls = guns.map(({ gun, name }) => [
        gun,
        { firing: 'safe', aim: hitters.includes(name) ? 'hit' : 'miss' },
      ]);
      const dice = guns.flatMap(({ gun }) => Object.entries(many(`${gun}/damage`, 100, face)));
      return call('fights.fire', { calls: Object.fromEntries(calls), dice: Object.fromEntries(dice), ...input });
    },
    harm: async (name, points, input) => call('fights.harm', { combatantId: (await who(name)).id, points, ...input }),
    end: async (rounds = 1) => {
      for (let round = 0; round < rounds; round++) await call('fights.advance');
    },
    line: async () => (await view()).lines.at(-1),
  };
}

interface TestPlatforms extends Pick<TestFight, 'app' | 'id' | 'view' | 'call' | 'end' | 'line'> {
  who(name: string): Promise<CombatantView>;
  row(gunId: string): Promise<FightRow | undefined>;
  /** These guns alone, each safely and with this aim. */
  fire(gunIds: string[], aim: 'hit' | 'miss', dice?: Faces): Promise<unknown>;
}

/** A fight in an app whose strongholds, ships and batteries are made already. */
export async function fightIn(app: TestApp, start: StartInput): Promise<TestPlatforms> {
  const { id } = await app.call('fights.start', start);
  const view = (): Promise<FightView> => app.call('fights.get', { id });
  const call = (name: CallName, input?: object): Promise<unknown> => app.call(name, { id, ...input });
  return {
    ...{ app, id, view, call },
    async who(name) {
      const found = (await view()).combatants.find((one) => one.name === name);
      if (!found) throw new Error(`No ${name} is in the fight`);
      return found;
    },
    row: async (gunId) => (await view()).rows.find((row) => row.gunId === gunId),
    async fire(gunIds, aim, dice) {
      const combatantIds = (await view()).rows.flatMap((row) => (gunIds.includes(row.gunId) ? row.combatantId : []));
      const calls = Object.fromEntries(gunIds.map((gunId) => [gunId, { firing: 'safe', aim }]));
      return call('fights.fire', { combatantIds, calls, dice });
    },
    end: async (rounds = 1) => {
      for (let round = 0; round < rounds; round++) await call('fights.advance');
    },
    line: async () => (await view()).lines.at(-1),
  };
}
