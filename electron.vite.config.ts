import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { licenseNotices } from './scripts/license-notices.mjs';

const notices = licenseNotices();

// Every library is bundled, so an installer needs no node_modules.
const nodeBuild = {
  minify: true,
  externalizeDeps: false,
  // A sandboxed preload must be CommonJS, and main starts sooner that way.
  rollupOptions: { output: { format: 'cjs' } },
} as const;

export default defineConfig({
  main: {
    plugins: [notices],
    build: nodeBuild,
    // React renders the web site, and would otherwise choose its slow development build at run time.
    define: { 'process.env.NODE_ENV': JSON.stringify(process.env.NODE_ENV ?? 'production') },
  },
  preload: { plugins: [notices], build: nodeBuild },
  renderer: {
    plugins: [react(), tailwindcss(), notices],
    build: {
      minify: true,
      // The content security policy allows no data: URLs.
      assetsInlineLimit: 0,
      // One file for all that the first paint needs, since each request waits for main.
      rollupOptions: {
        output: { codeSplitting: { groups: [{ name: 'page', tags: ['$initial'] }] } },
      },
    },
  },
});
