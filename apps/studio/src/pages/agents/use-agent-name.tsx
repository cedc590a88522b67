import { useState } from 'react'
import { useAgents } from '../../shared/agents/queries.ts'
import { freeSlug, slugProblem } from '../../shared/agents/slug.ts'
import { Field, Input } from '../../ui/index.ts'

/** The fields that name a new agent. Its slug follows the name until one is typed. */
export function useAgentName(initial: string) {
  const taken = (useAgents().data ?? []).map(({ slug }) => slug)
  const [name, setName] = useState(initial)
  const [typedSlug, setTypedSlug] = useState<string>()
  const slug = typedSlug ?? (name.trim() && freeSlug(name, taken))
  const problem = slugProblem(slug, taken)
  const fields = (
    <>
      <Field label="Name">
        <Input placeholder="Support router" value={name} onChange={(event) => setName(event.target.value)} />
      </Field>
      <Field
        label="Slug"
        hint="Other agents and the API call it by this. It cannot be changed."
        error={slug && problem}
      >
        <Input mono placeholder="support-router" value={slug} onChange={(event) => setTypedSlug(event.target.value)} />
      </Field>
    </>
  )
  return { name, setName, slug, fields, whyNot: slug ? problem : 'Give the agent a name' }
}
