import type { ReactNode } from 'react';
import type { Problem } from '../../shared/problem';

interface Props {
  path: string;
  problems: Problem[];
  most: number;
}

export function Problems({ path, problems, most }: Props): ReactNode {
  return (
    <>
      <p className="font-bold text-ice">{path}</p>
      <ul className="flex flex-col gap-4 text-small">
        {problems.slice(0, most).map(({ line, cause, fix }, index) => (
          <li key={index} className="border-l-[0.375rem] border-caution pl-5">
            {line !== undefined && <b className="text-caution">Line {line}: </b>}
            {cause} <span className="text-ice">{fix}</span>
          </li>
        ))}
        {problems.length > most && (
          <li>And {problems.length - most} more: --check lists them all.</li>
        )}
      </ul>
    </>
  );
}
