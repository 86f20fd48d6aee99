import { SetupError } from './steps.mjs';

const kioskFlags = `
  autostart check data-dir demo draw export export-site import list-displays now route set-admin setup windowed
`
  .trim()
  .split(' ');

/**
 * PowerShell can swallow the -- of `npm start -- --demo`, and people forget it. npm then keeps the
 * flag as a setting of its own, and the kiosk would fill the screen with the real data folder.
 * @param {NodeJS.ProcessEnv} env
 * @param {NodeJS.Platform} platform
 */
export function refuseDroppedFlags(env, platform) {
  const flag = kioskFlags.find((name) => env[`npm_config_${name.replaceAll('-', '_')}`]);
  if (!flag) return;
  const npm = platform === 'win32' ? 'npm.cmd' : 'npm';
  const command = `${npm} run ${env.npm_lifecycle_event ?? 'start'} -- --${flag}`;
  throw new SetupError(`npm kept --${flag} for itself: write it as "${command}".`);
}
