import type { ReactNode } from 'react';
import type { Content } from '../../shared/content';
import { sponsorsWords } from '../../shared/wording/own-pages';
import { Photo } from '../photo';
import type { PageAssets, SiteImage } from '../public-site-data';

/** With more sponsors than this, a logo is printed without its name. */
const MOST_WITH_NAMES = 12;

interface Props {
  content: Pick<Content, 'sponsors'>;
  images: PageAssets['images'];
}

/** The thanks at the foot of a white page. Its styles are in sponsor-row.css. */
export function SponsorRow({ content, images }: Props): ReactNode {
  const { heading, sponsors } = sponsorsWords(content);
  if (sponsors.length === 0) return null;
  const isCrowded = sponsors.length > MOST_WITH_NAMES;
  return (
    <aside className={isCrowded ? 'sponsor-row crowded' : 'sponsor-row'}>
      <p>{heading}</p>
      <ul>
        {sponsors.map(({ name, imageName }) => (
          <li key={imageName}>
            <LogoOnWhite image={images[imageName]} />
            {!(isCrowded && images[imageName]) && name}
          </li>
        ))}
      </ul>
    </aside>
  );
}

/** A logo that would vanish on white paper gets a dark plate. */
export function LogoOnWhite({ image }: { image: SiteImage | undefined }): ReactNode {
  return <Photo image={image} className={image?.ink === 'light' ? 'on-white pale' : 'on-white'} />;
}
