import { CodeCache } from './files/code-cache';
import { codeCacheFolder } from './files/profile';

// The file that Electron starts. It is apart from index.ts so that the rest can come from the cache.

const AFTER_START_MS = 1000;

const cache = new CodeCache(__dirname, codeCacheFolder());
cache.require('./kiosk.cjs');
setTimeout(() => cache.save(), AFTER_START_MS);
