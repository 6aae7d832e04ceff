import { z } from 'zod';
import type { CampaignData } from '../../shared/model/campaign';
import { Refusal } from '../../shared/result';
import { upToDate } from '../campaign/migrations';
import type { Tell } from '../campaign/migrations/migration';
import { atOnce } from '../long-work';
import { blamedOn, openEnvelope } from './envelope';
import { faultsIn, nextFreeId } from './references';

/** A `.linstock` file's campaign, up to date and checked whole. `path` is only for messages. */
export function readCampaign(bytes: Buffer, path: string, tell: Tell = () => undefined): CampaignData {
  const { campaign, version } = openEnvelope(bytes, path, 'linstock');
  try {
    const data = atOnce(upToDate(z.looseObject({}).parse(campaign), version, tell));
    const [fault] = faultsIn(data);
    if (fault) throw new Refusal('bad-file', `${fault}.`);
    return { ...data, counters: { ...data.counters, nextId: nextFreeId(data) } };
  } catch (error) {
    throw blamedOn(path, error, ['campaign']);
  }
}
