import { expect, test } from 'vitest'
import { project } from './support/command.ts'

const AGENT = `format: 1
slug: a
steps:
  - name: all
    kind: group
    steps:
      - { name: pick, kind: transform, value: { id: <<var.SHOP.id>> } }
    outputs: { id: <<step.pick.id>> }
outputs: { id: <<step.all.id>> }
`

test('run takes variables from skein.yaml, and check points at one that it lacks', async () => {
  const { skein, write } = project({ 'a.yaml': AGENT })
  expect(await skein('check', 'a.yaml')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^a.yaml:7:\d+: error unknown-variable: .*no variable SHOP.*skein.yaml/),
  })
  write('skein.yaml', 'variables:\n  SHOP: { id: 12345678901234567890 }\n')
  expect((await skein('run', 'a.yaml')).stdout).toContain('"id": 12345678901234567890')
  write('skein.yaml', 'variables:\n  shop-url: a\n  RING: &ring [*ring]\n')
  expect((await skein('check', 'a.yaml')).stderr).toMatch(/A name starts with a letter.*jsonDepth/s)
})
