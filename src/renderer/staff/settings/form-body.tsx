import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Problems } from '../../ui/problems';
import { useForm } from './form-state';
import { putBack } from './saving';
import { Card, PageView } from './page-view';
import type { PageName } from './pages';

/** A page, or what keeps the file from being edited. */
export function FormBody({ page }: { page: PageName }): ReactNode {
  const { file } = useForm();
  if (!file) return null;
  const problems = <Problems path={file.path} problems={file.problems} most={5} />;
  // A restore is one way out of a broken file.
  if (file.draft || page === 'Backup') {
    return (
      <>
        {page === 'Tournament' && file.problems.length > 0 && <Card>{problems}</Card>}
        <PageView page={page} />
      </>
    );
  }
  return (
    <Card>
      <h2 className="display text-fact text-caution">The settings file cannot be read</h2>
      {problems}
      <p className="text-small">
        Fix it in a text editor, or go back to the last version that worked (the sample, if none
        did). The broken file is kept beside it.
      </p>
      <Button tone="primary" className="self-start" onClick={() => void putBack()}>
        Go back to the last good version
      </Button>
    </Card>
  );
}
