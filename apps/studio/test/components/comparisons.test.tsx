import { screen, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { caseOf, findButton, PAGE, withDataset } from '../support/datasets.ts'
import { newOrg, openStudio } from '../support/studio.tsx'

const LONG = 'Thank you for writing to us. '.repeat(40)
const marksIn = (element) => [...element.querySelectorAll('mark')].map((mark) => mark.textContent)

test('a comparison puts the earlier first, blames an edited case for the drop, and shows the difference', async () => {
  const { org, put, evaluate } = await withDataset([caseOf('a'), caseOf(`${LONG}We refund 12`)])
  const older = await evaluate()
  await put([caseOf('a'), caseOf(`${LONG}We refund 12`, `${LONG}We refund 88`)])
  const newer = await evaluate()
  const { user } = await openStudio(org.admin, `${PAGE}?evaluation=${older.id}&baseline=${newer.id}`)

  expect((await screen.findByText('1 case was edited between the two')).parentElement).toHaveTextContent(
    'passes went from 1 of 1 to 0 of 1',
  )
  expect(screen.getByText('Pass rate').nextSibling).toHaveTextContent('100% → 50%')
  expect(screen.getByText('No result changed in the 1 other case')).toBeVisible()
  const [, edit, before, after] = within(screen.getByRole('row', { name: /Case edited/ })).getAllByRole('cell')
  expect(before).toHaveTextContent('Passed')
  expect({ edit: marksIn(edit), after: marksIn(after) }).toEqual({ edit: ['12', '88'], after: ['88', '12'] })

  await user.click(await findButton('Swap sides'))
  expect(await screen.findByRole('columnheader', { name: 'Baseline: Draft' })).toBeVisible()
  expect(screen.getByText('Pass rate').nextSibling).toHaveTextContent('50% → 100%')
})

test('Compare runs marks each fold that holds a difference, and shows one at the end of a long text', async () => {
  const org = await newOrg()
  await org.deploy({ format: 1, slug: 'take', inputs: { order: { type: 'object' } } })
  const run = async (n) => {
    const order = {
      items: { first: { price: n }, second: { price: 5 } },
      note: `${LONG}${n}`,
      ...(n > 20 && { rush: true }),
    }
    return (await org.ok('POST', '/agents/take:execute', { input: { order } })).id
  }
  await openStudio(org.admin, `/runs/compare?a=${await run(12)}&b=${await run(88)}`)

  const gathered = await screen.findByRole('region', { name: 'Differences in the input' })
  expect(marksIn(gathered)).toEqual(['12', '88', '12', '88', 'true'])
  const fold = (name) => screen.getAllByRole('button', { name, expanded: false })[0].parentElement
  expect(fold(/^first/)).toHaveTextContent('differs inside')
  expect(fold(/^second/)).not.toHaveTextContent('differs')
  expect(screen.getByText('only here').previousSibling).toHaveTextContent('rush')
})
