import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Content } from '../../shared/content';
import type { PastSeason } from '../../shared/desk';
import { situationAt, type Situation } from '../../tournament/actions/change';
import { yearOf, type Instant } from '../../tournament/calendar';
import type { IsoDate, ScoringRules } from '../../tournament/format';
import { gameDay } from '../../tournament/game-day';
import { Refused } from '../../tournament/refused';
import type { Season } from '../../tournament/season';
import { ignoringErrors } from '../../shared/outcome';
import { stampOf } from '../files/read-file';
import { unusedPath } from '../files/unused-path';
import { readTail } from './storage/log-file';
import { LOG_NAME } from './storage/log-status';

interface Archive {
  /** The name of the archive's folder. */
  id: string;
  season: Season;
  date: IsoDate;
  savedAt: string;
  summary: PastSeason;
}

/** Past seasons, each in a folder of its own under seasons/. None is ever written twice. */
export class Archives {
  private readonly root: string;
  private archives: Archive[] = [];
  private stamp = '';

  constructor(
    dataDir: string,
    private readonly rules: () => ScoringRules,
  ) {
    this.root = join(dataDir, 'seasons');
    this.followDisk();
  }

  /** Latest first. A season that undo brought back is left out, and one filed twice is listed once. */
  list(present: Season): PastSeason[] {
    const isOutdated = (archive: Archive): boolean =>
      this.archives.some(
        (other) => byFolder(other, archive) < 0 && isSameSeason(other.season, archive.season),
      );
    return this.archives
      .filter((archive) => !isSameSeason(archive.season, present) && !isOutdated(archive))
      .map(({ summary }) => summary);
  }

  open(id: string): Archive {
    this.followDisk();
    const archive = this.archives.find((one) => one.id === id);
    if (!archive) throw new Refused('That season is no longer in the data folder.');
    return archive;
  }

  /** A past season with its own date and divisions, to export or print it. */
  situationOf(id: string, now: Instant, content: Content): Situation<Content> {
    const { season, date } = this.open(id);
    const divisions = season.divisions.map((division) => ({ ...division, description: '' }));
    return situationAt(now, { ...season, date }, { ...content, divisions });
  }

  /** Makes season-3, or season-3-2 and so on if an earlier one has that name. */
  newFolder(number: number): string {
    const stem = join(this.root, `season-${number}`);
    const folder = unusedPath((copy) => (copy === 1 ? stem : `${stem}-${copy}`));
    mkdirSync(folder, { recursive: true });
    return folder;
  }

  /** Reads the folders again if any has changed. */
  followDisk(): void {
    const ids = ignoringErrors(() => readdirSync(this.root)) ?? [];
    const stamp = ids.map((id) => id + stampOf(join(this.root, id, LOG_NAME))).join();
    if (stamp === this.stamp) return;
    this.stamp = stamp;
    this.archives = ids
      .flatMap((id) => ignoringErrors(() => this.read(id)) ?? [])
      .sort(
        (a, b) =>
          b.date.localeCompare(a.date) || b.savedAt.localeCompare(a.savedAt) || byFolder(a, b),
      );
  }

  private read(id: string): Archive | undefined {
    const { save } = readTail(join(this.root, id, LOG_NAME));
    if (!save) return undefined;
    const { season, at } = save;
    const { number, divisions, draw } = season;
    const date = season.date ?? season.expectedDate ?? at.slice(0, 10);
    const played = draw ? gameDay({ ...season, draw }, this.rules()).divisions : [];
    const champions = played.flatMap(({ division, name: divisionName, cups, champion }) =>
      (cups.length > 0 ? cups : [{ name: '', champion }]).flatMap((cup) =>
        cup.champion ? { division, divisionName, cupName: cup.name, name: cup.champion.name } : [],
      ),
    );
    const teams = season.teams.filter(({ status }) => status === 'registered').length;
    const summary = { id, number, year: yearOf(date), date, teams, divisions, champions };
    return { id, season, date, savedAt: at, summary };
  }
}

/** Sorts the folder that was made later first. */
function byFolder(a: Archive, b: Archive): number {
  return b.id.localeCompare(a.id, 'en', { numeric: true });
}

/** The number alone does not tell, since a log that was lost starts again at season 1. */
function isSameSeason(a: Season, b: Season): boolean {
  return (
    a.number === b.number &&
    a.teams.some((team) => b.teams.some(({ id, name }) => id === team.id && name === team.name))
  );
}
