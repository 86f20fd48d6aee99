import { closeSync, fsyncSync, openSync } from 'node:fs';
import { ignoringErrors } from '../../shared/outcome';

/** A new or renamed file's name is on the disk only once its folder is. Windows has no such call. */
export function syncFolder(path: string): void {
  ignoringErrors(() => {
    const folder = openSync(path, 'r');
    try {
      fsyncSync(folder);
    } finally {
      closeSync(folder);
    }
  });
}
