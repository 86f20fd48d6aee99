// A drive is usually FAT or exFAT, which ignores case and forbids many names that Linux allows.

const RENAMED_FOLDER = 'renamed';
const FORBIDDEN_ON_WINDOWS = /[<>:"\\|?*\p{Cc}]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)/iu;

export function isValidOnWindows(path: string): boolean {
  return !path.split('/').some((name) => FORBIDDEN_ON_WINDOWS.test(name));
}

/** A name that any disk takes, for the file at this place in a manifest. */
export function substituteName(path: string, index: number): string {
  const [ending = ''] = /\.[a-z\d]{1,5}$/i.exec(path) ?? [];
  return `${RENAMED_FOLDER}/${index + 1}${ending}`;
}

/** Where each file goes in a backup: at its own path, unless some drive or system would alter it. */
export function storedNames(paths: string[]): string[] {
  // The spelling in use for each file and folder, by its lower case.
  const spellings = new Map([[RENAMED_FOLDER, '']]);
  return paths.map((path, index) => {
    const parts = path.split('/').map((_, depth, names) => names.slice(0, depth + 1).join('/'));
    const clashes = parts.some((part) => (spellings.get(part.toLowerCase()) ?? part) !== part);
    // How letters outside ASCII are stored depends on the system and on how it mounted the drive.
    if (clashes || !isValidOnWindows(path) || /[^ -~]/.test(path))
      return substituteName(path, index);
    for (const part of parts) spellings.set(part.toLowerCase(), part);
    return path;
  });
}
