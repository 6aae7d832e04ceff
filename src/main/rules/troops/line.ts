import { fold, number } from '../../../shared/format';
import { hitDiceText } from '../../../shared/hit-dice';
import { LIMITS } from '../../../shared/limits';
import { given, sumOf } from '../../../shared/lists';
import type { Pattern } from '../../../shared/model/pattern';
import { Refusal } from '../../../shared/result';
import type { CharacterClass, Cover } from '../../../shared/terms';
import { weaponKind } from '../../../shared/weapon-kinds';
import { patternFinder } from '../patterns/everyday-names';
import { breathSave, moraleScore } from '../people';
import type { Rules } from '../rulebook/rules';
import { armsIn, counted, MOST_GUNS_EACH, type Arms, type Finder } from './arms';
import { FIGURE_LABEL, takeParticulars, type Particulars } from './particulars';
import { classHitPoints, monsterHitPoints, singular, stockFigures, stockNamed, type Figures } from './stock';

// The one line that sets up a skirmish: `6 bandits, arquebus; captain, 2 flintlock pistols`.

export interface Group extends Figures {
  name: string;
  count: number;
  save: number;
  morale: number;
  leader: boolean;
  hidden: boolean;
  cover: Cover;
  closeOrder: boolean;
  /** What each of them has, except that artillery is counted for them all. */
  guns: { patternId: string; count: number; enchantment: number }[];
  /** Carried by each gun. Null where no count is kept. */
  shots: number | null;
  /** It is no stock troop and was given no figures, so it has a common man's. */
  assumed: boolean;
}

export interface Reading {
  groups: Group[];
  /** A sentence for each thing that was not understood. */
  problems: string[];
}

/** A group as it was typed. */
interface Typed {
  name: string;
  count: number;
  arms: Arms[];
  said: Particulars;
}

const CLASS_WORDS: Record<CharacterClass, RegExp> = {
  fighter: /\b(fighter|ranger|paladin|knight)\b/,
  cleric: /\b(cleric|priest)\b/,
  thief: /\bthief\b/,
  magicUser: /\b(magic user|mage|wizard|sorcerer|witch|illusionist)\b/,
  druid: /\bdruid\b/,
  monk: /\bmonk\b/,
  assassin: /\bassassin\b/,
};

/** Melee is not simulated, so these are passed over. */
const SIDEARMS =
  /^((long|short|broad) ?)?(sword|cutlas(se?)?|dagger|knif|spear|pike|halberd|axe|club|mace|rapier|saber|sabre|scimitar)$/;
/** Guns that are named for beasts. Where a line could mean either, the beast is meant. */
const BEASTS = /^(dragon|drake|basilisk|falcon)$/;
const BETWEEN_CLAUSES =
  /([,()&]|\s\+\s(?!\d+\s*(?:$|[,;)]|hd|hit))|\b(?:(?:each |all )?(?:armed )?with|and|led by|carrying)\b)/i;
/** After one of these, a class is someone else's. */
const BRINGS_ANOTHER = /^(and|&|led by)$/i;

const CLASS_LETTERS: Partial<Record<string, string>> = {
  ...{ f: 'fighter', ftr: 'fighter', r: 'ranger', p: 'paladin', c: 'cleric', cl: 'cleric', dr: 'druid' },
  ...{ t: 'thief', th: 'thief', mu: 'magic-user', 'm-u': 'magic-user', i: 'illusionist' },
};
const COLON = new RegExp(String.raw`(?<!\b(?:${FIGURE_LABEL})\s*):|\bw/`, 'gi');
/** A number before this counts nothing: the 9 of `fighter 9 hp 61`, but not of `fighter 9 hp` or `fighter 2 pistols`. */
const NOT_A_COUNT = String.raw`(?=\s*(?:$|[,;()\n]|\.(?!\d))| (?:with|and|in|each|armed|led)\b| (?:${FIGURE_LABEL})\s*:?\s*-?\d)`;
const BARE_LEVEL = new RegExp(String.raw`((?:magic )?[\p{L}-]+) (\d{1,2})${NOT_A_COUNT}`, 'giu');
/** `F3`, `MU 7`, and with a count, `2 T4`. */
const SHORT_CLASS = new RegExp(
  String.raw`(?<![\p{L}\p{N}’'])((?<=(?:^|[,;(\n]|\band|\bby)\s*)\d+\s*[x×]?\s+)?(${Object.keys(CLASS_LETTERS).join('|')})(?:-?(\d{1,2})s?\b| (\d{1,2})${NOT_A_COUNT})`,
  'giu',
);
/** `hp 3, 4, 5` or `3, 4, 5 hp`, but not `hp 1,200` or `AC 7, 4 hp`. */
const LIST = String.raw`(?!\d,\d{3}\b)\d+(?:(?:\s*,\s*(?:and )?| and )\d+)+`;
const HIT_POINT_LIST = new RegExp(
  String.raw`\b(?:hps?|hit points)\s*[:=]?\s*(${LIST})${NOT_A_COUNT}|(?<=[^\d\s]\s*[,(]\s*)(${LIST})\s*(?:hps?|hit points)\b(?!\s*:?\s*\d)`,
  'gi',
);

