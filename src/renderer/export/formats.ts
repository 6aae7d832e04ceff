import { ACTIONS } from '../../shared/actions';

export type Format = Extract<(typeof ACTIONS)[number], { menu: 'Export' }>['id'];

export const EXPORT_ACTIONS = ACTIONS.filter((action) => action.menu === 'Export');

interface FormatWords {
  title: string;
  confirm: string;
  gives: string;
  /** It takes no choice of guns. */
  whole?: true;
}

export const FORMATS: Record<Format, FormatWords> = {
  'export.notes': {
    title: 'Notes for Obsidian',
    confirm: 'Choose a folder…',
    gives:
      'A linked note for every gun, holder, battery and fight. Choose a folder in your vault, and the same one next time: the notes are brought up to date, and what you add at their foot is kept.',
    whole: true,
  },
  'export.foundry': {
    title: 'Items for Foundry',
    confirm: 'Choose a folder…',
    gives: 'A file for each gun, with its drawing. In Foundry, create a weapon, right-click it and choose Import Data.',
  },
  'export.rpgCards': {
    title: 'Save for rpg-cards',
    confirm: 'Save…',
    gives: 'A file for the rpg-cards generator to load, with each gun on as many cards as it needs.',
  },
  'export.png': {
    title: 'Save as PNG',
    confirm: 'Save…',
    gives: 'The front of one card, for a virtual tabletop or chat.',
  },
  'file.exportCsv': {
    title: 'Export armory as CSV',
    confirm: 'Save…',
    gives: 'A row for every gun, for a spreadsheet. To keep or move everything, use File > Export campaign.',
    whole: true,
  },
  'export.statLine': { title: 'Copy stat line', confirm: 'Copy', gives: '' },
  'export.statBlock': { title: 'Copy stat block', confirm: 'Copy', gives: 'All that is on the card, as text.' },
};
