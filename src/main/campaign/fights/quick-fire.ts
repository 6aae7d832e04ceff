import type { Parsed } from '../../../shared/contract';
import type { ShotPreview, Told } from '../../../shared/contract/shots';
import { count } from '../../../shared/format';
import { USUAL_LOAD } from '../../../shared/model/load';
import type { Working } from '../../../shared/model/log';
import { Refusal } from '../../../shared/result';
import { weaponKind } from '../../../shared/weapon-kinds';
import { figure } from '../../rules/figures';
import { targetText, volleyText } from '../../rules/firing/account';
import { isPlaced, outOfRange } from '../../rules/firing/aiming';
import { rollClub } from '../../rules/firing/club';
import { narrate, spokenName, spokenTarget, type Firing } from '../../rules/firing/narration';
import { isSpentForDay, scheduleOf } from '../../rules/firing/schedule';
import type { Gunner, ShotOrder } from '../../rules/firing/shot';
import type { GunSpec } from '../../rules/gun-spec';
import { fitLoad, needsPowder } from '../../rules/loads';
import { lacking } from '../../rules/supplies';
import { aimer, editBatteryGun, fightOfGun, gunnerOf, runningFights, unfit } from '../batteries/battery-guns';
import { specOf, type Campaign } from '../campaign';
import type { Draft } from '../draft';
import { batteryOf, holderOf } from '../holders';
import { asSupplied, discharge, nextShot, whyInert, worked, woundAndTell } from './discharge';
import { decisionOf, gunStateOf, openFight } from './gun-state';
import { tell } from './telling';

function firerOf(campaign: Campaign, spec: GunSpec, firer: Parsed<'shots.preview'>['firer']): Gunner {
  const gunner = gunnerOf(campaign, spec, batteryOf(campaign, spec.gun.id)?.crew);
  if (!firer) return gunner;
  const { characterClass, level, experienced } = firer;
  return {
    ...gunner,
    hands: { ...gunner.hands, experienced },
    shooter: { ...gunner.shooter, characterClass, level, proficient: experienced },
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

export function previewShot(campaign: Campaign, input: Parsed<'shots.preview'>): ShotPreview {
  const spec = specOf(campaign, input.gunId);
  const { gun, pattern } = spec;
  const battery = batteryOf(campaign, gun.id)?.battery;
  const usual = firerOf(campaign, spec, undefined);
  const load = asSupplied(campaign, spec, fitLoad(spec, input.load), !!battery?.foe);
  const who = battery ? (aimer(campaign, spec)?.name ?? `Its crew in ${battery.name}`) : holderOf(campaign, gun)?.name;
  const { characterClass, level } = usual.shooter;
  return {
    name: gun.name,
    family: pattern.family,
    form: pattern.form,
    hasBands: figure(spec, 'shortRange') > 0,
    clubs: weaponKind(spec.pattern).pistol,
    mostShots: mostAtOnce(campaign, spec),
    firer: { name: who ?? 'A common soldier', characterClass, level, experienced: usual.hands.experienced },
    load: battery?.posts.find(({ gunId }) => gunId === gun.id)?.load ?? USUAL_LOAD,
    unfit: unfit(spec),
    inert: needsPowder(spec, load) ? whyInert(campaign, gun.place) : null,
    raining: (fightOfGun(campaign, gun.id) ?? runningFights(campaign).at(-1))?.rain ?? false,
    ...nextShot(campaign, { ...shotOf(campaign, spec, input), load }, !!battery?.foe),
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

export function quickFire(draft: Draft, input: Parsed<'shots.fire'>): Told {
  const { gunId } = input;
  const spec = specOf(draft, gunId);
  const load = fitLoad(spec, input.load);
  const { name, place, seed, shots } = spec.gun;
  const inBattery = batteryOf(draft, gunId);
  const foe = !!inBattery?.battery.foe;
  const shot = { ...shotOf(draft, spec, input), inert: !input.powderAllowed && whyInert(draft, place) !== null };
  const { sighted } = shot;
  const cannot = unfit(spec) ?? (foe ? null : lacking(draft.stores, spec, load));
  if (cannot) throw new Refusal('not-allowed', `${name} cannot fire: ${cannot.toLowerCase()}.`);
  const most = mostAtOnce(draft, spec);
  if (input.shots > most)
    throw new Refusal('bad-input', `It fires at most ${count(most, 'shot')} in a round.`, 'shots');
  const warned = !input.overrule && warning(draft, shot);
  if (warned) throw new Refusal('needs-overrule', warned);

  const target = { ...sighted, id: '', name: 'the target' };
  const firing: Firing = { spec, target, placed: isPlaced(spec, sighted), results: [] };
  const workings: Working[] = [];
  while (workings.length < input.shots && (foe || !lacking(draft.stores, spec, load))) {
    const { result, working } = discharge(draft, gunId, shot, { day: draft.header.day, foe });
    firing.results.push(result);
    workings.push(working);
    if (inBattery && result.blast?.killed)
      editBatteryGun(draft, inBattery.battery.id, gunId).crew.men -= result.blast.killed;
    if (result.outcome !== 'hit' && result.outcome !== 'miss') break;
  }
  return tell(draft, null, {
    text: narrate([firing], [], seed + shots),
    secret: volleyText([firing], [load]),
    grave: firing.results.some(({ blast }) => blast),
    gunIds: [gunId],
    workings,
  });
}

export function clubWith(draft: Draft, input: Parsed<'shots.club'>): Told {
  const { gunId, fightId, firer, mounted, decisions } = input;
  const spec = specOf(draft, gunId);
  if (!weaponKind(spec.pattern).pistol) throw new Refusal('not-allowed', `${spec.gun.name} is no pistol.`);
  if (spec.gun.status !== 'held') throw new Refusal('not-allowed', `${spec.gun.name} is not in the armory.`);
  const fight = fightId === undefined ? null : openFight(draft, fightId);
  const gun = fight && gunStateOf(draft, fight, gunId);
  const target = gun?.target?.kind === 'creature' ? gun.target : undefined;
  if (gun && !target) throw new Refusal('not-allowed', 'Give it a creature for a target first.');
  const blow = {
    armorClass: (target ?? input).armorClass,
    mounted,
    decision: gun ? decisionOf(gun.fightGun, decisions[gunId]) : decisions[gunId],
  };
  const { damage, ...working } = worked(draft, () => {
    const rolled = rollClub(spec, firerOf(draft, spec, firer).shooter, blow, draft.dice);
    return {
      ...rolled,
      title: `${spec.gun.name}, as a club, ${rolled.damage ? `hits: ${rolled.damage} damage` : 'misses'}`,
    };
  });
  const swing = `The butt of ${spokenName(spec)} ${damage ? 'cracks down on' : 'swings wide of'} ${target ? spokenTarget(target) : 'the target'}.`;
  return tell(draft, fight, {
    text: [swing, ...(target && damage ? woundAndTell(target, damage, 0) : [])].join(' '),
    secret: `${working.title}.${target ? ` ${targetText(target)}` : ''}`,
    gunIds: [gunId],
    workings: [working],
  });
}
