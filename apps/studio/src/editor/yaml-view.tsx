import { Workflow } from 'lucide-react'
import { useLayoutEffect, useMemo, useState } from 'react'
import { lacks } from '../api/rights.ts'
import { CodeEditor } from '../shared/code/code-editor.tsx'
import { Button, Notice } from '../ui/index.ts'
import { AssistantButton } from './assistant/assistant-button.tsx'
import { useProblems } from './draft/check.ts'
import { describeConflict } from './draft/describe-conflict.ts'
import { useIsDrawable } from './draft/document.ts'
import { problemsInYaml, whyUndrawable } from './draft/read-yaml.ts'
import {
  type ApplyFailure,
  discardYaml,
  hasUnappliedYaml,
  resolveYaml,
  showDraft,
  typeYaml,
  useTypedYaml,
} from './draft/typed-yaml.ts'
import { ConflictChooser } from './sync/conflict-dialog.tsx'

function NotApplied({ obstacle }: { obstacle: ApplyFailure }) {
  const [isChoosing, setChoosing] = useState(false)
  const conflicts = 'conflicts' in obstacle && obstacle.conflicts
  const actions = (
    <div className="flex gap-2">
      {conflicts && (
        <Button size="sm" variant="primary" onClick={() => setChoosing(true)}>
          Choose a version
        </Button>
      )}
      <Button size="sm" onClick={showDraft}>
        Discard it
      </Button>
    </div>
  )
  return (
    <Notice tone="bad" title="This text is not applied yet" className="rounded-none" action={actions}>
      {'fault' in obstacle
        ? obstacle.fault.message
        : `Also changed elsewhere while you typed: ${obstacle.conflicts.map(describeConflict).join(', ')}.`}
      {conflicts && isChoosing && (
        <ConflictChooser
          conflicts={conflicts}
          labels={{ mine: 'This text', theirs: 'The draft' }}
          onResolve={resolveYaml}
          onClose={() => setChoosing(false)}
        />
      )}
    </Notice>
  )
}

/** The same document as text. Each change that can be drawn is an edit like any other. */
export function YamlView({ onClose }: { onClose(): void }) {
  const typed = useTypedYaml((state) => state.typed)
  const isDrawable = useIsDrawable()
  const obstacle = typed?.obstacle
  const problems = useProblems()
  const diagnostics = useMemo(() => {
    if (!typed) return []
    if (!typed.obstacle) return problemsInYaml(typed.text, typed.base.draft, problems)
    return 'fault' in typed.obstacle ? [{ ...typed.obstacle.fault, severity: 'error' as const }] : []
  }, [typed, problems])
  useLayoutEffect(() => {
    if (!hasUnappliedYaml()) showDraft()
    // Out of sight, the text need not follow each edit on the canvas.
    return () => void (hasUnappliedYaml() || discardYaml())
  }, [])
  if (!typed) return null

  return (
    <section aria-label="YAML view" className="flex h-full flex-col bg-panel">
      <div className="@container flex items-center gap-3 border-b px-3.5 py-2">
        <Button icon={Workflow} disabled={(obstacle || !isDrawable) && 'Mend the YAML first'} onClick={onClose}>
          Canvas
        </Button>
        <p className="grow text-soft">{lacks('drafts:write') || 'Edits apply as you type. Comments are saved too.'}</p>
        <AssistantButton />
      </div>
      <div className="min-h-0 flex-1">
        <CodeEditor
          language="yaml"
          label="Agent YAML"
          value={typed.text}
          onChange={lacks('drafts:write') ? undefined : typeYaml}
          diagnostics={diagnostics}
          numbered
          fill
        />
      </div>
      {obstacle && <NotApplied obstacle={obstacle} />}
      {!obstacle && !isDrawable && (
        <Notice tone="warn" title="The canvas cannot draw this draft yet" className="rounded-none">
          {whyUndrawable(typed.base.draft)}
        </Notice>
      )}
    </section>
  )
}
