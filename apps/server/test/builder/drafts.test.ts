import { commentsInYaml, parseDocumentText } from '@skein/flow'
import { MOST_SEEN_DRAFTS } from '@skein/store/agents'
import { afterAll, describe, expect, test } from 'vitest'
import { callBuildingTool } from '../../src/builder/call.ts'
import { savedDrafts } from '../../src/builder/workspace.ts'
import { connectBuilder } from '../support/builder.ts'
import { startSkein, unique } from '../support/index.ts'

const skein = await startSkein()
afterAll(skein.stop)

const BODY = `inputs:
  task: { type: string }
steps:
  # Legal has approved this wording.
  - name: first
    kind: llm
    model: simulated
    prompt: "One <<input.task>>" # keep it short
  - name: second
    kind: llm
    model: simulated
    prompt: "Two <<step.first.output>>"
outputs:
  reply: <<step.second.output>>
`
const BARE = BODY.replace(/ *# Legal.*\n/, '').replace(' # keep it short', '')
const COMMENTS = ['# Legal has approved this wording.', '# keep it short']
const LAYOUT = { $entry: { x: 0, y: 0 }, first: { x: 400, y: 0 }, second: { x: 800, y: 0 }, $exit: { x: 1200, y: 0 } }
const llm = (name, prompt = name) => ({ name, kind: 'llm', model: 'simulated', prompt })

const saved = (slug) => skein.trpc.agents.draftWithYaml.query({ slug })
const promptsOf = async (slug) => (await saved(slug)).draft.steps.map(({ prompt }) => prompt)

/** A person's edit in the studio. */
async function personEdits(slug, change) {
  const { draft, version } = await saved(slug)
  change(draft)
  await skein.trpc.agents.saveDraft.mutate({ slug, draft, version })
}

/** An agent that a person has written and laid out, and a model has read. */
async function setUp(more = {}) {
  const agent = unique('agent')
  const text = `format: 1\nslug: ${agent}\n${BODY}`
  const draft = { ...parseDocumentText(text), layout: LAYOUT, ...more }
  await skein.trpc.agents.saveDraft.mutate({ slug: agent, draft, yaml: { text }, version: null })
  const builder = await connectBuilder(skein)
  const { version, yaml } = await builder.call('read_draft', { agent })
  const edit = (...changes) => builder.call('edit_draft', { agent, changes })
  return { agent, builder, basedOn: version, yaml, edit }
}

describe('write_draft', () => {
  test('makes an agent, and answers with its signature', async () => {
    const [builder, agent] = [await connectBuilder(skein), unique('new')]
    expect(await builder.call('write_draft', { agent, yaml: `\`\`\`yaml\n${BODY}\`\`\`` })).toEqual({
      draft: 'created',
      version: expect.any(String),
      errors: 0,
      problems: [],
      signature: { inputs: { task: 'string' }, outputs: { reply: 'string' } },
    })
    const { draft, yaml } = await saved(agent)
    expect(draft).toMatchObject({ format: 1, slug: agent })
    expect(commentsInYaml(yaml.text)).toEqual(COMMENTS)
    expect((await skein.trpc.agents.get.query({ slug: agent })).deployed).toBe(null)
  })

  test('fills a blank agent, which keeps its name, and overwrites no other unseen', async () => {
    const [builder, agent] = [await connectBuilder(skein), unique('blank')]
    await skein.trpc.agents.create.mutate({ slug: agent, name: 'Helper' })
    await builder.call('write_draft', { agent, yaml: BODY })
    expect((await saved(agent)).draft.name).toBe('Helper')
    expect(await builder.refusal('write_draft', { agent, yaml: 'steps: []' })).toMatch(/has a draft already.*basedOn/)
    expect(await promptsOf(agent)).toHaveLength(2)
  })

  test('saves a draft with errors, and gives their lines in the text that was written', async () => {
    const { agent, builder, basedOn } = await setUp()
    const result = await builder.call('write_draft', { agent, basedOn, yaml: BARE.replace('step.first', 'step.frist') })
    expect(result).toMatchObject({ errors: 1, problems: [{ code: 'unknown-step', step: 'second', line: 11 }] })
    expect(await promptsOf(agent)).toContain('Two <<step.frist.output>>')
  })

  test.each([
    ['text that does not parse', 'name: a\nsteps:\n  - prompt: a: b\n', /at line 3.*prompt: a: b/],
    ['two agents', `${BODY}---\n${BODY}`, /second document[^\n]*\nGive each agent in a call of its own/],
    ['tabs', 'steps:\n\t- name: a\n', /^[^\n]*Tabs are not allowed[^\n]*$/],
    ['line breaks that were escaped twice', BODY.replaceAll('\n', '\\n'), /Escape it only once/],
    ['a list', '- a\n', /must be a mapping/],
    ['another slug', 'slug: other\n', /another slug/],
    ['steps as a mapping', 'steps:\n  a: { kind: llm }\n', /has the wrong form[\s\S]*field: steps/],
    ['an unknown kind', 'steps:\n  - { name: a, kind: lmm }\n', /has the wrong form[\s\S]*Did you mean llm/],
    ['two steps of one name', BODY.replace('name: second', 'name: first'), /duplicate-step/],
  ])('refuses %s, and saves nothing', async (_, yaml, message) => {
    const { agent, builder, basedOn } = await setUp()
    expect(await builder.refusal('write_draft', { agent, basedOn, yaml })).toMatch(message)
    expect((await saved(agent)).version).toBe(1)
  })

  test.each([
    ['a long fence', `\`\`\`\`yaml\n${BODY}\`\`\`\`\n`],
    ['an indented fence', `~~~yaml\n${BODY}~~~`.replace(/^/gm, '  ')],
    ['lines of dashes', `---\n${BODY}---\n`],
  ])('reads a text within %s', async (_, yaml) => {
    const [builder, agent] = [await connectBuilder(skein), unique('new')]
    expect(await builder.call('write_draft', { agent, yaml })).toMatchObject({ errors: 0 })
    const read = await builder.call('read_draft', { agent })
    expect(parseDocumentText(read.yaml)).toEqual({ format: 1, slug: agent, ...parseDocumentText(BODY) })
    expect(commentsInYaml(read.yaml)).toEqual(COMMENTS)
  })

  test('says which steps it removed', async () => {
    const { agent, builder, basedOn } = await setUp()
    const { notes } = await builder.call('write_draft', { agent, basedOn, yaml: 'description: Only this' })
    expect(notes).toEqual(['These steps are not in your text, and were removed: first, second.'])
  })

  test('mends a draft that cannot be drawn', async () => {
    const { agent, builder, basedOn } = await setUp({ steps: 'none' })
    expect(await builder.refusal('edit_draft', { agent, changes: [{ remove: 'first' }] })).toMatch(/write_draft/)
    expect(await builder.call('write_draft', { agent, basedOn, yaml: BODY })).toMatchObject({ errors: 0 })
  })

  test('keeps layout, comments and original names, and adds the model’s comments', async () => {
    const originalNames = { steps: { first: 'opening' } }
    const { agent, builder, basedOn } = await setUp({ originalNames })
    const yaml = `${BARE.replaceAll('second', 'last').replace('  - name: last', '  # Sums it up.\n$&')}layout: { first: { x: 1, y: 1 } }\n`
    await builder.call('write_draft', { agent, basedOn, yaml })
    const { draft, yaml: kept } = await saved(agent)
    const { second, ...others } = LAYOUT
    expect(draft).toMatchObject({ originalNames })
    expect(draft.layout).toEqual({ ...others, last: second })
    expect(commentsInYaml(kept.text)).toEqual([...COMMENTS, '# Sums it up.'])
    expect(kept.text).toContain('  # Legal has approved this wording.\n  - name: first')
    expect(kept.text).toContain('  # Sums it up.\n  - name: last')
  })

  test('keeps both sides’ comments, once each, in a text that is indented in another way', async () => {
    const { agent, builder, basedOn } = await setUp()
    const yaml = BODY.replace(/^ {2}(?=[-# ])/gm, '').replace('- name: second', '# Sums it up.\n$&')
    await builder.call('write_draft', { agent, basedOn, yaml })
    const { text } = (await saved(agent)).yaml
    expect(commentsInYaml(text).sort()).toEqual([...COMMENTS, '# Sums it up.'].sort())
    expect(text).toMatch(/# Sums it up.\n *- name: second/)
  })

  test('writing back what was read changes nothing', async () => {
    const { agent, builder, basedOn, yaml } = await setUp()
    const result = await builder.call('write_draft', { agent, basedOn, yaml })
    expect(result).toMatchObject({ draft: 'unchanged', version: basedOn })
    expect((await saved(agent)).version).toBe(1)
  })
})

describe('merging', () => {
  test('keeps what a person changed meanwhile, also when the model writes its own text again', async () => {
    const { agent, builder, basedOn, yaml } = await setUp()
    await personEdits(agent, (draft) => {
      draft.steps[0].prompt = 'Theirs'
      draft.layout.second = { x: 800, y: 300 }
    })
    const first = await builder.call('write_draft', { agent, basedOn, yaml: yaml.replace('Two', 'Mine') })
    expect(first.notes).toEqual([expect.stringMatching(/someone else changed in: first\./)])
    await builder.call('write_draft', { agent, basedOn: first.version, yaml: yaml.replace('Two', 'Again') })
    expect(await promptsOf(agent)).toEqual(['Theirs', 'Again <<step.first.output>>'])
    const { draft, yaml: kept } = await saved(agent)
    expect(draft.layout.second).toEqual({ x: 800, y: 300 })
    expect(commentsInYaml(kept.text)).toEqual(COMMENTS)
  })

  test('follows a rename by the other side', async () => {
    const { agent, builder, basedOn, edit } = await setUp()
    await edit({ rename: 'first', to: 'opening' })
    await builder.call('edit_draft', { agent, basedOn, changes: [{ put: llm('third', '<<step.first.output>>') }] })
    expect(await promptsOf(agent)).toContain('<<step.opening.output>>')
  })

  test('tells the model that its new step got a number, and goes on with that step', async () => {
    const { agent, builder, basedOn } = await setUp()
    await personEdits(agent, (draft) => draft.steps.push(llm('third', 'Theirs')))
    const { version, notes } = await builder.call('edit_draft', { agent, basedOn, changes: [{ put: llm('third') }] })
    expect(notes[1]).toContain('the step third is now third_2')
    await builder.call('edit_draft', { agent, basedOn: version, changes: [{ put: llm('third_2', 'Mine') }] })
    expect((await saved(agent)).draft.steps.slice(2)).toEqual([llm('third', 'Theirs'), llm('third_2', 'Mine')])
  })

  test('a conflict changes nothing, and names the place with both values', async () => {
    const { agent, builder, basedOn } = await setUp()
    await personEdits(agent, (draft) => Object.assign(draft.steps[0], { prompt: 'Theirs' }))
    const changes = [{ step: 'first', set: { prompt: 'Mine' } }, { put: llm('third') }]
    expect(await builder.refusal('edit_draft', { agent, basedOn, changes })).toContain(
      '- place: steps.first.prompt\n  yours: Mine\n  theirs: Theirs\n',
    )
    expect(await promptsOf(agent)).toEqual(['Theirs', 'Two <<step.first.output>>'])
  })

  test('an edit without basedOn gives no right to overwrite what a person changed before it', async () => {
    const { agent, builder, yaml, edit } = await setUp()
    const seen = await edit({ set: { name: 'Seen' } })
    await builder.call('write_draft', { agent, basedOn: seen.version, yaml })
    await personEdits(agent, (draft) => Object.assign(draft.steps[0], { prompt: 'Theirs' }))
    const unseen = await edit({ set: { name: 'Unseen' } })
    expect(await builder.refusal('write_draft', { agent, basedOn: unseen.version, yaml })).toMatch(/only a part/)
  })

  test('changes at the same moment are all kept', async () => {
    const { agent, builder, basedOn } = await setUp()
    const names = ['a', 'b', 'c', 'd', 'e', 'f']
    await Promise.all(
      names.map((name) => builder.call('edit_draft', { agent, basedOn, changes: [{ put: llm(name) }] })),
    )
    expect(await promptsOf(agent)).toEqual(expect.arrayContaining(names))
    expect(await promptsOf(agent)).toHaveLength(8)
  })

  test('a save that loses a race is merged and tried again', async () => {
    const { agent, basedOn } = await setUp()
    const workspace = savedDrafts(await skein.scope())
    let saves = 0
    async function saveDraft(change) {
      if (++saves === 1) await personEdits(agent, (draft) => Object.assign(draft.steps[0], { prompt: 'Theirs' }))
      return workspace.saveDraft(change)
    }
    const args = { agent, basedOn, changes: [{ step: 'second', set: { prompt: 'Mine' } }] }
    await callBuildingTool({ ...workspace, saveDraft }, 'edit_draft', args, new AbortController().signal)
    expect({ saves, prompts: await promptsOf(agent) }).toEqual({ saves: 2, prompts: ['Theirs', 'Mine'] })
  })

  test('a version outlives a restart, but neither its agent nor many newer ones', async () => {
    const { agent, basedOn } = await setUp()
    await skein.restart()
    const builder = await connectBuilder(skein)
    const rename = (name, more) => ({ agent, changes: [{ set: { name } }], ...more })
    await builder.call('edit_draft', rename('After', { basedOn }))
    let last
    for (let i = 0; i < MOST_SEEN_DRAFTS; i++) last = await builder.call('edit_draft', rename(`Name ${i}`))
    expect(await builder.refusal('edit_draft', rename('Late', { basedOn }))).toMatch(/too old.*read_draft/)
    expect(await (await skein.scope()).db.seenDraft.count({ where: { slug: agent } })).toBe(MOST_SEEN_DRAFTS)

    await skein.trpc.agents.delete.mutate({ slug: agent })
    const write = { agent, basedOn: last.version, yaml: BODY }
    expect(await builder.refusal('write_draft', write)).toMatch(/may have been deleted/)
    await skein.trpc.agents.create.mutate({ slug: agent })
    expect(await builder.refusal('write_draft', write)).toMatch(/has no version/)
  })
})

describe('edit_draft', () => {
  test('puts steps as objects and as YAML, into a group too, and gives them no position', async () => {
    const { agent, edit } = await setUp()
    const result = await edit(
      { put: { name: 'box', kind: 'group', steps: [], outputs: {} } },
      { put: '# Says hello.\nname: hello\nkind: llm\nmodel: simulated\nprompt: |\n  Hello\n  # Title\n', group: 'box' },
      { put: '- name: bye\n  kind: llm\n  model: simulated\n  prompt: Bye # politely\n' },
      { step: 'second', group: 'box' },
      { step: 'box', set: { 'outputs.text': '<<step.second.output>>' } },
      { set: { 'outputs.reply': '<<step.box.text>>', 'inputs.count': { type: 'integer', default: 1 } } },
    )
    expect(result).toMatchObject({ errors: 0, signature: { inputs: { task: 'string', count: 'integer?' } } })
    const { draft, yaml } = await saved(agent)
    expect(draft.steps.map(({ name }) => name)).toEqual(['first', 'box', 'bye'])
    expect(draft.steps[1].steps).toMatchObject([{ name: 'hello', prompt: 'Hello\n# Title\n' }, { name: 'second' }])
    expect(Object.keys(draft.layout)).toEqual(['$entry', 'first', '$exit'])
    expect(commentsInYaml(yaml.text)).toEqual([...COMMENTS, '# Says hello.', '# politely'])
    expect(yaml.text).toMatch(/# Says hello.\n *- name: hello/)
  })

  test.each([
    '```yaml\n# Greets.\n- name: hello\n  kind: llm\n  model: simulated\n  prompt: hello\n```',
    '---\n# Greets.\nname: hello\nkind: llm\nmodel: simulated\nprompt: hello',
    'format: 1\nsteps:\n  # Greets.\n  - { name: hello, kind: llm, model: simulated, prompt: hello }\n',
  ])('puts %j, and leaves the rest of the text as it was written', async (put) => {
    const [builder, agent] = [await connectBuilder(skein), unique('new')]
    await builder.call('write_draft', { agent, yaml: BARE })
    await builder.call('edit_draft', { agent, changes: [{ put }] })
    const step = '  # Greets.\n  - name: hello\n    kind: llm\n    model: simulated\n    prompt: hello\n'
    expect((await saved(agent)).yaml.text).toBe(`format: 1\nslug: ${agent}\n${BARE.replace('outputs:', `${step}$&`)}`)
  })

  test('replaces a step in its place, and sets and removes single settings', async () => {
    const { agent, edit } = await setUp()
    await edit(
      { put: { ...llm('first'), system: 'Be kind' } },
      { step: 'second', set: { 'after[0]': 'first', 'retry.attempts': null } },
      { step: 'first', set: { system: null } },
    )
    const { draft, yaml } = await saved(agent)
    expect(draft.steps).toEqual([llm('first'), { ...llm('second', 'Two <<step.first.output>>'), after: ['first'] }])
    expect(draft.layout).toEqual(LAYOUT)
    expect(yaml.text).toContain(COMMENTS[0])
  })

  test('renames a step with its references, position and comments', async () => {
    const { agent, edit } = await setUp()
    expect(await edit({ rename: 'first', to: 'opening' }, { step: 'second', set: { name: 'last' } })).toMatchObject({
      errors: 0,
    })
    const { draft, yaml } = await saved(agent)
    expect(draft).toMatchObject({ layout: { opening: LAYOUT.first }, outputs: { reply: '<<step.last.output>>' } })
    expect(yaml.text).toContain(`${COMMENTS[0]}\n  - name: opening`)
  })

  test('removing a step leaves its readers as problems', async () => {
    const { edit } = await setUp()
    expect(await edit({ remove: 'first' })).toMatchObject({ problems: [{ code: 'unknown-step', step: 'second' }] })
  })

  test.each([
    [{ remove: 'frist' }, /no step frist. Did you mean first/],
    [{ rename: 'first', to: 'second' }, /already a step named second/],
    [{ rename: 'inputs.nothing', to: 'a' }, /cannot be renamed.*nothing/],
    [{ rename: 'first' }, /one of these forms/],
    [{ remove: 'first', set: {} }, /one of these forms/],
    [{ set: { prompt: 'a' } }, /add step: NAME/],
    [{ set: { slug: 'other' } }, /not slug/],
    [{ step: 'first', set: { 'prompt.text': 'a' } }, /single value/],
    [{ step: 'first', set: { 'tools[3].name': 'a' } }, /tools has 0 members/],
    [{ step: 'first', group: 'second' }, /second is no group/],
    [{ step: 'first', set: { tools: 'all' } }, /has the wrong form[\s\S]*field: tools/],
    [{ put: { kind: 'llm' } }, /needs a name/],
    [{ put: { name: 'box', kind: 'group', steps: [null] } }, /has the wrong form/],
    [{ put: 'name: a\nprompt: a: b' }, /at line 2/],
  ])('makes no change if one is %j', async (change, message) => {
    const { agent, builder } = await setUp()
    const text = await builder.refusal('edit_draft', { agent, changes: [{ set: { name: 'Changed' } }, change] })
    expect(text).toMatch(/^Nothing was changed. changes\[1\]/)
    expect(text).toMatch(message)
    expect((await saved(agent)).version).toBe(1)
  })
})

describe('a name that a dataset uses', () => {
  async function withDataset() {
    const all = await setUp()
    const { agent, builder } = all
    await skein.ok('PUT', `/agents/${agent}/datasets/golden`, {
      cases: [{ input: { task: 'a' }, expected: { reply: 'b' } }],
    })
    const firstCase = async () => (await builder.call('read_cases', { agent, dataset: 'golden' })).cases[0]
    return { ...all, firstCase }
  }

  test('follows a rename of an input and an output', async () => {
    const { agent, edit, firstCase } = await withDataset()
    const result = await edit({ rename: 'inputs.task', to: 'job' }, { rename: 'outputs.reply', to: 'outputs.answer' })
    expect(result).toMatchObject({ errors: 0, signature: { inputs: { job: 'string' }, outputs: { answer: 'string' } } })
    expect(result.notes).toBeUndefined()
    expect(await promptsOf(agent)).toContain('One <<input.job>>')
    expect(await firstCase()).toMatchObject({ input: { job: 'a' }, expected: { answer: 'b' } })
  })

  test('is reported when a text drops it, with the change that makes the cases follow', async () => {
    const { agent, builder, edit, firstCase } = await withDataset()
    await edit({ rename: 'inputs.task', to: 'job' })
    const { version: basedOn } = await builder.call('read_draft', { agent })
    const { notes } = await builder.call('write_draft', { agent, basedOn, yaml: BODY.replaceAll('task', 'work') })
    expect(notes).toEqual([expect.stringContaining('what is gone: the input job (dataset golden).')])
    await edit(JSON.parse(notes[0].slice(notes[0].indexOf('{'))))
    expect((await firstCase()).input).toEqual({ work: 'a' })
  })
})

describe('read_draft', () => {
  test('gives the comments and no layout', async () => {
    const { agent, yaml } = await setUp()
    expect(yaml).toBe(`format: 1\nslug: ${agent}\n${BODY}`)
  })

  test('gives a long draft as an outline, and then single steps', async () => {
    const { agent, builder, edit } = await setUp()
    const steps = Array.from({ length: 20 }, (_, i) => llm(`inner${i}`, 'word '.repeat(300)))
    await edit({ put: { name: 'box', kind: 'group', steps, outputs: {} } })
    const { outline, notes } = await builder.call('read_draft', { agent })
    expect(outline).toContain('  box (group)\n    inner0 (llm)\n')
    expect(outline.length).toBeLessThan(1000)
    expect(notes[0]).toContain('steps: [NAME]')

    const some = await builder.call('read_draft', { agent, steps: ['first', 'inner3'] })
    expect(parseDocumentText(some.yaml).steps.map(({ name }) => name)).toEqual(['first', 'inner3'])
    expect(commentsInYaml(some.yaml)).toEqual(COMMENTS)
    expect(some.notes).toContain('inner3 stands in the group box.')
    expect((await builder.call('read_draft', { agent, whole: true })).yaml.length).toBeGreaterThan(30_000)
  })

  test('a part of a draft is no base for the whole', async () => {
    const { agent, builder } = await setUp()
    await personEdits(agent, (draft) => Object.assign(draft.steps[1], { prompt: 'Theirs' }))
    const { version, yaml } = await builder.call('read_draft', { agent, steps: ['first'] })
    expect(await builder.refusal('write_draft', { agent, basedOn: version, yaml })).toMatch(/only a part/)
  })
})

describe('check_draft', () => {
  const calling = (agent, output = 'reply') =>
    `steps:\n  - { name: call, kind: subagent, agent: ${agent}, input: { task: hi } }\noutputs:\n  out: <<step.call.${output}>>\n`

  test('checks a text without saving it, and an agent that was never deployed by its draft', async () => {
    const { agent: callee, builder } = await setUp()
    const agent = unique('unsaved')
    expect(await builder.call('check_draft', { agent, yaml: calling(callee) })).toMatchObject({
      errors: 0,
      signature: { outputs: { out: 'string' } },
      notes: [`Never deployed, and so checked by their drafts: ${callee}.`],
    })
    expect(await builder.refusal('check_draft', { agent })).toMatch(`There is no agent ${agent}.`)
  })

  test('tells of a called agent’s draft only where it differs in what a caller sees', async () => {
    const { agent: callee, builder, edit } = await setUp()
    await skein.trpc.agents.deploy.mutate({ slugs: [callee] })
    const check = () => builder.call('check_draft', { agent: 'caller', yaml: calling(callee, 'extra') })
    await edit({ step: 'first', set: { prompt: 'Other words' } })
    expect((await check()).notes).toBeUndefined()
    await edit({ set: { 'outputs.extra': 'more' } })
    expect(await check()).toMatchObject({ errors: 1, notes: [expect.stringMatching(`${callee}. .*has 0 errors`)] })
  })

  test('a key for some agents learns nothing of others, and adds no call of one', async () => {
    const [{ agent }, { agent: other }] = [await setUp(), await setUp()]
    const rights = ['agents:read', 'drafts:write']
    const { key } = await skein.trpc.keys.create.mutate({ name: unique('key'), agents: [agent], rights })
    const builder = await connectBuilder(skein, { key })
    const check = async (callee) =>
      (await builder.text('check_draft', { agent, yaml: calling(callee, 'nothing') })).replaceAll(callee, 'CALLEE')
    expect(await check(other)).toBe(await check(`${other}x`))
    expect(await check(other)).toContain('The calls of CALLEE were not checked')
    expect(await builder.refusal('read_draft', { agent: other })).toMatch(/not for the agent/)
    const changes = [{ put: { name: 'call', kind: 'subagent', agent: other } }]
    expect(await builder.refusal('edit_draft', { agent, changes })).toMatch(/not for the agent/)
  })
})
