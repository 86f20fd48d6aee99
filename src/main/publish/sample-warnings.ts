import type { Content } from '../../shared/content';
import type { PublishedItem } from '../../shared/website';
import { sampleValuesIn } from '../settings/sample-values';

/** The settings that would mislead a reader of each item, by their keys. */
const shownOn: Record<PublishedItem, RegExp> = {
  site: /^(title|subtitle|footer|venue|contact|towns\.\d+\.name|payment|cancellation)\b/,
  poster: /^(title|subtitle|venue|contact|payment\.(fee|due))\b/,
  picture: /^(title|subtitle|venue\.(name|location))$/,
  handouts: /^(title|venue\.name|contact\.(email|phone))$/,
};

/** Names what an item still has from the sample, before someone prints it or puts it online. */
export function sampleWarnings(item: PublishedItem, content: Content): string[] {
  const labels = sampleValuesIn(content)
    .filter(({ key }) => shownOn[item].test(key))
    .map(({ key, label }) => (key.startsWith('towns') ? 'Nearby towns' : label));
  if (labels.length === 0) return [];
  const names = [...new Set(labels)].join(', ');
  return [`These settings are still the sample’s: ${names}. Check them, and save again.`];
}
