import type { ImportPreview, SheetChoices } from '../../shared/contract/files';
import { FAMILY } from '../../shared/labels';
import type { Option } from '../ui/options';

/** What each part of the import dialog is given. */
export interface ImportPart {
  preview: ImportPreview;
  choose: (choices: SheetChoices) => unknown;
}

/** The preview has its own list, since no campaign need be open. */
export function patternOptions({ patterns }: ImportPreview, nearestIds: string[] = []): Option<string>[] {
  const nearest = nearestIds.flatMap((id) => patterns.find((pattern) => pattern.id === id) ?? []);
  return [
    ...nearest.map(({ id, name }) => ({ value: id, label: name, group: 'Nearest' })),
    ...patterns
      .filter((pattern) => !nearest.includes(pattern))
      .map(({ id, name, family }) => ({ value: id, label: name, group: FAMILY[family] })),
  ];
}
