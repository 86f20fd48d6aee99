import { existsSync } from 'node:fs';
import sample from '../../../resources/tournament.yaml?raw';
import { publicSiteData, type PublicSiteData } from '../../documents/public-site-data';
import { titleKey } from '../../shared/calendar-ids';
import { situationAt } from '../../tournament/actions/change';
import { Refused } from '../../tournament/refused';
import { folderCalendarKey } from '../calendar-key';
import { updateSequences } from '../calendar-sequences';
import { instantOf, type RehearsalStart } from '../clock';
import { silentLog } from '../log';
import { contentPath, describeProblem, loadSettings } from '../settings/load';
import type { Images } from '../settings/images';
import { readLastGood } from '../settings/last-good';
import { calendarFacts } from '../desk/calendar-facts';
import { deskSnapshot } from '../desk/snapshot';
import { Archives } from '../desk/archives';
import { SeasonLog } from '../desk/storage/season-log';
import type { Clock } from '../host';
import type { Snapshot } from '../../shared/snapshot';

/** All that the site, the poster, the picture and the handouts are made from. */
export interface SiteSource {
  data: PublicSiteData;
  images: Images;
  warnings: string[];
}

interface RunningKiosk {
  snapshot(role: 'lobby', login: 'out'): Snapshot;
  contentFile: { current(): { images: Images } };
  clock: Clock;
}

/** What a running kiosk's lobby shows. */
export function sourceInStore(store: RunningKiosk): SiteSource {
  const { content, desk, calendarKey, calendarSequences } = store.snapshot('lobby', 'out');
  if (!content) throw new Refused('tournament.yaml has a problem. Mend that first.');
  const { images } = store.contentFile.current();
  return {
    data: { ...publicSiteData(content, desk, store.clock.now(), calendarKey), calendarSequences },
    images,
    warnings: [],
  };
}

/** Leaves the settings and the season as they are, since a kiosk may be running on the folder. */
export function sourceOnDisk(dataDir: string, now?: RehearsalStart): SiteSource {
  const path = contentPath(dataDir);
  const lastGood = readLastGood(dataDir);
  const isUnused = lastGood === undefined && !existsSync(path);
  const { shown, isGood, problems, images } = loadSettings(dataDir, isUnused ? sample : lastGood);
  const warnings = isUnused
    ? [`There is no ${path}, so this is the sample tournament.`]
    : problems.map(describeProblem);
  if (!shown?.content || !(isGood || isUnused)) {
    throw new Refused([`${path} has a problem:`, ...warnings].join('\n'));
  }

  const { content } = shown;
  const season = content.desk ? new SeasonLog(dataDir, silentLog, () => '') : undefined;
  // An unreadable season must not be published as an empty one.
  season?.checkUnlocked();
  if (season?.problem) warnings.push(season.problem.message);
  const archives = new Archives(dataDir, () => content.rules);
  const desk = season ? deskSnapshot(season, content, archives.list(season.season), false) : null;
  const instant = now ? instantOf(now, content.timeZone) : Date.now();
  const key = isUnused ? titleKey(content.title) : folderCalendarKey(dataDir, content.title);
  const data = publicSiteData(content, desk, instant, key);
  if (!isUnused) {
    data.calendarSequences = updateSequences(
      dataDir,
      content,
      instant,
      () => season && calendarFacts(situationAt(instant, season.season, content)),
    );
  }
  return { data, images, warnings };
}