function spelledClass(count: string | undefined, letters: string, level: string): string {
  const name = CLASS_LETTERS[letters.toLowerCase()];
  if (count === undefined) return `, ${name} level ${level},`;
  return `${count}${parseInt(count) === 1 ? name : `${name}s`.replace(/fs$/, 'ves')} level ${level},`;
}

/** Writes out the shorthand of a module's key. */
function spelledOut(line: string): string {
  return line
    .replace(/[–—−]/g, '-')
    .replace(/(?<=\p{L}) - (?=\p{L})/gu, ', ')
    .replace(/\([^()]*\)/g, (figures) => figures.replaceAll(';', ','))
    .replace(
      HIT_POINT_LIST,
      (_, after?: string, before?: string) => `hp ${(after ?? before)?.match(/\d+/g)?.join('/')}`,
    )
    .replace(/(?<=\d),(?=\d{3}\b)/g, '')
    .replace(COLON, ',')
    .replace(SHORT_CLASS, (_, count: string | undefined, letters: string, near?: string, apart?: string) =>
      spelledClass(count, letters, near ?? apart ?? ''),
    )
    .replace(BARE_LEVEL, (all, word: string, level: string) => (classNamed(word) ? `${word} level ${level}` : all));
}

const inSingular = (text: string): string =>
  fold(text)
    .split(/[\s-]+/)
    .map(singular)
    .join(' ');

function classNamed(name: string): CharacterClass | undefined {
  const text = inSingular(name);
  return (Object.keys(CLASS_WORDS) as CharacterClass[]).find((one) => CLASS_WORDS[one].test(text));
}

const isCrewed = ({ pattern }: Arms): boolean => weaponKind(pattern).crewed;

const namesSomeone = (text: string): boolean => !!stockNamed(fold(text)) || !!classNamed(text);

/** `6 bandits`, or with the comma forgotten, `6 bandits arquebus`. */
function groupIn(clause: string, find: Finder): Typed {
  const { count, text } = counted(clause);
  const words = text.split(' ');
  for (let at = 1; at < Math.min(words.length, 8); at++) {
    const [name, tail] = [words.slice(0, at).join(' '), words.slice(at).join(' ')];
    const arms = (namesSomeone(name) || /^\d/.test(tail)) && armsIn(tail, find);
    if (arms) return { name, count: count ?? 1, arms: [arms], said: {} };
  }
  return { name: text, count: count ?? 1, arms: [], said: {} };
}

/** `another` is set on one that follows an "and" or a "led by". */
function clausesIn(part: string, rules: Rules): (ReturnType<typeof takeParticulars> & { another: boolean })[] {
  let another = false;
  // The breaks stand at the odd places.
  return part.split(BETWEEN_CLAUSES).flatMap((text, at) => {
    another ||= at % 2 === 1 && BRINGS_ANOTHER.test(text);
    if (at % 2 === 1 || !text.trim()) return [];
    const clause = { ...takeParticulars(text.replace(/\beach\b|\.\s*$/gi, ''), rules), another };
    another = false;
    return clause;
  });
}

