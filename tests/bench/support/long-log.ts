import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseContent } from '../../../src/formats/yaml/reader/parse';
import { situationAt } from '../../../src/tournament/actions/change';
import { decide } from '../../../src/tournament/actions/decide';
import { encodeAfter, encodeSave } from '../../../src/formats/season-log/log-lines';
import { firstSeason } from '../../../src/tournament/season';
import { sampleYaml } from '../../e2e/support/content';

const SAVES = 5000;
const TEAMS = 16;
const GAMES_PLAYED = 15;
const DAYS = 100;

/**
 * Writes season.log and its backups for 16 teams, five rounds into their day. The `long` log got
 * there in 5,000 saves over 100 days. The `short` one holds only the last of them.
 */
export function writeSeasonLog(dataDir: string, length: 'long' | 'short') {
  const saves = history();
  const path = join(dataDir, 'season.log');
  const backups = new Map();
  mkdirSync(join(dataDir, 'backups'), { recursive: true });
  writeFileSync(path, '');
  let last;
  for (const save of length === 'long' ? saves : saves.slice(-1)) {
    last = encodeAfter(last?.link, save);
    appendFileSync(path, last.line);
    backups.set(`season-${save.at.slice(0, 10)}.log`, save);
  }
  for (const [name, save] of backups) {
    writeFileSync(join(dataDir, 'backups', name), encodeSave({ ...save, undo: null }));
  }
}

function history() {
  const { content } = parseContent(sampleYaml);
  const tournament = '2027-02-13';
  const saves = [];
  const save = (type, fields) => {
    const daysLeft = Math.floor((DAYS * (SAVES - 1 - saves.length)) / SAVES);
    const date = new Date(Date.parse(tournament) - daysLeft * 864e5).toISOString().slice(0, 10);
    const before = saves.at(-1)?.season ?? firstSeason;
    // No later than the clock that the scene starts with, or the desk would warn that it is behind.
    const savedAt = Date.parse(`${date}T11:40-07:00`);
    const { season, what } = decide(
      situationAt(savedAt, before, { ...content, date: tournament }),
      { type, ...fields },
    );
    const undo = { what, to: saves.length };
    saves.push({ number: saves.length + 1, at: `${date}T11:40`, undo, season });
  };

  for (let team = 1; team <= TEAMS; team += 1) {
    save('add-team', {
      name: `Mountain Skaters ${team}`,
      division: team <= 12 ? 'tomcat' : 'tugboat',
      captain: `Captain ${team}`,
      email: `captain${team}@example.com`,
    });
  }
  // The draw comes early, so that nearly every save holds one.
  save('publish-draw', { shuffle: 1 });
  while (saves.length < SAVES - GAMES_PLAYED - 1) {
    const { id, paid } = saves.at(-1).season.teams[saves.length % TEAMS];
    save('edit-team', { team: id, paid: !paid });
  }
  for (let game = 1; game <= GAMES_PLAYED; game += 1) {
    save('score', { game: `game-${game}`, home: game % 7, away: game % 4 });
  }
  save('announce', { text: 'Cocoa is ready in the warming hut.' });
  return saves;
}
