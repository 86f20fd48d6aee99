import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { siteName } from '../../../shared/wording/contact';
import { slidesOn, slideWords, sponsorsWords } from '../../../shared/wording/own-pages';
import type { PageProps } from '../../public-site-data';
import { Photo } from '../../photo';
import { Band, Heading } from '../layout';
import { OwnText } from '../linked-text';

export function Slides({ data: { content, written, date }, assets }: PageProps): ReactNode {
  return (
    <Band id="slides">
      <p className="eyebrow tinted">{slideWords.eyebrow}</p>
      <div className="columns slides">
        {slidesOn(content, written.date, date).map(({ title, text, link, imageName }) => (
          <article key={imageName} className="card slide">
            <div>
              <h2 className="large">{title}</h2>
              <OwnText text={text} className="own-lines" />
              {link && (
                <a href={link} className="button">
                  {siteName(link)} <ArrowUpRight />
                </a>
              )}
            </div>
            <Photo image={assets.images[imageName]} alt={`Picture: ${title}`} loading="lazy" />
          </article>
        ))}
      </div>
    </Band>
  );
}

export function Sponsors({ data, assets }: PageProps): ReactNode {
  const { sponsors, ...heading } = sponsorsWords(data.content);
  return (
    <Band id="sponsors">
      <Heading {...heading} />
      <ul className="sponsors">
        {sponsors.map(({ name, link, imageName }) => {
          const logo = assets.images[imageName];
          const Card = link ? 'a' : 'p';
          return (
            <li key={imageName}>
              <Card href={link} className={logo && logo.ink !== 'light' ? 'card white' : 'card'}>
                <Photo image={logo} loading="lazy" />
                <span className={logo ? undefined : 'display'}>{name}</span>
              </Card>
            </li>
          );
        })}
      </ul>
    </Band>
  );
}