/** `fighter`, or for a whole troop `fighter 3`, unless the group has its level already. */
function isClassOf({ count, said: has }: Typed, rest: string, { level }: Particulars): boolean {
  const bare = inSingular(rest).split(' ').length <= 2 && counted(rest).count === null && !stockNamed(fold(rest));
  return bare && !!classNamed(rest) && (level === undefined ? count === 1 : has.level === undefined);
}

/** One part between semicolons. It is one group, unless a later clause plainly names another. */
function groupsIn(part: string, rules: Rules, find: Finder, problems: string[]): Typed[] {
  const clauses = clausesIn(part, rules);
  const monstrous = clauses.some(({ said }) => said.hitDice);
  const groups: Typed[] = [];
  const early: Particulars = {};
  for (const [index, { rest, said, another, problems: faults }] of clauses.entries()) {
    problems.push(...faults);
    const group = groups.at(-1);
    const next = clauses[index + 1];
    if (group && /^\d+$/.test(rest)) {
      problems.push(`Make the ${rest} who differ a group of their own, after a semicolon.`);
      continue;
    }
    if (/^\d*d\d+\b/i.test(rest)) {
      problems.push(`“${rest}”: roll how many there are, and type that number.`);
      return groups;
    }
    // A gun's name may run over a break: "cap and ball revolver", "pistol, flintlock".
    const joined =
      rest && next?.rest ? (armsIn(`${rest} and ${next.rest}`, find) ?? armsIn(`${rest} ${next.rest}`, find)) : null;
    if (joined?.exact && next && group) next.rest = '';
    const arms = joined?.exact && group ? joined : rest && armsIn(rest, find);
    const beast = BEASTS.test(inSingular(counted(rest).text)) && (!group || (another && group.arms.length === 0));
    if (beast) groups.push({ ...groupIn(rest, find), said: group ? {} : early });
    else if (arms && group) group.arms.push(arms);
    else if (arms && !monstrous && isCrewed(arms)) {
      problems.push(`Say whose “${rest}” is, such as “4 soldiers, ${rest}”.`);
      return [];
    }
    // Whatever has hit dice is no gun.
    else if (arms && !monstrous)
      groups.push({
        name: arms.count > 1 ? 'soldiers' : 'soldier',
        count: arms.count,
        arms: [{ ...arms, count: 1 }],
        said: early,
      });
    else if (group && !another && isClassOf(group, rest, said)) group.said.characterClass = classNamed(rest);
    else if (rest && (!group || namesSomeone(rest))) groups.push({ ...groupIn(rest, find), said: group ? {} : early });
    else if (rest && !SIDEARMS.test(inSingular(counted(rest).text)))
      problems.push(`“${rest}” is no gun or figure that Linstock knows.`);
    Object.assign(groups.at(-1)?.said ?? early, said);
  }
  if (groups.length === 0 && Object.keys(early).length > 0) problems.push(`“${part.trim()}” names no one.`);
  return groups;
}

/** A capital marks a proper name, which is read aloud with no article. `Captain` and `ORCS` are none. */
function asSpoken(name: string): string {
  const common = name === name.toUpperCase() || (!name.includes(' ') && namesSomeone(name));
  return common ? name.toLowerCase() : name;
}

/** `orcs, hp 3, 4, 5` are three. */
function countedByHitPoints(typed: Typed): Typed {
  const { name, count, said } = typed;
  const uncounted = count === 1 && singular(fold(name)) !== fold(name);
  return uncounted && Array.isArray(said.hitPoints) ? { ...typed, count: said.hitPoints.length } : typed;
}

function faultOf({ name, count, said }: Typed, guns: Arms[]): string | null {
  if (!/\p{L}/u.test(name)) return `Say what there are ${number(count)} of.`;
  if (name.length > LIMITS.nameLength / 2)
    return `A group’s name can have at most ${LIMITS.nameLength / 2} characters.`;
  if (count < 1 || count > LIMITS.troop) return `“${name}”: a troop has from 1 to ${number(LIMITS.troop)}.`;
  if (Array.isArray(said.hitPoints) && said.hitPoints.length !== count)
    return `“${name}”: ${said.hitPoints.length} hit points are listed for ${number(count)}. Give one for each, or one for all.`;
  if (guns.some((arms) => arms.count < 1) || sumOf(guns, (arms) => (isCrewed(arms) ? 0 : arms.count)) > MOST_GUNS_EACH)
    return `“${name}”: each can have from 1 to ${MOST_GUNS_EACH} guns.`;
  return null;
}

