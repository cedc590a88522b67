import { screen, waitFor, within } from '@testing-library/react'
import { describe, expect, onTestFinished, test } from 'vitest'
import { scriptedModel } from '../../../../packages/connectors/test/support/scripted-model.ts'
import { caseOf, choose, findButton, findDialog, PAGE, withDataset } from '../support/datasets.ts'
import { newOrg, openStudio } from '../support/studio.tsx'

/** An organization's only real model is the assistant's. `asked` gives what it was last sent. */
async function addAssistant(org, reply = { text: 'Nothing to change.' }, name = 'clever') {
  const { config, requests, close } = await scriptedModel(() => reply)
  onTestFinished(close)
  await org.ok('PUT', `/models/${name}`, config)
  return { name, requests, asked: () => requests.at(-1).body.messages.at(-1).content }
}

const endedProposal = (trpc, agent) =>
  waitFor(async () => {
    const proposal = await trpc.assistant.proposal.query({ agent })
    expect(proposal.activity).toBeNull()
    return proposal
  })

async function propose(trpc, request) {
  await trpc.assistant.ask.mutate(request)
  return endedProposal(trpc, request.agent)
}

const opens = (slug) => waitFor(() => expect(location.pathname).toBe(`/agents/${slug}`))
const slugsOf = async (org) => (await org.admin.trpc.agents.list.query()).map(({ slug }) => slug)
const noButton = (name) => expect(screen.queryByRole('button', { name })).toBeNull()

async function confirm(user, name) {
  const button = await (await findDialog()).findByRole('button', { name })
  await waitFor(() => expect(button).not.toHaveAttribute('aria-disabled'))
  await user.click(button)
}

async function expectDisabled(user, button, reason) {
  await waitFor(() => expect(button).toHaveAttribute('aria-disabled'))
  await user.hover(button)
  expect(await screen.findByRole('tooltip')).toHaveTextContent(reason)
}

describe('Describe it', () => {
  async function describeAgent(user, name, text) {
    await user.click(await findButton('New agent'))
    await user.type(screen.getByRole('textbox', { name: 'Name' }), name)
    await user.click(await findButton('Describe it'))
    await user.click(await screen.findByRole('textbox', { name: 'Description' }))
    await user.paste(text)
  }

  async function reopen(user) {
    await user.keyboard('{Control>}k{/Control}')
    await user.click(await screen.findByRole('option', { name: /Describe a new agent/ }))
    return screen.findByRole('textbox', { name: 'Description' })
  }

  test('an editor gets a blank agent, a proposal and the canvas, and the next dialog starts empty', async () => {
    const org = await newOrg()
    const model = await addAssistant(org)
    const editor = await org.member('editor')
    const { user } = await openStudio(editor, '/agents')
    await describeAgent(user, 'Mail sorter', 'Sort my <<mail>>.')
    await confirm(user, 'Build it')
    await opens('mail-sorter')

    expect((await endedProposal(editor.trpc, 'mail-sorter')).before.draft.name).toBe('Mail sorter')
    expect(model.asked()).toMatch(/Sort my <<mail>>\.$/)
    expect(await reopen(user)).toHaveValue('')
  })

  test('an example fills the form, and never replaces words of one’s own', async () => {
    const { user } = await openStudio((await newOrg()).admin, '/agents')
    await findButton('New agent')
    const description = await reopen(user)
    await user.click(await findButton('Ticket router'))
    await user.click(await findButton('Invoice reader'))
    expect(screen.getByRole('textbox', { name: 'Slug' })).toHaveValue('invoice-reader')
    await user.type(description, ' In euros.')
    await user.click(await findButton('Review digest'))
    expect(description.value).toMatch(/^Take an invoice.* In euros\.$/)
  })

  test('with no real model nothing is made, and the description outlasts the way to Models and a reload', async () => {
    const org = await newOrg()
    const { user } = await openStudio(org.admin, '/agents')
    await describeAgent(user, 'Sorter', 'Sort my mail.')
    await screen.findByText('The assistant needs a real model')
    await user.click(await findButton('Build it'))
    await user.click((await findDialog()).getByRole('link', { name: 'Settings → Models' }))
    await screen.findByText('It needs a real chat model that can call tools.')
    expect(await slugsOf(org)).toEqual([])

    const again = await openStudio(org.admin, '/agents')
    await findButton('New agent')
    expect(await reopen(again.user)).toHaveValue('Sort my mail.')
    expect(screen.getByRole('textbox', { name: 'Name' })).toHaveValue('Sorter')
  })

  test('a model that is deleted while the dialog is open leaves no agent, and the text where it was', async () => {
    const org = await newOrg()
    const model = await addAssistant(org)
    const { user } = await openStudio(org.admin, '/agents')
    await describeAgent(user, 'Sorter', 'Sort my mail.')
    await waitFor(async () => expect(await findButton('Build it')).not.toHaveAttribute('aria-disabled'))
    await org.ok('DELETE', `/models/${model.name}`)
    await user.click(await findButton('Build it'))
    await screen.findByText('The assistant needs a real model')
    expect(screen.getByRole('textbox', { name: 'Description' })).toHaveValue('Sort my mail.')
    expect(await slugsOf(org)).toEqual([])
  })

  test('among several models an admin chooses in place, and others are told whom to ask', async () => {
    const org = await newOrg()
    const [first, second] = [await addAssistant(org), await addAssistant(org, undefined, 'other')]
    const editor = await openStudio(await org.member('editor'), '/agents')
    await describeAgent(editor.user, 'Sorter', 'Sort my mail.')
    await screen.findByText(/Ask an admin to choose one under Settings → Models/)
    noButton('Use this model')

    const { user } = await openStudio(org.admin, '/agents')
    await describeAgent(user, 'Sorter', 'Sort my post.')
    await choose(user, await screen.findByRole('combobox', { name: "The assistant's model" }), second.name)
    await user.click(await findButton('Use this model'))
    await confirm(user, 'Build it')
    await opens('sorter')
    await endedProposal(org.admin.trpc, 'sorter')
    expect(second.asked()).toMatch(/asks\nSort my post\.$/)
    expect(first.requests).toEqual([])
  })
})

