import { Compiler, describeType, type Type, typeOfFields, yamlOfExtracted } from '@skein/flow'
import { textOf } from '@skein/flow/merge'
import { extractSubAgent, groupToSubAgent, withDrafts } from '@skein/flow/refactor'
import { useState } from 'react'
import { refreshAfter, withoutRefresh } from '../../api/refresh.ts'
import { client } from '../../api/trpc.ts'
import { freeSlug } from '../../shared/agents/slug.ts'
import { ConfirmDialog, Field, Input, Notice, plural, toast } from '../../ui/index.ts'
import { editFrom, getCatalog, getDocument, getSnapshot, selectNode, useCatalogStore } from '../draft/index.ts'
import { closeRefactoring, type Extraction } from './open.ts'

function wordsFor(what: Extraction) {
  if ('group' in what) {
    return {
      title: `Turn ${what.group} into a sub-agent`,
      description:
        "The group's steps move to a new agent. A call of it takes the group's place, with the same name, loop and other settings.",
      confirmLabel: 'Turn into sub-agent',
      refused: 'This group cannot become a sub-agent',
    }
  }
  return {
    title: `Extract ${plural(what.steps.length, 'step')} to a sub-agent`,
    description: `A call of the new agent takes the place of ${what.steps.join(', ')}.`,
    confirmLabel: 'Extract',
    refused: 'These steps cannot be extracted',
  }
}

export function ExtractDialog({ what }: { what: Extraction }) {
  const { refused, ...words } = wordsFor(what)
  const [name, setName] = useState('group' in what ? what.group : (what.steps[0] ?? ''))
  const slug = freeSlug(
    name,
    getCatalog().agents.map((agent) => agent.slug),
  )
  function extract() {
    const as = { slug, name: name.trim() || undefined }
    return 'group' in what
      ? groupToSubAgent(getCatalog(), getDocument(), what.group, as)
      : extractSubAgent(getCatalog(), getDocument(), [...what.steps], as)
  }
  // The name decides neither whether the steps can leave nor what crosses the boundary.
  const [preview] = useState(() => {
    const outcome = extract()
    if (!outcome.ok) return { refusal: outcome.reason }
    const { inputs, outputs } = new Compiler(getCatalog()).check(outcome.agent)
    return { inputs: typeOfFields(inputs), outputs }
  })

  async function confirm() {
    const base = getSnapshot()
    const outcome = extract()
    if (!outcome.ok) throw new Error(outcome.reason)
    const yaml = base.written && { text: yamlOfExtracted(outcome.agent, textOf(base)) }
    await client.agents.saveDraft.mutate({ slug, draft: outcome.agent, yaml, version: null }, withoutRefresh)
    // The checks know the new draft at once, so the call never shows as an unknown agent.
    useCatalogStore.setState({ catalog: withDrafts(getCatalog(), [outcome.agent]) })
    void refreshAfter('agents.saveDraft')
    if (!editFrom(base, outcome.document))
      throw new Error(
        `The steps were changed meanwhile, so they stay. ${slug} has a copy of them, which you can delete.`,
      )
    selectNode(outcome.step)
    toast.success(`Extracted ${slug}. It is tested and deployed together with this agent.`)
  }

  return (
    <ConfirmDialog size="md" {...words} disabled={preview.refusal} onConfirm={confirm} onClose={closeRefactoring}>
      {preview.refusal === undefined ? (
        <>
          <Field
            label="Name of the new agent"
            hint={
              <>
                Its slug will be <code>{slug}</code>.
              </>
            }
          >
            <Input value={name} onChange={({ target }) => setName(target.value)} />
          </Field>
          <div className="grid grid-cols-2 gap-3">
            <FieldList title="Inputs" type={preview.inputs} />
            <FieldList title="Outputs" type={preview.outputs} />
          </div>
        </>
      ) : (
        <Notice tone="bad" title={refused}>
          {preview.refusal}
        </Notice>
      )}
    </ConfirmDialog>
  )
}

function FieldList({ title, type }: { title: string; type: Type }) {
  const fields = Object.entries(type.fields ?? {})
  return (
    <div className="rounded-lg border px-3 py-2">
      <h3 className="mb-1 font-medium">{title}</h3>
      <ul aria-label={title}>
        {fields.map(([name, field]) => (
          <li key={name} className="flex justify-between gap-2 py-0.5">
            <span className="truncate">{name}</span>
            <span className="text-soft">{describeType(field)}</span>
          </li>
        ))}
        {fields.length === 0 && <li className="py-0.5 text-soft">None</li>}
      </ul>
    </div>
  )
}
