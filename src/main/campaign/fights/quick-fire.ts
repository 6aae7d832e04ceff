import type { Parsed } from '../../../shared/contract';
import type { NextShot, ShotPreview, Told } from '../../../shared/contract/shots';
import { count } from '../../../shared/format';
import { USUAL_LOAD } from '../../../shared/model/load';
import type { Person } from '../../../shared/model/person';
import { Refusal } from '../../../shared/result';
import { weaponKind } from '../../../shared/weapon-kinds';
import { figure } from '../../rules/figures';
import { volleyText } from '../../rules/firing/account';
import { isPlaced, outOfRange } from '../../rules/firing/aiming';
import { narrate } from '../../rules/firing/narration';
import { isSpentForDay, scheduleOf } from '../../rules/firing/schedule';
import { wentOff, type Gunner, type ShotOrder } from '../../rules/firing/shot';
import { stuffOf, type Firing, type Subject } from '../../rules/firing/subjects';
import type { GunSpec } from '../../rules/gun-spec';
import { fitLoad, needsPowder } from '../../rules/loads';
import { mentionPerson } from '../../rules/mentions';
import { hitPointsLeft, saveOf } from '../../rules/people';
import { unfit } from '../../rules/service';
import { editBatteryGun } from '../batteries/battery-guns';
import { aimer, gunnerOf } from '../batteries/gunners';
import { specOf, type Campaign } from '../campaign';
import type { Draft } from '../draft';
import { batteryOf, holderOf } from '../holders';
import { fightOfGun, runningFights } from '../running-fights';
import { fireShots, nextShot, shotsRolled, wanting, whyInert } from './discharge';
import { woundPerson } from './harm';
import { tell } from './telling';

type Firer = Parsed<'shots.preview'>['firer'];

/** The holder who fires it and has hit points to lose, unless the DM has described someone else. */
function personAt(campaign: Campaign, spec: GunSpec, firer: Firer): Person | undefined {
  const person = batteryOf(campaign, spec.gun.id) ? aimer(campaign, spec) : holderOf(campaign, spec.gun);
  const usual = gunnerOf(campaign, spec, undefined).shooter;
  const same = !firer || (firer.characterClass === usual.characterClass && firer.level === usual.level);
  return same && person?.hitPoints ? person : undefined;
}

export function firerOf(campaign: Campaign, spec: GunSpec, firer: Firer): Gunner {
  const usual = gunnerOf(campaign, spec, batteryOf(campaign, spec.gun.id)?.crew);
  const gunner = { ...usual, characters: usual.characters || !!personAt(campaign, spec, firer) };
  if (!firer) return gunner;
  const { characterClass, level, experienced } = firer;
  const { shooter } = gunner;
  const other = characterClass !== shooter.characterClass || level !== shooter.level;
  return {
    ...gunner,
    hands: { ...gunner.hands, experienced },
    shooter: {
      ...shooter,
      characterClass,
      level,
      proficient: experienced,
      ...(other && { hitDice: null, thac0: null }),
    },
  };
}

function shotOf(campaign: Campaign, spec: GunSpec, input: Parsed<'shots.preview'>): ShotOrder {
  const { target, firer, load, rain, decisions } = input;
  const sighted = { ...target, range: target.range ?? (figure(spec, 'shortRange') > 0 ? 'short' : 'long') };
  return {
    spec,
    gunner: firerOf(campaign, spec, firer),
    sighted,
    load: fitLoad(spec, load),
    rain,
    decision: decisions[spec.gun.id],
  };
}

/** In one round, with what is in it and no reloading. */
function mostAtOnce({ header: { day } }: Campaign, spec: GunSpec): number {
  const loaded = { readyAt: 1, emptied: 0, firedOn: spec.gun.firedOn };
  return scheduleOf(spec, null, { began: day, today: day }).shotsIn(loaded, 1).length;
}

function nextQuickShot(campaign: Campaign, shot: ShotOrder): NextShot {
  const foe = !!batteryOf(campaign, shot.spec.gun.id)?.battery.foe;
  return nextShot(campaign, shot, { foe, mostShots: mostAtOnce(campaign, shot.spec) });
}

