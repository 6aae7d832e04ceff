import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CONTRACT } from '../shared/contract';
import { TABLE_NAMES } from '../shared/model/campaign';
import { Refusal } from '../shared/result';
import { runCommand } from './campaign/draft';
import { sampleCampaign } from './campaign/sample/karsk';
import { Rehearsal } from './campaign/sample/rehearsal';
import { commandNamed } from './calls/dispatch';
import { readCampaign } from './exchange/campaign-read';
import { campaignBytes } from './exchange/campaign-write';
import { HANDLERS } from './calls/handlers';
import { testApp } from './testing';

const callsOf = (kind) => Object.keys(HANDLERS).filter((name) => HANDLERS[name].kind === kind);
const COMMANDS = callsOf('command');

function armedSample() {
  const stage = new Rehearsal(sampleCampaign(commandNamed), commandNamed);
  const add = { patternId: 'saker', count: 2 };
  const { id } = stage.play('strongholds.create', {});
  stage.play('strongholds.mount', { id, partId: stage.campaign.strongholds.get(id).parts[0].id, add });
  stage.play('ships.mount', { ...stage.play('ships.create', {}), side: 'port', add, overrule: true });
  const foes = [
    stage.play('strongholds.create', { foe: true, layout: 'keep' }),
    stage.play('ships.create', { foe: true }),
  ];
  const ours = stage.play('ships.create', { hull: 'warship' });
  for (const ship of [foes[1], ours]) stage.play('ships.mount', { ...ship, side: 'bow', add, overrule: true });
  stage.play('fights.start', { platformIds: [...foes, ours].map((one) => one.id), overrule: true });
  stage.play('guns.lose', stage.play('guns.add', { patternId: 'caliver' }));
  stage.play('people.add', { name: 'Wren', playerCharacter: true, hitPoints: 30, give: 'dragon' });
  const skirmish = { foes: '4 bandits, arquebus', yards: 30 };
  stage.play('fights.end', stage.play('fights.skirmish', skirmish));
  stage.play('fights.skirmish', skirmish);
  return stage.data;
}
const SAMPLE = armedSample();

/** Inputs whose names mean different things to different commands. */
const OWN_INPUTS = {
  'care.order': (any) => ({ kind: any(['service', 'examine', 'refit']), by: any(['town', 'any']) }),
  'build.commit': (any) => ({ how: any(['free', 'buy', 'commission']), individual: true }),
  'fights.advance': (any) => ({ to: any(['round', 'ready']) }),
  'fights.close': (any) => ({ side: any(['ours', 'foe', 'both']), yards: any([20, -20]) }),
  'fights.move': (any) => ({ to: any([0, 10, 250]) }),
  'fights.task': (any) => ({ task: any(['load', 'refill', 'clean']) }),
  'guns.reveal': (any) => ({ stage: any(['unknown', 'seen', 'tried', 'known']) }),
  'guns.override': () => ({ key: 'weightLb', value: 99 }),
  'guns.setTrait': (any) => ({ kind: 'crookedBore', state: any(['hidden', 'found', 'none']) }),
  'guns.recover': (any, guns) => ({ ids: [any(guns.filter((gun) => ['sold', 'lost'].includes(gun.status)))?.id] }),
  'rolls.change': (any, guns) => ({ id: any(guns.filter((gun) => gun.variation))?.id, reroll: ['weight', 'flaws'] }),
  'shots.club': (any, guns) => ({
    gunId: any(guns.filter((gun) => gun.patternId === 'dragon'))?.id,
    fightId: undefined,
  }),
  'shots.fire': () => ({ shots: 1 }),
  'rules.set': (any) => ({
    key: any(['tracking.gold', 'tracking.supplies', 'fussy.fouling']),
    value: any([true, false]),
  }),
  'strongholds.addPart': (any) => ({ kind: any(['wall', 'gate']) }),
  'strongholds.movePart': (any) => ({ by: any([-1, 1]) }),
  'strongholds.mount': (any) => ({ add: any([undefined, { patternId: 'falcon', count: 2 }]) }),
  'ships.mount': (any) => ({ add: any([undefined, { patternId: 'falcon', count: 2 }]) }),
  'ships.risk': (any) => ({ trouble: any(['fire', 'volley']) }),
  'treasury.enter': (any) => ({ kind: any(['deposit', 'withdraw', 'correct']) }),
};

