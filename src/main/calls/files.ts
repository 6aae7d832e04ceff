import { randomInt } from 'node:crypto';
import { basename } from 'node:path';
import type { fileCalls, ImportPreview } from '../../shared/contract/files';
import { Refusal } from '../../shared/result';
import { change, task, type Context, type Handlers } from './handler';
import type { LibraryInTurn, LibraryOutOfTurn } from '../campaign/library';
import { replaceCampaign } from '../campaign/replace';
import { copyFor } from '../campaign/players/copy';
import { BackupFolder } from '../exchange/backup-folder';
import { backUpNow } from '../exchange/backups';
import { readCampaign } from '../exchange/campaign-read';
import { campaignBytes } from '../exchange/campaign-write';
import { campaignNameFor, campaignOfLots, gunsIn, importLots, requireRoomFor } from '../exchange/csv-import';
import type { Armory } from '../exchange/csv-read';
import { writeArmory } from '../exchange/outputs/csv-write';
import { chooseFile, saveAs } from '../exchange/dialogs';
import { readWhole } from '../exchange/disk';
import { addBeside, importCampaign } from '../exchange/import-campaign';
import { isCampaignFile } from '../exchange/read-file';
import { faultsIn } from '../exchange/references';
import type { Session } from '../campaign/session';

type Library = Pick<LibraryInTurn, 'current'>;

const PREVIEW = { rows: 200, problems: 500 };

/** The CSV file whose preview is showing, as it was read for the campaign that was open then. */
const waiting = new WeakMap<Library, { path: string; armory: Armory; campaignId: string | undefined }>();

function waitingFor(library: Library): { path: string; armory: Armory } | undefined {
  const file = waiting.get(library);
  return file?.campaignId === library.current?.id ? file : undefined;
}

async function openFile({ library, desktop, notify }: Context<LibraryInTurn>, path: string): Promise<null> {
  const bytes = await readWhole(path);
  if (isCampaignFile(bytes, path)) {
    const news: string[] = [];
    const told = await importCampaign(
      library,
      readCampaign(bytes, path, (line) => news.push(line)),
    );
    notify([told, ...news].join('\n'));
  } else {
    // Its tables of encodings are large, and would slow every start.
    const { readArmory } = await import('../exchange/csv-read');
    const armory = readArmory(bytes, path, library.campaign.patterns.all());
    requireRoomFor(library.campaign, armory.lots);
    waiting.set(library, { path, armory, campaignId: library.current?.id });
    desktop.emit({ type: 'preview' });
  }
  return null;
}

function previewOf(library: Library): ImportPreview | null {
  const file = waitingFor(library);
  if (!file) return null;
  const { lots, problems, ignoredColumns } = file.armory;
  return {
    path: file.path,
    file: basename(file.path),
    campaign: library.current?.campaign.header.name ?? campaignNameFor(file.path),
    isNew: !library.current,
    guns: gunsIn(lots),
    goodRows: lots.length,
    badRows: new Set(problems.map(({ row }) => row)).size,
    rows: lots.slice(0, PREVIEW.rows).map(({ row, name, pattern, count, holder, shots }) => ({
      row,
      name,
      pattern: pattern.name,
      count,
      holder,
      shots,
    })),
    problems: problems.slice(0, PREVIEW.problems),
    moreProblems: Math.max(0, problems.length - PREVIEW.problems),
    ignoredColumns,
  };
}

/** Refuses if none is open. A file is of the campaign that it was asked for, whatever is opened while the DM chooses where. */
const openSession = (library: LibraryOutOfTurn): Promise<Session> => library.write(async (session) => session);

const folderOf = ({ desktop }: Context<unknown>): BackupFolder => new BackupFolder(desktop.userData);

export const fileHandlers: Handlers<typeof fileCalls> = {
  'files.open': change((context, { path }) => openFile(context, path)),

  'files.import': task(async (context) => {
    const filters = [
      { name: 'Campaigns and CSV files', extensions: ['linstock', 'csv', 'tsv', 'txt'] },
      { name: 'All files', extensions: ['*'] },
    ];
    const path = await chooseFile(context.desktop, 'Import a file', filters);
    return context.library.inTurn((library) => openFile({ ...context, library }, path));
  }),

  'files.preview': task(({ library }) => previewOf(library)),

  'files.accept': change(async ({ library }) => {
    const file = waitingFor(library);
    if (!file) throw new Refusal('not-found', 'No file is waiting to be imported.');
    const { lots } = file.armory;
    let ids: string[] = [];
    if (library.current) ids = await library.session.perform((draft) => importLots(draft, lots));
    else await addBeside(library, campaignOfLots(file.path, lots, randomInt(2 ** 31)), 'imported');
    waiting.delete(library);
    return { guns: gunsIn(lots), ids };
  }),

  'files.dismiss': change(({ library }) => {
    waiting.delete(library);
    return null;
  }),

  'files.export': task(async ({ library, desktop, notify }) => {
    const filter = { name: 'Linstock campaign', extensions: ['linstock'] };
    const { id, campaign } = await openSession(library);
    let fault: string | undefined;
    const saved = await saveAs(desktop, { title: 'Export campaign', name: campaign.header.name, filter }, async () => {
      const data = await library.inTurn((all) => all.read(id));
      [fault] = faultsIn(data);
      return campaignBytes(data);
    });
    if (fault) notify(`The file will not open until this is put right: ${fault}.`, 'danger');
    return saved;
  }),

  'files.exportCsv': task(async ({ library, desktop }, { audience }) => {
    const session = await openSession(library);
    const name = `${session.campaign.header.name} armory${audience === 'dm' ? ' (DM)' : ''}`;
    const filter = { name: 'CSV', extensions: ['csv'] };
    return saveAs(desktop, { title: 'Export armory as CSV', name, filter }, () =>
      writeArmory(copyFor(audience, session.campaign, session.log)),
    );
  }),

  'backups.list': task((context) => folderOf(context).listAll()),

  'backups.take': change(async (context) => ({ fresh: await backUpNow(context) })),

  'backups.restore': change(async (context, { asCopy, ...backup }) => {
    const { library } = context;
    const path = folderOf(context).pathOf(backup);
    const news: string[] = [];
    const data = readCampaign(await readWhole(path), path, (line) => news.push(line));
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
    await backUpNow(context).catch(context.desktop.logError);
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
