import { isSameDraft, type Draft } from '../../../shared/settings/draft';
import { Refused } from '../../../tournament/refused';
import { settingsBytes, settingsText } from '../file-text';
import { MAX_FILE_KB, parseContent } from '../reader/parse';
import { fileChangeFor, formDraftOf } from './form-draft';
import { rewrite } from './rewrite';

/**
 * A tournament.yaml changed to say what a form's draft does. The draft is tidied, and has every
 * division's id. Refuses unless the result reads back that way, with no mistake.
 */
export function rewriteFile(before: Buffer, form: Draft): Buffer {
  const { text, wanted } = fileChangeFor(settingsText(before), form);
  const after = settingsBytes(rewrite(text, wanted), before);
  if (after.length > MAX_FILE_KB * 1024)
    throw new Refused(`tournament.yaml would be over its limit of ${MAX_FILE_KB} KB.`);
  const written = settingsText(after);
  if (!parseContent(written).content) throw new Refused('A setting has a mistake.');
  if (!isSameDraft(formDraftOf(written), form))
    throw new Refused('tournament.yaml would not read back as it should.');
  return after;
}
