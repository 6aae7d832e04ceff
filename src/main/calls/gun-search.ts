import type { gunSearchCalls } from '../../shared/contract/gun-search';
import { totalsOf } from '../campaign/armory/entries';
import { facetsOf } from '../campaign/armory/facets';
import { search, unlisted } from '../campaign/armory/search';
import { query, type Handlers } from './handler';

export const gunSearchHandlers: Handlers<typeof gunSearchCalls> = {
  'guns.search': query((campaign, { offset, limit, ...filter }) => {
    const found = search(campaign, filter);
    return { total: found.length, offset, rows: found.slice(offset, offset + limit).map((entry) => entry.row) };
  }),

  'guns.totals': query((campaign, filter) => totalsOf(search(campaign, filter))),

  'guns.matching': query((campaign, filter) => search(campaign, filter).map((entry) => entry.spec.gun.id)),

  'guns.unlisted': query((campaign, { ids, ...filter }) => unlisted(campaign, ids, filter)),

  'guns.facets': query(facetsOf),
};
