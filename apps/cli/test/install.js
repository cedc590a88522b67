// Both ways to install, outside the checkout. They download packages and build again, so `npm test` leaves them out.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { after, test } from 'node:test'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { ServerProcess } from '../../../chaos/server.js'

const root = fileURLToPath(new URL('../../..', import.meta.url))
const scratch = mkdtempSync(join(tmpdir(), 'skein-install-'))
after(() => rmSync(scratch, { recursive: true, force: true }))

const npm = (cwd, ...args) => execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] })

const sources = {
  'a tarball': () => join(scratch, npm(root, 'pack', '--silent', '--pack-destination', scratch).trim()),
  'a git URL': () => `git+${pathToFileURL(root)}`,
}

for (const [name, source] of Object.entries(sources)) {
  test(`installed from ${name}, it serves the studio and runs an example`, async (t) => {
    const project = join(scratch, name.replaceAll(' ', '-'))
    mkdirSync(project)
    writeFileSync(join(project, 'package.json'), '{ "private": true }')
    npm(project, 'install', '--no-audit', '--no-fund', source())

    const server = new ServerProcess({ bin: join(project, 'node_modules/.bin/skein') })
    t.after(() => server.remove())
    await server.start()
    const [, script] = (await (await fetch(`${server.origin}/agents`)).text()).match(/src="(\/assets\/[^"]+\.js)"/)
    assert.match((await fetch(server.origin + script)).headers.get('content-type'), /javascript/)
    // Code needs the sandbox's worker thread.
    const steps = [{ name: 'add', kind: 'code', source: 'return { n: 1 + 2 }' }]
    await server.api('POST', '/agents:import', { agents: [{ format: 1, slug: 'sum', steps }], deploy: true })
    for (const slug of ['news-briefing', 'sum']) {
      const { body } = await server.api('POST', `/agents/${slug}:execute`, {})
      assert.equal(body.status, 'succeeded', JSON.stringify(body))
    }
  })
}
