import { randomInt } from 'node:crypto';
import { basename } from 'node:path';
import type { ImportPreview, SheetChoices } from '../../../shared/contract/files';
import { given } from '../../../shared/lists';
import type { LibraryInTurn } from '../../campaign/library';
import { doing, inSteps, type Steps } from '../../long-work';
import { addBeside } from '../import-campaign';
import { campaignNameFor, campaignOfPlan, importPlan, requireRoomFor } from './import';
import { planOf } from './plan';
import { previewOf } from './preview';
import { readSheet, type Sheet } from './source';
import { setWaiting, waitingIn, type Waiting } from './waiting';

/** What was said of one worksheet's columns says nothing of another's. */
function merged(old: SheetChoices, chosen: SheetChoices): SheetChoices {
  const { kind, columns, ifThere, ...lasting } = old;
  const kept = chosen.tab === undefined ? (chosen.kind ? { ...lasting, kind } : old) : lasting;
  return { ...kept, ...given(chosen), patterns: { ...old.patterns, ...chosen.patterns } };
}

/** Reads a file, or pasted rows, and leaves it waiting for the DM's word. Reading a file again keeps what was chosen. */
export async function offer(library: LibraryInTurn, content: Buffer | string, path: string | null): Promise<void> {
  const read = ({ encoding }: SheetChoices): Promise<Sheet> => readSheet(content, path ?? '', encoding);

  /** A choice that is refused leaves the sheet waiting as it was. */
  function* wait(sheet: Sheet, choices: SheetChoices): Steps<Waiting> {
    doing('Reading the sheet');
    const plan = yield* planOf(library.campaign, sheet, choices);
    yield* requireRoomFor(library.campaign, plan);
    yield;
    const preview = {
      ...previewOf(sheet, plan),
      path,
      file: basename(path ?? ''),
      campaign: library.current?.campaign.header.name ?? campaignNameFor(path ?? ''),
      isNew: !library.current,
    };
    const waiting: Waiting = {
      path,
      choices,
      preview: () => preview,
      async choose(chosen) {
        const all = merged(choices, chosen);
        return (await inSteps(wait(chosen.encoding ? await read(all) : sheet, all))).preview();
      },
      async accept() {
        doing('Importing the sheet');
        // The campaign may have changed beneath the preview.
        const now = await inSteps(planOf(library.campaign, sheet, choices));
        const fresh = library.current ? undefined : await inSteps(campaignOfPlan(path ?? '', now, randomInt(2 ** 31)));
        if (fresh) await addBeside(library, fresh.data, 'imported');
        const imported = fresh?.imported ?? (await library.session.perform((draft) => importPlan(draft, now)));
        setWaiting(library, undefined);
        return imported;
      },
    };
    setWaiting(library, waiting);
    return waiting;
  }

  const before = waitingIn(library);
  // It may have been saved again in another encoding, or with its columns moved.
  const { encoding, columns, ...choices } = path && before?.path === path ? before.choices : ({} as SheetChoices);
  let sheet = await read({});
  const again: SheetChoices = { ...choices, encoding: sheet.encoding && encoding };
  if (again.encoding) sheet = await read(again);
  const headings = (preview?: Pick<ImportPreview, 'columns'>): string =>
    String(preview?.columns.map(({ heading }) => heading));
  const waiting = await inSteps(wait(sheet, again));
  if (columns && headings(waiting.preview()) === headings(before?.preview())) await waiting.choose({ columns });
}
