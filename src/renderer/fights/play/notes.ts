import { rescaled, type ArmorScale } from '../../../shared/armor';
import type { FightView } from '../../../shared/contract/fights';
import { count, number, signed } from '../../../shared/format';
import { COVER, MATERIAL } from '../../../shared/labels';
import { HULL } from '../../../shared/platforms';
import { platformOf, standOf } from '../siege/platforms';
import { isCreature, type Entry } from './roster';

/** The small line under a row's name: what it carries, and whatever is out of the ordinary. */
export function notesOf(fight: FightView, { one, part, gun, guns, name }: Entry, scale: ArmorScale): string[] {
  const each = part === 'gun' ? 1 : Math.round(guns.length / (part ? 1 : one.count));
  const named = one.kind === 'person' && part !== 'gun';
  const carried = gun && part !== 'member' && (named ? gun.name : gun.patternName);
  const alike = guns.every(
    (other) => other.patternName === gun?.patternName && other.name.startsWith(other.patternName),
  );
  const several = alike ? `${each} × ${gun?.patternName}` : `${carried} and ${count(each - 1, 'other gun')}`;
  const body = !part && (one.kind === 'person' || one.kind === 'troop') && one;
  const look = one.kind === 'ship' ? platformOf(fight, one)?.look : undefined;
  const notes = [
    body && `AC ${number(rescaled(body.armorClass, scale))}`,
    carried && !name.startsWith(carried) && (each > 1 ? several : carried),
    one.kind === 'structure' && MATERIAL[one.material],
    standOf(fight, one),
    look?.of === 'ship' && HULL[look.hull],
    one.kind === 'ship' && one.mishap && `${one.mishap.value}% mishap a volley`,
    body && body.cover !== 'none' && COVER[body.cover],
    body && body.kind === 'troop' && body.closeOrder && 'close order',
    gun && !gun.experienced && (isCreature(one) ? 'not proficient' : 'green crew'),
    gun?.loadText.replace(/^(?!Greek)./, (first) => first.toLowerCase()),
    gun?.modifier && `${signed(gun.modifier)} to hit`,
  ];
  return notes.filter((note) => typeof note === 'string' && note !== '') as string[];
}

/** What has befallen it, beside its state. */
export function badgesOf({ one, part, gun }: Entry): { text: string; tone?: 'brass' | 'danger' }[] {
  const badges = [
    !part && one.burning && !(one.kind === 'ship' && one.down) && { text: 'Burning', tone: 'danger' as const },
    one.kind === 'ship' && !one.down && one.lading && { text: one.lading, tone: 'danger' as const },
    !part && one.hidden && { text: 'Hidden' },
    !part && 'melee' in one && one.melee && one.readiness !== 'out' && { text: 'Melee' },
    !part && 'shaken' in one && one.shaken === 'withdrawing' && { text: 'Withdrawing', tone: 'brass' as const },
    gun?.hold && gun.standing !== 'ready' && gun.standing !== 'out' && { text: 'holds' },
  ];
  return badges.filter((badge) => !!badge);
}
