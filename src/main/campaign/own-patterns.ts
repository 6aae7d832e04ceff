import { fold } from '../../shared/format';
import type { Pattern } from '../../shared/model/pattern';
import { Refusal } from '../../shared/result';
import { weaponKind } from '../../shared/weapon-kinds';
import { bookPatternOf, namesOf } from '../rules/patterns/catalog';
import { isChanged } from '../rules/patterns/listing';
import { requireSense, tidied } from '../rules/patterns/sense';
import type { Campaign } from './campaign';
import type { Draft } from './draft';

function hasGuns(campaign: Campaign, id: string): boolean {
  return campaign.guns.all().some((gun) => gun.patternId === id);
}

/** A gun is of this pattern, or somebody has learnt it. */
export function inUse(campaign: Campaign, id: string): boolean {
  const crews = campaign.batteries.all().flatMap(({ posts }) => posts.map((post) => post.crew));
  return (
    hasGuns(campaign, id) || [...campaign.people.all(), ...crews].some(({ patternIds }) => patternIds.includes(id))
  );
}

/** Made, changed or retired by the DM. */
export function isOwnWork(pattern: Pattern): boolean {
  return !bookPatternOf(pattern.id) || isChanged(pattern) || pattern.retired;
}

/** Another pattern that answers to this one's name. A CSV file names a pattern, so there must be none. */
export function namesakeOf(campaign: Campaign, { id, name }: Pattern): Pattern | undefined {
  return campaign.patterns.all().find((other) => other.id !== id && namesOf(other).includes(fold(name)));
}

/** Adds or replaces a pattern. One of the book's keeps its name and nature, and takes only the figures. */
export function putPattern(draft: Draft, pattern: Pattern): void {
  const old = draft.patterns.find(pattern.id);
  const book = bookPatternOf(pattern.id) && old;
  const kept = tidied(book ? { ...book, figures: pattern.figures, retired: pattern.retired } : pattern);
  const sameKind = old?.family === kept.family && weaponKind(old).lobs === weaponKind(kept).lobs;
  if (old && !sameKind && hasGuns(draft, kept.id)) {
    throw new Refusal(
      'not-allowed',
      `Guns have been built as ${old.name}. Copy it to make another kind.`,
      'pattern.family',
    );
  }
  requireSense(kept);
  draft.patterns.put(kept);
}

/** Makes it one of the DM's own, and gives its id. */
export function addPattern(draft: Draft, pattern: Pattern): string {
  // The random part keeps it apart from another campaign's patterns when house rules are imported.
  const id = `own-${draft.newId()}-${draft.dice.between(0, 2 ** 31).toString(36)}`;
  putPattern(draft, { ...pattern, id, retired: false });
  return id;
}
