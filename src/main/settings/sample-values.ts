import sample from '../../../resources/tournament.yaml?raw';
import { draftOfContent } from '../../formats/yaml/writer/drafts';
import { formDraftOf } from '../../formats/yaml/writer/form-draft';
import type { Content } from '../../shared/content';
import { sampleMarks, type SampleValue } from '../../shared/settings/sample-marks';

export const sampleDraft = formDraftOf(sample);

/** The public values that are still the sample's, apart from those that the organizer has kept. */
export function sampleValuesIn(content: Content): SampleValue[] {
  return sampleMarks(draftOfContent(content), sampleDraft);
}