/** One input for any command, aimed at rows that exist. Each command's schema takes what it knows. */
function inputFor(call, campaign, pick) {
  const any = (items) => items[pick % items.length];
  const idIn = (table) => any(campaign[table].all())?.id;
  const [family] = call.split('.');
  const own = idIn(TABLE_NAMES.find((table) => table === family) ?? 'guns');
  const fight = any(campaign.fights.all());
  const posts = (family === 'fights' ? fight?.stations : any(campaign.batteries.all())?.posts) ?? [];
  const spoils = (family === 'fights' && fight?.ending?.spoils) || [];
  const gunId =
    family === 'fights' || call === 'batteries.removeGuns' ? any([...posts, ...spoils])?.gunId : idIn('guns');
  const combatantId = any(fight?.combatants ?? [])?.id;
  const name = `Name ${pick}`;
  const pattern = { ...any(campaign.patterns.all()), name };
  return {
    ...{ id: own, ids: [own], gunId, gunIds: [gunId], patternId: pattern.id, smithId: idIn('smiths'), pattern },
    ...{ batteryId: idIn('batteries'), batteryIds: [idIn('batteries')], fightId: fight?.id },
    ...{ fromGunId: posts[0]?.gunId, toGunId: posts[1]?.gunId },
    ...{ combatantId, combatantIds: [combatantId], targetId: fight?.combatants.at(-1 - (pick % 3))?.id },
    ...{ foes: '3 bandits, arquebus; captain, 2 dragons', line: '2 orcs, saker' },
    ...{ name, captor: name, holder: name, add: [name], places: [name], text: 'Text', manner: '', scheme: '' },
    ...{ days: 1 + (pick % 60), day: pick, years: 3, shots: 5, men: 2, level: 3, keeping: 'damp', preset: 'fussy' },
    ...{ gp: 90, budgetGp: 5000, coins: { gp: pick }, pounds: 2, cords: 1, amount: 3, points: 10, yards: 300 },
    ...{ item: { type: 'good', good: 'willow' }, ware: 'lead', price: 3, boreIn: 0.7, ballLb: 0.1, leadLb: 1 },
    ...{ skill: 'master', temper: 'eager', demand: 'usual', standardCalibers: true, trade: 'teamster' },
    ...{ guns: [{ patternId: 'saker', count: 2, men: 3, gunIds: [] }], overrule: true },
    ...{ partId: any(any(campaign.strongholds.all())?.parts ?? [])?.id, side: any(['port', 'port', 'bow']) },
    ...{ breachId: combatantId, strongholdId: fight?.combatants.find(({ kind }) => kind === 'part')?.platformId },
    ...(call === 'fights.comeAbout' && { combatantId: fight?.combatants.find(({ kind }) => kind === 'ship')?.id }),
    ...OWN_INPUTS[call]?.(any, campaign.guns.all()),
  };
}

/** Whether the call went through. It may be refused, but may not fail. */
async function tryCall(app, call, pick) {
  try {
    await app.call(call, inputFor(call, app.library.campaign, pick));
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** Checks a law after runs of random commands on the sample. */
async function afterAnyCommands(seed, law) {
  const succeeded = new Set();
  const steps = fc.array(fc.tuple(fc.constantFrom(...COMMANDS), fc.nat(1000)), { minLength: 40, maxLength: 40 });
  const run = async (steps) => {
    const app = await testApp({ data: SAMPLE });
    for (const [call, pick] of steps) if (await tryCall(app, call, pick)) succeeded.add(call);
    await law(app);
  };
  await fc.assert(fc.asyncProperty(fc.noBias(steps), run), { seed, numRuns: 40 });
  // A command that needs a rare state is tried on everything in turn, so that none escapes the law by chance.
  for (const call of COMMANDS.filter((one) => !succeeded.has(one)))
    await run(Array.from({ length: 60 }, (_, pick) => [call, pick]));
  expect(
    COMMANDS.filter((call) => !succeeded.has(call)),
    'commands that never went through',
  ).toEqual([]);
}

const withoutDice = (data) => ({ ...data, counters: null });

test('undoing any run of commands gives the starting state, and redoing it gives the end', () =>
  afterAnyCommands(1, async (app) => {
    const end = await app.data();
    while ((await app.call('history.undo')).label);
    expect(withoutDice(await app.data())).toEqual(withoutDice(SAMPLE));
    while ((await app.call('history.redo')).label);
    expect(await app.data()).toEqual(end);
  }));

test('exporting and importing gives the same campaign, whatever has been done to it', () =>
  afterAnyCommands(2, async (app) => {
    const data = await app.data();
    expect(readCampaign(await campaignBytes(data), 'karsk.linstock')).toEqual(data);
  }));

/** A job goes when its days are done, which the report of those days tells. */
const USES_UP = { 'time.pass': ['jobs'], 'fights.bombard': ['jobs'] };

test('a command that takes something away says so, and the window then offers Undo', () => {
  const silent = new Set();
  const spoke = new Set();
  const { campaign } = new Rehearsal(SAMPLE, commandNamed);
  for (const call of COMMANDS) {
    for (let pick = 0; pick < 12; pick++) {
      const input = CONTRACT[call].input.safeParse(inputFor(call, campaign, pick));
      if (!input.success) continue;
      try {
        const { changes, removed } = runCommand(campaign, SAMPLE.counters, (draft) =>
          commandNamed(call)(draft, input.data),
        );
        if (removed) spoke.add(call);
        else
          for (const { table, value } of changes)
            if (!value && !USES_UP[call]?.includes(table)) silent.add(`${call}: ${table}`);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
  }
  expect([...silent]).toEqual([]);
  expect(COMMANDS.filter((call) => /\.(remove|dismiss|cancel|reset)/.test(call) && !spoke.has(call))).toEqual([]);
});

test('every screen’s questions are answered, whatever has been done', () =>
  afterAnyCommands(3, async (app) => {
    const answered = [];
    for (const [pick, call] of callsOf('query').entries()) if (await tryCall(app, call, pick)) answered.push(call);
    expect(answered).toEqual(expect.arrayContaining(['guns.search', 'stores.view', 'time.plan', 'smiths.benches']));
  }));
