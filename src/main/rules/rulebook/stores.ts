import { DRAGON_70, HOUSE } from '../sources';
import { amountOf, chance, lb, wholeOf } from './entry';

const days = wholeOf('days', 1, 3600);
const balls = amountOf('a lb', 1, 1000);

export const magazine = {
  drying: days(HOUSE, 1, 'Drying powder', 'The time that damp powder must lie in the trays.'),
  spoilage: chance(HOUSE, 10, 'Powder spoiled by travel', 'The share of mixed powder lost at each stage of a journey.'),
  stage: days(HOUSE, 7, 'Stage of a journey', 'Powder spoils once for each such span of travel, or part of one.'),
  charcoal: lb(HOUSE, 500, 'Charcoal from a cord', 'What a cord of willow yields.'),
};

export const casting = {
  tight: balls(DRAGON_70, 8, 'Tight musket balls', 'From a pound of lead. Other bores go by the weight of their ball.'),
  loose: balls(DRAGON_70, 10, 'Loose musket balls', 'From a pound of lead. They count as undersize shot.'),
};
