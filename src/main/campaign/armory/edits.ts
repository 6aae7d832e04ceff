import type { InputOf } from '../../../shared/contract';
import type { GunEdit } from '../../../shared/contract/guns';
import { fold, list, number } from '../../../shared/format';
import { TRAIT } from '../../../shared/labels';
import { given } from '../../../shared/lists';
import { Refusal } from '../../../shared/result';
import { PARTS_PER_WEAR, shownWear } from '../../rules/wear';
import { done, removal, type Done, type Draft } from '../draft';
import { gunsNamed } from '../new-guns';
import { renumbered } from '../renumbering';
import { mention } from '../../rules/mentions';
import type { Gun } from '../../../shared/model/gun';
import { weaponKind } from '../../../shared/weapon-kinds';

const VERBS: Record<keyof GunEdit, string> = {
  name: 'Rename',
  alias: 'Change the alias of',
  description: 'Describe',
  notes: 'Edit the notes on',
  secretNotes: 'Edit the secret notes on',
  maker: 'Change the maker of',
  mark: 'Change the mark on',
  motto: 'Change the motto on',
  enchantment: 'Change the enchantment of',
  keeping: 'Change the keeping of',
  carried: 'Count the shots of',
};

export function edit(draft: Draft, ids: string[], changes: GunEdit): Done<null> {
  const fields = given(changes);
  const [only, more] = Object.keys(fields).map((key) => VERBS[key as keyof GunEdit]);
  const guns = ids.map((id) => draft.guns.edit(id));
  const label = `${only && !more ? only : 'Edit'} ${gunsNamed(guns)}`;
  const names = changes.name && ids.length > 1 ? renumbered(draft, ids, changes.name) : [];
  guns.forEach((gun, index) => {
    if (changes.alias && !gun.alias && gun.stage === 'known') gun.stage = 'tried';
    if ((changes.enchantment ?? gun.enchantment) !== gun.enchantment) gun.enchantmentFound = false;
    Object.assign(gun, fields, names[index] && { name: names[index] });
  });
  return done(label);
}

/** A tag that differs only in accents or case from one in use is taken for that one. */
export function tag(draft: Draft, ids: string[], add: string[], remove: string[]): Done<null> {
  const inUse = new Set(add.length > 0 ? draft.guns.all().flatMap((gun) => gun.tags) : []);
  const spelling = new Map([...add, ...inUse].map((word) => [fold(word), word]));
  const added = new Set(add.map((word) => spelling.get(fold(word)) ?? word));
  const guns = ids.map((id) => draft.guns.edit(id));
  for (const gun of guns) {
    if (remove.some((word) => gun.tags.includes(word))) gun.tags = gun.tags.filter((word) => !remove.includes(word));
    for (const word of added) if (!gun.tags.includes(word)) gun.tags.push(word);
  }
  return done(`${add.length > 0 ? 'Tag' : 'Take a tag off'} ${gunsNamed(guns)}`);
}

const COUNTS = { shots: 'shots', shotsSinceService: 'shots since service', shotsSinceCleaning: 'shots since cleaning' };

export function correct(draft: Draft, { id, wear, proven, wrecked, ...counts }: InputOf<'guns.correct'>): Done<null> {
  const gun = draft.guns.edit(id);
  const changes: string[] = [];
  for (const key of Object.keys(COUNTS) as (keyof typeof COUNTS)[]) {
    const count = counts[key] ?? gun[key];
    if (count !== gun[key]) changes.push(`${COUNTS[key]} from ${number(gun[key])} to ${number(count)}`);
    gun[key] = count;
  }
  if (gun.shotsSinceService > gun.shots) {
    throw new Refusal('bad-input', 'This cannot be more than its shots in all.', 'shotsSinceService');
  }
  gun.shotsSinceCleaning = Math.min(gun.shotsSinceCleaning, gun.shots);
  // Wear is shown to a tenth, and a figure sent back as it was shown is no change.
  const shown = shownWear(gun.wearParts);
  if (wear !== undefined && wear !== shown) {
    changes.push(`wear from ${number(shown)} to ${number(wear)}`);
    const parts = Math.round(wear * PARTS_PER_WEAR);
    gun.worstWearParts = gun.worstWearParts === gun.wearParts ? parts : Math.max(gun.worstWearParts, parts);
    gun.wearParts = parts;
  }
  if (proven !== undefined && proven !== gun.proven) changes.push(proven ? 'now proven' : 'no longer proven');
  if (wrecked !== undefined && wrecked !== gun.wrecked) changes.push(wrecked ? 'now a wreck' : 'no longer a wreck');
  Object.assign(gun, { proven: proven ?? gun.proven, wrecked: wrecked ?? gun.wrecked });
  if (changes.length > 0)
    draft.log({ text: '', secret: `${mention(gun)} was corrected: ${list(changes)}.`, gunIds: [id] });
  return done(`Correct ${gun.name}`);
}

function setEnchantment(draft: Draft, gun: Gun, state: 'hidden' | 'found' | 'none'): Done<null> {
  const found = state === 'found';
  if (found && gun.enchantment === 0) throw new Refusal('not-allowed', `${gun.name} has no enchantment to find.`);
  Object.assign(gun, { enchantmentFound: found }, state === 'none' && { enchantment: 0 });
  return done(`${state === 'none' ? 'Remove' : found ? 'Reveal' : 'Hide'} the enchantment of ${gun.name}`);
}

/** Finding one is news for the players; giving, hiding or removing one is the DM's own business. */
export function setTrait(draft: Draft, { id, kind, state }: InputOf<'guns.setTrait'>): Done<null> {
  const gun = draft.guns.edit(id);
  if (kind === 'enchantment') return setEnchantment(draft, gun, state);
  if (weaponKind(draft.patterns.get(gun.patternId)).engine) {
    throw new Refusal('not-allowed', 'An engine has no flaws or virtues.');
  }
  const what = kind === 'alloy' ? 'the temper of its alloy' : TRAIT[kind].toLowerCase();
  const had = kind === 'alloy' ? gun.alloy : gun.traits.find((trait) => trait.kind === kind);
  const found = state === 'found';
  if (kind === 'alloy' && (!had || state === 'none')) {
    throw new Refusal('not-allowed', 'Experimental gunmetal always has an alloy roll, and no other metal does.');
  }
  if (found && !had?.found) draft.log({ text: `Found in ${mention(gun)}: ${what}.`, gunIds: [id] });
  if (had && state === 'none') gun.traits = gun.traits.filter((trait) => trait.kind !== kind);
  else if (had) had.found = found;
  else if (kind !== 'alloy' && state !== 'none') gun.traits.push({ kind, found });
  if (state === 'none') return removal('Remove', `${what} from ${gun.name}`);
  const verb = !had ? 'Add' : found ? 'Reveal' : 'Hide';
  return done(`${verb} ${what} in ${gun.name}`);
}
