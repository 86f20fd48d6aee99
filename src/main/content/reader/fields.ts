import type { Problem } from '../../../shared/content';
import { fold, nearest } from './spelling';
import type { Entry, Tree, Words } from './tree';

/** Reading stops here: a file with more problems is probably not a tournament.yaml at all. */
export const MAX_PROBLEMS = 100;

/** Where a value is in the file, and what has been learned of the file so far. */
export interface Position {
  path: (string | number)[];
  /** The line of its key or, when it is left out, of the section that lacks it. */
  line?: number;
  problems: Problem[];
  /** The line of each key that was read, by its path, such as "look.logo" or "towns.0.name". */
  lines: Map<string, number>;
  /** The path of every key there is. */
  knownKeys: string[][];
}

export interface Field<Value> {
  /** Gives a value, unless it adds to the position's problems. */
  read(tree: Tree | undefined, position: Position): Value | undefined;
  /** The paths of the keys inside it. */
  keys?: string[][];
}

/** Why some words are no value. The cause is to follow the setting's name: "is not a time." */
export class Mistake {
  constructor(
    readonly cause: string,
    readonly fix: string,
  ) {}
}

export function quoted(text: string): string {
  const short = text.length > 60 ? `${text.slice(0, 60)}…` : text;
  return `"${short.replace(/\p{Cc}/gu, ' ').toWellFormed()}"`;
}

function nameOf({ path }: Position): string {
  return path.filter((step) => typeof step === 'string').join('.');
}

function report(position: Position, { cause, fix }: Mistake): undefined {
  const name = nameOf(position) || 'The file';
  position.problems.push({ line: position.line, cause: `${name} ${cause}`, fix });
}

function isBlank(tree: Tree | undefined): boolean {
  if (tree?.kind !== 'words') return tree === undefined;
  return tree.text.trim() === '' || (tree.bare && /^(?:~|null)$/.test(tree.text));
}

/** One value that must be there, unless `optional` or `withDefault` wraps it. */
export function single<Value>(
  example: string,
  parse: (words: Words) => Value | Mistake,
): Field<Value> {
  return {
    read(tree, position) {
      const sample = `"${nameOf(position).split('.').at(-1)}: ${example}"`;
      if (tree?.kind === 'unreadable') return undefined;
      if (!tree || isBlank(tree)) {
        return report(position, new Mistake('is missing.', `Add it, as in ${sample}.`));
      }
      if (tree.kind !== 'words') {
        const cause = `takes one value, but holds ${tree.kind === 'list' ? 'a list' : 'other settings'}.`;
        const fix = `Write it on one line, as in ${sample}. Put text that is in brackets in "quotes".`;
        return report(position, new Mistake(cause, fix));
      }
      const value = parse(tree);
      return value instanceof Mistake ? report(position, value) : value;
    },
  };
}

export function withDefault<Value>(fallback: NoInfer<Value>, field: Field<Value>): Field<Value> {
  return {
    ...field,
    read: (tree, position) => (isBlank(tree) ? fallback : field.read(tree, position)),
  };
}

export function optional<Value>(field: Field<Value>): Field<Value | undefined> {
  return withDefault<Value | undefined>(undefined, field);
}

/** Goes on from a value that was read without a problem, to check it as a whole or complete it. */
export function refined<From, To>(
  field: Field<From>,
  refine: (value: From) => To | Mistake,
): Field<To> {
  return {
    ...field,
    read(tree, position) {
      const before = position.problems.length;
      const value = field.read(tree, position);
      if (value === undefined || position.problems.length > before) return undefined;
      const result = refine(value);
      return result instanceof Mistake ? report(position, result) : result;
    },
  };
}

