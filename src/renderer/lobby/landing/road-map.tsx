import type { ReactNode } from 'react';
import type { PlacedTown } from '../../../shared/wording/towns';
import { useContent } from '../../input/connection';

const WIDTH = 1728;
const ROAD_Y = 128;
const xOf = ({ along }: PlacedTown): number => 170 + along * (WIDTH - 220);

/** The road out of the rink, with every town at its distance and a line to those on this screenful. */
export function RoadMap({ all, shown }: { all: PlacedTown[]; shown: PlacedTown[] }): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${WIDTH} 200`}
      className="-mt-[2vw] w-full shrink-0 portrait:mt-4"
    >
      {useContent().look.scenery === 'lake' ? <Woods /> : <Range />}
      <path
        d={`M100 ${ROAD_Y}H${WIDTH - 12}`}
        strokeWidth="22"
        strokeLinecap="round"
        className="stroke-ridge"
      />
      <path
        d={`M130 ${ROAD_Y}H${WIDTH - 12}`}
        strokeWidth="3"
        strokeDasharray="20 18"
        className="stroke-frost"
      />
      <rect x="2" y="94" width="124" height="68" rx="28" className="fill-ice" />
      <path
        d="M64 94v68m-12-34a12 12 0 1 0 24 0 12 12 0 1 0-24 0M22 98v60M106 98v60"
        fill="none"
        strokeWidth="3"
        className="stroke-ridge"
      />
      {shown.map((town, index) => {
        const signpost = ((index + 0.5) / shown.length) * WIDTH;
        return (
          <path
            key={index}
            d={`M${xOf(town)} ${ROAD_Y}v14C${xOf(town)} 190 ${signpost} 156 ${signpost} 200`}
            fill="none"
            strokeWidth="4"
            className="stroke-accent portrait:hidden"
          />
        );
      })}
      {[...all.filter((town) => !shown.includes(town)), ...shown].map((town, index) => (
        <path
          key={index}
          d={`M${xOf(town) - 24} ${ROAD_Y + 11}v-34h-9l33-30 33 30h-9v34h-17v-22h-14v22z`}
          strokeWidth="4"
          strokeLinejoin="round"
          className={`stroke-night ${shown.includes(town) ? 'fill-accent' : 'fill-frost'}`}
        />
      ))}
    </svg>
  );
}

function Range(): ReactNode {
  return (
    <>
      <path
        d="M120 128l200-52 70 22 130-50 110 44 90-20 120 36 190-44 60 14 150-62 90 50 60-22 90 40 110-64 138 108z"
        className="fill-dusk"
      />
      <path
        d="m1240 16 40 22-26-2-12 16-14-18-34 1zM1590 20l36 28-24-6-12 14-10-16-26 1z"
        className="fill-ridge"
      />
    </>
  );
}

/** Each stand of spruces: where it begins, and its trees' heights. */
const STANDS: [x: number, heights: number[]][] = [
  [230, [40, 56, 44]],
  [520, [46, 62, 50, 36]],
  [800, [52, 40]],
  [1040, [44, 66, 78, 54, 42]],
  [1330, [58, 46, 70]],
  [1540, [48, 72, 88, 60]],
];

function Woods(): ReactNode {
  const spruces = STANDS.flatMap(([left, heights]) =>
    heights.map((height, at) => {
      const [w, h] = [height / 8, height / 3];
      const side = (way: number): string =>
        `${w} ${way * h} ${-w / 2} 0 ${w} ${way * h} ${-w / 2} 0 ${w * 1.2} ${way * h}`;
      return `M${left + at * 28} ${ROAD_Y - 8}l${side(-1)} ${side(1)}z`;
    }),
  );
  return <path d={spruces.join('')} className="fill-ridge opacity-60" />;
}
