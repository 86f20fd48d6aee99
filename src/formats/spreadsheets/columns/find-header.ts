import { meanings } from '../../../shared/imports';
import type { SheetRow, Worksheet, HeaderCandidate } from '../file/worksheet';
import { isData, type KnownNames } from './clues';
import { columnOf, evidenceFor, weights, type SheetColumn } from './evidence';
import { readSideHeadings } from './home-and-away';
import { isLinkedToEmptyRow, isNumber } from '../cells/cell-types';

const MAX_SAMPLES = 40;
// Shared by all columns, so that a wide sheet is read as fast as a narrow one.
const MAX_SAMPLES_IN_ALL = 1000;
const MAX_SAMPLE_LENGTH = 100;
const MAX_HEADINGS_WEIGHED = 40;
const ALL_MEANINGS = [...new Set(Object.values(meanings).flat())];
const PLAIN_HEADERS = [
  ['Team', 'Division'],
  ['Home', 'Away', 'Home score', 'Away score'],
] as const;

/** The line that reads most like a header, as opposed to a title above it or a row under it. */
export function findHeader(
  { headerCandidates }: Worksheet,
  known: KnownNames,
): HeaderCandidate | undefined {
  let best: { candidate: HeaderCandidate; weight: number } | undefined;
  for (const candidate of headerCandidates) {
    const headings = candidate.cells.filter(Boolean).slice(0, MAX_HEADINGS_WEIGHED);
    const words = headings.filter((text) => !isData(text, known));
    // Skips rows of data, which may contain a header's word such as "division".
    if (
      words.length <= headings.length / 2 &&
      headings.some((text) => isData(text, known) && !isNumber(text))
    )
      continue;
    const columns = columnsOf(words, []);
    const evidence = new Map(
      ALL_MEANINGS.map((meaning) => [
        meaning,
        Math.max(0, ...columns.map((column) => evidenceFor(meaning, column, known))),
      ]),
    );
    if (
      PLAIN_HEADERS.some((plain) =>
        plain.every((meaning) => (evidence.get(meaning) ?? 0) > weights.words + 50),
      )
    )
      return candidate;

    // Where no word is known, the header is the first widest line with no value in it.
    const width = words.length === headings.length && words.length > 1 ? words.length : 0;
    const weight = [...evidence.values()].reduce((sum, one) => sum + one, width);
    if (weight > (best?.weight ?? 0)) best = { candidate, weight };
  }
  return best?.candidate;
}

/** Those with a header or a value. */
export function columnsOf(headings: string[], lines: SheetRow[]): SheetColumn[] {
  const width = Math.max(
    headings.length,
    ...lines.map(({ cells, fault }) => (fault ? 0 : cells.length)),
  );
  const sideHeadings = readSideHeadings(headings);
  return Array.from({ length: width }, (_, index) => {
    const heading = headings[index] ?? '';
    const filled = lines
      .filter(({ cells }) => !isLinkedToEmptyRow(cells))
      .map(({ cells }) => cells[index] ?? '')
      .filter((text) => text !== heading && !/^(n\/a|[-–—_=*~`]*)$/i.test(text));
    const samples = filled
      .slice(0, Math.min(MAX_SAMPLES, MAX_SAMPLES_IN_ALL / width))
      .map((text) => text.slice(0, MAX_SAMPLE_LENGTH));
    return columnOf(heading, index, samples, sideHeadings[index]);
  }).filter(({ heading, samples }) => heading || samples.length > 0);
}
