import { LIMITS } from '../../../shared/limits';
import { gauge, type Gauged, type Manning } from './manning';
import { siegeOdds, type SiegeOdds } from './siege';
import { convolve, greatestDivisor, SURELY_ZERO, type Spread } from './spread';

// Batteries are grown a gun at a time. The chance of a breach by the deadline is cheap to find, so it is found for all;
// the powder bill is dear, so only for those that a floor under it leaves in the running. While no size of battery has
// more candidates than the search is wide, the search is exhaustive. Otherwise it is repeated wider until time is up.

export interface Terms {
  cp: number;
  men: number;
  points: number;
  rounds: number;
  enough: number;
}

export interface Found {
  /** Indexes of mannings, in order, one for each gun. */
  picks: number[];
  chance: number;
  priceCp: number;
  powderCp: number;
  bursts: number;
  men: number;
  odds: SiegeOdds;
}

interface Candidate {
  /** Its picks in order, a character to each, which makes a cheap key. */
  key: string;
  parent: Spread;
  last: Gauged;
  chance: number;
  priceCp: number;
  men: number;
  meanHalves: number;
  cpPerHalf: number;
  freeCp: number;
  /** No more than its price and powder come to. */
  floorCp: number;
}

const SHORTLIST = 3;
const FIRST_WIDTH = 12;

const picksOf = (key: string): number[] => Array.from(key, (pick) => pick.charCodeAt(0));

/** Negative if `a` is the better. Chances that are enough count as equal. */
function compare(enough: number, a: [chance: number, cp: number], b: [chance: number, cp: number]): number {
  const gap = Math.min(enough, b[0]) - Math.min(enough, a[0]);
  return Math.abs(gap) > 1e-12 ? gap : a[1] - b[1];
}

export class Search {
  private readonly mannings: Gauged[];
  private readonly halves: number;
  private readonly unit: number;
  private readonly limit: number;
  private readonly costed = new Set<string>();
  private readonly found: Found[] = [];
  shortlist: Found[] = [];

  /** `timeLeft` is asked often, and may throw to abandon the search. */
  constructor(
    mannings: readonly Manning[],
    private readonly terms: Terms,
    private readonly timeLeft: () => boolean,
  ) {
    this.mannings = mannings.map((manning) => {
      timeLeft();
      return gauge(manning, terms.points, terms.rounds);
    });
    this.halves = Math.ceil(terms.points * 2);
    this.unit = greatestDivisor(this.mannings.map(({ stride }) => stride)) || 1;
    this.limit = Math.ceil(this.halves / this.unit);
  }

  /** True if the first of the shortlist is proven the best. */
  run(): boolean {
    for (let width = FIRST_WIDTH; !this.sweep(width); width *= 5) if (!this.timeLeft()) return false;
    return true;
  }

  private sweep(width: number): boolean {
    let whole = true;
    let level: (Candidate | null)[] = [null];
    // Those whose chance is not enough wait to the end, since a larger battery will often put them out of the running.
    const waiting: Candidate[][] = [];
    for (let size = 1; size <= LIMITS.batteryGuns && level.length > 0; size++) {
      const grown = new Map<string, Candidate>();
      for (const parent of level) {
        // On a slow machine the first sweep still runs until it has an answer.
        if (this.timeLeft() || (width === FIRST_WIDTH && this.found.length === 0)) this.grow(parent, grown);
        else whole = false;
      }
      const candidates = [...grown.values()];
      const hopeful = candidates.filter(({ chance, floorCp }) => this.mayPlace(chance, floorCp));
      hopeful.sort((a, b) => this.order(a, b));
      const sure = hopeful.filter(({ chance }) => chance >= this.terms.enough);
      whole = this.costAll(sure, width) && whole;
      waiting.push(hopeful.slice(sure.length));
      const open = candidates.filter(({ priceCp }) => this.mayPlace(1, priceCp));
      whole &&= open.length <= width;
      level = open.length <= width ? open : this.narrowed(open, width);
    }
    const rest = waiting.flat().filter(({ chance, floorCp }) => this.mayPlace(chance, floorCp));
    rest.sort((a, b) => this.order(a, b));
    return this.costAll(rest, Infinity) && whole;
  }

  /** Takes them best first. False if any that might have made the shortlist was passed over. */
  private costAll(candidates: Candidate[], most: number): boolean {
    for (const [index, candidate] of candidates.entries()) {
      if (!this.mayPlace(candidate.chance, candidate.floorCp)) break;
      // Out of time, it still tries for one answer.
      if (index >= most || (!this.timeLeft() && (this.found.length > 0 || index >= SHORTLIST))) return false;
      this.cost(candidate);
    }
    return true;
  }

  private order(a: Candidate, b: Candidate): number {
    return compare(this.terms.enough, [a.chance, a.floorCp], [b.chance, b.floorCp]) || b.meanHalves - a.meanHalves;
  }

