import { z } from 'zod';
import { headerSchema, type RuleValues } from '../../shared/model/header';
import { patternSchema } from '../../shared/model/pattern';
import { Refusal } from '../../shared/result';
import type { Campaign } from '../campaign/campaign';
import { done, type Done, type Draft } from '../campaign/draft';
import { bookValues, changedValues } from '../campaign/house-rules';
import { namesakeOf, putPattern } from '../campaign/own-patterns';
import { bookPatternOf } from '../rules/patterns/catalog';
import { isChanged } from '../rules/patterns/listing';
import { checkRule } from '../rules/rulebook/check';
import { badFile } from './disk';

const VERSION = 1;

const envelopeSchema = z.object({ format: z.literal('linstock-rules'), version: z.int().min(1) });

const contentSchema = z.object({
  rules: z.record(z.string(), z.unknown()),
  powderPlaces: headerSchema.shape.powderPlaces.default([]),
  patterns: z.array(patternSchema).default([]),
});

type HouseRules = Omit<z.infer<typeof contentSchema>, 'rules'> & { rules: RuleValues };
type Counts = { rules: number; patterns: number };

/** Only what differs from the book. */
export function writeHouseRules(campaign: Campaign): string {
  const file = {
    format: envelopeSchema.shape.format.value,
    version: VERSION,
    rules: changedValues(campaign),
    powderPlaces: campaign.header.powderPlaces,
    patterns: campaign.patterns
      .all()
      .filter((pattern) => !bookPatternOf(pattern.id) || isChanged(pattern) || pattern.retired),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** `path` is only for messages. */
export function readHouseRules(bytes: Buffer, path: string): HouseRules {
  const explained = <Value>(why: string, read: () => Value): Value => {
    try {
      return read();
    } catch (error) {
      throw badFile(path, `${why} ${error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message}`);
    }
  };
  const json = explained('is cut off, or is not JSON in UTF-8.', (): unknown =>
    JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)),
  );
  const envelope = envelopeSchema.safeParse(json).data;
  if (!envelope) throw badFile(path, 'is not a file of Linstock house rules.');
  if (envelope.version > VERSION) throw badFile(path, 'was saved by a newer Linstock. Update Linstock to use it.');
  const content = explained('is damaged.', () => contentSchema.parse(json));
  const rules = Object.entries(content.rules).map(([key, value]) => [
    key,
    explained(`cannot be used, because of “${key}”.`, () => checkRule(key, value)),
  ]);
  return { ...content, rules: Object.fromEntries(rules) as RuleValues };
}

/** The file's rules replace the campaign's. The campaign's own patterns stay beside the file's. */
export function adopt(draft: Draft, { rules, powderPlaces, patterns }: HouseRules): Done<Counts> {
  Object.assign(draft.ruleValues, bookValues(), rules);
  draft.header.powderPlaces = powderPlaces;
  for (const pattern of draft.patterns.all()) {
    const book = bookPatternOf(pattern.id);
    if (book && (isChanged(pattern) || pattern.retired)) putPattern(draft, book);
  }
  for (const pattern of patterns) putPattern(draft, pattern);
  const twin = patterns.find((pattern) => namesakeOf(draft, pattern));
  if (twin)
    throw new Refusal('not-allowed', `This campaign has another pattern called “${twin.name}”. Rename it first.`);
  return done('Import house rules', { rules: Object.keys(rules).length, patterns: patterns.length });
}
