import type { CONTRACT } from '../shared/contract';
import { batteryHandlers } from './campaign/calls/batteries';
import { campaignHandlers } from './campaign/calls/campaigns';
import { fightHandlers } from './campaign/calls/fights';
import { gunSearchHandlers } from './campaign/calls/gun-search';
import { logHandlers } from './campaign/calls/log';
import { peopleHandlers } from './campaign/calls/people';
import { gunHandlers } from './campaign/calls/guns';
import { oddsHandlers } from './campaign/calls/odds';
import { patternHandlers } from './campaign/calls/patterns';
import { printHandlers } from './campaign/calls/print';
import { plannerHandlers } from './campaign/calls/planner';
import { ruleHandlers } from './campaign/calls/rules';
import { storesHandlers } from './campaign/calls/stores';
import { timeHandlers } from './campaign/calls/time';
import { treasuryHandlers } from './campaign/calls/treasury';
import { smithHandlers } from './campaign/calls/smiths';
import { workshopHandlers } from './campaign/calls/workshop';
import { shotHandlers } from './campaign/calls/shots';
import type { Handlers } from './campaign/handler';
import { fileHandlers } from './campaign/calls/files';

/** A call of the contract that has no handler here is a type error. */
export const HANDLERS: Handlers<typeof CONTRACT> = {
  ...batteryHandlers,
  ...campaignHandlers,
  ...smithHandlers,
  ...workshopHandlers,
  ...fightHandlers,
  ...fileHandlers,
  ...gunHandlers,
  ...peopleHandlers,
  ...logHandlers,
  ...gunSearchHandlers,
  ...oddsHandlers,
  ...patternHandlers,
  ...printHandlers,
  ...plannerHandlers,
  ...ruleHandlers,
  ...storesHandlers,
  ...timeHandlers,
  ...treasuryHandlers,
  ...shotHandlers,
};
