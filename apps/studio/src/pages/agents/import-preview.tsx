import type { RouterOutputs } from '../../api/trpc.ts'
import { KindIcon } from '../../shared/kinds/kind-icon.tsx'
import { ProblemLinks } from '../../shared/links/problem-links.tsx'
import { Badge, Notice } from '../../ui/index.ts'
import { ItemRow, titleOf } from './bundle-items.tsx'
import { NeededList } from './needed-list.tsx'

type Preview = RouterOutputs['agents']['previewImport']

const EFFECTS = {
  new: <Badge tone="ok">New</Badge>,
  same: <Badge>Unchanged</Badge>,
  replaces: <Badge tone="warn">Replaces the draft</Badge>,
  kept: <Badge>Only pinned: its draft stays</Badge>,
}

const PART_EFFECTS = {
  new: EFFECTS.new,
  same: EFFECTS.same,
  changed: <Badge tone="warn">Changes</Badge>,
  kept: <Badge>Stays</Badge>,
  skipped: <Badge tone="warn">Skipped</Badge>,
}

function describePin({ agent, revision, here, fate }: Preview['pins'][number]): string {
  const pin = `${agent} r${revision}`
  switch (fate) {
    case 'found':
      return here === revision ? `${pin} is the same here.` : `${pin} is r${here} here, and the pin follows.`
    case 'added':
      return `${pin} is added as r${here}${here === revision ? '' : ', and the pin follows'}.`
    case 'unchecked':
      return `${pin} is not in the file. The pin will run this organization's r${here}, which may be something else.`
    case 'missing':
      return `${pin} is neither in the file nor here.`
  }
}

/** These repeat the list of what is missing. */
const MISSING_CODES = ['unknown-model', 'unknown-knowledge', 'unknown-server', 'unknown-variable', 'unknown-connection']

export function ImportPreview({ preview, deploy }: { preview: Preview; deploy: boolean }) {
  const { missing, pins, problems, dryRun } = preview
  const parts = dryRun.changes.filter(({ kind }) => kind !== 'agent')
  const agents = preview.agents.map(({ slug, effect }) => {
    const change = dryRun.changes.find(({ kind, name }) => kind === 'agent' && name === slug)
    // `effect` is about the draft, which a deploy may leave as it is while it changes what runs.
    const badge = deploy && change && effect !== 'kept' ? PART_EFFECTS[change.effect] : EFFECTS[effect]
    return { slug, badge, summary: change?.effect === 'kept' ? undefined : change?.summary }
  })
  const operations = dryRun.missing.flatMap(({ kind, name }) => (kind === 'operation' ? name : []))
  const isUnsure = pins.some(({ fate }) => fate === 'unchecked' || fate === 'missing')
  const errors = problems.filter(({ severity, code }) => severity === 'error' && !MISSING_CODES.includes(code))
  return (
    <>
      <ul aria-label="Agents to import" className="divide-y rounded-lg border">
        {agents.map(({ slug, badge, summary }) => (
          <li key={slug} className="flex items-start gap-2 px-3 py-2">
            <KindIcon kind="subagent" />
            <div className="wrap-anywhere min-w-0 grow">
              {slug}
              {summary && <p className="text-soft">{summary}</p>}
            </div>
            {badge}
          </li>
        ))}
      </ul>
      {parts.length > 0 && (
        <ul aria-label="What comes with them" className="divide-y rounded-lg border">
          {parts.map((change) => (
            <ItemRow key={titleOf(change)} item={change} summary={change.summary}>
              {PART_EFFECTS[change.effect]}
            </ItemRow>
          ))}
        </ul>
      )}
      {pins.length > 0 && (
        <Notice tone={isUnsure ? 'warn' : undefined} title="Pinned revisions">
          {pins.map(describePin).map((text) => (
            <p key={text} className="mt-1 text-ink">
              {text}
            </p>
          ))}
        </Notice>
      )}
      {[operations, ...Object.values(missing)].some((names) => names.length > 0) && (
        <Notice tone="warn" title="Missing here, and needed before they can run">
          <NeededList namesOf={({ key }) => missing[key]} />
          {operations.length > 0 && (
            <p className="mt-1 text-ink">
              Operations: <code>{operations.join(', ')}</code>
            </p>
          )}
        </Notice>
      )}
      {errors.length > 0 && (
        <ProblemLinks
          tone="warn"
          title="They can be imported as drafts, and mended there"
          problems={errors}
          linked={false}
        />
      )}
    </>
  )
}
