import type { gunCalls } from '../../../shared/contract/guns';
import { done } from '../draft';
import { command, query, type Handlers } from '../handler';
import { addGuns, gunsNamed } from '../new-guns';

export const gunHandlers: Handlers<typeof gunCalls> = {
  'guns.add': command((draft, { patternId, name, count }) => {
    const guns = addGuns(draft, draft.patterns.get(patternId), count, { name });
    const ids = guns.map((gun) => gun.id);
    draft.log({ text: `${gunsNamed(guns)} entered the armory.`, gunIds: ids });
    return done(`Add ${gunsNamed(guns)}`, { ids });
  }),

  'guns.list': query((campaign) => campaign.guns.all().map(({ id, name, patternId }) => ({ id, name, patternId }))),
};
