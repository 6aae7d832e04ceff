import type { z } from 'zod';
import type { shotCalls, ShotPreview, Told } from '../../../shared/contract/shots';
import { capital, count } from '../../../shared/format';
import { USUAL_LOAD } from '../../../shared/model/load';
import type { Working } from '../../../shared/model/log';
import { Refusal } from '../../../shared/result';
import { weaponKind } from '../../../shared/weapon-kinds';
import { burstChance } from '../../rules/bursting';
import { figure } from '../../rules/figures';
import { targetText, volleyText } from '../../rules/firing/account';
import { attackOn, isPlaced, outOfRange, type SightedTarget } from '../../rules/firing/aiming';
import { rollClub } from '../../rules/firing/club';
import { narrate, spokenName, spokenTarget, tollText, type Firing } from '../../rules/firing/narration';
import { isSpentForDay, scheduleOf } from '../../rules/firing/schedule';
import type { Gunner } from '../../rules/firing/shot';
import { harm } from '../../rules/firing/targets';
import { misfireChance } from '../../rules/misfiring';
import type { GunSpec } from '../../rules/gun-spec';
import { lacking, shotsLeft } from '../../rules/supplies';
import { aimer, editBatteryGun, fightOfGun, gunnerOf, runningFights, unfit } from '../batteries/battery-guns';
import { specOf, type Campaign } from '../campaign';
import type { Draft } from '../draft';
import { holderOf, batteryOf } from '../holders';
import { asSupplied, attackView, damageDice, discharge, whyInert, worked } from './discharge';
import { decisionOf, gunStateOf, openFight } from './gun-state';
import { tell } from './telling';

type Input<Name extends keyof typeof shotCalls> = z.output<(typeof shotCalls)[Name]['input']>;

function firerOf(campaign: Campaign, spec: GunSpec, firer: Input<'shots.preview'>['firer']): Gunner {
  const gunner = gunnerOf(campaign, spec, batteryOf(campaign, spec.gun.id)?.crew);
  if (!firer) return gunner;
  const { characterClass, level, experienced } = firer;
  return {
    ...gunner,
    hands: { ...gunner.hands, experienced },
    shooter: { ...gunner.shooter, characterClass, level, proficient: experienced },
  };
}

function sightedOf(spec: GunSpec, { range, ...sighted }: Input<'shots.preview'>['target']): SightedTarget {
  return { ...sighted, range: range ?? (figure(spec, 'shortRange') > 0 ? 'short' : 'long') };
}

/** In one round, with what is in it and no reloading. */
function mostAtOnce({ header: { day } }: Campaign, spec: GunSpec): number {
  const loaded = { readyAt: 1, emptied: 0, firedOn: spec.gun.firedOn };
  return scheduleOf(spec, null, { began: day, today: day }).shotsIn(loaded, 1).length;
}

export function previewShot(campaign: Campaign, input: Input<'shots.preview'>): ShotPreview {
  const spec = specOf(campaign, input.gunId);
  const { gun, pattern } = spec;
  const battery = batteryOf(campaign, gun.id)?.battery;
  const usual = firerOf(campaign, spec, undefined);
  const { hands, shooter } = firerOf(campaign, spec, input.firer);
  const load = asSupplied(campaign, spec, input.load, !!battery?.foe);
  const who = battery ? (aimer(campaign, spec)?.name ?? `Its crew in ${battery.name}`) : holderOf(campaign, gun)?.name;
  const { characterClass, level } = usual.shooter;
  return {
    name: gun.name,
    family: pattern.family,
    hasBands: figure(spec, 'shortRange') > 0,
    clubs: weaponKind(spec.pattern).pistol,
    mostShots: mostAtOnce(campaign, spec),
    firer: { name: who ?? 'A common soldier', characterClass, level, experienced: usual.hands.experienced },
    load: battery?.posts.find(({ gunId }) => gunId === gun.id)?.load ?? USUAL_LOAD,
    unfit: unfit(spec),
    inert: weaponKind(spec.pattern).burnsPowder ? whyInert(campaign, gun.place) : null,
    misfire: misfireChance(spec, input.rain, load),
    burst: burstChance(spec, hands, load),
    attack: attackView(attackOn(spec, shooter, sightedOf(spec, input.target), load, input.decisions[gun.id])),
    damage: damageDice(spec, sightedOf(spec, input.target)),
    raining: (fightOfGun(campaign, gun.id) ?? runningFights(campaign).at(-1))?.rain ?? false,
    shotsLeft: battery?.foe ? null : shotsLeft(campaign.stores, spec, load),
  };
}

function warning(
  campaign: Campaign,
  spec: GunSpec,
  sighted: SightedTarget,
  { load }: Input<'shots.fire'>,
): string | null {
  const { id, name } = spec.gun;
  const fight = fightOfGun(campaign, id);
  const range = outOfRange(spec, sighted, load);
  if (fight) return `${name} is in “${fight.name}”, and a shot from here takes no account of its loading there.`;
  if (range) return `The target is ${range === 'too-far' ? 'out of range of' : 'too near for'} ${name}.`;
  const limit = count(figure(spec, 'shotsPerDay'), 'shot');
  return isSpentForDay(spec, campaign.header.day) ? `${name} has fired its ${limit} today.` : null;
}

export function quickFire(draft: Draft, input: Input<'shots.fire'>): Told {
  const { gunId, load, rain } = input;
  const spec = specOf(draft, gunId);
  const { name, place, seed, shots } = spec.gun;
  const inBattery = batteryOf(draft, gunId);
  const foe = !!inBattery?.battery.foe;
  const sighted = sightedOf(spec, input.target);
  const cannot = unfit(spec) ?? (foe ? null : lacking(draft.stores, spec, load));
  if (cannot) throw new Refusal('not-allowed', `${name} cannot fire: ${cannot.toLowerCase()}.`);
  const most = mostAtOnce(draft, spec);
  if (input.shots > most)
    throw new Refusal('bad-input', `It fires at most ${count(most, 'shot')} in a round.`, 'shots');
  const warned = !input.overrule && warning(draft, spec, sighted, input);
  if (warned) throw new Refusal('needs-overrule', warned);

  const inert = !input.powderAllowed && whyInert(draft, place) !== null;
  const shot = {
    gunner: firerOf(draft, spec, input.firer),
    load,
    sighted,
    rain,
    inert,
    decision: input.decisions[gunId],
  };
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

export function clubWith(
  draft: Draft,
  { gunId, fightId, firer, mounted, decisions, ...input }: Input<'shots.club'>,
): Told {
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
  const fallen = target?.fallen ?? 0;
  if (target && damage) harm(target, damage);
  const swing = `The butt of ${spokenName(spec)} ${damage ? 'cracks down on' : 'swings wide of'} ${target ? spokenTarget(target) : 'the target'}.`;
  return tell(draft, fight, {
    text: [swing, ...(target ? tollText({ target, felled: target.fallen - fallen }, 0).map(capital) : [])].join(' '),
    secret: `${working.title}.${target ? ` ${targetText(target)}` : ''}`,
    gunIds: [gunId],
    workings: [working],
  });
}
