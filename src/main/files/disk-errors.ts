import { messageOf } from '../../shared/outcome';

const causes: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'the disk has no room for a larger file',
  EROFS: 'the disk is read-only',
  EACCES: 'this user has no permission',
  EPERM: 'this user has no permission',
  EBUSY: 'another program has the file open',
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a file has the name that the folder needs',
  EEXIST: 'a file has the name that the folder needs',
  EIO: 'the disk reports an error',
};

/** Why a file could not be read or written, to follow a colon. */
export function causeOf(error: unknown, platform = process.platform): string {
  const code = codeOf(error);
  if (code === 'EPERM' && platform === 'win32') {
    return `another program, such as Excel, has the file open, or ${causes[code]}`;
  }
  return causes[code] ?? messageOf(error);
}

/** A sentence for a drive whose files cannot be listed, which would otherwise look empty. */
export function whyUnreadable(error: unknown, platform = process.platform): string {
  // macOS asks once before an app reads a removable drive, and remembers "Don't Allow".
  if (platform === 'darwin' && codeOf(error) === 'EPERM') {
    return 'macOS does not let the kiosk read this drive. In System Settings, open Privacy & Security, then Files & Folders, and turn on Removable Volumes for Pond Hockey Kiosk.';
  }
  return `This location cannot be read: ${causeOf(error, platform)}.`;
}

/** An error's code, such as "ENOENT". Empty for an error that has none. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}
