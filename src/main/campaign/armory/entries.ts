import type { GunRow, GunTotals } from '../../../shared/contract/gun-search';
import { fold } from '../../../shared/format';
import type { Crew } from '../../../shared/model/battery';
import type { Gun } from '../../../shared/model/gun';
import type { Pattern } from '../../../shared/model/pattern';
import type { Person } from '../../../shared/model/person';
import type { Grade, ServiceState } from '../../../shared/terms';
import { nearest } from '../../../shared/units';
import { burstChance } from '../../rules/bursting';
import { weightOf } from '../../rules/figures';
import { lookOf } from '../../rules/look';
import { namesOf } from '../../rules/patterns/catalog';
import { natureOf } from '../../rules/patterns/nature';
import type { GunSpec } from '../../rules/gun-spec';
import { isOrnate, worthOf } from '../../rules/prices';
import { serviceState } from '../../rules/service';
import { gradeOf, shownWear } from '../../rules/wear';
import { armoryGuns, specOf, type Campaign } from '../campaign';
import { handsFrom, holderOf } from '../holders';
import { asStored } from '../weathering';

/** Compares as a plain string, which is far quicker than a collator, yet puts `Saker 2` before `Saker 10`. */
export function sortKey(text: string): string {
  return fold(text).replace(/\d+/g, (digits) => digits.padStart(12, '0'));
}

const wordsByPattern = new WeakMap<Pattern, string>();

function patternWords(pattern: Pattern): string {
  const words = wordsByPattern.get(pattern) ?? [...namesOf(pattern), natureOf(pattern)].join(' ');
  wordsByPattern.set(pattern, words);
  return words;
}

function wordsOf({ gun, pattern }: GunSpec, holder: Person | undefined): string {
  const { name, alias, place, tags, maker, mark, motto, notes, secretNotes } = gun;
  const texts = [name, alias, holder?.name, place, ...tags, maker, mark, motto, notes, secretNotes];
  return fold([...texts, gun.enchantment === 0 ? '' : 'enchantment', patternWords(pattern)].join(' '));
}

type SortText = 'name' | 'pattern' | 'holder' | 'place';

/** What searching needs of one gun. The dearer parts are worked out when they are first asked for. */
export class IndexedGun {
  readonly held: boolean;
  private readonly keys: Partial<Record<'words' | SortText, string>>;
  private burst?: number;
  private worth?: number;
  private weight?: number;

  /** `earlier` is of the same gun, holder and rules on another day. Time changes only its wear and its worth. */
  constructor(
    readonly spec: GunSpec,
    readonly holder: Person | undefined,
    readonly crew: Crew | undefined,
    earlier?: IndexedGun,
  ) {
    this.held = spec.gun.status === 'held';
    this.worth = earlier && earlier.grade === this.grade && !isOrnate(spec.gun) ? earlier.worth : undefined;
    this.weight = earlier?.weight;
    this.keys = earlier?.keys ?? {};
  }

  get valueCp(): number {
    return (this.worth ??= worthOf(this.spec).cp);
  }

  get weightLb(): number {
    return (this.weight ??= weightOf(this.spec).value);
  }

  get grade(): Grade {
    return gradeOf(this.spec);
  }

  get service(): ServiceState {
    return serviceState(this.spec);
  }

  get burstPercent(): number {
    const { gun } = this.spec;
    return (this.burst ??= gun.wrecked ? 0 : burstChance(this.spec, handsFrom(gun, this.crew, this.holder)).value);
  }

  /** All that it can be found by, folded. */
  get words(): string {
    return (this.keys.words ??= wordsOf(this.spec, this.holder));
  }

  key(of: SortText): string {
    const { gun, pattern } = this.spec;
    return (this.keys[of] ??= sortKey(
      { name: gun.name, pattern: pattern.name, holder: this.holder?.name ?? '', place: gun.place }[of],
    ));
  }

  get row(): GunRow {
    const { spec, grade, service, burstPercent, valueCp, weightLb } = this;
    const { id, name, patternId, place, status, stage, wrecked } = spec.gun;
    return {
      ...{ id, name, patternId, place, status, stage, wrecked, grade, service, burstPercent, valueCp, weightLb },
      patternName: spec.pattern.name,
      nature: natureOf(spec.pattern),
      holder: this.holder?.name ?? '',
      wear: shownWear(spec.gun.wearParts),
      look: lookOf(spec),
    };
  }
}

// Saved rows never change in place, so an entry is good for as long as the rows that it was made from are current.
const known = new WeakMap<Gun, IndexedGun>();

export function entriesOf(campaign: Campaign, guns: Gun[] = armoryGuns(campaign)): IndexedGun[] {
  if (guns.length === 0) return [];
  const crews = new Map(campaign.batteries.all().flatMap(({ posts }) => posts.map((post) => [post.gunId, post.crew])));
  return guns.map((gun) => {
    const holder = holderOf(campaign, gun);
    const crew = crews.get(gun.id);
    const stored = asStored(gun);
    const old = known.get(stored);
    const alike =
      old?.spec.rules === campaign.rules &&
      old.spec.pattern === campaign.patterns.find(gun.patternId) &&
      old.holder === holder;
    const sameDay = old?.spec.gun === gun && (old.spec.today === campaign.header.day || !isOrnate(gun));
    if (alike && sameDay && old.crew === crew) return old;
    const entry = new IndexedGun(specOf(campaign, gun), holder, crew, alike ? old : undefined);
    known.set(stored, entry);
    return entry;
  });
}

export function totalsOf(entries: readonly IndexedGun[]): GunTotals {
  let [held, valueCp, weightLb] = [0, 0, 0];
  for (const entry of entries) {
    if (!entry.held) continue;
    held += 1;
    valueCp += entry.valueCp;
    weightLb += entry.weightLb;
  }
  return { total: entries.length, held, valueCp, weightLb: nearest(weightLb, 10) };
}
