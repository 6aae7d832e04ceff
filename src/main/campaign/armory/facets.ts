import type { GunFacets } from '../../../shared/contract/gun-search';
import type { Gun } from '../../../shared/model/gun';
import { inBookOrder } from '../../rules/patterns/catalog';
import type { Campaign } from '../campaign';
import { changedGuns } from './changed-guns';
import { alphabetical } from './order';

/** How many of the armory's guns are of each pattern, are in each place and have each tag. */
class Census {
  total = 0;
  readonly patterns = new Map<string, number>();
  readonly places = new Map<string, number>();
  readonly tags = new Map<string, number>();
  private guns: Gun[] = [];

  update(guns: Gun[]): this {
    const { gone, come } = changedGuns(this.guns, guns);
    for (const gun of gone) this.count(gun, -1);
    for (const gun of come) this.count(gun, 1);
    this.guns = guns;
    return this;
  }

  private count({ patternId, place, tags }: Gun, by: number): void {
    this.total += by;
    add(this.patterns, patternId, by);
    if (place) add(this.places, place, by);
    for (const tag of tags) add(this.tags, tag, by);
  }
}

function add(counts: Map<string, number>, key: string, by: number): void {
  const count = (counts.get(key) ?? 0) + by;
  if (count > 0) counts.set(key, count);
  else counts.delete(key);
}

const censuses = new WeakMap<Campaign['guns'], Census>();

/** What the armory can be filtered by. Not for a draft, which changes in place. */
export function facetsOf({ guns, patterns, people }: Campaign): GunFacets {
  const census = (censuses.get(guns) ?? new Census()).update(guns.all());
  censuses.set(guns, census);
  const named = ({ id, name }: { id: string; name: string }): { id: string; name: string } => ({ id, name });
  return {
    total: census.total,
    patterns: inBookOrder(patterns.all().filter(({ id }) => census.patterns.has(id))).map(named),
    holders: alphabetical(people.all(), ({ name }) => name).map(named),
    places: alphabetical(census.places.keys(), String),
    tags: alphabetical(census.tags.keys(), String),
  };
}