test('the model and the budget of one request are set under Models', async () => {
  const org = await newOrg()
  const model = await addAssistant(org)
  await org.ok('PUT', '/models/local', { provider: 'openai-compatible', model: 'x', baseUrl: 'http://127.0.0.1:1/v1' })
  const { user } = await openStudio(org.admin, '/settings/models')
  await user.click(await findButton('Choose a model'))
  await choose(user, screen.getByRole('combobox', { name: 'Model' }), 'local')
  await screen.findByText('local has no price, so no budget can stop a request.')
  await choose(user, screen.getByRole('combobox', { name: 'Model' }), model.name)
  await user.clear(screen.getByRole('spinbutton', { name: 'Budget of one request' }))
  await user.keyboard('2.5{Enter}')
  await screen.findByText(/A request stops once it has cost \$2\.50/)
  expect(await org.admin.trpc.assistant.settings.query()).toMatchObject({ model: model.name, maxCostUsd: 2.5 })
})

describe('Fix this, on a span', () => {
  const breaks = { name: 'parse', kind: 'code', source: 'throw new Error("no total found")' }
  const reader = { format: 1, slug: 'reader', steps: [breaks] }
  const desk = { format: 1, slug: 'desk', steps: [{ name: 'read', kind: 'subagent', agent: 'reader' }] }

  async function failedRun(slug) {
    const org = await newOrg()
    const model = await addAssistant(org)
    await org.deploy(reader, desk)
    await org.api('POST', `/agents/${slug}:execute`, {})
    const [{ id }] = (await org.ok('GET', `/runs?agent=${slug}`)).runs
    return { org, model, page: `/runs/${id}?graph=false` }
  }

  test('from the root of a run it goes to the sub-agent whose step failed, with the added sentence', async () => {
    const { org, model, page } = await failedRun('desk')
    const { user } = await openStudio(org.admin, `${page}&span=0`)
    await user.click(await findButton('Fix this'))
    const dialog = await findDialog()
    dialog.getByText('reader › parse')
    dialog.getByText(/inside the sub-agent reader, so the assistant works on its draft, and not on desk/)
    await user.type(dialog.getByRole('textbox'), 'Give 0 then.')
    await confirm(user, 'Ask the assistant')
    await opens('reader')

    await endedProposal(org.admin.trpc, 'reader')
    expect(model.asked()).toMatch(/# Evidence.*no total found.*Fix the failure of the step parse\. Give 0 then\.$/s)
    expect(await org.admin.trpc.assistant.proposal.query({ agent: 'desk' })).toBeNull()
  })

  test("it starts from the editor's test panel too", async () => {
    const { org, model } = await failedRun('reader')
    const { user } = await openStudio(org.admin, '/agents/reader')
    await user.click(await findButton('Run test'))
    await user.click(await findButton('Run'))
    await user.click(await findButton('Fix this'))
    expect((await findDialog()).queryByText(/sub-agent/)).toBeNull()
    await confirm(user, 'Ask the assistant')
    await endedProposal(org.admin.trpc, 'reader')
    expect(model.asked()).toMatch(/# Evidence.*no total found/s)
  })

  test('an open proposal can be gone to, and is replaced only on a button that says so', async () => {
    const { org, page } = await failedRun('reader')
    const { id } = await propose(org.admin.trpc, { agent: 'reader', text: 'Add a greeting' })
    const first = await openStudio(org.admin, page)
    await first.user.click(await findButton('Fix this'))
    await screen.findByText(/You asked for “Add a greeting”/)
    await first.user.click(screen.getByRole('link', { name: 'Go to it' }))
    await opens('reader')
    expect((await endedProposal(org.admin.trpc, 'reader')).id).toBe(id)

    const { user } = await openStudio(org.admin, page)
    await user.click(await findButton('Fix this'))
    await confirm(user, 'Replace the proposal')
    await opens('reader')
    const { turns } = await endedProposal(org.admin.trpc, 'reader')
    expect(turns.map(({ text }) => text)).toEqual(['Fix the failure of the step parse.'])
  })

  test('a proposal that another tab opened meanwhile is not replaced unseen', async () => {
    const { org, page } = await failedRun('reader')
    const { user } = await openStudio(org.admin, page)
    await user.click(await findButton('Fix this'))
    await waitFor(async () => expect(await findButton('Ask the assistant')).not.toHaveAttribute('aria-disabled'))
    const { id } = await propose(org.admin.trpc, { agent: 'reader', text: 'Add a greeting' })
    await user.click(await findButton('Ask the assistant'))
    await findButton('Replace the proposal')
    expect((await endedProposal(org.admin.trpc, 'reader')).id).toBe(id)
  })

  test('it is disabled with the reason for a viewer, and for a deleted agent', async () => {
    const { org, page } = await failedRun('reader')
    const viewer = await openStudio(await org.member('viewer'), page)
    await expectDisabled(viewer.user, await findButton('Fix this'), 'cannot edit drafts')

    for (const slug of ['desk', 'reader']) await org.admin.trpc.agents.delete.mutate({ slug })
    const { user } = await openStudio(org.admin, page)
    await expectDisabled(user, await findButton('Fix this'), 'reader has been deleted')
  })

  test('a cancelled span has none', async () => {
    const org = await newOrg()
    await org.deploy({ format: 1, slug: 'slow', steps: [{ name: 'pause', kind: 'wait', event: 'never' }] })
    await org.api('POST', '/agents/slow:execute', {})
    const [{ id }] = (await org.ok('GET', '/runs')).runs
    await org.admin.trpc.runs.cancel.mutate({ id })
    await waitFor(async () => expect((await org.ok('GET', `/runs/${id}`)).status).toBe('cancelled'))
    await openStudio(org.admin, `/runs/${id}?graph=false&span=0`)
    await findButton('Add to dataset')
    noButton('Fix this')
  })
})

describe('on the Evaluations tab', () => {
  async function evaluated(cases) {
    const { org, evaluate } = await withDataset(cases)
    const model = await addAssistant(org)
    const { id } = await evaluate()
    return { org, model, ...(await openStudio(org.admin, `${PAGE}?dataset=golden&evaluation=${id}`)) }
  }
  const CASES = [caseOf('fine'), caseOf('apple', 'fruit'), caseOf('leek', 'vegetable')]

  test('one failing case goes to the assistant, and a passing one offers nothing', async () => {
    const { org, model, user } = await evaluated(CASES)
    await findButton('Fix 2 failing cases')
    const rowOf = (name) => screen.findByRole('row', { name })
    expect(within(await rowOf(/fine/)).queryByRole('button')).toBeNull()
    await user.click(await within(await rowOf(/leek/)).findByRole('button', { name: 'Fix this' }))
    await confirm(user, 'Ask the assistant')
    await opens('echo')
    await endedProposal(org.admin.trpc, 'echo')
    expect(model.asked()).toContain('vegetable')
    expect(model.asked()).not.toContain('fruit')
  })

  test('all failing cases go to the assistant', async () => {
    const { org, model, user } = await evaluated(CASES)
    await user.click(await findButton('Fix 2 failing cases'))
    await confirm(user, 'Ask the assistant')
    await opens('echo')
    await endedProposal(org.admin.trpc, 'echo')
    expect(model.asked()).toMatch(/# Evidence.*(fruit|vegetable).*Fix the failing cases of golden\.$/s)
  })

  test('an evaluation that passes has nothing to fix', async () => {
    await evaluated([caseOf('fine')])
    await screen.findByText('Passed', { selector: 'td *' })
    noButton(/^Fix/)
  })

  test.each([
    { tab: 'a dataset', isEmpty: false, place: 'the dataset golden, unlike those that it has' },
    { tab: 'an empty tab', isEmpty: true, place: 'a new dataset named golden' },
  ])('Draft cases asks for cases from $tab', async ({ isEmpty, place }) => {
    const { org, theirs } = await withDataset([caseOf('fine')])
    if (isEmpty) await theirs.deleteDataset.mutate({ slug: 'echo', name: 'golden' })
    const model = await addAssistant(org)
    const { user } = await openStudio(org.admin, PAGE)
    await user.click(await findButton('Draft cases'))
    await choose(user, screen.getByRole('combobox', { name: 'How many' }), '5 cases')
    await user.type(screen.getByRole('textbox', { name: 'What they should cover' }), 'Emoji.')
    await confirm(user, 'Ask the assistant')
    await opens('echo')
    await endedProposal(org.admin.trpc, 'echo')
    expect(model.asked()).toContain(`Draft 5 cases for ${place}. Leave the agent as it is. Emoji.`)
  })
})

describe("Skein's own runs", () => {
  const agentLinks = () =>
    within(screen.getByRole('main'))
      .getAllByRole('link')
      .filter((link) => link.getAttribute('href').startsWith('/agents/'))
  const REFUSAL = { status: 400, message: 'no tools here' }

  test('a failed run of the assistant is found by its source, and offers nothing that needs an agent', async () => {
    const { org, evaluate } = await withDataset([caseOf('fine')])
    await evaluate()
    await addAssistant(org, REFUSAL)
    await propose(org.admin.trpc, { agent: 'echo', text: 'Shout the label' })
    const { user } = await openStudio(org.admin, '/runs')
    await choose(user, await screen.findByRole('combobox', { name: 'Source' }), 'The assistant')
    const table = await screen.findByRole('table', { name: 'Runs' })
    await waitFor(() => expect(within(table).getAllByRole('row')).toHaveLength(2))
    expect(table).toHaveTextContent('Shout the label')
    expect(table).not.toHaveTextContent('skein.assistant')

    await user.click(within(table).getByRole('link', { name: 'Assistant' }))
    await screen.findByRole('heading', { name: 'Assistant', level: 1 })
    await within(await screen.findByRole('region', { name: /^Span/ })).findAllByText(/no tools here/)
    await screen.findByRole('navigation', { name: 'Agents above the span' })
    noButton(/Fix this|Retry|Re-run/)
    await openStudio(org.admin, `${location.pathname}?span=0`)
    await screen.findByRole('region', { name: 'Span Assistant' })
    await findButton('Show the cause')
    noButton(/Fix this|Add to dataset/)
    expect(agentLinks()).toEqual([])
  })

  test('Usage names the assistant, and leads to its runs', async () => {
    const { org } = await withDataset([])
    await addAssistant(org)
    await propose(org.admin.trpc, { agent: 'echo', text: 'Shout the label' })
    const { user } = await openStudio(org.admin, '/usage')
    await user.click(await screen.findByRole('link', { name: 'Assistant' }))
    expect(await screen.findByRole('table', { name: 'Runs' })).toHaveTextContent('Shout the label')
    expect(screen.getByRole('combobox', { name: 'Agent' })).toHaveTextContent('Assistant')
  })

  test("a judge's failed run has no Fix this", async () => {
    const { org, put, evaluate } = await withDataset([])
    const { name: model } = await addAssistant(org, REFUSAL)
    await put([caseOf('fine')], { scorers: [{ type: 'judge', field: 'label', model, rubric: 'It is kind' }] })
    await evaluate()
    const { id } = await waitFor(async () => {
      const [run] = (await org.ok('GET', '/runs?status=failed')).runs
      expect(run.agent).toBe('evaluation-judge')
      return run
    })
    await openStudio(org.admin, `/runs/${id}?graph=false&span=0`)
    await findButton('Show the cause')
    noButton(/Fix this|Add to dataset/)
    expect(agentLinks()).toEqual([])
  })
})
