import { renderToStaticMarkup } from 'react-dom/server';
import type { ActionOf } from '../../../tournament/actions/schema';
import { printoutOf, type PrintJob } from '../letterhead';
import { PrintedSchedule } from './schedule';
import { ScoreCards } from './score-cards';
import { PrintedStandings } from './standings';

export type PrintoutName = ActionOf<'save-pdf'>['document'];

const pages = { schedule: PrintedSchedule, 'score-cards': ScoreCards, standings: PrintedStandings };

export function deskPrintout(name: PrintoutName, job: PrintJob): string {
  const Pages = pages[name];
  return printoutOf(job, renderToStaticMarkup(<Pages job={job} />));
}
