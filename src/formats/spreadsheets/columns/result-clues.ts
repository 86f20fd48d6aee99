import { isTeamName, type CellTest, type ColumnClue } from './clues';
import { isNumber } from '../cells/cell-types';
import { gameStatus, splitMatchup, stageNamedIn, yesOrNo } from '../cells/cell-values';
import { anyOf, wordsOf } from '../cells/cell-text';

const isScorePair: CellTest = (text) =>
  /\d/.test(text) ? /^\D{0,12}\d\d? ?[-–—] ?\d\d?(\D|$)(?!\d)/.test(text) : undefined;
const isMatchup: CellTest = (text, known) => splitMatchup(text)?.names.some(known.isTeam) ?? false;

const isStage: CellTest = (text, { divisions }) => stageNamedIn(text, divisions) !== undefined;
const hasTime = (text: string): boolean => /\d:\d\d|\d ?[ap]\.?m/i.test(text);

export const resultClues = {
  // The two sides and their scores are otherwise found by home-and-away.ts.
  Home: { exact: ['Home', 'Home team'], cellsMatch: isTeamName },
  Away: { exact: ['Away', 'Away team', 'Visitor'], cellsMatch: isTeamName },
  'Home score': { exact: ['Home score', 'Home goals'] },
  'Away score': { exact: ['Away score', 'Away goals', 'Visitor score'] },
  'Both teams': {
    words: anyOf('match ?up|match|teams|fixture|game'),
    cellsMatch: isMatchup,
    cellsIdentify: (text, known) => splitMatchup(text)?.names.every(known.isTeam) ?? false,
  },
  'Both scores': {
    words: anyOf('scores?|results?|final|ft'),
    never: anyOf('half|ht|period|date|time|record|shots|shootout|so'),
    cellsMatch: (text) => (/\d|-|forfeit/i.test(text) ? !isNumber(text) : undefined),
    cellsIdentify: isScorePair,
  },
  Status: {
    words: anyOf('status|^(game )?(state|played|completed?|finished)$'),
    vague: /^(game |match )?status$/,
    cellsMatch: (text) => (gameStatus(text) || /^f$/i.test(text) ? true : undefined),
    cellsIdentify: (text) =>
      /^((f|final) )?(final|completed?|reg|ot|so|overtime|shoot ?out|ff|(\w+ )?forfeit( .*)?|ppd|postponed|cancel+ed|scheduled|in progress)$/.test(
        wordsOf(text),
      ),
  },
  Forfeit: {
    exact: ['Forfeit'],
    words: anyOf('forfeit(s|ed|ing)?|ff|default(ed)?|no ?show|walk ?over'),
    never: anyOf('reason|fee|fine|score'),
  },
  Winner: {
    words: /^(winner|winning team|won|won by)$/,
    cellsMatch: (text, known) => known.isTeam(text) || /^(home|away|tie|draw)$/i.test(text),
  },
  'Shootout winner': {
    exact: ['Shootout winner'],
    words: anyOf('shoot ?out|^so( winner| win)?$|^s o$'),
    never: anyOf('goals?|scores?|home|away'),
    cellsMatch: (text, known) =>
      known.isTeam(text) || Boolean(yesOrNo(text)) || /^(home|away|so)$/i.test(text),
  },
  Stage: {
    exact: ['Stage'],
    words: anyOf('stage|round|phase|type|bracket'),
    cellsMatch: (text, known) => isStage(text, known) || (/\d$/.test(text) ? undefined : false),
    cellsIdentify: (text, known) => (/^final$/i.test(text) ? undefined : isStage(text, known)),
  },
  Start: {
    exact: ['Start'],
    words: anyOf('starts?|time|puck drop|face ?off'),
    vague: anyOf('date|when'),
    never: anyOf('end|stamp|duration|updated|entered'),
    cellsMatch: hasTime,
  },
  Date: { words: /^(game )?(date|day)$/, cellsMatch: (text) => !hasTime(text) },
  Sheet: {
    exact: ['Sheet'],
    words: anyOf('sheet|rink|ice|pad|surface|pond'),
    vague: anyOf('location|venue'),
    cellsMatch: (text) => /^\D*\d\d?$/.test(text),
  },
  Game: { words: /^game$/, cellsMatch: isStage },
} satisfies Record<string, ColumnClue>;
