import { z } from 'zod';
import type { CampaignData } from '../../shared/model/campaign';
import { Refusal } from '../../shared/result';
import { upToDate } from '../campaign/migrations';
import type { Tell } from '../campaign/migrations/migration';
import { atOnce, type Steps } from '../long-work';
import { blamedOn, openEnvelope } from './envelope';
import { faultsIn, nextFreeId } from './references';

/** A `.linstock` file's campaign, up to date and checked whole. `path` is only for messages. */
export function* campaignIn(bytes: Buffer, path: string, tell: Tell = () => undefined): Steps<CampaignData> {
  const { campaign, version } = openEnvelope(bytes, path, 'linstock');
  try {
    yield;
    const data = yield* upToDate(z.looseObject({}).parse(campaign), version, tell);
    const [fault] = faultsIn(data);
    if (fault) throw new Refusal('bad-file', `${fault}.`);
    yield;
    return { ...data, counters: { ...data.counters, nextId: nextFreeId(data) } };
  } catch (error) {
    throw blamedOn(path, error, ['campaign']);
  }
}

/** Where there is no window to keep alive. */
export const readCampaign = (bytes: Buffer, path: string): CampaignData => atOnce(campaignIn(bytes, path));
