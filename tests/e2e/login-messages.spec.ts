import { expect, test } from './support/kiosk';

/** Runs in the page. The words and controls that the toast lies on. */
function coveredBy(toast: Element) {
  const over = toast.getBoundingClientRect();
  return [...document.querySelectorAll('main :is(h1, h2, p, label, input, button, a)')]
    .filter((part) => {
      const { top, bottom, left, right } = part.getBoundingClientRect();
      return top < over.bottom && bottom > over.top && left < over.right && right > over.left;
    })
    .map(({ outerHTML }) => outerHTML);
}

for (const size of [
  { width: 1280, height: 720 },
  { width: 720, height: 1280 },
]) {
  test(`the login’s messages are legible and cover nothing at ${size.width}x${size.height} @slow`, async ({
    launch,
  }) => {
    const { page } = await launch({ size, args: ['--route', '/admin'] });
    const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
    const [email, password] = ['Email', 'Password'].map((name) => page.getByLabel(name));
    async function expectToast(title: string) {
      const toast = page.locator('[data-sonner-toast][data-mounted=true]', { hasText: title });
      await toast.evaluate((it) => Promise.allSettled(it.getAnimations().map((a) => a.finished)));
      expect(await toast.evaluate(coveredBy)).toEqual([]);
    }

    await press('LOGIN');
    const mistakes = page.locator('form').getByRole('alert');
    await expect(mistakes).toHaveText(['Fill this in', 'Fill this in']);
    await expect(email).toBeFocused();
    await email.fill('admin');
    await expect(mistakes).toHaveCount(1);
    await press('LOGIN');
    await expect(mistakes.first()).toHaveText('Write it like name@example.com');

    await email.fill('admin@example.com');
    await password.fill('wrong');
    await press('LOGIN');
    await password.click();
    await expect(page.getByRole('button', { name: 'q', exact: true })).toBeVisible();
    await expectToast('Login Failed');
    await password.fill('pond-hockey');
    await press('LOGIN');
    await expectToast('Admin Access Granted');
    await press('Logout');
    await expectToast('Logged Out');
  });
}
