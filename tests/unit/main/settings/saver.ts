// Run as a process of its own, to be killed, to run out of disk, or to race another. Each save adds
// a word to the text of the first slide, and prints that word once it is confirmed.
import { SettingsSaver } from '../../../../src/main/settings/save';
import { textAt, withPart } from '../../../../src/shared/settings/draft';
import { Refused } from '../../../../src/tournament/refused';

const [dataDir, name, saves = Infinity] = process.argv.slice(2);
const saver = new SettingsSaver(dataDir);
const path = ['slides', 0, 'text'];

// A write past the size limit is to fail as on a full disk, not to end the process.
process.on('SIGXFSZ', () => {});

async function saveAll() {
  for (let count = 1; count <= Number(saves);) {
    const { draft, version } = saver.open();
    const word = `${name}${count}`;
    try {
      await saver.save({ draft: withPart(draft, path, `${textAt(draft, path)} ${word}`), version });
      console.log(word);
      count += 1;
    } catch (error) {
      if (!(error instanceof Refused) || !error.message.includes('changed elsewhere')) throw error;
    }
  }
}
void saveAll();
