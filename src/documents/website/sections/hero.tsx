import { ArrowDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { VIEW_SCHEDULE } from '../../../shared/wording/sections';
import { formatDate } from '../../../tournament/calendar';
import type { PageProps } from '../../public-site-data';
import { Photo } from '../../parts';

export function Hero({ data, assets }: PageProps): ReactNode {
  const { title, subtitle } = data.content;
  const { logo, heroPhoto } = assets.images;
  return (
    <section id="hero" className={heroPhoto ? 'scene photographed' : 'scene'}>
      <Photo image={heroPhoto} className="photo" />
      <Photo image={logo} className="logo" />
      <h1 className={title.length > 50 ? 'long' : undefined}>{title}</h1>
      <p className="subtitle">{subtitle}</p>
      <p className="display date tinted">{formatDate(data.date)}</p>
      <p className="buttons">
        <a href="#schedule" className="button">
          {VIEW_SCHEDULE} <ArrowDown />
        </a>
      </p>
    </section>
  );
}
