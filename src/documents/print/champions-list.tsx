import type { ReactNode } from 'react';
import { DivisionMark, divisionTint } from '../division';
import type { PublicSiteData } from '../public-site-data';
import { fitted } from './fitted';

interface Props {
  data: PublicSiteData;
  /** The most room that it may take, in pixels. */
  width: number;
  height: number;
}

const GAP = 12;
/** More could not be read, so each division then shows only its first cup. */
const MOST_TITLES = 8;

/** The champions on the night sky, for the poster and the picture. */
export function ChampionsList({ data, width, height }: Props): ReactNode {
  const { champions } = data;
  const titles =
    champions.length > MOST_TITLES
      ? champions.filter(({ division }, at) => champions[at - 1]?.division !== division)
      : champions;
  const columns = titles.length > 3 ? 2 : 1;
  const cell = {
    width: width / columns - GAP,
    height: Math.min(height / Math.ceil(titles.length / columns), width / 4) - GAP,
  };
  const boxOf = (share: number): Parameters<typeof fitted>[1] => ({
    width: cell.width * 0.9,
    height: cell.height * share,
    most: cell.height * share,
  });
  return (
    <ul
      className="champions-list"
      style={{ display: 'grid', gap: GAP, gridTemplateColumns: `repeat(${columns}, 1fr)` }}
    >
      {titles.map(({ division, heading, name }) => (
        <li key={heading} style={divisionTint(data.divisions, division)}>
          <h2 className="tinted with-icon" style={fitted(heading, boxOf(0.34))}>
            <DivisionMark divisions={data.divisions} division={division} /> {heading}
          </h2>
          <p className="display" style={fitted(name, boxOf(0.66))}>
            {name}
          </p>
        </li>
      ))}
    </ul>
  );
}
