import { expect, test } from 'vitest';
import { dieName } from '../shared/dice';
import { USUAL_LOAD } from '../shared/model/load';
import { HULLS } from '../shared/platforms';
import * as terms from '../shared/terms';
import { CONTRACT } from '../shared/contract';
import { freshCampaign } from './campaign/fresh';
import { sectionsOf } from './campaign/house-rules';
import { Rehearsal } from './campaign/sample/rehearsal';
import { commandNamed } from './calls/dispatch';
import { HANDLERS } from './calls/handlers';
import { burstChance, GREEN } from './rules/bursting';
import { siegeValue, woundOf } from './rules/damage';
import { powderOf, rangeOf } from './rules/figures';
import { artilleryAttack, faceNeeded, smallArmAttack } from './rules/hitting';
import { kitOf } from './rules/kit';
import { misfireChance } from './rules/misfiring';
import { balance } from './rules/odds/balance';
import { STANDARD_CHOICES, standardSpec } from './rules/gun-spec';
import { roundsDue } from './rules/platforms/bombardment';
import { roundsToBear, seaTerm } from './rules/platforms/ships';
import { shoreUp } from './rules/platforms/walls';
import { attackBase, breathSave } from './rules/people';
import { costOfShot, worthOf } from './rules/prices';
import { reloadRounds } from './rules/reloading';
import { checkRule } from './rules/rulebook/check';
import { BOOK_RULES, listRules } from './rules/rulebook/rules';
import { statsOf } from './rules/stats';
import { serviceState } from './rules/service';
import { PARTS_PER_WEAR } from './rules/wear';

// A changed rule is always marked as changed, which proves nothing, so results are compared without their explanations.
const EXPLANATIONS = ['terms', 'workings', 'source', 'kind', 'help', 'ruleValues', 'patterns', 'counters'];
const bare = (result) =>
  JSON.stringify(result, (key, value) =>
    EXPLANATIONS.includes(key) || (value?.input && value.key) ? undefined : value,
  );

const ask = (stage, name, input = {}) => HANDLERS[name].run(stage.campaign, CONTRACT[name].input.parse(input));
const add = (stage, patternId, count = 1) => stage.play('guns.add', { patternId, count }).ids;
const on = (stage, ...keys) => keys.forEach((key) => stage.play('rules.set', { key, value: true }));
const spec = ({ campaign }, id, facts) => standardSpec(campaign.patterns.get(id), campaign.rules, facts);
const face = (gunId, purpose, value) => ({ [dieName(gunId, purpose)]: value });
const times = (count, act) => Array.from({ length: count }, (_, index) => act(index));

const ONE_OF_EACH_LOCK = ['saker', 'arquebus', 'dragon', 'flintlock-musket', 'shotgun'];
const SOLDIER = { characterClass: 'fighter', level: 1, missileAdjustment: 0, proficient: true };
const IN_THE_OPEN = { armorClass: 4, band: 'short', cover: 'none', fromParapet: true };
const WALL = { name: 'Wall', points: 200, yards: 350 };
const MEN = { kind: 'creature', name: 'Men', points: 900, yards: 20, size: 'man' };
const LOADS = [
  {},
  ...terms.CHARGES.map((charge) => ({ charge })),
  ...terms.POWDERS.map((powder) => ({ powder })),
  ...terms.SHOTS.map((shot) => ({ shot })),
  ...terms.FITS.map((fit) => ({ fit })),
  { damp: true, train: true },
  { shot: 'heated', clayWad: false },
].map((load) => ({ ...USUAL_LOAD, ...load }));
const FACTS = [
  ...Object.entries(terms.CHOICES).flatMap(([name, options]) =>
    options.map((option) => ({ choices: { ...STANDARD_CHOICES, [name]: option }, shotsSinceCleaning: 12 })),
  ),
  ...terms.TRAITS.map((kind) => ({ traits: [{ kind, found: true }] })),
  ...[1, 2, 3].map((roll) => ({ alloy: { roll, found: true } })),
  ...[20, 40, 60, 80].map((wear) => ({ wearParts: wear * PARTS_PER_WEAR })),
  ...[20, 30].map((shotsSinceService) => ({ shotsSinceService, proven: true })),
];

