import type { encounterCalls } from '../../shared/contract/encounters';
import { capital } from '../../shared/format';
import { alphabetical } from '../campaign/armory/order';
import { armForce } from '../campaign/arming';
import { done, removal } from '../campaign/draft';
import { previewLine } from '../campaign/encounters';
import { forceLine } from '../rules/troops/forces';
import { requireLine } from '../rules/troops/line';
import { command, query, type Handlers } from './handler';

export const encounterHandlers: Handlers<typeof encounterCalls> = {
  'encounters.preview': query((campaign, { foes }) => previewLine(campaign, foes)),

  'encounters.preset': query(({ rules, patterns }, { force, size }) => ({
    foes: forceLine(force, size, rules, patterns.all()),
  })),

  'encounters.arm': command(armForce),

  'encounters.list': query(({ encounters }) => alphabetical(encounters.all(), ({ name }) => name)),

  'encounters.save': command((draft, { id, ...facts }) => {
    const [first] = requireLine(facts.foes, draft.rules, draft.patterns.all(), 'foes');
    const name = facts.name || capital(first?.name ?? '');
    const saved = draft.encounters.put({ ...facts, name, id: id ? draft.encounters.get(id).id : draft.newId() });
    return done(`Save ${name}`, { id: saved.id });
  }),

  'encounters.remove': command((draft, { id }) => {
    const { name } = draft.encounters.get(id);
    draft.encounters.remove(id);
    return removal('Remove', name);
  }),
};
