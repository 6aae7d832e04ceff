import { z } from 'zod';
import { batterySchema } from './battery';
import { encounterSchema } from './encounter';
import { tally } from './fields';
import { fightSchema } from './fight';
import { gunSchema } from './gun';
import { headerSchema, ruleValueSchema } from './header';
import { logEntrySchema } from './log';
import { patternSchema } from './pattern';
import { personSchema } from './person';
import { shipSchema, strongholdSchema } from './platform';
import { printedSchema } from './printing';
import { shownSchema } from './shown';
import { jobSchema, smithSchema } from './smith';
import { storesSchema } from './stores';

/** A table listed here is stored, undone, backed up and exported with no further code. */
export const TABLES = {
  patterns: patternSchema,
  guns: gunSchema,
  people: personSchema,
  batteries: batterySchema,
  fights: fightSchema,
  strongholds: strongholdSchema,
  ships: shipSchema,
  encounters: encounterSchema,
  smiths: smithSchema,
  jobs: jobSchema,
  printed: printedSchema,
};
export type TableName = keyof typeof TABLES;
export type RowOf = { [Name in TableName]: z.infer<(typeof TABLES)[Name]> };
export const TABLE_NAMES = Object.keys(TABLES) as TableName[];

/** Records that a campaign has one of. */
export const SINGLES = {
  header: headerSchema,
  ruleValues: z.record(z.string(), ruleValueSchema),
  /** The keys of the rules that the DM has set otherwise than the book, so that a new default relabels nothing. */
  changedRules: z.array(z.string()),
  stores: storesSchema,
  shown: shownSchema,
};
export type SingleName = keyof typeof SINGLES;
export type Singles = { [Name in SingleName]: z.infer<(typeof SINGLES)[Name]> };
export const SINGLE_NAMES = Object.keys(SINGLES) as SingleName[];

/** What undo never rewinds: the dice generator's state and the next id. */
const countersSchema = z.object({ dice: z.array(z.int()).length(4), nextId: tally });
export type Counters = z.infer<typeof countersSchema>;

const tableLists = Object.fromEntries(TABLE_NAMES.map((name) => [name, z.array(TABLES[name])])) as {
  [Name in TableName]: z.ZodArray<(typeof TABLES)[Name]>;
};

/** A whole campaign as plain data, without its undo steps. */
export const campaignDataSchema = z.object({
  ...SINGLES,
  ...tableLists,
  log: z.array(logEntrySchema),
  counters: countersSchema,
});
export type CampaignData = z.infer<typeof campaignDataSchema>;
