import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unpackedFile } from '../../../scripts/system-packages.mjs';

// Each server runs as an ordinary user, from a folder that holds its settings, users and keys.

export const PASSWORD = 'thick ice & 100% "cold"';

const run = (program, ...args) =>
  execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe' }).trim();

function copyProgram(debianPackage, name, root) {
  // A login that is just ending may still run the old copy, which then cannot be written to.
  rmSync(join(root, name), { force: true });
  copyFileSync(unpackedFile(debianPackage, `usr/sbin/${name}`), join(root, name));
  return join(root, name);
}

/** Through nss_wrapper, which makes these files the server's users in place of the machine's. */
function ownUser(name, { root, home, uid, gid }) {
  const hash = run('openssl', 'passwd', '-6', PASSWORD);
  const line = `${name}:${hash}:${uid}:${gid}::${home}:/bin/sh\n`;
  writeFileSync(join(root, 'passwd'), line, { mode: 0o600 });
  writeFileSync(join(root, 'group'), `${name}:x:${gid}:\n`);
  return {
    LD_PRELOAD: 'libnss_wrapper.so',
    NSS_WRAPPER_PASSWD: join(root, 'passwd'),
    NSS_WRAPPER_GROUP: join(root, 'group'),
  };
}

const countIn = (file, pattern) => readFileSync(file, 'utf8').match(pattern)?.length ?? 0;

const openSsh = {
  protocol: 'sftp',
  user: 'rink',
  ports: [2222],
  /** Returns the fingerprint. */
  makeIdentity({ root }) {
    const key = join(root, 'key');
    rmSync(key, { force: true });
    run('ssh-keygen', '-q', '-t', 'ed25519', '-N', '', '-f', key);
    return run('ssh-keygen', '-lf', key).split(' ')[1];
  },
  configure(place, settings) {
    const { root, address } = place;
    const lines = [
      ...settings,
      `ListenAddress ${address}:2222`,
      `HostKey ${root}/key`,
      'PidFile none',
      'UsePAM no',
      'PubkeyAuthentication no',
      'MaxStartups 100',
      'DisableForwarding yes',
      'Subsystem sftp internal-sftp',
      'ForceCommand internal-sftp',
    ];
    writeFileSync(join(root, 'config'), lines.join('\n'));
    const sshd = copyProgram('openssh-server', 'sshd', root);
    const command = [sshd, '-D', '-E', join(root, 'log'), '-f', join(root, 'config')];
    return { command, env: ownUser('rink', place) };
  },
  passwordsTried: (log) => countIn(log, /(Failed|Accepted) password/g),
};

const passivePorts = Array.from({ length: 24 }, (_, index) => 2300 + index);

/** Without root, vsftpd has only its anonymous user, who is given a password here. */
const vsftpd = {
  protocol: 'ftps',
  user: 'ftp',
  ports: [2121, ...passivePorts],
  makeIdentity({ root, address }) {
    const [key, certificate] = [join(root, 'key'), join(root, 'certificate')];
    const newKey = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes'];
    const names = [
      '-subj',
      '/CN=host.test',
      '-addext',
      `subjectAltName=IP:${address.slice(0, -1)}2`,
    ];
    run('openssl', 'req', '-x509', ...newKey, ...names, '-keyout', key, '-out', certificate);
    return run('openssl', 'x509', '-noout', '-fingerprint', '-sha256', '-in', certificate)
      .split('=')
      .at(-1);
  },
  configure(place, settings) {
    const { root, home, address } = place;
    const switchedOn = `listen run_as_launching_user anonymous_enable secure_email_list_enable
      write_enable anon_upload_enable anon_mkdir_write_enable anon_other_write_enable ssl_enable
      allow_anon_ssl force_anon_logins_ssl force_anon_data_ssl require_ssl_reuse xferlog_enable`;
    const lines = [
      ...switchedOn.split(/\s+/).map((name) => `${name}=YES`),
      `listen_address=${address}`,
      'listen_port=2121',
      `pasv_min_port=${passivePorts[0]}`,
      `pasv_max_port=${passivePorts.at(-1)}`,
      `anon_root=${home}`,
      'anon_umask=022',
      'anon_world_readable_only=NO',
      `email_password_file=${root}/passwords`,
      `rsa_cert_file=${root}/certificate`,
      `rsa_private_key_file=${root}/key`,
      `vsftpd_log_file=${root}/log`,
      'seccomp_sandbox=NO',
      'isolate=NO',
      'isolate_network=NO',
      'delay_failed_login=0',
      ...settings,
    ];
    writeFileSync(join(root, 'config'), `${lines.join('\n')}\n`);
    writeFileSync(join(root, 'passwords'), `${PASSWORD}\n`);
    const command = [copyProgram('vsftpd', 'vsftpd', root), join(root, 'config')];
    return { command, env: ownUser('ftp', place) };
  },
  passwordsTried: (log) => countIn(log, /(FAIL|OK) LOGIN/g),
};

const pureFtpd = {
  ...vsftpd,
  user: 'rink',
  configure(place) {
    const { root, address } = place;
    const command = [
      copyProgram('pure-ftpd', 'pure-ftpd', root),
      `--bind=${address},2121`,
      `--passiveportrange=${passivePorts[0]}:${passivePorts.at(-1)}`,
      `--certfile=${root}/certificate,${root}/key`,
      `--pidfile=${root}/pid`,
      '--tls=3',
      '--login=unix',
      '--minuid=1',
      '--noanonymous',
      '--dontresolve',
      '--syslogfacility=none',
    ];
    // Pure-FTPd sets its groups at each login, which uid_wrapper pretends to do without root.
    const env = ownUser('rink', place);
    const LD_PRELOAD = `${env.LD_PRELOAD} libuid_wrapper.so`;
    return { command, env: { ...env, LD_PRELOAD, UID_WRAPPER: '1' } };
  },
};

const proFtpd = {
  ...openSsh,
  configure(place) {
    const { root, address } = place;
    const module = unpackedFile('proftpd-mod-crypto', 'usr/lib/proftpd/mod_sftp.so');
    copyFileSync(module, join(root, 'mod_sftp.so'));
    const lines = [
      `ModulePath ${root}`,
      'LoadModule mod_sftp.c',
      `DefaultAddress ${address}`,
      'SocketBindTight on',
      'Port 2222',
      'UseIPv6 off',
      'UseReverseDNS off',
      'User rink',
      'Group rink',
      `PidFile ${root}/pid`,
      'ScoreboardFile off',
      'DelayTable none',
      'ControlsEngine off',
      'WtmpLog off',
      'TransferLog none',
      `SystemLog ${root}/log`,
      'AuthOrder mod_auth_file.c',
      `AuthUserFile ${root}/passwd`,
      'AllowOverwrite on',
      'SFTPEngine on',
      `SFTPHostKey ${root}/key`,
    ];
    writeFileSync(join(root, 'config'), `${lines.join('\n')}\n`);
    const proftpd = copyProgram('proftpd-core', 'proftpd', root);
    return { command: [proftpd, '-n', '-c', join(root, 'config')], env: ownUser('rink', place) };
  },
};

/** Most tests run on the first two. The others are what cPanel hosts run. */
export const servers = { sftp: openSsh, ftps: vsftpd, 'Pure-FTPd': pureFtpd, ProFTPD: proFtpd };
