import type { ReactNode } from 'react';
import type { Sponsor } from '../../../../shared/content';
import { sponsorsWords, type Pictured } from '../../../../shared/wording/own-pages';
import { useContent, useSnapshot } from '../../../input/connection';
import { Heading, Screenful } from '../../loop/screenful';
import { chunk } from '../../../ui/chunk';
import { emWidth } from '../../../ui/fonts';
import { QrCode } from '../../../ui/qr-code';
import { useScaled } from '../../../ui/use-scaled';
import { CanvasImage } from './canvas-image';

interface TileLayout {
  /** A tile's share of its row, and the size of its name. */
  tile: string;
  /** Where a tile is taller than wide, the QR code goes under the logo. */
  plate: string;
  /** The most of the screen's longer side that a logo can take. */
  share: number;
}

function layoutFor(tiles: number): TileLayout {
  const stacked = 'portrait:flex-col';
  if (tiles === 1) return { tile: 'basis-full text-poster', plate: stacked, share: 0.6 };
  if (tiles === 2)
    return { tile: 'basis-full text-heading landscape:basis-1/2', plate: '', share: 0.45 };
  if (tiles === 3)
    return {
      tile: 'basis-full text-lead landscape:basis-1/3',
      plate: 'landscape:flex-col',
      share: 0.45,
    };
  if (tiles === 4) return { tile: 'basis-1/2 text-lead', plate: stacked, share: 0.4 };
  if (tiles <= 6)
    return {
      tile: 'basis-1/2 text-name landscape:basis-1/3',
      plate: 'portrait:flex-col',
      share: 0.3,
    };
  return { tile: 'basis-1/2 text-fact landscape:basis-1/4', plate: '', share: 0.25 };
}

export default function Sponsors(): ReactNode {
  const { eyebrow, heading, sponsors } = sponsorsWords(useContent());
  // A QR code has to be large enough to scan.
  const parts = chunk(sponsors, sponsors.some(({ link }) => link) ? 6 : 12);

  return parts.map((part, index) => (
    <Screenful key={index}>
      <Heading eyebrow={eyebrow}>{heading}</Heading>
      <ul className="-m-3 flex flex-1 flex-wrap justify-center">
        {part.map((sponsor) => (
          <SponsorTile key={sponsor.imageName} {...sponsor} {...layoutFor(part.length)} />
        ))}
      </ul>
    </Screenful>
  ));
}

function SponsorTile(props: Pictured<Sponsor> & TileLayout): ReactNode {
  const { name, link, imageName, tile, plate, share } = props;
  const logo = useScaled(useSnapshot().imageUrls[imageName], share);
  const isDark = !logo || logo.ink === 'light';
  const code = link && (
    <QrCode text={link} label={`QR code: ${name}`} className="size-[max(12.5rem,3.75em)]" />
  );

  return (
    <li data-sponsor className={`flex min-w-0 p-3 ${tile}`}>
      <div className="flex min-w-0 flex-1 flex-col overflow-clip rounded-3xl bg-ridge">
        <div
          data-plate
          className={`flex flex-1 items-center gap-[0.4em] p-[0.45em] ${plate} ${isDark ? 'bg-dusk' : 'bg-white'}`}
          style={{ backgroundColor: logo?.color }}
        >
          {!logo ? (
            <SponsorName name={name} className="flex-1 text-[1.2em]" />
          ) : (
            <CanvasImage image={logo} className="min-h-20 flex-1 self-stretch" />
          )}
          {code}
        </div>
        {logo && <SponsorName name={name} className="mx-5 my-3" />}
      </div>
    </li>
  );
}

/** A name shrinks until its longest word fits, so that no word is broken. */
function SponsorName({ name, className }: { name: string; className: string }): ReactNode {
  const widestWord = Math.max(...name.split(/\s+/).map(emWidth));
  return (
    <h3
      className={`@container display grid min-w-0 items-center self-stretch text-center text-balance ${className}`}
    >
      <span style={{ fontSize: `clamp(1.75rem, ${96 / widestWord}cqi, 1em)` }}>{name}</span>
    </h3>
  );
}
