import type { z } from 'zod';
import type { shotCalls, ShotPreview, Told } from '../../../shared/contract/shots';
import { capital, count } from '../../../shared/format';
import { USUAL_LOAD } from '../../../shared/model/load';
import type { Working } from '../../../shared/model/log';
import { Refusal } from '../../../shared/result';
import { burstChance } from '../../rules/bursting';
import { figure } from '../../rules/figures';
import { targetText, volleyText } from '../../rules/firing/account';
import { attackOn, isPlaced, needsPowder, outOfRange, type Mark } from '../../rules/firing/aiming';
import { isPistol, rollClub } from '../../rules/firing/club';
import { narrate, spokenName, spokenTarget, tollText, type Firing } from '../../rules/firing/narration';
import type { Gunner } from '../../rules/firing/shot';
import { harm } from '../../rules/firing/targets';
import { isSpentForDay } from '../../rules/firing/timing';
import { misfireChance } from '../../rules/misfiring';
import type { Piece } from '../../rules/piece';
import { lacking, shotsLeft } from '../../rules/supplies';
import { aimer, editPost, fightOfGun, gunnerOf, runningFights, unfit } from '../batteries/posts';
import { pieceOf, type Campaign } from '../campaign';
import type { Draft } from '../draft';
import { holderOf, postingOf } from '../holders';
import { asSupplied, attackView, damageDice, discharge, whyInert, worked } from './discharge';
import { callOf, musteredGun, openFight } from './muster';
import { tell } from './telling';

type Input<Name extends keyof typeof shotCalls> = z.output<(typeof shotCalls)[Name]['input']>;

function firerOf(campaign: Campaign, piece: Piece, firer: Input<'shots.preview'>['firer']): Gunner {
  const gunner = gunnerOf(campaign, piece, postingOf(campaign, piece.gun.id)?.crew);
  if (!firer) return gunner;
  const { characterClass, level, experienced } = firer;
  return {
    ...gunner,
    hands: { ...gunner.hands, experienced },
    shooter: { ...gunner.shooter, characterClass, level, proficient: experienced },
  };
}

function markOf(piece: Piece, { range, ...mark }: Input<'shots.preview'>['mark']): Mark {
  return { ...mark, range: range ?? (figure(piece, 'shortRange') > 0 ? 'short' : 'long') };
}

function mostAtOnce(piece: Piece): number {
  return Math.min(figure(piece, 'shotsPerRound'), figure(piece, 'holds'));
}

export function previewShot(campaign: Campaign, input: Input<'shots.preview'>): ShotPreview {
  const piece = pieceOf(campaign, input.gunId);
  const { gun, pattern } = piece;
  const battery = postingOf(campaign, gun.id)?.battery;
  const usual = firerOf(campaign, piece, undefined);
  const { hands, shooter } = firerOf(campaign, piece, input.firer);
  const load = asSupplied(campaign, piece, input.load, !!battery?.foe);
  const who = battery ? (aimer(campaign, piece)?.name ?? `Its crew in ${battery.name}`) : holderOf(campaign, gun)?.name;
  const { characterClass, level } = usual.shooter;
  return {
    name: gun.name,
    family: pattern.family,
    hasBands: figure(piece, 'shortRange') > 0,
    clubs: isPistol(piece),
    mostShots: mostAtOnce(piece),
    firer: { name: who ?? 'A common soldier', characterClass, level, experienced: usual.hands.experienced },
    load: battery?.posts.find(({ gunId }) => gunId === gun.id)?.load ?? USUAL_LOAD,
    unfit: unfit(piece),
    inert: needsPowder(piece) ? whyInert(campaign, gun.place) : null,
    misfire: misfireChance(piece, input.rain, load),
    burst: burstChance(piece, hands, load),
    attack: attackView(attackOn(piece, shooter, markOf(piece, input.mark), load, input.calls[gun.id])),
    damage: damageDice(piece, markOf(piece, input.mark)),
    raining: (fightOfGun(campaign, gun.id) ?? runningFights(campaign).at(-1))?.rain ?? false,
    shotsLeft: battery?.foe ? null : shotsLeft(campaign.stores, piece, load),
  };
}

