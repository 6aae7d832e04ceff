import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CampaignData } from '../../../shared/model/campaign';
import { chunksIn } from '../../store/journal';
import { rowOf, splitLines } from '../../store/lines';
import { memoryStore } from '../../store/memory';
import type { Store } from '../../store/rows';
import { currentFiles, listFiles } from '../../store/survey';
import { upToDate } from '.';
import { atOnce } from '../../long-work';
import type { OldCampaign, Tell } from './migration';

// For unit tests alone: what the release of format 1 saved.

export const FIXTURE = join(import.meta.dirname, '../../../../e2e/fixtures/format-1');

/** One of its campaign files, brought up to date. */
export function fixtureFile(name: string, tell: Tell = () => undefined): CampaignData {
  const { campaign } = JSON.parse(readFileSync(join(FIXTURE, name), 'utf8')) as { campaign: OldCampaign };
  return atOnce(upToDate(campaign, 1, tell));
}

/** The rows of its journal. */
export async function fixtureStore(): Promise<Store> {
  const store = memoryStore();
  for await (const chunk of chunksIn(currentFiles(await listFiles(join(FIXTURE, 'profile/journal'))))) {
    await store.commit(splitLines(chunk).map(rowOf));
  }
  return store;
}