function figuresOf(rules: Rules, { name, said }: Typed): Figures & { assumed: boolean } {
  const stock = stockNamed(fold(name))?.stock;
  const usual = stockFigures(rules, stock ?? 'bandit');
  const named = said.characterClass ?? classNamed(name);
  const byClass = !said.hitDice && (said.level !== undefined || (!!named && !stock));
  const characterClass = named ?? 'fighter';
  const level = said.level ?? (byClass ? 1 : usual.attack.level);
  const rolled = said.hitDice
    ? monsterHitPoints(said.hitDice)
    : byClass
      ? classHitPoints(rules, characterClass, level)
      : usual.hitPoints;
  const worn = said.armorClass ?? said.worn ?? (stock ? usual.armorClass : rules.armor.none.value);
  const hitDice = said.hitDice ? hitDiceText(said.hitDice) : byClass ? null : usual.attack.hitDice;
  return {
    ...usual,
    ...given({ move: said.move, size: said.size, small: said.small, nerve: said.nerve }),
    hitPoints: said.hitPoints ?? rolled,
    armorClass: Math.max(-10, worn - (said.shield && said.armorClass === undefined ? rules.armor.shield.value : 0)),
    attack: { characterClass, level, hitDice, thac0: said.thac0 ?? null },
    assumed: !stock && !byClass && !said.hitDice && !said.hitPoints,
  };
}

/** Never throws: what it cannot read is among the problems, and the rest is still read. */
export function readLine(line: string, rules: Rules, patterns: readonly Pattern[]): Reading {
  const find = patternFinder(patterns, rules);
  const problems: string[] = [];
  const parts = spelledOut(line).split(/[;\n]/);
  const groups = parts
    .flatMap((part) => groupsIn(part, rules, find, problems))
    .map(countedByHitPoints)
    .flatMap((typed): Group | never[] => {
      const { count, said } = typed;
      const implied = typed.arms.length === 0 && find(stockNamed(fold(typed.name))?.gun ?? '');
      // "6 bandits, 6 arquebuses" is one each, but two sergeants may well have two pistols apiece.
      const arms = implied
        ? [{ ...implied, count: 1 }]
        : typed.arms.map((one) => (one.count === count && count > 3 && !isCrewed(one) ? { ...one, count: 1 } : one));
      const fault = faultOf(typed, arms);
      if (fault) {
        problems.push(fault);
        return [];
      }
      const figures = figuresOf(rules, typed);
      return {
        ...figures,
        name: asSpoken(typed.name),
        count,
        save: said.save ?? breathSave(rules, figures.attack).value,
        morale: said.morale ?? Math.max(0, Math.min(100, moraleScore(rules, figures.attack).value)),
        leader:
          said.leader ??
          (count === 1 && /\b(captain|capt|commander|castellan|chief(tain)?|leader|boss)\b/i.test(typed.name)),
        hidden: said.hidden ?? false,
        cover: said.cover ?? 'none',
        closeOrder: said.closeOrder ?? false,
        guns: arms.map(({ pattern, count, enchantment }) => ({ patternId: pattern.id, count, enchantment })),
        shots: said.shots ?? null,
      };
    });
  return { groups, problems };
}

/** How many of one of its guns a group has in all. */
export function gunsInAll({ count: men }: Group, pattern: Pattern, count: number): number {
  return weaponKind(pattern).crewed ? count : count * men;
}

/** The line's groups, or a refusal that names all that was not understood. */
export function requireLine(line: string, rules: Rules, patterns: readonly Pattern[], field: string): Group[] {
  const { groups, problems } = readLine(line, rules, patterns);
  if (problems.length > 0) throw new Refusal('bad-input', problems.slice(0, 5).join(' '), field);
  if (groups.length === 0) throw new Refusal('bad-input', 'Say who they are, such as “6 bandits, arquebus”.', field);
  return groups;
}
