import { z } from 'zod';
import { campaignDataSchema, type CampaignData } from '../../shared/model/campaign';
import { badFile } from './disk';
import { FILE_VERSION, migrate } from './migrations';
import { faultsIn, nextFreeId } from './references';

const envelopeSchema = z.object({
  format: z.literal('linstock'),
  version: z.int().min(1),
  campaign: z.unknown().optional(),
});
const SIGNATURE = /"format"\s*:\s*"linstock"/;
const SIGNATURE_WITHIN_BYTES = 200;
const NOT_A_CAMPAIGN = 'is not a Linstock campaign.';

export const hasSignature = (bytes: Buffer): boolean =>
  SIGNATURE.test(bytes.toString('latin1', 0, SIGNATURE_WITHIN_BYTES));

function jsonOf(bytes: Buffer, path: string): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    if (!hasSignature(bytes)) throw badFile(path, `${NOT_A_CAMPAIGN} One of those is JSON, in UTF-8.`);
    throw badFile(path, `is cut off or damaged. Copy or export it again. (${(error as Error).message})`);
  }
}

/** A `.linstock` file's campaign, checked whole. `path` is only for messages. */
export function readCampaign(bytes: Buffer, path: string): CampaignData {
  const envelope = envelopeSchema.safeParse(jsonOf(bytes, path)).data;
  if (!envelope) throw badFile(path, NOT_A_CAMPAIGN);
  const { version, campaign } = envelope;
  if (version > FILE_VERSION) {
    throw badFile(
      path,
      `was saved by a newer Linstock (format ${version}; this one reads up to ${FILE_VERSION}). Update Linstock to open it.`,
    );
  }
  const { data, error } = campaignDataSchema.safeParse(migrate(campaign, version));
  if (!data) {
    const [issue] = error.issues;
    throw badFile(path, `is damaged at ${z.core.toDotPath(['campaign', ...(issue?.path ?? [])])}. ${issue?.message}`);
  }
  const [fault] = faultsIn(data);
  if (fault) throw badFile(path, `cannot be opened: ${fault}.`);
  return { ...data, counters: { ...data.counters, nextId: nextFreeId(data) } };
}
