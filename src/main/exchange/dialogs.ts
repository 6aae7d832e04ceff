import { Refusal } from '../../shared/result';
import type { Desktop, FileFilter } from '../desktop';
import { doing, doingNothing, pastCancelling } from '../long-work';
import { saveWhole } from './disk';

async function chosen(ask: () => Promise<string | null>): Promise<string> {
  doingNothing();
  const path = await ask();
  if (path === null) throw new Refusal('cancelled', 'No file was chosen.');
  return path;
}

export async function chooseFile(desktop: Desktop, title: string, filters: FileFilter[]): Promise<string> {
  return chosen(() => desktop.chooseOpenPath({ title, filters }));
}

export async function chooseFolder(desktop: Desktop, title: string): Promise<string> {
  return chosen(() => desktop.chooseFolder(title));
}

/** Asks where, and only then makes the file. */
export async function saveAs(
  desktop: Desktop,
  { title, name, filter }: { title: string; name: string; filter: FileFilter },
  make: () => Promise<Uint8Array | string> | string,
): Promise<{ path: string }> {
  const path = await chosen(() => desktop.chooseSavePath({ title, name, filters: [filter] }));
  doing('Making the file');
  const contents = await make();
  pastCancelling('Writing the file');
  await saveWhole(path, contents);
  return { path };
}
