import { z } from 'zod';
import { headerSchema, type RuleValues } from '../../shared/model/header';
import { patternSchema } from '../../shared/model/pattern';
import { Refusal } from '../../shared/result';
import { eachTable, type Campaign } from '../campaign/campaign';
import { changedValues } from '../campaign/house-rules';
import { migrate } from '../campaign/migrations';
import { isOwnWork } from '../campaign/own-patterns';
import type { HouseRules } from '../campaign/taking-rules';
import { checkRule } from '../rules/rulebook/check';
import { atOnce } from '../long-work';
import { blamedOn, envelopeOf, openEnvelope } from './envelope';

const contentSchema = z.object({
  rules: z.looseObject({}),
  powderPlaces: z.unknown().default([]),
  patterns: z.unknown().default([]),
});

const migratedSchema = z.object({
  ruleValues: z.looseObject({}),
  header: headerSchema.pick({ powderPlaces: true }),
  patterns: z.array(patternSchema),
});

/** Only what the DM has changed. */
export function writeHouseRules(campaign: Campaign): string {
  const file = {
    ...envelopeOf('linstock-rules'),
    rules: changedValues(campaign),
    powderPlaces: campaign.header.powderPlaces,
    patterns: campaign.patterns.all().filter(isOwnWork),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

function checked(values: Record<string, unknown>): RuleValues {
  const entries = Object.entries(values).map(([key, value]) => {
    try {
      return [key, checkRule(key, value)];
    } catch (error) {
      throw new Refusal('bad-file', `its rule “${key}” cannot be used. ${(error as Error).message}`);
    }
  });
  return Object.fromEntries(entries) as RuleValues;
}

/** The file goes through the migrations as a campaign that has nothing else. `path` is only for messages. */
export function readHouseRules(bytes: Buffer, path: string): HouseRules {
  const file = openEnvelope(bytes, path, 'linstock-rules');
  try {
    const { rules, powderPlaces, patterns } = contentSchema.parse(file);
    const bare = { ...eachTable(() => []), log: [], header: { powderPlaces }, ruleValues: rules, patterns };
    const { ruleValues, header, ...migrated } = migratedSchema.parse(
      atOnce(migrate(bare, file.version, () => undefined)),
    );
    return { ...migrated, ...header, rules: checked(ruleValues) };
  } catch (error) {
    throw blamedOn(path, error);
  }
}
