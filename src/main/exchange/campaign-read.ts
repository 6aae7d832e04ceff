import { z } from 'zod';
import type { CampaignData } from '../../shared/model/campaign';
import { Refusal } from '../../shared/result';
import { upToDate } from '../campaign/migrations';
import type { Tell } from '../campaign/migrations/migration';
import { readEnvelope } from './envelope';
import { faultsIn, nextFreeId } from './references';

/** A `.linstock` file's campaign, up to date and checked whole. `path` is only for messages. */
export function readCampaign(bytes: Buffer, path: string, tell: Tell = () => undefined): CampaignData {
  const read = ({ campaign }: Record<string, unknown>, version: number): CampaignData => {
    const data = upToDate(z.looseObject({}).parse(campaign), version, tell);
    const [fault] = faultsIn(data);
    if (fault) throw new Refusal('bad-file', `${fault}.`);
    return { ...data, counters: { ...data.counters, nextId: nextFreeId(data) } };
  };
  return readEnvelope(bytes, path, 'linstock', read, ['campaign']);
}
