import type { ReactNode } from 'react';
import { useSnapshot } from '../input/connection';
import { Notice } from '../ui/notice';
import { Problems } from '../ui/problems';

/** Shown only while tournament.yaml has never been valid. */
export function NoContentPage(): ReactNode {
  const { contentFile } = useSnapshot();
  return (
    <Notice heading="Almost ready">
      <div className="flex flex-col gap-5 rounded-3xl bg-night/90 p-8">
        <p>This screen starts by itself once this file is fixed and saved:</p>
        {contentFile && <Problems {...contentFile} most={3} />}
      </div>
    </Notice>
  );
}
