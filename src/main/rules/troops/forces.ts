import type { Force } from '../../../shared/contract/encounters';
import type { Pattern } from '../../../shared/model/pattern';
import { whyNotOffered } from '../patterns/catalog';
import type { Rules } from '../rulebook/rules';

interface Rank {
  one: string;
  many: string;
  /** The first that the campaign sells. */
  patternIds: string[];
  each?: number;
}

interface Muster {
  men: Rank;
  /** One in so many of the men has another gun. */
  picked?: Rank & { oneIn: number };
  /** The least force that has a captain. */
  captainFrom: number;
  shots: number;
}

const PISTOLS = ['flintlock-pistol', 'dragon'];
const SERGEANT: Rank = { one: 'sergeant', many: 'sergeants', patternIds: [...PISTOLS, 'caliver'] };
const CAPTAIN: Rank = { one: 'captain', many: 'captains', patternIds: PISTOLS, each: 2 };
const MEN_TO_A_SERGEANT = 10;

/** For color, not rules: a line to begin from, which the DM then edits. */
const MUSTERS: Record<Force, Muster> = {
  watch: { men: { one: 'watchman', many: 'watchmen', patternIds: ['caliver'] }, captainFrom: 20, shots: 6 },
  garrison: {
    men: { one: 'soldier', many: 'soldiers', patternIds: ['arquebus'] },
    picked: { one: 'wall guard', many: 'wall guards', patternIds: ['heavy-musket'], oneIn: 5 },
    captainFrom: 10,
    shots: 20,
  },
  bandits: {
    men: { one: 'bandit', many: 'bandits', patternIds: ['arquebus'] },
    picked: { one: 'highwayman', many: 'highwaymen', patternIds: PISTOLS, oneIn: 8 },
    captainFrom: 5,
    shots: 5,
  },
  pirates: {
    men: { one: 'pirate', many: 'pirates', patternIds: [...PISTOLS, 'caliver'] },
    picked: { one: 'buccaneer', many: 'buccaneers', patternIds: ['blunderbuss', 'caliver'], oneIn: 4 },
    captainFrom: 5,
    shots: 8,
  },
};

/** The line for a force of so many in all. */
export function forceLine(force: Force, size: number, rules: Rules, patterns: readonly Pattern[]): string {
  const { men, picked, captainFrom, shots } = MUSTERS[force];
  const sold = (id: string): Pattern | undefined => patterns.find((one) => one.id === id && !whyNotOffered(one, rules));
  const captains = size >= captainFrom ? 1 : 0;
  const sergeants = Math.max(Math.floor(size / MEN_TO_A_SERGEANT), size > 2 && !captains ? 1 : 0);
  const rest = size - captains - sergeants;
  const few = picked ? Math.floor(rest / picked.oneIn) : 0;

  const group = (rank: Rank | undefined, count: number, more = ''): string[] => {
    if (!rank || count === 0) return [];
    const gun = [...rank.patternIds, 'handgun'].map(sold).find(Boolean)?.name.toLowerCase();
    const arms = gun ? `, ${rank.each ? `${rank.each} ${gun}s` : gun}, ${shots} shots` : '';
    return [`${count > 1 ? `${count} ${rank.many}` : rank.one}${arms}${more}`];
  };
  return [
    ...group(men, rest - few),
    ...group(picked, few),
    ...group(SERGEANT, sergeants, captains ? '' : ', leader'),
    ...group(CAPTAIN, captains),
  ].join('; ');
}
