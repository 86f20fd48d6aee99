import { dayOf, withTeam } from '../../../tournament/actions/change';
import { addTeam } from '../../../tournament/actions/teams';
import { shownName, type Division } from '../../../tournament/division';
import { isSameName, nameKey } from '../../../tournament/names';
import type { GameEntry } from '../../../tournament/own-schedule/entries';
import { placeholderIn } from '../../../tournament/own-schedule/placeholders';
import { Refused } from '../../../tournament/refused';
import { isDrawn, limits, type Team } from '../../../tournament/season';
import { quoted } from '../../quoting';
import { digestOf, RowSkipped, type ImportDraft } from '../import-draft';
import type { ImportTable, TableRow } from '../import-table';
import { identityOf, likenessOf } from '../teams/likeness';

/** What people write for a side that they do not know yet. */
const NO_TEAM = /^(tb[acd]|bye|[^\p{L}\p{N}]+)$/iu;
/** "A1", "2B" or "#3" may be a team's name, or may stand for whichever team takes that place. */
const CODE = /^([a-z#][- ]?\d\d?|\d\d?[- ]?[a-z])$/i;

/**
 * Offers a place to each team that the games name and that has none. A side that is only a known
 * team's other spelling is given that team's name.
 */
export function enterTeams(
  draft: ImportDraft,
  table: ImportTable,
  games: Map<GameEntry, TableRow>,
): void {
  const entries = [...games.keys()];
  const seen = new Set<string>();
  // Where preliminary games name the teams, any other text in the playoffs is a mistake.
  const namesTeams = ({ stage, division }: GameEntry): boolean =>
    stage === 'preliminary' ||
    (stage !== 'exhibition' &&
      !entries.some(
        (one) =>
          one.stage === 'preliminary' && (!division || !one.division || one.division === division),
      ));

  for (const [entry, row] of games) {
    for (const name of namesTeams(entry) ? [entry.home, entry.away] : []) {
      if (seen.has(nameKey(name))) continue;
      seen.add(nameKey(name));
      draft.check(row, () => {
        const known = draft.situation.season.teams.find((team) => isSameName(team.name, name));
        if (known) return givePlace(draft, row, known);
        if (placeholderIn(name) || NO_TEAM.test(name)) return;
        if (CODE.test(name)) askAboutCodes(draft, row, name);
        const meant = teamMeantBy(draft, name, entries);
        if (!meant) return offerNewTeam(draft, row, name, divisionFor(draft, table, row, name));
        for (const other of entries) {
          for (const field of ['home', 'away', 'countsOnlyFor'] as const)
            if (isSameName(other[field] ?? '', name)) other[field] = meant.name;
        }
        if (!seen.has(nameKey(meant.name))) givePlace(draft, row, meant);
        seen.add(nameKey(meant.name));
      });
    }
  }
}

/** Returns only if staff say that such sides are teams. */
function askAboutCodes(draft: ImportDraft, row: TableRow, name: string): void {
  const choice = draft.answerOnce(
    'short names',
    `Are sides such as ${quoted(name)} in row ${row.number} the names of new teams?`,
    { teams: 'Yes, add those teams', places: 'No, they stand for other teams' },
  );
  if (!choice) throw new RowSkipped();
  if (choice === 'places')
    throw new Refused(
      `${quoted(name)} is no team. Write a team's name, or give the game a playoff Stage and a side like 1st Pool A, Seed 3 or Winner SF1.`,
    );
}

function givePlace(draft: ImportDraft, row: TableRow, team: Team): void {
  const { season } = draft.situation;
  if (team.status === 'registered' || isDrawn(season.draw, team.id)) return;
  if (team.status === 'cancelled')
    throw new Refused(
      `${team.name} has canceled. If it plays after all, bring it back under Teams.`,
    );
  draft.offer(row, {
    id: `${team.id}: place`,
    text: `Give ${team.name} a place, from the waitlist`,
    season: withTeam(season, { ...team, status: 'registered' }),
    counts: 'changed',
  });
}

/** Asks about a name that is nearly a known team's, unless the two play each other, or has its games. */
function teamMeantBy(draft: ImportDraft, name: string, entries: GameEntry[]): Team | undefined {
  const meets = (team: Team): boolean =>
    entries.some((entry) => isIn(entry, name) && isIn(entry, team.name));
  const identity = identityOf({ name });
  const similar =
    draft.situation.season.teams.find(
      (team) => likenessOf(identity, identityOf({ name: team.name })) && !meets(team),
    ) ?? teamReplacedBy(draft, name, entries);
  if (!similar) return undefined;
  const choice = draft.lastingAnswerTo({
    id: `side ${digestOf([nameKey(name), nameKey(similar.name)])}`,
    subject: name,
    text: `Is ${quoted(name)} the team ${similar.name}?`,
    options: { 'same team': `Yes, it is ${similar.name}`, 'new team': 'No, it is another team' },
  });
  if (!choice) throw new RowSkipped();
  return choice === 'same team' ? similar : undefined;
}

/** The team that the file no longer names and whose games this name has, as after a renaming. */
function teamReplacedBy(
  { situation }: ImportDraft,
  name: string,
  entries: GameEntry[],
): Team | undefined {
  const { teams, draw } = situation.season;
  if (!draw) return undefined;
  const own = entries.filter((entry) => isIn(entry, name));
  const { games } = dayOf(situation);
  const likeness = ({ id }: Team): number =>
    games.flatMap(({ home, away, start, sheet }) => {
      if (home.team !== id && away.team !== id) return [];
      const [side, opponent] =
        home.team === id ? (['home', away] as const) : (['away', home] as const);
      const hasItsPlace = (entry: GameEntry): boolean =>
        entry.start === start && entry.sheet === sheet && isSameName(entry[side], name);
      return [...own.filter(hasItsPlace), ...own.filter((entry) => isIn(entry, opponent.name))];
    }).length;
  return teams
    .filter((team) => likeness(team) > 0 && !entries.some((entry) => isIn(entry, team.name)))
    .sort((a, b) => likeness(b) - likeness(a))[0];
}

function isIn({ home, away }: GameEntry, name: string): boolean {
  return isSameName(home, name) || isSameName(away, name);
}

/** An opponent's division proves nothing, since teams may play across divisions. So staff are asked. */
function divisionFor(
  draft: ImportDraft,
  table: ImportTable,
  row: TableRow,
  team: string,
): Division {
  const listed = draft.situation.divisions.filter(({ isUnlisted }) => !isUnlisted);
  const stated = [row, ...table.rows].find(
    ({ cells: { Home = '', Away = '', Division } }) =>
      Division && (isSameName(Home, team) || isSameName(Away, team)),
  )?.cells.Division;
  if (listed.length > 1 && stated) return table.divisionOf(stated, listed);
  let name: string | null | undefined = listed[0]?.name;
  if (listed.length > 1) {
    name = draft.answerTo({
      id: `division of ${nameKey(team)}`,
      subject: team,
      text: `${team} in row ${row.number} is a new team. Which division is it in?`,
      options: Object.fromEntries(listed.map((one) => [one.name, one.name])),
    });
  }
  const division = listed.find((one) => one.name === name);
  if (!division) throw new RowSkipped();
  return division;
}

/** The schedule gives the team games, so it gets a place even in a division that is full. */
function offerNewTeam(draft: ImportDraft, row: TableRow, name: string, { id }: Division): void {
  const { divisions } = draft.situation;
  if (Array.from(name).length > limits.name)
    throw new Refused(`A team name can have at most ${limits.name} characters.`);
  const { season, value } = addTeam(draft.situation, { name, division: id });
  const teams = season.teams.map((team): Team =>
    team.id === value?.team ? { ...team, status: 'registered' } : team,
  );
  const division = shownName(divisions, id);
  draft.offer(row, {
    id: `add ${nameKey(name)}`,
    text: `Add ${name}${division && ` (${division})`}`,
    consequences: value?.warnings,
    season: { ...season, teams },
    counts: 'added',
  });
}
