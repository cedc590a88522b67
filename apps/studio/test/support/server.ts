import { once } from 'node:events'
import { createServer } from 'node:http'
import { startSkein } from '../../../server/test/support/index.ts'

/** One real server for all component tests. They run in other processes, and ask for organizations and people here. */
export default async function serve({ provide }) {
  const skein = await startSkein()
  const orgs = new Map()

  async function answer([slug, role]) {
    if (!slug) {
      const org = await skein.otherOrg()
      orgs.set(org.slug, org)
      return { slug: org.slug, key: org.key }
    }
    const person = orgs.get(slug).member(role)
    await person.trpc.auth.session.query()
    return { cookie: person.cookie }
  }

  const control = createServer(async (request, response) => {
    response.end(JSON.stringify(await answer(request.url.split('/').slice(1))))
  }).listen(0, '127.0.0.1')
  await once(control, 'listening')
  provide('origin', skein.origin())
  provide('control', `http://127.0.0.1:${control.address().port}`)
  return async () => {
    control.close()
    await skein.stop()
  }
}
