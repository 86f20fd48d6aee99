import { stringify } from 'yaml';
import { parseContent } from '../../../../src/formats/yaml/reader/parse';
import { placeholderDay } from '../../../../src/tournament/planning/placeholder-day';

/** A tournament before its draw, from a whole tournament.yaml or from a few settings. */
export function factsOf(yaml: string | object) {
  const text =
    typeof yaml === 'string'
      ? yaml
      : stringify({ title: 'Cup', date: '2027-02-13', ...yaml }, { aliasDuplicateObjects: false });
  const { content, problems } = parseContent(text);
  if (!content) throw new Error(JSON.stringify(problems));
  const slots = placeholderDay(content.schedule, content.divisions);
  return { content, date: content.date, slots, day: null, isInviting: true };
}
