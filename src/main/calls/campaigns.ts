import { randomInt } from 'node:crypto';
import type { campaignCalls } from '../../shared/contract/campaigns';
import { eraseBackups } from '../exchange/backups';
import { addBeside } from '../exchange/import-campaign';
import { done } from '../campaign/draft';
import { freshCampaign } from '../campaign/fresh';
import { cancelWork } from '../long-work';
import { change, command, interruption, task, type Handlers } from './handler';
import { sampleCampaign } from '../campaign/sample/karsk';

export const campaignHandlers: Handlers<typeof campaignCalls> = {
  'campaign.current': task(({ library: { current } }) => {
    if (!current) return null;
    const { header, rules, stores } = current.campaign;
    const treasuryCp = rules.tracking.gold.value ? stores.treasuryCp : null;
    return { ...header, id: current.id, treasuryCp, history: current.history.state };
  }),

  'campaign.list': change(({ library }) => library.list()),

  'campaign.create': change(async ({ library }, { name, preset }) => ({
    id: await library.create(freshCampaign(name, preset, randomInt(2 ** 31))),
  })),

  'campaign.sample': change(async ({ library, commandNamed }) => {
    await addBeside(library, sampleCampaign(commandNamed), 'sample');
    return null;
  }),

  'campaign.open': change(({ library }, { id }) => library.open(id).then(() => null)),

  'campaign.rename': command((draft, { name }) => {
    draft.header.name = name;
    return done('Rename the campaign');
  }),

  'campaign.copy': change(async ({ library }, { id }) => {
    await addBeside(library, await library.read(id), 'copy');
    return null;
  }),

  'campaign.delete': change(({ library }, { id }) => library.setDeleted(id, true).then(() => null)),
  'campaign.bringBack': change(({ library }, { id }) => library.setDeleted(id, false).then(() => null)),

  'campaign.erase': change(async ({ library, desktop }, { id }) => {
    await library.erase(id);
    await eraseBackups(desktop.userData, id);
    return null;
  }),

  'history.undo': change(async ({ library }) => ({ label: await library.session.undo() })),
  'history.redo': change(async ({ library }) => ({ label: await library.session.redo() })),
  'history.amend': change(({ library, commandNamed }, { dice }) => library.session.amend(dice, commandNamed)),

  'work.cancel': interruption(({ id }) => {
    cancelWork(id);
    return null;
  }),

  'notices.take': task(({ takeNotices }) => takeNotices()),

  'view.sourceMarks': task(({ desktop }, { shown }) => {
    if (shown !== undefined) desktop.keepSourceMarks(shown);
    return shown ?? desktop.sourceMarks();
  }),

  'clipboard.copy': task(({ desktop }, { text }) => {
    desktop.copyText(text);
    return null;
  }),
};
