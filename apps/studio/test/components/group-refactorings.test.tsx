import { act, screen, waitFor, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { newOrg, openStudio } from '../support/studio.tsx'

const shout = { name: 'shout', kind: 'transform', value: { v: '<<item | upper>>' } }
const each = { name: 'each', kind: 'group', forEach: { in: ['a'] }, steps: [shout], outputs: { v: '<<step.shout.v>>' } }
const flow = { format: 1, slug: 'flow', steps: [each], outputs: { v: '<<step.each.items[*].v>>' } }

test('a group becomes a sub-agent, inlining that offers the group again, and each is one undo', async () => {
  const org = await newOrg()
  await org.deploy(flow)
  const { user } = await openStudio(org.admin, '/agents/flow')
  await screen.findByRole('button', { name: 'Run test' })
  const editor = await import('../../src/editor/draft/index.ts')
  async function confirm(name, text) {
    const dialog = await screen.findByRole('dialog')
    expect(dialog).toHaveTextContent(text)
    await user.click(within(dialog).getByRole('button', { name }))
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull())
  }

  act(() => editor.selectNodes(['each']))
  await user.click(await screen.findByRole('button', { name: 'Turn into sub-agent…' }))
  await confirm('Turn into sub-agent', 'Inputsitemstring')
  const call = { name: 'each', kind: 'subagent', agent: 'each', input: { item: '<<item>>' }, forEach: each.forEach }
  expect(editor.getDocument().steps).toEqual([call])

  await user.keyboard('{Control>}{Shift>}g{/Shift}{/Control}')
  await confirm('Turn into group', 'Its loop applies to all of each at once')
  expect(editor.getDocument().steps).toEqual([each])

  for (const step of [call, each]) {
    await user.keyboard('{Control>}z{/Control}')
    expect(editor.getDocument().steps).toEqual([step])
  }
  await editor.flush()
})

test("a deploy's preview names a step within a group, its move and its condition", async () => {
  const org = await newOrg()
  const tell = { name: 'tell', kind: 'transform', value: {} }
  await org.deploy({ ...flow, steps: [each, tell] })
  const steps = [{ ...shout, if: { left: '<<index>>', op: 'lt', right: 10 } }, tell]
  await org.ok('POST', '/agents:import', { agents: [{ ...flow, steps: [{ ...each, steps }] }] })
  const { user } = await openStudio(org.admin, '/agents/flow')
  await user.click(await screen.findByRole('button', { name: 'Deploy…' }))
  const changes = within(await screen.findByRole('list', { name: 'Changes' })).getAllByRole('listitem')
  expect(changes.map(({ textContent }) => textContent)).toEqual([
    'shoutChangedin eachOnly ifindex is below 10',
    'tellMovedinto each',
  ])
})
