import { diceOf, rangeText } from '../../shared/dice';
import { count, number, signed } from '../../shared/format';
import type { Block } from '../../shared/paper';
import { weaponKind } from '../../shared/weapon-kinds';
import { burstChance, type Hands } from '../rules/bursting';
import { figure } from '../rules/figures';
import { burstsFully } from '../rules/firing/blast';
import type { GunSpec } from '../rules/gun-spec';
import { needsServicing } from '../rules/service';
import { foulingSteps } from '../rules/wear';
import { heading, line, present, tally, upTo, type Maybe } from './blocks';
import { marked } from './marks';

/** A longer track is kept as a written count. */
const MOST_BOXES = 60;
const MOST_CARRIED_BOXES = 20;
const OVERDUE_BOXES = 10;

export function track(length: number, ticked: number): Block {
  return length <= MOST_BOXES
    ? tally(length, ticked)
    : { type: 'text', lead: 'So far', text: `${ticked} of ${length}` };
}

/** The shots up to a service, then the chance of bursting at each of the next ten that are overdue. */
function serviceTrack(spec: GunSpec, hands: Hands): Block[] {
  const { gun, rules } = spec;
  const safe = rules.burst.safeShots;
  const done = Math.max(safe.value, gun.shotsSinceService);
  const after = (shotsSinceService: number): number =>
    burstChance({ ...spec, gun: { ...gun, proven: true, shotsSinceService } }, hands).value;
  return present<Block>([
    heading(marked('Shots since service', safe), `burst ${after(0)}%${gun.proven ? '' : ' once proven'}`),
    track(safe.value, gun.shotsSinceService),
    {
      type: 'heading',
      text: marked('Overdue', rules.burst.overdue),
      aside: `burst % at shots ${done + 1} to ${done + OVERDUE_BOXES}`,
      danger: true,
    },
    {
      type: 'boxes',
      boxes: upTo(OVERDUE_BOXES).map((past) => String(after(done + past - 1))),
      ticked: 0,
      danger: true,
    },
  ]);
}

function foulingNote(spec: GunSpec): Maybe<Block> {
  const { gun, pattern, rules } = spec;
  if (!rules.fussy.fouling.value || !weaponKind(pattern).smallBore) return null;
  const stepsAt = (shots: number): number => foulingSteps({ ...spec, gun: { ...gun, shotsSinceCleaning: shots } });
  const steps = upTo(MOST_BOXES).filter((shots) => stepsAt(shots) > stepsAt(shots - 1));
  const { toHit, misfire } = rules.fouling;
  const effect = `${signed(toHit.value)} to hit and ${signed(misfire.value)} misfire`;
  const when = `after ${steps.slice(0, 3).join(', ')}… shots; ${gun.shotsSinceCleaning} since cleaning`;
  return steps.length > 0 && line(marked('Fouling', toHit), `${effect} ${when}`);
}

/** A plain count of shots, for a gun that holds so many. */
export function shotsTrack(holds: number): Block[] {
  if (holds === 1 || holds > MOST_BOXES) return [heading('Shots fired'), tally(30)];
  const boxes = upTo(holds * Math.max(1, Math.floor(30 / holds))).map((shot) =>
    shot % holds === 0 ? String(shot) : '',
  );
  return [heading('Shots fired', `reload after each ${count(holds, 'shot')}`), { type: 'boxes', boxes, ticked: 0 }];
}

/** A box for each shot that a gun carries, to be ticked off. */
export function carriedTrack(carried: number | null): Block[] {
  if (carried === null) return [];
  return carried > 0 && carried <= MOST_CARRIED_BOXES
    ? [heading('Shots left', number(carried)), tally(carried)]
    : [{ type: 'text', lead: 'Shots left', text: carried ? number(carried) : 'none' }];
}

/** What a pencil keeps count of for this gun. */
export function tracksOf(spec: GunSpec, hands: Hands): Block[] {
  const { gun, pattern } = spec;
  const { firearm, engine } = weaponKind(pattern);
  if (gun.wrecked || !(firearm || engine)) return [];
  const [holds, perDay] = [figure(spec, 'holds'), figure(spec, 'shotsPerDay')];
  return present([
    ...carriedTrack(gun.carried),
    ...(needsServicing(spec) ? serviceTrack(spec, hands) : shotsTrack(holds)),
    ...(perDay > 0 ? [heading('Shots today'), track(perDay, 0)] : []),
    foulingNote(spec),
  ]);
}

/** What a burst does to those at the gun. */
export function blastNote(spec: GunSpec, hands: Hands): Maybe<Block> {
  const { blast } = spec.rules;
  if (spec.gun.wrecked || burstChance(spec, hands).value === 0) return null;
  const full = burstsFully(spec);
  const dice = full ? blast.damage : blast.smallArmDamage;
  const harm = marked(`${rangeText(diceOf(dice.value))} (${dice.value})`, dice);
  const reach = marked(`${blast.radius.value}″`, blast.radius);
  return line('A burst', full ? `${harm} within ${reach}, save for half` : `${harm} to the firer`);
}
