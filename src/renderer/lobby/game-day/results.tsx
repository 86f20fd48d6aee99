import type { ReactNode } from 'react';
import { liveStartText, type LiveContext } from '../../../shared/wording/game-notes';
import { gameTitle } from '../../../shared/wording/games';
import { siteCode } from '../../../shared/wording/qr-links';
import { nightResults, resultsWords } from '../../../shared/wording/results';
import type { Game } from '../../../tournament/game';
import { latestResults } from '../../../tournament/game-day';
import { useContent } from '../../input/connection';
import { CaptionedCode } from '../../ui/captioned-code';
import { chunk } from '../../ui/chunk';
import { DivisionMark } from '../../ui/division';
import { Heading, Screenful } from '../loop/screenful';
import { GameSides } from './game-sides';
import { RESTS } from './pacing';

const PER_SCREENFUL_AT_NIGHT = 12;

/** The latest scores, and at night all of the day's. */
export function Results({ live }: { live: LiveContext }): ReactNode {
  const code = siteCode(useContent());
  const night = nightResults(live);
  if (night) {
    return chunk(night.games, PER_SCREENFUL_AT_NIGHT).map((games, index) => (
      <Screenful key={index} seconds={RESTS.results} className="gap-5!">
        <Heading eyebrow={resultsWords.eyebrow}>{night.heading}</Heading>
        <ul className="grid flex-1 grid-cols-3 grid-rows-4 gap-4 portrait:grid-cols-2 portrait:grid-rows-6">
          {games.map((game) => (
            <ResultCard key={game.id} game={game} live={live} size="text-name" />
          ))}
        </ul>
      </Screenful>
    ));
  }
  // At least a whole round. The schedule has all the others.
  const isWide = live.day.sheets.length > 6;
  return (
    <Screenful seconds={RESTS.results} className="gap-5!">
      <Heading eyebrow={resultsWords.eyebrow}>{resultsWords.heading}</Heading>
      <div className="flex flex-1 gap-8">
        <ul
          className={`grid flex-1 gap-4 landscape:grid-cols-2 ${isWide ? 'grid-rows-4 portrait:grid-rows-8' : 'grid-rows-3 portrait:grid-rows-6'}`}
        >
          {latestResults(live.day)
            .slice(0, isWide ? 8 : 6)
            .map((game) => (
              <ResultCard key={game.id} game={game} live={live} size="text-lead" />
            ))}
        </ul>
        <CaptionedCode code={code} className="w-[19rem] self-center portrait:hidden" />
      </div>
    </Screenful>
  );
}

function ResultCard(props: { game: Game; live: LiveContext; size: string }): ReactNode {
  const { game, live, size } = props;
  return (
    <li
      data-game={game.id}
      className="flex min-w-0 flex-col justify-center gap-1 rounded-3xl bg-dusk px-7 py-2"
    >
      <p className="flex items-center gap-3 text-small text-frost">
        <DivisionMark division={game.division} className="size-10" />
        {gameTitle(game)} {game.takesIce && `· ${liveStartText(live, game.start)}`}
      </p>
      <GameSides game={game} size={size} />
    </li>
  );
}
