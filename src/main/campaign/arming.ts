import type { Parsed } from '../../shared/contract';
import { fold } from '../../shared/format';
import { groupBy, sumOf } from '../../shared/lists';
import type { Gun } from '../../shared/model/gun';
import { Refusal } from '../../shared/result';
import { mention, mentionPerson } from '../rules/mentions';
import { patternFinder } from '../rules/patterns/everyday-names';
import { armsIn, MOST_GUNS_EACH } from '../rules/troops/arms';
import { gunsInAll, requireLine } from '../rules/troops/line';
import { transfer } from './armory/fates';
import { heldGuns } from './campaign';
import { done, type Done, type Draft } from './draft';
import { personNamed } from './holders';
import { addGuns } from './new-guns';

// Guns put into people's hands from a typed line.

/** Those who come with guns are proficient with them. */
function issue(draft: Draft, personId: string, guns: Gun[]): void {
  if (guns.length === 0) return;
  const person = draft.people.edit(personId);
  person.patternIds = [...new Set([...person.patternIds, ...guns.map(({ patternId }) => patternId)])];
  const text = `${mention(guns)} entered the armory, held by ${mentionPerson(person)}.`;
  draft.log({ text, gunIds: guns.map(({ id }) => id) });
}

/** `2 pistols, Old Margery`: new guns of a pattern, and one that the armory has. */
export function armPerson(draft: Draft, personId: string, text: string): void {
  const find = patternFinder(draft.patterns.all(), draft.rules);
  const byName = groupBy(heldGuns(draft), ({ name }) => fold(name));
  const made: Gun[] = [];
  const take = (typed: string): boolean => {
    const arms = armsIn(typed, find);
    const named = byName.get(fold(typed));
    // "Caliver" means a new one, and "Caliver 2" the one of that name.
    if (named && !(arms?.exact && fold(arms.pattern.name) === fold(typed))) {
      const gun = named.find(({ holderId }) => holderId === null) ?? named[0];
      transfer(draft, [gun.id], { holder: draft.people.get(personId).name });
    } else if (arms) {
      const { pattern, count, enchantment } = arms;
      if (count < 1 || count > MOST_GUNS_EACH)
        throw new Refusal('bad-input', `Give from 1 to ${MOST_GUNS_EACH} at a time.`, 'give');
      made.push(...addGuns(draft, pattern, count, { holderId: personId, enchantment }));
    }
    return !!(named ?? arms);
  };
  // A name may itself have a comma or an "and" in it, so the whole is tried before its parts.
  const takeAll = (typed: string, breaks: RegExp[]): void => {
    if (!typed || take(typed)) return;
    const [first, ...finer] = breaks;
    if (!first) throw new Refusal('bad-input', `“${typed}” is no pattern, nor a gun in the armory.`, 'give');
    for (const part of typed.split(first)) takeAll(part.trim(), finer);
  };
  takeAll(text.trim(), [/[,;]/, /\band\b|&/i]);
  issue(draft, personId, made);
}

export function armForce(draft: Draft, { foes, holder, place }: Parsed<'encounters.arm'>): Done<{ ids: string[] }> {
  const lots = requireLine(foes, draft.rules, draft.patterns.all(), 'foes').flatMap((group) =>
    group.guns.map(({ patternId, count, enchantment }) => {
      const pattern = draft.patterns.get(patternId);
      return { pattern, enchantment, carried: group.shots, count: gunsInAll(group, pattern, count) };
    }),
  );
  if (lots.length === 0) throw new Refusal('bad-input', 'Give them guns, such as “12 watchmen, caliver”.', 'foes');
  const person = personNamed(draft, holder);
  // Like guns are numbered in one run, whichever group has them.
  const guns = [...groupBy(lots, ({ pattern }) => pattern).entries()].flatMap(([pattern, like]) => {
    const made = addGuns(
      draft,
      pattern,
      sumOf(like, ({ count }) => count),
      { holderId: person.id, place },
    );
    const facts = like.flatMap(({ count, enchantment, carried }) =>
      Array.from({ length: count }, () => ({ enchantment, carried })),
    );
    return made.map((gun, index) => draft.guns.put({ ...gun, ...facts[index] }));
  });
  issue(draft, person.id, guns);
  return done(`Arm ${person.name}`, { ids: guns.map(({ id }) => id) });
}