  private grow(parent: Candidate | null, grown: Map<string, Candidate>): void {
    const { terms, limit, unit } = this;
    const known = parent?.key ?? '';
    const picks = picksOf(known);
    const used = new Map<number | undefined, number>();
    for (const pick of picks) used.set(this.mannings[pick]?.kind, (used.get(this.mannings[pick]?.kind) ?? 0) + 1);
    const damage = parent ? convolve(parent.parent, parent.last.damage, limit, parent.last.stride / unit) : SURELY_ZERO;
    let running = 0;
    const atMost = damage.chances.map((chance) => (running += chance));
    const under = (room: number): number => atMost[Math.min(room - damage.from, atMost.length) - 1] ?? 0;

    this.mannings.forEach((last, index) => {
      const men = (parent?.men ?? 0) + last.men;
      const priceCp = (parent?.priceCp ?? 0) + last.priceCp;
      if (men > terms.men || priceCp > terms.cp) return;
      if ((used.get(last.kind) ?? 0) >= last.stock) return;
      const place = picks.findLastIndex((pick) => pick <= index) + 1;
      const key = known.slice(0, place) + String.fromCharCode(index) + known.slice(place);
      if (grown.has(key)) return;

      const { from, chances } = last.damage;
      const stands = chances.reduce((sum, p, at) => sum + p * under(limit - ((from + at) * last.stride) / unit), 0);
      const chance = stands > 1 - 1e-12 ? 0 : 1 - stands;
      const cpPerHalf = Math.min(parent?.cpPerHalf ?? Infinity, last.cpPerHalf);
      const freeCp = (parent?.freeCp ?? 0) + last.freeCp;
      const floorCp = priceCp + Math.max(0, chance * this.halves * cpPerHalf - freeCp);
      // More guns only raise the chance, but they may bring free or cheaper shots, so it is still grown.
      const affordable = floorCp <= terms.cp;
      const meanHalves = (parent?.meanHalves ?? 0) + last.meanHalves;
      grown.set(key, {
        key,
        parent: damage,
        last,
        chance: affordable ? chance : 0,
        priceCp,
        men,
        meanHalves,
        cpPerHalf,
        freeCp,
        floorCp,
      });
    });
  }

  /** Whether a battery as good as this would make the shortlist. */
  private mayPlace(chance: number, cp: number): boolean {
    const last = this.shortlist[SHORTLIST - 1];
    return (
      chance > 0 && (!last || compare(this.terms.enough, [chance, cp], [last.chance, last.priceCp + last.powderCp]) < 0)
    );
  }

  private cost({ key, chance, priceCp, men }: Candidate): void {
    if (this.costed.has(key)) return;
    this.costed.add(key);
    const picks = picksOf(key);
    const groups = [...new Set(picks)].map((pick) => ({
      fire: (this.mannings[pick] as Gauged).fire,
      count: picks.filter((other) => other === pick).length,
    }));
    const odds = siegeOdds(groups, this.terms.points, this.terms.rounds, () => void this.timeLeft());
    const expected = (what: 'cp' | 'bursts'): number =>
      groups.reduce((sum, { count }, index) => sum + count * (odds.outlays[index]?.[what] ?? 0), 0);
    if (priceCp + expected('cp') > this.terms.cp) return;
    this.found.push({ picks, chance, priceCp, men, odds, powderCp: expected('cp'), bursts: expected('bursts') });
    this.rank();
  }

  /** A battery is no alternative if it has all the guns of a better one. */
  private rank(): void {
    const merit = (found: Found): [number, number] => [found.chance, found.priceCp + found.powderCp];
    const guns = ({ picks }: Found, kind: number | undefined): number =>
      picks.filter((pick) => this.mannings[pick]?.kind === kind).length;
    const holds = (outer: Found, inner: Found): boolean =>
      inner.picks.every((pick) => guns(outer, this.mannings[pick]?.kind) >= guns(inner, this.mannings[pick]?.kind));
    this.found.sort((a, b) => compare(this.terms.enough, merit(a), merit(b)) || a.men - b.men);
    this.shortlist = [];
    for (const found of this.found) {
      if (!this.shortlist.some((better) => holds(found, better))) this.shortlist.push(found);
      if (this.shortlist.length === SHORTLIST) break;
    }
  }

  /** The best by turns for their gold, for their men, for both, and outright, since any of these may be what binds. */
  private narrowed(candidates: Candidate[], width: number): Candidate[] {
    const { cp, men } = this.terms;
    const spend = (one: Candidate): number => (one.priceCp + one.cpPerHalf * one.meanHalves) / Math.max(1, cp);
    const merits: ((one: Candidate) => number)[] = [
      (one) => one.meanHalves / (spend(one) + 1e-9),
      (one) => one.meanHalves / one.men,
      (one) => one.meanHalves / Math.max(spend(one), one.men / men),
      (one) => one.meanHalves,
    ];
    const best = merits.map((merit) => candidates.toSorted((a, b) => merit(b) - merit(a)));
    return [...new Set(best.flatMap((ranked) => ranked.slice(0, width / merits.length)))];
  }
}
