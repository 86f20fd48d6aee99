import type { ReactNode } from 'react';
import { logoAttributes } from '../shared/art/logo';
import { Photo } from './photo';
import type { SiteImage } from './public-site-data';

interface Props {
  /** The organizer's photo, shown in place of the pond. */
  photo?: SiteImage;
  logo?: SiteImage;
  /** Elements with a background of their own, such as buttons. */
  plates?: ReactNode;
  children: ReactNode;
}

/** Words on the sky over the pond. The page needs shared/art/scene.css, and sets its variables. */
export function Scene({ photo, logo, plates, children }: Props): ReactNode {
  return (
    <div className="scene">
      <Photo image={photo} className="scene-photo" />
      <div className="scene-words">
        {logo && <Photo image={logo} {...logoAttributes(logo.width / logo.height, logo)} />}
        {children}
      </div>
      {plates && <div className="scene-plates">{plates}</div>}
      <div className="scene-ground" />
    </div>
  );
}
