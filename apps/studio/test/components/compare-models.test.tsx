import { screen, waitFor, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { addModel, asker, costing, wrongOn, yesCases } from '../../../server/test/support/stand-ins.ts'
import { findButton, findDialog, PAGE, withDataset } from '../support/datasets.ts'
import { openStudio } from '../support/studio.tsx'

const asking = (model, slug, ...steps) => asker(model, steps, { slug })
const callInner = { name: 'inner', kind: 'subagent', agent: 'inner', input: { text: '<<input.text>>' } }

async function withModels(cases) {
  const { org, draft } = await withDataset(cases)
  const large = await addModel(org, 'large', undefined, costing(4))
  await org.deploy(asking(large, 'inner'))
  await org.deploy(asking(large, 'stranger', callInner))
  await draft(asking(large, 'echo', callInner))
  const start = async (...candidates) => {
    const order = { slug: 'echo', name: 'golden', model: large.name, candidates }
    return `${PAGE}?models=${(await org.admin.trpc.modelComparisons.start.mutate(order)).id}`
  }
  const modelOf = async (slug) => (await org.admin.trpc.agents.get.query({ slug })).draft.steps[0].model
  return { org, large, start, modelOf }
}

async function rowOf({ name }) {
  const table = await screen.findByRole('table', { name: 'Models' }, { timeout: 40_000 })
  return within(table).getByRole('link', { name }).closest('tr')
}

test('models are compared, one is put into the drafts and taken out again, and a row leads to its cases', async () => {
  const { org, large, modelOf } = await withModels(yesCases(12))
  const [small, poor] = [
    await addModel(org, 'small', undefined, costing(1)),
    await addModel(org, 'poor', wrongOn(9), costing(0)),
  ]
  const { user, router } = await openStudio(org.admin, PAGE)
  await user.click(await findButton('Compare models…'))
  const dialog = await findDialog()
  expect(await dialog.findByText(/^\$40 in.* Used by echo › ask, inner › ask\.$/)).toBeVisible()
  for (const { name } of [small, poor]) await user.click(dialog.getByRole('checkbox', { name: new RegExp(name) }))
  await user.click(dialog.getByRole('button', { name: 'Start 36 runs' }))

  expect(await rowOf(small)).toHaveTextContent(
    /\$2\.00.*75% less.*No difference found.*Going by 12 cases, it could still fail up to 25 more in 100/,
  )
  expect(screen.getByText(`${small.name} is the cheapest that passed no fewer cases than ${large.name}`)).toBeVisible()
  expect(await rowOf(poor)).toHaveTextContent(/25% 3 of 12.*Cheapest \$0.*Worse/)
  expect(within(screen.getByRole('figure')).getAllByRole('listitem')).toHaveLength(3)
  expect(screen.getByText(/Among 2 candidates one may look good or bad by luck/)).toBeVisible()
  expect(await screen.findByText(/inner is also used by/)).toHaveTextContent('stranger')

  await user.click(await findButton(`Use ${small.name}`))
  expect((await screen.findByText(`The drafts use ${small.name} in 2 places`)).parentElement).toHaveTextContent(
    /changed echo › ask and inner › ask.*Left to deploy: echo and inner/,
  )
  expect([await modelOf('echo'), await modelOf('inner')]).toEqual([small.name, small.name])

  const reopened = await openStudio(org.admin, router.state.location.href)
  await reopened.user.click(await findButton('Undo'))
  await waitFor(async () => expect(await rowOf(large)).toHaveTextContent('In the drafts'))
  expect([await modelOf('echo'), await modelOf('inner')]).toEqual([large.name, large.name])

  await reopened.user.click(screen.getByRole('link', { name: '9 cases regressed, 0 improved' }))
  const header = `Candidate: Draft with ${poor.name} in place of ${large.name}`
  expect(await screen.findByRole('columnheader', { name: header })).toBeVisible()
  expect(screen.getAllByRole('row', { name: /Regressed/ })).toHaveLength(9)
  expect(screen.getByText('No gate counts it')).toBeVisible()
  expect(screen.queryByRole('button', { name: /^Fix/ })).toBeNull()
})

test('it says what could not be evaluated, checked or priced, and a viewer cannot choose', async () => {
  const { org, start } = await withModels([...yesCases(2), { input: { text: '9' } }])
  const [down, unpriced] = [
    await addModel(org, 'down', () => ({ status: 401 })),
    await addModel(org, 'unpriced', undefined, { price: undefined }),
  ]
  await openStudio(await org.member('viewer'), await start(down.name, unpriced.name, 'simulated'))

  expect(await rowOf(down)).toHaveTextContent(/3 could not be evaluated.*Not known/)
  expect(await rowOf(unpriced)).toHaveTextContent('no price')
  expect(await rowOf({ name: 'simulated' })).toHaveTextContent('Simulated')
  expect(screen.getByText(`3 cases could not be evaluated with ${down.name}`)).toBeVisible()
  expect(screen.getByText('Nothing checks 1 case')).toBeVisible()
  expect(screen.queryByText('Cheapest')).toBeNull()
  expect(await findButton(`Use ${unpriced.name}`)).toHaveAttribute('aria-disabled', 'true')
})

test('one that is running is found in the list, and cancelled', async () => {
  const { org, start } = await withModels(yesCases(2))
  const silent = await addModel(org, 'silent', () => new Promise(() => {}))
  await start(silent.name)
  const { user } = await openStudio(org.admin, `${PAGE}?tab=results`)
  await user.click(within(await screen.findByRole('table', { name: 'Comparisons of models' })).getByRole('link'))
  await user.click(await findButton('Cancel'))
  expect(await rowOf(silent)).toHaveTextContent('2 not run')
  expect(screen.getByText('It was cancelled')).toBeVisible()
})
