import type { ReactNode } from 'react';
import { fittedSize } from '../../shared/art/fitted-size';
import { DivisionMark, divisionTint } from '../division';
import type { PublicSiteData } from '../public-site-data';

interface Props {
  data: PublicSiteData;
  /** The most room that it may take, in pixels. */
  width: number;
  height: number;
}

const GAP = 8;
/** More titles would be too small to read, so each division then shows only its first cup. */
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
    height:
      Math.min(
        height / Math.ceil(titles.length / columns),
        width / (titles.length > 1 ? 6.5 : 3.5),
      ) - GAP,
  };
  // One size for all, so that no champion looks the lesser.
  const sizeOf = (texts: string[], share: number): number => {
    const box = { width: cell.width * 0.9, height: cell.height * share, most: cell.height * share };
    return Math.min(...texts.map((text) => fittedSize(text, box)));
  };
  const headingSize = sizeOf(
    titles.map(({ heading }) => heading),
    0.38,
  );
  const nameSize = sizeOf(
    titles.map(({ name }) => name),
    0.62,
  );
  return (
    <ul
      className="champions-list"
      style={{ display: 'grid', gap: GAP, gridTemplateColumns: `repeat(${columns}, 1fr)` }}
    >
      {titles.map(({ division, heading, name }) => (
        <li key={heading} style={divisionTint(data.divisions, division)}>
          <h2 className="tinted with-icon" style={{ fontSize: headingSize }}>
            <DivisionMark divisions={data.divisions} division={division} /> {heading}
          </h2>
          <p className="display" style={{ fontSize: nameSize }}>
            {name}
          </p>
        </li>
      ))}
    </ul>
  );
}