function figures(gun, load = USUAL_LOAD) {
  return [
    [GREEN, { experienced: true }, { experienced: true, playerCharacters: true }].map((hands) =>
      burstChance(gun, hands, load),
    ),
    [false, true].map((rain) => misfireChance(gun, rain, load)),
    [1, 2, 3].map((men) => reloadRounds(gun, men, load)),
    faceNeeded(smallArmAttack(gun, SOLDIER, IN_THE_OPEN, load)),
    [woundOf(gun, false, load, 'short'), siegeValue(gun, 'wood', load, 400), rangeOf(gun, 'longRange', load)],
    [powderOf(gun, load), costOfShot(gun, load), worthOf(gun), serviceState(gun), kitOf(gun).weightLb],
  ];
}

function fight(stage, gunIds, target, more = {}) {
  const { id: batteryId } = stage.play('batteries.create', { name: 'Battery', gunIds });
  stage.play('batteries.man', { id: batteryId, ...more.man });
  const { id } = stage.play('fights.start', { name: 'Fight', batteryIds: [batteryId], target, ...more.start });
  const round = (calls = {}) => {
    stage.play('fights.fire', { id, calls: Object.fromEntries(gunIds.map((gunId) => [gunId, calls])) });
    stage.play('fights.advance', { id });
  };
  return { id, batteryId, round, view: () => ask(stage, 'fights.get', { id }) };
}

const SAFE_HIT = { firing: 'safe', aim: 'hit' };

