import { expect, test } from 'vitest';
import { loadSettings } from '../../../../src/main/settings/load';
import { createDemo } from '../../../../src/main/desk/demo';

test('the demo has slides and sponsors, and all of their images', async () => {
  const { shown, problems, images } = loadSettings((await createDemo()).dataDir);
  expect(problems).toEqual([]);
  expect(shown.content.slides).toHaveLength(3);
  expect(shown.content.sponsors).toHaveLength(5);
  expect(Object.keys(images)).toHaveLength(5);
});
