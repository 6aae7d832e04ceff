import type { Parsed } from '../../shared/contract';
import { capital, fold } from '../../shared/format';
import { groupBy } from '../../shared/lists';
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
  const groups = requireLine(foes, draft.rules, draft.patterns.all(), 'foes');
  const person = personNamed(draft, holder || capital(groups[0]?.name ?? ''));
  const guns = groups.flatMap((group) =>
    group.guns.flatMap(({ patternId, count, enchantment }) => {
      const pattern = draft.patterns.get(patternId);
      const facts = { holderId: person.id, place, enchantment, carried: group.shots };
      return addGuns(draft, pattern, gunsInAll(group, pattern, count), facts);
    }),
  );
  if (guns.length === 0) throw new Refusal('bad-input', 'Give them guns, such as “12 watchmen, caliver”.', 'foes');
  issue(draft, person.id, guns);
  return done(`Arm ${person.name}`, { ids: guns.map(({ id }) => id) });
}