/** Things that a DM does. What each returns is a result, and so is the campaign that it leaves. */
const SCENES = [
  (stage) => ONE_OF_EACH_LOCK.flatMap((id) => LOADS.map((load) => figures(spec(stage, id), load))),
  (stage) => FACTS.map((facts) => [figures(spec(stage, 'arquebus', facts)), statsOf(spec(stage, 'saker', facts))]),
  (stage) => {
    on(stage, 'fussy.fouling', 'fussy.dryMisfires', 'fussy.playerGunners', 'laying.closeSiege');
    return ONE_OF_EACH_LOCK.flatMap((id) => FACTS.slice(14, 19).map((facts) => figures(spec(stage, id, facts))));
  },
  (stage) => {
    const hits = (shooter, aim) =>
      faceNeeded(smallArmAttack(spec(stage, 'caliver'), { ...SOLDIER, ...shooter }, { ...IN_THE_OPEN, ...aim }));
    return [
      terms.CLASSES.map((characterClass) => times(22, (level) => hits({ characterClass, level, proficient: false }))),
      terms.BANDS.map((band) => terms.COVERS.map((cover) => hits({}, { band, cover }))),
      terms.MOVEMENTS.map((movement) =>
        terms.SIZES.map((size) =>
          faceNeeded(artilleryAttack(spec(stage, 'saker'), 0, { movement, size, rangedIn: true })),
        ),
      ),
    ];
  },
  (stage) => {
    const antique = spec(stage, 'dragon', { choices: { ...STANDARD_CHOICES, ornament: 'engraved' } });
    return [60, 900].map((years) => worthOf({ ...antique, today: years * 360 }));
  },
  (stage) => [ask(stage, 'structures.list'), ask(stage, 'patterns.list').map(({ hidden, costGp }) => [hidden, costGp])],
  ({ campaign: { rules, patterns } }) =>
    balance({ rules, patterns: [], catapult: patterns.get('heavy-catapult'), crews: 'least' }, () => undefined),
  (stage) => [ask(stage, 'powder.hazard', { pounds: 100 }), ask(stage, 'powder.hazard', { pounds: 9000 })],

  // People
  (stage) => {
    const lines = [
      ...['bandit', 'pirate', 'soldier', 'watchman', 'sergeant', 'captain', 'goblin', 'orc', 'hobgoblin', 'ogre'],
      ...['hill giant', 'light warhorse', 'medium warhorse', 'troll, HD 5+4'],
      ...['unarmored', 'leather', 'studded', 'chain', 'plate, shield'].map((worn) => `orc, ${worn}`),
    ];
    return ask(stage, 'encounters.preview', { foes: lines.join(';') });
  },
  ({ campaign: { rules } }) => [
    ['1/2', '1-1', '1+1', '3+3', ...times(16, (dice) => `${dice + 1}`)].map(
      (hitDice) => attackBase(rules, { hitDice }).value,
    ),
    terms.CLASSES.map((characterClass) => times(22, (level) => breathSave(rules, { characterClass, level }))),
  ],
  (stage) => {
    stage.play('people.add', { name: 'Ann', hitPoints: 9, wounds: 12 });
    stage.play('time.pass', { days: 2 });
  },

  // Quick fire
  (stage) =>
    ['saker', 'caliver', 'dynamite', 'greek-fire'].flatMap((patternId) =>
      [{ firing: 'burst' }, SAFE_HIT, { firing: 'safe', aim: 'miss' }].map((call) => {
        const [gunId] = add(stage, patternId);
        return stage.play('shots.fire', { gunId, decisions: { [gunId]: call }, overrule: true });
      }),
    ),
  (stage) => {
    const [gunId] = add(stage, 'trebuchet');
    const targets = [{ kind: 'creature' }, ...terms.MATERIALS.map((material) => ({ kind: 'structure', material }))];
    return terms.FIRE_POTS.map((shot) => {
      const load = { ...USUAL_LOAD, shot };
      const fire = (target) => stage.play('shots.fire', { gunId, load, target, decisions: { [gunId]: SAFE_HIT } });
      return [costOfShot(spec(stage, 'trebuchet'), load), targets.map(fire)];
    });
  },
  (stage) => {
    on(stage, 'dynamite.allowsSave');
    const [gunId] = add(stage, 'dynamite');
    return stage.play('shots.fire', { gunId, decisions: { [gunId]: SAFE_HIT } });
  },
  (stage) => {
    const [gunId] = add(stage, 'caliver');
    return stage.play('shots.fire', { gunId, rain: true, dice: face(gunId, 'misfire', 1) });
  },
  (stage) => {
    const [gunId] = add(stage, 'dragon');
    return [false, true].map((mounted) =>
      stage.play('shots.club', { gunId, mounted, decisions: { [gunId]: { aim: 'hit' } } }),
    );
  },
  (stage) => {
    const [gunId] = add(stage, 'saker');
    const target = (shot) => (shot === 'heated' ? { kind: 'structure', material: 'wood' } : {});
    return ['scrap', 'heated', 'hollow'].map((shot) =>
      stage.play('shots.fire', {
        gunId,
        target: target(shot),
        load: { ...USUAL_LOAD, shot, rusty: true },
        decisions: { [gunId]: SAFE_HIT },
      }),
    );
  },
  (stage) => {
    on(stage, 'fussy.mischance');
    const [gunId] = add(stage, 'saker');
    return times(3, () => stage.play('shots.fire', { gunId, decisions: { [gunId]: SAFE_HIT } }));
  },

  // Fights
  (stage) => {
    const { id, round } = fight(stage, add(stage, 'falcon'), WALL, { man: { men: 'most' } });
    round({ firing: 'misfire' });
    times(22, () =>
      ask(stage, 'fights.get', { id }).rows[0].standing === 'ready'
        ? round(SAFE_HIT)
        : stage.play('fights.advance', { id }),
    );
    stage.play('fights.end', { id });
  },
  (stage) => {
    on(stage, 'smoke.gathers', 'fussy.fouling');
    const gunIds = [...add(stage, 'flintlock-musket'), ...add(stage, 'derringer'), ...add(stage, 'greek-fire')];
    const { id, batteryId, round, view } = fight(stage, gunIds, MEN);
    stage.play('fights.stand', { id, batteryId, unarmored: true });
    stage.play('fights.initiative', { id });
    const views = times(4, () => [view(), round(SAFE_HIT)]);
    stage.play('fights.task', { id, gunId: gunIds[0], task: 'clean' });
    return views;
  },
  (stage) => {
    on(stage, 'fussy.emplacing');
    const gunIds = terms.CHOICES.mount.flatMap(
      (mount) => stage.play('build.commit', { patternId: 'saker', choices: { mount } }).ids,
    );
    return fight(stage, gunIds, WALL, { start: { unemplaced: true } }).view();
  },
  (stage) => {
    on(stage, 'fussy.emplacing');
    const gunIds = [
      ...add(stage, 'falcon'),
      ...stage.play('build.commit', { patternId: 'falcon', choices: { mount: 'wheeled' } }).ids,
    ];
    const { id, round, view } = fight(stage, gunIds, WALL);
    round(SAFE_HIT);
    const { targetId } = stage.play('fights.addTarget', { id, ...MEN, yards: 300, movement: 'slow' });
    stage.play('fights.order', { id, gunIds, targetId });
    stage.play('fights.advance', { id });
    return view();
  },
  (stage) => {
    on(stage, 'fussy.morale');
    const { id, round, view } = fight(stage, add(stage, 'saker'), WALL);
    for (const nerve of ['horses', 'trainedHorses', 'newToGuns']) stage.play('fights.addTarget', { id, ...MEN, nerve });
    round(SAFE_HIT);
    stage.play('fights.surrender', { id, targetId: view().targets[0].id, overrule: true });
  },
  (stage) => {
    const { id } = stage.play('ships.create', {});
    stage.play('ships.mount', { id, side: 'bow', gunIds: add(stage, 'saker'), overrule: true });
    stage.play('fights.start', { platformIds: [id] });
  },

  (stage) => {
    const { round, view } = fight(stage, add(stage, 'falcon'), {
      ...MEN,
      yards: 300,
      movement: 'slow',
      nerve: 'horses',
    });
    round(SAFE_HIT);
    stage.play('rules.set', { key: 'blast.damage', value: '2d3' });
    fight(stage, add(stage, 'cannon'), WALL, { man: { men: 'most' } }).round({ firing: 'burst' });
    return [view(), fight(stage, add(stage, 'saker'), WALL, { start: { unemplaced: true } }).view()];
  },

  // Strongholds and ships
  (stage) => {
    const { id } = stage.play('strongholds.create', { layout: 'townWall' });
    const parts = () => structuredClone(stage.campaign.strongholds.get(id).parts);
    for (const part of parts()) stage.play('strongholds.harm', { id, partId: part.id, points: 20 });
    const { rules } = stage.campaign;
    const night = shoreUp(rules, { workers: 500, parts: parts() }, { [parts()[0].id]: 20 });
    const view = ask(stage, 'strongholds.get', { id });
    stage.play('time.pass', { days: 7 });
    return [view, night, roundsDue(spec(stage, 'saker'))];
  },
  (stage) => {
    const { rules } = stage.campaign;
    const views = HULLS.map((hull) => {
      const { id } = stage.play('ships.create', { hull });
      stage.play('ships.harm', { id, points: 2 });
      const view = ask(stage, 'ships.get', { id });
      stage.play('ships.harm', { id, points: -2 });
      stage.play('ships.edit', { id, points: 0.5 });
      stage.play('ships.risk', { id, trouble: 'fire' });
      return view;
    });
    return [views, ['calm', 'strong', 'storm'].map((sea) => seaTerm(rules, sea)), roundsToBear(rules, 'bow', 'port')];
  },
  (stage) => {
    const { id } = stage.play('ships.create', {});
    const mount = (side, count) =>
      stage.play('ships.mount', { id, side, add: { patternId: 'saker', count }, overrule: true });
    const risk = (trouble, dice) => {
      stage.play('ships.harm', { id, points: -2000 });
      stage.play('ships.risk', { id, trouble, side: 'port', dice });
    };
    mount('port', 3);
    mount('starboard', 1);
    const view = ask(stage, 'ships.get', { id });
    mount('bow', 6);
    for (const kind of [1, 2, 3]) risk('volley', { ...face(id, 'mishap', 1), ...face(id, 'which mishap', kind) });
    for (const pips of [1, 3, 4, 5, 6])
      risk('fire', Object.fromEntries(times(3, (die) => [dieName(id, 'fire check', die), pips])));
    stage.play('ships.edit', { id, magazineLb: 900 });
    risk('magazine');
    return view;
  },

  (stage) => {
    stage.play('people.add', { name: 'Wren', playerCharacter: true, hitPoints: 5 });
    const foes = '4 bandits, arquebus, hp 4; captain, hp 4; 2 goblins; ogre';
    const { id } = stage.play('fights.skirmish', { foes, yards: 20 });
    const view = () => ask(stage, 'fights.get', { id });
    const [wren, bandits, captain, goblins, ogre] = view().combatants.map((one) => one.id);
    const harm = (combatantId, points) => [stage.play('fights.harm', { id, combatantId, points }), view()];
    stage.play('fights.engage', { id, combatantIds: [goblins, ogre], targetId: wren });
    const views = [view(), harm(captain, 4), harm(bandits, 4), harm(captain, 10), harm(bandits, 4), harm(bandits, 4)];
    for (const roll of [15, 30, 50, 100]) {
      stage.play('fights.morale', { id, combatantIds: [bandits], dice: face(bandits, 'morale', roll) });
    }
    harm(wren, 12);
    stage.play('fights.advance', { id });
    return [views, view()];
  },
  (stage) => {
    const { id, view } = fight(stage, [...add(stage, 'cannon'), ...add(stage, 'saker')], { ...MEN, count: 50 });
    const gunIds = view().rows.map(({ gunId }) => gunId);
    stage.play('fights.order', { id, gunIds, load: { ...USUAL_LOAD, shot: 'pellets' } });
    stage.play('fights.reinforce', { id, line: 'bandit, arquebus' });
    return view();
  },

  // The workshop and the stores
  (stage) =>
    terms.SKILLS.map((skill) => {
      const { ids } = stage.play('build.commit', {
        patternId: 'culverin',
        individual: true,
        skill,
        count: 4,
        how: 'commission',
      });
      return [ids, ask(stage, 'build.preview', { patternId: 'culverin', individual: true, skill }).rolls];
    }),
  (stage) => {
    on(stage, 'tracking.gold');
    stage.play('treasury.enter', { kind: 'deposit', coins: { gp: 20_000 } });
    const smiths = [
      ['apprentice', 'eager', 'slack'],
      ['journeyman', 'proud', 'keen'],
      ['master', 'grasping', 'usual'],
    ];
    for (const [skill, temper, demand] of smiths) {
      const { id } = stage.play('smiths.hire', {
        name: skill,
        skill,
        temper,
        demand,
        manner: '',
        scheme: 'A leather cannon.',
        standardCalibers: false,
      });
      const order = { patternId: 'falcon', individual: true, set: { flaws: ['airHole', 'crookedBore'] } };
      stage.play('care.order', {
        kind: 'examine',
        gunIds: stage.play('build.commit', order).ids,
        by: id,
        overrule: true,
      });
      stage.play('build.commit', { patternId: 'rabinet', how: 'commission', smithId: id, overrule: true });
    }
    for (const trade of ['teamster', 'ballCutter', 'manAtArms', 'artillerist'])
      stage.play('payroll.set', { trade, men: 2 });
    const { id } = stage.play('batteries.create', { name: 'Battery', gunIds: add(stage, 'saker') });
    stage.play('batteries.man', { id, drilling: true });
    return stage.play('time.pass', { days: 45, overrule: true });
  },
  (stage) => {
    const gunIds = stage.play('build.commit', {
      patternId: 'culverin',
      individual: true,
      set: { flaws: ['airHole', 'crookedBore', 'wideTouchhole'] },
      count: 4,
    }).ids;
    const ageing = terms.KEEPINGS.map((keeping) => ask(stage, 'age.preview', { ids: gunIds, years: 7, keeping }));
    stage.play('guns.age', { id: gunIds[0], years: 5, shots: 40, keeping: 'buried' });
    const quotes = terms.CARE_KINDS.map((kind) => ask(stage, 'care.quote', { kind, gunIds }));
    for (const kind of ['service', 'refit']) stage.play('care.order', { kind, gunIds });
    return [ageing, quotes];
  },
  (stage) => {
    on(stage, 'tracking.gold', 'tracking.supplies');
    const [gunId] = stage.play('build.commit', { patternId: 'saker', how: 'buy', overrule: true }).ids;
    for (const good of ['willow', 'lead'])
      stage.play('stores.buy', { item: { type: 'good', good }, amount: 4, overrule: true });
    stage.play('powder.burnWillow', { cords: 1 });
    for (const loose of [false, true])
      stage.play('shot.cast', { boreIn: 0.7, ballLb: 0.125, leadLb: 2, loose, overrule: true });
    stage.play('powder.wet', { pounds: 2 });
    stage.play('time.pass', { days: 2 });
    stage.play('time.pass', { days: 7, travelling: true });
    return ask(stage, 'stores.gun', { id: gunId });
  },
  (stage) => {
    stage.play('build.commit', { patternId: 'saker', how: 'buy', overrule: true });
    return ask(stage, 'shots.preview', { gunId: add(stage, 'dragon')[0] });
  },
];

