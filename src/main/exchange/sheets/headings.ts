import { fold, loosely } from '../../../shared/format';
import { GUN_COLUMNS, PATTERN_COLUMNS, type Column } from '../../../shared/sheets';

/** What else a column is usually headed, the surest first. */
const ALSO: Partial<Record<Column, string>> = {
  name: 'gun name, weapon name, item name, item, weapon, gun, firearm, piece, items, weapons, guns, firearms',
  pattern: 'gun type, weapon type, type, kind, model, class, category',
  count: 'quantity, qty, amount, how many, number, num, no',
  holder: 'owner, held by, carried by, owned by, bearer, wielder, character, pc, who',
  'shots fired': 'shots, times fired, fired',
  'shots since service': 'since service',
  notes: 'note, comments, comment, remarks, description, details, properties, special',
  'secret notes': 'secret note, dm notes, dm note, gm notes, gm note, secrets, secret',
  place: 'location, where, kept at, stored at',
  status: 'state, fate',
  alias: 'known as, unidentified name',
  stage: 'hidden, hidden from players, known to players, identified',
  enchantment: 'magic, magic bonus, plus',
  'shots left': 'shots carried, shots remaining, rounds left',
  cost: 'price, gp, value',
  weight: 'wt, wgt, lb, lbs',
  damage: 'damage s-m, damage vs s-m, dmg s-m, s-m, damage m, dmg m, dmg, dam, damage s-m/l, damage dice',
  'damage L': 'damage vs l, damage large, dmg l, vs l',
  range: 'long range, max range, maximum range, ranges, range s/m/l, long, rng',
  'short range': 'short',
  'medium range': 'medium, med',
};

export interface Heading {
  column: Column;
  /** 0 for Linstock's own heading. Of two for one column, the lower has it. */
  rank: number;
}

const HEADINGS = new Map(
  [...GUN_COLUMNS, ...PATTERN_COLUMNS].flatMap((column) =>
    [column, ...(ALSO[column]?.split(', ') ?? [])].map((words, rank): [string, Heading] => [
      loosely(words),
      { column, rank },
    ]),
  ),
);

const UNIT = /\s*(?:[([]([^()[\]]*)[)\]]|\b(?:in )?(gp|sp|lbs?|kg|yds?|yards|ft|feet|inches)\.?)$/i;
const LONGEST = 60;

/** The `ft` of `Range (ft)` or `Range in ft`. */
export function unitIn(heading: string): string {
  const [, bracketed, bare] = UNIT.exec(fold(heading)) ?? [];
  return bracketed ?? bare ?? '';
}

const FOR_DM = /\b(dm|gm|referee|secret|private|hidden)/;
const OF_NOTES = /\b(notes?|comments?|remarks|description|details|info|only)\b/;
const FOR_ALL = /^(for )?(the )?(players?|public)$/;

export function headingOf(text: string): Heading | undefined {
  if (text.length > LONGEST) return undefined;
  const exact = HEADINGS.get(text === '#' ? 'number' : loosely(text));
  if (exact) return exact;
  const words = fold(text);
  const near = HEADINGS.get(loosely(words.replace(UNIT, '')));
  // `Notes (mine)` must not come in where the players can read it.
  const secret = near
    ? near.column === 'notes' && !FOR_ALL.test(unitIn(text))
    : FOR_DM.test(words) && OF_NOTES.test(words);
  return secret ? { column: 'secret notes', rank: 1 } : near && { ...near, rank: near.rank + 1 };
}
