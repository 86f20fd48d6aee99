import { ignoringErrors } from '../../shared/outcome';
import { USUAL_PORTS, type HostForm, type WebHost } from '../../shared/web-host';
import { Refused } from '../../tournament/refused';
import { PLAIN_FTP } from './failures';

const EXAMPLE = 'sftp://user@example.com/public_html/hockey';

/** Reads the form. Hosting panels often give the name with its kind or its port attached. */
export function hostFromForm(form: Omit<HostForm, 'password'>): WebHost {
  const typedName = form.name.trim();
  if (typedName === '') throw new Refused("Fill in the host's name, such as ftp.example.com.");
  const url = parseUrl(typedName.includes('://') ? typedName : `${form.protocol}://${typedName}`);
  if (!url) throw new Refused("The host's name should look like ftp.example.com.");
  const { protocol, name, ...attached } = partsOf(url);

  const port = form.port.trim() || attached.port || String(USUAL_PORTS[protocol]);
  if (!/^[1-9]\d*$/.test(port) || Number(port) > 65_535) {
    throw new Refused(`The port should be a number, such as ${USUAL_PORTS[protocol]}.`);
  }
  const user = form.user.trim() || attached.user;
  if (user === '') throw new Refused('Fill in the user that your web host gave you.');
  const folder = (form.folder.trim() || attached.folder).replaceAll('\\', '/');
  if (/\p{Control}/u.test(user + folder)) {
    throw new Refused('The user and the folder must each be one line of text.');
  }
  return { protocol, name, port: Number(port), user, folder, pin: null };
}

/** Reads the value of --set-host. */
export function hostFromUrl(text: string): WebHost {
  if (!text.includes('://') || !parseUrl(text)?.username) {
    throw new Refused(`--set-host takes an address with a user, such as ${EXAMPLE}`);
  }
  return hostFromForm({ protocol: 'sftp', name: text, port: '', user: '', folder: '' });
}

export function isSameServer(a: WebHost, b: WebHost): boolean {
  return a.protocol === b.protocol && a.name === b.name && a.port === b.port;
}

function parseUrl(text: string): URL | undefined {
  const url = ignoringErrors(() => new URL(text));
  if (url?.protocol === 'ftp:') throw new Refused(`${PLAIN_FTP} Use SFTP or FTPS, not ftp://.`);
  return url?.hostname && !url.search && !url.hash ? url : undefined;
}

function partsOf(
  url: URL,
): Pick<WebHost, 'protocol' | 'name' | 'user' | 'folder'> & { port: string } {
  const protocol = url.protocol.slice(0, -1);
  if (protocol !== 'sftp' && protocol !== 'ftps') {
    throw new Refused(`The kiosk uploads by SFTP or FTPS. Leave out ${protocol}://.`);
  }
  if (url.password) {
    throw new Refused('Leave the password out of the address. It is asked for separately.');
  }
  const decoded = (part: string): string => ignoringErrors(() => decodeURIComponent(part)) ?? part;
  return {
    protocol,
    // An IPv6 address comes in brackets.
    name: decoded(url.hostname)
      .replace(/^\[|\]$/g, '')
      .toLowerCase(),
    port: url.port,
    user: decoded(url.username),
    folder: decoded(url.pathname),
  };
}
