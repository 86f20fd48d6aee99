import type { MenuItemConstructorOptions } from 'electron';

/**
 * Reload, zoom and the developer tools are all shortcuts of the default menu, so there is none.
 * On macOS the editing shortcuts belong to the menu too, so it keeps those alone.
 */
export function menuFor(platform: NodeJS.Platform): MenuItemConstructorOptions[] | null {
  if (platform !== 'darwin') return null;
  const roles = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const;
  return [{ label: 'Edit', submenu: roles.map((role) => ({ role })) }];
}