function outcome(scene, values) {
  const data = freshCampaign('Test', 'book', 7);
  const stage = new Rehearsal({ ...data, ruleValues: { ...data.ruleValues, ...values } }, commandNamed);
  try {
    return bare([scene(stage), stage.data]);
  } catch (error) {
    // Only a warning that a rule has raised or lifted is a result. Anything else is a scene gone wrong.
    return error.code === 'needs-overrule' ? error.message : null;
  }
}

function otherValues({ key, input, value }) {
  if (input.type === 'switch') return [!value];
  if (input.type === 'choice') return Object.keys(input.options).filter((option) => option !== value);
  if (input.type === 'dice') return ['20d12', '1d1'];
  const near = Math.min(input.most, Math.ceil(value * 2) + 1);
  return [near, Math.ceil((value + input.most) / 2), input.least, input.most].filter(
    (other) => other !== value && checkRule(key, other) === other,
  );
}

const byTheBook = SCENES.map((scene) => outcome(scene, {}));
const onScreen = sectionsOf(new Rehearsal(freshCampaign('Test'), commandNamed).campaign);

test('every scene plays, and plays the same way twice', () => {
  expect(byTheBook.flatMap((result, index) => (result === null ? [index] : []))).toEqual([]);
  expect(SCENES.map((scene) => outcome(scene, {}))).toEqual(byTheBook);
});

test('the Rules screen offers every rule of the book', () => {
  const keys = (rules) => rules.map(({ key }) => key).sort();
  expect(keys(onScreen.flatMap(({ rules }) => rules))).toEqual(keys(listRules(BOOK_RULES)));
});

test.each(onScreen.map(({ title, rules }) => [title, rules]))('each rule of “%s” changes some result', (_, rules) => {
  // Neighbours tend to show in the same scene, so the last one that did is tried first.
  const order = [...SCENES.keys()];
  const changes = (rule) =>
    otherValues(rule).some((value) => {
      const at = order.findIndex(
        (index) => ![null, byTheBook[index]].includes(outcome(SCENES[index], { [rule.key]: value })),
      );
      if (at > 0) order.unshift(...order.splice(at, 1));
      return at >= 0;
    });
  expect(rules.filter((rule) => !changes(rule)).map(({ key }) => key)).toEqual([]);
});
