import { number } from '../format';
import { LIMITS } from '../limits';
import { id, label, whole } from '../model/fields';
import { call } from './call';

export const gunCount = whole(1, Number.MAX_SAFE_INTEGER).refine(
  (count) => count <= LIMITS.guns,
  `A campaign can have at most ${number(LIMITS.guns)} guns.`,
);

export const gunCalls = {
  'guns.add': call({ patternId: id, name: label.optional(), count: gunCount.default(1) }).returns<{ ids: string[] }>(),
  'guns.list': call().returns<{ id: string; name: string; patternId: string }[]>(),
};
