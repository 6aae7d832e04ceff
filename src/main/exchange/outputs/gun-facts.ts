import { createHash } from 'node:crypto';
import { number } from '../../../shared/format';
import type { Audience } from '../../../shared/terms';
import type { Stat } from '../../../shared/totals';
import { gold } from '../../../shared/units';
import { weaponKind } from '../../../shared/weapon-kinds';
import type { GunCopy } from '../../campaign/players/copy';
import { converted, type Converted } from '../../rules/editions';
import { weightOf } from '../../rules/figures';
import { inOneBreath, kindOf, traitWords } from '../../rules/gun-words';
import { worthOf } from '../../rules/prices';
import { buildWords, riskStats, statsOf, withRain, worthStat } from '../../rules/stats';

/** `key` is the same each time that the gun is exported. */
export interface KeyedGun {
  key: string;
  gun: GunCopy;
}

export type Fact = Pick<Stat, 'key' | 'label' | 'text' | 'aside'>;

/** What a reader knows of a gun, at any stage, for formats that have no layout of their own. */
export interface GunFacts {
  name: string;
  kind: string;
  wrecked: boolean;
  /** As the 1st edition has them. */
  figures: Fact[];
  particulars: Fact[];
  prose: string[];
  secrets: string[];
  converted?: Converted;
  weightLb?: number;
  worthGp?: number;
  /** The shots that it carries, where they are counted. */
  carried: number | null;
}

/** What an exported file is known again by. The DM's and the players' never take each other's place. */
export const fileId = (audience: Audience, ...key: string[]): string => `${audience}-${digestOf(key)}`;

export const digestOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

export const versionName = (name: string, audience: Audience): string => (audience === 'dm' ? `${name} (DM)` : name);

export const factText = ({ text, aside }: Fact): string => (aside ? `${text} (${aside})` : text);

const paragraphsOf = (texts: string[]): string[] =>
  texts.flatMap((text) => text.split(/[\r\n]/)).flatMap((line) => line.trim() || []);

const labelled = (facts: Record<string, string>): Fact[] =>
  Object.entries(facts).flatMap(([label, text]) => (text ? { key: label, label, text } : []));

const shotsLeft = (carried: number | null): Fact[] =>
  carried === null ? [] : [{ key: 'carried', label: 'Shots left', text: number(carried) }];

export function factsOf(copy: GunCopy): GunFacts {
  const { name } = copy;
  const wrecked = copy.look.burst;
  if (copy.stage !== 'known') {
    const seen = { name, wrecked, kind: wrecked ? 'Wrecked' : '', particulars: [], secrets: [] };
    const prose = paragraphsOf([copy.description]);
    if (copy.stage === 'seen') return { ...seen, prose, figures: [], carried: null };
    const { stats, converted, carried } = copy;
    return { ...seen, prose, figures: [...stats, ...shotsLeft(carried)], converted, carried };
  }
  const { spec, hands } = copy;
  const { gun, pattern } = spec;
  const { usedOnce, trap } = weaponKind(pattern);
  const [burst, misfire] = riskStats(spec, hands);
  const risks = wrecked ? [] : [burst.text === '0%' ? [] : burst, withRain(spec, misfire) ?? []].flat();
  const hidden = traitWords(spec, false);
  return {
    ...{ name, wrecked, kind: kindOf(spec), carried: gun.carried },
    figures: [
      ...statsOf(spec).filter(({ key }) => key !== 'cost'),
      worthStat(spec),
      ...risks,
      ...shotsLeft(gun.carried),
    ],
    particulars: labelled({
      Build: inOneBreath(buildWords(spec)),
      'Flaws and virtues': traitWords(spec, true),
      'Known as': gun.alias,
      Maker: [gun.maker, gun.mark && `marked ${gun.mark}`].filter(Boolean).join(', '),
      Motto: gun.motto,
    }),
    // These are not aimed and fired like the rest, and the pattern's note says how they are used.
    prose: paragraphsOf([usedOnce || trap ? pattern.note : '', gun.description, gun.notes]),
    secrets: paragraphsOf([hidden && `Hidden: ${hidden}.`, gun.secretNotes]),
    converted: converted(spec),
    weightLb: weightOf(spec).value,
    worthGp: gold(worthOf(spec).cp),
  };
}
