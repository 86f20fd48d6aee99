import { join } from 'node:path';

/** Apart from the code that reads the file, which a kiosk with no host never loads. */
export function hostFile(dataDir: string): string {
  return join(dataDir, 'web-host.json');
}