function warning(campaign: Campaign, piece: Piece, mark: Mark, { load }: Input<'shots.fire'>): string | null {
  const { id, name } = piece.gun;
  const fight = fightOfGun(campaign, id);
  const range = outOfRange(piece, mark, load);
  if (fight) return `${name} is in “${fight.name}”, and a shot from here takes no account of its loading there.`;
  if (range) return `The target is ${range === 'too-far' ? 'out of range of' : 'too near for'} ${name}.`;
  const limit = count(figure(piece, 'shotsPerDay'), 'shot');
  return isSpentForDay(piece, campaign.header.day) ? `${name} has fired its ${limit} today.` : null;
}

export function quickFire(draft: Draft, input: Input<'shots.fire'>): Told {
  const { gunId, load, rain } = input;
  const piece = pieceOf(draft, gunId);
  const { name, place, seed, shots } = piece.gun;
  const posting = postingOf(draft, gunId);
  const foe = !!posting?.battery.foe;
  const mark = markOf(piece, input.mark);
  const cannot = unfit(piece) ?? (foe ? null : lacking(draft.stores, piece, load));
  if (cannot) throw new Refusal('not-allowed', `${name} cannot fire: ${cannot.toLowerCase()}.`);
  if (input.shots > mostAtOnce(piece)) {
    throw new Refusal('bad-input', `It fires at most ${count(mostAtOnce(piece), 'shot')} in a round.`, 'shots');
  }
  const warned = !input.overrule && warning(draft, piece, mark, input);
  if (warned) throw new Refusal('needs-overrule', warned);

  const inert = !input.powderAllowed && whyInert(draft, place) !== null;
  const shot = { gunner: firerOf(draft, piece, input.firer), load, mark, rain, inert, call: input.calls[gunId] };
  const target = { ...mark, id: '', name: 'the target', count: 1 };
  const firing: Firing = { piece, target, placed: isPlaced(piece, mark), results: [] };
  const workings: Working[] = [];
  while (workings.length < input.shots && (foe || !lacking(draft.stores, piece, load))) {
    const { result, working } = discharge(draft, gunId, shot, { day: draft.header.day, foe });
    firing.results.push(result);
    workings.push(working);
    if (posting && result.blast?.killed) editPost(draft, posting.battery.id, gunId).crew.men -= result.blast.killed;
    if ((result.outcome !== 'hit' && result.outcome !== 'miss') || unfit(pieceOf(draft, gunId))) break;
  }
  return tell(draft, null, {
    text: narrate([firing], [], seed + shots),
    secret: volleyText([firing], [load]),
    grave: firing.results.some(({ blast }) => blast),
    gunIds: [gunId],
    workings,
  });
}

export function clubWith(draft: Draft, { gunId, fightId, firer, mounted, calls, ...input }: Input<'shots.club'>): Told {
  const piece = pieceOf(draft, gunId);
  if (!isPistol(piece)) throw new Refusal('not-allowed', `${piece.gun.name} is no pistol.`);
  if (piece.gun.status !== 'held') throw new Refusal('not-allowed', `${piece.gun.name} is not in the armory.`);
  const fight = fightId === undefined ? null : openFight(draft, fightId);
  const gun = fight && musteredGun(draft, fight, gunId);
  const target = gun?.target;
  if (gun && target?.kind !== 'creature') throw new Refusal('not-allowed', 'Give it a creature for a target first.');
  const blow = {
    armorClass: (target ?? input).armorClass,
    mounted,
    call: gun ? callOf(gun.station, calls[gunId]) : calls[gunId],
  };
  const { damage, ...working } = worked(draft, () => {
    const rolled = rollClub(piece, firerOf(draft, piece, firer).shooter, blow, draft.dice);
    return {
      ...rolled,
      title: `${piece.gun.name}, as a club, ${rolled.damage ? `hits: ${rolled.damage} damage` : 'misses'}`,
    };
  });
  const fallen = target?.fallen ?? 0;
  if (target && damage) harm(target, damage);
  const swing = `The butt of ${spokenName(piece)} ${damage ? 'cracks down on' : 'swings wide of'} ${target ? spokenTarget(target) : 'the target'}.`;
  return tell(draft, fight, {
    text: [swing, ...(target ? tollText({ target, felled: target.fallen - fallen }, 0).map(capital) : [])].join(' '),
    secret: `${working.title}.${target ? ` ${targetText(target)}` : ''}`,
    gunIds: [gunId],
    workings: [working],
  });
}
