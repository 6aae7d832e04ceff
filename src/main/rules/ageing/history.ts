import { count, spelled } from '../../../shared/format';
import type { Keeping } from '../../../shared/terms';
import { weaponKind } from '../../../shared/weapon-kinds';
import type { Dice } from '../dice';
import * as ENGINES from '../lore/engines';
import * as EVENTS from '../lore/events';
import { KEPT, LOST, RECOVERED, SEALED } from '../lore/keeping';
import { Teller } from '../lore/teller';
import type { GunSpec } from '../gun-spec';
import type { Rules } from '../rulebook/rules';
import type { Past } from './past';

export interface Happening {
  day: number;
  text: string;
}

type Lore = Pick<typeof ENGINES, 'BEGINNINGS' | 'FIGHTS' | 'KEPT' | 'LOST' | 'RECOVERED'> & { others: string[][] };

const MOST_HAPPENINGS = 9;
/** A gun that was buried or sealed has all its adventures in this first share of its years. */
const BEFORE_BURIAL = 0.08;

const isShutAway = (keeping: Keeping): keeping is 'buried' | 'sealed' => keeping === 'buried' || keeping === 'sealed';

/** The lines that suit this kind of weapon. */
function loreOf({ pattern }: GunSpec): Lore {
  const { crewed, usedOnce, engine } = weaponKind(pattern);
  if (engine) return { ...ENGINES, others: [ENGINES.OWNERS, ENGINES.REPAIRS, ENGINES.TALES] };
  const kind = crewed ? 'artillery' : 'small-arm';
  return {
    ...{ KEPT, LOST, RECOVERED },
    BEGINNINGS: EVENTS.BEGINNINGS[crewed ? 'artillery' : 'carried'],
    FIGHTS: EVENTS.FIGHTS[kind],
    others: usedOnce ? [EVENTS.OWNERS] : [EVENTS.OWNERS, EVENTS.MARKS, EVENTS.REPAIRS[kind], EVENTS.TALES[kind]],
  };
}

/** The lines between the first owner and the end, with no more shots in its fights than it fired. */
function middleOf(teller: Teller, spec: GunSpec, past: Past, fired: number, room: number, dice: Dice): string[] {
  const { crewed, usedOnce } = weaponKind(spec.pattern);
  const lore = loreOf(spec);
  const fights = usedOnce ? 0 : Math.min(fired, Math.ceil(room / 3));
  const quiet = isShutAway(past.keeping) ? [] : [lore.KEPT[past.keeping]];
  const lists = [...quiet, ...teller.shuffled(lore.others)];
  const lines = Array.from({ length: room }, (_, index) => {
    if (index >= fights) return teller.tell(lists[(index - fights) % lists.length] ?? EVENTS.OWNERS);
    const shots = dice.between(1, Math.min(crewed ? 24 : 6, Math.floor(fired / fights)));
    return teller.tell(lore.FIGHTS, { shots: shots === 1 ? 'a single shot' : `${spelled(shots)} shots` });
  });
  return teller.shuffled(lines);
}

/** Dated lines, oldest first. They are written without a look at the gun's flaws, so none can betray one. */
export function historyOf(spec: GunSpec, past: Past, burstAt: number | null, dice: Dice): Happening[] {
  const { gun, pattern, rules } = spec;
  if (past.days === 0 && past.shots === 0) return [];
  const days = Math.round(past.days);
  const teller = new Teller(dice);
  const at = (share: number, text: string): Happening => ({ day: gun.madeDay - days + Math.floor(days * share), text });
  const inUse = (isShutAway(past.keeping) ? BEFORE_BURIAL : 0.97) * (burstAt === null ? 1 : burstAt / past.shots);
  const fired = burstAt === null ? past.shots : burstAt - 1;
  const years = (days * inUse) / rules.calendar.year.value;
  const room = Math.min(MOST_HAPPENINGS - 3, Math.max(Math.min(1, fired), Math.round(1.3 * Math.sqrt(years))));
  const middle = middleOf(teller, spec, past, fired, room, dice);

  const sort = weaponKind(pattern).crewed ? 'artillery' : 'carried';
  const lore = loreOf(spec);
  const lines = [
    at(0, teller.tell(lore.BEGINNINGS)),
    ...middle.map((text, index) => at((inUse * (index + dice.between(20, 95) / 100)) / middle.length, text)),
  ];
  if (burstAt !== null) lines.push(at(inUse, teller.tell(EVENTS.BURSTS[sort])));
  if (past.keeping === 'buried' && days > 0) {
    const where = dice.pick(['earth', 'sea'] as const);
    lines.push(at(BEFORE_BURIAL, teller.tell(lore.LOST[where])), at(1, teller.tell(lore.RECOVERED[where])));
  } else if (past.keeping === 'sealed' && days > 0) lines.push(at(BEFORE_BURIAL, teller.tell(SEALED)));
  else if (burstAt !== null && days > 0) lines.push(at((1 + inUse) / 2, teller.tell(EVENTS.WRECKS)));
  return lines;
}

/** `12 years ago`, in the largest unit that fits. */
export function agoInWords(days: number, { calendar }: Rules): string {
  if (days >= calendar.year.value) return `${count(Math.floor(days / calendar.year.value), 'year')} ago`;
  if (days >= calendar.month.value) return `${count(Math.floor(days / calendar.month.value), 'month')} ago`;
  return days > 0 ? `${count(days, 'day')} ago` : 'Today';
}
