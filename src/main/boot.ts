import { createRequire, enableCompileCache, flushCompileCache } from 'node:module';
import { codeCacheFolder } from './files/profile';

// The file that Electron starts. It is apart from index.ts because Node can cache the compiled code
// only of files that it loads later. A cache that is damaged or cannot be written is passed over.

const AFTER_START_MS = 1000;

enableCompileCache(codeCacheFolder());
createRequire(__filename)('./kiosk.cjs');
// Node would write it on exit, and a lobby PC is more often switched off.
setTimeout(flushCompileCache, AFTER_START_MS);
