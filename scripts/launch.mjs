import { refuseDroppedFlags } from './dropped-flags.mjs';
import { findRuntime, sandboxFlags } from './runtime.mjs';
import { projectRoot, runInTerminal, say } from './steps.mjs';
import { displayTools, ensureSandboxCanStart, ensureSystemPackages } from './system-packages.mjs';
import { startVirtualDisplay } from './virtual-display.mjs';

/** The flags that print and exit before Electron looks for a display. */
const windowless =
  /^(-h|--(help|version|check|set-admin|autostart|import|draw|export|export-site))(=|$)/;

// Chromium's complaints about a missing D-Bus or GPU would bury the shortcuts. The kiosk's own
// errors and Chromium's fatal ones are still printed, and a later --log-level=0 wins.
export const chromiumFlags = [...sandboxFlags(), '--log-level=3'];

/**
 * Opens the built kiosk.
 * @param {string[]} flags
 * @param {string} cwd The folder that relative paths among the flags start from.
 */
export function launchKiosk(flags, cwd) {
  return withElectron(flags, (executable, env) =>
    runInTerminal(executable, [projectRoot, ...chromiumFlags, ...flags], { cwd, env }),
  );
}

/**
 * Provides all that Electron needs in order to start with these flags, for as long as `run` takes.
 * @param {string[]} flags
 * @param {(executable: string, env: NodeJS.ProcessEnv) => Promise<number>} run
 */
export async function withElectron(flags, run) {
  refuseDroppedFlags(process.env, process.platform);
  const runtime = await findRuntime();
  const needsDisplay = lacksDisplay() && !flags.some((flag) => windowless.test(flag));
  ensureSystemPackages(needsDisplay ? displayTools : {}, runtime);
  if (!flags.includes('--no-sandbox')) ensureSandboxCanStart(runtime);

  // Some editors leave this set in their terminals, and it turns Electron into plain Node.
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  if (!needsDisplay) return run(runtime.executable, env);

  const { display, stop } = await startVirtualDisplay();
  say(`There is no display, so the kiosk opens on a virtual one (DISPLAY=${display}).`);
  try {
    return await run(runtime.executable, { ...env, DISPLAY: display, XDG_SESSION_TYPE: 'x11' });
  } finally {
    await stop();
  }
}

function lacksDisplay() {
  return process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;
}
