import { useState, type CSSProperties, type ReactNode } from 'react';
import lake from '../../shared/art/lake-treeline.svg';
import mountains from '../../shared/art/mountains-treeline.svg';
import { pondDrawing } from '../../shared/art/pond';
import type { Scenery } from '../../shared/content';
import { useSnapshot } from '../input/connection';

export interface SceneProps {
  /** The URL of a photo that takes the pond's place. */
  photo?: string;
  /** Elements with a background of their own, such as buttons. */
  plates?: ReactNode;
  children?: ReactNode;
}

/** Words on the sky over the pond: see shared/art/scene.css. It fills a flex parent. */
export function Scene({ photo, plates, children }: SceneProps): ReactNode {
  const { content } = useSnapshot();
  const pond = pondUrl(content?.look.scenery, content?.playersASide);
  return (
    // A little larger than its parent, so that drifting bares no edge.
    <div className="scene drifting -m-[0.5rem] min-w-0 flex-1">
      <ScenePhoto url={photo} />
      <div className="scene-words">{children}</div>
      {plates && <div className="scene-plates">{plates}</div>}
      <div className="scene-ground" style={{ '--pond': `url(${pond})` } as CSSProperties} />
    </div>
  );
}

/** The skyline along the foot of a positioned parent that has no scene. */
export function Treeline(): ReactNode {
  const scenery = useSnapshot().content?.look.scenery ?? 'mountains';
  const src = { mountains, lake }[scenery];
  return <img src={src} alt="" className="absolute bottom-0 left-0 -z-10 w-full" />;
}

const pondUrls = new Map<string, string>();

/** Every scene shares one address for a drawing, so that Chromium decodes it once. */
function pondUrl(scenery: Scenery = 'mountains', playersASide = 3): string {
  const key = `${scenery} ${playersASide}`;
  const url =
    pondUrls.get(key) ??
    URL.createObjectURL(new Blob([pondDrawing(scenery, playersASide)], { type: 'image/svg+xml' }));
  pondUrls.set(key, url);
  return url;
}

/** Renders nothing if the photo is missing or will not decode. */
function ScenePhoto({ url }: { url: string | undefined }): ReactNode {
  const [brokenUrl, setBrokenUrl] = useState<string>();
  if (!url || url === brokenUrl) return null;
  return <img src={url} alt="" className="scene-photo" onError={() => setBrokenUrl(url)} />;
}
