import type { CONTRACT } from '../../shared/contract';
import { batteryHandlers } from './batteries';
import { campaignHandlers } from './campaigns';
import { encounterHandlers } from './encounters';
import { fightHandlers } from './fights';
import { gunSearchHandlers } from './gun-search';
import { logHandlers } from './log';
import { peopleHandlers } from './people';
import { gunHandlers } from './guns';
import { oddsHandlers } from './odds';
import { patternHandlers } from './patterns';
import { printHandlers } from './print';
import { plannerHandlers } from './planner';
import { playersHandlers } from './players';
import { ruleHandlers } from './rules';
import { storesHandlers } from './stores';
import { timeHandlers } from './time';
import { treasuryHandlers } from './treasury';
import { smithHandlers } from './smiths';
import { workshopHandlers } from './workshop';
import { shipHandlers } from './ships';
import { strongholdHandlers } from './strongholds';
import { shotHandlers } from './shots';
import { siegeHandlers } from './sieges';
import type { Handlers } from './handler';
import { exportHandlers } from './exports';
import { fileHandlers } from './files';

/** A call of the contract that has no handler here is a type error. */
export const HANDLERS: Handlers<typeof CONTRACT> = {
  ...batteryHandlers,
  ...campaignHandlers,
  ...smithHandlers,
  ...workshopHandlers,
  ...encounterHandlers,
  ...fightHandlers,
  ...siegeHandlers,
  ...exportHandlers,
  ...fileHandlers,
  ...gunHandlers,
  ...peopleHandlers,
  ...logHandlers,
  ...gunSearchHandlers,
  ...oddsHandlers,
  ...patternHandlers,
  ...printHandlers,
  ...plannerHandlers,
  ...playersHandlers,
  ...ruleHandlers,
  ...shipHandlers,
  ...strongholdHandlers,
  ...storesHandlers,
  ...timeHandlers,
  ...treasuryHandlers,
  ...shotHandlers,
};
