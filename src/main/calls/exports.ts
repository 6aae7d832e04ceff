import type { exportCalls } from '../../shared/contract/exports';
import { copyFor } from '../campaign/players/copy';
import { chooseFolder, saveAs } from '../exchange/dialogs';
import { writeArmory } from '../exchange/outputs/csv-write';
import { statLines } from '../exchange/outputs/stat-line';
import { openSession } from './files';
import { query, task, type Handlers } from './handler';
import { gunsIn, itemsIn, leftOutOfArmory } from './print-jobs';

/** It brings the engraver and YAML with it, which would slow every start. */
const folders = (): Promise<typeof import('../exchange/folders')> => import('../exchange/folders');

export const exportHandlers: Handlers<typeof exportCalls> = {
  'files.exportCsv': task(async ({ library, desktop }, { audience }) => {
    const session = await openSession(library);
    const name = `${session.campaign.header.name} armory${audience === 'dm' ? ' (DM)' : ''}`;
    const filter = { name: 'CSV', extensions: ['csv'] };
    let leftOut = '';
    const saved = await saveAs(desktop, { title: 'Export armory as CSV', name, filter }, () => {
      const copy = copyFor(audience, session.campaign, session.log);
      leftOut = leftOutOfArmory(session.campaign, copy);
      return writeArmory(copy, desktop.csvSeparator);
    });
    return { ...saved, leftOut };
  }),

  'files.exportNotes': task(async ({ library, desktop }, { audience }) => {
    const session = await openSession(library);
    const [path, { saveNotes }] = await Promise.all([chooseFolder(desktop, 'A folder for the notes'), folders()]);
    const copy = copyFor(audience, session.campaign, session.log);
    return { path, leftOut: leftOutOfArmory(session.campaign, copy), files: await saveNotes(path, copy) };
  }),

  'files.exportFoundry': task(async ({ library, desktop }, { order, system }) => {
    const items = itemsIn(library.campaign, library.log, order);
    const [path, { saveItems }] = await Promise.all([chooseFolder(desktop, 'A folder for the items'), folders()]);
    await saveItems(path, items, system, order.audience);
    return { path, leftOut: items.leftOut, files: items.guns.length };
  }),

  'guns.statLines': query(async (campaign, { order, edition }, log) => {
    const { guns, leftOut } = gunsIn(campaign, log, order);
    return { text: await statLines(guns, edition, order.audience), leftOut };
  }),
};
