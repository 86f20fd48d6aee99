import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import { licenseNotices } from './scripts/license-notices.mjs';

const notices = licenseNotices();

/** Has V8 compile the first paint's script all at once, so that it is whole in the code cache. */
const eagerPage: Plugin = {
  name: 'eager-page',
  generateBundle: {
    // The hint must be the first line, and Vite adds one of its own.
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk' || file.name !== 'page') continue;
        file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};

/** ssh2 tries to load two native add-ons, and works without them. A bundle cannot hold them. */
const noAddOns: Plugin = {
  name: 'no-add-ons',
  enforce: 'pre',
  resolveId: (id) => (/^cpu-features$|sshcrypto\.node$/.test(id) ? '\0no-add-on.cjs' : null),
  load: (id) => (id === '\0no-add-on.cjs' ? 'module.exports = null;' : null),
};

// Every library is bundled, so an installer needs no node_modules.
const nodeBuild = {
  minify: true,
  externalizeDeps: false,
  // A sandboxed preload must be CommonJS, and main starts sooner that way.
  rollupOptions: { output: { format: 'cjs' } },
} as const;

export default defineConfig({
  main: {
    plugins: [notices, noAddOns],
    build: {
      ...nodeBuild,
      rollupOptions: {
        // All in one folder, so that `__dirname` is the same in each.
        output: { format: 'cjs', chunkFileNames: '[name]-[hash].cjs' },
      },
    },
    // React renders the web site, and would otherwise choose its slow development build at run time.
    define: { 'process.env.NODE_ENV': JSON.stringify(process.env.NODE_ENV ?? 'production') },
  },
  preload: { plugins: [notices], build: nodeBuild },
  renderer: {
    plugins: [react(), tailwindcss(), notices, eagerPage],
    build: {
      minify: true,
      // The content security policy allows no data: URLs.
      assetsInlineLimit: 0,
      // One file for all that the first paint needs, since each request waits for main.
      rollupOptions: {
        output: {
          codeSplitting: { groups: [{ name: 'page', tags: ['$initial'] }] },
        },
      },
    },
  },
});
