import type { Gun } from '../../shared/model/gun';
import { USUAL_LOAD } from '../../shared/model/load';
import { emptyStores } from '../../shared/model/stores';
import { addTo } from '../rules/stores/counts';
import { wantedFor } from '../rules/stores/stocking';
import { ballFor, ballSize } from '../rules/supplies';
import { specOf } from './campaign';
import type { Draft } from './draft';

/** Puts in the stores the powder, shot and mold that the price of these guns includes. */
export function stockOutfit(draft: Draft, guns: readonly Gun[]): void {
  const wants = guns.map((gun) => ({ spec: specOf(draft, gun), load: USUAL_LOAD }));
  for (const { item, amount } of wantedFor(wants, draft.rules.sundry.outfit.value, emptyStores())) {
    addTo(draft.stores, item, amount);
  }
  const cast = wants.filter(({ spec, load }) => ['lead', 'iron'].includes(ballFor(spec, load) ?? ''));
  for (const boreIn of new Set(cast.map(({ spec }) => ballSize(spec)))) {
    addTo(draft.stores, { type: 'mold', boreIn }, 1);
  }
}
