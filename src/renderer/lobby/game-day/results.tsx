import type { ReactNode } from 'react';
import { siteCode } from '../../../shared/wording/qr-links';
import { resultsWords } from '../../../shared/wording/results';
import { latestResults, type GameDay } from '../../../tournament/game-day';
import { useContent } from '../../input/connection';
import { Heading, Screenful } from '../loop/screenful';
import { CaptionedCode } from '../../ui/captioned-code';
import { GameCard } from './game-card';

/** The schedule has all the others. */
const SHOWN = 6;

export function Results({ day }: { day: GameDay }): ReactNode {
  const games = latestResults(day).slice(0, SHOWN);
  const code = siteCode(useContent());
  return (
    <Screenful>
      <Heading eyebrow={resultsWords.eyebrow}>{resultsWords.heading}</Heading>
      <div className="flex flex-1 gap-8">
        <ul className="grid flex-1 gap-4 landscape:grid-cols-2 landscape:grid-rows-3 portrait:grid-rows-6">
          {games.map((game) => (
            <GameCard key={game.id} game={game} />
          ))}
        </ul>
        <CaptionedCode code={code} className="w-[19rem] self-center portrait:hidden" />
      </div>
    </Screenful>
  );
}
