import type { ComponentProps, ReactNode } from 'react';

const tones = {
  primary: 'bg-accent text-night',
  plain: 'bg-ridge text-snow aria-pressed:bg-ice aria-pressed:text-night',
  danger: 'bg-stop text-night',
};

type Tone = keyof typeof tones;

/** Large enough for a cold finger. Links that look like buttons use it too. */
export function buttonStyle(tone: Tone = 'plain'): string {
  return `inline-flex min-h-target min-w-target items-center justify-center gap-3 rounded-2xl px-6 font-bold wrap-break-word active:brightness-125 disabled:bg-ridge/50 disabled:text-frost [&>svg]:size-[1.1em] [&>svg]:shrink-0 ${tones[tone]}`;
}

type Props = ComponentProps<'button'> & { tone?: Tone };

export function Button({ tone, className = '', ...rest }: Props): ReactNode {
  return <button type="button" className={`${buttonStyle(tone)} ${className}`} {...rest} />;
}
