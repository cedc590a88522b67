import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { oneOf, severalOf } from '../src/filters/shapes.ts'
import { FILTERS, signatureOf } from '../src/index.ts'

const PAGE = fileURLToPath(new URL('../../../docs/filters.md', import.meta.url))
const TABLE = /(?<=<!-- From .* -->\n)[\s\S]*(?=<!-- End of the table)/

test('the docs list the filters as the table has them', async () => {
  const rows = Object.entries(FILTERS).map(([name, { on, members, parameters, summary }]) => {
    const takes = (on ? oneOf(on) : 'anything') + (members && !parameters ? ` of ${severalOf(members)}` : '')
    return `| \`${signatureOf(name)}\` | ${takes} | ${summary} |`
  })
  const table = ['', '| Filter | Takes | Result |', '| --- | --- | --- |', ...rows, '', ''].join('\n')
  const page = readFileSync(PAGE, 'utf8')
  expect(page).toMatch(TABLE)
  await expect(page.replace(TABLE, () => table)).toMatchFileSnapshot(PAGE)
})
