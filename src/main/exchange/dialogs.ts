import { Refusal } from '../../shared/result';
import type { Desktop, FileFilter } from '../desktop';
import { saveWhole } from './disk';

function chosen(path: string | null): string {
  if (path === null) throw new Refusal('cancelled', 'No file was chosen.');
  return path;
}

export async function chooseFile(desktop: Desktop, title: string, filters: FileFilter[]): Promise<string> {
  return chosen(await desktop.chooseOpenPath({ title, filters }));
}

export async function chooseFolder(desktop: Desktop, title: string): Promise<string> {
  return chosen(await desktop.chooseFolder(title));
}

/** Asks where, and only then makes the file. */
export async function saveAs(
  desktop: Desktop,
  { title, name, filter }: { title: string; name: string; filter: FileFilter },
  make: () => Promise<Uint8Array> | string,
): Promise<{ path: string }> {
  const path = chosen(await desktop.chooseSavePath({ title, name, filters: [filter] }));
  await saveWhole(path, await make());
  return { path };
}
