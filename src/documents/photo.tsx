import type { ComponentProps, ReactNode } from 'react';
import type { SiteImage } from './public-site-data';

type PhotoProps = ComponentProps<'img'> & { image: SiteImage | undefined };

/** One of the organizer's images, if there is one. Its size keeps the page still while it loads. */
export function Photo({ image, alt = '', ...rest }: PhotoProps): ReactNode {
  if (!image) return null;
  return <img src={image.src} width={image.width} height={image.height} alt={alt} {...rest} />;
}
