import { useState, type ReactNode } from 'react';

export interface SceneProps {
  /** The URL of a photo that takes the pond's place. */
  photo?: string;
  /** Things with a background of their own, such as buttons. */
  plates?: ReactNode;
  children?: ReactNode;
}

/** Words on the sky over the pond: see shared/art/scene.css. It fills a flex parent. */
export function Scene({ photo, plates, children }: SceneProps): ReactNode {
  return (
    // A little larger than its parent, so that drifting bares no edge.
    <div className="scene drifting -m-[0.5rem] min-w-0 flex-1">
      <ScenePhoto url={photo} />
      <div className="scene-words">{children}</div>
      {plates && <div className="scene-plates">{plates}</div>}
      <div className="scene-ground" />
    </div>
  );
}

/** Nothing if the photo is missing or will not decode. */
function ScenePhoto({ url }: { url: string | undefined }): ReactNode {
  const [brokenUrl, setBrokenUrl] = useState<string>();
  if (!url || url === brokenUrl) return null;
  return <img src={url} alt="" className="scene-photo" onError={() => setBrokenUrl(url)} />;
}
