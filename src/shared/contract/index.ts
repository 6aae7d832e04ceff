import type { z } from 'zod';
import { ageingCalls } from './ageing';
import { batteryCalls } from './batteries';
import { buildingCalls } from './building';
import { campaignCalls } from './campaigns';
import { encounterCalls } from './encounters';
import { fightCalls } from './fights';
import { exportCalls } from './exports';
import { fileCalls } from './files';
import { gunSearchCalls } from './gun-search';
import { logCalls } from './log';
import { peopleCalls } from './people';
import { gunCalls } from './guns';
import { oddsCalls } from './odds';
import { patternCalls } from './patterns';
import { printCalls } from './print';
import { plannerCalls } from './planner';
import { playersCalls } from './players';
import { platformCalls } from './platforms';
import { ruleCalls } from './rules';
import { storesCalls } from './stores';
import { timeCalls } from './time';
import { treasuryCalls } from './treasury';
import { smithCalls } from './smiths';
import { shotCalls } from './shots';
import { siegeCalls } from './sieges';

/** Every call that the window can make. Both ends take their types from it. */
export const CONTRACT = {
  ...batteryCalls,
  ...ageingCalls,
  ...buildingCalls,
  ...campaignCalls,
  ...smithCalls,
  ...encounterCalls,
  ...fightCalls,
  ...siegeCalls,
  ...exportCalls,
  ...fileCalls,
  ...gunCalls,
  ...peopleCalls,
  ...logCalls,
  ...gunSearchCalls,
  ...oddsCalls,
  ...patternCalls,
  ...printCalls,
  ...plannerCalls,
  ...playersCalls,
  ...platformCalls,
  ...ruleCalls,
  ...storesCalls,
  ...timeCalls,
  ...treasuryCalls,
  ...shotCalls,
};

export type CallName = keyof typeof CONTRACT;
export type InputOf<Name extends CallName> = z.input<(typeof CONTRACT)[Name]['input']>;
/** The input as a handler gets it, with its defaults filled in. */
export type Parsed<Name extends CallName> = z.output<(typeof CONTRACT)[Name]['input']>;
export type ValueOf<Name extends CallName> = Exclude<(typeof CONTRACT)[Name]['value'], undefined>;
