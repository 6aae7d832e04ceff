import type { gunCalls } from '../../shared/contract/guns';
import { copper } from '../../shared/units';
import { detailOf, selectionOf } from '../campaign/armory/detail';
import { correct, edit, setTrait, tag } from '../campaign/armory/edits';
import { capture, duplicate, lose, recover, remove, sell, transfer } from '../campaign/armory/fates';
import { override } from '../campaign/armory/overrides';
import { armoryGuns } from '../campaign/campaign';
import { done, removal, type Draft } from '../campaign/draft';
import { takeUpGuns } from '../campaign/fights/handover';
import { command, query, type Handlers } from './handler';
import { holderOf, personNamed } from '../campaign/holders';
import { addGuns, gunsNamed } from '../campaign/new-guns';
import { mention, mentionPerson } from '../rules/mentions';
import { reveal } from '../campaign/players/stages';

/** For guns that have come to whoever holds them, who may be in a fight. */
function armHolders(draft: Draft, ids: string[]): void {
  const holders = new Set(ids.map((id) => holderOf(draft, draft.guns.get(id))?.name));
  for (const holder of holders) takeUpGuns(draft, holder);
}

export const gunHandlers: Handlers<typeof gunCalls> = {
  'guns.add': command((draft, { patternId, name, count, holder, place }) => {
    const person = holder ? personNamed(draft, holder) : undefined;
    const guns = addGuns(draft, draft.patterns.get(patternId), count, { name, place, holderId: person?.id ?? null });
    const ids = guns.map((gun) => gun.id);
    draft.log({
      text: `${mention(guns)} entered the armory${person ? `, held by ${mentionPerson(person)}` : ''}.`,
      gunIds: ids,
    });
    takeUpGuns(draft, holder);
    return done(`Add ${gunsNamed(guns)}`, { ids });
  }),

  'guns.list': query((campaign) => armoryGuns(campaign).map(({ id, name, patternId }) => ({ id, name, patternId }))),
  'guns.get': query((campaign, { id }) => detailOf(campaign, id)),
  'guns.selection': query((campaign, { ids }) => selectionOf(campaign, ids)),

  'guns.edit': command((draft, { ids, typing, ...changes }) => ({ ...edit(draft, ids, changes), joins: typing })),
  'guns.reveal': command((draft, { ids, stage }) => reveal(draft, ids, stage)),
  'guns.tag': command((draft, { ids, add, remove }) => tag(draft, ids, add, remove)),
  'guns.override': command((draft, { id, key, value }) => override(draft, id, key, value)),
  'guns.resetOverrides': command((draft, { id }) => {
    const gun = draft.guns.edit(id);
    if (Object.keys(gun.overrides).length > 0) gun.overrides = {};
    return removal('Reset', `the figures of ${gun.name}`);
  }),
  'guns.correct': command(correct),
  'guns.setTrait': command(setTrait),

  'guns.transfer': command((draft, { ids, ...to }) => {
    const outcome = transfer(draft, ids, to);
    takeUpGuns(draft, to.holder);
    return outcome;
  }),
  'guns.sell': command((draft, { ids, gp, buyer }) => sell(draft, ids, copper(gp), buyer)),
  'guns.lose': command((draft, { ids, how }) => lose(draft, ids, how)),
  'guns.capture': command((draft, { ids, captor, place }) => {
    const outcome = capture(draft, ids, captor, place);
    armHolders(draft, ids);
    return outcome;
  }),
  'guns.recover': command((draft, { ids }) => {
    const outcome = recover(draft, ids);
    armHolders(draft, ids);
    return outcome;
  }),
  'guns.duplicate': command((draft, { ids }) => {
    const outcome = duplicate(draft, ids);
    armHolders(draft, outcome.value.ids);
    return outcome;
  }),
  'guns.remove': command((draft, { ids }) => remove(draft, ids)),
};
