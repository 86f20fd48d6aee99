import type { ReactNode } from 'react';
import { startText, timeAndSheet } from '../../../shared/wording/game-notes';
import { bracketWords, gamesOfCup, isBracketEmpty } from '../../../shared/wording/results';
import type { Cup, DivisionDay } from '../../../tournament/division-day';
import type { Game } from '../../../tournament/game';
import { stateAt } from '../../../tournament/game-state';
import { stageNames } from '../../../tournament/pairings';
import { DivisionMark, divisionTint } from '../../division';
import type { PageProps, PublicSiteData } from '../../public-site-data';
import { Unbroken } from '../../unbroken';
import { GameList, GameSides, GameTagLabel } from '../game-list';
import { Band, Fold, Heading } from '../layout';

/** With more brackets than this, all start folded. A bracket also does until its playoffs begin. */
const MOST_OPEN = 3;

export function Brackets({ data }: PageProps): ReactNode {
  const { day, divisions } = data;
  const cups = day?.divisions.flatMap((own) => own.cups.map((cup) => ({ own, cup }))) ?? [];
  return (
    <Band id="brackets">
      <Heading eyebrow="Playoffs" heading={headingOf(cups.map(({ cup }) => cup))} />
      {cups.map(({ own, cup }, at) => (
        <div key={at} style={divisionTint(divisions, own.division)}>
          <Fold
            title={
              <>
                <DivisionMark divisions={divisions} division={own.division} />{' '}
                {bracketWords(own, cup).heading}
              </>
            }
            note={progressOf(cup, data)}
            isOpen={cups.length <= MOST_OPEN && isInPlayoffs(own)}
          >
            {cup.isBracket ? (
              <Bracket cup={cup} data={data} />
            ) : (
              <div className="card round">
                <GameList games={cup.games} data={data} showsTimes />
              </div>
            )}
          </Fold>
        </div>
      ))}
    </Band>
  );
}

function headingOf(cups: Cup[]): string {
  if (cups.some(({ isBracket }) => !isBracket)) return 'The playoff games';
  return cups.length > 1 ? 'The brackets' : 'The road to the final';
}

/** Whether a division's brackets now matter more than its tables. */
export function isInPlayoffs({ complete, cups, tossesNeeded }: DivisionDay): boolean {
  return complete && tossesNeeded.length === 0 && !cups.every(isBracketEmpty);
}

function progressOf(cup: Cup, data: PublicSiteData): string {
  if (cup.champion) return `Won by ${cup.champion.name}`;
  const [next] = gamesOfCup(cup)
    .filter((game) => game.takesIce && stateAt(game, data.time) !== 'settled')
    .sort((a, b) => a.start - b.start);
  if (!next) return '';
  const isHeldUp = stateAt(next, data.time) === 'awaiting-teams';
  return `${stageNames[next.stage]} · ${isHeldUp ? 'Held up' : startText(data, next.start)}`;
}

function Bracket({ cup, data }: { cup: Cup; data: PublicSiteData }): ReactNode {
  const { bracket, bronzeGame } = cup;
  return (
    <>
      <div className="bracket">
        {bracket.map(({ stage, games }, column) => {
          const isForked = bracket[column - 1]?.games.length === 2 * games.length;
          return (
            <ol
              key={stage}
              aria-label={stageNames[stage]}
              className={isForked ? 'forked' : undefined}
            >
              {games.map((game) => (
                <li key={game.id}>
                  <BracketGame game={game} data={data} />
                </li>
              ))}
            </ol>
          );
        })}
      </div>
      {bronzeGame && (
        <div className="bronze">
          <BracketGame game={bronzeGame} data={data} />
        </div>
      )}
    </>
  );
}

function BracketGame({ game, data }: { game: Game; data: PublicSiteData }): ReactNode {
  return (
    <div className={game.stage === 'final' ? 'card playoff final' : 'card playoff'}>
      <p className="quiet">
        <b className="tinted">{game.label}</b> · <Unbroken text={timeAndSheet(data, game)} />{' '}
        <GameTagLabel game={game} data={data} />
      </p>
      <GameSides game={game} data={data} />
    </div>
  );
}
