import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import { acceleratorOf, ACTIONS, MENUS, type Action, type MenuName } from '../../shared/actions';
import { readPreferences } from './preferences';

const MAC = process.platform === 'darwin';
const LINE: Item = { type: 'separator' };
const DETAIL_LENGTH = 48;

const NATIVE_ITEMS: Partial<Record<MenuName, Item[]>> = {
  File: [LINE, { role: MAC ? 'close' : 'quit' }],
  Edit: [LINE, { role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }],
  View: [
    LINE,
    // `zoom.ts` has their keys.
    ...(['zoomIn', 'zoomOut', 'resetZoom'] as const).map((role) => ({ role, registerAccelerator: false })),
    { role: 'togglefullscreen' },
    ...(import.meta.env.DEV ? [LINE, { role: 'toggleDevTools' } as const] : []),
  ],
};

/** `details` follow an action's label, as in "Undo: Fire the saker". */
export function showMenu(choose: (id: string) => void, details: Partial<Record<string, string | null>> = {}): void {
  const itemsOf = (action: Action): Item[] => [
    ...(action.startsGroup ? [LINE] : []),
    {
      id: action.id,
      label: labelWith(action.label, details[action.id]),
      accelerator: acceleratorOf(action, process.platform),
      // The page handles the keys, because it knows whether a text field wants them.
      registerAccelerator: false,
      click: () => choose(action.id),
      ...(action.id === 'sources' && { type: 'checkbox', checked: readPreferences().sourceMarks ?? false }),
    },
  ];
  const menus = MENUS.map((name): Item => {
    const actions = ACTIONS.filter((action) => action.menu === name);
    return { label: `&${name}`, submenu: [...actions.flatMap(itemsOf), ...(NATIVE_ITEMS[name] ?? [])] };
  });
  const template: Item[] = MAC ? [{ role: 'appMenu' }, ...menus.toSpliced(-1, 0, { role: 'windowMenu' })] : menus;
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}

function labelWith(label: string, detail: string | null | undefined): string {
  if (!detail) return label;
  const letters = [...detail.replace(/\s+/g, ' ')];
  const shown = letters.slice(0, DETAIL_LENGTH).join('') + (letters.length > DETAIL_LENGTH ? '…' : '');
  // A single ampersand would mark a mnemonic.
  return `${label}: ${shown.replaceAll('&', '&&')}`;
}
