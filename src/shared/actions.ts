export const MENUS = ['File', 'Edit', 'Campaign', 'Export', 'View', 'Help'] as const;
export type MenuName = (typeof MENUS)[number];

export interface Action {
  id: string;
  /** As a menu shows it. An ellipsis means that it asks for more before it acts. */
  label: string;
  menu: MenuName;
  /** In Electron's notation. */
  accelerator?: string;
  /** By platform, where its habit is another key. */
  acceleratorOn?: Partial<Record<string, string>>;
  /** Its key works while the DM types, and over a dialog. */
  anywhere?: boolean;
  /** A line is drawn above it in the menu. */
  startsGroup?: boolean;
}

/** The native menus, the command palette and the shortcut list are all made from this. */
export const ACTIONS = [
  { id: 'campaign.new', label: 'New campaign…', menu: 'File' },
  { id: 'campaign.switch', label: 'Switch campaign…', menu: 'File' },
  { id: 'file.import', label: 'Import a file…', menu: 'File', accelerator: 'CmdOrCtrl+O', startsGroup: true },
  { id: 'file.paste', label: 'Import copied rows…', menu: 'File' },
  { id: 'file.export', label: 'Export campaign…', menu: 'File' },
  { id: 'backups', label: 'Backups…', menu: 'File', startsGroup: true },
  { id: 'undo', label: 'Undo', menu: 'Edit', accelerator: 'CmdOrCtrl+Z' },
  {
    id: 'redo',
    label: 'Redo',
    menu: 'Edit',
    accelerator: 'CmdOrCtrl+Shift+Z',
    acceleratorOn: { win32: 'CmdOrCtrl+Y' },
  },
  { id: 'search', label: 'Search', menu: 'Edit', accelerator: 'CmdOrCtrl+F', startsGroup: true },
  { id: 'gun.add', label: 'Add guns…', menu: 'Campaign', accelerator: 'CmdOrCtrl+N' },
  { id: 'time.pass', label: 'Let time pass…', menu: 'Campaign', accelerator: 'CmdOrCtrl+T' },
  { id: 'export.notes', label: 'Notes for Obsidian…', menu: 'Export' },
  { id: 'export.foundry', label: 'Items for Foundry…', menu: 'Export' },
  { id: 'export.rpgCards', label: 'Save for rpg-cards…', menu: 'Export' },
  { id: 'export.png', label: 'Save as PNG…', menu: 'Export' },
  { id: 'file.exportCsv', label: 'Export armory as CSV…', menu: 'Export' },
  { id: 'export.statLine', label: 'Copy stat line…', menu: 'Export', startsGroup: true },
  { id: 'export.statBlock', label: 'Copy stat block…', menu: 'Export' },
  { id: 'go.armory', label: 'Armory', menu: 'View', accelerator: 'CmdOrCtrl+1' },
  { id: 'go.workshop', label: 'Workshop', menu: 'View', accelerator: 'CmdOrCtrl+2' },
  { id: 'go.fights', label: 'Fights', menu: 'View', accelerator: 'CmdOrCtrl+3' },
  { id: 'go.platforms', label: 'Walls and ships', menu: 'View', accelerator: 'CmdOrCtrl+G' },
  { id: 'go.planner', label: 'Planner', menu: 'View', accelerator: 'CmdOrCtrl+4' },
  { id: 'go.stores', label: 'Stores', menu: 'View', accelerator: 'CmdOrCtrl+5' },
  { id: 'go.print', label: 'Print', menu: 'View', accelerator: 'CmdOrCtrl+6' },
  { id: 'go.log', label: 'Log', menu: 'View', accelerator: 'CmdOrCtrl+9' },
  { id: 'go.patterns', label: 'Patterns', menu: 'View', accelerator: 'CmdOrCtrl+7' },
  { id: 'go.rules', label: 'Rules', menu: 'View', accelerator: 'CmdOrCtrl+8' },
  { id: 'palette', label: 'Find a gun or action…', menu: 'View', accelerator: 'CmdOrCtrl+K', startsGroup: true },
  { id: 'sources', label: 'Source marks', menu: 'View' },
  {
    id: 'players.toggle',
    label: 'Open or close the players’ window',
    menu: 'View',
    accelerator: 'F5',
    anywhere: true,
    startsGroup: true,
  },
  { id: 'players.blank', label: 'Blank the players’ window', menu: 'View', accelerator: 'F6', anywhere: true },
  { id: 'players.hold', label: 'Hold the players’ window still', menu: 'View', accelerator: 'F7', anywhere: true },
  { id: 'shortcuts', label: 'Keyboard shortcuts', menu: 'Help', accelerator: 'CmdOrCtrl+/' },
  { id: 'about', label: 'About Linstock', menu: 'Help' },
] as const satisfies readonly Action[];

export type ActionId = (typeof ACTIONS)[number]['id'];

export function worksAnywhere(id: string | undefined): boolean {
  return ACTIONS.some((action: Action) => action.id === id && action.anywhere);
}

/** `platform` is named as Node names it: `win32`, `darwin` or `linux`. */
export function acceleratorOf(action: Action, platform: string): string | undefined {
  return action.acceleratorOn?.[platform] ?? action.accelerator;
}
