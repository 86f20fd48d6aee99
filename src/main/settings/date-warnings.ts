import type { Content } from '../../shared/content';
import type { FieldMessage } from '../../shared/settings/actions';
import { formatDate } from '../../tournament/calendar';
import type { IsoDate } from '../../tournament/format';
import { isLastSeasons } from '../../tournament/season-date';

/** The deadline and the free cancellation date, where they do not suit the tournament's date. */
export function deadlineWarnings(
  { registration, cancellation }: Content,
  tournament: IsoDate,
  today: IsoDate,
): FieldMessage[] {
  const { deadline } = registration;
  const { freeBefore } = cancellation;
  const tooLate = `That is after the tournament, which starts on ${formatDate(tournament)}.`;
  const warnings: FieldMessage[] = [];
  const warn = (key: string, message: string): number => warnings.push({ key, message });

  if (deadline && deadline > tournament) warn('registration.deadline', tooLate);
  else if (deadline && deadline < today)
    warn('registration.deadline', 'That day has passed, so nothing invites teams.');

  if (freeBefore && freeBefore > tournament) warn('cancellation.freeBefore', tooLate);
  else if (freeBefore && isLastSeasons(freeBefore, tournament))
    warn(
      'cancellation.freeBefore',
      'That date belongs to an earlier season, so the screen says “to be announced”. Choose a new one.',
    );
  return warnings;
}
