import type { Problem } from '../../../shared/problem';
import { allSettings } from '../../../shared/settings/description';
import {
  draftAt,
  isSameDraft,
  itemsOf,
  partOf,
  textOf,
  withPart,
  type Draft,
  type DraftItem,
} from '../../../shared/settings/draft';
import type { ListSetting, Path, Setting, ValueSetting } from '../../../shared/settings/setting';
import { Refused } from '../../../tournament/refused';
import { readOutline } from '../reader/outline';
import type { ListNode, YamlNode } from '../reader/tree';
import { draftOf } from './drafts';
import { addItem, removeItem, swapItems, asRealList } from './set-items';
import { addMissing, locate, setScalar } from './set-value';

/**
 * The text of a tournament.yaml, changed only where it differs from a tidied draft. The reader
 * accepts more than YAML does, so no library can do this.
 */
export function rewrite(text: string, wanted: Draft): string {
  const file = new Rewriter(text);
  file.change(allSettings, [], wanted);
  return file.text;
}

/** Makes one small change at a time, and reads the whole file back after each. */
class Rewriter {
  private tree: YamlNode;
  private draft: Draft;

  constructor(public text: string) {
    this.tree = readOutline(text, []);
    this.draft = draftOf(this.tree);
  }

  change(setting: Setting, path: Path, wanted: Draft | undefined): void {
    if (isSameDraft(draftAt(this.draft, path), wanted)) return;
    if (setting.kind === 'list') return this.changeList(setting, path, itemsOf(wanted));
    if (setting.kind !== 'section') return this.changeValue(setting, path, textOf(wanted));
    for (const [name, each] of Object.entries(setting.settings)) {
      this.change(each, [...path, name], partOf(wanted, name));
    }
  }

  private changeValue(setting: ValueSetting, path: Path, value: string): void {
    const place = locate(this.tree, path);
    const { tree, rest } = place;
    const candidates =
      rest.length === 0 && tree.kind === 'scalar'
        ? setScalar(this.text, place, tree, setting, value)
        : addMissing(this.text, place, value);
    this.applyFirstCorrect(candidates, setting, path, value);
  }

  private changeList(setting: ListSetting, path: Path, wanted: DraftItem[]): void {
    let items = itemsOf(draftAt(this.draft, path));
    const step = (next: DraftItem[], candidates: (list: ListNode) => string[]): void => {
      const place = locate(this.tree, path);
      const { tree, rest } = place;
      const hasItems = rest.length === 0 && tree.kind === 'list' && tree.items.length > 0;
      if (!hasItems && items.length > 0) {
        this.applyFirstCorrect(asRealList(this.text, place), setting, path, items);
        return step(next, candidates);
      }
      const isDashed = rest.length === 0 && tree.kind === 'list' && tree.dashes;
      this.applyFirstCorrect(
        tree.kind === 'list' && (hasItems || isDashed)
          ? candidates(tree)
          : addMissing(this.text, place, next),
        setting,
        path,
        next,
      );
      items = next;
    };
    const indexOf = (list: DraftItem[], { id }: DraftItem): number =>
      list.findIndex((item) => item.id === id);

    // Adding comes first, so that a list whose items are all replaced keeps its layout.
    for (const item of wanted.filter((each) => indexOf(items, each) < 0)) {
      step([...items, item], (list) => addItem(this.text, list, item.value));
    }
    for (const item of items.filter((each) => indexOf(wanted, each) < 0)) {
      const index = indexOf(items, item);
      step(items.toSpliced(index, 1), (list) => removeItem(this.text, list, index));
    }
    for (const [index, item] of wanted.entries()) {
      const now = indexOf(items, item);
      const [displaced, moved] = [items[index], items[now]];
      if (now !== index && displaced && moved) {
        step(items.with(index, moved).with(now, displaced), (list) =>
          swapItems(this.text, list, index, now),
        );
      }
    }
    for (const [index, { value }] of wanted.entries())
      this.change(setting.item, [...path, index], value);
  }

  /** Keeps the first candidate that parses to this new part, with every other setting unchanged. */
  private applyFirstCorrect(
    candidates: string[],
    { label }: Setting,
    path: Path,
    part: Draft,
  ): void {
    const expected = withPart(this.draft, path, part);
    for (const text of candidates) {
      const problems: Problem[] = [];
      const tree = readOutline(text, problems);
      const draft = draftOf(tree);
      if (isSameDraft(draft, expected) && problems.every(({ isWarning }) => isWarning)) {
        [this.text, this.tree, this.draft] = [text, tree, draft];
        return;
      }
    }
    throw new Refused(
      `“${label}” is laid out in tournament.yaml in a way that cannot be changed here.`,
    );
  }
}