export function list<Item>(most: number, item: Field<Item>): Field<Item[]> {
  return {
    keys: item.keys?.map((key) => ['-', ...key]),
    read(tree, position) {
      if (!tree || isBlank(tree)) return [];
      // One item, typed without its dash, is a list of one.
      const items = (tree.kind === 'list' ? tree.items : [tree]).filter((each) => !isBlank(each));
      if (items.length > most) {
        const cause = `has ${items.length} entries, and the screen has room for ${most}.`;
        return report(position, new Mistake(cause, `Remove ${items.length - most}.`));
      }
      return items.flatMap(
        (each, index) =>
          item.read(each, { ...position, path: [...position.path, index], line: each.line }) ?? [],
      );
    },
  };
}

export function section<Shape extends object>(fields: {
  [Key in keyof Shape]: Field<Shape[Key]>;
}): Field<Shape> {
  const named = Object.entries<Field<unknown>>(fields);
  const names = named.map(([name]) => name);
  return {
    keys: named.flatMap(([name, { keys = [] }]) => [[name], ...keys.map((key) => [name, ...key])]),
    read(tree, position) {
      if (tree?.kind === 'unreadable') return undefined;
      if (tree?.kind !== 'section' && !isBlank(tree)) {
        const fix = `Put each on its own line below it, two spaces further in: ${names.join(', ')}.`;
        return report(position, new Mistake('takes settings, not a value or a list.', fix));
      }
      const given = matchKeys(tree?.kind === 'section' ? tree.entries : [], names, position);
      let isWhole = true;
      const values = named.flatMap(([name, field]) => {
        const entry = given.get(name);
        const path = [...position.path, name];
        if (entry) position.lines.set(path.join('.'), entry.line);
        const value = field.read(entry?.value, {
          ...position,
          path,
          line: entry?.line ?? position.line,
        });
        if (entry?.value.kind === 'unreadable') isWhole = false;
        return value === undefined ? [] : [[name, value]];
      });
      return isWhole ? (Object.fromEntries(values) as Shape) : undefined;
    },
  };
}

function matchKeys(entries: Entry[], names: string[], position: Position): Map<string, Entry> {
  const given = new Map<string, Entry>();
  const misspelled = new Map<string, Entry>();
  for (const entry of entries) {
    if (position.problems.length >= MAX_PROBLEMS) break;
    const { key, line } = entry;
    const name = names.find((known) => fold(known) === fold(key));
    const earlier = name && given.get(name);
    if (earlier) {
      const isItem = typeof position.path.at(-1) === 'number';
      const dash = isItem
        ? ` A new ${nameOf(position).slice(0, -1)} starts with "- ${names[0]}:".`
        : '';
      position.problems.push({
        line,
        cause: `${name} is repeated: it is also on line ${earlier.line}.`,
        fix: `Keep one of the two.${dash}`,
      });
    } else if (name) {
      given.set(name, entry);
    } else {
      const homes = position.knownKeys.filter((path) => fold(path.at(-1) ?? '') === fold(key));
      const likely = homes.length > 1 ? homes.filter((path) => !path.includes('-')) : homes;
      const home = likely.length === 1 ? likely[0]?.filter((step) => step !== '-') : undefined;
      const meant = home ? undefined : nearest(key, names);
      if (meant) misspelled.set(meant, { ...entry, value: { kind: 'unreadable', line } });
      const where = position.path.length > 0 ? ` under ${nameOf(position)}` : '';
      position.problems.push({
        line,
        cause: home
          ? `${quoted(key)} is in the wrong place.`
          : `There is no setting ${quoted(key)}${where}.`,
        fix: home
          ? moveTo(home)
          : meant
            ? `Did you mean "${meant}"?`
            : `Remove it, or use one of: ${names.join(', ')}.`,
      });
    }
  }
  // A misspelled key is not also reported as missing.
  return new Map([...misspelled, ...given]);
}

function moveTo(path: string[]): string {
  const parent = path.at(-2);
  if (!parent) return 'Start it at the left edge, with no spaces before it.';
  return `Put it under "${parent}:", further in than that line, which must not start with #.`;
}
