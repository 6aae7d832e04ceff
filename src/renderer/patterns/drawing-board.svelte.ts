import type { Pattern } from '../../shared/model/pattern';
import { kept } from '../ui/kept.svelte';

export interface Editing {
  pattern: Pattern;
  /** A pattern of the book keeps its name and nature; only its figures change. */
  mode: 'new' | 'own' | 'book';
}

/** The pattern being made or changed, kept while the DM visits other screens. */
export const board = kept<{ editing: Editing | undefined }>(() => ({ editing: undefined }));
