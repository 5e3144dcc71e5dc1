import { X509Certificate } from 'node:crypto';
import { Hono } from 'hono';
import type { Link } from '#main/core.ts';
import { HearthError } from '#shared/errors.ts';
import type { Addresses, Authority } from '#shared/phones/devices.ts';
import { SETUP_ROUTES, type SetupFacts } from '#shared/phones/routes.ts';
import { isEncrypted, type Env } from '../app.ts';
import { appFiles } from './files.ts';
import { profileOf } from './profile.ts';

/** All that needs no pairing: the app's own files, and the authority's certificate. None of it is the household's data. */
export function pages(link: Link, folder?: string): Hono<Env> {
  const file = appFiles(folder);

  async function door(): Promise<Addresses & Authority> {
    const status = await link.call('phones.status', {});
    if (!status.door) throw new HearthError('access.phones.off');
    return status.door;
  }

  const app = new Hono<Env>();
  app
    .get('/', async (visit) =>
      isEncrypted(visit) || (await door()).listUrl
        ? file(visit, '/index.html')
        : visit.redirect(SETUP_ROUTES.page),
    )
    .get(SETUP_ROUTES.page, (visit) => file(visit, '/setup.html'))
    .get(SETUP_ROUTES.facts, async (visit) => {
      const { name, fingerprint, url, urlByAddress, listUrl } = await door();
      return visit.json({ name, fingerprint, url, urlByAddress, listUrl } satisfies SetupFacts);
    })
    .get(SETUP_ROUTES.certificate, async (visit) =>
      // As a download, since Android installs an authority only from its settings.
      visit.body(new Uint8Array(new X509Certificate((await door()).certificate).raw), 200, {
        'content-type': 'application/octet-stream',
        'content-disposition': 'attachment; filename="hearth.crt"',
      }),
    )
    .get(SETUP_ROUTES.profile, async (visit) =>
      visit.body(profileOf(await door()), 200, { 'content-type': 'application/x-apple-aspen-config' }),
    )
    .get('*', (visit) => file(visit, visit.req.path));
  return app;
}
