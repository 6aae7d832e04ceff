import { basename } from 'node:path';
import type { fileCalls } from '../../shared/contract/files';
import { Refusal } from '../../shared/result';
import { doing, isCancellation, opening } from '../long-work';
import { change, task, type Context, type Handlers } from './handler';
import { takeTurn } from './turns';
import type { LibraryInTurn, LibraryOutOfTurn } from '../campaign/library';
import { replaceCampaign } from '../campaign/replace';
import { BackupFolder } from '../exchange/backup-folder';
import { backUpNow } from '../exchange/backups';
import { campaignBytes } from '../exchange/campaign-write';
import { requireWaiting, setWaiting, waitingIn } from '../exchange/sheets/waiting';
import { chooseFile, saveAs } from '../exchange/dialogs';
import { readWhole } from '../exchange/disk';
import { addBeside, importCampaign } from '../exchange/import-campaign';
import { isCampaignFile } from '../exchange/read-file';
import { readInBackground } from '../exchange/reader/reader';
import { faultsIn } from '../exchange/references';
import type { Session } from '../campaign/session';

/** Its readers and their tables of encodings are large, and would slow every start. */
const sheets = (): Promise<typeof import('../exchange/sheets/offer')> => import('../exchange/sheets/offer');

async function openFile({ library, desktop, notify }: Context<LibraryInTurn>, path: string): Promise<null> {
  doing('Reading the file');
  const bytes = await readWhole(path);
  if (isCampaignFile(bytes, path)) {
    opening(basename(path));
    const { data, news } = await readInBackground('Reading the file', bytes, path);
    notify([await importCampaign(library, data), ...news].join('\n'));
  } else {
    await (await sheets()).offer(library, bytes, path);
    desktop.emit({ type: 'preview' });
  }
  return null;
}

/** Refuses if none is open. A file is of the campaign that it was asked for, whatever is opened while the DM chooses where. */
export const openSession = (library: LibraryOutOfTurn): Promise<Session> => library.write(async (session) => session);

const folderOf = ({ desktop }: Context<unknown>): BackupFolder => new BackupFolder(desktop.userData);

export const fileHandlers: Handlers<typeof fileCalls> = {
  'files.open': change((context, { path }) => openFile(context, path)),

  'files.import': task(async (context) => {
    const filters = [
      { name: 'Campaigns and spreadsheets', extensions: ['linstock', 'xlsx', 'csv', 'tsv', 'txt'] },
      { name: 'All files', extensions: ['*'] },
    ];
    const path = await chooseFile(context.desktop, 'Import a file', filters);
    const asked = { name: 'files.open', input: { path }, forScreen: false };
    return takeTurn(context.library, asked, (library) => openFile({ ...context, library }, path));
  }),

  'files.paste': change(async ({ library, desktop }) => {
    const text = await desktop.pastedText();
    if (!text.trim()) throw new Refusal('bad-input', 'Copy some rows in your spreadsheet first.');
    await (await sheets()).offer(library, text, null);
    desktop.emit({ type: 'preview' });
    return null;
  }),

  'files.preview': task(({ library }) => waitingIn(library)?.preview() ?? null),
  'files.choose': change(({ library }, choices) => requireWaiting(library).choose(choices)),
  'files.accept': change(({ library }) => requireWaiting(library).accept()),
  'files.dismiss': change(({ library }) => {
    setWaiting(library, undefined);
    return null;
  }),

  'files.export': task(async ({ library, desktop, notify }) => {
    const filter = { name: 'Linstock campaign', extensions: ['linstock'] };
    const { id, campaign } = await openSession(library);
    let fault: string | undefined;
    const saved = await saveAs(desktop, { title: 'Export campaign', name: campaign.header.name, filter }, async () => {
      const data = await library.inTurn((all) => all.read(id));
      [fault] = faultsIn(data);
      doing('Making the file');
      return campaignBytes(data);
    });
    if (fault) notify(`The file will not open until this is put right: ${fault}.`, 'danger');
    return saved;
  }),

  'backups.list': task((context) => folderOf(context).listAll()),

  'backups.take': change(async (context) => ({ fresh: await backUpNow(context) })),

  'backups.restore': change(async (context, { asCopy, ...backup }) => {
    const { library } = context;
    const path = folderOf(context).pathOf(backup);
    const { data, news } = await readInBackground('Reading the backup', await readWhole(path), path);
    const restored = (undoable: boolean): { undoable: boolean } => {
      if (news.length > 0)
        context.notify(['The backup was from an earlier Linstock, and was upgraded.', ...news].join('\n'));
      return { undoable };
    };
    if (asCopy || !(await library.list()).some(({ id }) => id === backup.campaignId)) {
      await addBeside(library, data, 'restored');
      return restored(false);
    }
    if (library.current?.id !== backup.campaignId) await library.open(backup.campaignId);
    // Undo lasts only so many steps. A campaign too broken to back up is just the one that needs restoring.
    await backUpNow(context).catch((error: unknown) => {
      if (isCancellation(error)) throw error;
      context.desktop.logError(error);
    });
    const { session } = library;
    const before = session.history;
    await replaceCampaign(session, data, 'Restore a backup');
    return restored(session.history !== before);
  }),

  'backups.reveal': task((context, backup) => {
    context.desktop.reveal(folderOf(context).pathOf(backup));
    return null;
  }),
};
