import { networkInterfaces } from 'node:os';
import { messageOf } from '../../shared/outcome';
import type { HostIdentity, WebHost } from '../../shared/web-host';
import { Refused } from '../../tournament/refused';
import { codeOf } from '../files/disk-errors';

// Every way in which a host can fail, each with what a volunteer can do about it.

/** The host could not be reached, or the connection broke. This may pass by itself. */
export class Unreachable extends Refused {}

/** The user may not write where the site is to go. Another folder may do. */
export class Denied extends Refused {}

export class WrongPassword extends Refused {
  constructor({ name }: WebHost) {
    super(
      `${name} refused the user or the password. Copy both again from your hosting panel. They may differ from the panel's own login.`,
    );
  }
}

export class Untrusted extends Refused {
  constructor(
    { name, protocol }: WebHost,
    readonly identity: HostIdentity,
  ) {
    super(
      `${name} shows a different ${protocol === 'sftp' ? 'key' : 'certificate'} than before, so nothing is sent.`,
    );
  }
}

export const PLAIN_FTP =
  'Plain FTP sends the password unencrypted, so anyone on the same Wi-Fi could read it.';

export const refusals = {
  full: ({ name }: WebHost) =>
    new Refused(
      `The account at ${name} seems to be full. Delete old files or mail in your hosting panel, or ask the host for more space.`,
    ),
  denied: ({ name }: WebHost, path: string) =>
    new Denied(
      `${name} does not let this user use ${path}. Check the folder, and the user's rights in your hosting panel.`,
    ),
  noTls: ({ name }: WebHost) =>
    new Refused(`${name} offers only plain FTP. ${PLAIN_FTP} Try SFTP, or ask the host for FTPS.`),
  noSftp: ({ name }: WebHost) =>
    new Refused(
      `${name} does not allow SFTP with a password for this user. Turn that on in your hosting panel, or try FTPS.`,
    ),
  busy: ({ name }: WebHost) =>
    new Unreachable(`${name} takes no more connections just now. Wait a few minutes.`),
};

/** Words an error of a library or of the network. One that is already worded stays as it is. */
export function explain(error: unknown, { name, port, protocol }: WebHost): Refused {
  if (error instanceof Refused) return error;
  const code = codeOf(error);
  const service = `${protocol.toUpperCase()} on port ${port}`;
  const isUnknown = code === 'ENOTFOUND';
  if (['EAI_AGAIN', 'ENETUNREACH', 'ENETDOWN'].includes(code) || (isUnknown && isOffline())) {
    return new Unreachable('This PC cannot reach the internet. Check its Wi-Fi or its cable.');
  }
  if (isUnknown) {
    return new Unreachable(
      `No host named ${name} was found. Check the spelling, and that this PC is on the internet.`,
    );
  }
  if (code === 'ECONNREFUSED') {
    return new Unreachable(
      `${name} does not accept ${service}. Check the kind of connection and the port in your hosting panel.`,
    );
  }
  if (['ETIMEDOUT', 'EHOSTUNREACH'].includes(code) || /timeout/i.test(messageOf(error))) {
    return new Unreachable(
      `${name} does not answer. Check this PC's internet, and that the host offers ${service}. Some guest Wi-Fi blocks uploads.`,
    );
  }
  return new Unreachable(
    `The connection to ${name} broke (${messageOf(error)}). Check this PC's Wi-Fi or its cable.`,
  );
}

/** With no network, Windows and macOS report every name as unknown. */
function isOffline(): boolean {
  return Object.values(networkInterfaces())
    .flat()
    .every((address) => address?.internal);
}
