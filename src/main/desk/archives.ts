import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { PastSeason } from '../../shared/desk';
import { yearOf } from '../../tournament/calendar';
import type { IsoDate, ScoringRules } from '../../tournament/format';
import { gameDay } from '../../tournament/game-day';
import { Refused } from '../../tournament/refused';
import type { Season } from '../../tournament/season';
import { ignoringErrors } from '../../shared/outcome';
import { unusedPath } from '../files/unused-path';
import { readTail } from './storage/log-file';
import { LOG_NAME } from './storage/log-status';

interface Archive {
  /** Its folder's name. */
  id: string;
  season: Season;
  date: IsoDate;
  savedAt: string;
}

/** Past seasons, each in a folder of its own under seasons/. None is ever written twice. */
export class Archives {
  private readonly root: string;
  private known: { archives: Archive[]; summaries: PastSeason[] } | undefined;

  constructor(
    dataDir: string,
    private readonly rules: () => ScoringRules,
  ) {
    this.root = join(dataDir, 'seasons');
  }

  /** Latest first. */
  list(): PastSeason[] {
    return this.read().summaries;
  }

  open(id: string): Archive {
    this.forget();
    const archive = this.read().archives.find((one) => one.id === id);
    if (!archive) throw new Refused('That season is no longer in the data folder.');
    return archive;
  }

  /** Makes season-3, or season-3-2 and so on if an earlier one has that name. */
  newFolder(number: number): string {
    const stem = join(this.root, `season-${number}`);
    const folder = unusedPath((copy) => (copy === 1 ? stem : `${stem}-${copy}`));
    mkdirSync(folder, { recursive: true });
    return folder;
  }

  /** The folders are read again when next asked for. */
  forget(): void {
    this.known = undefined;
  }

  private read(): NonNullable<Archives['known']> {
    if (this.known) return this.known;
    const archives = (ignoringErrors(() => readdirSync(this.root)) ?? [])
      .flatMap((id): Archive[] => {
        const save = ignoringErrors(() => readTail(join(this.root, id, LOG_NAME)).save);
        if (!save) return [];
        const { season, at } = save;
        return [
          { id, season, savedAt: at, date: season.date ?? season.expectedDate ?? at.slice(0, 10) },
        ];
      })
      .sort(
        (a, b) =>
          b.date.localeCompare(a.date) ||
          b.savedAt.localeCompare(a.savedAt) ||
          b.id.localeCompare(a.id),
      );
    return (this.known = {
      archives,
      summaries: archives.map((archive) => this.summaryOf(archive)),
    });
  }

  private summaryOf({ id, season, date }: Archive): PastSeason {
    const divisions = season.draw
      ? gameDay({ ...season, draw: season.draw }, this.rules()).divisions
      : [];
    return {
      id,
      number: season.number,
      year: yearOf(date),
      teams: season.teams.filter(({ status }) => status === 'registered').length,
      champions: divisions.flatMap(({ division, champion }) =>
        champion ? { division, name: champion.name } : [],
      ),
    };
  }
}