export function previewShot(campaign: Campaign, input: Parsed<'shots.preview'>): ShotPreview {
  const spec = specOf(campaign, input.gunId);
  const { gun, pattern } = spec;
  const battery = batteryOf(campaign, gun.id)?.battery;
  const usual = firerOf(campaign, spec, undefined);
  const shot = shotOf(campaign, spec, input);
  const who = battery ? (aimer(campaign, spec)?.name ?? `Its crew in ${battery.name}`) : holderOf(campaign, gun)?.name;
  const { characterClass, level } = usual.shooter;
  return {
    name: gun.name,
    family: pattern.family,
    form: pattern.form,
    hasBands: figure(spec, 'shortRange') > 0,
    clubs: weaponKind(spec.pattern).pistol,
    firer: { name: who ?? 'A common soldier', characterClass, level, experienced: usual.hands.experienced },
    load: battery?.posts.find(({ gunId }) => gunId === gun.id)?.load ?? USUAL_LOAD,
    unfit: unfit(spec),
    inert: needsPowder(spec, shot.load) ? whyInert(campaign, gun.place) : null,
    raining: (fightOfGun(campaign, gun.id) ?? runningFights(campaign).at(-1))?.rain ?? false,
    ...nextQuickShot(campaign, shot),
  };
}

function warning(campaign: Campaign, { spec, sighted, load }: ShotOrder): string | null {
  const { id, name } = spec.gun;
  const fight = fightOfGun(campaign, id);
  const range = outOfRange(spec, sighted, load);
  if (fight) return `${name} is in “${fight.name}”, and a shot from here takes no account of its loading there.`;
  if (range) return `The target is ${range === 'too-far' ? 'out of range of' : 'too near for'} ${name}.`;
  const limit = count(figure(spec, 'shotsPerDay'), 'shot');
  return isSpentForDay(spec, campaign.header.day) ? `${name} has fired its ${limit} today.` : null;
}

export function quickFire(draft: Draft, input: Parsed<'shots.fire'>): Told & { rangedIn: boolean } {
  const { gunId, rolled } = input;
  const spec = specOf(draft, gunId);
  const load = fitLoad(spec, input.load);
  const { name, place, seed, shots } = spec.gun;
  const inBattery = batteryOf(draft, gunId);
  const foe = !!inBattery?.battery.foe;
  const shot = { ...shotOf(draft, spec, input), inert: !input.powderAllowed && whyInert(draft, place) !== null };
  const { sighted } = shot;
  const cannot = unfit(spec) ?? wanting(draft, spec, load, foe);
  if (cannot) throw new Refusal('not-allowed', `${name} cannot fire: ${cannot.toLowerCase()}.`);
  const most = mostAtOnce(draft, spec);
  if (input.shots > most)
    throw new Refusal('bad-input', `It fires at most ${count(most, 'shot')} in a round.`, 'shots');
  const warned = !input.overrule && warning(draft, shot);
  if (warned) throw new Refusal('needs-overrule', warned);

  const person = personAt(draft, spec, input.firer);
  const typed = rolled && shotsRolled(rolled, nextQuickShot(draft, shot), name, 'rolled');
  const fired = fireShots(draft, {
    ...{ ...shot, gunId, foe },
    day: draft.header.day,
    save: person ? saveOf(draft.rules, person) : null,
    faces: typed ?? Array.from({ length: input.shots }, () => ({})),
    aim: (again) => ({ sighted: { ...sighted, rangedIn: again || sighted.rangedIn } }),
  });
  const results = fired.map(({ result }) => result);
  const { toFirer = 0, result: last } = fired.at(-1) ?? {};
  if (inBattery && last?.blast?.killed)
    editBatteryGun(draft, inBattery.battery.id, gunId).crew.men -= last.blast.killed;
  const hurt = toFirer > 0 && person;
  if (hurt) woundPerson(draft, hurt.id, toFirer);

  const stuff = sighted.kind === 'creature' ? 'flesh' : stuffOf(sighted.material);
  const target: Subject = { id: '', spoken: 'the target', written: 'the target', stuff, many: false, foe: !foe };
  const placed = isPlaced(spec, sighted);
  const firing: Firing = { spec, load, foe, target, placed, results, by: null, intoMelee: false, felled: 0 };
  const left = hurt ? ` ${mentionPerson(hurt)} has ${hitPointsLeft(draft.people.get(hurt.id))} hp left.` : '';
  const told = tell(draft, null, {
    text: narrate([firing], [], seed + shots),
    secret: volleyText([firing]) + left,
    grave: !!last?.blast,
    gunIds: [gunId],
    workings: fired.map(({ working }) => working),
  });
  return { ...told, rangedIn: !!sighted.rangedIn || results.some(wentOff) };
}
