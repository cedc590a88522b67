import { expect, test } from 'vitest'
import { project } from './support/command.ts'

test('check warns of a secret that skein.yaml does not name, and passes', async () => {
  const step = '{ name: get, kind: http, url: https://example.com, query: { key: <<secret.TOKN>> } }'
  const { skein, write } = project({
    'a.yaml': `format: 1\nslug: a\nsteps:\n  - ${step}\n`,
    'skein.yaml': 'secrets: { TOKEN: NOT_SET }\n',
  })
  expect(await skein('check', 'a.yaml')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/warning unknown-secret: .*skein.yaml names no secret TOKN. Did you mean TOKEN\?/),
  })
  write('skein.yaml', 'secrets: { TOKN: NOT_SET }\n')
  expect((await skein('check', 'a.yaml')).stdout).toBe('')
})
