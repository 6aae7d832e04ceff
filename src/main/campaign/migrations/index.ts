import { z } from 'zod';
import { campaignDataSchema, TABLES, type CampaignData } from '../../../shared/model/campaign';
import { logEntrySchema } from '../../../shared/model/log';
import { each, stepsOf, type Steps } from '../../long-work';
import { BOOK_PATTERNS } from '../../rules/patterns/catalog';
import { givingWay } from '../../rules/patterns/namesakes';
import { presetValues } from '../../rules/rulebook/rules';
import { inIdOrder } from '../state';
import { directGuns } from './aims';
import { listChangedRules } from './changed-rules';
import type { Migration, OldCampaign, Tell } from './migration';
import { joinCombatants } from './combatants';
import { linkNames } from './mentions';
import { addPlatforms } from './platforms';
import { countCarriedShots, givePeopleBodies } from './people';
import { showNothing } from './shown';
import { launchShips } from './sieges';
import { giveStages } from './stages';
import { yardsticksToPatterns } from './yardstick-engines';

/** The steps from format 1 to format 2, then from 2 to 3, and so on. A released list never changes. */
const MIGRATIONS: readonly Migration[][] = [
  [
    addPlatforms,
    listChangedRules,
    giveStages,
    linkNames,
    givePeopleBodies,
    countCarriedShots,
    joinCombatants,
    launchShips,
    yardsticksToPatterns,
    showNothing,
    directGuns,
  ],
];

/** Of stored campaigns, campaign files, backups and house-rules files alike. */
export const FORMAT = MIGRATIONS.length + 1;

export function* migrate(
  campaign: OldCampaign,
  format: number,
  tell: Tell,
  migrations = MIGRATIONS,
): Steps<OldCampaign> {
  let newer = campaign;
  for (const step of migrations.slice(format - 1).flat()) {
    newer = yield* stepsOf(step(newer, tell));
    yield;
  }
  return newer;
}

/** The two tables that can be long are parsed a row at a time. */
function* parsed(campaign: OldCampaign): Steps<CampaignData> {
  const unparsed = z.array(z.unknown());
  const { guns, log, ...rest } = campaignDataSchema.extend({ guns: unparsed, log: unparsed }).parse(campaign);
  const rowsOf = <Row>(table: string, schema: z.ZodType<Row>, rows: unknown[]): Steps<Row[]> => {
    const parser = z.compile(schema);
    return each(rows, (row, at) => {
      const { success, data, error } = parser.safeParse(row);
      if (success) return data;
      throw new z.ZodRealError(error.issues.map((issue) => ({ ...issue, path: [table, at, ...issue.path] })));
    });
  };
  return {
    ...rest,
    guns: yield* rowsOf('guns', TABLES.guns, guns),
    log: yield* rowsOf('log', logEntrySchema, log),
  };
}

/** Gives the campaign its own copy of each rule and pattern that it lacks. One of the book's is never deleted. */
function pinned(data: CampaignData, tell: Tell): CampaignData {
  const patterns = new Map([...BOOK_PATTERNS, ...data.patterns].map((pattern) => [pattern.id, pattern]));
  for (const pattern of givingWay([...patterns.values()])) {
    tell(`Your own “${patterns.get(pattern.id)?.name}” keeps its name. The book’s new one is “${pattern.name}”.`);
    patterns.set(pattern.id, pattern);
  }
  return {
    ...data,
    ruleValues: { ...presetValues('book'), ...data.ruleValues },
    patterns: inIdOrder([...patterns.values()]),
  };
}

/** A campaign of any format as one of today's. Throws zod's error where it is damaged. */
export function* upToDate(campaign: OldCampaign, format: number, tell: Tell): Steps<CampaignData> {
  return pinned(yield* parsed(yield* migrate(campaign, format, tell)), tell);
}
