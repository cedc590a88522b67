import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { endedProposal, says, scriptAssistant } from '../support/assistant.ts'
import { startSkein } from '../support/index.ts'

const skein = await startSkein()
afterAll(skein.stop)

const request = { agent: 'sorter', name: 'Sorter', text: 'Sort my mail' }
const slugsOf = async (org) => (await org.trpc.agents.list.query()).map(({ slug }) => slug)

test('a slug that is taken is refused, and its agent and proposal stay', async () => {
  const org = await skein.otherOrg()
  await scriptAssistant(org, says('Done'))
  const { id } = await org.trpc.assistant.describe.mutate(request)
  await expect(org.trpc.assistant.describe.mutate(request)).rejects.toMatchObject({ data: { code: 'agent-exists' } })
  expect((await endedProposal(org.trpc, 'sorter')).id).toBe(id)
})

test('a run that cannot start leaves no agent, though an editor could not delete one', async () => {
  const org = await skein.otherOrg()
  await scriptAssistant(org, says('Done'))
  const { trpc } = org.member('editor')
  const { dispatcher, log } = skein.app()
  onTestFinished(() => void vi.restoreAllMocks())
  vi.spyOn(log, 'error').mockImplementation(() => {})
  const start = vi.spyOn(dispatcher, 'start').mockImplementationOnce(() => {
    throw new Error('The store is down')
  })
  await expect(trpc.assistant.describe.mutate(request)).rejects.toThrow()
  expect({ starts: start.mock.calls.length, agents: await slugsOf(org) }).toEqual({ starts: 1, agents: [] })

  await trpc.assistant.describe.mutate(request)
  expect((await endedProposal(trpc, 'sorter')).turns).toHaveLength(1)
})
