import { Droplets, Keyboard } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStuckInput } from '../../input/stuck-input';

const advice = {
  touch: { icon: Droplets, text: 'Wipe the screen. Something keeps touching it, perhaps water.' },
  key: { icon: Keyboard, text: 'A key seems to be stuck. Free it, or unplug the keyboard.' },
};

export function StuckInputNotice(): ReactNode {
  return useStuckInput().map((input) => {
    const { icon: Icon, text } = advice[input];
    return (
      <output
        key={input}
        className="flex items-center gap-6 rounded-4xl border-[0.25rem] border-caution px-8 py-5"
      >
        <Icon className="size-16 shrink-0 text-caution" />
        <span>
          <b className="block text-caution">{text}</b>
          <span className="text-small text-ice">This notice goes away a while after it stops.</span>
        </span>
      </output>
    );
  });
}
