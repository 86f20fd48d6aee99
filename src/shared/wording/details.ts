import type { DivisionId } from '../../tournament/division';
import { countOf } from '../../tournament/names';
import { deadlineText } from './contact';
import { datesText, eventDays, hoursLines } from './dates';
import type { EventFacts } from './event-facts';
import { fieldsOf, gameLengthText, gamesEachWords, sheetCount } from './format';
import { numberWord, type HeadingWords } from './heading';

export interface DetailCard {
  name: string;
  lead: string;
  /** A line about one division has its color. */
  lines: { text: string; division?: DivisionId }[];
}

interface DetailsWords extends HeadingWords {
  cards: Record<'when' | 'where' | 'teams' | 'format', DetailCard>;
}

export const MAP_CAPTION = 'Open the map';

/** More divisions would crowd the card, and the invitation lists them all. */
const MOST_DIVISIONS_LISTED = 4;

export function detailsWords(facts: EventFacts): DetailsWords {
  const { content, date, slots } = facts;
  const { venue, playersASide } = content;
  const days = Math.max(eventDays(date, slots).length, 1);
  return {
    eyebrow: 'Tournament details',
    heading: `${numberWord(days)} ${days > 1 ? 'days' : 'day'} of ${playersASide}v${playersASide} pond hockey`,
    cards: {
      when: card('When', datesText(date, slots), hoursLines(date, slots)),
      where: card('Where', venue.name, [venue.location, countOf(sheetCount(facts), 'ice sheet')]),
      teams: teamsCard(facts),
      format: formatCard(facts),
    },
  };
}

function card(name: string, lead: string, lines: (string | false | undefined)[]): DetailCard {
  return { name, lead, lines: lines.flatMap((text) => (text ? { text } : [])) };
}

function teamsCard(facts: EventFacts): DetailCard {
  const fields = fieldsOf(facts);
  const deadline = deadlineText(facts);
  const [only] = fields;
  if (only && fields.length === 1) return card('Teams', only.teams, [deadline]);

  const lead = `${numberWord(fields.length)} divisions`;
  if (fields.length > MOST_DIVISIONS_LISTED) {
    const most = fields.reduce((sum, { maxTeams }) => sum + maxTeams, 0);
    const isExact = facts.day && fields.every(({ minTeams, maxTeams }) => minTeams === maxTeams);
    return card('Teams', lead, [`${isExact ? '' : 'Up to '}${most} teams in all`, deadline]);
  }
  const listed = fields.map(({ id, name, teams }) => ({ text: `${name}: ${teams}`, division: id }));
  return { name: 'Teams', lead, lines: [...listed, ...(deadline ? [{ text: deadline }] : [])] };
}

function formatCard(facts: EventFacts): DetailCard {
  const { lead, note } = gamesEachWords(facts);
  const players = `${numberWord(facts.content.playersASide)} players a side`;
  return card('Format', lead, [gameLengthText(facts), players, note]);
}
