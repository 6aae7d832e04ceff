import { randomInt } from 'node:crypto';
import type { campaignCalls } from '../../shared/contract/campaigns';
import { addBeside } from '../exchange/import-campaign';
import { done } from '../campaign/draft';
import { freshCampaign } from '../campaign/fresh';
import { command, task, type Handlers } from './handler';
import { sampleCampaign } from '../campaign/sample/karsk';

export const campaignHandlers: Handlers<typeof campaignCalls> = {
  'campaign.current': task(({ library: { current } }) => {
    if (!current) return null;
    const { header, rules, stores } = current.campaign;
    const treasuryCp = rules.tracking.gold.value ? stores.treasuryCp : null;
    return { ...header, id: current.id, treasuryCp, history: current.history.state };
  }),

  'campaign.list': task(({ library }) => library.list()),

  'campaign.create': task(async ({ library }, { name, preset }) => ({
    id: await library.create(freshCampaign(name, preset, randomInt(2 ** 31))),
  })),

  'campaign.sample': task(async ({ library, commandNamed }) => {
    await addBeside(library, sampleCampaign(commandNamed), 'sample');
    return null;
  }),

  'campaign.open': task(({ library }, { id }) => library.open(id).then(() => null)),

  'campaign.rename': command((draft, { name }) => {
    draft.header.name = name;
    return done('Rename the campaign');
  }),

  'campaign.copy': task(async ({ library }, { id }) => {
    await addBeside(library, await library.read(id), 'copy');
    return null;
  }),

  'campaign.delete': task(({ library }, { id }) => library.setDeleted(id, true).then(() => null)),
  'campaign.bringBack': task(({ library }, { id }) => library.setDeleted(id, false).then(() => null)),

  'history.undo': task(async ({ library }) => ({ label: await library.write((session) => session.undo()) })),
  'history.redo': task(async ({ library }) => ({ label: await library.write((session) => session.redo()) })),

  'history.amend': task(({ library, commandNamed }, { dice }) =>
    library.write((session) => session.amend(dice, commandNamed)),
  ),

  'notices.take': task(({ takeNotices }) => takeNotices()),

  'clipboard.copy': task(({ desktop }, { text }) => {
    desktop.copyText(text);
    return null;
  }),
};
