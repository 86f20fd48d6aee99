import { formatDate, formatTime } from '../../../tournament/calendar';
import type { Content } from '../../../shared/content';
import type { ActionOf } from '../../../tournament/actions/schema';
import { divisionNames } from '../../../tournament/pairings';
import { dayOf, type Situation } from '../../../tournament/actions/change';
import { fontFaces } from './fonts';
import { html, Html } from './html';
import styles from './print.css?raw';
import { schedule } from './schedule';
import { scoreCards } from './score-cards';
import { standings } from './standings';

/** A whole page of HTML, ready to become a PDF. */
export function printout(
  document: ActionOf<'save-pdf'>['document'],
  situation: Situation<Content>,
): string {
  const { title } = situation.content;
  const day = dayOf(situation);
  const bodies = {
    schedule: () => sheet('Schedule', schedule(day), situation),
    'score-cards': () => scoreCards(day, title),
    standings: () =>
      day.divisions.map((own) =>
        sheet(`${divisionNames[own.division]} standings`, standings(own, day.rules), situation),
      ),
  };
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <title>${title}</title>
        ${new Html(`<style>${fontFaces}${styles}</style>`)}
      </head>
      <body>
        ${bodies[document]()}
      </body>
    </html>`.markup;
}

/** Starts a new page. It says when it was printed, since it may hang beside a later one. */
function sheet(name: string, body: Html, { content, tournament, now }: Situation<Content>): Html {
  const printed = `${formatDate(now.date, { dateStyle: 'medium' })}, ${formatTime(now.time)}`;
  return html`<article>
    <header>
      <div>
        <h1>${name}</h1>
        <p><b>${content.title}</b> · ${formatDate(tournament)} · ${content.venue.name}</p>
      </div>
      <small>As of ${printed}</small>
    </header>
    ${body}
  </article>`;
}
