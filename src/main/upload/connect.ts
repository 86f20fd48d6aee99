import type { HostIdentity, WebHost } from '../../shared/web-host';
import { TIMEOUT_MS, type Connection } from './connection';
import { explain, Untrusted } from './failures';

/** Logs in. The password is sent only to a host that `isTrusted`; any other throws `Untrusted`. */
export async function connect(
  host: WebHost,
  password: string,
  timeoutMs = TIMEOUT_MS,
): Promise<Connection> {
  const { open } = await (host.protocol === 'sftp' ? import('./sftp') : import('./ftps'));
  return open(host, password, timeoutMs).catch((error: unknown) => {
    throw explain(error, host);
  });
}

/** Asks for the host's key or certificate, and does not log in. */
export async function identify(host: WebHost): Promise<HostIdentity> {
  const error: unknown = await connect({ ...host, pin: 'matches no fingerprint' }, '').catch(
    (thrown: unknown) => thrown,
  );
  if (error instanceof Untrusted) return error.identity;
  throw error;
}
